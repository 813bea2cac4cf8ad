//! Paints typeset formulas with KaTeX's fonts.

use crate::lesson::typeset;
use egui::{Color32, Context, FontFamily, FontId, Galley, Id, Painter, Pos2, Rect, Stroke, vec2};
use ratex_types::{
    display_item::{DisplayItem, DisplayList},
    path_command::PathCommand,
};
use std::{borrow::Cow, sync::Arc};

const FACES: &str = "Main-Regular Main-Bold Main-Italic Math-Italic Math-BoldItalic AMS-Regular Caligraphic-Regular \
    Script-Regular SansSerif-Regular Typewriter-Regular Size1-Regular Size2-Regular Size3-Regular Size4-Regular";

pub fn fonts() -> impl Iterator<Item = (&'static str, &'static [u8])> {
    FACES.split(' ').filter_map(|face| match ratex_katex_fonts::ttf_bytes(&format!("KaTeX_{face}.ttf"))? {
        Cow::Borrowed(data) => Some((face, data)),
        Cow::Owned(_) => None,
    })
}

pub fn formula(ctx: &Context, tex: &str, display: bool) -> Arc<DisplayList> {
    ctx.data_mut(|data| {
        data.get_temp_mut_or_insert_with(Id::unique((tex, display)), || {
            Arc::new(typeset(tex, display).unwrap_or_default())
        })
        .clone()
    })
}

/// How far a galley's first baseline lies below its top.
pub fn ascent(galley: &Galley) -> f32 {
    galley.rows.first().and_then(|row| Some(row.pos.y + row.glyphs.first()?.pos.y)).unwrap_or(0.0)
}

/// `start` is the left end of the baseline, and `em` the size of the type.
pub fn paint(painter: &Painter, formula: &DisplayList, start: Pos2, em: f32, colour: Color32) {
    let at = |x: f64, y: f64| start + vec2(x as f32, (y - formula.height) as f32) * em;
    for item in &formula.items {
        match item {
            DisplayItem::GlyphPath { x, y, scale, font, char_code, .. } => {
                let face = FACES.split(' ').find(|face| face == font).unwrap_or("Main-Regular");
                let letter = ratex_font::FontId::parse(face).map(|id| ratex_font::katex_ttf_glyph_char(id, *char_code));
                let font = FontId::new((em * *scale as f32).clamp(4.0, 96.0), FontFamily::Name(face.into()));
                let galley = painter.layout_no_wrap(letter.into_iter().collect(), font, colour);
                painter.galley(at(*x, *y) - vec2(0.0, ascent(&galley)), galley, colour);
            }
            DisplayItem::Line { x, y, width, thickness, .. } => {
                painter.line_segment(
                    [at(*x, *y), at(x + width, *y)],
                    Stroke::new((*thickness as f32 * em).max(1.0), colour),
                );
            }
            DisplayItem::Rect { x, y, width, height, .. } => {
                painter.rect_filled(Rect::from_min_max(at(*x, *y), at(x + width, y + height)), 0.0, colour);
            }
            DisplayItem::Path { x: left, y: top, commands, .. } => {
                // Paths are thin shapes such as a tall root sign, so their outline is enough.
                let end = |command: &PathCommand| match *command {
                    PathCommand::MoveTo { x, y }
                    | PathCommand::LineTo { x, y }
                    | PathCommand::CubicTo { x, y, .. }
                    | PathCommand::QuadTo { x, y, .. } => Some(at(left + x, top + y)),
                    PathCommand::Close => None,
                };
                for stroke in commands.chunk_by(|_, next| !matches!(next, PathCommand::MoveTo { .. })) {
                    painter.line(stroke.iter().filter_map(end).collect(), Stroke::new(1.0, colour));
                }
            }
        }
    }
}
