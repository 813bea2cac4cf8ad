//! A width for a strip whose pattern is yet to be guessed.

use super::{Frame, usual_wrap};
use crate::study::trace::{Mode, Trace};
use emath::Vec2;

/// How far the width may stray from the usual one.
const LEEWAY: usize = 5;
/// A narrower strip would break between a heap and most of its options.
const NARROWEST: usize = 5;

/// As [`usual_wrap`], but no repeat of the period, or of any part of it, lines up in columns.
pub fn secretive_wrap(trace: &Trace, space: Vec2) -> usize {
    let (usual, count) = (usual_wrap(trace, space), trace.nodes.len());
    let Some(period) = trace.rule.as_ref().map(|rule| rule.period.period as usize) else { return usual };
    let hides = |wrap: usize| {
        wrap >= count || (2..=period).all(|part| !period.is_multiple_of(part) || !wrap.is_multiple_of(part))
    };
    if hides(usual) {
        return usual;
    }
    let scale = |wrap: usize| {
        let frame =
            Frame { trace, mode: Mode::WinLose, coloured: 0, focus: None, phase: 1.0, shows_period: false, wrap };
        (space / frame.extent().size()).min_elem()
    };
    let near = (usual.saturating_sub(LEEWAY).max(NARROWEST)..=(usual + LEEWAY).min(count)).filter(|&wrap| hides(wrap));
    let largest = near.map(|wrap| (scale(wrap), wrap)).max_by(|a, b| a.0.total_cmp(&b.0));
    largest.map_or(usual + 1, |(_, wrap)| wrap)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{game::Budget, solve::oracle::at, study::trace::View};
    use emath::vec2;

    #[test]
    fn no_size_of_strip_or_screen_lines_the_period_up() {
        for (game, factors) in [("take{1-3}", &[2][..]), ("take{1,3,4}", &[7]), ("take{1-5}", &[2, 3])] {
            for size in (1..60).chain([250]) {
                let trace = Trace::of(&at(&format!("{game}({size})")), View::Strip, &Budget::default()).unwrap();
                for space in [vec2(1100.0, 480.0), vec2(380.0, 150.0), vec2(340.0, 400.0)] {
                    let wrap = secretive_wrap(&trace, space);
                    assert!(
                        wrap > size || factors.iter().all(|&factor| !wrap.is_multiple_of(factor)),
                        "{game}({size}): {wrap}"
                    );
                }
            }
        }
    }
}
