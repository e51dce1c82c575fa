//! Turns conditions into the bounds of variables, as far as they are that.

use super::knowledge::{Claimed, Condition, Knowledge};
use super::table::{RepetitionKind, Table};
use super::term::Term;
use crate::spec::syntax::{Function, Operator};
use std::cell::Cell;

/// How many other variables a bound is followed through.
const DEEPEST: usize = 8;
/// Conditions that lead in circles would make the search for one bound take minutes.
const MOST_STEPS: usize = 200;

#[derive(Clone, Copy, PartialEq)]
pub enum End {
    Least,
    Greatest,
}

pub struct Bounds<'a> {
    table: &'a Table,
    /// For each variable: itself, or its length if it is a word.
    subjects: Vec<Term>,
    /// Each says that its first side is at most its second.
    orderings: Vec<[Term; 2]>,
    /// The conditions that are no variable's bound.
    pub others: Vec<Claimed<Condition>>,
    /// The rest, each with the variable that it bounds.
    of_variables: Vec<Claimed<usize>>,
    /// Of the search that is going on.
    steps: Cell<usize>,
}

impl<'a> Bounds<'a> {
    pub fn of(table: &'a Table, knowledge: &Knowledge) -> Self {
        let subject = |id: usize| {
            let is_whole_word =
                knowledge.is_word[id] && table.innermost(id) != Some(RepetitionKind::Glued);
            if is_whole_word {
                Term::call(Function::Len, Term::Variable(id))
            } else {
                Term::Variable(id)
            }
        };
        let subjects = (0..table.variables.len()).map(subject).collect();
        let mut bounds = Self {
            table,
            subjects,
            orderings: Vec::new(),
            others: Vec::new(),
            of_variables: Vec::new(),
            steps: Cell::new(0),
        };
        for condition in &knowledge.conditions {
            if let Some(test) =
                in_integers(&condition.test).filter(|test| bounds.is_about_numbers(test))
            {
                bounds.add(condition.as_fact(Condition {
                    test,
                    ..condition.fact
                }));
            }
        }
        bounds
    }

    /// Consumes the conditions that `at` gives as the variable's bounds.
    pub fn state(&self, id: usize) {
        for bound in self.of_variables.iter().filter(|it| it.fact == id) {
            bound.state();
        }
    }

    /// The same if each of these values is within the bounds, so that a list of them says as much.
    pub fn state_if_met_by(&self, id: usize, values: &[i128]) {
        let is_met = |end, bound: &Term| match (end, bound) {
            (End::Least, Term::Number(least)) => values.iter().all(|it| it >= least),
            (End::Greatest, Term::Number(greatest)) => values.iter().all(|it| it <= greatest),
            _ => false,
        };
        let all_are_met = |end| self.at(id, end).iter().all(|bound| is_met(end, bound));
        if all_are_met(End::Least) && all_are_met(End::Greatest) {
            self.state(id);
        }
    }

    fn is_about_numbers(&self, test: &Term) -> bool {
        let without_lengths = test.replace(&|part| {
            matches!(part, Term::Call(Function::Len, _)).then_some(Term::Number(0))
        });
        let is_number = |part: &&Term| {
            !matches!(
                part,
                Term::Word(_) | Term::Tuple(_) | Term::Set(_) | Term::Dots | Term::Mention(_)
            )
        };
        without_lengths.all().iter().all(is_number)
            && without_lengths
                .variables()
                .iter()
                .all(|&id| self.subjects[id] == Term::Variable(id))
    }

    fn add(&mut self, condition: Claimed<Condition>) {
        let Term::Binary(operator, sides) = &condition.test else {
            return self.others.push(condition);
        };
        let [left, right] = (**sides).clone();
        let latest = condition.test.variables().into_iter().max();
        let is_latest = |side: &Term| latest.is_some_and(|id| *side == self.subjects[id]);
        let orderings = match (operator, &left) {
            (Operator::AtMost | Operator::Less, Term::Call(Function::Abs, inner))
                if is_latest(&inner[0]) =>
            {
                let greatest = right.plus(-i128::from(*operator == Operator::Less));
                let least = Term::Number(0).apply(Operator::Subtract, greatest.clone());
                vec![[least, inner[0].clone()], [inner[0].clone(), greatest]]
            }
            (Operator::AtMost, _) => vec![[left, right]],
            (Operator::Less, _) if is_latest(&right) => vec![[left.plus(1), right]],
            (Operator::Less, _) => vec![[left, right.plus(-1)]],
            (Operator::Equal, _) => vec![[left.clone(), right.clone()], [right, left]],
            _ => Vec::new(),
        };
        let bounds_the_latest = |[a, b]: &[Term; 2]| {
            [(a, b), (b, a)].iter().any(|(own, other)| {
                is_latest(own) && latest.is_some_and(|id| self.is_known_at(other, id))
            })
        };
        match latest.filter(|_| !orderings.is_empty() && orderings.iter().all(bounds_the_latest)) {
            Some(id) => self.of_variables.push(condition.as_fact(id)),
            None => self.others.push(condition),
        }
        self.orderings.extend(orderings);
    }

    /// An array has no place for a `require`, so `a_i ≠ i` is a gap in the range of its items.
    pub fn gap_in<'t>(&self, test: &'t Term) -> Option<(usize, &'t Term)> {
        let Term::Binary(Operator::Unequal, sides) = test else {
            return None;
        };
        let Term::Variable(id) = sides[0] else {
            return None;
        };
        let is_its_only_one = self
            .others
            .iter()
            .filter(|it| it.test.variables().contains(&id))
            .count()
            == 1;
        (self.table.innermost(id) == Some(RepetitionKind::Array)
            && is_its_only_one
            && self.is_known_at(&sides[1], id))
        .then_some((id, &sides[1]))
    }

    /// Whether nothing depends on an array's items, nor they on their places.
    pub fn stands_alone(&self, id: usize) -> bool {
        let own = Term::Variable(id);
        let names_it = |term: &Term| term.variables().contains(&id);
        let varies = |part: &&Term| matches!(part, Term::Round | Term::OuterRound | Term::Item(_));
        let is_earlier = |term: &Term| {
            term.variables().iter().all(|&it| it < id) && !term.all().iter().any(varies)
        };
        let mut its_orderings = self
            .orderings
            .iter()
            .filter(|sides| sides.iter().any(names_it));
        let has_plain_bounds =
            its_orderings.all(|sides| sides.iter().all(|side| *side == own || is_earlier(side)));
        let is_in_a_condition = self.others.iter().any(|it| names_it(&it.test));
        let is_in_a_count = self
            .table
            .blocks
            .iter()
            .any(|it| names_it(&it.rounds.count));
        has_plain_bounds && !is_in_a_condition && !is_in_a_count
    }

    /// Whether a term has a value by the time that a variable is read.
    fn is_known_at(&self, term: &Term, id: usize) -> bool {
        term.all().iter().all(|part| match part {
            Term::Variable(other) => *other < id && self.table.is_in_sight(*other, id),
            Term::Item(other) => *other < id,
            Term::Call(Function::Sum, _) => false,
            _ => true,
        })
    }

    /// All that the statement gives at one end, or else what follows from its other conditions.
    pub fn at(&self, id: usize, end: End) -> Vec<Term> {
        self.steps.set(0);
        self.bounds_at(id, end, 0)
    }

    fn bounds_at(&self, id: usize, end: End, depth: usize) -> Vec<Term> {
        let is_stated = |(own, other): (&Term, &Term)| {
            (*own == self.subjects[id] && self.is_known_at(other, id)).then(|| other.clone())
        };
        let stated: Vec<_> = self.facing(end).filter_map(is_stated).collect();
        let mut bounds = Vec::new();
        for bound in if stated.is_empty() {
            Vec::from_iter(self.implied(id, end, id, depth))
        } else {
            stated
        } {
            let splitting = if end == End::Least {
                Function::Max
            } else {
                Function::Min
            };
            let parts = match bound {
                Term::Call(function, parts) if function == splitting => parts,
                whole => vec![whole],
            };
            for part in parts {
                if !bounds.contains(&part) {
                    bounds.push(part);
                }
            }
        }
        bounds
    }

    /// Each ordering as the side that it bounds at this end, and its bound.
    fn facing(&self, end: End) -> impl Iterator<Item = (&Term, &Term)> {
        self.orderings
            .iter()
            .map(move |[a, b]| if end == End::Least { (b, a) } else { (a, b) })
    }

    /// A bound of `id` that is known where `reader` stands.
    fn implied(&self, id: usize, end: End, reader: usize, depth: usize) -> Option<Term> {
        self.steps.set(self.steps.get() + 1);
        (depth < DEEPEST && self.steps.get() <= MOST_STEPS).then_some(())?;
        let subject = &self.subjects[id];
        let mut relevant = self
            .facing(end)
            .filter(|(own, _)| own.variables().contains(&id));
        let by_conditions = relevant.find_map(|(own, other)| {
            let own = own.replace(&|part| (*part == Term::Item(id)).then_some(Term::Variable(id)));
            let (rest, offset) = own.split_offset();
            let is_alone = rest == Some(subject);
            let is_a_share =
                end == End::Greatest && self.is_at_least_its_part(rest?, subject, depth);
            (is_alone || is_a_share).then_some(())?;
            Some(self.loosened(other, end, reader, depth + 1)?.plus(-offset))
        });
        by_conditions
            .or_else(|| self.over_all_kinds(id, end, reader))
            .or_else(|| {
                self.most_rounds(id, reader, depth)
                    .filter(|_| end == End::Greatest)
            })
    }

    /// The widest of the bounds that each hold for one kind of line: `t ≠ 1 || x ≤ n`.
    fn over_all_kinds(&self, id: usize, end: End, reader: usize) -> Option<Term> {
        let conclusions = self.others.iter().filter_map(|it| match &it.test {
            Term::Binary(Operator::Or, sides) if !sides[0].variables().contains(&id) => {
                Some(&sides[1])
            }
            _ => None,
        });
        let [own, other] = if end == End::Least { [1, 0] } else { [0, 1] };
        let mut bounds = Vec::new();
        for part in conclusions.flat_map(Term::all) {
            let bound = match part {
                Term::Binary(Operator::AtMost | Operator::Less, sides)
                    if sides[own] == self.subjects[id] =>
                {
                    &sides[other]
                }
                Term::Binary(Operator::Equal, sides) if sides[0] == self.subjects[id] => &sides[1],
                _ => continue,
            };
            if !bounds.contains(bound) {
                bounds.push(
                    Some(bound)
                        .filter(|it| self.is_known_at(it, reader))?
                        .clone(),
                );
            }
        }
        let (widest, function): (fn(i128, i128) -> i128, _) = match end {
            End::Least => (i128::min, Function::Min),
            End::Greatest => (i128::max, Function::Max),
        };
        bounds.into_iter().reduce(|a, b| match (a, b) {
            (Term::Number(a), Term::Number(b)) => Term::Number(widest(a, b)),
            (a, b) => Term::Call(function, vec![a, b]),
        })
    }

    /// There are no more rounds than the sum of something positive in each.
    fn most_rounds(&self, count: usize, reader: usize, depth: usize) -> Option<Term> {
        let is_counted = |word: &usize| {
            let block = self.table.variables[*word].blocks.last();
            block.is_some_and(|&it| self.table.blocks[it].rounds.count == Term::Variable(count))
        };
        let is_their_total = |side: &Term| {
            let total = |id: usize| Term::call(Function::Sum, self.subjects[id].clone());
            let is_positive = |id| {
                matches!(
                    self.bounds_at(id, End::Least, depth + 1)[..],
                    [Term::Number(1..)]
                ) || self.subjects[id] != Term::Variable(id)
            };
            side.variables()
                .iter()
                .any(|id| is_counted(id) && *side == total(*id) && is_positive(*id))
        };
        let [_, most] = self
            .orderings
            .iter()
            .find(|[side, _]| is_their_total(side))?;
        self.loosened(most, End::Greatest, reader, depth + 1)
    }

    /// Whether a sum or a product can be no less than one of its parts.
    fn is_at_least_its_part(&self, whole: &Term, part: &Term, depth: usize) -> bool {
        let is_at_least = |term: &Term, least| {
            let is_length = matches!(term, Term::Call(Function::Len, _));
            is_length
                || matches!(self.loosened(term, End::Least, 0, depth + DEEPEST / 2), Some(Term::Number(it)) if it >= least)
        };
        match whole {
            _ if whole == part => true,
            Term::Call(Function::Sum, of) => {
                is_at_least(&of[0], 0) && self.is_at_least_its_part(&of[0], part, depth)
            }
            Term::Binary(operator @ (Operator::Add | Operator::Multiply), sides) => {
                let least = i128::from(*operator == Operator::Multiply);
                [(0, 1), (1, 0)].iter().any(|&(own, other)| {
                    self.is_at_least_its_part(&sides[own], part, depth)
                        && is_at_least(&sides[other], least)
                })
            }
            _ => false,
        }
    }

    /// A term no nearer than this one, with nothing in it that is unknown where `reader` stands.
    fn loosened(&self, term: &Term, end: End, reader: usize, depth: usize) -> Option<Term> {
        let is_fixed =
            |part: &&Term| !matches!(part, Term::Round | Term::OuterRound | Term::Item(_));
        if self.is_known_at(term, reader) && term.all().iter().all(is_fixed) {
            return Some(term.clone());
        } else if let Some(id) = self.subjects.iter().position(|it| it == term) {
            return self.implied(id, end, reader, depth);
        }
        let Term::Binary(operator, sides) = term else {
            return match term {
                Term::Item(id) => self.implied(*id, end, reader, depth),
                Term::Call(Function::Sum, of) if end == End::Least => self
                    .loosened(&of[0], end, reader, depth)
                    .filter(|it| matches!(it, Term::Number(0..))),
                Term::Call(Function::Sum, of) => {
                    let [id] = of[0].variables()[..] else {
                        return None;
                    };
                    let [block] = self.table.running_blocks(id)[..] else {
                        return None;
                    };
                    let count =
                        self.loosened(&self.table.blocks[block].rounds.count, end, reader, depth)?;
                    Some(count.apply(
                        Operator::Multiply,
                        self.loosened(&of[0], end, reader, depth)?,
                    ))
                }
                _ => None,
            };
        };
        let left = self.loosened(&sides[0], end, reader, depth)?;
        match (operator, &sides[1]) {
            (Operator::Add, Term::Number(more)) => Some(left.plus(*more)),
            (Operator::Subtract, Term::Number(less)) => Some(left.plus(-less)),
            (Operator::Divide, divisor @ Term::Number(1..)) => {
                Some(left.apply(*operator, divisor.clone()))
            }
            (Operator::Add | Operator::Multiply, right) => {
                Some(left.apply(*operator, self.loosened(right, end, reader, depth)?))
            }
            _ => None,
        }
    }
}

/// The same condition without fractions, where integers allow that.
fn in_integers(test: &Term) -> Option<Term> {
    let has_fraction = |term: &Term| {
        term.all()
            .iter()
            .any(|part| matches!(part, Term::Fraction(_)))
    };
    let Term::Binary(operator, sides) = test else {
        return matches!(test, Term::Call(Function::Prime, _)).then(|| test.clone());
    };
    let cleared = match (operator, &sides[0], &sides[1]) {
        (Operator::AtMost, left, right) if !has_fraction(left) => {
            left.clone().apply(*operator, rounded_down(right))
        }
        (_, Term::Fraction(parts), right) if matches!(parts[1], Term::Number(1..)) => {
            parts[0].clone().apply(
                *operator,
                parts[1].clone().apply(Operator::Multiply, right.clone()),
            )
        }
        (_, left, Term::Fraction(parts)) if matches!(parts[1], Term::Number(1..)) => parts[1]
            .clone()
            .apply(Operator::Multiply, left.clone())
            .apply(*operator, parts[0].clone()),
        _ => test.clone(),
    };
    (!has_fraction(&cleared)).then_some(cleared)
}

fn rounded_down(term: &Term) -> Term {
    term.replace(&|part| match part {
        Term::Fraction(parts) => {
            Some(rounded_down(&parts[0]).apply(Operator::Divide, parts[1].clone()))
        }
        _ => None,
    })
}
