//! Lessons: Markdown files whose fenced RON blocks set the stage and the task.

mod blocks;
mod check;
mod claims;
mod course;
mod prose;
mod read;
mod task;
#[cfg(test)]
mod tests;

pub use check::check;
pub use course::{Course, folder_stamp};
pub use prose::{Link, Paragraph, ParagraphKind, Prose, Span, typeset};
pub use task::{Activity, Goal, Offer, Stage, Start, Task};

/// Something wrong in a lesson file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub file: String,
    pub line: usize,
    pub message: String,
    /// A statement that is untrue, as opposed to text that can't be read.
    pub is_false: bool,
}

impl std::fmt::Display for Fault {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}:{}: {}", self.file, self.line, self.message)
    }
}

#[derive(Clone, Debug)]
pub struct Lesson {
    /// The file's name without its number: progress is kept under it.
    pub key: String,
    pub file: String,
    pub title: String,
    pub summary: Prose,
    pub pages: Vec<Page>,
}

#[derive(Clone, Debug)]
pub struct Page {
    /// The title in lower case with hyphens: progress is kept under it.
    pub key: String,
    pub title: String,
    pub line: usize,
    pub text: Prose,
    pub stage: Option<Stage>,
    /// A strip under the board.
    pub strip: Option<task::Strip>,
    pub task: Option<Task>,
    /// Kept back until the task is done.
    pub sequel: Prose,
}
