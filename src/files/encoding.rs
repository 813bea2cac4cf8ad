//! Reads text however it was saved.

use super::{FileError, Location, Place};
use crate::words::{Phrase, msg, phrase};

/// The longest text in a file, as UTF-8.
pub const MAX_FILE: usize = 16 << 20;
/// UTF-16 doubles the size of the same text. One byte more than this is enough to refuse a file.
pub const MAX_FILE_BYTES: usize = 2 * MAX_FILE + 2;

#[derive(Debug, PartialEq, Eq)]
pub struct BadEncoding {
    pub place: Place,
    pub cause: Phrase,
}

impl BadEncoding {
    fn after(text: &str, cause: Phrase) -> Self {
        Self { place: Place::of(text, text.len()), cause }
    }
}

/// UTF-8 or UTF-16, with or without a byte-order mark. Every line ending becomes `\n`.
pub fn decode_text(bytes: &[u8]) -> Result<String, BadEncoding> {
    let text = match bytes {
        [0xff, 0xfe, ..] | [1..=255, 0, ..] => utf16(bytes, u16::from_le_bytes)?,
        [0xfe, 0xff, ..] | [0, 1..=255, ..] => utf16(bytes, u16::from_be_bytes)?,
        _ => String::from_utf8(bytes.into()).map_err(|error| {
            let valid = String::from_utf8_lossy(&bytes[..error.utf8_error().valid_up_to()]);
            BadEncoding::after(&valid, phrase!(encoding_unknown))
        })?,
    };
    Ok(text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}').replace("\r\n", "\n").replace('\r', "\n"))
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, BadEncoding> {
    let (pairs, odd_byte) = bytes.as_chunks();
    let mut text = String::with_capacity(pairs.len());
    for letter in char::decode_utf16(pairs.iter().map(|&pair| unit(pair))) {
        let Ok(letter) = letter else { return Err(BadEncoding::after(&text, phrase!(encoding_bad_utf16))) };
        text.push(letter);
    }
    if !odd_byte.is_empty() {
        return Err(BadEncoding::after(&text, phrase!(encoding_cut_short)));
    }
    Ok(text)
}

pub fn text_of_file(location: &Location, bytes: &[u8]) -> Result<String, FileError> {
    let too_large = || FileError::new(location.clone(), None, msg!(storage_too_large));
    if bytes.len() > MAX_FILE_BYTES {
        return Err(too_large());
    }
    let text = decode_text(bytes).map_err(|bad| FileError::new(location.clone(), Some(bad.place), bad.cause))?;
    if text.len() > MAX_FILE {
        return Err(too_large());
    }
    Ok(text)
}
