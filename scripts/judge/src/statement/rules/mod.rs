//! What a statement says about how answers are judged. Start at `reading.rs`.
//!
//! A rule that is set wrongly hides real faults, so only the sentences about the answer count.

mod answer;
mod modulus;
mod no_answer;
mod reading;
mod several;
#[cfg(test)]
mod tests;
mod tolerance;
