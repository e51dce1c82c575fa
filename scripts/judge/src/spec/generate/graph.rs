//! Generates trees and graphs: takes the edges of the recipe's shape, and mends those that misfit.

use super::generator::{Generator, Made};
use super::pattern::Pattern;
use super::shape::{Edge, Shape, any_edge};
use crate::spec::edges::Components;
use crate::spec::resolved::{Graph, GraphFlags, Value};
use std::collections::HashSet;

/// The edges so far, as far as the flags care.
struct Placed {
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
        let vertices = self
            .state
            .enter(graph.vertices)
            .and_then(|count| u64::try_from(count).ok());
        let edges = self.count(graph.edges)?;
        let vertices = vertices.filter(|&count| {
            (count > 0 || edges == 0) && (!flags.is_connected || count <= edges as u64 + 1)
        });
        let vertices = vertices
            .ok_or(self.dead_end(graph.edges, "have these numbers of vertices and edges"))?;
        let components = Components::new(if flags.is_connected {
            vertices as usize
        } else {
            0
        });
        let mut placed = Placed {
            flags,
            vertices,
            seen: HashSet::new(),
            components,
            ranks: self.ranks(graph)?,
            first_apart: 0,
        };
        let shape = self.chooser.recipe.shape;
        let proposals = shape.proposals(vertices, edges, flags, &mut self.chooser.random);
        self.each_round(graph.edges, edges, &mut |this, index| {
            let must_join = placed.components.count > edges - index;
            let edge = this.edge(graph, &mut placed, proposals[index].edge, must_join)?;
            placed.add(edge);
            if let (Some(weight), Some(Value::Integer(slot))) =
                (proposals[index].weight, graph.fields.first())
            {
                this.chooser.patterns[*slot] = weight;
            }
            this.fields(&graph.fields)?;
            graph
                .requires
                .iter()
                .try_for_each(|&number| this.require(number))
        })
    }

    /// None if the vertices' own order serves.
    fn ranks(&mut self, graph: &Graph) -> Made<Vec<u32>> {
        let mut ranks = Vec::new();
        let is_random = self.chooser.recipe.shape == Shape::Random;
        if graph.flags.is_acyclic && !graph.flags.is_ascending && is_random {
            let count = self.count(graph.vertices)?;
            self.each_round(graph.vertices, count, &mut |this, _| {
                ranks.push(this.pick(graph.vertices, count, Pattern::Random) as u32);
                Ok(())
            })?;
        }
        Ok(ranks)
    }

    /// Prints the proposed or recalled edge if it fits, and otherwise one that does.
    fn edge(
        &mut self,
        graph: &Graph,
        placed: &mut Placed,
        proposed: Edge,
        must_join: bool,
    ) -> Made<Edge> {
        let first = i128::from(!graph.flags.is_from_zero);
        let labels = (first, first + i128::from(placed.vertices) - 1);
        let mut edge = [0, 1].map(|end| {
            self.recall(graph.ends[end], labels)
                .map_or(proposed[end], |label| (label - first) as u64)
        });
        let mark = self.mark();
        let mut stop = self.dead_end(graph.edges, "have edges that fit these flags");
        for tries in 0..1000 + 20 * placed.seen.len() {
            edge = placed.oriented(edge);
            if placed.allows(edge, must_join) {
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
                1 if self.chooser.recipe.shape == Shape::Bundle => [0, 1 % placed.vertices],
                _ if must_join && tries % 2 == 0 => [
                    self.chooser.random.u64(..placed.vertices),
                    placed.vertex_apart(),
                ],
                _ => any_edge(placed.vertices, &mut self.chooser.random),
            };
        }
        Err(stop)
    }
}

impl Placed {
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
