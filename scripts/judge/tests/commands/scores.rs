//! Scored problems, their history, and tools in AtCoder's form.

use crate::process::{Background, wait_for};
use crate::workspace::{ECHO, Workspace, git, reading};
use serde_json::Value;
use std::io::Write;

/// Claims its input as its score, and fails on `fail`.
const CLAIMING: &str = r#"assert!(input != "fail"); eprintln!("Score = 1\nScore = {input}");"#;

fn with_inputs(workspace: &Workspace, inputs: &[&str]) {
    for (number, input) in inputs.iter().enumerate() {
        workspace.write(&format!("testcases/p/{number}.in"), input);
    }
}

/// The verdict and the score of each case, and the total.
fn scores(workspace: &Workspace) -> (Vec<String>, String) {
    let report = workspace.run("check.sh p --json").json();
    let problem = &report["problems"][0];
    let line = |case: &Value| format!("{} {}", case["verdict"].as_str().unwrap(), case["score"]);
    (
        problem["cases"]
            .as_array()
            .unwrap()
            .iter()
            .map(line)
            .collect(),
        problem["score"].to_string(),
    )
}

#[test]
fn scores_keep_their_digits_and_a_missing_one_spoils_the_total() {
    let workspace = Workspace::new();
    workspace.problem("p", "score = 'min'", &reading(CLAIMING));
    let huge = "18446744073709551615";
    with_inputs(&workspace, &[huge, huge, "0.1", "-0.35", "1.5e2"]);
    let (cases, total) = scores(&workspace);
    assert_eq!(
        cases[1..],
        [&format!("RAN {huge}"), "RAN 0.1", "RAN -0.35", "RAN 150"]
    );
    assert_eq!(total, "36893488147419103379.75");
    with_inputs(&workspace, &["NaN", "1,000", "1e99", "fail"]);
    let (cases, total) = scores(&workspace);
    assert_eq!(
        cases,
        ["RAN null", "RAN null", "RAN null", "RE null", "RAN 150"]
    );
    assert_eq!(total, "null");
    workspace
        .run("check.sh p")
        .exits(1)
        .says(&["total | none, with 4 cases unscored", "0 has no score"]);
}

#[test]
fn a_referee_gives_the_score_and_not_the_solution() {
    let workspace = Workspace::new();
    workspace.problem("p", "score = 'max'", &reading(CLAIMING));
    with_inputs(&workspace, &["out", "err", "points", "mute", "no"]);
    let referee = r#"fn main() {
        match std::fs::read_to_string(std::env::args().nth(1).unwrap()).unwrap().trim() {
            "out" => println!("Score = 5"),
            "err" => eprintln!("ok Score = 0"),
            "points" => { eprintln!("points 2.5 well done"); std::process::exit(7) }
            "mute" => {}
            _ => { eprintln!("Score = 9"); std::process::exit(1) }
        }
    }"#;
    workspace.write("testcases/p/checker.rs", referee);
    assert_eq!(
        scores(&workspace).0,
        ["AC 5", "AC 0", "AC 2.5", "ERR null", "WA null"]
    );
    workspace.remove("testcases/p/checker.rs");
    workspace.write("testcases/p/interactor.rs", referee);
    assert_eq!(
        scores(&workspace).0,
        ["ERR null", "AC 0", "AC 2.5", "ERR null", "WA null"]
    );
}

#[test]
fn runs_are_compared_remembered_and_got_back() {
    let workspace = Workspace::new();
    git(&workspace.root, &["init", "--quiet"]);
    let version = |score: &str| {
        reading(&format!(
            "let n: u32 = input.parse().unwrap(); eprintln!(\"Score = {{}}\", {score});"
        ))
    };
    workspace.problem("p", "score = 'min'", &version("2 * n"));
    with_inputs(&workspace, &["1", "2", "3", "4", "5", "6", "7"]);
    let check = || workspace.run("check.sh p");
    check()
        .exits(0)
        .says(&["Scores of p, run 1", "total | 56"])
        .omits(&["previous"]);
    workspace.solve("p", &version("n"));
    check().says(&["run 1: 7 won, 0 lost, 0 tied; better, more than noise"]);
    workspace.solve("p", &version("if n < 3 { 4 * n } else { n }"));
    check().says(&[
        "0         4     1    25.00%",
        "78.57%",
        "run 2: 0 won, 2 lost, 5 tied; may be noise (p = 0.50)",
    ]);
    workspace.solve("p", &version("(n - 2) * 0"));
    check()
        .exits(1)
        .says(&["6 won, 1 lost, 0 tied; worse, with 1 newly failed"]);
    workspace.run("check.sh p --case 3").says(&["not recorded"]);
    workspace
        .run("export.sh p --force")
        .says(&["only 3 of 7 cases were judged"]);

    workspace.remove("target");
    workspace
        .run("check.sh p --history")
        .says(&["6/7", ".scores/p/2/src  best"])
        .omits(&["p/5/"]);
    workspace.solve("p", "// Never run.");
    workspace
        .run("new.sh p --restore best")
        .exits(0)
        .says(&["Restored run 2", "is run 5"]);
    assert_eq!(workspace.read("problems/p/src/main.rs"), version("n"));
    assert_eq!(workspace.read(".scores/p/5/src/main.rs"), "// Never run.");
    git(&workspace.root, &["check-ignore", ".scores/p/best.json"]);

    workspace.write(
        "testcases/p/checker.rs",
        "fn main() { println!(\"Score = 99\"); }",
    );
    check().says(&["100.00% of each"]).omits(&["previous"]);
}

#[test]
fn an_interrupted_run_shows_its_scores_and_is_not_recorded() {
    let workspace = Workspace::new();
    let waiting = workspace.path("waiting");
    let body = format!(
        "while input == \"wait\" {{ std::fs::write({waiting:?}, \"\").unwrap(); }} {CLAIMING}"
    );
    workspace.problem("p", "score = 'max'\ntime-limit-ms = 60000", &reading(&body));
    with_inputs(&workspace, &["3", "4", "wait"]);
    let mut check = Background::start(workspace.command("check.sh p --jobs 1"));
    wait_for("the third case", || waiting.exists());
    check.signal("INT");
    check.until("Stopped, and not recorded. p: 2 of 3 cases, score 7");
    assert!(!workspace.path(".scores/p/1").exists());
}

const TOOLS_MANIFEST: &str = "[package]\nname = 'tools'\nversion = '1.0.0'\nedition = '2021'";

#[test]
fn vis_scores_an_output_and_writes_nothing_among_the_users_files() {
    let workspace = Workspace::new();
    workspace.problem("p", "", ECHO);
    let vis = r#"fn main() {
        let output = std::fs::read_to_string(std::env::args().nth(2).unwrap()).unwrap();
        std::fs::write("vis.html", "").unwrap();
        if output.trim() == "0" { println!("too few moves"); }
        println!("Score = {output}");
    }"#;
    let mut zip = zip::ZipWriter::new(std::fs::File::create(workspace.path("tools.zip")).unwrap());
    for (name, text) in [
        ("Cargo.toml", TOOLS_MANIFEST),
        ("src/bin/vis.rs", vis),
        ("in/0000.txt", "8\n"),
        ("in/0001.txt", "0\n"),
        ("../../../out", ""),
    ] {
        zip.start_file(
            format!("tools/{name}"),
            zip::write::SimpleFileOptions::default(),
        )
        .unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap();
    workspace
        .run("new.sh p --import tools.zip")
        .exits(0)
        .says(&["Added 2 cases", "score=min"]);
    workspace
        .run("new.sh p --import tools.zip")
        .exits(0)
        .says(&["2 already there"]);
    let ran = workspace
        .run("check.sh p")
        .exits(1)
        .says(&["WA  p, case 0001", "too few moves"]);
    assert_eq!(
        workspace.read(&format!("{}0000.txt", ran.detail("outputs"))),
        "8\n"
    );
    workspace
        .run("check.sh p --case 0000")
        .exits(0)
        .omits(&["Compiling tools"]);
    assert_eq!(
        workspace.list("testcases/p"),
        ["0000.in", "0001.in", "tools"]
    );
    assert_eq!(
        workspace.list("testcases/p/tools"),
        ["Cargo.toml", "in", "src"]
    );
    assert!(!workspace.path("out").exists());
}

#[test]
fn a_solution_under_the_tester_is_held_to_its_own_limits() {
    let workspace = Workspace::new();
    let solution = r#"fn main() {
        let mut lines = std::io::stdin().lines();
        let word = lines.next().unwrap().unwrap();
        match &*word {
            "re" => panic!(),
            "tle" => loop { std::hint::black_box(()) },
            "mle" => drop(std::hint::black_box(vec![1_u8; 80 << 20])),
            _ => {}
        }
        println!("{word}");
        lines.next().unwrap().unwrap();
    }"#;
    workspace.problem(
        "p",
        "score = 'max'\ntime-limit-ms = 400\nmemory-limit-mib = 40",
        solution,
    );
    let tester = r#"use std::io::*; use std::process::*;
    fn main() {
        let ballast = std::hint::black_box(vec![1_u8; 80 << 20]);
        let args: Vec<_> = std::env::args().collect();
        let mut child = Command::new(&args[1]).args(&args[2..]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut to = child.stdin.take().unwrap();
        let mut from = BufReader::new(child.stdout.take().unwrap());
        write!(to, "{}", read_to_string(stdin()).unwrap()).unwrap();
        let mut said = String::new();
        from.read_line(&mut said).unwrap();
        if said.is_empty() || said == "wa\n" {
            drop((from, to));
            child.kill().unwrap();
            return eprintln!("a bad query\nScore = 0");
        }
        writeln!(to, "bye").unwrap();
        child.wait().unwrap();
        eprintln!("Score = {}", ballast.len() >> 20);
    }"#;
    workspace.write("testcases/p/tools/Cargo.toml", TOOLS_MANIFEST);
    workspace.write("testcases/p/tools/src/bin/tester.rs", tester);
    with_inputs(&workspace, &["fine", "wa", "re", "tle", "mle"]);
    assert_eq!(
        scores(&workspace).0,
        ["AC 80", "WA null", "RE null", "TLE null", "MLE null"]
    );
}

#[test]
fn a_solution_is_held_to_its_own_ending_after_an_interactors_points() {
    let workspace = Workspace::new();
    let late = "fn main() { std::io::stdin().lines().count(); panic!() }";
    workspace.problem("p", "score = 'max'", late);
    workspace.write("testcases/p/a.in", "1");
    let points = r#"fn main() { eprintln!("points 5"); std::process::exit(7) }"#;
    workspace.write("testcases/p/interactor.rs", points);
    assert_eq!(scores(&workspace).0, ["RE null"]);
}

#[test]
fn the_last_score_counts_amid_any_noise() {
    let workspace = Workspace::new();
    let noisy = r#"fn main() { let noise = "x\n".repeat(35_000); eprintln!("Score = 1\n{noise}Score = 500\n{noise}"); }"#;
    workspace.problem("p", "score = 'max'", noisy);
    workspace.write("testcases/p/a.in", "1");
    assert_eq!(scores(&workspace).0, ["RAN 500"]);
}

#[test]
fn a_restored_folder_is_as_it_was_and_nothing_outside_is_written() {
    let workspace = Workspace::new();
    let main = r#"mod sa; mod shared; fn main() { eprintln!("Score = {}", sa::A + shared::B); }"#;
    workspace.problem("p", "score = 'max'", main);
    workspace.write("testcases/p/a.in", "1");
    workspace.write("problems/p/src/sa.rs", "pub const A: u8 = 1;");
    workspace.write("shared.rs", "pub const B: u8 = 1;");
    std::os::unix::fs::symlink(
        workspace.path("shared.rs"),
        workspace.path("problems/p/src/shared.rs"),
    )
    .unwrap();
    workspace.run("check.sh").exits(0);

    workspace.remove("problems/p/src/sa.rs");
    workspace.write("problems/p/src/sa/mod.rs", "pub const A: u8 = 5;");
    workspace.write("shared.rs", "pub const B: u8 = 5;");
    workspace
        .run("new.sh p --restore 1")
        .exits(0)
        .says(&["is run 2"]);
    assert_eq!(workspace.read("shared.rs"), "pub const B: u8 = 5;");
    assert_eq!(
        workspace.list("problems/p/src"),
        ["main.rs", "sa.rs", "shared.rs"]
    );
    assert_eq!(
        workspace.read(".scores/p/2/src/sa/mod.rs"),
        "pub const A: u8 = 5;"
    );
    assert_eq!(scores(&workspace).0, ["RAN 2"]);
}
