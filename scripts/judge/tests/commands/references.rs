//! Finding a wrong answer: the references that are asked unasked, and the tiny examples.

use crate::unsure::{SAME, digit, digits};
use crate::workspace::{ECHO, Workspace, has_tools, reading};

const WRONG_AT_4: &str = r#"println!("{}", x + u64::from(x == 4));"#;

#[test]
fn a_brute_force_in_the_same_file_is_asked_and_is_not_pasted() {
    let source = |answer: &str| {
        let body = format!(
            "#[cfg(brute)]\nlet y = slowly(x);\n#[cfg(not(brute))]\nlet y = {answer};\nprintln!(\"{{y}}\");"
        );
        format!(
            "#[cfg(brute)]\nfn slowly(x: u64) -> u64 {{ x }}\n{}",
            digit(&body)
        )
    };
    let workspace = digits("", "", "");
    workspace.solve("p", &source("x + u64::from(x == 4)"));
    workspace.run("check.sh").exits(0);
    for command in ["check.sh --stress", "export.sh p"] {
        workspace
            .run(command)
            .exits(1)
            .says(&["WA  p", "input | 4\n"])
            .omits(&["unexpected `cfg`"]);
    }
    assert_eq!(workspace.list("testcases/p").len(), 3);
    workspace.run("export.sh p --stored").exits(0);

    workspace.solve("p", &source("x"));
    let exported = workspace
        .run("export.sh p")
        .exits(0)
        .says(&["10 inputs against the brute force"]);
    assert!(!exported.stdout.contains("slowly"));
    workspace.solve("p", &source("0"));
    workspace
        .run("check.sh p")
        .exits(1)
        .omits(&["unexpected `cfg`"]);
}

#[test]
fn a_reference_that_cannot_be_trusted_is_an_error_only_where_it_was_asked_for() {
    let workspace = digits("", "", WRONG_AT_4);
    for (brute, cause) in [
        ("fn main() {".into(), "does not compile"),
        (
            "fn main() { panic!(\"not yet\") }".into(),
            "fails sample-1 (not yet)",
        ),
        ("fn main() { println!(\"0\") }".into(), "fails sample-1"),
        (
            digit(&format!("assert!(x != 2); {SAME}")),
            "exit status 101",
        ),
    ] {
        workspace.write("testcases/p/brute.rs", brute);
        workspace
            .run("export.sh p")
            .exits(0)
            .says(&["no reference is asked", cause]);
        workspace.run("check.sh --stress").exits(1).says(&["ERR p"]);
    }
}

#[test]
fn a_quick_reference_finds_what_goes_wrong_only_at_size() {
    let workspace = Workspace::new();
    let counting = |most: &str| reading(&format!(r#"println!("{{}}", input.len().min({most}));"#));
    workspace.problem("p", "", &counting("65_535"));
    workspace.case("p/sample-1", "a", "1");
    workspace.write("testcases/p/input.spec", "chars(\"a\", 1..=1e5)");
    workspace.write("testcases/p/brute.rs", counting("usize::MAX"));
    workspace
        .run("stress.sh --runs 1000")
        .exits(1)
        .says(&["among the large inputs"]);
}

#[test]
fn an_accepted_solution_must_pass_the_cases_and_replaces_nothing() {
    let workspace = digits("", "", WRONG_AT_4);
    workspace.write("wrong.rs", "fn main() { println!(\"0\") }");
    workspace.write("right.rs", ECHO);
    workspace.write("right.java", "");
    workspace
        .run("new.sh p --brute-from wrong.rs")
        .exits(1)
        .says(&["fails sample-1"]);
    workspace.run("new.sh p --brute-from right.java").exits(2);
    assert_eq!(workspace.list("testcases/p").len(), 3);
    workspace.run("new.sh p --brute-from right.rs").exits(0);
    workspace.write("right.rs", digit(SAME));
    workspace
        .run("new.sh p --brute-from right.rs")
        .exits(1)
        .says(&["is kept"]);
    assert_eq!(workspace.read("testcases/p/brute.rs"), ECHO);

    if has_tools(&["c++", "python3"]) {
        let cpp = "#include <cstdio>\nint main() { putchar(getchar()); }";
        for (file, source, old) in [("a.cpp", cpp, "rs"), ("a.py", "print(input())", "cpp")] {
            workspace.remove(&format!("testcases/p/brute.{old}"));
            workspace.write(file, source);
            workspace
                .run(&format!("new.sh p --brute-from {file}"))
                .exits(0);
            workspace
                .run("check.sh --stress")
                .exits(1)
                .says(&["input | 4\n"]);
        }
    }
}

#[test]
fn examples_show_each_different_answer_and_a_crash_fails() {
    let workspace = digits(
        "",
        "",
        r#"println!("{}", if x == 6 { "six" } else { "1" });"#,
    );
    let report = workspace
        .run("stress.sh p --examples --json")
        .exits(0)
        .json();
    let examples = report["examples"].as_array().unwrap();
    assert!(examples.len() <= 8 && examples.iter().all(|it| it["input"] != "1\n"));
    assert!(
        examples
            .iter()
            .any(|it| it["input"] == "6\n" && it["output"] == "six\n")
    );
    workspace
        .run("stress.sh p --examples")
        .exits(0)
        .says(&["[1]", "→ six"]);
    workspace.solve("p", &digit(&format!("assert!(x != 5); {SAME}")));
    workspace
        .run("stress.sh p --examples")
        .exits(1)
        .says(&["RE  p", "input | 5\n"]);
}

#[test]
fn an_input_on_which_the_reference_wraps_is_skipped() {
    let wraps_at_0 = digit(&format!("std::hint::black_box(x * (x - 1)); {SAME}"));
    let workspace = digits("", "", SAME);
    workspace.write("testcases/p/brute.rs", wraps_at_0);
    workspace
        .run("stress.sh p --seed 1")
        .exits(0)
        .says(&["AC  p", "where the reference failed"]);
    workspace.solve("p", &digit(WRONG_AT_4));
    workspace
        .run("stress.sh p --seed 1")
        .exits(1)
        .says(&["WA  p", "input | 4\n"]);
}

#[test]
fn a_fault_that_lies_beside_a_sample_is_found() {
    // Only the sample's first six numbers, in their order, lead to a "Yes".
    let source = |least: &str| {
        reading(&format!(
            "let all: Vec<u64> = input.split(' ').map(|it| it.parse().unwrap()).collect();
            let is_rare = all[..6].iter().fold(0, |hash, it| (hash * 31 + it) % 10_007) == 7 * 127;
            println!(\"{{}}\", if is_rare && all[6] {least} all[7] {{ \"Yes\" }} else {{ \"No\" }});"
        ))
    };
    let workspace = Workspace::new();
    workspace.problem("p", "", &source("<"));
    workspace.write("testcases/p/brute.rs", source("<="));
    workspace.write("testcases/p/input.spec", "[1000..=999999; 8]");
    workspace.run("stress.sh p --seed 1").exits(0);
    workspace.write(
        "testcases/p/sample-1.in",
        "4021 5310 6977 3118 2764 8304 5000 7000\n",
    );
    workspace.write("testcases/p/sample-1.out", "Yes\n");
    workspace
        .run("stress.sh p --seed 1")
        .exits(1)
        .says(&["WA  p"]);
}

#[test]
fn a_sample_that_is_too_much_for_the_reference_does_not_narrow_the_search() {
    let workspace = Workspace::new();
    workspace.problem("p", "", ECHO);
    // In halves, or the search would try them as the source's constants.
    let brute =
        r#"while input.starts_with(&format!("{} {} ", 2 * 87, 2 * 109)) {} println!("{input}");"#;
    workspace.write("testcases/p/brute.rs", reading(brute));
    workspace.write("testcases/p/input.spec", "[1..=500; 9]");
    let sample = "174 218 1 2 3 4 5 6 7\n";
    workspace.case("p/sample-1", sample, sample);
    workspace
        .run("stress.sh p --seed 1 --runs 200 --jobs 1")
        .exits(0)
        .says(&["skipped 1 input "])
        .omits(&["only the smallest"]);
}
