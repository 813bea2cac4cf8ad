//! What the platform's storage is asked to save, and what it makes of a folder of lessons.

use super::{Context, Drawing};
use crate::{
    files::{self, Contents, FileError, Learning, Location, TableFormat},
    lesson::{self, Course, Fault, Notebook},
    print::worksheet::{Paper, Worksheet},
    study::{
        ProblemSet,
        explore::Sweep,
        homework::{Answers, marking::Pupil},
    },
};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

#[derive(Clone, Serialize, Deserialize)]
pub enum Document {
    Set(ProblemSet),
    Progress(Learning),
    Answers(Answers),
    Marks(Arc<[Pupil]>),
    /// As PNG, SVG or PDF, whichever its name says.
    Picture(Drawing),
    Table {
        sweep: Arc<Sweep>,
        format: TableFormat,
        /// The variable whose values become columns.
        columns: Option<usize>,
    },
    Worksheet(Worksheet),
    Notebook {
        notebook: Notebook,
        paper: Paper,
    },
}

impl Document {
    /// Refuses a name whose ending promises another kind of file.
    #[allow(clippy::disallowed_methods, reason = "the name only picks a format, and labels errors")]
    pub fn contents(self, name: &Location, context: &Context) -> Result<Contents, FileError> {
        let path = name.as_path();
        match self {
            Self::Set(set) => files::set_contents(path, &set),
            Self::Answers(answers) => files::answers_contents(path, &answers),
            Self::Marks(pupils) => files::marks_contents(path, &pupils),
            Self::Progress(learning) => {
                files::check_ending(path, "ron")?;
                Ok(Contents::Bytes(learning.text().into(), None))
            }
            Self::Table { sweep, format, columns } => files::table_contents(path, sweep, format, columns),
            Self::Worksheet(worksheet) => worksheet.contents(path, context.budget),
            Self::Notebook { notebook, paper } => {
                files::check_ending(path, "pdf")?;
                files::pdf_contents(path, &notebook.title().to_string(), &notebook.pages(paper), context.budget)
            }
            Self::Picture(drawing) => {
                files::picture_contents(path, &drawing.scene(context).map_err(|why| FileError::new(path, None, why))?)
            }
        }
    }
}

#[derive(Serialize, Deserialize)]
pub struct CheckedCourse {
    pub course: Course,
    pub faults: Vec<Fault>,
}

impl CheckedCourse {
    pub fn of(course: Course, context: &Context) -> Self {
        let mut faults = course.unreadable.clone();
        for lesson in &course.lessons {
            faults.extend(lesson::check(&course, lesson, context.budget).faults);
        }
        Self { course, faults }
    }
}
