//! The folder that holds progress, the last session, and unsaved work.

use super::{
    FileError, Progress, Recovery, Unsaved, open_set, read_text,
    records::{from_versioned_ron, to_ron},
    save_set, write_bytes,
};
use crate::study::ProblemSet;
use etcetera::BaseStrategy;
use std::{
    fs::{self, File},
    path::{Path, PathBuf},
};

#[derive(Clone, Debug)]
pub struct Home(PathBuf);

impl Home {
    pub fn at(folder: impl Into<PathBuf>) -> Self {
        Self(folder.into())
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
        fs::create_dir_all(&self.0).and_then(|()| open()).map_err(|error| FileError::io(&self.0, "written to", &error))
    }

    /// Reads a file if it is there. One that can't be read is moved aside, so that it is never overwritten.
    fn load<T>(&self, name: &str, read: impl FnOnce(&Path) -> Result<T, FileError>) -> Result<Option<T>, FileError> {
        let path = self.0.join(name);
        if !path.exists() {
            return Ok(None);
        }
        read(&path).map(Some).map_err(|mut error| {
            let aside = (1..u32::MAX)
                .map(|number| path.with_extension(format!("unreadable-{number}")))
                .find(|aside| !aside.exists())
                .unwrap_or_default();
            if fs::rename(&path, &aside).is_ok() {
                error.cause += &format!(". It has been set aside as {}", aside.display());
            }
            error
        })
    }

    pub fn load_progress(&self) -> Result<Option<Progress>, FileError> {
        self.load("progress.ron", |path| {
            from_versioned_ron(&read_text(path)?, |progress: &Progress| progress.version)
                .map_err(|(place, cause)| FileError::new(path, Some(place), cause))
        })
    }

    /// Merges with what is on disk under a lock, so that two running copies lose nothing.
    pub fn save_progress(&self, mut progress: Progress) -> Result<(), FileError> {
        let (lock, path) = (self.lock_file("progress.lock")?, self.0.join("progress.ron"));
        // Where the file system has no locks, the write is still atomic.
        let _ = lock.lock();
        let saved = self.load_progress();
        match &saved {
            Ok(saved) => saved.iter().for_each(|saved| progress.merge(saved.clone())),
            Err(unreadable) if path.exists() => return Err(unreadable.clone()),
            Err(_) => {}
        }
        write_bytes(&path, to_ron("Progress", &progress, 2).as_bytes()).and(saved.map(drop))
    }

    /// The game and the explorer's view as they were left.
    pub fn load_session(&self) -> Result<Option<ProblemSet>, FileError> {
        self.load("session.ron", open_set)
    }

    pub fn save_session(&self, session: &ProblemSet) -> Result<(), FileError> {
        self.lock_file("progress.lock")?;
        save_set(&self.0.join("session.ron"), session)
    }

    /// Claims a place for this copy's unsaved set. One left by a copy that crashed is taken first, with its work.
    pub fn claim_recovery(&self) -> Result<(Recovery, Result<Option<Unsaved>, FileError>), FileError> {
        let name = |slot: u32| format!("unsaved-{slot}.ron");
        let (abandoned, empty): (Vec<u32>, Vec<u32>) = (1..=64).partition(|&slot| self.0.join(name(slot)).exists());
        for slot in abandoned.into_iter().chain(empty) {
            let lock = self.lock_file(&format!("unsaved-{slot}.lock"))?;
            if !matches!(lock.try_lock(), Err(fs::TryLockError::WouldBlock)) {
                return Ok((Recovery::new(self.0.join(name(slot)), lock), self.load(&name(slot), Unsaved::open)));
            }
        }
        Err(FileError::new(
            &self.0,
            None,
            "64 copies of Nim Lab are using this folder, so unsaved work can't be protected",
        ))
    }
}
