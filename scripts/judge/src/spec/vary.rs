//! Changes an input a little, towards what chance seldom gives: values that are equal, that add up
//! to each other, or that are a program's own constants.

use super::analysis::foundations;
use super::generate::{Place, Recipe, Sample, Tape, replay_over};
use super::outline::Outline;
use super::resolved::{Purpose, Spec};
use fastrand::Rng;

/// A size is not set beyond this, so that the input stays small.
const LARGEST_SIZE: i128 = 40;
const MOST_OF_EACH: usize = 200;

/// The numbers and the quoted words of some sources, in any language.
#[derive(Default)]
pub struct Constants {
    numbers: Vec<i128>,
    words: Vec<Vec<u8>>,
}

struct Editor<'a> {
    spec: &'a Spec,
    constants: &'a Constants,
    tape: Tape,
    /// In order, since the tape's own order differs from run to run.
    places: Vec<Place>,
    random: Rng,
}

impl Constants {
    pub fn learn(&mut self, source: &str) {
        for word in source.split(|it: char| !it.is_ascii_alphanumeric() && it != '_') {
            let digits = word
                .split(['u', 'i', 'l', 'L', 'f'])
                .next()
                .unwrap_or_default()
                .replace('_', "");
            let (digits, zeroes) = digits.split_once('e').unwrap_or((&digits, "0"));
            let number = || {
                digits
                    .parse::<i128>()
                    .ok()?
                    .checked_mul(10_i128.checked_pow(zeroes.parse().ok()?)?)
            };
            self.numbers
                .extend(number().filter(|it| *it > 2 && !self.numbers.contains(it)));
            self.numbers.truncate(MOST_OF_EACH);
        }
        let quoted = source
            .lines()
            .flat_map(|line| line.split('"').skip(1).step_by(2));
        let is_word = |text: &&str| {
            (2..=LARGEST_SIZE as usize).contains(&text.len()) && !text.contains([' ', '{'])
        };
        self.words.extend(quoted.filter(is_word).map(Vec::from));
        self.words.truncate(MOST_OF_EACH);
    }
}

/// `filler` has the seed, and makes the values that a greater size asks for.
pub fn vary(
    spec: &Spec,
    sample: &Sample,
    constants: &Constants,
    filler: &Recipe,
) -> Option<Sample> {
    let mut places: Vec<_> = sample.tape.keys().cloned().collect();
    places.sort_unstable();
    let mut editor = Editor {
        spec,
        constants,
        tape: sample.tape.clone(),
        places,
        random: Rng::with_seed(!filler.seed),
    };
    for _ in 0..[1, 1, 2, 2, 3, 5][editor.random.usize(..6)] {
        editor.edit()?;
    }
    if let Some(bits) = filler.widest_bits {
        editor
            .tape
            .values_mut()
            .for_each(|value| *value %= 1 << bits);
    }
    replay_over(spec, &editor.tape, filler)
}

impl Editor<'_> {
    fn edit(&mut self) -> Option<()> {
        let place = self.any_place()?;
        let purpose = self.spec.variables[place.slot].purpose;
        if matches!(purpose, Purpose::Size | Purpose::Rounds) {
            let own = self.tape[&place];
            let size = Some(self.constant())
                .filter(|it| (0..=LARGEST_SIZE).contains(it) && self.random.u8(..4) == 0);
            self.tape
                .insert(place, size.unwrap_or(own + self.random.i128(-1..=2)));
            return Some(());
        }
        match self.random.u8(..16) {
            0 => self.move_all(&place),
            1 => self.clear_all_but_a_patch(&place),
            2 | 3 if !self.constants.words.is_empty() => self.write_a_word(&place).unwrap_or(()),
            4 => self.fill_a_run(&place),
            _ => {
                let value = self.related_value(&place)?;
                self.tape.insert(place, value);
            }
        }
        Some(())
    }

    fn related_value(&mut self, place: &Place) -> Option<i128> {
        let (least, greatest) = self.spec.variables[place.slot].range;
        let own = self.tape[place];
        let [a, b] = [self.any_place()?, self.any_place()?].map(|it| self.tape[&it]);
        let value = match self.random.u8(..14) {
            0 | 1 => own,
            2..5 => a,
            5 => a.saturating_add(b),
            6 => a.saturating_sub(b),
            7 => a.saturating_mul(if self.random.bool() { b } else { a }),
            8 => self.total_of_some_block()?,
            9 | 10 => self.constant(),
            11 => [least, greatest, 0, own.saturating_neg()][self.random.usize(..4)],
            12 => 10_i128.pow(self.random.u32(1..19)),
            _ => self.random.i128(-2..10),
        };
        let is_beside = value == own || self.random.u8(..3) == 0;
        Some(value.saturating_add(if is_beside {
            [-1, 1][self.random.usize(..2)]
        } else {
            0
        }))
    }

    fn total_of_some_block(&mut self) -> Option<i128> {
        let place = self.any_place()?;
        Some(
            self.siblings(&place)
                .iter()
                .fold(0, |sum: i128, it| sum.saturating_add(self.tape[it])),
        )
    }

    /// Large values that keep the small ones' coincidences.
    fn move_all(&mut self, place: &Place) {
        let greatest = self.spec.variables[place.slot].range.1;
        let is_alike = |other: &&Place| self.spec.variables[other.slot].range.1 == greatest;
        let alike: Vec<_> = self.places.iter().filter(is_alike).cloned().collect();
        let top = alike
            .iter()
            .map(|it| self.tape[it].saturating_abs())
            .max()
            .unwrap_or(0)
            .max(1);
        let is_scaled = self.random.bool();
        for place in alike {
            let own = self.tape[&place];
            let moved = if is_scaled {
                own.saturating_mul(greatest / top)
            } else {
                own.saturating_add(greatest.saturating_sub(top))
            };
            if self.spec.variables[place.slot].purpose != Purpose::Size {
                self.tape.insert(place, moved);
            }
        }
    }

    /// A nearly empty grid or array, with one pattern around `centre`.
    fn clear_all_but_a_patch(&mut self, centre: &Place) {
        let reach = self.random.u128(1..=2);
        let background = self.random.i128(0..=1);
        for place in self.siblings(centre) {
            let mut rounds = place.rounds.iter().zip(&centre.rounds);
            if rounds.any(|(own, middle)| own.1.abs_diff(middle.1) > reach) {
                self.tape.insert(place, background);
            }
        }
    }

    fn fill_a_run(&mut self, start: &Place) {
        let value = self.tape[start];
        let step = self.random.i128(-1..=1);
        let later = self
            .siblings(start)
            .into_iter()
            .filter(|place| place > start);
        for (place, distance) in later.zip(1..self.random.i128(2..10)) {
            self.tape
                .insert(place, value.saturating_add(step * distance));
        }
    }

    /// Nothing if `start` is no character, or its string cannot hold the word.
    fn write_a_word(&mut self, start: &Place) -> Option<()> {
        let outline = Outline::of(self.spec);
        let (_, set) = outline
            .alphabets
            .iter()
            .find(|(slot, _)| *slot == start.slot)?;
        let spelt = |word: &Vec<u8>| {
            word.iter()
                .map(|byte| set.iter().position(|it| it == byte))
                .collect()
        };
        let words: Vec<Vec<usize>> = self.constants.words.iter().filter_map(spelt).collect();
        let word = self.random.choice(&words)?;
        let (&(position, round), outer) = start.rounds.split_last()?;
        let first = if self.random.bool() { 1 } else { round };
        for (round, &letter) in (first..).zip(word) {
            let rounds = [outer, &[(position, round)]].concat();
            self.tape.insert(
                Place {
                    rounds,
                    slot: start.slot,
                },
                letter as i128,
            );
        }
        let lengths = foundations(self.spec, [self.spec.count(position)]);
        let end = first + word.len() as i128 - 1;
        for place in self
            .places
            .iter()
            .filter(|it| lengths.contains(&it.slot) && outer.starts_with(&it.rounds))
        {
            self.tape
                .entry(place.clone())
                .and_modify(|length| *length = end.max(*length));
        }
        Some(())
    }

    fn siblings(&self, place: &Place) -> Vec<Place> {
        self.places
            .iter()
            .filter(|it| it.slot == place.slot)
            .cloned()
            .collect()
    }

    /// Half of the time each variable is as likely as another, however many items it has.
    fn any_place(&mut self) -> Option<Place> {
        let mut slots: Vec<_> = self.places.iter().map(|place| place.slot).collect();
        if self.random.bool() {
            slots.sort_unstable();
            slots.dedup();
        }
        let slot = self.random.choice(slots)?;
        let places: Vec<_> = self.places.iter().filter(|it| it.slot == slot).collect();
        self.random.choice(places).cloned()
    }

    fn constant(&mut self) -> i128 {
        self.random
            .choice(&self.constants.numbers)
            .copied()
            .unwrap_or(3)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::spec::generate::generate;
    use crate::spec::load::parse;
    use crate::spec::read::validate;

    /// Whether some small change of a random input has the property. All changes must be valid.
    fn reaches(spec: &str, source: &str, is_wanted: fn(&[&str]) -> bool) -> bool {
        let spec = parse(spec).unwrap();
        let mut constants = Constants::default();
        constants.learn(source);
        (0..600).any(|seed| {
            let start = generate(&spec, &Recipe::largest(seed).recorded())
                .ok()
                .unwrap();
            vary(&spec, &start, &constants, &Recipe::mixed(&spec, seed, 3)).is_some_and(|sample| {
                validate(&spec, &sample.text).unwrap();
                is_wanted(&Vec::from_iter(
                    str::from_utf8(&sample.text).unwrap().split_whitespace(),
                ))
            })
        })
    }

    #[test]
    fn coincidences_among_large_values_come_about() {
        assert!(reaches("[1..=1e15; 3]", "", |it| {
            let [a, b, c] = [0, 1, 2].map(|index| it[index].parse::<u64>().unwrap());
            a.min(b) > 1 << 30 && a != b && a + b == c
        }));
    }

    #[test]
    fn a_sources_constants_and_their_neighbours_are_tried() {
        let source = r#"if x > 123_456u64 || x == 7e5 || s == "dwarf" {"#;
        assert!(reaches("[1..=1e15; 2]", source, |it| it.contains(&"123457")));
        assert!(reaches("[1..=1e15; 2]", source, |it| it.contains(&"700000")));
        assert!(reaches("chars(\"a-z\", 1..=8)", source, |it| it[0]
            .contains("dwarf")));
        assert!(!reaches("[1..=1e15; 2]", "", |it| it.contains(&"123457")));
    }

    #[test]
    fn a_grid_is_emptied_around_a_patch() {
        assert!(reaches("grid 12, 12 \".#\"", "", |it| (2..14)
            .contains(&it.concat().matches('#').count())));
    }
}
