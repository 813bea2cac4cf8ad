//! How games and piles travel between a page and its workers. A game goes by its name, without its tables.

use super::parse_game;
use crate::game::{Game, Pile};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};
use std::cell::RefCell;

thread_local! {
    /// The games of the value being unpacked, so that its piles share their tables again.
    static MET: RefCell<FxHashMap<String, Game>> = RefCell::default();
}

/// Reads what `postcard` wrote in this same build of the program.
#[cfg(any(test, target_family = "wasm"))]
pub fn unpack<T: de::DeserializeOwned>(bytes: &[u8]) -> postcard::Result<T> {
    let value = postcard::from_bytes(bytes);
    MET.take();
    value
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = <&str>::deserialize(deserializer)?;
        if let Some(game) = MET.with_borrow(|met| met.get(name).cloned()) {
            return Ok(game);
        }
        let game = parse_game(name).map_err(de::Error::custom)?;
        MET.with_borrow_mut(|met| met.insert(name.into(), game.clone()));
        Ok(game)
    }
}

impl Serialize for Pile {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.game(), self.packed().map_err(ser::Error::custom)?).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Pile {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (game, state) = <(Game, &[u8])>::deserialize(deserializer)?;
        game.unpack(state).map_err(de::Error::custom)
    }
}
