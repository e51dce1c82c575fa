//! Seeded random specs, and independent checks of what is generated from them.

use super::pieces::{PIECES, Tokens};
use super::recipes::all_recipes;
use crate::spec::{Recipe, as_sample, generate, parse, shrink, syntax, validate};
use fastrand::Rng;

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
fn an_input_that_is_read_can_be_generated_again() {
    // The edges of an acyclic graph may come back turned around.
    for (piece, _) in PIECES
        .iter()
        .filter(|(piece, _)| !piece.contains("acyclic"))
    {
        let text = format!("t: 1..=3\nrepeat t {{\nn: 1..=12\n{piece}\n}}");
        let spec = parse(&text).unwrap();
        for seed in 0..20 {
            let input = generate(&spec, &Recipe::sized(seed, 30, true))
                .ok()
                .unwrap()
                .text;
            let again = as_sample(&spec, &input).map(|it| String::from_utf8(it.text).unwrap());
            assert_eq!(again.as_deref(), str::from_utf8(&input).ok(), "{text}");
        }
    }
    assert!(as_sample(&parse("1..=3").unwrap(), b"4").is_none());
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
