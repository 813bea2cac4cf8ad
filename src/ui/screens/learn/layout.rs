//! Where a page's text, task and stage go, in one column or side by side.

use super::{Learn, page::TEXT_SIZE};
use crate::{
    lesson::Page,
    ui::widgets::{
        kit::{self, Room, Text, prose},
        quiz::reveal,
        shared_state::Shell,
    },
    words::phrase,
};
use egui::{Margin, Rect, Response, ScrollArea, Ui};

/// In one column, a task that is still to do may lie below the fold.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TaskSight {
    NotNeeded,
    Offered,
    Wanted,
}

impl Learn {
    /// The text, the stage, and then the task, so that the board and the answers are in sight together.
    pub(super) fn in_a_column(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let (place, page) = ((self.lesson, self.page), &self.course.lessons[self.lesson].pages[self.page]);
        let Some(visit) = &mut self.visit else { return };
        kit::left_panel(ui, "lesson", 0.0, Margin { bottom: 6, ..kit::column_margin(ui) }, |ui| {
            ui.push_id(place, |ui| text(ui, shell, page));
        });
        if page.task.is_some() {
            kit::side_panel(ui, "task", visit.height(), |ui| {
                let task = ui.push_id(place, |ui| visit.task(ui, shell, page)).response.rect;
                // Steps are taken at the foot of the stage, just above the task's own words.
                let rise = if visit.is_stepping() { 2.0 * kit::FINGER + 40.0 } else { 0.0 };
                let is_waiting = !visit.is_done() && !visit.is_previewing();
                self.task_sight.follow(ui, task.with_min_y(task.top() - rise), is_waiting);
            });
        }
        kit::stage(ui, visit.height(), |ui| {
            ui.push_id(place, |ui| visit.stage(ui, shell, page));
        });
    }

    pub(super) fn side_by_side(&mut self, ui: &mut Ui, shell: &mut Shell) {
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
        self.turn(ui, turn);
    }
}

/// A page's title and prose. Returns the title.
fn text(ui: &mut Ui, shell: &mut Shell, page: &Page) -> Response {
    let is_small = kit::is_narrow(ui) || Room::of(ui) == Room::Low;
    ui.add_space(if is_small { 10.0 } else { 16.0 });
    if page.is_optional {
        Text::section(phrase!(optional_label)).colour(kit::palette(ui).accent.text).show(ui);
    }
    let title = Text::title(&page.title).size(if is_small { 22.0 } else { 25.0 }).show(ui);
    kit::announce(&title);
    shell.follow(prose(ui, &page.text, TEXT_SIZE, false));
    title
}

impl TaskSight {
    /// Scrolls to the task if that was asked for, and notes whether to offer it.
    fn follow(&mut self, ui: &Ui, task: Rect, is_waiting: bool) {
        let sight = ui.clip_rect();
        if *self == Self::Wanted {
            ui.scroll_to_rect(task.with_max_y(task.bottom().min(task.top() + 0.6 * sight.height())), None);
        }
        let now = if is_waiting && task.top() >= sight.bottom() - 30.0 { Self::Offered } else { Self::NotNeeded };
        if std::mem::replace(self, now) != now {
            ui.request_repaint();
        }
    }
}
