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
