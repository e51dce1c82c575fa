//! Confirms what a story says of values that it does not name: "an array of distinct integers".

use super::claims::{GraphProperty, Structure};
use super::graphs::Edges;
use super::knowledge::Knowledge;
use super::table::{RepetitionKind, Table};
use super::term::Term;
use crate::spec::syntax::Function;

/// Consumes each such claim that the spec states of all the values which it could mean.
pub fn confirm(table: &Table, knowledge: &Knowledge, edges: Option<&Edges>, has_parents: bool) {
    let blocks_of = |kind| (0..table.blocks.len()).filter(move |&it| table.blocks[it].kind == kind);
    let has_order = |block, is_sorted| {
        let mut stated = knowledge.orders.iter().filter(|it| it.is_stated());
        stated.any(|it| it.block == block && it.is_sorted == is_sorted)
    };
    let has_arrays = blocks_of(RepetitionKind::Array).next().is_some();
    let has_lines = blocks_of(RepetitionKind::Lines).next().is_some();
    let all_arrays = |is_sorted| {
        has_arrays && blocks_of(RepetitionKind::Array).all(|it| has_order(it, is_sorted))
    };
    let some_lines =
        |is_sorted| blocks_of(RepetitionKind::Lines).any(|it| has_order(it, is_sorted));
    let graph_has = |property| edges.is_some_and(|it| it.has(property));
    for claim in &knowledge.structures {
        let (structure, is_about_rows) = claim.fact;
        let may_mean_lines = is_about_rows || !has_arrays;
        let is_stated = match structure {
            // Where only numbers are given, the permutation is what the task is about.
            Structure::Permutation if !has_arrays && !has_lines => true,
            Structure::Permutation => (0..table.blocks.len()).any(|it| has_order(it, false)),
            Structure::Distinct => {
                all_arrays(false)
                    || (may_mean_lines && (some_lines(false) || graph_has(GraphProperty::Simple)))
            }
            Structure::Sorted => all_arrays(true) || (may_mean_lines && some_lines(true)),
            Structure::Prime => {
                let mut stated = knowledge.conditions.iter().filter(|it| it.is_stated());
                stated.any(|it| matches!(it.test, Term::Call(Function::Prime, _)))
            }
            Structure::Graph(GraphProperty::Tree) if has_parents => true,
            Structure::Graph(property) => graph_has(property),
        };
        if is_stated {
            claim.state();
        }
    }
    if has_parents && edges.is_none() {
        for claim in knowledge
            .graph
            .iter()
            .filter(|it| it.fact == GraphProperty::Tree)
        {
            claim.state();
        }
    }
}
