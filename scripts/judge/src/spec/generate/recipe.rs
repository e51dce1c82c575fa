//! What kind of input to generate.

use super::maze::Maze;
use super::pattern::Pattern;
use super::shape::Shape;
use super::share::Share;
use crate::spec::outline::Outline;
use crate::spec::resolved::{Purpose, Slot, Spec};
use fastrand::Rng;

#[derive(Clone)]
pub struct Recipe {
    pub seed: u64,
    /// Large sizes are divided by this, for a quick trial.
    pub(crate) divisor: i128,
    pub(crate) sizes: Share,
    pub(crate) rounds: Rounds,
    pub(crate) parameters: Pattern,
    pub(crate) items: Pattern,
    /// The variables that differ from the others of their role. A later entry wins.
    pub(crate) own_shares: Vec<(Slot, Share)>,
    pub(crate) own_patterns: Vec<(Slot, Pattern)>,
    pub(crate) shape: Shape,
    /// In place of the pattern of a grid's rows.
    pub(crate) maze: Option<Maze>,
    pub(crate) mix: Mix,
    /// Values keep within this many bits where they can, for a reference that is slow on large ones.
    pub(crate) widest_bits: Option<u32>,
    /// Whether the choices are kept, so that the input can be shrunk.
    pub(crate) is_recorded: bool,
}

/// How many tests an input has.
#[derive(Clone, Copy, PartialEq)]
pub enum Rounds {
    /// As many as can all be of the greatest size.
    Full,
    Fewest,
    /// From here on, the tests share the budgets evenly.
    Middling,
    Most,
    Exactly(i128),
}

/// Which lines an `either` takes, where it can.
#[derive(Clone, Copy, PartialEq)]
pub enum Mix {
    /// Any, in this pattern.
    All(Pattern),
    Only(usize),
    /// These two, in this pattern.
    Two([usize; 2], Pattern),
}

impl Recipe {
    pub fn largest(seed: u64) -> Self {
        Self {
            seed,
            divisor: 1,
            sizes: Share::Greatest,
            rounds: Rounds::Full,
            parameters: Pattern::Greatest,
            items: Pattern::Random,
            own_shares: Vec::new(),
            own_patterns: Vec::new(),
            shape: Shape::Random,
            maze: None,
            mix: Mix::All(Pattern::Random),
            widest_bits: None,
            is_recorded: false,
        }
    }

    /// A random input for stress testing. `size` runs from 1 to 100. Small values make items
    /// equal, and the ends of the ranges make sums overflow, so the seed picks among both.
    pub fn sized(seed: u64, size: usize, allows_wide_values: bool) -> Self {
        let mut random = Rng::with_seed(!seed);
        let size = size as i128;
        let items = match random.u8(..if allows_wide_values { 8 } else { 5 }) {
            0 => Pattern::Small(1),
            1 | 2 => Pattern::Small(2 + size / 10),
            3 => Pattern::Small(size + 1),
            4 => Pattern::Small(4 * size + 30),
            5 => Pattern::Random,
            6 => Pattern::Edgy,
            _ => [Pattern::Random, Pattern::Greatest, Pattern::Ends][usize::from(random.u8(..3))],
        };
        let shapes = [Shape::Path, Shape::Star, Shape::Binary, Shape::Caterpillar];
        let shape = shapes.get(usize::from(random.u8(..10))).copied();
        let parameters = match items {
            Pattern::Small(width) => Pattern::Small(width.max(size)),
            other => other,
        };
        Self {
            sizes: Share::Within(size + (size - 50).max(0).pow(2) / 10),
            parameters,
            items,
            shape: shape.unwrap_or(Shape::Random),
            is_recorded: true,
            ..Self::largest(seed)
        }
    }

    /// A small input in which each variable follows a pattern of its own.
    pub fn mixed(spec: &Spec, seed: u64, size: usize) -> Self {
        let mut random = Rng::with_seed(seed.rotate_left(32));
        let size = size as i128;
        let mut any_pattern = |is_wide: bool| match random.u8(..if is_wide { 16 } else { 8 }) {
            0 => Pattern::Small(1),
            1 | 2 => Pattern::Small(3),
            3 | 4 => Pattern::Small(size + 2),
            5 => Pattern::Small(10 * size + 20),
            6 => Pattern::Mostly,
            7 => [Pattern::Rising, Pattern::Falling, Pattern::Alternating][random.usize(..3)],
            8..12 => Pattern::AnyLength,
            12 => Pattern::Random,
            13 => Pattern::Greatest,
            14 => Pattern::PowersOfTwo,
            _ => Pattern::Edgy,
        };
        let is_wide = seed.is_multiple_of(2);
        let items = any_pattern(is_wide);
        let slots = (0..spec.variables.len()).filter(|_| seed % 4 < 3);
        let own_patterns = slots.map(|slot| (slot, any_pattern(is_wide))).collect();
        let shapes = [
            Shape::Path,
            Shape::Star,
            Shape::Parts(2),
            Shape::Parts(3),
            Shape::Parts(4),
        ];
        let shape = shapes
            .get(random.usize(..10))
            .copied()
            .unwrap_or(Shape::Random);
        let sizes = match shape {
            // The cycles are whole only with as many edges as vertices, and none to spare.
            Shape::Parts(part) if Outline::of(spec).graph.is_some() && random.bool() => {
                Share::Exactly(i128::from(part) * (size / i128::from(part)).max(1))
            }
            _ => Share::Within(size),
        };
        Self {
            sizes,
            rounds: Rounds::Exactly(1),
            parameters: items,
            items,
            own_patterns,
            shape,
            is_recorded: true,
            ..Self::largest(seed)
        }
    }

    /// Tiny inputs of one test, with their values at the ends of the ranges.
    pub fn tiny_ends() -> Vec<Self> {
        let recipe = |size, items| Self {
            sizes: Share::Exactly(size),
            rounds: Rounds::Exactly(1),
            parameters: items,
            items,
            is_recorded: true,
            ..Self::largest(1)
        };
        let patterns = [Pattern::Least, Pattern::Greatest, Pattern::Alternating];
        (1..=3)
            .flat_map(|size| patterns.map(|items| recipe(size, items)))
            .collect()
    }

    pub fn within_bits(self, widest_bits: Option<u32>) -> Self {
        Self {
            widest_bits,
            ..self
        }
    }

    /// So that its input can be shrunk.
    pub fn recorded(self) -> Self {
        Self {
            is_recorded: true,
            ..self
        }
    }

    /// A few small tests of different sizes, with values that often meet.
    pub fn of_small_tests(seed: u64, size: usize, count: usize) -> Self {
        let rounds = Rounds::Exactly(count as i128);
        Self {
            rounds,
            is_recorded: false,
            ..Self::sized(seed, size, false)
        }
    }

    pub fn divided(self, divisor: i128) -> Self {
        Self { divisor, ..self }
    }

    /// Whether its values come from their whole ranges, which a brute force may not survive.
    pub fn has_wide_values(&self) -> bool {
        !matches!(self.items, Pattern::Small(_))
    }

    pub(crate) fn with_share(mut self, slot: Slot, share: Share) -> Self {
        self.own_shares.push((slot, share));
        self
    }

    pub(crate) fn with_pattern(mut self, slot: Slot, pattern: Pattern) -> Self {
        self.own_patterns.push((slot, pattern));
        self
    }

    pub(crate) fn share_of(&self, slot: Slot) -> Share {
        let own = self.own_shares.iter().rfind(|(own, _)| *own == slot);
        own.map_or(self.sizes, |(_, share)| *share)
    }

    pub(crate) fn pattern_of(&self, spec: &Spec, slot: Slot) -> Pattern {
        let variable = &spec.variables[slot];
        match self.own_patterns.iter().rfind(|(own, _)| *own == slot) {
            Some((_, pattern)) => *pattern,
            None if variable.purpose == Purpose::Parameter && variable.block.is_none() => {
                self.parameters
            }
            None => self.items,
        }
    }
}
