//! A position with arithmetic in place of its sizes.

use super::{Expr, Undefined};
use crate::{
    game::{Convention, Game, Pile, Position, Sizes},
    rulesets::Catalogue,
    words::text,
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pattern {
    pub convention: Convention,
    pub piles: Vec<PileTemplate>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PileTemplate {
    pub game: Game,
    pub sizes: Vec<Expr>,
    /// The pile itself, with no `sizes`, if its game's piles are not lists of numbers.
    pub fixed: Option<Pile>,
}

impl PileTemplate {
    /// A template with no variables.
    pub fn of(pile: &Pile) -> Self {
        let sizes = pile.numbers().iter().map(|&size| Expr::Number(size.into())).collect();
        let fixed = pile.game().number_form().is_none().then(|| pile.clone());
        Self { game: pile.game().clone(), sizes, fixed }
    }

    /// Fills `sizes`, which a sweep reuses from cell to cell. They may not make a pile.
    #[inline]
    pub fn write_sizes(&self, variables: &[u64], sizes: &mut Sizes) -> Result<(), Undefined> {
        sizes.clear();
        for size in &self.sizes {
            sizes.push(size.size(variables)?);
        }
        Ok(())
    }

    pub fn pile(&self, variables: &[u64]) -> Result<Pile, Undefined> {
        if let Some(pile) = &self.fixed {
            return Ok(pile.clone());
        }
        let mut sizes = Sizes::new();
        self.write_sizes(variables, &mut sizes)?;
        self.game.pile(&sizes).map_err(|_| Undefined::NoSuchPosition)
    }
}

impl Pattern {
    pub fn position(&self, variables: &[u64]) -> Result<Position, Undefined> {
        let piles = self.piles.iter().map(|pile| pile.pile(variables)).collect::<Result<_, _>>()?;
        Ok(Position { convention: self.convention, piles })
    }

    /// The canonical notation, given the variables' names.
    pub fn text(&self, names: &[String]) -> String {
        let groups = self.piles.chunk_by(|a, b| a.game.is_one_number() && a.game == b.game).map(|piles| {
            if let Some(pile) = &piles[0].fixed {
                return pile.to_string();
            }
            let sizes = piles.iter().flat_map(|pile| &pile.sizes).map(|size| size.text(names));
            format!("{}({})", piles[0].game.name(), text::joined(sizes, ","))
        });
        format!("{}{}", if self.convention == Convention::Misere { "misere " } else { "" }, text::joined(groups, " + "))
    }

    /// Takes up any tables that its games have worked out before.
    pub fn share(&mut self, catalogue: &Catalogue) {
        for pile in &mut self.piles {
            pile.game = catalogue.game(&pile.game);
        }
    }

    pub fn uses(&self, variable: usize) -> bool {
        self.piles.iter().flat_map(|pile| &pile.sizes).any(|size| size.uses(variable))
    }
}
