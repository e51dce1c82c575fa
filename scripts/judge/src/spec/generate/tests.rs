//! What each pattern, share, maze and shape is meant to give.

use super::maze::{Maze, materials};
use super::pattern::{Pattern, RoundPosition, Steps, Stretch};
use super::shape::Shape;
use super::share::Share;
use super::special::Specials;
use fastrand::Rng;
use std::collections::BTreeSet;

fn values(pattern: Pattern, range: (i128, i128), count: u128) -> Vec<i128> {
    let mut random = Rng::with_seed(1);
    let mut specials = Specials::default();
    let value = |round| {
        let spot = RoundPosition {
            round: Some((round, count)),
            opens_a_range: round % 2 == 0,
        };
        pattern.value(range, spot, &mut random, &mut specials)
    };
    (0..count).map(value).collect()
}

#[test]
fn a_pattern_gives_what_its_name_says() {
    let steps = |run, period, is_spread| {
        Pattern::Steps(Steps {
            run,
            period,
            is_spread,
            starts_at_greatest: false,
        })
    };
    for (pattern, wanted) in [
        (Pattern::Above(7), [17; 5]),
        (Pattern::Root, [20; 5]),
        (Pattern::Thousandths(250), [35; 5]),
        (Pattern::Alternating, [10, 110, 10, 110, 10]),
        (Pattern::Rising, [10, 35, 60, 85, 110]),
        (Pattern::Falling, [110, 85, 60, 35, 10]),
        (Pattern::Peak, [10, 60, 110, 60, 10]),
        (Pattern::Valley, [110, 60, 10, 60, 110]),
        (Pattern::LastDiffers, [10, 10, 10, 10, 110]),
        (Pattern::Widest, [10, 110, 10, 110, 10]),
        (Pattern::WidestAtTheTop, [109, 110, 109, 110, 109]),
        (Pattern::Primes, [109, 107, 103, 101, 97]),
        (
            steps(Stretch::Of(2), Stretch::All, true),
            [10, 10, 60, 60, 110],
        ),
        (
            steps(Stretch::Half, Stretch::All, false),
            [10, 10, 10, 11, 11],
        ),
        (
            steps(Stretch::Of(1), Stretch::Root, false),
            [10, 11, 10, 11, 10],
        ),
    ] {
        assert_eq!(values(pattern, (10, 110), 5), wanted);
    }
    assert_eq!(values(Pattern::Rising, (1, 3), 6), [1, 1, 2, 2, 3, 3]);
    assert_eq!(values(Pattern::Composite, (1, 130), 1), [120]);
}

#[test]
fn a_random_pattern_reaches_all_of_its_values_and_no_other() {
    let reached = |pattern, range| Vec::from_iter(BTreeSet::from_iter(values(pattern, range, 900)));
    assert_eq!(reached(Pattern::Ends, (3, 9)), [3, 9]);
    assert_eq!(reached(Pattern::Small(2), (-9, 9)), [-2, -1, 0, 1, 2]);
    assert_eq!(
        reached(Pattern::Small(1).loosened(2), (5, 99)),
        [5, 6, 7, 8, 9]
    );
    assert_eq!(
        reached(Pattern::PowersOfTwo, (1, 20)),
        [1, 2, 3, 4, 5, 7, 8, 9, 15, 16, 17]
    );
    assert_eq!(reached(Pattern::Least.loosened(1), (1, 3)), [1, 2, 3]);
    let share_of = |pattern, wanted: fn(&i128) -> bool| {
        values(pattern, (0, 1 << 30), 1000)
            .into_iter()
            .filter(wanted)
            .count()
    };
    assert!((750..900).contains(&share_of(Pattern::Mostly, |it| *it == 0)));
    assert!((200..300).contains(&share_of(Pattern::Edgy, |it| *it <= 1)));
    assert!((450..550).contains(&share_of(Pattern::Edgy, |it| *it >= (1 << 30) - 1)));
    assert!((250..450).contains(&share_of(Pattern::AnyLength, |it| *it < 1 << 10)));
}

#[test]
fn a_share_strays_only_after_dead_ends() {
    let sizes = |share: Share, slack| {
        let mut random = Rng::with_seed(1);
        let sizes = (0..400).map(|_| share.size((4, 100), slack, &mut random));
        Vec::from_iter(BTreeSet::from_iter(sizes))
    };
    for (share, slack, wanted) in [
        (Share::Least, 0, &[4][..]),
        (Share::Least, 1, &[4, 5]),
        (Share::Root, 2, &[12]),
        (Share::Part(4), 1, &[26]),
        (Share::Exactly(7), 2, &[9]),
        (Share::Within(3), 0, &[4, 5, 6]),
        (Share::Within(3), 1, &[4, 5, 6, 7]),
        (Share::Greatest, 0, &[100]),
        (Share::Greatest, 2, &[50, 51, 52, 98, 99, 100]),
    ] {
        assert_eq!(sizes(share, slack), wanted);
    }
}

#[test]
fn a_maze_has_its_walls() {
    let drawn = |maze: Maze, height, width| {
        let mut random = Rng::with_seed(1);
        let mut cell = |row, column| {
            if maze.has_wall([row, column], [height, width], &mut random) {
                '#'
            } else {
                '.'
            }
        };
        let rows: Vec<String> = (0..height)
            .map(|row| (0..width).map(|column| cell(row, column)).collect())
            .collect();
        rows.join(" ")
    };
    assert_eq!(drawn(Maze::Snake, 4, 3), "... ##. ... ##.");
    assert_eq!(drawn(Maze::UprightSnake, 3, 5), ".#... .#.#. ...#.");
    assert_eq!(drawn(Maze::Chequered, 2, 3), ".#. #.#");
    assert_eq!(drawn(Maze::ShutCorner, 3, 4), ".... ...# ..#.");
    assert!((70..130).contains(&drawn(Maze::Scattered, 40, 50).matches('#').count()));
    assert_eq!([b"#a.", b"01x"].map(|set| materials(set)), [*b".#", *b"0x"]);
}

#[test]
fn a_shape_has_its_edges() {
    let edges = |shape: Shape, vertices, count| {
        let offers = shape.proposals(vertices, count, Default::default(), &mut Rng::with_seed(1));
        Vec::from_iter(
            offers
                .iter()
                .map(|it| format!("{}{}", it.edge[0], it.edge[1])),
        )
        .join(" ")
    };
    assert_eq!(edges(Shape::BackwardPath, 4, 3), "23 12 01");
    assert_eq!(edges(Shape::Star, 4, 3), "01 02 03");
    assert_eq!(edges(Shape::Binary, 6, 5), "01 02 13 14 25");
    assert_eq!(edges(Shape::Layers, 5, 6), "01 02 13 24 23 14");
    assert_eq!(edges(Shape::Parts(3), 6, 6), "01 12 20 34 45 53");
    assert_eq!(edges(Shape::Parts(2), 4, 3)[..5], *"01 23");
    assert_eq!(edges(Shape::Bundle, 9, 2), "00 00");
    assert_ne!(edges(Shape::HiddenPath, 9, 8), edges(Shape::Path, 9, 8));
    let weights = |shape: Shape| {
        Vec::from_iter(
            shape
                .proposals(3, 5, Default::default(), &mut Rng::with_seed(1))
                .iter()
                .map(|it| it.weight.is_some()),
        )
    };
    assert_eq!(
        [Shape::Hub, Shape::LongGrid, Shape::Path].map(weights),
        [[true; 5], [true; 5], [false; 5]]
    );
}

#[test]
fn a_long_grid_has_columns_of_ten_that_are_joined_row_by_row() {
    let proposed = Shape::LongGrid.proposals(12, 12, Default::default(), &mut Rng::with_seed(1));
    let mut edges = Vec::from_iter(proposed.iter().map(|it| it.edge));
    let mut wanted = Vec::from_iter((1..10).map(|vertex| [vertex - 1, vertex]));
    wanted.extend([[0, 10], [1, 11], [10, 11]]);
    edges.sort();
    wanted.sort();
    assert_eq!(edges, wanted);
}
