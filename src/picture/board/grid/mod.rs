//! A bar of chocolate in its wrapper. One with too many squares to draw is a slab with its size on it.

mod chocolate;

pub use chocolate::draw_miniature;

use super::{
    Act, Marks, MoveForm, Target,
    target::Blank,
    tray::{Fit, Piece, Purpose, Stage, Summary, Tray},
};
use crate::{
    game::{
        Action, Coded, Pile, PileReason, Position, Sketch,
        board::{
            Change, Figure, Shown,
            grid::{Grid, Square},
        },
        wording,
    },
    picture::{Pen, Scene, Type},
    words::{Message, msg, phrase, say, text},
};
use emath::{Pos2, Rect, Vec2, vec2};

const MOST_ROWS: u64 = 24;
const MOST_COLUMNS: u64 = 32;
const MOST_IN_CROWD: u128 = 8;
/// The least room that the editor offers, in columns and rows.
const CANVAS: [u64; 2] = [8, 5];
/// Past this, in units, a bar's squares shrink.
const LARGEST: Vec2 = vec2(14.0, 9.0);
const SLAB: Vec2 = vec2(7.0, 3.0);

pub fn tray(bar: &Grid, purpose: Purpose, is_crowded: bool) -> Box<dyn Tray> {
    if bar.height() > MOST_ROWS || bar.width() > MOST_COLUMNS || is_crowded && bar.pieces() > MOST_IN_CROWD {
        return Box::new(Slab(bar.clone()));
    }
    Box::new(Wrapper { start: bar.clone(), before: bar.clone(), now: bar.clone(), purpose })
}

fn form(position: &Position, index: usize) -> MoveForm<'_> {
    let blanks = vec![
        Blank { lead: phrase!(grid_type_row), name: phrase!(grid_type_row_name), is_wide: false },
        Blank { lead: phrase!(grid_type_column), name: phrase!(grid_type_column_name), is_wide: true },
    ];
    // A 0 becomes a square that no bar has.
    let action = |_, typed: &[u64]| Square { row: typed[0].wrapping_sub(1), column: typed[1].wrapping_sub(1) }.code();
    let pile = msg!(board_type_of_pile, pile = wording::pile_name(position, index));
    MoveForm { blanks, ways: Vec::new(), pile, choices_after: 2, action: Box::new(action) }
}

#[derive(Debug)]
struct Wrapper {
    start: Grid,
    /// Before this tray's last move.
    before: Grid,
    now: Grid,
    purpose: Purpose,
}

fn cell(stage: &Stage, square: Square) -> Rect {
    let corner = stage.placed.rect.min + vec2(square.column as f32, square.row as f32) * stage.placed.pitch;
    Rect::from_min_size(corner, Vec2::splat(stage.placed.pitch))
}

impl Wrapper {
    /// Its columns and rows. The editor always has one more of each to fill.
    fn extent(&self) -> [u64; 2] {
        let (width, height) = (self.start.width().max(1), self.start.height().max(1));
        match self.purpose {
            Purpose::Playing => [width, height],
            Purpose::Editing => [(width + 1).clamp(CANVAS[0], MOST_COLUMNS), (height + 1).clamp(CANVAS[1], MOST_ROWS)],
        }
    }

    fn places(&self) -> impl Iterator<Item = Square> {
        let [columns, rows] = self.extent();
        (0..rows).flat_map(move |row| (0..columns).map(move |column| Square { row, column }))
    }

    /// The bar that the move or edit being considered would leave, with the colour to frame the difference in.
    fn considered(stage: &Stage, marks: &Marks) -> Option<(Grid, Option<ecolor::Color32>)> {
        let (pile, colour) = match (marks.preview_in(stage.first_pile), marks.pointed) {
            (Some((action, colour)), _) => (stage.pile(0).after(action).next()?, Some(colour)),
            (None, Some(Act::Edit { pile, change, .. })) if pile == stage.first_pile => {
                (stage.pile(0).with(change)?, None)
            }
            _ => return None,
        };
        let Figure::Grid(bar) = pile.figure() else { return None };
        Some((bar.into_owned(), colour))
    }

    fn draw_axes(&self, scene: &mut Scene, stage: &Stage) {
        let (pitch, [columns, rows]) = (stage.placed.pitch, self.extent());
        let style = Type::plain((0.26 * stage.unit).min(0.6 * pitch).clamp(8.0, 18.0), scene.palette.soft_ink);
        let (gap, every) = (0.38 * stage.unit, if pitch < 16.0 { 2 } else { 1 });
        for column in (0..columns).step_by(every) {
            scene.centred(cell(stage, Square { row: 0, column }).center_top() - vec2(0.0, gap), column + 1, style);
        }
        for row in (0..rows).step_by(every) {
            scene.centred(cell(stage, Square { row, column: 0 }).left_center() - vec2(gap, 0.0), row + 1, style);
        }
    }
}

/// Frames the squares that `has` picks out, along the sides where they meet others.
fn frame(
    scene: &mut Scene,
    stage: &Stage,
    squares: impl Iterator<Item = Square>,
    has: impl Fn(Square) -> bool,
    pen: Pen,
) {
    for square @ Square { row, column } in squares.filter(|&square| has(square)) {
        let rect = cell(stage, square);
        let sides = [
            (Square { row: row.wrapping_sub(1), column }, [rect.left_top(), rect.right_top()]),
            (Square { row: row + 1, column }, [rect.left_bottom(), rect.right_bottom()]),
            (Square { row, column: column.wrapping_sub(1) }, [rect.left_top(), rect.left_bottom()]),
            (Square { row, column: column + 1 }, [rect.right_top(), rect.right_bottom()]),
        ];
        for (_, side) in sides.into_iter().filter(|side| !has(side.0)) {
            scene.fill(Rect::from_points(&side).expand(0.5 * pen.0), 0.5 * pen.0, pen.1);
        }
    }
}

impl Tray for Wrapper {
    fn follow(&mut self, _: usize, _: Action, after: &[Pile]) -> bool {
        let [pile] = after else { return false };
        let Figure::Grid(bar) = pile.figure() else { return false };
        self.before = std::mem::replace(&mut self.now, bar.into_owned());
        self.now.width() <= self.start.width() && self.now.height() <= self.start.height()
    }

    fn piece(&self, fit: &Fit) -> Piece {
        let extent = Vec2::from(self.extent().map(|count| count as f32));
        let pitch = (LARGEST / extent).min_elem().clamp(0.5, 1.0);
        let margins = [vec2(0.62, 0.45 + fit.above()), vec2(0.4, 0.8)];
        Piece { size: pitch * extent, margins, stands: true, slots: Vec::new(), pitch }
    }

    fn draw(&self, scene: &mut Scene, stage: &Stage, marks: &Marks) {
        let (palette, rect, unit, pitch) = (scene.palette, stage.placed.rect, stage.unit, stage.placed.pitch);
        scene.boxed(rect.expand(0.14 * unit), 0.2 * unit, palette.well, stage.lit_pen(0, marks, palette));
        self.draw_axes(scene, stage);
        let considered = Self::considered(stage, marks);
        let changes = |square| considered.as_ref().is_some_and(|(bar, _)| bar.holds(square) != self.now.holds(square));
        for square in self.places() {
            let place = cell(stage, square);
            if self.now.holds(square) || changes(square) {
                chocolate::draw_square(scene, place, self.now.is_poisoned && square == Square::CORNER, 1.0);
            } else if stage.is_latest && self.before.holds(square) {
                scene.outline(place.shrink(0.12 * pitch), 0.1 * pitch, Pen((0.025 * unit).max(1.0), palette.line));
            } else if self.start.holds(square) || self.purpose == Purpose::Editing {
                scene.circle(place.center(), 0.07 * pitch, palette.line, Pen::NONE);
            }
        }
        // Only now, since each square overlaps its neighbours.
        for square in self.places().filter(|&square| changes(square)) {
            scene.fill(cell(stage, square), 0.0, palette.well.gamma_multiply(0.55));
        }
        if let Some((_, colour)) = &considered {
            frame(scene, stage, self.places(), changes, Pen((0.06 * unit).max(2.0), colour.unwrap_or(palette.ink)));
        }
        if let (true, Some(gone)) = (stage.is_latest, marks.leaving) {
            for square in self.places().filter(|&square| self.before.holds(square) && !self.now.holds(square)) {
                let place = cell(stage, square).translate(Vec2::splat(0.45 * gone * unit));
                chocolate::draw_square(scene, place.shrink(0.12 * gone * pitch), false, 1.0 - gone);
            }
        }
        let caption = stage.caption(0, &text::shortened(stage.pile(0).written(), 30));
        let style = stage.label_type(palette).fitting(&caption, rect.width() + unit);
        scene.centred(rect.center_bottom() + vec2(0.0, 0.5 * unit), caption, style);
        stage.draw_value(scene, 0, rect.center_top() - vec2(0.0, 0.45 * unit), marks);
    }

    fn targets(&self, stage: &Stage) -> Vec<Target> {
        let (pile, allows) = (stage.first_pile, stage.pile(0).judge());
        let mut targets = Vec::new();
        for (spot, square) in (0..).zip(self.places()) {
            let (change, is_poison) = (Change::Toggle(square), self.now.is_poisoned && square == Square::CORNER);
            let (act, is_open) = match self.purpose {
                Purpose::Playing if !self.now.holds(square) => continue,
                Purpose::Playing => (Act::Play(square.in_pile(pile)), allows(square.code())),
                Purpose::Editing if is_poison => (Act::Refuse(phrase!(grid_poisoned)), false),
                Purpose::Editing => (Act::Edit { pile, change, grasp: None }, true),
            };
            let target = Target::new(cell(stage, square).center(), stage.placed.pitch, pile, act);
            targets.push(Target { is_open, spot, rank: u64::MAX - spot as u64, ..target });
        }
        targets
    }

    fn name(&self, stage: &Stage, target: &Target) -> Message {
        let (columns, spot) = (self.extent()[0], target.spot as u64);
        let square = Square { row: spot / columns, column: spot % columns };
        let (row, column, pile) = (square.row + 1, square.column + 1, wording::pile_name(stage.position, target.pile));
        if !self.now.holds(square) {
            msg!(grid_gap_name, row, column, pile)
        } else if self.now.is_poisoned && square == Square::CORNER {
            msg!(grid_poison_name, pile)
        } else {
            msg!(grid_square_name, row, column, pile)
        }
    }

    fn can_shrink(&self) -> bool {
        true
    }

    fn draw_reason(&self, scene: &mut Scene, stage: &Stage, _: usize, why: &PileReason) {
        let Some(Sketch::Blocks(blocks)) = why.explanation().map(|explanation| &explanation.sketch) else { return };
        let (pitch, pen) = (stage.placed.pitch, stage.idea_pen(scene.palette));
        for &([first, last], number) in blocks {
            let block = cell(stage, first).union(cell(stage, last)).shrink(0.07 * pitch);
            // A pale line under the frame lifts it off the dark chocolate.
            scene.outline(block, 0.14 * pitch, Pen(2.6 * pen.0, scene.palette.hint.wash));
            scene.outline(block, 0.14 * pitch, Pen(1.2 * pen.0, pen.1));
            stage.tag(scene, cell(stage, last).center(), number);
        }
    }

    fn form<'a>(&self, position: &'a Position, index: usize) -> Option<MoveForm<'a>> {
        Some(form(position, index))
    }
}

#[derive(Debug)]
struct Slab(Grid);

impl Slab {
    fn is_full(&self) -> bool {
        self.0.rows.iter().all(|&length| length == self.0.rows[0])
    }
}

impl Tray for Slab {
    fn follow(&mut self, _: usize, _: Action, _: &[Pile]) -> bool {
        false
    }

    fn piece(&self, fit: &Fit) -> Piece {
        let margins = [vec2(0.4, fit.above()), vec2(0.4, 0.8)];
        Piece { size: SLAB, margins, stands: false, slots: Vec::new(), pitch: 0.5 }
    }

    fn draw(&self, scene: &mut Scene, stage: &Stage, marks: &Marks) {
        let (palette, rect, unit, bar) = (scene.palette, stage.placed.rect, stage.unit, &self.0);
        let pen = match marks.preview_in(stage.first_pile) {
            Some((_, colour)) => Pen((0.05 * unit).max(2.5), colour),
            None => stage.lit_pen(0, marks, palette),
        };
        scene.boxed(rect.expand(0.14 * unit), 0.2 * unit, palette.well, pen);
        // The outline of the whole bar: true near the poison, and squeezed further out.
        let (columns, rows) = (bar.width().min(2 * SLAB.x as u64), bar.height().min(2 * SLAB.y as u64));
        for row in 0..rows {
            let length = bar.rows[rescaled(row + 1, rows, bar.height()) as usize - 1];
            for column in 0..rescaled(length, bar.width(), columns) {
                let square = Square { row, column };
                chocolate::draw_square(scene, cell(stage, square), bar.is_poisoned && square == Square::CORNER, 1.0);
            }
        }
        let (rows, width) = (Message::grouped(bar.height()), Message::grouped(bar.width()));
        let size = if self.is_full() && bar.height() > 1 {
            say!(grid_full_summary, rows, width)
        } else {
            say!(grid_summary, rows, width)
        };
        draw_plate(scene, rect.center() + vec2(0.0, 0.5 * unit), &size, unit, rect.width());
        let caption = stage
            .caption(0, &if self.is_full() { String::new() } else { text::shortened(stage.pile(0).written(), 40) });
        let style = stage.label_type(palette).fitting(&caption, rect.width());
        scene.centred(rect.center_bottom() + vec2(0.0, 0.5 * unit), caption, style);
        stage.draw_value(scene, 0, rect.center_top(), marks);
    }

    fn summary(&self) -> Option<Summary> {
        Some(Summary { hides_numbers: !self.is_full(), advice: phrase!(grid_type_advice) })
    }

    fn form<'a>(&self, position: &'a Position, index: usize) -> Option<MoveForm<'a>> {
        Some(form(position, index))
    }
}

/// A count out of `whole` as one out of `other`. Small counts stay as they are.
fn rescaled(count: u64, whole: u64, other: u64) -> u64 {
    const EXACT: u64 = 4;
    if count <= EXACT {
        return count;
    }
    EXACT + (u128::from(count - EXACT) * u128::from(other - EXACT)).div_ceil((whole - EXACT).into()) as u64
}

fn draw_plate(scene: &mut Scene, centre: Pos2, words: &str, unit: f32, widest: f32) {
    let palette = scene.palette;
    let width = ((0.8 + 0.22 * words.chars().count() as f32) * unit).min(widest - 0.4 * unit);
    let plate = Rect::from_center_size(centre, vec2(width, 0.8 * unit));
    scene.boxed(plate, 0.4 * unit, palette.surface, Pen((0.03 * unit).max(1.5), palette.chocolate.groove));
    scene.centred(centre, words, Type::bold(0.36 * unit, palette.ink).fitting(words, width));
}
