//! The thread that writes to the home folder. What it fails to write it keeps, and tries again.

use super::{Home, Threads, home::Recovery, threads::spawn_named};
use crate::{
    files::{FileError, Progress, ProgressChange, Session},
    platform::{Batch, Keeper, Report, Restored, Store, UnsavedUpdate},
    words::msg,
};
use std::{
    sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, TryRecvError},
    thread::JoinHandle,
    time::Duration,
};

/// Changes that come this close together are written once.
const PAUSE: Duration = Duration::from_millis(if cfg!(test) { 2 } else { 250 });
const RETRY_AFTER: Duration = Duration::from_millis(if cfg!(test) { 20 } else { 2_000 });
/// So that a stream of changes is still written now and then.
const MOST_AT_ONCE: usize = 30;

pub struct HomeKeeper {
    /// Dropping this ends the thread.
    batches: Option<Sender<Batch>>,
    reports: Receiver<Report>,
    thread: Option<JoinHandle<()>>,
    /// What to report, once, if the thread is lost.
    loss: Option<FileError>,
}

impl HomeKeeper {
    pub fn start(home: Home, threads: &Threads) -> (Self, Restored) {
        let mut restored = Restored::default();
        restored.progress = restored.or_noted(home.load_progress()).unwrap_or_default();
        restored.session = restored.or_noted(home.load_session());
        let recovery = restored.or_noted(home.claim_any_recovery().map(Some));
        if let Some(recovery) = &recovery {
            restored.unsaved = restored.or_noted(recovery.load());
        }

        let loss = FileError::new(home.folder(), None, msg!(home_writer_lost));
        let (sender, batches) = mpsc::channel();
        let (reporter, reports) = mpsc::channel();
        let writer = Writer { home, recovery, reporter, threads: threads.clone(), last_failures: Vec::new() };
        let thread = spawn_named("Keeper", move || writer.run(&batches)).ok();
        let keeper = Self { batches: Some(sender), reports, thread, loss: Some(loss) };
        (keeper, restored)
    }
}

impl Keeper for HomeKeeper {
    fn keep(&mut self, batch: Batch) {
        if let Some(batches) = &self.batches {
            // A lost thread shows in the next report.
            let _ = batches.send(batch);
        }
    }

    fn next_report(&mut self) -> Option<Report> {
        match self.reports.try_recv() {
            Ok(report) => Some(report),
            Err(TryRecvError::Empty) => None,
            Err(TryRecvError::Disconnected) => {
                Some(Report { number: 0, progress: None, failures: vec![self.loss.take()?] })
            }
        }
    }
}

/// Waits for the last changes to be written.
impl Drop for HomeKeeper {
    fn drop(&mut self) {
        self.batches = None;
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}

struct Writer {
    home: Home,
    recovery: Option<Recovery>,
    reporter: Sender<Report>,
    threads: Threads,
    last_failures: Vec<FileError>,
}

impl Writer {
    /// Runs until the sender is dropped, and then makes a last attempt.
    fn run(mut self, batches: &Receiver<Batch>) {
        let mut pending = Batch::default();
        loop {
            let first = if pending.is_empty() {
                batches.recv().map_err(RecvTimeoutError::from)
            } else {
                batches.recv_timeout(RETRY_AFTER)
            };
            let is_last = matches!(first, Err(RecvTimeoutError::Disconnected));
            if let Ok(first) = first {
                pending.add(first);
                for _ in 0..MOST_AT_ONCE {
                    let Ok(later) = batches.recv_timeout(PAUSE) else { break };
                    pending.add(later);
                }
            }
            let report = pending.write_to(&mut self);
            self.send(report);
            if is_last {
                return;
            }
        }
    }

    fn send(&mut self, report: Report) {
        // An idle window stays asleep through retries that change nothing.
        let is_news = self.last_failures != report.failures || report.progress.is_some();
        self.last_failures.clone_from(&report.failures);
        let is_sent = self.reporter.send(report).is_ok();
        if is_sent && is_news {
            self.threads.wake();
        }
    }
}

impl Store for Writer {
    fn update_progress(&mut self, changes: &[ProgressChange], own: &Progress) -> Result<Progress, FileError> {
        self.home.update_progress(changes, own)
    }

    fn update_session(&mut self, changed: &Session) -> Result<(), FileError> {
        self.home.update_session(changed)
    }

    fn update_unsaved(&mut self, update: &UnsavedUpdate) -> Result<(), FileError> {
        match (update, &self.recovery) {
            (UnsavedUpdate::Keep(unsaved), Some(recovery)) => recovery.keep(Some(unsaved)),
            (UnsavedUpdate::Keep(unsaved), None) => {
                self.recovery.insert(self.home.claim_empty_recovery()?).keep(Some(unsaved))
            }
            (UnsavedUpdate::Forget, Some(recovery)) => recovery.keep(None),
            (UnsavedUpdate::Forget, None) => Ok(()),
        }
    }
}
