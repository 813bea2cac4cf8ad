//! Runs requests away from the window.

use super::{Failure, Job, Running, Status};
use crate::requests::{AnyReply, AnyRequest, Request};
use std::marker::PhantomData;

pub trait Executor: Send + Sync {
    fn start(&self, request: AnyRequest) -> Job<AnyReply>;
}

impl dyn Executor {
    /// [`Executor::start`], with the request's own type of reply.
    pub fn run<R: Request>(&self, request: R) -> Job<R::Reply> {
        Job::new(Typed::<R> { job: self.start(request.into()), request: PhantomData })
    }
}

struct Typed<R> {
    job: Job<AnyReply>,
    request: PhantomData<R>,
}

impl<R: Request> Running<R::Reply> for Typed<R> {
    fn poll(&mut self) -> Status<R::Reply> {
        let mismatch = Status::Failed(Failure::Lost);
        match self.job.poll() {
            Status::Pending => Status::Pending,
            Status::Partial(reply) => R::own_reply(reply).map_or(mismatch, Status::Partial),
            Status::Done(reply) => R::own_reply(reply).map_or(mismatch, Status::Done),
            Status::Failed(failure) => Status::Failed(failure),
        }
    }

    fn progress(&self) -> Option<f32> {
        self.job.progress()
    }

    fn cancel(&mut self) {
        self.job.cancel();
    }
}
