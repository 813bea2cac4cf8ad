//! The arithmetic of a mex, drawn: a set of numbers, and the count up to its first gap.

use super::kit::{self, paint, palette};
use crate::{
    game::Value,
    picture::{Pen, Scene, Type},
    words::say,
};
use egui::{Rect, Role, Sense, Ui, Vec2, WidgetInfo, vec2};

/// The numbers from 0, ticked where they are among `values`, up to the first gap. `progress` runs from 0 to 1.
pub fn mex_count(ui: &mut Ui, values: &[Value], progress: f32) {
    const TILE: f32 = 34.0;
    let (palette, mex) = (palette(ui), Value::mex(values).0);
    let room = ((ui.available_width() / TILE) as u64).clamp(4, 12);
    // A long count loses its middle.
    let tiles: Vec<Option<u64>> = if mex < room {
        (0..=mex).map(Some).collect()
    } else {
        (0..room - 3).map(Some).chain([None, Some(mex - 1), Some(mex)]).collect()
    };
    let (rect, response) = ui.allocate_exact_size(vec2(TILE * tiles.len() as f32, 40.0), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, say!(count_spoken, mex)));
    let mut scene = Scene::new(rect, palette);
    for (index, number) in tiles.iter().enumerate().take((progress * tiles.len() as f32).ceil() as usize) {
        let tile = Rect::from_min_size(rect.min + vec2(TILE * index as f32, 0.0), vec2(TILE - 4.0, 40.0));
        let (fill, ink, mark) = if *number == Some(mex) {
            (palette.hint.fill, palette.hint.on_fill, say!(count_gap))
        } else {
            (palette.well, palette.ink, "✓".into())
        };
        let text = number.map_or("…".into(), |number| number.to_string());
        scene.fill(tile, 7.0, fill);
        scene.centred(tile.center() - vec2(0.0, 6.0), &text, Type::bold(16.0, ink).fitting(&text, TILE - 6.0));
        scene.centred(tile.center() + vec2(0.0, 11.0), &mark, Type::plain(11.0, ink).fitting(&mark, TILE - 6.0));
    }
    paint(ui.painter(), &scene);
}

/// A set of numbers as large tiles, for a question about their mex.
pub fn tiles(ui: &mut Ui, values: &[Value]) {
    kit::fit_stage(ui, 170.0);
    let (palette, rect) = (palette(ui), ui.available_rect_before_wrap());
    let across = values.len().clamp(1, 6.max(values.len().isqrt() + 1));
    let side = (rect.width() / (across as f32 + 1.0))
        .min(rect.height() / (values.len().div_ceil(across) as f32 + 1.0))
        .min(110.0);
    let mut scene = Scene::new(rect, palette);
    for (row, line) in values.chunks(across).enumerate() {
        for (column, value) in line.iter().enumerate() {
            let offset = vec2(
                column as f32 - (line.len() - 1) as f32 / 2.0,
                row as f32 - (values.len().div_ceil(across) - 1) as f32 / 2.0,
            );
            let tile = Rect::from_center_size(rect.center() + offset * side, Vec2::splat(0.86 * side));
            scene.boxed(tile, 0.16 * side, palette.surface, Pen(1.5, palette.line));
            scene.centred(tile.center(), value, Type::bold(0.42 * side, palette.ink).fitting(value, 0.8 * side));
        }
    }
    if values.is_empty() {
        scene.centred(rect.center(), "{ }", Type::bold(48.0, palette.soft_ink));
    }
    paint(ui.painter(), &scene);
}
