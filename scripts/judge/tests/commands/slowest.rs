//! `stress.sh --slow`, and what a stress test says about its own inputs.

use crate::workspace::OTHER_ECHO;
use crate::workspace::{Workspace, reading};

/// The solution has the numbers after the first in `a`.
fn with_numbers(body: &str) -> Workspace {
    let workspace = Workspace::new();
    let read = "let a: Vec<i64> = input.split_whitespace().skip(1).map(|it| it.parse().unwrap()).collect();";
    workspace.problem(
        "p",
        "time-limit-ms = 200",
        &reading(&format!("{read} {body} println!(\"1\");")),
    );
    workspace.case("p/sample", "1\n4\n", "1\n");
    workspace.write("testcases/p/input.spec", "n: 1..=300\na: [1..=1e9; n]");
    workspace
}

/// No fixed extreme falls and then rises.
const SLOW_IN_A_VALLEY: &str = "let [first, last] = [a[0], a[a.len() - 1]];
    let falls = a[..a.len() / 2].is_sorted_by(|x, y| x > y);
    while a.len() > 50 && falls && first == last { std::hint::black_box(()) }";

#[test]
fn an_input_that_breaks_a_limit_is_saved_and_fails_from_then_on() {
    let workspace = with_numbers(SLOW_IN_A_VALLEY);
    workspace.run("check.sh").exits(0);
    let found = workspace
        .run("stress.sh p --slow --seed 1 --runs 5000")
        .exits(1);
    let found = found.says(&["TLE p", "a falling and then rising", "slow-1.unchecked.in"]);
    let input = workspace.read("testcases/p/slow-1.unchecked.in");
    workspace
        .run("check.sh")
        .exits(1)
        .says(&["TLE p, case slow-1"]);
    workspace.run("export.sh p").exits(1);

    workspace.remove("testcases/p/slow-1.unchecked.in");
    workspace
        .run(found.detail("again").strip_prefix("scripts/").unwrap())
        .exits(1);
    assert_eq!(workspace.read("testcases/p/slow-1.unchecked.in"), input);
}

#[test]
fn under_an_assumption_it_is_doubtful_and_a_validator_keeps_inputs_valid() {
    let workspace = with_numbers("assert!(a[0] != 1);");
    workspace.write(
        "testcases/p/input.spec",
        "n: 1..=300\na: [1..=1e9; n]\nassume \"no one\"",
    );
    workspace
        .run("stress.sh p --slow")
        .exits(0)
        .says(&["unsure | an input may break", "assumed | no one"]);
    let validator = reading("assert!(input.split_whitespace().nth(1) != Some(\"1\"));");
    workspace.write("testcases/p/validator.rs", validator);
    let passed = [
        "RAN p",
        "none broke a limit",
        "worst |",
        "/ 200 ms",
        "recipe | n ",
    ];
    workspace
        .run("stress.sh p --slow --runs 50")
        .exits(0)
        .says(&passed)
        .omits(&["doubtful"]);
    assert_eq!(workspace.list("testcases/p").len(), 4);
}

#[test]
fn a_failure_that_does_not_come_again_is_only_a_warning() {
    let workspace = with_numbers("");
    let mark = workspace.path("mark");
    workspace.solve(
        "p",
        &format!("fn main() {{ assert!(std::fs::create_dir({mark:?}).is_err()); }}"),
    );
    workspace
        .run("stress.sh p --slow --runs 9")
        .exits(0)
        .says(&["RAN p", "failed once"]);
    assert_eq!(workspace.list("testcases/p").len(), 3);
    workspace.remove("testcases/p/input.spec");
    workspace
        .run("stress.sh p --slow")
        .exits(1)
        .says(&["needs input.spec"]);
}

#[test]
fn runs_that_repeat_themselves_or_stay_tiny_get_a_warning() {
    let workspace = Workspace::new();
    workspace.passing("p");
    workspace.write("testcases/p/brute.rs", OTHER_ECHO);
    workspace.write("testcases/p/input.spec", "n: 1..=20\n[1..=1e9; n]");
    workspace
        .run("stress.sh --runs 100 --seed 1")
        .says(&["up to n = 20"])
        .omits(&["warning"]);
    let slow =
        "while !input.starts_with(\"1\\n\") { std::hint::black_box(()) } println!(\"{input}\");";
    workspace.write("testcases/p/brute.rs", reading(slow));
    workspace
        .run("stress.sh --runs 100 --seed 1")
        .says(&["up to n = 1", "only the smallest sizes"]);
    workspace.write(
        "testcases/p/generator.rs",
        "fn main() { println!(\"1\\n7\"); }",
    );
    workspace
        .run("stress.sh --runs 30")
        .exits(0)
        .says(&["1 different input;", "use its seed?"]);
}
