//! Lines and blocks.

use super::expression::{condition, integer};
use super::token::{
    Input, Mistake, Parsed, ParserState, blank, expected, keyword, line_breaks, need, nested,
    offset, sentence, take,
};
use super::tree::{At, Choice, Graph, GraphFlags, Grid, Line, Order};
use super::value::{character_set, fields, order_flag, set_after};
use winnow::stream::LocatingSlice;

pub struct Parse {
    pub lines: Vec<Line>,
    /// Where its first `?` stands.
    pub first_unknown: Option<usize>,
}

pub fn parse(text: &str) -> Parsed<Parse> {
    let input = &mut Input {
        input: LocatingSlice::new(text),
        state: ParserState::default(),
    };
    blank(input)?;
    let lines = lines(input, &mut line)?;
    if !input.is_empty() || lines.iter().all(|line| matches!(line, Line::Assume(_))) {
        return expected(input, "a value, such as `n: 1..=2e5`");
    }
    Ok(Parse {
        lines,
        first_unknown: input.state.first_unknown,
    })
}

/// Lines up to a `}` or the end.
fn lines<T>(input: &mut Input, one: &mut dyn FnMut(&mut Input) -> Parsed<T>) -> Parsed<Vec<T>> {
    let is_at_end = |input: &Input| input.is_empty() || input.starts_with('}');
    let mut parsed = Vec::new();
    line_breaks(input)?;
    while !is_at_end(input) {
        input.state.operators = 0;
        parsed.push(one(input)?);
        if !line_breaks(input)? && !is_at_end(input) {
            return expected(input, "`,` or the end of the line");
        }
    }
    Ok(parsed)
}

fn braced<T>(input: &mut Input, one: &mut dyn FnMut(&mut Input) -> Parsed<T>) -> Parsed<Vec<T>> {
    line_breaks(input)?;
    need(input, "{")?;
    let parsed = nested(input, |input| lines(input, one))?;
    if parsed.is_empty() {
        return expected(input, "a line in these braces");
    }
    need(input, "}").map(|()| parsed)
}

fn line(input: &mut Input) -> Parsed<Line> {
    let at = At(offset(input));
    let after_word = input
        .trim_start_matches(char::is_alphanumeric)
        .trim_start_matches(' ');
    if after_word.starts_with(':') {
        fields(input).map(Line::Fields)
    // `assume` is not reserved, so that it can still be a name.
    } else if after_word.starts_with('"') && keyword(input, "assume")? {
        sentence(input).map(Line::Assume)
    } else if keyword(input, "repeat")? {
        repeat(input, at)
    } else if keyword(input, "either")? {
        either(input, at)
    } else if keyword(input, "tree")? {
        graph(input, at, true).map(Line::Graph)
    } else if keyword(input, "graph")? {
        graph(input, at, false).map(Line::Graph)
    } else if keyword(input, "grid")? {
        grid(input, at).map(Line::Grid)
    } else if keyword(input, "require")? {
        Ok(Line::Require(At(offset(input)), condition(input)?))
    } else {
        fields(input).map(Line::Fields)
    }
}

fn repeat(input: &mut Input, at: At) -> Parsed<Line> {
    let count = integer(input)?;
    let mut order = Order::default();
    while order_flag(input, &mut order)? {
        if order.is_distinct && take(input, "(")? {
            let mut key = vec![nested(input, integer)?];
            while take(input, ",")? {
                key.push(nested(input, integer)?);
            }
            order.keys.push(key);
            need(input, ")")?;
        }
    }
    Ok(Line::Repeat {
        at,
        count,
        order,
        body: braced(input, &mut line)?,
    })
}

fn either(input: &mut Input, at: At) -> Parsed<Line> {
    let marked = braced(input, &mut |input| {
        Ok((offset(input), keyword(input, "some")?, line(input)?))
    })?;
    let mut choices: Vec<Choice> = Vec::new();
    for (at, is_wanted, line) in marked {
        match (&line, choices.last_mut()) {
            (Line::Require(..) | Line::Assume(_), Some(last)) if !is_wanted => {
                last.lines.push(line)
            }
            (Line::Require(..) | Line::Assume(_), _) => {
                let message = "in `either`, a `require` follows the line that it is about";
                return Err(Mistake::new(at, message));
            }
            _ => choices.push(Choice {
                at: At(at),
                is_wanted,
                lines: vec![line],
            }),
        }
    }
    Ok(Line::Either { at, choices })
}

fn graph(input: &mut Input, at: At, is_tree: bool) -> Parsed<Graph> {
    let vertices = integer(input)?;
    let edges = (!is_tree)
        .then(|| need(input, ",").and_then(|()| integer(input)))
        .transpose()?;
    let flags = graph_flags(input)?;
    let mut graph = Graph {
        at,
        vertices,
        edges,
        flags,
        fields: Vec::new(),
        requires: Vec::new(),
    };
    if input.starts_with('{') {
        braced(input, &mut |input| {
            if keyword(input, "require")? {
                graph.requires.push((At(offset(input)), condition(input)?));
            } else if graph.fields.is_empty() {
                graph.fields = fields(input)?;
            } else {
                return expected(input, "`require` or `}`; an edge has one line");
            }
            Ok(())
        })?;
    }
    Ok(graph)
}

fn graph_flags(input: &mut Input) -> Parsed<GraphFlags> {
    let mut flags = GraphFlags::default();
    loop {
        if keyword(input, "simple")? {
            flags.is_simple = true;
        } else if keyword(input, "connected")? {
            flags.is_connected = true;
        } else if keyword(input, "directed")? {
            flags.is_directed = true;
        } else if keyword(input, "acyclic")? {
            flags.is_acyclic = true;
            flags.is_directed = true;
        } else if keyword(input, "ascending")? {
            flags.is_ascending = true;
        } else if keyword(input, "from")? {
            flags.is_from_zero = take(input, "0")?;
            if !flags.is_from_zero && !take(input, "1")? {
                return expected(input, "`0` or `1`");
            }
        } else if input.starts_with(char::is_alphabetic) {
            return expected(
                input,
                "simple, connected, directed, acyclic, ascending or `from 0`",
            );
        } else {
            return Ok(flags);
        }
    }
}

fn grid(input: &mut Input, at: At) -> Parsed<Grid> {
    let height = integer(input)?;
    need(input, ",")?;
    let width = integer(input)?;
    let set = character_set(input)?;
    let some = set_after(input, "some")?;
    let once = set_after(input, "once")?;
    let some = if some.is_some() {
        some
    } else {
        set_after(input, "some")?
    };
    let mut cells = Vec::new();
    while keyword(input, "at")? {
        need(input, "(")?;
        let row = integer(input)?;
        need(input, ",")?;
        let column = integer(input)?;
        need(input, ")")?;
        cells.push(([row, column], character_set(input)?));
    }
    Ok(Grid {
        at,
        height,
        width,
        set,
        once,
        some,
        cells,
    })
}
