//! Each verdict of `check.sh`, and the ways to compare.

use crate::workspace::{ECHO, Workspace, reading};

const CHECKER: &str = r#"fn main() {
    let [input, output, expected] = [1, 2, 3].map(|i| std::fs::read_to_string(std::env::args().nth(i).unwrap()).unwrap());
    assert_eq!(input, output);
    eprintln!("told to exit with {expected}");
    std::process::exit(expected.trim().parse().unwrap());
}"#;

/// Sends the input's first word, wants "pong", and exits with the second word if it gets it.
const INTERACTOR: &str = r#"fn main() {
    let input = std::fs::read_to_string(std::env::args().nth(1).unwrap()).unwrap();
    let (order, status) = input.trim().split_once(' ').unwrap();
    println!("{order}");
    let reply = std::io::stdin().lines().map_while(Result::ok).find(|line| { println!("-1"); line != "more" });
    std::thread::sleep(std::time::Duration::from_millis(if order == "hear-no" { 100 } else { 0 }));
    std::process::exit(if reply.as_deref() == Some("pong") { status.parse().unwrap() } else { 1 });
}"#;

#[test]
fn a_right_answer_passes_and_a_wrong_one_fails() {
    let workspace = Workspace::new();
    workspace.passing("echo");
    workspace
        .run("check.sh")
        .exits(0)
        .says(&["AC  echo"])
        .ends_with("1 passed, 0 failed");
    workspace.case("echo/b", "YES\n", "Yes\n");
    workspace
        .run("check.sh")
        .exits(1)
        .says(&["WA  echo"])
        .ends_with("1 passed, 1 failed");
}

#[test]
fn each_comparison_accepts_what_it_should_and_no_more() {
    let workspace = Workspace::new();
    type VerdictExpectedPrinted = (&'static str, &'static str, &'static str);
    let table: [(&str, &[VerdictExpectedPrinted]); 6] = [
        (
            "",
            &[
                ("wa", "1 2\n", "1\n2\n"),
                ("ac", "", "\n"),
                ("ac", "1\n", "1 \t\n\n"),
                ("wa", "1\n", " 1\n"),
                ("wa", "1\n2\n", "1\n"),
            ],
        ),
        (
            "compare = 'exact'",
            &[
                ("ac", "1\r\n", "1\n"),
                ("wa", "1\n", "1 \n"),
                ("wa", "1\n", "1\n\n"),
            ],
        ),
        (
            "compare = 'tokens'",
            &[
                ("ac", "1 2\n", "1\n2\n"),
                ("wa", "1 2\n", "12\n"),
                ("wa", "1.0\n", "1.00\n"),
            ],
        ),
        (
            "compare = 'unordered-lines'",
            &[
                ("ac", "a\n\nb\n", "b\na\n\n"),
                ("wa", "a\na\nb\n", "a\nb\nb\n"),
                ("wa", "\na\n", "a\n"),
            ],
        ),
        (
            "compare = 'unordered-blocks'",
            &[
                ("ac", "a\nb\n\nc\n\n", "c\n\na\nb\n"),
                ("wa", "a\nb\n", "b\na\n"),
                ("wa", "a\n\nb\n", "a\nb\n"),
            ],
        ),
        (
            "tolerance = 1e-6",
            &[
                ("ac", "0.5\n", "0.5000009\n"),
                ("ac", "1e9\n", "1000000900\n"),
                ("wa", "0.5\n", "0.500002\n"),
                ("wa", "0.5\n", "NaN\n"),
                ("wa", "0.5\n", "inf\n"),
                ("ac", "4\n", "4.000000000\n"),
                ("wa", "1000000000\n", "1000000001\n"),
            ],
        ),
    ];
    for (problem, (settings, cases)) in table.iter().enumerate() {
        workspace.problem(&format!("p{problem}"), settings, ECHO);
        for (case, (verdict, expected, printed)) in cases.iter().enumerate() {
            workspace.case(&format!("p{problem}/{verdict}-{case}"), printed, expected);
        }
    }
    workspace.assert_verdicts_are_as_named(24);
}

#[test]
fn a_crash_is_an_error_even_after_the_right_answer() {
    let workspace = Workspace::new();
    let body = r#"println!("1"); match input {
        "panic" => panic!("out of ideas"),
        "exit" => std::process::exit(3),
        "abort" => std::process::abort(),
        number => eprintln!("{}", number.parse::<i32>().unwrap() * 100_000),
    }"#;
    workspace.problem("crash", "", &reading(body));
    for (name, input) in [
        ("re-0", "panic"),
        ("re-1", "exit"),
        ("re-2", "abort"),
        ("re-3", "100000"),
        ("ac", "5"),
    ] {
        // A wrap that leaves the right answer would be unsure.
        let answer = if name == "re-3" { "2\n" } else { "1\n" };
        workspace.case(&format!("crash/{name}"), input, answer);
    }
    workspace.assert_verdicts_are_as_named(5);
    workspace.run("check.sh crash").says(&[
        "out of ideas",
        "exit status 101",
        "exit status 3",
        "SIGABRT",
    ]);
}

#[test]
fn a_compile_error_shows_rustc_and_spares_the_other_problems() {
    let workspace = Workspace::new();
    workspace.passing("broken");
    workspace.passing("sound");
    workspace.run("check.sh").exits(0);
    workspace.solve("broken", "fn main() { let n: u8 = \"\"; }");
    let ran = workspace
        .run("check.sh")
        .exits(1)
        .ends_with("1 passed, 1 failed");
    ran.says(&[
        "CE  broken",
        "AC  sound",
        "error[E0308]",
        "problems/broken/src/main.rs:1",
    ]);
}

#[test]
fn habits_that_judges_allow_pass() {
    let workspace = Workspace::new();
    let source = r#"
        fn depth(n: u32) -> u32 { if n == 0 { 0 } else { std::hint::black_box(depth(std::hint::black_box([n - 1; 8])[0])) + 1 } }
        fn main() {
            let order = std::io::stdin().lines().next().unwrap().unwrap();
            match &*order {
                "debug" => (0..1000).for_each(|_| eprintln!("{}", "noise".repeat(2000))),
                "recurse" => assert_eq!(depth(1_000_000), 1_000_000),
                "read all" => assert_eq!(std::io::stdin().lines().count(), 2),
                "nap" => std::thread::sleep(std::time::Duration::from_millis(1200)),
                _ => {}
            }
            println!("done");
        }"#;
    workspace.problem("habits", "", source);
    let unread = format!("leave\n{}", "1 ".repeat(5_000_000));
    for (index, input) in ["debug", "recurse", "read all\n1\n2", "nap", &unread]
        .iter()
        .enumerate()
    {
        workspace.case(&format!("habits/ac-{index}"), input, "done\n");
    }
    workspace.assert_verdicts_are_as_named(5);
    workspace
        .run("check.sh habits --case ac-0")
        .exits(0)
        .omits(&["noise"]);
    workspace.case("habits/wrong", "debug", "other\n");
    assert!(
        workspace
            .run("check.sh habits --case wrong")
            .says(&["noise"])
            .stdout
            .len()
            < 5000
    );
}

#[test]
fn memory_is_the_solutions_own() {
    let workspace = Workspace::new();
    let body = r#"let kept = std::hint::black_box(vec![1_u8; input.parse::<usize>().unwrap() << 20]);
        if kept.is_empty() { let lines = "123456789\n".repeat(1000); (0..10_000).for_each(|_| print!("{lines}")); }"#;
    workspace.problem(
        "memory",
        "memory-limit-mib = 16\ncompare = 'unordered-lines'",
        &reading(body),
    );
    workspace.case(
        "memory/ac-beside-100-mb",
        "0",
        "123456789\n".repeat(10_000_000),
    );
    workspace.case("memory/ac-small", "4", "");
    workspace.case("memory/mle", "20", "");
    workspace.assert_verdicts_are_as_named(3);
    let report = workspace.run("check.sh --json --case ac-small").json();
    assert!(
        (4096..12_000).contains(
            &report["problems"][0]["cases"][0]["memory_kib"]
                .as_u64()
                .unwrap()
        )
    );
}

#[test]
fn a_checker_decides_by_its_exit_status() {
    let workspace = Workspace::new();
    workspace.problem("checked", "", ECHO);
    workspace.write("testcases/checked/checker.rs", CHECKER);
    workspace.write(
        "testcases/checked/brute.rs",
        "a plain check does not build this",
    );
    for (name, status) in [
        ("ac", "0"),
        ("wa-1", "1"),
        ("wa-2", "2"),
        ("err-3", "3"),
        ("err-panic", "x"),
    ] {
        workspace.case(&format!("checked/{name}"), "text\r\n", status);
    }
    workspace.assert_verdicts_are_as_named(5);
    workspace
        .run("check.sh checked --case wa-1")
        .says(&["told to exit with 1"]);
    workspace.write("testcases/checked/checker.rs", "fn main() { missing() }");
    workspace
        .run("check.sh")
        .exits(1)
        .says(&["ERR checked", "checker.rs does not compile"]);
}

#[test]
fn an_interactor_talks_to_the_solution() {
    let workspace = Workspace::new();
    let source = r#"fn main() {
        let mut lines = std::io::stdin().lines();
        match &*lines.next().unwrap().unwrap() {
            "ping" => println!("pong"),
            "crash" => panic!(),
            "crash-late" => { println!("pong"); lines.next(); lines.next(); panic!() }
            "forget" => { print!("pong"); lines.next(); }
            "ask-on" => { println!("what"); lines.nth(1).unwrap().unwrap(); }
            "chatter" => { for _ in 0..3000 { println!("more"); lines.next(); } println!("pong") }
            "hear-no" => { println!("what"); lines.next(); panic!() }
            "spin" => { println!("pong"); loop {} }
            _ => {}
        }
    }"#;
    workspace.problem("talk", "time-limit-ms = 200", source);
    workspace.write("testcases/talk/interactor.rs", INTERACTOR);
    let cases = [
        ("ac", "ping 0"),
        ("ac-long", "chatter 0"),
        ("wa-long", "chatter 1"),
        ("wa-then-crash", "hear-no 0"),
        ("wa-rejected", "ping 2"),
        ("wa-silent", "leave 0"),
        ("wa-then-input-ends", "ask-on 0"),
        ("re", "crash 0"),
        ("re-after-acceptance", "crash-late 0"),
        ("tle", "forget 0"),
        ("wa-then-spin", "spin 1"),
        ("err", "ping 7"),
        ("err-then-spin", "spin 7"),
    ];
    for (name, input) in cases {
        workspace.write(&format!("testcases/talk/{name}.in"), input);
    }
    workspace.assert_verdicts_are_as_named(13);
    workspace
        .run("check.sh talk --case wa-long")
        .says(&["solution:   pong"]);
    workspace
        .run("run.sh talk --case ac")
        .exits(0)
        .says(&["interactor: ping\nsolution:   pong"]);
    workspace
        .run("check.sh talk --case tle")
        .says(&["interactor: forget", "flush"]);
}

#[test]
fn the_workspace_gives_defaults_and_a_problem_overrides_them() {
    let workspace = Workspace::new();
    workspace.write_manifest("metadata.judge = { compare = 'tokens', time-limit-ms = 1234 }");
    workspace.problem("inherits", "", ECHO);
    workspace.problem("overrides", "compare = 'lines'", ECHO);
    workspace.case("inherits/ac", "1\n2\n", "1 2\n");
    workspace.case("overrides/wa", "1\n2\n", "1 2\n");
    workspace.assert_verdicts_are_as_named(2);
    workspace.run("check.sh overrides").says(&["/ 1234 ms"]);
}

#[test]
fn words_on_stderr_decide_no_verdict() {
    let workspace = Workspace::new();
    let talkative = r#"eprintln!("memory allocation of 9 bytes failed"); println!("{input}");"#;
    workspace.problem("p", "", &reading(talkative));
    // A Python helper that says this has crashed.
    let checker = CHECKER.replace("told to", "  File \\\"answer\\\": told to");
    workspace.write("testcases/p/checker.rs", checker);
    workspace.case("p/ac", "1\n", "0\n");
    workspace.case("p/wa", "1\n", "1\n");
    workspace.assert_verdicts_are_as_named(2);
}
