//! How much room the window has.

use super::has_finger;
use egui::{Context, Id, Vec2, vec2};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Room {
    Ample,
    /// Bars wrap, and the rail has icons only.
    Tight,
    /// A phone on its side: as `Tight`, and the stage scrolls if it must.
    Low,
    /// The screen is one column that scrolls.
    OneColumn,
}

impl Room {
    pub fn of(ctx: &Context) -> Self {
        let size = window_size(ctx);
        let holds = |least: Vec2| size.max(least) == size;
        if holds(vec2(940.0, 520.0)) {
            Self::Ample
        } else if is_upright(ctx) {
            Self::OneColumn
        } else if holds(vec2(800.0, 490.0)) {
            Self::Tight
        } else if size.x >= 740.0 && size.y < 490.0 {
            Self::Low
        } else {
            Self::OneColumn
        }
    }

    /// Whether a stage is part of something that scrolls.
    pub fn scrolls(self) -> bool {
        matches!(self, Self::Low | Self::OneColumn)
    }

    /// The turn of the wheel that is free to zoom a picture, since it scrolls nothing.
    pub fn wheel(ctx: &Context) -> f32 {
        if Self::of(ctx).scrolls() { 0.0 } else { ctx.input(|input| input.smooth_scroll_delta.y) }
    }
}

/// The size that the layout is chosen for.
fn window_size(ctx: &Context) -> Vec2 {
    ctx.data(|data| data.get_temp(Id::unique("window_size"))).unwrap_or_else(|| ctx.content_rect().size())
}

/// Call at the start of each frame. An on-screen keyboard may take half the window's height, and a new layout for that
/// would take the focus from its field and so close it again.
pub fn measure_window(ctx: &Context) {
    let size = ctx.content_rect().size();
    let is_keyboard = has_finger(ctx) && ctx.text_edit_focused() && size.x == window_size(ctx).x;
    if !is_keyboard {
        ctx.data_mut(|data| data.insert_temp(Id::unique("window_size"), size));
    }
}

pub fn is_upright(ctx: &Context) -> bool {
    let size = window_size(ctx);
    size.y > size.x
}

/// Whether the window is as narrow as a phone, so that lesser controls fold away.
pub fn is_narrow(ctx: &Context) -> bool {
    ctx.content_rect().width() < 500.0
}
