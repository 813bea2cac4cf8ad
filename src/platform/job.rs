//! The handle on anything that takes time.

use crate::words::{Argument, Message, msg};

#[derive(Debug, PartialEq)]
pub enum Status<T> {
    /// Nothing is new.
    Pending,
    /// The newest reply of work that goes on.
    Partial(T),
    Done(T),
    Failed(Failure),
}

/// The work broke down. Work that runs and then refuses, say for being past a limit, says so in its reply instead.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Failure {
    /// Holds the panic's own text.
    Panicked(String),
    /// What was to do the work could not start, or went away without a reply.
    Lost,
}

impl Argument for Failure {
    fn to_message(&self) -> Message {
        match self {
            Self::Panicked(detail) => msg!(work_panicked, detail = detail.to_message().shortened(200)),
            Self::Lost => msg!(work_lost),
        }
    }
}

/// A platform's side of a [`Job`]. No method may wait, and the window must be woken whenever there is news.
pub trait Running<T> {
    /// Is not called again after `Done` or `Failed`.
    fn poll(&mut self) -> Status<T>;

    /// The share that is done, if that is known.
    fn progress(&self) -> Option<f32> {
        None
    }

    /// The work must then end soon, as `Done` or `Failed`.
    fn cancel(&mut self) {}
}

/// Dropping a job cancels it, so a stale reply never arrives.
pub struct Job<T> {
    /// `None` once it has ended.
    running: Option<Box<dyn Running<T>>>,
}

impl<T> Job<T> {
    pub fn new(running: impl Running<T> + 'static) -> Self {
        Self { running: Some(Box::new(running)) }
    }

    /// A job that never started.
    pub fn lost() -> Self {
        Self { running: None }
    }

    /// A reply is handed over once. After the last one, the job counts as lost.
    pub fn poll(&mut self) -> Status<T> {
        let Some(running) = &mut self.running else { return Status::Failed(Failure::Lost) };
        let status = running.poll();
        if matches!(status, Status::Done(_) | Status::Failed(_)) {
            self.running = None;
        }
        status
    }

    /// How the job ended, for a caller with no use for partial replies.
    pub fn outcome(&mut self) -> Option<Result<T, Failure>> {
        match self.poll() {
            Status::Pending | Status::Partial(_) => None,
            Status::Done(reply) => Some(Ok(reply)),
            Status::Failed(failure) => Some(Err(failure)),
        }
    }

    /// The outcome of the job in `slot`, which is emptied once it comes.
    pub fn finish(slot: &mut Option<Self>) -> Option<Result<T, Failure>> {
        let outcome = slot.as_mut()?.outcome()?;
        *slot = None;
        Some(outcome)
    }

    pub fn progress(&self) -> Option<f32> {
        self.running.as_ref()?.progress()
    }

    /// Asks the work to stop. It may still reply with what it has so far.
    pub fn cancel(&mut self) {
        if let Some(running) = &mut self.running {
            running.cancel();
        }
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.cancel();
    }
}
