//! Solutions in every form that people write, exported and judged on their cases.

use crate::process::run;
use crate::workspace::{Workspace, command};

/// Each reads `3` and `3 1 2`, and prints `1 2 3`.
const FORMS: [(&str, &str); 19] = [
    (
        "one-marker-unused",
        r#"use proconio::{input, marker::{Bytes, Chars}};
        fn main() { input! { n: Chars } println!("1 2 {}", n[0]); }"#,
    ),
    (
        "own-vec-macro",
        r#"use itertools::Itertools; macro_rules! vec { ($a:expr => $b:expr) => { $a..$b } } macro_rules! assert { () => {} }
        fn main() { assert!(); println!("{}", vec![1 => 4].chunks(3).into_iter().flatten().permutations(3).next().unwrap().iter().join(" ")); }"#,
    ),
    (
        "strict",
        r#"#! /usr/bin/env x
        #![deny(warnings)] #![forbid(unsafe_code)]
        #[proconio::fastout] fn main() { #![allow(unused_variables)] let x = 1; println!("1 2 3"); }"#,
    ),
    (
        "own-module",
        r#"mod proconio { pub const ONE: u8 = 1; } mod bundled {} use ::proconio::input;
        fn main() { input! { n: u8 } println!("{} 2 {n}", proconio::ONE); }"#,
    ),
    (
        "fastout-turned-off",
        r#"fn two() { print!("2 "); }
        #[cfg_attr(any(), proconio::fastout)] fn main() { print!("1 "); two(); println!("3"); }"#,
    ),
    (
        "re-exported",
        r#"mod prelude { pub use {itertools::{Itertools, izip}, proconio::{self, input}}; } pub use prelude::*;
        fn main() { input! { a: [u8] } println!("{}", izip!(a).sorted().join(" ")); }"#,
    ),
    (
        "attributes",
        r#"use proconio::{fastout as fast, input};
        #[fast] fn show(a: &[u8]) { println!("{} {} {}", a[1], a[2], a[0]); }
        #[cfg_attr(not(debug_assertions), proconio::fastout)] fn main() { input! { a: [u8] } show(&a); }"#,
    ),
    (
        "globs",
        r#"use itertools::*; use proconio::{*, marker::*};
        fn main() { input!(n: usize, a: [Usize1; n]); println!("{}", join(sorted(a).map(|x| x + 1), " ")); }"#,
    ),
    (
        "grouped-and-renamed",
        r#"use {itertools::{self as it, Itertools as _}, proconio::{input as read, marker::Bytes as B}};
        fn main() { read! { a: [B] } println!("{}", it::enumerate(a).map(|(_, s)| s[0] as char).sorted().join(" ")); }"#,
    ),
    (
        "by-path",
        r#"fn main() { ::proconio::input! { a: [proconio::marker::Isize1] }
        println!("{}", itertools::Itertools::join(&mut itertools::sorted(a).map(|x| x + 1), " ")); }"#,
    ),
    (
        "macro-use",
        r#"#[macro_use] extern crate proconio; #[macro_use] extern crate itertools;
        mod inner { pub fn read() -> Vec<u8> { input! { a: [u8] } a } }
        fn main() { let a = inner::read(); println!("{}", itertools::join(iproduct!(1..9, a).filter(|p| p.0 == p.1).map(|p| p.0), " ")); }"#,
    ),
    (
        "nested",
        r#"mod a { pub mod b { use itertools::Itertools; use proconio::input;
        pub fn solve() { input! { a: [u8] } println!("{}", a.iter().sorted().format(" ")); } } }
        fn main() { a::b::solve() }"#,
    ),
    (
        "own-macros",
        r#"use itertools::Itertools;
        macro_rules! read { ($($t:tt)*) => { proconio::input!($($t)*) } }
        macro_rules! show { ($a:expr) => { println!("{}", $a.iter().sorted().join(" ")) } }
        fn main() { read!(a: [u8]); show!(a); }"#,
    ),
    (
        "fastout",
        r#"use proconio::{fastout, input};
        #[fastout] fn main() { input! { mut a: [u8] } a.sort();
            for out in a { if out == 3 { println!("{out}"); return; } print!("{} ", out); } }"#,
    ),
    (
        "derived",
        r#"use proconio::{derive_readable, input, marker::Usize1};
        #[derive_readable] #[derive(Debug)] struct Row { n: Usize1, first: u8 }
        #[proconio::derive_readable] struct Pair(u8, u8);
        fn main() { input! { row: Row, pair: Pair } println!("{} {} {}", pair.0, row.n, row.first); }"#,
    ),
    (
        "line-source",
        r#"use proconio::{input, source::line::LineSource}; use std::io::*;
        fn main() { let mut source = LineSource::new(BufReader::new(stdin()));
            input! { from &mut source, n: u8, _: u8, (a, b): (u8, u8) } println!("{a} {b} {n}"); }"#,
    ),
    (
        "own-names",
        r#"use itertools::*; use proconio::{*, marker::*};
        struct Source; struct Pool; struct Chars(u8); trait Readable {} fn join(a: u8) -> u8 { a } fn stdin() {} const s: u8 = 0;
        fn main() { input! { lock: usize, a: [u8; lock] } println!("{}", a.into_iter().map(join).sorted().join(" ")); }"#,
    ),
    (
        "template",
        r#"#![allow(unused_imports)]
        //! 説明: 读入之后排序
        extern crate maplit; use superslice::*; use {ac_library::{Dsu, ModInt as Mint}, std::cmp::max};
        use itertools::{Itertools, kmerge_by}; use proconio::{fastout, input, marker::{Bytes, Chars}};
        fn main() { input! { a: [u8] } println!("{}", a.into_iter().map(|x| max(x, 0)).sorted().join(" ")); }"#,
    ),
    (
        "windows",
        "\u{feff}// é\r\nuse proconio::input;\r\nfn main() { input! { n: u8 } println!(\"1 2 {n}\"); } // no newline",
    ),
];

/// CI names a real rustc 1.70 in `OLDEST_RUSTC`.
pub fn oldest_rustc() -> String {
    std::env::var("OLDEST_RUSTC").unwrap_or_else(|_| {
        crate::workspace::skip_for_want_of("rustc 1.70 in OLDEST_RUSTC, in part");
        "rustc".into()
    })
}

#[test]
fn every_form_passes_on_the_oldest_judge_and_on_edition_2024() {
    let workspace = Workspace::with_crates();
    for (name, source) in FORMS {
        workspace.problem(name, "", source);
        workspace.case(&format!("{name}/a"), "3\n3 1 2\n", "1 2 3\n");
    }
    for flags in [
        format!("--rustc '{}'", oldest_rustc()),
        "--judge luogu".into(),
    ] {
        let ran = workspace
            .run(&format!("export.sh --all --out exports {flags}"))
            .exits(0);
        assert_eq!(ran.stderr.matches("1 case passed").count(), FORMS.len());
    }
    let template = workspace.read("exports/template.rs");
    assert!(template.contains("//! 説明: 读入之后排序") && !template.contains("superslice"));
}

#[test]
fn the_printed_file_compiles_alone_and_one_line_describes_it() {
    let workspace = Workspace::new();
    let source = "// Doubles.\nuse proconio::input;\nfn main() { input! { n: u8 } println!(\"{}\", 2 * n); }\n";
    workspace.problem(
        "double",
        "url = 'https://cses.fi/problemset/task/1'",
        source,
    );
    workspace.case("double/a", "2", "4");
    let ran = workspace.run("export.sh double").exits(0);
    assert!(ran.stdout.starts_with(source) && ran.stdout.len() - source.len() <= 4200);
    let described = format!(
        "double for cses: {} bytes, 1 case passed, rustc 1.",
        ran.stdout.len()
    );
    assert!(
        ran.stderr.starts_with(&described) && ran.stderr.lines().count() == 1,
        "{}",
        ran.stderr
    );

    workspace.write("pasted.rs", ran.stdout);
    let mut rustc = command("rustc");
    run(
        rustc
            .args(["--edition=2021", "-Dwarnings", "pasted.rs"])
            .current_dir(&workspace.root),
        "",
    )
    .exits(0);
    run(&mut command(workspace.path("pasted")), "21").ends_with("42");
    workspace
        .run("export.sh pasted.rs")
        .exits(0)
        .says(&["only compiled"]);
}

#[test]
fn a_crate_in_a_comment_or_a_string_brings_nothing() {
    let workspace = Workspace::new();
    let source = "// use proconio::input; 入力\nfn main() { println!(\"itertools::iproduct!(a.sorted())\"); }\n";
    workspace.write("lone.rs", source);
    assert_eq!(workspace.run("export.sh lone.rs").exits(0).stdout, source);
}

#[test]
fn atcoder_gets_the_source_as_it_stands() {
    let workspace = Workspace::with_crates();
    let (_, source) = FORMS.iter().find(|(name, _)| *name == "fastout").unwrap();
    workspace.problem(
        "sort",
        "url = 'https://atcoder.jp/contests/abc001/tasks/abc001_1'",
        source,
    );
    workspace.case("sort/a", "3\n3 1 2\n", "1 2 3\n");
    assert_eq!(
        workspace
            .run("export.sh sort")
            .exits(0)
            .says(&["for atcoder"])
            .stdout,
        *source
    );
}

#[test]
fn interactive_input_waits_for_no_more_than_a_line() {
    let workspace = Workspace::new();
    let source = r#"use proconio::{input, input_interactive};
        fn main() { input_interactive!(a: u8); println!("{a}"); input!(b: u8); println!("{b}"); }"#;
    workspace.problem("talk", "", source);
    workspace.write("testcases/talk/a.in", "");
    let interactor = r#"fn main() { for word in ["1", "2"] {
        println!("{word}"); assert_eq!(std::io::stdin().lines().next().unwrap().unwrap(), word); } }"#;
    workspace.write("testcases/talk/interactor.rs", interactor);
    workspace
        .run("export.sh talk")
        .exits(0)
        .says(&["1 case passed"]);
}
