//! A hint names the real cause, in the user's own words.

use crate::unsure::{digit, digits};
use crate::workspace::{ECHO, OTHER_ECHO, Workspace};

#[test]
fn words_are_quoted_as_they_were_printed() {
    let workspace = Workspace::new();
    for mode in ["lines", "tokens", "unordered-lines"] {
        workspace.problem(
            "p",
            &format!("ignore-case = true\ncompare = '{mode}'"),
            ECHO,
        );
        workspace.case("p/a", "YES\n", "NO\n");
        workspace
            .run("check.sh")
            .exits(1)
            .says(&["NO"])
            .omits(&["yes", "no⏎", "`no`", "| no"]);
    }
}

#[test]
fn a_minus_zero_is_named() {
    let workspace = Workspace::new();
    workspace.problem("p", "", ECHO);
    for (printed, expected) in [("-0", "0"), ("1.50 -0.00", "1.50 0.00")] {
        workspace.case("p/a", printed, expected);
        workspace
            .run("check.sh")
            .exits(1)
            .says(&["minus zero"])
            .omits(&["tolerance"]);
    }
}

#[test]
fn the_advice_for_an_overflow_fits_the_type() {
    let workspace = digits("", "", "");
    for (integer, advice) in [
        ("u64", "widen the type to u128"),
        ("u128", "no type is wider"),
    ] {
        let body = format!("println!(\"{{}}\", (x as {integer} + 2) * ({integer}::MAX / 2));");
        workspace.solve("p", &digit(&body));
        workspace
            .run("check.sh")
            .exits(1)
            .says(&[advice])
            .omits(&["i64"]);
    }
}

#[test]
fn a_helper_is_compiled_under_its_own_name() {
    let workspace = Workspace::new();
    workspace.passing("p");
    workspace.write("testcases/p/input.spec", "1..=9");
    workspace.write("testcases/p/brute.rs", OTHER_ECHO);
    workspace
        .run("stress.sh p --runs 9")
        .says(&["Compiling brute.rs of p"])
        .omits(&["-brute-"]);
}

#[test]
fn read_value_as_the_first_read_of_a_conversation_is_named() {
    let workspace = Workspace::with_crates();
    let source = "fn main() { let n = proconio::read_value!(u8); println!(\"{n}\"); }";
    workspace.problem(
        "first-read",
        "time-limit-ms = 100\n[dependencies]\nproconio.workspace = true",
        source,
    );
    workspace.write("testcases/first-read/a.in", "");
    let interactor = "fn main() { println!(\"5\"); std::io::stdin().lines().next(); }";
    workspace.write("testcases/first-read/interactor.rs", interactor);
    workspace
        .run("check.sh")
        .exits(1)
        .says(&["use input! there"])
        .omits(&["flush"]);
}

#[test]
fn a_terminal_that_holds_an_export_is_not_said_to_be_empty() {
    let workspace = Workspace::new();
    workspace.passing("p");
    let mut screen = crate::screen::Screen::open(&workspace, "-u DISPLAY scripts/check.sh --watch");
    screen.press("c", "clipboard: p");
    screen.see("p for std");
    workspace.case("p/a", "1\n", "2\n");
    screen.see("> failing WA");
    screen.press("c", "asked to overwrite the last export");
    assert!(!screen.text().contains("is now empty"));
    screen.quit();
}

#[test]
fn other_answers_are_suggested_only_for_a_list_of_a_real_problem() {
    let workspace = Workspace::new();
    workspace.case("p/a", "1 3\n", "1 2\n");
    for (settings, is_suggested) in [
        ("url = 'https://cses.fi/problemset/task/1'", true),
        ("", false),
    ] {
        workspace.problem("p", settings, ECHO);
        let ran = workspace.run("check.sh").exits(1);
        assert_eq!(ran.text().contains("compare=several"), is_suggested);
    }
}
