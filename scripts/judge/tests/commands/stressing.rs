//! `stress.sh`, and its `--wrong`.

use crate::workspace::OTHER_ECHO;
use crate::workspace::{ECHO, Workspace, reading};

/// Prints SIZE digits.
const GENERATOR: &str = r#"fn main() {
    let [seed, size] = [1, 2].map(|i| std::env::args().nth(i).unwrap().parse::<u64>().unwrap());
    fastrand::seed(seed);
    println!("{}", (0..size).map(|_| fastrand::digit(10)).collect::<String>());
}"#;

fn stressed(solution: &str) -> Workspace {
    let workspace = Workspace::new();
    workspace.passing("echo");
    workspace.solve("echo", solution);
    workspace.write("testcases/echo/generator.rs", GENERATOR);
    workspace.write("testcases/echo/brute.rs", OTHER_ECHO);
    workspace
}

#[test]
fn a_right_solution_passes_and_nothing_is_saved() {
    let workspace = stressed(ECHO);
    workspace.passing("without-helpers");
    workspace
        .run("stress.sh --runs 30")
        .exits(0)
        .says(&["30 runs", "Not tested"])
        .ends_with("1 passed, 0 failed");
    workspace.run("stress.sh echo --seconds 0.1").exits(0);
    assert_eq!(
        workspace.list("testcases/echo"),
        ["a.in", "a.out", "brute.rs", "generator.rs"]
    );
    workspace
        .run("stress.sh without")
        .exits(1)
        .says(&["--helper spec --helper brute"]);
}

#[test]
fn the_smallest_counterexample_is_saved_once_whatever_the_cores() {
    let workspace = stressed(&reading(r#"println!("{}", input.replace("77", "7"));"#));
    workspace.case("echo/stress-1", "5\n", "5\n");
    let first = workspace
        .run("stress.sh echo --seed 3 --jobs 1")
        .exits(1)
        .says(&["WA  echo", "shrunk"]);
    for jobs in [2, 5] {
        assert_eq!(
            workspace
                .run(&format!("stress.sh echo --seed 3 --jobs {jobs}"))
                .stdout,
            first.stdout
        );
    }
    assert_eq!(
        workspace
            .run(first.detail("again").strip_prefix("scripts/").unwrap())
            .stdout,
        first.stdout
    );

    let saved = ["1.in", "2.in", "2.out"]
        .map(|file| workspace.read(&format!("testcases/echo/stress-{file}")));
    assert_eq!(saved, ["5\n", "77\n", "77\n"]);
    assert_eq!(workspace.list("testcases/echo").len(), 8);
    workspace
        .run("check.sh")
        .exits(1)
        .ends_with("2 passed, 1 failed");
}

#[test]
fn the_problems_own_comparison_and_limits_apply() {
    let solution = reading(r#"println!(" {input}"); std::hint::black_box(vec![1_u8; 20 << 20]);"#);
    let workspace = stressed(&solution);
    workspace.problem("echo", "compare = 'tokens'", &solution);
    workspace.run("stress.sh --runs 5").exits(0);
    workspace.problem(
        "echo",
        "compare = 'tokens'\nmemory-limit-mib = 8",
        &solution,
    );
    workspace
        .run("stress.sh --runs 5")
        .exits(1)
        .says(&["MLE echo"]);
}

#[test]
fn a_helpers_crash_is_never_the_solutions_fault() {
    for helper in ["generator.rs", "brute.rs"] {
        let workspace = stressed(ECHO);
        workspace.write(
            &format!("testcases/echo/{helper}"),
            "fn main() { panic!(\"not yet\") }",
        );
        workspace
            .run("stress.sh")
            .exits(1)
            .says(&["ERR echo", helper, "not yet"]);
        assert_eq!(workspace.list("testcases/echo").len(), 4);
    }
}

#[test]
fn an_interactive_problem_needs_only_its_generator() {
    let workspace = Workspace::new();
    workspace.problem("talk", "", "fn main() {}");
    workspace.write("testcases/talk/generator.rs", GENERATOR);
    let interactor =
        "fn main() { let input = std::fs::read(std::env::args().nth(1).unwrap()).unwrap();
        std::process::exit(input.contains(&b'4').into()) }";
    workspace.write("testcases/talk/interactor.rs", interactor);
    workspace
        .run("stress.sh --seed 1")
        .exits(1)
        .says(&["the interactor rejected it"]);
    assert_eq!(
        workspace.list("testcases/talk"),
        ["generator.rs", "interactor.rs", "stress-1.in"]
    );
    assert_eq!(workspace.read("testcases/talk/stress-1.in"), "4\n");
}

#[test]
fn a_wrong_solution_must_compile_and_be_rejected() {
    let workspace = Workspace::new();
    workspace.passing("echo");
    workspace.write("testcases/echo/wrong/silent.rs", "fn main() {}");
    workspace
        .run("stress.sh --wrong")
        .exits(0)
        .says(&["silent.rs: WA on a"]);
    for (source, message) in [
        (ECHO, "passes every case"),
        ("fn main() {", "does not compile"),
    ] {
        workspace.write("testcases/echo/wrong/other.rs", source);
        workspace
            .run("stress.sh --wrong")
            .exits(1)
            .says(&["other.rs", message])
            .ends_with("1 passed, 1 failed");
    }
}
