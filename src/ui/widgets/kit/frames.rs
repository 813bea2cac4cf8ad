//! The frames that screens share, and how they give way in a small or much enlarged window.
//!
//! First the rail loses its words and the bars wrap. With less room still, the panel and the stage go one above the
//! other in a column that scrolls, so that nothing ever has to be scrolled sideways.

use super::{FINGER, Height, Room, has_finger, is_narrow, palette, theme::floating_bar};
use egui::{
    Align, Context, Frame, Layout, Margin, Panel, Rect, Response, ScrollArea, Ui, UiBuilder, style::ScrollAnimation,
    vec2,
};

/// Lines of text in one column are no longer than this.
const WIDEST_TEXT: f32 = 680.0;

/// Holds one screen.
pub fn page(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    if Room::of(ui) != Room::OneColumn {
        return contents(ui);
    }
    ui.painter().rect_filled(ui.available_rect_before_wrap(), 0.0, palette(ui).surface);
    // A bar that narrowed the column would shorten its board, and could make itself needless, frame after frame.
    if !has_finger(ui) {
        ui.spacing_mut().scroll = floating_bar(9.0);
    }
    ScrollArea::vertical().auto_shrink(false).show(ui, contents);
}

/// A band under the [`page`] that is shown next, which stays in reach while the column scrolls.
pub fn page_foot(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    let frame = Frame::new().fill(palette(ui).surface).inner_margin(Margin { top: 6, bottom: 6, ..column_margin(ui) });
    redraw_if_resized(&Panel::bottom("foot").resizable(false).frame(frame).show(ui, contents).response);
}

/// Takes one column back to its header.
pub fn scroll_to_top(ui: &Ui) {
    if Room::of(ui) == Room::OneColumn {
        let top = Rect::from_min_size(ui.min_rect().min, vec2(1.0, 1.0));
        ui.scroll_to_rect_animation(top, Some(Align::Max), ScrollAnimation::none());
    }
}

/// Round a part of one column, which it centres in a wide window.
pub fn column_margin(ui: &Ui) -> Margin {
    let beside = (0.5 * (ui.available_width() - WIDEST_TEXT)).clamp(16.0, 127.0) as i8;
    Margin { left: beside, right: beside, top: 0, bottom: 0 }
}

/// Whether the icons that end a header go in a menu, where they have words.
pub fn folds_icons(ctx: &Context) -> bool {
    has_finger(ctx) || is_narrow(ctx)
}

/// A row of controls. `right` is laid out first, from the right, and `left` gets what remains.
/// Without ample room they run on from each other, over as many lines as it takes.
fn toolbar<S>(ui: &mut Ui, state: &mut S, left: impl FnOnce(&mut Ui, &mut S), right: impl FnOnce(&mut Ui, &mut S)) {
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

/// The width for the text field of a header, leaving `reserved` for the controls after it. It may start a new line.
pub fn field_width(ui: &mut Ui, reserved: f32) -> f32 {
    const LEAST: f32 = 120.0;
    if Room::of(ui) == Room::Ample {
        return (ui.available_width() - reserved).clamp(LEAST, 440.0);
    }
    if !folds_icons(ui) {
        return 200.0;
    }
    let (rest, line) = (ui.available_size_before_wrap().x, ui.max_rect().width());
    // The menu of screens comes last.
    let reserved = reserved + ui.spacing().item_spacing.x + FINGER;
    if rest - reserved >= LEAST {
        return rest - reserved;
    }
    if rest >= 1.3 * LEAST {
        return rest - 1.0;
    }
    ui.end_row();
    if line - reserved >= LEAST { line - reserved } else { line - 1.0 }
}

/// The [`toolbar`] across the top of a screen.
pub fn page_header<S>(
    ui: &mut Ui,
    state: &mut S,
    left: impl FnOnce(&mut Ui, &mut S),
    right: impl FnOnce(&mut Ui, &mut S),
) {
    let margin = if Room::of(ui).scrolls() { Margin::symmetric(12, 6) } else { Margin::symmetric(14, 10) };
    let frame = Frame::new().fill(palette(ui).surface).inner_margin(margin);
    let contents = |ui: &mut Ui| {
        ui.set_min_width(ui.available_width());
        toolbar(ui, state, left, right);
    };
    if Room::of(ui) == Room::OneColumn {
        let header = frame.show(ui, contents).response.rect;
        ui.painter().hline(header.x_range(), header.bottom() - 0.5, (1.0, palette(ui).line));
        ui.add_space(-ui.spacing().item_spacing.y);
    } else {
        redraw_if_resized(&Panel::top("header").resizable(false).frame(frame).show(ui, contents).response);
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
        frame.inner_margin(column_margin(ui)).show(&mut panel, |ui| padded(ui, ui.available_width()));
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
    let bar = Panel::bottom(id).resizable(false).show_separator_line(false).frame(frame).show(ui, contents);
    redraw_if_resized(&bar.response);
}

/// A band learns its height a frame late, and after a tap no pointer moves to bring that frame about.
fn redraw_if_resized(band: &Response) {
    let height = band.rect.height().round();
    let last =
        band.ctx.data_mut(|data| data.get_temp_mut_or_default::<Option<f32>>(band.id.with("height")).replace(height));
    if last != Some(height) {
        band.ctx.request_repaint();
    }
}

/// Gives the contents all the height that is left, and scrolls if that is less than `least`.
pub fn scroll_if_short(ui: &mut Ui, least: f32, contents: impl FnOnce(&mut Ui)) {
    // The stage scrolls already, and an area within it would keep it from following the focus.
    if Room::of(ui).scrolls() {
        return contents(ui);
    }
    let height = (ui.available_height() - 1.0).max(least);
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height));
        contents(&mut ui.new_child(UiBuilder::new().max_rect(rect)));
    });
}
