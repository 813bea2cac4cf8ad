//! What a pupil hands in: a file, or one line for a message. Either still reads after email has had its way with it.

mod line;
mod mail;
mod mended;
mod record;
#[cfg(test)]
mod tests;

pub use line::answers_line;
pub use record::answers_text;

use super::{Contents, FileError, Location, check_ending, decode_text, encoding::MAX_FILE, text_of_file};
use crate::{
    study::homework::{Answers, marking::Submission},
    words::{Message, msg},
};
use mail::{Kind, Opening};
use serde::{Deserialize, Serialize};
use std::path::Path;

/// In one text.
const MOST_FOUND: usize = 5000;
/// In bytes, for all the lines of one text together.
const MOST_UNPACKED: usize = 4 * MAX_FILE;

/// One pupil's answers in a text that may hold many, or why they can't be read.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Found {
    /// Where they start, or where their mistake is. Counted from 1.
    pub line: usize,
    pub answers: Result<Answers, Message>,
}

pub fn answers_contents(path: &Path, answers: &Answers) -> Result<Contents, FileError> {
    check_ending(path, "ron")?;
    Ok(Contents::Bytes(answers_text(answers).into(), None))
}

/// As for any file, but mail programs also save in Windows' old Western encoding.
pub fn text_of_mail(location: &Location, bytes: &[u8]) -> Result<String, FileError> {
    if bytes.len() <= MAX_FILE && decode_text(bytes).is_err() {
        let text = mail::from_western(bytes);
        if holds_answers(&text) {
            return Ok(text);
        }
    }
    text_of_file(location, bytes)
}

/// Whether anything in the text sets out to be answers, even damaged ones.
pub fn holds_answers(text: &str) -> bool {
    mail::openings(text).next().is_some()
}

/// All the answers in a text, in order, whatever stands around them.
pub fn find_answers(text: &str) -> Vec<Found> {
    let openings: Vec<Opening> = mail::openings(text).take(MOST_FOUND + 1).collect();
    if openings.is_empty() {
        // RON lets a file leave out the name before its bracket.
        return record::read(text).map_or(Vec::new(), |answers| vec![Found { line: 1, answers: Ok(answers) }]);
    }
    let (mut found, mut room) = (Vec::new(), MOST_UNPACKED);
    let (mut line, mut counted_to) = (1, 0);
    for (index, opening) in openings.iter().enumerate() {
        line += text[counted_to..opening.start].matches('\n').count();
        counted_to = opening.start;
        // Answers that were cut short must not swallow the next pupil's.
        let end = openings.get(index + 1).map_or(text.len(), |next| next.start);
        found.push(match opening.kind {
            _ if index == MOST_FOUND => {
                Found { line, answers: Err(msg!(answers_too_many, most = Message::grouped(MOST_FOUND))) }
            }
            Kind::Line => Found { line, answers: line::read(&text[opening.end.min(end)..end], &mut room) },
            Kind::File => match mended::read(&text[opening.start..end]) {
                Ok(answers) => Found { line, answers: Ok(answers) },
                Err((lines_down, cause)) => Found { line: line + lines_down, answers: Err(cause) },
            },
        });
    }
    found
}

/// Names each find after its `source`, and its line too where that helps. Damage is worded in full.
pub fn submissions(source: &Message, found: Vec<Found>) -> impl Iterator<Item = Result<Submission, Message>> {
    let is_alone = found.len() == 1;
    found.into_iter().map(move |Found { line, answers }| {
        let on_its_line = msg!(remark_source_line, source, line);
        match answers {
            Ok(answers) => Ok(Submission { source: if is_alone { source.clone() } else { on_its_line }, answers }),
            Err(cause) => Err(msg!(remark_at, source = on_its_line, cause)),
        }
    })
}
