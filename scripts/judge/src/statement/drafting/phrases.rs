//! The phrases that are understood. To teach another, add a row.
//!
//! Each match is taken out of its sentence, in this order. The sentence is understood if only
//! relations, its subjects and `FILLER` are left. In a pattern:
//!
//! - `<f>` is a formula, `<c>` code, `<n>` a number in any form, and `<names>` formulas in a row;
//! - `<members>` lists characters or words, and `<at most>` is any way to say that;
//! - the groups `a` and `b` are what the meaning needs, and `s` is the subject, where the phrase
//!   has its own.

use super::claims::GraphProperty;
use crate::spec::syntax::Operator;
use crate::spec::syntax::Operator::{AtLeast, AtMost, Equal, Less};
use crate::statement::page::pattern;
use GraphProperty::{Acyclic, Connected, NoLoops, NoParallelEdges, Simple, Tree};
use Meaning::*;
use regex_lite::Regex;
use std::sync::LazyLock;

#[derive(Clone, Copy)]
pub enum Meaning {
    Nothing,
    /// `a` lists the types of query that the sentence is about.
    OnlyQueries,
    SomeQuery,
    /// If `a`, then `b`.
    IfThen,
    /// `a` or `b`.
    Either,
    /// The sum of the subject is at most `a`.
    Total,
    TotalLength,
    /// The subject is from `a` to `b`.
    Between,
    LengthBetween,
    /// The subject compares so with `a`.
    Bound(Operator),
    Length(Operator),
    NonEmpty,
    SameLengths,
    /// The subject is at least this.
    Least(i128),
    /// The subject leaves this remainder by 2.
    Parity(i128),
    MultipleOf,
    Word,
    Binary,
    Alphabet,
    OneOf,
    Once,
    Contains,
    Distinct,
    Sorted,
    StrictlySorted,
    Permutation,
    Graph(GraphProperty),
}

#[rustfmt::skip]
const PHRASES: &[(Meaning, &str)] = &[
    // Remarks that say the same again.
    (Nothing, r"\((i\.e\.|that is|in other words|without( the)? quotes|quotes)[^)]*\)|[(（][^)）]*(並べ替え|すなわち)[^)）]*[)）]"),
    (Nothing, r"^(note that )?there is no (limit|constraint|restriction|bound) on the sum.*"),
    (Nothing, r"^(in other words|that is,|すなわち|つまり|言い換える).*"),
    (Nothing, r"\(?\binclusive(ly)?\b\)?|\bwithout (any )?(spaces|separators)|\(ASCII[^)]*\)"),

    // Queries.
    (SomeQuery, r"there (is|will be|exists) (at least one|one or more) (query|event|operation)\w* (of|in|with) (the )?(type )?(?P<a><n>)(-?(st|nd|rd|th))?( (type|kind|format))?"),
    (SomeQuery, r"(there is )?at least one (query (is )?of type|type[- ]) ?(?P<a><n>)( query)?"),
    (SomeQuery, r"(タイプ ?)?(?P<a><n>) ?(種類目|番目の形式)?の(クエリ|イベント)[がは](少なくとも)? ?<n> ?[つ個](以上)?(存在する|含まれる|ある)"),
    (OnlyQueries, r"(for|in) (an?|each|every|all|the)? ?(quer\w+|operations?) (of|in) (the )?(types? )?(?P<a><n>((,|,? and|,? or) <n>)*)(-?(st|nd|rd|th))?( (type|kind|format)s?)?"),
    (OnlyQueries, r"(for|in) (an?|each|every|all|the)? ?(types?[- ](?P<a><n>((,|,? and|,? or) <n>)*)|(?P<b><n>)(-?(st|nd|rd|th))? (type|kind) of) (quer\w+|operations?)"),
    (OnlyQueries, r"(タイプ ?)?(?P<a><n>( ?[,、] ?<n>)*) ?(種類目|番目の形式)?のクエリ(において|について|では|で|に対し)"),

    // Conditions.
    (IfThen, r"^if (?P<a><f>),? (then )?(?P<b><f>((,| or| and|, and) <f>)*)"),
    (IfThen, r"(?P<b><f>((,| or| and|, and) <f>)*),? \(?(if|when|for( all| any| every)?) (?P<a><f>)"),
    (IfThen, r"(?P<a><f>) ?(ならば|なら|のとき|であるとき)、? ?(?P<b><f>( ?(または|かつ) ?<f>)*)"),

    // Sums.
    (TotalLength, r"(sum of( all)?( the)?( string)? lengths?|total length)(?P<s>(<f>|<sum words>)*) <at most> (?P<a><n>)"),
    (TotalLength, r"(?P<s><names>)? ?の長さの(総和|合計|和)は ?(?P<a><n>) ?(以下|を超えない)"),
    (Total, r"neither the sums?(?P<s>(<f>|<sum words>|nor)*) exceeds (?P<a><n>)"),
    (Total, r"\b(sums?|total)(?P<s><sum words>*<f>(<f>|<sum words>)*) <at most> (?P<a><n>)"),
    (Total, r"(?P<s><names>) ?の(総和|合計|和)は(それぞれ)? ?(?P<a><n>) ?(以下|を超えない)"),

    // Words.
    (Once, r"(contains?|has|have|there (is|are)) (exactly )?one (?P<a><members>(,? (and )?(exactly )?one <members>)*)"),
    (Once, r"(the characters? )?(?P<a><members>) (each )?(occurs?|appears?|exists?) exactly once"),
    (Once, r"(?P<a><members>) ?[がは](<not f>{0,3}<f> ?に)?(それぞれ)?(ちょうど ?<n> ?(つ|回|個|文字)(ずつ)?|<n> ?(つ|回|個|文字)ずつ)(存在する|含まれる|現れる)"),
    (Contains, r"(contains?|has|there is) at least one (?P<a><c>)"),
    (Binary, r"\b(binary|bit) (strings?|characters)( (?P<s><names>))?"),
    (Word, r"\b(strings?|words?)\b( (?P<s><names>))?|文字列"),
    (SameLengths, r"(the )?lengths of (?P<s><names>) are (equal|the same)|(?P<a><f>) ?の長さと ?(?P<b><f>) ?の長さは等しい"),
    (LengthBetween, r"(of |with |whose |and )?(an? |the |its )?lengths?( of (?P<s><names>))? (is |are )?(between |from |at least )?(?P<a><n>) (and( at most)?|to|through) (?P<b><n>)"),
    (LengthBetween, r"長さ[がは]? ?(?P<a><n>) ?以上 ?(?P<b><n>) ?以下"),
    (LengthBetween, r"(?P<a><n>) ?文字以上 ?(?P<b><n>) ?文字以下"),
    (Length(AtMost), r"(of |with |whose )?(an? |the |its )?lengths?( of (?P<s><names>))? <at most> (?P<a><n>)|長さ[がは]? ?(?P<b><n>) ?以下"),
    (Length(AtLeast), r"(of |with |whose )?(an? |the |its )?lengths?( of (?P<s><names>))? (is )?at least (?P<a><n>)|長さ[がは]? ?(?P<b><n>) ?以上"),
    (Length(Equal), r"(of |with |whose |has )?(an? |the |its )?(length|size)s?( of (?P<s><names>) (is|equals)| of| is)?( exactly| equal to)?[- ](?P<a><n>)|長さ[がは]? ?(?P<b><n>)"),
    (Length(Equal), r"(?P<a><n>) ?文字の|(?P<b><n>)-(character|letter)"),
    (NonEmpty, r"non-?empty|空でない"),
    
    (Alphabet, r"((consist|compos|made up|compris)\w*|contain\w*( only)?|\bof)( (only|entirely|solely))?( of)?( only)?( exactly)?( (?P<b><n>))?( the)?( (characters?|symbols?|letters?))? (?P<a><members>)( characters)?( only)?"),
    (Alphabet, r"(each|every|all)( of)?( the| its)? (character|symbol|letter|cell|square)s?( (of|in) (the |this )?(<f>|grid)?)? ?(is|are|being) (either |one of |equal to |between |in (the )?range )?(an? )?(?P<a><members>)"),
    (Alphabet, r"(?P<a><members>) ?(のみ|だけ)?(からな[るり]|で構成され)"),
    (Length(Equal), r"(?P<a><f>) (characters|letters|bits)\b"),

    // Numbers.
    (Between, r"(between|from|in the range( from)?) (?P<a><n>) (and|to|through) (?P<b><n>)"),
    (Between, r"(?P<a><n>) ?以上 ?(?P<b><n>) ?以下"),
    
    (Bound(AtLeast), r"(at least|greater than or equal to|(not|no) less than) (?P<a><n>)|(?P<b><n>) ?以上"),
    (Bound(AtMost), r"<at most> (?P<a><n>)|(?P<b><n>) ?以下"),
    (Bound(Less), r"less than (?P<a><n>)|(?P<b><n>) ?未満"),
    (Least(0), r"non-?negative|非負"),
    (Least(1), r"\bpositive|正の?整数"),
    (Parity(0), r"\beven\b|偶数"),
    (Parity(1), r"\bodd\b|奇数"),
    (MultipleOf, r"(multiples? of|divisible by) (?P<a><n>)|(?P<b><n>) ?の倍数"),

    // Choices come after numbers, since "is 1" may go on as a range.
    (OneOf, r"(is|are|equals)( each)? (either |one of( the following| the characters)?:? |equal to )?(an? )?(?P<a><members>)"),
    (OneOf, r"は(それぞれ)?、? ?(?P<a><members>) ?(の(いずれか|どちらか))?"),
    (Word, r"\b(characters?|letters?|symbols?)\b( (?P<s><names>))?"),

    // Sequences.
    (Permutation, r"permutation( of( the)?( integers| numbers)? (?P<a><f>))?"),
    (Permutation, r"((?P<a><f>) ?(の|を並[べび]替え(て得られる|た)))?(順列|並[べび]替え)"),
    (Graph(NoLoops), r"\w+ (connects|is between|will be \w+ between) two (different|distinct) \w+"),
    (Graph(NoParallelEdges), r"(at most|no more than) one (direct )?\w+ between (any |each |every )?(two|pair of) \w+"),
    (Distinct, r"(pairwise |mutually )?\b(distinct|different|unique)\b( from each other)?|(互いに)?相?異な(る|ります)"),
    (StrictlySorted, r"(sorted )?(in )?strictly (increasing|ascending)( order)?|狭義単調増加"),
    (Sorted, r"(sorted )?(in )?non-?decreasing( order)?|広義単調増加"),

    // Graphs.
    (Graph(Simple), r"\bsimple\b|単純"),
    (Graph(Simple), r"(no|not (contain|have)( any)?|without|neither) ((self-?)?loops?,? (or|and|nor)( no)? (multi\w*|parallel|duplicate)[- ]?edges|(multi\w*|parallel|duplicate)[- ]?edges,? (or|and|nor)( no)? (self-?)?loops?)"),
    (Graph(Simple), r"(多重辺[、やと]自己ループ|自己ループ[、やと]多重辺)[をは](持たない|含まない|存在しない)"),
    (Graph(NoLoops), r"(no|not (contain|have)|without) (self-?)?loops"),
    (Graph(NoParallelEdges), r"(no|not (contain|have)|without) (multi\w*|parallel|duplicate)[- ]?edges"),
    
    (Graph(Connected), r"\bconnected\b|連結|travel between (any|every) (two|pair of) \w+( \w+){0,4} roads|(route|path) between (any|every) two \w+"),
    (Graph(Connected), r"どの\S{1,3}間も、?いくつかの道路?を(辿ること|通って|通ること)で?行き来(可能|することができる|できる)"),
    (Graph(Acyclic), r"\bacyclic\b"),
    (Graph(Tree), r"\btree\b|木"),

    (Either, r"(?P<a><f>),? ?(or|または) ?(?P<b><f>)"),
];

/// Words that change nothing about what a sentence claims.
const FILLER: &str = concat!(
    r"\b(it's|the|an?|all|each|every|both|of|in|on|is|are|be|will|and|for|it|its|that|such|this|these|they|their|there|here|also|",
    r"note|additional(ly)?|constraints?|similarly|moreover|well|as|guaranteed|you|may|can|assume|given|inputs?|data|values?|numbers?|",
    r"integers?|elements?|pairs?|points?|satisf\w+|holds?|with|where|has|have|does|contains?|forms?|valid|array|sequence|",
    r"graph|undirected|directed|edges?|vertices|quer(y|ies)|events?|tests?|cases?|testcases?|over|across|single|one|file|per|",
    r"respectively|decimal|consisting|consists?|represented|described)\b",
    r"|それぞれ|すべて|全て|いずれも|ともに|共に|入力|与えられる|される|含まれる|数値|整数|値|要素|グラフ|無向|有向|クエリ|イベント|テストケース|ケース|ファイル",
    r"|について|において|における|に対する|に対して?|を満たす|である|です|および|かつ|また|保証|こと|ます|され|をなす|列|中|各|組|[はがのとにでも]",
    r"|[\s.,;:()（）、。，．・\-]",
);

const MEMBER: &str = concat!(
    r"(<c>|<f>|[01]\b|(zero|one)e?s\b|(an? )?((lower|upper|small|capital)[- ]?(case)?,? (and |or )?|english |latin )+(letter|alphabet|character)s?( of the \w+ alphabet)?",
    r"|(between )?\b[a-z] ?(-|–|\.\.\.|…| and ) ?z\b|question marks?|(decimal )?digits?|英大小文字|英?[大小]文字|数字)('?s\b)?( ?\([^()]*\))?",
);

const PARTS: [(&str, &str); 6] = [
    (
        "<members>",
        r"<member>( ?(,? and/or|,? and|,? or|,|、|，|と|および|または|か|-|–|through|to|from|から|の)? ?(the )?(characters? )?<member>)*",
    ),
    ("<member>", MEMBER),
    ("<names>", r"<f>( ?(,? and|,|、|と|および) ?<f>)*"),
    (
        "<n>",
        r"(<f>|\b\d+\b|\b(one|two|three|first|second|third|fourth)\b)",
    ),
    (
        "<at most>",
        r"((is|are|will be) )?((does|do|will|should|can)? ?(not|n't) exceed(ing|s)?|won't exceed|at most|up to|(not|no) (more|greater|larger) than|less than or equal to)",
    ),
    (
        "<sum words>",
        r"([ ,]|\b(of|all|the|an?|and|sums?|values?|over|across|for|in|among|on|one|single|each|tests?|cases?|testcases?|input|data|sets?|file|given|strings?|queries|both|also)\b)",
    ),
];

pub fn compile(source: &str) -> Regex {
    pattern(
        &PARTS
            .iter()
            .fold(source.to_string(), |source, (name, part)| {
                source.replace(name, part)
            }),
    )
}

pub fn phrases() -> &'static [(Meaning, Regex)] {
    static COMPILED: LazyLock<Vec<(Meaning, Regex)>> = LazyLock::new(|| {
        PHRASES
            .iter()
            .map(|(meaning, source)| (*meaning, compile(source)))
            .collect()
    });
    &COMPILED
}

pub fn without_filler(text: &str) -> String {
    static COMPILED: LazyLock<Regex> = LazyLock::new(|| pattern(FILLER));
    COMPILED.replace_all(text, "").into_owned()
}

/// Whether free words, such as a description of a value, may hold a guarantee.
pub fn may_guarantee(text: &str) -> bool {
    static COUNTED: LazyLock<Regex> = LazyLock::new(|| pattern(r"numbers? of( \w+){1,2}"));
    static WORDS: LazyLock<Regex> = LazyLock::new(|| {
        pattern(concat!(
            r"guarant|\b(distinct|different|unique|sorted|(in|de)creasing|(a|de)scending|chronological|primes?|coprime|permutation|even|odd|convex|",
            r"valid|correct|regular|balanced|divisible|multiple of|powers? of|non-?zero|must|always|never|cannot|leading|clockwise|counterclockwise|",
            r"at least one|exactly one|real|palindrom\w*|symmetric|simple|connected graph|acyclic|no two|constraints? on)\b",
        ))
    });
    WORDS.is_match(&COUNTED.replace_all(text, ""))
}

/// The characters that a word of a list stands for, such as "digits".
pub fn alphabet_in(text: &str) -> Vec<u8> {
    const NAMES: [(&str, u8, u8); 6] = [
        (r"lower|small|小文字|(?-i:\ba( and |\W+)z\b)", b'a', b'z'),
        (
            r"upper|capital|大小?文字|(?-i:\bA( and |\W+)Z\b)",
            b'A',
            b'Z',
        ),
        (r"question", b'?', b'?'),
        (r"digit|数字", b'0', b'9'),
        (r"\b0\b|zero", b'0', b'0'),
        (r"\b1\b|\bones", b'1', b'1'),
    ];
    static COMPILED: LazyLock<[Regex; 6]> = LazyLock::new(|| NAMES.map(|(name, ..)| pattern(name)));
    let named = NAMES
        .iter()
        .zip(&*COMPILED)
        .filter(|(_, pattern)| pattern.is_match(text));
    named
        .flat_map(|((_, first, last), _)| *first..=*last)
        .collect()
}
