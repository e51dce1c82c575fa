//! The meaning of a formula: a number, a name, or arithmetic on these.

use crate::spec::syntax::{Function, Operator};

#[derive(Clone, Debug, PartialEq)]
pub enum Term {
    Number(i128),
    /// A word that stands for itself.
    Word(String),
    Mention(Mention),
    Binary(Operator, Box<[Term; 2]>),
    /// A quotient that is not rounded.
    Fraction(Box<[Term; 2]>),
    Call(Function, Vec<Term>),
    Tuple(Vec<Term>),
    Set(Vec<Term>),
    Dots,
    /// Once a mention is matched: this variable of the layout.
    Variable(usize),
    /// The same, where it is the item of an earlier array in the present round.
    Item(usize),
    /// The present round, from 1.
    Round,
    /// The same of the block around that.
    OuterRound,
}

/// A name as a statement writes it, such as `A_{i,j}`.
#[derive(Clone, Debug, PartialEq)]
pub struct Mention {
    pub base: String,
    pub indices: Vec<Term>,
}

impl Term {
    pub fn name(base: &str) -> Self {
        Self::Mention(Mention {
            base: base.into(),
            indices: Vec::new(),
        })
    }

    /// Works numbers out, where they fit.
    pub fn apply(self, operator: Operator, other: Self) -> Self {
        let value = match (&self, operator, &other) {
            (Self::Number(a), Operator::Add, Self::Number(b)) => a.checked_add(*b),
            (Self::Number(a), Operator::Subtract, Self::Number(b)) => a.checked_sub(*b),
            (Self::Number(a), Operator::Multiply, Self::Number(b)) => a.checked_mul(*b),
            (Self::Number(a), Operator::Power, Self::Number(b)) => {
                u32::try_from(*b).ok().and_then(|b| a.checked_pow(b))
            }
            (Self::Fraction(parts), Operator::Multiply, Self::Number(factor)) => match **parts {
                [Self::Number(a), Self::Number(b)] if factor.checked_rem(b) == Some(0) => {
                    a.checked_mul(factor / b)
                }
                _ => None,
            },
            _ => None,
        };
        value.map_or_else(
            || Self::Binary(operator, Box::new([self, other])),
            Self::Number,
        )
    }

    pub fn plus(&self, more: i128) -> Self {
        let (rest, own) = self.split_offset();
        match (rest, own.saturating_add(more)) {
            (None, sum) => Self::Number(sum),
            (Some(rest), 0) => rest.clone(),
            (Some(rest), sum @ 1..) => rest.clone().apply(Operator::Add, Self::Number(sum)),
            (Some(rest), sum) => rest
                .clone()
                .apply(Operator::Subtract, Self::Number(sum.saturating_neg())),
        }
    }

    /// What is not a plain number, and the number that is added to it.
    pub fn split_offset(&self) -> (Option<&Self>, i128) {
        match self {
            Self::Number(number) => (None, *number),
            Self::Binary(operator, sides) => match (operator, &sides[1]) {
                (Operator::Add, Self::Number(number)) => (Some(&sides[0]), *number),
                (Operator::Subtract, Self::Number(number)) => {
                    (Some(&sides[0]), number.saturating_neg())
                }
                _ => (Some(self), 0),
            },
            _ => (Some(self), 0),
        }
    }

    pub fn call(function: Function, argument: Self) -> Self {
        Self::Call(function, vec![argument])
    }

    pub fn as_mention(&self) -> Option<&Mention> {
        if let Self::Mention(mention) = self {
            Some(mention)
        } else {
            None
        }
    }

    /// Its name, if it is one without indices.
    pub fn as_name(&self) -> Option<&str> {
        self.as_mention()
            .filter(|it| it.indices.is_empty())
            .map(|it| it.base.as_str())
    }

    /// The indices of a mention are not among them.
    pub fn parts(&self) -> &[Self] {
        match self {
            Self::Binary(_, sides) | Self::Fraction(sides) => &sides[..],
            Self::Call(_, parts) | Self::Tuple(parts) | Self::Set(parts) => parts,
            _ => &[],
        }
    }

    /// Itself and all that is in it.
    pub fn all(&self) -> Vec<&Self> {
        std::iter::once(self)
            .chain(self.parts().iter().flat_map(Self::all))
            .collect()
    }

    pub fn mentions(&self) -> Vec<&Mention> {
        self.all()
            .into_iter()
            .filter_map(Self::as_mention)
            .collect()
    }

    pub fn variables(&self) -> Vec<usize> {
        let id = |part: &Self| match part {
            Self::Variable(id) | Self::Item(id) => Some(*id),
            _ => None,
        };
        self.all().into_iter().filter_map(id).collect()
    }

    /// With each outermost part that `replacement` has something for replaced by that.
    pub fn replace(&self, replacement: &dyn Fn(&Self) -> Option<Self>) -> Self {
        let each = |parts: &[Self]| parts.iter().map(|part| part.replace(replacement)).collect();
        let both = |sides: &[Self; 2]| Box::new(sides.each_ref().map(|it| it.replace(replacement)));
        replacement(self).unwrap_or_else(|| match self {
            Self::Binary(operator, sides) => Self::Binary(*operator, both(sides)),
            Self::Fraction(sides) => Self::Fraction(both(sides)),
            Self::Call(function, parts) => Self::Call(*function, each(parts)),
            Self::Tuple(parts) => Self::Tuple(each(parts)),
            Self::Set(parts) => Self::Set(each(parts)),
            other => other.clone(),
        })
    }
}

impl Mention {
    /// The place of the one index in which two mentions of one name differ.
    pub fn varying_index(&self, other: &Self) -> Option<usize> {
        if self.base != other.base || self.indices.len() != other.indices.len() {
            return None;
        }
        let mut places =
            (0..self.indices.len()).filter(|&at| self.indices[at] != other.indices[at]);
        places.next().filter(|_| places.next().is_none())
    }
}

/// `A_i` for `A_1` and `A_N`, and likewise for tuples and lengths of such.
pub fn any_item(first: &Term, last: &Term) -> Option<Term> {
    match (first, last) {
        (Term::Mention(first), Term::Mention(last)) => {
            let at = first.varying_index(last)?;
            let mut item = first.clone();
            let is_taken = item.indices.contains(&Term::name("i"));
            item.indices[at] = Term::name(if is_taken { "j" } else { "i" });
            Some(Term::Mention(item))
        }
        (Term::Tuple(first), Term::Tuple(last)) => first
            .iter()
            .zip(last)
            .map(|(a, b)| any_item(a, b))
            .collect::<Option<_>>()
            .map(Term::Tuple),
        (Term::Set(first), Term::Set(last)) => {
            let pair = any_item(&Term::Tuple(first.clone()), &Term::Tuple(last.clone()))?;
            Some(Term::Set(pair.parts().to_vec()))
        }
        // The characters of a word stand side by side, as factors do.
        (Term::Binary(Operator::Multiply, factors), Term::Mention(_)) => {
            any_item(&factors[0], last)
        }
        (Term::Call(function, first), Term::Call(_, last)) => Some(Term::call(
            *function,
            any_item(first.first()?, last.first()?)?,
        )),
        _ => None,
    }
}

/// A list in which `A_1, …, A_N` has become `A_i`.
pub fn without_dots(mut list: Vec<Term>) -> Option<Vec<Term>> {
    while let Some(dots) = list.iter().position(|term| *term == Term::Dots) {
        let last = list.get(dots + 1)?.clone();
        let start = (0..dots)
            .rev()
            .take_while(|&at| any_item(&list[at], &last).is_some())
            .last()?;
        list.splice(start..=dots + 1, any_item(&list[start], &last));
    }
    Some(list)
}

pub fn as_character(member: &Term) -> Option<u8> {
    match member {
        Term::Word(word) if word.len() == 1 => word.bytes().next(),
        Term::Number(digit @ 0..=9) => Some(b'0' + *digit as u8),
        _ => None,
    }
}
