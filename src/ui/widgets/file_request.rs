//! What a screen wants opened or saved, once the user has said where.

use crate::{
    files::{self, FileError, Warning},
    game::Budget,
};
use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

pub type Writer = Arc<dyn Fn(&Path, &Budget) -> Result<Warning, FileError> + Send + Sync>;

#[derive(Clone)]
pub enum Purpose {
    OpenSet,
    OpenLessons,
    Save(Writer),
    SaveSet(SetSave),
}

#[derive(Clone)]
pub struct FileRequest {
    pub title: String,
    /// Its ending is also the dialog's filter.
    pub name: String,
    pub purpose: Purpose,
    /// What can go to the clipboard in place of a file.
    pub ron: Option<String>,
}

impl FileRequest {
    pub fn open_set() -> Self {
        Self { title: "Open positions".into(), name: ".ron".into(), purpose: Purpose::OpenSet, ron: None }
    }

    pub fn open_lessons() -> Self {
        Self { title: "Open a folder of lessons".into(), name: String::new(), purpose: Purpose::OpenLessons, ron: None }
    }

    pub fn save(
        title: &str,
        name: impl ToString,
        write: impl Fn(&Path, &Budget) -> Result<Warning, FileError> + Send + Sync + 'static,
    ) -> Self {
        Self { title: title.into(), name: name.to_string(), purpose: Purpose::Save(Arc::new(write)), ron: None }
    }

    pub fn saves(&self) -> bool {
        matches!(self.purpose, Purpose::Save(_) | Purpose::SaveSet(..))
    }

    pub fn ending(&self) -> &str {
        self.name.rsplit('.').next().unwrap_or_default()
    }

    /// A picture takes its format from the name that it is given.
    pub fn endings(&self) -> Vec<&str> {
        if matches!(self.ending(), "png" | "svg") { vec!["png", "svg"] } else { vec![self.ending()] }
    }

    pub fn is_misnamed(&self, path: &Path) -> bool {
        self.saves() && self.endings().iter().all(|ending| files::check_ending(path, ending).is_err())
    }

    pub fn completed(&self, path: PathBuf) -> PathBuf {
        if self.saves() { files::with_ending(path, self.ending()) } else { path }
    }
}

/// A save of the set, which takes the set as it stands when the writing starts.
#[derive(Clone, Copy)]
pub struct SetSave {
    /// The revision at which the set was opened, which tells it from any opened later.
    pub opened_at: u64,
    /// The user has been told that the file was changed elsewhere.
    pub has_warned: bool,
}
