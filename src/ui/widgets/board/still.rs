//! A board that is only looked at.

use crate::{
    game::Position,
    picture::{
        Scene,
        board::{Arrangement, Layout, Marks, Style},
    },
    solve::Reason,
    ui::widgets::kit::{paint, palette},
    words::{say, text},
};
use egui::{Rect, Role, Sense, Ui, WidgetInfo, vec2};

/// The position with its reason drawn on it.
pub fn worked_picture(ui: &mut Ui, position: &Position, reason: &Reason) {
    let mut style = Style { unit: (20.0, 56.0), ..Style::default() };
    style.group_by(reason);
    picture(ui, position, &style, 260.0, Some(reason));
}

/// The position alone, small enough to stand among words.
pub fn plain_picture(ui: &mut Ui, position: &Position) {
    picture(ui, position, &Style { unit: (10.0, 26.0), ..Style::default() }, 150.0, None);
}

fn picture(ui: &mut Ui, position: &Position, style: &Style, height: f32, reason: Option<&Reason>) {
    let arrangement = Arrangement::of(position);
    let layout =
        Layout::new(&arrangement, style, Rect::from_min_size(ui.cursor().min, vec2(ui.available_width(), height)));
    let name = || say!(board_name, position = text::shortened(position, 200));
    ui.allocate_rect(layout.bounds, Sense::hover()).widget_info(|| WidgetInfo::labeled(Role::Image, true, name()));
    let mut scene = Scene::new(ui.clip_rect(), palette(ui));
    layout.draw(&mut scene, &Marks::default());
    if let Some(reason) = reason {
        layout.draw_idea(&mut scene, reason, &layout.targets());
    }
    paint(ui.painter(), &scene);
}
