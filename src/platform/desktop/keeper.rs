//! The thread that writes to the home folder. What it fails to write it keeps, and tries again.

use super::{Home, Threads, home::Recovery, threads::spawn_named};
use crate::{
    files::{FileError, Session},
    platform::{Batch, Keeper, Report, Restored, UnsavedUpdate},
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

/// What was loaded, or else nothing, with the failure noted.
fn or_noted<T: Default>(loaded: Result<T, FileError>, failures: &mut Vec<FileError>) -> T {
    loaded.unwrap_or_else(|error| {
        failures.push(error);
        T::default()
    })
}

impl HomeKeeper {
    pub fn start(home: Home, threads: &Threads) -> (Self, Restored) {
        let mut failures = Vec::new();
        let progress = or_noted(home.load_progress(), &mut failures).unwrap_or_default();
        let session = or_noted(home.load_session(), &mut failures);
        let recovery = or_noted(home.claim_any_recovery().map(Some), &mut failures);
        let unsaved = match &recovery {
            Some(recovery) => or_noted(recovery.load(), &mut failures),
            None => None,
        };

        let loss = FileError::new(home.folder(), None, msg!(home_writer_lost));
        let (sender, batches) = mpsc::channel();
        let (reporter, reports) = mpsc::channel();
        let writer = Writer { home, recovery, reporter, threads: threads.clone(), last_failures: Vec::new() };
        let thread = spawn_named("Keeper", move || writer.run(&batches)).ok();
        let keeper = Self { batches: Some(sender), reports, thread, loss: Some(loss) };
        (keeper, Restored { progress, session, unsaved, failures })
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
            let report = self.write(&mut pending);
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

    /// Leaves in `batch` whatever could not be written.
    fn write(&mut self, batch: &mut Batch) -> Report {
        let mut report = Report { number: batch.number, progress: None, failures: Vec::new() };
        if let Some(unsaved) = &batch.unsaved {
            match self.write_unsaved(unsaved) {
                Ok(()) => batch.unsaved = None,
                Err(error) => report.failures.push(error),
            }
        }
        if let Some(update) = &batch.progress {
            match self.home.update_progress(&update.changes, &update.own) {
                Ok(saved) => {
                    if saved != update.own {
                        report.progress = Some(saved);
                    }
                    batch.progress = None;
                }
                Err(error) => report.failures.push(error),
            }
        }
        if batch.session != Session::default() {
            match self.home.update_session(&batch.session) {
                Ok(()) => batch.session = Session::default(),
                Err(error) => report.failures.push(error),
            }
        }
        report
    }

    fn write_unsaved(&mut self, update: &UnsavedUpdate) -> Result<(), FileError> {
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
