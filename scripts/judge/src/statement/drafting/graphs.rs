//! Recognises the lines that are a graph's edges.

use super::bounds::{Bounds, End};
use super::claims::GraphProperty;
use super::knowledge::{Condition, Knowledge, Order};
use super::table::{Entry, Table};
use super::term::Term;
use crate::spec::syntax::{GraphFlags, Operator};

/// What a statement speaks of, without claiming it of the input.
#[derive(Clone, Copy, Default)]
pub struct Topics {
    pub graphs: bool,
    pub trees: bool,
    pub directions: bool,
    /// It calls some edge undirected, whatever else has a direction.
    pub two_ways: bool,
}

pub struct Edges {
    pub block: usize,
    pub ends: [usize; 2],
    pub vertices: Term,
    pub flags: GraphFlags,
    pub is_tree: bool,
    has_a_twin: bool,
}

/// Finds the edges, and consumes the claims that the graph's flags state.
pub fn find(
    table: &Table,
    knowledge: &Knowledge,
    bounds: &mut Bounds,
    topics: Topics,
) -> Option<Edges> {
    let mut candidates = Vec::new();
    collect(&table.entries, bounds, &mut candidates);
    candidates.retain(|it| {
        it.ends
            .iter()
            .all(|&end| !knowledge.is_word[end] && knowledge.exception(end).is_none())
    });
    let evidence = Evidence {
        table,
        knowledge,
        bounds,
        topics,
    };
    let mut edges = candidates.swap_remove(evidence.choose(&candidates)?);
    evidence.set_flags(&mut edges);
    let has_orders = knowledge.orders.iter().any(|it| it.block == edges.block);
    // A `repeat` can keep an order, and a graph cannot.
    if has_orders && !edges.is_simple() && !edges.flags.is_connected && !edges.flags.is_acyclic {
        return None;
    }
    // What is said of two graphs on the same vertices cannot be told apart.
    let rounds = |it: &Edges| &table.blocks[it.block].rounds.count;
    edges.has_a_twin = candidates
        .iter()
        .any(|it| rounds(it) == rounds(&edges) && it.vertices == edges.vertices);
    edges.state_claims(knowledge, bounds);
    Some(edges)
}

/// Whether an array gives each vertex a parent that comes before it, which makes a tree.
pub fn has_parents(table: &Table, bounds: &Bounds) -> bool {
    let is_before_it = |bound: &Term| matches!(bound.split_offset(), (Some(Term::Round), -1 | 0));
    (0..table.variables.len()).any(|id| bounds.at(id, End::Greatest).iter().any(is_before_it))
}

impl Edges {
    fn is_simple(&self) -> bool {
        self.is_tree || self.flags.is_simple
    }

    pub fn has(&self, property: GraphProperty) -> bool {
        !self.has_a_twin
            && match property {
                GraphProperty::Tree => self.is_tree,
                GraphProperty::Connected => self.is_tree || self.flags.is_connected,
                GraphProperty::Acyclic => self.is_tree || self.flags.is_acyclic,
                GraphProperty::Simple | GraphProperty::NoParallelEdges => self.is_simple(),
                GraphProperty::NoLoops => self.is_simple() || self.flags.is_ascending,
            }
    }

    fn are_distinct_by(&self, order: &Order) -> bool {
        !order.is_sorted && order.variables == self.ends
    }

    fn state_claims(&self, knowledge: &Knowledge, bounds: &mut Bounds) {
        self.ends.iter().for_each(|&end| bounds.state(end));
        for claim in &knowledge.graph {
            if self.has(claim.fact) {
                claim.state();
            } else if claim.fact == GraphProperty::NoLoops {
                let [u, v] = self.ends.map(Term::Variable);
                let test = u.apply(Operator::Unequal, v);
                bounds.others.push(claim.as_fact(Condition {
                    test,
                    spans_tests: false,
                }));
            }
        }
        if self.is_simple() {
            for condition in bounds
                .others
                .extract_if(.., |it| forbids_loops(&it.test, self.ends))
            {
                condition.state();
            }
            for order in knowledge
                .orders
                .iter()
                .filter(|it| self.are_distinct_by(it))
            {
                order.state();
            }
        }
    }
}

/// All that tells what kind of graph an input has.
struct Evidence<'a> {
    table: &'a Table,
    knowledge: &'a Knowledge,
    bounds: &'a Bounds<'a>,
    topics: Topics,
}

impl Evidence<'_> {
    fn claims(&self, property: GraphProperty) -> bool {
        self.knowledge.graph.iter().any(|it| it.fact == property)
    }

    fn speaks_of_a_tree(&self) -> bool {
        self.topics.trees || self.claims(GraphProperty::Tree)
    }

    fn has_tree_size(&self, edges: &Edges) -> bool {
        self.table.blocks[edges.block].rounds.count == edges.vertices.plus(-1)
    }

    fn has_different_ends(&self, edges: &Edges) -> bool {
        self.bounds
            .others
            .iter()
            .any(|it| forbids_loops(&it.test, edges.ends))
    }

    /// Whatever a story calls them, pairs of two different numbers up to n can form a graph.
    fn choose(&self, candidates: &[Edges]) -> Option<usize> {
        let is_a_tree = |edges| self.has_tree_size(edges) && self.speaks_of_a_tree();
        let is_a_graph = |edges| {
            self.topics.graphs || !self.knowledge.graph.is_empty() || self.has_different_ends(edges)
        };
        candidates
            .iter()
            .position(is_a_tree)
            .or(candidates.iter().position(is_a_graph))
    }

    fn set_flags(&self, edges: &mut Edges) {
        let is_directed = self.topics.directions;
        let is_connected = self.claims(GraphProperty::Connected) && !is_directed;
        edges.is_tree = self.has_tree_size(edges) && (self.speaks_of_a_tree() || is_connected);
        if edges.is_tree {
            return;
        }
        let repeats = self.repeats(edges);
        let flags = &mut edges.flags;
        flags.is_connected = is_connected;
        flags.is_acyclic = self.claims(GraphProperty::Acyclic) && is_directed;
        flags.is_simple = repeats != Repeats::Any;
        let allows_both_ways = repeats == Repeats::OnlyReversed
            || (flags.is_simple && is_directed && !self.topics.two_ways);
        flags.is_directed = flags.is_acyclic || (allows_both_ways && !flags.is_ascending);
    }

    fn repeats(&self, edges: &Edges) -> Repeats {
        let lacks_loops = edges.flags.is_ascending
            || self.claims(GraphProperty::NoLoops)
            || self.has_different_ends(edges);
        let orders = || {
            self.knowledge
                .orders
                .iter()
                .filter(|it| edges.are_distinct_by(it))
        };
        let lacks_parallels =
            self.claims(GraphProperty::NoParallelEdges) || orders().any(|it| it.is_unordered);
        if self.claims(GraphProperty::Simple) || (lacks_loops && lacks_parallels) {
            Repeats::None
        } else if lacks_loops && orders().next().is_some() {
            Repeats::OnlyReversed
        } else {
            Repeats::Any
        }
    }
}

/// Whether an edge may come again. With loops, it counts as if any may.
#[derive(PartialEq)]
enum Repeats {
    None,
    OnlyReversed,
    Any,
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
            has_a_twin: false,
        })
}
