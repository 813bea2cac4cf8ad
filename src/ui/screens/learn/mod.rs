//! The Learn screen: the course map, a lesson's pages, and the glossary.

mod linking;
mod map;
mod page;
mod paging;

use crate::{
    files::{FileError, Progress, Screen},
    game::Position,
    lesson::{Course, Fault, Severity},
    platform::{Job, Status},
    requests::CheckedCourse,
    ui::widgets::{
        kit::{self, Button, Icon, Room, Text, modal, prose},
        quiz::reveal,
        shared_state::Shell,
    },
    words::{Message, msg, phrase},
};
use egui::{Context, Margin, ScrollArea, Ui};
use page::Visit;
use paging::{Paging, Turn};

pub struct Learn {
    course: Course,
    faults: Vec<Fault>,
    /// Reloads a teacher's folder whenever it changes.
    watch: Option<Job<Result<CheckedCourse, FileError>>>,
    lesson: usize,
    page: usize,
    shows_map: bool,
    visit: Option<Visit>,
    glossary: Option<Lookup>,
}

/// What the glossary is open at.
enum Lookup {
    Everything,
    Term(String),
}

impl Learn {
    pub fn new(progress: &Progress) -> Self {
        let mut learn = Self {
            course: Course::built_in(),
            faults: Vec::new(),
            watch: None,
            lesson: 0,
            page: 0,
            shows_map: false,
            visit: None,
            glossary: None,
        };
        learn.resume(progress.page.as_ref());
        learn
    }

    /// Goes to the page with these keys, or else to the start.
    fn resume(&mut self, place: Option<&(String, String)>) -> bool {
        let found = place.and_then(|(lesson, page)| self.find(lesson, page));
        (self.lesson, self.page) = found.unwrap_or_default();
        self.visit = None;
        found.is_some()
    }

    /// A page that has gone gives way to the first of its lesson.
    fn find(&self, lesson_key: &str, page_key: &str) -> Option<(usize, usize)> {
        let lessons = &self.course.lessons;
        let lesson = lessons.iter().position(|lesson| self.course.progress_key(lesson) == lesson_key)?;
        let page = lessons[lesson].pages.iter().position(|page| page.keys().any(|key| key == page_key));
        Some((lesson, page.unwrap_or(0)))
    }

    pub fn follow_folder(&mut self, watch: Job<Result<CheckedCourse, FileError>>) {
        self.watch = Some(watch);
    }

    fn take_reload(&mut self, shell: &mut Shell) {
        let Some(watch) = &mut self.watch else { return };
        let loaded = match watch.poll() {
            Status::Pending => return,
            Status::Partial(loaded) => loaded,
            Status::Done(loaded) => {
                self.watch = None;
                loaded
            }
            Status::Failed(why) => {
                self.watch = None;
                return shell.complain(msg!(work_lessons_unwatched, why));
            }
        };
        match loaded {
            Ok(checked) => self.take_course(checked, shell),
            Err(error) => shell.complain(error),
        }
    }

    fn take_course(&mut self, checked: CheckedCourse, shell: &mut Shell) {
        let is_same_folder = self.course.folder == checked.course.folder;
        (self.course, self.faults) = (checked.course, checked.faults);
        let has_resumed = self.resume(shell.progress.page.as_ref());
        self.shows_map |= !has_resumed || !is_same_folder;
        // The map lists the faults itself.
        if !self.shows_map
            && let Some(fault) = self.faults.iter().find(|fault| fault.severity > Severity::Note)
        {
            shell.complain(fault);
        }
    }

    pub fn start_over(&mut self) {
        self.turn_to(0, 0);
    }

    pub fn define(&mut self, term: String) {
        self.glossary = Some(Lookup::Term(term));
    }

    pub fn go_to(&mut self, key: &str) {
        if let Some(lesson) = self.course.find(key) {
            self.turn_to(lesson, 0);
        }
    }

    fn turn_to(&mut self, lesson: usize, page: usize) {
        (self.lesson, self.page) = (lesson, page);
        self.shows_map = false;
        self.visit = None;
        self.glossary = None;
    }

    #[cfg(test)]
    pub fn puzzle(&self) -> Option<crate::study::question::Question> {
        self.visit.as_ref()?.puzzles.question()
    }

    pub fn position(&self) -> Option<Position> {
        if self.shows_map { None } else { self.visit.as_ref()?.position() }
    }

    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        self.take_reload(shell);
        self.glossary(ui, shell);
        if self.shows_map || self.course.lessons.is_empty() {
            return self.map(ui, shell);
        }
        let position = self.position();
        kit::page_header(
            ui,
            self,
            |ui, learn| learn.header(ui),
            |ui, _| shell.send_buttons(ui, Screen::Learn, position.as_ref()),
        );
        let place = (self.lesson, self.page);
        let lesson = &self.course.lessons[self.lesson];
        let page = &lesson.pages[self.page];
        let (key, done) = (self.course.progress_key(lesson), self.course.done(lesson, &shell.progress));
        let visit = self.visit.get_or_insert_with(|| Visit::new(ui, page, shell.seeds.fresh()));
        if visit.take_completion() {
            shell.progress.mark_done(&key, &page.key);
        }
        shell.progress.page = Some((key, page.key.clone()));

        let mut target = None;
        let mut turn_pages = |ui: &mut Ui, visit: &Visit| {
            // While there are steps to take on the stage, the keys take those first.
            let has_keys = !visit.is_stepping();
            target = Paging { page: place.1, done: &done, urges_next: visit.is_done(), has_keys }.show(ui);
        };
        let mut text = |ui: &mut Ui, visit: &mut Visit, width: f32| {
            ui.set_max_width(width);
            ui.add_space(16.0);
            let title = Text::title(&page.title).size(25.0).show(ui);
            kit::announce(&title);
            // In one column the last page was left from its foot.
            reveal(&title, place);
            visit.text(ui, shell, page);
            ui.add_space(6.0);
        };
        let is_one_column = Room::of(ui) == Room::OneColumn;
        let (width, margin) =
            ((0.43 * ui.available_width()).clamp(370.0, 620.0), Margin { left: 24, right: 6, top: 0, bottom: 12 });
        kit::left_panel(ui, "lesson", width, margin, |ui| {
            let width = ui.available_width() - 16.0;
            if is_one_column {
                return text(ui, visit, width);
            }
            kit::bottom_bar(ui, "paging", |ui| turn_pages(ui, visit));
            ScrollArea::vertical().id_salt(place).auto_shrink(false).show(ui, |ui| text(ui, visit, width));
        });
        kit::stage(ui, visit.height(page), |ui| {
            ui.push_id(place, |ui| visit.stage(ui, shell, page));
        });
        if is_one_column {
            kit::left_panel(ui, "paging", width, margin, |ui| turn_pages(ui, visit));
        }
        match target {
            Some(Turn::To(page)) => self.turn_to(self.lesson, page),
            Some(Turn::Onwards) if self.lesson + 1 < self.course.lessons.len() => self.turn_to(self.lesson + 1, 0),
            Some(Turn::Onwards) => self.shows_map = true,
            None => {}
        }
    }

    fn header(&mut self, ui: &mut Ui) {
        self.shows_map = Button::new(phrase!(learn_course)).icon(Icon::MAP).clicked(ui);
        if Button::new(phrase!(learn_glossary)).quiet().clicked(ui) {
            self.glossary = Some(Lookup::Everything);
        }
        ui.add_space(8.0);
        Text::aside(msg!(learn_lesson, number = self.lesson + 1)).size(15.0).show(ui);
        Text::new(&self.course.lessons[self.lesson].title).size(16.0).bold().show_cut(ui);
    }

    fn glossary(&mut self, ctx: &Context, shell: &mut Shell) {
        let only = match &self.glossary {
            None => return,
            Some(Lookup::Everything) => None,
            Some(Lookup::Term(key)) => self.course.term(key),
        };
        let (title, terms) = match only {
            Some(term) => (Message::verbatim(&term.title), vec![term]),
            None => (msg!(learn_glossary), self.course.terms().collect()),
        };
        let closed = modal(ctx, title, 520.0, |ui| {
            for term in terms {
                if only.is_none() {
                    Text::new(&term.title).size(17.0).bold().show(ui);
                }
                shell.follow(prose(ui, &term.text, 16.0, false));
                ui.add_space(6.0);
            }
        });
        if closed {
            self.glossary = None;
        }
    }
}
