//! [`Sizes`](super::Sizes) as a list, for `#[serde(with)]`.

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use smallvec::SmallVec;

pub fn serialize<S: Serializer>(sizes: &[u64], serializer: S) -> Result<S::Ok, S::Error> {
    sizes.serialize(serializer)
}

pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<SmallVec<[u64; 3]>, D::Error> {
    Ok(SmallVec::from_slice(&Vec::deserialize(deserializer)?))
}
