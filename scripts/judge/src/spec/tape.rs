//! The choices that made an input. Any edit of them, played again, gives another valid input.

use super::resolved::Slot;
use std::collections::HashMap;

pub type Tape = HashMap<Place, i128>;

/// Where in an input a choice is made.
#[derive(Clone, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Place {
    /// The position of each block around it, and the round of that block, from 1.
    pub rounds: Vec<(Slot, i128)>,
    pub slot: Slot,
}
