//! A failing input shrinks to the least one that fails.

use crate::spec::{Recipe, generate, parse, shrink};

type Fails = fn(&[i64]) -> bool;

#[test]
fn the_least_failing_input_is_reached_from_any_start() {
    let array = "n: 1..=30\n[-1000..=1000; n]";
    let rows: [(&str, Fails, &str); 7] = [
        (array, |it| it[1..].iter().any(|&item| item >= 17), "1 17"),
        (array, |it| it[1..].iter().any(|&item| item <= -9), "1 -9"),
        (array, |it| it[0] >= 3, "3 0 0 0"),
        (
            "n: 1..=30\n[5..=9; n]",
            |it| it[1..].windows(2).any(|two| two[0] == two[1]),
            "2 5 5",
        ),
        (
            "n: 1..=30\n[1..=n; n] distinct",
            |it| !it[1..].is_sorted(),
            "2 2 1",
        ),
        ("n: 2..=30\ntree n ascending", |it| it[0] >= 2, "2 1 2"),
        (
            "t: 1..=5\nrepeat t { n: 1..=9, [10..=99; n] }",
            |it| it.iter().any(|&item| item >= 23),
            "1 1 23",
        ),
    ];
    for (text, fails, least) in rows {
        let spec = parse(text).unwrap();
        let words = |input: &[u8]| {
            Vec::from_iter(
                str::from_utf8(input)
                    .unwrap()
                    .split_whitespace()
                    .map(String::from),
            )
        };
        let fails = |input: &[u8]| {
            fails(&Vec::from_iter(
                words(input).iter().map(|it| it.parse().unwrap()),
            ))
        };
        let starts = (0..40).flat_map(|seed| generate(&spec, &Recipe::sized(seed, 25, true)));
        let starts = Vec::from_iter(starts.filter(|start| fails(&start.text)));
        assert!(starts.len() > 5, "{least}");
        for start in starts {
            let mut tries = 0;
            let shrunk = shrink(&spec, start, &mut |input| {
                tries += 1;
                Some(fails(input))
            });
            assert_eq!(words(&shrunk.text).join(" "), least);
            assert!(tries < 100, "{least} took {tries} tries");
        }
    }
}

#[test]
fn shrinking_ends_when_its_time_does() {
    let spec = parse("n: 9..=30\n[1..=9; n]").unwrap();
    let start = generate(&spec, &Recipe::largest(1).recorded())
        .ok()
        .unwrap();
    let mut tries = 0;
    let kept = shrink(&spec, start.clone(), &mut |_| {
        tries += 1;
        None
    });
    assert_eq!((kept.text, tries), (start.text, 1));
}
