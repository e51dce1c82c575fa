//! What a failure tells the reader.

use crate::process::run;
use crate::workspace::{ECHO, Workspace, command, reading};

fn echo_workspace(settings: &str) -> Workspace {
    let workspace = Workspace::new();
    workspace.problem("echo", settings, ECHO);
    workspace
}

#[test]
fn a_difference_is_shown_with_its_place_and_little_else() {
    let workspace = echo_workspace("");
    let lines: String = (1..=10_000)
        .map(|number| format!("row {number}\n"))
        .collect();
    workspace.case(
        "echo/many lines",
        lines.replace("row 5000\n", "row 5OOO\n"),
        lines,
    );
    let half = "12 ".repeat(170_000);
    workspace.case(
        "echo/one-line",
        format!("{half}wrong {half}"),
        format!("{half}right {half}"),
    );

    let ran = workspace.run("check.sh echo").exits(1);
    let ran = ran.says(&[
        "line 5000, column 6",
        "row 4999",
        "expected | row 5000",
        "printed | row 5OOO",
    ]);
    let ran = ran.says(&["line 1, column 510001", "12 right 12", "12 wrong 12"]);
    assert!(
        ran.stdout.lines().count() < 40
            && ran.stdout.lines().all(|line| line.chars().count() <= 80)
    );
    let rerun = ran.detail("rerun").strip_prefix("scripts/").unwrap();
    workspace
        .run(rerun)
        .says(&["line 5000"])
        .ends_with("0 passed, 1 failed");
}

#[test]
fn a_plain_cause_gets_a_hint() {
    let workspace = echo_workspace("");
    for (printed, expected, hint) in [
        ("1  2\n", "1 2\n", "only whitespace differs"),
        ("b\na\n", "a\nb\n", "another order"),
        ("0.33333\n", "0.3333333\n", "nearly equal"),
        ("", "1\n", "nothing was printed"),
    ] {
        workspace.case("echo/a", printed, expected);
        assert!(
            workspace
                .run("check.sh")
                .exits(1)
                .detail("hint")
                .contains(hint)
        );
    }
    workspace.case("echo/a", "1\n", "2\n");
    workspace.run("check.sh").exits(1).omits(&["hint"]);
}

#[test]
fn an_unordered_difference_names_both_sides() {
    let workspace = echo_workspace("compare = 'unordered-lines'");
    workspace.case("echo/a", "b\nstray\na\n", "a\nlost\nb\n");
    workspace
        .run("check.sh")
        .says(&["missing | lost", "extra | stray"]);
}

#[test]
fn invisible_characters_are_made_visible() {
    let workspace = echo_workspace("");
    for (gap, shown) in [
        ("\t", r"a\tb"),
        ("\u{a0}", r"a\u{a0}b"),
        ("\u{200b}", r"a\u{200b}b"),
        ("\0", r"a\0b"),
    ] {
        workspace.case("echo/a", format!("a{gap}b\n"), "a b\n");
        assert!(
            workspace
                .run("check.sh")
                .detail("printed")
                .starts_with(shown)
        );
    }
}

#[test]
fn output_and_names_cannot_steer_the_terminal() {
    let workspace = Workspace::new();
    let body = r#"use std::io::Write;
        let bytes = b"\xff\x1b[2J\r\x07\xc2\x9b\n";
        std::io::stdout().write_all(bytes).unwrap();
        std::io::stderr().write_all(bytes).unwrap();"#;
    workspace.problem("noisy", "", &reading(body));
    workspace.case("noisy/\x1b[31m", "\x1b]0;title\x07", "1\n");
    let ran = workspace
        .run("check.sh noisy")
        .exits(1)
        .says(&[r"\xff\u{1b}[2J"]);
    ran.omits(&["\x1b", "\r", "\x07", "\u{9b}"]);
}

#[test]
fn cases_are_listed_in_natural_order_when_one_problem_is_named() {
    let workspace = echo_workspace("");
    for name in ["case-10", "case-2", "case-1"] {
        workspace.case(&format!("echo/{name}"), "1", "1");
    }
    workspace.run("check.sh").exits(0).omits(&["case-"]);
    let listed = workspace.run("check.sh echo").stdout;
    let names: Vec<_> = listed
        .split_whitespace()
        .filter(|word| word.starts_with("case-"))
        .collect();
    assert_eq!(names, ["case-1", "case-2", "case-10"]);
}

#[test]
fn colour_is_for_a_terminal_without_no_color() {
    let workspace = Workspace::new();
    workspace.passing("echo");
    workspace.run("check.sh").omits(&["\x1b"]);
    let in_terminal = |no_color| {
        let args = if cfg!(target_os = "linux") {
            ["-qc", "scripts/check.sh", "/dev/null"]
        } else {
            ["-q", "/dev/null", "scripts/check.sh"]
        };
        let settings = [("TERM", "xterm"), ("NO_COLOR", no_color)];
        run(
            command("script")
                .args(args)
                .current_dir(&workspace.root)
                .envs(settings),
            "",
        )
        .says(&["1 passed"])
    };
    in_terminal("").says(&["\x1b[1;32mAC"]);
    in_terminal("1").omits(&["\x1b[1;32m", "\x1b[2m"]);
}

#[test]
fn every_command_has_help_and_refuses_an_unknown_flag() {
    let workspace = Workspace::new();
    for name in ["check", "export", "stress", "new", "run", "bench"] {
        workspace
            .run(&format!("{name}.sh --help"))
            .exits(0)
            .says(&["Examples:", &format!("  scripts/{name}.sh")]);
        workspace
            .run(&format!("{name}.sh --nonsense"))
            .exits(2)
            .says(&["--nonsense", "--help"]);
    }
}
