//! What the app keeps for itself between launches: progress, the session, and unsaved work.

use crate::files::{FileError, Progress, ProgressChange, Session, Unsaved};

/// Writes without holding up the window. What it fails to write it tries again, and once more when it is dropped.
pub trait Keeper {
    fn keep(&mut self, batch: Batch);

    fn next_report(&mut self) -> Option<Report>;
}

/// What the last launch left.
pub struct Restored {
    pub progress: Progress,
    pub session: Session,
    /// Left by a crash.
    pub unsaved: Option<Unsaved>,
    pub failures: Vec<FileError>,
}

/// Whatever has changed since the last batch.
#[derive(Default)]
pub struct Batch {
    /// Counts up, so that a report can say how far it reaches.
    pub number: u64,
    pub progress: Option<ProgressUpdate>,
    pub session: Session,
    pub unsaved: Option<UnsavedUpdate>,
}

pub struct ProgressUpdate {
    /// This copy's progress.
    pub own: Progress,
    /// What led to it. With no changes, the saved progress is only read.
    pub changes: Vec<ProgressChange>,
}

pub enum UnsavedUpdate {
    Keep(Box<Unsaved>),
    /// Nothing is unsaved any more.
    Forget,
}

pub struct Report {
    /// That of the last batch taken in.
    pub number: u64,
    /// What all the running copies have saved, where that differs from this copy's.
    pub progress: Option<Progress>,
    pub failures: Vec<FileError>,
}

impl Batch {
    pub fn is_empty(&self) -> bool {
        self.progress.is_none() && self.session == Session::default() && self.unsaved.is_none()
    }

    pub fn add(&mut self, later: Self) {
        self.number = later.number;
        match (&mut self.progress, later.progress) {
            (Some(earlier), Some(update)) => {
                earlier.own = update.own;
                earlier.changes.extend(update.changes);
            }
            (None, update) => self.progress = update,
            (Some(_), None) => {}
        }
        self.session = later.session.over(std::mem::take(&mut self.session));
        if later.unsaved.is_some() {
            self.unsaved = later.unsaved;
        }
    }
}
