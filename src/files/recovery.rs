//! The copy of a set with unsaved changes, which comes back after a crash.

use super::{
    FileError, Stamp,
    document::{open_set, read_set_of, save_commented_set},
    progress::absolute_text,
    read_text, stamp,
};
use crate::study::ProblemSet;
use std::{
    fs::{self, File},
    path::{Path, PathBuf},
};

/// The origin goes in a comment, so that the copy is one atomic write and still an ordinary set.
const ORIGIN_COMMENT: &str = "// Unsaved changes to: ";

/// The file that a set belongs to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Origin {
    pub path: PathBuf,
    /// The file as it was when this copy last read or wrote it.
    stamp: Stamp,
}

impl Origin {
    pub fn now(path: PathBuf) -> Self {
        Self { stamp: stamp(&path), path }
    }

    /// The stamp is taken first, so that a change during the reading is noticed later.
    pub fn open(path: PathBuf) -> Result<(ProblemSet, Self), FileError> {
        let origin = Self::now(path);
        Ok((open_set(&origin.path)?, origin))
    }

    /// Whether `path` is this file, however it is spelt.
    pub fn is_at(&self, path: &Path) -> bool {
        self.path == path
            || self.path.canonicalize().is_ok_and(|own| path.canonicalize().is_ok_and(|other| own == other))
    }

    pub fn has_changed_elsewhere(&self) -> bool {
        stamp(&self.path).is_some_and(|now| Some(now) != self.stamp)
    }

    fn comment(&self) -> Option<String> {
        Some(format!("{ORIGIN_COMMENT}{}\n", ron::to_string(&(absolute_text(&self.path)?, self.stamp)).ok()?))
    }

    fn from_comment(text: &str) -> Option<Self> {
        let (path, stamp) = ron::from_str(text.lines().next()?.strip_prefix(ORIGIN_COMMENT)?).ok()?;
        Some(Self { path, stamp })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Unsaved {
    pub set: ProblemSet,
    pub origin: Option<Origin>,
}

impl Unsaved {
    pub(super) fn open(path: &Path) -> Result<Self, FileError> {
        let text = read_text(path)?;
        Ok(Self { set: read_set_of(path, &text)?, origin: Origin::from_comment(&text) })
    }
}

/// One running copy's place for its unsaved set. The system frees the lock when the program ends, however it ends.
#[derive(Debug)]
pub struct Recovery {
    path: PathBuf,
    _lock: File,
}

impl Recovery {
    pub(super) fn new(path: PathBuf, lock: File) -> Self {
        Self { path, _lock: lock }
    }

    /// `None` once nothing is unsaved.
    pub fn keep(&self, unsaved: Option<&Unsaved>) -> Result<(), FileError> {
        match unsaved {
            Some(Unsaved { set, origin }) => {
                let comment = origin.as_ref().and_then(Origin::comment).unwrap_or_default();
                save_commented_set(&self.path, &comment, set)
            }
            None if self.path.exists() => {
                fs::remove_file(&self.path).map_err(|error| FileError::io(&self.path, "removed", &error))
            }
            None => Ok(()),
        }
    }
}
