//! A position with arithmetic in place of its sizes.

use super::{Expr, Undefined};
use crate::{
    game::{Convention, Game, Pile, Position, Sizes},
    words::text,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pattern {
    pub convention: Convention,
    pub piles: Vec<PileTemplate>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PileTemplate {
    pub game: Game,
    pub sizes: Vec<Expr>,
}

impl PileTemplate {
    /// Fills `sizes`, which a sweep reuses from cell to cell.
    pub fn write_sizes(&self, variables: &[u64], sizes: &mut Sizes) -> Result<(), Undefined> {
        sizes.clear();
        for size in &self.sizes {
            sizes.push(size.size(variables)?);
        }
        self.game.shape().validate(sizes).map_err(|_| Undefined::NoSuchPosition)
    }

    pub fn pile(&self, variables: &[u64]) -> Result<Pile, Undefined> {
        let mut sizes = Sizes::new();
        self.write_sizes(variables, &mut sizes)?;
        Pile::new(&self.game, &sizes).map_err(|_| Undefined::NoSuchPosition)
    }
}

impl Pattern {
    pub fn position(&self, variables: &[u64]) -> Result<Position, Undefined> {
        let piles = self.piles.iter().map(|pile| pile.pile(variables)).collect::<Result<_, _>>()?;
        Ok(Position { convention: self.convention, piles })
    }

    /// The canonical notation, given the variables' names.
    pub fn text(&self, names: &[String]) -> String {
        let groups = self.piles.chunk_by(|a, b| a.game.shape().is_heap() && a.game == b.game).map(|piles| {
            let sizes = piles.iter().flat_map(|pile| &pile.sizes).map(|size| size.text(names));
            format!("{}({})", piles[0].game.name(), text::joined(sizes, ","))
        });
        format!("{}{}", if self.convention == Convention::Misere { "misere " } else { "" }, text::joined(groups, " + "))
    }

    pub fn uses(&self, variable: usize) -> bool {
        self.piles.iter().flat_map(|pile| &pile.sizes).any(|size| size.uses(variable))
    }
}
