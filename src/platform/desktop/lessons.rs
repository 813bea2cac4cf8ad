//! A teacher's folder of lessons.

use super::{Threads, disk};
use crate::{
    files::{FileError, Location, Stamp},
    lesson::Course,
    platform::Job,
    requests::{CheckedCourse, Context},
    words::msg,
};
use std::{
    fs,
    path::{Path, PathBuf},
    thread,
    time::Duration,
};

const LOOK_EVERY: Duration = Duration::from_millis(400);

fn lesson_files(folder: &Path) -> Result<Vec<PathBuf>, FileError> {
    let entries = fs::read_dir(folder).map_err(|error| {
        FileError::new(folder, None, msg!(course_folder_unreadable, why = error.kind().to_string()))
    })?;
    let mut files: Vec<PathBuf> = entries.flatten().map(|entry| entry.path()).collect();
    files.retain(|path| Course::is_lesson_file(&path.into()) && path.is_file());
    files.sort();
    Ok(files)
}

impl Course {
    pub fn open(folder: &Path) -> Result<Self, FileError> {
        let files = lesson_files(folder)?.into_iter().map(Location::from).collect();
        Self::of_folder(folder.into(), files, |file| disk::read_text(file.as_path()))
    }
}

/// Changes whenever a lesson in the folder does.
fn stamps(folder: &Path) -> Vec<(Option<Stamp>, PathBuf)> {
    lesson_files(folder).unwrap_or_default().into_iter().map(|path| (disk::stamp(&path), path)).collect()
}

pub fn watch(folder: Location, threads: &Threads) -> Job<Result<CheckedCourse, FileError>> {
    let catalogue = threads.catalogue.clone();
    threads.watch("Lessons", move |budget, replies| {
        let context = Context { budget, catalogue: &catalogue, previews: &drop };
        let mut seen = None;
        loop {
            if let Err(cancelled) = budget.check() {
                return Err(FileError::new(folder, None, cancelled));
            }
            let now = Some(stamps(folder.as_path()));
            if now != seen {
                seen = now;
                replies.partial(Course::open(folder.as_path()).map(|course| CheckedCourse::of(course, &context)));
            }
            thread::sleep(LOOK_EVERY);
        }
    })
}
