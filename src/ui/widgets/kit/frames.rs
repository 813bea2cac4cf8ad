//! The frames that screens share, and how they give way in a small or much enlarged window.
//!
//! First the rail loses its words and the bars wrap. With less room still, the panel and the stage go one above the
//! other in a column that scrolls, so that nothing ever has to be scrolled sideways.

use super::palette;
use egui::{Align, Context, Frame, Layout, Margin, Panel, Rect, ScrollArea, Ui, UiBuilder, Vec2, vec2};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Room {
    Ample,
    /// Bars wrap, and the rail has icons only.
    Tight,
    /// As `Tight`, and the screen is one column that scrolls.
    OneColumn,
}

impl Room {
    pub fn of(ctx: &Context) -> Self {
        let size = ctx.content_rect().size();
        let holds = |least: Vec2| size.max(least) == size;
        if holds(vec2(940.0, 520.0)) {
            Self::Ample
        } else if holds(vec2(800.0, 490.0)) {
            Self::Tight
        } else {
            Self::OneColumn
        }
    }

    /// The turn of the wheel that is free to zoom a picture. In one column it scrolls the screen instead.
    pub fn wheel(ctx: &Context) -> f32 {
        if Self::of(ctx) == Self::OneColumn { 0.0 } else { ctx.input(|input| input.smooth_scroll_delta.y) }
    }
}

/// How tall a stage is in one column, where it can't simply take what is left.
#[derive(Clone, Copy)]
pub enum Height {
    /// A board and its caption.
    Board,
    /// A picture with controls or text around it.
    Tall,
}

impl Height {
    fn points(self, ctx: &Context) -> f32 {
        let under_header = ctx.content_rect().height() - 100.0;
        match self {
            Self::Board => under_header.clamp(320.0, 440.0),
            Self::Tall => under_header.max(540.0),
        }
    }
}

/// Holds one screen.
pub fn page(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    if Room::of(ui) != Room::OneColumn {
        return contents(ui);
    }
    ui.painter().rect_filled(ui.available_rect_before_wrap(), 0.0, palette(ui).surface);
    ScrollArea::vertical().auto_shrink(false).show(ui, contents);
}

/// A row of controls. `right` is laid out first, from the right, and `left` gets what remains.
/// Without ample room they run on from each other, over as many lines as it takes.
pub fn toolbar<S>(ui: &mut Ui, state: &mut S, left: impl FnOnce(&mut Ui, &mut S), right: impl FnOnce(&mut Ui, &mut S)) {
    if Room::of(ui) == Room::Ample {
        ui.horizontal(|ui| {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                right(ui, state);
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| left(ui, state));
            });
        });
    } else {
        ui.horizontal_wrapped(|ui| {
            left(ui, state);
            right(ui, state);
        });
    }
}

/// The width for the text field of a [`toolbar`], leaving `reserved` for the controls after it.
pub fn field_width(ui: &Ui, reserved: f32) -> f32 {
    if Room::of(ui) == Room::Ample { (ui.available_width() - reserved).clamp(120.0, 440.0) } else { 200.0 }
}

/// The [`toolbar`] across the top of a screen.
pub fn page_header<S>(
    ui: &mut Ui,
    state: &mut S,
    left: impl FnOnce(&mut Ui, &mut S),
    right: impl FnOnce(&mut Ui, &mut S),
) {
    let frame = Frame::new().fill(palette(ui).surface).inner_margin(Margin::symmetric(14, 10));
    let contents = |ui: &mut Ui| {
        ui.set_min_width(ui.available_width());
        toolbar(ui, state, left, right);
    };
    if Room::of(ui) == Room::OneColumn {
        frame.show(ui, contents);
    } else {
        Panel::top("header").resizable(false).frame(frame).show(ui, contents);
    }
}

/// A panel at the left, or in one column a part of its own, wherever it comes in turn.
pub fn left_panel(ui: &mut Ui, id: &str, width: f32, margin: Margin, contents: impl FnOnce(&mut Ui)) {
    let frame = Frame::new().fill(palette(ui).surface).inner_margin(margin);
    if Room::of(ui) == Room::OneColumn {
        frame.show(ui, contents);
    } else {
        Panel::left(id).resizable(false).exact_size(width).frame(frame).show(ui, contents);
    }
}

/// A panel at the right. In one column it goes under the stage that is shown next, which has this height.
pub fn side_panel(ui: &mut Ui, id: &str, stage: Height, contents: impl FnOnce(&mut Ui)) {
    let frame = Frame::new().fill(palette(ui).surface).inner_margin(Margin { left: 16, right: 4, top: 0, bottom: 0 });
    let padded = |ui: &mut Ui, width: f32| {
        ui.set_max_width(width);
        ui.add_space(14.0);
        contents(ui);
        ui.add_space(10.0);
    };
    if Room::of(ui) == Room::OneColumn {
        let under = Rect::from_min_size(ui.cursor().min + vec2(0.0, stage.points(ui)), vec2(ui.available_width(), 0.0));
        let mut panel = ui.new_child(UiBuilder::new().id_salt(id).max_rect(under));
        frame.show(&mut panel, |ui| padded(ui, ui.available_width() - 12.0));
        return ui.expand_to_include_rect(panel.min_rect());
    }
    let width = (ui.available_width() * 0.3).clamp(340.0, 400.0);
    Panel::right(id).resizable(false).exact_size(width).frame(frame).show(ui, |ui| {
        let width = ui.available_width() - 12.0;
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| padded(ui, width));
    });
}

/// A band at the bottom of the space, as tall as its contents.
pub fn bottom_bar(ui: &mut Ui, id: &str, contents: impl FnOnce(&mut Ui)) {
    let frame = Frame::new().inner_margin(Margin { top: 8, ..Margin::ZERO });
    Panel::bottom(id).resizable(false).show_separator_line(false).frame(frame).show(ui, contents);
}

/// Gives the contents all the height that is left, and scrolls if that is less than `least`.
pub fn scroll_if_short(ui: &mut Ui, least: f32, contents: impl FnOnce(&mut Ui)) {
    // The whole column scrolls already, and an area within it would keep it from following the focus.
    if Room::of(ui) == Room::OneColumn {
        return contents(ui);
    }
    let height = (ui.available_height() - 1.0).max(least);
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height));
        contents(&mut ui.new_child(UiBuilder::new().max_rect(rect)));
    });
}

/// The middle of a screen, where the board or plot goes.
pub fn stage(ui: &mut Ui, height: Height, contents: impl FnOnce(&mut Ui)) {
    let mut rect = ui.available_rect_before_wrap();
    if Room::of(ui) == Room::OneColumn {
        rect.set_height(height.points(ui));
    }
    ui.advance_cursor_after_rect(rect);
    ui.painter().rect_filled(rect, 0.0, palette(ui).ground);
    let mut inside = ui.new_child(UiBuilder::new().id_salt("stage").max_rect(rect.shrink2(vec2(16.0, 12.0))));
    inside.shrink_clip_rect(rect);
    contents(&mut inside);
}
