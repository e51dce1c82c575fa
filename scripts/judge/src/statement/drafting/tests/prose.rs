//! Layouts that sentences give, and bounds that follow from others.

use crate::statement::page::made_up::{SUM, SUM_SPEC, Task};
use crate::statement::{drafting, page};

/// On one line.
fn spec_of(page: &str) -> String {
    let text = drafting::from_statement(&page::read(page).unwrap()[0], None).text;
    Vec::from_iter(text.split_whitespace()).join(" ")
}

#[track_caller]
fn assert_specs(rows: &[[&str; 3]], as_page: fn(&Task) -> String) {
    for [input, sample, spec] in rows {
        let (input, constraints) = input.split_once(" @ ").unwrap_or((input, ""));
        let task = Task {
            input,
            constraints,
            sample: [sample, "1\n"],
            ..SUM
        };
        assert_eq!(spec_of(&as_page(&task)), *spec, "{input}");
    }
}

#[test]
fn sentences_give_the_layout() {
    assert_specs(
        &[
            [
                "The first line contains an integer $t$ ($1 ≤ t ≤ 9$). Then $t$ test cases follow. Each test case is described by two integers $l$ and $r$ ($0 ≤ l < r ≤ 5$).",
                "1\n0 1",
                "t: 1..=9 repeat t { l: 0..=4, r: l+1..=5 }",
            ],
            [
                "The first line contains $t$ ($1 ≤ t$) — the number of test cases. Next $2t$ lines describe them. The first line contains $n$ ($1 ≤ n ≤ 9$) — the length of the word. \
             The second line contains a string $s$ consisting of <code>'a'</code> and <code>'b'</code>. The sum of $n$ over all test cases is less than $50$.",
                "1\n2\nab",
                "t: 1..=49 repeat t { n: 1..=9 s: chars(\"ab\", n) } require sum(n) < 50",
            ],
            [
                "The first line contains two integers $n$ and $m$ ($n m ≤ 40$). Each of the next $n$ lines contains $m$ integers ($-5 ≤ c_{ij} ≤ 5$).",
                "1 2\n-5 5",
                "n: 1..=40, m: 1..=40 require n*m <= 40 repeat n { c: [-5..=5; m] }",
            ],
            [
                "The first line contains two integers $n$ and $q$ ($2 ≤ n, q ≤ 9$). The second line contains $n-1$ integers $p_2, …, p_n$ ($1 ≤ p_i < i$). \
             Each of the next $q$ lines has one of these forms:</p><ul><li>$1$ $v$ ($1 ≤ v ≤ n$) — paint it;</li><li>$2$ — count.</li></ul><p>",
                "2 2\n1\n1 2\n2",
                "n: 2..=9, q: 2..=9 p: [1..=i; n-1] repeat q { either { 1, v: 1..=n 2 } }",
            ],
            [
                "The only line contains three distinct integers $a$, $b$ and $c$ ($|a|, |b|, |c| < 4$, $c$ is odd).",
                "-3 0 3",
                "a: -3..=3, b: -3..=3, c: -3..=3 require a != b require a != c require b != c require c%2 != 0",
            ],
            [
                "The first line contains a string $s$ of length $n$ ($2 ≤ n ≤ 9$) consisting of digits. The second line contains a letter $c$ ($c$ is <code>x</code> or <code>y</code>).",
                "12\nx",
                "s: chars(\"0-9\", 2..=9) c: \"x\" | \"y\"",
            ],
        ],
        |task| task.on_codeforces(),
    );
}

#[test]
fn blocks_give_the_layout() {
    let edges = "<pre>$N$ $M$\n$u_1$ $v_1$\n:\n$u_M$ $v_M$</pre> @ $2 ≤ N ≤ 9$\n$1 ≤ M ≤ 9$\n";
    let graph = |more: &str| format!("{edges}{more}");
    assert_specs(
        &[
            [
                &graph("$0 ≤ u_i, v_i < N$\nThe graph has no loops or parallel edges."),
                "2 1\n0 1",
                "n: 2..=9, m: 1..=9 graph n, m simple from 0",
            ],
            [
                &graph("$1 ≤ u_i, v_i ≤ N$\nThe directed graph is acyclic."),
                "2 1\n2 1",
                "n: 2..=9, m: 1..=9 graph n, m acyclic",
            ],
            [
                &graph("$1 ≤ u_i, v_i ≤ N$\nThe graph has no loops."),
                "2 1\n2 1",
                "n: 2..=9, m: 1..=9 graph n, m { require u != v }",
            ],
            [
                &graph("$1 ≤ u_i, v_i ≤ N$\n$u_i ≠ u_j$ or $v_i ≠ v_j$ if $i ≠ j$."),
                "2 1\n2 1",
                "n: 2..=9, m: 1..=9 repeat m distinct { u: 1..=n, v: 1..=n }",
            ],
            [
                "<pre>$T$\n$case_1$\n:\n$case_T$</pre><pre>$N$\n$P_0$ $…$ $P_{N-1}$</pre> @ $1 ≤ T, N ≤ 9$\n$P$ is a permutation of $(0, …, N-1)$.",
                "1\n2\n1 0",
                "t: 1..=9 repeat t { n: 1..=9 p: [0..=n-1; n] distinct }",
            ],
            [
                "<pre>$N$\n$L_1$ $…$ $L_N$\n$R_1$ $…$ $R_N$\n$K$</pre> @ $1 ≤ N ≤ 9$\n$1 ≤ L_i ≤ R_i ≤ 7$\n$L_i ≤ L_{i+1}$\n$1 ≤ K ≤ \\lceil \\frac{N}{2} \\rceil$",
                "1\n2\n3\n1",
                "n: 1..=9 l: [1..=7; n] sorted r: [l[i]..=7; n] k: 1..=(n+1)/2",
            ],
            [
                "<pre>$N$\n$S_{1,1}$ $…$ $S_{1,N}$\n:\n$S_{N,1}$ $…$ $S_{N,N}$\n$a_1$ $…$ $a_N$</pre> @ $1 ≤ N, S_{i,j} ≤ 9$\n$S_{i,j} ≠ S_{i,k}$ ($j ≠ k$)\n$1 ≤ a_i ≤ 5$ for every $i = 1, …, N$.\n$A$ is non-decreasing.",
                "2\n1 2\n1 2\n3 3",
                "n: 1..=9 repeat n { s: [1..=9; n] distinct } a: [1..=5; n] sorted",
            ],
            [
                "<pre>$N$\n$X_1$ $Y_1$\n:\n$X_N$ $Y_N$</pre> @ $1 ≤ N ≤ 9$\n$1 ≤ X_i, Y_i ≤ 10^9$\nAll $X_i$ are distinct.\nAll $Y_i$ are distinct.",
                "1\n1 1",
                "n: 1..=9 repeat n distinct(x) distinct(y) { x: 1..=1e9, y: 1..=1e9 }",
            ],
            [
                "<pre>$T$ $X$</pre> @ $T ∈ \\{1, 2\\}$\n$X ∈ [0, 50]$\nIf $T = 1$, then $X ≥ 10$.\n$X$ is a multiple of $5$.",
                "2 5",
                "t: 1..=2, x: 0..=50 require t != 1 || 10 <= x require x%5 == 0",
            ],
            [
                "<pre>$S$\n$T$</pre> @ $1 ≤ |S| ≤ 9$\n$|T| = |S|$\n$S$ and $T$ consist of uppercase English letters.\n$S$ has at least one <code>A</code>.",
                "AB\nCD",
                "s: chars(\"A-Z\", 1..=9) some \"A\" t: chars(\"A-Z\", len(s))",
            ],
        ],
        |task| task.in_english(),
    );
}

#[test]
fn each_site_gives_its_title_address_limits_and_samples() {
    let input =
        "The first line has an integer $n$. The second line has $n$ integers $a_1, …, a_n$.";
    let cses = Task {
        input,
        constraints: "$1 ≤ n ≤ 2 · 10^5$\n$1 ≤ a_i ≤ 10^9$",
        ..SUM
    }
    .on_cses();
    assert_eq!(spec_of(&cses), SUM_SPEC.trim().replace('\n', " "));
    for (page, title, url, limits) in [
        (
            SUM.in_english(),
            "A - Made Up",
            "https://atcoder.jp/contests/abc900/tasks/abc900_a",
            [2500, 64],
        ),
        (
            SUM.on_codeforces(),
            "A. Made Up",
            "https://codeforces.com/contest/9000/problem/A",
            [1000, 256],
        ),
        (
            cses,
            "Made Up",
            "https://cses.fi/problemset/task/9000",
            [1000, 512],
        ),
    ] {
        let statement = &page::read(&page).unwrap()[0];
        assert_eq!(
            [statement.title.as_deref(), statement.url.as_deref()],
            [Some(title), Some(url)]
        );
        assert_eq!(
            [statement.time_limit_ms, statement.memory_limit_mib],
            limits.map(Some)
        );
        assert_eq!(statement.samples, [SUM.sample.map(String::from)]);
    }
}

#[test]
fn what_only_looks_like_an_order_or_a_graph_is_not_one() {
    let array = |more: &str| format!("<pre>$N$\n$A_1$ $…$ $A_N$</pre> @ $1 ≤ N, A_i ≤ 9$\n{more}");
    let edges = |count: &str, more: &str| {
        format!(
            "<pre>$N$ $M$\n$u_1$ $v_1$\n:\n$u_{{{count}}}$ $v_{{{count}}}$</pre> @ $2 ≤ N, M ≤ 9$\n$1 ≤ u_i, v_i ≤ N$\n{more}"
        )
    };
    let start = "n: 2..=9, m: 2..=9";
    assert_specs(
        &[
            [
                &array("$A_i < A_{i+1}$"),
                "2\n1 2",
                "n: 1..=9 a: [1..=9; n] distinct sorted",
            ],
            [
                &array("$A_i ≤ A_{i+2}$"),
                "2\n1 2",
                "n: 1..=9 a: [1..=9; n] assume \"$A_i ≤ A_{i+2}$\"",
            ],
            [
                &array("$A_i ≠ A_{i+1}$"),
                "2\n1 2",
                "n: 1..=9 a: [1..=9; n] assume \"$A_i ≠ A_{i+1}$\"",
            ],
            [&array("$A_i = 1, 5$"), "1\n5", "n: 1..=9 a: [1 | 5; n]"],
            [
                &edges("M", ""),
                "2 2 1 2 1 1",
                &format!("{start} repeat m {{ u: 1..=n, v: 1..=n }}"),
            ],
            [
                &edges("M", "The edges are given."),
                "2 2 1 2 1 1",
                &format!("{start} graph n, m"),
            ],
            [
                &edges("M", "It is connected."),
                "2 2 1 2 1 1",
                &format!("{start} graph n, m connected"),
            ],
            [
                &edges("M", "The graph is a tree."),
                "3 2 1 2 1 3",
                &format!("{start} graph n, m assume \"The graph is a tree.\""),
            ],
            [
                &edges("N-1", "The graph is connected."),
                "2 2 1 2",
                &format!("{start} tree n"),
            ],
            [
                &edges("M", "The graph has no loops.\nIt has no parallel edges."),
                "3 2 1 2 1 3",
                &format!("{start} graph n, m simple"),
            ],
            [
                "<pre>$N$\n$S$</pre> @ $1 ≤ N ≤ 9$\n$S$ is a string of length $N$.\n$S_i$ is <code>L</code> or <code>R</code>.",
                "1\nL",
                "n: 1..=9 s: chars(\"LR\", n)",
            ],
            [
                "<pre>$Q$\n$query_1$\n:\n$query_Q$</pre><pre>1 $x$</pre><pre>2 $x$</pre> @ $1 ≤ Q ≤ 9$\nIn a query of type $1$, $0 ≤ x ≤ 5$.\nIn a query of type $2$, $6 ≤ x ≤ 7$.",
                "1\n2 7",
                "q: 1..=9 repeat q { either { 1, x: 0..=5 2, x: 6..=7 } }",
            ],
        ],
        |task| task.in_english(),
    );
}

#[test]
fn several_sentences_may_describe_one_line() {
    assert_specs(
        &[
            [
                "The first line contains $n$ ($1 ≤ n ≤ 9$). Each of the next $n$ lines contains an integer $k_i$ ($1 ≤ k_i ≤ 3$) — the size of a nest, followed by $k_i$ integers $s_{i1} < … < s_{ik_i}$ ($1 ≤ s_{i,j} ≤ 5$).",
                "1\n2 1 2",
                "n: 1..=9 repeat n { k: 1..=3, s: [1..=5; k] distinct sorted }",
            ],
            [
                "The first line contains $n$ ($1 ≤ n ≤ 9$). Each of the next $n$ lines begins with an integer $k_i$ ($1 ≤ k_i ≤ 3$). Then $k_i$ integers $s_{i,1}, …, s_{i,k_i}$ ($1 ≤ s_{i,j} ≤ 5$) follow.",
                "2\n2 1 2\n1 1",
                "n: 1..=9 repeat n { k: 1..=3, s: [1..=5; k] }",
            ],
            [
                "The first line contains $n$ ($1 ≤ n ≤ 9$). The next $n$ lines each contain $n$ integers. The $i$-th line contains $n$ integers $r_{i,j}$ ($1 ≤ r_{i,j} ≤ 5$).",
                "2\n1 2\n3 4",
                "n: 1..=9 repeat n { r: [1..=5; n] }",
            ],
            [
                "Each of the following three lines contains two integers $x$ and $y$ ($0 ≤ x, y ≤ 5$).",
                "1 2\n3 4\n5 0",
                "repeat 3 { x: 0..=5, y: 0..=5 }",
            ],
            [
                "The first line contains $q$ ($1 ≤ q ≤ 9$). Each of the next $q$ lines contains an integer $k$ ($1 ≤ k ≤ 2$). If $k = 1$, it is followed by two integers $l$ and $r$ ($1 ≤ l ≤ r ≤ 5$). If $k$ is $2$, then one integer $x$ ($0 ≤ x ≤ 7$) follows.",
                "2\n1 2 3\n2 0",
                "q: 1..=9 repeat q { either { 1, l: 1..=5, r: l..=5 2, x: 0..=7 } }",
            ],
            [
                "The first line contains $t$ ($1 ≤ t ≤ 9$) — the number of test cases. Each test case has a string $t$ of length $2$ (each character is A or B).",
                "1\nAB",
                "t: 1..=9 repeat t { t_2: chars(\"AB\", 2) }",
            ],
            [
                "The first line contains $n$ ($1 ≤ n ≤ 9$). Each of the next $n$ lines contains three integers $w$, $x$ and $y$ ($1 ≤ w, x, y ≤ 5$). All points are distinct.",
                "1\n1 2 3",
                "n: 1..=9 repeat n distinct(x, y) { w: 1..=5, x: 1..=5, y: 1..=5 }",
            ],
        ],
        |task| task.on_codeforces(),
    );
}
