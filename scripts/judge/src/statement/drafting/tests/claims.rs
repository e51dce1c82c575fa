//! Every claim is stated or assumed, and what claims nothing is neither.

use super::guarantees::{of_layout, spec_of};
use crate::spec::{self, Recipe};

const ARRAY: &str = r"The first line contains an integer $n$ ($2 ≤ n ≤ 8$). The second line contains $n$ integers $a_1, …, a_n$ ($1 ≤ a_i ≤ 9$).";
const PLAIN: &str = "n: 2..=8\na: [1..=9; n]\n";
const PAIR: &str = "The third line contains two integers $x$ and $y$ ($1 ≤ x, y ≤ 9$).";
/// It keeps every claim of `CLAIMS`.
const SAMPLE: &str = "2\n1 3\n2 4";

struct Input {
    a: Vec<i64>,
    x: i64,
    y: i64,
}

struct Known {
    is_of_story: bool,
    sentence: &'static str,
    /// An `assume` of this claim has these words, and that of no other has.
    words: &'static str,
    holds: fn(&Input) -> bool,
}

const fn known(
    is_of_story: bool,
    sentence: &'static str,
    words: &'static str,
    holds: fn(&Input) -> bool,
) -> Known {
    Known {
        is_of_story,
        sentence,
        words,
        holds,
    }
}

fn are_distinct(input: &Input) -> bool {
    (1..input.a.len()).all(|at| !input.a[..at].contains(&input.a[at]))
}

#[rustfmt::skip]
const CLAIMS: [Known; 13] = [
    known(true, "You are given an array of distinct integers.", "distinct", are_distinct),
    known(false, "All $a_i$ are different.", "different", are_distinct),
    known(true, "There are $n$ owls, where $n$ is even.", "is even", |it| it.a.len() % 2 == 0),
    known(true, "You are given a sorted array.", "sorted", |it| it.a.is_sorted()),
    known(false, "It is guaranteed that $a_i ≤ a_{i+1}$.", "a_{i+1}", |it| it.a.is_sorted()),
    known(false, "It is guaranteed that $x ≠ y$.", "x ≠ y", |it| it.x != it.y),
    known(false, "$x$ is a prime.", "prime", |it| [2, 3, 5, 7].contains(&it.x)),
    known(false, "$y$ is a square, and $x < 8$.", "square", |it| [1, 4, 9].contains(&it.y)),
    known(false, "The sum of $a_i$ does not exceed $40$.", "40", |it| it.a.iter().sum::<i64>() <= 40),
    known(false, "$a_n ≠ 5$.", "≠ 5", |it| it.a.last() != Some(&5)),
    known(false, "$a_1 = 1$.", "a_1 = 1", |it| it.a[0] == 1),
    known(false, "Each $a_i$ is odd.", "odd", |it| it.a.iter().all(|it| it % 2 == 1)),
    known(false, "$y$ is either $4$ or $6$.", "either", |it| [4, 6].contains(&it.y)),
];

const IDLE: [&str; 6] = [
    "Such a permutation always exists given the constraints.",
    "The elements are not guaranteed to be distinct.",
    "There can be duplicates.",
    "All values other than $d$ are integers.",
    "If $a_i = 1$, the owl sleeps.",
    r"For $30\%$ of the tests, $n ≤ 3$.",
];

/// `CLAIM_SEEDS` asks for a longer run.
#[test]
fn each_input_keeps_each_claim_unless_that_very_claim_is_assumed() {
    let seeds = std::env::var("CLAIM_SEEDS").map_or(60, |it| it.parse().unwrap());
    let mut stated = 0;
    for seed in 0..seeds {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut chosen: Vec<_> = CLAIMS.iter().filter(|_| random.u8(..4) == 0).collect();
        random.shuffle(&mut chosen);
        let text = |is_of_story| {
            let own = chosen.iter().filter(|it| it.is_of_story == is_of_story);
            Vec::from_iter(own.map(|it| it.sentence)).join("\n\n")
        };
        let idle = IDLE[random.usize(..IDLE.len())];
        let text = spec_of(
            &text(true),
            &format!("{ARRAY} {PAIR}\n\n{idle}\n\n{}", text(false)),
            "",
            SAMPLE,
        );
        let assumed: Vec<_> = text.lines().filter(|it| it.starts_with("assume")).collect();
        for line in &assumed {
            assert!(
                chosen.iter().any(|it| line.contains(it.words)),
                "seed {seed}: {text}"
            );
        }
        chosen.retain(|claim| !assumed.iter().any(|line| line.contains(claim.words)));
        stated += chosen.len();
        let parsed = spec::parse(&text)
            .ok()
            .unwrap_or_else(|| panic!("seed {seed}: {text}"));
        for sample in
            (0..20).flat_map(|seed| spec::generate(&parsed, &Recipe::sized(seed, 8, true)))
        {
            let sample = String::from_utf8(sample.text).unwrap();
            let numbers: Vec<i64> = sample
                .split_whitespace()
                .map(|it| it.parse().unwrap())
                .collect();
            let [_, ref a @ .., x, y] = numbers[..] else {
                panic!("{sample}")
            };
            let input = Input { a: a.into(), x, y };
            for claim in &chosen {
                assert!(
                    (claim.holds)(&input),
                    "seed {seed}: {}\n{text}{sample}",
                    claim.sentence
                );
            }
        }
    }
    assert!(stated as u64 > seeds, "nearly all was assumed");
}

#[test]
fn what_lifts_derives_or_explains_claims_nothing() {
    for sentence in IDLE {
        assert_eq!(
            spec_of("", &format!("{ARRAY} {sentence}"), "", "2\n1 2"),
            PLAIN,
            "{sentence}"
        );
    }
    let described = "The first line contains $n$ ($2 ≤ n ≤ 8$) — the number of queries. \
        The second line contains $n$ integers ($1 ≤ a ≤ 9$) — the damage values of the trees.";
    assert_eq!(spec_of("", described, "", "2\n1 2"), PLAIN);
}

#[test]
fn only_the_unread_clause_is_quoted() {
    let spec = spec_of(
        "",
        &format!("{ARRAY} It is guaranteed that all $a_i$ are distinct and the owl is awake."),
        "",
        "2\n1 2",
    );
    assert_eq!(
        spec,
        "n: 2..=8\na: [1..=9; n] distinct\nassume \"the owl is awake.\"\n"
    );
}

#[test]
fn a_subtasks_bound_is_no_bound() {
    for subtask in [
        r"For $30\%$ of the tests, $N ≤ 1000$.",
        "Subtask 1: $N ≤ 1000$.",
        r"对于 $30\%$ 的数据，$N ≤ 1000$。",
        "$N$ is an integer.\n\nSubtask 1 (20 points):\n$N ≤ 1000$",
    ] {
        let page = format!("$1 ≤ N ≤ 3 × 10^5$\n{subtask}").replace("\n\n", "\r\r");
        assert_eq!(of_layout("$N$", &page, "5"), "n: 1..=3e5\n", "{subtask}");
    }
    assert_eq!(
        of_layout("$N$", r"对于 $100\%$ 的数据，$1 ≤ N ≤ 9$。", "5"),
        "n: 1..=9\n"
    );
}

#[test]
fn common_guarantees_and_layouts_are_stated() {
    let grid = "$H$ $W$\n$S_{1,1}$$…$$S_{1,W}$\n$⋮$\n$S_{H,1}$$…$$S_{H,W}$";
    let of_grid = "$1 ≤ H, W ≤ 9$\n$S_{i,j}$ is `#` or `.`.\n";
    let table = "$N$\n$A_{1,1}$ $…$ $A_{1,N}$\n$⋮$\n$A_{N,1}$ $…$ $A_{N,N}$";
    let points = "$N$\n$X_1$ $Y_1$\n$⋮$\n$X_N$ $Y_N$";
    for (layout, constraints, sample, stated) in [
        (
            grid,
            &*format!("{of_grid}$S_{{11}}$ and $S_{{HW}}$ are `.`."),
            "1 1\n.",
            r#"at(1, 1) "." at(h, w) ".""#,
        ),
        (
            points,
            "$1 ≤ N, X_i, Y_i ≤ 9$\nNo two of the points are the same.",
            "1\n1 2",
            "repeat n distinct {",
        ),
        (
            points,
            "$1 ≤ N ≤ 9$\nAll values in input are integers between $1$ and $9$.",
            "1\n1 2",
            "{ x: 1..=9, y: 1..=9 }",
        ),
        (
            "$N$\n$A_1$ $…$ $A_N$",
            "$1 ≤ N ≤ 9$\n$|A_i| ≤ 5$\n$A_N ≠ 0$",
            "2\n0 1",
            "a: [-5..=5; n-1], -5..=-1 | 1..=5",
        ),
        (
            table,
            "$2 ≤ N ≤ 9$\n$1 ≤ A_{i,j} ≤ N$\n$A_{i,j} ≠ i$",
            "2\n2 2\n1 1",
            "min(row-1, n) | max(row+1, 1)",
        ),
        (
            "$X_1X_2X_3$",
            "$0 ≤ X_1, X_2, X_3 ≤ 9$",
            "071",
            r#"chars("0-9", 3)"#,
        ),
    ] {
        let spec = of_layout(layout, constraints, sample);
        assert!(spec.contains(stated) && !spec.contains("assume"), "{spec}");
    }
    let story = "If $S_{i,j}$ is `#`, the cell is black, and if it is `.`, the cell is white.";
    let spec = spec_of(
        story,
        &format!("```\n{grid}\n```"),
        &format!("{of_grid}At least one cell is black."),
        "1 1\n#",
    );
    assert!(spec.ends_with("some \"#\"\n"), "{spec}");
    let tests = format!(
        "The first line contains $t$ ($1 ≤ t ≤ 9$) — the number of test cases. {ARRAY} The sum of $n$ by all test cases does not exceed $20$."
    );
    assert!(spec_of("", &tests, "", "1\n2\n1 2").ends_with("require sum(n) <= 20\n"));
}

#[test]
fn two_keys_give_two_permutations_at_once() {
    let text = "n: 5000\nrepeat n distinct(x) distinct(y) { x: 1..=n, y: 1..=n }";
    let parsed = spec::parse(text).ok().unwrap();
    for (name, recipe) in spec::extremes(&parsed).iter().take(4) {
        let sample = spec::generate(&parsed, recipe)
            .ok()
            .unwrap_or_else(|| panic!("{name}"));
        assert!(spec::validate(&parsed, &sample.text).is_ok());
    }
}
