//! Opening by upload, and saving by download.

use super::{script, workers::ask};
use crate::{
    files::{Access, Cause, FileError, Location, MAX_FILE_BYTES, Obstacle, Origin},
    lesson::Course,
    platform::{Choice, Dialogs, Failure, FileQuestion, Job, Opened, Running, Save, Saved, Status, Storage, Wanted},
    requests::{Bytes, CheckedCourse, ReadFile, ReadLessons, WriteFile},
};
use std::{cell::Cell, rc::Rc};
use wasm_bindgen_futures::{
    JsFuture,
    js_sys::{Array, Uint8Array},
    spawn_local,
};

pub struct Transfers;

struct Awaited<T>(Rc<Cell<Option<T>>>);

impl<T> Running<T> for Awaited<T> {
    fn poll(&mut self) -> Status<T> {
        self.0.take().map_or(Status::Pending, Status::Done)
    }
}

fn job<T: 'static>(work: impl Future<Output = T> + 'static) -> Job<T> {
    let outcome = Rc::new(Cell::new(None));
    let awaited = Awaited(outcome.clone());
    spawn_local(async move {
        outcome.set(Some(work.await));
        script::wake();
    });
    Job::new(awaited)
}

fn broken(location: &Location) -> impl FnOnce(Failure) -> FileError {
    move |failure| FileError::new(location.clone(), None, failure)
}

async fn uploaded(location: Location) -> Result<ReadFile, FileError> {
    let obstacle = match script::read_file(&location.to_string(), MAX_FILE_BYTES + 1).await {
        Ok(buffer) if buffer.is_undefined() => Obstacle::NoSuchFile,
        Ok(buffer) => return Ok(ReadFile { location, bytes: Bytes(Uint8Array::new(&buffer).to_vec()) }),
        Err(error) => Obstacle::Other(script::text_of(&error)),
    };
    Err(FileError::of(location, Cause::Refused(Access::Read, obstacle)))
}

impl Storage for Transfers {
    fn open(&self, location: Location) -> Job<Result<Opened, FileError>> {
        job(async move {
            let stored = ask(uploaded(location.clone()).await?).await.map_err(broken(&location))??;
            Ok(Opened { stored, origin: Origin { location, stamp: None } })
        })
    }

    fn save(&self, Save { location, document, .. }: Save) -> Job<Result<Saved, FileError>> {
        job(async move {
            let written =
                ask(WriteFile { location: location.clone(), document }).await.map_err(broken(&location))??;
            script::download(&location.name(), &written.bytes.0);
            Ok(Saved { origin: Origin { location, stamp: None }, warning: written.warning })
        })
    }

    fn watch_lessons(&self, folder: Location) -> Job<Result<CheckedCourse, FileError>> {
        job(async move {
            let mut files = Vec::new();
            for name in script::files_in_folder(&folder.to_string()).unwrap_or_default() {
                let location = Location::from(&name);
                if Course::is_lesson_file(&location) {
                    files.push(uploaded(location).await?);
                }
            }
            ask(ReadLessons { folder: folder.clone(), files }).await.map_err(broken(&folder))?
        })
    }

    fn has_paths(&self) -> bool {
        false
    }

    /// A download never replaces a file without the browser's own question.
    fn exists(&self, _: &Location) -> bool {
        false
    }

    fn is_folder(&self, location: &Location) -> bool {
        script::files_in_folder(&location.to_string()).is_some()
    }

    fn has_changed(&self, _: &Origin) -> bool {
        false
    }

    fn suggest(&self, name: &str) -> Location {
        name.into()
    }

    fn locate(&self, typed: &str) -> Location {
        Location::from(&typed.replace(['/', '\\'], "-"))
    }
}

impl Dialogs for Transfers {
    fn choose(&self, question: FileQuestion) -> Job<Choice> {
        let ending = match question.wanted {
            Wanted::PlaceToSave { name, .. } => return job(async move { Choice::Chosen(Location::from(&name)) }),
            Wanted::File { ending } => Some(ending),
            Wanted::Folder => None,
            Wanted::Files => return choose_files(),
        };
        // Safari opens a chooser only during the tap that asked for it, so this can't wait for the job.
        let choosing = JsFuture::from(script::choose_file(ending.as_deref()));
        job(async move {
            match choosing.await.ok().and_then(|name| name.as_string()) {
                Some(name) => Choice::Chosen(Location::from(&name)),
                None => Choice::Cancelled,
            }
        })
    }
}

fn choose_files() -> Job<Choice> {
    let choosing = JsFuture::from(script::choose_files());
    job(async move {
        let Ok(names) = choosing.await else { return Choice::Cancelled };
        let files: Vec<Location> =
            Array::from(&names).iter().filter_map(|name| name.as_string()).map(|name| Location::from(&name)).collect();
        if files.is_empty() { Choice::Cancelled } else { Choice::Many(files) }
    })
}
