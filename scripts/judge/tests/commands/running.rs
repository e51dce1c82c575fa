//! `run.sh` and `bench.sh`.

use crate::workspace::Workspace;

#[test]
fn run_passes_input_output_and_status_through() {
    let workspace = Workspace::new();
    workspace.passing("echo");
    assert_eq!(
        workspace.feed("run.sh echo", "typed\n").exits(0).stdout,
        "typed\n"
    );
    workspace.solve("echo", "fn main() { std::process::exit(7) }");
    workspace.run("run.sh echo").exits(7);
    workspace.solve("echo", "fn main() {");
    workspace.run("run.sh echo").exits(1).says(&["CE  echo"]);
}

#[test]
fn bench_lists_each_program_and_marks_a_wrong_one() {
    let workspace = Workspace::new();
    workspace.passing("echo");
    workspace.write("testcases/echo/brute.rs", crate::workspace::ECHO);
    workspace.write_script("rivals/echo", "echo 2");
    let rows = [
        "echo, case a",
        "solution\n",
        "cat of the output\n",
        "brute.rs\n",
        "rivals (WA)\n",
    ];
    workspace
        .run("bench.sh --against rivals")
        .exits(0)
        .says(&rows);
    workspace.case("echo/b", "1", "2");
    workspace.run("bench.sh").exits(1).says(&["WA  echo"]);
}
