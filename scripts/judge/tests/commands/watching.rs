//! `check.sh --watch`.

use crate::process::{Background, wait_for};
use crate::workspace::{ECHO, Workspace};
use std::fs;

#[test]
fn a_named_problem_is_judged_on_each_kind_of_save() {
    let workspace = Workspace::new();
    workspace.passing("echo");
    let watch = Background::start(workspace.command("check.sh --watch echo"));
    watch.until("1 passed, 0 failed");
    workspace.write("testcases/echo/a.out", " 1\n");
    watch.until("0 passed, 1 failed");
    workspace.problem("echo", "compare = 'tokens'", ECHO);
    watch.until("1 passed, 0 failed");
    for (source, verdict) in [("fn main() {", "CE  echo"), ("fn main() { panic!() }", "RE  echo")] {
        workspace.write("problems/echo/src/.main.rs.tmp", source);
        fs::rename(
            workspace.path("problems/echo/src/.main.rs.tmp"),
            workspace.path("problems/echo/src/main.rs"),
        )
        .unwrap();
        watch.until(verdict);
    }
}

#[test]
fn without_a_name_it_follows_new_problems_and_drops_outdated_runs() {
    let workspace = Workspace::new();
    workspace.passing("other");
    let mut watch = Background::start(workspace.command("check.sh --watch"));
    watch.until("Watching");
    workspace.problem("late", "time-limit-ms = 3600000", "fn main() { std::thread::park() }");
    workspace.case("late/a", "1\n", "1\n");
    wait_for("the endless run", || {
        workspace.processes().iter().any(|line| line.ends_with("-late"))
    });
    workspace.solve("late", ECHO);
    assert!(!watch.until("1 passed, 0 failed").contains("other"));

    watch.signal("INT");
    assert_eq!(workspace.processes(), [""; 0]);
}
