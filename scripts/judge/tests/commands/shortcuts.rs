//! The commands behind the keys of the contest's screen.

use crate::process::run;
use crate::screen::fake_clipboard;
use crate::workspace::{ECHO, Workspace, reading};

#[test]
fn a_refused_copy_takes_away_our_export_and_nothing_else() {
    let workspace = Workspace::new();
    fake_clipboard(&workspace);
    workspace.passing("good");
    workspace.passing("bad");
    workspace.case("bad/b", "1\n", "2\n");
    let copy = |name: &str| {
        let path = format!(
            "{}:{}",
            workspace.path("bin").display(),
            std::env::var("PATH").unwrap()
        );
        run(
            workspace
                .command(&format!("export.sh {name} --copy"))
                .env("PATH", path),
            "",
        )
    };
    copy("good").exits(0);
    copy("bad")
        .exits(1)
        .says(&["NOT COPIED. The clipboard held an export", "add --force"]);
    assert_eq!(workspace.read("clipboard"), "");
    copy("bad --force").exits(0);
    copy("mistyped").exits(2).says(&["is now empty"]);
    workspace.write("clipboard", "my own");
    copy("bad")
        .exits(1)
        .says(&["NOT COPIED."])
        .omits(&["empty"]);
    assert_eq!(workspace.read("clipboard"), "my own");
}

#[test]
fn the_list_shows_only_verdicts_on_the_present_files() {
    let workspace = Workspace::without_crates();
    workspace.run("new.sh later").exits(0);
    workspace.passing("p");
    workspace.write(
        "problems/p/Cargo.toml",
        "[package]\nname = 'p'\ndescription = 'A title'\nedition = '2021'",
    );
    workspace.write("shared.rs", "");
    workspace.solve(
        "p",
        &format!("#[path = \"../../../shared.rs\"] mod shared; {ECHO}"),
    );
    let list = || workspace.run("check.sh --list").exits(0);
    list().says(&["untouched  later", "unjudged   p      A title"]);
    assert!(!workspace.path("target/release").exists());
    workspace.run("check.sh").exits(1);
    workspace
        .run("check.sh --skip-untouched")
        .exits(0)
        .says(&["Left out 1 untouched problem"]);
    list().says(&["AC         p"]);
    workspace.write("shared.rs", "// Edited.");
    list().says(&["changed    p"]);
    workspace.case("p/b", "1\n", "2\n");
    assert_eq!(
        workspace
            .run("check.sh --skip-untouched --json")
            .exits(1)
            .json()["untouched"],
        1
    );
    workspace.run("check.sh p --case a").exits(0);
    list().says(&["WA         p"]);
    workspace.remove("testcases/p/b.in");
    list().says(&["changed    p"]);
}

#[test]
fn a_problem_is_found_by_its_id_or_its_address() {
    let workspace = Workspace::new();
    workspace.problem(
        "walk",
        "url = 'https://atcoder.jp/contests/abc362/tasks/abc362_d'",
        ECHO,
    );
    workspace.problem(
        "game",
        "url = 'https://codeforces.com/contest/1916/problem/C'",
        ECHO,
    );
    workspace.problem(
        "hard",
        "url = 'https://codeforces.com/contest/1916/problem/C2'",
        ECHO,
    );
    workspace.problem("abc1-a-old", "", ECHO);
    for (wanted, name) in [
        ("abc362_d", "walk"),
        ("1916C", "game"),
        ("1916c2", "hard"),
        ("abc1_a", "abc1-a-old"),
        (
            "'https://codeforces.com/problemset/problem/1916/C?locale=en'",
            "game",
        ),
    ] {
        workspace
            .run(&format!("check.sh --list {wanted}"))
            .exits(0)
            .ends_with(&format!("unjudged   {name}"));
    }
    workspace.run("check.sh --list 1916D").exits(2);
}

#[test]
fn a_solution_is_kept_as_the_brute_force_with_its_modules() {
    let workspace = Workspace::new();
    workspace.passing("p");
    let calling = format!(
        "//! Mine.\nmod part;\n{}",
        reading("println!(\"{}\", part::of(input));")
    );
    workspace.solve("p", &calling);
    workspace.write(
        "problems/p/src/part.rs",
        "pub fn of(text: &str) -> &str { text }",
    );
    workspace.write("testcases/p/input.spec", "1..=20");
    workspace.run("new.sh --last --helper brute").exits(0);
    workspace
        .run("new.sh --last --keep-as-brute")
        .exits(0)
        .says(&["Problem: p", "brute.rs"]);
    workspace.write(
        "problems/p/src/part.rs",
        "pub fn of(text: &str) -> &str { &text[..1] }",
    );
    workspace
        .run("new.sh p --keep-as-brute")
        .exits(1)
        .says(&["brute.rs exists, and is kept"]);
    workspace
        .run("stress.sh p --seed 1")
        .exits(1)
        .says(&["WA  p"]);
}

#[test]
fn a_brute_force_starts_from_the_reading_of_the_solution() {
    let workspace = Workspace::with_crates();
    workspace.run("new.sh p").exits(0);
    let solution = "use proconio::input;
        fn solve() { input! { n: usize } let edges = n - 1; let clever = 7; input! { e: [(u8, u8); edges] } println!(\"{}\", clever + e.len()); }
        fn main() { input! { t: usize } for _ in 0..t { solve(); } }";
    workspace.solve("p", solution);
    workspace.run("new.sh p --helper brute").exits(0);
    let brute = workspace.read("testcases/p/brute.rs");
    assert!(
        brute.contains("    for _ in 0..t {\n        input! { n: usize }\n")
            && !brute.contains("clever"),
        "{brute}"
    );
    workspace
        .feed("new.sh p --case", "1\n2\n1 2\n")
        .exits(2)
        .says(&["has no brute.rs that is written"]);
}

#[test]
fn an_output_becomes_an_answer_and_the_old_ones_are_kept() {
    let workspace = Workspace::new();
    workspace.passing("p");
    workspace
        .feed("new.sh p --case b --unchecked", "5\n")
        .exits(0)
        .says(&["b.unchecked.in"]);
    workspace.run("new.sh p --accept b").exits(0);
    for wrong in ["2\n", "3\n"] {
        workspace.write("testcases/p/a.out", wrong);
        workspace
            .run("new.sh p --accept a")
            .exits(0)
            .says(&["new answer | 1"]);
    }
    assert_eq!(
        workspace.list("testcases/p"),
        ["a.in", "a.out", "a.out.old", "a.out.old-2", "b.in", "b.out"]
    );
    workspace.write(
        "testcases/p/checker.rs",
        "fn main() { eprintln!(\"ok, 1 number\"); }",
    );
    workspace
        .run("check.sh p -v")
        .says(&["referee | ok, 1 number"])
        .ends_with("2 passed, 0 failed");
    workspace.solve("p", "fn main() { panic!() }");
    workspace.run("new.sh p --accept a").exits(1).says(&["RE"]);
    workspace.run("new.sh p --accept c").exits(2);
}
