//! Whether a statement takes other answers than its samples show.

use super::answer::{Answer, is_yes_or_no};
use crate::statement::page::pattern;
use regex_lite::Regex;
use std::sync::LazyLock;

/// It lets the solution choose, in so many words.
const PERMITS: &str = concat!(
    r"\b(print|output|find|return|accept|describe|provide|give|construct|present)( out| a description of)? any\b|\b(print|output|choose) (any|either)( one)?( of them|\W*$)",
    r"|(— |: |and )any (\w+ )?(correct|valid|possible|suitable|appropriate|feasible|optimal|such|value|string|integer|permutation|array|sequence)\b|\(any such",
    r"|\b(multiple|several) (answers|solutions)\b.*\b(print|output) one of them",
    r"|\bany\b.*\b(is|are|be) (accepted|acceptable|considered correct|judged|fine|printed|output)\b",
    r"|(not|n't) (need|have|required) to minimi[sz]e( the (number|length)| their| it| <f>)",
    r"|複数.*(どれ|いずれ|どの).*(出力|正解|正答)|(どれ|いずれ)を出力しても|(任意の|どのような|どの)順(番|序)?で出力",
    r"|输出任意|任意一[个种组]|выведите люб",
);
/// These have an "any" too, and permit nothing.
const FORBIDS: &str = r"(not|n't|never|cannot|can't|to|you) (print|output|find|choose|give|construct)\w* any (other|extra|more)|(not|n't|never|impossible to) (print|output|find|choose|give|construct) any";
/// The group is what is printed.
const ANY_ORDER: &str = r"\b(?:print|output|printed)\b(.*)\bin (?:any|arbitrary) order";
/// One value has no order, so the order is the story's.
const HAS_NO_ORDER: &str = r"^ (the|a single|one) (\w+ )?(number|count|integer|sum|minimum|maximum|least|greatest|cost)\b|\b(ways|can|to|if|when) ";
/// In the output's section, it asks for some object with a property.
const SOME_OBJECT: &str = concat!(
    r"\b(print|output|construct) an? (\w+ ){0,2}(string|permutation|array|sequence|matrix|pair)\b[^,—]*\b(that|which) (is an?|satisfies|meets)\b",
    r"|\b(print|output) such an? (\w+|<f>)( <f>)?([.,:;]| in | if |$)",
);
const IS_AN_OPTIMUM: &str = r"(min|max)im|smallest|largest";
/// The same, also in the task's own sentence.
const ONE_OF_MANY: &str = concat!(
    r"\b(print|output|find|construct|show|present|give) one (such|way|possible|valid|good|example)\b",
    r"|\bfind an? (array|permutation|sequence|string) <f>,? such that:?$",
    r"|(^|, and )(construct|present) (an?|one) |^build an? (\w+ )?(graph|tree)|^find (an?|one) (\w+ ){0,3}(<f> )?(that satisf|satisfying)",
    r"|(<f>|1|一|ひと) ?つ(例を)?(求め|示し|挙げ|構築|構成)|((もの|方法|例|方)を|どれか)、? ?(<f>|1|一|ひと) ?つ出力",
);
/// It asks how something is done, so a list of many values is a construction.
const STEPS: &str = concat!(
    r"\b(describ|represent|denot)\w* (the |your |an? )?(\w+ |<f>-th )?(operations?|moves?)\b|\bdescriptions? of (the )?(<f> |<f>-th )?(operations?|moves?)\b",
    r"|\b(chosen|performed|applied)\b[^.]* (in|on|during) (each|the|that) (<f>-th )?(operation|move|step)\b",
    r"|\byou (have |'ve )?(chosen|used|choose|perform)|\bin your (solution|answer|picture|construction)|\b(print|output) (\w+|<f>) (\w+ )?(integers|numbers) <f>( and <f>)?,? such that\b|\bwhich is (good|valid|beautiful)",
);
const SINGLED_OUT: &str = r"lexicogra|\bunique(ly)?\b|exactly one (such|possible)|一意|辞書順";
/// A count or an optimum.
const VALUE: &str = r"(\b(print|output)\b.*|^(find|compute|calculate) the( \w+)? )\b(number of|count|sum|(min|max)\w*|smallest|largest|least|greatest|cost|probability|expected|modulo|integer — the answer)\b";
/// More follows that value.
const GOES_ON: &str = r"\b(then|followed|(next|second|following) (<f> )?lines?|any)\b";
/// In a sample's note.
const ANOTHER_ANSWER: &str = concat!(
    r"\b(output|answer|print|solution)\w*\b.*\balso (be )?(accepted|(considered|judged)( as| to be)? correct)",
    r"|\b(another|other) (acceptable|accepted) (output|answer)|\banother possible output|\bthere are (\w+ )?other valid ",
    r"|\b(would also be|are also) (accepted|considered correct)\W*$|\bany\b.*\b(is|be) accepted|\b(print|output) any\b",
    r"|も(正解|正答)(と|に|です)",
);

struct Patterns {
    permits: Regex,
    forbids: Regex,
    any_order: Regex,
    has_no_order: Regex,
    some_object: Regex,
    is_an_optimum: Regex,
    one_of_many: Regex,
    steps: Regex,
    singled_out: Regex,
    value: Regex,
    goes_on: Regex,
    another_answer: Regex,
}

static PATTERNS: LazyLock<Patterns> = LazyLock::new(|| Patterns {
    permits: pattern(PERMITS),
    forbids: pattern(FORBIDS),
    any_order: pattern(ANY_ORDER),
    has_no_order: pattern(HAS_NO_ORDER),
    some_object: pattern(SOME_OBJECT),
    is_an_optimum: pattern(IS_AN_OPTIMUM),
    one_of_many: pattern(ONE_OF_MANY),
    steps: pattern(STEPS),
    singled_out: pattern(SINGLED_OUT),
    value: pattern(VALUE),
    goes_on: pattern(GOES_ON),
    another_answer: pattern(ANOTHER_ANSWER),
});

/// What the output's section permits comes first, then the answer's form, and then the story.
pub fn allows_several(answer: &Answer) -> bool {
    if answer.output.iter().any(|it| permits_a_choice(it)) {
        return true;
    } else if is_one_value(answer) {
        return false;
    }
    let is_singled_out = answer
        .sentences()
        .any(|it| PATTERNS.singled_out.is_match(it));
    answer.task.iter().any(|it| permits_a_choice(it))
        || answer
            .notes
            .iter()
            .any(|it| PATTERNS.another_answer.is_match(it))
        || (!is_singled_out && (asks_for_some_object(answer) || is_a_construction(answer)))
}

fn permits_a_choice(sentence: &str) -> bool {
    let order = PATTERNS.any_order.captures(sentence);
    (PATTERNS.permits.is_match(sentence) && !PATTERNS.forbids.is_match(sentence))
        || order.is_some_and(|found| !PATTERNS.has_no_order.is_match(&found[1]))
}

/// A count, an optimum or a plain yes or no has one right answer, whatever the story says.
fn is_one_value(answer: &Answer) -> bool {
    let says = |pattern: &Regex| answer.output.iter().any(|it| pattern.is_match(it));
    let are_numbers = answer.lines.iter().all(|line| line.parse::<f64>().is_ok());
    let are_verdicts =
        !answer.lines.is_empty() && answer.lines.iter().all(|line| is_yes_or_no(line));
    (are_verdicts || (are_numbers && answer.sentences().any(|it| PATTERNS.value.is_match(it))))
        && !says(&PATTERNS.goes_on)
        && !says(&PATTERNS.one_of_many)
}

fn asks_for_some_object(answer: &Answer) -> bool {
    let is_some_object =
        |it: &&str| PATTERNS.some_object.is_match(it) && !PATTERNS.is_an_optimum.is_match(it);
    answer.output.iter().any(is_some_object)
        || answer
            .sentences()
            .any(|it| PATTERNS.one_of_many.is_match(it))
}

/// "YES, and then the roads", or a list of the steps that the solution has chosen.
fn is_a_construction(answer: &Answer) -> bool {
    let says = |pattern: &Regex| answer.output.iter().any(|it| pattern.is_match(it));
    let has_a_yes = answer
        .lines
        .iter()
        .any(|line| line.eq_ignore_ascii_case("yes"));
    let others: Vec<_> = answer
        .lines
        .iter()
        .filter(|line| !is_yes_or_no(line))
        .collect();
    let has_a_list = others.iter().any(|line| line.contains(' '));
    if has_a_yes && !others.is_empty() {
        // "YES, and then the least cost" has one answer, and so have queries of several kinds.
        let signs = [says(&PATTERNS.goes_on), has_a_list, !says(&PATTERNS.value)];
        signs.iter().filter(|&&it| it).count() >= 2
    } else {
        has_a_list && says(&PATTERNS.steps)
    }
}
