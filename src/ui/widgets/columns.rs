//! Binary columns on screen, where their digits can be clicked.

use super::kit::{self, FINGER, Room, Text, card, paint, palette};
pub use crate::picture::columns::{Change, Columns, draw_place_value};
use crate::{
    game::Nimber,
    picture::{Pen, Scene, Type, columns::Grid},
    words::{Message, Phrase, msg, text},
};
use egui::{CursorIcon, Frame, Id, Panel, Pos2, Rect, Role, Sense, Ui, Vec2, WidgetInfo, vec2};

/// The bottom line of the columns, and what can be clicked.
pub enum Total<'a> {
    /// The nim-sum, with the odd columns lit.
    Worked,
    /// Digits that the learner sets by clicking.
    Entered(&'a mut u64),
    /// The same, for rough work. Its 0s are blank, or an untouched row would seem to say "balanced".
    Scratch(&'a mut u64),
    /// Rough work that has been begun, as a move would leave it.
    Followed(&'a mut u64),
    /// As `Worked`, and a digit that is clicked in a row is reported here.
    Flipped(&'a mut Option<Digit>),
}

#[derive(Clone, Copy)]
pub struct Digit {
    pub pile: usize,
    pub bit: u32,
}

#[derive(Clone, Copy, Default)]
pub struct Captions {
    pub heading: Option<Phrase>,
    pub footnote: Option<Phrase>,
}

impl Columns {
    fn spoken(&self, total: &Total) -> Message {
        let values: Vec<Nimber> = self.rows.iter().map(|row| row.value).collect();
        let numbers = if matches!(total, Total::Entered(_) | Total::Scratch(_) | Total::Followed(_)) {
            text::joined(values.iter().map(|value| format!("{:b}", value.0)), ", ")
        } else {
            Nimber::working(&values)
        };
        if self.is_cut {
            msg!(columns_spoken_part, highest = self.bits[0], lowest = self.bits[self.bits.len() - 1], numbers)
        } else {
            msg!(columns_spoken, numbers)
        }
    }

    pub fn show(&self, ui: &mut Ui, largest_cell: f32, total: Total) {
        let size = self.size() * (ui.available_width() / self.size().x).min(largest_cell);
        let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
        let spoken = self.spoken(&total);
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &spoken));
        let grid = self.grid(rect);
        let mut scene = Scene::new(rect, palette(ui));
        let shown_total = match total {
            Total::Entered(entered) | Total::Followed(entered) => {
                self.enter_total(ui, &mut scene, grid, response.id, entered, true);
                Some(Nimber(*entered))
            }
            Total::Scratch(entered) => {
                self.enter_total(ui, &mut scene, grid, response.id, entered, false);
                (*entered > 0).then_some(Nimber(*entered))
            }
            Total::Worked => Some(self.draw_total(&mut scene, grid)),
            Total::Flipped(flipped) => {
                let sum = self.draw_total(&mut scene, grid);
                *flipped = self.flip_rows(ui, &mut scene, grid, response.id);
                Some(sum)
            }
        };
        self.draw_rows(&mut scene, grid, shown_total);
        paint(ui.painter(), &scene);
    }

    fn enter_total(&self, ui: &Ui, scene: &mut Scene, grid: Grid, id: Id, entered: &mut u64, shows_zeros: bool) {
        for (column, &bit) in self.bits.iter().enumerate() {
            let (name, at) = (msg!(columns_box, worth = 1_u64 << bit), grid.total(column));
            if digit_box(ui, scene, id.with(bit), at, grid.cell, *entered >> bit & 1 == 1, &name) {
                *entered ^= 1 << bit;
            }
            if *entered >> bit & 1 == 1 {
                scene.centred(at, 1, Type::bold(0.56 * grid.cell, scene.palette.hint.text));
            } else if shows_zeros {
                scene.centred(at, 0, Type::plain(0.56 * grid.cell, scene.palette.soft_ink));
            }
        }
    }

    /// Returns a digit that was clicked.
    fn flip_rows(&self, ui: &Ui, scene: &mut Scene, grid: Grid, id: Id) -> Option<Digit> {
        let mut clicked = None;
        for (line, row) in self.rows.iter().enumerate() {
            let Some(pile) = row.pile else { continue };
            for (column, &bit) in self.bits.iter().enumerate() {
                let name = msg!(columns_digit, worth = 1_u64 << bit, row = row.name());
                let is_set = row.value.0 >> bit & 1 == 1;
                if digit_box(ui, scene, id.with((pile, bit)), grid.digit(column, line), grid.cell, is_set, &name) {
                    clicked = Some(Digit { pile, bit });
                }
            }
        }
        clicked
    }

    /// On a card at the right of the space, level with its middle, or at its foot where the space is narrow.
    pub fn beside(&self, ui: &mut Ui, largest_cell: f32, total: Total, Captions { heading, footnote }: Captions) {
        let least_cell = match total {
            Total::Worked => 24.0,
            Total::Entered(_) | Total::Scratch(_) | Total::Followed(_) | Total::Flipped(_) => {
                kit::target_size(ui, 36.0)
            }
        };
        let fitting = (0.27 * ui.available_width() / self.size().x).min((ui.available_height() - 90.0) / self.size().y);
        // A stage that scrolls takes its height from its contents, so they must not take theirs from it.
        let scrolls = Room::of(ui).scrolls();
        // In a tall and narrow space, the marbles would be small beside it.
        let is_upright = ui.available_width() < 760.0
            && ui.available_height() > 480.0
            && ui.content_rect().height() > 760.0
            && self.rows.len() <= 3;
        let cell = if scrolls {
            least_cell + 3.0
        } else if is_upright {
            if matches!(total, Total::Flipped(_) | Total::Entered(_)) {
                largest_cell
            } else {
                (0.85 * largest_cell).max(least_cell)
            }
        } else {
            fitting.clamp(least_cell, largest_cell.max(least_cell))
        };
        let lift = if is_upright && matches!(total, Total::Flipped(_) | Total::Entered(_)) { 50.0 } else { 0.0 };
        let has_words = heading.is_some() || footnote.is_some();
        let width = (self.size().x * cell + 32.0).max(if has_words { 170.0 } else { 0.0 });
        let contents = |ui: &mut Ui| {
            card(ui, palette(ui).surface, |ui| {
                if let Some(heading) = heading {
                    Text::aside(heading).size(13.5).bold().show_cut(ui);
                }
                self.show(ui, cell, total);
                if let Some(footnote) = footnote {
                    Text::new(footnote).size(13.5).colour(palette(ui).hint.text).show(ui);
                }
            });
        };
        if scrolls && ui.available_width() - width < 280.0 || kit::is_narrow(ui) || is_upright && !scrolls {
            return kit::bottom_bar(ui, "columns_under", |ui| {
                let width = if footnote.is_some() && !is_upright { width.max(280.0) } else { width };
                let beside = (0.5 * (ui.available_width() - width)).max(0.0);
                let middle = ui.available_rect_before_wrap().shrink2(vec2(beside, 0.0));
                ui.scope_builder(egui::UiBuilder::new().max_rect(middle), contents);
                ui.add_space(lift);
            });
        }
        let words = if heading.is_some() { 26.0 } else { 0.0 } + if footnote.is_some() { 80.0 } else { 0.0 };
        let height = self.size().y * cell + words + 30.0;
        kit::fit_stage(ui, height);
        let panel = Panel::right("columns").resizable(false).show_separator_line(false).exact_size(width);
        panel.frame(Frame::new()).show(ui, |ui| {
            ui.add_space(((ui.available_height() - height) / 2.0 - 15.0).max(0.0));
            contents(ui);
        });
    }
}

/// The box of a digit that can be flipped, without the digit. Returns whether it was clicked.
pub fn digit_box(ui: &Ui, scene: &mut Scene, id: Id, at: Pos2, cell: f32, is_set: bool, name: &Message) -> bool {
    let (palette, square) = (scene.palette, Rect::from_center_size(at, Vec2::splat(0.82 * cell)));
    let reach = if kit::has_finger(ui) { vec2(cell, cell.max(FINGER)) } else { square.size() };
    let button = ui.interact(Rect::from_center_size(at, reach), id, Sense::click());
    button.widget_info(|| WidgetInfo::selected(Role::CheckBox, true, is_set, name));
    let edge = if button.hovered() { Pen(2.0, palette.ink) } else { Pen(1.5, palette.soft_ink) };
    scene.boxed(square, 0.18 * cell, palette.surface, edge);
    if button.clicked() {
        ui.request_repaint();
    }
    button.on_hover_cursor(CursorIcon::PointingHand).clicked()
}
