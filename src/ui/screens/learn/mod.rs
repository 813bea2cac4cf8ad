//! The Learn screen: the course map, a lesson's pages, and the glossary.

mod map;
mod page;

use crate::{
    files::{FileError, Progress, Screen},
    game::Position,
    lesson::{Course, Fault, Severity},
    platform::{Job, Status},
    requests::CheckedCourse,
    ui::widgets::{
        commands::Command,
        kit::{self, Button, Icon, Room, Text, modal, palette, prose},
        quiz::reveal,
        shared_state::Shell,
    },
    words::msg,
};
use egui::{Context, CursorIcon, Margin, Role, ScrollArea, Sense, Ui, WidgetInfo, vec2};
use page::Visit;

pub struct Learn {
    course: Course,
    faults: Vec<Fault>,
    /// Reloads a teacher's folder whenever it changes.
    watch: Option<Job<Result<CheckedCourse, FileError>>>,
    lesson: usize,
    page: usize,
    shows_map: bool,
    visit: Option<Visit>,
    /// The term on show. An empty key shows the whole glossary.
    term: Option<String>,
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
            term: None,
        };
        learn.resume(progress.page.as_ref());
        learn
    }

    /// Goes to the page with these keys, or else to the start.
    fn resume(&mut self, place: Option<&(String, String)>) -> bool {
        let found = place.and_then(|(lesson, page)| {
            let index = self.course.lessons.iter().position(|other| self.course.progress_key(other) == *lesson)?;
            Some((index, self.course.lessons[index].pages.iter().position(|other| other.key == *page).unwrap_or(0)))
        });
        ((self.lesson, self.page), self.visit) = (found.unwrap_or_default(), None);
        found.is_some()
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
            shell.complain(fault.to_string());
        }
    }

    pub fn start_over(&mut self) {
        self.turn_to(0, 0);
    }

    pub fn define(&mut self, term: String) {
        self.term = Some(term);
    }

    pub fn go_to(&mut self, key: &str) {
        if let Some(lesson) = self.course.find(key) {
            self.turn_to(lesson, 0);
        }
    }

    fn turn_to(&mut self, lesson: usize, page: usize) {
        (self.lesson, self.page, self.shows_map, self.visit, self.term) = (lesson, page, false, None, None);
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
        let (lesson, place) = (&self.course.lessons[self.lesson], (self.lesson, self.page));
        let (page, key, done) =
            (&lesson.pages[self.page], self.course.progress_key(lesson), self.course.done(lesson, &shell.progress));
        let visit = self.visit.get_or_insert_with(|| Visit::new(ui, page, shell.seeds.fresh()));
        if visit.take_completion() {
            shell.progress.mark_done(&key, &page.key);
        }
        shell.progress.page = Some((key, page.key.clone()));

        let mut target = None;
        let mut turn_pages = |ui: &mut Ui, visit: &Visit| {
            // While there are steps to take on the stage, the keys take those first.
            target = paging(ui, place.1, &done, visit.is_done(), !visit.is_stepping());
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
        self.shows_map = Button::new("Course").icon(Icon::MAP).clicked(ui);
        if Button::new("Glossary").quiet().clicked(ui) {
            self.term = Some(String::new());
        }
        ui.add_space(8.0);
        Text::aside(format!("Lesson {}", self.lesson + 1)).size(15.0).show(ui);
        Text::new(&self.course.lessons[self.lesson].title).size(16.0).bold().show_cut(ui);
    }

    fn glossary(&mut self, ctx: &Context, shell: &mut Shell) {
        let Some(key) = &self.term else { return };
        let only = self.course.term(key);
        let closed = modal(ctx, only.map_or("Glossary", |term| &term.title), 520.0, |ui| {
            for term in self.course.terms().filter(|term| only.is_none_or(|only| std::ptr::eq(only, *term))) {
                if only.is_none() {
                    Text::new(&term.title).size(17.0).bold().show(ui);
                }
                shell.follow(prose(ui, &term.text, 16.0, false));
                ui.add_space(6.0);
            }
        });
        if closed {
            self.term = None;
        }
    }
}

enum Turn {
    To(usize),
    /// Past the last page.
    Onwards,
}

fn paging(ui: &mut Ui, page: usize, done: &[bool], is_done: bool, has_keys: bool) -> Option<Turn> {
    let width = ui.available_width() - 16.0;
    let (palette, mut turn, is_last) = (palette(ui), None, page + 1 == done.len());
    let mut button = |ui: &mut Ui, command: Command, button: Button, enabled: bool, to: Turn| {
        if command.shared_button(ui, button, enabled, has_keys) {
            turn = Some(to);
        }
    };
    let mut dot_clicked = None;
    ui.horizontal(|ui| {
        button(
            ui,
            Command::Back,
            Button::new("Back").icon(Icon::BACK).at_least(84.0, 38.0),
            page > 0,
            Turn::To(page.saturating_sub(1)),
        );
        let (rect, dots) = ui.allocate_exact_size(vec2(width - 84.0 - 96.0 - 16.0, 38.0), Sense::hover());
        let pitch = (rect.width() / done.len() as f32).min(20.0);
        for (index, &is_done) in done.iter().enumerate() {
            let centre = rect.center() + vec2((index as f32 - (done.len() - 1) as f32 / 2.0) * pitch, 0.0);
            let dot = ui
                .interact(egui::Rect::from_center_size(centre, vec2(pitch, 28.0)), dots.id.with(index), Sense::CLICK)
                .on_hover_cursor(CursorIcon::PointingHand);
            dot.widget_info(|| {
                WidgetInfo::selected(
                    Role::Button,
                    true,
                    index == page,
                    format!("Page {}{}", index + 1, if is_done { ", done" } else { "" }),
                )
            });
            let (fill, edge) =
                if is_done { (palette.accent.fill, palette.accent.fill) } else { (palette.surface, palette.soft_ink) };
            ui.painter().circle(centre, 3.5, fill, (1.0, edge));
            if index == page {
                ui.painter().circle_stroke(centre, 6.5, (1.5, palette.ink));
            }
            if dot.clicked() {
                dot_clicked = Some(index);
            }
        }
        let next = Button::new(if is_last { "Finish" } else { "Next" })
            .trailing(Icon::NEXT)
            .at_least(96.0, 38.0)
            .primary_if(is_done);
        button(ui, Command::Next, next, true, if is_last { Turn::Onwards } else { Turn::To(page + 1) });
    });
    let turn = turn.or(dot_clicked.map(Turn::To));
    if turn.is_some() {
        ui.request_repaint();
    }
    turn
}
