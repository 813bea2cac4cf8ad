//! Lessons: Markdown files whose fenced RON blocks set the stage and the task.

mod blocks;
mod check;
mod claims;
mod course;
mod markdown;
mod maths;
mod prose;
mod read;
mod sentence;
mod task;
#[cfg(test)]
mod tests;

pub use check::check;
pub use course::{Course, folder_stamp};
pub use maths::typeset;
pub use prose::{Link, Paragraph, ParagraphKind, Prose, Span};
pub use task::{Activity, Goal, Offer, Stage, Start, Task};

/// Something wrong in a lesson file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub file: String,
    pub line: usize,
    pub message: String,
    pub severity: Severity,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    /// Something is not shown or checked as its writer may expect.
    Note,
    /// A statement is untrue.
    False,
    /// A file or a claim can't be understood.
    Unreadable,
}

impl std::fmt::Display for Fault {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let label = if self.severity == Severity::Note { "note: " } else { "" };
        write!(f, "{}:{}: {label}{}", self.file, self.line, self.message)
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
