//! Prints a syntax tree as a tidy spec.

use super::tree::{
    Choice, Expr, Field, Graph, Grid, Line, Operator, Order, Part, Range, Set, Value,
};
use crate::spec::numbers::decimal_text;
use std::fmt::{self, Display, Formatter};

pub fn print(lines: &[Line]) -> String {
    lines.iter().map(|line| format!("{line}\n")).collect()
}

fn joined<T: Display>(items: &[T], separator: &str) -> String {
    items
        .iter()
        .map(T::to_string)
        .collect::<Vec<_>>()
        .join(separator)
}

/// On one line if `is_short`.
fn braces(body: &str, is_short: bool) -> String {
    if is_short {
        return format!("{{ {} }}", body.trim_end());
    }
    format!(
        "{{\n{}}}",
        body.lines()
            .map(|line| format!("    {line}\n"))
            .collect::<String>()
    )
}

fn quoted(text: &str) -> String {
    let visible = text.replace(char::is_control, " ");
    // A backslash escapes only a quote or another backslash, so most of TeX's can stay single.
    let mut escaped = String::new();
    let mut characters = visible.chars().peekable();
    while let Some(character) = characters.next() {
        let would_escape = characters
            .peek()
            .is_none_or(|next| matches!(next, '"' | '\\'));
        if character == '"' || (character == '\\' && would_escape) {
            escaped.push('\\');
        }
        escaped.push(character);
    }
    format!("\"{escaped}\"")
}

impl Display for Line {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        match self {
            Self::Fields(fields) => out.write_str(&joined(fields, ", ")),
            Self::Repeat {
                count, order, body, ..
            } => {
                let is_short = matches!(body[..], [Self::Fields(_)]);
                write!(
                    out,
                    "repeat {count}{order} {}",
                    braces(&print(body), is_short)
                )
            }
            Self::Either { choices, .. } => {
                write!(out, "either {}", braces(&joined(choices, ""), false))
            }
            Self::Graph(graph) => graph.fmt(out),
            Self::Grid(Grid {
                height,
                width,
                set,
                once,
                some,
                cells,
                ..
            }) => {
                write!(out, "grid {height}, {width} {set}")?;
                once.iter().try_for_each(|set| write!(out, " once {set}"))?;
                some.iter().try_for_each(|set| write!(out, " some {set}"))?;
                cells
                    .iter()
                    .try_for_each(|([row, column], set)| write!(out, " at({row}, {column}) {set}"))
            }
            Self::Require(_, test) => write!(out, "require {test}"),
            Self::Assume(text) => write!(out, "assume {}", quoted(text)),
            Self::Comment(text) => write!(out, "// {}", text.replace(char::is_control, " ")),
        }
    }
}

impl Display for Choice {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        write!(
            out,
            "{}{}",
            if self.is_wanted { "some " } else { "" },
            print(&self.lines)
        )
    }
}

impl Display for Graph {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        match &self.edges {
            Some(edges) => write!(out, "graph {}, {edges}", self.vertices)?,
            None => write!(out, "tree {}", self.vertices)?,
        }
        let flags = [
            (self.flags.is_simple, "simple"),
            (self.flags.is_connected, "connected"),
            (self.flags.is_directed && !self.flags.is_acyclic, "directed"),
            (self.flags.is_acyclic, "acyclic"),
            (self.flags.is_ascending, "ascending"),
            (self.flags.is_from_zero, "from 0"),
        ];
        flags
            .iter()
            .filter(|(is_set, _)| *is_set)
            .try_for_each(|(_, flag)| write!(out, " {flag}"))?;
        let mut body =
            Vec::from_iter((!self.fields.is_empty()).then(|| joined(&self.fields, ", ")));
        body.extend(
            self.requires
                .iter()
                .map(|(_, test)| format!("require {test}")),
        );
        if body.is_empty() {
            return Ok(());
        }
        write!(out, " {}", braces(&body.join("\n"), body.len() == 1))
    }
}

impl Display for Field {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        self.name
            .iter()
            .try_for_each(|name| write!(out, "{name}: "))?;
        self.value.fmt(out)
    }
}

impl Display for Value {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        match self {
            Self::Range(range) => range.fmt(out),
            Self::Word(_, parts) => out.write_str(&joined(parts, " + ")),
            Self::OneOf(_, choices) => out.write_str(&joined(choices, " | ")),
            Self::Array {
                item, count, order, ..
            } => write!(out, "[{item}; {count}]{order}"),
            Self::Table {
                row, count, order, ..
            } => {
                write!(out, "[({}); {count}]{order}", joined(row, ", "))
            }
        }
    }
}

impl Display for Range {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let dots = if self.excludes_end { ".." } else { "..=" };
        self.least.fmt(out)?;
        self.greatest
            .iter()
            .try_for_each(|greatest| write!(out, "{dots}{greatest}"))
    }
}

impl Display for Part {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        match self {
            Self::Text(text) => out.write_str(&quoted(text)),
            Self::Chars { set, length, some } => {
                write!(out, "chars({set}, {length})")?;
                some.iter().try_for_each(|set| write!(out, " some {set}"))
            }
        }
    }
}

impl Display for Set {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let Some(bytes) = &self.1 else {
            return out.write_str("?");
        };
        let mut text = String::new();
        let is_run =
            |a: &u8, b: &u8| a.is_ascii_alphanumeric() && b.is_ascii_alphanumeric() && a + 1 == *b;
        for run in bytes.chunk_by(is_run) {
            match run {
                [first, _, _, .., last] => text.extend([*first, b'-', *last].map(char::from)),
                [b'-' | b'['] => {}
                _ => text.extend(run.iter().copied().map(char::from)),
            }
        }
        // Last, they are taken as themselves.
        text.extend(
            ['[', '-']
                .into_iter()
                .filter(|&mark| bytes.contains(&(mark as u8))),
        );
        out.write_str(&quoted(&text))
    }
}

impl Display for Order {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        if self.is_distinct && self.keys.is_empty() {
            out.write_str(" distinct")?;
        }
        for key in &self.keys {
            write!(out, " distinct({})", joined(key, ", "))?;
        }
        out.write_str(if self.is_sorted { " sorted" } else { "" })
    }
}

impl Display for Expr {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        match self {
            Self::Number {
                units, digits: 0, ..
            } => out.write_str(&short_integer(*units)),
            Self::Number { units, digits, .. } => out.write_str(&decimal_text(*units, *digits)),
            Self::Name(_, name) => out.write_str(name),
            Self::Item(_, name, index) => write!(out, "{name}[{index}]"),
            Self::Negative(inner) => write!(out, "-{}", inner.bracketed(Operator::NEGATION + 1)),
            Self::Binary(_, operator, sides) => {
                let (symbol, binding) = operator.spelling();
                let space = if operator.gives_a_condition() {
                    " "
                } else {
                    ""
                };
                let left = sides[0].bracketed(binding + i64::from(*operator == Operator::Power));
                write!(
                    out,
                    "{left}{space}{symbol}{space}{}",
                    sides[1].bracketed(binding + 1)
                )
            }
            Self::Call(_, function, arguments) => {
                write!(out, "{}({})", function.name(), joined(arguments, ", "))
            }
            Self::Unknown => out.write_str("?"),
        }
    }
}

impl Expr {
    /// In brackets unless it binds at least this tightly.
    fn bracketed(&self, least_binding: i64) -> String {
        let binding = match self {
            Self::Binary(_, operator, _) => operator.spelling().1,
            Self::Negative(_) | Self::Number { units: ..0, .. } => Operator::NEGATION,
            _ => i64::MAX,
        };
        if binding < least_binding {
            format!("({self})")
        } else {
            self.to_string()
        }
    }
}

/// `2e5` for 200000.
fn short_integer(number: i128) -> String {
    let whole = number.to_string();
    let start = whole.trim_end_matches('0');
    match whole.len() - start.len() {
        zeroes @ 4.. => format!("{start}e{zeroes}"),
        _ => whole,
    }
}
