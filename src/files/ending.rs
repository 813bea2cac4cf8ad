//! Keeps a file's ending and its content in agreement.

use super::{FileError, Location};
use crate::words::msg;

/// Endings that promise a kind of content. Any other, like the 2 of "Week 1.2", is only part of the name.
const PROMISES: &[&str] = &[
    "ron", "pdf", "png", "svg", "csv", "json", "md", "tex", "jpg", "jpeg", "gif", "webp", "bmp", "tif", "tiff", "eps",
    "ps", "doc", "docx", "odt", "rtf", "xls", "xlsx", "ods", "ppt", "pptx", "odp", "htm", "html", "xml", "zip", "toml",
    "yaml", "yml", "tsv",
];

/// The ending in lower case, if it promises a kind of content.
fn promised(location: &Location) -> Option<String> {
    let ending = location.ending()?.to_ascii_lowercase();
    PROMISES.contains(&&*ending).then_some(ending)
}

/// Refuses a name that promises other content than `ending` does.
pub fn check_ending(location: impl Into<Location>, ending: &str) -> Result<(), FileError> {
    let location = location.into();
    let given = location.ending().unwrap_or_default();
    let is_binary_as_text = ending == "pdf" && given.eq_ignore_ascii_case("txt");
    if is_binary_as_text || promised(&location).is_some_and(|promised| promised != ending) {
        return Err(FileError::new(location, None, msg!(storage_wrong_ending, ending, given)));
    }
    Ok(())
}

/// A name that someone has typed, with `ending` added unless it has one.
pub fn with_ending(location: Location, ending: &str) -> Location {
    if promised(&location).is_some() { location } else { location.with_added_ending(ending) }
}
