//! One generated input, and how it came about.

use super::pace::{LARGEST_SIZE, NARROW_BITS};
use crate::judging::Provenance;
use crate::spec::Sample;

#[derive(Clone)]
pub struct Trial {
    pub text: Vec<u8>,
    pub seed: u64,
    /// From 1 to 100, or more for an extreme.
    pub size: usize,
    /// Only an input from the spec has one.
    pub sample: Option<Sample>,
    /// It is a changed sample of the statement, whose size says little about its cost.
    pub is_near_a_sample: bool,
}

impl Trial {
    pub fn of(sample: Sample, seed: u64, size: usize) -> Self {
        Self {
            text: sample.text.clone(),
            seed,
            size,
            sample: Some(sample),
            is_near_a_sample: false,
        }
    }

    pub fn provenance(&self) -> Provenance {
        if self.sample.is_some() {
            Provenance::Spec
        } else {
            Provenance::Generator
        }
    }

    pub fn widest_bits(&self) -> u32 {
        self.sample.as_ref().map_or(0, Sample::widest_bits)
    }

    /// Whether there are easier inputs to go on with, if the brute force is slow on this one.
    pub fn can_be_smaller(&self) -> bool {
        self.sample.is_some() && (self.size > 1 || self.widest_bits() > NARROW_BITS)
    }

    /// Its greatest size and the name of that; or else the size that the generator was given.
    pub fn largest_size(&self) -> Option<(i128, String)> {
        match &self.sample {
            Some(sample) => sample.largest_size.clone(),
            None => Some((self.size as i128, String::new())),
        }
    }

    pub fn origin(&self) -> String {
        match self.sample {
            Some(_) if self.size > LARGEST_SIZE => "among the large inputs of input.spec".into(),
            Some(_) if self.is_near_a_sample => "by changing a sample".into(),
            Some(_) => format!("from input.spec at size {}", self.size),
            None => format!("by `generator {} {}`", self.seed, self.size),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::spec::{Recipe, generate, parse};

    fn trial(spec: &str, size: usize) -> Trial {
        let sample = generate(&parse(spec).unwrap(), &Recipe::largest(1).recorded());
        Trial::of(sample.ok().unwrap(), 7, size)
    }

    #[test]
    fn only_a_spec_has_easier_inputs_than_a_large_or_a_wide_one() {
        let [least, wide, large] = [trial("1..=511", 1), trial("1..=512", 1), trial("1..=9", 2)];
        let generated = Trial {
            sample: None,
            ..large.clone()
        };
        let all = [least, wide, large, generated];
        assert_eq!(
            all.each_ref().map(Trial::can_be_smaller),
            [false, true, true, false]
        );
        assert!(
            all[2].provenance() == Provenance::Spec && all[3].provenance() == Provenance::Generator
        );
        assert_eq!(all[3].origin(), "by `generator 7 2`");
    }

    #[test]
    fn it_tells_its_size() {
        let [small, large] = [100, 101].map(|size| trial("n: 1..=4\n[7; n]", size));
        assert_eq!(small.largest_size(), Some((4, "n".into())));
        assert_eq!(small.origin(), "from input.spec at size 100");
        assert!(large.origin().contains("large"));
    }
}
