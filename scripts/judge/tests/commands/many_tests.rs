//! Inputs of many tests: which one fails, and whether one leaks into the next.

use crate::workspace::{Workspace, reading};

/// `body` runs for each test, with its number in `x`. `kept` outlives the tests.
fn testing(settings: &str, sample: [&str; 2], body: &str) -> Workspace {
    let workspace = Workspace::new();
    let source = format!(
        "let mut kept = 0_u64; for x in input.split_whitespace().skip(1) {{
            let x: u64 = x.parse().unwrap(); {body} }} std::hint::black_box(&mut kept);"
    );
    workspace.problem("p", settings, &reading(&source));
    workspace.case("p/sample", sample[0], sample[1]);
    workspace.write(
        "testcases/p/input.spec",
        "t: 1..=100\nrepeat t { x: 1..=9 }",
    );
    workspace
}

fn failing_test(workspace: &Workspace) -> Option<u64> {
    workspace.run("check.sh --json").exits(1).json()["problems"][0]["cases"][0]["test"].as_u64()
}

const ECHO_TEST: &str = "println!(\"{x}\");";
/// Prints the greatest number so far, where it should print the test's own.
const LEAKING: &str = "kept = kept.max(x); println!(\"{kept}\");";

#[test]
fn the_first_test_that_fails_is_shown_alone() {
    let workspace = testing("", ["4\n5\n6\n7\n8\n", "5\n6\n0\n0\n"], ECHO_TEST);
    workspace
        .run("check.sh")
        .says(&["test | 3 of 4\n     input | 7\n  expected | 0\n   printed | 7\n"]);
    assert_eq!(failing_test(&workspace), Some(3));
}

#[test]
fn outputs_of_any_length_are_told_apart_or_nothing_is_said() {
    let input = "3\n3\n2\n1\n";
    let workspace = testing(
        "",
        [input, "1\n2\n3\n1\n7\n1\n"],
        "for k in 1..=x { println!(\"{k}\"); }",
    );
    workspace
        .run("check.sh")
        .says(&["test | 2 of 3\n     input | 2\n  expected | 1\n           | 7\n"]);
    // Line 3 would be the second test's, if each had two.
    workspace.case("p/sample", input, "1\n2\n7\n1\n2\n1\n");
    assert_eq!(failing_test(&workspace), Some(1));
    // The 4 may end the first test's answer, or start the second's.
    workspace.case("p/sample", input, "1\n2\n3\n4\n1\n2\n1\n");
    assert_eq!(failing_test(&workspace), None);
}

#[test]
fn a_leak_is_cut_down_to_two_tests() {
    let workspace = testing("", ["3\n1\n2\n3\n", "1\n2\n3\n"], LEAKING);
    let shown = "input | 2\n           | 3\n           | 2\n     alone | 3\n           | 2\n  together | 3\n           | 3\n";
    let ran = workspace
        .run("check.sh")
        .exits(1)
        .says(&["WA  p, case extreme-tests-together", shown]);
    workspace
        .run(ran.detail("rerun").strip_prefix("scripts/").unwrap())
        .exits(1)
        .says(&[shown]);
    workspace.run("export.sh p").exits(1);
    workspace.run("check.sh --stored").exits(0);

    // This sample is the same in any order, so it takes generated tests.
    workspace.case("p/sample", "2\n1\n1\n", "1\n1\n");
    workspace.run("check.sh").exits(1).says(&["together |"]);
    workspace.case("p/sample", "1\n1\n", "1\n");
    workspace
        .run("check.sh")
        .exits(0)
        .says(&["one test may leak", "1 unsure"]);
}

#[test]
fn what_may_differ_rightly_is_no_leak() {
    let sample = ["2\n1\n2\n", "1\n2\n"];
    testing("", sample, ECHO_TEST)
        .run("check.sh")
        .exits(0)
        .omits(&["warning"]);
    testing("compare = 'several'", sample, LEAKING)
        .run("check.sh")
        .exits(0)
        .omits(&["warning"]);
    // Chance decides always, only among other tests, or only alone.
    for by_chance in ["true", "!input.starts_with('1')", "input.starts_with('1')"] {
        let answer =
            format!("if x > 2 && {by_chance} {{ std::process::id().into() }} else {{ x }}");
        testing("", sample, &format!("println!(\"{{}}\", {answer});"))
            .run("check.sh")
            .exits(0)
            .omits(&["warning"]);
    }

    let queries = testing("", ["2\n2\n1\n", "2\n2\n"], LEAKING);
    queries
        .run("check.sh")
        .exits(0)
        .says(&["no leak was looked for"]);
    queries.case("p/sample", sample[0], sample[1]);
    queries.write(
        "testcases/p/input.spec",
        "q: 1..=100\nrepeat q { x: 1..=9 }",
    );
    queries.run("check.sh").exits(0).omits(&["warning"]);
}

#[test]
fn a_leak_is_found_in_either_order_where_few_tests_fit() {
    for (sample, leaking) in [("1\n9", "x > kept"), ("9\n1", "x < kept")] {
        // The sample's own order is exempt, so that the stored case passes.
        let body = format!(
            "let is_sample = x + kept == 10 && x * kept == 9;
             println!(\"{{}}\", if kept > 0 && {leaking} && !is_sample {{ 0 }} else {{ x }}); kept = x;"
        );
        let workspace = testing("", [&format!("2\n{sample}\n"), sample], &body);
        workspace.write("testcases/p/input.spec", "t: 1..=2\nrepeat t { x: 1..=9 }");
        workspace.run("check.sh").exits(1).says(&["together |"]);
    }
}

#[test]
fn the_spacing_between_tests_neither_makes_a_leak_nor_hides_one() {
    let gathering = |each: &str, end: &str| {
        reading(&format!(
            "let mut out = String::new(); let mut kept = 0; for x in input.split_whitespace().skip(1) {{
                let x: u64 = x.parse().unwrap(); kept = kept.max(x); out += &{each}; }} {end}"
        ))
    };
    let workspace = testing("", ["2\n2\n4\n", "2\n2\n4\n4\n"], "");
    let evens = r#"if x % 2 == 0 { format!("{x}\n{x}\n") } else { "0\n\n".into() }"#;
    workspace.solve("p", &gathering(evens, r#"println!("{}", out.trim_end());"#));
    workspace
        .run("check.sh")
        .exits(0)
        .omits(&["warning", "unsure"]);
    workspace.solve(
        "p",
        &gathering(r#"format!("{kept}\n{kept}\n")"#, r#"println!("{out}");"#),
    );
    workspace.run("check.sh").exits(1).says(&["together |"]);
}

#[test]
fn any_sample_can_show_that_the_rounds_depend_on_each_other() {
    let workspace = testing("", ["2\n1\n2\n", "1\n2\n"], LEAKING);
    workspace.case("p/sample-2", "2\n3\n4\n", "3\n4\n");
    workspace.case("p/sample-3", "2\n5\n4\n", "5\n5\n");
    workspace
        .run("check.sh")
        .exits(0)
        .ends_with("3 passed, 0 failed");
}
