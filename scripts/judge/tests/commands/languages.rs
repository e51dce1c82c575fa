//! Helpers in C++ and Python. Scripts stand in for both tools, since the project needs neither.

use crate::process::{Ran, run};
use crate::workspace::Workspace;

/// Takes each source for a shell script.
const COMPILER: &str = r#"echo >>compiled
while [ $# -gt 1 ]; do case $1 in -MF) list=$2;; -o) out=$2;; esac; shift; done
{ echo '#!/bin/sh'; cat "$1"; } >"$out"; chmod +x "$out"; echo "helper: $1" >"$list""#;

fn with_tools(workspace: &Workspace, line: &str) -> Ran {
    workspace.write_script("bin/c++", COMPILER);
    workspace.write_script("bin/python3", "shift; exec sh \"$@\"");
    let path = format!("{}:{}", workspace.path("bin").display(), std::env::var("PATH").unwrap());
    run(workspace.command(line).env("PATH", path), "")
}

#[test]
fn a_cpp_checker_is_built_once_and_a_score_is_an_error() {
    let workspace = Workspace::new();
    workspace.passing("echo");
    workspace.case("echo/a", "1", "other");
    workspace.write("testcases/echo/checker.cpp", "cmp \"$1\" \"$2\"");
    workspace.write("testcases/echo/brute.java", "");
    for _ in 0..2 {
        with_tools(&workspace, "check.sh").exits(0).says(&["brute.java is not used"]);
    }
    assert_eq!(workspace.read("compiled"), "\n");
    workspace.write("testcases/echo/checker.cpp", "exit 7");
    with_tools(&workspace, "check.sh").exits(1).says(&["ERR echo", "scores are not supported"]);
    run(workspace.command("check.sh").env("CXX", "no-such-compiler"), "")
        .exits(1)
        .says(&["ERR echo", "no-such-compiler"]);
}

#[test]
fn python_helpers_run_and_a_traceback_is_no_rejection() {
    let workspace = Workspace::new();
    workspace.passing("echo");
    workspace.write("testcases/echo/generator.py", "echo $2");
    workspace.write("testcases/echo/brute.py", "cat");
    with_tools(&workspace, "stress.sh --runs 5").exits(0).says(&["AC  echo"]);
    workspace.write("testcases/echo/interactor.py", "test $# = 2 && echo done >\"$2\"");
    with_tools(&workspace, "check.sh").exits(0);
    workspace.write(
        "testcases/echo/interactor.py",
        "echo '  File \"interactor.py\", line 1' >&2; exit 1",
    );
    with_tools(&workspace, "check.sh").exits(1).says(&["ERR echo"]);
}
