//! Lines and blocks.

use super::expression::{condition, integer};
use super::scope::{Mistake, Scope};
use super::token::{
    Input, Parsed, blank, expected, keyword, line_breaks, need, nested, offset, take,
};
use super::value::{character_set, fields, order_flag, require_enough_values};
use crate::steps::spec::resolved::{
    BlockKind, Choice, Expr, Graph, GraphFlags, Grid, Line, Op, Order, Slot, Value,
};
use winnow::Parser;
use winnow::combinator::{delimited, opt};
use winnow::stream::Stream;
use winnow::token::take_till;

pub fn whole_spec(input: &mut Input) -> Parsed<Vec<Line>> {
    blank(input)?;
    let lines = lines(input, &mut line)?;
    match (input.is_empty(), lines.is_empty()) {
        (true, false) => Ok(lines),
        _ => expected(input, "a value, such as `n: 1..=2e5`"),
    }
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
    let at = offset(input);
    if is_named_field(input) {
        fields(input).map(Line::Fields)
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
        require(input).map(Line::Require)
    } else {
        fields(input).map(Line::Fields)
    }
}

fn is_named_field(input: &Input) -> bool {
    input.trim_start_matches(char::is_alphanumeric).trim_start_matches(' ').starts_with(':')
}

fn require(input: &mut Input) -> Parsed<usize> {
    let at = offset(input);
    input.state.is_in_require = true;
    let test = condition(input)?;
    input.state.is_in_require = false;
    Ok(input.state.require(at, test, "meet this condition"))
}

fn repeat(input: &mut Input, at: usize) -> Parsed<Line> {
    let count = integer(input)?;
    let (mut order, mut key_start) = (Order::default(), None);
    while order_flag(input, &mut order)? {
        // The key names what is in the braces, so it is read after them.
        if order.is_distinct && input.starts_with('(') {
            key_start = Some(input.checkpoint());
            opt(delimited('(', take_till(0.., ['{', '\n']), blank)).parse_next(input)?;
        }
    }
    let position = input.state.open(at, BlockKind::Repeat);
    input.state.wanted.push(Vec::new());
    let body = braced(input, &mut line)?;
    if let Some(start) = key_start {
        let end = input.checkpoint();
        input.reset(&start);
        need(input, "(")?;
        order.key = Some(integer(input)?);
        need(input, ")")?;
        while order_flag(input, &mut order)? {}
        if !input.starts_with(['{', '\n']) {
            return expected(input, "`{`");
        }
        input.reset(&end);
    }
    let scope = &mut input.state;
    let wanted = scope.wanted.pop().expect("it was pushed above");
    scope.close();
    scope.set_count(position, count.clone());
    if !wanted.is_empty() {
        scope.require(
            at,
            Expr::Number(0).apply(Op::Less, count),
            "have each line that is marked `some`",
        );
    }
    match (&order.key, &body[..]) {
        (Some(Expr::Variable(slot)), _) => {
            require_enough_values(scope, position, &[&Value::Integer(*slot)])
        }
        (None, [Line::Fields(values), rest @ ..])
            if order.is_distinct && rest.iter().all(|line| matches!(line, Line::Require(_))) =>
        {
            require_enough_values(scope, position, &Vec::from_iter(values));
        }
        _ => {}
    }
    Ok(Line::Repeat { position, order, body, wanted })
}

fn either(input: &mut Input, at: usize) -> Parsed<Line> {
    let pick = input.state.declare(at, Default::default());
    Ok(Line::Either { pick, choices: braced(input, &mut choice)? })
}

/// A line of `either`, with the conditions that follow it.
fn choice(input: &mut Input) -> Parsed<Choice> {
    let at = offset(input);
    let is_wanted = keyword(input, "some")?;
    let position = input.state.open(at, BlockKind::Choice);
    if is_wanted {
        let wanted = input.state.wanted.last_mut();
        wanted.ok_or_else(|| Mistake::new(at, "`some` needs a `repeat` around it"))?.push(position);
    }
    let mut lines = vec![line(input)?];
    if matches!(lines[0], Line::Require(_)) {
        return Err(Mistake::new(at, "in `either`, a `require` follows the line that it is about"));
    }
    loop {
        let end = input.checkpoint();
        if !(line_breaks(input)? && keyword(input, "require")?) {
            input.reset(&end);
            break;
        }
        lines.push(Line::Require(require(input)?));
    }
    input.state.close();
    Ok(Choice { position, is_wanted, lines })
}

fn graph(input: &mut Input, at: usize, is_tree: bool) -> Parsed<Graph> {
    let n = integer(input)?;
    let m = if is_tree {
        n.clone().plus(-1)
    } else {
        need(input, ",").and_then(|()| integer(input))?
    };
    let flags = graph_flags(
        input,
        GraphFlags { is_simple: is_tree, is_connected: is_tree, ..GraphFlags::default() },
    )?;
    let vertices = input.state.plain_block(at, n.clone());
    let edges = input.state.open(at, BlockKind::Items);
    let first = i128::from(!flags.is_from_zero);
    let ends = ["u", "v"].map(|name| {
        let slot = input.state.declare_drawn(at, [Expr::Number(first), n.clone().plus(first - 1)]);
        input.state.name(name, &Value::Integer(slot));
        input.state.spec.variables[slot].name = name.into();
        slot
    });
    let mut graph =
        Graph { vertices, edges, ends, flags, fields: Vec::new(), requires: Vec::new() };
    if input.starts_with('{') {
        braced(input, &mut |input| {
            match keyword(input, "require")? {
                true => graph.requires.push(require(input)?),
                false if graph.fields.is_empty() => graph.fields = fields(input)?,
                false => return expected(input, "`require` or `}`; an edge has one line"),
            }
            Ok(())
        })?;
    }
    input.state.close();
    input.state.set_count(edges, m.clone());
    if !is_tree {
        require_room_for_edges(&mut input.state, at, [n, m], flags);
    }
    Ok(graph)
}

fn graph_flags(input: &mut Input, mut flags: GraphFlags) -> Parsed<GraphFlags> {
    loop {
        if keyword(input, "simple")? {
            flags.is_simple = true;
        } else if keyword(input, "connected")? {
            flags.is_connected = true;
        } else if keyword(input, "directed")? {
            flags.is_directed = true;
        } else if keyword(input, "acyclic")? {
            (flags.is_acyclic, flags.is_directed) = (true, true);
        } else if keyword(input, "ascending")? {
            flags.is_ascending = true;
        } else if keyword(input, "from")? {
            flags.is_from_zero = take(input, "0")?;
            if !flags.is_from_zero && !take(input, "1")? {
                return expected(input, "`0` or `1`");
            }
        } else if input.starts_with(char::is_alphabetic) {
            return expected(input, "simple, connected, directed, acyclic, ascending or `from 0`");
        } else {
            return Ok(flags);
        }
    }
}

/// The bounds on the number of edges that statements leave out.
fn require_room_for_edges(scope: &mut Scope, at: usize, [n, m]: [Expr; 2], flags: GraphFlags) {
    let others = n.clone().plus(-1);
    if flags.is_connected {
        scope.require(
            at,
            others.clone().apply(Op::AtMost, m.clone()),
            "have enough edges to connect this graph",
        );
    }
    if flags.is_simple {
        let has_both_directions = flags.is_directed && !flags.is_acyclic && !flags.is_ascending;
        let pairs = n
            .apply(Op::Multiply, others)
            .apply(Op::Divide, Expr::Number(if has_both_directions { 1 } else { 2 }));
        scope.require(at, m.apply(Op::AtMost, pairs), "fit this many edges in a simple graph");
    } else if !flags.allows_loops() {
        let has_no_edges = m.apply(Op::AtMost, Expr::Number(0));
        scope.require(
            at,
            has_no_edges.apply(Op::Or, Expr::Number(0).apply(Op::Less, others)),
            "have an edge between two vertices",
        );
    }
}

fn grid(input: &mut Input, at: usize) -> Parsed<Grid> {
    let height = integer(input)?;
    need(input, ",")?;
    let width = integer(input)?;
    let mut set = character_set(input)?;
    let once = if keyword(input, "once")? { character_set(input)? } else { Vec::new() };
    set.retain(|byte| !once.contains(byte));
    if set.is_empty() {
        return Err(Mistake::new(at, "a grid needs a character that may stand more than once"));
    }
    let scope = &mut input.state;
    let cells = height.clone().apply(Op::Multiply, width.clone());
    scope.require(
        at,
        Expr::Number(once.len() as i128).apply(Op::AtMost, cells),
        "have room for the characters after `once`",
    );
    let once: Vec<(u8, Slot)> =
        once.into_iter().map(|byte| (byte, scope.declare(at, Default::default()))).collect();
    Ok(Grid {
        rows: scope.plain_block(at, height),
        columns: scope.plain_block(at, width),
        set,
        once,
    })
}
