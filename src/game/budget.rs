//! How much work a question may take, and how that work is watched and cancelled.

use std::sync::{
    Arc,
    atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
};

/// Why a question has no answer. An answer is never guessed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unknown {
    #[error("the work was cancelled")]
    Cancelled,
    /// Holds the limit, in words.
    #[error("{0}")]
    PastLimit(&'static str),
}

pub type Known<T> = Result<T, Unknown>;

/// Limits count steps, not seconds, so an answer never depends on the computer.
/// Clones share the cancel flag and the progress.
#[derive(Clone, Debug, Default)]
pub struct Budget {
    brief: bool,
    shared: Arc<Shared>,
}

#[derive(Debug, Default)]
struct Shared {
    cancelled: AtomicBool,
    done: AtomicU64,
    total: AtomicU64,
}

impl Budget {
    /// A fraction of the usual limits, for extras that are not worth a wait.
    pub fn brief(&self) -> Self {
        Self { brief: true, shared: self.shared.clone() }
    }

    /// Refuses work that costs more than this budget's share of `limit`.
    pub fn afford(&self, cost: u128, limit: u64, why: &'static str) -> Known<()> {
        let limit = if self.brief { limit / 32 } else { limit };
        if cost > u128::from(limit) { Err(Unknown::PastLimit(why)) } else { self.check() }
    }

    pub fn check(&self) -> Known<()> {
        if self.shared.cancelled.load(Relaxed) { Err(Unknown::Cancelled) } else { Ok(()) }
    }

    pub fn cancel(&self) {
        self.shared.cancelled.store(true, Relaxed);
    }

    /// Announces `steps` more steps that [`Self::advance`] will report.
    pub fn expect(&self, steps: u64) {
        self.shared.total.fetch_add(steps, Relaxed);
    }

    pub fn advance(&self, steps: u64) {
        self.shared.done.fetch_add(steps, Relaxed);
    }

    /// The share of the announced work that is done.
    pub fn progress(&self) -> Option<f32> {
        let total = self.shared.total.load(Relaxed);
        (total > 0).then(|| (self.shared.done.load(Relaxed) as f32 / total as f32).min(1.0))
    }
}
