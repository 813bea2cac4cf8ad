//! Draws the trays, the marbles, and the move being considered.

use super::{
    Layout,
    layout::{Form, Placed},
};
use crate::{
    game::{Move, Nimber, Shape, words},
    picture::{Palette, Pen, Scene, Type},
};
use ecolor::Color32;
use emath::{Align2, Pos2, Rect, pos2, vec2};
use std::f32::consts::PI;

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

/// Rings a group that lies in these boxes. One that wraps is left open where it carries on.
pub(super) fn ring(scene: &mut Scene, boxes: &[Rect], radius: f32, pen: Pen) {
    let (Some(&first), Some(&last)) = (boxes.first(), boxes.last()) else { return };
    if boxes.iter().all(|rect| rect.x_range() == first.x_range()) {
        return scene.outline(first.union(last), radius, pen);
    }
    // A group that is counted from the right runs backwards.
    let way = if first.top() < last.top() { 1.0 } else { -1.0 };
    for (index, rect) in boxes.iter().enumerate() {
        let (centre, half) = (rect.center(), 0.5 * rect.size());
        let at = |x: f32, y: f32| centre + vec2(x, y) * half;
        if index > 0 && index + 1 < boxes.len() {
            scene.line([at(-1.0, -1.0), at(1.0, -1.0)], pen);
            scene.line([at(-1.0, 1.0), at(1.0, 1.0)], pen);
            continue;
        }
        let open = if index == 0 { way } else { -way };
        let hub = centre - vec2(open * (half.x - half.y), 0.0);
        let round_end = (0..=16).map(|step| {
            let (sine, cosine) = (PI * step as f32 / 16.0).sin_cos();
            hub - half.y * vec2(open * sine, cosine)
        });
        scene.line([at(open, -1.0)].into_iter().chain(round_end).chain([at(open, 1.0)]).collect::<Vec<_>>(), pen);
    }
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

    pub(super) fn tray_pen(&self, pile: usize, marks: &Marks, palette: &Palette) -> Pen {
        if marks.lit_pile == Some(pile) { Pen((0.05 * self.unit).max(2.5), palette.hint.fill) } else { Pen::NONE }
    }

    fn draw_slots(&self, scene: &mut Scene, at: usize, marks: &Marks) {
        let (tray, placed, palette, unit) = (&self.arrangement.trays[at], &self.trays[at], scene.palette, self.unit);
        for part in &tray.parts {
            if let (Shape::Pair, &[first @ (1..), (1..)]) = (tray.slots.shape(), tray.slots.sizes()) {
                let (upper, lower) = placed.slots.split_at(first as usize);
                for heap in [upper, lower] {
                    let rect = Rect::from_x_y_ranges(
                        placed.rect.x_range(),
                        Rect::from_points(heap).expand(0.5 * unit).y_range(),
                    );
                    scene.boxed(
                        rect.expand(0.14 * unit),
                        0.6 * unit,
                        palette.well,
                        self.tray_pen(part.pile, marks, palette),
                    );
                }
                continue;
            }
            let boxes = if tray.slots.shape() == Shape::Line {
                self.boxes(&self.marbles(part.pile), 0.08)
            } else {
                vec![placed.rect.expand(0.14 * unit)]
            };
            // A line that wraps is one heap, so the ends at which it carries on are cut square.
            for [before, after] in boxes.array_windows() {
                scene.fill(before.with_min_x(before.center().x), 0.0, palette.well);
                scene.fill(after.with_max_x(after.center().x), 0.0, palette.well);
            }
            boxes.iter().for_each(|&rect| scene.fill(rect, 0.6 * unit, palette.well));
            let pen = self.tray_pen(part.pile, marks, palette);
            if pen.0 > 0.0 {
                ring(scene, &boxes, 0.6 * unit, pen);
            }
        }
        let just_taken =
            self.arrangement.just_taken.as_ref().filter(|taken| taken.0 == at).map_or(&[][..], |taken| &taken.1);
        // Until a marble is lifted or taken, every dot is hidden.
        let has_bare_slots = self.arrangement.just_taken.is_some() || marks.preview.is_some();
        for (slot, &centre) in placed.slots.iter().enumerate().filter(|_| has_bare_slots) {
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
            let below = around.center_bottom()
                + vec2(
                    0.0,
                    if placed.form == Form::Chessboard { 0.6 * placed.pitch + 0.38 * unit } else { 0.46 * unit },
                );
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
}
