//! Parses the nodes of a formula into terms. What it does not know, it refuses.

use super::term::{Mention, Term, any_item};
use crate::spec::syntax::{Function, Operator};
use crate::statement::page::{Formula, Node};

const DEEPEST: usize = 12;
const MOST_NODES: usize = 150;

pub struct Parser<'a> {
    pub rest: &'a [Node],
    depth: usize,
    is_between_bars: bool,
}

/// Terms parted by commas. The nodes have no spaces.
pub fn list(nodes: &[Node]) -> Option<Vec<Term>> {
    let mut parser = Parser::new(nodes.get(..MOST_NODES).map_or(nodes, |_| &[]));
    parser.list().filter(|_| parser.rest.is_empty())
}

pub fn single(formula: &Formula) -> Option<Term> {
    let mut terms = list(&formula.without_spaces())?;
    terms.pop().filter(|_| terms.is_empty())
}

impl<'a> Parser<'a> {
    pub fn new(nodes: &'a [Node]) -> Self {
        Self {
            rest: nodes,
            depth: 0,
            is_between_bars: false,
        }
    }

    fn take(&mut self, symbol: char) -> bool {
        self.rest
            .strip_prefix(&[Node::Symbol(symbol)])
            .map(|rest| self.rest = rest)
            .is_some()
    }

    /// Authors often leave out the commas beside dots.
    fn list(&mut self) -> Option<Vec<Term>> {
        let mut terms = vec![self.sum()?];
        loop {
            let follows_dots = terms.last() == Some(&Term::Dots) && self.starts_a_factor();
            let goes_on =
                self.take(',') || follows_dots || self.rest.first() == Some(&Node::Symbol('…'));
            if !goes_on || self.rest.is_empty() {
                return Some(terms);
            }
            terms.push(self.sum()?);
        }
    }

    fn sum(&mut self) -> Option<Term> {
        let mut sum = if self.take('-') {
            Term::Number(0).apply(Operator::Subtract, self.product()?)
        } else {
            self.product()?
        };
        let first = sum.clone();
        loop {
            if self.take('-') {
                sum = sum.apply(Operator::Subtract, self.product()?);
            } else if !self.take('+') {
                return Some(sum);
            } else if self.take('…') {
                self.take('+');
                sum = Term::call(Function::Sum, any_item(&first, &self.product()?)?);
            } else {
                sum = sum.apply(Operator::Add, self.product()?);
            }
        }
    }

    fn product(&mut self) -> Option<Term> {
        let mut product = self.power()?;
        while product != Term::Dots {
            if self.take('/') {
                product = Term::Fraction(Box::new([product, self.power()?]));
            } else if self.take('%') {
                product = product.apply(Operator::Remainder, self.power()?);
            } else if self.take('×') || self.starts_a_factor() {
                product = product.apply(Operator::Multiply, self.power()?);
            } else {
                break;
            }
        }
        Some(product)
    }

    fn starts_a_factor(&self) -> bool {
        match self.rest.first() {
            Some(Node::Name(_) | Node::Fraction(..) | Node::Symbol('(' | '⌊' | '⌈')) => true,
            Some(Node::Symbol('|')) => !self.is_between_bars,
            _ => false,
        }
    }

    fn power(&mut self) -> Option<Term> {
        let base = self.primary()?;
        let [Node::Sup(exponent), rest @ ..] = self.rest else {
            return Some(base);
        };
        self.rest = rest;
        Some(base.apply(Operator::Power, single(exponent)?))
    }

    pub fn primary(&mut self) -> Option<Term> {
        let (first, rest) = self.rest.split_first()?;
        self.rest = rest;
        match first {
            Node::Number(digits) => number(digits),
            Node::Code(word) => Some(word.parse().map_or(Term::Word(word.clone()), Term::Number)),
            Node::Name(name) if name == "min" || name == "max" => {
                let function = if name == "min" {
                    Function::Min
                } else {
                    Function::Max
                };
                let (Term::Tuple(arguments) | Term::Set(arguments)) = self.primary()? else {
                    return None;
                };
                Some(Term::Call(function, arguments))
            }
            Node::Name(name) => self.mention(name),
            Node::Fraction(above, below) => {
                Some(Term::Fraction(Box::new([single(above)?, single(below)?])))
            }
            Node::Symbol('…') => Some(Term::Dots),
            Node::Symbol('±') => {
                let size = self.deeper(Self::primary)?;
                Some(Term::Set(vec![
                    Term::Number(0).apply(Operator::Subtract, size.clone()),
                    size,
                ]))
            }
            Node::Symbol('∑') => {
                while let [Node::Sub(_) | Node::Sup(_), rest @ ..] = self.rest {
                    self.rest = rest;
                }
                Some(Term::call(Function::Sum, self.deeper(Self::product)?))
            }
            Node::Symbol(open) => self.bracketed(*open),
            _ => None,
        }
    }

    fn mention(&mut self, base: &str) -> Option<Term> {
        let mut indices = Vec::new();
        loop {
            if let [Node::Sub(sub), rest @ ..] = self.rest {
                self.rest = rest;
                indices.extend(indices_of(sub)?);
            } else if self.take('[') {
                indices.extend(self.up_to(']')?);
            } else {
                return Some(Term::Mention(Mention {
                    base: base.into(),
                    indices,
                }));
            }
        }
    }

    fn bracketed(&mut self, open: char) -> Option<Term> {
        let pairs = [
            ('(', ')'),
            ('[', ']'),
            ('{', '}'),
            ('|', '|'),
            ('⌊', '⌋'),
            ('⌈', '⌉'),
        ];
        let (_, close) = pairs.into_iter().find(|(known, _)| *known == open)?;
        let was_between_bars = std::mem::replace(&mut self.is_between_bars, open == '|');
        let terms = self.up_to(close)?;
        self.is_between_bars = was_between_bars;
        match (open, &terms[..]) {
            ('{', _) => Some(Term::Set(terms)),
            ('(', [only]) => Some(only.clone()),
            ('(' | '[', _) => Some(Term::Tuple(terms)),
            ('|', [only]) => Some(Term::call(Function::Abs, only.clone())),
            ('⌊' | '⌈', [Term::Fraction(parts)]) => {
                let [mut above, below] = (**parts).clone();
                if open == '⌈' {
                    above = above.apply(Operator::Add, below.plus(-1));
                }
                Some(above.apply(Operator::Divide, below))
            }
            _ => None,
        }
    }

    fn up_to(&mut self, close: char) -> Option<Vec<Term>> {
        self.deeper(Self::list).filter(|_| self.take(close))
    }

    fn deeper<T>(&mut self, read: fn(&mut Self) -> Option<T>) -> Option<T> {
        self.depth += 1;
        let result = if self.depth > DEEPEST {
            None
        } else {
            read(self)
        };
        self.depth -= 1;
        result
    }
}

fn number(digits: &str) -> Option<Term> {
    let Some((whole, fraction)) = digits.split_once('.') else {
        return digits.parse().ok().map(Term::Number);
    };
    let scale = 10_i128.checked_pow(fraction.len() as u32)?;
    Some(Term::Fraction(Box::new([
        Term::Number(format!("{whole}{fraction}").parse().ok()?),
        Term::Number(scale),
    ])))
}

/// `ij` and `i1` are two indices each.
fn indices_of(sub: &Formula) -> Option<Vec<Term>> {
    let nodes = sub.without_spaces();
    match &nodes[..] {
        [Node::Name(letters)]
            if letters.len() == 2
                && letters.starts_with('i')
                && letters.ends_with(['j', 'k', 'm', 'n', 'N', 'M', 'W']) =>
        {
            Some(vec![Term::name("i"), Term::name(&letters[1..])])
        }
        // `f_{ik_i}`
        [Node::Name(letters), inner @ Node::Sub(_)]
            if letters.len() == 2 && letters.starts_with('i') =>
        {
            Some(
                [
                    vec![Term::name("i")],
                    list(&[Node::Name(letters[1..].into()), inner.clone()])?,
                ]
                .concat(),
            )
        }
        // `C_{S_x S_y}`
        [Node::Name(_), Node::Sub(_), Node::Name(_), Node::Sub(_)] => {
            Some([list(&nodes[..2])?, list(&nodes[2..])?].concat())
        }
        [Node::Name(letter), Node::Number(digits)] => {
            Some(vec![Term::name(letter), number(digits)?])
        }
        [Node::Number(digits), Node::Name(letter)] if letter == "i" || letter == "j" => {
            Some(vec![number(digits)?, Term::name(letter)])
        }
        _ => list(&nodes),
    }
}
