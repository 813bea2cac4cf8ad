//! Draws a reason on the marbles, in the game's own terms.

use super::{Layout, Style, Target};
use crate::{
    game::{EndCount, Move, Outcome, PileReason},
    picture::{Pen, Scene},
    solve::Reason,
};
use emath::{Pos2, Rect, vec2};

impl Style {
    /// Sets apart the groups that the reason counts in.
    pub fn group_by(&mut self, reason: &Reason) {
        let group = |why: &PileReason| {
            if let PileReason::Remainder { group: group @ ..=20 } = *why { Some(group) } else { None }
        };
        self.groups = reason.piles.iter().map(|pile| group(&pile.why)).collect();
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
                    whole
                        .flat_map(|group| self.boxes(group, 0.02))
                        .for_each(|rect| scene.outline(rect, 0.52 * unit, pen));
                }
                // In a sum, a Nim heap is bundled into its binary digits.
                PileReason::Size if self.arrangement.position.live_piles().nth(1).is_some() => {
                    let mut rest = &marbles[..];
                    while let Some((bundle, later)) = rest.len().checked_ilog2().map(|bit| rest.split_at(1 << bit)) {
                        self.boxes(bundle, -0.03).into_iter().for_each(|rect| scene.outline(rect, 0.47 * unit, pen));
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
            self.boxes(run, -0.02).into_iter().for_each(|rect| scene.outline(rect, 0.48 * self.unit, pen));
            let tone = scene.palette.hint;
            scene.badge(
                Rect::from_points(run).center(),
                &number.to_string(),
                self.badge_height(),
                tone.fill,
                tone.on_fill,
            );
        }
    }

    /// Tags each move with W or L, for the player who makes it, and the moves left where that is known.
    pub fn draw_outcomes(
        &self,
        scene: &mut Scene,
        targets: &[Target],
        judge: impl Fn(Move) -> Option<(Outcome, Option<u32>)>,
    ) {
        for target in targets.iter().filter(|target| target.legal) {
            if let Some((outcome, remoteness)) = judge(target.played) {
                let moves = remoteness.filter(|_| self.unit > 44.0).map(|moves| moves.to_string()).unwrap_or_default();
                let tone = scene.palette.outcome(outcome);
                scene.badge(
                    target.centre + vec2(0.0, 0.3 * self.unit),
                    &format!("{}{moves}", outcome.letter()),
                    0.85 * self.badge_height(),
                    tone.fill,
                    tone.on_fill,
                );
            }
        }
    }
}
