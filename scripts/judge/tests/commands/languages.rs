//! Helpers in C++ and Python, with the real compiler and interpreter where the machine has them.

use crate::process::run;
use crate::workspace::{ECHO, Workspace, has_tools, reading};

/// As testlib's do: it asks the input's one line, and passes the reply on to its second argument.
const PASSING_ON: &str = "import sys
print(open(sys.argv[1]).read().strip(), flush=True)
open(sys.argv[2], 'w').write(input())";
const READS_A_LINE: &str = "fn main() { let line = std::io::stdin().lines().next().unwrap().unwrap(); println!(\"{line}\"); }";

#[test]
fn a_cpp_checker_follows_every_header_that_it_could_include() {
    if !has_tools(&["c++"]) {
        return;
    }
    let workspace = Workspace::new();
    workspace.passing("echo");
    workspace.write(
        "testcases/echo/checker.cpp",
        "#include \"status.h\"\nint main() { return STATUS; }",
    );
    workspace.write("testcases/echo/brute.java", "");
    let check = || {
        run(
            workspace
                .command("check.sh")
                .env("CPLUS_INCLUDE_PATH", workspace.path("include")),
            "",
        )
    };
    workspace.write("include/status.h", "#define STATUS 0");
    check()
        .exits(0)
        .says(&["brute.java is not used", "Compiling testcases"]);
    check().exits(0).omits(&["Compiling"]);
    workspace.write("include/status.h", "#define STATUS 1");
    check().exits(1).says(&["WA  echo"]);
    workspace.write("testcases/echo/status.h", "#define STATUS 7");
    check().exits(1).says(&["ERR echo", "score"]);
    run(
        workspace.command("check.sh").env("CXX", "no-such-compiler"),
        "",
    )
    .exits(1)
    .says(&["ERR echo", "no-such-compiler"]);
}

#[test]
fn python_helpers_run_and_a_traceback_is_no_rejection() {
    if !has_tools(&["python3"]) {
        return;
    }
    let workspace = Workspace::new();
    workspace.passing("echo");
    workspace.write(
        "testcases/echo/generator.py",
        "import sys; print(sys.argv[2])",
    );
    workspace.write("testcases/echo/brute.py", "print(input())");
    workspace
        .run("stress.sh --runs 30")
        .exits(0)
        .says(&["AC  echo"]);
    workspace.write("testcases/echo/checker.py", "raise ValueError()");
    workspace.run("check.sh").exits(1).says(&["ERR echo"]);
}

#[test]
fn an_edit_to_a_module_of_the_validator_makes_new_extremes() {
    if !has_tools(&["python3"]) {
        return;
    }
    let workspace = Workspace::new();
    workspace.passing("small");
    workspace.solve(
        "small",
        &reading("assert!(input != \"9\"); println!(\"{input}\");"),
    );
    workspace.write("testcases/small/input.spec", "1..=9");
    workspace.write(
        "testcases/small/validator.py",
        "import rules; assert int(input()) <= rules.MOST",
    );
    workspace.write("testcases/small/rules.py", "MOST = 9");
    workspace.run("check.sh").exits(1).says(&["RE  small"]);
    workspace.write("testcases/small/rules.py", "MOST = 8");
    workspace.run("check.sh").exits(0);
}

#[test]
fn what_an_interactor_writes_is_judged_and_it_gets_the_expected_answer() {
    if !has_tools(&["python3"]) {
        return;
    }
    let workspace = Workspace::new();
    for name in ["checked", "compared", "reading", "unjudged"] {
        workspace.problem(name, "", READS_A_LINE);
        workspace.write(&format!("testcases/{name}/interactor.py"), PASSING_ON);
    }
    for name in ["checked", "compared", "reading"] {
        workspace.case(&format!("{name}/wa-other"), "1", "2");
    }
    workspace.case("checked/ac-same-length", "ab", "cd");
    workspace.case("checked/wa-other", "1", "22");
    workspace.write("testcases/checked/err-no-answer.in", "1");
    let checker =
        "import sys; sys.exit(len({len(open(f).read().strip()) for f in sys.argv[2:]}) - 1)";
    workspace.write("testcases/checked/checker.py", checker);
    workspace.case("compared/ac-same", "1", "1");
    workspace.case("reading/ac-same", "1", "1");
    let judging =
        "import sys; print(1, flush=True); sys.exit(input() != open(sys.argv[3]).read().strip())";
    workspace.write("testcases/reading/interactor.py", judging);
    workspace.write("testcases/unjudged/a.in", "1");
    workspace
        .run("check.sh unjudged")
        .says(&["RAN unjudged", "nothing judged"])
        .ends_with("0 passed, 0 failed");
    ["problems", "testcases"]
        .iter()
        .for_each(|folder| workspace.remove(&format!("{folder}/unjudged")));
    workspace.assert_verdicts_are_as_named(7);
}

#[test]
fn partial_marks_and_the_exit_statuses_of_kattis_pass_nothing() {
    let workspace = Workspace::new();
    workspace.problem("marks", "", ECHO);
    let checker = r#"fn main() {
        let status = std::fs::read_to_string(std::env::args().nth(1).unwrap()).unwrap();
        let status: i32 = status.trim().parse().unwrap();
        if status < 42 { eprintln!("partially correct ({status}) close"); }
        std::process::exit(status);
    }"#;
    workspace.write("testcases/marks/checker.rs", checker);
    for (case, status) in [
        ("wa-none", "0"),
        ("wa-three", "3"),
        ("wa-seven", "7"),
        ("err-kattis", "42"),
    ] {
        workspace.case(&format!("marks/{case}"), status, status);
    }
    workspace.assert_verdicts_are_as_named(4);
    workspace
        .run("check.sh --case err-kattis")
        .says(&["Kattis"]);
    workspace.write(
        "testcases/marks/validator.rs",
        "fn main() { std::process::exit(42) }",
    );
    workspace.run("check.sh").exits(1).says(&[
        "finds this input invalid",
        "exit status 42",
        "42 means valid",
    ]);
}
