//! Where a file is. Only the platform can follow a location; everything else can just show it and pass it on.

use crate::words::{Argument, Message};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::{
    fmt,
    path::{Path, PathBuf},
    sync::Arc,
};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Location(Arc<Path>);

impl Location {
    /// The name of the file or folder itself, without what holds it.
    pub fn name(&self) -> String {
        self.0.file_name().unwrap_or_default().to_string_lossy().into()
    }

    /// What follows the last dot of the name.
    pub fn ending(&self) -> Option<String> {
        Some(self.0.extension()?.to_string_lossy().into())
    }

    pub fn with_added_ending(&self, ending: &str) -> Self {
        self.0.with_added_extension(ending).into()
    }

    /// The folder that holds it.
    pub fn folder(&self) -> Self {
        self.0.parent().unwrap_or(&self.0).into()
    }

    /// Text that gives this very location again, unless it is not Unicode.
    pub fn to_str(&self) -> Option<&str> {
        self.0.to_str()
    }

    pub fn as_path(&self) -> &Path {
        &self.0
    }
}

impl<T: AsRef<Path> + ?Sized> From<&T> for Location {
    fn from(path: &T) -> Self {
        Self(path.as_ref().into())
    }
}

impl From<PathBuf> for Location {
    fn from(path: PathBuf) -> Self {
        Self(path.into())
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.display().fmt(f)
    }
}

impl Argument for Location {
    fn to_message(&self) -> Message {
        Message::verbatim(self)
    }
}

/// For a worker, whose locations are all Unicode.
impl Serialize for Location {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Location {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self::from(&String::deserialize(deserializer)?))
    }
}
