//! What may be right is never failed: `assume`, `compare = "several"` and `interactive = true`.

use crate::workspace::{ECHO, Workspace, reading};

#[test]
fn a_failure_under_an_assumption_is_shown_and_blocks_nothing() {
    let workspace = Workspace::new();
    workspace.passing("odd");
    workspace.solve(
        "odd",
        &reading("assert!(input != \"9\"); println!(\"{input}\");"),
    );
    workspace.write(
        "testcases/odd/input.spec",
        "1..=9\nassume \"it is no square\"",
    );
    let shown = ["assumed | it is no square", "doubtful"];
    workspace
        .run("check.sh")
        .exits(0)
        .says(&shown)
        .ends_with("1 passed, 0 failed");
    workspace.run("export.sh odd").exits(0).says(&shown);
    workspace
        .run("stress.sh odd --seed 1")
        .exits(0)
        .says(&shown);
    assert_eq!(
        workspace.list("testcases/odd"),
        ["a.in", "a.out", "input.spec"]
    );
    let problem = &workspace.run("check.sh --json").json()["problems"][0];
    let last = problem["extremes"].as_array().unwrap().last().unwrap();
    assert_eq!(
        (&problem["verdict"], &last["verdict"], &last["doubtful"]),
        (&"AC".into(), &"RE".into(), &true.into())
    );

    workspace.write("testcases/odd/validator.rs", "fn main() {}");
    workspace.run("check.sh").exits(1).omits(&["doubtful"]);
}

#[test]
fn another_of_several_answers_is_shown_and_exports_until_a_checker_decides() {
    let workspace = Workspace::new();
    workspace.problem("any", "compare = 'several'", ECHO);
    workspace.case("any/same", "1", "1");
    workspace.run("check.sh").says(&["AC  any"]);
    workspace.case("any/other", "1", "2");
    let shown = ["RAN any", "expected | 2", "--helper checker"];
    workspace
        .run("check.sh")
        .exits(0)
        .says(&shown)
        .ends_with("1 passed, 0 failed");
    workspace
        .run("export.sh any")
        .exits(0)
        .says(&["1 of 2 cases passed"]);
    workspace.write(
        "testcases/any/checker.rs",
        "fn main() { std::process::exit(1) }",
    );
    workspace
        .run("check.sh")
        .exits(1)
        .ends_with("0 passed, 2 failed");
}

#[test]
fn an_interactive_problem_without_an_interactor_is_only_built() {
    let workspace = Workspace::new();
    workspace.problem("talk", "interactive = true", "fn main() { panic!() }");
    workspace
        .run("check.sh")
        .exits(0)
        .says(&["BUILT talk"])
        .ends_with("0 passed, 0 failed");
    workspace.case("talk/sample", "1", "2");
    workspace
        .run("export.sh talk")
        .exits(0)
        .says(&["warning:", "only compiled", "fn main"]);
    workspace.solve("talk", "fn main() {");
    workspace.run("check.sh").exits(1).says(&["CE  talk"]);
}

#[test]
fn a_fault_of_the_problem_is_never_doubtful() {
    let workspace = Workspace::new();
    workspace.problem("any", "compare = 'several'", ECHO);
    workspace.write("testcases/any/a.in", "1");
    workspace.write("testcases/any/a.out.gz", b"\x1f\x8b\x08 cut short");
    workspace.run("check.sh any").exits(1).says(&["ERR any"]);

    // Hardly any random input meets this, so no extreme can be made.
    let needle = "x: 1..=1e9\nrequire x*x % 999999937 == 980686163".to_string();
    workspace.problem("rare", "", ECHO);
    workspace.case("rare/a", "687654321", "687654321");

    workspace.write("testcases/rare/input.spec", &needle);
    workspace.run("check.sh rare").exits(1).says(&["ERR rare"]);
    workspace.write("testcases/rare/input.spec", needle + "\nassume \"more\"");
    workspace
        .run("check.sh rare")
        .exits(0)
        .says(&["no extreme ran"]);
    workspace
        .run("check.sh rare --case extreme-smallest")
        .exits(1);

    let greedy = "if input == \"9\" { std::hint::black_box(vec![1_u8; 1 << 60]); }";
    workspace.passing("p");
    workspace.write("testcases/p/input.spec", "1..=9");
    workspace.write("testcases/p/validator.rs", reading(greedy));
    workspace
        .run("check.sh p")
        .exits(1)
        .says(&["validator.rs needed more"]);
}
