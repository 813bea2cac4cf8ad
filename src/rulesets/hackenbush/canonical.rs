//! Numbers a picture's vertices by its shape, so that a search meets each tree once however it was written.
//!
//! Any numbering is the same game. Pictures with circuits may keep two spellings, which only costs time.

use super::undirected;
use crate::game::board::graph::{Edge, Graph, Links, Search, Vertex};

pub fn renumbered(picture: &Graph) -> Option<Graph> {
    let links = Links::of(picture.edges());
    let shapes = shapes(&links, &links.breadth_first());
    let mut numbers = vec![None; links.vertex_count()];
    numbers[Links::GROUND] = Some(0);
    let (mut order, mut next) = (vec![Links::GROUND], 0);
    while let Some(&vertex) = order.get(next) {
        next += 1;
        let mut neighbours: Vec<usize> = links.around(vertex).iter().map(|link| link.0).collect();
        neighbours.sort_by_key(|&neighbour| shapes[neighbour]);
        for neighbour in neighbours {
            if numbers[neighbour].is_none() {
                numbers[neighbour] = Some(order.len() as u32);
                order.push(neighbour);
            }
        }
    }
    let numbered = |vertex: usize| Vertex::Numbered(numbers[vertex].unwrap_or(0));
    let mut edges: Vec<Edge> = links.ends.iter().map(|ends| undirected(ends.map(numbered))).collect();
    edges.sort_unstable();
    if edges == picture.edges() { None } else { Graph::new(edges).ok() }
}

/// For each vertex, a digest of all that it holds up, which no numbering changes.
fn shapes(links: &Links, Search { order, depth, .. }: &Search) -> Vec<u64> {
    let mut shapes = vec![0_u64; links.vertex_count()];
    for &vertex in order.iter().rev() {
        for &(neighbour, _) in links.around(vertex) {
            let kind = if neighbour == vertex {
                1
            } else if depth[neighbour] == depth[vertex] {
                2
            } else if depth[neighbour] < depth[vertex] {
                3
            } else {
                shapes[neighbour]
            };
            shapes[vertex] = shapes[vertex].wrapping_add(scrambled(kind));
        }
    }
    shapes
}

/// Spreads every bit over the word, so that different sums of digests seldom agree.
fn scrambled(word: u64) -> u64 {
    let product = u128::from(word ^ 0x243f_6a88_85a3_08d3) * 0x9e37_79b9_7f4a_7c15;
    (product >> 64) as u64 ^ product as u64
}
