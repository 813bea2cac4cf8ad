//! Pinching and dragging a plot. Its range never leaves the data, so a finger can't lose the picture.

use crate::ui::widgets::kit;
use egui::Vec2;
use egui_plot::PlotUi;
use std::ops::RangeInclusive;

/// The least that an axis spans.
const FEWEST_CELLS: f64 = 4.0;

/// `whole` has the range of each axis that can move. Returns whether only a part of that is in sight.
pub fn steer(plot: &mut PlotUi, whole: [Option<RangeInclusive<f64>>; 2]) -> bool {
    let (shift, zoom, centre) = match kit::pinch(plot.response()) {
        Some(fingers) => (fingers.translation_delta, f64::from(fingers.zoom_delta), fingers.center_pos),
        None => (plot.response().drag_delta(), 1.0, plot.response().rect.center()),
    };
    let (bounds, is_moved) = (plot.plot_bounds(), shift != Vec2::ZERO || zoom != 1.0);
    let (held, now_at) = (plot.plot_from_screen(centre - shift), plot.plot_from_screen(centre));
    let mut is_zoomed = false;
    for (axis, whole) in whole.into_iter().enumerate() {
        let Some(whole) = whole else { continue };
        let (start, span, widest) =
            (bounds.min()[axis], bounds.max()[axis] - bounds.min()[axis], whole.end() - whole.start());
        is_zoomed |= span < 0.999 * widest;
        if !is_moved || span <= 0.0 {
            continue;
        }
        // The value that was between the fingers stays between them.
        let (held, now_at) = if axis == 0 { (held.x, now_at.x) } else { (held.y, now_at.y) };
        let new_span = (span / zoom).max(FEWEST_CELLS).min(widest);
        let new_start = (held - (now_at - start) * new_span / span).min(whole.end() - new_span).max(*whole.start());
        if axis == 0 {
            plot.set_plot_bounds_x(new_start..=new_start + new_span);
        } else {
            plot.set_plot_bounds_y(new_start..=new_start + new_span);
        }
        plot.ctx().request_repaint();
    }
    is_zoomed
}
