//! The user's own files: documents, and folders of lessons.

use super::Job;
use crate::{
    files::{FileError, Location, Origin, Stored},
    requests::{CheckedCourse, Document},
    words::Message,
};

pub trait Storage {
    fn open(&self, location: Location) -> Job<Result<Opened, FileError>>;

    /// A save that fails leaves whatever was there.
    fn save(&self, save: Save) -> Job<Result<Saved, FileError>>;

    /// Gives a partial reply at the start, and another whenever a lesson in the folder changes. An uploaded folder
    /// can't change, and is done at once.
    fn watch_lessons(&self, folder: Location) -> Job<Result<CheckedCourse, FileError>>;

    /// Where there are none, files are uploaded and downloaded, and a location is only a name.
    fn has_paths(&self) -> bool {
        true
    }

    fn exists(&self, location: &Location) -> bool;

    fn is_folder(&self, location: &Location) -> bool;

    /// The files in a folder that may hold pupils' answers. None for anything else.
    fn mail_in(&self, _folder: &Location) -> Vec<Location> {
        Vec::new()
    }

    /// Whether the file has been written since this copy last read or wrote it.
    fn has_changed(&self, origin: &Origin) -> bool;

    /// Where to offer to put a file of this name.
    fn suggest(&self, name: &str) -> Location;

    /// What a user means by typing this.
    fn locate(&self, typed: &str) -> Location;
}

pub struct Opened {
    pub stored: Stored,
    pub origin: Origin,
}

pub struct Save {
    pub location: Location,
    pub document: Document,
    /// A file that must not be replaced if it has been changed elsewhere.
    pub guarded: Option<Origin>,
}

pub struct Saved {
    pub origin: Origin,
    /// Something that the user should know about the file.
    pub warning: Option<Message>,
}
