//! The small board that stands for a lesson.

use crate::{
    game::Position,
    picture::{Scene, board::draw_emblem},
    ui::widgets::kit::{Icon, paint, palette},
};
use egui::{Rect, Ui};

/// A lesson with no board gets a book.
pub fn paint_emblem(ui: &Ui, position: Option<&Position>, rect: Rect) {
    if !ui.is_rect_visible(rect) {
        return;
    }
    let palette = palette(ui);
    ui.painter().rect_filled(rect, 10.0, palette.well);
    let Some(position) = position else {
        return Icon::LEARN.paint(ui.painter(), rect.center(), 28.0, palette.soft_ink);
    };
    let mut scene = Scene::new(rect, palette);
    draw_emblem(&mut scene, position, rect.shrink(0.09 * rect.width()));
    paint(ui.painter(), &scene);
}
