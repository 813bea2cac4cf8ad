//! Both ends of the line between the page and its workers.

use super::script::{self, Task};
use crate::{
    notation::unpack,
    platform::{
        Executor, Failure, Job, Running, Status,
        browser::worker::{Asker, packed, serve},
    },
    requests::{AnyReply, AnyRequest, Request},
};
use std::rc::Rc;
use wasm_bindgen::closure::Closure;

pub struct Workers;

struct OnWorker(Task);

impl OnWorker {
    fn start(request: &AnyRequest) -> Option<Self> {
        Some(Self(script::start_task(request.name(), &packed(request).ok()?)))
    }
}

impl Executor for Workers {
    fn start(&self, request: AnyRequest) -> Job<AnyReply> {
        OnWorker::start(&request).map_or_else(Job::lost, Job::new)
    }
}

/// Runs a request as one step of something longer.
pub async fn ask<R: Request>(request: R) -> Result<R::Reply, Failure> {
    let mut running = OnWorker::start(&request.into()).ok_or(Failure::Lost)?;
    running.0.ending().await;
    match running.poll() {
        Status::Done(reply) => R::own_reply(reply).ok_or(Failure::Lost),
        Status::Failed(failure) => Err(failure),
        Status::Pending | Status::Partial(_) => Err(Failure::Lost),
    }
}

impl Running<AnyReply> for OnWorker {
    fn poll(&mut self) -> Status<AnyReply> {
        match (self.0.take_reply().map(|bytes| unpack(&bytes)), self.0.is_over()) {
            (None, false) => Status::Pending,
            (Some(Ok(reply)), false) => Status::Partial(reply),
            (Some(Ok(reply)), true) => Status::Done(reply),
            (Some(Err(error)), _) => Status::Failed(Failure::Panicked(error.to_string())),
            (None, true) => Status::Failed(self.0.panic().map_or(Failure::Lost, Failure::Panicked)),
        }
    }

    fn progress(&self) -> Option<f32> {
        self.0.progress()
    }

    fn cancel(&mut self) {
        self.0.cancel();
    }
}

impl Drop for OnWorker {
    fn drop(&mut self) {
        self.0.abandon();
    }
}

struct Page;

impl Asker for Page {
    fn now(&self) -> f64 {
        script::now()
    }

    fn send_progress(&self, done: f32) {
        script::send_progress(done);
    }

    fn send_preview(&self, reply: &[u8]) {
        script::send_reply(reply, false);
    }
}

/// What the program does in a worker.
pub fn serve_requests() {
    let answer = |request: Vec<u8>, is_cancelled: bool| match serve(&request, is_cancelled, Rc::new(Page)) {
        Ok(reply) => script::send_reply(&reply, true),
        Err(error) => script::report_panic(&error.to_string()),
    };
    script::on_request(Closure::<dyn Fn(Vec<u8>, bool)>::new(answer).into_js_value());
}
