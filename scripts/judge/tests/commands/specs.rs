//! `input.spec`: extremes, stress testing, validation and drafts.

use crate::workspace::{ECHO, Workspace, reading};
use std::fs::File;
use std::time::{Duration, SystemTime};

const NUMBERS: &str =
    "let a: Vec<i64> = input.split_whitespace().skip(1).map(|it| it.parse().unwrap()).collect();";

fn counting(body: &str) -> Workspace {
    let workspace = Workspace::new();
    workspace.problem("count", "", &reading(&format!("{NUMBERS} {body}")));
    workspace.case("count/sample", "2\n4 5\n", "2\n");
    workspace.write(
        "testcases/count/input.spec",
        "\u{feff}// As Notepad saves it.\r\nn:\t1..=2e5\r\na: [1..=1e9; n]",
    );
    workspace
}

#[test]
fn extremes_follow_the_stored_cases_and_stop_at_the_first_failure() {
    let workspace =
        counting(r#"println!("{}", (0..a.len()).filter(|&i| !a[..i].contains(&a[i])).count());"#);
    let ran = workspace.run("check.sh").exits(1).says(&[
        "AC  count",
        "TLE count, case extreme-largest-random",
        "input | 200000",
    ]);
    let rerun = ran
        .detail("rerun")
        .strip_prefix("scripts/")
        .unwrap()
        .to_string();
    ran.ends_with("1 passed, 1 failed");
    workspace.run(&rerun).ends_with("0 passed, 1 failed");
    workspace.run("export.sh count").exits(1).says(&["TLE"]);
    workspace.run("export.sh count --stored").exits(0);

    workspace.solve(
        "count",
        &reading(&format!(r#"{NUMBERS} println!("{{}}", a.len());"#)),
    );
    let report = workspace.run("check.sh --json").exits(0).json();
    let extremes = report["problems"][0]["extremes"].as_array().unwrap();
    assert!(extremes.len() >= 10 && extremes.iter().all(|extreme| extreme["verdict"] == "RAN"));
    assert_eq!(
        (&report["passed"], &report["problems"][0]["verdict"]),
        (&1.into(), &"AC".into())
    );
    workspace
        .run("run.sh count --case extreme-largest-rising")
        .ends_with("200000");
    assert_eq!(
        workspace.list("testcases/count"),
        ["input.spec", "sample.in", "sample.out"]
    );
}

#[test]
fn stress_shrinks_until_nothing_can_go() {
    let workspace = counting(r#"println!("{}", a.len());"#);
    workspace
        .run("stress.sh --runs 20")
        .exits(0)
        .says(&["RAN count"])
        .ends_with("0 passed, 0 failed");
    let distinct = r#"println!("{}", std::collections::BTreeSet::from_iter(a).len());"#;
    workspace.write(
        "testcases/count/brute.rs",
        reading(&format!("{NUMBERS} {distinct}")),
    );
    for seed in 0..5 {
        workspace
            .run(&format!("stress.sh --seed {seed}000"))
            .exits(1)
            .says(&["stress-1.in"]);
    }
    assert_eq!(workspace.read("testcases/count/stress-1.in"), "2\n1 1\n");
    assert!(
        workspace
            .run("stress.sh count --print --size max")
            .exits(0)
            .stdout
            .starts_with("200000\n")
    );
}

#[test]
fn a_slow_brute_force_means_smaller_and_a_crash_needs_none() {
    let workspace = counting(r#"assert!(!a.contains(&3)); println!("{}", a.len());"#);
    workspace
        .run("stress.sh --seed 1")
        .exits(1)
        .says(&["RE  count"]);
    assert_eq!(
        workspace.read("testcases/count/stress-1.unchecked.in"),
        "1\n3\n"
    );
    workspace.solve(
        "count",
        &reading(&format!(r#"{NUMBERS} println!("{{}}", a.len());"#)),
    );
    workspace
        .run("check.sh count --stored")
        .exits(0)
        .says(&["RAN   stress-1"])
        .ends_with("1 passed, 0 failed");
    let slow = r#"while a.len() > 9 { std::hint::black_box(()) } println!("{}", a.len());"#;
    workspace.write(
        "testcases/count/brute.rs",
        reading(&format!("{NUMBERS} {slow}")),
    );
    workspace
        .run("stress.sh --seed 1 --runs 100")
        .exits(0)
        .says(&["AC  count"]);
}

#[test]
fn inputs_are_validated_and_a_validator_filters() {
    let workspace = counting(r#"assert!(a.len() % 2 == 0); println!("{}", a.len());"#);
    workspace.case("count/mistyped", "2\n4 0\n", "2\n");
    workspace.run("check.sh").exits(1).says(&[
        "ERR count",
        "input.spec, line 3",
        "line 2 of the input, `a` is 0",
    ]);
    workspace.case("count/mistyped", "1\n4\n", "1\n");
    workspace.write(
        "testcases/count/validator.rs",
        reading(&format!(r#"{NUMBERS} assert!(a.len() % 2 == 0, "odd");"#)),
    );
    workspace
        .run("check.sh")
        .exits(1)
        .says(&["ERR count", "odd"]);
    workspace.run("stress.sh --runs 30").exits(0);
    workspace.write(
        "testcases/count/validator.rs",
        reading(r#"assert_eq!(input, "2\n4 5");"#),
    );
    for line in [
        "stress.sh",
        "check.sh --case sample --case extreme-smallest",
    ] {
        workspace
            .run(line)
            .exits(1)
            .says(&["ERR count", "validator"]);
    }
}

#[test]
fn refused_extremes_are_named_when_the_largest_is_among_them() {
    let workspace = counting(r#"println!("{}", a.len());"#);
    let validate = |condition: &str| {
        let source = reading(&format!("{NUMBERS} assert!({condition});"));
        workspace.write("testcases/count/validator.rs", source);
        workspace.run("check.sh").exits(0)
    };
    validate("a.len() > 1").omits(&["warning"]);
    validate("a.is_sorted()").says(&["the validator refuses extreme-largest-random"]);
}

#[test]
fn nothing_that_was_not_compared_passes() {
    let workspace = Workspace::new();
    for (name, settings) in [
        ("none", "compare = 'none'"),
        ("unchecked", ""),
        ("alone", "checker-alone = true"),
    ] {
        workspace.problem(name, settings, ECHO);
        workspace.write(&format!("testcases/{name}/a.unchecked.in"), "1");
    }
    workspace.case("none/b", "1", "2");
    workspace.write("testcases/alone/input.spec", "1..=9");
    let checker = r#"fn main() { let output = std::fs::read(std::env::args().nth(2).unwrap()).unwrap(); std::process::exit((output[0] == b'9').into()) }"#;
    workspace.write("testcases/alone/checker.rs", checker);
    workspace
        .run("check.sh")
        .says(&[
            "RAN none",
            "ERR unchecked",
            "AC  alone",
            "WA  alone, case extreme-largest",
        ])
        .ends_with("1 passed, 2 failed");
    workspace
        .run("export.sh none")
        .exits(0)
        .says(&["no answer was judged"]);
}

#[test]
fn what_was_copied_from_a_statement_is_read_or_gets_the_right_form() {
    let workspace = Workspace::new();
    workspace.passing("echo");
    for (spec, hint) in [
        ("chars(\"*+-/\", 1)", "a plain `-` goes first or last"),
        ("chars(\"a..z\", 1)", "write a set as \"a-z0-9\""),
        ("chars(\"[a-z]\", 1)", "write a set as \"a-z0-9\""),
        ("n: 1..=200,000", "write 200_000"),
        ("n: 1..=1,500", "write 200_000"),
        ("1 ≤ n ≤ 10^5", "write `n: 1..=1e5`"),
    ] {
        workspace.write("testcases/echo/input.spec", spec);
        workspace.run("check.sh").exits(1).says(&["ERR echo", hint]);
    }
    for (bound, greatest) in [
        ("2×10^5", "200000"),
        ("10⁵", "100000"),
        ("2.5*10^5", "250000"),
    ] {
        workspace.write("testcases/echo/input.spec", format!("n: 1..={bound}"));
        assert_eq!(
            workspace
                .run("stress.sh echo --print --size max")
                .stdout
                .trim(),
            greatest
        );
    }
}

#[test]
fn the_cache_of_extremes_is_capped_and_a_killed_judges_files_go() {
    let workspace = Workspace::new();
    workspace.passing("echo");
    workspace.write("testcases/echo/input.spec", "1..=9");
    workspace.run("check.sh").exits(0);
    let cache = workspace
        .list("target")
        .into_iter()
        .find(|it| it.starts_with("judge-"))
        .unwrap();
    let cache = format!("target/{cache}/extremes");
    for (age, folder) in [(3, ".new-left"), (2, "older.1"), (1, "newer.1")] {
        workspace.write(&format!("{cache}/{folder}/a.in"), "");
        let folder = workspace.path(&format!("{cache}/{folder}"));
        // A hole takes no room on the disk.
        File::create(folder.join("a.in"))
            .unwrap()
            .set_len(300 << 20)
            .unwrap();
        File::open(folder)
            .unwrap()
            .set_modified(SystemTime::now() - Duration::from_secs(age * 60))
            .unwrap();
    }
    workspace.write("testcases/echo/input.spec", "1..=8");
    workspace.run("check.sh").exits(0);
    let kept = workspace.list(&cache);
    assert!(
        matches!(&kept[..], [own, other] if own.starts_with("echo.") && other == "newer.1"),
        "{kept:?}"
    );
}
