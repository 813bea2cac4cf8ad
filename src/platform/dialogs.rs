//! The system's own dialogs for choosing a file.

use super::Job;
use crate::{files::Location, words::Message};

pub trait Dialogs {
    /// Cancelling the job closes the dialog, where the system allows that.
    fn choose(&self, question: FileQuestion) -> Job<Choice>;
}

pub struct FileQuestion {
    pub title: Message,
    pub wanted: Wanted,
}

pub enum Wanted {
    Folder,
    File {
        ending: String,
    },
    /// Any number, with any ending.
    Files,
    PlaceToSave {
        name: String,
        ending: String,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Choice {
    Chosen(Location),
    Many(Vec<Location>),
    Cancelled,
    /// No dialog appeared.
    Unavailable,
}
