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

const HEIGHT: f32 = 260.0;

/// The position with its reason drawn on it.
pub fn worked_picture(ui: &mut Ui, position: &Position, reason: &Reason) {
    let arrangement = Arrangement::of(position);
    let mut style = Style { unit: (20.0, 56.0), ..Style::default() };
    style.group_by(reason);
    let layout =
        Layout::new(&arrangement, &style, Rect::from_min_size(ui.cursor().min, vec2(ui.available_width(), HEIGHT)));
    let name = || say!(board_name, position = text::shortened(position, 200));
    ui.allocate_rect(layout.bounds, Sense::hover()).widget_info(|| WidgetInfo::labeled(Role::Image, true, name()));
    let mut scene = Scene::new(ui.clip_rect(), palette(ui));
    layout.draw(&mut scene, &Marks::default());
    layout.draw_idea(&mut scene, reason, &layout.targets());
    paint(ui.painter(), &scene);
}
