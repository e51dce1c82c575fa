//! `new.sh --import`: cases from a folder or a zip file, and a cargo-compete repository.

use crate::workspace::{ECHO, Workspace, reading};
use std::io::Write;

fn write_zip(workspace: &Workspace, files: &[(String, String)]) {
    let mut zip = zip::ZipWriter::new(std::fs::File::create(workspace.path("cases.zip")).unwrap());
    for (name, text) in files {
        zip.start_file(
            name.as_str(),
            zip::write::SimpleFileOptions::default()
                .compression_method(zip::CompressionMethod::Stored),
        )
        .unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap();
}

#[test]
fn every_layout_comes_in_once_and_stays_inside() {
    let workspace = Workspace::new();
    workspace.passing("echo");
    let layouts = [
        ["a.in", "a.out"],
        ["secret/1.in", "secret/1.ans"],
        ["in/x.txt", "out/x.txt"],
        ["t/in/y.in", "t/out/y.out"],
        ["input1.txt", "output1.txt"],
        ["01", "01.a"],
        ["test_in/z.txt", "test_out/z.txt"],
        ["in7.txt", "ans7.txt"],
        ["sum.in.1", "sum.out.1"],
        ["w_input.txt", "w_output.txt"],
        ["I.3", "O.3"],
    ];
    let pairs = layouts.iter().zip(2..).flat_map(|(pair, number)| {
        pair.map(|name| (format!("data/{name}"), format!("{number}\r\n")))
    });
    let mut files: Vec<_> = pairs
        .chain(["data/lonely.in", "__MACOSX/data/a.in"].map(|name| (name.into(), "0".into())))
        .collect();
    let not_cases = [
        "files/tests/checker-tests/01",
        "files/tests/checker-tests/01.a",
        "data/invalid_output/1.in",
        "data/invalid_output/1.ans",
        "check.cpp",
        "data/7.dat",
    ];
    files.extend(not_cases.map(|name| (name.into(), name.into())));
    files
        .iter()
        .for_each(|(name, text)| workspace.write(&format!("folder/{name}"), text));
    workspace
        .run("new.sh echo --import folder")
        .exits(0)
        .says(&[
            "Added 11 cases",
            "data/lonely.in has no expected output",
            "Left out: data/7.dat",
        ])
        .says(&[
            "checker-tests/ is for",
            "invalid_output/ is for",
            "check.cpp is its checker",
        ]);

    files
        .extend(["../../big.in", "../../big.out"].map(|name| (name.into(), "9\n".repeat(1 << 20))));
    write_zip(&workspace, &files);
    workspace
        .run("new.sh echo --import cases.zip")
        .exits(0)
        .says(&["Added 1 case", "11 already there"]);
    assert!(
        workspace.path("testcases/echo/big.in.gz").exists()
            && workspace.read("testcases/echo/a.in") == "1\n"
    );
    workspace.run("check.sh").ends_with("13 passed, 0 failed");
}

#[test]
fn a_damaged_or_huge_archive_adds_nothing() {
    let workspace = Workspace::new();
    workspace.passing("echo");
    write_zip(
        &workspace,
        &[
            ("1.in", "2"),
            ("1.out", "2"),
            ("2.in", "3"),
            ("2.out.gz", "not packed"),
        ]
        .map(|(name, text)| (name.into(), text.into())),
    );
    workspace
        .run("new.sh echo --import cases.zip")
        .exits(1)
        .says(&["2.out.gz"]);
    write_zip(
        &workspace,
        &Vec::from_iter((0..20_001).map(|number| (format!("{number}.in"), String::new()))),
    );
    workspace
        .run("new.sh echo --import cases.zip")
        .exits(1)
        .says(&["limit of 20000 files"]);
    assert_eq!(workspace.list("testcases/echo"), ["a.in", "a.out"]);
}

#[test]
fn a_repository_comes_in_with_both_forms_of_manifest() {
    let workspace = Workspace::new();
    let manifest = r#"[package]
        name = "abc1"
        edition = "2018"
        [package.metadata.cargo-compete.bin]
        abc1-a = { alias = "a", problem = "https://atcoder.jp/contests/abc1/tasks/abc1_a" }
        b = { name = "abc1-b", problem = { platform = "atcoder", contest = "abc1", index = "B" } }
        abc1-c = { alias = "c", problem = "https://atcoder.jp/contests/abc1/tasks/abc1_c" }
        [[bin]]
        name = "abc1-a"
        path = "src/bin/a.rs"
        [dependencies]
        never-used = "=1.0.0"
        mine = { path = "../mine" }"#;
    workspace.library(
        "../old/mine",
        "",
        "pub fn show(text: &str) { println!(\"{}\", text) }",
    );
    for (path, text) in [
        ("Cargo.toml", manifest),
        ("src/bin/a.rs", &*reading("mine::show(input);")),
        ("src/bin/abc1-b.rs", ECHO),
        ("src/bin/abc1-c.rs", "fn main() { todo!() }"),
        (
            "testcases/a.yml",
            "type: Batch\ntimelimit: 2s 500ms\nmatch: Lines\nextend:\n  - { type: Text, path: ./a, in: /in/*.txt, out: /out/*.txt }",
        ),
        ("testcases/a/in/x.txt", "1"),
        ("testcases/a/out/x.txt", "1"),
        (
            "testcases/b.yml",
            "timelimit: ~\nmatch:\n  Float: { relative_error: 1e-6, absolute_error: ~ }\ncases:\n  - { name: s, in: '0.5', out: '0.5000001' }",
        ),
    ] {
        workspace.write(&format!("../old/abc1/{path}"), text);
    }
    workspace.run("new.sh --import ../old").exits(0).says(&[
        "Imported 2 problems and 2 cases",
        "untouched template\n  abc1-c",
    ]);
    workspace
        .run("check.sh")
        .says(&["/ 2500 ms"])
        .ends_with("2 passed, 0 failed");
    workspace.solve("abc1-b", "mine");
    workspace
        .run("new.sh --import ../old/abc1")
        .exits(0)
        .says(&["Imported 0 problems and 0 cases; 2 already here"]);
    assert_eq!(workspace.read("problems/abc1-b/src/main.rs"), "mine");
    assert_eq!(
        workspace.list("../old/abc1"),
        ["Cargo.toml", "src", "testcases"]
    );
}

#[test]
fn a_repository_loses_nothing_and_one_bad_file_costs_one_problem() {
    let workspace = Workspace::new();
    let mut manifest = String::from("[package]\nname = 'r1'\nedition = '2021'\n");
    let mut add = |section: &str, alias: &str, path: &str, source: &str, suite: &str| {
        manifest += &format!("[package.metadata.cargo-compete.{section}.{alias}]\n");
        workspace.write(&format!("../old/r1/{path}/{alias}.rs"), source);
        workspace.write(&format!("../old/suites/r1/{alias}.yml"), suite);
    };
    let suite = "cases:\n  - { name: 01, in: 007, out: true }";
    add(
        "bin",
        "module",
        "src/bin",
        "mod util; // note\nfn main() { util::run() }",
        suite,
    );
    add(
        "bin",
        "returns",
        "src/bin",
        "#[argio::argio]\nfn main(n: u8) -> u8 { n }",
        suite,
    );
    add("example", "shown", "examples", ECHO, suite);
    add(
        "bin",
        "deep-source",
        "src/bin",
        &("(".repeat(100_000) + &")".repeat(100_000)),
        suite,
    );
    add(
        "bin",
        "deep-suite",
        "src/bin",
        &reading("print!(\"\");"),
        &"- ".repeat(100_000),
    );
    (0..10).for_each(|number| add("bin", &format!("t{number}"), "src/bin", "fn main() {}", ""));
    workspace.write("../old/r1/Cargo.toml", manifest);
    workspace.write(
        "../old/r1/src/bin/util.rs",
        "pub fn run() { println!(\"true\") }",
    );
    workspace.write(
        "../old/compete.toml",
        "test-suite = './suites/{{ contest }}/{{ bin_alias | kebabcase }}.yml'",
    );
    workspace
        .run("new.sh --import ../old")
        .exits(0)
        .says(&[
            "Imported 3 problems and 3 cases",
            "r1-deep-source",
            "r1-deep-suite",
            "(10): an untouched",
        ])
        .omits(&["r1-t1"]);
    assert_eq!(
        workspace.list("problems"),
        ["r1-module", "r1-returns", "r1-shown"]
    );
    assert_eq!(workspace.read("testcases/r1-module/01.in"), "007");
    workspace
        .run("check.sh r1-module")
        .ends_with("1 passed, 0 failed");
}
