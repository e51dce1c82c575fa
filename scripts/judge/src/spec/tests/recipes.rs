//! Which recipes a spec gets, and what they make.

use crate::spec::{Cookbook, Recipe, Unmade, describe, extremes, generate, parse};
use fastrand::Rng;
use std::collections::BTreeSet;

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
pub fn all_recipes(spec: &str) -> Vec<Recipe> {
    let cookbook = Cookbook::of(&parse(spec).unwrap());
    let mut random = Rng::with_seed(1);
    let varied = (0..60).map(|_| Cookbook::any(&mut random));
    let numbers = (0..cookbook.extreme_count() as u64).chain(varied);
    let stress = (1..=40).map(|size| Recipe::sized(size as u64, size, true));
    stress
        .chain(numbers.map(|number| cookbook.recipe(number)))
        .collect()
}

fn extreme(text: &str, name: &str) -> Option<Recipe> {
    let all = extremes(&parse(text).unwrap());
    all.into_iter()
        .find(|(it, _)| *it == format!("extreme-{name}"))
        .map(|(_, recipe)| recipe)
}

#[test]
fn an_extreme_is_listed_only_where_it_means_something() {
    let array = "n: 1..=9\n[1..=9; n]";
    let graph = "n: 2..=9, m: 1..=9\ngraph n, m";
    for (name, with, without) in [
        ("largest-random", array, "1..=9"),
        ("largest", "1..=9", array),
        ("least-parameters", "1..=9", array),
        (
            "most-rounds",
            "t: 1..=9\nrepeat t { n: 1..=9, [7; n] }",
            array,
        ),
        ("only-kind-2", "repeat 2 { either {\n1\n2\n} }", array),
        (
            "one-edge-repeated",
            graph,
            "n: 2..=9, m: 1..=9\ngraph n, m simple",
        ),
        ("dense-graph", graph, "n: 2..=9\ntree n"),
        ("sparse-graph", graph, "n: 1..=9, m: 1..=9\n[7; n], [7; m]"),
        ("least-m", "n: 1..=9, m: 1..=9\n[7; n], [7; m]", graph),
        ("hub", "n: 2..=9, m: 1..=9\ngraph n, m { 1..=9 }", graph),
        ("snake", "grid 3, 3 \".#\"", array),
        (
            "star-small-parameters",
            "n: 2..=9, k: 1..=5\ntree n",
            "n: 2..=9\ntree n",
        ),
        (
            "path-balanced-sizes",
            "n: 2..=9, k: 1..=5\ntree n*k",
            "n: 2..=9, k: 1..=5\ntree n\n[7; k]",
        ),
        (
            "equal-sizes",
            "h: 1..=9, w: 1..=9\nrequire h*w <= 9\n[7; h], [7; w]",
            "h: 1..=9, w: 1..=9\n[7; h], [7; w]",
        ),
        (
            "half-m",
            "n: 1..=9, m: 1..=n\n[7; m]",
            "n: 1..=9, m: 1..=9\n[7; n], [7; m]",
        ),
        ("least-b", "a: 1..=9, b: 2..=9", "b: 2..=9"),
        (
            "greatest-b",
            "a: 1..=9, b: 2..=9, c: 3..=9",
            "a: 1..=9, b: 2..=9",
        ),
        (
            "widest-high-ranges",
            "l: 1..=9, r: l..=9",
            "a: 1..=9, b: 2..=9",
        ),
        ("consecutive", array, "1..=9"),
        ("primes", "1..=9", "n: 1..=9\n[7; n]"),
    ] {
        assert_eq!(
            [with, without].map(|text| extreme(text, name).is_some()),
            [true, false],
            "{name}"
        );
    }
}

#[test]
fn an_extreme_has_the_sizes_that_its_name_says() {
    let graph = "n: 2..=1000, m: 1..=200\ngraph n, m simple { 1..=9 }";
    let table = "h: 1..=400, w: 1..=400\nrequire h*w <= 400\n[7; h], [7; w]";
    for (text, name, sizes) in [
        (graph, "dense-graph", [22, 200]),
        (graph, "layers", [102, 200]),
        (graph, "hub", [133, 200]),
        (graph, "sparse-graph", [1000, 1]),
        (table, "least-h", [1, 400]),
        (table, "balanced-sizes", [20, 20]),
        (table, "equal-sizes", [20, 20]),
    ] {
        assert_eq!(
            made(text, &extreme(text, name).unwrap())[0],
            sizes,
            "{name}"
        );
    }
    let trial = |text| made(text, &Recipe::largest(1).divided(10))[0].clone();
    assert_eq!(
        trial("n: 1..=5000, m: 1..=n, k: 1..=300\n[7; m], [7; k]"),
        [500, 500, 100]
    );
}

#[test]
fn parameters_are_opposed_one_at_a_time() {
    let text = "a: 1..=9, b: 2..=8, c: 3..=7";
    let made = ["least-b", "greatest-b", "least-parameters"]
        .map(|name| made(text, &extreme(text, name).unwrap()).concat());
    assert_eq!(made, [[9, 2, 7], [1, 8, 3], [1, 2, 3]]);
}

#[test]
fn an_input_knows_the_first_of_its_greatest_sizes() {
    let spec = parse("a: 1..=3, b: 1..=5, c: 1..=5, d: 1..=2\n[7; a+b+c+d]").unwrap();
    let sample = generate(&spec, &Recipe::largest(1)).ok().unwrap();
    assert_eq!(sample.largest_size, Some((5, "b".into())));
}

#[test]
fn a_mixed_recipe_mostly_gives_each_variable_a_pattern_of_its_own() {
    let spec = parse("a: [1..=9; 2], b: [1..=9; 2]").unwrap();
    let has_own = |&seed: &u64| !Recipe::mixed(&spec, seed, 3).own_patterns.is_empty();
    assert_eq!((0..100).filter(has_own).count(), 75);
}

#[test]
fn a_group_of_small_tests_has_as_many_as_were_asked_for() {
    let lines = made(
        "t: 1..=99\nrepeat t { n: 1..=99, [7; n] }",
        &Recipe::of_small_tests(1, 3, 4),
    );
    assert!(lines[0] == [4] && lines[1..].iter().all(|test| test[0] <= 3));
}

#[test]
fn items_that_bound_the_next_spread_over_their_range() {
    for (text, wanted) in [
        ("a: [a[i-1]+1..=400; 4]", 1),
        ("a: [-400..=a[i-1]-1; 4]", -1),
    ] {
        let items = &made(
            text,
            &extreme(
                text,
                if wanted > 0 {
                    "largest-all-greatest"
                } else {
                    "largest-all-least"
                },
            )
            .unwrap(),
        )[0];
        assert_eq!(items, &[100, 200, 300, 400].map(|it| it * wanted));
    }
}

#[test]
fn a_budget_is_not_spent_on_the_first_items() {
    let items = &made(
        "a: [0..=1e6; 200]\nrequire sum(a) <= 2e4",
        &Recipe::largest(1),
    )[0];
    let [first, last] = [&items[..100], &items[100..]].map(|half| half.iter().sum::<i64>());
    assert!(first < 12_000 && last > 8000, "{first} {last}");
}

#[test]
fn stress_inputs_grow_with_their_size_and_have_values_of_every_width() {
    let text = "n: 1..=1e5\n[0..=1e9; n]";
    let spec = parse(text).unwrap();
    let survey = |recipe: &dyn Fn(u64) -> Recipe| {
        let inputs = Vec::from_iter((0..300).map(|seed| made(text, &recipe(seed))));
        let longest = inputs.iter().map(|it| it[0][0]).max().unwrap();
        (
            longest,
            BTreeSet::from_iter(inputs.iter().map(|it| *it[1].iter().max().unwrap())),
        )
    };
    let (longest, greatest) = survey(&|seed| Recipe::sized(seed, 20, false));
    assert_eq!((longest, greatest.last()), (20, Some(&110)));
    assert!([1, 4, 21].iter().all(|it| greatest.contains(it)));
    let (longest, greatest) = survey(&|seed| Recipe::sized(seed, 100, true));
    assert_eq!((longest, greatest.last()), (350, Some(&1_000_000_000)));
    let (longest, greatest) = survey(&|seed| Recipe::mixed(&spec, 2 * seed + 1, 8));
    assert!(longest == 8 && [1, 3, 10].iter().all(|it| greatest.contains(it)));
    let (_, greatest) = survey(&|seed| Recipe::mixed(&spec, seed, 8).within_bits(Some(12)));
    assert_eq!(greatest.last(), Some(&4096));
    assert!(Recipe::largest(1).has_wide_values() && !Recipe::sized(1, 9, false).has_wide_values());
}

#[test]
fn a_recipes_number_picks_an_extreme_a_seed_and_changes() {
    let spec = parse("n: 1..=9, k: 1..=9\n[1..=9; n]").unwrap();
    let cookbook = Cookbook::of(&spec);
    let count = cookbook.extreme_count() as u64;
    let words = |number| describe(&spec, &cookbook.recipe(number));
    assert_eq!(
        [1, 1 + 3 * count].map(|it| cookbook.recipe(it).seed),
        [1, 4]
    );
    assert_eq!(words(1), words(1 + 3 * count));

    let mut random = Rng::with_seed(1);
    let mut changed = BTreeSet::new();
    for _ in 0..2000 {
        let differing = words(Cookbook::varied(1, &mut random))
            .into_iter()
            .filter(|it| !words(1).contains(it));
        let differing = Vec::from_iter(differing);
        assert!(differing.len() <= 1, "{differing:?}");
        changed.extend(differing);
    }
    for wanted in [
        "n at 1/3 of its greatest",
        "k prime",
        "the values of line 2 falling and then rising",
    ] {
        assert!(changed.contains(wanted), "{wanted}: {changed:?}");
    }
    let depths = BTreeSet::from_iter((0..200).map(|_| {
        (Cookbook::any(&mut random) >> 16)
            .checked_ilog2()
            .map_or(0, |it| it / 12 + 1)
    }));
    assert_eq!(depths, [0, 1, 2, 3, 4].into());
}

#[test]
fn a_search_often_tries_one_value_that_stays_beside_one_that_counts() {
    let spec =
        parse("n, q: 1..=2e5\nrepeat q { either {\n1, x, c: 1..=n\n2, y: 1..=n\n} }").unwrap();
    let cookbook = Cookbook::of(&spec);
    let mut random = Rng::with_seed(1);
    let wanted = ["x least", "c rising by one", "only lines of kind 1"].map(String::from);
    let tried = (0..2000).map(|_| describe(&spec, &cookbook.recipe(Cookbook::any(&mut random))));
    assert!(
        tried
            .filter(|words| wanted.iter().all(|it| words.contains(it)))
            .count()
            >= 8
    );
}

#[test]
fn a_recipe_is_described_in_each_part_that_the_spec_has() {
    let clauses = |text: &str| {
        let spec = parse(text).unwrap();
        let recipes = all_recipes(text)
            .into_iter()
            .chain([Recipe::largest(1).divided(3)]);
        BTreeSet::from_iter(recipes.flat_map(|recipe| describe(&spec, &recipe)))
    };
    let plain = clauses("n: 1..=9\na: [1..=9; n]");
    for (text, own) in [
        (
            "t: 1..=9\nrepeat t { n: 1..=9, [7; n] }",
            &["one round", "the most rounds"][..],
        ),
        (
            "n: 2..=9\ntree n",
            &["a star", "a path that ends in a star"],
        ),
        (
            "grid 3, 3 \".#\"",
            &["a winding corridor", "the characters of line 1 random"],
        ),
        (
            "repeat 2 { either {\n1\n2\n} }",
            &[
                "only lines of kind 2",
                "kinds of line at random",
                "lines of kind 1 in turn with kind 2",
                "lines of kind 2 and then kind 1",
            ],
        ),
    ] {
        let found = clauses(text);
        assert!(
            own.iter()
                .all(|it| found.contains(*it) && !plain.contains(*it)),
            "{found:?}"
        );
    }
    for wanted in [
        "n least",
        "large sizes divided by 3",
        "a rising by one",
        "a falling by one",
        "a rising by one with a period of 3",
        "a rising by one in runs of the square root of their number",
    ] {
        assert!(plain.contains(wanted), "{wanted}: {plain:?}");
    }
    assert!(!plain.contains("large sizes divided by 1"));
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

#[test]
fn a_small_graph_is_at_times_several_whole_cycles() {
    let text = "n: 2..=1e5, m: 1..=1e5\ngraph n, m simple";
    let spec = parse(text).unwrap();
    let is_three_triangles = |seed: &u64| {
        let lines = made(text, &Recipe::mixed(&spec, *seed, 10));
        lines[0] == [9, 9]
            && lines[1..]
                .iter()
                .all(|edge| (edge[0] - 1) / 3 == (edge[1] - 1) / 3)
    };
    assert!((0..200).filter(is_three_triangles).count() >= 5);
}

#[test]
fn only_a_long_string_of_several_letters_gets_the_thue_morse_order() {
    let has_it = |text| crate::spec::thue_morse(&parse(text).unwrap()).is_some();
    assert!(has_it("chars(\"ab\", 1..=2e5)"));
    assert!(!has_it("chars(\"ab\", 1..=100)") && !has_it("chars(\"a\", 1..=2e5)"));
}
