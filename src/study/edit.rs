//! Changes that the position editor can make. Each keeps the position valid.

use crate::game::{Game, MAX_PILES, MAX_RUNS, MAX_SIZE, Pile, Position, Sizes};

#[derive(Clone, Debug)]
pub enum Edit {
    Add(Game),
    Remove(usize),
    /// Gives a pile to another game, keeping its sizes where they fit.
    ChangeGame(usize, Game),
    Resize {
        pile: usize,
        run: usize,
        size: u64,
    },
    AddRun(usize),
    /// Flips one marble of a stack or row to the other colour.
    Paint {
        pile: usize,
        marble: u128,
    },
}

impl Edit {
    /// An edit that would pass a limit, or leave no pile, changes nothing.
    pub fn apply(&self, position: &Position) -> Position {
        let mut piles = position.piles.clone();
        match *self {
            Self::Add(ref game) if piles.len() < MAX_PILES => piles.push(Pile::starter(game)),
            Self::Remove(pile) if piles.len() > 1 => drop(piles.remove(pile)),
            Self::ChangeGame(pile, ref game) => {
                piles[pile] = Pile::new(game, piles[pile].sizes()).unwrap_or_else(|_| Pile::starter(game))
            }
            Self::Resize { pile, run, size } if size <= MAX_SIZE => {
                let mut runs = coloured_runs(&piles[pile]);
                runs[run].0 = size;
                piles[pile] = rebuilt(&piles[pile], runs);
            }
            Self::AddRun(pile) if piles[pile].shape().has_runs() => {
                let mut runs = coloured_runs(&piles[pile]);
                runs.push((1, runs.last().is_some_and(|last| !last.1)));
                piles[pile] = rebuilt(&piles[pile], runs);
            }
            Self::Paint { pile, mut marble } if piles[pile].shape().has_runs() => {
                let mut runs = Vec::new();
                for (length, striped) in coloured_runs(&piles[pile]) {
                    match u64::try_from(marble).ok().filter(|&before| before < length) {
                        Some(before) => runs.extend([(before, striped), (1, !striped), (length - before - 1, striped)]),
                        None => runs.push((length, striped)),
                    }
                    marble = marble.wrapping_sub(length.into());
                }
                piles[pile] = rebuilt(&piles[pile], runs);
            }
            _ => {}
        }
        Position { convention: position.convention, piles }
    }
}

fn coloured_runs(pile: &Pile) -> Vec<(u64, bool)> {
    pile.sizes().iter().enumerate().map(|(run, &length)| (length, pile.is_striped(run))).collect()
}

/// Drops empty runs and joins neighbours of one colour.
fn rebuilt(pile: &Pile, mut runs: Vec<(u64, bool)>) -> Pile {
    if !pile.shape().has_runs() {
        return pile.resized(runs.iter().map(|run| run.0).collect());
    }
    runs.retain(|run| run.0 > 0);
    let sizes: Sizes = runs.chunk_by(|a, b| a.1 == b.1).map(|joined| joined.iter().map(|run| run.0).sum()).collect();
    if sizes.len() > MAX_RUNS || sizes.iter().any(|&size| size > MAX_SIZE) {
        return pile.clone();
    }
    pile.resized(sizes).starting_striped(runs.first().is_some_and(|first| first.1))
}
