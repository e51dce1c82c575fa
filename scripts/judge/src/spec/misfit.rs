//! Where an input does not fit its spec, and how that is put in words.

use super::numbers::decimal_text;
use super::resolved::{Slot, Spec};
use crate::text;
use std::ops::Range;

/// A misfit costs little, since `either` tries and discards many.
pub struct Misfit {
    pub token: Range<usize>,
    /// The place in the spec.
    pub at: usize,
    pub slot: Option<Slot>,
    pub fault: Fault,
}

pub enum Fault {
    Ended,
    OutOfRange {
        least: i128,
        greatest: i128,
        digits: u32,
    },
    /// What is wrong with the token.
    Token(&'static str),
    /// What is wrong with the input up to the token.
    Whole(&'static str),
}

impl Misfit {
    pub fn explain(&self, spec: &Spec, input: &[u8]) -> String {
        let line = input[..self.token.end]
            .trim_ascii_end()
            .split(|&byte| byte == b'\n')
            .count();
        let name = self
            .slot
            .map(|slot| &spec.variables[slot].name)
            .filter(|name| !name.is_empty());
        let name = name.map_or("a value".into(), |name| format!("`{name}`"));
        let token = text::start_of(&input[self.token.clone()], 40).unwrap_or_default();
        match self.fault {
            Fault::Ended => {
                format!("the input ends after its line {line}, where {name} should follow")
            }
            Fault::Token(fault) => {
                format!("on line {line} of the input, {name} is {token}, {fault}")
            }
            Fault::Whole(fault) => format!("at line {line} of the input, {fault}"),
            Fault::OutOfRange {
                least,
                greatest,
                digits,
            } => {
                let [least, greatest] = [least, greatest].map(|units| decimal_text(units, digits));
                format!(
                    "on line {line} of the input, {name} is {token}, not in {least}..={greatest}"
                )
            }
        }
    }
}
