//! Generates trees and graphs: proposes edges by the plan's shape, and mends those that misfit.

use super::generator::{Generator, Made};
use super::plan::{Shape, Values};
use crate::steps::spec::edges::Components;
use crate::steps::spec::resolved::{Graph, GraphFlags};
use std::collections::HashSet;

type Edge = [u64; 2];

/// The edges so far, as far as the flags care.
struct Built {
    flags: GraphFlags,
    vertices: u64,
    seen: HashSet<Edge>,
    components: Components,
    /// In an acyclic graph, edges lead from a lower rank to a higher one.
    ranks: Vec<u32>,
    /// Every vertex before this one is joined to vertex 0.
    first_apart: u64,
}

impl Generator<'_> {
    pub fn graph(&mut self, graph: &Graph) -> Made {
        let flags = graph.flags;
        let vertices = self.state.enter(graph.vertices).and_then(|count| u64::try_from(count).ok());
        let edges = self.count(graph.edges)?;
        let vertices = vertices.filter(|&count| {
            (count > 0 || edges == 0) && (!flags.is_connected || count <= edges as u64 + 1)
        });
        let vertices = vertices
            .ok_or(self.dead_end(graph.edges, "have these numbers of vertices and edges"))?;
        let components = Components::new(if flags.is_connected { vertices as usize } else { 0 });
        let mut built = Built {
            flags,
            vertices,
            seen: HashSet::new(),
            components,
            ranks: self.ranks(graph)?,
            first_apart: 0,
        };
        let proposals = self.proposals(flags, vertices, edges);
        self.each_round(graph.edges, edges, &mut |this, index| {
            let must_join = built.components.count > edges - index;
            let edge = this.edge(graph, &mut built, proposals[index], must_join)?;
            built.add(edge);
            this.fields(&graph.fields)?;
            graph.requires.iter().try_for_each(|&number| this.require(number))
        })
    }

    /// None if the vertices' own order serves.
    fn ranks(&mut self, graph: &Graph) -> Made<Vec<u32>> {
        let mut ranks = Vec::new();
        if graph.flags.is_acyclic && !graph.flags.is_ascending && self.plan.shape == Shape::Random {
            let count = self.count(graph.vertices)?;
            self.each_round(graph.vertices, count, &mut |this, _| {
                ranks.push(this.pick(graph.vertices, count, Values::Random) as u32);
                Ok(())
            })?;
        }
        Ok(ranks)
    }

    fn proposals(&mut self, flags: GraphFlags, vertices: u64, count: usize) -> Vec<Edge> {
        let shape = self.plan.shape;
        let has_a_tree = flags.is_connected || !matches!(shape, Shape::Random | Shape::Bundle);
        let children = if has_a_tree { 1..vertices.min(count as u64 + 1) } else { 0..0 };
        let parent = |child| match shape {
            Shape::Path => child - 1,
            Shape::Star | Shape::Bundle => 0,
            Shape::Binary => (child - 1) / 2,
            Shape::Random => self.random.u64(..child),
        };
        let mut edges: Vec<_> =
            children.clone().map(parent).zip(children).map(Edge::from).collect();
        if shape == Shape::Random && has_a_tree {
            let mut labels: Vec<_> = (0..vertices).collect();
            self.shuffle(&mut labels);
            for edge in &mut edges {
                *edge = edge.map(|vertex| labels[vertex as usize]);
                edge.rotate_left(self.random.bool().into());
            }
        }
        edges.resize_with(count, || {
            if shape == Shape::Bundle { [0, 0] } else { self.any_edge(vertices) }
        });
        if shape == Shape::Random {
            self.shuffle(&mut edges);
        }
        edges
    }

    /// Prints the proposed or recalled edge if it fits, and otherwise one that does.
    fn edge(
        &mut self,
        graph: &Graph,
        built: &mut Built,
        proposed: Edge,
        must_join: bool,
    ) -> Made<Edge> {
        let first = i128::from(!graph.flags.is_from_zero);
        let labels = (first, first + i128::from(built.vertices) - 1);
        let mut edge = [0, 1].map(|end| {
            self.recall(graph.ends[end], labels)
                .map_or(proposed[end], |label| (label - first) as u64)
        });
        let (mark, mut stop) =
            (self.mark(), self.dead_end(graph.edges, "have edges that fit these flags"));
        for tries in 0..1000 + 20 * built.seen.len() {
            edge = built.oriented(edge);
            if built.allows(edge, must_join) {
                let labels = edge.map(|vertex| i128::from(vertex) + first);
                match (0..2).try_for_each(|end| self.derive(graph.ends[end], labels[end])) {
                    Err(dead_end) => stop = dead_end,
                    Ok(()) => {
                        for (end, label) in graph.ends.into_iter().zip(labels) {
                            self.record(end, label);
                            self.print_integer(label);
                        }
                        return Ok(edge);
                    }
                }
            }
            self.go_back(&mark, 1);
            edge = match tries {
                0 => [edge[1], edge[0]],
                1 if self.plan.shape == Shape::Bundle => [0, 1 % built.vertices],
                _ if must_join && tries % 2 == 0 => {
                    [self.random.u64(..built.vertices), built.vertex_apart()]
                }
                _ => self.any_edge(built.vertices),
            };
        }
        Err(stop)
    }

    fn any_edge(&mut self, vertices: u64) -> Edge {
        [self.random.u64(..vertices), self.random.u64(..vertices)]
    }

    /// The same on every machine, which a shuffle by `usize` is not.
    fn shuffle<T>(&mut self, items: &mut [T]) {
        for index in 1..items.len() {
            items.swap(index, self.random.u64(..=index as u64) as usize);
        }
    }
}

impl Built {
    fn oriented(&self, [u, v]: Edge) -> Edge {
        let rank = |vertex: u64| (self.ranks.get(vertex as usize), vertex);
        let is_backwards = (self.flags.is_acyclic || self.flags.is_ascending) && rank(u) > rank(v);
        if is_backwards { [v, u] } else { [u, v] }
    }

    fn allows(&mut self, edge @ [u, v]: Edge, must_join: bool) -> bool {
        let is_bad_loop = u == v && !self.flags.allows_loops();
        let is_repeat = self.flags.is_simple && self.seen.contains(&self.flags.edge_key(edge));
        let is_wasted = must_join && self.components.root(u) == self.components.root(v);
        !(is_bad_loop || is_repeat || is_wasted)
    }

    fn add(&mut self, edge: Edge) {
        if self.flags.is_simple {
            self.seen.insert(self.flags.edge_key(edge));
        }
        if self.flags.is_connected {
            self.components.join(edge);
        }
    }

    /// A vertex that is not joined to vertex 0 yet. There must be one.
    fn vertex_apart(&mut self) -> u64 {
        while self.components.root(self.first_apart) == self.components.root(0) {
            self.first_apart += 1;
        }
        self.first_apart
    }
}
