//! What helps to see why a solution failed, and to type less.

use crate::workspace::{ECHO, Workspace, reading};

#[test]
fn a_crash_shows_its_output_its_warnings_and_its_own_lines() {
    let workspace = Workspace::new();
    let source = "fn main() {\nlet forgotten = 1; println!(\"so far :::\");\npick(); }\nfn pick() {\ndebug_assert!(false);\nVec::<u8>::new().remove(0); }";
    workspace.passing("crash");
    workspace.solve("crash", source);
    workspace
        .run("check.sh")
        .says(&["printed | so far :::", "forgotten"]);
    for line in ["check.sh --debug", "run.sh crash --debug"] {
        workspace
            .run(line)
            .says(&[
                "assertion failed",
                "problems/crash/src/main.rs:3:1 in crash::main",
            ])
            .omits(&["/rustc/"]);
    }
    workspace
        .run("check.sh")
        .says(&["forgotten"])
        .omits(&["Compiling", "assertion failed"]);
}

#[test]
fn verbose_shows_passes_and_a_short_answer_is_shown_whole() {
    let workspace = Workspace::new();
    workspace.problem(
        "echo",
        "",
        &reading(r#"eprintln!("aside"); println!("{input}");"#),
    );
    workspace.case("echo/a", "1\n", "1\n");
    workspace.run("check.sh -v").exits(0).says(&[
        "input | 1",
        "expected | 1",
        "stdout | 1",
        "stderr | aside",
    ]);
    workspace.case("echo/a", "1\n5\n3\n6\n", "1\n2\n3\n4\n");
    workspace
        .run("check.sh")
        .says(&["1 | 1          1", "2 | 2        ≠ 5", "4 | 4        ≠ 6"]);
}

#[test]
fn each_hint_gives_the_command_that_mends_it() {
    let workspace = Workspace::new();
    for (printed, expected) in [
        ("yes\n", "Yes\n"),
        ("b\na\n", "a\nb\n"),
        ("0.3333333\n", "0.33333333\n"),
        ("1  2\n", "1 2\n"),
    ] {
        workspace.problem("echo", "time-limit-ms = 900 # mine\n", ECHO);
        workspace.case("echo/a", printed, expected);
        let ran = workspace.run("check.sh").exits(1);
        workspace
            .run(ran.detail("mend").strip_prefix("scripts/").unwrap())
            .exits(0);
        workspace.run("check.sh").exits(0);
    }
    workspace.run("new.sh echo --set time-limit-ms=5").exits(0);
    workspace
        .run("new.sh echo --set time-limit-ms=soon")
        .exits(2);
    assert!(
        workspace
            .read("problems/echo/Cargo.toml")
            .contains("time-limit-ms = 5 # mine\n")
    );
    workspace.solve("echo", "use superslice::Ext; fn main() {}");
    workspace
        .run("check.sh")
        .says(&["mend | cargo add -p echo superslice@1.0.0"]);
}

#[test]
fn wall_time_and_noise_are_warned_of() {
    let workspace = Workspace::new();
    let body = r#"std::thread::sleep(std::time::Duration::from_millis(700)); eprint!("{}", "x".repeat(2_000_000));"#;
    workspace.problem("nap", "time-limit-ms = 500", &reading(body));
    workspace.case("nap/a", "", "");
    workspace
        .run("check.sh")
        .exits(0)
        .says(&["warning: nap", "wall time", "2.0 MB to stderr"]);
    assert_eq!(
        workspace.run("check.sh --json").json()["problems"][0]["warnings"]
            .as_array()
            .unwrap()
            .len(),
        2
    );
}

#[test]
fn a_contest_is_one_name_and_a_template_was_never_saved() {
    let workspace = Workspace::with_crates();
    ["abc1-a", "abc1-b", "abc12-a"]
        .iter()
        .for_each(|name| workspace.passing(name));
    workspace
        .run("check.sh abc1")
        .omits(&["abc12"])
        .ends_with("2 passed, 0 failed");
    workspace.solve("abc1-b", ECHO);
    workspace
        .run("new.sh abc1-c --url https://atcoder.jp/contests/abc001/tasks/abc001_3")
        .exits(0);
    assert!(
        workspace
            .read("problems/abc1-c/Cargo.toml")
            .contains("time-limit-ms = 2000\nmemory-limit-mib = 1024")
    );
    for line in ["check.sh --last", "run.sh"] {
        workspace.run(line).exits(0).says(&["Problem: abc1-b"]);
    }
}
