//! Draws the wells, the marbles in them, and the move being considered.

use super::Slots;
use crate::{
    game::{
        Coded,
        board::marbles::{PileMove, Shape},
    },
    picture::{
        Pen, Scene, Type,
        board::{Marks, tray::Stage},
    },
    words::text,
};
use ecolor::Color32;
use emath::{Align2, Pos2, Rect, pos2, vec2};
use std::f32::consts::PI;

const RADIUS: f32 = 0.42;

/// A box round each line of `centres`.
pub fn boxes(centres: &[Pos2], padding: f32, unit: f32) -> Vec<Rect> {
    let lines = centres.chunk_by(|a, b| a.y == b.y || a.x == b.x);
    lines.map(|line| Rect::from_points(line).expand((0.5 + padding) * unit)).collect()
}

/// Writes a pile's letter to the left of its tray, and its value over the first marble.
pub fn label_at_left(scene: &mut Scene, stage: &Stage, marks: &Marks) {
    let (rect, unit, letter) = (stage.placed.rect, stage.unit, stage.letter(0));
    let style = stage.label_type(scene.palette).fitting(&letter, 0.7 * unit);
    scene.text(rect.left_center() - vec2(0.36 * unit, 0.0), Align2::RIGHT_CENTER, letter, style);
    stage.draw_value(scene, 0, rect.left_top() + vec2(0.5 * unit, 0.0), marks);
}

/// Rings a group that lies in these boxes. One that wraps is left open where it carries on.
pub fn ring(scene: &mut Scene, boxes: &[Rect], radius: f32, pen: Pen) {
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

impl Slots {
    pub(super) fn draw_wells(&self, scene: &mut Scene, stage: &Stage, marks: &Marks) {
        let (placed, palette, unit) = (stage.placed, scene.palette, stage.unit);
        for part in 0..self.parts.len() {
            let pen = stage.lit_pen(part, marks, palette);
            if let (Shape::Pair, &[first @ (1..), (1..)]) = (self.start.shape(), &*self.start) {
                let (upper, lower) = placed.slots.split_at(first as usize);
                for heap in [upper, lower] {
                    let rect = Rect::from_x_y_ranges(
                        placed.rect.x_range(),
                        Rect::from_points(heap).expand(0.5 * unit).y_range(),
                    );
                    scene.boxed(rect.expand(0.14 * unit), 0.6 * unit, palette.well, pen);
                }
                continue;
            }
            let boxes = if self.start.shape() == Shape::Line {
                boxes(&self.centres(stage, part), 0.08, unit)
            } else {
                vec![placed.rect.expand(0.14 * unit)]
            };
            // A line that wraps is one heap, so the ends at which it carries on are cut square.
            for [before, after] in boxes.array_windows() {
                scene.fill(before.with_min_x(before.center().x), 0.0, palette.well);
                scene.fill(after.with_max_x(after.center().x), 0.0, palette.well);
            }
            for &rect in &boxes {
                scene.fill(rect, 0.6 * unit, palette.well);
            }
            if pen.0 > 0.0 {
                ring(scene, &boxes, 0.6 * unit, pen);
            }
        }
        // Until a marble is lifted or taken, every dot is hidden.
        if !stage.has_begun && marks.preview.is_none() {
            return;
        }
        for (slot, &centre) in placed.slots.iter().enumerate() {
            scene.circle(centre, 0.09 * unit, palette.line, Pen::NONE);
            if stage.is_latest && self.just_taken.contains(&slot) {
                let pen = Pen((0.025 * unit).max(1.0), palette.line);
                scene.circle(centre, (RADIUS - 0.06) * unit, Color32::TRANSPARENT, pen);
            }
        }
    }

    pub(super) fn draw_marbles(&self, scene: &mut Scene, stage: &Stage, marks: &Marks) {
        let (centres, unit) = (&stage.placed.slots, stage.unit);
        let runs = self.start.iter().enumerate();
        let stripes: Vec<bool> =
            runs.flat_map(|(run, &length)| std::iter::repeat_n(self.start.is_striped(run), length as usize)).collect();
        for part in 0..self.parts.len() {
            let preview =
                marks.preview_in(stage.first_pile + part).map(|(action, colour)| (PileMove::decode(action), colour));
            let lifted = preview.map_or_else(Vec::new, |(action, _)| self.taken_slots(part, action));
            for slot in self.slots(part) {
                match preview {
                    Some((_, colour)) if lifted.contains(&slot) => {
                        scene.marble(centres[slot], (RADIUS - 0.05) * unit, stripes[slot], 0.55);
                        let pen = Pen((0.06 * unit).max(2.0), colour);
                        scene.circle(centres[slot], (RADIUS + 0.03) * unit, Color32::TRANSPARENT, pen);
                    }
                    _ => scene.marble(centres[slot], RADIUS * unit, stripes[slot], 1.0),
                }
            }
            if let Some((PileMove { take: 0, split, .. }, colour)) = preview {
                let cut = centres[self.slot(part, split as usize)] - vec2(0.5 * unit, 0.0);
                scene.fill(Rect::from_center_size(cut, vec2(0.09, 1.4) * unit), 0.04 * unit, colour);
            }
        }
        if let (true, Some(gone)) = (stage.is_latest, marks.leaving) {
            for &slot in &self.just_taken {
                let centre = centres[slot] - vec2(0.0, 0.9 * gone * unit);
                scene.marble(centre, RADIUS * unit * (1.0 - 0.3 * gone), stripes[slot], 1.0 - gone);
            }
        }
    }

    pub(super) fn draw_labels(&self, scene: &mut Scene, stage: &Stage, part: usize, marks: &Marks) {
        let (rect, unit, marbles) = (stage.placed.rect, stage.unit, &self.parts[part].marbles);
        let label = stage.label_type(scene.palette);
        let count = Type::bold(label.size * 1.1, scene.palette.ink);
        let beside = |y: f32| pos2(rect.right() + 0.36 * unit, y);
        match marbles.shape() {
            Shape::Stack => return self.label_below(scene, stage, part, rect, marks),
            Shape::Line => {
                if let Some(last_line) = boxes(&self.centres(stage, part), 0.0, unit).pop() {
                    self.label_below(scene, stage, part, last_line, marks);
                }
                return;
            }
            Shape::Heap => scene.text(beside(rect.center().y), Align2::LEFT_CENTER, marbles.count(), count),
            Shape::Row => {
                let runs = text::shortened(stage.pile(part).written(), 30);
                scene.centred(rect.center_bottom() + vec2(0.0, 0.44 * unit), runs, label);
            }
            Shape::Pair => {
                for (size, y) in marbles.iter().zip([rect.top() + 0.5 * unit, rect.bottom() - 0.5 * unit]) {
                    scene.text(beside(y), Align2::LEFT_CENTER, size, count);
                }
            }
        }
        label_at_left(scene, stage, marks);
    }

    fn label_below(&self, scene: &mut Scene, stage: &Stage, part: usize, around: Rect, marks: &Marks) {
        let caption = stage.caption(part, &text::shortened(stage.pile(part).written(), 12));
        let overhang = if self.start.shape() == Shape::Line { 0.5 } else { 2.2 };
        let style = stage.label_type(scene.palette).fitting(&caption, around.width() + overhang * stage.unit);
        scene.centred(around.center_bottom() + vec2(0.0, 0.46 * stage.unit), caption, style);
        stage.draw_value(scene, part, around.center_top(), marks);
    }
}
