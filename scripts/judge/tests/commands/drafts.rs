//! `new.sh --helper spec`: a spec from the solution's `input!` calls, and from a page's sentences.

use crate::sites::{SUM, Task};
use crate::workspace::Workspace;

#[test]
fn a_page_without_a_layout_waits_for_the_solution() {
    let workspace = Workspace::without_crates();
    let input = "The first line contains two integers $n$ and $k$ ($1 \\le k \\le n \\le 100$). \
        Somewhere below come the heights, where $1 \\le h_i \\le 10^9$. No two towers touch.";
    workspace
        .feed(
            "new.sh --page -",
            &Task {
                input,
                sample: ["2 1\n5 6\n", "1\n"],
                ..SUM
            }
            .on_codeforces(),
        )
        .exits(0);
    workspace.solve("cf9000-a-made-up", "fn main() { println!(\"1\"); }");
    workspace
        .run("check.sh")
        .exits(0)
        .says(&["line 2 still has a `?`"]);
    workspace.solve(
        "cf9000-a-made-up",
        "fn main() { input! { n: usize, wanted: usize, heights: [u32; n] } }",
    );
    workspace.run("new.sh cf9000-a --helper spec").exits(0);
    let spec = workspace.read("testcases/cf9000-a-made-up/input.spec");
    assert!(
        spec.starts_with("n: 1..=100, wanted: 1..=n\nheights: [1..=1e9; n]\n"),
        "{spec}"
    );
    assert!(spec.contains("assume \"No two towers touch.\""));
    workspace
        .run("new.sh cf9000-a --helper spec")
        .exits(1)
        .says(&["exists"]);
}
