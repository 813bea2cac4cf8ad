//! A dialog over the window.

use super::{Button, Icon, Text};
use crate::words::{Argument, phrase};
use egui::{Align, Context, Id, Layout, Modal, ScrollArea, Ui};

/// A titled dialog over the window. Returns whether it was closed.
pub fn modal(ctx: &Context, title: impl Argument, width: f32, contents: impl FnOnce(&mut Ui)) -> bool {
    let title = title.to_message();
    let frame = egui::Frame::window(&ctx.global_style()).shadow(ctx.global_style().visuals.popup_shadow);
    let response = Modal::new(Id::unique(&title)).frame(frame).show(ctx, |ui| {
        let height = ctx.content_rect().height() - 130.0;
        ui.set_width(width.min(ctx.content_rect().width() - 70.0));
        let heading = ui.horizontal(|ui| {
            Text::title(&title).size(20.0).show(ui);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                Button::icon_only(Icon::CLOSE, phrase!(widget_close)).clicked(ui)
            })
            .inner
        });
        ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, contents);
        heading.inner
    });
    response.inner || response.should_close()
}
