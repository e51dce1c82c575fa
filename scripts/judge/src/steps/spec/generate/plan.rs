//! What kind of input to generate.

use crate::steps::spec::resolved::Slot;
use fastrand::Rng;

#[derive(Clone, Copy)]
pub struct Plan {
    pub seed: u64,
    pub(crate) sizes: Sizes,
    pub(crate) rounds: Rounds,
    pub(crate) parameters: Values,
    pub(crate) values: Values,
    pub(crate) shape: Shape,
    /// The one line that every `either` takes, where it can.
    pub(crate) only_choice: Option<usize>,
    /// Whether the choices are kept, so that the input can be shrunk.
    pub(crate) is_recorded: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Sizes {
    Least,
    /// Each in its turn takes all that is left.
    Greatest,
    /// This one is least, and the others greatest.
    Starving(Slot),
    /// This one is the square root of its greatest, and the others greatest.
    Rooting(Slot),
    /// This one has the given value, and the others are greatest.
    Fixing(Slot, i128),
    /// At random, and less than this above the least.
    Within(i128),
}

/// How many tests an input of the greatest sizes has.
#[derive(Clone, Copy, PartialEq)]
pub enum Rounds {
    /// As many as can all be of the greatest size.
    Full,
    Fewest,
    /// These two share the budgets evenly.
    Middling,
    Most,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Values {
    Random,
    Least,
    Greatest,
    /// The least or the greatest, at random.
    Ends,
    /// The least and the greatest in turn.
    Alternating,
    Rising,
    Falling,
    /// The least where a range starts, and the greatest where it ends.
    Widest,
    /// At random, and at most this far from zero or from the end that is nearest to it.
    Small(i128),
    /// At random, and often at an end or beside one.
    Edgy,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    Random,
    Path,
    Star,
    Binary,
    /// As few different edges as the graph allows.
    Bundle,
}

impl Plan {
    pub(crate) const SMALLEST: Self = Self {
        sizes: Sizes::Least,
        parameters: Values::Least,
        values: Values::Least,
        ..Self::largest(0)
    };

    pub const fn largest(seed: u64) -> Self {
        Self {
            seed,
            sizes: Sizes::Greatest,
            rounds: Rounds::Full,
            parameters: Values::Greatest,
            values: Values::Random,
            shape: Shape::Random,
            only_choice: None,
            is_recorded: false,
        }
    }

    /// A random input for stress testing. `size` runs from 1 to 100. Small values make items
    /// equal, and the ends of the ranges make sums overflow, so the seed picks among both.
    pub fn sized(seed: u64, size: usize, allows_wide_values: bool) -> Self {
        let (mut random, size) = (Rng::with_seed(!seed), size as i128);
        let values = match random.u8(..if allows_wide_values { 8 } else { 5 }) {
            0 => Values::Small(1),
            1 | 2 => Values::Small(2 + size / 10),
            3 => Values::Small(size + 1),
            4 => Values::Small(4 * size + 30),
            5 => Values::Random,
            6 => Values::Edgy,
            _ => [Values::Random, Values::Greatest, Values::Ends][usize::from(random.u8(..3))],
        };
        let shape =
            [Shape::Path, Shape::Star, Shape::Binary].get(usize::from(random.u8(..10))).copied();
        let parameters =
            if let Values::Small(width) = values { Values::Small(width.max(size)) } else { values };
        let sizes = Sizes::Within(size + (size - 50).max(0).pow(2) / 10);
        Self {
            sizes,
            parameters,
            values,
            shape: shape.unwrap_or(Shape::Random),
            is_recorded: true,
            ..Self::largest(seed)
        }
    }

    pub fn is_for_stress(&self) -> bool {
        self.is_recorded
    }

    /// Whether its values come from their whole ranges, which a brute force may not survive.
    pub fn has_wide_values(&self) -> bool {
        !matches!(self.values, Values::Small(_))
    }
}
