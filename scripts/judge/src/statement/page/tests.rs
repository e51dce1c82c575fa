//! Markup and formulas, as the text that a reader would see.

use super::{Inlines, read, sentences, task_address};
use crate::model::ErrorKind;

/// The input section of a page of Codeforces, as Markdown.
fn input_of(markup: &str) -> Vec<String> {
    let page = format!(
        "<div class='problem-statement'><div class='header'><div class='title'>A. Made Up</div></div>\
         <div class='section-title'>Input</div>{markup}</div>"
    );
    let statement = &read(&page).unwrap()[0];
    statement
        .input
        .iter()
        .map(|it| statement.inlines.quote(&it.text))
        .collect()
}

#[test]
fn formulas_are_joined_and_cut_as_they_read() {
    for (markup, wanted) in [
        (r"$a_1$, ..., $a_n$", "$a_1,…,a_n$"),
        (r"$a_1$, $a_2$ and $b$", "$a_1,a_2$ and $b$"),
        (r"$a_1, \ldots$, $a_n$", "$a_1, …,a_n$"),
        (r"$a$, $b$", "$a$, $b$"),
        (r"$1 \le$ $n$", "$1 ≤ n$"),
        (r"$n (1 \le n)$", "$n$ ($1 ≤ n$)"),
        (r"$\min(a, b) \geq 1\,000$", "$min(a, b) ≥ 1000$"),
        (r"$x_{i+1}' \ne \dfrac{n}{2}$", r"$x_{i+1}' ≠ \frac{n}{2}$"),
        (r"\(\left| s \right| &lt; 2^{30}\)", "$| s | < 2^{30}$"),
        ("a word 'yes' or <code>no</code>", "a word `yes` or `no`"),
        (
            "<math><msubsup><mo>∑</mo><mi>i</mi><mi>n</mi></msubsup><mtext>if</mtext><mn>1,000</mn></math>",
            r"$∑_i^n\text{if}1000$",
        ),
        (
            "<span class='MathJax_Preview'>x</span><script type='math/tex'>x^2</script>",
            "$x^2$",
        ),
    ] {
        assert_eq!(input_of(&format!("<p>{markup}</p>")), [wanted]);
    }
    assert_eq!(
        input_of("one<br>two<ul><li>three</li></ul><button>Copy</button>"),
        ["one", "two", "three"]
    );
    assert_eq!(Inlines::default().add_text("It costs 5$."), "It costs 5$.");
}

#[test]
fn a_stop_in_brackets_or_in_a_short_form_ends_no_sentence() {
    assert_eq!(
        sentences("One (a. B (c) d. E) ends. Two, i.e. This, and 1.5 too. three goes on? 四。五"),
        [
            "One (a. B (c) d. E) ends.",
            "Two, i.e. This, and 1.5 too. three goes on?",
            "四。",
            "五"
        ]
    );
}

#[test]
fn a_tasks_address_follows_from_its_contest_only_where_ids_are_usual() {
    for (contest, title, wanted) in [
        (
            "https://atcoder.jp/contests/abc300/tasks_print",
            "Ex - X",
            "https://atcoder.jp/contests/abc300/tasks/abc300_h",
        ),
        (
            "https://atcoder.jp/contests/abc126/tasks_print",
            "C - X",
            "https://atcoder.jp/contests/abc126/tasks/abc126_c",
        ),
        (
            "https://atcoder.jp/contests/abc100/tasks_print",
            "C - X",
            "https://atcoder.jp/contests/abc100/tasks_print",
        ),
        (
            "https://codeforces.com/gym/1234/problems",
            "B2. X",
            "https://codeforces.com/gym/1234/problem/B2",
        ),
    ] {
        assert_eq!(task_address(contest, title), wanted);
    }
}

#[test]
fn the_rules_of_judging_need_their_phrases() {
    let rules = |output: &str| {
        let page = format!("# Made Up\n\n## Input\n\nOne `x`.\n\n## Output\n\n{output}\n");
        let rules = read(&page).unwrap()[0].rules();
        (rules.tolerance, rules.ignores_case, rules.is_interactive)
    };
    assert_eq!(
        rules("An absolute error of $10^{-7}$ is allowed."),
        (Some((1e-7, ErrorKind::Absolute)), false, false)
    );
    assert_eq!(
        rules("The relative error may be $0.01$."),
        (Some((0.01, ErrorKind::Relative)), false, false)
    );
    assert_eq!(
        rules("Print the absolute error, at most $10^5$."),
        (None, false, false)
    );
    assert_eq!(rules("You may answer in any case."), (None, true, false));
    assert_eq!(
        rules("This is an interactive problem."),
        (None, false, true)
    );
}
