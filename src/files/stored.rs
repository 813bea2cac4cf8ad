//! Tells apart the kinds of file that the window opens.

use super::{FileError, Found, Learning, Location, Progress, find_answers, read_set_of};
use crate::study::ProblemSet;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub enum Stored {
    Set(Box<ProblemSet>),
    Progress(Learning),
    Answers(Vec<Found>),
}

impl Stored {
    pub fn read(location: &Location, text: &str) -> Result<Self, FileError> {
        let opening = text.lines().map(str::trim).find(|line| !line.is_empty() && !line.starts_with("//"));
        if opening.is_some_and(|line| line.starts_with("Progress")) {
            return Ok(Self::Progress(Progress::read(location, text)?.learning()));
        }
        match read_set_of(location.clone(), text) {
            Ok(set) => Ok(Self::Set(Box::new(set))),
            Err(error) => {
                let found = find_answers(text);
                if found.is_empty() { Err(error) } else { Ok(Self::Answers(found)) }
            }
        }
    }
}
