//! How a page went, as a dot, a badge and words. No two kinds differ by colour alone.

use crate::{
    lesson::{Page, PageMark},
    ui::widgets::kit::{Icon, palette},
    words::{Message, msg},
};
use egui::{Pos2, Shape, Stroke, Ui, vec2};

pub fn words(page: &Page, mark: PageMark) -> Message {
    let mark = match mark {
        PageMark::NotTried | PageMark::New if page.is_optional => return msg!(page_mark_optional),
        PageMark::NotTried => "not_tried",
        PageMark::New => "new",
        PageMark::Begun => "begun",
        PageMark::Revealed => "revealed",
        PageMark::Missed => "missed",
        PageMark::Helped => "helped",
        PageMark::FirstTime => "first_time",
        PageMark::Done => "done",
    };
    msg!(page_mark, mark)
}

/// A circle, or a diamond for an optional page. It is full once the page is done, and half full if it was revealed.
pub fn dot(ui: &Ui, centre: Pos2, radius: f32, page: &Page, mark: PageMark) {
    let palette = palette(ui);
    let (corners, radius) = if page.is_optional { (4_u8, 1.15 * radius) } else { (20, radius) };
    // Clockwise from the foot, so that the first half is the left.
    let corner = |index: u8| {
        let (sine, cosine) = (f32::from(index) / f32::from(corners) * std::f32::consts::TAU).sin_cos();
        centre + radius * vec2(-sine, cosine)
    };
    let (fill, edge) = match mark {
        PageMark::Revealed => (palette.surface, palette.hint.fill),
        _ if mark.is_done() => (palette.accent.fill, palette.accent.fill),
        _ => (palette.surface, palette.soft_ink),
    };
    ui.painter().add(Shape::convex_polygon((0..corners).map(corner).collect(), fill, (1.0, edge)));
    if mark == PageMark::Revealed {
        ui.painter().add(Shape::convex_polygon((0..=corners / 2).map(corner).collect(), edge, Stroke::NONE));
    }
}

/// For a list of pages.
pub fn badge(ui: &Ui, centre: Pos2, page: &Page, mark: PageMark) {
    let (accent, hint) = (palette(ui).accent, palette(ui).hint);
    let (icon, fill, ink) = match mark {
        PageMark::FirstTime | PageMark::Done => (Icon::TICK, accent.fill, accent.on_fill),
        PageMark::Helped => (Icon::TICK, accent.wash, accent.text),
        PageMark::Missed => (Icon::SURPRISE, accent.wash, accent.text),
        PageMark::Revealed => (Icon::EYE, hint.wash, hint.text),
        PageMark::NotTried | PageMark::New | PageMark::Begun => return dot(ui, centre, 6.0, page, mark),
    };
    ui.painter().circle_filled(centre, 12.0, fill);
    icon.paint(ui.painter(), centre, if mark == PageMark::Revealed { 17.0 } else { 14.0 }, ink);
}
