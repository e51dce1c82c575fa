//! Claims that compare values.

use super::learner::Learner;
use super::orders::without_tuples;
use crate::spec::syntax::{Function, Operator};
use crate::statement::drafting::claims::{Claim, Property};

use crate::statement::drafting::table::{RepetitionKind, Table};
use crate::statement::drafting::term::{Mention, Term, as_character};

pub fn says_the_kind(claim: &Claim, table: &Table) -> bool {
    match claim {
        Claim::About(_, Property::Meets(test)) | Claim::Condition(test) => {
            name_for_a_length(test, table).is_some() || !words_by_their_bars(test).is_empty()
        }
        Claim::About(_, property) => {
            matches!(
                property,
                Property::Word | Property::Alphabet(_) | Property::OneOf(_)
            )
        }
        _ => false,
    }
}

/// Nobody writes `1 ≤ |S|` or `|S| = 3` of a number.
fn words_by_their_bars(test: &Term) -> Vec<&Term> {
    let sides = match test {
        Term::Binary(Operator::AtMost, sides) if matches!(sides[0], Term::Number(1..)) => {
            &sides[1..]
        }
        Term::Binary(Operator::Equal, sides) => &sides[..],
        _ => &[],
    };
    let barred = sides
        .iter()
        .filter(|it| matches!(it, Term::Call(Function::Abs, _)));
    barred
        .flat_map(Term::parts)
        .filter(|it| it.as_mention().is_some())
        .collect()
}

/// The length and its name, for "a string of length n" where the input has no n.
fn name_for_a_length<'a>(test: &'a Term, table: &Table) -> Option<(&'a Term, &'a str)> {
    let Term::Binary(Operator::Equal, sides) = test else {
        return None;
    };
    let name = sides[1]
        .as_name()
        .filter(|name| name.len() == 1 && !table.has_name(name))?;
    matches!(sides[0], Term::Call(Function::Len | Function::Abs, _)).then_some((&sides[0], name))
}

impl Learner<'_> {
    pub fn condition(&mut self, test: &Term) -> Option<()> {
        let table = self.scope.table;
        if let Some((length, name)) =
            name_for_a_length(test, table).filter(|(_, name)| !self.aliases.contains_key(*name))
        {
            let word = &length.parts()[0];
            self.aliases
                .insert(name.into(), Term::call(Function::Len, word.clone()));
            return self.add_property(word, &Property::Word);
        }
        if let Term::Binary(Operator::Equal, sides) = test
            && let Term::Word(word) = &sides[1]
        {
            return self.about(
                &sides[..1],
                &Property::OneOf(vec![Term::Word(word.clone())]),
            );
        }
        for word in words_by_their_bars(test) {
            self.add_property(word, &Property::Word)?;
        }
        let test = self.of_every_character(test);
        let test = table
            .with_names_parted(&test.replace(&|part| self.aliases.get(part.as_name()?).cloned()));
        if self.is_about_an_index(&test)
            || self.is_about_the_type(&test)
            || self.fixed_end(&test).is_some()
        {
            return Some(());
        } else if let Some(claims) = self.as_order(&test) {
            return claims.iter().try_for_each(|claim| self.learn(claim));
        }
        if let Some(wider) = self.with_any_item(&test) {
            // The exact bound is left over.
            self.claim(());
            return self.condition(&wider);
        }
        for instance in self.scope.instances(&without_tuples(&test))? {
            let test = self.with_lengths(&instance);
            let is_empty =
                matches!(&test, Term::Binary(Operator::Equal, sides) if sides[0] == sides[1]);
            if !is_empty {
                self.note_condition(test);
            }
        }
        Some(())
    }

    /// `A_1 = 0` or `A_N ≠ M`, of an array.
    fn fixed_end(&mut self, test: &Term) -> Option<()> {
        let Term::Binary(operator @ (Operator::Equal | Operator::Unequal), sides) = test else {
            return None;
        };
        let ([Term::Mention(item), value] | [value, Term::Mention(item)]) = &**sides else {
            return None;
        };
        let (table, [index]) = (self.scope.table, &item.indices[..]) else {
            return None;
        };
        let id = table
            .variables
            .iter()
            .position(|it| it.value.is_called(&item.base))?;
        let block = &table.blocks[*table.variables[id].blocks.last()?];
        let resolved = |term: &Term| match term {
            Term::Number(_) => Some(term.clone()),
            _ => self.scope.instances(term)?.pop(),
        };
        let rounds = &block.rounds;
        let ends = [
            Term::Number(rounds.first),
            rounds.count.plus(rounds.first - 1),
        ];
        let end = ends
            .iter()
            .position(|it| Some(it) == resolved(index).as_ref())?;
        let value = resolved(value)?;
        let is_known = |&other: &usize| other < id && table.is_in_sight(other, id);
        let property = match (block.kind, operator, end) {
            (RepetitionKind::Array, ..) if value.variables().iter().all(is_known) => {
                Property::Item(end, *operator, value)
            }
            (RepetitionKind::Glued, Operator::Unequal, 0) => {
                Property::NeverStarts(vec![as_character(&value)?])
            }
            _ => return None,
        };
        self.note_property(id, property);
        Some(())
    }

    /// A short word's bounds list its characters, `0 ≤ X_1, X_2, X_3 ≤ 9`, and each means any.
    fn of_every_character(&self, test: &Term) -> Term {
        let table = self.scope.table;
        let is_listed = |name: &Mention, id: usize| {
            let count = table.variables[id]
                .blocks
                .last()
                .map(|&it| &table.blocks[it].rounds.count);
            let (Some(RepetitionKind::Glued), Some(&Term::Number(count))) =
                (table.innermost(id), count)
            else {
                return false;
            };
            (1..=count).all(|number| {
                let own = Term::Mention(Mention {
                    base: name.base.clone(),
                    indices: vec![Term::Number(number)],
                });
                let same =
                    test.replace(&|part| (part.as_mention() == Some(name)).then(|| own.clone()));
                self.clause.claims.contains(&Claim::Condition(same))
            })
        };
        test.replace(&|part| {
            let name = part.as_mention()?;
            let id = table
                .variables
                .iter()
                .position(|it| it.value.is_called(&name.base))?;
            is_listed(name, id).then(|| Term::name(&name.base))
        })
    }

    /// For `y ≤ F_{a,b}`, which no spec can state: y is at most what any item of F may be.
    fn with_any_item(&self, test: &Term) -> Option<Term> {
        let Term::Binary(Operator::AtMost, sides) = test else {
            return None;
        };
        let item = sides[1].as_mention()?;
        let is_a_value = |index: &Term| index.mentions().iter().any(|it| !it.indices.is_empty());
        let array = Mention {
            base: item.base.clone(),
            indices: Vec::new(),
        };
        let id = self
            .scope
            .candidates(&array)
            .first()
            .filter(|_| item.indices.iter().any(is_a_value))?
            .id;
        self.knowledge
            .conditions
            .iter()
            .find_map(|known| match &known.test {
                Term::Binary(Operator::AtMost, bound)
                    if bound[0] == Term::Variable(id) && matches!(bound[1], Term::Number(_)) =>
                {
                    Some(sides[0].clone().apply(Operator::AtMost, bound[1].clone()))
                }
                _ => None,
            })
    }

    /// `1 ≤ i ≤ N` only says where an index runs.
    fn is_about_an_index(&self, test: &Term) -> bool {
        let table = self.scope.table;
        let is_index = |it: &Mention| {
            it.indices.is_empty()
                && ["i", "j", "k"].contains(&it.base.as_str())
                && self.scope.candidates(it).is_empty()
        };
        let is_count = |id| {
            table
                .blocks
                .iter()
                .any(|block| block.rounds.count.variables().contains(&id))
        };
        let is_no_item = |id| is_count(id) || table.running_blocks(id).is_empty();
        let ends_a_run = |it: &Mention| {
            self.scope.candidates(it).iter().all(|it| is_no_item(it.id)) || it.indices.is_empty()
        };
        // In `i ≤ X_i`, it bounds an item.
        let is_in_no_item = |index: &&Mention| {
            test.mentions()
                .iter()
                .all(|it| !it.indices.contains(&Term::name(&index.base)))
        };
        let sides = test.parts().iter().filter_map(Term::as_mention);
        sides.filter(is_in_no_item).any(is_index) && test.mentions().into_iter().all(ends_a_run)
    }

    /// `1 ≤ t ≤ 2` says nothing new where the forms of a query start with 1 and 2.
    fn is_about_the_type(&self, test: &Term) -> bool {
        let tags = self
            .scope
            .table
            .blocks
            .iter()
            .filter_map(|block| match block.kind {
                RepetitionKind::Form(tag) => tag,
                _ => None,
            });
        let Term::Binary(Operator::AtMost, sides) = test else {
            return false;
        };
        let (name, end, tag) = match &**sides {
            [Term::Number(least), Term::Mention(name)] => (name, least, tags.min()),
            [Term::Mention(name), Term::Number(greatest)] => (name, greatest, tags.max()),
            _ => return false,
        };
        tag == Some(*end) && self.scope.candidates(name).is_empty()
    }

    /// `|S|` is a length if S is a word. That of a glued word or of an array is its count.
    fn with_lengths(&mut self, test: &Term) -> Term {
        let table = self.scope.table;
        for part in test.all() {
            if let Term::Call(Function::Len, of) = part {
                let words = of[0]
                    .variables()
                    .into_iter()
                    .filter(|&id| table.innermost(id) != Some(RepetitionKind::Array));
                words.for_each(|id| self.knowledge.is_word[id] = true);
            }
        }
        test.replace(&|part| match part {
            Term::Call(Function::Abs | Function::Len, of) => match of[0] {
                Term::Variable(id) if table.innermost(id) == Some(RepetitionKind::Glued) => Some(
                    table.blocks[*table.variables[id].blocks.last()?]
                        .rounds
                        .count
                        .clone(),
                ),
                Term::Variable(id) if self.knowledge.is_word[id] => {
                    Some(Term::call(Function::Len, of[0].clone()))
                }
                Term::Variable(id) if matches!(part, Term::Call(Function::Len, _)) => Some(
                    table.blocks[*table.variables[id].blocks.last()?]
                        .rounds
                        .count
                        .clone(),
                ),
                _ => None,
            },
            _ => None,
        })
    }
}
