//! A pair as a queen on a chessboard.

use super::{Layout, Marks, arrangement::Tray, layout::Placed};
use crate::{
    game::Pile,
    picture::{Palette, Pen, Scene, Type},
};
use emath::{Rect, Vec2, vec2};

impl Layout<'_> {
    pub(super) fn draw_chessboard(&self, scene: &mut Scene, tray: &Tray, placed: &Placed, marks: &Marks) {
        let (index, palette, unit) = (tray.parts[0].pile, scene.palette, placed.pitch);
        let (pile, label) = (
            &self.arrangement.position.piles[index],
            Type::plain((0.3 * self.unit).min(0.45 * unit).clamp(10.0, 20.0), palette.soft_ink),
        );
        let lit = self.tray_pen(index, marks, palette);
        scene.boxed(
            placed.rect.expand(1.0),
            2.0,
            palette.surface,
            if lit.0 > 0.0 { lit } else { Pen(2.0, palette.line) },
        );
        let cell = |column, row| Rect::from_center_size(placed.square(column, row), Vec2::splat(unit));
        for column in 0..=tray.slots.sizes()[0] {
            scene.centred(cell(column, 0).center() + vec2(0.0, 0.85 * unit), column, label);
            (0..=tray.slots.sizes()[1])
                .filter(|row| (column + row) % 2 == 1)
                .for_each(|row| scene.fill(cell(column, row), 0.0, palette.well));
        }
        (0..=tray.slots.sizes()[1])
            .for_each(|row| scene.centred(cell(0, row).center() - vec2(0.85 * unit, 0.0), row, label));
        scene.boxed(
            cell(0, 0).shrink(0.06 * unit),
            0.15 * unit,
            palette.accent.wash,
            Pen(0.04 * unit, palette.accent.fill),
        );
        let square_of = |pile: &Pile| placed.square(pile.sizes()[0], pile.sizes()[1]);
        pile.moves()
            .flat_map(|action| pile.after(action))
            .for_each(|reached| scene.circle(square_of(&reached), 0.1 * unit, palette.marbles[0], Pen::NONE));
        let queen = square_of(pile);
        if let Some((played, colour)) = marks.preview.filter(|preview| preview.0.pile == index) {
            pile.after(played.action).for_each(|reached| {
                scene.arrow(queen, queen.lerp(square_of(&reached), 0.5), square_of(&reached), Pen(0.08 * unit, colour))
            });
        }
        scene.marble(queen, 0.46 * unit, false, 1.0);
        let at = |x: f32, y: f32| queen + vec2(x, y) * unit;
        for (tip, left, right) in
            [(at(-0.26, -0.15), -0.18, 0.04), (at(0.0, -0.25), -0.13, 0.13), (at(0.26, -0.15), -0.04, 0.18)]
        {
            scene.polygon([tip, at(right, 0.13), at(left, 0.13)], Palette::IVORY);
            scene.circle(tip, 0.045 * unit, Palette::IVORY, Pen::NONE);
        }
        scene.fill(Rect::from_min_max(at(-0.18, 0.16), at(0.18, 0.23)), 0.02 * unit, Palette::IVORY);
    }
}
