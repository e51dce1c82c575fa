//! What applies the claims of one sentence.

use crate::spec::syntax::{Function, Operator};
use crate::statement::drafting::claims::{Claim, GraphProperty, Property, Reading, SUBJECT};
use crate::statement::drafting::layout::ReadAs;
use crate::statement::drafting::matching::Scope;
use crate::statement::drafting::table::{BlockKind, Table};
use crate::statement::drafting::term::as_character;
use crate::statement::drafting::term::{Mention, Term, any_item};
use std::collections::{BTreeSet, HashMap};

use crate::statement::drafting::knowledge::{Condition, Knowledge, Order, Traits};
pub struct Learner<'a> {
    pub knowledge: &'a mut Knowledge,
    pub scope: Scope<'a>,
    pub reading: &'a Reading,
    pub sentence: usize,
    /// Names for the lengths of words.
    pub aliases: &'a mut HashMap<String, Term>,
}
