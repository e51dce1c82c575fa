//! A formula, whether it came as TeX or as MathML.

use std::fmt::{self, Display, Formatter, Write};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Formula(pub Vec<Node>);

#[derive(Clone, Debug, PartialEq)]
pub enum Node {
    /// Digits, perhaps with a point.
    Number(String),
    /// A run of letters, which may be one name or a product.
    Name(String),
    /// One spelling for each sign: `≤`, `×`, `-`, `…`.
    Symbol(char),
    /// In typewriter letters, so it stands for itself.
    Code(String),
    /// Words, or a command that is not known.
    Text(String),
    Space,
    /// These two belong to the node before them.
    Sub(Formula),
    Sup(Formula),
    Fraction(Formula, Formula),
}

impl Node {
    pub fn is_relation(&self) -> bool {
        matches!(self, Self::Symbol('<' | '>' | '≤' | '≥' | '=' | '≠' | '∈'))
    }
}

impl Formula {
    pub fn has_relation(&self) -> bool {
        self.0.iter().any(Node::is_relation)
    }

    pub fn has_bound(&self) -> bool {
        self.0
            .iter()
            .any(|node| matches!(node, Node::Symbol('<' | '>' | '≤' | '≥')))
    }

    pub fn without_spaces(&self) -> Vec<Node> {
        self.0
            .iter()
            .filter(|node| **node != Node::Space)
            .cloned()
            .collect()
    }
}

/// As TeX that is easy to read, and that gives the same formula again.
impl Display for Formula {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let script = |mark: char, inner: &Self| match inner.to_string() {
            text if text.chars().count() == 1 => format!("{mark}{text}"),
            text => format!("{mark}{{{text}}}"),
        };
        let is_relation_at = |index: Option<usize>| {
            index
                .and_then(|index| self.0.get(index))
                .is_some_and(Node::is_relation)
        };
        for (index, node) in self.0.iter().enumerate() {
            match node {
                Node::Number(text) | Node::Name(text) => out.write_str(text)?,
                Node::Symbol(mark @ ('{' | '}')) => write!(out, "\\{mark}")?,
                Node::Symbol(mark) if node.is_relation() => write!(out, " {mark} ")?,
                Node::Symbol(mark) => out.write_char(*mark)?,
                Node::Code(text) => write!(out, "\\texttt{{{text}}}")?,
                Node::Text(command) if command.starts_with('\\') => write!(out, "{command} ")?,
                Node::Text(text) => write!(out, "\\text{{{text}}}")?,
                Node::Space
                    if is_relation_at(index.checked_sub(1)) || is_relation_at(Some(index + 1)) => {}
                Node::Space => out.write_char(' ')?,
                Node::Sub(inner) => out.write_str(&script('_', inner))?,
                Node::Sup(inner) => out.write_str(&script('^', inner))?,
                Node::Fraction(above, below) => write!(out, "\\frac{{{above}}}{{{below}}}")?,
            }
        }
        Ok(())
    }
}
