//! The reading and writing that all RON files share.

use super::{MAX_POSITIONS, TOO_MANY_POSITIONS, VERSION};
use crate::{
    files::Place,
    words::{Message, msg},
};
use ron::{Error, Options, error::SpannedError, extensions::Extensions, ser::PrettyConfig};
use serde::{Deserialize, Serialize};

/// In characters. A cause may quote a name of any length.
const LONGEST_CAUSE: usize = 300;

fn options() -> Options {
    Options::default().with_default_extension(Extensions::IMPLICIT_SOME).with_recursion_limit(40)
}

/// Reads RON, and explains its errors to people who have never heard of it.
pub fn from_ron<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, (Place, Message)> {
    options().from_str(text).map_err(|SpannedError { code, span }| {
        let found = text.lines().nth(span.end.line - 1).and_then(|line| line.chars().nth(span.end.col - 1));
        let (at, cause) = match found {
            Some('“' | '”' | '‘' | '’') => (span.end, msg!(ron_curly_quotes)),
            Some(space) if space.is_whitespace() && !space.is_ascii() => {
                (span.end, msg!(ron_odd_space, code = format!("U+{:04X}", u32::from(space))))
            }
            _ => (span.start, explained(code)),
        };
        (Place { line: at.line, column: at.col }, cause.shortened(LONGEST_CAUSE))
    })
}

fn explained(error: Error) -> Message {
    match error {
        Error::Eof => msg!(ron_ends_too_soon),
        Error::ExpectedInteger | Error::IntegerOutOfBounds => msg!(ron_expected_integer),
        Error::InvalidEscape(_) => msg!(ron_single_backslash, example = r"C:\\Users"),
        Error::ExpectedStringEnd => msg!(ron_unclosed_text),
        Error::ExpectedString => msg!(ron_expected_text),
        Error::ExpectedArray => msg!(ron_expected_list),
        Error::ExpectedArrayEnd => msg!(ron_expected_comma_or, bracket = ']'),
        Error::ExpectedStructLikeEnd => msg!(ron_expected_comma_or, bracket = ')'),
        Error::ExpectedIdentifier => msg!(ron_expected_name),
        Error::TrailingCharacters => msg!(ron_trailing_text),
        Error::SuggestRawIdentifier(found) => msg!(ron_not_a_name, found),
        Error::NoSuchEnumVariant { expected, found, .. } | Error::NoSuchStructField { expected, found, .. } => {
            msg!(ron_unknown_name, found, expected = Message::or(expected))
        }
        Error::MissingStructField { field, .. } => msg!(ron_missing_field, field),
        Error::Message(code) if code == TOO_MANY_POSITIONS => {
            msg!(document_too_many_positions, most = Message::grouped(MAX_POSITIONS))
        }
        // The rarer mistakes have only the library's words.
        other => Message::verbatim(other),
    }
}

/// `depth` levels get a line each; anything deeper stays on one line.
pub fn to_ron(name: &str, value: &impl Serialize, depth: usize) -> String {
    let style = PrettyConfig::new().depth_limit(depth).new_line("\n");
    format!("{name}{}\n", options().to_string_pretty(value, style).expect("records hold only what RON can spell"))
}

struct StatedVersion {
    offset: usize,
    number: u32,
}

/// Finds the version even in text that can't be read, passing over comments and strings.
fn stated_version(text: &str) -> Option<StatedVersion> {
    text.match_indices("version").find_map(|(offset, key)| {
        let value = text[offset + key.len()..].trim_start().strip_prefix(':')?.trim_start();
        let before = text[..offset].rsplit('\n').next()?;
        if before.contains("//") || before.contains('"') {
            return None;
        }
        let digits = value.split(|letter: char| !letter.is_ascii_digit()).next()?;
        Some(StatedVersion { offset, number: digits.parse().ok()? })
    })
}

/// Reads a versioned file. A newer version is named as the cause, whatever else it holds.
pub fn from_versioned_ron<'a, T: Deserialize<'a>>(
    text: &'a str,
    version: fn(&T) -> u32,
) -> Result<T, (Place, Message)> {
    let (read, stated) = (from_ron(text), stated_version(text));
    let place = Place::of(text, stated.as_ref().map_or(0, |stated| stated.offset));
    let version = match &read {
        Ok(record) => Some(version(record)),
        Err(_) => stated.map(|stated| stated.number),
    };
    match version {
        Some(0) => Err((place, msg!(ron_version_zero))),
        Some(version) if version > VERSION => Err((place, msg!(ron_version_newer, version, newest = VERSION))),
        _ => read,
    }
}

/// Whether the text says that a later release wrote it.
pub fn is_newer_ron(text: &str) -> bool {
    stated_version(text).is_some_and(|stated| stated.number > VERSION)
}
