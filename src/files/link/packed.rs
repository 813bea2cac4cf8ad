//! A game or a set in a link: its RON, as zlib data, in base64url. zlib's checksum shows any damage.

use super::{LinkError, TooLarge};
use crate::{
    files::document::{read_set_within, set_text},
    study::ProblemSet,
};
use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use miniz_oxide::{
    deflate::compress_to_vec_zlib,
    inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit},
};

/// In bytes. A link is read within a frame.
pub const MAX_UNPACKED: usize = 128 << 10;

pub fn write(set: &ProblemSet) -> Result<String, TooLarge> {
    // RON escapes the line breaks within a string, so these are all layout.
    let text: String = set_text(set).lines().map(str::trim_start).collect();
    if text.len() > MAX_UNPACKED { Err(TooLarge) } else { Ok(pack(text.as_bytes())) }
}

pub fn pack(bytes: &[u8]) -> String {
    URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(bytes, 9))
}

pub fn read(data: &str) -> Result<ProblemSet, LinkError> {
    // An address bar makes spaces of the breaks in a wrapped link.
    let data: String = data.trim_end_matches('=').split_whitespace().collect();
    let packed = URL_SAFE_NO_PAD.decode(data).map_err(|_| LinkError::Damaged)?;
    let bytes = decompress_to_vec_zlib_with_limit(&packed, MAX_UNPACKED).map_err(|error| match error.status {
        TINFLStatus::HasMoreOutput => LinkError::HoldsTooMuch,
        _ => LinkError::Damaged,
    })?;
    let text = String::from_utf8(bytes).map_err(|_| LinkError::Damaged)?;
    match read_set_within(&text, 4 * MAX_UNPACKED) {
        Some(read) => read.map_err(|(_, cause)| LinkError::Data(cause)),
        None => Err(LinkError::HoldsTooMuch),
    }
}
