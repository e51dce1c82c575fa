//! Chooses the next input from a spec: the tiniest first, then random ones, and small changes of
//! the samples and of the inputs whose answer was rare.

use super::inputs::by_recipe;
use super::pace::{LARGEST_SIZE, Pace};
use super::trial::Trial;
use crate::judging::Submission;
use crate::model::{Case, CaseFiles};
use crate::spec::{self, Constants, Recipe, Sample, Spec};
use crate::text;
use fastrand::Rng;
use std::collections::BTreeMap;
use std::io::Read;
use xxhash_rust::xxh3::Xxh3;

const MOST_KINDS: usize = 200;
const KEPT_OF_A_KIND: usize = 6;
/// A larger input is not worth changing, since one change seldom matters in it.
const MOST_CHOICES: usize = 150;
const LARGEST_SAMPLE_BYTES: u64 = 600;

pub struct Explorer<'a> {
    spec: &'a Spec,
    constants: Constants,
    tiniest: Vec<(Sample, usize)>,
    /// The statement's own, which often show what chance would never give.
    samples: Vec<Trial>,
    kinds: BTreeMap<u64, Kind>,
}

/// The inputs whose answers look alike.
#[derive(Default)]
struct Kind {
    count: u64,
    kept: Vec<Trial>,
}

impl<'a> Explorer<'a> {
    /// The first `tiny` runs go to the tiniest inputs.
    pub fn new(spec: &'a Spec, constants: Constants, tiny: usize) -> Self {
        Self {
            spec,
            constants,
            tiniest: spec::tiniest(spec, tiny),
            samples: Vec::new(),
            kinds: BTreeMap::new(),
        }
    }

    pub fn with_samples(self, inputs: &[Vec<u8>]) -> Self {
        let samples = inputs
            .iter()
            .filter_map(|input| spec::as_sample(self.spec, input));
        Self {
            samples: samples
                .map(|sample| Trial {
                    is_near_a_sample: true,
                    ..Trial::of(sample, 0, 2)
                })
                .collect(),
            ..self
        }
    }

    /// Nothing if the run is to take a plain random input.
    pub fn propose(&self, run: usize, seed: u64, is_first_try: bool, pace: &Pace) -> Option<Trial> {
        if let Some((sample, distance)) = self.tiniest.get(run).filter(|_| is_first_try)
            && pace.size(distance + 1, false) > *distance
        {
            return Some(Trial::of(sample.clone(), seed, distance + 1));
        }
        let mut random = Rng::with_seed(seed);
        let fresh = |random: &mut Rng, largest| {
            let size = pace.size(random.usize(1..=largest), false);
            by_recipe(self.spec, Recipe::mixed(self.spec, seed, size), size, pace).ok()?
        };
        match run % 8 {
            0 | 4 => None,
            1 => fresh(&mut random, 5),
            2 => fresh(&mut random, 12),
            3 => self.varied(&fresh(&mut random, 8)?, seed, pace),
            5 if !self.samples.is_empty() => {
                let sample = random.choice(&self.samples)?;
                self.changed(sample, seed, pace, |sample, filler| {
                    spec::nudge(self.spec, sample, filler)
                })
            }
            _ => self.varied(self.of_a_rare_kind(&mut random)?, seed, pace),
        }
    }

    pub fn learn(&mut self, trial: &Trial, answer: &[u8]) {
        let kind = kind_of(answer);
        if self.kinds.len() == MOST_KINDS && !self.kinds.contains_key(&kind) {
            return;
        }
        let kind = self.kinds.entry(kind).or_default();
        kind.count += 1;
        if trial
            .sample
            .as_ref()
            .is_some_and(|it| (1..=MOST_CHOICES).contains(&it.choices()))
        {
            kind.kept.insert(0, trial.clone());
            kind.kept.truncate(KEPT_OF_A_KIND);
        }
    }

    fn varied(&self, parent: &Trial, seed: u64, pace: &Pace) -> Option<Trial> {
        self.changed(parent, seed, pace, |sample, filler| {
            spec::vary(self.spec, sample, &self.constants, filler)
        })
    }

    fn changed(
        &self,
        parent: &Trial,
        seed: u64,
        pace: &Pace,
        change: impl Fn(&Sample, &Recipe) -> Option<Sample>,
    ) -> Option<Trial> {
        let filler = Recipe::mixed(self.spec, seed, 3).within_bits(pace.widest_bits());
        let sample = change(parent.sample.as_ref()?, &filler)?;
        let length = sample
            .largest_size
            .as_ref()
            .map_or(0, |(length, _)| *length as usize);
        let size = parent.size.max(length).clamp(2, LARGEST_SIZE);
        let is_affordable = pace.size(size, false) == size
            && (!parent.is_near_a_sample || pace.allows_sample(parent.text.len()));
        is_affordable.then(|| Trial {
            is_near_a_sample: parent.is_near_a_sample,
            ..Trial::of(sample, seed, size)
        })
    }

    /// Of two kinds at random, the rarer.
    fn of_a_rare_kind(&self, random: &mut Rng) -> Option<&Trial> {
        let kinds: Vec<_> = self
            .kinds
            .values()
            .filter(|kind| !kind.kept.is_empty())
            .collect();
        let rarer = std::cmp::min_by_key(random.choice(&kinds)?, random.choice(&kinds)?, |it| {
            it.count
        });
        random.choice(&rarer.kept)
    }
}

/// Equal for answers that look alike: the same first words, and numbers of the same magnitude.
pub fn kind_of(answer: &[u8]) -> u64 {
    let words = answer
        .split(u8::is_ascii_whitespace)
        .filter(|word| !word.is_empty());
    let mut hash = Xxh3::new();
    hash.update(&[words.clone().take(4).count() as u8]);
    for word in words.take(2) {
        match str::from_utf8(word)
            .ok()
            .and_then(|it| it.parse::<f64>().ok())
        {
            Some(number) if number.abs() > 4.0 || number.fract() != 0.0 => {
                let magnitude = (number.abs().log2() / 3.0).floor().copysign(number);
                hash.update(&magnitude.to_le_bytes());
            }
            _ if word.len() > 12 => hash.update(&word[..1]),
            _ => hash.update(word),
        }
    }
    hash.digest()
}

/// The small ones. Cases that a search has saved would keep it from being repeated.
pub fn samples_of(submission: &Submission) -> Vec<Vec<u8>> {
    let cases = submission.task.all_cases.iter();
    let samples = cases.filter(|case| case.name.starts_with(Case::SAMPLE));
    let read = |files: &CaseFiles| {
        let mut input = Vec::new();
        let mut start = text::open(&files.input).ok()?.take(LARGEST_SAMPLE_BYTES);
        start.read_to_end(&mut input).ok()?;
        (start.limit() > 0).then_some(input)
    };
    samples
        .flat_map(|case| &case.files)
        .filter_map(read)
        .collect()
}

/// Those of the solution, the spec and the reference.
pub fn constants_of(submission: &Submission) -> Constants {
    let problem = submission.problem();
    let reference = submission.helpers.brute.iter().map(|brute| &brute.source);
    let mut constants = Constants::default();
    for file in [&problem.source]
        .into_iter()
        .chain(&problem.spec)
        .chain(reference)
    {
        constants.learn(&text::read_to_string(file).unwrap_or_default());
    }
    constants
}

#[cfg(test)]
mod tests {
    use super::*;

    fn numbers(trial: &Trial) -> Vec<u64> {
        let words = str::from_utf8(&trial.text).unwrap().split_whitespace();
        words.map(|word| word.parse().unwrap()).collect()
    }

    #[test]
    fn the_tiniest_come_first_and_then_a_quarter_are_left_to_chance() {
        let spec = spec::parse("n: 1..=99\n[1..=9; n]").unwrap();
        let mut explorer = Explorer::new(&spec, Constants::default(), 8);
        let pace = Pace::new();
        let first = explorer.propose(0, 0, true, &pace).unwrap();
        assert_eq!(numbers(&first), [1, 1]);
        explorer.learn(&first, b"No");
        let longest = |turn: usize| {
            let runs = (1..60).map(|round| 8 * round + turn);
            let trials = runs.flat_map(|run| explorer.propose(run, run as u64, true, &pace));
            trials.map(|trial| numbers(&trial)[0]).max()
        };
        assert_eq!([0, 4, 1].map(longest), [None, None, Some(5)]);
        assert!(longest(2) > Some(9) && longest(5) < Some(9));
    }

    #[test]
    fn an_input_with_a_rare_answer_is_changed_most_often() {
        let spec = spec::parse("[1..=1e9; 20]").unwrap();
        let mut explorer = Explorer::new(&spec, Constants::default(), 0);
        let trial = |seed| {
            Trial::of(
                spec::generate(&spec, &Recipe::largest(seed).recorded())
                    .ok()
                    .unwrap(),
                seed,
                1,
            )
        };
        (1..20).for_each(|seed| explorer.learn(&trial(seed), b"No"));
        explorer.learn(&trial(0), b"Yes");
        let mut random = Rng::with_seed(1);
        let rare = (0..400).filter(|_| explorer.of_a_rare_kind(&mut random).unwrap().seed == 0);
        assert!((270..330).contains(&rare.count()));
    }

    #[test]
    fn answers_are_alike_by_their_words_and_magnitudes() {
        let are_alike = |a: &str, b: &str| kind_of(a.as_bytes()) == kind_of(b.as_bytes());
        assert!(are_alike("100\n", "200") && are_alike("Yes 1 2", "Yes 1 3"));
        for (a, b) in [
            ("Yes", "No"),
            ("0", "-1"),
            ("1", "2"),
            ("100", "100000"),
            ("100", "-100"),
            ("1 1", "1 1 1"),
        ] {
            assert!(!are_alike(a, b), "{a} {b}");
        }
    }
}
