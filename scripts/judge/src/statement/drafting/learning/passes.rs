//! Goes through the clauses: first for what each variable is, and then for the rest.

use super::conditions::says_the_kind;
use super::learner::Learner;
use crate::spec::syntax::Operator;
use crate::statement::drafting::claims::{Claim, Clause, Property};
use crate::statement::drafting::knowledge::{Condition, Knowledge};
use crate::statement::drafting::layout::ReadAs;
use crate::statement::drafting::matching::Sight;
use crate::statement::drafting::table::{Repetition, RepetitionKind, Table};
use crate::statement::drafting::term::Term;
use std::collections::HashMap;

impl Knowledge {
    pub fn of(table: &Table, clauses: &[Clause]) -> Self {
        let is_word = |id: usize| {
            let read_as = table.variables[id].value.read_as;
            table.innermost(id) == Some(RepetitionKind::Glued)
                || matches!(read_as, Some(ReadAs::Word | ReadAs::Character))
        };
        let mut knowledge = Self::new((0..table.variables.len()).map(is_word).collect());
        let mut aliases = HashMap::new();
        // What a variable is decides what the other claims mean.
        for is_about_kinds in [true, false] {
            for (clause_number, clause) in clauses.iter().enumerate() {
                let mut learner = Learner {
                    knowledge: &mut knowledge,
                    scope: Sight {
                        table,
                        home: introduced_last(table, clause),
                        queries: &clause.queries,
                    },
                    clause,
                    clause_number,
                    aliases: &mut aliases,
                };
                for claim in &clause.claims {
                    let is_hint = matches!(
                        claim,
                        Claim::About(_, Property::Mentioned(_) | Property::NamesALength)
                    );
                    if says_the_kind(claim, table) == is_about_kinds
                        && learner.learn(claim).is_none()
                        && !is_hint
                    {
                        // It is about nothing that the layout has, so it stays left over.
                        learner.claim(());
                    }
                }
            }
        }
        knowledge.add_unstated_least_values(table);
        knowledge
    }

    /// An adjective counts where no formula gives a least value. So does being a bounded count.
    fn add_unstated_least_values(&mut self, table: &Table) {
        for id in 0..table.variables.len() {
            let own = Term::Variable(id);
            let is_a_least = |test: &Term| match test {
                Term::Binary(Operator::Equal, sides) => sides.contains(&own),
                Term::Binary(Operator::AtMost | Operator::Less, sides) => sides[1] == own,
                _ => false,
            };
            let tests = || self.conditions.iter().map(|it| &it.test);
            let is_bounded = tests().any(|test| test.variables().contains(&id));
            let is_of_a_page = table.variables[id].value.read_as.is_none();
            let counts = |it: &Repetition| {
                it.rounds.count == own
                    && (is_bounded || (is_of_a_page && it.kind == RepetitionKind::Tests))
            };
            let is_a_count = table.blocks.iter().any(counts);
            let by_adjective = self.find(id, |it| match it {
                Property::Least(least) => Some(*least),
                _ => None,
            });
            let least = by_adjective.or(is_a_count.then_some(1));
            if let Some(least) = least.filter(|_| !self.is_word[id] && !tests().any(is_a_least)) {
                let test = Term::Number(least).apply(Operator::AtMost, own);
                let hint = self.claim(
                    0,
                    Condition {
                        test,
                        spans_tests: false,
                    },
                );
                hint.state();
                self.conditions.push(hint);
            }
        }
    }
}

/// The variables of the last line that the input's section has described, up to this clause.
fn introduced_last(table: &Table, clause: &Clause) -> Vec<usize> {
    let introduced = |id: usize| {
        table.variables[id]
            .value
            .sentence
            .filter(|&it| Some(it) <= clause.number)
    };
    let ids = 0..table.variables.len();
    let last = ids.clone().filter_map(introduced).max();
    ids.filter(|&id| last.is_some() && introduced(id) == last)
        .collect()
}
