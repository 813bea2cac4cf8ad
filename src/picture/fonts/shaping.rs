//! Turns a line of text into placed glyphs, for the PNG and the PDF. The window and an SVG's viewer do their own.

use super::{Face, direction::runs};
use crate::picture::Type;
use emath::{Align2, Pos2, Vec2, pos2, vec2};
use harfrust::{Buffer, Direction, Font, ShapeOptions, ShaperFont};
use rustc_hash::FxHashMap;
use std::ops::Range;

#[derive(Clone, Debug)]
pub struct Glyph {
    pub id: u32,
    /// Its origin on the page.
    pub at: Pos2,
    /// The bytes of the run's text that it draws, alone or with the neighbours that share them.
    pub cluster: Range<usize>,
}

/// Glyphs of one font, from left to right.
pub struct GlyphRun {
    pub face: Face,
    pub text: String,
    pub glyphs: Vec<Glyph>,
}

/// Keeps the fonts that it has opened, so one should serve a whole document.
#[derive(Default)]
pub struct Typesetter {
    fonts: FxHashMap<Face, Option<Font>>,
    buffer: Buffer,
}

impl Typesetter {
    /// The runs of one line, from left to right, with the line's `anchor` placed at `at`.
    pub fn set(&mut self, line: &str, style: Type, at: Pos2, anchor: Align2) -> Vec<GlyphRun> {
        let mut width = 0.0;
        let mut placed = Vec::new();
        for run in runs(line, style.bold) {
            let Some(units_per_em) = self.shape(run.face, &run.text, run.is_right_to_left) else { continue };
            let scale = style.size / units_per_em;
            let mut starts: Vec<usize> = self.buffer.glyph_infos().iter().map(|info| info.cluster as usize).collect();
            starts.sort_unstable();
            let mut glyphs = Vec::new();
            for (info, position) in self.buffer.glyph_infos().iter().zip(self.buffer.glyph_positions()) {
                let start = info.cluster as usize;
                let end = starts.get(starts.partition_point(|&other| other <= start)).copied();
                let offset = scale * vec2(position.x_offset as f32, -position.y_offset as f32);
                glyphs.push(Glyph {
                    id: info.glyph_id,
                    at: pos2(width, 0.0) + offset,
                    cluster: start..end.unwrap_or(run.text.len()),
                });
                width += scale * position.x_advance as f32;
            }
            placed.push(GlyphRun { face: run.face, text: run.text, glyphs });
        }
        let origin = Vec2::new(at.x - width * anchor.x().to_factor(), style.baseline(at.y, anchor.y()));
        for glyph in placed.iter_mut().flat_map(|run| &mut run.glyphs) {
            glyph.at += origin;
        }
        placed
    }

    /// With kerning, unlike [`super::text_width`].
    pub fn width(&mut self, line: &str, style: Type) -> f32 {
        let runs = self.set(line, style, Pos2::ZERO, Align2::RIGHT_TOP);
        runs.iter().flat_map(|run| &run.glyphs).fold(0.0, |width, glyph| width.max(-glyph.at.x))
    }

    /// Leaves the glyphs in the buffer, and gives the number of their units in an em.
    fn shape(&mut self, face: Face, text: &str, is_right_to_left: bool) -> Option<f32> {
        let font = self.fonts.entry(face).or_insert_with(|| Font::new(face.data, face.index)).as_ref()?;
        self.buffer.reset();
        self.buffer.push_str(text);
        self.buffer.set_direction(if is_right_to_left { Direction::RightToLeft } else { Direction::LeftToRight });
        self.buffer.guess_segment_properties();
        harfrust::shape(&ShaperFont::new(font), &mut self.buffer, ShapeOptions::new()).ok()?;
        Some(f32::from(font.units_per_em().max(1)))
    }
}

#[test]
fn glyphs_are_kerned_anchored_and_tied_to_their_letters() {
    let style = Type::plain(100.0, ecolor::Color32::BLACK);
    let mut typesetter = Typesetter::default();
    let mut glyphs = |line, anchor| typesetter.set(line, style, Pos2::ZERO, anchor).remove(0).glyphs;
    assert!(glyphs("AV", Align2::LEFT_TOP)[1].at.x < super::text_width("A", style) - 1.0);
    assert!((glyphs("H", Align2::RIGHT_TOP)[0].at.x + super::text_width("H", style)).abs() < 0.1);
    let clusters: Vec<_> = glyphs("ae\u{300}b", Align2::LEFT_TOP).into_iter().map(|glyph| glyph.cluster).collect();
    assert_eq!(clusters, [0..1, 1..4, 4..5]);
}
