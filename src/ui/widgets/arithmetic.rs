//! Worked arithmetic, drawn: binary columns, and the count up to a mex.

use super::kit::{self, FINGER, Room, Text, card, paint, palette};
use crate::{
    game::{Nimber, Position, Value, wording},
    picture::{Pen, Scene, Type},
    solve::{Combination, Reason},
    words::{Message, Phrase, msg, phrase, say, text},
};
use egui::{Align2, CursorIcon, Frame, Panel, Pos2, Rect, Role, Sense, Ui, Vec2, WidgetInfo, vec2};

const MOST_ROWS: usize = 8;

/// The bottom line of the columns.
pub enum Total<'a> {
    /// The nim-sum, with the odd columns lit.
    Worked,
    /// Digits that the learner sets by clicking.
    Entered(&'a mut u64),
}

pub struct Columns {
    /// Each live pile's letter and value. Piles past the eighth are summed in one row.
    rows: Vec<(Message, Nimber)>,
    sum: Nimber,
    /// The digits shown, highest first.
    bits: Vec<u32>,
    is_cut: bool,
}

impl Columns {
    /// With more than `most_bits` digits, those from the highest odd column down are shown.
    pub fn of(position: &Position, reason: &Reason, most_bits: u32) -> Option<Self> {
        let values = reason.values()?;
        let mut rows: Vec<(Message, Nimber)> = position
            .live_piles()
            .map(|(index, _)| (Message::verbatim(wording::pile_letter(index)), values[index]))
            .collect();
        if rows.len() > MOST_ROWS {
            let rest = rows.drain(MOST_ROWS - 1..).map(|row| row.1).sum();
            rows.push((msg!(columns_rest), rest));
        }
        let (sum, digits) =
            (values.into_iter().sum::<Nimber>(), |value: Nimber| value.0.checked_ilog2().map_or(1, |top| top + 1));
        let width = rows.iter().map(|row| digits(row.1)).max()?;
        let top = if width > most_bits { digits(sum).max(most_bits) } else { width };
        Some(Self { rows, sum, bits: (top.saturating_sub(most_bits)..top).rev().collect(), is_cut: width > most_bits })
    }

    /// The same digits in bands of at most `most_bits`, to go one under another.
    pub fn bands(&self, most_bits: usize) -> Vec<Self> {
        let count = self.bits.len().div_ceil(most_bits.max(1));
        let band = |bits: &[u32]| Self {
            rows: self.rows.clone(),
            sum: self.sum,
            bits: bits.into(),
            is_cut: self.is_cut || count > 1,
        };
        self.bits.chunks(self.bits.len().div_ceil(count)).map(band).collect()
    }

    /// In cells.
    fn size(&self) -> Vec2 {
        vec2(self.bits.len() as f32 + 2.5, self.rows.len() as f32 + 2.1)
    }

    pub fn show(&self, ui: &mut Ui, largest_cell: f32, mut total: Total) {
        let (palette, cell) = (palette(ui), (ui.available_width() / self.size().x).min(largest_cell));
        let (rect, response) = ui.allocate_exact_size(self.size() * cell, Sense::hover());
        let values: Vec<Nimber> = self.rows.iter().map(|row| row.1).collect();
        let numbers = if matches!(total, Total::Worked) {
            Nimber::working(&values)
        } else {
            text::joined(values.iter().map(|value| format!("{:b}", value.0)), ", ")
        };
        let spoken = if self.is_cut {
            msg!(columns_spoken_part, highest = self.bits[0], lowest = self.bits[self.bits.len() - 1], numbers)
        } else {
            msg!(columns_spoken, numbers)
        };
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &spoken));
        let mut scene = Scene::new(rect, palette);
        let (first, last_row) = (self.size().x - self.bits.len() as f32, self.rows.len() as f32 + 0.55);
        let at = |column: f32, row: f32| rect.min + vec2(column + 0.5, row + 0.95) * cell;
        let (digit, soft) = (Type::bold(0.56 * cell, palette.ink), Type::plain(0.56 * cell, palette.soft_ink));
        for (column, &bit) in self.bits.iter().enumerate() {
            let x = first + column as f32;
            draw_place_value(&mut scene, at(x, -0.62), bit, cell);
            let is_odd = self.sum.0 >> bit & 1 == 1;
            if is_odd && matches!(total, Total::Worked) {
                scene.boxed(
                    Rect::from_two_pos(at(x - 0.44, -0.3), at(x + 0.44, last_row + 0.5)),
                    0.2 * cell,
                    palette.hint.wash,
                    Pen(1.5, palette.hint.fill),
                );
            }
            for (row, value) in values.iter().enumerate() {
                scene.centred(
                    at(x, row as f32 + 0.2),
                    value.0 >> bit & 1,
                    if value.0 >> bit & 1 == 1 { digit } else { soft },
                );
            }
            let Total::Entered(entered) = &mut total else {
                scene.centred(
                    at(x, last_row),
                    u8::from(is_odd),
                    if is_odd { Type { colour: palette.hint.text, ..digit } } else { soft },
                );
                continue;
            };
            let square = Rect::from_center_size(at(x, last_row), Vec2::splat(0.86 * cell));
            let reach = if kit::has_finger(ui) { vec2(cell, cell.max(FINGER)) } else { square.size() };
            let button = ui
                .interact(Rect::from_center_size(square.center(), reach), response.id.with(bit), Sense::click())
                .on_hover_cursor(CursorIcon::PointingHand);
            if button.clicked() {
                **entered ^= 1 << bit;
            }
            button.widget_info(|| {
                WidgetInfo::selected(
                    Role::CheckBox,
                    true,
                    **entered >> bit & 1 == 1,
                    say!(columns_box, worth = 1_u64 << bit),
                )
            });
            scene.boxed(square, 0.18 * cell, palette.accent.wash, Pen(1.5, palette.accent.fill));
            scene.centred(at(x, last_row), **entered >> bit & 1, digit);
        }
        let shown_total = if let Total::Entered(entered) = total { Nimber(*entered) } else { self.sum };
        let lines =
            self.rows.iter().enumerate().map(|(row, (name, value))| (row as f32 + 0.2, name.to_string(), *value));
        for (row, name, value) in lines.chain([(last_row, "⊕".into(), shown_total)]) {
            let style = Type::bold(0.42 * cell, palette.soft_ink).fitting(&name, 1.1 * cell);
            scene.text(at(-0.45, row), Align2::LEFT_CENTER, name, style);
            let text = if self.is_cut { "…".into() } else { value.to_string() };
            scene.text(at(first - 1.0, row), Align2::RIGHT_CENTER, &text, digit.fitting(&text, 1.2 * cell));
        }
        scene.line([at(-0.5, last_row - 0.62), at(self.size().x - 0.5, last_row - 0.62)], Pen(1.5, palette.soft_ink));
        scene.line([at(first - 0.7, -0.3), at(first - 0.7, last_row + 0.5)], Pen(1.0, palette.line));
        paint(ui.painter(), &scene);
    }

    /// On a card at the right of the space, level with its middle, or at its foot where the space is narrow.
    pub fn beside(&self, ui: &mut Ui, largest_cell: f32, total: Total, footnote: Option<Phrase>) {
        let least_cell = if matches!(total, Total::Worked) { 24.0 } else { kit::target_size(ui, 36.0) };
        let fitting = (0.27 * ui.available_width() / self.size().x).min((ui.available_height() - 90.0) / self.size().y);
        // A stage that scrolls takes its height from its contents, so they must not take theirs from it.
        let scrolls = Room::of(ui).scrolls();
        let cell = if scrolls { least_cell + 3.0 } else { fitting.clamp(least_cell, largest_cell.max(least_cell)) };
        let width = (self.size().x * cell + 32.0).max(if footnote.is_some() { 170.0 } else { 0.0 });
        let contents = |ui: &mut Ui| {
            card(ui, palette(ui).surface, |ui| {
                self.show(ui, cell, total);
                if let Some(footnote) = footnote {
                    Text::new(footnote).size(13.5).colour(palette(ui).hint.text).show(ui);
                }
            });
        };
        if scrolls && ui.available_width() - width < 280.0 || kit::is_narrow(ui) {
            return kit::bottom_bar(ui, "columns_under", |ui| {
                let width = if footnote.is_some() { width.max(320.0) } else { width };
                let beside = (0.5 * (ui.available_width() - width)).max(0.0);
                let middle = ui.available_rect_before_wrap().shrink2(vec2(beside, 0.0));
                ui.scope_builder(egui::UiBuilder::new().max_rect(middle), contents);
            });
        }
        kit::fit_stage(ui, self.size().y * cell + if footnote.is_some() { 110.0 } else { 30.0 });
        let panel = Panel::right("columns").resizable(false).show_separator_line(false).exact_size(width);
        panel.frame(Frame::new()).show(ui, |ui| {
            ui.add_space(((ui.available_height() - self.size().y * cell) / 2.0 - 30.0).max(0.0));
            contents(ui);
        });
    }
}

/// What a column is worth: written out while that is short, and then as a power of 2.
fn draw_place_value(scene: &mut Scene, at: Pos2, bit: u32, cell: f32) {
    let style = Type::plain(0.4 * cell, scene.palette.soft_ink);
    if bit < 10 {
        return scene.centred(at, 1 << bit, style);
    }
    let joint = at - vec2(0.08 * cell, 0.0);
    scene.text(joint, Align2::RIGHT_CENTER, 2, style);
    scene.text(joint - vec2(0.0, 0.14 * cell), Align2::LEFT_CENTER, bit, Type { size: 0.3 * cell, ..style });
}

/// For a sum, the binary columns beside the marbles, with the misère exception when it applies.
pub fn beside_board(ui: &mut Ui, position: &Position, reason: &Reason) {
    let Some(columns) = Columns::of(position, reason, 8) else { return };
    if columns.rows.len() > 1 && reason.rests_on_values() {
        let footnote = match reason.combination {
            Combination::MisereException(_) => Some(phrase!(columns_misere_exception)),
            _ => None,
        };
        columns.beside(ui, 38.0, Total::Worked, footnote);
    }
}

/// The numbers from 0, ticked where they are among `values`, up to the first gap. `progress` runs from 0 to 1.
pub fn mex_count(ui: &mut Ui, values: &[Value], progress: f32) {
    const TILE: f32 = 34.0;
    let (palette, mex) = (palette(ui), Value::mex(values).0);
    let room = ((ui.available_width() / TILE) as u64).clamp(4, 12);
    // A long count loses its middle.
    let tiles: Vec<Option<u64>> = if mex < room {
        (0..=mex).map(Some).collect()
    } else {
        (0..room - 3).map(Some).chain([None, Some(mex - 1), Some(mex)]).collect()
    };
    let (rect, response) = ui.allocate_exact_size(vec2(TILE * tiles.len() as f32, 40.0), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, say!(count_spoken, mex)));
    let mut scene = Scene::new(rect, palette);
    for (index, number) in tiles.iter().enumerate().take((progress * tiles.len() as f32).ceil() as usize) {
        let tile = Rect::from_min_size(rect.min + vec2(TILE * index as f32, 0.0), vec2(TILE - 4.0, 40.0));
        let (fill, ink, mark) = if *number == Some(mex) {
            (palette.hint.fill, palette.hint.on_fill, say!(count_gap))
        } else {
            (palette.well, palette.ink, "✓".into())
        };
        let text = number.map_or("…".into(), |number| number.to_string());
        scene.fill(tile, 7.0, fill);
        scene.centred(tile.center() - vec2(0.0, 6.0), &text, Type::bold(16.0, ink).fitting(&text, TILE - 6.0));
        scene.centred(tile.center() + vec2(0.0, 11.0), &mark, Type::plain(11.0, ink).fitting(&mark, TILE - 6.0));
    }
    paint(ui.painter(), &scene);
}

/// A set of numbers as large tiles, for a question about their mex.
pub fn tiles(ui: &mut Ui, values: &[Value]) {
    kit::fit_stage(ui, 170.0);
    let (palette, rect) = (palette(ui), ui.available_rect_before_wrap());
    let across = values.len().clamp(1, 6.max(values.len().isqrt() + 1));
    let side = (rect.width() / (across as f32 + 1.0))
        .min(rect.height() / (values.len().div_ceil(across) as f32 + 1.0))
        .min(110.0);
    let mut scene = Scene::new(rect, palette);
    for (row, line) in values.chunks(across).enumerate() {
        for (column, value) in line.iter().enumerate() {
            let offset = vec2(
                column as f32 - (line.len() - 1) as f32 / 2.0,
                row as f32 - (values.len().div_ceil(across) - 1) as f32 / 2.0,
            );
            let tile = Rect::from_center_size(rect.center() + offset * side, Vec2::splat(0.86 * side));
            scene.boxed(tile, 0.16 * side, palette.surface, Pen(1.5, palette.line));
            scene.centred(tile.center(), value, Type::bold(0.42 * side, palette.ink).fitting(value, 0.8 * side));
        }
    }
    if values.is_empty() {
        scene.centred(rect.center(), "{ }", Type::bold(48.0, palette.soft_ink));
    }
    paint(ui.painter(), &scene);
}
