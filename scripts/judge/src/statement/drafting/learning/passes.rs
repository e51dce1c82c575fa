//! Goes through the sentences: first for what each variable is, and then for the rest.

use super::conditions::says_the_kind;
use super::learner::Learner;
use crate::spec::syntax::Operator;
use crate::statement::drafting::claims::Reading;
use crate::statement::drafting::knowledge::{Condition, Knowledge, Traits};
use crate::statement::drafting::layout::ReadAs;
use crate::statement::drafting::matching::Sight;
use crate::statement::drafting::table::{Repetition, RepetitionKind, Table};
use crate::statement::drafting::term::Term;
use std::collections::HashMap;

impl Knowledge {
    /// The first `input_sentences` are those of the input's section.
    pub fn of(table: &Table, readings: &[&Reading], input_sentences: usize) -> Self {
        let traits = (0..table.variables.len()).map(|id| Traits {
            is_word: table.innermost(id) == Some(RepetitionKind::Glued)
                || matches!(
                    table.variables[id].value.read_as,
                    Some(ReadAs::Word | ReadAs::Character)
                ),
            ..Traits::default()
        });
        let mut knowledge = Self {
            traits: traits.collect(),
            ..Self::default()
        };
        let mut aliases = HashMap::new();
        // What a variable is decides what the other claims mean.
        for is_about_kinds in [true, false] {
            for (sentence, &reading) in readings.iter().enumerate() {
                let introduced = |id: usize| {
                    table.variables[id]
                        .value
                        .sentence
                        .filter(|&it| it <= sentence && sentence < input_sentences)
                };
                let ids = 0..table.variables.len();
                let last = ids.clone().filter_map(introduced).max();
                let home = ids
                    .filter(|&id| last.is_some() && introduced(id) == last)
                    .collect();
                let scope = Sight {
                    table,
                    home,
                    queries: &reading.queries,
                };
                let mut learner = Learner {
                    knowledge: &mut knowledge,
                    scope,
                    reading,
                    sentence,
                    aliases: &mut aliases,
                };
                let claims = reading
                    .claims
                    .iter()
                    .filter(|claim| says_the_kind(claim, table) == is_about_kinds);
                let failed = claims
                    .filter(|claim| learner.learn(claim).is_none())
                    .count();
                knowledge
                    .unstated
                    .extend((failed > 0 || !reading.is_whole).then_some(sentence));
            }
        }
        knowledge.add_unstated_least_values(table);
        knowledge
    }

    /// An adjective counts where no formula gives a least value. So does being a bounded count.
    fn add_unstated_least_values(&mut self, table: &Table) {
        for (id, traits) in self.traits.iter().enumerate() {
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
            if let Some(least) = traits
                .least
                .or(is_a_count.then_some(1))
                .filter(|_| !traits.is_word && !tests().any(is_a_least))
            {
                let test = Term::Number(least).apply(Operator::AtMost, own);
                self.conditions.push(Condition {
                    test,
                    sentence: 0,
                    spans_tests: false,
                });
            }
        }
    }
}
