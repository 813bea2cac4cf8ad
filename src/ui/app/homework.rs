//! Opens and closes a pupil's homework, which stands in for Sets while it is open.

use super::App;
use crate::{files::Screen, study::ProblemSet, ui::screens::homework::Homework};

impl App {
    /// If it is already open, the pupil stays at work.
    pub(super) fn open_homework(&mut self, set: ProblemSet) {
        if self.homework.as_ref().is_none_or(|open| *open.set() != set) {
            match Homework::open(set, &self.shell.progress) {
                Ok(homework) => (self.homework, self.shell.progress.copybook) = (Some(homework), None),
                Err(why) => return self.shell.complain(why),
            }
        }
        self.shell.progress.screen = Screen::Sets;
    }

    /// The work on it is kept.
    pub(super) fn close_homework(&mut self) {
        (self.homework, self.shell.progress.copybook) = (None, None);
    }

    pub(super) fn homework_on_show(&self) -> Option<&Homework> {
        self.homework.as_ref().filter(|_| self.shell.progress.screen == Screen::Sets)
    }
}
