//! `check.sh --remember`, and `--changed` after a forced push.

use crate::process::run;
use crate::workspace::{ECHO, Workspace, git};
use std::fs;

const ALL: &[&str] = &["checked", "plain", "with-crate", "with-library"];

/// The problems that a run judges again.
fn judged(workspace: &Workspace, flags: &str, variables: &[(&str, &str)]) -> Vec<String> {
    let mut command = workspace.command(&format!("check.sh --json --remember passes {flags}"));
    let report = run(command.envs(variables.iter().copied()), "")
        .exits(0)
        .json();
    let problems = report["problems"].as_array().unwrap().iter();
    let fresh = problems.filter(|problem| problem["remembered"] != true);
    fresh
        .map(|problem| problem["name"].as_str().unwrap().into())
        .collect()
}

#[test]
fn a_change_has_exactly_the_problems_judged_again_that_rest_on_it() {
    let workspace = Workspace::new();
    ALL.iter().for_each(|name| workspace.passing(name));
    workspace.library("library", "edition = '2024'", "mod inner;");
    workspace.write("library/src/inner.rs", "");
    workspace.problem(
        "with-library",
        "[dependencies]\nlibrary.path = '../../library'",
        ECHO,
    );
    workspace.problem("with-crate", "[dependencies]\nitoa = '1'", ECHO);
    workspace.write(
        "testcases/checked/checker.rs",
        "#[path = \"../../common.rs\"] mod common; fn main() {}",
    );
    workspace.write("common.rs", "");
    workspace.write("testcases/plain/input.spec", "1..=1");
    assert_eq!(judged(&workspace, "", &[]), ALL);

    let lock = include_str!("../../Cargo.lock")
        .split("\n\n")
        .find(|it| it.contains("name = \"itoa\""));
    let lock = format!("version = 4\n\n{}", lock.unwrap());
    let mut changes: Vec<(&str, &str, &[&str])> = vec![
        ("problems/plain/src/main.rs", "//", &["plain"]),
        ("problems/plain/Cargo.toml", "#", &["plain"]),
        ("testcases/plain/a.in", "", &["plain"]),
        ("testcases/checked/a.out", "", &["checked"]),
        ("testcases/plain/input.spec", "//", &["plain"]),
        ("testcases/checked/checker.rs", "//", &["checked"]),
        ("common.rs", "//", &["checked"]),
        ("library/src/inner.rs", "//", &["with-library"]),
        ("library/Cargo.toml", "#", &["with-library"]),
        ("library/build.rs", "fn main() {}", &["with-library"]),
        ("library/src/unused.rs", "//", &[]),
        ("Cargo.lock", &lock, &["with-crate"]),
        ("Cargo.toml", "#", ALL),
        (".cargo/config.toml", "#", ALL),
        ("README.md", "words", &[]),
    ];
    fastrand::Rng::with_seed(1).shuffle(&mut changes);
    for (file, line, affected) in changes {
        let before = fs::read_to_string(workspace.path(file)).unwrap_or_default();
        workspace.write(file, format!("{before}\n{line}\n"));
        assert_eq!(judged(&workspace, "", &[]), affected, "after {file}");
    }
    assert_eq!(judged(&workspace, "--stored", &[]), ALL);
    assert_eq!(
        judged(&workspace, "plain", &[("RUSTFLAGS", "-Copt-level=1")]),
        ["plain"]
    );
    workspace.write_script(
        "other-rustc",
        "rustc \"$@\" && { [ \"$1\" != -vV ] || echo other: yes; }",
    );
    let rustc = workspace.path("other-rustc");
    assert_eq!(
        judged(&workspace, "plain", &[("RUSTC", rustc.to_str().unwrap())]),
        ["plain"]
    );
    let other_judge =
        "cp scripts/judge/target/judge . && echo >>judge && ./judge check plain --remember passes";
    let mut bash = crate::workspace::command("bash");
    run(
        bash.args(["-c", other_judge]).current_dir(&workspace.root),
        "",
    )
    .ends_with("1 passed, 0 failed");
    assert!(judged(&workspace, "", &[]).is_empty());
}

#[test]
fn a_failure_is_never_kept_and_a_doubt_stays_in_any_checkout() {
    let [first, second] = [Workspace::new(), Workspace::new()];
    for workspace in [&first, &second] {
        workspace.passing("good");
        workspace.problem("doubtful", "compare = 'several'", ECHO);
        workspace.case("doubtful/a", "1\n", "2\n");
        workspace.problem("wrong", "", ECHO);
        workspace.case("wrong/a", "1\n", "2\n");
    }
    first
        .run("check.sh --remember passes")
        .exits(1)
        .omits(&["remembered"]);
    fs::rename(first.path("passes"), second.path("passes")).unwrap();
    let mut command = second.command("check.sh --remember passes");
    command
        .env("GITHUB_ACTIONS", "true")
        .env("GITHUB_STEP_SUMMARY", second.path("summary"));
    run(&mut command, "")
        .exits(1)
        .says(&[
            "::warning file=problems/doubtful/",
            "1 unsure\n2 remembered\n0 passed, 1 failed",
        ])
        .omits(&["Compiling good", "Compiling doubtful"]);
    for row in [
        "| AC | good | remembered",
        "| RAN, unsure | doubtful |",
        "| WA | wrong |",
    ] {
        assert!(second.read("summary").contains(row), "{row}");
    }

    for name in second.list("passes") {
        let path = format!("passes/{name}");
        let mut bytes = fs::read(second.path(&path)).unwrap();
        *bytes.last_mut().unwrap() ^= 1;
        second.write(&path, bytes);
    }
    second
        .run("check.sh --remember passes")
        .omits(&["remembered"])
        .ends_with("1 passed, 1 failed");
}

#[test]
fn a_commit_that_is_gone_selects_every_problem() {
    let workspace = Workspace::new();
    workspace.passing("echo");
    for args in [&["init"][..], &["add", "."], &["commit", "-m", "all"]] {
        git(&workspace.root, args);
    }
    for commit in ["0".repeat(40), "ab".repeat(20)] {
        let ran = workspace.run(&format!("check.sh --changed {commit}"));
        ran.exits(0)
            .says(&["Every problem is selected"])
            .ends_with("1 passed, 0 failed");
    }
    workspace.run("check.sh --changed mian").exits(2);
}

#[test]
fn a_check_of_one_case_neither_uses_nor_keeps_a_pass() {
    let workspace = Workspace::new();
    workspace.passing("p");
    for line in ["--case a", "--case a", ""] {
        let ran = workspace.run(&format!("check.sh p --remember passes {line}"));
        ran.exits(0)
            .omits(&["remembered"])
            .ends_with("1 passed, 0 failed");
    }
}

#[test]
fn a_remembered_doubt_has_a_line_in_the_report_and_none_before_the_json() {
    let workspace = Workspace::new();
    workspace.problem("kept", "compare = 'several'", crate::workspace::ECHO);
    workspace.case("kept/a", "1\n", "2\n");
    workspace.run("check.sh --remember passes").exits(0);
    workspace
        .run("check.sh --remember passes")
        .says(&["kept", "1 remembered"]);
    assert_eq!(
        workspace.run("check.sh --remember passes --json").json()["problems"][0]["remembered"],
        true
    );
}
