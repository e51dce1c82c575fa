//! Notes the choices that would generate an input, while that is being read.
//!
//! They need not be exact: whatever a tape holds, it plays as a valid input.

use super::resolved::{BlockKind, Grid, Part, Slot};
use super::state::State;
use super::tape::{Place, Tape};

#[derive(Default)]
pub struct Transcript(pub Tape);

impl Transcript {
    pub fn value(&mut self, state: &State, slot: Slot, value: i128) {
        self.0.insert(place_of(state, slot), value);
    }

    /// Each part gets as much of the word as the later ones can spare.
    pub fn word(&mut self, state: &State, parts: &[Part], mut word: &[u8]) {
        let lengths = |part: &Part| match part {
            Part::Text(text) => (text.len() as i128, text.len() as i128),
            Part::Chars { length, .. } => state.bounds(*length).unwrap_or_default(),
        };
        for (at, part) in parts.iter().enumerate() {
            let needed: i128 = parts[at + 1..].iter().map(|it| lengths(it).0.max(0)).sum();
            let own = (word.len() as i128 - needed).min(lengths(part).1).max(0);
            let (characters, rest) = word.split_at(own as usize);
            if let Part::Chars {
                set,
                length,
                position,
                ..
            } = part
            {
                self.value(state, *length, own);
                self.characters(place_of(state, *position), set, characters);
            }
            word = rest;
        }
    }

    pub fn row(&mut self, state: &State, grid: &Grid, row: &[u8]) {
        let mut place = place_of(state, grid.rows);
        place.rounds.push((grid.rows, state.values[grid.rows]));
        place.slot = grid.columns;
        self.characters(place, &grid.set, row);
        let cells_above = (state.values[grid.rows] - 1) * row.len() as i128;
        for &(once, slot) in &grid.once {
            if let Some(column) = row.iter().position(|&it| it == once) {
                self.value(state, slot, cells_above + column as i128);
            }
        }
    }

    fn characters(&mut self, of_the_word: Place, set: &[u8], characters: &[u8]) {
        for (round, character) in (1..).zip(characters) {
            let mut place = of_the_word.clone();
            place.rounds.push((place.slot, round));
            let index = set.iter().position(|it| it == character).unwrap_or(0);
            self.0.insert(place, index as i128);
        }
    }
}

fn place_of(state: &State, slot: Slot) -> Place {
    let blocks = state.spec.variables[slot].blocks.iter();
    let with_rounds = blocks.filter(|&&it| state.spec.block_kind(it) != Some(BlockKind::Choice));
    Place {
        rounds: with_rounds.map(|&it| (it, state.values[it])).collect(),
        slot,
    }
}
