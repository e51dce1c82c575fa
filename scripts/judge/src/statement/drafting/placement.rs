//! Finds the place in a spec where a condition can stand.

use super::knowledge::Condition;
use super::table::{RepetitionKind, Table};
use super::term::Term;
use crate::spec::syntax::Function;

/// Where a `require` stands.
#[derive(PartialEq)]
pub enum Placement {
    After(usize),
    /// Of this block, or else of the whole input.
    AtTheEnd(Option<usize>),
}

pub fn placement_of(condition: &Condition, table: &Table) -> Option<Placement> {
    let test = &condition.test;
    let is_sum = |part: &Term| matches!(part, Term::Call(Function::Sum, _));
    let is_item = |id| {
        matches!(
            table.innermost(id),
            Some(RepetitionKind::Array | RepetitionKind::Glued)
        )
    };
    let plain = test
        .replace(&|part| is_sum(part).then_some(Term::Number(0)))
        .variables()
        .into_iter()
        .max();
    let sums: Vec<_> = test.all().into_iter().filter(|part| is_sum(part)).collect();
    let Some(summed) = sums.iter().flat_map(|sum| sum.variables()).max() else {
        return plain.filter(|&id| !is_item(id)).map(Placement::After);
    };
    // An array is summed by its name alone.
    let is_plain = |sum: &&Term| {
        matches!(sum.parts(), [Term::Variable(_)]) || !sum.variables().into_iter().any(is_item)
    };
    (sums.iter().all(is_plain) && !plain.is_some_and(is_item)).then_some(())?;
    let blocks = &table.variables[summed].blocks;
    let is_in_tests = blocks
        .first()
        .is_some_and(|&block| table.blocks[block].kind == RepetitionKind::Tests);
    let is_of_one_test =
        is_in_tests && !condition.spans_tests && !table.running_blocks(summed).is_empty();
    let is_bounded_inside = plain.is_some_and(|id| !table.variables[id].blocks.is_empty());
    if is_of_one_test || is_bounded_inside {
        // Only an array's sum starts again in each test.
        (is_item(summed) && table.running_blocks(summed).len() == 1)
            .then(|| Placement::AtTheEnd(blocks.first().copied()))
    } else {
        (!blocks.is_empty()).then_some(Placement::AtTheEnd(None))
    }
}
