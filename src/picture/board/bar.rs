//! A pile with too many marbles to draw: a bar of its runs, each a number on a heap of marbles.

use super::{
    Layout, Marks,
    arrangement::{MOST_MARBLES, MOST_RUNS_IN_BAR, Tray},
};
use crate::{
    game::{Shape, words},
    picture::{Pen, Scene, Type},
};
use emath::{Align2, Pos2, Rect, Vec2, vec2};

/// Marbles that touch, each line in the hollows of the last.
const PACKED: Vec2 = vec2(0.84, 0.73);

/// One run, or several that are summed up.
struct Segment {
    text: String,
    /// Its length, and whether it is striped.
    run: Option<(u64, bool)>,
}

impl Segment {
    /// Room for the number, and a little more for a longer run.
    fn weight(&self) -> f32 {
        self.text.len() as f32
            + 7.0
            + self.run.map_or(0.0, |run| if u128::from(run.0) > MOST_MARBLES { 12.0 } else { 0.0 })
    }
}

impl Layout<'_> {
    /// The end runs at full length, with any between them summed up.
    pub(super) fn draw_bar(&self, scene: &mut Scene, tray: &Tray, rect: Rect, marks: &Marks) {
        let (index, palette, unit) = (tray.parts[0].pile, scene.palette, self.unit);
        let pile = &self.arrangement.position.piles[index];
        let pen = marks
            .preview
            .filter(|preview| preview.0.pile == index)
            .map_or(self.tray_pen(index, marks, palette), |preview| Pen((0.05 * unit).max(2.5), preview.1));
        scene.boxed(rect.expand(0.14 * unit), 0.55 * unit, palette.well, pen);
        if pile.shape() == Shape::Stack {
            let label = Type::bold((0.34 * unit).clamp(10.0, 28.0), palette.soft_ink);
            scene.text(rect.left_bottom() + vec2(0.3, 0.44) * unit, Align2::LEFT_CENTER, "↑ top", label);
        }
        let last = pile.sizes().len() - 1;
        let run = |run: usize| Segment {
            text: words::grouped(pile.sizes()[run]),
            run: Some((pile.sizes()[run], pile.is_striped(run))),
        };
        let segments: Vec<Segment> = if last < MOST_RUNS_IN_BAR {
            (0..=last).map(run).collect()
        } else {
            vec![run(0), Segment { text: words::count(last - 1, "run"), run: None }, run(last)]
        };
        let (total, mut left) = (segments.iter().map(Segment::weight).sum::<f32>(), rect.left());
        for segment in segments {
            let right = left + rect.width() * segment.weight() / total;
            self.draw_segment(
                scene,
                &segment,
                Rect::from_x_y_ranges(left..=right, rect.y_range()).shrink2(vec2(0.03 * unit, 0.0)),
            );
            left = right;
        }
    }

    fn draw_segment(&self, scene: &mut Scene, Segment { text, run }: &Segment, rect: Rect) {
        let (palette, unit) = (scene.palette, self.unit);
        // Only a run that is too long to count is heaped, and it never shows more marbles than it has.
        let heaped = run.filter(|&(length, _)| rect.width() > 2.5 * unit && u128::from(length) > MOST_MARBLES);
        let mut plate = Rect::from_center_size(rect.center(), vec2(rect.width(), 0.9 * unit));
        if let Some((length, striped)) = heaped {
            self.packed(rect)
                .into_iter()
                .rev()
                .take(length.min(1 << 20) as usize)
                .for_each(|centre| scene.marble(centre, 0.41 * unit, striped, 1.0));
            let width = (1.0 + 0.28 * text.len() as f32) * unit;
            plate = Rect::from_center_size(rect.center(), vec2(width.min(rect.width()), 0.9 * unit));
        }
        let edge = run.map_or(palette.line, |(_, striped)| palette.marbles[usize::from(striped)]);
        scene.boxed(plate, 0.5 * plate.height(), palette.surface, Pen((0.03 * unit).max(1.5), edge));
        if let (Some((_, striped)), None) = (run, heaped) {
            scene.marble(plate.left_center() + vec2(0.45 * unit, 0.0), 0.33 * unit, *striped, 1.0);
            plate.min.x += 0.7 * unit;
        }
        let size = if heaped.is_some() { 0.46 } else { 0.38 } * unit;
        scene.centred(plate.center(), text, Type::bold(size, palette.ink).fitting(text, plate.width() - 0.15 * unit));
    }

    /// The centres of as many marbles as fit.
    fn packed(&self, rect: Rect) -> Vec<Pos2> {
        let pitch = PACKED * self.unit;
        let counts = ((rect.size() - Vec2::splat(pitch.x)) / pitch).floor().max(Vec2::ZERO);
        let corner = rect.center() - 0.5 * counts * pitch;
        let mut centres = Vec::new();
        for line in 0..=counts.y as usize {
            for column in line % 2..=counts.x as usize {
                centres.push(corner + pitch * vec2(column as f32 - 0.5 * (line % 2) as f32, line as f32));
            }
        }
        centres
    }
}
