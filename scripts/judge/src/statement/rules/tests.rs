//! The rules that made-up statements give.

use super::reading::Rules;
use crate::model::ErrorKind;

fn rules_of(output: &str) -> Rules {
    let page = format!("# Made Up\n\n## Input\n\nOne `x`.\n\n## Output\n\n{output}\n");
    crate::statement::page::read(&page).unwrap()[0].rules()
}

#[test]
fn several_needs_a_sentence_about_which_answer_to_print() {
    for (output, has_several) in [
        ("If many routes are best, you may print any.", true),
        ("With several answers, any of them can be printed.", true),
        ("Print the chosen boxes in any order.", true),
        ("Print the table (any such table if many fit).", true),
        ("Print a long string that is a shuffle of the word.", true),
        (
            "Print a string that is a shuffle of the word, and the smallest.",
            false,
        ),
        (
            "Any case is taken, as the checker is case-insensitive.\n\n## Note\n\nOther answers are also accepted.",
            true,
        ),
        (
            "The checker is case-insensitive.\n\n## Note\n\nThe output `yEs` is also accepted.",
            false,
        ),
        ("The boxes may be printed in arbitrary order.", true),
        ("答えが複数あるときは、どれを出力してもかまいません。", true),
        (
            "If there is a route, print such a route. Otherwise, print `No`.",
            true,
        ),
        ("Print such an integer $x$ that $2x ≡ 1$.", false),
        (
            "塗り方があるか判定し、あるならばひとつ求めてください。",
            true,
        ),
        (
            "Print the moves. You don't have to minimize their number.",
            true,
        ),
        ("Print the moves. You have to minimize their number.", false),
        ("Print any even integer that wins.", true),
        ("Print a number — any possible age of the owl.", true),
        ("Print the best score of any permutation.", false),
        ("Print one way to paint the fence.", true),
        ("Print one such list of the least length.", true),
        ("Print one integer, the number of such lists.", false),
        ("Print one line for each such list.", false),
        (
            "Print such a list that comes lexicographically first.",
            false,
        ),
        ("Print such a list. It can be shown to be unique.", false),
        ("Print a pair $(a, b)$ that satisfies the conditions.", true),
        ("With multiple answers, print one of them.", true),
        ("If the two words are equal, print one of them.", false),
        ("Any list that fits the rules would be accepted.", true),
        (
            "Print it.\n\n## Note\n\nIf there are many lists, any of them will be accepted.",
            true,
        ),
        (
            "Print it.\n\n## Note\n\nLists like `2 1` are also accepted.",
            true,
        ),
        (
            "Print it.\n\n## Note\n\nThere are two other valid tours.",
            true,
        ),
        ("塗り方としてありえるものを $1$ つ出力してください。", true),
        ("整数を $1$ つ出力してください。", false),
        (
            "Print the number of ways to take the boxes in any order.",
            false,
        ),
        (
            "If there are many routes, print the least cost of any of them.",
            false,
        ),
        ("Print the sum that he gets if he eats in any order.", false),
        ("好きな順に食べるときの最大値を出力せよ。", false),
    ] {
        assert_eq!(
            rules_of(output).has_several_answers,
            has_several,
            "{output}"
        );
    }
}

#[test]
fn a_story_counts_where_it_sets_the_task() {
    for (story, has_several) in [
        ("Construct a tour of the huts.", true),
        (
            "Tell if there is a tour, and show one such tour if so.",
            true,
        ),
        ("Ann may construct a hut. Count the tours.", false),
        (
            "Ann need not hurry, and does not have to minimize her steps.",
            false,
        ),
        (
            "You need no haste, and don't have to minimize the number of steps.",
            true,
        ),
        ("Given the huts, find any suitable tour.", true),
        ("That is, find an array $b$ such that:", true),
        (
            "Find an array $b$ such that its sum is the greatest.",
            false,
        ),
        ("Choose one such hut, and go there.", false),
    ] {
        let page =
            format!("# Made Up\n\n{story}\n\n## Input\n\nOne `x`.\n\n## Output\n\nPrint it.\n");
        let rules = crate::statement::page::read(&page).unwrap()[0].rules();
        assert_eq!(rules.has_several_answers, has_several, "{story}");
    }
}

#[test]
fn the_word_for_no_answer_is_one_that_is_printed_when_there_is_none() {
    for (output, word) in [
        ("If no route exists, print $-1$.", Some("-1")),
        (
            "Print `Yes` and a route. Otherwise, print `No`.",
            Some("No"),
        ),
        (
            "Print the word `IMPOSSIBLE` if it can't be done.",
            Some("IMPOSSIBLE"),
        ),
        ("存在しない場合は `-1` を出力せよ。", Some("-1")),
        ("For a step to the left, print $-1$.", None),
        ("If it is not short, print no more than ten steps.", None),
        (
            "If there is no route, print `No`. If it has no end, print $-1$.",
            None,
        ),
    ] {
        assert_eq!(rules_of(output).no_answer.as_deref(), word, "{output}");
    }
}

fn rules_with(story: &str, output: &str, sample: &str) -> Rules {
    let page = format!(
        "# Made Up\n\n{story}\n\n## Input\n\nOne `x`.\n\n## Output\n\n{output}\n\n```input1\n1\n```\n\n```output1\n{sample}\n```\n"
    );
    crate::statement::page::read(&page).unwrap()[0].rules()
}

#[test]
fn the_answers_form_counts_beside_its_words() {
    let list = "YES\n1 2\n2 3";
    for (story, output, sample, has_several) in [
        (
            "",
            "Print the list. Any correct answer is accepted.",
            "1 2",
            true,
        ),
        (
            "",
            "Print it. If the answer is not unique, print any.",
            "1",
            true,
        ),
        (
            "",
            "Print one integer — any value of $x$ so that the owl wins.",
            "1",
            true,
        ),
        ("", "Output **any** $k$-level permutation.", "1 2", true),
        (
            "Tell whether it can be done, and how.",
            "Print `YES`, and then the $n-1$ roads.",
            list,
            true,
        ),
        (
            "",
            "Print `YES`, and then the lexicographically least list.",
            list,
            false,
        ),
        (
            "",
            "Print `YES`, and then the minimum cost.",
            "YES\n5",
            false,
        ),
        (
            "Build a graph as follows. Count its cycles.",
            "Print the answer.",
            "3",
            false,
        ),
        (
            "Build a graph of the huts.",
            "Print the number of its cycles.",
            "3",
            false,
        ),
        (
            "Ann can give one good candy to Bob.",
            "Print the answer.",
            "3",
            false,
        ),
        (
            "",
            "Print `Ann` or `Bob`. Do not print any other string.",
            "Ann",
            false,
        ),
        ("", "Print either `YES` or `NO`.", "YES", false),
    ] {
        assert_eq!(
            rules_with(story, output, sample).has_several_answers,
            has_several,
            "{story} {output}"
        );
    }
}

#[test]
fn any_word_may_stand_for_a_whole_answer_but_not_for_a_part() {
    let word = |output, sample| rules_with("", output, sample).no_answer;
    assert_eq!(
        word("If there is none, print `Nope`.", "Nope").as_deref(),
        Some("Nope")
    );
    assert_eq!(
        word(
            "For each item print $1$ if it is taken, and if it is not, print $-1$.",
            "1\n-1"
        ),
        None
    );
    assert_eq!(word("If an owl has no nest, print $-1$.", "2 -1 3"), None);
    assert_eq!(word("If no move is needed, print $0$.", "0"), None);
}

#[test]
fn a_tolerance_is_of_the_answer_and_keeps_its_kind() {
    let tolerance = |story, output| rules_with(story, output, "1.5").tolerance;
    assert_eq!(
        tolerance(
            "A scale has a precision of $0.01$ grams.",
            "Print the weight."
        ),
        None
    );
    assert_eq!(
        tolerance("", "Its absolute error is at most $10^{-3}$."),
        Some((1e-3, ErrorKind::Absolute))
    );
    assert_eq!(
        tolerance("", "Its absolute or relative error is at most $10^{-3}$."),
        Some((1e-3, ErrorKind::Either))
    );
    assert!(
        rules_with(
            "This is a run-twice (communication) problem.",
            "Print it.",
            "1"
        )
        .is_interactive
    );
}

#[test]
fn a_modulus_is_a_large_number_by_which_the_answer_is_reduced() {
    for (output, modulus) in [
        (
            r"Print the count modulo $998\,244\,353$.",
            Some(998_244_353),
        ),
        ("Print it modulo $(10^9+7)$.", Some(1_000_000_007)),
        (
            "Print the remainder when it is divided by $10^{9} + 9$.",
            Some(1_000_000_009),
        ),
        ("$998244353$ で割った余りを出力せよ。", Some(998_244_353)),
        ("Print the hour modulo $24$.", None),
        ("Print the sum, which is below $10^9+7$.", None),
    ] {
        assert_eq!(rules_of(output).modulus, modulus, "{output}");
    }
}

#[test]
fn a_list_of_what_each_step_has_chosen_is_a_construction() {
    let output = "Print the least number. Each further line has the two piles chosen and joined in each move.";
    let samples = "```input1\n3\n```\n\n```output1\n2\n2 3\n1 3\n```";
    assert!(rules_of(&format!("{output}\n\n{samples}")).has_several_answers);
}
