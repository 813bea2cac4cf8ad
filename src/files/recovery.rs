//! The copy of a set with unsaved changes, which comes back after a crash.

use super::{FileError, Location, read_set_of};
use crate::study::ProblemSet;
use serde::{Deserialize, Serialize};
use std::time::Duration;

/// The origin goes in a comment, so that the copy is one atomic write and still an ordinary set.
const ORIGIN_COMMENT: &str = "// Unsaved changes to: ";

/// Changes whenever a file does: it holds the time of the last change, and the length.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stamp(Moment, u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Moment {
    secs_since_epoch: u64,
    nanos_since_epoch: u32,
}

impl Stamp {
    pub fn new(since_epoch: Duration, length: u64) -> Self {
        Self(Moment { secs_since_epoch: since_epoch.as_secs(), nanos_since_epoch: since_epoch.subsec_nanos() }, length)
    }
}

/// The file that a set belongs to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Origin {
    /// It leads to the file in any later launch too.
    pub location: Location,
    /// The file as it was when this copy last read or wrote it.
    pub stamp: Option<Stamp>,
}

impl Origin {
    fn comment(&self) -> Option<String> {
        let record = ron::to_string(&(self.location.to_str()?, self.stamp)).ok()?;
        Some(format!("{ORIGIN_COMMENT}{record}\n"))
    }

    fn from_comment(text: &str) -> Option<Self> {
        let record = text.lines().next()?.strip_prefix(ORIGIN_COMMENT)?;
        let (location, stamp): (String, _) = ron::from_str(record).ok()?;
        Some(Self { location: Location::from(&location), stamp })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Unsaved {
    pub set: ProblemSet,
    pub origin: Option<Origin>,
}

impl Unsaved {
    pub fn read(location: &Location, text: &str) -> Result<Self, FileError> {
        let set = read_set_of(location.clone(), text)?;
        Ok(Self { set, origin: Origin::from_comment(text) })
    }

    /// What goes before the set's own text.
    pub fn comment(&self) -> String {
        self.origin.as_ref().and_then(Origin::comment).unwrap_or_default()
    }
}
