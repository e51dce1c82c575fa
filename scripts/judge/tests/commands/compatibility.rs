//! Workspaces in format versions 1 to 3, and every flag, exit status and JSON field of those.

use crate::cases::gzip;
use crate::workspace::{ECHO, Workspace, git, has_tools};

fn version_1() -> Workspace {
    let workspace = Workspace::new();
    workspace.write_manifest("metadata.judge = { time-limit-ms = 1000, memory-limit-mib = 256, output-limit-mib = 256, compare = 'lines' }");
    let keys = "url = 'https://cses.fi/x'\ntime-limit-ms = 1500\nmemory-limit-mib = 64\noutput-limit-mib = 1\ncompare = 'tokens'\ntolerance = 1e-6";
    workspace.problem("keyed", keys, ECHO);
    workspace.write("testcases/keyed/packed.in.gz", gzip(b"0.5\n"));
    workspace.write("testcases/keyed/packed.out.gz", gzip(b"0.5000001\n"));
    workspace.case("keyed/old.unchecked", "1", "1");
    ["checked", "talk"]
        .iter()
        .for_each(|name| workspace.passing(name));
    let arguments = |count: usize| {
        format!(
            "fn main() {{ assert_eq!(std::env::args().count(), {count} + 1); println!(\"1\"); }}"
        )
    };
    for (path, text) in [
        ("testcases/keyed/brute.rs", ECHO),
        ("testcases/keyed/generator.rs", &*arguments(2)),
        ("testcases/keyed/wrong/silent.rs", "fn main() {}"),
        ("testcases/checked/checker.rs", &arguments(3)),
        ("testcases/talk/interactor.rs", &arguments(1)),
        (
            ".templates/manifest.toml",
            "[package]\nname = \"{{name}}\"\n[package.metadata.judge]\nurl = {{url}}\n",
        ),
        (".templates/main.rs", "// {{title}}\nfn main() {}\n"),
        (".gitignore", "target\n"),
    ] {
        workspace.write(path, text);
    }
    workspace
}

#[test]
fn every_released_flag_works() {
    let workspace = version_1();
    for args in [&["init"][..], &["add", "."], &["commit", "-m", "all"]] {
        git(&workspace.root, args);
    }
    workspace.write("answer", "1");
    workspace.write_script("rivals/keyed", "cat");
    for (line, part) in [
        ("check.sh --jobs 1", "4 passed, 0 failed"),
        (
            "check.sh key --case packed --case old.unchecked -j 2",
            "2 passed, 0 failed",
        ),
        ("check.sh --changed HEAD --shard 1/2", "0 passed, 0 failed"),
        (
            "stress.sh --runs 3 --seconds 60 --seed 1 --jobs 1",
            "3 runs from seed 1",
        ),
        ("stress.sh --wrong", "1 passed, 0 failed"),
        ("bench.sh keyed --case packed --against rivals", "rivals\n"),
        ("export.sh keyed --judge aoj --rustc rustc", ECHO),
        ("export.sh --all --out out", "keyed for cses"),
        ("export.sh out/keyed.rs", "only compiled"),
        ("run.sh keyed", "1"),
        ("judge.sh helpers", "target/helpers/Cargo.toml"),
        ("judge.sh --version", "judge "),
        ("new.sh made --url https://example.com", "Created"),
        (
            "new.sh made --helper brute --helper generator --helper checker",
            "checker.rs",
        ),
        ("new.sh made --case x --output 1", "x.out"),
        ("new.sh made --case --output-file answer", "case-1.out"),
        ("new.sh keyed --case --brute", "case-1.out"),
    ] {
        workspace.feed(line, "1\n").exits(0).says(&[part]);
    }
    assert_eq!(
        [
            workspace.read("out/keyed.rs"),
            workspace.read("problems/made/src/main.rs")
        ],
        [ECHO, "// made\nfn main() {}\n"]
    );
    workspace.run("check.sh nobody").exits(2);
}

#[test]
fn every_released_json_field_is_there() {
    let workspace = version_1();
    workspace.solve("keyed", "fn main() { eprintln!(\"aside\"); }");
    workspace.solve("checked", "fn main() {");
    let report = workspace.run("check.sh --json").exits(1).json();
    assert_eq!(
        (&report["passed"], &report["failed"]),
        (&1.into(), &3.into())
    );
    let [broken, keyed] = [0, 1].map(|index| &report["problems"][index]);
    for (object, fields) in [
        (broken, "name verdict message rustc cases"),
        (keyed, "name verdict time_limit_ms memory_limit_mib cases"),
        (
            &keyed["cases"][0],
            "name verdict cpu_ms wall_ms memory_kib message line column stderr hint",
        ),
    ] {
        assert!(
            fields.split(' ').all(|field| !object[field].is_null()),
            "{object}"
        );
    }
    assert!(broken["time_limit_ms"].is_null());
}

/// Every form of the spec language in version 2.
const SPEC: &str = r#"t: 1..=2  // tests
repeat t {
    n: 2..=3, assume: 0..2, 0.0..=1.5, "L" | "R", "x" + chars("a-c0-9_", 1..=2) some "a-c"
    a: [1..=2*n; n] distinct sorted
    tree n { 1..=9 }
    graph n, 1 simple directed from 0
    grid 1, n ".#" once "S"
    repeat 1 distinct(k) { k: -1..=i }
    repeat 1 { either {
        some 1, min(n, 2)
        2
    } }
    require sum(a) >= 3 && abs(n) % 9 != 0
}
require sum(n) <= 2e1
"#;
const SAMPLE: &str = "1\n2 0 1.0 L xa\n1 2\n1 2 9\n0 1\nS.\n0\n1 2\n";

fn version_2() -> Workspace {
    let workspace = Workspace::new();
    workspace.library(
        "library",
        "edition = '2021'",
        "pub fn echo(text: &str) { print!(\"{text}\") }",
    );
    workspace.write_manifest("dependencies.library = { path = 'library' }");
    let keys = "ignore-case = true\nchecker-alone = true\n[dependencies]\nlibrary.workspace = true";
    let source = "fn main() { library::echo(&std::io::read_to_string(std::io::stdin()).unwrap()) }";
    workspace.problem("whole", keys, source);
    workspace.case("whole/sample", SAMPLE, SAMPLE);
    workspace.write("testcases/whole/input.spec", SPEC);
    workspace.write("testcases/whole/stress-1.unchecked.in", SAMPLE);
    workspace.write("testcases/whole/brute.rs", ECHO);
    workspace.write(
        "testcases/whole/checker.cpp",
        "int main(int count, char**) { return count - 4; }",
    );
    workspace.write("testcases/whole/validator.py", "assert input() in '12'");
    workspace.problem("any", "compare = 'none'", ECHO);
    workspace.write("testcases/any/a.in", "1");
    workspace.problem("talk", "", "fn main() {}");
    workspace.write("testcases/talk/a.in", "1");
    workspace.write(
        "testcases/talk/interactor.py",
        "import sys; _, given, output = sys.argv",
    );
    workspace
}

#[test]
fn a_workspace_of_version_2_opens_whole() {
    if !has_tools(&["c++", "python3"]) {
        return;
    }
    let workspace = version_2();
    let report = workspace.run("check.sh --json -v").exits(0).json();
    let verdicts = [0, 1, 2].map(|index| report["problems"][index]["verdict"].clone());
    assert_eq!(
        (verdicts, &report["passed"]),
        (["RAN", "AC", "AC"].map(Into::into), &3.into())
    );
    let whole = &report["problems"][2];
    assert!(whole["warnings"].is_array() && whole["extremes"][0]["streams"]["input"].is_string());
    for (line, part) in [
        ("check.sh whole --stored --debug", "2 passed, 0 failed"),
        (
            "check.sh whole --case extreme-smallest --case extreme-largest-random",
            "2 extremes",
        ),
        (
            "stress.sh whole --runs 40 --seed 1",
            "AC  whole  40 runs from seed 1",
        ),
        ("stress.sh whole --print --size max", "S"),
        ("run.sh whole --case sample", SAMPLE),
        ("export.sh whole --stored", "mod library"),
        ("new.sh any --set ignore-case=true", "Changed"),
    ] {
        workspace.run(line).exits(0).says(&[part]);
    }
}

/// As `new.sh` wrote them from pages, and as `check.sh` remembered a scored run.
fn version_3() -> Workspace {
    let workspace = Workspace::new();
    for name in ["assumed", "draft"] {
        workspace.passing(name);
    }
    workspace.write(
        "testcases/assumed/input.spec",
        "n: 1..=2e5\nassume \"It is known that $n \\ne 7$.\"\n",
    );
    workspace.write(
        "testcases/draft/input.spec",
        "// From the page.\nn: 1..=?\n",
    );
    workspace.problem("any", "compare = \"several\"", ECHO);
    workspace.case("any/sample-1", "1\n", "2\n");
    let copies = r#"fn main() { std::fs::copy("cow.in", "cow.out").unwrap(); }"#;
    workspace.problem(
        "files",
        "input-file = \"cow.in\"\noutput-file = \"cow.out\"",
        copies,
    );
    workspace.case("files/sample-1", "1\n", "1\n");
    let scoring = |score: u8| format!("fn main() {{ eprintln!(\"Score = {score}\"); }}");
    workspace.problem("scored", "score = \"max\"", &scoring(5));
    workspace.write("testcases/scored/0000.in", "1\n");
    workspace.write(".scores/scored/1/src/main.rs", scoring(8));
    for file in ["1/scores.json", "best.json"] {
        workspace.write(
            &format!(".scores/scored/{file}"),
            r#"{"fe77cb9b559b95a4":"8"}"#,
        );
    }
    workspace
}

#[test]
fn a_workspace_of_version_3_opens_whole() {
    let workspace = version_3();
    let report = workspace.run("check.sh --json").exits(0).json();
    let problems = report["problems"].as_array().unwrap();
    let verdicts: Vec<_> = problems.iter().map(|it| &it["verdict"]).collect();
    assert_eq!(verdicts, ["RAN", "AC", "AC", "AC", "RAN"]);
    assert_eq!(
        (&report["passed"], &problems[4]["score"]),
        (&3.into(), &5.into())
    );
    assert!(problems[1]["extremes"][0].is_object());
    assert!(
        problems[2]["warnings"][0]
            .as_str()
            .unwrap()
            .contains("line 2 still has a `?`")
    );
    workspace
        .run("check.sh scored")
        .says(&["run 1: 0 won, 1 lost", "62.50%"]);
    workspace
        .run("new.sh scored --restore best")
        .exits(0)
        .says(&["Restored run 1"]);
    assert!(
        workspace
            .read("problems/scored/src/main.rs")
            .contains("Score = 8")
    );
}

/// As e072102 stored a pasted page with its untouched source, and a helper's starter.
fn version_4() -> Workspace {
    let workspace = Workspace::new();
    let manifest = "[package]\nname = \"abc900-a-made-up\"\ndescription = \"A - Made Up\"\nedition.workspace = true\n\n\
        [package.metadata.judge]\nurl = \"https://atcoder.jp/contests/abc900/tasks/abc900_a\"\ntime-limit-ms = 2500\n";
    let untouched = "//! Solves A - Made Up\n//! <https://atcoder.jp/contests/abc900/tasks/abc900_a>\n\n\
        #![allow(unused_imports)]\n\nuse itertools::Itertools;\nuse proconio::{input, marker::*};\n\n\
        fn main() {\n    input! { n: usize }\n    panic!(\"write the solution for n = {n}\");\n}\n";
    workspace.write("problems/abc900-a-made-up/Cargo.toml", manifest);
    workspace.solve("abc900-a-made-up", untouched);
    workspace.case("abc900-a-made-up/sample-1", "1\n", "1\n");

    workspace.problem("near", "tolerance = 1e-3", ECHO);
    workspace.case("near/sample-1", "3141000\n", "3141592.65\n");
    workspace.write(
        "testcases/near/input.spec",
        "row: 1..=1e7\nrequire row != 7\n",
    );
    workspace.write("testcases/near/validator.rs", VALIDATOR_OF_VERSION_4);
    workspace
}

const VALIDATOR_OF_VERSION_4: &str = r#"//! Reads an input on stdin, and checks the guarantees that `input.spec` cannot state.
//! Exit 0 means valid. Any other exit, a panic too, means invalid, with the reason on stderr.

#![allow(unused_imports)]

use itertools::Itertools;
use proconio::{input, marker::*};

fn main() {
    input! { n: usize }
    panic!("write validator.rs for n = {n}");
}

// Starter 869a04ac: the judge passes over this file until you change it.
"#;

#[test]
fn a_workspace_of_version_4_opens_whole() {
    let workspace = version_4();
    workspace
        .run("check.sh --list")
        .says(&["untouched  abc900-a-made-up  A - Made Up"]);
    let shown = ["AC  near", "extremes", "validator.rs is not used until"];
    workspace
        .run("check.sh --skip-untouched")
        .exits(0)
        .says(&shown)
        .ends_with("1 passed, 0 failed");
}
