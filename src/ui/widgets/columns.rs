//! Piles' values in binary, one above another, with their nim-sum underneath.

use super::kit::{self, FINGER, Room, Text, card, paint, palette};
use crate::{
    game::{Nimber, Position, wording},
    picture::{Pen, Scene, Type},
    solve::Reason,
    words::{Message, Phrase, msg, text},
};
use egui::{Align2, CursorIcon, Frame, Id, Panel, Pos2, Rect, Role, Sense, Ui, Vec2, WidgetInfo, vec2};

const MOST_ROWS: usize = 8;
/// In cells: what stands left of the digits.
const LABELS: f32 = 2.5;

/// The bottom line of the columns, and what can be clicked.
pub enum Total<'a> {
    /// The nim-sum, with the odd columns lit.
    Worked,
    /// Digits that the learner sets by clicking.
    Entered(&'a mut u64),
    /// The same, for rough work. Its 0s are blank, or an untouched row would seem to say "balanced".
    Scratch(&'a mut u64),
    /// As `Worked`, and a digit that is clicked in a row is reported here.
    Flipped(&'a mut Option<Digit>),
}

#[derive(Clone, Copy)]
pub struct Digit {
    pub pile: usize,
    pub bit: u32,
}

/// The value that a move would give one pile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Change {
    pub pile: usize,
    pub value: Nimber,
}

#[derive(Clone, Copy, Default)]
pub struct Captions {
    pub heading: Option<Phrase>,
    pub footnote: Option<Phrase>,
}

#[derive(Clone)]
struct Row {
    /// `None` for the piles past the eighth, which are summed in one row.
    pile: Option<usize>,
    value: Nimber,
    /// The digits that a change has flipped.
    flipped: u64,
}

impl Row {
    fn name(&self) -> Message {
        self.pile.map_or_else(|| msg!(columns_rest), |pile| Message::verbatim(wording::pile_letter(pile)))
    }
}

#[derive(Clone)]
pub struct Columns {
    rows: Vec<Row>,
    /// The digits shown, highest first.
    bits: Vec<u32>,
    is_cut: bool,
    /// How many digits the table is laid out for. A change may bring more, but must not move the board beside it.
    width: usize,
}

fn digit_count(value: Nimber) -> u32 {
    value.0.checked_ilog2().map_or(1, |top| top + 1)
}

/// Where the cells lie.
#[derive(Clone, Copy)]
struct Grid {
    corner: Pos2,
    cell: f32,
    /// The line of the total.
    last_row: f32,
}

impl Grid {
    fn at(self, column: f32, row: f32) -> Pos2 {
        self.corner + vec2(column + 0.5, row + 0.95) * self.cell
    }

    fn digit(self, column: usize, row: usize) -> Pos2 {
        self.at(LABELS + column as f32, row as f32 + 0.2)
    }

    fn total(self, column: usize) -> Pos2 {
        self.at(LABELS + column as f32, self.last_row)
    }
}

impl Columns {
    /// With more than `most_bits` digits, those from the highest odd column down are shown.
    pub fn of(position: &Position, reason: &Reason, most_bits: u32) -> Option<Self> {
        Self::of_piles(position.live_piles().map(|(index, _)| index), reason, most_bits)
    }

    /// As [`Self::of`], but a pile that is used up keeps its row if there is room.
    pub fn of_game(position: &Position, reason: &Reason, most_bits: u32) -> Option<Self> {
        if position.piles.len() > MOST_ROWS / 2 {
            return Self::of(position, reason, most_bits);
        }
        Self::of_piles(0..position.piles.len(), reason, most_bits)
    }

    fn of_piles(piles: impl Iterator<Item = usize>, reason: &Reason, most_bits: u32) -> Option<Self> {
        let values = reason.values()?;
        let mut rows: Vec<Row> = piles.map(|pile| Row { pile: Some(pile), value: values[pile], flipped: 0 }).collect();
        if rows.len() > MOST_ROWS {
            let value = rows.drain(MOST_ROWS - 1..).map(|row| row.value).sum();
            rows.push(Row { pile: None, value, flipped: 0 });
        }
        let width = rows.iter().map(|row| digit_count(row.value)).max()?;
        let top = if width > most_bits { digit_count(values.into_iter().sum()).max(most_bits) } else { width };
        let bits: Vec<u32> = (top.saturating_sub(most_bits)..top).rev().collect();
        Some(Self { rows, width: bits.len(), bits, is_cut: width > most_bits })
    }

    pub fn row_count(&self) -> usize {
        self.rows.len()
    }

    /// Returns whether the pile has a row to change.
    pub fn change(&mut self, change: Change) -> bool {
        let Some(row) = self.rows.iter_mut().find(|row| row.pile == Some(change.pile)) else { return false };
        (row.flipped, row.value) = ((row.value ^ change.value).0, change.value);
        if !self.is_cut {
            self.bits = (0..digit_count(change.value).max(self.bits.len() as u32)).rev().collect();
        }
        true
    }

    fn sum(&self) -> Nimber {
        self.rows.iter().map(|row| row.value).sum()
    }

    /// The same digits in bands of at most `most_bits`, to go one under another.
    pub fn bands(&self, most_bits: usize) -> Vec<Self> {
        let count = self.bits.len().div_ceil(most_bits.max(1));
        let band = |bits: &[u32]| Self {
            rows: self.rows.clone(),
            bits: bits.into(),
            is_cut: self.is_cut || count > 1,
            width: bits.len(),
        };
        self.bits.chunks(self.bits.len().div_ceil(count)).map(band).collect()
    }

    /// In cells.
    fn size(&self) -> Vec2 {
        vec2(self.width as f32 + LABELS, self.rows.len() as f32 + 2.1)
    }

    fn spoken(&self, total: &Total) -> Message {
        let values: Vec<Nimber> = self.rows.iter().map(|row| row.value).collect();
        let numbers = if matches!(total, Total::Entered(_) | Total::Scratch(_)) {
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
        let cell = size.x / (self.bits.len() as f32 + LABELS);
        let grid = Grid { corner: rect.min, cell, last_row: self.rows.len() as f32 + 0.55 };
        let mut scene = Scene::new(rect, palette(ui));
        let shown_total = match total {
            Total::Entered(entered) => {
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

    /// Returns the nim-sum.
    fn draw_total(&self, scene: &mut Scene, grid: Grid) -> Nimber {
        let (palette, sum) = (scene.palette, self.sum());
        for (column, &bit) in self.bits.iter().enumerate() {
            let (x, at) = (LABELS + column as f32, grid.total(column));
            if sum.0 >> bit & 1 == 0 {
                scene.centred(at, 0, Type::plain(0.56 * grid.cell, palette.soft_ink));
                continue;
            }
            let lit = Rect::from_two_pos(grid.at(x - 0.47, -0.32), grid.at(x + 0.47, grid.last_row + 0.5));
            scene.boxed(lit, 0.2 * grid.cell, palette.hint.wash, Pen(1.5, palette.hint.fill));
            scene.centred(at, 1, Type::bold(0.56 * grid.cell, palette.hint.text));
        }
        sum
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

    /// The digits, the labels and the rules.
    fn draw_rows(&self, scene: &mut Scene, grid: Grid, total: Option<Nimber>) {
        let (palette, cell) = (scene.palette, grid.cell);
        let (strong, soft) = (Type::bold(0.56 * cell, palette.ink), Type::plain(0.56 * cell, palette.soft_ink));
        for (column, &bit) in self.bits.iter().enumerate() {
            draw_place_value(scene, grid.at(LABELS + column as f32, -0.62), bit, cell);
            for (line, row) in self.rows.iter().enumerate() {
                let (at, digit) = (grid.digit(column, line), row.value.0 >> bit & 1);
                if row.flipped >> bit & 1 == 1 {
                    scene.fill(Rect::from_center_size(at, Vec2::splat(0.8 * cell)), 0.18 * cell, palette.ink);
                    scene.centred(at, digit, Type { colour: palette.surface, ..strong });
                } else {
                    scene.centred(at, digit, if digit == 1 { strong } else { soft });
                }
            }
        }
        let lines = self
            .rows
            .iter()
            .enumerate()
            .map(|(line, row)| (line as f32 + 0.2, row.name().to_string(), Some(row.value)));
        for (line, name, value) in lines.chain([(grid.last_row, "⊕".into(), total)]) {
            let style = Type::bold(0.42 * cell, palette.soft_ink).fitting(&name, 1.1 * cell);
            scene.text(grid.at(-0.45, line), Align2::LEFT_CENTER, name, style);
            let text = match value {
                Some(_) if self.is_cut => "…".into(),
                Some(value) => value.to_string(),
                None => "?".into(),
            };
            scene.text(grid.at(LABELS - 1.0, line), Align2::RIGHT_CENTER, &text, strong.fitting(&text, 1.2 * cell));
        }
        let (right, rule) = (LABELS + self.bits.len() as f32 - 0.5, grid.last_row - 0.66);
        scene.line([grid.at(-0.5, rule), grid.at(right, rule)], Pen(1.5, palette.soft_ink));
        scene.line([grid.at(LABELS - 0.7, -0.3), grid.at(LABELS - 0.7, grid.last_row + 0.5)], Pen(1.0, palette.line));
    }

    /// On a card at the right of the space, level with its middle, or at its foot where the space is narrow.
    pub fn beside(&self, ui: &mut Ui, largest_cell: f32, total: Total, Captions { heading, footnote }: Captions) {
        let least_cell = match total {
            Total::Worked => 24.0,
            Total::Entered(_) | Total::Scratch(_) | Total::Flipped(_) => kit::target_size(ui, 36.0),
        };
        let fitting = (0.27 * ui.available_width() / self.size().x).min((ui.available_height() - 90.0) / self.size().y);
        // A stage that scrolls takes its height from its contents, so they must not take theirs from it.
        let scrolls = Room::of(ui).scrolls();
        // In a tall and narrow space, the marbles would be small beside it.
        let is_upright = ui.available_width() < 760.0 && ui.content_rect().height() > 760.0 && self.rows.len() <= 3;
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

/// What a column is worth: written out while that is short, and then as a power of 2.
pub fn draw_place_value(scene: &mut Scene, at: Pos2, bit: u32, cell: f32) {
    let style = Type::plain(0.4 * cell, scene.palette.soft_ink);
    if bit < 10 {
        return scene.centred(at, 1 << bit, style);
    }
    let joint = at - vec2(0.08 * cell, 0.0);
    scene.text(joint, Align2::RIGHT_CENTER, 2, style);
    scene.text(joint - vec2(0.0, 0.14 * cell), Align2::LEFT_CENTER, bit, Type { size: 0.3 * cell, ..style });
}
