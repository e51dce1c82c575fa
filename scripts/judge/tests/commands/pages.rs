//! `new.sh --page` and `--paste`.

use crate::process::{Ran, run};
use crate::sites::{SUM, SUM_SPEC, Task};
use crate::workspace::{Workspace, is_installed, reading};

const PROSE: &str = "The first line has an integer $n$ ($1 \\le n \\le 2 \\cdot 10^5$). \
                     The second line contains $n$ integers $a_1, a_2, \\ldots, a_n$ ($1 \\le a_i \\le 10^9$).";

fn paste(workspace: &Workspace, name: &str, page: &str) -> Ran {
    workspace.feed(&format!("new.sh {name} --page -"), page)
}

/// Each problem gets a name of its own, and no manifest needs cargo's check.
fn spec_of(workspace: &Workspace, page: &str) -> String {
    let name = format!("p{}", workspace.list("problems").len());
    workspace.problem(&name, "", "fn main() {}");
    paste(workspace, &name, page).exits(0);
    workspace.read(&format!("testcases/{name}/input.spec"))
}

#[test]
fn each_site_gives_a_whole_problem() {
    let workspace = Workspace::without_crates();
    let constraints = "$1 \\le n \\le 2 \\cdot 10^5$\n$1 \\le a_i \\le 10^9$";
    let prose = Task {
        input: PROSE,
        constraints,
        ..SUM
    };
    let japanese = Task {
        letter: "B",
        constraints: "$N$ は $1$ 以上 $2\\times 10^5$ 以下の整数\n$1 \\le A_i \\le 10^9$\n入力は全て整数である。",
        ..SUM
    };
    let markdown = "# Made Up\n\nTime limit: 3 s\n\n## Input\n\nThe first line has an integer $ n $.\n\n\
        Then there are $n$ integers $a_1, \\dots, a_n$.\n\n## Constraints\n\n- $1 \\le n \\le 200\\,000$\n- $1 \\le a_i \\le 10^9$\n\n\
        ```input1\n2\n3 4\n```\n\n```output1\n7\n```\n";
    for (flags, page, name, setting) in [
        (
            "",
            SUM.in_english(),
            "abc900-a-made-up",
            "time-limit-ms = 2500",
        ),
        (
            "",
            japanese.on_atcoder(["制約", "入力", "出力", "入力例", "出力例"]),
            "abc900-b-made-up",
            "tasks/abc900_b",
        ),
        (
            "",
            prose.on_codeforces(),
            "cf9000-a-made-up",
            "contest/9000/problem/A",
        ),
        (
            "",
            prose.on_cses(),
            "cses-9000-made-up",
            "memory-limit-mib = 512",
        ),
        (
            "--url https://www.luogu.com.cn/problem/P9",
            markdown.replace('\n', "\r\n"),
            "luogu-p9-made-up",
            "time-limit-ms = 3000",
        ),
    ] {
        paste(&workspace, flags, &page)
            .exits(0)
            .says(&[name, "input.spec | n: 1..=2e5"]);
        let read = |file: &str| workspace.read(&format!("testcases/{name}/{file}"));
        assert_eq!(
            [
                read("input.spec"),
                read("sample-1.in"),
                read("sample-1.out")
            ],
            [SUM_SPEC, "2\n3 4\n", "7\n"]
        );
        assert!(
            workspace
                .read(&format!("problems/{name}/Cargo.toml"))
                .contains(setting),
            "{name}"
        );
    }
    paste(&workspace, "", markdown)
        .exits(2)
        .says(&["give --url"]);
    let narrow_sum = "println!(\"{}\", input.split_whitespace().skip(1).map(|it| it.parse::<i32>().unwrap()).sum::<i32>());";
    workspace.solve("abc900-a-made-up", &reading(narrow_sum));
    workspace
        .run("check.sh abc900-a")
        .exits(1)
        .says(&["AC  abc900-a", "RE  abc900-a-made-up, case extreme-"]);
}

#[test]
fn formulas_are_read_as_they_are_copied_and_as_old_pages_write_them() {
    let workspace = Workspace::new();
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
        assert_eq!(spec_of(&workspace, &page), "x1: 1..=1e5/4-1\n");
    }
}

#[test]
fn constraints_are_stated_or_quoted() {
    let workspace = Workspace::new();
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
        assert_eq!(spec_of(&workspace, &page), spec);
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
        spec_of(&workspace, &task.on_codeforces()),
        format!("{spec}assume \"{output}\"\n")
    );
    let unbounded = Task {
        constraints: "$1 \\le N \\le 9$",
        ..SUM
    };
    assert!(spec_of(&workspace, &unbounded.in_english()).ends_with("n: 1..=9\na: [?..=?; n]\n"));
}

#[test]
fn a_rule_is_set_only_by_a_phrase_that_means_it() {
    let workspace = Workspace::new();
    let keys = [
        "tolerance = 0.000001",
        "ignore-case = true",
        "compare = \"several\"",
        "interactive = true",
    ];
    for (number, (story, output, key)) in [
        (
            "",
            "Your answer is right if its absolute or relative error is at most $10^{-6}$.",
            keys[0],
        ),
        (
            "",
            "You can output the answer in any case (upper or lower).",
            keys[1],
        ),
        (
            "",
            "If there are several answers, print any of them.",
            keys[2],
        ),
        ("This is an interactive problem.", "", keys[3]),
        (
            "You may pick the boxes in any order. Each errs by $10^{-6}$.",
            "If there are several, print the least.",
            "",
        ),
    ]
    .into_iter()
    .enumerate()
    {
        let name = format!("p{number}");
        workspace.problem(&name, "", "fn main() {}");
        paste(
            &workspace,
            &name,
            &Task {
                story,
                output,
                ..SUM
            }
            .in_english(),
        )
        .exits(0)
        .says(&[key]);
        let manifest = workspace.read(&format!("problems/{name}/Cargo.toml"));
        assert!(
            keys.iter().all(|it| manifest.contains(it) == (*it == key)),
            "{manifest}"
        );
    }
}

#[test]
fn a_contest_arrives_once_and_nothing_of_the_users_is_overwritten() {
    let workspace = Workspace::without_crates();
    let contest = SUM.in_english() + &Task { letter: "B", ..SUM }.in_english();
    workspace.problem(
        "mine",
        "url = 'https://atcoder.jp/contests/abc900/tasks/abc900_b?lang=en'\ntime-limit-ms = 7",
        "// mine",
    );
    workspace.write("testcases/mine/input.spec", "1..=5 // mine");
    let files = || {
        ["problems", "testcases/mine", "testcases/abc900-a-made-up"].map(|it| workspace.list(it))
    };
    paste(&workspace, "", &contest).exits(0).says(&[
        "time-limit-ms = 7 is kept",
        "stored | 1..=5",
        "arrived | n: 1..=2e5",
    ]);
    let before = (files(), workspace.read("problems/mine/Cargo.toml"));
    assert_eq!(before.0[0], ["abc900-a-made-up", "mine"]);
    assert!(before.1.contains("memory-limit-mib = 64"));
    paste(&workspace, "", &contest)
        .exits(0)
        .omits(&["Created", "settings"]);
    assert_eq!(
        (files(), workspace.read("problems/mine/Cargo.toml")),
        before
    );
    assert_eq!(workspace.read("testcases/mine/input.spec"), "1..=5 // mine");
    paste(&workspace, "mine", &SUM.in_english())
        .exits(2)
        .says(&["is another problem"]);
}

#[test]
fn what_is_no_problem_gets_one_line() {
    let workspace = Workspace::new();
    for (page, line) in [
        (" \n".into(), "it is empty"),
        ("<p>Hello</p>".into(), "no problem on this page"),
        ("<form><input type='password'></form>".into(), "login page"),
        ("Constraints\n1≤N≤2×105\nInput\nN".into(), "plain text"),
        ("<div>".repeat(1 << 20), "deeper than the limit"),
        ("<p>".repeat(6 << 20), "larger than the limit"),
    ] {
        let ran = paste(&workspace, "", &page).exits(1).says(&[line]);
        assert_eq!(ran.stderr.lines().count(), 1);
    }
    let mut without_tools = crate::workspace::command(workspace.path("scripts/judge/target/judge"));
    run(
        without_tools
            .args(["new", "--paste"])
            .current_dir(&workspace.root)
            .env("PATH", ""),
        "",
    )
    .exits(1)
    .says(&["no clipboard tool"]);
    assert_eq!(workspace.list("problems"), [""; 0]);
}

#[test]
fn no_changed_page_crashes_it_or_escapes_as_more_than_text() {
    let workspace = Workspace::new();
    let hostile = "../x\"\n[lib]\n*/\u{1b}[31m {{url}}";
    let pages = [
        SUM.in_english(),
        Task {
            input: PROSE,
            ..SUM
        }
        .on_codeforces(),
    ];
    let insertions = [
        "$",
        "{",
        "}",
        "\\frac",
        "^",
        "_",
        "(",
        "<var>",
        "</pre>",
        "\\dots",
        "-",
        "9999999999999999999999999999999999999999",
        "|",
        "≤",
        "\u{f0000}",
        hostile,
    ];
    let mut random = fastrand::Rng::with_seed(1);
    workspace.problem("p", "", "fn main() {}");
    let mut read = 0;
    for round in 0..120 {
        let mut page = pages[round % 2].clone();
        for _ in 0..4 {
            let at = random.usize(..page.len());
            let end = page.len().min(at + random.usize(..6));
            if page.is_char_boundary(at) && page.is_char_boundary(end) {
                page.replace_range(at..end, insertions[random.usize(..insertions.len())]);
            }
        }
        workspace.problem("p", "", "fn main() {}");
        let ran = paste(&workspace, "p", &page).omits(&["\u{1b}", "panicked"]);
        assert!(matches!(ran.code, Some(0..=2)), "{page}");
        read += usize::from(ran.code == Some(0));
    }
    assert!(read > 60);
    let workspace = Workspace::without_crates();
    paste(
        &workspace,
        "",
        &SUM.in_english().replace("Made Up", hostile),
    )
    .exits(0)
    .omits(&["\u{1b}"]);
    workspace.run("check.sh").says(&["WA  abc900-a-x-31m-url"]);
}

#[test]
fn a_real_clipboard_gives_its_html() {
    if !is_installed("xvfb-run") || !is_installed("xclip") {
        return;
    }
    let workspace = Workspace::without_crates();
    workspace.write("page.html", SUM.in_english());
    let script = "scripts/new.sh --paste; xclip -selection clipboard -t text/html page.html >/dev/null 2>&1
        until xclip -selection clipboard -o -t TARGETS 2>/dev/null | grep -q html; do sleep 0.1; done; scripts/new.sh --paste";
    run(&mut workspace.under_xvfb(script), "")
        .exits(0)
        .says(&["the clipboard is empty"]);
    assert_eq!(
        workspace.read("testcases/abc900-a-made-up/input.spec"),
        SUM_SPEC
    );
}
