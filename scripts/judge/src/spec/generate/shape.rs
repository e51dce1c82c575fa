//! The edges that each shape of a graph asks for. The generator mends those that break a flag.

use super::pattern::Pattern;
use crate::spec::resolved::GraphFlags;
use fastrand::Rng;

/// Its vertices count from 0.
pub type Edge = [u64; 2];

#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    Random,
    Path,
    /// The same path, with its last edge listed first.
    BackwardPath,
    /// A path with random labels, listed in a random order.
    HiddenPath,
    Star,
    Binary,
    /// A path with a leaf at each vertex.
    Caterpillar,
    /// A path that ends in a star.
    Broom,
    /// Pairs of vertices, each joined to the next pair, so that paths double at each step.
    Layers,
    /// The distance to one vertex improves many times, and that vertex has many neighbours.
    Hub,
    /// A narrow grid, cheap across and of random weights along. Bellman-Ford with a queue keeps
    /// finding shorter ways in it.
    LongGrid,
    /// Separate parts of this many vertices, each a cycle as far as the edges reach.
    Parts(u64),
    /// As few different edges as the graph allows.
    Bundle,
}

#[derive(Clone, Copy)]
pub struct ProposedEdge {
    pub edge: Edge,
    /// What the edge's first value should be.
    pub weight: Option<Pattern>,
}

impl Shape {
    pub(super) fn proposals(
        self,
        vertices: u64,
        count: usize,
        flags: GraphFlags,
        random: &mut Rng,
    ) -> Vec<ProposedEdge> {
        if self == Self::LongGrid {
            return long_grid(vertices, count, flags.is_directed, random);
        }
        let is_connected = flags.is_connected;
        let has_a_tree = is_connected || !matches!(self, Self::Random | Self::Bundle);
        let reached = if has_a_tree {
            vertices.min(count as u64 + 1)
        } else {
            0
        };
        let mut proposals = if self == Self::Hub {
            hub(
                if is_connected {
                    vertices
                } else {
                    reached.min(count as u64 * 2 / 3)
                },
                count,
            )
        } else {
            self.edges(reached, random)
                .into_iter()
                .map(|edge| ProposedEdge { edge, weight: None })
                .collect()
        };
        let is_hidden = matches!(self, Self::Random | Self::HiddenPath);
        if is_hidden {
            let mut labels: Vec<_> = (0..reached).collect();
            shuffle(&mut labels, random);
            for ProposedEdge { edge, .. } in &mut proposals {
                *edge = edge.map(|vertex| labels[vertex as usize]);
                edge.rotate_left(random.bool().into());
            }
        }
        proposals.resize_with(count, || ProposedEdge {
            edge: if self == Self::Bundle {
                [0, 0]
            } else {
                any_edge(vertices, random)
            },
            weight: (self == Self::Hub).then_some(Pattern::Greatest),
        });
        if is_hidden {
            shuffle(&mut proposals, random);
        } else if self == Self::BackwardPath {
            proposals.reverse();
        }
        proposals
    }

    /// A tree on all vertices comes first.
    fn edges(self, vertices: u64, random: &mut Rng) -> Vec<Edge> {
        if let Self::Parts(size) = self {
            let next = |vertex: u64| vertex / size * size + (vertex + 1) % size;
            let cycles = (0..vertices).map(|vertex| [vertex, next(vertex)]);
            return cycles
                .filter(|&[u, v]| v < vertices && (size > 2 || u < v))
                .collect();
        }
        let half = vertices.div_ceil(2);
        let mut parent = |child: u64| match self {
            Self::Path | Self::BackwardPath | Self::HiddenPath => child - 1,
            Self::Caterpillar | Self::Broom if child < half => child - 1,
            Self::Caterpillar => child - half,
            Self::Broom => half - 1,
            Self::Layers => child.saturating_sub(2),
            Self::Star | Self::Bundle | Self::Hub | Self::LongGrid | Self::Parts(_) => 0,
            Self::Binary => (child - 1) / 2,
            Self::Random => random.u64(..child),
        };
        let mut edges: Vec<_> = (1..vertices).map(|child| [parent(child), child]).collect();
        if self == Self::Layers {
            let other_parent = |child: u64| if child % 2 == 1 { child - 1 } else { child - 3 };
            edges.extend((3..vertices).map(|child| [other_parent(child), child]));
        }
        edges
    }
}

/// Vertex 0 leads to each spoke. The farther a spoke is, the shorter is its way to the hub.
fn hub(vertices: u64, count: usize) -> Vec<ProposedEdge> {
    if vertices < 3 {
        return Vec::new();
    }
    let spokes = (count as u64 + 2)
        .saturating_sub(vertices)
        .min((vertices - 2) / 2)
        .max(1);
    let hub = spokes + 1;
    let weighted = |edge, weight: u64| ProposedEdge {
        edge,
        weight: Some(Pattern::Above(weight.into())),
    };
    let mut proposals = Vec::new();
    for spoke in 1..=spokes {
        proposals.push(weighted([0, spoke], spoke));
        proposals.push(weighted([spoke, hub], 2 * (spokes - spoke)));
    }
    proposals.extend((hub + 1..vertices).map(|leaf| weighted([hub, leaf], u64::MAX)));
    proposals
}

/// The vertices fill column after column. Spare edges are heavy and short, so that they save nothing.
fn long_grid(
    vertices: u64,
    count: usize,
    is_directed: bool,
    random: &mut Rng,
) -> Vec<ProposedEdge> {
    const ROWS: u64 = 10;
    let offer = |edge, weight| ProposedEdge {
        edge,
        weight: Some(weight),
    };
    let mut proposals = Vec::new();
    for vertex in 1..vertices.min(count as u64 + 1) {
        if vertex % ROWS > 0 {
            proposals.push(offer([vertex - 1, vertex], Pattern::Small(1)));
            proposals.extend(is_directed.then(|| offer([vertex, vertex - 1], Pattern::Small(1))));
        }
        if vertex >= ROWS {
            proposals.push(offer([vertex - ROWS, vertex], Pattern::Random));
        }
    }
    let steps = (2..2 * ROWS).filter(|&step| step != ROWS);
    let spare = steps.flat_map(|step| (step..vertices).map(move |vertex| [vertex - step, vertex]));
    let missing = count.saturating_sub(proposals.len());
    proposals.extend(
        spare
            .take(missing)
            .map(|edge| offer(edge, Pattern::Greatest)),
    );
    proposals.resize_with(count, || {
        offer(any_edge(vertices, random), Pattern::Greatest)
    });
    shuffle(&mut proposals, random);
    proposals
}

pub fn any_edge(vertices: u64, random: &mut Rng) -> Edge {
    [random.u64(..vertices), random.u64(..vertices)]
}

/// The same on every machine, which a shuffle by `usize` is not.
fn shuffle<T>(items: &mut [T], random: &mut Rng) {
    for index in 1..items.len() {
        items.swap(index, random.u64(..=index as u64) as usize);
    }
}
