//! A pair as a queen on a chessboard.

use crate::{
    game::{
        Coded,
        board::marbles::{Marbles, PileMove, Shape, Side},
    },
    picture::{
        Palette, Pen, Scene, Type,
        board::{
            Act, Marks, Target,
            tray::{Fit, Piece, Stage},
        },
    },
    words::{Message, msg, text},
};
use emath::{Pos2, Rect, Vec2, pos2, vec2};

const LONGEST_SIDE: u64 = 24;
/// A chessboard with squares the size of marbles would dwarf the other piles of a sum.
const SQUARE_BESIDE_MARBLES: f32 = 0.66;

pub fn fits(pile: &Marbles) -> bool {
    pile.shape() == Shape::Pair && pile.iter().all(|&side| side <= LONGEST_SIDE)
}

pub fn piece(start: &Marbles, fit: &Fit) -> Piece {
    let square = if fit.has_plain_trays { SQUARE_BESIDE_MARBLES } else { 1.0 };
    Piece {
        size: square * vec2(start[0] as f32 + 1.0, start[1] as f32 + 1.0),
        slots: Vec::new(),
        margins: [vec2(0.8 * square, fit.above()), vec2(0.4, 0.65 * square + 0.65)],
        stands: true,
        pitch: square,
    }
}

fn square(stage: &Stage, place: &[u64]) -> Pos2 {
    let (rect, pitch) = (stage.placed.rect, stage.placed.pitch);
    pos2(rect.left() + (place[0] as f32 + 0.5) * pitch, rect.bottom() - (place[1] as f32 + 0.5) * pitch)
}

pub fn targets(stage: &Stage, queen: &Marbles) -> Vec<Target> {
    let target = |(spot, action): (u128, PileMove)| {
        let (centre, pile) = (square(stage, &queen.after(action).first), stage.first_pile);
        Target {
            rank: action.take,
            spot,
            ..Target::new(centre, stage.placed.pitch, pile, Act::Play(action.in_pile(pile)))
        }
    };
    (0..).zip(stage.pile(0).moves().map(PileMove::decode)).map(target).collect()
}

pub fn instruction(stage: &Stage, action: PileMove) -> Message {
    let way = match action.side {
        Side::First => "left",
        Side::Last => "down",
        Side::Both => "diagonal",
    };
    let letter = stage.letter(0);
    msg!(marbles_slide, is_alone = letter.is_empty(), letter, count = action.take, way)
}

pub fn draw(scene: &mut Scene, stage: &Stage, start: &Marbles, queen: &Marbles, marks: &Marks) {
    let (palette, rect, pitch) = (scene.palette, stage.placed.rect, stage.placed.pitch);
    let lit = stage.lit_pen(0, marks, palette);
    scene.boxed(rect.expand(1.0), 2.0, palette.surface, if lit.0 > 0.0 { lit } else { Pen(2.0, palette.line) });
    let cell = |column, row| Rect::from_center_size(square(stage, &[column, row]), Vec2::splat(pitch));
    let label = Type::plain((0.3 * stage.unit).min(0.45 * pitch).clamp(10.0, 20.0), palette.soft_ink);
    for column in 0..=start[0] {
        scene.centred(cell(column, 0).center() + vec2(0.0, 0.85 * pitch), column, label);
        for row in (0..=start[1]).filter(|row| (column + row) % 2 == 1) {
            scene.fill(cell(column, row), 0.0, palette.well);
        }
    }
    for row in 0..=start[1] {
        scene.centred(cell(0, row).center() - vec2(0.85 * pitch, 0.0), row, label);
    }
    let corner = cell(0, 0).shrink(0.06 * pitch);
    scene.boxed(corner, 0.15 * pitch, palette.accent.wash, Pen(0.04 * pitch, palette.accent.fill));
    for target in targets(stage, queen) {
        scene.circle(target.centre, 0.1 * pitch, palette.marbles[0], Pen::NONE);
    }
    let from = square(stage, queen);
    if let Some((action, colour)) = marks.preview_in(stage.first_pile) {
        let to = square(stage, &queen.after(PileMove::decode(action)).first);
        scene.arrow(from, from.lerp(to, 0.5), to, Pen(0.08 * pitch, colour));
    }
    draw_queen(scene, from, pitch);
    let caption = stage.caption(0, &text::shortened(stage.pile(0).written(), 12));
    let style = stage.label_type(palette).fitting(&caption, rect.width() + 2.2 * stage.unit);
    scene.centred(rect.center_bottom() + vec2(0.0, 0.6 * pitch + 0.38 * stage.unit), caption, style);
    stage.draw_value(scene, 0, rect.center_top(), marks);
}

pub fn draw_queen(scene: &mut Scene, centre: Pos2, pitch: f32) {
    scene.marble(centre, 0.46 * pitch, false, 1.0);
    let at = |x: f32, y: f32| centre + vec2(x, y) * pitch;
    for (tip, left, right) in
        [(at(-0.26, -0.15), -0.18, 0.04), (at(0.0, -0.25), -0.13, 0.13), (at(0.26, -0.15), -0.04, 0.18)]
    {
        scene.polygon([tip, at(right, 0.13), at(left, 0.13)], Palette::IVORY);
        scene.circle(tip, 0.045 * pitch, Palette::IVORY, Pen::NONE);
    }
    scene.fill(Rect::from_min_max(at(-0.18, 0.16), at(0.18, 0.23)), 0.02 * pitch, Palette::IVORY);
}
