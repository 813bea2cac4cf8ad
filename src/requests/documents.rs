//! What the platform's storage is asked to save, and what it makes of a folder of lessons.

use super::{Context, DrawFigure};
use crate::{
    files::TableFormat,
    lesson::{self, Course, Fault},
    picture::{
        Scene,
        worksheet::{Edition, Paper},
    },
    study::{ProblemSet, explore::Sweep},
};
use std::sync::Arc;

#[derive(Clone)]
pub enum Document {
    Set(ProblemSet),
    /// As PNG or SVG, whichever its name says.
    Picture(Arc<Scene>),
    /// As PNG or SVG, whichever its name says.
    Figure(DrawFigure),
    Table {
        sweep: Arc<Sweep>,
        format: TableFormat,
        /// The variable whose values become columns.
        columns: Option<usize>,
    },
    Worksheet {
        set: ProblemSet,
        paper: Paper,
        edition: Edition,
    },
}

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
