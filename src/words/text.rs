//! Work on text that is the same in every language.

use std::fmt::{Display, Write};

pub fn joined<T: Display>(items: impl IntoIterator<Item = T>, separator: &str) -> String {
    let mut text = String::new();
    for (index, item) in items.into_iter().enumerate() {
        let _ = write!(text, "{}{item}", if index == 0 { "" } else { separator });
    }
    text
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    match letters.next() {
        Some(first) => first.to_uppercase().chain(letters).collect(),
        None => String::new(),
    }
}

/// At most `most` characters, with an ellipsis for the rest.
pub fn shortened(text: impl Display, most: usize) -> String {
    let text = text.to_string();
    if text.chars().nth(most).is_none() {
        text
    } else {
        text.chars().take(most.saturating_sub(1)).chain(['…']).collect()
    }
}
