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
    for (source, verdict) in [
        ("fn main() {", "CE  echo"),
        ("fn main() { panic!() }", "RE  echo"),
    ] {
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
    workspace.problem(
        "late",
        "time-limit-ms = 3600000",
        "fn main() { std::thread::park() }",
    );
    workspace.case("late/a", "1\n", "1\n");
    wait_for("the endless run", || {
        workspace
            .processes()
            .iter()
            .any(|line| line.ends_with("-late"))
    });
    workspace.solve("late", ECHO);
    assert!(!watch.until("1 passed, 0 failed").contains("other"));

    watch.signal("INT");
    assert_eq!(workspace.processes(), [""; 0]);
}

#[test]
fn a_library_is_followed_through_its_removal_and_into_new_modules() {
    let workspace = Workspace::new();
    let library = |answer: u8| format!("pub const ANSWER: u8 = {answer};");
    let dependency = "[dependencies]\nmine.path = '../../../far/mine'";
    workspace.library("../far/mine", "", &library(1));
    workspace.problem(
        "echo",
        dependency,
        "fn main() { println!(\"{}\", mine::ANSWER); }",
    );
    workspace.case("echo/a", "", "1");
    let watch = Background::start(workspace.command("check.sh --watch echo"));
    watch.until("AC  echo");
    for is_moved in [false, true] {
        if is_moved {
            fs::rename(workspace.path("../far"), workspace.path("../away")).unwrap();
        } else {
            workspace.remove("../far/mine");
        }
        watch.until("ERR echo");
        workspace.library("../far/mine", "", &library(1));
        watch.until("AC  echo");
        workspace.write("../far/mine/src/lib.rs", library(2));
        watch.until("WA  echo");
    }
    for (module, file) in [("m", "m.rs"), ("deep", "deep/mod.rs")] {
        workspace.write(
            "../far/mine/src/lib.rs",
            format!("mod {module}; pub use {module}::*;"),
        );
        watch.until("file not found for module");
        workspace.write(&format!("../far/mine/src/{file}"), library(1));
        watch.until("AC  echo");
    }
}

#[test]
fn what_is_removed_does_not_stay_green() {
    let workspace = Workspace::new();
    workspace.passing("echo");
    let watch = Background::start(workspace.command("check.sh --watch echo"));
    watch.until("AC  echo");
    for folder in ["testcases/echo", "testcases"] {
        fs::rename(
            workspace.path(folder),
            workspace.path(&format!("old-{}", folder.len())),
        )
        .unwrap();
        watch.until("has no cases");
        workspace.case("echo/a", "1", "1");
        watch.until("AC  echo");
    }
    workspace.remove("problems/echo");
    workspace.remove("testcases/echo");
    watch.until("echo is gone");
    workspace.passing("echo");
    watch.until("AC  echo");
}
