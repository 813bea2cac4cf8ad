//! What mail and chat programs put into a text, and how answers are found in spite of it.

use super::record;

/// How a line of answers opens, apart from its bracket and spaces.
const LINE_OPENING: &str = "NimLabanswers:";
/// One of these follows the bracket of a file, which tells it from the same word in a sentence.
const FILE_STARTS: [&str; 6] = ["version:", "set:", "pupil:", "answers:", "//", "/*"];

#[derive(Clone, Copy)]
pub enum Kind {
    Line,
    File,
}

pub struct Opening {
    pub kind: Kind,
    pub start: usize,
    pub end: usize,
}

/// Soft hyphens, and marks of no width.
pub fn is_invisible(letter: char) -> bool {
    matches!(letter, '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}')
}

pub fn is_quoting_mark(letter: char) -> bool {
    matches!(letter, '>' | '|')
}

/// What wrapping and quoting may leave between any two letters.
pub fn is_noise(letter: char) -> bool {
    letter.is_whitespace() || is_invisible(letter) || is_quoting_mark(letter)
}

/// The rest of a text that starts with `word`, however much noise is in it.
pub fn after<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    word.chars().try_fold(text, |rest, letter| rest.trim_start_matches(is_noise).strip_prefix(letter))
}

pub fn openings(text: &str) -> impl Iterator<Item = Opening> {
    text.match_indices(['A', 'N']).filter_map(|(start, _)| {
        let here = &text[start..];
        if let Some(rest) = after(here, LINE_OPENING) {
            return Some(Opening { kind: Kind::Line, start, end: text.len() - rest.len() });
        }
        let rest = after(after(here, record::NAME)?, "(")?;
        let is_file = FILE_STARTS.iter().any(|first| after(rest, first).is_some());
        is_file.then_some(Opening { kind: Kind::File, start, end: text.len() - rest.len() })
    })
}

/// Windows-1252, as far as names and punctuation need it.
pub fn from_western(bytes: &[u8]) -> String {
    let letter = |&byte: &u8| match byte {
        0x84 => '„',
        0x85 => '…',
        0x8a => 'Š',
        0x8c => 'Œ',
        0x8e => 'Ž',
        0x91 => '‘',
        0x92 => '’',
        0x93 => '“',
        0x94 => '”',
        0x96 => '–',
        0x97 => '—',
        0x9a => 'š',
        0x9c => 'œ',
        0x9e => 'ž',
        _ => char::from(byte),
    };
    bytes.iter().map(letter).collect::<String>().replace("\r\n", "\n")
}
