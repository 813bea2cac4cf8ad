//! Answers as one line: `[NimLab answers: Ada: DATA:end]`, the same in every language.
//!
//! The data is the file, as zlib data, in base64, and zlib's checksum shows any damage. The name outside is only
//! for people to read. Unlike a link's, this base64 has no `_` or `-`, of which chat programs make italics and dashes.

use super::{answers_text, mail, record};
use crate::{
    study::homework::{Answers, LONGEST_NAME},
    words::{Message, msg, text},
};
use base64::{Engine, engine::general_purpose::STANDARD_NO_PAD};
use miniz_oxide::{
    deflate::compress_to_vec_zlib,
    inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit},
};

/// In bytes. It holds the longest explanation for every problem of the largest set.
const MOST_UNPACKED: usize = 8 << 20;

pub fn answers_line(answers: &Answers) -> String {
    // RON escapes the line breaks within a string, so these are all layout.
    let file: String = answers_text(answers).lines().map(str::trim_start).collect();
    let data = STANDARD_NO_PAD.encode(compress_to_vec_zlib(file.as_bytes(), 9));
    format!("[NimLab answers: {}: {data}:end]", plain(&answers.pupil))
}

/// A name with nothing in it that means something to the reader of a line.
fn plain(name: &str) -> String {
    let visible: String = name.chars().filter(|&letter| !mail::is_invisible(letter)).collect();
    let is_gap = |letter: char| mail::is_noise(letter) || letter.is_control() || ":[]()".contains(letter);
    let name = text::joined(visible.split(is_gap).filter(|word| !word.is_empty()), " ");
    // With the colon that follows, such a name would open another line.
    let name = if mail::openings(&format!("{name}:")).next().is_some() { name.to_lowercase() } else { name };
    text::shortened(name, LONGEST_NAME)
}

/// Reads what follows a line's opening. What is unpacked comes off `room`.
pub fn read(text: &str, room: &mut usize) -> Result<Answers, Message> {
    let (name, rest) = text.split_once(':').unwrap_or((text, ""));
    let pupil = plain(name);
    let Some((data, _)) = rest.split_once(':').filter(|(_, end)| mail::after(end, "end").is_some()) else {
        return Err(msg!(answers_line_cut_short, pupil));
    };
    // Some programs show a wrap with a hyphen or an equals sign.
    let data: String = data.chars().filter(|&letter| !mail::is_noise(letter) && !"-=".contains(letter)).collect();
    let damaged = || msg!(answers_line_damaged, pupil);
    let packed = STANDARD_NO_PAD.decode(data).map_err(|_| damaged())?;
    let unpacked = decompress_to_vec_zlib_with_limit(&packed, MOST_UNPACKED.min(*room));
    *room = room.saturating_sub(unpacked.as_ref().map_or_else(|error| error.output.len(), Vec::len));
    let bytes = unpacked.map_err(|error| match error.status {
        TINFLStatus::HasMoreOutput => msg!(answers_line_too_large, pupil),
        _ => damaged(),
    })?;
    record::read(&String::from_utf8(bytes).map_err(|_| damaged())?).map_err(|(_, cause)| cause)
}
