//! The spec that a solution's `input!` calls give.

use crate::statement::drafting;

/// Without its first line, which is a comment.
fn draft(source: &str, sample: &str) -> String {
    let text = drafting::from_solution(source, None, &[sample.as_bytes()]).text;
    text.split_once('\n').unwrap().1.into()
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
fn a_waiting_spec_keeps_its_sentences_for_the_solution() {
    let page = "# Made Up\n\n## Input\n\nSomewhere come $n$ and the heights.\n\n## Constraints\n\n- $1 ≤ n ≤ 50$\n- $1 ≤ h_i ≤ 9$\n- No hut leans.\n";
    let statement = &crate::statement::page::read(page).unwrap()[0];
    let waiting = drafting::from_statement(statement, None).text;
    assert!(drafting::is_waiting_for_a_layout(&waiting));
    assert!(!drafting::is_waiting_for_a_layout(&format!(
        "{waiting}// mine\n"
    )));
    let source = "fn main() { input! { n: usize, h: [u8; n] } }";
    let filled = drafting::from_solution(source, Some(&waiting), &[b"2\n5 6\n"]).text;
    assert!(filled.starts_with("n: 1..=50\nh: [1..=9; n]\n"), "{filled}");
    assert!(filled.ends_with("assume \"No hut leans.\"\n"));
    assert_eq!(
        drafting::from_statement(statement, Some(source)).text,
        filled
    );
}

#[test]
fn a_solutions_names_are_matched_to_those_that_the_sentences_introduce() {
    let page = "# Made Up\n\n## Input\n\nThe first line contains two integers $n$ and $k$ ($1 ≤ k ≤ n ≤ 50$). \
        Somewhere below come the heights, where $1 ≤ h_i ≤ 9$.\n\n```input1\n2 1\n5 6\n```\n\n```output1\n1\n```\n";
    let statement = &crate::statement::page::read(page).unwrap()[0];
    let waiting = drafting::from_statement(statement, None).text;
    let source = "fn main() { input! { count: usize, wanted: usize, heights: [u8; count] } }";
    let spec = "count: 1..=50, wanted: 1..=count\nheights: [1..=9; count]\n";
    assert!(
        drafting::from_solution(source, Some(&waiting), &[b"2 1\n5 6\n"])
            .text
            .starts_with(spec)
    );
    assert!(
        drafting::from_statement(statement, Some(source))
            .text
            .starts_with(spec)
    );
}

#[test]
fn characters_counted_arrays_and_columns_keep_their_lines() {
    for (reads, sample, wanted) in [
        ("c: char", "x\n", "c: chars(?, 1)\n"),
        (
            "a: [u8]",
            "2 5 6\n",
            "a_count: ?..=?, a: [?..=?; a_count]\n",
        ),
        (
            "n: usize, a: [u8; n]",
            "2\n5\n6\n",
            "n: ?..=?\nrepeat n { a: ?..=? }\n",
        ),
    ] {
        assert_eq!(
            draft(&format!("fn main() {{ input! {{ {reads} }} }}"), sample),
            wanted
        );
    }
    assert!(draft("fn main() {}", "1").contains("No `input!` call was found."));
}

#[test]
fn a_statements_names_are_matched_whatever_their_case_and_underscores() {
    let waiting =
        super::guarantees::spec_of("", "", "$1 ≤ X_1 ≤ 5$\n$2 ≤ X_2 ≤ 6$\n$3 ≤ N ≤ 7$", "3 2 1");
    let source = "fn main() { input! { n: u8, x_2: u8, x1: u8 } }";
    let text = drafting::from_solution(source, Some(&waiting), &[b"3 2 1"]).text;
    assert_eq!(text, "n: 3..=7, x_2: 2..=6, x1: 1..=5\n");
}

#[test]
fn a_waiting_draft_still_knows_that_its_pairs_are_edges() {
    let waiting = super::guarantees::spec_of(
        "",
        "",
        "$2 ≤ N ≤ 9$\n$1 ≤ u, v ≤ N$\nEach edge is long.",
        "2\n1 2",
    );
    let source = "fn main() { input! { n: usize } for _ in 0..n { input! { u: u8, v: u8 } } }";
    let text = drafting::from_solution(source, Some(&waiting), &[b"2\n1 2\n2 1"]).text;
    assert!(text.contains("graph n, n"), "{text}");
}
