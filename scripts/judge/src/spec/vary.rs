//! Changes an input a little, towards what chance seldom gives: values that are equal, that add up
//! to each other, or that are a program's own constants.

use super::analysis::foundations;
use super::constants::Constants;
use super::generate::{Recipe, Sample, replay, replay_over};
use super::outline::Outline;
use super::read::tape_of;
use super::resolved::{Purpose, Slot, Spec};
use super::tape::{Place, Tape};
use fastrand::Rng;

/// A size is not set beyond this, so that the input stays small.
const LARGEST_SIZE: i128 = 40;
const LARGE_CONSTANT: i128 = 1_000_000;

struct Editor<'a> {
    spec: &'a Spec,
    constants: &'a Constants,
    tape: Tape,
    /// In order, since the tape's own order differs from run to run.
    places: Vec<Place>,
    random: Rng,
}

/// A valid input as if it had been generated, so that it can be varied.
pub fn as_sample(spec: &Spec, text: &[u8]) -> Option<Sample> {
    replay(spec, &tape_of(spec, text)?)
}

/// `filler` has the seed, and makes the values that a greater size asks for.
pub fn vary(
    spec: &Spec,
    sample: &Sample,
    constants: &Constants,
    filler: &Recipe,
) -> Option<Sample> {
    let mut editor = Editor::new(spec, sample, constants, filler.seed);
    for _ in 0..[1, 1, 2, 2, 3, 5][editor.random.usize(..6)] {
        editor.edit()?;
    }
    editor.play(filler)
}

/// The least of changes, which keeps most of what is rare in an input.
pub fn nudge(spec: &Spec, sample: &Sample, filler: &Recipe) -> Option<Sample> {
    let constants = Constants::default();
    let mut editor = Editor::new(spec, sample, &constants, filler.seed);
    let place = editor.any_place()?;
    editor.nudge(place);
    editor.play(filler)
}

impl<'a> Editor<'a> {
    fn new(spec: &'a Spec, sample: &Sample, constants: &'a Constants, seed: u64) -> Self {
        let mut places: Vec<_> = sample.tape.keys().cloned().collect();
        places.sort_unstable();
        Self {
            spec,
            constants,
            tape: sample.tape.clone(),
            places,
            random: Rng::with_seed(!seed),
        }
    }

    fn play(mut self, filler: &Recipe) -> Option<Sample> {
        if let Some(bits) = filler.widest_bits {
            self.tape.values_mut().for_each(|value| *value %= 1 << bits);
        }
        replay_over(self.spec, &self.tape, filler)
    }

    /// One more or less, or a tie or a swap with the next item or value.
    fn nudge(&mut self, place: Place) {
        let is_an_item = !place.rounds.is_empty() && self.random.u8(..4) > 0;
        let mut later = self.places.iter().filter(|it| **it > place);
        let next = later
            .find(|it| !is_an_item || it.slot == place.slot)
            .unwrap_or(&place)
            .clone();
        let [own, other] = [self.tape[&place], self.tape[&next]];
        let [own, other] = match self.random.u8(..5) {
            0 => [own.saturating_add(1), other],
            1 => [own.saturating_sub(1), other],
            2 => [own, own],
            3 => [other, other],
            _ => [other, own],
        };
        self.tape.extend([(next, other), (place, own)]);
    }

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
        match self.random.u8(..22) {
            0 => self.move_all(&place),
            1 => self.clear_all_but_a_patch(&place),
            2 | 3 if !self.constants.words.is_empty() => self.write_a_word(&place).unwrap_or(()),
            4 => self.fill_a_run(&place),
            5 | 6 => self.repeat_a_round(&place).unwrap_or(()),
            7 => self.copy_a_twin(&place).unwrap_or(()),
            8 => self.fill_with_large_constants(),
            9 | 10 => self.nudge(place),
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

    /// Puts a copy of a round right after it, so that a rare pattern can grow in its middle.
    fn repeat_a_round(&mut self, place: &Place) -> Option<()> {
        let (&(position, round), outer) = place.rounds.split_last()?;
        let is_later = |other: &&Place| {
            let own = other.rounds.strip_prefix(outer).and_then(<[_]>::first);
            own.is_some_and(|own| own.0 == position && own.1 >= round)
        };
        let moved = |other: &Place| {
            let mut next = other.clone();
            next.rounds[outer.len()].1 += 1;
            (next, self.tape[other])
        };
        let moved = Vec::from_iter(self.places.iter().filter(is_later).map(moved));
        self.tape.extend(moved);
        self.lengthen(position, outer, |length| length + 1);
        Some(())
    }

    /// Makes two arrays, words or grids equal, which is where many answers turn.
    fn copy_a_twin(&mut self, place: &Place) -> Option<()> {
        let is_twin =
            |other: &&Place| other.slot != place.slot && other.rounds.len() == place.rounds.len();
        let twin = self
            .random
            .choice(Vec::from_iter(self.places.iter().filter(is_twin)))?;
        for (to, from) in self.siblings(place).into_iter().zip(self.siblings(twin)) {
            self.tape.insert(to, self.tape[&from]);
        }
        Some(())
    }

    /// A fault at a modulus often needs several values there at once.
    fn fill_with_large_constants(&mut self) {
        let large = Vec::from_iter(
            self.constants
                .numbers
                .iter()
                .filter(|it| **it > LARGE_CONSTANT),
        );
        for place in &self.places {
            let variable = &self.spec.variables[place.slot];
            if let Some(&&constant) = self.random.choice(&large)
                && constant <= variable.range.1
                && self.random.u8(..3) > 0
            {
                self.tape
                    .insert(place.clone(), constant - self.random.i128(0..=1));
            }
        }
    }

    /// Changes the sizes that count a block's rounds.
    fn lengthen(&mut self, position: Slot, outer: &[(Slot, i128)], change: impl Fn(i128) -> i128) {
        let lengths = foundations(self.spec, [self.spec.count(position)]);
        for place in &self.places {
            if lengths.contains(&place.slot) && outer.starts_with(&place.rounds) {
                self.tape.insert(place.clone(), change(self.tape[place]));
            }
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
        let end = first + word.len() as i128 - 1;
        self.lengthen(position, outer, |length| length.max(end));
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
    fn arrays_become_equal_and_get_runs_and_doubled_items() {
        let is_twice = |items: &[&str]| items[..5] == items[5..] && items[0] != items[1];
        assert!(reaches("[1..=1e15; 5]\n[1..=1e15; 5]", "", is_twice));
        let has_a_double =
            |it: &[&str]| it[1..].windows(2).filter(|two| two[0] == two[1]).count() == 1;
        let has_a_run = |it: &[&str]| {
            let items = Vec::from_iter(it.iter().map(|item| item.parse::<i64>().unwrap()));
            items
                .windows(5)
                .any(|run| run.is_sorted_by(|a, b| a + 1 == *b))
        };
        assert!(reaches("[1..=1e15; 9]", "", has_a_run));
        assert!(reaches("n: 9..=9\n[1..=1e15; n]", "", has_a_double));
    }

    #[test]
    fn a_size_takes_a_constant_and_grows_for_a_word() {
        let spec = parse("n: 1..=99\nchars(\"a-z\", n)").unwrap();
        let start = generate(&spec, &Recipe::sized(1, 1, false)).ok().unwrap();
        let mut constants = Constants::default();
        constants.learn(r#"n == 37 || s == "dwarves""#);
        let varied = (0..600)
            .flat_map(|seed| vary(&spec, &start, &constants, &Recipe::mixed(&spec, seed, 3)));
        let texts = Vec::from_iter(varied.map(|it| String::from_utf8(it.text).unwrap()));
        let count = |start: &str| texts.iter().filter(|it| it.starts_with(start)).count();
        assert!((50..200).contains(&count("37\n")) && count("7\ndwarves") > 10);
    }

    #[test]
    fn a_nudge_is_a_step_a_tie_or_a_swap() {
        let spec = parse("[0..=99; 2]").unwrap();
        let start = as_sample(&spec, b"10 20").unwrap();
        let nudged = (0..200).flat_map(|seed| nudge(&spec, &start, &Recipe::largest(seed)));
        let mut texts = Vec::from_iter(nudged.map(|it| String::from_utf8(it.text).unwrap()));
        texts.sort();
        texts.dedup();
        assert_eq!(
            texts.concat().replace('\n', ", "),
            "10 10, 10 19, 10 20, 10 21, 11 20, 20 10, 20 20, 9 20, "
        );
    }

    #[test]
    fn several_values_meet_a_modulus_at_once() {
        let meet = |it: &[&str]| it.iter().all(|it| it.starts_with("99824435"));
        assert!(reaches("[1..=1e18; 5]", "ModInt998244353", meet));
    }

    #[test]
    fn a_grid_is_emptied_around_a_patch() {
        assert!(reaches("grid 12, 12 \".#\"", "", |it| (2..14)
            .contains(&it.concat().matches('#').count())));
    }
}
