//! Pieces of specs, each with a check of its own that shares no code with the spec's.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

pub struct Tokens<'a>(pub std::str::SplitWhitespace<'a>);

type Verify = fn(&mut Tokens, i128);

/// Each piece may use `n`, and names only what no other piece does.
pub const PIECES: [(&str, Verify); 32] = [
    ("graph n, n-1 connected { require u + v > 2 }", |it, n| {
        assert_connected(n, &it.edges(n - 1, 1..=n, |_, [u, v]| assert!(u + v > 2)));
    }),
    (
        "repeat n { either {\nkind: 1, dice: 1..=6\nrequire dice != 3\n2\n} }\nrequire sum(kind) <= 2",
        |it, n| {
            let mut ones = 0;
            for _ in 0..n {
                if it.number(1..=2) == 1 {
                    ones += 1;
                    assert_ne!(it.number(1..=6), 3);
                }
            }
            assert!(ones <= 2);
        },
    ),
    (
        "repeat n distinct(word) { word: chars(\"01\", 4), 1..=9 }",
        |it, n| {
            let word = |_| (it.grid(1, 4, "01"), it.number(1..=9)).0;
            assert_distinct(Vec::from_iter((0..n).map(word)).iter());
        },
    ),
    (
        "repeat n distinct(left) distinct(right) { left: 1..=30, right: 1..=30 }",
        |it, n| {
            let pairs = it.edges(n, 1..=30, |_, _| {});
            (0..2).for_each(|side| assert_distinct(pairs.iter().map(|pair| pair[side])));
        },
    ),
    ("prime: 0..=1e4\nrequire prime(prime)", |it, _| {
        let number = it.number(2..=10_000);
        assert!((2..number).all(|divisor| number % divisor != 0));
    }),
    (
        "repeat n distinct(min(one, two), max(one, two)) { one: 1..=9, two: 1..=9, 0..=1 }",
        |it, n| {
            let pairs = it.edges(n, 1..=9, |it, _| _ = it.number(0..=1));
            assert_distinct(pairs.iter().map(|&[a, b]| (a.min(b), a.max(b))));
        },
    ),
    (
        "at: 1..=n\ngrid n, 3 \"#.\" once \"S\" at(at, 2) \".\"",
        |it, n| {
            let row = it.number(1..=n) as usize;
            let cells = it.grid(n, 3, "#.S");
            assert_eq!(
                (&cells[3 * row - 2..][..1], cells.matches('S').count()),
                (".", 1)
            );
        },
    ),
    ("o, q: -9..=9", |it, _| drop(it.numbers(2, -9..=9))),
    ("[(1..=n, 1..=n); n] distinct", |it, n| {
        assert_distinct(it.numbers(2 * n, 1..=n).chunks(2))
    }),
    ("j: [1..=9; n] sorted\n[1..=j[i]; n]", |it, n| {
        let bounds = it.numbers(n, 1..=9);
        assert!(bounds.is_sorted());
        bounds.iter().for_each(|&bound| _ = it.number(1..=bound));
    }),
    ("rise: [rise[i-1]+1..=20; n]", |it, n| {
        assert!(it.numbers(n, 1..=20).is_sorted_by(|a, b| a < b))
    }),
    (
        "grid n, 2 \"#.?\" some \"#\"\nassume \"a \\\"way\\\" \\\\ \\le\"",
        |it, n| {
            assert!(it.grid(n, 2, "#.?").contains('#'));
        },
    ),
    ("a: [-5..=1e9; n]", |it, n| {
        drop(it.numbers(n, -5..=1_000_000_000))
    }),
    ("[1..=n; n] distinct", |it, n| {
        assert_distinct(it.numbers(n, 1..=n).iter())
    }),
    ("c: 0..=n, [0..2*n; c] distinct sorted", |it, n| {
        let count = it.number(0..=n);
        assert!(it.numbers(count, 0..=2 * n - 1).is_sorted_by(|a, b| a < b));
    }),
    ("[1..=i; n-1]", |it, n| {
        (1..n).for_each(|round| _ = it.number(1..=round))
    }),
    ("tree n { 1..=9 }", |it, n| {
        let edges = it.edges(n - 1, 1..=n, |it, _| _ = it.number(1..=9));
        assert_connected(n, &edges);
    }),
    ("m: 0..=30\ngraph n, m simple connected", |it, n| {
        let count = it.number(0..=30);
        let edges = it.edges(count, 1..=n, |_, [u, v]| assert_ne!(u, v));
        assert_distinct(edges.iter().map(|&[u, v]| (u.min(v), u.max(v))));
        assert_connected(n, &edges);
    }),
    ("e: 0..=20\ngraph n, e acyclic from 0", |it, n| {
        let count = it.number(0..=20);
        let mut edges = it.edges(count, 0..=n - 1, |_, _| {});
        for _ in 0..n {
            let entered: Vec<_> = edges.iter().map(|[_, v]| *v).collect();
            edges.retain(|[u, _]| entered.contains(u));
        }
        assert!(edges.is_empty());
    }),
    (
        "f: 0..=20\ngraph n, f simple directed { w: u..=u+v }",
        |it, n| {
            let count = it.number(0..=20);
            let edges = it.edges(count, 1..=n, |it, [u, v]| _ = it.number(u..=u + v));
            assert!(edges.iter().all(|[u, v]| u != v));
            assert_distinct(edges.iter());
        },
    ),
    ("grid n, 3 \".#\" once \"SG\"", |it, n| {
        let cells = it.grid(n, 3, ".#SG");
        assert_eq!(["S", "G"].map(|once| cells.matches(once).count()), [1, 1]);
    }),
    (
        "s: \"x\" + chars(\"0-9\", 1..=4) some \"1-9\"\nchars(\"ab\", len(s))",
        |it, _| {
            let digits = it.word().strip_prefix('x').unwrap();
            assert!(digits.len() <= 4 && digits.parse::<u32>().unwrap() > 0);
            it.grid(1, digits.len() + 1, "ab");
        },
    ),
    ("-0.50..9.99, \"L\" | \"R\", -1 | 1..=n", |it, n| {
        assert!((-0.5..9.99).contains(&it.word().parse::<f64>().unwrap()));
        it.grid(1, 1, "LR");
        assert_ne!(it.number(-1..=n), 0);
    }),
    ("repeat n distinct { x: 1..=3, y: 1..=9 }", |it, n| {
        assert_distinct((0..n).map(|_| (it.number(1..=3), it.number(1..=9))));
    }),
    (
        "repeat n distinct(z) sorted { z: 1..=40, 0..=1 }",
        |it, n| {
            let rows: Vec<_> = (0..n)
                .map(|_| (it.number(1..=40), it.number(0..=1)))
                .collect();
            assert!(rows.is_sorted_by(|a, b| a.0 < b.0));
        },
    ),
    (
        "repeat n { l: 1..=n, r: 1..=n\nrequire l <= r }",
        |it, n| {
            it.edges(n, 1..=n, |_, [l, r]| assert!(l <= r));
        },
    ),
    (
        "repeat n {\neither {\n1, p: 2..=n\nsome 2, chars(\"a-c\", 2)\n}\n}",
        |it, n| {
            let mut has_second = false;
            for _ in 0..n {
                if it.number(1..=2) == 1 {
                    it.number(2..=n);
                } else {
                    it.grid(1, 2, "abc");
                    has_second = true;
                }
            }
            assert!(has_second);
        },
    ),
    (
        "g: 1..=1e9, h: 1..=1e9\nrequire g * h <= 1e6 && g % 2 == 0",
        |it, _| {
            let sides = it.numbers(2, 1..=1_000_000);
            assert!(sides[0] * sides[1] <= 1_000_000 && sides[0] % 2 == 0);
        },
    ),
    ("b: [0..=100; n]\nrequire sum(b) == 50", |it, n| {
        assert_eq!(it.numbers(n, 0..=100).iter().sum::<i128>(), 50);
    }),
    (
        "repeat n { k: 1..=9, [7; k] }\nrequire sum(k) <= 20",
        |it, n| {
            let mut total = 0;
            for _ in 0..n {
                let count = it.number(1..=9);
                total += it.numbers(count, 7..=7).len();
            }
            assert!(total <= 20);
        },
    ),
    ("[[0..=1; 2]; n] sorted", |it, n| {
        assert!(it.numbers(2 * n, 0..=1).chunks(2).is_sorted())
    }),
    ("-2^126..=2^126", |it, _| {
        _ = it.number(-(1 << 126)..=1 << 126)
    }),
];

impl<'a> Tokens<'a> {
    fn word(&mut self) -> &'a str {
        self.0.next().expect("the input goes on")
    }

    pub fn number(&mut self, range: RangeInclusive<i128>) -> i128 {
        let number = self.word().parse().unwrap();
        assert!(range.contains(&number), "{number} is not in {range:?}");
        number
    }

    fn numbers(&mut self, count: i128, range: RangeInclusive<i128>) -> Vec<i128> {
        (0..count).map(|_| self.number(range.clone())).collect()
    }

    fn grid(&mut self, height: i128, width: usize, set: &str) -> String {
        let rows: Vec<_> = (0..height).map(|_| self.word()).collect();
        assert!(
            rows.iter()
                .all(|row| row.len() == width && row.chars().all(|it| set.contains(it)))
        );
        rows.concat()
    }

    fn edges(
        &mut self,
        count: i128,
        ends: RangeInclusive<i128>,
        rest: fn(&mut Self, [i128; 2]),
    ) -> Vec<[i128; 2]> {
        let mut edges = Vec::new();
        for _ in 0..count {
            let edge = [self.number(ends.clone()), self.number(ends.clone())];
            rest(self, edge);
            edges.push(edge);
        }
        edges
    }
}

fn assert_distinct<T: Ord>(mut items: impl Iterator<Item = T>) {
    let mut seen = BTreeSet::new();
    assert!(items.all(|item| seen.insert(item)));
}

fn assert_connected(vertices: i128, edges: &[[i128; 2]]) {
    let mut reached = BTreeSet::from([1]);
    for _ in 0..vertices {
        let touched = edges
            .iter()
            .filter(|edge| edge.iter().any(|end| reached.contains(end)));
        reached.extend(Vec::from_iter(touched.flatten().copied()));
    }
    assert_eq!(reached, (1..=vertices).collect());
}
