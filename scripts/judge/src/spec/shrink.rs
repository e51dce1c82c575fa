//! Makes a failing input as small as it gets, by editing the choices that generated it.

use super::analysis::foundations;
use super::generate::{Sample, replay};
use super::resolved::{Purpose, Slot, Spec};
use super::tape::{Place, Tape};
use std::collections::HashSet;

/// Whether an input still fails, or nothing once there is no more time to ask.
pub type Fails<'a> = &'a mut dyn FnMut(&[u8]) -> Option<bool>;

struct Shrinker<'a> {
    spec: &'a Spec,
    best: Sample,
    tried: HashSet<u64>,
    fails: Fails<'a>,
}

pub fn shrink<'a>(spec: &'a Spec, sample: Sample, fails: Fails<'a>) -> Sample {
    let mut shrinker = Shrinker {
        spec,
        best: sample,
        tried: HashSet::new(),
        fails,
    };
    loop {
        let before = shrinker.best.text.clone();
        let finished = shrinker.shorten().and_then(|()| shrinker.lower());
        if finished.is_none() || shrinker.best.text == before {
            return shrinker.best;
        }
    }
}

impl Shrinker<'_> {
    /// Removes runs of rounds, the longest runs first.
    fn shorten(&mut self) -> Option<()> {
        for size in self.places(true) {
            let value = |this: &Self| {
                this.best
                    .tape
                    .get(&size)
                    .map_or(0, |&value| value.min(1 << 20))
            };
            let mut run = value(self) - self.spec.variables[size.slot].range.0.max(0);
            while run > 0 {
                let mut end = value(self);
                while end >= run {
                    let was_removed = self.remove(&size, end - run, run)?;
                    end = if was_removed {
                        (end - run).min(value(self))
                    } else {
                        end - run
                    };
                }
                run /= 2;
            }
        }
        Some(())
    }

    /// Lowers a size by `count`, and takes the rounds after `kept` out of the blocks that it sizes.
    fn remove(&mut self, size: &Place, kept: i128, count: i128) -> Option<bool> {
        let rests_on_size = |slot: Slot| {
            foundations(self.spec, [&self.spec.variables[slot].bounds[1]]).contains(&size.slot)
        };
        let dependents: Vec<_> = (0..self.spec.variables.len())
            .filter(|&slot| rests_on_size(slot))
            .collect();
        let mut tape = Tape::new();
        let mut gaps = vec![kept + 1];
        for (place, &value) in &self.best.tape {
            let mut moved = place.clone();
            let inner = if place.rounds.starts_with(&size.rounds) {
                &mut moved.rounds[size.rounds.len()..]
            } else {
                &mut []
            };
            let mut is_removed = false;
            for (_, round) in inner
                .iter_mut()
                .filter(|(position, round)| dependents.contains(position) && *round > kept)
            {
                is_removed |= *round <= kept + count;
                *round -= count;
            }
            if is_removed {
                gaps.extend((count == 1 && dependents.contains(&place.slot)).then_some(value))
            } else {
                tape.insert(moved, if place == size { value - count } else { value });
            }
        }
        if self.try_tape(&tape)? {
            return Some(true);
        }
        // Indices, vertices and permutations keep their shape if the gap is closed.
        for gap in rising(gaps) {
            let mut closed = tape.clone();
            for (place, value) in &mut closed {
                let is_index = dependents.contains(&place.slot)
                    && place.rounds.starts_with(&size.rounds)
                    && !self.is_size(place);
                *value -= if is_index && *value > gap { count } else { 0 };
            }
            if self.try_tape(&closed)? {
                return Some(true);
            }
        }
        Some(false)
    }

    /// Brings values nearer to zero: all at once, then equal ones together, then one by one.
    fn lower(&mut self) -> Option<()> {
        self.try_value(&self.places(false), 0)?;
        for value in rising(self.best.tape.values().copied().collect()) {
            let mut equal = self.places(false);
            equal.retain(|place| self.best.tape[place] == value);
            self.lower_together(&equal)?;
            for slot in 0..self.spec.variables.len() {
                let of_slot: Vec<_> = equal.iter().filter(|it| it.slot == slot).cloned().collect();
                self.lower_together(&of_slot)?;
            }
        }
        self.places(false)
            .chunks(1)
            .try_for_each(|place| self.lower_together(place))
    }

    fn lower_together(&mut self, places: &[Place]) -> Option<()> {
        let Some(&value) = places.first().and_then(|place| self.best.tape.get(place)) else {
            return Some(());
        };
        // Where the nearest values do not fail, some just above them often do.
        for small in (0..4).take_while(|&small| small < value.unsigned_abs()) {
            if self.try_value(places, small as i128)?
                || self.try_value(places, small as i128 * value.signum())?
            {
                return Some(());
            }
        }
        let mut passing = 0_i128;
        let mut failing = value;
        while failing.abs_diff(passing) > 1 {
            let middle = passing.midpoint(failing);
            if self.try_value(places, middle)? {
                failing = middle;
            } else {
                passing = middle;
            }
        }
        Some(())
    }

    fn try_value(&mut self, places: &[Place], value: i128) -> Option<bool> {
        let mut tape = self.best.tape.clone();
        tape.extend(places.iter().map(|place| (place.clone(), value)));
        self.try_tape(&tape)
    }

    /// Keeps the tape's input if that is smaller and still fails.
    fn try_tape(&mut self, tape: &Tape) -> Option<bool> {
        let Some(sample) =
            replay(self.spec, tape).filter(|sample| weight(sample) < weight(&self.best))
        else {
            return Some(false);
        };
        let is_new = self.tried.insert(xxhash_rust::xxh3::xxh3_64(&sample.text));
        let fails = sample.text == self.best.text || (is_new && (self.fails)(&sample.text)?);
        if fails {
            self.best = sample;
        }
        Some(fails)
    }

    fn places(&self, of_sizes: bool) -> Vec<Place> {
        let places = self
            .best
            .tape
            .keys()
            .filter(|place| self.is_size(place) == of_sizes);
        rising(places.cloned().collect())
    }

    fn is_size(&self, place: &Place) -> bool {
        matches!(
            self.spec.variables[place.slot].purpose,
            Purpose::Size | Purpose::Rounds
        )
    }
}

fn rising<T: Ord>(mut items: Vec<T>) -> Vec<T> {
    items.sort_unstable();
    items.dedup();
    items
}

/// Fewer tokens come first, then fewer bytes, then smaller choices.
fn weight(sample: &Sample) -> (usize, usize, u128, &[u8]) {
    let tokens = sample
        .text
        .split(u8::is_ascii_whitespace)
        .filter(|token| !token.is_empty())
        .count();
    let choices = sample.tape.values().fold(0, |sum: u128, value| {
        sum.saturating_add(value.unsigned_abs())
    });
    (tokens, sample.text.len(), choices, &sample.text)
}
