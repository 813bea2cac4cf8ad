//! The progress bar of a long command.

use crate::game::Budget;
use indicatif::{ProgressBar, ProgressStyle};
use std::{sync::mpsc, time::Duration};

/// Shows a bar on a terminal, once the work has lasted long enough to need one.
pub fn with_progress<T>(work: impl FnOnce(&Budget) -> T) -> T {
    let budget = &Budget::default();
    let (running, finished) = mpsc::channel::<()>();
    std::thread::scope(|scope| {
        scope.spawn(move || {
            let bar = ProgressBar::new(1000).with_style(
                ProgressStyle::with_template("{wide_bar} {percent:>3}% {elapsed}")
                    .unwrap_or_else(|_| ProgressStyle::default_bar()),
            );
            while finished.recv_timeout(Duration::from_millis(300)) == Err(mpsc::RecvTimeoutError::Timeout) {
                bar.set_position((budget.progress().unwrap_or(0.0) * 1000.0) as u64);
            }
            bar.finish_and_clear();
        });
        let result = work(budget);
        drop(running);
        result
    })
}
