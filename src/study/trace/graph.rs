//! Every position within reach, in layers by distance from the end, ordered so that few edges cross.

use crate::{
    game::{Budget, Known, Position, Unknown},
    words::phrase,
};
use rustc_hash::FxHashMap;

const MOST_NODES: usize = 2_000;
/// Numbers copied while following moves. A lone heap of 1,999 needs 2,000,000.
const MOST_WORK: u128 = 4_000_000;
const LIMIT: Unknown = Unknown::PastLimit(phrase!(limit_graph));
const SWEEPS: usize = 8;

/// Positions that differ only by the order of piles or by symmetry are one node.
pub fn places(start: &Position, budget: &Budget) -> Known<Vec<(Position, [f32; 2])>> {
    let (positions, options) = reachable(start, budget)?;
    let mut parents = vec![Vec::new(); positions.len()];
    for (parent, options) in options.iter().enumerate() {
        for &option in options {
            parents[option].push(parent);
        }
    }
    let mut layers = layers(&options, &parents);
    let mut rows = vec![0.0_f32; positions.len()];
    let spread = |layer: &[usize], rows: &mut [f32]| {
        for (row, &node) in layer.iter().enumerate() {
            rows[node] = row as f32 - (layer.len() - 1) as f32 / 2.0;
        }
    };
    for layer in &layers {
        spread(layer, &mut rows);
    }
    // Each node moves towards the mean of its neighbours, sweeping up and down in turn.
    for sweep in 0..SWEEPS {
        budget.check()?;
        let (neighbours, count) = (if sweep % 2 == 0 { &options } else { &parents }, layers.len());
        for step in 0..count {
            let layer = &mut layers[if sweep % 2 == 0 { step } else { count - 1 - step }];
            if layer.len() > 1 {
                let mean = |node: usize| {
                    neighbours[node].iter().map(|&other| rows[other]).sum::<f32>()
                        / neighbours[node].len().max(1) as f32
                };
                layer.sort_by_cached_key(|&node| (mean(node) * 1024.0) as i64);
                spread(layer, &mut rows);
            }
        }
    }
    // Whole rows leave straight lanes between the nodes, for arrows to run along.
    let placed = layers.iter().enumerate().flat_map(|(column, layer)| layer.iter().map(move |&node| (node, column)));
    Ok(placed.map(|(node, column)| (positions[node].clone(), [column as f32, rows[node].floor()])).collect())
}

fn reachable(start: &Position, budget: &Budget) -> Known<(Vec<Position>, Vec<Vec<usize>>)> {
    let mut positions = vec![start.canonical()];
    let mut known = FxHashMap::from_iter([(start.canonical(), 0)]);
    let mut options: Vec<Vec<usize>> = Vec::new();
    let mut work = 0;
    while let Some(position) = positions.get(options.len()).cloned() {
        budget.check()?;
        let weight: u128 = position.piles.iter().map(|pile| pile.figure().weight()).sum();
        let mut found = Vec::new();
        for played in position
            .moves()
            .filter(|played| played.pile == 0 || position.piles[played.pile] != position.piles[played.pile - 1])
        {
            let node = *known.entry(position.after(played).canonical()).or_insert_with_key(|option| {
                positions.push(option.clone());
                positions.len() - 1
            });
            found.push(node);
            work += weight;
            if positions.len() > MOST_NODES || work > MOST_WORK {
                return Err(LIMIT);
            }
        }
        found.sort_unstable();
        found.dedup();
        options.push(found);
    }
    Ok((positions, options))
}

/// A node joins the layer after the last of its options.
fn layers(options: &[Vec<usize>], parents: &[Vec<usize>]) -> Vec<Vec<usize>> {
    let mut waiting: Vec<usize> = options.iter().map(Vec::len).collect();
    let mut layers = Vec::new();
    let mut layer: Vec<usize> = (0..options.len()).filter(|&node| waiting[node] == 0).collect();
    while !layer.is_empty() {
        let mut next = Vec::new();
        for &parent in layer.iter().flat_map(|&node| &parents[node]) {
            waiting[parent] -= 1;
            if waiting[parent] == 0 {
                next.push(parent);
            }
        }
        layers.push(std::mem::replace(&mut layer, next));
    }
    layers
}
