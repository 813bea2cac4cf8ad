//! The foot of a page: Back, a dot for each page, and Next.

use crate::{
    lesson::Page,
    ui::widgets::{
        commands::Command,
        kit::{self, Button, Icon, Room, menu_item, palette},
    },
    words::{msg, phrase, say},
};
use egui::{CursorIcon, Rect, Response, Role, Sense, Ui, WidgetInfo, vec2};

const HEIGHT: f32 = 38.0;
const BACK_WIDTH: f32 = 84.0;
const NEXT_WIDTH: f32 = 96.0;

pub enum Turn {
    To(usize),
    /// Past the last page.
    Onwards,
}

pub struct Paging<'a> {
    pub page: usize,
    pub pages: &'a [Page],
    /// For each page of the lesson.
    pub done: &'a [bool],
    pub urges_next: bool,
    pub has_keys: bool,
}

impl Paging<'_> {
    pub fn show(&self, ui: &mut Ui) -> Option<Turn> {
        let margin = if Room::of(ui) == Room::OneColumn { 20.0 } else { 32.0 };
        let dots_width = ui.available_width() - BACK_WIDTH - NEXT_WIDTH - margin;
        let is_last = self.page + 1 == self.done.len();
        let mut turn = None;
        ui.horizontal(|ui| {
            let back = Button::new(phrase!(learn_back)).icon(Icon::BACK).at_least(BACK_WIDTH, HEIGHT);
            if Command::Back.shared_button(ui, back, self.page > 0, self.has_keys) {
                turn = Some(Turn::To(self.page.saturating_sub(1)));
            }
            if let Some(page) = self.dots(ui, dots_width) {
                turn = Some(Turn::To(page));
            }
            let label = if is_last { phrase!(learn_finish) } else { phrase!(learn_next) };
            let next = Button::new(label).trailing(Icon::NEXT).at_least(NEXT_WIDTH, HEIGHT).primary_if(self.urges_next);
            if Command::Next.shared_button(ui, next, true, self.has_keys) {
                turn = Some(if is_last { Turn::Onwards } else { Turn::To(self.page + 1) });
            }
        });
        if turn.is_some() {
            ui.request_repaint();
        }
        turn
    }

    /// Returns a page that was chosen. Dots are too small for a finger, so together they open a list.
    fn dots(&self, ui: &mut Ui, width: f32) -> Option<usize> {
        let (palette, count) = (palette(ui), self.done.len() as f32);
        let has_finger = kit::has_finger(ui);
        let sense = if has_finger { Sense::click() } else { Sense::hover() };
        let (rect, dots) = ui.allocate_exact_size(vec2(width, kit::target_size(ui, HEIGHT)), sense);
        let pitch = (rect.width() / count).min(20.0);
        let mut clicked = None;
        for (index, &is_done) in self.done.iter().enumerate() {
            let centre = rect.center() + vec2((index as f32 - (count - 1.0) / 2.0) * pitch, 0.0);
            let (fill, edge) =
                if is_done { (palette.accent.fill, palette.accent.fill) } else { (palette.surface, palette.soft_ink) };
            ui.painter().circle(centre, 3.5, fill, (1.0, edge));
            if index == self.page {
                ui.painter().circle_stroke(centre, 6.5, (1.5, palette.ink));
            }
            if has_finger {
                continue;
            }
            let dot = ui.interact(Rect::from_center_size(centre, vec2(pitch, 28.0)), dots.id.with(index), Sense::CLICK);
            let name = msg!(learn_page, number = index + 1, is_done);
            dot.widget_info(|| WidgetInfo::selected(Role::Button, true, index == self.page, &name));
            if dot.on_hover_cursor(CursorIcon::PointingHand).clicked() {
                clicked = Some(index);
            }
        }
        if has_finger { self.list(&dots) } else { clicked }
    }

    fn list(&self, dots: &Response) -> Option<usize> {
        let name = msg!(small_pages, number = self.page + 1, count = self.pages.len());
        dots.widget_info(|| WidgetInfo::labeled(Role::Button, true, &name));
        let mut chosen = None;
        kit::menu_under(dots, 340.0, |ui| {
            for (index, (page, &is_done)) in self.pages.iter().zip(self.done).enumerate() {
                let state = if is_done { say!(small_page_done) } else { String::new() };
                if menu_item(ui, msg!(small_page, number = index + 1, title = page.title), state) {
                    chosen = Some(index);
                }
            }
        });
        chosen
    }
}
