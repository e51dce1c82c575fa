//! Resolves lines and blocks.

use super::expression::expression;
use super::scope::{NameType, Resolved, Scope};
use super::value::{characters, fields, require_enough_values, some_of, with_shared_values};
use crate::spec::resolved::{
    BlockKind, Choice, Expr, Graph, Grid, Key, Line, Op, Order, Slot, Value,
};
use crate::spec::syntax::{self, At, Field, GraphFlags, Mistake};

pub fn lines(scope: &mut Scope, written: &[syntax::Line]) -> Resolved<Vec<Line>> {
    let mut lines = Vec::new();
    for line in written {
        match line {
            syntax::Line::Fields(written) => lines.extend(fields_and_tables(scope, written)?),
            syntax::Line::Repeat {
                at,
                count,
                order,
                body,
            } => {
                lines.push(repeat(scope, at.0, count, order, body)?);
            }
            syntax::Line::Either { at, choices } => {
                let pick = scope.declare(at.0, Default::default());
                let choices = choices
                    .iter()
                    .map(|it| choice(scope, it))
                    .collect::<Resolved<_>>()?;
                lines.push(Line::Either { pick, choices });
            }
            syntax::Line::Graph(written) => lines.push(Line::Graph(graph(scope, written)?)),
            syntax::Line::Grid(written) => lines.push(Line::Grid(grid(scope, written)?)),
            syntax::Line::Require(at, test) => {
                lines.push(Line::Require(require(scope, *at, test)?))
            }
            syntax::Line::Assume(text) => scope.spec.assumptions.push(syntax::as_plain_text(text)),
            syntax::Line::Comment(_) => {}
        }
    }
    Ok(lines)
}

/// An array of tuples is a `repeat` of one line.
fn fields_and_tables(scope: &mut Scope, written: &[Field]) -> Resolved<Vec<Line>> {
    let is_table = |field: &Field| matches!(field.value, syntax::Value::Table { .. });
    let written = with_shared_values(scope, written);
    let runs = written.chunk_by(|a, b| !is_table(a) && !is_table(b));
    runs.map(|run| match &run[0].value {
        syntax::Value::Table {
            at,
            row,
            count,
            order,
        } => repeat(
            scope,
            at.0,
            count,
            order,
            &[syntax::Line::Fields(row.clone())],
        ),
        _ => fields(scope, run).map(Line::Fields),
    })
    .collect()
}

fn require(scope: &mut Scope, at: At, test: &syntax::Expr) -> Resolved<usize> {
    scope.is_in_require = true;
    let test = expression(scope, test)?;
    scope.is_in_require = false;
    Ok(scope.require(at.0, test, "meet this condition"))
}

fn repeat(
    scope: &mut Scope,
    at: usize,
    count: &syntax::Expr,
    order: &syntax::Order,
    body: &[syntax::Line],
) -> Resolved<Line> {
    let count = expression(scope, count)?;
    let position = scope.open(at, BlockKind::Repeat);
    scope.wanted.push(Vec::new());
    let body = lines(scope, body)?;
    // The keys name what is in the braces.
    let tuple = |parts: &Vec<syntax::Expr>| parts.iter().map(|it| key(scope, it)).collect();
    let keys = order.keys.iter().map(tuple).collect::<Resolved<_>>()?;
    let order = Order {
        is_distinct: order.is_distinct,
        is_sorted: order.is_sorted,
        keys,
    };
    let wanted = scope.wanted.pop().expect("it was pushed above");
    scope.close();
    scope.set_count(position, count.clone());
    if !wanted.is_empty() {
        let has_room = Expr::Number(0).apply(Op::Less, count);
        scope.require(at, has_room, "have each line that is marked `some`");
    }
    let named = order.keys.iter().take(1).flatten().map(|key| match key {
        Key::Number(Expr::Variable(slot)) => Some(Value::Integer(*slot)),
        _ => None,
    });
    match (named.collect::<Option<Vec<_>>>().as_deref(), &body[..]) {
        (Some(keys @ [_, ..]), _) => require_enough_values(scope, position, &Vec::from_iter(keys)),
        (Some([]), [Line::Fields(values), rest @ ..])
            if order.is_distinct && rest.iter().all(|line| matches!(line, Line::Require(_))) =>
        {
            require_enough_values(scope, position, &Vec::from_iter(values));
        }
        _ => {}
    }
    Ok(Line::Repeat {
        position,
        order,
        body,
        wanted,
    })
}

fn key(scope: &mut Scope, written: &syntax::Expr) -> Resolved<Key> {
    if let syntax::Expr::Name(at, text) = written
        && let name = scope.look_up(at.0, text)?
        && name.kind == NameType::Word
    {
        return Ok(Key::Word(name.slot));
    }
    expression(scope, written).map(Key::Number)
}

fn choice(scope: &mut Scope, written: &syntax::Choice) -> Resolved<Choice> {
    let position = scope.open(written.at.0, BlockKind::Choice);
    if written.is_wanted {
        let misplaced = || Mistake::new(written.at.0, "`some` needs a `repeat` around it");
        scope
            .wanted
            .last_mut()
            .ok_or_else(misplaced)?
            .push(position);
    }
    let lines = lines(scope, &written.lines)?;
    scope.close();
    Ok(Choice {
        position,
        is_wanted: written.is_wanted,
        lines,
    })
}

fn graph(scope: &mut Scope, written: &syntax::Graph) -> Resolved<Graph> {
    let at = written.at.0;
    let n = expression(scope, &written.vertices)?;
    let (m, flags) = match &written.edges {
        Some(edges) => (expression(scope, edges)?, written.flags),
        None => (
            n.clone().plus(-1),
            GraphFlags {
                is_simple: true,
                is_connected: true,
                ..written.flags
            },
        ),
    };
    let vertices = scope.plain_block(at, n.clone());
    let edges = scope.open(at, BlockKind::Items);
    let first = i128::from(!flags.is_from_zero);
    let ends = ["u", "v"].map(|name| {
        let slot = scope.declare_drawn(at, [Expr::Number(first), n.clone().plus(first - 1)]);
        scope.name(name, &Value::Integer(slot));
        scope.spec.variables[slot].name = name.into();
        slot
    });
    let fields = fields(scope, &written.fields)?;
    let requires = written
        .requires
        .iter()
        .map(|(at, test)| require(scope, *at, test));
    let requires = requires.collect::<Resolved<_>>()?;
    scope.close();
    scope.set_count(edges, m.clone());
    if written.edges.is_some() {
        require_room_for_edges(scope, at, [n, m], flags);
    }
    Ok(Graph {
        vertices,
        edges,
        ends,
        flags,
        fields,
        requires,
    })
}

fn grid(scope: &mut Scope, written: &syntax::Grid) -> Resolved<Grid> {
    let at = written.at.0;
    let height = expression(scope, &written.height)?;
    let width = expression(scope, &written.width)?;
    let once = written.once.as_ref().map(characters).unwrap_or_default();
    let mut set = characters(&written.set);
    set.retain(|byte| !once.contains(byte));
    if set.is_empty() {
        return Err(Mistake::new(
            at,
            "a grid needs a character that may stand more than once",
        ));
    }
    let free_cells = height
        .clone()
        .apply(Op::Multiply, width.clone())
        .plus(-(once.len() as i128));
    let has_room = Expr::Number(0).apply(Op::AtMost, free_cells.clone());
    scope.require(at, has_room, "have room for the characters after `once`");
    let some = some_of(scope, &set, written.some.as_ref(), free_cells)?;
    let once: Vec<(u8, Slot)> = once
        .into_iter()
        .map(|byte| (byte, scope.declare(at, Default::default())))
        .collect();
    let mut cells = Vec::new();
    for ([row, column], allowed) in &written.cells {
        let bytes = characters(allowed);
        if !bytes.iter().all(|byte| set.contains(byte)) {
            return Err(Mistake::new(
                allowed.0.0,
                "these must be among the grid's own characters",
            ));
        }
        cells.push(([expression(scope, row)?, expression(scope, column)?], bytes));
    }
    let rows = scope.plain_block(at, height);
    Ok(Grid {
        rows,
        columns: scope.plain_block(at, width),
        set,
        once,
        some,
        cells,
    })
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
        let pairs = n.apply(Op::Multiply, others).apply(
            Op::Divide,
            Expr::Number(if has_both_directions { 1 } else { 2 }),
        );
        scope.require(
            at,
            m.apply(Op::AtMost, pairs),
            "fit this many edges in a simple graph",
        );
    } else if !flags.allows_loops() {
        let has_no_edges = m.apply(Op::AtMost, Expr::Number(0));
        scope.require(
            at,
            has_no_edges.apply(Op::Or, Expr::Number(0).apply(Op::Less, others)),
            "have an edge between two vertices",
        );
    }
}
