//! The folder that holds progress, the last session, and unsaved work.

use super::{
    FileError, Progress, ProgressChange, Recovery, Unsaved, open_set, read_text,
    records::{from_versioned_ron, to_ron},
    save_set, write_bytes,
};
use crate::study::{Problem, ProblemSet, explore::View, tutor::Match};
use etcetera::BaseStrategy;
use std::{
    fs::{self, File},
    path::{Path, PathBuf},
};

const SET_ASIDE: &str = ". It has been set aside as ";

impl FileError {
    /// Whether the file was moved out of the way, which stays worth knowing after the next save has worked.
    pub fn is_set_aside(&self) -> bool {
        self.cause.contains(SET_ASIDE)
    }
}

#[derive(Clone, Debug)]
pub struct Home(PathBuf);

/// The game and the explorer's view, or whichever of them has changed.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Session {
    pub game: Option<Problem>,
    pub view: Option<View>,
}

impl Session {
    pub fn set_game(&mut self, game: &Match) {
        self.game = Some(Problem { game: Some(game.clone()), ..Problem::new(game.start().clone()) });
    }

    /// This session, with `older` for whatever it lacks.
    pub fn over(self, older: Self) -> Self {
        Self { game: self.game.or(older.game), view: self.view.or(older.view) }
    }
}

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

    /// Keeps other copies out until it is dropped. Where the file system has no locks, each write is still atomic.
    fn lock(&self) -> Result<File, FileError> {
        let lock = self.lock_file("progress.lock")?;
        let _ = lock.lock();
        Ok(lock)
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
                error.cause += &format!("{SET_ASIDE}{}", aside.display());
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

    /// Applies this copy's changes to what is on disk, and returns the result. With no file there, `own` is saved whole.
    ///
    /// A failure changes nothing, except that it sets an unreadable file aside, so the same call can be made again.
    pub fn update_progress(&self, changes: &[ProgressChange], own: &Progress) -> Result<Progress, FileError> {
        let _lock = self.lock()?;
        let progress = match self.load_progress()? {
            Some(mut saved) => {
                changes.iter().for_each(|change| saved.apply(change));
                saved
            }
            None => own.clone(),
        };
        if !changes.is_empty() {
            write_bytes(&self.0.join("progress.ron"), to_ron("Progress", &progress, 2).as_bytes())?;
        }
        Ok(progress)
    }

    pub fn load_session(&self) -> Result<Session, FileError> {
        let set = self.load("session.ron", open_set)?.unwrap_or_default();
        Ok(Session { game: set.problems.into_iter().next(), view: set.view })
    }

    /// What `changed` lacks stays as it is, since another copy may have saved it.
    pub fn update_session(&self, changed: &Session) -> Result<(), FileError> {
        let _lock = self.lock()?;
        let Session { game, view } = changed.clone().over(self.load_session()?);
        save_set(
            &self.0.join("session.ron"),
            &ProblemSet { problems: Vec::from_iter(game), view, title: String::new() },
        )
    }

    /// Claims a place for this copy's unsaved set. One left by a copy that crashed is taken first, with its work.
    pub fn claim_recovery(&self) -> Result<(Recovery, Result<Option<Unsaved>, FileError>), FileError> {
        let (abandoned, empty): (Vec<u32>, Vec<u32>) = (1..=64).partition(|&slot| self.is_in_use(slot));
        let (recovery, slot) = self.claim(abandoned.into_iter().chain(empty))?;
        Ok((recovery, self.load(&recovery_name(slot), Unsaved::open)))
    }

    /// For a copy that could claim no place when it started. Another copy's work is left for the next start.
    pub fn claim_empty_recovery(&self) -> Result<Recovery, FileError> {
        Ok(self.claim((1..=64).filter(|&slot| !self.is_in_use(slot)))?.0)
    }

    fn is_in_use(&self, slot: u32) -> bool {
        self.0.join(recovery_name(slot)).exists()
    }

    fn claim(&self, slots: impl Iterator<Item = u32>) -> Result<(Recovery, u32), FileError> {
        for slot in slots {
            let lock = self.lock_file(&format!("unsaved-{slot}.lock"))?;
            if !matches!(lock.try_lock(), Err(fs::TryLockError::WouldBlock)) {
                return Ok((Recovery::new(self.0.join(recovery_name(slot)), lock), slot));
            }
        }
        Err(FileError::new(
            &self.0,
            None,
            "64 copies of Nim Lab are using this folder, so unsaved work can't be protected",
        ))
    }
}

fn recovery_name(slot: u32) -> String {
    format!("unsaved-{slot}.ron")
}
