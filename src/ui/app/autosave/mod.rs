//! Keeps progress, the session and unsaved work on disk, and takes on what other running copies have saved.

mod writer;

use crate::{
    files::{FileError, Home, Progress, Session, Unsaved},
    study::{explore::View, tutor::Match},
    ui::{screens::sets::Sets, widgets::shared_state::Shell},
};
use egui::{Context, Event};
use std::{
    sync::mpsc::{self, Receiver, Sender},
    thread::JoinHandle,
};
use writer::{Batch, Report, Writer};

pub struct Restored {
    pub session: Session,
    /// Left by a crash.
    pub unsaved: Option<Unsaved>,
}

pub struct Autosave {
    writer: Option<(Sender<Batch>, JoinHandle<()>)>,
    reports: Receiver<Report>,
    /// The numbers of the last batch sent and the last one written whole.
    sent: u64,
    written: u64,
    /// A full disk is reported once, not after every move.
    failures: Vec<FileError>,
    // The rest is what the writer was last told.
    progress: Progress,
    session: Option<(Match, View)>,
    unsaved_revision: Option<u64>,
}

impl Autosave {
    pub fn start(ctx: &Context, home: Home, shell: &mut Shell) -> (Self, Restored) {
        let mut failures = Vec::new();
        let progress = home.load_progress().map_err(|error| failures.push(error)).ok().flatten().unwrap_or_default();
        let session = home.load_session().map_err(|error| failures.push(error)).unwrap_or_default();
        let (recovery, unsaved) = home.claim_recovery().map_err(|error| failures.push(error)).ok().unzip();
        let unsaved = unsaved.and_then(|unsaved| unsaved.map_err(|error| failures.push(error)).ok()).flatten();
        failures.iter().for_each(|error| shell.complain(error));
        if unsaved.is_some() {
            shell.inform("A problem set with unsaved changes has been recovered. It is under Sets.");
        }
        shell.progress = progress.clone();

        let ((sender, batches), (reporter, reports), ctx) = (mpsc::channel(), mpsc::channel(), ctx.clone());
        let thread = std::thread::spawn(move || {
            let mut last_failures = Vec::new();
            Writer { home, recovery }.run(&batches, |report| {
                // An idle window stays asleep through retries that change nothing.
                let is_news = last_failures != report.failures || report.progress.is_some();
                last_failures.clone_from(&report.failures);
                if reporter.send(report).is_ok() && is_news {
                    ctx.request_repaint();
                }
            });
        });
        let autosave = Self {
            writer: Some((sender, thread)),
            reports,
            sent: 0,
            written: 0,
            failures,
            progress,
            session: None,
            unsaved_revision: unsaved.as_ref().map(|_| Sets::RECOVERED),
        };
        (autosave, Restored { session, unsaved })
    }

    /// Hands over whatever has changed since the last frame.
    pub fn keep(&mut self, ctx: &Context, shell: &mut Shell, game: &Match, view: &View, sets: &Sets) {
        let mut batch = Batch { session: self.session_changes(game, view), ..Batch::default() };
        let changes = shell.progress.take_changes(&self.progress);
        // Another copy may have been in use while this one was not.
        if !changes.is_empty() || ctx.input(|input| input.events.contains(&Event::WindowFocused(true))) {
            self.progress = shell.progress.clone();
            batch.progress = Some((self.progress.clone(), changes));
        }
        let revision = sets.is_unsaved().then(|| sets.revision());
        if std::mem::replace(&mut self.unsaved_revision, revision) != revision {
            batch.unsaved = Some(revision.map(|_| sets.for_recovery()));
        }
        if let Some((sender, _)) = self.writer.as_ref().filter(|_| !batch.is_empty()) {
            self.sent += 1;
            // The thread lives as long as this sender does.
            let _ = sender.send(Batch { number: self.sent, ..batch });
        }
        while let Ok(report) = self.reports.try_recv() {
            self.take(report, ctx, shell);
        }
    }

    fn session_changes(&mut self, game: &Match, view: &View) -> Session {
        let (kept_game, kept_view) = self.session.get_or_insert_with(|| (game.clone(), view.clone()));
        let mut changed = Session::default();
        if kept_game != game {
            kept_game.clone_from(game);
            changed.set_game(game);
        }
        if kept_view != view {
            kept_view.clone_from(view);
            changed.view = Some(view.clone());
        }
        changed
    }

    fn take(&mut self, report: Report, ctx: &Context, shell: &mut Shell) {
        // A report that is behind would undo what has happened here since.
        if let Some(saved) = report.progress.filter(|_| report.number == self.sent) {
            shell.progress.adopt(saved);
            if self.progress != shell.progress {
                self.progress = shell.progress.clone();
                ctx.request_repaint();
            }
        }
        for error in report.failures.iter().filter(|error| !self.failures.contains(error)) {
            shell.complain(error);
        }
        for mended in self.failures.iter().filter(|error| !report.failures.contains(error) && !error.is_set_aside()) {
            shell.notices.withdraw(&mended.to_string());
        }
        if report.failures.is_empty() {
            self.written = report.number;
        }
        self.failures = report.failures;
    }

    /// Whether everything handed over is on the disk.
    #[cfg(test)]
    pub fn is_up_to_date(&self) -> bool {
        self.written == self.sent
    }
}

/// Waits for the last changes to be written.
impl Drop for Autosave {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.writer.take() {
            drop(sender);
            let _ = thread.join();
        }
    }
}
