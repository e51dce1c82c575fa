//! What is stated and what is assumed, for statements in Markdown.

use crate::statement::{drafting, page};

fn spec_of(story: &str, input: &str, constraints: &str, sample: &str) -> String {
    let constraints: String = constraints.lines().map(|it| format!("- {it}\n")).collect();
    let text = format!(
        "# Made Up\n\n{story}\n\n## Constraints\n\n{constraints}\n## Input\n\n{input}\n\n```input1\n{sample}\n```\n\n```output1\n1\n```\n"
    );
    drafting::from_statement(&page::read(&text).unwrap()[0], None).text
}

fn of_layout(layout: &str, constraints: &str, sample: &str) -> String {
    spec_of("", &format!("```\n{layout}\n```"), constraints, sample)
}

const ARRAY: &str = r"The first line contains an integer $n$ ($1 ≤ n ≤ 9$). The second line contains $n$ integers $a_1, …, a_n$ ($0 ≤ a_i ≤ 9$).";

#[test]
fn a_sentence_about_the_input_is_stated_or_assumed() {
    let plain = "n: 1..=9\na: [0..=9; n]\n";
    for sentence in [
        "The sum of all $a_i$ is zero.",
        "All $a_i$ are squares.",
        "Each number occurs twice.",
        "The $a_i$ are not all distinct.",
        "The line is a palindrome.",
    ] {
        let spec = spec_of("", &format!("{ARRAY} {sentence}"), "", "2\n1 2");
        assert_eq!(spec, format!("{plain}assume \"{sentence}\"\n"));
    }
    for sentence in [
        "The $a_i$ are not necessarily distinct.",
        "Here $a_i$ denotes the age of an owl.",
    ] {
        assert_eq!(
            spec_of("", &format!("{ARRAY} {sentence}"), "", "2\n1 2"),
            plain
        );
    }
    let once = format!("{ARRAY} Each number from $1$ to $n$ occurs once.");
    assert_eq!(
        spec_of("", &once, "", "2\n2 1"),
        "n: 1..=9\na: [1..=min(9, n); n] distinct\n"
    );
}

#[test]
fn a_story_counts_only_where_it_speaks_of_the_values() {
    let idle = "We can assume that owls never sleep. Ann moves so as to guarantee her win.";
    assert!(!spec_of(idle, ARRAY, "", "1\n1").contains("assume"));
    let input = format!(
        "{ARRAY} The third line contains two integers $x$ and $y$ ($1 ≤ x, y ≤ 9$, $x ≠ y$)."
    );
    let spec = spec_of(
        "You are given a permutation $a$.",
        &input,
        "",
        "2\n2 1\n1 2",
    );
    assert!(
        spec.contains("; n] distinct\n") && !spec.contains("assume"),
        "{spec}"
    );
    let twice = spec_of(
        "It is guaranteed that a way exists.",
        "```\n$N$\n```",
        "$1 ≤ N ≤ 9$\nA way exists.",
        "1",
    );
    assert_eq!(twice, "n: 1..=9\nassume \"A way exists.\"\n");
}

#[test]
fn any_line_end_gives_the_same_page() {
    let text =
        format!("# Made Up\n\n## Input\n\n{ARRAY}\n\n```input1\n1\n2\n```\n\n```output1\n3\n```\n");
    for end in ["\r\n", "\r"] {
        let statement = &page::read(&text.replace('\n', end)).unwrap()[0];
        assert_eq!(statement.samples, [["1\n2\n", "3\n"]]);
        assert!(
            drafting::from_statement(statement, None)
                .text
                .starts_with("n: 1..=9")
        );
    }
}

#[test]
fn a_formula_wins_over_an_adjective() {
    let input = "The line contains two positive integers $n$ and $k$ ($n ≤ 9$, $0 ≤ k ≤ 9$).";
    assert_eq!(spec_of("", input, "", "1 1"), "n: 1..=9, k: 0..=9\n");
}

#[test]
fn a_sum_within_one_test_is_not_over_all() {
    let input = format!(
        "The first line contains $t$ ($1 ≤ t ≤ 9$) — the number of test cases. {ARRAY} \
         In each test case, the sum of $a_i$ does not exceed $20$."
    );
    assert!(spec_of("", &input, "", "1\n1\n1").ends_with("    require sum(a) <= 20\n}\n"));
}

#[test]
fn real_guarantees_and_layouts_are_stated() {
    let pairs = "$N$\n$A_1$ $B_1$ $C_1$\n$⋮$\n$A_N$ $B_N$ $C_N$";
    let pairs_bounds = "$1 ≤ N, A_i, B_i, C_i ≤ 9$\n";
    let row = "{ a: 1..=9, b: 1..=9, c: 1..=9 }";
    for (layout, constraints, sample, spec) in [
        (
            "$P$",
            "$2 ≤ P ≤ 99$\n$P$ is a prime.".into(),
            "7",
            "p: 2..=99\nrequire prime(p)\n".into(),
        ),
        (
            "$N$",
            r"$1 ≤ N < 10^{500}$".into(),
            "12",
            "n: chars(\"1-9\", 1) + chars(\"0-9\", 0..=499)\n".into(),
        ),
        (
            "$X$",
            "$0 ≤ X ≤ 5$\n$X$ has at most two decimal places.".into(),
            "1.25",
            "x: 0.00..=5.00\n".into(),
        ),
        (
            "$N$",
            "$1 ≤ N ≤ \\color{red}{20\u{202f}000}$".into(),
            "5",
            "n: 1..=2e4\n".into(),
        ),
        (
            "$N$\n$A_1$ $…$ $A_N$",
            "$2 ≤ N ≤ 9$\n$1 ≤ A_i ≤ N$\n$A_i ≠ i$".into(),
            "2\n2 1",
            "n: 2..=9\na: [1..=min(i-1, n) | max(i+1, 1)..=n; n]\n".into(),
        ),
        (
            pairs,
            format!("{pairs_bounds}$(A_i, B_i) ≠ (A_j, B_j)$"),
            "1\n1 2 3",
            format!("n: 1..=9\nrepeat n distinct(a, b) {row}\n"),
        ),
        (
            pairs,
            format!(r"{pairs_bounds}$\{{A_i, B_i\}} ≠ \{{A_j, B_j\}}$"),
            "1\n1 2 3",
            format!("n: 1..=9\nrepeat n distinct(min(a, b), max(a, b)) {row}\n"),
        ),
        (
            "$H$ $W$\n$S_{11}…S_{1W}$\n$⋮$\n$S_{H1}…S_{HW}$",
            "$1 ≤ H, W ≤ 9$\n$S_{ij}$ is `#` or `.`.\n$S_{1,1}$ and $S_{H,W}$ are `.`.".into(),
            "2 2\n.#\n#.",
            "h: 1..=9, w: 1..=9\ngrid h, w \"#.\" at(1, 1) \".\" at(h, w) \".\"\n".into(),
        ),
        (
            "$N$\n$D_{1,2}$ $…$ $D_{1,N}$\n$⋮$\n$D_{N-1,N}$",
            "$2 ≤ N ≤ 9$\n$1 ≤ D_{i,j} ≤ 5$".into(),
            "3\n1 2\n3",
            "n: 2..=9\nrepeat n-1 { d: [1..=5; n-i] }\n".into(),
        ),
    ] as [(_, String, _, String); _]
    {
        assert_eq!(of_layout(layout, &constraints, sample), spec);
    }
}
