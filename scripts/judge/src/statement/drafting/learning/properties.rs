//! Claims about what one variable is: its kind, its characters, its choices.

use super::learner::Learner;
use crate::spec::syntax::{Function, Operator};
use crate::statement::drafting::claims::Property;
use crate::statement::drafting::table::RepetitionKind;
use crate::statement::drafting::term::{Mention, Term, as_character};

impl Learner<'_> {
    pub fn add_property(&mut self, subject: &Term, property: &Property) -> Option<()> {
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
            let is_word = self.knowledge.is_word[id];
            let property = match property {
                Property::Some(bytes) if !is_word || self.knowledge.members(id).is_some() => {
                    self.some_item_is(id, bytes)?;
                    continue;
                }
                // A number has no leading zero anyway.
                Property::NeverStarts(bytes) if !is_word && bytes == b"0" => continue,
                Property::OneOf(members) if is_character || is_glued => {
                    Property::Alphabet(members.iter().map(as_character).collect::<Option<_>>()?)
                }
                Property::OneOf(members) => Property::OneOf(plain_members(members)?),
                other => other.clone(),
            };
            self.knowledge.is_word[id] |= makes_a_word(&property);
            self.note_property(id, property);
        }
        Some(())
    }

    /// A sum can say that some number is the greatest of its range: only that one leaves a quotient.
    fn some_item_is(&mut self, id: usize, digits: &[u8]) -> Option<()> {
        let &[digit @ b'1'..=b'9'] = digits else {
            return None;
        };
        let [own, wanted] = [Term::Variable(id), Term::Number((digit - b'0').into())];
        let bound = own.clone().apply(Operator::AtMost, wanted.clone());
        let is_the_greatest = match self.knowledge.members(id) {
            Some(members) => {
                members.is_sorted_by_key(as_character) && members.last() == Some(&wanted)
            }
            None => self.knowledge.conditions.iter().any(|it| it.test == bound),
        };
        is_the_greatest.then_some(())?;
        let share = match wanted {
            Term::Number(1) => own,
            _ => own.apply(Operator::Divide, wanted),
        };
        self.note_condition(
            Term::Number(1).apply(Operator::AtMost, Term::call(Function::Sum, share)),
        );
        Some(())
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
        let indices = parted(indices);
        let ([row, column], [member]) = (&indices[..], &members[..]) else {
            return None;
        };
        let cell = Property::Cell([place(row)?, place(column)?], as_character(member)?);
        self.note_property(id, cell);
        Some(())
    }
}

/// Authors write the corners of a grid as `S_{11}` and `S_{HW}`.
fn parted(indices: &[Term]) -> Vec<Term> {
    match indices {
        [Term::Number(both @ 11..=99)] => vec![Term::Number(both / 10), Term::Number(both % 10)],
        [Term::Mention(both)] if both.base.len() == 2 => both
            .base
            .chars()
            .map(|it| Term::name(&it.to_string()))
            .collect(),
        _ => indices.to_vec(),
    }
}

/// Numbers if all of them are numbers, and otherwise words.
fn plain_members(members: &[Term]) -> Option<Vec<Term>> {
    let as_number = |member: &Term| match member {
        Term::Word(word) => word
            .parse()
            .ok()
            .filter(|it: &i128| it.to_string() == *word)
            .map(Term::Number),
        other => Some(other.clone()),
    };
    let is_plain = |it: &Term| matches!(it, Term::Number(_) | Term::Word(_));
    let numbers: Option<Vec<_>> = members.iter().map(as_number).collect();
    members
        .iter()
        .all(is_plain)
        .then(|| numbers.unwrap_or(members.to_vec()))
}

fn makes_a_word(property: &Property) -> bool {
    match property {
        Property::OneOf(members) => members.iter().any(|it| matches!(it, Term::Word(_))),
        other => matches!(
            other,
            Property::Word
                | Property::Alphabet(_)
                | Property::Starts(_)
                | Property::Ends(_)
                | Property::Once(_)
        ),
    }
}
