//! Claims about what one variable is: its kind, its characters, its choices.

use super::learner::Learner;
use crate::spec::syntax::{Function, Operator};
use crate::statement::drafting::claims::Property;
use crate::statement::drafting::table::RepetitionKind;
use crate::statement::drafting::term::{Mention, Term, as_character};

impl Learner<'_> {
    pub fn add_trait(&mut self, subject: &Term, property: &Property) -> Option<()> {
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
            if let Property::Some(bytes) = property
                && (!traits.is_word || traits.members.is_some())
            {
                self.some_item_is(id, bytes)?;
                continue;
            }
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

    /// A sum can say that some number is the greatest of its range: only that one leaves a quotient.
    fn some_item_is(&mut self, id: usize, digits: &[u8]) -> Option<()> {
        let &[digit @ b'1'..=b'9'] = digits else {
            return None;
        };
        let [own, wanted] = [Term::Variable(id), Term::Number((digit - b'0').into())];
        let bound = own.clone().apply(Operator::AtMost, wanted.clone());
        let is_the_greatest = match &self.knowledge.traits[id].members {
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
}
