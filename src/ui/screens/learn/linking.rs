//! The link to what Learn shows, and the way back from one.

use super::{Learn, SUMMARY_KEY, View};
use crate::{
    files::link::{LinkError, Subject},
    lesson::{Course, Lesson, Page},
};

impl Learn {
    /// `None` for a teacher's own lessons, which no other computer has.
    pub fn subject(&self) -> Option<Subject> {
        if self.course.folder.is_some() {
            return None;
        }
        Some(match self.page_on_show() {
            Some((lesson, page)) => {
                Subject::Lesson(lesson.key.clone(), Some(page.map_or(SUMMARY_KEY, |page| &page.key).into()))
            }
            None => Subject::Course,
        })
    }

    /// The lesson, and its page unless the summary is on show.
    pub fn page_on_show(&self) -> Option<(&Lesson, Option<&Page>)> {
        let lesson = self.course.lessons.get(self.lesson).filter(|_| self.view != View::Map)?;
        Some((lesson, lesson.pages.get(self.page).filter(|_| self.view == View::Page)))
    }

    pub fn open_course(&mut self) {
        if self.course.folder.is_some() {
            self.leave_folder(Course::built_in());
        }
        self.view = View::Map;
    }

    /// Opens a page of the built-in course. If it is already open, the work on it stays.
    pub fn open_page(&mut self, lesson_key: &str, page_key: Option<&str>) -> Result<(), LinkError> {
        let built_in = self.course.folder.is_some().then(Course::built_in);
        let (lesson, page) = place_in(built_in.as_ref().unwrap_or(&self.course), lesson_key, page_key)?;
        if let Some(course) = built_in {
            self.leave_folder(course);
        }
        match page {
            Some(page) if (lesson, page) == (self.lesson, self.page) => self.view = View::Page,
            Some(page) => self.turn_to(lesson, page),
            None => self.turn_to_summary(lesson),
        }
        Ok(())
    }

    pub(super) fn leave_folder(&mut self, built_in: Course) {
        (self.course, self.faults, self.watch) = (built_in, Vec::new(), None);
        self.resume(None);
    }
}

/// The lesson, and its page or else its summary.
fn place_in(course: &Course, lesson_key: &str, page_key: Option<&str>) -> Result<(usize, Option<usize>), LinkError> {
    let index = course.find(lesson_key).ok_or_else(|| LinkError::NoSuchLesson(lesson_key.into()))?;
    let (lesson, Some(page_key)) = (&course.lessons[index], page_key) else { return Ok((index, Some(0))) };
    match lesson.pages.iter().position(|page| page.keys().any(|key| key == page_key)) {
        Some(page) => Ok((index, Some(page))),
        None if page_key == SUMMARY_KEY => Ok((index, None)),
        None => Err(LinkError::NoSuchPage { lesson_title: lesson.title.clone(), page: page_key.into() }),
    }
}
