//! Packs the trays into a space, as large as they will go. Sizes are in units of one marble's slot.

use super::arrangement::{Arrangement, Tray};
use crate::game::{Grip, Move, PileMove, Shape, Side};
use emath::{Pos2, Rect, Vec2, pos2, vec2};

const GROUP_GAP: f32 = 0.42;
const CUT_GAP: f32 = 0.6;
const BAR: Vec2 = vec2(8.0, 0.9);
const BETWEEN: Vec2 = vec2(0.6, 0.3);

#[derive(Clone, Debug, Default)]
pub struct Style {
    /// For each pile, the size of the groups to set its marbles in.
    pub groups: Vec<Option<u64>>,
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
    /// Stacks stand side by side; anything else is clearest on a line of its own.
    stands: bool,
}

impl Piece {
    fn of(tray: &Tray, style: &Style, wrap: usize) -> Self {
        let (shape, sizes) = (tray.slots.shape(), tray.slots.sizes());
        let above = if style.shows_values { 0.75 } else { 0.16 };
        let beside = [vec2(0.95, above), vec2(0.95, 0.16)];
        if tray.is_bar {
            return Self { form: Form::Bar, size: BAR, slots: Vec::new(), margins: beside, stands: false };
        }
        if style.queen && tray.fits_chessboard() {
            let size = vec2(sizes[0] as f32 + 1.0, sizes[1] as f32 + 1.0);
            return Self {
                form: Form::Chessboard,
                size,
                slots: Vec::new(),
                margins: [vec2(0.8, above), vec2(0.8, 1.3)],
                stands: true,
            };
        }
        let group = style.groups.get(tray.parts[0].pile).copied().flatten().map_or(usize::MAX, |group| group as usize);
        let wrap = if group <= wrap { wrap / group * group } else { wrap };
        let row_height = if shape == Shape::Line { 1.75 } else { 1.0 + if group < usize::MAX { 0.2 } else { 0.0 } };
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
                in_rows(slot - first) + vec2(0.0, first.div_ceil(wrap).max(1) as f32 + 0.25)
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
        Self { form: Form::Marbles, size, slots, margins, stands: shape == Shape::Stack }
    }

    fn outer(&self) -> Vec2 {
        self.size + self.margins[0] + self.margins[1]
    }
}

/// Each piece's corner and the size of the whole, in lines no wider than `width`.
/// With no width, lying pieces get a line each, and standing ones line up beside them.
fn pack(pieces: &[Piece], width: Option<f32>) -> (Vec<Vec2>, Vec2) {
    let mut corners = vec![Vec2::ZERO; pieces.len()];
    let Some(width) = width else {
        let extent = |stands: bool| pieces.iter().filter(move |piece| piece.stands == stands).map(Piece::outer);
        let lying = extent(false)
            .fold(vec2(-BETWEEN.x, -BETWEEN.y), |all, size| vec2(all.x.max(size.x), all.y + size.y + BETWEEN.y));
        let height = extent(true).fold(lying.y, |height, size| height.max(size.y));
        let standing: f32 = extent(true).map(|size| size.x + BETWEEN.x).sum();
        let (lying_left, standing_left) =
            if pieces.first().is_some_and(|first| first.stands) { (standing, 0.0) } else { (0.0, lying.x + BETWEEN.x) };
        let mut next = vec2(standing_left, (height - lying.y) / 2.0);
        for (corner, piece) in corners.iter_mut().zip(pieces) {
            *corner = if piece.stands { vec2(next.x, height - piece.outer().y) } else { vec2(lying_left, next.y) };
            next += (piece.outer() + BETWEEN) * if piece.stands { Vec2::X } else { Vec2::Y };
        }
        return (corners, vec2(lying.x + standing, height));
    };
    // Equal columns keep a crowd of piles tidy.
    let pitch = pieces.iter().map(|piece| piece.outer().x).fold(0.0, f32::max) + BETWEEN.x;
    let columns = (((width + BETWEEN.x) / pitch) as usize).clamp(1, pieces.len().max(1));
    let mut top = 0.0;
    for (corners, line) in corners.chunks_mut(columns).zip(pieces.chunks(columns)) {
        let height = line.iter().map(|piece| piece.outer().y).fold(0.0, f32::max);
        for (column, (corner, piece)) in corners.iter_mut().zip(line).enumerate() {
            *corner = vec2(column as f32 * pitch, top + height - piece.outer().y);
        }
        top += height + BETWEEN.y;
    }
    (corners, vec2(columns as f32 * pitch - BETWEEN.x, top - BETWEEN.y))
}

impl<'a> Layout<'a> {
    pub fn new(arrangement: &'a Arrangement, style: &Style, space: Rect) -> Self {
        let has_chessboard = style.queen && arrangement.trays.iter().any(Tray::fits_chessboard);
        let (least, most) = (style.unit.0 * if has_chessboard { 0.6 } else { 1.0 }, style.unit.1);
        let longest = arrangement
            .trays
            .iter()
            .filter(|tray| !tray.is_bar)
            .map(|tray| tray.slots.marbles() as usize)
            .max()
            .unwrap_or(0);
        let mut best: Option<(f32, usize, Option<f32>)> = None;
        // Whole lines and one pile to a line are easier to read, so the alternatives must be clearly larger to win.
        for (wrap, merit) in [(100, 1.0), (20, 0.74), (10, 0.62), (5, 0.25)]
            .into_iter()
            .filter(|&(wrap, _)| wrap == 100 || wrap < longest)
        {
            let pieces: Vec<Piece> = arrangement.trays.iter().map(|tray| Piece::of(tray, style, wrap)).collect();
            let widths =
                (0..12).map(|step| Some(space.width() / least / 1.2_f32.powi(step))).filter(|_| pieces.len() > 1);
            for width in std::iter::once(None).chain(widths) {
                let size = pack(&pieces, width).1;
                let (across, down) = (space.width() / size.x, space.height() / size.y);
                // Too tall can be scrolled; too wide can't.
                let score = across.min(down).min(most)
                    * merit
                    * if width.is_none() { 1.0 } else { 0.72 }
                    * if across < least { 1e-3 } else { 1.0 };
                if best.is_none_or(|best| score > best.0) {
                    best = Some((score, wrap, width));
                }
            }
        }
        let (_, wrap, width) = best.unwrap_or((0.0, 100, None));
        let pieces: Vec<Piece> = arrangement.trays.iter().map(|tray| Piece::of(tray, style, wrap)).collect();
        let (corners, size) = pack(&pieces, width);
        let unit = (space.height() / size.y).max(least).min(space.width() / size.x).min(most);
        let bounds = space.with_max_y(space.max.y.max(space.min.y + size.y * unit));
        let origin = bounds.center() - size * unit / 2.0;
        let place = |(piece, corner): (Piece, Vec2)| {
            let rect = Rect::from_min_size(origin + (corner + piece.margins[0]) * unit, piece.size * unit);
            Placed {
                form: piece.form,
                rect,
                slots: piece.slots.iter().map(|&slot| rect.min + (slot + Vec2::splat(0.5)) * unit).collect(),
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

    pub(super) fn square(&self, board: &Placed, column: u64, row: u64) -> Pos2 {
        pos2(
            board.rect.left() + (column as f32 + 0.5) * self.unit,
            board.rect.bottom() - (row as f32 + 0.5) * self.unit,
        )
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
                played: action.in_pile(index),
                marble,
                legal: pile.allows(action),
            };
            if placed.form == Form::Chessboard {
                let step =
                    |action: PileMove, side: Side, size: u64| size - if action.side == side { 0 } else { action.take };
                let square = |action| {
                    self.square(
                        placed,
                        step(action, Side::Last, pile.sizes()[0]),
                        step(action, Side::First, pile.sizes()[1]),
                    )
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
