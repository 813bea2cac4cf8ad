//! Keeps progress, the session and unsaved work on disk, from a thread of its own.

use super::{sets::Sets, shell::Shell};
use crate::{
    files::{FileError, Home, Progress, Recovery, Unsaved},
    study::{Problem, ProblemSet, explore::View, tutor::Match},
};
use egui::Context;
use std::{sync::mpsc, thread::JoinHandle, time::Duration};

/// Changes that come this close together are written once.
const PAUSE: Duration = Duration::from_millis(250);

#[derive(Default)]
struct Changes {
    progress: Option<Progress>,
    session: Option<ProblemSet>,
    unsaved: Option<Option<Unsaved>>,
}

pub struct Restored {
    pub session: ProblemSet,
    /// Left by a crash.
    pub unsaved: Option<Unsaved>,
}

pub struct Saver {
    writer: Option<(mpsc::Sender<Changes>, JoinHandle<()>)>,
    failures: mpsc::Receiver<FileError>,
    /// A full disk is reported once, not after every move.
    reported: Vec<FileError>,
    progress: Progress,
    session: Option<(Match, View)>,
    unsaved: Option<Option<u64>>,
}

impl Saver {
    pub fn start(ctx: &Context, home: Home, shell: &mut Shell) -> (Self, Restored) {
        let mut reported = Vec::new();
        let progress = home.load_progress().map_err(|error| reported.push(error)).ok().flatten().unwrap_or_default();
        let session = home.load_session().map_err(|error| reported.push(error)).ok().flatten().unwrap_or_default();
        let (recovery, unsaved) = home.claim_recovery().map_err(|error| reported.push(error)).ok().unzip();
        let unsaved = unsaved.and_then(|unsaved| unsaved.map_err(|error| reported.push(error)).ok()).flatten();
        reported.iter().for_each(|error| shell.complain(error));
        if unsaved.is_some() {
            shell.inform("A problem set with unsaved changes has been recovered. It is under Sets.");
        }
        shell.progress = progress.clone();

        let ((sender, changes), (failed, failures), ctx) = (mpsc::channel::<Changes>(), mpsc::channel(), ctx.clone());
        let thread = std::thread::spawn(move || {
            while let Ok(first) = changes.recv() {
                let later = std::iter::from_fn(|| changes.recv_timeout(PAUSE).ok()).take(30);
                let all = later.fold(first, |old, new| Changes {
                    progress: new.progress.or(old.progress),
                    session: new.session.or(old.session),
                    unsaved: new.unsaved.or(old.unsaved),
                });
                if all.write(&home, recovery.as_ref()).filter_map(|error| failed.send(error).ok()).count() > 0 {
                    ctx.request_repaint();
                }
            }
        });
        (
            Self { writer: Some((sender, thread)), failures, reported, progress, session: None, unsaved: None },
            Restored { session, unsaved },
        )
    }

    /// Hands over whatever has changed since the last frame.
    pub fn keep(&mut self, shell: &mut Shell, game: &Match, view: &View, sets: &Sets) {
        let mut changes = Changes::default();
        if self.progress != shell.progress {
            self.progress = shell.progress.clone();
            changes.progress = Some(self.progress.clone());
        }
        if self.session.as_ref().is_none_or(|session| session.0 != *game || session.1 != *view)
            && self.session.replace((game.clone(), view.clone())).is_some()
        {
            let problems = vec![Problem { game: Some(game.clone()), ..Problem::new(game.start().clone()) }];
            changes.session = Some(ProblemSet { problems, view: Some(view.clone()), ..ProblemSet::default() });
        }
        let unsaved = sets.is_unsaved().then(|| sets.revision());
        if self.unsaved.replace(unsaved).is_some_and(|before| before != unsaved) {
            changes.unsaved = Some(unsaved.map(|_| sets.for_recovery()));
        }
        if let Some((sender, _)) = self
            .writer
            .as_ref()
            .filter(|_| changes.progress.is_some() || changes.session.is_some() || changes.unsaved.is_some())
        {
            // The thread lives as long as this sender does.
            let _ = sender.send(changes);
        }
        for error in self.failures.try_iter() {
            if !self.reported.contains(&error) {
                shell.complain(&error);
                self.reported.push(error);
            }
        }
    }
}

impl Changes {
    fn write(self, home: &Home, recovery: Option<&Recovery>) -> impl Iterator<Item = FileError> {
        let unsaved = self.unsaved.zip(recovery).map(|(unsaved, recovery)| recovery.keep(unsaved.as_ref()));
        let results = [
            unsaved,
            self.progress.map(|progress| home.save_progress(progress)),
            self.session.map(|session| home.save_session(&session)),
        ];
        results.into_iter().flatten().filter_map(Result::err)
    }
}

/// Waits for the last changes to be written.
impl Drop for Saver {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.writer.take() {
            drop(sender);
            let _ = thread.join();
        }
    }
}
