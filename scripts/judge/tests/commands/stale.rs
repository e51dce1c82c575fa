//! Only the text that is on disk now is ever judged, by the judge that is on disk now.

use crate::process::run;
use crate::workspace::{Workspace, command, project};
use std::fs::{self, File};
use std::time::SystemTime;

const WRONG: &str = "fn main() { println!(\"2\"); }";

pub fn write_as_old(workspace: &Workspace, path: &str, text: &str) {
    workspace.write(path, text);
    File::open(workspace.path(path))
        .unwrap()
        .set_modified(SystemTime::UNIX_EPOCH)
        .unwrap();
}

#[test]
fn a_solution_restored_with_an_old_date_is_rebuilt() {
    let workspace = Workspace::new();
    workspace.passing("echo");
    workspace.run("check.sh").exits(0);
    workspace.run("check.sh").exits(0).omits(&["Compiling"]);
    write_as_old(&workspace, "problems/echo/src/main.rs", WRONG);
    workspace.run("check.sh").exits(1).says(&["WA  echo"]);
}

#[test]
fn a_build_by_hand_is_not_trusted() {
    let workspace = Workspace::new();
    workspace.passing("kept");
    workspace.passing("replaced");
    run(
        command("cargo")
            .args(["build", "--release"])
            .current_dir(&workspace.root),
        "",
    )
    .exits(0);
    write_as_old(&workspace, "problems/replaced/src/main.rs", WRONG);
    workspace
        .run("check.sh")
        .says(&["AC  kept", "WA  replaced"]);
}

#[test]
fn workspaces_that_share_a_target_folder_keep_their_own_verdicts() {
    let [right, wrong] = [Workspace::new(), Workspace::new()];
    right.passing("echo");
    wrong.passing("echo");
    wrong.solve("echo", WRONG);
    // The built judge is lent, since building it there would take half a minute.
    fs::create_dir(right.path("elsewhere")).unwrap();
    std::os::unix::fs::symlink(
        project().join("scripts/judge/target"),
        right.path("elsewhere/judge-build"),
    )
    .unwrap();
    for (workspace, status) in [(&right, 0), (&wrong, 1), (&right, 0)] {
        run(
            workspace
                .command("check.sh")
                .env("CARGO_TARGET_DIR", right.path("elsewhere")),
            "",
        )
        .exits(status);
        assert!(!workspace.path("target").exists());
    }
}

#[test]
fn a_changed_judge_is_rebuilt_and_a_broken_one_is_not_run() {
    let workspace = Workspace::new();
    fs::remove_file(workspace.path("scripts/judge")).unwrap();
    workspace.write(
        "scripts/judge/Cargo.toml",
        "[package]\nname = 'judge'\nedition = '2024'\n[workspace]\n[features]\nfull = []",
    );
    for word in ["first", "second"] {
        write_as_old(
            &workspace,
            "scripts/judge/src/main.rs",
            &format!("fn main() {{ println!({word:?}) }}"),
        );
        std::thread::scope(|scope| {
            for _ in 0..3 {
                scope.spawn(|| workspace.run("check.sh").exits(0).ends_with(word));
            }
        });
    }
    workspace.write("scripts/judge/src/main.rs", "fn main() {");
    workspace.run("check.sh").exits(1).omits(&["second"]);
}

#[test]
fn a_judge_that_is_replaced_during_its_run_goes_on() {
    let workspace = Workspace::new();
    workspace.passing("echo");
    workspace.case("echo/b", "2", "2");
    let judge = workspace.path("judge");
    // Another thread's fork could hold a file that this one had open for writing.
    run(
        command("cp")
            .arg(project().join("scripts/judge/target/judge"))
            .arg(&judge),
        "",
    )
    .exits(0);
    workspace.write_script("bin/cargo", "judge=${0%/*}/../judge\ncp \"$judge\" \"$judge.$$\" && mv \"$judge.$$\" \"$judge\"\nPATH=${PATH#*:} exec cargo \"$@\"");
    let path = format!(
        "{}:{}",
        workspace.path("bin").display(),
        std::env::var("PATH").unwrap()
    );
    let mut check = command(judge);
    check
        .arg("check")
        .env("PATH", path)
        .current_dir(&workspace.root);
    run(&mut check, "").exits(0).ends_with("2 passed, 0 failed");
}
