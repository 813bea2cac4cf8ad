//! The thread that writes. What it fails to write it keeps, and tries again.

use crate::files::{FileError, Home, Progress, ProgressChange, Recovery, Session, Unsaved};
use std::{
    sync::mpsc::{Receiver, RecvTimeoutError},
    time::Duration,
};

/// Changes that come this close together are written once.
const PAUSE: Duration = Duration::from_millis(if cfg!(test) { 2 } else { 250 });
const RETRY_AFTER: Duration = Duration::from_millis(if cfg!(test) { 20 } else { 2_000 });
/// So that a stream of changes is still written now and then.
const MOST_AT_ONCE: usize = 30;

#[derive(Default)]
pub struct Batch {
    /// Counts up, so that a report can say how far it reaches.
    pub number: u64,
    /// This copy's progress, with the changes that led to it. With no changes, the saved progress is only read.
    pub progress: Option<(Progress, Vec<ProgressChange>)>,
    pub session: Session,
    pub unsaved: Option<Option<Unsaved>>,
}

pub struct Report {
    pub number: u64,
    /// What all the running copies have saved, where that differs from this copy's.
    pub progress: Option<Progress>,
    pub failures: Vec<FileError>,
}

impl Batch {
    pub fn is_empty(&self) -> bool {
        self.progress.is_none() && self.session == Session::default() && self.unsaved.is_none()
    }

    fn add(&mut self, later: Self) {
        self.number = later.number;
        if let Some((progress, changes)) = later.progress {
            let earlier = self.progress.take().map(|earlier| earlier.1).unwrap_or_default();
            self.progress = Some((progress, [earlier, changes].concat()));
        }
        self.session = later.session.over(std::mem::take(&mut self.session));
        self.unsaved = later.unsaved.or(self.unsaved.take());
    }
}

pub struct Writer {
    pub home: Home,
    pub recovery: Option<Recovery>,
}

impl Writer {
    /// Runs until the sender is dropped, and then makes a last attempt.
    pub fn run(mut self, batches: &Receiver<Batch>, mut report: impl FnMut(Report)) {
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
                std::iter::from_fn(|| batches.recv_timeout(PAUSE).ok())
                    .take(MOST_AT_ONCE)
                    .for_each(|later| pending.add(later));
            }
            report(self.write(&mut pending));
            if is_last {
                return;
            }
        }
    }

    /// Leaves in `batch` whatever could not be written.
    fn write(&mut self, batch: &mut Batch) -> Report {
        let mut report = Report { number: batch.number, progress: None, failures: Vec::new() };
        if let Some(unsaved) = &batch.unsaved {
            match self.keep(unsaved.as_ref()) {
                Ok(()) => batch.unsaved = None,
                Err(error) => report.failures.push(error),
            }
        }
        if let Some((own, changes)) = &batch.progress {
            match self.home.update_progress(changes, own) {
                Ok(saved) => (report.progress, batch.progress) = (Some(saved).filter(|saved| saved != own), None),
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

    fn keep(&mut self, unsaved: Option<&Unsaved>) -> Result<(), FileError> {
        if self.recovery.is_none() && unsaved.is_some() {
            self.recovery = Some(self.home.claim_empty_recovery()?);
        }
        self.recovery.as_ref().map_or(Ok(()), |recovery| recovery.keep(unsaved))
    }
}
