//! What is stated and what is assumed, for statements in Markdown.

use crate::statement::{drafting, page};

pub fn spec_of(story: &str, input: &str, constraints: &str, sample: &str) -> String {
    let constraints: String = constraints.lines().map(|it| format!("- {it}\n")).collect();
    let text = format!(
        "# Made Up\n\n{story}\n\n## Constraints\n\n{constraints}\n## Input\n\n{input}\n\n```input1\n{sample}\n```\n\n```output1\n1\n```\n"
    );
    drafting::from_statement(&page::read(&text).unwrap()[0], None).text
}

pub fn of_layout(layout: &str, constraints: &str, sample: &str) -> String {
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

#[test]
fn the_ends_of_a_word_are_stated() {
    let word = "$S$ is a string of length between $2$ and $9$ consisting of `a`, `b` and `c`.";
    for (sentence, spec) in [
        (
            "The first character of $S$ is `a`.",
            r#""a" + chars("a-c", 1..=8)"#,
        ),
        (
            "$S$ does not begin with `c`.",
            r#"chars("ab", 1) + chars("a-c", 1..=8)"#,
        ),
        (
            "The last character of $S$ is `b` or `c`.",
            r#"chars("a-c", 1..=8) + chars("bc", 1)"#,
        ),
        (
            "The first and last characters of $S$ are `a` and `b`, respectively.",
            r#""a" + chars("a-c", 0..=7) + "b""#,
        ),
    ] {
        let drafted = of_layout("$S$", &format!("{word}\n{sentence}"), "acb");
        assert_eq!(drafted.replace("abc", "a-c"), format!("s: {spec}\n"));
    }
    let with_some = format!("{word}\n$S$ has at least one `b`.\n$S$ begins with `a`.");
    assert!(of_layout("$S$", &with_some, "ab").ends_with("assume \"$S$ begins with `a`.\"\n"));
}

#[test]
fn exceptions_kinds_and_keys_are_stated() {
    let lines = "$N$\n$T_1$ $X_1$\n$⋮$\n$T_N$ $X_N$";
    for (layout, constraints, sample, spec) in [
        (
            "$N$\n$A_1$ $..$ $A_N$",
            "$1 ≤ N ≤ 9$\n$A_i = -1$ or $1 ≤ A_i ≤ N$",
            "1\n-1",
            "n: 1..=9 a: [-1 | 1..=n; n]",
        ),
        (
            "$N$\n$A_1$ $…$ $A_N$",
            "$1 ≤ N ≤ 2$ $000$\n$A_i = \\pm 1$",
            "1\n-1",
            "n: 1..=2000 a: [-1 | 1; n]",
        ),
        (
            lines,
            "$1 ≤ N ≤ 9$\n$1 ≤ T_i ≤ 2$\nIf $T_i = 1$, then $1 ≤ X_i ≤ N$.\nIf $T_i = 2$, then $X_i = 0$.",
            "2\n1 2\n2 0",
            "n: 1..=9 repeat n { t: 1..=2, x: 0..=max(n, 0) require t != 1 || 1 <= x && x <= n require t != 2 || x == 0 }",
        ),
        (
            lines,
            "$1 ≤ N, X_i ≤ 9$\n$T_i$ is a string of length $2$ consisting of digits.\n$T_1, …, T_N$ are distinct.",
            "1\n07 1",
            r#"n: 1..=9 repeat n distinct(t) { t: chars("0-9", 2), x: 1..=9 }"#,
        ),
        (
            "$N$\n$K_1$ $A_{11}$ $…$ $A_{1K_1}$\n$.$\n$.$\n$K_N$ $A_{N1}$ $…$ $A_{NK_N}$",
            "$1 ≤ N, K_i, A_{i,j} ≤ 9$\n$A_{i,1}, …, A_{i,K_i}$ are distinct.",
            "1\n2 3 4",
            "n: 1..=9 repeat n { k: 1..=9, a: [1..=9; k] distinct }",
        ),
        (
            "$T$\n```\n\nEach test is:\n\n```\n$X$",
            "$1 ≤ T, X ≤ 9$",
            "2\n3\n4",
            "t: 1..=9 repeat t { x: 1..=9 }",
        ),
    ] {
        let drafted = of_layout(layout, constraints, sample);
        assert_eq!(Vec::from_iter(drafted.split_whitespace()).join(" "), spec);
    }
}

#[test]
fn a_cancelled_constraint_is_quoted_though_all_its_words_are_plain() {
    for sentence in [
        "There is an $i$ such that $A_i ≥ 2$.",
        "The number of $A_i$ is even.",
    ] {
        let constraints = format!("$1 ≤ N ≤ 9$\n$0 ≤ A_i ≤ 9$\n{sentence}");
        assert_eq!(
            of_layout("$N$\n$A_1$ $…$ $A_N$", &constraints, "2\n2 4"),
            format!("n: 1..=9\na: [0..=9; n]\nassume \"{sentence}\"\n")
        );
    }
}

const LIST: &str = "$N$\n$A_1$ $A_2$ $…$ $A_N$";
const PAIRS: &str = "$N$\n$T_1$ $X_1$\n$⋮$\n$T_N$ $X_N$";

/// Without its first line, which is `n`.
fn after_n(layout: &str, constraints: &str, sample: &str) -> String {
    let spec = of_layout(layout, &format!("$2 ≤ N ≤ 9$\n{constraints}"), sample);
    spec.strip_prefix("n: 2..=9\n").unwrap().trim_end().into()
}

#[test]
fn that_some_item_has_a_value_is_stated_or_assumed() {
    let some_2 = "There is at least one $i$ such that $T_i = 2$.";
    for (types, stated, rest) in [
        (r"$T_i ∈ \{1, 2\}$", "1..=2", "require 1 <= sum(t/2)".into()),
        ("$1 ≤ T_i ≤ 2$", "1..=2", "require 1 <= sum(t/2)".into()),
        (
            r"$T_i ∈ \{1, 2, 3\}$",
            "1..=3",
            format!("assume \"{some_2}\""),
        ),
    ] {
        assert_eq!(
            after_n(
                PAIRS,
                &format!("{types}\n$0 ≤ X_i ≤ 5$\n{some_2}"),
                "2\n1 0\n2 0"
            ),
            format!("repeat n {{ t: {stated}, x: 0..=5 }}\n{rest}")
        );
    }
    assert_eq!(
        after_n(
            LIST,
            "$0 ≤ A_i ≤ 5$\nThere is an $i$ such that $A_i ≥ 1$.",
            "2\n0 1"
        ),
        "a: [0..=5; n]\nrequire 1 <= sum(a)"
    );
    let words = after_n(
        PAIRS,
        "$T_i$ is `L` or `R`.\n$0 ≤ X_i ≤ 5$\nThere is at least one $i$ such that $T_i = \\texttt{L}$.",
        "2\nL 0\nR 0",
    );
    assert!(words.contains("assume"), "{words}");
}

#[test]
fn a_fixed_end_of_an_array_stands_by_itself() {
    for (constraints, sample, wanted) in [
        (
            "$1 ≤ A_i ≤ N$\n$A_1 = 1$\nAll $A_i$ are distinct.",
            "2\n1 2",
            "1, a: [2..=n; n-1] distinct",
        ),
        (
            "$1 ≤ A_1 < … < A_N = 20$",
            "2\n1 20",
            "a: [1..=19; n-1] distinct sorted, 20",
        ),
        (
            "$0 = A_1 ≤ … ≤ A_N ≤ 20$",
            "2\n0 0",
            "0, a: [0..=20; n-1] sorted",
        ),
        (
            "$|A_i| ≤ 5$\n$A_1 = A_N = 0$",
            "2\n0 0",
            "0, a: [-5..=5; n-2], 0",
        ),
    ] {
        assert_eq!(after_n(LIST, constraints, sample), wanted);
    }
    // The rest of the array would have to know of it.
    for other in [
        "All $A_i$ are distinct.",
        "$A_1 + … + A_N ≤ 20$",
        "$A_i ≤ i + 2$",
    ] {
        let spec = after_n(
            LIST,
            &format!("$1 ≤ A_i ≤ 9$\n$A_1 = 3$\n{other}"),
            "2\n3 1",
        );
        assert!(
            spec.contains("; n]") && spec.ends_with("assume \"$A_1 = 3$\""),
            "{spec}"
        );
    }
}

#[test]
fn a_sentence_counts_as_its_restatement_where_only_that_is_understood() {
    for constraints in [
        "The list is tame. That is:\n$1 ≤ A_i ≤ 5$",
        "The list is tame. In other words, $1 ≤ A_i ≤ 5$.",
        "列はおとなしい。すなわち、$1 ≤ A_i ≤ 5$",
    ] {
        assert_eq!(after_n(LIST, constraints, "2\n1 2"), "a: [1..=5; n]");
    }
    assert_eq!(
        after_n(
            LIST,
            "$1 ≤ A_i ≤ 5$\nThe list is tame. That is, no owl minds it.",
            "2\n1 2"
        ),
        "a: [1..=5; n]\nassume \"The list is tame.\""
    );
}

#[test]
fn choices_and_orders_are_read_as_authors_abbreviate_them() {
    for (constraint, sample, wanted) in [
        ("$A_i ∈ {0, 1}$", "2\n0 1", "a: [0..=1; n]"),
        ("$A_i = 0$ or $7$.", "2\n0 7", "a: [0 | 7; n]"),
        (
            "$A_i$ is between $1$ and $N$ or $-1$.",
            "2\n-1 2",
            "a: [-1 | 1..=n; n]",
        ),
        (
            "$2 ≤ A_1 < A_2 … < A_N ≤ 50$",
            "2\n2 3",
            "a: [2..=50; n] distinct sorted",
        ),
    ] {
        assert_eq!(after_n(LIST, constraint, sample), wanted);
    }
}

#[test]
fn a_word_may_have_its_length_in_the_story_or_as_digits() {
    let of_story = |sample| {
        let constraints = "$1 ≤ N ≤ 9$\n$S$ consists of `a` and `b`.";
        spec_of(
            "Ann has a string $S$ of length $N$.",
            "```\n$N$\n$S$\n```",
            constraints,
            sample,
        )
    };
    assert_eq!(of_story("2\nab"), "n: 1..=9\ns: chars(\"ab\", n)\n");
    assert!(!of_story("2\nab ab").contains("Ann"));
    assert!(of_story("2\naba").contains("chars(\"ab\", ?..=?)"));
    assert_eq!(
        after_n("$N$\n$X$", "$X$ is an $N$-digit positive integer.", "2\n10"),
        "x: chars(\"1-9\", 1) + chars(\"0-9\", n-1)"
    );
}

#[test]
fn what_only_tells_the_layout_or_the_task_is_not_assumed() {
    let input = "```\n$T$\n$case_1$\n$⋮$\n$case_T$\n```\n\n\
        Each test case, $case_i$ ($1 ≤ i ≤ T$), is given in the following format:\n\n```\n$N$\n$p_2$ $…$ $p_N$\n```";
    let constraints = "$1 ≤ T ≤ 5$\n$2 ≤ N ≤ 9$\n$1 ≤ p_i < i$\nThe input represents a tree.\n\
        The sum of $N$ over the $T$ test cases is at most $20$.";
    let story = "Tell whether it is guaranteed that Ann wins.";
    let spec = spec_of(story, input, constraints, "1\n3\n1 2");
    assert!(spec.ends_with("require sum(n) <= 20\n"), "{spec}");
}

#[test]
fn a_japanese_remark_on_the_format_claims_nothing() {
    let input = "入力は以下の形式で標準入力から与えられる。\n\n```\n$N$\n```";
    assert_eq!(spec_of("", input, "$1 ≤ N ≤ 9$", "2"), "n: 1..=9\n");
}

#[test]
fn a_hidden_input_is_drafted_from_what_a_hacker_is_told_to_write() {
    let text = "# Made Up\n\nThis is an interactive problem.\n\n## Input\n\nRead $n$.\n\n## Output\n\nAsk.\n\nHack format\n\n\
        The first line should contain one integer $n$ ($1 ≤ n ≤ 9$), and the next line must contain \
        $n$ integers $a_1, …, a_n$ ($0 ≤ a_i ≤ 9$).\n";
    let hidden = page::read(text).unwrap()[0].hidden_input().unwrap();
    assert_eq!(
        drafting::from_statement(&hidden, None).text,
        "n: 1..=9\na: [0..=9; n]\n"
    );
}

#[test]
fn the_characters_that_a_sentence_explains_are_those_of_its_word() {
    let input = "The only line contains a string $s$ ($1 ≤ |s| ≤ 9$), where `L` denotes a step left and `R` a step right.";
    let spec = spec_of("", input, "", "LRL");
    assert!(spec.starts_with("s: chars(\"LR\", 1..=9)\n"), "{spec}");
}

#[test]
fn a_count_of_characters_is_not_one_of_them() {
    let input = "The input consists of $2$ lines, each containing $2$ characters. Each of these characters is either `x` or `y`.";
    let spec = spec_of("", input, "", "xy\nyy");
    assert_eq!(spec, "grid 2, 2 \"xy\"\n");
}
