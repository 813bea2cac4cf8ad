//! The Learn screen: the course map, a lesson's pages, and the glossary.

mod linking;
mod map;
mod page;
mod paging;

use crate::{
    files::{FileError, Progress, Screen},
    game::Position,
    lesson::{Course, Fault, Page, Severity},
    platform::{Job, Status},
    requests::CheckedCourse,
    ui::widgets::{
        kit::{self, Button, Icon, Room, Text, modal, prose},
        quiz::reveal,
        shared_state::Shell,
    },
    words::{Message, msg, phrase},
};
use egui::{Align, Align2, Area, Context, Frame, Id, Layout, Margin, Order, Rect, Response, ScrollArea, Ui, vec2};
use page::{TEXT_SIZE, Visit};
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

    fn is_on_map(&self) -> bool {
        self.shows_map || self.course.lessons.is_empty()
    }

    /// In one column, Back and Next stay in reach under the page. Call before the page is shown.
    pub fn foot(&mut self, ui: &mut Ui, shell: &Shell) {
        if Room::of(ui) == Room::OneColumn && !self.is_on_map() {
            let mut turn = None;
            kit::page_foot(ui, |ui| turn = self.paging(ui, shell));
            self.turn(turn);
        }
    }

    fn paging(&self, ui: &mut Ui, shell: &Shell) -> Option<Turn> {
        let (lesson, visit) = (&self.course.lessons[self.lesson], self.visit.as_ref());
        let paging = Paging {
            page: self.page,
            pages: &lesson.pages,
            done: &self.course.done(lesson, &shell.progress),
            urges_next: visit.is_some_and(Visit::is_done),
            // While there are steps to take on the stage, the keys take those first.
            has_keys: !visit.is_some_and(Visit::is_stepping),
        };
        paging.show(ui)
    }

    fn turn(&mut self, turn: Option<Turn>) {
        match turn {
            Some(Turn::To(page)) => self.turn_to(self.lesson, page),
            Some(Turn::Onwards) if self.lesson + 1 < self.course.lessons.len() => self.turn_to(self.lesson + 1, 0),
            Some(Turn::Onwards) => self.shows_map = true,
            None => {}
        }
    }

    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        self.take_reload(shell);
        self.glossary(ui, shell);
        if self.is_on_map() {
            return self.map(ui, shell);
        }
        let position = self.position();
        kit::page_header(
            ui,
            self,
            |ui, learn| learn.header(ui),
            |ui, _| shell.send_buttons(ui, Screen::Learn, position.as_ref()),
        );
        self.keep_visit(ui, shell);
        if Room::of(ui) == Room::OneColumn { self.in_a_column(ui, shell) } else { self.side_by_side(ui, shell) }
    }

    /// Begins a visit if the page is new, and records how it stands.
    fn keep_visit(&mut self, ui: &Ui, shell: &mut Shell) {
        let lesson = &self.course.lessons[self.lesson];
        let (page, key) = (&lesson.pages[self.page], self.course.progress_key(lesson));
        if self.visit.is_none() {
            kit::scroll_to_top(ui);
            ui.request_repaint();
        }
        if self.visit.get_or_insert_with(|| Visit::new(ui, page, shell.seeds.fresh())).take_completion() {
            shell.progress.mark_done(&key, &page.key);
            ui.request_repaint();
        }
        shell.progress.page = Some((key, page.key.clone()));
    }

    /// The text, the stage, and then the task, so that the board and the answers are in sight together.
    fn in_a_column(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let (place, page) = ((self.lesson, self.page), &self.course.lessons[self.lesson].pages[self.page]);
        let Some(visit) = &mut self.visit else { return };
        kit::left_panel(ui, "lesson", 0.0, Margin { bottom: 6, ..kit::column_margin(ui) }, |ui| {
            ui.push_id(place, |ui| text(ui, shell, page));
        });
        if page.task.is_some() {
            kit::side_panel(ui, "task", visit.height(), |ui| {
                let task = ui.push_id(place, |ui| visit.task(ui, shell, page)).response.rect;
                if !visit.is_done() && !visit.is_previewing() {
                    // Steps are taken at the foot of the stage, just above the task's own words.
                    let rise = if visit.is_stepping() { 2.0 * kit::FINGER + 40.0 } else { 0.0 };
                    offer_task(ui, task.with_min_y(task.top() - rise));
                }
            });
        }
        kit::stage(ui, visit.height(), |ui| {
            ui.push_id(place, |ui| visit.stage(ui, shell, page));
        });
    }

    fn side_by_side(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let (place, mut turn) = ((self.lesson, self.page), None);
        let (width, margin) = if Room::of(ui) == Room::Low {
            (0.48 * ui.available_width(), Margin { left: 16, right: 2, top: 0, bottom: 6 })
        } else {
            ((0.43 * ui.available_width()).clamp(370.0, 620.0), Margin { left: 24, right: 6, top: 0, bottom: 12 })
        };
        kit::left_panel(ui, "lesson", width, margin, |ui| {
            let width = ui.available_width() - 16.0;
            kit::bottom_bar(ui, "paging", |ui| turn = self.paging(ui, shell));
            let page = &self.course.lessons[place.0].pages[place.1];
            let Some(visit) = &mut self.visit else { return };
            ScrollArea::vertical().id_salt(place).auto_shrink(false).show(ui, |ui| {
                ui.set_max_width(width);
                reveal(&text(ui, shell, page), place);
                ui.add_space(4.0);
                visit.task(ui, shell, page);
                ui.add_space(6.0);
            });
        });
        let page = &self.course.lessons[place.0].pages[place.1];
        if let Some(visit) = &mut self.visit {
            kit::stage(ui, visit.height(), |ui| {
                ui.push_id(place, |ui| visit.stage(ui, shell, page));
            });
        }
        self.turn(turn);
    }

    fn header(&mut self, ui: &mut Ui) {
        let (number, title) = (msg!(learn_lesson, number = self.lesson + 1), &self.course.lessons[self.lesson].title);
        let is_narrow = kit::is_narrow(ui);
        self.shows_map = Button::new(phrase!(learn_course)).icon(Icon::MAP).bare_if(is_narrow).clicked(ui);
        let mut glossary = Button::new(phrase!(learn_glossary)).quiet();
        if is_narrow {
            let size = vec2(ui.available_size_before_wrap().x - 2.0 * kit::control_height(ui) - 18.0, 38.0);
            ui.allocate_ui_with_layout(size, Layout::top_down(Align::Min), |ui| {
                ui.set_min_size(size);
                ui.spacing_mut().item_spacing.y = 0.0;
                Text::aside(&number).size(12.5).show_cut(ui);
                Text::new(title).bold().show_cut(ui);
            });
            glossary = glossary.icon(Icon::GLOSSARY).bare_if(true);
        }
        if glossary.clicked(ui) {
            self.glossary = Some(Lookup::Everything);
        }
        if !is_narrow {
            ui.add_space(8.0);
            Text::aside(number).size(15.0).show(ui);
            Text::new(title).size(16.0).bold().show_cut(ui);
        }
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

/// A page's title and prose. Returns the title.
fn text(ui: &mut Ui, shell: &mut Shell, page: &Page) -> Response {
    let is_small = kit::is_narrow(ui) || Room::of(ui) == Room::Low;
    ui.add_space(if is_small { 10.0 } else { 16.0 });
    let title = Text::title(&page.title).size(if is_small { 22.0 } else { 25.0 }).show(ui);
    kit::announce(&title);
    shell.follow(prose(ui, &page.text, TEXT_SIZE, false));
    title
}

/// A task that is below the fold could be missed, so a button floats there and leads to it.
fn offer_task(ui: &Ui, task: Rect) {
    let sight = ui.clip_rect();
    if task.top() < sight.bottom() - 30.0 {
        return;
    }
    let area = Area::new(Id::unique("task_below")).pivot(Align2::RIGHT_BOTTOM).movable(false).order(Order::Middle);
    let offer = |ui: &mut Ui| {
        let button = Button::new(phrase!(small_task)).trailing(Icon::DOWN).washed(kit::palette(ui).accent);
        Frame::new().shadow(ui.visuals().popup_shadow).corner_radius(9).show(ui, |ui| button.clicked(ui)).inner
    };
    if area.fixed_pos(sight.right_bottom() - vec2(12.0, 8.0)).show(ui, offer).inner {
        ui.scroll_to_rect(task.with_max_y(task.bottom().min(task.top() + 0.6 * sight.height())), None);
    }
}
