//! Each way to write a constraint or a layout, and the spec that it means.

use super::guarantees::{of_layout, spec_of};

const ARRAY: &str = "$N$\n$A_1$ $…$ $A_N$";
const PAIRS: &str = "$N$\n$A_1$ $B_1$\n$⋮$\n$A_N$ $B_N$";

fn on_one_line(spec: &str) -> String {
    Vec::from_iter(spec.split_whitespace()).join(" ")
}

/// Each row has a layout, its constraints parted by `;`, a sample and the spec.
#[track_caller]
fn assert_specs(rows: &[[&str; 4]]) {
    let misread = rows
        .iter()
        .filter_map(|[layout, constraints, sample, wanted]| {
            let spec = on_one_line(&of_layout(layout, &constraints.replace("; ", "\n"), sample));
            (spec != *wanted).then(|| format!("{constraints}\n  gives {spec}\n  not   {wanted}\n"))
        });
    let misread = String::from_iter(misread);
    assert!(misread.is_empty(), "{misread}");
}

#[test]
#[rustfmt::skip]
fn arithmetic_and_relations_keep_their_meaning() {
    assert_specs(&[
        ["$N$", r"$-2+3 ≤ N ≤ 2.5 × 10^5$", "1", "n: 1..=25e4"],
        ["$N$ $K$", r"$9 ≥ N > K > 0$", "2 1", "n: 2..=9, k: 1..=n-1"],
        ["$N$ $K$", r"$1 ≤ N ≤ 9, 2 ≤ K ≤ 7$", "1 2", "n: 1..=9, k: 2..=7"],
        ["$N$ $K$", r"$1 ≤ N$, $K ≤ 7$", "1 2", "n: 1..=7, k: 1..=7"],
        ["$N$ $K$", r"$1 ≤ N ≤ 9$; $|K| ≤ N$", "1 -1", "n: 1..=9, k: -n..=n"],
        ["$N$ $K$", r"$1 ≤ N, K ≤ 9$; $\frac{N}{2} < K$", "1 2", "n: 1..=9, k: 1..=9 require n < 2*k"],
        ["$N$ $K$", r"$1 ≤ N, K ≤ 9$; $N < \frac{K}{3}$", "1 4", "n: 1..=9, k: max(1, 3*n+1)..=9"],
        ["$N$ $K$", r"$1 ≤ N ≤ 9$; $0 ≤ K ≤ \lceil N/2 \rceil$", "1 1", "n: 1..=9, k: 0..=(n+1)/2"],
        ["$N$ $K$", r"$1 ≤ N, K ≤ 9$; $N \bmod K = 0$", "4 2", "n: 1..=9, k: 1..=9 require n%k == 0"],
        ["$N$ $M$", r"$1 ≤ N, M ≤ 9$; $NM^2 ≤ 50$", "1 2", "n: 1..=9, m: 1..=9 require n*m^2 <= 50"],
        ["$N$", r"$N ∈ \{2, 3, …, 8\}$", "2", "n: 2..=8"],
        ["$N$", r"$N = 3$ or $N = 7$", "3", "n: 3 | 7"],
        ["$ℓ$ $N′$", r"$1 ≤ ℓ, N′ ≤ 9$", "3 3", "l: 1..=9, n2: 1..=9"],
        ["$X$ $Y$", r"$0 ≤ X, Y ≤ 9$; $(X, Y) ≠ (0, 0)$", "0 1", "x: 0..=9, y: 0..=9 require x != 0 || y != 0"],
        ["$X$ $Y$", r"$0 ≤ X, Y ≤ 9$; If $X < 3$, then $Y ≠ 0$.", "0 1", "x: 0..=9, y: 0..=9 require 3 <= x || y != 0"],
        ["$X$ $Y$", r"$0 ≤ X, Y ≤ 9$; If $2 ≤ X ≤ 3$, then $Y = 0$.", "0 1", "x: 0..=9, y: 0..=9 require x < 2 || 3 < x || y == 0"],
        ["$X$ $Y$", r"$0 ≤ X, Y ≤ 9$; If $X ≠ 3$, then $Y = 1$.", "0 1", "x: 0..=9, y: 0..=9 require x == 3 || y == 1"],
        ["$N$", r"$0 ≤ N ≤ 10^{50}$", "0", r#"n: "0" | "1" + chars("0", 50) | chars("1-9", 1) + chars("0-9", 0..=49)"#],
    ]);
}

#[test]
#[rustfmt::skip]
fn a_bound_that_is_left_out_follows_from_the_others() {
    assert_specs(&[
        [ARRAY, r"$1 ≤ N ≤ 9$; $0 ≤ A_i$; $A_1 + … + A_N ≤ 20$", "1\n3", "n: 1..=9 a: [0..=20; n] require sum(a) <= 20"],
        [ARRAY, r"$1 ≤ N ≤ 9$; $-1 ≤ A_i$; $\sum A_i ≤ 20$", "1\n3", "// Fill in each question mark from the statement. For sums: require sum(n) <= 2e5 n: 1..=9 a: [-1..=?; n] require sum(a) <= 20"],
        ["$N$ $K$\n$A_1$ $…$ $A_N$", r"$1 ≤ N ≤ 9$; $1 ≤ A_i ≤ 5$; $1 ≤ K ≤ \sum A_i$", "1 2\n3", "n: 1..=9, k: 1..=n*5 a: [1..=5; n] require k <= sum(a)"],
        ["$K$ $H$ $W$", r"$1 ≤ H ≤ 4$; $1 ≤ W ≤ 5$; $1 ≤ K ≤ H W - 1$", "1 2 2", "k: 1..=19, h: 1..=4, w: 1..=5 require k <= h*w-1"],
        ["$K$ $N$", r"$2 ≤ N ≤ 8$; $1 ≤ K ≤ N/2 + 1$", "1 2", "k: 1..=8/2+1, n: 2..=8 require k <= n/2+1"],
        ["$N$ $K$", r"$1 ≤ N ≤ 9$; $K = 2N$; $K$ is positive.", "1 2", "n: 1..=9, k: 2*n"],
        ["$N$\n$S_1$\n$⋮$\n$S_N$", r"$S_i$ is a string consisting of digits.; $|S_1| + … + |S_N| ≤ 30$; $1 ≤ N$", "1\n7", r#"n: 1..=30 repeat n { s: chars("0-9", 1..=30) } require sum(len(s)) <= 30"#],
    ]);
}

#[test]
#[rustfmt::skip]
fn orders_of_items_and_of_lines_are_stated() {
    let bounded = |more: &str| format!("$1 ≤ N, A_i, B_i ≤ 9$; {more}");
    let lines = |order: &str| format!("n: 1..=9 repeat n {order} {{ a: 1..=9, b: 1..=9 }}");
    assert_specs(&[
        [PAIRS, &bounded("$i ≠ j ⇒ A_i ≠ A_j$"), "1\n1 2", &lines("distinct(a)")],
        [PAIRS, &bounded("$(A_i, B_i) ≠ (B_j, A_j)$"), "1\n1 2", &lines("distinct(min(a, b), max(a, b))")],
        [PAIRS, &bounded("$A_i ≠ A_j$ or $B_i ≠ B_j$"), "1\n1 2", &lines("distinct")],
        ["$N$\n$X_1$ $Y_1$ $W_1$\n$⋮$\n$X_N$ $Y_N$ $W_N$", "$1 ≤ N, X_i, Y_i, W_i ≤ 9$; No two huts are at the same point.", "1\n1 2 3", "n: 1..=9 repeat n distinct(x, y) { x: 1..=9, y: 1..=9, w: 1..=9 }"],
        [ARRAY, "$1 ≤ N ≤ 9$; $A$ is a permutation.", "2\n2 1", "n: 1..=9 a: [1..=n; n] distinct"],
        [ARRAY, "$1 ≤ N ≤ 9$; $0 ≤ A[i] < N$; $A$ is a permutation.", "2\n0 1", "n: 1..=9 a: [0..=n-1; n] distinct"],
        [ARRAY, "$1 ≤ N ≤ 9$; $1 = A_1 < … < A_N ≤ 9$", "2\n1 2", "n: 1..=9 1, a: [2..=9; n-1] distinct sorted"],
        [ARRAY, "$1 ≤ N ≤ 9$; $9 = A_1 > … > A_N ≥ 1$", "2\n9 2", "n: 1..=9 9, a: [1..=9; n-1] assume \"$9 = A_1 > … > A_N ≥ 1$\""],
        ["$N$\n$C_1C_2…C_N$", "$1 ≤ N ≤ 9$; $1 ≤ C_i ≤ 9$; All $C_i$ are distinct.", "2\n12", "n: 1..=9 c: chars(\"1-9\", n) assume \"All $C_i$ are distinct.\""],
        ["$N$ $M$\n$U_1$ $V_1$\n$⋮$\n$U_M$ $V_M$", r"$2 ≤ N ≤ 9$; $1 ≤ M ≤ \min(20, N(N-1)/2)$; $1 ≤ U_i, V_i ≤ N$; The graph is simple.", "2 1\n1 2", "n: 2..=9, m: 1..=20 graph n, m simple"],
        ["$X_1$ $X_2$", "$i ≤ X_i ≤ 9$", "1 2", "x1: 1..=9, x2: 2..=9"],
    ]);
}

#[test]
#[rustfmt::skip]
fn words_have_their_characters_and_lengths() {
    assert_specs(&[
        ["$S$", "$S$ is a string of length $3$ consisting of `a` through `e`.", "abe", r#"s: chars("a-e", 3)"#],
        ["$C$", "$C$ is a lowercase English letter.", "q", r#"c: chars("a-z", 1)"#],
        ["$C$", "$C$ is `up` or `down`.", "up", r#"c: "up" | "down""#],
        ["$C$", "$C$ is `1`, `2` or `3`.", "1", "c: 1..=3"],
        ["$C$", r"$C = \texttt{go}$", "go", r#"c: "go""#],
        ["$D_1D_2D_3$", "$D_i$ is `0` or `1`.", "011", r#"d: chars("01", 3)"#],
        ["$N$\n$S$", "$2 ≤ N ≤ 9$; $S$ is a string of length $N$ consisting of digits.; $S$ begins with `7`.", "2\n70", r#"n: 2..=9 s: "7" + chars("0-9", n-1)"#],
        ["$S$", "$S$ は英小文字からなる長さ $1$ 以上 $9$ 以下の文字列", "ab", r#"s: chars("a-z", 1..=9)"#],
    ]);
    let told_by_the_story = spec_of("The word $S$ consists of `o` and `x`.", "```\n$S$\n```", "$1 ≤ |S| ≤ 9$", "ox");
    assert_eq!(told_by_the_story, "s: chars(\"ox\", 1..=9)\n");
}

#[test]
fn a_query_has_its_forms_from_a_block_or_a_list() {
    let queries = "```\n$Q$\n$query_1$\n$⋮$\n$query_Q$\n```\n\nEach query is:\n\n";
    let list = "- `1 x`: add it.\n- `2`: count them.";
    let either = "q: 1..=9 repeat q { either { 1, x: 1..=9 2 } }";
    for (story, rest, sample, wanted) in [
        ("", "```\n$1$ $x$\n$2$\n```", "2\n1 5\n2", either),
        (
            "",
            "```\n$x$\n```",
            "1\n5",
            "q: 1..=9 repeat q { x: 1..=9 }",
        ),
        (list, "", "2\n1 5\n2", either),
    ] {
        let spec = spec_of(story, &format!("{queries}{rest}"), "$1 ≤ Q, x ≤ 9$", sample);
        assert_eq!(on_one_line(&spec), wanted);
    }
    assert_specs(&[[
        "$N$\n$A_{1,1}$\n$⋮$\n$A_{N,1}$ $…$ $A_{N,N}$",
        "$1 ≤ N, A_{i,j} ≤ 9$",
        "2\n1\n2 3",
        "n: 1..=9 repeat n { a: [1..=9; i] }",
    ]]);
}

#[test]
fn a_line_may_name_its_values_only_in_its_bounds_or_not_at_all() {
    for (input, sample, wanted) in [
        (
            "The line contains two integers $1 ≤ l ≤ r ≤ 9$.",
            "1 2",
            "l: 1..=9, r: l..=9",
        ),
        (
            "The line contains a non-empty string of at most $9$ characters, consisting of digits.",
            "07",
            r#"s: chars("0-9", 1..=9)"#,
        ),
        (
            "Each of the following two lines contains integers $x$ and $y$ ($1 ≤ x, y ≤ 9$). All of them are distinct.",
            "1 2\n3 4",
            "repeat 2 { x: 1..=9, y: 1..=9 } assume \"All of them are distinct.\"",
        ),
        (
            "The first line contains $n$ ($1 ≤ n ≤ 9$) — the length of the permutation. The next line contains $n$ integers $a_1, …, a_n$ ($1 ≤ a_i ≤ n$).",
            "1\n1",
            "n: 1..=9 a: [1..=n; n] assume \"The first line contains $n$ ($1 ≤ n ≤ 9$) — the length of the permutation.\"",
        ),
    ] {
        assert_eq!(on_one_line(&spec_of("", input, "", sample)), wanted);
    }
}
