//! A checker as its own jury: it judges every input, with no setting and no reference.

use crate::screen::{Screen, WATCH};
use crate::unsure::digit;
use crate::workspace::Workspace;

/// The task is to print any multiple of ten that is greater than the digit.
const RIGHT: &str = r#"println!("{}", 10 + 10 * x);"#;
const WRONG_FROM_6: &str = r#"println!("{}", if x < 6 { 20 } else { 21 });"#;

fn checker(body: &str) -> String {
    format!(
        "fn main() {{
            let [input, output, jury] = [1, 2, 3].map(|i| std::fs::read_to_string(std::env::args().nth(i).unwrap()).unwrap());
            let [output, jury] = [output, jury].map(|it| it.trim().parse::<u64>().unwrap_or(1));
            {body}
        }}"
    )
}

const TENS: &str =
    r#"if output % 10 > 0 { println!("{output} ends in no 0"); std::process::exit(1) }"#;

fn multiples(solution: &str, checker_body: &str) -> Workspace {
    let workspace = Workspace::new();
    workspace.problem("p", "compare = 'several'", &digit(solution));
    workspace.case("p/sample-1", "1\n", "50\n");
    workspace.write("testcases/p/input.spec", "x: 0..=9");
    workspace.write("testcases/p/checker.rs", checker(checker_body));
    workspace
}

#[test]
fn an_invalid_answer_fails_on_an_extreme_and_in_the_search() {
    let workspace = multiples(WRONG_FROM_6, TENS);
    for line in ["check.sh", "export.sh p", "stress.sh p --examples"] {
        workspace
            .run(line)
            .exits(1)
            .says(&["WA  p", "reason | 21 ends in no 0"]);
    }
    workspace
        .run("check.sh")
        .says(&["a small input that fails too", "scripts/stress.sh p"]);
    workspace.solve(
        "p",
        &digit(r#"println!("{}", if x == 6 { 21 } else { 20 });"#),
    );
    workspace.run("export.sh p").exits(1).says(&["input | 6"]);
    workspace.solve("p", &digit(RIGHT));
    let proof = "10 answers are valid by the checker";
    workspace
        .run("check.sh --stress")
        .exits(0)
        .says(&[proof])
        .ends_with("1 passed, 0 failed");
}

#[test]
fn a_checker_whose_stored_answers_have_another_form_is_not_its_own_jury() {
    // The stored answer is the least output that is allowed, plus 30.
    let workspace = multiples(RIGHT, "if output + 30 != jury { std::process::exit(1) }");
    workspace
        .run("check.sh --stress")
        .exits(0)
        .omits(&["valid by the checker", "unsure"]);
}

#[test]
fn a_checker_that_crashes_as_its_own_jury_proves_nothing() {
    let workspace = multiples(RIGHT, &format!("assert!(input.trim() != \"9\"); {TENS}"));
    workspace.run("check.sh").exits(0).says(&["1 unsure"]);
}

#[test]
fn a_brute_force_whose_answer_the_checker_rejects_is_blamed() {
    let agrees = format!("{TENS} if jury % 10 > 0 {{ std::process::exit(1) }}");
    let workspace = multiples(RIGHT, &agrees);
    workspace.write("testcases/p/brute.rs", digit(WRONG_FROM_6));
    let before = workspace.list("testcases/p");
    workspace
        .run("stress.sh p")
        .exits(1)
        .says(&["ERR p", "rejects the answer of brute.rs"]);
    assert_eq!(workspace.list("testcases/p"), before);
}

#[test]
fn a_checker_that_accepts_an_empty_output_gets_a_warning() {
    let warning = ["checker.rs accepts an empty output"];
    let workspace = multiples(RIGHT, "");
    workspace.run("check.sh --stored").exits(0).says(&warning);
    workspace.write("testcases/p/checker.rs", checker(TENS));
    workspace.run("check.sh --stored").exits(0).omits(&warning);
}

#[test]
fn one_key_a_few_lines_and_a_save_settle_several_answers() {
    let workspace = multiples(WRONG_FROM_6, TENS);
    workspace.remove("testcases/p/checker.rs");
    let mut screen = Screen::open(&workspace, WATCH);
    screen.see("create | press K");
    screen.press("K", "checker.rs");
    crate::process::wait_for("the starter", || {
        workspace.path("testcases/p/checker.rs").exists()
    });
    workspace.write("testcases/p/checker.rs", checker(TENS));
    screen.see("> failing WA   p");
    workspace.solve("p", &digit(RIGHT));
    screen.see("> passing AC   p  10 answers are valid by the checker");
    screen.quit();
}
