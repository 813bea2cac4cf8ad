//! The fixed texts inside a message, and how they come back from a worker.

use serde::{Deserialize, Deserializer, Serialize};
use std::{
    collections::BTreeSet,
    sync::{Mutex, PoisonError},
};

/// An entry's id, a variable's name, or a separator.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Name(pub &'static str);

/// Each name is leaked once. They come only from this program's own code, so there are few.
static RECEIVED: Mutex<BTreeSet<&'static str>> = Mutex::new(BTreeSet::new());

impl<'de> Deserialize<'de> for Name {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = <&str>::deserialize(deserializer)?;
        let mut received = RECEIVED.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(name) = received.get(text) {
            return Ok(Self(name));
        }
        let name: &'static str = text.to_owned().leak();
        received.insert(name);
        Ok(Self(name))
    }
}
