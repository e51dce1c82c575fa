//! What a spec with a mistake is told, and which extremes a sound one gets.

use crate::spec::{Recipe, Unusable, extremes, generate, parse, shrink};

#[test]
fn a_mistake_is_named() {
    for (spec, message) in [
        ("1 <= n <= 9", "mixes numbers and conditions"),
        ("n: 1..=200,000", "200"),
        ("tree: 1..=9", "reserved word"),
        ("chars(\"z-a\", 1)", "rising ranges"),
        ("chars(\"a-Z\", 1)", "rising ranges"),
        ("chars(\"+-/\", 1)", "rising ranges"),
        ("chars(\"a..z\", 1)", "no dots or brackets"),
        ("chars(\"[a-z]\", 1)", "no dots or brackets"),
        ("chars(\"ab\", 1.5)", "a length is an integer"),
        ("chars(\"ab\", 2) some \"c\"", "none of these"),
        ("1 | [1; 2]", "use `either`"),
        ("n: 1..=9\nrequire n", "a comparison"),
        ("n: 1..=9\nrequire n < 1.5", "expected an integer"),
        ("n: 1..=9, 1..=len(n)", "not a word or an array"),
        ("s: chars(\"a\", 1), 1..=s", "not an integer"),
        ("a: [1..=9; 2], 1..=sum(a)", "only in a `require`"),
        ("1..=10^99", "no value in an i128"),
        ("either {\nsome 1\n}", "needs a `repeat`"),
        ("either {\nrequire 1 < 2\n}", "follows the line"),
        ("repeat 2 { }", "a line in these braces"),
        ("graph 2, 1 round", "simple, connected"),
        ("graph 2, 1 from 2", "`0` or `1`"),
        ("grid 1, 1 \"S\" once \"S\"", "more than once"),
        (
            "grid 1, 1 \".\" at(1, 1) \"#\"",
            "the grid's own characters",
        ),
    ] {
        let Err(Unusable::Faulty(failure)) = parse(spec) else {
            panic!("{spec} was taken");
        };
        assert!(
            failure.message.contains(message),
            "{spec}: {}",
            failure.message
        );
    }
}

#[test]
fn a_spec_gets_only_the_extremes_that_suit_it() {
    let telling = [
        "least-parameters",
        "most-rounds",
        "only-kind-2",
        "star",
        "star-small-parameters",
        "path-balanced-sizes",
        "one-edge-repeated",
        "dense-graph",
        "sparse-graph",
        "snake",
        "equal-sizes",
    ];
    for (spec, wanted) in [
        ("n: 1..=9\n[1..=9; n]", ""),
        ("k: 1..=9", "least-parameters"),
        ("t: 1..=9\nrepeat t { n: 1..=9, [1..=9; n] }", "most-rounds"),
        ("repeat 9 { either {\n1\n2\n} }", "only-kind-2"),
        (
            "n: 2..=9, k: 1..=n\ntree n",
            "least-parameters star star-small-parameters",
        ),
        (
            "n: 1..=99, k: 1..=99\nrequire n*k <= 99\ntree n*k",
            "star path-balanced-sizes equal-sizes",
        ),
        (
            "n: 2..=9, m: 1..=9\ngraph n, m",
            "star one-edge-repeated dense-graph sparse-graph",
        ),
        ("grid 3, 3 \".#\"", "snake"),
    ] {
        let names: Vec<_> = extremes(&parse(spec).unwrap())
            .into_iter()
            .map(|(name, _)| name)
            .collect();
        let is_there = |it: &&str| names.contains(&format!("extreme-{it}"));
        let found: Vec<_> = telling.into_iter().filter(is_there).collect();
        assert_eq!(found.join(" "), wanted, "{spec}");
    }
}

#[test]
fn shrinking_ends_at_the_least_input_that_fails() {
    type Fails = fn(&[i64]) -> bool;
    let rows: [(&str, Fails, &str); 4] = [
        (
            "n: 1..=40\n[1..=1e9; n]",
            |it| it[1..].iter().any(|&a| a > 777),
            "1 778",
        ),
        ("x: -1e9..=-5", |it| it[0] < -100, "-101"),
        (
            "n: 1..=40\n[1..=n; n] distinct",
            |it| !it[1..].is_sorted(),
            "2 2 1",
        ),
        ("n: 2..=40\ntree n", |it| it[0] > 1, "2 1 2"),
    ];
    for (spec, fails, least) in rows {
        let spec = parse(spec).unwrap();
        let numbers = |text: &[u8]| {
            Vec::from_iter(
                str::from_utf8(text)
                    .unwrap()
                    .split_whitespace()
                    .map(|it| it.parse().unwrap()),
            )
        };
        let samples = (0..).flat_map(|seed| generate(&spec, &Recipe::sized(seed, 30, true)));
        let sample = { samples }.find(|it| fails(&numbers(&it.text))).unwrap();
        let shrunk = shrink(&spec, sample, &mut |text| Some(fails(&numbers(text))));
        assert_eq!(numbers(&shrunk.text), numbers(least.as_bytes()));
    }
}
