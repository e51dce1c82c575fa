//! Judges the words that no rule has consumed.
//!
//! In a constraint, every word must be understood or be filler. Words that describe a value
//! are free, so there it is the restricting ones that are looked for.

use crate::statement::page::pattern;
use regex_lite::Regex;
use std::sync::LazyLock;

/// Words that change nothing about what a sentence claims.
const FILLER: &str = concat!(
    r"\b(it's|the|an?|all|each|every|both|of|in|on|is|are|be|will|and|for|it|its|that|such|this|these|they|their|there|here|also|",
    r"(do )?note|please|for any|additional(ly)?|constraints?|similarly|moreover|well|as|guar[ae]nteed|to|you|may|can|assume|given|inputs?|data|values?|numbers?|",
    r"integers?|elements?|pairs?|points?|triples|segments|coordinates|positions|satisf\w+|holds?|with|where|has|have|does|contains?|forms?|valid|arrays?|sequences?|",
    r"graph|grid|undirected|directed|edges?|vertices|quer(y|ies)|events?|tests?|cases?|testcases?|over|across|single|one|file|per|",
    r"respectively|indeed|resulting|overall|however|therefore|thus|list|table|matrix|field|network|system|decimal|consisting|consists?|represented|described)\b",
    r"|それぞれ|すべて|全て|いずれも|ともに|共に|入力|与えられる|与えられます|される|含まれる|数値|整数|数列|値|要素|グラフ|グリッド|無向|有向|クエリ|イベント|テストケース|ケース|ファイル",
    r"|对于|所有|全部|的|数据|保证|满足|ここで|ただし|制約として|について|において|における|に対する|に対して?|を満たす|である|であり|です|および|かつ|また|保証|こと|ます|され|をなす|列|中|各|組|[はがのとにでも]",
    r"|<f> ?つ|[\s.,;:()（）、。，．・\-—–]",
);
/// Negations and conditions, which may turn the rest of a sentence around.
const NEGATIONS: &str = r"\b(if|or|not|no|never|none|neither|nor|cannot|unless|except|otherwise|some|exists?|least|most)\b|there is an? <f>|n't|なら|または|ない|ません|存在";
/// With these, what is said may hold only at times, or of something else than the values.
const DETOURS: &str = r"\b(when|whenever|after|before|sum|number of|answer)\b|とき|後|個|和|答え";

/// Words by which a description says more of the values than what they mean.
const RESTRICTING: &str = concat!(
    r"\b(distinct|different|unique|pairwise|no two|sorted|(in|de)creasing|(a|de)scending|order|\w*clockwise|permutations?|(co)?primes?|even|odd|",
    r"palindrom\w+|powers? of (two|\d|<f>)|divis(ible|ors?)|multiples? of|convex|balanced|acyclic|reachable|non-?zero|guarant\w+|assum\w+|must|always|never|",
    r"at (least|most)|exactly (once|twice)|twice|exists?|exceed\w*|(is|are) (all )?(connected|valid|correct|free|the same)\W*$)\b",
    r"|, which ((is|are) ([^t]|t[^h])\w*|has|have|lacks?|does|do|contains?|consists?)\b|\b(that|which) (is|are|has|have|does|do|was|were) ?(not|no|n't)\b",
    r"|\b(where|and) <f> (is|are) an? |\bsuch that\b|\bin such a way\b",
);
/// A word before one of these may limit the values, as in "the lucky number".
const VALUES: &str =
    r"\b([a-z]+) (integers?|numbers?|arrays?|sequences?|strings?|matrix|graph|tree|polygon)\b";
/// Those that only count the values, or tell one from another.
const PLAIN: &str = "a an the of is are and or as in for with by to on that this these each all its his her your their s th one two three four five six \
seven eight nine ten single only exactly first second third last next following given initial current target final original new same \
input contains contain containing has have separated seperated spaced integer integers point test input whole decimal total maximum minimum required favourite favorite \
corresponding respective another other more additional directed undirected weighted bit character query type row column serial";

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

/// Whether words about some values limit them, beyond saying what they mean.
pub fn restricts(rest: &str) -> bool {
    static COMPILED: LazyLock<Regex> = LazyLock::new(|| pattern(RESTRICTING));
    let is_foreign = |it: char| it.is_alphabetic() && !it.is_ascii();
    COMPILED.is_match(rest) || has_unknown_adjective(rest) || rest.contains(is_foreign)
}

/// The same for single numbers, where what follows "of" is about the story's things: "the length of
/// the permutation". A clause such as "which is a square" is about the number.
pub fn restricts_a_number(rest: &str) -> bool {
    static LINK: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"\b(of|who|for|such that|that \w+ (can|will|has to))\b[^,]*"));
    let names_a_graph = |it: &&str| {
        ["graph", "tree", "polygon"]
            .iter()
            .any(|noun| it.contains(noun))
    };
    let mut things = LINK
        .find_iter(rest)
        .map(|it| it.as_str())
        .filter(names_a_graph);
    restricts(&LINK.replace_all(rest, "")) || things.any(has_unknown_adjective)
}

fn has_unknown_adjective(rest: &str) -> bool {
    static COMPILED: LazyLock<Regex> = LazyLock::new(|| pattern(VALUES));
    let is_plain = |word: &str| {
        word.ends_with("ing")
            || word.ends_with("ed")
            || PLAIN.split_whitespace().any(|it| it == word)
    };
    COMPILED
        .captures_iter(rest)
        .any(|found| !is_plain(&found[1].to_lowercase()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_single_number_may_have_a_longer_name() {
        let long =
            "— the length of the permutation that Ann cannot sort, the strength of her old wand";
        assert!(!restricts_a_number(long) && restricts(long));
        for property in [
            "— the modulus, which is a square",
            "— the size of the regular graph",
            "— the lucky number",
            ", which lacks the digit zero",
            "— a modulus that has no zeros",
        ] {
            assert!(restricts_a_number(property), "{property}");
        }
    }

    #[test]
    fn a_name_is_harmless_and_a_property_is_not() {
        for name in [
            "— the heights of the huts",
            "— the initial walking speed of each hiker",
            "— the damage values of the huts connected by this trail",
            "— the sleepy old owls' favourite trees",
            ", where it is the array that Ann has",
        ] {
            assert!(!restricts(name), "{name}");
        }
        for property in [
            "— the sorted array",
            "— the heights, in falling order",
            "— the heights, which are squares",
            "— a beautiful string",
            "— a hut that has no door",
            "The line is a palindrome.",
            "— высоты",
        ] {
            assert!(restricts(property), "{property}");
        }
    }
}
