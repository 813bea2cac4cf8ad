//! What the outcomes of positions are called.

use serde::{Deserialize, Serialize};
use std::cell::Cell;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Vocabulary {
    /// Winning and losing.
    #[default]
    Plain,
    /// N and P, from an overlay on each language's catalogue.
    PAndN,
}

thread_local! {
    static CURRENT: Cell<Vocabulary> = const { Cell::new(Vocabulary::Plain) };
}

impl Vocabulary {
    pub fn p_and_n_if(is_wanted: bool) -> Self {
        if is_wanted { Self::PAndN } else { Self::Plain }
    }

    pub fn current() -> Self {
        CURRENT.get()
    }

    /// Words messages in this vocabulary from now on, on this thread.
    pub fn speak(self) {
        CURRENT.set(self);
    }
}
