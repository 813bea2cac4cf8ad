//! Fonts, sizes, and egui's own widgets in the app's colours.

use super::{FINGER, has_finger};
use crate::picture::{Palette, fonts};
use egui::{
    Color32, Context, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, Margin, Shadow, Stroke, Style,
    TextStyle, Theme, Vec2, style::ScrollStyle, vec2,
};

pub const BODY: f32 = 15.0;
pub const SMALL: f32 = 13.0;
pub const CONTROL_HEIGHT: f32 = 34.0;
pub const RADIUS: f32 = 9.0;

pub fn palette(ctx: &Context) -> &'static Palette {
    palette_of(ctx.theme())
}

pub fn palette_of(theme: Theme) -> &'static Palette {
    if theme == Theme::Dark { &Palette::DARK } else { &Palette::LIGHT }
}

pub fn font(size: f32, bold: bool) -> FontId {
    FontId::new(size, if bold { FontFamily::Name("bold".into()) } else { FontFamily::Proportional })
}

pub fn italic(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("italic".into()))
}

pub fn install(ctx: &Context) {
    let mut definitions = FontDefinitions::empty();
    let text =
        [("regular", fonts::REGULAR), ("bold", fonts::BOLD), ("italic", fonts::ITALIC), ("symbols", fonts::SYMBOLS)];
    for (name, data) in text.into_iter().chain(fonts::maths_fonts()) {
        definitions.font_data.insert(name.into(), FontData::from_static(data).into());
        definitions
            .families
            .insert(FontFamily::Name(name.into()), vec![name.into(), "regular".into(), "symbols".into()]);
    }
    for family in [FontFamily::Proportional, FontFamily::Monospace] {
        definitions.families.insert(family, vec!["regular".into(), "symbols".into()]);
    }
    ctx.set_fonts(definitions);
    ctx.options_mut(|options| (options.zoom_with_keyboard, options.fallback_theme) = (false, Theme::Light));
    for theme in [Theme::Light, Theme::Dark] {
        ctx.style_mut_of(theme, |style| restyle(style, palette_of(theme)));
    }
    let has_finger = has_finger(ctx);
    ctx.all_styles_mut(|style| size_controls(style, has_finger));
}

pub(super) fn size_controls(style: &mut Style, has_finger: bool) {
    let spacing = &mut style.spacing;
    spacing.interact_size = Vec2::splat(if has_finger { FINGER } else { CONTROL_HEIGHT });
    // A bar that is always there shows that there is more to read. A finger drags the page itself.
    spacing.scroll = if has_finger {
        floating_bar(4.0)
    } else {
        ScrollStyle { bar_width: 6.0, bar_inner_margin: 5.0, foreground_color: false, ..ScrollStyle::solid() }
    };
}

/// A scroll bar that takes no width from what it scrolls. It is `widest` under the pointer.
pub(super) fn floating_bar(widest: f32) -> ScrollStyle {
    ScrollStyle {
        bar_width: widest,
        floating_width: 4.0,
        floating_allocated_width: 0.0,
        dormant_background_opacity: 0.0,
        active_background_opacity: 0.0,
        ..ScrollStyle::thin()
    }
}

fn restyle(style: &mut Style, palette: &Palette) {
    for (text, size) in [
        (TextStyle::Body, BODY),
        (TextStyle::Button, 14.5),
        (TextStyle::Small, SMALL),
        (TextStyle::Monospace, BODY),
        (TextStyle::Heading, 22.0),
    ] {
        style.text_styles.insert(text, font(size, false));
    }
    style.interaction.selectable_labels = false;
    let spacing = &mut style.spacing;
    (spacing.item_spacing, spacing.button_padding) = (vec2(8.0, 8.0), vec2(12.0, 7.0));
    (spacing.menu_margin, spacing.window_margin, spacing.tooltip_width) = (Margin::same(8), Margin::same(22), 340.0);
    spacing.slider_rail_height = 6.0;

    let visuals = &mut style.visuals;
    (visuals.panel_fill, visuals.window_fill, visuals.extreme_bg_color) =
        (palette.ground, palette.surface, palette.surface);
    (visuals.window_stroke, visuals.weak_text_color) = (Stroke::new(1.0, palette.line), Some(palette.soft_ink));
    (visuals.window_corner_radius, visuals.menu_corner_radius) = (CornerRadius::same(16), CornerRadius::same(12));
    visuals.popup_shadow = Shadow { offset: [0, 6], blur: 22, spread: 0, color: Color32::from_black_alpha(44) };
    (visuals.selection.bg_fill, visuals.selection.stroke) =
        (palette.accent.fill, Stroke::new(1.0, palette.accent.on_fill));
    (visuals.slider_trailing_fill, visuals.handle_shape) = (true, egui::style::HandleShape::Circle);
    // A blinking cursor would keep an idle window awake.
    (visuals.text_cursor.blink, visuals.text_cursor.stroke) = (false, Stroke::new(2.0, palette.accent.fill));
    let widgets = &mut visuals.widgets;
    for widget in [
        &mut widgets.noninteractive,
        &mut widgets.inactive,
        &mut widgets.hovered,
        &mut widgets.active,
        &mut widgets.open,
    ] {
        (widget.bg_fill, widget.weak_bg_fill, widget.expansion) = (palette.line, palette.well, 0.0);
        (widget.bg_stroke, widget.fg_stroke) = (Stroke::new(1.0, palette.line), Stroke::new(1.5, palette.ink));
        widget.corner_radius = CornerRadius::same(RADIUS as u8);
    }
}
