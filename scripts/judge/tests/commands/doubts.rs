//! Nothing is green before it is earned, a failure is not forgotten, and a doubt has an answer.

use crate::process::wait_for;
use crate::screen::{Screen, WATCH, fake_clipboard};
use crate::unsure::{SAME, digit, digits};
use crate::workspace::{ECHO, OTHER_ECHO, Workspace, reading};

const ENDLESS_AT_9: &str = "while std::hint::black_box(x) == 9 {}";

/// It crashes on 2, which the statement forbids, and is wrong on 7.
fn with_two_kinds_of_difference() -> Workspace {
    let body = r#"assert!(x != 2); println!("{}", x + u64::from(x == 7));"#;
    let workspace = digits("", r#"assume "x is not two""#, body);
    workspace.write("testcases/p/brute.rs", ECHO);
    workspace
}

#[test]
fn under_an_assume_one_kind_of_difference_hides_no_other() {
    let workspace = with_two_kinds_of_difference();
    workspace
        .run("stress.sh p --seed 1")
        .exits(0)
        .says(&["input | 2", "input | 7"]);
}

#[test]
fn an_answer_about_an_input_is_not_asked_for_again() {
    let workspace = with_two_kinds_of_difference();
    let mut screen = Screen::open(&workspace, WATCH);
    screen.see("Is this input valid?");
    screen.see("input | 2");
    screen.press("i", "> unsure  WA   p");
    workspace.solve(
        "p",
        &(workspace.read("problems/p/src/main.rs") + "const _: () = ();"),
    );
    screen.see("input | 7");
    screen.press("u", "> failing WA   p");
    assert_eq!(workspace.read("testcases/p/case-1.out"), "7\n");
    screen.quit();
}

#[test]
fn a_sentence_that_limits_nothing_is_dropped_by_one_key() {
    let workspace = with_two_kinds_of_difference();
    let mut screen = Screen::open(&workspace, WATCH);
    screen.see("Is this input valid?");
    screen.press("o", "> failing RE   p");
    assert!(
        workspace
            .read("testcases/p/input.spec")
            .contains("// Limits nothing: x is not two")
    );
    screen.quit();
}

#[test]
fn the_last_counterexample_is_tried_first() {
    let workspace = Workspace::new();
    let source = reading(r#"println!("{}", input.replace("123456", "0"));"#);
    workspace.problem("p", "", &source);
    workspace.case("p/sample-1", "1\n", "1\n");
    workspace.write("testcases/p/brute.rs", ECHO);
    let printing = |number| format!("fn main() {{ println!(\"{number}\"); }}");
    workspace.write("testcases/p/generator.rs", printing(123456));
    workspace.run("check.sh --stress").exits(1);
    // No search could find it now.
    workspace.write("testcases/p/generator.rs", printing(5));
    workspace
        .run("export.sh p")
        .exits(1)
        .says(&["input | 123456"]);
    workspace.solve("p", OTHER_ECHO);
    workspace.run("export.sh p").exits(0);
}

#[test]
fn a_program_is_never_its_own_reference() {
    let workspace = digits("", "", SAME);
    let unused = format!("#[cfg(brute)]\nfn slowly() {{}}\n{}", digit(SAME));
    workspace.solve("p", &unused);
    let says_so = |cause: &str| {
        for line in ["stress.sh p --runs 50", "check.sh --stress"] {
            workspace
                .run(line)
                .exits(0)
                .says(&[cause])
                .omits(&["against the brute force", "AC  p  50"]);
        }
    };
    says_so("never called, so it is no reference");
    workspace.write("testcases/p/brute.rs", unused + "// A copy.\n");
    says_so("brute.rs equals the solution");
}

#[test]
fn two_runs_are_too_few() {
    let workspace = digits("", "", SAME);
    workspace.write("testcases/p/brute.rs", ECHO);
    workspace
        .run("stress.sh p --runs 2")
        .exits(0)
        .says(&["1 unsure"])
        .ends_with("0 passed, 0 failed");
}

#[test]
fn a_wrong_slow_version_does_not_replace_a_right_one_unasked() {
    let wrong = r#"println!("{}", x + u64::from(x == 4));"#;
    let workspace = digits("time-limit-ms = 100", "", &format!("{ENDLESS_AT_9} {SAME}"));
    let mut screen = Screen::open(&workspace, WATCH);
    screen.see("> failing TLE  p");
    let earlier = format!("{}/earlier/p*", workspace.path("target/judge-*").display());
    wait_for("the kept version", || {
        glob::glob(&earlier).unwrap().count() == 1
    });
    workspace.solve("p", &digit(&format!("{ENDLESS_AT_9} {wrong}")));
    screen.press("\x1b[6~", "an earlier version answers otherwise");
    workspace.solve("p", &digit(wrong));
    screen.see("> unsure  WA   p  an earlier version answers otherwise");
    screen.quit();
}

#[test]
fn a_line_is_not_green_while_the_reference_is_asked_and_c_refuses_a_failure() {
    let workspace = digits("", "", r#"println!("{}", x + u64::from(x == 4));"#);
    let gate = workspace.path("gate");
    let waits = format!(
        "while !std::path::Path::new({gate:?}).exists() {{ std::thread::sleep(std::time::Duration::from_millis(5)) }} {SAME}"
    );
    workspace.write("testcases/p/brute.rs", digit(&waits));
    fake_clipboard(&workspace);
    let mut screen = Screen::open(&workspace, WATCH);
    screen.see("> comparing");
    workspace.write("gate", "");
    screen.see("> failing WA   p");
    screen.press("c", "NOT COPIED: p");
    assert!(!screen.received().contains("passing") && !screen.received().contains("ALARM"));
    assert_eq!(workspace.read("clipboard"), "");
    workspace.solve("p", &digit(SAME));
    screen.see("p was not copied; press c again");
    screen.quit();
}

#[test]
fn the_line_says_that_no_extreme_ran_and_a_key_of_the_manifest_is_no_edit() {
    let workspace = digits("", "", SAME);
    workspace.write("testcases/p/input.spec", "x: 0..=?");
    fake_clipboard(&workspace);
    let mut screen = Screen::open(&workspace, WATCH);
    screen.see("no extreme ran");
    screen.press("c", "clipboard: p, copied at");
    screen.press("mtime-limit-ms=3000\r", "/ 3000 ms");
    assert!(!screen.text().contains("EDITED SINCE"));
    screen.quit();
}

#[test]
fn a_failure_is_on_the_first_page_however_many_samples_pass() {
    let workspace = digits("", "", r#"println!("{}", x + u64::from(x == 9));"#);
    for number in 2..30 {
        let value = if number == 29 { "9\n" } else { "1\n" };
        workspace.case(&format!("p/sample-{number}"), value, value);
    }
    let screen = Screen::open(&workspace, WATCH);
    screen.see("printed | 10");
    assert!(!screen.text().contains("rerun") && !screen.text().contains("press u"));
    screen.quit();
}

#[test]
fn a_generated_input_a_little_over_the_time_limit_is_unsure() {
    // It stops by its own CPU time, which a busy machine does not change.
    let burning = |ticks: u32| {
        digit(&format!(
            "unsafe extern \"C\" {{ safe fn clock() -> std::ffi::c_long; }} while x == 9 && clock() < {ticks} {{}} {SAME}"
        ))
    };
    let workspace = digits("time-limit-ms = 400", "", "");
    workspace.solve("p", &burning(480_000));
    workspace
        .run("check.sh")
        .exits(0)
        .says(&["when it ran alone", "1 unsure"]);
    workspace.case("p/nine", "9", "9");
    workspace
        .run("check.sh")
        .exits(1)
        .says(&["TLE p, case nine"]);
    workspace.remove("testcases/p/nine.in");
    workspace.remove("testcases/p/nine.out");
    workspace.solve("p", &burning(900_000));
    workspace
        .run("check.sh")
        .exits(1)
        .says(&["TLE p, case extreme"]);
}

#[test]
fn a_word_is_wrong_where_all_of_several_answers_are_numbers() {
    let workspace = digits("compare = 'several'", "", r#"println!("hello");"#);
    workspace.run("check.sh").exits(1).says(&["WA  p"]);
    workspace.case("p/sample-1", "1\n", "-5 7\n");
    workspace
        .run("check.sh")
        .exits(1)
        .says(&["every answer is numbers"]);
    let manifest = workspace.read("problems/p/Cargo.toml");
    workspace.write("hello.rs", workspace.read("problems/p/src/main.rs"));
    workspace.run("new.sh p --brute-from hello.rs").exits(1);
    assert!(!workspace.path("testcases/p/brute.rs").exists());
    assert_eq!(workspace.read("problems/p/Cargo.toml"), manifest);
}

#[test]
fn each_of_several_tests_shows_its_own_lines_in_spite_of_blank_ones() {
    let workspace = Workspace::new();
    let answers = r#"for word in input.split_whitespace().skip(1) { println!("{}", if word == "7" { "-1" } else { word }); }"#;
    workspace.problem(
        "p",
        "compare = 'several'\nno-answer = -1",
        &reading(answers),
    );
    workspace.write("testcases/p/input.spec", "t: 1..=9\nrepeat t { 1..=9 }");
    workspace.case("p/sample-1", "3\n\n5\n\n7\n\n9\n", "5\n\n8\n\n9\n");
    let ran = workspace
        .run("check.sh --stored")
        .exits(1)
        .says(&["WA  p", "test | 2 of 3"]);
    assert_eq!(
        [ran.detail("expected"), ran.detail("printed")].map(|it| it.trim_end_matches('⏎')),
        ["8", "-1"]
    );
}

#[test]
fn a_thread_has_a_judges_stack_whatever_the_shell_asks_for() {
    let workspace = Workspace::new();
    let source = "fn deep(n: u32) -> u32 { let pad = std::hint::black_box([n; 64]); if n == 0 { 0 } else { deep(n - 1) + std::hint::black_box(pad)[0] % 2 } }
        fn main() { println!(\"{}\", std::thread::spawn(|| deep(100_000)).join().unwrap()); }";
    workspace.problem("p", "", source);
    workspace.case("p/a", "", "50000");
    let mut check = workspace.command("check.sh");
    crate::process::run(check.env("RUST_MIN_STACK", "200000000"), "")
        .exits(1)
        .says(&["RE  p"]);
}

#[test]
fn a_solution_may_read_to_the_end_of_what_an_interactor_has_closed() {
    let workspace = Workspace::new();
    workspace.problem("p", "", ECHO);
    workspace.write("testcases/p/a.in", "");
    workspace.write(
        "testcases/p/interactor.rs",
        r#"fn main() {
            println!("5");
            drop(unsafe { <std::fs::File as std::os::fd::FromRawFd>::from_raw_fd(1) });
            std::process::exit((std::io::read_to_string(std::io::stdin()).unwrap() != "5\n").into())
        }"#,
    );
    workspace
        .run("check.sh")
        .exits(0)
        .ends_with("1 passed, 0 failed");
}

#[test]
fn a_guard_that_an_older_edition_would_hold_is_refused_at_its_line() {
    let workspace = Workspace::new();
    let source = "fn main() {
        let cell = std::cell::RefCell::new(None::<u8>);
        if std::env::args().count() > 9 { *cell.borrow_mut() = Some(1); }
        if std::env::args().count() > 8 {
            if let Some(it) = *cell.borrow() { println!(\"{it}\") } else { *cell.borrow_mut() = Some(2); }
        }
        println!(\"1\");
    }";
    workspace.problem("p", "", source);
    workspace.case("p/a", "1", "1");
    workspace
        .run("export.sh p --judge kattis")
        .exits(1)
        .says(&["main.rs, line 5"]);
}

#[test]
fn a_problem_with_a_library_of_its_own_is_kept_whole_as_the_brute_force() {
    let workspace = digits("", "", r#"println!("{}", p::same(x));"#);
    workspace.write(
        "problems/p/src/lib.rs",
        "mod inner;\npub fn same(x: u64) -> u64 { crate::inner::same(x) }",
    );
    workspace.write(
        "problems/p/src/inner.rs",
        "pub fn same(x: u64) -> u64 { x }",
    );
    workspace.run("new.sh p --keep-as-brute").exits(0);
    workspace.write(
        "problems/p/src/inner.rs",
        "pub fn same(x: u64) -> u64 { x + u64::from(x == 4) }",
    );
    workspace
        .run("stress.sh p")
        .exits(1)
        .says(&["WA  p", "input | 4"]);
}

#[test]
fn an_answer_that_cannot_be_written_leaves_the_old_one() {
    let workspace = Workspace::new();
    workspace.problem("p", "", ECHO);
    workspace.case("p/a", "1\n", "2\n");
    // The old answer's new name would be too long, so the change fails halfway, as on a full disk.
    let name = "a".repeat(250);
    workspace.case(&format!("p/{name}"), "1\n", "2\n");
    let before = workspace.list("testcases/p");
    workspace.run(&format!("new.sh p --accept {name}")).exits(1);
    assert_eq!(workspace.list("testcases/p"), before);
    assert_eq!(workspace.read(&format!("testcases/p/{name}.out")), "2\n");
}

#[test]
fn the_examples_start_with_the_least_size_and_have_each_sign() {
    let workspace = Workspace::new();
    let greatest = r#"println!("{}", input.split_whitespace().skip(1).map(|it| it.parse::<i64>().unwrap()).max().unwrap());"#;
    workspace.problem("p", "", &reading(greatest));
    workspace.write(
        "testcases/p/input.spec",
        "n: 1..=2e5\n[-1e9..=1e9; n]\nassume \"odd\"",
    );
    let shown = workspace
        .run("stress.sh p --examples --json")
        .exits(0)
        .json();
    let examples = shown["examples"].as_array().unwrap();
    let items = |example: &serde_json::Value| {
        let words = example["input"]
            .as_str()
            .unwrap()
            .split_whitespace()
            .skip(1);
        Vec::from_iter(words.map(|it| it.parse::<i64>().unwrap()))
    };
    let arrays = Vec::from_iter(examples.iter().map(items));
    assert_eq!(arrays[0].len(), 1, "{arrays:?}");
    assert!(
        arrays
            .iter()
            .any(|it| it.len() > 1 && it.iter().all(|&item| item < 0)),
        "{arrays:?}"
    );
    assert!(
        arrays.iter().any(|it| it.len() > 2) && arrays.iter().all(|it| it.len() <= 6),
        "{arrays:?}"
    );
    assert!(examples.iter().all(|it| it["unsure"] == true));
}

#[test]
fn an_example_of_many_tests_has_only_one() {
    let workspace = Workspace::new();
    workspace.problem("p", "", ECHO);
    workspace.write("testcases/p/input.spec", "t: 1..=99\nrepeat t { 1..=1e9 }");
    let shown = workspace
        .run("stress.sh p --examples --json")
        .exits(0)
        .json();
    let examples = shown["examples"].as_array().unwrap();
    assert_eq!(examples.len(), 8);
    assert!(
        examples
            .iter()
            .all(|it| it["input"].as_str().unwrap().starts_with("1\n"))
    );
}

#[test]
fn a_plain_pass_has_no_warning_and_ctrl_c_leaves_the_screen() {
    let workspace = digits("", "", SAME);
    workspace.run("check.sh").exits(0).omits(&["warning: p"]);
    let screen = Screen::open(&workspace, WATCH);
    screen.see("> passing AC");
    screen.quit_by(b"\x03");
}
