//! The validator refuses exactly what an independent check refuses.

use super::pieces::{PIECES, Tokens};
use crate::spec::{Recipe, generate, parse, places, validate};
use fastrand::Rng;
use std::panic::catch_unwind;

/// One word is changed, doubled, removed or swapped with another.
fn damaged(input: &str, random: &mut Rng) -> String {
    let mut words = Vec::from_iter(input.split_whitespace().map(String::from));
    let [at, other] = [(); 2].map(|()| random.usize(..words.len()));
    match (random.u8(..6), words[at].parse::<i128>()) {
        (0, _) => words.swap(at, other),
        (1, _) => words[at] = words[other].clone(),
        (2, _) => drop(words.remove(at)),
        (_, Ok(number)) if !words[at].starts_with('0') => {
            words[at] = (number + random.i128(-2..=2)).to_string()
        }
        (_, _) => {
            let place = random.usize(..words[at].len());
            words[at].replace_range(
                place..=place,
                ["", "#", ".", "a", "S", "aa"][random.usize(..6)],
            );
        }
    }
    words.join(" ")
}

#[test]
fn a_damaged_input_is_refused_exactly_if_it_is_invalid() {
    let mut refused = 0;
    for (piece, verify) in PIECES {
        let spec = parse(&format!("n: 1..=12\n{piece}")).unwrap();
        for seed in 0..150 {
            let valid = generate(&spec, &Recipe::sized(seed, 4, false))
                .ok()
                .unwrap();
            let input = damaged(
                str::from_utf8(&valid.text).unwrap(),
                &mut Rng::with_seed(seed),
            );
            let is_valid = catch_unwind(|| {
                let mut tokens = Tokens(input.split_whitespace());
                let n = tokens.number(1..=12);
                verify(&mut tokens, n);
                assert_eq!(tokens.0.next(), None);
            });
            let fits = validate(&spec, input.as_bytes());
            assert_eq!(fits.is_ok(), is_valid.is_ok(), "{piece}\n{input}\n{fits:?}");
            refused += usize::from(fits.is_err());
        }
    }
    assert!((1500..4000).contains(&refused), "{refused}");
}

#[test]
fn rounds_keep_their_order_inside_other_rounds() {
    let spec = parse("repeat 2 distinct { [1..=9; 2] distinct, chars(\"ab\", 1) }").unwrap();
    let fit = ["1 2 a 1 2 b", "1 2 a 2 1 a", "1 2 a 1 2 a", "1 1 a 1 2 a"]
        .map(|it| validate(&spec, it.as_bytes()).is_ok());
    assert_eq!(fit, [true, true, false, false]);
}

#[test]
fn a_condition_holds_as_it_reads() {
    for (condition, fits, misfits) in [
        ("abs(a) >= 2", "-2 x 1 1", "-1 x 1 1"),
        ("a > 0 || len(w) == 2", "0 yy 1 1", "0 x 1 1"),
        ("a != 0 && 4/a > len(c)", "1 x 1 1", "0 x 1 1"),
        ("a == 0 || 4/a > c[2]", "0 x 1 1", "2 x 1 2"),
    ] {
        let spec = parse(&format!(
            "a: -9..=9, w: \"x\" | \"yy\", c: [1..=2; 2]\nrequire {condition}"
        ))
        .unwrap();
        assert_eq!(
            [fits, misfits].map(|it| validate(&spec, it.as_bytes()).is_ok()),
            [true, false],
            "{condition}"
        );
    }
}

#[test]
fn each_word_of_an_input_has_its_name_and_place() {
    let spec = parse("n: 1..=9\na: [1..=99; n]\ns: chars(\"xy\", 2)").unwrap();
    let found = places(&spec, b"2\n10 7\nxy\n").unwrap();
    let found = Vec::from_iter(
        found
            .iter()
            .map(|it| (it.name.to_string(), it.bytes.clone())),
    );
    let wanted = [("n", 0..1), ("a", 2..4), ("a", 5..6), ("s", 7..9)];
    assert_eq!(found, wanted.map(|(name, bytes)| (name.to_string(), bytes)));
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
