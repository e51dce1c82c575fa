//! Judges the words that no rule has consumed. Only what is known to be harmless lets a sentence pass.

use crate::statement::page::pattern;
use regex_lite::Regex;
use std::sync::LazyLock;

/// Words that change nothing about what a sentence claims.
const FILLER: &str = concat!(
    r"\b(it's|the|an?|all|each|every|both|of|in|on|is|are|be|will|and|for|it|its|that|such|this|these|they|their|there|here|also|",
    r"(do )?note|please|for any|additional(ly)?|constraints?|similarly|moreover|well|as|guaranteed|to|you|may|can|assume|given|inputs?|data|values?|numbers?|",
    r"integers?|elements?|pairs?|points?|triples|segments|coordinates|positions|satisf\w+|holds?|with|where|has|have|does|contains?|forms?|valid|arrays?|sequences?|",
    r"graph|grid|undirected|directed|edges?|vertices|quer(y|ies)|events?|tests?|cases?|testcases?|over|across|single|one|file|per|",
    r"respectively|decimal|consisting|consists?|represented|described)\b",
    r"|それぞれ|すべて|全て|いずれも|ともに|共に|入力|与えられる|与えられます|される|含まれる|数値|整数|数列|値|要素|グラフ|グリッド|無向|有向|クエリ|イベント|テストケース|ケース|ファイル",
    r"|ここで|ただし|制約として|について|において|における|に対する|に対して?|を満たす|である|であり|です|および|かつ|また|保証|こと|ます|され|をなす|列|中|各|組|[はがのとにでも]",
    r"|<f> ?つ|[\s.,;:()（）、。，．・\-—–]",
);
/// Negations and conditions, which may turn the rest of a sentence around.
const NEGATIONS: &str = r"\b(if|or|not|no|never|none|neither|nor|cannot|unless|except|otherwise|some|exists?|least|most)\b|there is an? <f>|n't|なら|または|ない|ません|存在";
/// With these, what is said may hold only at times, or of something else than the values.
const DETOURS: &str = r"\b(when|whenever|after|before|sum|number of|answer)\b|とき|後|個|和|答え";

/// Words about the lines of an input, and adjectives that only tell one value from another.
const PLAIN: &str = "first second third fourth fifth sixth last next following final only single one two three four five six seven eight \
    line lines row rows follow follows followed then finally contain contains containing consist consists consisting begin begins start starts \
    space spaces separated test tests case cases testcase testcases input data format formats standard description descriptions several multiple \
    describe describes described describing given written denoted characterized specified itself themselves respectively also here there they them \
    initial initially current currently starting ending left right maximum minimum total required original corresponding th st nd rd s \
    it is are be will has have can you your need should must way below above as exactly all both more per it's non empty blank \
    explained whole query queries type types connecting located used needed";
/// After these, the statement's own nouns may stand.
const OPENERS: &str = "the a an each every its his her their this these those that which whose of in on at for to from by with between and where \
    when describe describes about into during";
/// An unknown word beside one of these may limit the values.
const VALUES: &str = "integer integers number numbers value values element elements array arrays sequence sequences string strings list matrix \
    graph tree point points coordinates pair pairs digits characters letters";
const LONGEST_NAME: usize = 3;

static FILLERS: LazyLock<Regex> = LazyLock::new(|| pattern(FILLER));

/// For each byte of a text, whether it is a part of filler.
pub fn filler_in(text: &str) -> Vec<bool> {
    let mut is_filler = vec![false; text.len()];
    FILLERS
        .find_iter(text)
        .for_each(|found| is_filler[found.range()].fill(true));
    is_filler
}

pub fn is_filler(rest: &str) -> bool {
    static FORMULA: LazyLock<Regex> = LazyLock::new(|| pattern("<f>"));
    FORMULA
        .replace_all(&FILLERS.replace_all(rest, ""), "")
        .is_empty()
}

pub fn negates(rest: &str) -> bool {
    static COMPILED: LazyLock<Regex> = LazyLock::new(|| pattern(NEGATIONS));
    COMPILED.is_match(rest)
}

pub fn limits(rest: &str) -> bool {
    static COMPILED: LazyLock<Regex> = LazyLock::new(|| pattern(DETOURS));
    negates(rest) || COMPILED.is_match(rest)
}

/// Whether the words only say where values stand and what they are called: "the height of each hut".
pub fn only_names(rest: &str) -> bool {
    static WORD: LazyLock<Regex> = LazyLock::new(|| pattern(r"[a-z']+|[^\s\-\d]"));
    // "Ann's" and "the owls'" lead to a name, as "her" does.
    static OWNER: LazyLock<Regex> = LazyLock::new(|| pattern(r"\b\w+(s['’]|['’]s\b)"));
    let rest = OWNER
        .replace_all(&rest.replace("it's", "it is"), "her")
        .to_lowercase();
    let words: Vec<_> = WORD.find_iter(&rest).map(|word| word.as_str()).collect();
    let is_among = |list: &str, word: &str| list.split_whitespace().any(|it| it == word);
    // How many unknown words may still follow, as a part of a name.
    let mut room = 0;
    for (at, &word) in words.iter().enumerate() {
        let next = words.get(at + 1).copied().unwrap_or_default();
        let is_predicate = at > 0 && ["is", "are", "be"].contains(&words[at - 1]) && word != "the";
        if word == "order" {
            return false;
        } else if word == "which" && at > 0 && words[at - 1] == "," {
            // Such a clause describes the values themselves.
            room = 0;
        } else if is_among(OPENERS, word) || [",", "—", "–", ":", "(", "th"].contains(&word) {
            room = if is_predicate && word.len() <= 2 && word.starts_with('a') {
                0
            } else {
                LONGEST_NAME
            };
        } else if is_among(VALUES, word) || ["is", "are", "be"].contains(&word) {
            room = 0;
        } else if word.contains(char::is_alphabetic) && !is_among(PLAIN, word) {
            if room == 0 || is_among(VALUES, next) || !word.is_ascii() {
                return false;
            }
            room -= 1;
        }
    }
    !negates(&rest)
}

/// The same for single numbers, where what follows a name is about the story's things: "the length
/// of the spell that Ann cannot cast". A clause such as "which is a square" is about the number.
pub fn only_names_numbers(rest: &str) -> bool {
    static LINK: LazyLock<Regex> = LazyLock::new(|| pattern(r"\b(of|that|which|where|who|for)\b"));
    static PREDICATE: LazyLock<Regex> = LazyLock::new(|| {
        pattern(
            r"^(that|which|where)\s*(<f> )?(is|are|must|will|has|have|does(n.t)?|do(n.t)?|contains?|consists?)\b|\b(graph|tree|polygon)\b",
        )
    });
    fn name(phrase: &str) -> &str {
        let Some(link) = LINK.find(phrase) else {
            return phrase;
        };
        let (name, rest) = phrase.split_at(link.start());
        if name.trim().is_empty() || PREDICATE.is_match(rest) {
            phrase
        } else {
            name
        }
    }
    only_names(&Vec::from_iter(rest.split(',').map(name)).join(","))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_single_number_may_have_a_longer_name() {
        let long =
            "— the length of the spell that Ann cannot cast, the strength of her old oaken wand";
        assert!(only_names_numbers(long) && !only_names(long));
        for property in [
            "— the modulus, which is a square",
            "— the size of the regular graph",
            "— the lucky number",
            ", which lacks the digit zero",
            "— a modulus that has no zeros",
        ] {
            assert!(!only_names_numbers(property), "{property}");
        }
    }

    #[test]
    fn a_name_is_harmless_and_a_property_is_not() {
        for name in [
            "— the heights of the huts",
            "— the initial walking speed of each hiker",
            "The next lines describe the trails.",
            "— the sleepy old owls' favourite trees",
            ", where it is the array that Ann has",
        ] {
            assert!(only_names(name), "{name}");
        }
        for property in [
            "— the sorted array",
            "— the heights, in falling order",
            "— the heights, which are squares",
            "— the array shuffled by Ann",
            "— a hut that has no door",
            "The line is a palindrome.",
            "— высоты",
        ] {
            assert!(!only_names(property), "{property}");
        }
    }
}
