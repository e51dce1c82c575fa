//! The report under GitHub Actions.

use crate::process::run;
use crate::workspace::Workspace;

#[test]
fn failures_become_annotations_and_a_summary_that_output_cannot_steer() {
    let workspace = Workspace::new();
    workspace.passing("good");
    workspace.passing("bad");
    workspace.case(
        "bad/<b>|[x](y)",
        "::error::x\n  ::stop-commands::y\n##[error]z %0A\n",
        "1\n",
    );
    let in_actions = |line| {
        let mut command = workspace.command(line);
        command
            .env("GITHUB_ACTIONS", "true")
            .env("GITHUB_STEP_SUMMARY", workspace.path("summary.md"));
        run(&mut command, "").exits(1).omits(&["##["])
    };

    let ran = in_actions("check.sh").ends_with("2 passed, 1 failed");
    let commands: Vec<_> = ran
        .stdout
        .lines()
        .filter(|line| line.trim_start().starts_with("::"))
        .collect();
    assert_eq!(commands.len(), 1, "{commands:?}");
    assert!(commands[0].starts_with("::error file=problems/bad/src/main.rs,title=WA bad::"));
    assert!(commands[0].contains("z %250A"));

    let summary = workspace.read("summary.md");
    assert!(
        summary.contains("| WA | bad | 1/2 |") && summary.contains("| AC | good | 1/1 |"),
        "{summary}"
    );
    assert!(
        !summary.contains("<b>") && !summary.contains("[x]"),
        "{summary}"
    );
    assert!(
        summary
            .lines()
            .filter(|line| line.starts_with('|'))
            .all(|row| row.matches('|').count() == 7)
    );

    assert_eq!(
        in_actions("check.sh --json")
            .says(&["::error file="])
            .json()["failed"],
        1
    );
}
