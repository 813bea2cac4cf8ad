//! KaTeX's fonts, in which formulas are set.

use super::{Face, Glyph, GlyphRun, face_for};
use emath::Pos2;
use serde::{Deserialize, Serialize};
use skrifa::MetadataProvider;
use std::borrow::Cow;

/// The first stands in for any that is not here.
const FACES: &str = "Main-Regular Main-Bold Main-Italic Math-Italic Math-BoldItalic AMS-Regular Caligraphic-Regular \
    Script-Regular SansSerif-Regular Typewriter-Regular Size1-Regular Size2-Regular Size3-Regular Size4-Regular";

/// Each font's name and file.
pub fn maths_fonts() -> impl Iterator<Item = (&'static str, &'static [u8])> {
    FACES.split(' ').filter_map(|name| Some((name, font_file(name)?)))
}

fn font_file(name: &str) -> Option<&'static [u8]> {
    match ratex_katex_fonts::ttf_bytes(&format!("KaTeX_{name}.ttf"))? {
        Cow::Borrowed(data) => Some(data),
        Cow::Owned(_) => None,
    }
}

/// A letter or sign in one of KaTeX's fonts.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Symbol {
    /// Its font's place in [`FACES`].
    face: usize,
    pub letter: char,
}

impl Symbol {
    pub fn new(font_name: &str, code: u32) -> Option<Self> {
        let face = FACES.split(' ').position(|name| name == font_name).unwrap_or(0);
        let font = ratex_font::FontId::parse(FACES.split(' ').nth(face)?)?;
        Some(Self { face, letter: ratex_font::katex_ttf_glyph_char(font, code) })
    }

    pub fn font_name(self) -> &'static str {
        FACES.split(' ').nth(self.face).unwrap_or_default()
    }

    /// For a file. What KaTeX's font lacks comes from the fonts for text, as it does in the window.
    pub fn placed(self, at: Pos2) -> Option<GlyphRun> {
        let own = Face { data: font_file(self.font_name())?, index: 0 };
        let face = own.find(self.letter).or_else(|| face_for(self.letter, false))?.face;
        let id = face.open()?.charmap().map(self.letter)?.to_u32();
        let glyph = Glyph { id, at, cluster: 0..self.letter.len_utf8() };
        Some(GlyphRun { face, text: self.letter.into(), glyphs: vec![glyph] })
    }
}
