//! `new.sh --helper spec`: a spec from the solution's `input!` calls, and from a page's sentences.

use crate::sites::{SUM, Task};
use crate::workspace::Workspace;

/// Without its first line, which is a comment.
fn draft(source: &str, sample: &str) -> String {
    let workspace = Workspace::new();
    workspace.problem("drafted", "", source);
    workspace.case("drafted/a", sample, "");
    workspace.run("new.sh drafted --helper spec").exits(0);
    workspace
        .read("testcases/drafted/input.spec")
        .split_once('\n')
        .unwrap()
        .1
        .into()
}

#[test]
fn a_draft_has_the_structure_and_no_bound() {
    let source = "fn main() { input! { n: usize, q: usize, a: [u64; n], edges: [(Usize1, Usize1); n - 1], s: Chars }
        for _ in 0..q { input! { kind: u8 } match kind { 1 => { input! { x: i64 } } 2 => { input! { l: usize, r: usize } } _ => unreachable!() } } }";
    let wanted = "n: ?..=?, q: ?..=?\na: [?..=?; n]\nrepeat n-1 { ?..=?, ?..=? }\ns: chars(?, ?..=?)\n\
        repeat q {\n    either {\n        1, x: ?..=?\n        2, l: ?..=?, r: ?..=?\n    }\n}\n";
    assert_eq!(
        draft(source, "3 2\n5 6 7\n1 2\n2 3\nabc\n2 1 3\n1 9\n"),
        wanted
    );
}

#[test]
fn calls_and_closures_are_followed() {
    let solve =
        "fn unused() { input! { z: u8 } } fn solve() -> u8 { input! { n: usize, a: [u8; n] } 0 }";
    for main in [
        "input! { t: usize } for _ in 0..t { solve(); }",
        "input! { t: usize } (0..t).for_each(|_| println!(\"{}\", solve()));",
        "let once = || solve(); let mut t = read_value!(usize); while t > 0 { once(); t -= 1; }",
    ] {
        let wanted = "t: ?..=?\nrepeat t {\n    n: ?..=?\n    a: [?..=?; n]\n}\n";
        assert_eq!(
            draft(&format!("{solve} fn main() {{ {main} }}"), "1\n2\n5 6\n"),
            wanted,
            "{main}"
        );
    }
}

#[test]
fn a_struct_gives_its_fields_and_what_is_not_known_says_so() {
    let point =
        "#[derive_readable] struct Point { x: i32, y: i32 } fn main() { input! { p: [Point; 2] } }";
    assert_eq!(
        draft(point, "1 2\n3 4\n"),
        "repeat 2 { x: ?..=?, y: ?..=? }\n"
    );
    assert_eq!(
        draft("fn main() { input! { m: Mint } }", "1"),
        "// m has the type Mint, whose form is not known\n?\n"
    );
    assert!(
        draft("fn main() { input! { n: u8 } }", "1 2")
            .starts_with("// a sample contradicts the draft")
    );
}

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
