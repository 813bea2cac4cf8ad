//! Runs each job on a thread of its own.

use crate::{
    game::Budget,
    platform::{Executor, Failure, Job, Running, Status},
    requests::{AnyReply, AnyRequest, Context, Preview},
    rulesets::Catalogue,
    words::{Language, Vocabulary},
};
use std::{
    any::Any,
    cell::RefCell,
    io,
    panic::{self, AssertUnwindSafe},
    sync::{
        Arc,
        mpsc::{self, Receiver, RecvTimeoutError, Sender, TryRecvError},
    },
    thread::{self, JoinHandle},
    time::Duration,
};

/// Most work is done within this, and then shows in the same frame with no flicker.
const GRACE: Duration = Duration::from_millis(3);
const PREVIEW_EVERY: Duration = Duration::from_millis(150);

#[derive(Clone)]
pub struct Threads {
    wake: Arc<dyn Fn() + Send + Sync>,
    /// Each job that will end by itself holds a weak reference until it does.
    busy: Arc<()>,
    pub(super) catalogue: Arc<Catalogue>,
}

/// Where a job sends its partial replies.
pub(super) struct Replies<T> {
    sender: Sender<Status<T>>,
    threads: Threads,
}

struct OnThread<T> {
    budget: Budget,
    statuses: Receiver<Status<T>>,
    /// What came during the grace.
    early: Option<Status<T>>,
}

/// Starts a named thread that speaks the caller's language, in the caller's vocabulary.
pub(super) fn spawn_named(name: &str, run: impl FnOnce() + Send + 'static) -> io::Result<JoinHandle<()>> {
    let (language, vocabulary) = (Language::current(), Vocabulary::current());
    thread::Builder::new().name(name.into()).spawn(move || {
        language.speak();
        vocabulary.speak();
        run();
    })
}

pub fn panic_text(panic: &(dyn Any + Send)) -> Option<&str> {
    match panic.downcast_ref::<String>() {
        Some(text) => Some(text),
        None => panic.downcast_ref::<&str>().copied(),
    }
}

impl Threads {
    /// `wake` asks the window for a frame, from any thread.
    pub fn new(wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self { wake: Arc::new(wake), busy: Arc::default(), catalogue: Arc::default() }
    }

    #[cfg(any(test, feature = "frame-bench"))]
    pub fn is_busy(&self) -> bool {
        Arc::weak_count(&self.busy) > 0
    }

    pub(super) fn wake(&self) {
        (self.wake)();
    }

    /// Work that ends by itself.
    pub(super) fn run<T: Send + 'static>(
        &self,
        name: &str,
        work: impl FnOnce(&Budget, &Replies<T>) -> T + Send + 'static,
    ) -> Job<T> {
        self.launch(name, Arc::downgrade(&self.busy), work)
    }

    /// Work that goes on until it is cancelled, and that nothing waits for.
    pub(super) fn watch<T: Send + 'static>(
        &self,
        name: &str,
        work: impl FnOnce(&Budget, &Replies<T>) -> T + Send + 'static,
    ) -> Job<T> {
        self.launch(name, (), work)
    }

    /// The thread keeps `held` until its last reply has been sent.
    fn launch<T: Send + 'static>(
        &self,
        name: &str,
        held: impl Send + 'static,
        work: impl FnOnce(&Budget, &Replies<T>) -> T + Send + 'static,
    ) -> Job<T> {
        let (sender, statuses) = mpsc::channel();
        let replies = Replies { sender, threads: self.clone() };
        let budget = Budget::default();
        let shared_budget = budget.clone();
        let started = spawn_named(name, move || {
            replies.send(match panic::catch_unwind(AssertUnwindSafe(|| work(&shared_budget, &replies))) {
                Ok(reply) => Status::Done(reply),
                Err(panic) => Status::Failed(match panic_text(&*panic) {
                    Some(text) => Failure::Panicked(text.into()),
                    None => Failure::Lost,
                }),
            });
            drop(held);
        });
        if started.is_err() {
            self.wake();
            return Job::lost();
        }
        Job::new(OnThread { budget, early: statuses.recv_timeout(GRACE).ok(), statuses })
    }
}

impl Executor for Threads {
    fn start(&self, request: AnyRequest) -> Job<AnyReply> {
        let catalogue = self.catalogue.clone();
        self.run(request.name(), move |budget, replies| {
            let previewing = RefCell::new(None);
            let previews = |preview| *previewing.borrow_mut() = Some(replies.send_previews(preview));
            request.run(&Context { budget, catalogue: &catalogue, previews: &previews })
        })
    }
}

impl<T> Replies<T> {
    pub fn partial(&self, reply: T) {
        self.send(Status::Partial(reply));
    }

    fn send(&self, status: Status<T>) {
        if self.sender.send(status).is_ok() {
            self.threads.wake();
        }
    }
}

impl Replies<AnyReply> {
    /// Goes on, beside the work, until the result is dropped.
    fn send_previews(&self, preview: Preview) -> Sender<()> {
        let (working, ended) = mpsc::channel();
        let replies = Self { sender: self.sender.clone(), threads: self.threads.clone() };
        // If no thread can be had, only the previews are missed.
        let _ = spawn_named("Preview", move || {
            while ended.recv_timeout(PREVIEW_EVERY) == Err(RecvTimeoutError::Timeout) {
                replies.partial(preview());
            }
        });
        working
    }
}

impl<T> Running<T> for OnThread<T> {
    fn poll(&mut self) -> Status<T> {
        let mut newest = self.early.take().unwrap_or(Status::Pending);
        while matches!(newest, Status::Pending | Status::Partial(_)) {
            match self.statuses.try_recv() {
                Ok(status) => newest = status,
                Err(TryRecvError::Empty) => break,
                Err(TryRecvError::Disconnected) => newest = Status::Failed(Failure::Lost),
            }
        }
        newest
    }

    fn progress(&self) -> Option<f32> {
        self.budget.progress()
    }

    fn cancel(&mut self) {
        self.budget.cancel();
    }
}
