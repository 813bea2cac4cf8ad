//! Why a file could not be read or written.

use super::Location;
use crate::words::{Argument, Message, msg};
use serde::{Deserialize, Serialize};
use std::{fmt, io};

/// A line and a column, each counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub struct FileError {
    pub location: Location,
    pub place: Option<Place>,
    pub cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cause {
    /// The system would not do it.
    Refused(Access, Obstacle),
    /// Saving would replace what someone else has saved.
    ChangedElsewhere,
    /// The file could not be read, and was moved so that it is never overwritten.
    SetAside { why: Box<Cause>, kept_as: Location },
    /// A browser's storage as a whole has failed. The message stands alone, with no file's name.
    NothingKept(Message),
    /// Anything that is only shown, such as a mistake in the file's content.
    Other(Message),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Access {
    Read,
    Save,
    /// Of a folder.
    WriteTo,
    Remove,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Obstacle {
    NoSuchFile,
    NoSuchFolder,
    ReadOnly,
    NoPermission,
    DiskFull,
    IsFolder,
    /// In the system's own words.
    Other(String),
}

impl FileError {
    pub fn new(location: impl Into<Location>, place: Option<Place>, cause: impl Argument) -> Self {
        Self { location: location.into(), place, cause: Cause::Other(cause.to_message()) }
    }

    pub fn of(location: impl Into<Location>, cause: Cause) -> Self {
        Self { location: location.into(), place: None, cause }
    }

    pub fn io(location: impl Into<Location>, access: Access, error: &io::Error) -> Self {
        use io::ErrorKind::*;
        let obstacle = match error.kind() {
            NotFound if access == Access::Read => Obstacle::NoSuchFile,
            NotFound | NotADirectory => Obstacle::NoSuchFolder,
            PermissionDenied | ReadOnlyFilesystem if access != Access::Read => Obstacle::ReadOnly,
            PermissionDenied => Obstacle::NoPermission,
            StorageFull | QuotaExceeded => Obstacle::DiskFull,
            IsADirectory => Obstacle::IsFolder,
            _ => Obstacle::Other(error.to_string()),
        };
        Self::of(location, Cause::Refused(access, obstacle))
    }

    /// Whether the file was moved out of the way, which stays worth knowing after the next save has worked.
    pub fn is_set_aside(&self) -> bool {
        matches!(self.cause, Cause::SetAside { .. })
    }
}

impl Argument for FileError {
    fn to_message(&self) -> Message {
        let (file, cause) = (&self.location, &self.cause);
        match self.place {
            _ if matches!(cause, Cause::NothingKept(_)) => cause.to_message(),
            Some(Place { line, column }) => msg!(storage_error_at, file, line, column, cause),
            None => msg!(storage_error, file, cause),
        }
    }
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_message().fmt(f)
    }
}

impl Argument for Cause {
    fn to_message(&self) -> Message {
        match self {
            Self::Refused(Access::Read, why) => msg!(storage_cant_read, why),
            Self::Refused(Access::Save, why) => msg!(storage_cant_save, why),
            Self::Refused(Access::WriteTo, why) => msg!(storage_cant_write_to, why),
            Self::Refused(Access::Remove, why) => msg!(storage_cant_remove, why),
            Self::ChangedElsewhere => msg!(storage_changed_elsewhere),
            Self::SetAside { why, kept_as } => msg!(storage_set_aside, why = **why, kept_as),
            Self::NothingKept(message) | Self::Other(message) => message.clone(),
        }
    }
}

impl Argument for Obstacle {
    fn to_message(&self) -> Message {
        match self {
            Self::NoSuchFile => msg!(storage_no_such_file),
            Self::NoSuchFolder => msg!(storage_no_such_folder),
            Self::ReadOnly => msg!(storage_read_only),
            Self::NoPermission => msg!(storage_no_permission),
            Self::DiskFull => msg!(storage_disk_full),
            Self::IsFolder => msg!(storage_is_folder),
            Self::Other(text) => Message::verbatim(text),
        }
    }
}
