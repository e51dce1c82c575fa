//! An export meets the judge's real edition and stack, and AtCoder's crates need no set-up.

use crate::process::run;
use crate::workspace::{Workspace, command, reading};

const CRATES: &str = "[dependencies]\nitertools.workspace = true\nproconio.workspace = true";

fn compiles(workspace: &Workspace, text: &str, edition: &str) -> bool {
    workspace.write("paste.rs", text);
    let mut rustc = command("rustc");
    rustc.args(["paste.rs", "--emit=metadata", "--edition", edition]);
    run(rustc.current_dir(&workspace.root), "").code == Some(0)
}

#[test]
fn what_is_bundled_compiles_in_every_edition_that_the_judge_may_have() {
    let workspace = Workspace::with_crates();
    workspace.library(
        "library",
        "edition = '2024'",
        "pub fn text(n: u8) -> String { String::from_iter([char::from(48 + n)]) }",
    );
    let source = r#"use itertools::Itertools;
        #[proconio::derive_readable()] struct Count(u8);
        fn main() { proconio::input! { n: Count } println!("{}", library::text((0..n.0).permutations(2).count() as u8)); }"#;
    workspace.problem(
        "p",
        &format!("{CRATES}\nlibrary.path = '../../library'"),
        source,
    );
    workspace.case("p/a", "3", "6");
    let exported = workspace
        .run("export.sh p")
        .exits(0)
        .omits(&["no other edition"]);
    for edition in ["2018", "2021", "2024"] {
        assert!(compiles(&workspace, &exported.stdout, edition), "{edition}");
    }
    let exported = workspace.run("export.sh p --judge yukicoder").exits(0);
    assert!(compiles(&workspace, &exported.stdout, "2024"));
}

#[test]
fn the_users_own_code_is_carried_to_a_known_edition_and_else_the_line_names_its_own() {
    let workspace = Workspace::new();
    workspace.passing("p");
    workspace.solve(
        "p",
        &reading(r#"println!("{}", String::from_iter(input.chars()));"#),
    );
    let exported = workspace.run("export.sh p --judge aoj").exits(0);
    assert!(compiles(&workspace, &exported.stdout, "2018"));
    workspace
        .run("export.sh p")
        .exits(0)
        .says(&["submit as Rust 2021 or 2024, and in no other edition"]);
}

#[test]
fn what_an_older_edition_does_otherwise_gets_a_warning() {
    let workspace = Workspace::new();
    workspace.problem(
        "p",
        "",
        r#"macro_rules! kind { ($e:expr) => { 1 }; (_) => { 2 }; }
        fn main() {
            let lock = std::sync::Mutex::new(None::<u8>);
            if let Some(_) = *lock.lock().unwrap() {} else { let _ = lock.try_lock().is_ok(); }
            let boxed: Box<[u8]> = Box::new([1]);
            println!("{}", boxed.into_iter().count() + kind!(_) * 0);
        }"#,
    );
    workspace.case("p/a", "", "1");
    let warnings = [
        "line 4: a temporary",
        "line 6: `into_iter`",
        "line 1: an `expr`",
    ];
    workspace
        .run("export.sh p --judge kattis")
        .exits(0)
        .says(&warnings);
}

#[test]
fn codeforces_has_a_smaller_stack_than_its_memory_limit() {
    let workspace = Workspace::new();
    let deep = "fn dive(left: u32) -> u8 { let frame = std::hint::black_box([1_u8; 1 << 16]); \
        if left == 0 { 0 } else { std::hint::black_box(dive(left - 1)) & std::hint::black_box(&frame)[9] } } fn main() { println!(\"{}\", dive(4700)); }";
    workspace.problem("p", "memory-limit-mib = 1024\ntime-limit-ms = 9000", deep);
    workspace.case("p/a", "", "0");
    workspace.run("export.sh p --judge luogu").exits(0);
    workspace
        .run("export.sh p --judge codeforces")
        .exits(1)
        .says(&["RE  p", "overflowed its stack"]);
}

#[test]
fn a_crate_of_atcoders_is_added_when_it_is_named() {
    let workspace = Workspace::with_crates();
    let source = "use superslice::Ext;\nfn main() { println!(\"{}\", [1, 3].lower_bound(&2)); }";
    workspace.problem(
        "p",
        "url = 'https://atcoder.jp/contests/abc900/tasks/abc900_a'",
        source,
    );
    workspace.case("p/a", "", "1");
    let manifest = || workspace.read("problems/p/Cargo.toml");
    let with = |name: &str, value: std::ffi::OsString| {
        run(workspace.command("check.sh").env(name, value), "")
    };
    with("CI", "true".into())
        .exits(1)
        .says(&["cargo add -p p superslice"]);
    let mut offline = workspace.command("check.sh");
    offline
        .env("CARGO_HOME", workspace.path("empty"))
        .env("CARGO_NET_OFFLINE", "true");
    run(&mut offline, "")
        .exits(1)
        .says(&["cannot fetch superslice 1.0.0"]);
    assert!(!manifest().contains("superslice"));
    workspace
        .run("check.sh")
        .exits(0)
        .says(&["Adding superslice 1.0.0"]);
    assert!(manifest().contains("superslice = \"=1.0.0\""));
}

#[test]
fn what_was_bundled_before_is_pasted_only_while_it_still_holds() {
    let workspace = Workspace::new();
    let library = |base: u8| {
        let manifest = "edition = '2021'\n[features]\nmore = []";
        let source = format!(
            r#"pub fn base() -> u8 {{ {base} + u8::from(cfg!(feature = "more")) }}
            pub struct Ones; impl Iterator for Ones {{ type Item = u8; fn next(&mut self) -> Option<u8> {{ None }} fn count(self) -> usize {{ 9 }} }}"#
        );
        workspace.library("library", manifest, &source);
    };
    let prints = |features: &str, expression: &str, answer: &str| {
        let dependencies = format!(
            "[dependencies]\nlibrary = {{ path = '../../library', features = [{features}] }}"
        );
        workspace.problem(
            "p",
            &dependencies,
            &format!("fn main() {{ let _ = library::Ones; println!(\"{{}}\", {expression}); }}"),
        );
        workspace.case("p/a", "", answer);
        workspace.run("export.sh p --judge kattis").exits(0).stdout
    };
    let kept = || {
        glob::glob(&format!(
            "{}/*/bundled/*",
            workspace.path("target").display()
        ))
        .unwrap()
        .next()
        .unwrap()
        .unwrap()
    };
    library(1);
    prints("", "library::base()", "1");
    let written = kept().metadata().unwrap().modified().unwrap();
    let whole = prints("", "library::base() + 1", "2");
    assert_eq!(kept().metadata().unwrap().modified().unwrap(), written);

    // As a `kill -9` would leave it, and with one byte changed.
    let bytes = std::fs::read(kept()).unwrap();
    let place = bytes.windows(5).position(|it| it == b"{ 1 +").unwrap();
    for damaged in [
        bytes[..bytes.len() / 2].to_vec(),
        [&bytes[..place], b"{ 7 +", &bytes[place + 5..]].concat(),
    ] {
        std::fs::write(kept(), damaged).unwrap();
        assert_eq!(prints("", "library::base() + 1", "2"), whole);
    }
    library(3);
    prints("", "library::base() + 1", "4");
    prints("'more'", "library::base() + 1", "5");
    prints(
        "'more'",
        "library::base() as usize + library::Ones.count()",
        "13",
    );
}
