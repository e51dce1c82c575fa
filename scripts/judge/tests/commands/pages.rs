//! `new.sh --page` and `--paste`.

use crate::process::{Ran, run};
use crate::sites::{SUM, SUM_SPEC, Task};
use crate::workspace::{Workspace, has_real_clipboard, reading};

const PROSE: &str = "The first line has an integer $n$ ($1 \\le n \\le 2 \\cdot 10^5$). \
                     The second line contains $n$ integers $a_1, a_2, \\ldots, a_n$ ($1 \\le a_i \\le 10^9$).";

fn paste(workspace: &Workspace, name: &str, page: &str) -> Ran {
    workspace.feed(&format!("new.sh {name} --page -"), page)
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
            "An absolute error of at most $0.000001$ is accepted.",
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
            "</p><h3>Interaction</h3><p>Two people talk.",
            "Print the sum.",
            "",
        ),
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
    if !has_real_clipboard() {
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

#[test]
fn samples_alone_or_an_interaction_alone_make_a_problem() {
    let workspace = Workspace::without_crates();
    let samples = "# Made Up\n\n## Examples\n\nInput\n\n```\n1\n```\n\nOutput\n\n```\n2\n```\n\n\
        Input as above gives two, as this picture shows:\n\n```\n**\n```\n\nOutput\n\n```\n9\n```\n\n\
        ### Second\n\nInput\n\n```\n3\n```\n\nOutput\n\n```\n4\n```\n";
    paste(&workspace, "p", samples)
        .exits(0)
        .says(&["2 samples"]);
    let files = ["1.in", "1.out", "2.in", "2.out"];
    assert_eq!(
        files.map(|file| workspace.read(&format!("testcases/p/sample-{file}"))),
        ["1\n", "2\n", "3\n", "4\n"]
    );
    paste(
        &workspace,
        "q",
        "# Made Up\n\n## Interaction\n\nAsk for $x$.\n",
    )
    .exits(0)
    .says(&["interactive = true"]);
}

#[test]
fn a_very_long_or_deep_formula_is_quoted() {
    let workspace = Workspace::without_crates();
    let long = format!("$N \\le {}1$", "1+".repeat(20_000));
    let deep = format!("$N \\le {}7{}$", "{".repeat(400), "}".repeat(400));
    for (name, formula) in [("long", long), ("deep", deep)] {
        let task = Task {
            constraints: &format!("{}\n{formula}", SUM.constraints),
            ..SUM
        };
        let page = task.in_english().replace("abc900", name);
        paste(&workspace, name, &page).exits(0);
        let spec = workspace.read(&format!("testcases/{name}/input.spec"));
        assert!(spec.starts_with(&format!("{SUM_SPEC}assume")), "{spec}");
    }
}

#[test]
fn inputs_that_are_listed_before_all_outputs_keep_their_own() {
    let workspace = Workspace::without_crates();
    let page = "# Made Up\n\n```input1\n1\n```\n\n```input2\n3\n```\n\n```output1\n2\n```\n\n```output2\n4\n```\n";
    paste(&workspace, "p", page).exits(0).says(&["2 samples"]);
    let files = ["1.in", "1.out", "2.in", "2.out"];
    assert_eq!(
        files.map(|file| workspace.read(&format!("testcases/p/sample-{file}"))),
        ["1\n", "2\n", "3\n", "4\n"]
    );
}

#[test]
fn a_note_that_accepts_another_output_means_several_answers() {
    let workspace = Workspace::without_crates();
    let tolerance = "An absolute error of $10^{-6}$ is allowed.";
    for (name, output, note, has_several) in [
        (
            "a",
            "Print one.",
            "The output `3` would also be accepted.",
            true,
        ),
        ("b", "Print one.", "Another acceptable output is `3`.", true),
        ("c", "Print one.", "`3` と出力しても正解となります。", true),
        (
            "d",
            "Print one.",
            "The output `2.0` would not be accepted.",
            false,
        ),
        (
            "e",
            "Print one.",
            "The second coupon is also accepted by the shop.",
            false,
        ),
        (
            "f",
            tolerance,
            "The output `2.0` would also be accepted.",
            false,
        ),
        ("g", "Print one.", "3 or 4 would also be accepted.", true),
        ("h", "Print one.", "3 や 4 も正解です。", true),
    ] {
        let page = format!(
            "# Made Up\n\n## Output\n\n{output}\n\n```input1\n1\n```\n\n```output1\n2\n```\n\n{note}\n"
        );
        paste(&workspace, name, &page).exits(0);
        let manifest = workspace.read(&format!("problems/{name}/Cargo.toml"));
        assert_eq!(manifest.contains("several"), has_several, "{note}");
    }
}
