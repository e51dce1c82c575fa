//! Turns a claim into conditions, and into traits of variables.

use super::learner::Learner;
use super::orders::without_tuples;
use crate::spec::syntax::{Function, Operator};
use crate::statement::drafting::claims::{Claim, Property, SUBJECT};
use crate::statement::drafting::knowledge::Condition;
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
    pub fn learn(&mut self, claim: &Claim) -> Option<()> {
        match claim {
            Claim::Condition(test) => self.condition(test),
            Claim::Graph(property) => {
                self.knowledge.graph.push((*property, self.sentence));
                Some(())
            }
            Claim::DistinctPlaces => {
                let table = self.scope.table;
                let mut blocks = (0..table.blocks.len())
                    .filter(|&it| table.blocks[it].kind == RepetitionKind::Lines);
                let block = blocks.next().filter(|_| blocks.next().is_none())?;
                let ids = (0..table.variables.len())
                    .filter(|&id| table.variables[id].blocks.last() == Some(&block));
                self.order(&Term::Tuple(self.coordinates(ids)), &Property::Distinct)
            }
            Claim::SomeQuery(tag) => {
                self.knowledge.wanted_queries.push(*tag);
                self.scope
                    .table
                    .blocks
                    .iter()
                    .any(|it| it.kind == RepetitionKind::Form(Some(*tag)))
                    .then_some(())
            }
            Claim::About(subjects, property @ Property::Mentioned(_)) => {
                let named = subjects
                    .iter()
                    .any(|subject| self.add_trait(subject, property).is_some());
                let unsaid = self
                    .unsaid_subjects(property)
                    .filter(|_| !named)
                    .unwrap_or_default();
                self.about(&unsaid, property)
            }
            Claim::About(subjects, property) if subjects.is_empty() => {
                self.about(&self.unsaid_subjects(property)?, property)
            }
            Claim::About(subjects, property) => self.about(subjects, property),
        }
    }

    fn coordinates(&self, ids: impl Iterator<Item = usize>) -> Vec<Term> {
        let name = |id: usize| self.scope.table.variables[id].value.base.to_lowercase();
        ids.filter(|&id| ["x", "y", "z"].contains(&name(id).as_str()))
            .map(Term::Variable)
            .collect()
    }

    fn unsaid_subjects(&self, property: &Property) -> Option<Vec<Term>> {
        let is_of_words = match property {
            Property::Meets(test) => test
                .all()
                .iter()
                .any(|it| matches!(it, Term::Call(Function::Len, _))),
            Property::Word
            | Property::Alphabet(_)
            | Property::Mentioned(_)
            | Property::Once(_)
            | Property::Starts(_)
            | Property::NeverStarts(_)
            | Property::Ends(_)
            | Property::Some(_) => true,
            _ => false,
        };
        let is_word = |id: &usize| self.knowledge.traits[*id].is_word;
        let mut ids = self.scope.home.clone();
        if is_of_words {
            ids.retain(is_word);
            if ids.is_empty() {
                ids = (0..self.knowledge.traits.len()).filter(is_word).collect();
            }
        }
        let terms: Vec<_> = ids.into_iter().map(Term::Variable).collect();
        match (property, terms.len()) {
            (_, 0) => None,
            (Property::Distinct, 2..) if !self.reading.is_about_rows => None,
            (Property::Distinct, 2) => Some(vec![Term::Tuple(terms)]),
            // Points that differ only in their weights are not distinct.
            (Property::Distinct, 3..) => {
                let place = self.coordinates(self.scope.home.iter().copied());
                let key = if place.len() > 1 {
                    place
                } else {
                    terms[..2].to_vec()
                };
                Some(vec![Term::Tuple(key)])
            }
            _ => Some(terms),
        }
    }

    fn about(&mut self, subjects: &[Term], property: &Property) -> Option<()> {
        match property {
            Property::Meets(test) => {
                let of = |subject: &Term| {
                    test.replace(&|part| (part.as_name() == Some(SUBJECT)).then(|| subject.clone()))
                };
                // Each is tried, whatever became of the others.
                subjects
                    .iter()
                    .map(|subject| self.condition(&of(subject)))
                    .fold(Some(()), Option::and)
            }
            Property::Distinct => self.distinct(subjects),
            Property::Sorted | Property::DistinctInRows => subjects
                .iter()
                .try_for_each(|subject| self.order(subject, property)),
            Property::Permutation => subjects
                .iter()
                .try_for_each(|subject| self.permutation(subject)),
            _ => subjects
                .iter()
                .map(|subject| self.add_trait(subject, property))
                .fold(Some(()), Option::and),
        }
    }

    /// `C_{1,1}` or `C_{x,y}` of a grid, where the place is known before the grid.
    fn fixed_cell(&mut self, subject: &Term, property: &Property) -> Option<()> {
        let (Mention { base, indices }, Property::OneOf(members)) =
            (subject.as_mention()?, property)
        else {
            return None;
        };
        let table = self.scope.table;
        let id = table
            .variables
            .iter()
            .position(|it| it.value.is_called(base))?;
        let is_known = |it: &Term| {
            it.variables()
                .iter()
                .all(|&other| other != id && table.is_in_sight(other, id))
        };
        let place = |index| {
            <[Term; 1]>::try_from(
                self.scope
                    .instances(index)
                    .or_else(|| matches!(index, Term::Number(_)).then(|| vec![index.clone()]))?,
            )
            .ok()
            .map(|[it]| it)
            .filter(is_known)
        };
        let ([row, column], [member]) = (&indices[..], &members[..]) else {
            return None;
        };
        let cell = (
            [place(row)?, place(column)?],
            as_character(member)?,
            self.sentence,
        );
        self.knowledge.traits[id].cells.push(cell);
        Some(())
    }

    fn add_trait(&mut self, subject: &Term, property: &Property) -> Option<()> {
        if self.fixed_cell(subject, property).is_some() {
            return Some(());
        }
        let found: Vec<_> = match subject {
            Term::Variable(id) => vec![(*id, false)],
            other => self
                .scope
                .candidates(other.as_mention()?)
                .iter()
                .map(|it| (it.id, it.is_character))
                .collect(),
        };
        (!found.is_empty()).then_some(())?;
        for (id, is_character) in found {
            let is_glued = self.scope.table.innermost(id) == Some(RepetitionKind::Glued);
            let traits = &mut self.knowledge.traits[id];
            match property {
                Property::OneOf(members) if is_character || is_glued => {
                    traits.alphabet =
                        Some(members.iter().map(as_character).collect::<Option<_>>()?);
                }
                Property::OneOf(members) => {
                    let as_number = |member: &Term| match member {
                        Term::Word(word) if *word == word.parse::<i128>().ok()?.to_string() => {
                            word.parse().ok().map(Term::Number)
                        }
                        other => matches!(other, Term::Number(_)).then(|| other.clone()),
                    };
                    let numbers: Option<Vec<_>> = members.iter().map(as_number).collect();
                    members
                        .iter()
                        .all(|it| matches!(it, Term::Number(_) | Term::Word(_)))
                        .then_some(())?;
                    traits.is_word |= numbers.is_none();
                    traits.members = Some(numbers.unwrap_or(members.clone()));
                    continue;
                }
                Property::Least(least) => {
                    traits.least = Some(*least);
                    continue;
                }
                Property::Decimals(digits) => {
                    traits.decimals = *digits;
                    continue;
                }
                Property::OrElse(exception) => {
                    traits.exception = Some(*exception);
                    continue;
                }
                Property::Starts(bytes) => traits.first = Some((bytes.clone(), self.sentence)),
                Property::Ends(bytes) => traits.last = Some((bytes.clone(), self.sentence)),
                Property::NeverStarts(bytes) => {
                    // It may be said of a number, which has no leading zero anyway.
                    (traits.is_word || bytes == b"0").then_some(())?;
                    traits.never_first = Some((bytes.clone(), self.sentence));
                    continue;
                }
                Property::NamesALength => {
                    traits.names_a_length = true;
                    continue;
                }
                Property::Alphabet(bytes) => traits.alphabet.get_or_insert_default().extend(bytes),
                Property::Mentioned(bytes) => {
                    traits.mentioned.extend(bytes);
                    continue;
                }
                Property::Once(bytes) => traits
                    .once
                    .extend(bytes.iter().map(|&byte| (byte, self.sentence))),
                Property::Some(bytes) => traits
                    .some
                    .replace(bytes.clone())
                    .is_none_or(|earlier| earlier == *bytes)
                    .then_some(())?,
                _ => {}
            }
            traits.is_word = true;
        }
        Some(())
    }

    fn condition(&mut self, test: &Term) -> Option<()> {
        let table = self.scope.table;
        if let Some((length, name)) =
            name_for_a_length(test, table).filter(|(_, name)| !self.aliases.contains_key(*name))
        {
            let word = &length.parts()[0];
            self.aliases
                .insert(name.into(), Term::call(Function::Len, word.clone()));
            return self.add_trait(word, &Property::Word);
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
            self.add_trait(word, &Property::Word)?;
        }
        let test = table
            .with_names_parted(&test.replace(&|part| self.aliases.get(part.as_name()?).cloned()));
        if self.is_about_an_index(&test) || self.is_about_the_type(&test) {
            return Some(());
        } else if let Some(claims) = self.as_order(&test) {
            return claims.iter().try_for_each(|claim| self.learn(claim));
        }
        for instance in self.scope.instances(&without_tuples(&test))? {
            let test = self.with_lengths(&instance);
            let is_empty =
                matches!(&test, Term::Binary(Operator::Equal, sides) if sides[0] == sides[1]);
            let condition = Condition {
                test,
                sentence: self.sentence,
                spans_tests: self.reading.spans_tests,
            };
            self.knowledge
                .conditions
                .extend((!is_empty).then_some(condition));
        }
        Some(())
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
                words.for_each(|id| self.knowledge.traits[id].is_word = true);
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
                Term::Variable(id) if self.knowledge.traits[id].is_word => {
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
