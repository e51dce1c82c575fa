//! Knows the clauses that limit no input, though they stand among the constraints.

use super::leftover::restricts;
use crate::statement::page::{Formula, Inlines, pattern};
use regex_lite::Regex;
use std::sync::LazyLock;

/// It allows something: "there can be duplicates".
const LIFTS: &str = concat!(
    r"\b(not|n't) (guaranteed|necessar\w+|have to|need to|required to)\b|\bneed not\b|\bmay (or may )?not be\b|\b(are|is) allowed\b",
    r"|\bthere (can|may|might|could) (also )?be\b|\b(may|can|might|could) (also )?(coincide|repeat|intersect|overlap|touch|(appear|occur) (more|several|multiple))",
    r"|\b(may|can|might|could) (also )?(be|have|contain) (\w+ ){0,2}?(equal|repeat\w+|the same|negative|zero|empty|disconnected|both|duplicat\w+|multi\w+|several|more than one|leading|(self.)?loops)\b",
    r"|とは限(らない|りません)|ことも?あ(る|ります)",
);
/// With these, a clause that allows something may forbid something too.
const FORBIDS: &str = r"\b(but|only|at most|no|unless|except|if|guaranteed that)\b";
/// It follows from the other constraints, or it is about a solution and not about the input.
const FOLLOWS: &str = concat!(
    r"\b(under|within|given|with) (the |these |such )?(given |above |problem'?s? )?(constraints|restrictions|conditions|limits)|constraints (of this problem )?guarantee",
    r"|can be (proved?|proven|shown)|\bwe can (show|prove)|\bfor (all|any|every) (valid|possible) (inputs?|values?)|^in particular, since",
    r"|guaranteed,? that,? if\b.*\b(also|always|as well)\b|\b(whether|if) it is guaranteed|^(in|for) hacks\b|^(the )?\w+ can be (output|printed)\b",
    r"|制約(下|の(下|もと)|から|より|によ)|証明",
);
/// It says what a value stands for, or where it stands.
const EXPLAINS: &str = concat!(
    r"^(it|they) (is|are) the |\bnumbered\b|\b(denot|represent|indicat|encod|describ|refer|mean|stand)(e|es|s|ing)\b|\b(denote|represent|mean)\b",
    r"|表す|表し|意味す|意味し|形式|形で|標準入力|番目.{0,8}クエリ|追加で",
    r"|^(here,? |where |the )?(\w+ |<f>-th ){0,4}?(<f> )?(is|are|equals( to)?|is equal to) (the|<f>\W*$)",
);
/// It tells the meanings of a value apart.
const BY_CASES: &str =
    r"^((specifically|here|note that),? )?(if|otherwise)\b|(<f>|<c>|\d),? if |\bif <f>";
const LAYOUT_NOUN: &str = r"\b(lines?|rows?|tests?|testcases?|cases|input|descriptions?|quer(y|ies)|events|forms|formats?)\b";
const LAYOUT_VERB: &str = r"\b(follow\w*|contains?|consists?|given|written|separated|(is|are) (of|in) (one of|the format)|represented by|has one of|single line|one line|several tests)\b";
const DENIES: &str = r"\b(not|no|without)\b|n't";
const PROMISES: &str = r"guar[ae]nt|assum|constraint|known that";
/// Its bounds hold only for some of the tests.
const SUBTASK: &str = r"\b(\d|[1-9]\d)(\.\d+)? ?\\?% (of|的)|\bsub-?tasks? ?#?\d|\bworth \d+ points|子任务 ?\d|部分点";

/// Whether a clause lifts a restriction, or says what follows from the constraints.
pub fn claims_nothing(inlines: &Inlines, text: &str) -> bool {
    static PATTERNS: LazyLock<[Regex; 3]> =
        LazyLock::new(|| [LIFTS, FORBIDS, FOLLOWS].map(pattern));
    let [lifts, forbids, follows] = &*PATTERNS;
    let has_bound = inlines.formulas_in(text).any(Formula::has_bound);
    let only_lifts = lifts.is_match(text)
        && !has_bound
        && !forbids.is_match(&text.replace("not guaranteed", ""));
    only_lifts || follows.is_match(text)
}

/// The same for a sentence that only explains. `rest` is what no rule has understood of it.
pub fn only_explains(inlines: &Inlines, text: &str, rest: &str) -> bool {
    static PATTERNS: LazyLock<[Regex; 7]> = LazyLock::new(|| {
        [
            EXPLAINS,
            BY_CASES,
            LAYOUT_NOUN,
            LAYOUT_VERB,
            DENIES,
            PROMISES,
            r"\bif <f>",
        ]
        .map(pattern)
    });
    let [explains, by_cases, noun, verb, denies, promises, premise] = &*PATTERNS;
    let is_of_the_layout = noun.is_match(text)
        && verb.is_match(text)
        && !rest.contains(|it| inlines.code(it).is_some());
    let has_its_form = by_cases.is_match(text)
        || ((explains.is_match(text) || is_of_the_layout) && !denies.is_match(rest));
    let has_bound = inlines
        .formulas_in(&premise.replace_all(text, ""))
        .any(Formula::has_bound);
    has_its_form && !promises.is_match(text) && !has_bound && !restricts(rest)
}

pub fn is_about_a_subtask(inlines: &Inlines, text: &str) -> bool {
    static PATTERN: LazyLock<Regex> = LazyLock::new(|| pattern(SUBTASK));
    PATTERN.is_match(&inlines.quote(text).replace('$', ""))
}

/// Whether a paragraph is the heading of a subtask, whose bounds follow in a list.
pub fn starts_a_subtask(inlines: &Inlines, text: &str) -> bool {
    is_about_a_subtask(inlines, text) && !inlines.formulas_in(text).any(Formula::has_bound)
}
