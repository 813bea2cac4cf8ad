//! A dialog over the window.

use super::{Button, Icon, Room, Text, control_height};
use crate::words::{Argument, phrase};
use egui::{Align, Context, Id, Layout, Margin, Modal, ScrollArea, Ui, Vec2, vec2};

/// A titled dialog over the window. Returns whether it was closed.
pub fn modal(ctx: &Context, title: impl Argument, width: f32, contents: impl FnOnce(&mut Ui)) -> bool {
    let title = title.to_message();
    let mut frame = egui::Frame::window(&ctx.global_style()).shadow(ctx.global_style().visuals.popup_shadow);
    // What the frame and a gap round it take of the window's width and height.
    let mut around = vec2(70.0, 88.0);
    if Room::of(ctx).scrolls() {
        (frame.inner_margin, around) = (Margin::same(14), Vec2::splat(50.0));
    }
    let response = Modal::new(Id::unique(&title)).frame(frame).show(ctx, |ui| {
        ui.set_width(width.min(ctx.content_rect().width() - around.x));
        let heading = ui.horizontal(|ui| {
            ui.allocate_ui_with_layout(
                vec2(ui.available_width() - control_height(ui) - 8.0, control_height(ui)),
                Layout::left_to_right(Align::Center).with_main_wrap(true),
                |ui| Text::title(&title).size(20.0).show(ui),
            );
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                Button::icon_only(Icon::CLOSE, phrase!(widget_close)).clicked(ui)
            })
            .inner
        });
        let height = ctx.content_rect().height() - around.y - heading.response.rect.height() - 8.0;
        // A finger's scroll bar floats, and would lie over the words.
        ui.spacing_mut().scroll.floating_allocated_width = 9.0;
        ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, contents);
        heading.inner
    });
    response.inner || response.should_close()
}
