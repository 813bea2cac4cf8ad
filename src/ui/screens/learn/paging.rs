//! The foot of a page: Back, a dot for each page, and Next.

use crate::{
    ui::widgets::{
        commands::Command,
        kit::{Button, Icon, palette},
    },
    words::{msg, phrase},
};
use egui::{CursorIcon, Rect, Role, Sense, Ui, WidgetInfo, vec2};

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
    /// For each page of the lesson.
    pub done: &'a [bool],
    pub urges_next: bool,
    pub has_keys: bool,
}

impl Paging<'_> {
    pub fn show(&self, ui: &mut Ui) -> Option<Turn> {
        let dots_width = ui.available_width() - BACK_WIDTH - NEXT_WIDTH - 32.0;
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

    /// Returns the page whose dot was clicked.
    fn dots(&self, ui: &mut Ui, width: f32) -> Option<usize> {
        let (palette, count) = (palette(ui), self.done.len() as f32);
        let (rect, dots) = ui.allocate_exact_size(vec2(width, HEIGHT), Sense::hover());
        let pitch = (rect.width() / count).min(20.0);
        let mut clicked = None;
        for (index, &is_done) in self.done.iter().enumerate() {
            let centre = rect.center() + vec2((index as f32 - (count - 1.0) / 2.0) * pitch, 0.0);
            let dot = ui.interact(Rect::from_center_size(centre, vec2(pitch, 28.0)), dots.id.with(index), Sense::CLICK);
            let name = msg!(learn_page, number = index + 1, is_done);
            dot.widget_info(|| WidgetInfo::selected(Role::Button, true, index == self.page, &name));
            let (fill, edge) =
                if is_done { (palette.accent.fill, palette.accent.fill) } else { (palette.surface, palette.soft_ink) };
            ui.painter().circle(centre, 3.5, fill, (1.0, edge));
            if index == self.page {
                ui.painter().circle_stroke(centre, 6.5, (1.5, palette.ink));
            }
            if dot.on_hover_cursor(CursorIcon::PointingHand).clicked() {
                clicked = Some(index);
            }
        }
        clicked
    }
}
