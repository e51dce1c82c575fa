//! Writes one variable as a value of the syntax tree.

use super::bounds::{Bounds, End};
use super::claims::Property;
use super::knowledge::Knowledge;
use super::layout::ReadAs;
use super::table::{RepetitionKind, Table};
use super::term::Term;
use super::term::as_character;
use crate::spec::syntax::{At, Expr, Function, Operator, Part, Range, Set, Value};

/// Wider than any sample's numbers, with room to calculate.
const WIDE: i128 = 10_i128.pow(30);

pub struct Writer<'a> {
    pub table: &'a Table,
    pub knowledge: &'a Knowledge,
    pub bounds: &'a Bounds<'a>,
    pub names: Vec<String>,
    /// What is not known is left wide open, so that a sample can be read by the rest.
    pub is_probe: bool,
    /// The most edges of a simple graph, which the language knows by itself.
    pub implied: Option<(usize, Term)>,
}

impl Writer<'_> {
    pub fn expr(&self, term: &Term) -> Expr {
        match term {
            Term::Number(number) => Expr::integer(*number),
            Term::Variable(id) => Expr::name(&self.names[*id]),
            Term::Item(id) => Expr::Item(At(0), self.names[*id].clone(), Box::new(Expr::name("i"))),
            Term::Round => Expr::name("i"),
            Term::OuterRound => Expr::name("row"),
            Term::Binary(Operator::Subtract, sides) if sides[0] == Term::Number(0) => {
                Expr::Negative(Box::new(self.expr(&sides[1])))
            }
            Term::Binary(operator, sides) => {
                self.expr(&sides[0]).apply(*operator, self.expr(&sides[1]))
            }
            Term::Call(function, parts) => Expr::Call(
                At(0),
                *function,
                parts.iter().map(|it| self.expr(it)).collect(),
            ),
            _ => Expr::Unknown,
        }
    }

    pub fn literal(&self, literal: &Term) -> Value {
        match literal {
            Term::Word(word) => Value::Word(At(0), vec![Part::Text(word.clone())]),
            Term::Dots if self.is_probe => self.chars(
                None,
                Range::new(Expr::integer(1), Expr::integer(WIDE)),
                None,
            ),
            other => Value::Range(Range::exactly(self.expr(other))),
        }
    }

    /// Of an array, one item. It consumes the claims that the value states.
    pub fn value(&self, id: usize) -> Value {
        if let Some(members) = self.knowledge.members(id) {
            self.state_members(id, members);
            return self.one_of(members);
        } else if !self.knowledge.is_word[id] {
            return self.number(id);
        }
        self.state_alphabet_and_length(id);
        self.with_fixed_ends(id).unwrap_or_else(|| {
            let some = self.knowledge.wanted_characters(id);
            self.knowledge.state(
                id,
                |it| matches!(it, Property::Some(own) if Some(own) == some.as_ref()),
            );
            self.chars(self.alphabet(id), self.length(id), some)
        })
    }

    /// A list of values also states the alphabet and the bounds that all of them keep.
    fn state_members(&self, id: usize, members: &[Term]) {
        let text = |member: &Term| match member {
            Term::Word(word) => word.clone(),
            Term::Number(number) => number.to_string(),
            _ => String::new(),
        };
        self.knowledge.state(id, |property| match property {
            Property::OneOf(own) => members.iter().all(|it| own.contains(it)),
            Property::Alphabet(own) => members
                .iter()
                .all(|it| text(it).bytes().all(|it| own.contains(&it))),
            _ => false,
        });
        let measure = |member: &Term| match member {
            Term::Number(number) if !self.knowledge.is_word[id] => *number,
            word => text(word).len() as i128,
        };
        self.bounds
            .state_if_met_by(id, &Vec::from_iter(members.iter().map(measure)));
    }

    pub fn state_alphabet_and_length(&self, id: usize) {
        self.knowledge
            .state(id, |it| matches!(it, Property::Alphabet(_)));
        if self.table.innermost(id) == Some(RepetitionKind::Glued) {
            let digits = self.alphabet(id).unwrap_or_default().into_iter();
            self.bounds.state_if_met_by(
                id,
                &Vec::from_iter(digits.map(|it| i128::from(it) - i128::from(b'0'))),
            );
        } else {
            self.bounds.state(id);
        }
    }

    fn number(&self, id: usize) -> Value {
        self.bounds.state(id);
        let is_counted = self
            .table
            .blocks
            .iter()
            .any(|it| it.rounds.count.variables().contains(&id));
        let is_unheard_of = [End::Least, End::Greatest]
            .iter()
            .all(|&end| self.bounds.at(id, end).is_empty());
        if self.is_probe
            && is_unheard_of
            && !is_counted
            && self.table.variables[id].value.read_as.is_none()
        {
            return self.literal(&Term::Dots);
        }
        let [least, greatest] = [End::Least, End::Greatest].map(|end| self.bound(id, end));
        for condition in &self.bounds.others {
            if let Some((_, gap)) = self
                .bounds
                .gap_in(&condition.test)
                .filter(|(own, _)| *own == id)
            {
                condition.state();
                return self.range_without(gap, least, greatest);
            }
        }
        let decimals = self.knowledge.find(id, |it| match it {
            Property::Decimals(digits) => Some(*digits),
            _ => None,
        });
        let decimals = decimals.unwrap_or(0);
        let exception = self.knowledge.exception(id);
        self.knowledge.state(id, |it| {
            matches!(it, Property::Decimals(_))
                || Some(it) == exception.map(Property::OrElse).as_ref()
        });
        let in_decimals = |bound| match bound {
            Expr::Number {
                at,
                units,
                digits: 0,
            } => Expr::Number {
                at,
                units: units.saturating_mul(10_i128.pow(decimals)),
                digits: decimals,
            },
            other => other,
        };
        let range = Value::Range(Range::new(in_decimals(least), in_decimals(greatest)));
        match exception {
            Some(number) => Value::OneOf(At(0), vec![self.literal(&Term::Number(number)), range]),
            None => self.long_number(id).unwrap_or(range),
        }
    }

    pub fn range_without(&self, gap: &Term, least: Expr, greatest: Expr) -> Value {
        let [below, above] = [-1, 1].map(|step| self.expr(&gap.plus(step)));
        let nearer = |function, ends: [&Expr; 2]| match (function, ends) {
            (Function::Min, [Expr::Number { units: a, .. }, Expr::Number { units: b, .. }]) => {
                Expr::integer(*a.min(b))
            }
            (Function::Max, [Expr::Number { units: a, .. }, Expr::Number { units: b, .. }]) => {
                Expr::integer(*a.max(b))
            }
            _ => Expr::Call(At(0), function, ends.map(Expr::clone).into()),
        };
        let lower = Range::new(least.clone(), nearer(Function::Min, [&below, &greatest]));
        let upper = Range::new(nearer(Function::Max, [&above, &least]), greatest.clone());
        match self.expr(gap) {
            gap if gap == least => Value::Range(upper),
            gap if gap == greatest => Value::Range(lower),
            _ => Value::OneOf(At(0), [lower, upper].map(Value::Range).into()),
        }
    }

    /// A word in parts, if something is said of its ends and that can be stated.
    fn with_fixed_ends(&self, id: usize) -> Option<Value> {
        let alphabet = self
            .alphabet(id)
            .filter(|_| self.knowledge.wanted_characters(id).is_none())?;
        let first = self.knowledge.find(id, |it| match it {
            Property::Starts(bytes) => Some(bytes.clone()),
            Property::NeverStarts(banned) => Some(
                alphabet
                    .iter()
                    .copied()
                    .filter(|it| !banned.contains(it))
                    .collect(),
            ),
            _ => None,
        });
        let last = self.knowledge.find(id, |it| match it {
            Property::Ends(bytes) => Some(bytes.clone()),
            _ => None,
        });
        self.knowledge.state(id, |it| match it {
            Property::Starts(bytes) => first.iter().flatten().all(|it| bytes.contains(it)),
            Property::NeverStarts(banned) => !first.iter().flatten().any(|it| banned.contains(it)),
            Property::Ends(bytes) => last.iter().flatten().all(|it| bytes.contains(it)),
            _ => false,
        });
        let ends = Some(first.iter().chain(&last).count() as i128).filter(|&it| it > 0)?;
        let shortened = |length: Expr| match length {
            Expr::Number { units, .. } => Expr::integer((units - ends).max(0)),
            Expr::Unknown => length,
            _ => length.apply(Operator::Subtract, Expr::integer(ends)),
        };
        let whole = self.length(id);
        let part = |bytes, length| Part::Chars {
            set: self.set(Some(bytes)),
            length,
            some: None,
        };
        let end = |bytes: Vec<u8>| match bytes[..] {
            [only] => Part::Text(char::from(only).into()),
            _ => part(bytes, Range::exactly(Expr::integer(1))),
        };
        let middle = Range {
            least: shortened(whole.least),
            greatest: whole.greatest.map(shortened),
            ..whole
        };
        let parts = [first.map(end), Some(part(alphabet, middle)), last.map(end)];
        Some(Value::Word(At(0), parts.into_iter().flatten().collect()))
    }

    /// A number up to a power of ten that no integer holds, as a word of digits.
    fn long_number(&self, id: usize) -> Option<Value> {
        let [least, greatest] = [End::Least, End::Greatest].map(|end| self.bounds.at(id, end));
        let ([Term::Number(least @ (0 | 1))], [greatest]) = (&least[..], &greatest[..]) else {
            return None;
        };
        let (Some(Term::Binary(Operator::Power, power)), offset @ (-1 | 0)) =
            greatest.split_offset()
        else {
            return None;
        };
        let [Term::Number(10), Term::Number(digits)] = **power else {
            return None;
        };
        let digits_of = |set: &[u8], least, greatest| Part::Chars {
            set: self.set(Some(set.into())),
            length: Range::new(Expr::integer(least), Expr::integer(greatest)),
            some: None,
        };
        // The form with the most values is last, where the extremes look for the greatest.
        let mut forms = Vec::from_iter((*least == 0).then(|| vec![Part::Text("0".into())]));
        forms.extend(
            (offset == 0).then(|| vec![Part::Text("1".into()), digits_of(b"0", digits, digits)]),
        );
        forms.push(vec![
            digits_of(b"123456789", 1, 1),
            digits_of(b"0123456789", 0, digits - 1),
        ]);
        let mut words: Vec<_> = forms
            .into_iter()
            .map(|parts| Value::Word(At(0), parts))
            .collect();
        Some(if words.len() == 1 {
            words.remove(0)
        } else {
            Value::OneOf(At(0), words)
        })
    }

    fn one_of(&self, members: &[Term]) -> Value {
        let follows =
            |pair: &[Term]| matches!(pair, [Term::Number(a), Term::Number(b)] if a + 1 == *b);
        let characters: Option<Vec<u8>> = members.iter().map(as_character).collect();
        match members {
            [only] => self.literal(only),
            [first, .., last] if members.windows(2).all(follows) => {
                Value::Range(Range::new(self.expr(first), self.expr(last)))
            }
            _ if members.len() > 4
                && characters.is_some()
                && members.iter().any(|it| matches!(it, Term::Word(_))) =>
            {
                self.chars(characters, Range::exactly(Expr::integer(1)), None)
            }
            _ => Value::OneOf(
                At(0),
                members.iter().map(|member| self.literal(member)).collect(),
            ),
        }
    }

    fn chars(&self, set: Option<Vec<u8>>, length: Range, some: Option<Vec<u8>>) -> Value {
        let some = some.map(|some| Set(At(0), Some(some)));
        Value::Word(
            At(0),
            vec![Part::Chars {
                set: self.set(set),
                length,
                some,
            }],
        )
    }

    pub fn set(&self, bytes: Option<Vec<u8>>) -> Set {
        let mut unique: Option<Vec<u8>> = bytes.as_ref().map(|_| Vec::new());
        for byte in bytes.into_iter().flatten() {
            unique
                .iter_mut()
                .filter(|it| !it.contains(&byte))
                .for_each(|it| it.push(byte));
        }
        Set(
            At(0),
            unique.or(self.is_probe.then(|| (b'!'..=b'~').collect())),
        )
    }

    /// The digits of a glued word may be given by bounds.
    pub fn alphabet(&self, id: usize) -> Option<Vec<u8>> {
        let digit = |end| as_character(self.bounds.at(id, end).first()?);
        let by_bounds = || Some((digit(End::Least)?..=digit(End::Greatest)?).collect());
        let is_glued = self.table.innermost(id) == Some(RepetitionKind::Glued);
        let stated = self.knowledge.characters(id, |it| match it {
            Property::Alphabet(bytes) => Some(bytes),
            _ => None,
        });
        let mentioned = self.knowledge.characters(id, |it| match it {
            Property::Mentioned(bytes) => Some(bytes),
            _ => None,
        });
        // "S has length 3, and one each of R, M and S" leaves room for no others.
        let single = self.knowledge.single_characters(id);
        let fills_it = self.length(id) == Range::exactly(Expr::integer(single.len() as i128));
        Some(stated)
            .filter(|it| !it.is_empty())
            .or_else(|| by_bounds().filter(|_| is_glued))
            .or(fills_it.then_some(single))
            .or(Some(mentioned).filter(|it| it.len() > 1))
    }

    pub fn length(&self, id: usize) -> Range {
        let variable = &self.table.variables[id];
        match variable
            .blocks
            .last()
            .map(|&block| &self.table.blocks[block])
        {
            Some(block) if block.kind == RepetitionKind::Glued => {
                Range::exactly(self.expr(&block.rounds.count))
            }
            _ if variable.value.read_as == Some(ReadAs::Character) => {
                Range::exactly(Expr::integer(1))
            }
            _ => {
                if let Some(length) = self.named_length(id) {
                    return Range::exactly(self.expr(&Term::Variable(length)));
                }
                // A word of an input cannot be empty.
                let is_open = self.bounds.at(id, End::Least).is_empty()
                    && !self.bounds.at(id, End::Greatest).is_empty();
                let least = if is_open {
                    Expr::integer(1)
                } else {
                    self.bound(id, End::Least)
                };
                Range::new(least, self.bound(id, End::Greatest))
            }
        }
    }

    /// For a word without a bound, the last value before it that is called a length.
    fn named_length(&self, id: usize) -> Option<usize> {
        let is_open = self.bounds.at(id, End::Greatest).is_empty();
        (0..id).rfind(|&other| {
            let names_a_length = self.knowledge.properties[other]
                .iter()
                .any(|it| it.fact == Property::NamesALength);
            is_open && names_a_length && self.table.is_in_sight(other, id)
        })
    }

    fn bound(&self, id: usize, end: End) -> Expr {
        let mut terms = self.bounds.at(id, end);
        if terms.len() > 1 && end == End::Greatest {
            terms.retain(|term| {
                self.implied
                    .as_ref()
                    .is_none_or(|(of, implied)| *of != id || term != implied)
            });
        }
        let numbers = terms.iter().filter_map(|it| {
            if let Term::Number(number) = it {
                Some(*number)
            } else {
                None
            }
        });
        let tightest = if end == End::Least {
            numbers.max()
        } else {
            numbers.min()
        };
        terms.retain(|term| !matches!(term, Term::Number(number) if Some(*number) != tightest));
        match (&terms[..], end) {
            ([], End::Least) if self.is_probe => {
                Expr::integer(if self.knowledge.is_word[id] { 0 } else { -WIDE })
            }
            ([], End::Greatest) if self.is_probe => Expr::integer(WIDE),
            ([], _) => Expr::Unknown,
            ([only], _) => self.expr(only),
            (_, End::Least) => self.expr(&Term::Call(Function::Max, terms)),
            (_, End::Greatest) => self.expr(&Term::Call(Function::Min, terms)),
        }
    }
}
