mod keeping;
mod serving;

use crate::{
    notation::unpack,
    platform::{Executor, Job, Running, Status},
    requests::{AnyReply, AnyRequest},
};
use serde::{Serialize, de::DeserializeOwned};
use std::sync::Arc;

/// The value as the other end of the line gets it.
pub fn sent<T: Serialize + DeserializeOwned>(value: &T) -> T {
    unpack(&postcard::to_allocvec(value).unwrap()).unwrap()
}

/// Sends each request and reply as bytes, as a browser does. So every screen test also tests what they pack.
pub struct AsBytes(pub Arc<dyn Executor>);

impl Executor for AsBytes {
    fn start(&self, request: AnyRequest) -> Job<AnyReply> {
        Job::new(Replies(self.0.start(sent(&request))))
    }
}

struct Replies(Job<AnyReply>);

impl Running<AnyReply> for Replies {
    fn poll(&mut self) -> Status<AnyReply> {
        match self.0.poll() {
            Status::Partial(reply) => Status::Partial(sent(&reply)),
            Status::Done(reply) => Status::Done(sent(&reply)),
            other => other,
        }
    }

    fn progress(&self) -> Option<f32> {
        self.0.progress()
    }

    fn cancel(&mut self) {
        self.0.cancel();
    }
}
