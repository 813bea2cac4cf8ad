//! The arrows from the position in focus to its options.

use super::Frame;
use crate::{
    picture::{Pen, Scene},
    study::trace::{Mode, Step, View},
};
use emath::{Pos2, Rect, TSTransform, pos2, vec2};

/// More arrows than this would be a tangle. The other options are still lit.
const MOST_ARROWS: usize = 24;

/// A curve's start, the point it bends towards, and its end.
type Route = [Pos2; 3];

impl Frame<'_> {
    pub(super) fn draw_arrows(&self, scene: &mut Scene, step: &Step, camera: TSTransform) {
        let palette = scene.palette;
        let proof =
            step.proof().filter(|_| self.mode == Mode::WinLose && self.phase > 0.5 && step.node < self.coloured);
        // In a grid the lit row and column say it better, and the two parts of a split are not options.
        let most = if self.trace.view == View::Grid { 4 } else { MOST_ARROWS };
        let others = step
            .links
            .iter()
            .filter(|link| step.links.len() <= most && link.nodes.len() == 1)
            .filter(|link| proof.is_none_or(|proof| proof.nodes != link.nodes));
        for (link, is_proof) in others.map(|link| (link, false)).chain(proof.map(|link| (link, true))) {
            let colour = if proof.is_some() && !is_proof { palette.soft_ink } else { palette.ink };
            let pen = Pen(((if is_proof { 4.0 } else { 2.0 }) * camera.scaling).clamp(1.3, 5.0), colour);
            for &node in &link.nodes {
                let [start, bend, end] = self.route(step.node, node).map(|point| camera * point);
                // A pale edge keeps an arrow legible where it crosses coloured cells.
                scene.arrow(start, bend, end, Pen(pen.0 + 1.4, palette.ground));
                scene.arrow(start, bend, end, pen);
            }
        }
    }

    fn route(&self, node: usize, option: usize) -> Route {
        let (from, to) = (self.rect(node), self.rect(option));
        match self.trace.view {
            View::Strip => along_strip(from, to, if node < self.wrap { 150.0 } else { 62.0 }),
            View::Grid => across_grid(from, to),
            View::Graph => {
                let bend = from.center().lerp(to.center(), 0.5) - (to.center() - from.center()).rot90() * 0.14;
                [edge(from, bend, 1.06), bend, edge(to, bend, 1.06)]
            }
        }
    }
}

fn along_strip(from: Rect, to: Rect, headroom: f32) -> Route {
    if from.top() == to.top() {
        let (start, end) = (from.center_top() - vec2(0.0, 5.0), to.center_top() + vec2(6.0, -5.0));
        let rise = (26.0 + 0.36 * (from.left() - to.left()).abs()).min(headroom);
        return [start, start.lerp(end, 0.5) - vec2(0.0, rise), end];
    }
    // To an earlier line the arrow keeps to the gap between lines.
    let (start, end) = (from.center_top() - vec2(0.0, 3.0), to.center_bottom() + vec2(0.0, 4.0));
    [start, pos2(end.x, start.y - 0.25 * (start.y - end.y).min(54.0)), end]
}

/// To a neighbour the arrow is straight. A longer one runs beside the letters of the cells that it passes.
fn across_grid(from: Rect, to: Rect) -> Route {
    let (span, middle) = (to.center() - from.center(), from.center().lerp(to.center(), 0.5));
    if span.abs().max_elem() < 1.5 * from.width() {
        return [edge(from, middle, 0.6), middle, edge(to, middle, 0.6)];
    }
    let (along, aside) = (span.normalized(), -span.normalized().rot90());
    let bulge = if span.x == 0.0 || span.y == 0.0 { 44.0 } else { 25.0 };
    [from.center() + 21.0 * aside + 12.0 * along, middle + bulge * aside, to.center() + 21.0 * aside - 10.0 * along]
}

/// The point `reach` of the way from a box's centre to its edge, heading for `towards`.
fn edge(rect: Rect, towards: Pos2, reach: f32) -> Pos2 {
    let direction = towards - rect.center();
    rect.center() + direction * reach / (direction.abs() / (rect.size() / 2.0)).max_elem().max(1.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_arrow_across_a_grid_touches_no_letter() {
        let cell =
            |across: i8, up: i8| Rect::from_center_size(64.0 * pos2(across.into(), -f32::from(up)), vec2(60.0, 60.0));
        for (across, up) in [(1, 0), (0, 1), (1, 1)] {
            for length in 1..12 {
                let [start, bend, end] = across_grid(cell(across * length, up * length), cell(0, 0));
                for share in (0..=200).map(|step| step as f32 / 200.0) {
                    let point = start.lerp(bend, share).lerp(bend.lerp(end, share), share).to_vec2();
                    let from_letter = (point - (point / 64.0).round() * 64.0).abs();
                    assert!(from_letter.x > 15.0 || from_letter.y > 12.0, "{length} × ({across}, {up})");
                }
            }
        }
    }
}
