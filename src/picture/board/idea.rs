//! Draws a reason on the marbles, in the game's own terms.

use super::{Layout, Style, Target, draw::ring};
use crate::{
    game::{EndCount, Move, Outcome, PileReason, words},
    picture::{Pen, Scene},
    solve::Reason,
};
use emath::{Pos2, Rect, Vec2, vec2};

/// In a sum, a Nim heap is bundled into its binary digits.
fn has_bundles(reason: &Reason) -> bool {
    let live = || reason.piles.iter().filter(|pile| pile.why != PileReason::NoMoves);
    reason.rests_on_values() && live().count() > 1 && live().any(|pile| pile.why == PileReason::Size)
}

impl Style {
    /// Sets apart the groups that the reason counts in.
    pub fn group_by(&mut self, reason: &Reason) {
        let group = |why: &PileReason| {
            if let PileReason::Remainder { group: group @ ..=20 } = *why { Some(group) } else { None }
        };
        self.groups = reason.piles.iter().map(|pile| group(&pile.why)).collect();
        self.has_bundles = has_bundles(reason);
    }
}

impl Layout<'_> {
    fn badge_height(&self) -> f32 {
        (0.44 * self.unit).clamp(15.0, 34.0)
    }

    pub fn draw_idea(&self, scene: &mut Scene, reason: &Reason, targets: &[Target]) {
        if !reason.rests_on_values() {
            return;
        }
        let (palette, unit) = (scene.palette, self.unit);
        let pen = Pen((0.035 * unit).max(1.5), palette.hint.fill);
        for (index, (pile, working)) in self.arrangement.position.piles.iter().zip(&reason.piles).enumerate() {
            let marbles = self.marbles(index);
            match &working.why {
                PileReason::Remainder { .. } => {
                    let Some(group) = self.groups.get(index).copied().flatten() else { continue };
                    let whole = marbles.chunks_exact(group as usize);
                    for (number, &centre) in (1..).zip(whole.remainder()) {
                        scene.badge(
                            centre,
                            &number.to_string(),
                            self.badge_height(),
                            palette.hint.fill,
                            palette.hint.on_fill,
                        );
                    }
                    whole.for_each(|group| ring(scene, &self.boxes(group, 0.02), 0.52 * unit, pen));
                }
                PileReason::Size if has_bundles(reason) => {
                    let mut rest = &marbles[..];
                    while let Some((bundle, later)) = rest.len().checked_ilog2().map(|bit| rest.split_at(1 << bit)) {
                        ring(scene, &self.boxes(bundle, -0.03), 0.47 * unit, pen);
                        rest = later;
                    }
                }
                PileReason::CountOut(top) => self.count_out(scene, &marbles, *top, pen),
                PileReason::Ends(left, right) => {
                    self.count_out(scene, &marbles, *left, pen);
                    self.count_out(scene, &marbles.iter().rev().copied().collect::<Vec<_>>(), *right, pen);
                }
                PileReason::Mex(values) => {
                    let moves: Vec<_> = pile.moves().collect();
                    for target in targets.iter().filter(|target| target.legal && target.played.pile == index) {
                        let value = moves
                            .iter()
                            .position(|&action| action == pile.listed_form(target.played.action))
                            .map(|at| values[at]);
                        value.inspect(|value| {
                            scene.badge(
                                target.centre,
                                &value.to_string(),
                                self.badge_height(),
                                palette.hint.fill,
                                palette.hint.on_fill,
                            )
                        });
                    }
                }
                _ => {}
            }
        }
    }

    /// Rings and numbers the runs that count, from the start of `marbles`.
    fn count_out(&self, scene: &mut Scene, marbles: &[Pos2], end: EndCount, pen: Pen) {
        let mut rest = marbles;
        for number in 1..=end.count() {
            let Some((run, later)) =
                rest.split_at_checked(if number > end.equal_runs { end.next } else { end.length } as usize)
            else {
                return;
            };
            rest = later;
            let boxes = self.boxes(run, -0.02);
            ring(scene, &boxes, 0.48 * self.unit, pen);
            let tone = scene.palette.hint;
            scene.badge(
                boxes.first().map_or(Pos2::ZERO, Rect::center),
                &words::ordinal(number),
                self.badge_height(),
                tone.fill,
                tone.on_fill,
            );
        }
    }

    /// Ticks each move that wins for whoever makes it, and crosses the rest.
    ///
    /// W, L and their colours are kept for positions: a winning move leads to a losing one.
    pub fn mark_moves(&self, scene: &mut Scene, targets: &[Target], judge: impl Fn(Move) -> Option<Outcome>) {
        let palette = scene.palette;
        for target in targets.iter().filter(|target| target.legal) {
            let Some(outcome) = judge(target.played) else { continue };
            let centre = target.centre + target.marble.map_or(Vec2::ZERO, |_| vec2(0.0, 0.3 * self.unit));
            let radius = (0.5 * self.badge_height()).min(0.36 * target.width);
            let at = |x: f32, y: f32| centre + radius * vec2(x, y);
            if outcome == Outcome::Win {
                scene.circle(centre, 1.1 * radius, palette.ink, Pen(0.16 * radius, palette.surface));
                scene.line([at(-0.52, 0.04), at(-0.16, 0.42), at(0.54, -0.38)], Pen(0.27 * radius, palette.surface));
            } else {
                let pen = Pen((0.17 * radius).max(1.2), palette.soft_ink);
                scene.circle(centre, 0.78 * radius, palette.surface, Pen(1.0, palette.line));
                scene.line([at(-0.3, -0.3), at(0.3, 0.3)], pen);
                scene.line([at(-0.3, 0.3), at(0.3, -0.3)], pen);
            }
        }
    }
}
