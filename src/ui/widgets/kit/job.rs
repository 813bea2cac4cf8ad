//! Work off the UI thread. Dropping a job cancels it, so a stale reply never arrives.

use crate::game::Budget;
use egui::{Context, Id};
use std::{
    sync::{Arc, mpsc},
    time::Duration,
};

/// Most work is done within this, and then shows in the same frame with no flicker.
const GRACE: Duration = Duration::from_millis(3);

pub struct Job<T> {
    budget: Budget,
    replies: mpsc::Receiver<T>,
    early: Option<T>,
}

/// Every running job holds a clone.
fn token(ctx: &Context) -> Arc<()> {
    ctx.data_mut(|data| data.get_temp_mut_or_default::<Arc<()>>(Id::unique("jobs")).clone())
}

#[cfg(any(test, feature = "frame-bench"))]
pub fn jobs_running(ctx: &Context) -> bool {
    Arc::strong_count(&token(ctx)) > 2
}

impl<T: Send + 'static> Job<T> {
    pub fn spawn(ctx: &Context, work: impl FnOnce(&Budget) -> T + Send + 'static) -> Self {
        Self::stream(ctx, |budget, send| send(work(budget)))
    }

    /// Work that may reply many times as it goes.
    pub fn stream(ctx: &Context, work: impl FnOnce(&Budget, &dyn Fn(T)) + Send + 'static) -> Self {
        let token = token(ctx);
        Self::watch(ctx, move |budget, send| {
            work(budget, send);
            drop(token);
        })
    }

    /// Work that goes on until it is cancelled, and that nothing waits for.
    pub fn watch(ctx: &Context, work: impl FnOnce(&Budget, &dyn Fn(T)) + Send + 'static) -> Self {
        let (budget, (sender, replies)) = (Budget::default(), mpsc::channel());
        let (ctx, shared) = (ctx.clone(), budget.clone());
        std::thread::spawn(move || {
            work(&shared, &|reply| {
                if sender.send(reply).is_ok() {
                    ctx.request_repaint();
                }
            });
        });
        Self { budget, early: replies.recv_timeout(GRACE).ok(), replies }
    }

    /// The newest reply since the last call.
    pub fn poll(&mut self) -> Option<T> {
        self.early.take().into_iter().chain(self.replies.try_iter()).last()
    }

    /// The reply of the job in `slot`, which is emptied once it comes.
    pub fn finish(slot: &mut Option<Self>) -> Option<T> {
        let reply = slot.as_mut()?.poll()?;
        *slot = None;
        Some(reply)
    }

    pub fn budget(&self) -> &Budget {
        &self.budget
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.budget.cancel();
    }
}

/// The answer to a question, worked out again whenever the question changes.
pub struct Memo<K, T> {
    key: Option<K>,
    job: Option<Job<T>>,
    value: Option<T>,
}

impl<K, T> Default for Memo<K, T> {
    fn default() -> Self {
        Self { key: None, job: None, value: None }
    }
}

impl<K: Clone + PartialEq + Send + 'static, T: Send + 'static> Memo<K, T> {
    /// `None` until the answer for this key has come.
    pub fn get(&mut self, ctx: &Context, key: &K, work: fn(K, &Budget) -> T) -> Option<&T> {
        if self.key.as_ref() != Some(key) {
            let question = key.clone();
            *self = Self {
                key: Some(key.clone()),
                job: Some(Job::spawn(ctx, move |budget| work(question, budget))),
                value: None,
            };
        }
        if let Some(value) = Job::finish(&mut self.job) {
            self.value = Some(value);
        }
        self.value.as_ref()
    }

    /// The answer to the last question asked.
    pub fn last(&self) -> Option<&T> {
        self.value.as_ref()
    }

    pub fn budget(&self) -> Option<&Budget> {
        self.job.as_ref().map(Job::budget)
    }
}
