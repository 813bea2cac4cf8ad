//! Packs the trays into a space, as large as they will go. Sizes are in units of one marble's slot.

use super::{
    arrangement::{Arrangement, MOST_MARBLES, MOST_RUNS_IN_BAR, Tray},
    packing::{Block, Packing},
};
use crate::game::{Grip, Move, PileMove, Shape, Side};
use emath::{Pos2, Rect, Vec2, pos2, vec2};

const GROUP_GAP: f32 = 0.42;
const CUT_GAP: f32 = 0.6;
const BAR: Vec2 = vec2(8.0, 0.9);
const HUGE_PILE: Vec2 = vec2(10.0, 2.5);
const FURTHER_RUN: f32 = 2.5;
/// A chessboard with squares the size of marbles would dwarf the other piles of a sum.
const SQUARE_BESIDE_MARBLES: f32 = 0.66;
const ONE_LINE: usize = 100;
/// Marbles to a line. Whole lines are easier to read, so a shorter one must be clearly larger to win.
const WRAPS: [(usize, f32); 4] = [(ONE_LINE, 1.0), (20, 0.74), (10, 0.62), (5, 0.25)];
/// In lines of a power of two, every binary bundle is a rectangle.
const BUNDLED_WRAPS: [(usize, f32); 4] = [(ONE_LINE, 1.0), (16, 0.8), (8, 0.7), (4, 0.25)];

#[derive(Clone, Debug, Default)]
pub struct Style {
    /// For each pile, the size of the groups to set its marbles in.
    pub groups: Vec<Option<u64>>,
    /// Heaps are ringed in bundles of 1, 2, 4 and so on.
    pub has_bundles: bool,
    /// The least size of a pile that has too many marbles to draw, where it is seen beside other boards.
    pub huge_pile: Vec2,
    /// Draws a pair as a queen on a chessboard.
    pub queen: bool,
    /// Leaves room above each pile for its value.
    pub shows_values: bool,
    /// The range of a slot's width. The board grows downwards rather than go below it.
    pub unit: (f32, f32),
}

/// A place to click, and the move that it means. The move may be illegal.
#[derive(Clone, Copy, Debug)]
pub struct Target {
    pub centre: Pos2,
    pub width: f32,
    pub played: Move,
    pub marble: Option<u128>,
    pub legal: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Form {
    Marbles,
    Bar,
    Chessboard,
}

#[derive(Debug)]
pub(super) struct Placed {
    pub form: Form,
    /// Around the slots.
    pub rect: Rect,
    pub slots: Vec<Pos2>,
    /// The width of a slot or a square.
    pub pitch: f32,
}

impl Placed {
    pub fn square(&self, column: u64, row: u64) -> Pos2 {
        pos2(
            self.rect.left() + (column as f32 + 0.5) * self.pitch,
            self.rect.bottom() - (row as f32 + 0.5) * self.pitch,
        )
    }
}

#[derive(Debug)]
pub struct Layout<'a> {
    pub(super) arrangement: &'a Arrangement,
    pub(super) trays: Vec<Placed>,
    pub(super) groups: Vec<Option<u64>>,
    pub unit: f32,
    /// Taller than the space given, if the piles did not fit.
    pub bounds: Rect,
}

/// A tray with its first slot at the origin.
struct Piece {
    form: Form,
    size: Vec2,
    slots: Vec<Vec2>,
    /// Room for labels at the left and top, then at the right and bottom.
    margins: [Vec2; 2],
    stands: bool,
    pitch: f32,
}

impl Piece {
    fn of(tray: &Tray, style: &Style, wrap: usize, square: f32) -> Self {
        let (shape, sizes) = (tray.slots.shape(), tray.slots.sizes());
        let above = if style.shows_values { 0.75 } else { 0.16 };
        let beside = [vec2(0.95, above), vec2(0.95, 0.16)];
        if tray.is_bar {
            // The top of a stack that lies on its side is named under it.
            let margins = [beside[0], vec2(beside[1].x, if shape == Shape::Stack { 0.62 } else { beside[1].y })];
            return Self { form: Form::Bar, size: BAR, slots: Vec::new(), margins, stands: false, pitch: 1.0 };
        }
        if style.queen && tray.fits_chessboard() {
            let size = square * vec2(sizes[0] as f32 + 1.0, sizes[1] as f32 + 1.0);
            return Self {
                form: Form::Chessboard,
                size,
                slots: Vec::new(),
                margins: [vec2(0.8 * square, above), vec2(0.4, 0.65 * square + 0.65)],
                stands: true,
                pitch: square,
            };
        }
        let group = style.groups.get(tray.parts[0].pile).copied().flatten().map_or(usize::MAX, |group| group as usize);
        let wrap = if group <= wrap { wrap / group * group } else { wrap };
        let is_ringed = group < usize::MAX || style.has_bundles;
        let row_height = if shape == Shape::Line { 1.75 } else { 1.0 + if is_ringed { 0.2 } else { 0.0 } };
        let in_rows = |slot: usize| {
            vec2((slot % wrap) as f32 + (slot % wrap / group) as f32 * GROUP_GAP, (slot / wrap) as f32 * row_height)
        };
        // A cut that takes nothing still opens a gap.
        let cuts = |slot: usize| {
            tray.parts
                .iter()
                .skip(1)
                .filter(|part| part.first_slot <= slot && part.first_slot > slot / wrap * wrap)
                .count() as f32
        };
        let opens_gaps = tray.slots.grips().contains(&Grip::KnockOut(0));
        let first = sizes.first().map_or(0, |&first| first as usize);
        let place = |slot: usize| match shape {
            Shape::Stack => vec2(0.0, slot as f32),
            Shape::Pair if slot >= first => {
                in_rows(slot - first) + vec2(0.0, first.div_ceil(wrap).max(1) as f32 * row_height + 0.55)
            }
            Shape::Line if opens_gaps => in_rows(slot) + vec2(cuts(slot) * CUT_GAP, 0.0),
            _ => in_rows(slot),
        };
        let slots: Vec<Vec2> = (0..tray.slots.marbles() as usize).map(place).collect();
        let size = slots.iter().fold(Vec2::ZERO, |size, &slot| size.max(slot)) + Vec2::splat(1.0);
        let margins = match shape {
            Shape::Stack => [vec2(0.6, above), vec2(0.6, 0.9)],
            Shape::Line => [vec2(0.3, above), vec2(0.3, 0.7)],
            Shape::Row => [beside[0], vec2(0.95, 0.62)],
            _ => beside,
        };
        Self { form: Form::Marbles, size, slots, margins, stands: shape == Shape::Stack, pitch: 1.0 }
    }

    fn block(&self) -> Block {
        Block { size: self.size + self.margins[0] + self.margins[1], stands: self.stands }
    }
}

fn pieces(arrangement: &Arrangement, style: &Style, wrap: usize) -> Vec<Piece> {
    let has_marbles = arrangement.trays.iter().any(|tray| !(style.queen && tray.fits_chessboard()));
    let square = if has_marbles { SQUARE_BESIDE_MARBLES } else { 1.0 };
    let mut pieces: Vec<Piece> = arrangement.trays.iter().map(|tray| Piece::of(tray, style, wrap, square)).collect();
    // A pile that is too large to draw must still look larger than those that are drawn.
    let drawn = pieces.iter().filter(|piece| piece.form == Form::Marbles && !piece.stands);
    let huge = drawn.fold(style.huge_pile.max(HUGE_PILE), |size, piece| size.max(piece.size * vec2(1.0, 1.3)));
    for (piece, tray) in pieces.iter_mut().zip(&arrangement.trays) {
        if tray.is_bar && tray.slots.sizes().iter().any(|&run| run > MOST_MARBLES as u64) {
            // Each further run needs room for its own number.
            let further_runs = tray.slots.sizes().len().min(MOST_RUNS_IN_BAR) - 1;
            piece.size = huge.max(HUGE_PILE + vec2(FURTHER_RUN * further_runs as f32, 0.0));
        } else if tray.slots.marbles() > MOST_MARBLES {
            piece.size.x = huge.x;
        }
    }
    pieces
}

impl<'a> Layout<'a> {
    pub fn new(arrangement: &'a Arrangement, style: &Style, space: Rect) -> Self {
        let has_chessboard = style.queen && arrangement.trays.iter().any(Tray::fits_chessboard);
        let (least, most) = (style.unit.0 * if has_chessboard { 0.6 } else { 1.0 }, style.unit.1);
        let drawn = arrangement.trays.iter().filter(|tray| !tray.is_bar);
        let longest = drawn.map(|tray| tray.slots.marbles() as usize).max().unwrap_or(0);
        let blocks = |pieces: &[Piece]| pieces.iter().map(Piece::block).collect::<Vec<_>>();
        let (mut best_score, mut best) = (f32::MIN, (ONE_LINE, Packing::Natural));
        for (wrap, merit) in if style.has_bundles { BUNDLED_WRAPS } else { WRAPS } {
            if wrap < ONE_LINE && wrap >= longest {
                continue;
            }
            let blocks = blocks(&pieces(arrangement, style, wrap));
            for (packing, ease) in Packing::choices(&blocks, space.width() / least) {
                let fit = space.size() / packing.pack(&blocks).1;
                // Too tall can be scrolled; too wide can't.
                let score = if fit.x < least { 1e-3 * fit.x } else { fit.min_elem().min(most) * merit * ease };
                if score > best_score {
                    (best_score, best) = (score, (wrap, packing));
                }
            }
        }
        let pieces = pieces(arrangement, style, best.0);
        let (corners, size) = best.1.pack(&blocks(&pieces));
        let unit = (space.height() / size.y).max(least).min(space.width() / size.x).min(most);
        let bounds = space.with_max_y(space.max.y.max(space.min.y + size.y * unit));
        let origin = bounds.center() - size * unit / 2.0;
        let place = |(piece, corner): (Piece, Vec2)| {
            let rect = Rect::from_min_size(origin + (corner + piece.margins[0]) * unit, piece.size * unit);
            Placed {
                form: piece.form,
                rect,
                slots: piece.slots.iter().map(|&slot| rect.min + (slot + Vec2::splat(0.5)) * unit).collect(),
                pitch: piece.pitch * unit,
            }
        };
        Self {
            arrangement,
            trays: pieces.into_iter().zip(corners).map(place).collect(),
            groups: style.groups.clone(),
            unit,
            bounds,
        }
    }

    /// The centres of a pile's marbles. Empty for a bar or a chessboard.
    pub(super) fn marbles(&self, pile: usize) -> Vec<Pos2> {
        let ((at, part), pile) = (self.arrangement.find(pile), &self.arrangement.position.piles[pile]);
        let (tray, placed) = (&self.arrangement.trays[at], &self.trays[at]);
        let count = if placed.form == Form::Marbles { pile.marbles() as usize } else { 0 };
        (0..count).map(|marble| placed.slots[tray.slot(tray.parts[part], pile, marble)]).collect()
    }

    /// The piles that are drawn as bars, with their places.
    pub fn bars(&self) -> impl Iterator<Item = (usize, Rect)> {
        self.arrangement
            .trays
            .iter()
            .zip(&self.trays)
            .filter(|(tray, _)| tray.is_bar)
            .map(|(tray, placed)| (tray.parts[0].pile, placed.rect))
    }

    /// Everything that can be clicked. A pile that can't use `grip` uses its own first.
    pub fn targets(&self, grip: Grip) -> Vec<Target> {
        let mut targets = Vec::new();
        for (index, pile) in self.arrangement.position.piles.iter().enumerate() {
            let placed = &self.trays[self.arrangement.find(index).0];
            let target = |centre, action: PileMove, marble| Target {
                centre,
                width: placed.pitch,
                played: action.in_pile(index),
                marble,
                legal: pile.allows(action),
            };
            if placed.form == Form::Chessboard {
                let step =
                    |action: PileMove, side: Side, size: u64| size - if action.side == side { 0 } else { action.take };
                let square = |action| {
                    placed.square(step(action, Side::Last, pile.sizes()[0]), step(action, Side::First, pile.sizes()[1]))
                };
                targets.extend(pile.moves().map(|action| target(square(action), action, None)));
            }
            let grips = pile.grips();
            let grip = if grips.contains(&grip) { grip } else { grips.first().copied().unwrap_or(Grip::ToEnd) };
            let marbles = (0..).zip(self.marbles(index));
            targets.extend(marbles.map(|(marble, centre)| {
                target(centre, pile.shape().move_at(pile.sizes(), marble, grip), Some(marble))
            }));
        }
        targets
    }
}
