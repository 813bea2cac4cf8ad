//! The fonts, and text measured in them. The bundled fonts' licences are beside them in `assets/fonts`.

mod direction;
mod maths;
mod shaping;
#[cfg(not(target_family = "wasm"))]
mod system;

pub use direction::words_from_left;
pub use maths::{Symbol, maths_fonts};
pub use shaping::{Glyph, GlyphRun, Typesetter};
#[cfg(not(target_family = "wasm"))]
pub use system::{found_face, system_face};

use super::Type;
use crate::{
    game::IN_BROWSER,
    words::{Message, msg},
};
use skrifa::{
    FontRef, MetadataProvider,
    instance::{LocationRef, Size},
};
use std::{
    hash::{Hash, Hasher},
    sync::LazyLock,
};

pub static REGULAR: &[u8] = include_bytes!("../../../assets/fonts/Inter-Regular.otf");
pub static BOLD: &[u8] = include_bytes!("../../../assets/fonts/Inter-Bold.otf");
pub static ITALIC: &[u8] = include_bytes!("../../../assets/fonts/Inter-Italic.otf");
/// Covers the signs that Inter lacks, such as ⊕.
pub static SYMBOLS: &[u8] = include_bytes!("../../../assets/fonts/NotoSansMath-Regular.ttf");

/// A page can't read the computer's fonts.
#[cfg(target_family = "wasm")]
pub fn system_face(_: char) -> Option<Face> {
    None
}

/// A font file, and which of the fonts in it is meant.
#[derive(Clone, Copy)]
pub struct Face {
    pub data: &'static [u8],
    pub index: u32,
}

impl PartialEq for Face {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.data, other.data) && self.index == other.index
    }
}

impl Eq for Face {}

impl Hash for Face {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.data.as_ptr(), self.index).hash(state);
    }
}

/// The font that draws a character.
struct Found {
    face: Face,
    /// The character's width.
    ems: f32,
}

impl Face {
    fn bundled(data: &'static [u8]) -> Self {
        Self { data, index: 0 }
    }

    pub fn inter(bold: bool) -> Self {
        Self::bundled(if bold { BOLD } else { REGULAR })
    }

    pub fn open(self) -> Option<FontRef<'static>> {
        FontRef::from_index(self.data, self.index).ok()
    }

    fn find(self, letter: char) -> Option<Found> {
        let font = self.open()?;
        let glyph = font.charmap().map(letter)?;
        let width = font.glyph_metrics(Size::new(1000.0), LocationRef::default()).advance_width(glyph)?;
        Some(Found { face: self, ems: width / 1000.0 })
    }
}

/// Marks of direction, joiners and the like, which leave no ink.
fn is_invisible(letter: char) -> bool {
    letter.is_control()
        || matches!(letter, '\u{ad}' | '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
}

/// The system's fonts are the last resort.
fn face_for(letter: char, bold: bool) -> Option<Found> {
    // Nearly all text is ASCII, and looking a letter up means opening the font.
    static ASCII_EMS: LazyLock<[[Option<f32>; 128]; 2]> = LazyLock::new(|| {
        [false, true].map(|bold| std::array::from_fn(|code| Some(Face::inter(bold).find(char::from(code as u8))?.ems)))
    });
    let inter = Face::inter(bold);
    if let Some(&ems) = ASCII_EMS[usize::from(bold)].get(letter as usize) {
        return Some(Found { face: inter, ems: ems? });
    }
    for face in [inter, Face::bundled(SYMBOLS)] {
        if let Some(found) = face.find(letter) {
            return Some(found);
        }
    }
    system_face(letter)?.find(letter)
}

fn letter_width(letter: char, style: Type) -> f32 {
    if is_invisible(letter) {
        return 0.0;
    }
    face_for(letter, style.bold).map_or(1.0, |found| found.ems) * style.size
}

/// Names the characters of `text` that no font can draw.
pub fn warning(text: impl IntoIterator<Item = char>) -> Option<Message> {
    let mut missing: Vec<char> =
        text.into_iter().filter(|&letter| !letter.is_ascii() && !is_invisible(letter)).collect();
    missing.sort_unstable();
    missing.dedup();
    missing.retain(|&letter| face_for(letter, false).is_none());
    if missing.is_empty() {
        return None;
    }
    let named = missing.iter().map(|&letter| format!("{letter} (U+{:04X})", u32::from(letter)));
    let characters = Message::or(named);
    Some(if IN_BROWSER { msg!(browser_no_font, characters) } else { msg!(export_no_font, characters) })
}

/// Without kerning or joining, which is close enough to break a line.
pub fn text_width(text: &str, style: Type) -> f32 {
    text.chars().map(|letter| letter_width(letter, style)).sum()
}

/// Breaks at spaces, and within a word only if it is too long for a line.
pub fn wrapped(text: &str, style: Type, width: f32) -> Vec<String> {
    let mut lines = Vec::new();
    for paragraph in text.lines() {
        let (mut line, mut used) = (String::new(), 0.0);
        for word in paragraph.split_whitespace() {
            let word_width = text_width(word, style);
            let starts_line = used + word_width > width && word_width <= width;
            for (at, letter) in word.chars().chain([' ']).enumerate() {
                let letter_width = letter_width(letter, style);
                let breaks_here = (at == 0 && starts_line) || used + letter_width > width;
                if breaks_here && !line.is_empty() && letter != ' ' {
                    lines.push(std::mem::take(&mut line).trim_end().to_owned());
                    used = 0.0;
                }
                line.push(letter);
                used += letter_width;
            }
        }
        lines.push(line.trim_end().to_owned());
    }
    lines
}

#[test]
fn what_no_font_has_is_named() {
    assert_eq!(warning("misère ⊕ α\u{200d}\n".chars()), None);
    // This code is set aside never to be a character.
    assert!(warning("a\u{10ffff}".chars()).unwrap().to_string().contains("U+10FFFF"));
}
