//! The spec that a page's formulas and sentences give.

use crate::statement::page::made_up::{SUM, Task};
use crate::statement::{drafting, page};

fn spec_of(page: &str) -> String {
    drafting::from_statement(&page::read(page).unwrap()[0], None).text
}

#[test]
fn formulas_are_read_as_they_are_copied_and_as_old_pages_write_them() {
    let math = "<math><mrow><mn>1</mn><mo>≤</mo><msub><mi>x</mi><mn>1</mn></msub><mo>≤</mo><mfrac><msup><mn>10</mn><mn>5</mn></msup><mn>4</mn></mfrac><mo>−</mo><mn>1</mn></mrow></math>";

    let katex = format!(
        "<span class='katex'><span class='katex-mathml'>{math}</span><span class='katex-html'>1≤x1≤105</span></span>"
    );
    let mathjax = format!(
        "<span class='MathJax' data-mathml='{}'><nobr>1≤x1≤105</nobr></span>",
        math.replace('<', "&lt;")
    );
    let old = "<span class='tex-span'>1 ≤ <i>x</i><sub>1</sub> ≤ 10<sup>5</sup> / 4 - 1</span>";
    for formula in [&katex, &mathjax, old] {
        let input = format!("The only line contains an integer $x_1$ ({formula}).");
        let page = Task {
            input: &input,
            sample: ["5\n", "5\n"],
            ..SUM
        }
        .on_codeforces();
        assert_eq!(spec_of(&page), "x1: 1..=1e5/4-1\n");
    }
}

#[test]
fn constraints_are_stated_or_quoted() {
    let edges = "<pre>$N$ $M$\n$u_1$ $v_1$ $w_1$\n$\\vdots$\n$u_M$ $v_M$ $w_M$</pre>";
    let queries = "<pre>$Q$\n$\\text{query}_1$\n:\n$\\text{query}_Q$</pre><pre>1 $x$</pre><pre>2 $l$ $r$</pre>";
    let grid = "<pre>$H$ $W$\n$C_{1,1}$$C_{1,2}$$\\ldots$$C_{1,W}$\n$\\vdots$\n$C_{H,1}$$C_{H,2}$$\\ldots$$C_{H,W}$</pre>";
    for (input, constraints, sample, spec) in [
        (
            edges,
            "$2 \\le N, M \\le 100$\n$1 \\le u_i < v_i \\le N$\n$|w_i| \\le 9$\nThe given graph is simple and connected.",
            "3 2\n1 2 -9\n2 3 0\n",
            "n: 2..=100, m: 2..=100\ngraph n, m simple connected ascending { w: -9..=9 }\n",
        ),
        (
            queries,
            "$1 \\le Q \\le 9$\n$0 \\le x < 2^{4}$\n$1 \\le l \\le r \\le Q$\nThere is at least one query of the second type.",
            "2\n1 0\n2 1 2\n",
            "q: 1..=9\nrepeat q {\n    either {\n        1, x: 0..=15\n        some 2, l: 1..=q, r: l..=q\n    }\n}\n",
        ),
        (
            grid,
            "$1 \\le H, W$\n$HW \\le 50$\n$C_{i,j}$ is <code>.</code>, <code>#</code>, or <code>S</code>.\n<code>S</code> appears exactly once.",
            "2 2\n.S\n#.\n",
            "h: 1..=50, w: 1..=50\nrequire h*w <= 50\ngrid h, w \".#\" once \"S\"\n",
        ),
        (
            SUM.input,
            "$1 \\le N \\le 9$\n$1 \\le A_1 < A_2 < \\dots < A_N \\le 99$\n$N$ is even.\nSome $A_i$ is lucky.",
            "2\n3 4\n",
            "n: 1..=9\nrequire n%2 == 0\na: [1..=99; n] distinct sorted\nassume \"Some $A_i$ is lucky.\"\n",
        ),
        (
            SUM.input,
            "$1 \\le N \\le 9$\n$1 \\le A_i \\le 9$\nAll $A_i$ are distinct.",
            "2\n3 3\n",
            "n: 1..=9\na: [1..=9; n]\nassume \"All $A_i$ are distinct.\"\n",
        ),
    ] {
        let page = Task {
            input,
            constraints,
            sample: [sample, "1\n"],
            ..SUM
        }
        .in_english();
        assert_eq!(spec_of(&page), spec);
    }
    let input = "The first line contains $T$ ($1 \\le T \\le 10^4$) — the number of test cases. \
        The first line of each test case contains an integer $n$ ($2 \\le n \\le 10^5$). \
        The second line contains a binary string $t$ of length $n$. \
        Each of the next $n-1$ lines contains two integers $x$ and $y$ ($1 \\le x, y \\le n$). \
        It is guaranteed that the sum of $n$ over all test cases does not exceed $10^5$.";
    let output = "It is guaranteed that an answer exists.";
    let task = Task {
        story: "You are given a tree.",
        input,
        output,
        sample: ["1\n2\n01\n1 2\n", "1\n"],
        ..SUM
    };
    let spec = "t: 1..=1e4\nrepeat t {\n    n: 2..=1e5\n    t_2: chars(\"01\", n)\n    tree n\n}\nrequire sum(n) <= 1e5\n";
    assert_eq!(
        spec_of(&task.on_codeforces()),
        format!("{spec}assume \"{output}\"\n")
    );
    let unbounded = Task {
        constraints: "$1 \\le N \\le 9$",
        ..SUM
    };
    assert!(spec_of(&unbounded.in_english()).ends_with("n: 1..=9\na: [?..=?; n]\n"));
}

/// Asserts the spec for each layout, constraints and sample of an AtCoder page.
#[track_caller]
fn assert_specs(rows: &[[&str; 4]]) {
    let found = rows.iter().map(|[layout, constraints, sample, _]| {
        let task = Task {
            input: &format!("<pre>{layout}</pre>"),
            constraints,
            sample: [sample, "1\n"],
            ..SUM
        };
        spec_of(&task.in_english())
    });
    let wanted = rows.iter().map(|[.., spec]| *spec);
    assert_eq!(Vec::from_iter(found), Vec::from_iter(wanted));
}

#[test]
fn each_way_to_write_a_formula_gives_its_bounds() {
    assert_specs(&[
        ["$N$", r"$1~\le~N \le 10 ^ 5$", "5", "n: 1..=1e5\n"],
        ["$N$", r"$1\,\le\;N\!\le 99}$", "5", "n: 1..=99\n"],
        ["$N$", r"$1<=N<=\frac82$", "3", "n: 1..=8/2\n"],
        [
            "$N_1$",
            r"$1 \le N\_1 \le 10^\mathbf5$",
            "5",
            "n1: 1..=1e5\n",
        ],
        [
            "$N$ $N'$",
            "$1 \\le N \\le 9$\n$3 \\le N^\\prime \\le 7$",
            "1 3",
            "n: 1..=9, n2: 3..=7\n",
        ],
        [
            "$N$ $C$",
            "$1 \\le N \\le 9$\n$C$ is $\\texttt a$ or $\\texttt{b}$.",
            "1 a",
            "n: 1..=9, c: \"a\" | \"b\"\n",
        ],
    ]);
}

#[test]
fn mathml_keeps_its_names_sets_and_letters() {
    let math = |inside: &str| format!("<math><mrow>{inside}</mrow></math>");
    let letter = |it: &str| math(&format!("<mi mathvariant='monospace'>{it}</mi>"));
    let least = math(
        "<mn>1</mn><mtext> </mtext><mo>≤</mo><mi>K</mi><mo>≤</mo>\
         <mi>min</mi><mo>(</mo><mi>N</mi><mo>,</mo><mn>4</mn><mo>)</mo>",
    );
    let set = math("<mi>N</mi><mo>∈</mo><mo>{</mo><mn>2</mn><mo>,</mo><mn>7</mn><mo>}</mo>");
    assert_specs(&[[
        "$N$ $K$ $C$",
        &format!("{set}\n{least}\n$C$ is {} or {}.", letter("a"), letter("b")),
        "2 1 a",
        "n: 2 | 7, k: 1..=min(n, 4), c: \"a\" | \"b\"\n",
    ]]);
}

#[test]
fn an_order_is_stated_only_where_the_spec_can_mean_it() {
    let rows = "$N$\n$A_1$ $B_1$ $C_1$ $D_1$\n$\\vdots$\n$A_N$ $B_N$ $C_N$ $D_N$";
    let named = "$N$\n$S_1$ $A_1$\n$\\vdots$\n$S_N$ $A_N$";
    let bounded = |more: &str| format!("$1 \\le N, A_i, B_i, C_i, D_i \\le 9$\n{more}");
    let sample = "2\n1 1 1 1\n2 2 2 2";
    let spec = |order: &str, more: &str| {
        format!("n: 1..=9\nrepeat n{order} {{ a: 1..=9, b: 1..=9, c: 1..=9, d: 1..=9 }}\n{more}")
    };
    let rising = "$B_1 ≤ B_2 ≤ … ≤ B_N$";
    let triples = "$(A_i, B_i, C_i) ≠ (A_j, B_j, C_j)$ if $i ≠ j$";
    let whole = "$(A_i, B_i, C_i, D_i) \\ne (A_j, B_j, C_j, D_j)$ if $i \\ne j$";
    let assume = |text: &str| format!("assume \"{text}\"\n");
    assert_specs(&[
        [rows, &bounded(rising), sample, &spec("", &assume(rising))],
        [
            rows,
            &bounded(triples),
            sample,
            &spec(" distinct(a, b, c)", ""),
        ],
        [rows, &bounded(whole), sample, &spec(" distinct", "")],
        [
            rows,
            &bounded("All $A_i$ are distinct.\nAll $B_i$ are distinct."),
            sample,
            &spec(" distinct(a) distinct(b)", ""),
        ],
        [
            named,
            "$1 \\le N, A_i \\le 9$\n$S_i$ is a string of length $3$ consisting of lowercase English letters.\nAll $S_i$ are distinct.",
            "2\nabc 1\nabd 1",
            "n: 1..=9\nrepeat n distinct(s) { s: chars(\"a-z\", 3), a: 1..=9 }\n",
        ],
    ]);
}

#[test]
fn words_make_a_grid_only_if_nothing_else_is_said_of_them() {
    let words = "$N$\n$S_1$\n$\\vdots$\n$S_N$";
    let of = |length: &str, more: &str| {
        format!(
            "$1 \\le N \\le 9$\n$S_i$ is a string of length {length} consisting of lowercase English letters.\n{more}"
        )
    };
    let sample = "2\nab\ncd";
    assert_specs(&[
        [
            words,
            &of("$N$", ""),
            sample,
            "n: 1..=9\ngrid n, n \"a-z\"\n",
        ],
        [
            words,
            &of("between $2$ and $5$", ""),
            sample,
            "n: 1..=9\nrepeat n { s: chars(\"a-z\", 2..=5) }\n",
        ],
        [
            words,
            &of("$N$", "All $S_i$ are distinct."),
            sample,
            "n: 1..=9\nrepeat n distinct { s: chars(\"a-z\", n) }\n",
        ],
        [
            words,
            &of("$N$", "$\\sum |S_i| \\le 50$"),
            sample,
            "n: 1..=9\nrepeat n { s: chars(\"a-z\", n) }\nrequire sum(len(s)) <= 50\n",
        ],
        [
            words,
            "$1 \\le N \\le 9$\n$S_i$ is <code>ab</code> or <code>cd</code>.",
            sample,
            "n: 1..=9\nrepeat n { s: \"ab\" | \"cd\" }\n",
        ],
        [
            words,
            "$1 \\le N, S_i \\le 9$",
            "2\n1\n2",
            "n: 1..=9\nrepeat n { s: 1..=9 }\n",
        ],
    ]);
}

#[test]
fn a_sum_is_bounded_in_each_test_or_over_all() {
    let layout = "The first line contains $t$ ($1 \\le t \\le 9$) — the number of test cases. \
        The first line of each test case contains an integer $n$ ($1 \\le n \\le 9$). \
        The second line contains $n$ integers $a_1, \\ldots, a_n$ ($1 \\le a_i \\le 9$).";
    let start = "t: 1..=9\nrepeat t {\n    n: 1..=9\n    a: [1..=9; n]\n";
    let squares = "It is guaranteed that $∑a_i^2 ≤ 50$.";
    for (sentence, end) in [
        (
            "It is guaranteed that $\\sum a_i \\le 50$.",
            "    require sum(a) <= 50\n}\n",
        ),
        (
            "It is guaranteed that the sum of $a_i$ over all test cases does not exceed $50$.",
            "}\nrequire sum(a) <= 50\n",
        ),
        (squares, &format!("}}\nassume \"{squares}\"\n")),
    ] {
        let task = Task {
            input: &format!("{layout} {sentence}"),
            sample: ["1\n2\n1 2\n", "1\n"],
            ..SUM
        };
        assert_eq!(spec_of(&task.on_codeforces()), format!("{start}{end}"));
    }
}

#[test]
fn only_a_simple_undirected_graph_implies_its_bound_on_edges() {
    let edges = "$N$ $M$\n$u_1$ $v_1$\n$\\vdots$\n$u_M$ $v_M$";
    let bounds = "$2 \\le N \\le 9$\n$1 \\le M \\le \\frac{N(N-1)}{2}$\n$1 \\le u_i, v_i \\le N$";
    assert_specs(&[
        [
            edges,
            &format!("{bounds}\nThe given graph is connected."),
            "2 1\n1 2",
            "n: 2..=9, m: 1..=n*(n-1)/2\ngraph n, m connected\n",
        ],
        [
            edges,
            &format!("{bounds}\nThe given directed graph is simple."),
            "2 1\n1 2",
            "n: 2..=9, m: 1..=n*(n-1)/2\ngraph n, m simple directed\n",
        ],
    ]);
}
