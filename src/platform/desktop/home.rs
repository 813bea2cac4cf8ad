//! The folder that holds progress, the last session, and unsaved work.

use super::disk::{open_set, read_text, save_set, write_bytes};
use crate::{
    files::{Access, Cause, FileError, Progress, ProgressChange, Session, Unsaved, checked_set_text},
    words::msg,
};
use etcetera::BaseStrategy;
use std::{
    fs::{self, File},
    path::{Path, PathBuf},
};

const MOST_COPIES: u32 = 64;

/// One running copy's place for its unsaved set. The system frees the lock when the program ends, however it ends.
#[derive(Debug)]
pub struct Recovery {
    path: PathBuf,
    _lock: File,
}

#[derive(Clone, Debug)]
pub struct Home(PathBuf);

impl Home {
    pub fn at(folder: impl Into<PathBuf>) -> Self {
        Self(folder.into())
    }

    pub fn folder(&self) -> &Path {
        &self.0
    }

    /// `NIMLAB_HOME`, or the system's place for application data.
    pub fn find() -> Self {
        let chosen = std::env::var_os("NIMLAB_HOME").filter(|folder| !folder.is_empty()).map(PathBuf::from);
        Self::at(chosen.unwrap_or_else(|| {
            etcetera::choose_base_strategy()
                .map_or_else(|_| std::env::temp_dir(), |system| system.data_dir())
                .join("nimlab")
        }))
    }

    fn lock_file(&self, name: &str) -> Result<File, FileError> {
        let path = self.0.join(name);
        let open = || File::options().create(true).truncate(false).write(true).open(&path);
        fs::create_dir_all(&self.0)
            .and_then(|()| open())
            .map_err(|error| FileError::io(&self.0, Access::WriteTo, &error))
    }

    /// Keeps other copies out until it is dropped. Where the file system has no locks, each write is still atomic.
    fn lock(&self) -> Result<File, FileError> {
        let lock = self.lock_file("progress.lock")?;
        let _ = lock.lock();
        Ok(lock)
    }

    pub fn load_progress(&self) -> Result<Option<Progress>, FileError> {
        load(&self.0.join("progress.ron"), |path| Progress::read(&path.into(), &read_text(path)?))
    }

    /// Applies this copy's changes to what is on disk, and returns the result. With no file there, `own` is saved whole.
    ///
    /// A failure changes nothing, except that it sets an unreadable file aside, so the same call can be made again.
    pub fn update_progress(&self, changes: &[ProgressChange], own: &Progress) -> Result<Progress, FileError> {
        let _lock = self.lock()?;
        let progress = own.rebased(self.load_progress()?, changes);
        if !changes.is_empty() {
            write_bytes(&self.0.join("progress.ron"), progress.text().as_bytes())?;
        }
        Ok(progress)
    }

    pub fn load_session(&self) -> Result<Session, FileError> {
        Ok(load(&self.0.join("session.ron"), open_set)?.unwrap_or_default().into())
    }

    /// What `changed` lacks stays as it is, since another copy may have saved it.
    pub fn update_session(&self, changed: &Session) -> Result<(), FileError> {
        let _lock = self.lock()?;
        let session = changed.clone().over(self.load_session()?);
        save_set(&self.0.join("session.ron"), &session.into())
    }

    /// Claims a place for this copy's unsaved set. One left by a copy that crashed is taken first, with its work.
    pub fn claim_any_recovery(&self) -> Result<Recovery, FileError> {
        let (abandoned, empty): (Vec<u32>, Vec<u32>) = (1..=MOST_COPIES).partition(|&slot| self.is_in_use(slot));
        self.claim(abandoned.into_iter().chain(empty))
    }

    /// For a copy that could claim no place when it started. Another copy's work is left for the next start.
    pub fn claim_empty_recovery(&self) -> Result<Recovery, FileError> {
        self.claim((1..=MOST_COPIES).filter(|&slot| !self.is_in_use(slot)))
    }

    fn recovery_file(&self, slot: u32) -> PathBuf {
        self.0.join(format!("unsaved-{slot}.ron"))
    }

    fn is_in_use(&self, slot: u32) -> bool {
        self.recovery_file(slot).exists()
    }

    fn claim(&self, slots: impl Iterator<Item = u32>) -> Result<Recovery, FileError> {
        for slot in slots {
            let lock = self.lock_file(&format!("unsaved-{slot}.lock"))?;
            if !matches!(lock.try_lock(), Err(fs::TryLockError::WouldBlock)) {
                return Ok(Recovery { path: self.recovery_file(slot), _lock: lock });
            }
        }
        Err(FileError::new(&self.0, None, msg!(home_too_many_copies, count = MOST_COPIES)))
    }
}

impl Recovery {
    /// The work that the last owner of this place left in it.
    pub fn load(&self) -> Result<Option<Unsaved>, FileError> {
        load(&self.path, |path| Unsaved::read(&path.into(), &read_text(path)?))
    }

    /// `None` once nothing is unsaved.
    pub fn keep(&self, unsaved: Option<&Unsaved>) -> Result<(), FileError> {
        match unsaved {
            Some(unsaved) => {
                write_bytes(&self.path, checked_set_text(&self.path, &unsaved.comment(), &unsaved.set)?.as_bytes())
            }
            None if self.path.exists() => {
                fs::remove_file(&self.path).map_err(|error| FileError::io(&self.path, Access::Remove, &error))
            }
            None => Ok(()),
        }
    }
}

/// Reads a file if it is there. One that can't be read is moved aside, so that it is never overwritten.
fn load<T>(path: &Path, read: impl FnOnce(&Path) -> Result<T, FileError>) -> Result<Option<T>, FileError> {
    if !path.exists() {
        return Ok(None);
    }
    read(path).map(Some).map_err(|mut error| {
        let aside = (1..u32::MAX)
            .map(|number| path.with_extension(format!("unreadable-{number}")))
            .find(|aside| !aside.exists())
            .unwrap_or_default();
        if fs::rename(path, &aside).is_ok() {
            error.cause = Cause::SetAside { why: Box::new(error.cause), kept_as: aside.into() };
        }
        error
    })
}
