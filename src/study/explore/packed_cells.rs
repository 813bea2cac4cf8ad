//! A sweep's cells as one block of bytes. A page unpacks millions of them between two frames, and most are small.

use serde::{Deserialize, Deserializer, Serializer, de::Error};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

pub fn serialize<S: Serializer>(cells: &[AtomicU64], serializer: S) -> Result<S::Ok, S::Error> {
    let all_bits = cells.iter().fold(0, |bits, cell| bits | cell.load(Relaxed));
    serializer.serialize_bytes(&match u64::BITS - all_bits.leading_zeros() {
        0..=16 => packed::<2>(cells),
        17..=32 => packed::<4>(cells),
        _ => packed::<8>(cells),
    })
}

pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<AtomicU64>, D::Error> {
    match <&[u8]>::deserialize(deserializer)? {
        [bytes @ .., 2] => Ok(unpacked::<2>(bytes)),
        [bytes @ .., 4] => Ok(unpacked::<4>(bytes)),
        [bytes @ .., 8] => Ok(unpacked::<8>(bytes)),
        other => Err(D::Error::invalid_length(other.len(), &"cells")),
    }
}

/// The lowest `WIDTH` bytes of each cell, and then `WIDTH` itself.
fn packed<const WIDTH: usize>(cells: &[AtomicU64]) -> Vec<u8> {
    let mut bytes = vec![WIDTH as u8; cells.len() * WIDTH + 1];
    for (place, cell) in bytes.as_chunks_mut::<WIDTH>().0.iter_mut().zip(cells) {
        place.copy_from_slice(&cell.load(Relaxed).to_le_bytes()[..WIDTH]);
    }
    bytes
}

fn unpacked<const WIDTH: usize>(bytes: &[u8]) -> Vec<AtomicU64> {
    let widened = |low: &[u8; WIDTH]| {
        let mut whole = [0; 8];
        whole[..WIDTH].copy_from_slice(low);
        AtomicU64::new(u64::from_le_bytes(whole))
    };
    bytes.as_chunks().0.iter().map(widened).collect()
}
