//! Seeded random specs, and independent checks of what is generated from them.

use super::{Plan, Unmade, extremes, generate, parse, shrink, syntax, validate};
use fastrand::Rng;
use std::collections::BTreeSet;

/// Each piece may use `n`, and names only what no other piece does.
const PIECES: [&str; 25] = [
    "o, q: -9..=9",
    "[(1..=n, 1..=n); n] distinct",
    "j: [1..=9; n] sorted\n[1..=j[i]; n]",
    "rise: [rise[i-1]+1..=20; n]",
    "grid n, 2 \"#.?\" some \"#\"\nassume \"a \\\"way\\\" \\\\ \\le\"",
    "a: [-5..=1e9; n]",
    "[1..=n; n] distinct",
    "c: 0..=n, [0..2*n; c] distinct sorted",
    "[1..=i; n-1]",
    "tree n { 1..=9 }",
    "m: 0..=30\ngraph n, m simple connected",
    "e: 0..=20\ngraph n, e acyclic from 0",
    "f: 0..=20\ngraph n, f simple directed { w: u..=u+v }",
    "grid n, 3 \".#\" once \"SG\"",
    "s: \"x\" + chars(\"0-9\", 1..=4) some \"1-9\"\nchars(\"ab\", len(s))",
    "-0.50..9.99, \"L\" | \"R\", -1 | 1..=n",
    "repeat n distinct { x: 1..=3, y: 1..=9 }",
    "repeat n distinct(z) sorted { z: 1..=40, 0..=1 }",
    "repeat n { l: 1..=n, r: 1..=n\nrequire l <= r }",
    "repeat n {\neither {\n1, p: 2..=n\nsome 2, chars(\"a-c\", 2)\n}\n}",
    "g: 1..=1e9, h: 1..=1e9\nrequire g * h <= 1e6 && g % 2 == 0",
    "b: [0..=100; n]\nrequire sum(b) == 50",
    "repeat n { k: 1..=9, [7; k] }\nrequire sum(k) <= 20",
    "[[0..=1; 2]; n] sorted",
    "-2^126..=2^126",
];

fn random_spec(random: &mut Rng) -> String {
    let body = random.choose_multiple(PIECES, 3).join("\n");
    match random.bool() {
        true => format!("n: 1..=12\n{body}"),
        false => format!("t: 1..=5\nrepeat t {{\nn: 1..=12\n{body}\n}}\nrequire sum(n) <= 15"),
    }
}

fn made(spec: &str, plan: Plan) -> Vec<Vec<i64>> {
    let sample =
        generate(&parse(spec).unwrap(), plan).map_err(crate::model::Failure::from).unwrap();
    let text = String::from_utf8(sample.text).unwrap();
    text.lines()
        .map(|line| line.split_whitespace().map(|token| token.parse().unwrap()).collect())
        .collect()
}

fn all_plans(spec: &str) -> impl Iterator<Item = Plan> {
    let stress = (1..=40).map(|size| Plan::sized(size as u64, size, true));
    extremes(&parse(spec).unwrap()).into_iter().map(|(_, plan)| plan).chain(stress)
}

#[test]
fn all_that_is_generated_or_shrunk_is_valid() {
    let mut shrunk = 0;
    for seed in 0..60 {
        let text = random_spec(&mut Rng::with_seed(seed));
        let spec = parse(&text).unwrap_or_else(|failure| panic!("{text}\n{failure:?}"));
        for (index, plan) in all_plans(&text).enumerate() {
            let sample = generate(&spec, plan).unwrap_or_else(|unmade| {
                panic!("{text}\n{:?}", crate::model::Failure::from(unmade))
            });
            validate(&spec, &sample.text).unwrap();
            if index == 35 {
                let mut tries = 0..30;
                shrink(&spec, sample, &mut |candidate| {
                    validate(&spec, candidate).unwrap();
                    shrunk += 1;
                    tries.next().map(|number| number % 3 == 0)
                });
            }
        }
    }
    assert!(shrunk > 300);
}

#[test]
fn a_tree_prints_as_text_that_gives_the_same_tree() {
    let awkward =
        "-(1+2)^-(3*4)..=(1-2)-(3-4), chars(\"][-\", 2), 1 | 2\nrequire (1<2 || 2<3) && 1>=2";
    for text in PIECES.into_iter().chain([awkward]) {
        let tree = syntax::parse(text).unwrap().lines;
        assert_eq!(syntax::parse(&syntax::print(&tree)).unwrap().lines, tree, "{text}");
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
        let mut text = random_spec(&mut random);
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
fn graphs_are_simple_and_connected_by_an_independent_check() {
    for spec in ["n: 1..=30, m: 0..=200\ngraph n, m simple connected", "n: 1..=50, n-1\ntree n"] {
        for lines in all_plans(spec).map(|plan| made(spec, plan)) {
            let (n, edges) = (lines[0][0], &lines[1..]);
            let distinct: BTreeSet<_> = edges
                .iter()
                .filter(|it| it[0] != it[1])
                .map(|it| (it[0].min(it[1]), it[0].max(it[1])))
                .collect();
            assert_eq!((distinct.len(), edges.len() as i64), (edges.len(), lines[0][1]));
            let mut reached = BTreeSet::from([1]);
            for _ in 0..n {
                let touched =
                    edges.iter().filter(|edge| edge.iter().any(|end| reached.contains(end)));
                reached.extend(Vec::from_iter(touched.flatten().copied()));
            }
            assert_eq!(reached, (1..=n).collect());
        }
    }
}

#[test]
fn a_budget_is_kept_and_used_up_in_each_way() {
    let spec = "t: 1..=100\nrepeat t {\nn: 2..=600\n[1..=9; n]\n}\nrequire sum(n) <= 1200";
    let shape = |plan| {
        let lines = made(spec, plan);
        (lines[0][0], lines[1..].chunks(2).map(|round| round[1].len()).sum::<usize>())
    };
    let shapes: BTreeSet<_> = all_plans(spec).map(shape).collect();
    assert!(shapes.iter().all(|&(_, total)| total <= 1200));
    assert!(
        [(1, 2), (1, 600), (2, 1200), (10, 1200), (100, 1200)].iter().all(|it| shapes.contains(it)),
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
        ("[1..=9; 2] distinct", "4 4", "repeats"),
        ("[1..=9; 2] sorted", "4 3", "out of order"),
        ("tree 4", "1 2 2 3 3 1", "do not connect"),
        ("graph 3, 3 acyclic", "1 2 2 3 3 1", "cycle"),
        ("grid 1, 2 \".\" once \"S\"", "SS", "may not stand"),
        ("repeat 1 { either {\n1\nsome 2\n} }", "1", "`some`"),
        ("chars(\"01\", 2) some \"1\"", "00", "not a word"),
        ("n: 1..=9", "1 2", "the spec has ended"),
        ("x, y: 1..=2×10⁵", "1 200001", "`y` is 200001, not in 1..=200000"),
        ("n: 1..=9, n, m: 1..=2.5*10^5", "2 3 1", "is 3, not in 2..=2"),
        ("a: [1..=9; 2]\n[1..=a[i]; 2]", "5 2 5 3", "is 3, not in 1..=2"),
        ("a: [a[i-1]+1..=9; 2]", "4 4", "is 4, not in 5..=9"),
        ("[(1..=2, 3..=4); 2]", "1 3 2 5", "is 5, not in 3..=4"),
        ("grid 1, 2 \".#\" some \"#\"", "..", "none of the characters"),
        ("n: 1..=9, m: 1..=9", "1", "where `m` should follow"),
    ] {
        let failure = validate(&parse(spec).unwrap(), input.as_bytes()).unwrap_err();
        assert!(failure.message.contains(message), "{}", failure.message);
    }
}

#[test]
fn what_cannot_be_met_or_is_too_large_is_refused() {
    let unmade = |spec| generate(&parse(spec).unwrap(), Plan::largest(0)).err().unwrap();
    let impossible = unmade("a: 1..=9, b: 1..=9\nrequire a + b > 18");
    assert!(
        matches!(impossible, Unmade::Impossible(failure) if failure.message.contains("line 2"))
    );
    assert!(matches!(unmade("n: 1..=1e18\n[1; n]"), Unmade::TooLarge(_)));
}
