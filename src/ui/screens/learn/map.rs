//! The course map: what is done, and what comes next.

use super::{Learn, Lookup};
use crate::{
    files::{Location, Progress},
    lesson::{Course, Lesson},
    ui::widgets::{
        file_request::FileRequest,
        kit::{self, Button, Height, Icon, Text, note, one_line, palette, theme::font},
        shared_state::{Action, Shell},
    },
    words::{Message, msg, phrase, say},
};
use egui::{Align, Align2, CursorIcon, Id, Rect, Role, Sense, StrokeKind, Ui, WidgetInfo, vec2};

const CARD_HEIGHT: f32 = 130.0;

impl Learn {
    pub(super) fn map(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let title = |ui: &mut Ui, learn: &mut Self| heading(ui, &learn.course, &shell.progress);
        let mut opens_folder = false;
        kit::page_header(ui, self, title, |ui, learn| {
            opens_folder = Button::new(phrase!(learn_own_lessons)).icon(Icon::OPEN).clicked(ui);
            if Button::new(phrase!(learn_built_in)).offer_if(ui, learn.course.folder.is_some()) {
                (learn.course, learn.faults, learn.watch) = (Course::built_in(), Vec::new(), None);
                learn.resume(None);
            }
            if Button::new(phrase!(learn_glossary)).clicked(ui) {
                learn.glossary = Some(Lookup::Everything);
            }
        });
        if opens_folder {
            shell.act(Action::File(FileRequest::open_lessons()));
        }
        let mut chosen = None;
        kit::stage(ui, Height::Tall, |ui| {
            kit::scrolling(ui, Id::unique("course"), |ui| {
                for fault in self.faults.iter().take(20) {
                    note(ui, palette(ui).wrong, Icon::INFO, |ui| {
                        Text::new(fault).show(ui);
                    });
                }
                ui.spacing_mut().item_spacing = vec2(12.0, 12.0);
                let columns = (ui.available_width() / 300.0).clamp(1.0, 3.0) as usize;
                let next_up = self.course.next_up(&shell.progress);
                let width = (ui.available_width() + 12.0) / columns as f32 - 12.0;
                for (row, lessons) in self.course.lessons.chunks(columns).enumerate() {
                    ui.horizontal(|ui| {
                        for (index, lesson) in (row * columns..).zip(lessons) {
                            let done = self.course.done(lesson, &shell.progress);
                            if lesson_card(ui, index, lesson, &done, next_up == Some(index), width) {
                                chosen = Some((index, done.iter().position(|done| !done).unwrap_or(0)));
                            }
                        }
                    });
                }
            });
        });
        if let Some((lesson, page)) = chosen {
            self.turn_to(lesson, page);
            ui.request_repaint();
        }
    }
}

fn heading(ui: &mut Ui, course: &Course, progress: &Progress) {
    let name = course.folder.as_ref().map(Location::name).unwrap_or_default();
    Text::title(if name.is_empty() { say!(learn_map_title) } else { name }).size(19.0).show_cut(ui);
    let finished = course.lessons.iter().filter(|lesson| !course.done(lesson, progress).contains(&false)).count();
    Text::aside(msg!(learn_map_progress, finished, count = Message::grouped(course.lessons.len()))).show_cut(ui);
    if kit::is_narrow(ui) {
        ui.end_row();
    }
}

/// How far a lesson has got.
fn standing(done: usize, count: usize, is_next: bool) -> Message {
    match done {
        _ if done == count => msg!(learn_finished),
        0 if is_next => msg!(learn_up_next),
        0 => msg!(learn_pages, count),
        _ if is_next => msg!(learn_carry_on, done, count),
        _ => msg!(learn_partly_done, done, count),
    }
}

fn lesson_card(ui: &mut Ui, index: usize, lesson: &Lesson, done: &[bool], is_next: bool, width: f32) -> bool {
    let (palette, count) = (palette(ui), done.iter().filter(|&&done| done).count());
    let state = standing(count, done.len(), is_next);
    let (rect, response) = ui.allocate_exact_size(vec2(width, CARD_HEIGHT), Sense::click());
    response.widget_info(|| {
        WidgetInfo::labeled(Role::Button, true, msg!(learn_card, number = index + 1, title = lesson.title, state))
    });
    let edge = if is_next || response.hovered() { (2.0, palette.accent.fill) } else { (1.0, palette.line) };
    let (painter, inside) = (ui.painter(), rect.shrink2(vec2(16.0, 12.0)));
    painter.rect(rect, 14.0, palette.surface, edge, StrokeKind::Inside);
    let badge = inside.min + vec2(14.0, 14.0);
    if count == done.len() {
        painter.circle_filled(badge, 14.0, palette.accent.fill);
        Icon::TICK.paint(painter, badge, 16.0, palette.accent.on_fill);
    } else {
        painter.circle_filled(badge, 14.0, if is_next { palette.accent.wash } else { palette.well });
        painter.text(badge, Align2::CENTER_CENTER, index + 1, font(14.0, true), palette.ink);
    }
    one_line(
        ui,
        Rect::from_min_size(inside.min + vec2(38.0, 0.0), vec2(inside.width() - 38.0, 28.0)),
        Align::Min,
        &lesson.title,
        font(16.0, true),
        palette.ink,
    );
    let mut summary =
        egui::text::LayoutJob::simple(lesson.summary.text(), font(13.5, false), palette.soft_ink, inside.width());
    summary.wrap.max_rows = 3;
    painter.galley(inside.min + vec2(0.0, 36.0), painter.layout_job(summary), palette.soft_ink);
    let foot = inside.with_min_y(inside.bottom() - 16.0);
    let label = one_line(
        ui,
        foot,
        Align::Max,
        &state,
        font(12.5, is_next),
        if is_next { palette.accent.text } else { palette.soft_ink },
    );
    let bar = Rect::from_x_y_ranges(foot.left()..=label.left() - 12.0, foot.center().y - 2.5..=foot.center().y + 2.5);
    painter.rect_filled(bar, 2.5, palette.well);
    painter.rect_filled(
        bar.with_max_x(bar.left() + bar.width() * count as f32 / done.len() as f32),
        2.5,
        palette.accent.fill,
    );
    response.on_hover_cursor(CursorIcon::PointingHand).clicked()
}
