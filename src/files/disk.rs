// ADAPTER: the formats still read and write by path. This file goes once they take and give bytes.

pub use super::encoding::MAX_FILE;
#[cfg(test)]
pub use crate::platform::desktop::Home;
pub use crate::platform::desktop::disk::{read_text, write_atomically, write_bytes};

use super::{FileError, Place, document, encoding::decode_text};
use crate::{
    study::ProblemSet,
    words::{Phrase, phrase},
};
use std::path::Path;

pub const TOO_LARGE: Phrase = phrase!(storage_too_large);

pub fn decode(bytes: &[u8]) -> Result<String, (Place, &'static str)> {
    decode_text(bytes).map_err(|bad| (bad.place, &*bad.cause.to_string().leak()))
}

pub fn save_commented_set(path: &Path, comment: &str, set: &ProblemSet) -> Result<(), FileError> {
    document::save_commented_set(path, comment, set)
}

#[cfg(test)]
impl super::Cause {
    pub fn contains(&self, text: &str) -> bool {
        crate::words::Argument::to_message(self).to_string().contains(text)
    }
}

#[cfg(test)]
impl super::Origin {
    pub fn now(path: std::path::PathBuf) -> Self {
        crate::platform::desktop::disk::origin(&path)
    }
}

#[cfg(test)]
type Claimed = (crate::platform::desktop::Recovery, Result<Option<super::Unsaved>, FileError>);

#[cfg(test)]
impl Home {
    pub fn claim_recovery(&self) -> Result<Claimed, FileError> {
        let recovery = self.claim_any_recovery()?;
        let unsaved = recovery.load();
        Ok((recovery, unsaved))
    }
}
