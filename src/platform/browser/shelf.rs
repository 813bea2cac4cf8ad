//! Progress, the session and unsaved work in a browser's storage, as the texts that the desktop keeps in files.

use crate::{
    files::{Cause, FileError, Location, Progress, ProgressChange, Session, Unsaved, checked_set_text},
    platform::{Restored, Store, UnsavedUpdate},
    words::msg,
};
use std::path::Path;

const PROGRESS: &str = "progress.ron";
const SESSION: &str = "session.ron";

/// Texts by name, which every tab shares.
pub trait Shelf {
    fn get(&self, name: &str) -> Result<Option<String>, Refusal>;

    /// `None` removes it. A refusal leaves what was there.
    fn put(&self, name: &str, text: Option<&str>) -> Result<(), Refusal>;

    /// The name for this tab's unsaved set: the one it had before a reload, or one that a closed tab has left.
    fn own_slot(&self) -> String;

    /// Moves this tab to a name that no other has used.
    fn leave_slot(&self);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Full,
    Forbidden,
}

/// The same for every name, so that the user is told once.
impl From<Refusal> for FileError {
    fn from(refusal: Refusal) -> Self {
        let why = match refusal {
            Refusal::Full => msg!(browser_storage_full),
            Refusal::Forbidden => msg!(browser_storage_forbidden),
        };
        Self::of("", Cause::NothingKept(why))
    }
}

pub struct ShelfStore<S> {
    shelf: S,
    /// What this tab last read from its slot or wrote there. Without locks another tab may have taken the slot too.
    in_slot: Option<String>,
}

impl<S: Shelf> ShelfStore<S> {
    pub fn open(shelf: S) -> (Self, Restored) {
        let (mut store, mut restored) = (Self { shelf, in_slot: None }, Restored::default());
        restored.progress = restored.or_noted(store.load(PROGRESS, Progress::read)).unwrap_or_default();
        restored.session = restored.or_noted(store.load_session());
        let slot = store.shelf.own_slot();
        restored.unsaved = restored.or_noted(store.load(&slot, Unsaved::read));
        restored.failures.dedup();
        store.in_slot = store.shelf.get(&slot).unwrap_or_default();
        (store, restored)
    }

    fn load_session(&self) -> Result<Session, FileError> {
        Ok(self.load(SESSION, Unsaved::read)?.map(|kept| kept.set.into()).unwrap_or_default())
    }

    /// A text that can't be read is moved aside, so that it is never overwritten.
    fn load<T>(&self, name: &str, read: fn(&Location, &str) -> Result<T, FileError>) -> Result<Option<T>, FileError> {
        let Some(text) = self.shelf.get(name)? else { return Ok(None) };
        let mut error = match read(&name.into(), &text) {
            Ok(read) => return Ok(Some(read)),
            Err(error) => error,
        };
        for number in 1_u32.. {
            let aside = format!("unreadable-{number}-{name}");
            if self.shelf.get(&aside)?.is_none() {
                self.shelf.put(&aside, Some(&text))?;
                self.shelf.put(name, None)?;
                error.cause = Cause::SetAside { why: Box::new(error.cause), kept_as: Location::from(&aside) };
                break;
            }
        }
        Err(error)
    }
}

impl<S: Shelf> Store for ShelfStore<S> {
    fn update_progress(&mut self, changes: &[ProgressChange], own: &Progress) -> Result<Progress, FileError> {
        let progress = own.rebased(self.load(PROGRESS, Progress::read)?, changes);
        if !changes.is_empty() {
            self.shelf.put(PROGRESS, Some(&progress.text()))?;
        }
        Ok(progress)
    }

    fn update_session(&mut self, changed: &Session) -> Result<(), FileError> {
        let session = changed.clone().over(self.load_session()?);
        Ok(self.shelf.put(SESSION, Some(&checked_set_text(Path::new(SESSION), "", &session.into())?))?)
    }

    fn update_unsaved(&mut self, update: &UnsavedUpdate) -> Result<(), FileError> {
        if self.shelf.get(&self.shelf.own_slot())?.is_some_and(|text| Some(text) != self.in_slot) {
            self.shelf.leave_slot();
        }
        let slot = self.shelf.own_slot();
        let text = match update {
            UnsavedUpdate::Keep(unsaved) => Some(checked_set_text(Path::new(&slot), &unsaved.comment(), &unsaved.set)?),
            UnsavedUpdate::Forget => None,
        };
        self.shelf.put(&slot, text.as_deref())?;
        self.in_slot = text;
        Ok(())
    }
}
