//! A graph's vertices numbered from 0, the ground, with the edges around each.

use super::{Edge, Vertex};
use rustc_hash::{FxBuildHasher, FxHashMap};

pub struct Links {
    /// The two vertices of each edge.
    pub ends: Vec<[usize; 2]>,
    /// Where each vertex's part of `around` starts, and one more for the end.
    starts: Vec<usize>,
    around: Vec<(usize, usize)>,
}

/// The vertices that reach the ground.
pub struct Search {
    /// Nearest the ground first.
    pub order: Vec<usize>,
    /// For every vertex, the fewest edges between it and the ground.
    pub depth: Vec<Option<usize>>,
    /// For every vertex, the one that it was first reached from.
    pub parent: Vec<usize>,
}

impl Links {
    pub const GROUND: usize = 0;

    pub fn of(edges: &[Edge]) -> Self {
        let mut numbers: FxHashMap<Vertex, usize> = FxHashMap::with_capacity_and_hasher(edges.len(), FxBuildHasher);
        let mut number = |vertex: Vertex| {
            let next = numbers.len() + 1;
            if vertex.is_ground() { Self::GROUND } else { *numbers.entry(vertex).or_insert(next) }
        };
        let ends: Vec<[usize; 2]> = edges.iter().map(|edge| edge.map(&mut number)).collect();

        let mut starts = vec![0; numbers.len() + 2];
        for &vertex in ends.as_flattened() {
            starts[vertex] += 1;
        }
        for vertex in 1..starts.len() {
            starts[vertex] += starts[vertex - 1];
        }
        // Each count is now its part's end. Filling backwards brings it down to the start.
        let mut around = vec![(0, 0); 2 * ends.len()];
        for (edge, &[a, b]) in ends.iter().enumerate().rev() {
            for (from, to) in [(a, b), (b, a)] {
                starts[from] -= 1;
                around[starts[from]] = (to, edge);
            }
        }
        Self { ends, starts, around }
    }

    pub fn vertex_count(&self) -> usize {
        self.starts.len() - 1
    }

    /// Each neighbour with the edge that leads to it, in the order of the edges. A loop comes twice.
    pub fn around(&self, vertex: usize) -> &[(usize, usize)] {
        &self.around[self.starts[vertex]..self.starts[vertex + 1]]
    }

    pub fn breadth_first(&self) -> Search {
        let count = self.vertex_count();
        let mut search = Search { order: Vec::with_capacity(count), depth: vec![None; count], parent: vec![0; count] };
        search.order.push(Self::GROUND);
        search.depth[Self::GROUND] = Some(0);
        let mut next = 0;
        while let Some(&vertex) = search.order.get(next) {
            next += 1;
            for &(neighbour, _) in self.around(vertex) {
                if search.depth[neighbour].is_none() {
                    search.depth[neighbour] = search.depth[vertex].map(|depth| depth + 1);
                    search.parent[neighbour] = vertex;
                    search.order.push(neighbour);
                }
            }
        }
        search
    }
}
