//! Keeps a file's ending and its content in agreement.

use super::FileError;
use std::path::{Path, PathBuf};

/// Endings that promise a kind of content. Any other, like the 2 of "Week 1.2", is only part of the name.
const PROMISES: &[&str] = &[
    "ron", "pdf", "png", "svg", "csv", "json", "md", "tex", "jpg", "jpeg", "gif", "webp", "bmp", "tif", "tiff", "eps",
    "ps", "doc", "docx", "odt", "rtf", "xls", "xlsx", "ods", "ppt", "pptx", "odp", "htm", "html", "xml", "zip", "toml",
    "yaml", "yml", "tsv",
];

/// The ending in lower case, if it promises a kind of content.
pub fn promised(path: &Path) -> Option<String> {
    let ending = path.extension()?.to_str()?.to_ascii_lowercase();
    PROMISES.contains(&&*ending).then_some(ending)
}

/// Refuses a name that promises other content than `ending` does.
pub fn check_ending(path: &Path, ending: &str) -> Result<(), FileError> {
    let is_binary_as_text = ending == "pdf" && path.extension().is_some_and(|own| own.eq_ignore_ascii_case("txt"));
    if is_binary_as_text || promised(path).is_some_and(|promised| promised != ending) {
        let own = path.extension().unwrap_or_default().display();
        let cause = format!("can't be saved: this is a .{ending} file, so its name can't end in .{own}");
        return Err(FileError::new(path, None, cause));
    }
    Ok(())
}

/// A name that someone has typed, with `ending` added unless it has one.
pub fn with_ending(path: PathBuf, ending: &str) -> PathBuf {
    if promised(&path).is_some() { path } else { path.with_added_extension(ending) }
}
