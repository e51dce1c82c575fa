//! Every recipe that a search may try. Each has a number, so that a seed can repeat it.

use super::extremes::extremes;
use super::generate::{Maze, Mix, Pattern, Recipe, Rounds, Shape, Share, Steps, Stretch};
use super::outline::Outline;
use super::resolved::{Slot, Spec};
use fastrand::Rng;

/// A number's lowest bits choose a base. Each further group of bits is a change to it, or 0.
const BASE_BITS: u32 = 16;
/// The bases below this are the extremes, with several seeds. The others are regular recipes.
const FIRST_REGULAR: u64 = 1 << (BASE_BITS - 1);
const CHANGE_BITS: u32 = 12;
const CHANGES: u32 = (u64::BITS - BASE_BITS) / CHANGE_BITS;

const SHARES: [Share; 7] = [
    Share::Least,
    Share::Exactly(3),
    Share::Root,
    Share::Part(3),
    Share::Part(2),
    Share::Equal,
    Share::Greatest,
];
const CONSTANTS: [Pattern; 12] = [
    Pattern::Least,
    Pattern::Above(1),
    Pattern::Root,
    Pattern::Thousandths(1),
    Pattern::Thousandths(333),
    Pattern::Thousandths(500),
    Pattern::Thousandths(990),
    Pattern::Greatest,
    Pattern::Primes,
    Pattern::Composite,
    Pattern::PowersOfTwo,
    Pattern::Random,
];
const SEQUENCES: [Pattern; 12] = [
    Pattern::Small(1),
    Pattern::Small(30),
    Pattern::Small(1000),
    Pattern::Small(100_000),
    Pattern::Ends,
    Pattern::Alternating,
    Pattern::Rising,
    Pattern::Falling,
    Pattern::Peak,
    Pattern::Valley,
    Pattern::LastDiffers,
    Pattern::Widest,
];
const SHAPES: [Shape; 12] = [
    Shape::Random,
    Shape::Path,
    Shape::BackwardPath,
    Shape::HiddenPath,
    Shape::Star,
    Shape::Binary,
    Shape::Caterpillar,
    Shape::Broom,
    Shape::Layers,
    Shape::Hub,
    Shape::LongGrid,
    Shape::Bundle,
];
const MAZES: [Maze; 5] = [
    Maze::Snake,
    Maze::UprightSnake,
    Maze::Chequered,
    Maze::Scattered,
    Maze::ShutCorner,
];

#[derive(Clone, Copy)]
enum Change {
    Share(Slot, Share),
    Pattern(Slot, Pattern),
    Items(Pattern),
    Rounds(Rounds),
    Shape(Shape),
    Maze(Maze),
    Mix(Mix),
}

pub struct Cookbook {
    extremes: Vec<Recipe>,
    /// For each thing that can be changed, the ways to change it.
    changes: Vec<Vec<Change>>,
    /// The same for a regular recipe, which takes one of each.
    regular: Vec<Vec<Change>>,
}

impl Cookbook {
    pub fn of(spec: &Spec) -> Self {
        let outline = Outline::of(spec);
        let patterns = item_patterns();
        let mut changes: Vec<Vec<Change>> = Vec::new();
        for &slot in &outline.sizes {
            changes.push(SHARES.map(|share| Change::Share(slot, share)).into());
        }
        for &slot in &outline.parameters {
            changes.push(
                CONSTANTS
                    .map(|pattern| Change::Pattern(slot, pattern))
                    .into(),
            );
        }
        for &slot in &outline.items {
            changes.push(
                patterns
                    .iter()
                    .map(|&pattern| Change::Pattern(slot, pattern))
                    .collect(),
            );
        }
        if outline.items.len() != 1 {
            changes.push(patterns.iter().copied().map(Change::Items).collect());
        }
        if outline.has_rounds {
            let rounds = [Rounds::Full, Rounds::Fewest, Rounds::Middling, Rounds::Most];
            changes.push(rounds.map(Change::Rounds).into());
        }
        if outline.graph.is_some() {
            changes.push(SHAPES.map(Change::Shape).into());
        }
        if outline.has_grid {
            changes.push(MAZES.map(Change::Maze).into());
        }
        if outline.most_choices > 1 {
            changes.push(
                mixes(outline.most_choices)
                    .into_iter()
                    .map(Change::Mix)
                    .collect(),
            );
        }
        Self {
            extremes: extremes(spec)
                .into_iter()
                .map(|(_, recipe)| recipe)
                .collect(),
            changes,
            regular: regular_choices(&outline),
        }
    }

    /// The numbers below this are the extremes.
    pub fn extreme_count(&self) -> usize {
        self.extremes.len()
    }

    /// Every number is a recipe.
    pub fn recipe(&self, number: u64) -> Recipe {
        let mut recipe = self.base(number % (1 << BASE_BITS));
        for place in 0..CHANGES {
            let Some(code) = code_at(number, place).checked_sub(1) else {
                continue;
            };
            let ways = &self.changes[code as usize % self.changes.len()];
            ways[code as usize / self.changes.len() % ways.len()].apply(&mut recipe);
        }
        recipe
    }

    fn base(&self, base: u64) -> Recipe {
        if base < FIRST_REGULAR {
            let mut recipe = self.extremes[base as usize % self.extremes.len()].clone();
            recipe.seed += base / self.extremes.len() as u64;
            return recipe;
        }
        let mut recipe = Recipe::largest(base);
        let mut random = Rng::with_seed(base);
        for ways in &self.regular {
            ways[random.u32(..ways.len() as u32) as usize].apply(&mut recipe);
        }
        recipe
    }

    pub fn any(random: &mut Rng) -> u64 {
        if random.u8(..3) > 0 {
            return random.u64(FIRST_REGULAR..1 << BASE_BITS);
        }
        let base = random.u64(..FIRST_REGULAR);
        (0..random.u32(1..=CHANGES)).fold(base, |number, _| Self::varied(number, random))
    }

    /// The same recipe with one more change, or with another in place of one.
    pub fn varied(number: u64, random: &mut Rng) -> u64 {
        let free = (0..CHANGES).find(|&place| code_at(number, place) == 0);
        let place = free.unwrap_or_else(|| random.u32(..CHANGES));
        let difference = code_at(number, place) ^ random.u64(1..1 << CHANGE_BITS);
        number ^ (difference << (BASE_BITS + place * CHANGE_BITS))
    }
}

impl Change {
    fn apply(self, recipe: &mut Recipe) {
        match self {
            Self::Share(slot, share) => recipe.own_shares.push((slot, share)),
            Self::Pattern(slot, pattern) => recipe.own_patterns.push((slot, pattern)),
            Self::Items(pattern) => recipe.items = pattern,
            Self::Rounds(rounds) => recipe.rounds = rounds,
            Self::Shape(shape) => recipe.shape = shape,
            Self::Maze(maze) => recipe.maze = Some(maze),
            Self::Mix(mix) => recipe.mix = mix,
        }
    }
}

/// Some inputs are slow only if all their parts are orderly at once: one value stays while another
/// counts up, or a period fits in a window. Single changes to an extreme seldom add up to that.
fn regular_choices(outline: &Outline) -> Vec<Vec<Change>> {
    let counting = |period, starts_at_greatest| {
        Pattern::Steps(Steps {
            period,
            starts_at_greatest,
            ..Steps::CONSECUTIVE
        })
    };
    let for_items = [
        Pattern::Least,
        Pattern::Greatest,
        counting(Stretch::All, false),
        counting(Stretch::All, true),
        counting(Stretch::Half, false),
        counting(Stretch::Root, false),
    ];
    let for_parameters = [
        Pattern::Least,
        Pattern::Root,
        Pattern::Thousandths(500),
        Pattern::Greatest,
    ];
    let patterns = |slot: Slot, ways: &[Pattern]| {
        Vec::from_iter(ways.iter().map(|&it| Change::Pattern(slot, it)))
    };
    let mut choices = Vec::from_iter(outline.items.iter().map(|&slot| patterns(slot, &for_items)));
    choices.extend(
        outline
            .parameters
            .iter()
            .map(|&slot| patterns(slot, &for_parameters)),
    );
    if outline.most_choices > 1 {
        let kinds = (0..outline.most_choices).map(Mix::Only);
        choices.push(
            kinds
                .chain([Mix::All(Pattern::Rising)])
                .map(Change::Mix)
                .collect(),
        );
    }
    if outline.graph.is_some() {
        choices.push(SHAPES.map(Change::Shape).into());
    }
    choices
}

fn code_at(number: u64, place: u32) -> u64 {
    (number >> (BASE_BITS + place * CHANGE_BITS)) % (1 << CHANGE_BITS)
}

fn item_patterns() -> Vec<Pattern> {
    use Stretch::{All, Half, Of, Root};
    let runs_and_periods = [
        (Of(1), All),
        (Of(1), Half),
        (Of(1), Root),
        (Of(1), Of(3)),
        (Of(2), All),
        (Root, All),
        (Half, All),
    ];
    let mut patterns = [CONSTANTS, SEQUENCES].concat();
    for (run, period) in runs_and_periods {
        for (starts_at_greatest, is_spread) in [(false, false), (true, false), (false, true)] {
            patterns.push(Pattern::Steps(Steps {
                run,
                period,
                starts_at_greatest,
                is_spread,
            }));
        }
    }
    patterns
}

fn mixes(kinds: usize) -> Vec<Mix> {
    let mut mixes = vec![Mix::All(Pattern::Random)];
    for first in 0..kinds {
        mixes.push(Mix::Only(first));
        for second in (0..kinds).filter(|&second| second != first) {
            mixes.extend(
                [Pattern::Rising, Pattern::Alternating]
                    .map(|order| Mix::Two([first, second], order)),
            );
        }
    }
    mixes
}
