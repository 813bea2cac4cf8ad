//! Where a graph's vertices stand: on their pegs, or else in levels above the ground, like a tree.

use super::{Graph, HIGHEST_PEG, Links, PEG_COLUMNS, Search, Vertex};

/// The columns that a picture is centred in when it is put on pegs.
const USUAL_COLUMNS: f32 = 10.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub across: f32,
    pub up: f32,
}

impl Graph {
    /// The two ends of each edge. Different vertices of one level are at least 1 apart.
    pub fn places(&self) -> Vec<[Point; 2]> {
        let peg = |vertex| match vertex {
            Vertex::Peg { column, height } => Some(Point { across: column.into(), up: height.into() }),
            Vertex::Numbered(_) => None,
        };
        let pegs: Option<Vec<[Point; 2]>> = self.edges.iter().map(|&[from, to]| Some([peg(from)?, peg(to)?])).collect();
        pegs.unwrap_or_else(|| self.in_levels())
    }

    fn in_levels(&self) -> Vec<[Point; 2]> {
        let links = Links::of(&self.edges);
        let search = links.breadth_first();
        let across = spread(&links, &search);
        let point = |vertex: usize| Point { across: across[vertex], up: search.depth[vertex].unwrap_or(0) as f32 };
        // The ground is wide: an edge has its foot straight below it, and a loop has a spot of its own.
        let mut free_spot = across[1..].iter().copied().fold(-1.0, f32::max);
        let mut places = Vec::new();
        for &[from, to] in &links.ends {
            places.push(match (from, to) {
                (Links::GROUND, Links::GROUND) => {
                    free_spot += 1.0;
                    [Point { across: free_spot, up: 0.0 }; 2]
                }
                (Links::GROUND, top) => [Point { up: 0.0, ..point(top) }, point(top)],
                (top, Links::GROUND) => [point(top), Point { up: 0.0, ..point(top) }],
                _ => [point(from), point(to)],
            });
        }
        places
    }

    /// The same picture on a pegboard, if it fits one.
    pub fn pegged(&self) -> Option<Self> {
        if self.edges.iter().all(|edge| edge[0].is_peg()) {
            return Some(self.clone());
        }
        let places = self.places();
        let points = || places.as_flattened().iter();
        let left = points().map(|point| point.across).fold(f32::MAX, f32::min);
        let width = points().map(|point| point.across - left).fold(0.0, f32::max);
        let height = points().map(|point| point.up).fold(0.0, f32::max);
        // Twice as wide leaves a peg between two branches for the vertex that they grow from.
        let stretch = if 2.0 * width <= USUAL_COLUMNS + 4.0 { 2.0 } else { 1.0 };
        if height > HIGHEST_PEG.into() || (stretch * width).round() >= PEG_COLUMNS.into() {
            return None;
        }
        let margin = ((USUAL_COLUMNS - stretch * width) / 2.0).floor().max(0.0);
        let peg = |point: Point| Vertex::Peg {
            column: (margin + stretch * (point.across - left)).round() as u8,
            height: point.up as u8,
        };
        let pegged = Self { edges: places.iter().map(|ends| ends.map(peg)).collect() };
        // Rounding must not have put two vertices on one peg.
        (Links::of(&pegged.edges).ends == Links::of(&self.edges).ends).then_some(pegged)
    }
}

/// How far across each vertex stands: over the middle of those that hold it up, with room for what it carries.
fn spread(links: &Links, Search { order, depth, parent }: &Search) -> Vec<f32> {
    let count = links.vertex_count();
    let mut carried = vec![0.0_f32; count];
    for &vertex in order[1..].iter().rev() {
        carried[vertex] = carried[vertex].max(1.0);
        carried[parent[vertex]] += carried[vertex];
    }
    // Each vertex shares out its width among its children, in order.
    let (mut offset, mut shared_out) = (vec![0.0; count], vec![0.0; count]);
    for &vertex in &order[1..] {
        let below = parent[vertex];
        offset[vertex] = shared_out[below] + (carried[vertex] - carried[below]) / 2.0;
        shared_out[below] += carried[vertex];
    }
    let mut across = vec![0.0_f32; count];
    for level in order[1..].chunk_by(|a, b| depth[*a] == depth[*b]) {
        for &vertex in level {
            let neighbours = links.around(vertex).iter().map(|link| link.0);
            let holders: Vec<f32> =
                neighbours.filter(|&other| depth[other] < depth[vertex]).map(|other| across[other]).collect();
            let is_held_once = holders.iter().all(|&holder| holder == holders[0]);
            let middle = holders.iter().sum::<f32>() / holders.len() as f32;
            across[vertex] = if is_held_once { holders[0] + offset[vertex] } else { middle };
        }
        let mut level = level.to_vec();
        level.sort_by(|&a, &b| across[a].total_cmp(&across[b]));
        for &[left, right] in level.array_windows() {
            across[right] = across[right].max(across[left] + 1.0);
        }
    }
    across
}
