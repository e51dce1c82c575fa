//! What applies the claims of one sentence.

use crate::statement::drafting::claims::Reading;
use crate::statement::drafting::knowledge::Knowledge;
use crate::statement::drafting::matching::Sight;
use crate::statement::drafting::term::Term;
use std::collections::HashMap;

pub struct Learner<'a> {
    pub knowledge: &'a mut Knowledge,
    pub scope: Sight<'a>,
    pub reading: &'a Reading,
    pub sentence: usize,
    /// Names for the lengths of words.
    pub aliases: &'a mut HashMap<String, Term>,
}
