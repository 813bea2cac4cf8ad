//! Small pieces of English: lists, plurals, and the names of piles, moves and goals.

pub use super::wording::*;
pub use crate::words::text::{capitalised, joined, shortened};
use std::fmt::Display;

/// "1, 2 or 3". A long list loses its middle.
pub fn list<T: Display>(items: impl IntoIterator<Item = T>, conjunction: &str) -> String {
    let mut items: Vec<T> = items.into_iter().collect();
    match (items.pop(), items.len()) {
        (None, _) => String::new(),
        (Some(only), 0) => only.to_string(),
        (Some(last), 1..12) => format!("{} {conjunction} {last}", joined(items, ", ")),
        (Some(last), _) => format!("{}, … {conjunction} {last}", joined(&items[..8], ", ")),
    }
}

/// "1 marble", "1,024 marbles".
pub fn count(number: impl TryInto<u128>, noun: &str) -> String {
    let number = number.try_into().unwrap_or(0);
    format!("{} {noun}{}", grouped(number), if number == 1 { "" } else { "s" })
}

/// "1st", "12th", "22nd".
pub fn ordinal(number: usize) -> String {
    let ending = match (number % 100, number % 10) {
        (11..=13, _) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        (_, 3) => "rd",
        _ => "th",
    };
    format!("{number}{ending}")
}

/// "1,048,576".
pub fn grouped(number: impl TryInto<u128>) -> String {
    let digits = number.try_into().unwrap_or(0).to_string();
    joined(digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy), ",")
}

/// A message as a sentence, with a capital and a full stop.
pub fn sentence(text: impl Display) -> String {
    let text = capitalised(&text.to_string());
    if text.ends_with(['.', '?', '!']) { text } else { text + "." }
}
