//! Documents on the disk.

use super::{Threads, disk, lessons};
use crate::{
    files::{Cause, FileError, Location, Origin, Stored},
    platform::{Job, Opened, Save, Saved, Storage},
    requests::{CheckedCourse, Context},
};

pub struct Disk(pub Threads);

impl Storage for Disk {
    fn open(&self, location: Location) -> Job<Result<Opened, FileError>> {
        self.0.run("Open", move |_, _| {
            // The stamp is taken first, so that a change during the reading is noticed later.
            let origin = disk::origin(location.as_path());
            Ok(Opened { stored: Stored::read(&location, &disk::read_mail(location.as_path())?)?, origin })
        })
    }

    fn save(&self, save: Save) -> Job<Result<Saved, FileError>> {
        let catalogue = self.0.catalogue.clone();
        self.0.run("Save", move |budget, _| {
            let path = save.location.as_path();
            if let Some(guarded) = &save.guarded
                && disk::is_same_file(guarded.location.as_path(), path)
                && has_changed(guarded)
            {
                return Err(FileError::of(path, Cause::ChangedElsewhere));
            }
            let context = Context { budget, catalogue: &catalogue, previews: &drop };
            let warning = disk::save(path, save.document.contents(&save.location, &context)?)?;
            Ok(Saved { origin: disk::origin(path), warning })
        })
    }

    fn watch_lessons(&self, folder: Location) -> Job<Result<CheckedCourse, FileError>> {
        lessons::watch(folder, &self.0)
    }

    fn exists(&self, location: &Location) -> bool {
        disk::exists(location.as_path())
    }

    fn is_folder(&self, location: &Location) -> bool {
        location.as_path().is_dir()
    }

    fn mail_in(&self, folder: &Location) -> Vec<Location> {
        disk::mail_in(folder.as_path()).unwrap_or_default()
    }

    fn has_changed(&self, origin: &Origin) -> bool {
        has_changed(origin)
    }

    fn suggest(&self, name: &str) -> Location {
        std::env::current_dir().unwrap_or_default().join(name).into()
    }

    fn locate(&self, typed: &str) -> Location {
        match (typed.strip_prefix("~/"), std::env::home_dir()) {
            (Some(rest), Some(home)) => home.join(rest).into(),
            _ => typed.into(),
        }
    }
}

/// A file that has gone has not changed: saving it again can lose nothing.
fn has_changed(origin: &Origin) -> bool {
    let now = disk::stamp(origin.location.as_path());
    now.is_some() && now != origin.stamp
}
