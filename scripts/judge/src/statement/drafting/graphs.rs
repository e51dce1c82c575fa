//! Recognises the lines that are a graph's edges.

use super::bounds::{Bounds, End};
use super::claims::GraphProperty;
use super::knowledge::Knowledge;
use super::table::{Entry, Table};
use super::term::Term;
use crate::spec::syntax::{GraphFlags, Operator};

/// What a statement's words say, without claiming it of the input.
#[derive(Clone, Copy, Default)]
pub struct Talk {
    pub of_graphs: bool,
    pub of_trees: bool,
    pub of_directions: bool,
}

pub struct Edges {
    pub block: usize,
    pub ends: [usize; 2],
    pub vertices: Term,
    pub flags: GraphFlags,
    pub is_tree: bool,
}

/// Takes what the graph's flags state out of the conditions and the orders.
pub fn find(
    table: &Table,
    knowledge: &mut Knowledge,
    bounds: &mut Bounds,
    talk: Talk,
) -> Option<Edges> {
    let claims = std::mem::take(&mut knowledge.graph);
    let mut candidates = Vec::new();
    collect(&table.entries, bounds, &mut candidates);
    candidates.retain(|it| {
        it.ends
            .iter()
            .all(|&end| !knowledge.traits[end].is_word && knowledge.traits[end].exception.is_none())
    });
    let has = |wanted| claims.iter().any(|(property, _)| *property == wanted);
    let has_tree_size =
        |edges: &Edges| table.blocks[edges.block].rounds.count == edges.vertices.plus(-1);
    let chosen = candidates
        .iter()
        .position(|it| has_tree_size(it) && (talk.of_trees || has(GraphProperty::Tree)));
    // Whatever a story calls them, pairs of two different numbers up to n can form a graph.
    let looks_like_edges = |edges: &Edges| {
        talk.of_graphs
            || !claims.is_empty()
            || bounds
                .others
                .iter()
                .any(|it| forbids_loops(&it.test, edges.ends))
    };
    let chosen = chosen.or(candidates.iter().position(looks_like_edges));
    let Some(mut edges) = chosen.map(|index| candidates.swap_remove(index)) else {
        // Parents that come before their children make a tree by themselves.
        let is_a_parent = |id| {
            let is_before_it =
                |bound: &Term| matches!(bound.split_offset(), (Some(Term::Round), -1 | 0));
            bounds.at(id, End::Greatest).iter().any(is_before_it)
        };
        let has_parents = (0..table.variables.len()).any(is_a_parent);
        let unstated = claims
            .iter()
            .filter(|(it, _)| !(has_parents && *it == GraphProperty::Tree));
        knowledge
            .unstated
            .extend(unstated.map(|(_, sentence)| sentence));
        return None;
    };
    let [u, v] = edges.ends.map(Term::Variable);
    let is_no_loop = |test: &Term| forbids_loops(test, edges.ends);
    let has_no_loops = edges.flags.is_ascending
        || has(GraphProperty::NoLoops)
        || bounds.others.iter().any(|it| is_no_loop(&it.test));
    let is_of_pairs =
        |order: &super::knowledge::Order| !order.is_sorted && order.variables == edges.ends;
    let has_distinct_pairs = knowledge.orders.iter().any(is_of_pairs);

    let flags = &mut edges.flags;
    let is_plainly_simple = has(GraphProperty::Simple)
        || (has_no_loops
            && (has(GraphProperty::NoParallelEdges)
                || knowledge
                    .orders
                    .iter()
                    .any(|it| is_of_pairs(it) && it.is_unordered)));
    flags.is_simple = is_plainly_simple || (has_no_loops && has_distinct_pairs);
    flags.is_acyclic = has(GraphProperty::Acyclic) && talk.of_directions;
    flags.is_directed = flags.is_acyclic
        || (flags.is_simple && !flags.is_ascending && (talk.of_directions || !is_plainly_simple));
    flags.is_connected = has(GraphProperty::Connected) && !talk.of_directions;
    let is_said_a_tree = talk.of_trees || has(GraphProperty::Tree) || flags.is_connected;
    edges.is_tree = has_tree_size(&edges) && is_said_a_tree;
    let GraphFlags {
        is_simple,
        is_acyclic,
        is_connected,
        is_ascending,
        is_from_zero,
        ..
    } = edges.flags;
    if edges.is_tree {
        edges.flags = GraphFlags {
            is_ascending,
            is_from_zero,
            ..GraphFlags::default()
        };
    }
    let is_simple = is_simple || edges.is_tree;
    for &(property, sentence) in &claims {
        let is_stated = match property {
            GraphProperty::Tree => edges.is_tree,
            GraphProperty::Connected => is_connected || edges.is_tree,
            GraphProperty::Acyclic => is_acyclic || edges.is_tree,
            GraphProperty::Simple | GraphProperty::NoParallelEdges => is_simple,
            GraphProperty::NoLoops => {
                let test = u.clone().apply(Operator::Unequal, v.clone());
                bounds.others.push(super::knowledge::Condition {
                    test,
                    sentence,
                    spans_tests: false,
                });
                true
            }
        };
        knowledge.unstated.extend((!is_stated).then_some(sentence));
    }
    if is_simple {
        bounds.others.retain(|it| !is_no_loop(&it.test));
        knowledge.orders.retain(|order| !is_of_pairs(order));
    }
    let is_plain = edges.flags
        == GraphFlags {
            is_ascending,
            is_from_zero,
            ..GraphFlags::default()
        }
        && !edges.is_tree;
    let mut orders = knowledge
        .orders
        .iter()
        .filter(|order| order.block == edges.block)
        .peekable();
    // A `repeat` can keep an order, and a graph cannot.
    if is_plain && orders.peek().is_some() {
        return None;
    }
    knowledge
        .unstated
        .extend(orders.map(|order| order.sentence));
    Some(edges)
}

fn forbids_loops(test: &Term, [u, v]: [usize; 2]) -> bool {
    let differ = |a, b| Term::Variable(a).apply(Operator::Unequal, Term::Variable(b));
    *test == differ(u, v) || *test == differ(v, u)
}

fn collect(entries: &[Entry], bounds: &Bounds, found: &mut Vec<Edges>) {
    for entry in entries {
        let Entry::Repeat(block, body) = entry else {
            continue;
        };
        match &body[..] {
            [Entry::Line(line)] => found.extend(as_edges(*block, line, bounds)),
            _ => collect(body, bounds, found),
        }
    }
}

/// A line that starts with two numbers of vertices.
fn as_edges(block: usize, line: &[Term], bounds: &Bounds) -> Option<Edges> {
    let [Term::Variable(u), Term::Variable(v), ..] = *line else {
        return None;
    };
    let only = |id, end| {
        <[Term; 1]>::try_from(bounds.at(id, end))
            .ok()
            .map(|[bound]| bound)
    };
    let Term::Number(first @ (0 | 1)) = only(u, End::Least)? else {
        return None;
    };
    let last = only(v, End::Greatest)?;
    let is_ascending = bounds
        .at(v, End::Least)
        .contains(&Term::Variable(u).plus(1));
    let starts_alike = bounds
        .at(v, End::Least)
        .iter()
        .all(|it| *it == Term::Number(first) || (is_ascending && *it == Term::Variable(u).plus(1)));
    let ends_alike = only(u, End::Greatest)
        .is_some_and(|it| it == last || (is_ascending && it == last.plus(-1)));
    let is_of_the_input = !last.variables().is_empty() && last.variables().iter().all(|&id| id < u);
    let flags = GraphFlags {
        is_ascending,
        is_from_zero: first == 0,
        ..GraphFlags::default()
    };
    let vertices = last.plus(1 - first);
    // From 0 to n, 0 is likelier to mean "none" than a vertex.
    (starts_alike
        && ends_alike
        && is_of_the_input
        && (first == 1 || vertices.split_offset().1 == 0))
        .then_some(Edges {
            block,
            ends: [u, v],
            vertices,
            flags,
            is_tree: false,
        })
}
