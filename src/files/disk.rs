//! Reads text however it was saved, and writes so that a failure never damages what was there.

use std::{
    fmt,
    fs::{self, File},
    io::{self, BufWriter, Read, Write},
    path::{Path, PathBuf},
};

pub const MAX_FILE: usize = 16 << 20;
pub const TOO_LARGE: &str = "a file can hold at most 16 MiB";

/// A line and a column, each counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub line: usize,
    pub column: usize,
}

impl Place {
    pub fn of(text: &str, offset: usize) -> Self {
        let before = &text[..text.floor_char_boundary(offset)];
        Self {
            line: 1 + before.matches('\n').count(),
            column: 1 + before.chars().rev().take_while(|&letter| letter != '\n').count(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct FileError {
    pub path: PathBuf,
    pub place: Option<Place>,
    pub cause: String,
}

impl FileError {
    pub fn new(path: &Path, place: Option<Place>, cause: impl ToString) -> Self {
        Self { path: path.into(), place, cause: cause.to_string() }
    }

    pub fn io(path: &Path, doing: &str, error: &io::Error) -> Self {
        use io::ErrorKind::*;
        let cause = match error.kind() {
            NotFound if doing == "read" => "there is no such file".into(),
            NotFound | NotADirectory => "its folder does not exist".into(),
            PermissionDenied | ReadOnlyFilesystem if doing != "read" => "the file or its folder is read-only".into(),
            PermissionDenied => "you don't have permission".into(),
            StorageFull | QuotaExceeded => "the disk is full".into(),
            IsADirectory => "it is a folder".into(),
            _ => error.to_string(),
        };
        Self::new(path, None, format!("can't be {doing}: {cause}"))
    }
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.place {
            Some(Place { line, column }) => {
                write!(f, "{}, line {line}, column {column}: {}", self.path.display(), self.cause)
            }
            None => write!(f, "{}: {}", self.path.display(), self.cause),
        }
    }
}

/// UTF-8 or UTF-16, with or without a byte-order mark. Every line ending becomes `\n`.
pub fn decode(bytes: &[u8]) -> Result<String, (Place, &'static str)> {
    let after = |text: &str| Place::of(text, text.len());
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        let (pairs, odd_byte) = bytes.as_chunks();
        let mut text = String::with_capacity(pairs.len());
        for letter in char::decode_utf16(pairs.iter().map(|&pair| unit(pair))) {
            text.push(letter.map_err(|_| (after(&text), "this is not valid UTF-16 text"))?);
        }
        if odd_byte.is_empty() { Ok(text) } else { Err((after(&text), "this UTF-16 text is cut short")) }
    };
    let text = match bytes {
        [0xff, 0xfe, ..] | [1..=255, 0, ..] => utf16(bytes, u16::from_le_bytes)?,
        [0xfe, 0xff, ..] | [0, 1..=255, ..] => utf16(bytes, u16::from_be_bytes)?,
        _ => String::from_utf8(bytes.into()).map_err(|error| {
            (
                after(&String::from_utf8_lossy(&bytes[..error.utf8_error().valid_up_to()])),
                "this is not UTF-8 or UTF-16 text: save the file as UTF-8",
            )
        })?,
    };
    Ok(text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}').replace("\r\n", "\n").replace('\r', "\n"))
}

pub fn read_text(path: &Path) -> Result<String, FileError> {
    // UTF-16 doubles the size of the same text.
    let most = 2 * MAX_FILE + 2;
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(most as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| FileError::io(path, "read", &error))?;
    let text = (bytes.len() <= most)
        .then(|| decode(&bytes))
        .transpose()
        .map_err(|(place, cause)| FileError::new(path, Some(place), cause))?;
    text.filter(|text| text.len() <= MAX_FILE).ok_or_else(|| FileError::new(path, None, TOO_LARGE))
}

/// Writes to a temporary file beside the target, flushes it to the disk, and only then replaces the target.
pub fn write_atomically(path: &Path, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), FileError> {
    let attempt = || {
        let existing = fs::metadata(path).ok();
        match &existing {
            Some(existing) if existing.is_dir() => return Err(io::ErrorKind::IsADirectory.into()),
            // A pipe or device, such as /dev/stdout, must be written to and never replaced.
            Some(existing) if !existing.is_file() => return write(&mut File::options().write(true).open(path)?),
            Some(existing) if existing.permissions().readonly() => return Err(io::ErrorKind::PermissionDenied.into()),
            _ => {}
        }
        // A link stays a link: it is the file behind it that is replaced.
        let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        let create = |path: &Path| File::options().write(true).create_new(true).open(path);
        let temporary =
            tempfile::Builder::new().prefix(".nimlab-").make_in(target.parent().unwrap_or(&target), create)?;
        let mut buffer = BufWriter::new(temporary.as_file());
        write(&mut buffer)?;
        let file = buffer.into_inner()?;
        if let Some(existing) = existing {
            // Some file systems have no permissions to keep.
            let _ = file.set_permissions(existing.permissions());
        }
        file.sync_all()?;
        temporary.persist(target).map(drop).map_err(|failure| failure.error)
    };
    attempt().map_err(|error| FileError::io(path, "saved", &error))
}

/// Changes whenever the file does. `None` if there is no such file.
pub type Stamp = Option<(std::time::SystemTime, u64)>;

pub fn stamp(path: &Path) -> Stamp {
    path.metadata().ok().and_then(|file| Some((file.modified().ok()?, file.len())))
}

pub fn write_bytes(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    write_atomically(path, |out| out.write_all(bytes))
}
