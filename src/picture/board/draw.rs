//! Draws the trays, the marbles, and the move being considered.

use super::{
    Layout,
    arrangement::Tray,
    layout::{Form, Placed},
};
use crate::{
    game::{Move, Nimber, Pile, Shape, words},
    picture::{Palette, Pen, Scene, Type},
};
use ecolor::Color32;
use emath::{Align2, Pos2, Rect, Vec2, pos2, vec2};

const RADIUS: f32 = 0.42;

/// What to show besides the marbles.
#[derive(Clone, Debug, Default)]
pub struct Marks {
    /// A legal move whose marbles are lifted, with the colour of their rings.
    pub preview: Option<(Move, Color32)>,
    pub lit_pile: Option<usize>,
    pub values: Vec<Option<Nimber>>,
    /// How far the marbles of the last move are on their way out, from 0 to 1.
    pub leaving: Option<f32>,
}

impl Layout<'_> {
    pub fn draw(&self, scene: &mut Scene, marks: &Marks) {
        let lifted = marks.preview.map(|(played, colour)| (self.arrangement.taken_slots(played), colour));
        for (at, (tray, placed)) in self.arrangement.trays.iter().zip(&self.trays).enumerate() {
            if !scene.bounds.intersects(placed.rect.expand(2.0 * self.unit)) {
                continue;
            }
            match placed.form {
                Form::Bar => self.draw_bar(scene, tray, placed.rect, marks),
                Form::Chessboard => self.draw_chessboard(scene, tray, placed, marks),
                Form::Marbles => {
                    self.draw_slots(scene, at, marks);
                    self.draw_marbles(
                        scene,
                        at,
                        lifted
                            .as_ref()
                            .filter(|lifted| lifted.0.0 == at)
                            .map(|((_, slots), colour)| (&slots[..], *colour)),
                        marks,
                    );
                }
            }
            tray.parts.iter().for_each(|part| self.draw_labels(scene, part.pile, placed, marks));
        }
        if let Some((played, colour)) = marks.preview.filter(|(played, _)| played.action.take == 0)
            && let Some(&after) = self.marbles(played.pile).get(played.action.split as usize)
        {
            scene.fill(
                Rect::from_center_size(after - vec2(0.5 * self.unit, 0.0), vec2(0.09, 1.4) * self.unit),
                0.04 * self.unit,
                colour,
            );
        }
    }

    /// A box round each line of `centres`.
    pub(super) fn boxes(&self, centres: &[Pos2], padding: f32) -> Vec<Rect> {
        centres
            .chunk_by(|a, b| a.y == b.y || a.x == b.x)
            .map(|line| Rect::from_points(line).expand((0.5 + padding) * self.unit))
            .collect()
    }

    fn tray_pen(&self, pile: usize, marks: &Marks, palette: &Palette) -> Pen {
        if marks.lit_pile == Some(pile) { Pen((0.05 * self.unit).max(2.5), palette.hint.fill) } else { Pen::NONE }
    }

    fn draw_slots(&self, scene: &mut Scene, at: usize, marks: &Marks) {
        let (tray, placed, palette, unit) = (&self.arrangement.trays[at], &self.trays[at], scene.palette, self.unit);
        for part in &tray.parts {
            let boxes = if tray.slots.shape() == Shape::Line {
                self.boxes(&self.marbles(part.pile), 0.08)
            } else {
                vec![placed.rect.expand(0.14 * unit)]
            };
            boxes
                .into_iter()
                .for_each(|rect| scene.boxed(rect, 0.6 * unit, palette.well, self.tray_pen(part.pile, marks, palette)));
        }
        let just_taken =
            self.arrangement.just_taken.as_ref().filter(|taken| taken.0 == at).map_or(&[][..], |taken| &taken.1);
        for (slot, &centre) in placed.slots.iter().enumerate() {
            scene.circle(centre, 0.09 * unit, palette.line, Pen::NONE);
            if just_taken.contains(&slot) {
                scene.circle(
                    centre,
                    (RADIUS - 0.06) * unit,
                    Color32::TRANSPARENT,
                    Pen((0.025 * unit).max(1.0), palette.line),
                );
            }
        }
    }

    fn draw_marbles(&self, scene: &mut Scene, at: usize, lifted: Option<(&[usize], Color32)>, marks: &Marks) {
        let (tray, placed, unit) = (&self.arrangement.trays[at], &self.trays[at], self.unit);
        let stripes = tray.stripes();
        for &part in &tray.parts {
            let pile = &self.arrangement.position.piles[part.pile];
            for slot in (0..pile.marbles() as usize).map(|marble| tray.slot(part, pile, marble)) {
                let ring = lifted.filter(|lifted| lifted.0.contains(&slot)).map(|lifted| lifted.1);
                scene.marble(
                    placed.slots[slot],
                    (RADIUS - if ring.is_some() { 0.05 } else { 0.0 }) * unit,
                    stripes[slot],
                    if ring.is_some() { 0.55 } else { 1.0 },
                );
                if let Some(colour) = ring {
                    scene.circle(
                        placed.slots[slot],
                        (RADIUS + 0.03) * unit,
                        Color32::TRANSPARENT,
                        Pen((0.06 * unit).max(2.0), colour),
                    );
                }
            }
        }
        if let (Some((_, slots)), Some(gone)) =
            (self.arrangement.just_taken.as_ref().filter(|taken| taken.0 == at), marks.leaving)
        {
            for &slot in slots {
                scene.marble(
                    placed.slots[slot] - vec2(0.0, 0.9 * gone * unit),
                    RADIUS * unit * (1.0 - 0.3 * gone),
                    stripes[slot],
                    1.0 - gone,
                );
            }
        }
    }

    fn draw_labels(&self, scene: &mut Scene, index: usize, placed: &Placed, marks: &Marks) {
        let (position, palette, unit) = (&self.arrangement.position, scene.palette, self.unit);
        let pile = &position.piles[index];
        let size = (0.34 * unit).clamp(10.0, 28.0);
        let (letter, count) = (Type::bold(size, palette.soft_ink), Type::bold(size * 1.1, palette.ink));
        let name = if position.piles.len() > 1 { words::pile_letter(index) } else { String::new() };
        let marbles = self.marbles(index);
        let value_at = if placed.form == Form::Chessboard
            || matches!(pile.shape(), Shape::Stack | Shape::Line) && placed.form == Form::Marbles
        {
            let around = if pile.shape() == Shape::Line { self.boxes(&marbles, 0.0).pop() } else { Some(placed.rect) };
            let Some(around) = around else { return };
            let below =
                around.center_bottom() + vec2(0.0, if placed.form == Form::Chessboard { 0.95 } else { 0.46 } * unit);
            let sizes = words::shortened(pile.sizes_text(), 12);
            let text = if name.is_empty() || sizes.is_empty() { name + &sizes } else { format!("{name}: {sizes}") };
            scene.centred(
                below,
                &text,
                letter.fitting(&text, around.width() + if pile.shape() == Shape::Line { 0.5 } else { 2.2 } * unit),
            );
            around.center_top()
        } else {
            scene.text(
                placed.rect.left_center() - vec2(0.36 * unit, 0.0),
                Align2::RIGHT_CENTER,
                &name,
                letter.fitting(&name, 0.7 * unit),
            );
            let beside = |y: f32| pos2(placed.rect.right() + 0.36 * unit, y);
            match (placed.form, pile.shape()) {
                (Form::Marbles, Shape::Heap) => {
                    scene.text(beside(placed.rect.center().y), Align2::LEFT_CENTER, pile.marbles(), count)
                }
                (Form::Marbles, Shape::Row) => {
                    scene.centred(
                        placed.rect.center_bottom() + vec2(0.0, 0.44 * unit),
                        words::shortened(pile.sizes_text(), 30),
                        letter,
                    );
                }
                (Form::Marbles, Shape::Pair) => {
                    for (size, y) in
                        pile.sizes().iter().zip([placed.rect.top() + 0.5 * unit, placed.rect.bottom() - 0.5 * unit])
                    {
                        scene.text(beside(y), Align2::LEFT_CENTER, size, count);
                    }
                }
                _ => {}
            }
            placed.rect.left_top() + vec2(0.5 * unit, 0.0)
        };
        if let Some(value) = marks.values.get(index).filter(|_| pile.has_moves()) {
            let text = value.map_or("G = ?".into(), |value| format!("G = {}", words::shortened(value, 9)));
            let height = (0.34 * unit).clamp(18.0, 28.0);
            scene.badge(value_at - vec2(0.0, 0.1 * unit + 0.5 * height), &text, height, palette.ink, palette.surface);
        }
    }

    /// The end runs at full length, with any between them summed up.
    fn draw_bar(&self, scene: &mut Scene, tray: &Tray, rect: Rect, marks: &Marks) {
        let (index, palette, unit) = (tray.parts[0].pile, scene.palette, self.unit);
        let pile: &Pile = &self.arrangement.position.piles[index];
        let pen = marks
            .preview
            .filter(|preview| preview.0.pile == index)
            .map_or(self.tray_pen(index, marks, palette), |preview| Pen((0.05 * unit).max(2.5), preview.1));
        scene.boxed(rect.expand(0.14 * unit), 0.55 * unit, palette.well, pen);
        let last = pile.sizes().len() - 1;
        let run = |run: usize| (words::grouped(pile.sizes()[run]), Some(pile.is_striped(run)));
        let segments: Vec<(String, Option<bool>)> = if last < 4 {
            (0..=last).map(run).collect()
        } else {
            vec![run(0), (words::count(last - 1, "run"), None), run(last)]
        };
        let weight = |text: &str| text.len() as f32 + 7.0;
        let (total, mut left) = (segments.iter().map(|segment| weight(&segment.0)).sum::<f32>(), rect.left());
        for (text, striped) in segments {
            let segment = Rect::from_x_y_ranges(left..=left + rect.width() * weight(&text) / total, rect.y_range())
                .shrink2(vec2(0.03 * unit, 0.0));
            left += rect.width() * weight(&text) / total;
            scene.boxed(
                segment,
                0.45 * unit,
                palette.surface,
                Pen(
                    (0.03 * unit).max(1.5),
                    striped.map_or(palette.line, |striped| palette.marbles[usize::from(striped)]),
                ),
            );
            let marble = striped.map_or(0.0, |striped| {
                scene.marble(segment.left_center() + vec2(0.45 * unit, 0.0), 0.33 * unit, striped, 1.0);
                0.7 * unit
            });
            scene.centred(
                segment.center() + vec2(marble / 2.0, 0.0),
                &text,
                Type::bold(0.38 * unit, palette.ink).fitting(&text, segment.width() - marble - 0.15 * unit),
            );
        }
    }

    fn draw_chessboard(&self, scene: &mut Scene, tray: &Tray, placed: &Placed, marks: &Marks) {
        let (index, palette, unit) = (tray.parts[0].pile, scene.palette, self.unit);
        let (pile, label) =
            (&self.arrangement.position.piles[index], Type::plain((0.3 * unit).clamp(10.0, 20.0), palette.soft_ink));
        let lit = self.tray_pen(index, marks, palette);
        scene.boxed(
            placed.rect.expand(1.0),
            2.0,
            palette.surface,
            if lit.0 > 0.0 { lit } else { Pen(2.0, palette.line) },
        );
        let cell = |column, row| Rect::from_center_size(self.square(placed, column, row), Vec2::splat(unit));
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
        let square_of = |pile: &Pile| self.square(placed, pile.sizes()[0], pile.sizes()[1]);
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
