//! What a statement says about how answers are judged.
//!
//! A rule that is set wrongly hides real faults, so each needs a phrase that can mean nothing else.

use super::formula::Node;
use super::inlines::{pattern, sentences};
use super::statement::{Paragraph, Statement};
use regex_lite::Regex;
use std::sync::LazyLock;

const INTERACTIVE: &str = r"this (is an interactive|(problem|task) is (an )?interactive)|インタラクティブな?(問題|形式)|対話(式|型)の?問題|交互题";
const TOLERANCE: &str = r"(absolute|relative)\b.*\b(error|difference)|\berror\b.*(exceed|at most|within)|precision|誤差|误差";
const ANY_CASE: &str = concat!(
    r"in (any|either|arbitrary) (letter )?(case|register)( *[.(,:]| *$| you| for)|case[- ]insensitive",
    r"|(letter|answer|output)\w* in any (case|register)|not case[- ]sensitive|大文字.?小文字[はを]?(区別し(ない|ません)|問)",
);
/// The verb of printing has "any" for its own object.
const SEVERAL: &str = concat!(
    r"\b(if|when|in case)\b.*\b(multiple|several|many|more than one)\b.*\b(print|output|find|return|accept|choose)\w*( out)? (any|either|one of them)\b",
    r"|\b(multiple|several) (answers|solutions)\b.*\b(print|output) one of them",
    r"|\bany \w+ .*\b(that|which) .*\b(will|would) be accepted|\bany (good|valid|such) .*\b(will|would) be accepted",
    r"|\b(multiple|several|many|more than one)\b.*\bany (one )?(of (them|these|those) |\w+ )?(will be|would be|is|are|can be|may be) (accept|consider|judged|fine|correct|printed|output)",
    r"|\b(print|output) (any (one )?of them|any (valid|such|possible|correct|suitable|optimal) |any (solution|answer|example))",
    r"|複数.*(どれ|いずれ|どの).*(出力|正解|正答)|(どれ|いずれ)を出力しても|(任意の|どのような|どの)順(番|序)?で出力",
    r"|\b(print|output) any (\w+ )?(integer|permutation|array|string|sequence)\b|— any possible ",
    r"|(not|n't) (need|have|required) to minimi[sz]e",
    r"|\bany such \w+ if\b|输出任意|任意一[个种组]|выведите люб",
);
/// The group is what is printed.
const ANY_ORDER: &str = r"\b(?:print|output|printed)\b(.*)\bin (?:any|arbitrary) order";
/// It asks for some object with a property, and does not single one out.
const SOME_OBJECT: &str = concat!(
    r"\b(print|output|construct) an? (\w+ ){0,2}(string|permutation|array|sequence|matrix|pair)\b[^,—]*\b(that|which) (is an?|satisfies|meets)\b",
    r"|\b(print|output) such an? (\w+|<f>)( <f>)?([.,:;]| in | if |$)",
);
/// The same, in words that a story has only for its task.
const ONE_OF_MANY: &str = concat!(
    r"\b(print|output|find|construct|show|present|give) one (such|way|possible|valid|good|example)\b",
    r"|\bfind any (suitable|valid|such)\b|\bfind an? (array|permutation|sequence|string) <f>,? such that:?$",
    r"|(not|n't) (need|have) to minimi[sz]e the number of \w+\.",
    r"|(^|, and )(construct|present) (an?|one) |^build an? (\w+ )?(graph|tree)|^find (an?|one) (\w+ ){0,3}(<f> )?(that satisf|satisfying)",
    r"|(<f>|1|一|ひと) ?つ(例を)?(求め|示し|挙げ|構築|構成)|((もの|方法|例|方)を|どれか)、? ?(<f>|1|一|ひと) ?つ出力",
);
const SINGLED_OUT: &str = r"(min|max)im|smallest|largest|lexicograph|unique";
const IS_UNIQUE: &str = r"\bunique(ly)?\b|exactly one such|一意";
/// One value has no order, so the order is the story's.
const ONE_VALUE: &str = r"^ (the|a single|one) (\w+ )?(number|count|integer|sum|minimum|maximum|least|greatest|cost)\b|\b(ways|can|to|if|when) ";
const NO_ANSWER: &str = r"(?:print|output)s? (?:[\w ]*?(?:line|integer|number|word|string|containing|with|only|just) )?\W*(-1|no|impossible|none|nie)(?:[^\w ]| if| when| instead|$)|(-1|no|impossible)\W* ?[をと]出力";
const IS_NOT_THERE: &str =
    r"\b(if|when|case)\b.*(\b(no|not|impossible|cannot|none)\b|n't)|otherwise|ない|なければ|不可能";
/// In a sample's note.
const ANOTHER_ANSWER: &str = concat!(
    r"\b(output|answer|print|solution)\w*\b.*\balso (be )?(accepted|(considered|judged)( as| to be)? correct)",
    r"|\b(another|other) (acceptable|accepted) (output|answer)|\banother possible output|\bthere are (\w+ )?other valid ",
    r"|\b(would also be|are also) (accepted|considered correct)\W*$",
    r"|も(正解|正答)(と|に|です)",
);

#[derive(Default)]
pub struct Rules {
    pub is_interactive: bool,
    pub tolerance: Option<f64>,
    pub ignores_case: bool,
    pub has_several_answers: bool,
    /// What is printed where no answer exists.
    pub no_answer: Option<String>,
}

impl Statement {
    pub fn rules(&self) -> Rules {
        static PATTERNS: LazyLock<[Regex; 6]> = LazyLock::new(|| {
            [
                INTERACTIVE,
                TOLERANCE,
                ANY_CASE,
                SEVERAL,
                ANOTHER_ANSWER,
                IS_UNIQUE,
            ]
            .map(pattern)
        });
        let [
            interactive,
            error_bound,
            any_case,
            several,
            another_answer,
            is_unique,
        ] = &*PATTERNS;
        fn sentences_of(blocks: &[Paragraph]) -> impl Iterator<Item = &str> {
            blocks.iter().flat_map(|block| sentences(&block.text))
        }
        let output: Vec<_> = sentences_of(&self.output).collect();
        let with_story = || output.iter().copied().chain(sentences_of(&self.story));
        // A story's "in any order" is about the problem, unless it speaks of what is accepted.
        let is_about_judging = |it: &&str| {
            [
                "accept",
                "print any",
                "output any",
                "正解",
                "正答",
                "出力して",
            ]
            .iter()
            .any(|word| it.contains(word))
        };
        let elsewhere = sentences_of(&self.story).filter(is_about_judging);
        let tolerance = with_story()
            .chain(sentences_of(&self.constraints))
            .filter(|it| error_bound.is_match(it))
            .find_map(|it| self.small_power_in(it));
        let ignores_case = output.iter().any(|it| any_case.is_match(it));
        let states_several = output
            .iter()
            .copied()
            .chain(elsewhere)
            .any(|it| several.is_match(it) || allows_any_order(it));
        let leaves_a_choice = (output.iter().any(|it| asks_for_some_object(it))
            || with_story().any(asks_for_one_of_many))
            && !with_story().any(|it| is_unique.is_match(it));
        // Under a looser comparison, a note's other answer is only another spelling.
        let is_no_spelling = |it: &&str| !ignores_case || it.to_lowercase().contains("other ");
        let shows_several = tolerance.is_none()
            && sentences_of(&self.notes).filter(is_no_spelling).any(|it| {
                another_answer.is_match(it) || (several.is_match(it) && is_about_judging(&it))
            });
        Rules {
            is_interactive: self.has_interaction_section && self.output.is_empty()
                || with_story().any(|it| interactive.is_match(it)),
            tolerance,
            ignores_case,
            has_several_answers: states_several || leaves_a_choice || shows_several,
            no_answer: self.word_for_no_answer(with_story()),
        }
    }

    /// What is printed where there is no answer, if all sentences that say so agree.
    fn word_for_no_answer<'a>(&self, sentences: impl Iterator<Item = &'a str>) -> Option<String> {
        static PATTERNS: LazyLock<[Regex; 2]> =
            LazyLock::new(|| [NO_ANSWER, IS_NOT_THERE].map(pattern));
        let [no_answer, is_not_there] = &*PATTERNS;
        let word_in = |sentence: &str| {
            let text = self.inlines.quote(sentence);
            let found = no_answer.captures(&text)?;
            let word = found.get(1).or(found.get(2))?;
            is_not_there
                .is_match(&text.replacen(&found[0], " ", 1))
                .then(|| word.as_str().to_string())
        };
        let words: Vec<_> = sentences.filter_map(word_in).collect();
        let first = words.first()?;
        words
            .iter()
            .all(|word| word.eq_ignore_ascii_case(first))
            .then(|| first.clone())
    }

    /// A number such as 10^{-6} or 0.001.
    fn small_power_in(&self, sentence: &str) -> Option<f64> {
        let nodes = self.inlines.as_formula(sentence, true).without_spaces();
        let power = nodes.windows(2).find_map(|pair| match pair {
            [Node::Number(ten), Node::Sup(exponent)] if ten == "10" => match &exponent
                .without_spaces()[..]
            {
                [Node::Symbol('-'), Node::Number(digits)] => format!("1e-{digits}").parse().ok(),
                _ => None,
            },
            _ => None,
        });
        let decimal = nodes.iter().find_map(|node| match node {
            Node::Number(number) if number.starts_with("0.0") => number.parse().ok(),
            _ => None,
        });
        power.or(decimal).filter(|tolerance| *tolerance < 1.0)
    }
}

fn asks_for_some_object(sentence: &str) -> bool {
    static PATTERNS: LazyLock<[Regex; 2]> =
        LazyLock::new(|| [SOME_OBJECT, SINGLED_OUT].map(pattern));
    let [some_object, singled_out] = &*PATTERNS;
    some_object.is_match(sentence) && !singled_out.is_match(sentence)
}

fn asks_for_one_of_many(sentence: &str) -> bool {
    static PATTERN: LazyLock<Regex> = LazyLock::new(|| pattern(ONE_OF_MANY));
    PATTERN.is_match(sentence) && !sentence.contains("lexicograph") && !sentence.contains("辞書順")
}

fn allows_any_order(sentence: &str) -> bool {
    static PATTERNS: LazyLock<[Regex; 2]> = LazyLock::new(|| [ANY_ORDER, ONE_VALUE].map(pattern));
    let [any_order, one_value] = &*PATTERNS;
    any_order
        .captures(sentence)
        .is_some_and(|found| !one_value.is_match(&found[1]))
}

#[cfg(test)]
mod tests {
    use super::Rules;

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
}
