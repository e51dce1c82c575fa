//! Seeded random specs, and independent checks of what is generated from them.

use super::{Cookbook, Recipe, Unmade, extremes, generate, parse, shrink, syntax, validate};
use fastrand::Rng;
use pieces::{PIECES, Tokens};
use std::collections::BTreeSet;

mod analysis;
mod mistakes;
mod pieces;
mod reading;
mod recipes;
mod shrinking;

struct RandomSpec {
    text: String,
    pieces: Vec<usize>,
    has_many_tests: bool,
}

impl RandomSpec {
    fn new(random: &mut Rng) -> Self {
        let pieces = random.choose_multiple(0..PIECES.len(), 3);
        let body = Vec::from_iter(pieces.iter().map(|&piece| PIECES[piece].0)).join("\n");
        let has_many_tests = random.bool();
        let text = if has_many_tests {
            format!("t: 1..=5\nrepeat t {{\nn: 1..=12\n{body}\n}}\nrequire sum(n) <= 15")
        } else {
            format!("n: 1..=12\n{body}")
        };
        Self {
            text,
            pieces,
            has_many_tests,
        }
    }

    fn assert_valid(&self, input: &[u8]) {
        let mut tokens = Tokens(str::from_utf8(input).unwrap().split_whitespace());
        let mut total = 0;
        for _ in 0..if self.has_many_tests {
            tokens.number(1..=5)
        } else {
            1
        } {
            let n = tokens.number(1..=12);
            total += n;
            self.pieces
                .iter()
                .for_each(|&piece| PIECES[piece].1(&mut tokens, n));
        }
        assert!(total <= 15 && tokens.0.next().is_none());
    }
}

fn made(spec: &str, recipe: &Recipe) -> Vec<Vec<i64>> {
    let sample = generate(&parse(spec).unwrap(), recipe)
        .map_err(crate::model::Failure::from)
        .unwrap();
    let text = String::from_utf8(sample.text).unwrap();
    text.lines()
        .map(|line| {
            line.split_whitespace()
                .map(|token| token.parse().unwrap())
                .collect()
        })
        .collect()
}

/// Those of stress testing come first.
fn all_recipes(spec: &str) -> Vec<Recipe> {
    let cookbook = Cookbook::of(&parse(spec).unwrap());
    let mut random = Rng::with_seed(1);
    let varied = (0..60).map(|_| Cookbook::any(&mut random));
    let numbers = (0..cookbook.extreme_count() as u64).chain(varied);
    let stress = (1..=40).map(|size| Recipe::sized(size as u64, size, true));
    stress
        .chain(numbers.map(|number| cookbook.recipe(number)))
        .collect()
}

#[test]
fn all_that_is_generated_or_shrunk_is_valid() {
    let mut shrunk = 0;
    for seed in 0..60 {
        let random_spec = RandomSpec::new(&mut Rng::with_seed(seed));
        let text = &random_spec.text;
        let spec = parse(text).unwrap_or_else(|failure| panic!("{text}\n{failure:?}"));
        for (index, recipe) in all_recipes(text).iter().enumerate() {
            let sample = generate(&spec, recipe).unwrap_or_else(|unmade| {
                panic!("{text}\n{:?}", crate::model::Failure::from(unmade))
            });
            random_spec.assert_valid(&sample.text);
            validate(&spec, &sample.text).unwrap();
            if index == 15 {
                let mut tries = 0..30;
                shrink(&spec, sample, &mut |candidate| {
                    random_spec.assert_valid(candidate);
                    shrunk += 1;
                    tries.next().map(|number| number % 3 == 0)
                });
            }
        }
    }
    assert!(shrunk > 300);
}

#[test]
fn the_extremes_hold_what_setters_would_write() {
    for (spec, name, wanted) in [
        (
            "n: 1..=99, m: 1..=99, k: 1..=99\nrequire n+m+k <= 30\n[7; n+m+k-30]",
            "equal-sizes",
            "10 10 10",
        ),
        (
            "n: 1..=1e18, k: 1..=1e18",
            "least-k",
            "1000000000000000000 1",
        ),
        ("n: 1..=400, m: 1..=1e6", "modest-m", "400 1000"),
        ("n: 1..=6, m: 1..=n\n[7; n-m]", "half-m", "6 3 7 7 7"),
        ("[1..=1e9; 4]", "consecutive", "1 2 3 4"),
        ("[1..=99; 4]", "consecutive-falling", "99 98 97 96"),
        ("chars(\"a-z\", 9)", "long-runs", "aaabbbccc"),
        ("chars(\"a-z\", 7)", "short-period", "abcabca"),
        (
            "n: 1..=4, x: 1..=n, y: 1..=n\ntree n",
            "path",
            "4 1 4 1 2 2 3 3 4",
        ),
        ("tree 6", "broom", "1 2 2 3 3 4 3 5 3 6"),
        ("tree 6", "caterpillar", "1 2 2 3 1 4 2 5 3 6"),
        (
            "l: 1..=1001, r: l..=min(l+5, 1001)",
            "widest-high-ranges",
            "991 996",
        ),
        ("[1..=1e9; 2]", "primes", "999999937 999999929"),
        ("1..=1e18", "many-divisors", "897612484786617600"),
        (
            "grid 5, 3 \"#.\" once \"SG\"",
            "snake",
            "S.. ##. ... .## ..G",
        ),
        (
            "h: 1..=9, w: 1..=9\nrequire h*w <= 9\ngrid h, w \".#\"",
            "equal-sizes-least-items",
            "3 3 ... ... ...",
        ),
        (
            "n: 1..=9, m: 1..=9\ngraph n, m { 0..=99 }",
            "hub",
            "6 9 1 2 1 2 4 2 1 3 2 3 4 0 4 5 99 4 6 99",
        ),
    ] {
        let spec = parse(spec).unwrap();
        let all = extremes(&spec);
        let (_, recipe) = all
            .iter()
            .find(|(it, _)| *it == format!("extreme-{name}"))
            .expect(name);
        let text = String::from_utf8(generate(&spec, recipe).ok().unwrap().text).unwrap();
        let tokens = Vec::from_iter(text.split_whitespace()).join(" ");
        assert!(
            tokens.starts_with(wanted) && all.len() < 30,
            "{name}: {tokens}"
        );
    }
}

#[test]
fn a_tree_prints_as_text_that_gives_the_same_tree() {
    let awkward =
        "-(1+2)^-(3*4)..=(1-2)-(3-4), chars(\"][-\", 2), 1 | 2\nrequire (1<2 || 2<3) && 1>=2";
    for text in PIECES.map(|(text, _)| text).into_iter().chain([awkward]) {
        let tree = syntax::parse(text).unwrap().lines;
        assert_eq!(
            syntax::parse(&syntax::print(&tree)).unwrap().lines,
            tree,
            "{text}"
        );
    }
}

#[test]
fn an_expression_is_printed_with_only_the_brackets_that_it_needs() {
    for text in [
        "(a^b)^c", "a^(b^c)", "a-(b-c)", "a-b-c", "a*(b+c)", "-a^2", "(-a)^2", "a/(b*c)", "2e5",
        "1000", "25e4",
    ] {
        let tree = syntax::parse(&format!("x: {text}")).unwrap().lines;
        assert_eq!(syntax::print(&tree), format!("x: {text}\n"));
    }
}

#[test]
fn no_text_makes_it_panic() {
    let words = [
        "{", "}", "[", "]", "(", ")", "\"", "\n", "^", "-", "/", "0", "1e38", "n", "..", "|",
        "sum(", "é", "?", ";", "",
    ];
    let mut parsed = 0;
    for seed in 0..3000 {
        let mut random = Rng::with_seed(seed);
        let mut text = RandomSpec::new(&mut random).text;
        let at = random.usize(..text.len());
        text.replace_range(
            at..text.len().min(at + random.usize(..3)),
            words[random.usize(..words.len())],
        );
        if let Ok(spec) = parse(&text) {
            parsed += 1;
            _ = validate(&spec, b"2 1 1 2 1 1 x 2");
        }
    }
    assert!((100..2900).contains(&parsed));
    for deep in ["(", "[", "-", "repeat 1 {", "2^"] {
        assert!(
            parse(&(deep.repeat(1000) + "1")).is_err_and(|it| format!("{it:?}").contains("limit"))
        );
    }
}

#[test]
fn a_budget_is_kept_and_used_up_in_each_way() {
    let spec = "t: 1..=100\nrepeat t {\nn: 2..=600\n[1..=9; n]\n}\nrequire sum(n) <= 1200";
    let shape = |recipe| {
        let lines = made(spec, recipe);
        (
            lines[0][0],
            lines[1..]
                .chunks(2)
                .map(|round| round[1].len())
                .sum::<usize>(),
        )
    };
    let shapes: BTreeSet<_> = all_recipes(spec).iter().map(shape).collect();
    assert!(shapes.iter().all(|&(_, total)| total <= 1200));
    assert!(
        [(1, 2), (1, 600), (2, 1200), (10, 1200), (100, 1200)]
            .iter()
            .all(|it| shapes.contains(it)),
        "{shapes:?}"
    );
}

#[test]
fn a_misfit_names_both_lines_the_name_and_the_value() {
    for (spec, input, message) in [
        (
            "n: 1..=9\na: [1..=n; n]",
            "2\n1 3\n",
            "line 2: on line 2 of the input, `a` is 3, not in 1..=2",
        ),
        ("n: -10^2..0", "0", "not in -100..=-1"),
        ("0.0..=1.0", "1.0001", "not in 0.0..=1.0"),
        ("0.0..=1.0", "0.5x", "not a decimal"),
        ("0.0..=1.0", ".", "not a decimal"),
        ("[1..=9; 2] distinct", "4 4", "repeats"),
        ("[1..=9; 2] sorted", "4 3", "out of order"),
        ("tree 4", "1 2 2 3 3 1", "do not connect"),
        ("graph 10^15, 1 connected", "1 2", "do not connect"),
        ("grid 2, 2 \".\"", ".. ...", "another width"),
        ("grid 1, 2 \".\" once \"S\"", "..", "is missing"),
        ("graph 3, 3 acyclic", "1 2 2 3 3 1", "cycle"),
        ("grid 1, 2 \".\" once \"S\"", "SS", "may not stand"),
        ("repeat 1 { either {\n1\nsome 2\n} }", "1", "`some`"),
        ("chars(\"01\", 2) some \"1\"", "00", "not a word"),
        ("n: 1..=9", "1 2", "the spec has ended"),
        (
            "x, y: 1..=2×10⁵",
            "1 200001",
            "`y` is 200001, not in 1..=200000",
        ),
        (
            "n: 1..=9, n, m: 1..=2.5*10^5",
            "2 3 1",
            "is 3, not in 2..=2",
        ),
        (
            "a: [1..=9; 2]\n[1..=a[i]; 2]",
            "5 2 5 3",
            "is 3, not in 1..=2",
        ),
        ("a: [a[i-1]+1..=9; 2]", "4 4", "is 4, not in 5..=9"),
        ("[(1..=2, 3..=4); 2]", "1 3 2 5", "is 5, not in 3..=4"),
        (
            "grid 1, 2 \".#\" some \"#\"",
            "..",
            "none of the characters",
        ),
        ("n: 1..=9, m: 1..=9", "1", "where `m` should follow"),
    ] {
        let failure = validate(&parse(spec).unwrap(), input.as_bytes()).unwrap_err();
        assert!(failure.message.contains(message), "{}", failure.message);
    }
}

#[test]
fn inputs_at_the_edge_of_a_spec_fit() {
    for (spec, input) in [
        ("0.0..=1.0", "1.000"),
        ("0.0..=1.0", "0.55"),
        ("0.0..1.0", "0.95"),
        ("-1.0..=1.0", "-1.00"),
        ("n: 0..=1\nchars(\"a\", n)\n7", "0 7"),
        ("n: 0..=1\ngrid 2, n \".\"\n7", "0 7"),
        ("graph 2, 1", "2 2"),
        ("graph 2, 2 connected directed", "1 2 2 1"),
    ] {
        let fits = validate(&parse(spec).unwrap(), input.as_bytes());
        assert!(fits.is_ok(), "{input} in {spec}: {fits:?}");
    }
}

#[test]
fn what_cannot_be_met_or_is_too_large_is_refused() {
    let unmade = |spec| {
        generate(&parse(spec).unwrap(), &Recipe::largest(0))
            .err()
            .unwrap()
    };
    let impossible = unmade("a: 1..=9, b: 1..=9\nrequire a + b > 18");
    assert!(
        matches!(impossible, Unmade::Impossible(failure) if failure.message.contains("line 2"))
    );
    assert!(matches!(unmade("n: 1..=1e18\n[1; n]"), Unmade::TooLarge(_)));
}
