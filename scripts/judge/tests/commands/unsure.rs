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
    let shown = ["assumed | it is no square", "unsure | an input may break"];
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
    let last = problem["extremes"]
        .as_array()
        .unwrap()
        .iter()
        .find(|it| it["verdict"] == "RE")
        .unwrap();
    assert_eq!(
        (&problem["verdict"], &last["verdict"], &last["doubtful"]),
        (&"AC".into(), &"RE".into(), &true.into())
    );

    workspace.write("testcases/odd/validator.rs", "fn main() {}");
    workspace.run("check.sh").exits(1).omits(&["unsure"]);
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

/// A problem whose input is one digit, with the sample 1.
pub fn digits(settings: &str, spec_end: &str, body: &str) -> Workspace {
    let workspace = Workspace::new();
    workspace.problem("p", settings, &digit(body));
    workspace.case("p/sample-1", "1\n", "1\n");
    workspace.write("testcases/p/input.spec", format!("x: 0..=9\n{spec_end}"));
    workspace
}

pub fn digit(body: &str) -> String {
    reading(&format!("let x: u64 = input.parse().unwrap(); {body}"))
}

pub const SAME: &str = r#"println!("{x}");"#;

#[test]
fn what_was_seen_to_differ_never_passes_and_what_is_right_never_fails() {
    let modes = [
        "",
        "compare = 'tokens'",
        "compare = 'several'",
        "compare = 'several'\nno-answer = -1",
        "tolerance = 1e-6",
        "compare = 'unordered-lines'",
    ];
    let accepts_equal = r#"fn main() { let [a, b] = [2, 3].map(|i| std::fs::read(std::env::args().nth(i).unwrap()).unwrap()); std::process::exit((a != b).into()) }"#;
    let workspace = Workspace::new();
    let mut random = fastrand::Rng::with_seed(29);
    let mut is_wrong = Vec::new();
    for (number, mode) in modes.iter().cycle().take(12).enumerate() {
        let name = format!("p{number:02}");
        let [has_assume, has_validator, has_checker] = [2, 4, 4].map(|odds| random.u8(..odds) == 0);
        is_wrong.push(number < modes.len());
        // Only a guarantee that is assumed, or checked by the validator, keeps 7 out.
        let crash = if has_assume || has_validator {
            "assert!(x != 7);"
        } else {
            ""
        };
        let answer = if is_wrong[number] {
            "x + u64::from(x == 4)"
        } else {
            "x"
        };
        let answer =
            format!(r#"let y = if cfg!(brute) {{ x }} else {{ {answer} }}; println!("{{y}}");"#);
        workspace.problem(&name, mode, &digit(&(crash.to_string() + &answer)));
        workspace.case(&format!("{name}/sample-1"), "1\n", "1\n");
        let assume = if has_assume { "assume \"no 7\"" } else { "" };
        for (file, text, is_there) in [
            ("input.spec", &*format!("x: 0..=9\n{assume}"), true),
            ("validator.rs", &digit("assert!(x != 7);"), has_validator),
            ("checker.rs", accepts_equal, has_checker),
        ] {
            if is_there {
                workspace.write(&format!("testcases/{name}/{file}"), text);
            }
        }
    }
    let report = workspace.run("check.sh --stress --json").json();
    let exported = workspace.run("export.sh --all --out out").stderr;
    let stressed = workspace.run("stress.sh --seed 1 --runs 200").stdout;
    for (problem, is_wrong) in report["problems"].as_array().unwrap().iter().zip(is_wrong) {
        let name = problem["name"].as_str().unwrap();
        let line = exported
            .lines()
            .find(|line| line.starts_with(&format!("{name} for")));
        let has_failed = [
            problem["verdict"] != "AC",
            line.is_none(),
            stressed.contains(&format!("testcases/{name}/stress")),
        ];
        let has_passed = [
            problem["verdict"] == "AC" && problem["unsure"] == false,
            line.is_some_and(|line| !line.contains("UNSURE")),
            stressed.contains(&format!("AC  {name}")),
        ];
        assert_eq!(
            if is_wrong { has_passed } else { has_failed },
            [false; 3],
            "{problem:#}\n{exported}\n{stressed}"
        );
    }
}

#[test]
fn stress_under_several_is_unsure_with_the_least_input_that_differs() {
    let workspace = digits("compare = 'several'", "", r#"println!("{}", x.min(1));"#);
    workspace.write("testcases/p/brute.rs", ECHO);
    let ran = workspace
        .run("stress.sh --seed 1")
        .exits(0)
        .omits(&["AC  p"]);
    ran.says(&["input | 2\n", "1 unsure\n0 passed, 0 failed"]);
}

#[test]
fn the_word_for_no_answer_and_silence_are_judged() {
    let workspace = Workspace::new();
    workspace.problem("p", "compare = 'several'\nno-answer = '-1'", ECHO);
    workspace.case("p/ac-none", "-1", "-1");
    workspace.case("p/wa-denies", "-1", "1 2");
    workspace.case("p/wa-invents", "1 2", "-1");
    workspace.case("p/wa-silent", "", "1 2");
    workspace.assert_verdicts_are_as_named(4);
}

#[test]
fn many_tests_under_several_are_compared_one_by_one() {
    let workspace = Workspace::new();
    let counting = r#"for x in input.split_whitespace().skip(1) { for k in 0..x.parse().unwrap() { println!("{x}{k}"); } }"#;
    workspace.problem("p", "compare = 'several'", &reading(counting));
    workspace.write("testcases/p/input.spec", "t: 1..=9\nrepeat t { 1..=3 }");
    workspace.case("p/sample", "3\n1\n2\n1\n", "7\n8\n9\n20\n21\n10\n");
    workspace
        .run("check.sh --stored")
        .exits(0)
        .says(&["2 of 3 tests agree", "test | 1 of 3"]);
}

#[test]
fn a_stress_test_that_compares_too_little_is_unsure() {
    let workspace = digits("", "assume \"it is 1\"", SAME);
    workspace.write("testcases/p/input.spec", "x: 0..=999\nassume \"it is 1\"");
    workspace.write(
        "testcases/p/brute.rs",
        digit(&format!("assert!(x == 1); {SAME}")),
    );
    let shown = [
        "too few inputs",
        "where the reference failed",
        "assertion failed",
    ];
    workspace
        .run("stress.sh --seed 1 --runs 100")
        .exits(0)
        .says(&shown)
        .ends_with("0 passed, 0 failed");
    let slow = "std::thread::sleep(std::time::Duration::from_millis(100));";
    workspace.write("testcases/p/brute.rs", digit(&format!("{slow} {SAME}")));
    workspace
        .run("stress.sh --seconds 0.3 --jobs 1")
        .says(&["give it more runs or more time", "1 unsure"]);
}

#[test]
fn an_unsure_extreme_hides_no_later_one_and_is_shown_everywhere() {
    let body = format!("assert!(x != 0); if x == 9 {{ std::process::exit(3) }} {SAME}");
    let workspace = digits("", r#"assume "Here $x \ne 0$.""#, &body);
    let shown = [
        "assertion failed",
        "exit status 3",
        "assumed | Here x ≠ 0.",
        "1 unsure\n1 passed, 0 failed",
    ];
    workspace.run("check.sh p").exits(0).says(&shown);
    workspace
        .run("check.sh --list")
        .says(&["unsure: an input may break"]);
    let mut on_github = workspace.command("check.sh");
    on_github
        .env("GITHUB_ACTIONS", "true")
        .env("GITHUB_STEP_SUMMARY", workspace.path("summary"));
    crate::process::run(&mut on_github, "")
        .says(&["::warning file=problems/p/src/main.rs,title=unsure p::"]);
    assert!(workspace.read("summary").contains("| AC, unsure | p |"));
}

#[test]
fn only_an_unsigned_subtraction_that_leaves_no_trace_may_be_harmless() {
    let workspace = digits("", "", r#"println!("{}", x + x * (x - 1) / 2);"#);
    workspace
        .run("export.sh p")
        .exits(0)
        .says(&["UNSURE: an integer wraps"]);
    for body in [
        r#"println!("{}", (x - 1).max(1));"#,
        r#"let low = i32::MIN + x as i32; println!("{}", x + u64::from(low - 1 == 7));"#,
    ] {
        workspace.solve("p", &digit(body));
        workspace
            .run("check.sh")
            .exits(1)
            .says(&["RE  p"])
            .omits(&["unsure"]);
    }
    workspace.case("p/zero", "0", "0");
    for answer in ["x + x * (x - 1) / 2", "(x + 1) + !0"] {
        workspace.solve("p", &digit(&format!("println!(\"{{}}\", {answer});")));
        workspace
            .run("check.sh --stored")
            .exits(0)
            .says(&["an integer wraps"]);
    }
    workspace.case("p/zero", "0", "7");
    workspace.run("check.sh --stored").exits(1);
}

#[test]
fn an_overflow_inside_std_names_the_users_line_and_the_type() {
    let workspace = digits(
        "",
        "",
        "\nlet big = 100_i32.pow(x as u32);\nprintln!(\"{}\", big / 100);",
    );
    for command in ["check.sh", "export.sh p"] {
        let ran = workspace
            .run(command)
            .exits(1)
            .says(&["i32 overflows at problems/p/src/main.rs:2:", "widen"])
            .omits(&["mend |"]);
        let said = ran.stdout + &ran.stderr;
        assert!(said.find("on purpose") > said.find("rerun |"));
    }
}

#[test]
fn under_a_tolerance_nan_is_unsure_and_a_whole_float_gets_a_hint() {
    let workspace = digits(
        "tolerance = 1e-6",
        "",
        r#"println!("{}", x as f64 / x as f64);"#,
    );
    workspace
        .run("check.sh")
        .exits(0)
        .says(&["it prints NaN", "1 unsure"]);
    workspace.problem("q", "tolerance = 1e-6", ECHO);
    workspace.case("q/a", "4519900009171877", "4519900009171878");
    workspace
        .run("check.sh q")
        .exits(1)
        .says(&["print decimals"]);
}

#[test]
fn one_panic_on_three_samples_is_one_entry() {
    let workspace = digits("", "", "panic!(\"at {x}\")");
    workspace.case("p/sample-2", "2", "2");
    workspace.case("p/sample-3", "3", "3");
    workspace
        .run("check.sh p")
        .says(&["the same panic on 3 samples"])
        .omits(&["at 2"])
        .ends_with("0 passed, 3 failed");
}

#[test]
fn fastout_is_named_where_it_holds_back_a_conversation() {
    let workspace = Workspace::with_crates();
    let source =
        "#[proconio::fastout]\nfn main() { println!(\"?\"); std::io::stdin().lines().next(); }";
    workspace.problem(
        "p",
        "interactive = true\ntime-limit-ms = 50\n[dependencies]\nproconio.workspace = true",
        source,
    );
    workspace.run("export.sh p").says(&["#[fastout] holds"]);
    workspace.write("testcases/p/a.in", "1");
    workspace.write(
        "testcases/p/interactor.rs",
        "fn main() { std::io::stdin().lines().next(); }",
    );
    workspace
        .run("check.sh")
        .exits(1)
        .says(&["#[fastout] holds"]);
}

#[test]
fn the_starters_of_referees_read_as_the_solution_does_and_wait_to_be_written() {
    let workspace = Workspace::with_crates();
    let source = "use proconio::input;\nfn main() { input! { count: usize, items: [u8; count] } println!(\"{}\", items[0]); }";
    workspace.problem(
        "p",
        "compare = 'several'\n[dependencies]\nproconio.workspace = true",
        source,
    );
    workspace.case("p/a", "2\n5 6\n", "6\n");
    workspace
        .run("new.sh p --helper checker --helper validator --helper interactor")
        .exits(0);
    workspace
        .run("check.sh")
        .exits(0)
        .says(&["validator.rs is not used until"]);
    let write = |file: &str, from: &str, to: &str| {
        let path = format!("testcases/p/{file}");
        workspace.write(&path, workspace.read(&path).replace(from, to));
    };
    write("validator.rs", "todo!()", "assert!(items.len() == count)");
    write(
        "checker.rs",
        "let words: Vec<String> = answer.many(1)?;",
        "if !items.contains(&answer.one()?) { return Err(\"no item\".into()); }",
    );
    workspace
        .run("check.sh")
        .exits(0)
        .says(&["AC  p"])
        .omits(&["checker.rs is", "validator.rs is"]);
}

#[test]
fn other_spacing_is_unsure_where_the_judge_usually_forgives_it() {
    let atcoder = "url = 'https://atcoder.jp/contests/abc998/tasks/abc998_a'\n";
    let workspace = Workspace::new();
    workspace.write("Cargo.toml", include_str!("../../../../Cargo.toml"));
    workspace.case("p/a", "1\n2\n", "1 2\n");
    workspace.problem("p", atcoder, ECHO);
    let shown = ["only whitespace differs", "compare=tokens", "1 unsure"];
    workspace
        .run("check.sh")
        .exits(0)
        .says(&shown)
        .ends_with("0 passed, 0 failed");
    for strict in ["", &format!("{atcoder}compare = 'lines'")] {
        workspace.problem("p", strict, ECHO);
        workspace.run("check.sh").exits(1).says(&["WA  p"]);
    }
    workspace.problem("p", atcoder, ECHO);
    workspace.case("p/a", "1\n2\n", "12\n");
    workspace.run("check.sh").exits(1).says(&["WA  p"]);
}
