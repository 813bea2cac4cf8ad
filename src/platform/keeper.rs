//! What the app keeps for itself between launches: progress, the session, and unsaved work.

use crate::files::{FileError, Progress, ProgressChange, Session, Unsaved};

/// Writes without holding up the window. What it fails to write it tries again, and once more when it is dropped.
pub trait Keeper {
    fn keep(&mut self, batch: Batch);

    fn next_report(&mut self) -> Option<Report>;
}

/// Where a keeper writes. Other running copies write there too.
pub trait Store {
    /// Applies this copy's changes to what is stored, and returns the result. With nothing there, `own` is saved whole.
    fn update_progress(&mut self, changes: &[ProgressChange], own: &Progress) -> Result<Progress, FileError>;

    /// What `changed` lacks stays as it is.
    fn update_session(&mut self, changed: &Session) -> Result<(), FileError>;

    fn update_unsaved(&mut self, update: &UnsavedUpdate) -> Result<(), FileError>;
}

/// What the last launch left.
#[derive(Default)]
pub struct Restored {
    pub progress: Progress,
    pub session: Session,
    /// Left by a crash.
    pub unsaved: Option<Unsaved>,
    pub failures: Vec<FileError>,
}

impl Restored {
    /// What was loaded, or else nothing, with the failure noted.
    pub fn or_noted<T: Default>(&mut self, loaded: Result<T, FileError>) -> T {
        loaded.unwrap_or_else(|error| {
            self.failures.push(error);
            T::default()
        })
    }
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

    /// Whatever could not be written stays in the batch.
    pub fn write_to(&mut self, store: &mut impl Store) -> Report {
        let mut report = Report { number: self.number, progress: None, failures: Vec::new() };
        if let Some(unsaved) = &self.unsaved {
            match store.update_unsaved(unsaved) {
                Ok(()) => self.unsaved = None,
                Err(error) => report.failures.push(error),
            }
        }
        if let Some(update) = &self.progress {
            match store.update_progress(&update.changes, &update.own) {
                Ok(saved) => {
                    if saved != update.own {
                        report.progress = Some(saved);
                    }
                    self.progress = None;
                }
                Err(error) => report.failures.push(error),
            }
        }
        if self.session != Session::default() {
            match store.update_session(&self.session) {
                Ok(()) => self.session = Session::default(),
                Err(error) => report.failures.push(error),
            }
        }
        report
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
