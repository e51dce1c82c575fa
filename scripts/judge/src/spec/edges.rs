//! What a list of edges connects, and whether it has a cycle.

use std::collections::HashMap;

pub fn is_connected(vertices: i128, edges: &[[u64; 2]]) -> bool {
    if vertices > edges.len() as i128 + 1 {
        return false;
    }
    let mut components = Components::new(vertices as usize);
    edges.iter().for_each(|&edge| components.join(edge));
    components.count <= 1
}

/// Removes the edges out of vertices that none enters, and sees whether any are left.
pub fn has_cycle(mut edges: Vec<[u64; 2]>) -> bool {
    edges.sort_unstable();
    let mut entering: HashMap<u64, usize> = HashMap::new();
    edges
        .iter()
        .for_each(|&[_, v]| *entering.entry(v).or_default() += 1);
    let mut free: Vec<_> = edges
        .iter()
        .map(|&[u, _]| u)
        .filter(|u| !entering.contains_key(u))
        .collect();
    free.dedup();
    while let Some(vertex) = free.pop() {
        let leaving = edges[edges.partition_point(|edge| edge[0] < vertex)..].iter();
        for &[_, v] in leaving.take_while(|edge| edge[0] == vertex) {
            let count = entering.entry(v).or_default();
            *count -= 1;
            free.extend((*count == 0).then_some(v));
        }
    }
    entering.values().any(|&count| count > 0)
}

/// Which vertices are joined so far.
pub struct Components {
    parents: Vec<u32>,
    pub count: usize,
}

impl Components {
    pub fn new(vertices: usize) -> Self {
        Self {
            parents: (0..vertices as u32).collect(),
            count: vertices,
        }
    }

    pub fn root(&mut self, vertex: u64) -> u32 {
        let mut vertex = vertex as u32;
        while self.parents[vertex as usize] != vertex {
            let grandparent = self.parents[self.parents[vertex as usize] as usize];
            self.parents[vertex as usize] = grandparent;
            vertex = grandparent;
        }
        vertex
    }

    pub fn join(&mut self, [u, v]: [u64; 2]) {
        let u = self.root(u);
        let v = self.root(v);
        self.parents[u as usize] = v;
        self.count -= usize::from(u != v);
    }
}
