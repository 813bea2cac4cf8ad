//! Typeset formulas as items of a scene, in KaTeX's fonts.

use super::{Item, Pen, Scene, Type, fonts::Symbol};
use ecolor::Color32;
use emath::{Pos2, Rect, vec2};
use ratex_types::{
    display_item::{DisplayItem, DisplayList},
    path_command::PathCommand,
};

/// KaTeX's letters are smaller than Inter's at the same size.
pub const MATHS_SCALE: f32 = 1.16;
/// In ems. A finer line would fade on a screen.
const FINEST_LINE: f32 = 0.055;

/// `start` is the left end of the baseline, and `em` the size of the type.
pub fn draw(scene: &mut Scene, formula: &DisplayList, start: Pos2, em: f32, colour: Color32) {
    let at = |x: f64, y: f64| start + vec2(x as f32, (y - formula.height) as f32) * em;
    for item in &formula.items {
        match item {
            DisplayItem::GlyphPath { x, y, scale, font, char_code, .. } => {
                if let Some(symbol) = Symbol::new(font, *char_code) {
                    let style = Type::plain(em * *scale as f32, colour);
                    scene.items.push(Item::Symbol { at: at(*x, *y), symbol, style });
                }
            }
            DisplayItem::Line { x, y, width, thickness, .. } => {
                scene.line([at(*x, *y), at(x + width, *y)], Pen((*thickness as f32).max(FINEST_LINE) * em, colour));
            }
            DisplayItem::Rect { x, y, width, height, .. } => {
                scene.fill(Rect::from_min_max(at(*x, *y), at(x + width, y + height)), 0.0, colour);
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
                    scene.line(stroke.iter().filter_map(end).collect::<Vec<_>>(), Pen(FINEST_LINE * em, colour));
                }
            }
        }
    }
}
