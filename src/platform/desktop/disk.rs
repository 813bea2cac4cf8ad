//! Reads files, and writes them so that a failure never damages what was there.

use crate::{
    files::{self, Access, Contents, FileError, Location, MAX_FILE_BYTES, Origin, Stamp, Warning, text_of_file},
    study::ProblemSet,
};
use std::{
    fs::{self, File},
    io::{self, BufWriter, Read, Write},
    path::Path,
    time::UNIX_EPOCH,
};

pub fn exists(path: &Path) -> bool {
    path.exists()
}

pub fn read_text(path: &Path) -> Result<String, FileError> {
    text_of_file(&path.into(), &read_bytes(path)?)
}

/// For a file that may hold pupils' answers.
pub fn read_mail(path: &Path) -> Result<String, FileError> {
    files::text_of_mail(&path.into(), &read_bytes(path)?)
}

/// The files in a folder that may hold pupils' answers, in order of name.
pub fn mail_in(folder: &Path) -> io::Result<Vec<Location>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let file = Location::from(entry?.path());
        let is_mail = file.ending().is_some_and(|ending| ["ron", "txt", "eml"].contains(&&*ending.to_lowercase()));
        if is_mail && !file.name().starts_with('.') && file.as_path().is_file() {
            files.push(file);
        }
    }
    files.sort();
    Ok(files)
}

fn read_bytes(path: &Path) -> Result<Vec<u8>, FileError> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| FileError::io(path, Access::Read, &error))?;
    Ok(bytes)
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
    attempt().map_err(|error| FileError::io(path, Access::Save, &error))
}

pub fn write_bytes(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    write_atomically(path, |out| out.write_all(bytes))
}

pub fn save(path: &Path, contents: Contents) -> Result<Warning, FileError> {
    write_atomically(path, |out| contents.write_to(out))?;
    Ok(contents.warning())
}

pub fn open_set(path: &Path) -> Result<ProblemSet, FileError> {
    files::read_set_of(path, &read_text(path)?)
}

pub fn save_set(path: &Path, set: &ProblemSet) -> Result<(), FileError> {
    save(path, files::set_contents(path, set)?).map(drop)
}

/// `None` if there is no such file.
pub fn stamp(path: &Path) -> Option<Stamp> {
    let file = path.metadata().ok()?;
    let modified = file.modified().ok()?.duration_since(UNIX_EPOCH).unwrap_or_default();
    Some(Stamp::new(modified, file.len()))
}

/// The file as it is now, by a path that still leads to it when the app is next started from another folder.
pub fn origin(path: &Path) -> Origin {
    let location = std::path::absolute(path).unwrap_or_else(|_| path.into()).into();
    Origin { location, stamp: stamp(path) }
}

/// Whether two paths lead to one file, however they are spelt.
pub fn is_same_file(one: &Path, other: &Path) -> bool {
    match (one.canonicalize(), other.canonicalize()) {
        (Ok(one), Ok(other)) => one == other,
        _ => one == other,
    }
}
