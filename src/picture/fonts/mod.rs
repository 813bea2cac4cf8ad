//! The fonts, and text measured in them. The bundled fonts' licences are beside them in `assets/fonts`.

mod system;

pub use system::{found_face, system_face};

use super::Type;
use crate::game::words;
use skrifa::{
    FontRef, MetadataProvider,
    instance::{LocationRef, Size},
};
use std::sync::LazyLock;
use unicode_bidi::ParagraphBidiInfo;

pub static REGULAR: &[u8] = include_bytes!("../../../assets/fonts/Inter-Regular.otf");
pub static BOLD: &[u8] = include_bytes!("../../../assets/fonts/Inter-Bold.otf");
pub static ITALIC: &[u8] = include_bytes!("../../../assets/fonts/Inter-Italic.otf");
/// Covers the signs that Inter lacks, such as ⊕.
pub static SYMBOLS: &[u8] = include_bytes!("../../../assets/fonts/NotoSansMath-Regular.ttf");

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

impl Face {
    fn bundled(data: &'static [u8]) -> Self {
        Self { data, index: 0 }
    }

    fn inter(bold: bool) -> Self {
        Self::bundled(if bold { BOLD } else { REGULAR })
    }

    /// A character's width in ems, if this font has it.
    fn width_of(self, letter: char) -> Option<f32> {
        let font = FontRef::from_index(self.data, self.index).ok()?;
        let glyph = font.charmap().map(letter)?;
        Some(font.glyph_metrics(Size::new(1000.0), LocationRef::default()).advance_width(glyph)? / 1000.0)
    }

    /// In ems. Joined letters, as in Arabic, are not as wide as their parts.
    fn shaped_width(self, text: &str) -> Option<f32> {
        let font = rustybuzz::Face::from_slice(self.data, self.index)?;
        let mut buffer = rustybuzz::UnicodeBuffer::new();
        buffer.push_str(text);
        let shaped = rustybuzz::shape(&font, &[], buffer);
        Some(
            shaped.glyph_positions().iter().map(|glyph| glyph.x_advance as f32).sum::<f32>()
                / font.units_per_em() as f32,
        )
    }
}

/// Marks of direction, joiners and the like, which leave no ink.
fn is_invisible(letter: char) -> bool {
    letter.is_control()
        || matches!(letter, '\u{ad}' | '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
}

/// The font that draws a character, and the character's width in ems. The system's fonts are the last resort.
fn face_for(letter: char, bold: bool) -> Option<(Face, f32)> {
    // Nearly all text is ASCII, and looking a letter up means opening the font.
    static ASCII: LazyLock<[[Option<f32>; 128]; 2]> = LazyLock::new(|| {
        [false, true].map(|bold| std::array::from_fn(|code| Face::inter(bold).width_of(char::from(code as u8))))
    });
    let with_width = |face: Face| Some((face, face.width_of(letter)?));
    match ASCII[usize::from(bold)].get(letter as usize) {
        Some(width) => Some((Face::inter(bold), (*width)?)),
        None => with_width(Face::inter(bold))
            .or_else(|| with_width(Face::bundled(SYMBOLS)))
            .or_else(|| with_width(system_face(letter)?)),
    }
}

fn letter_width(letter: char, style: Type) -> f32 {
    if is_invisible(letter) { 0.0 } else { face_for(letter, style.bold).map_or(1.0, |found| found.1) * style.size }
}

/// Names the characters of `text` that no font can draw.
pub fn warning(text: impl IntoIterator<Item = char>) -> Option<String> {
    let mut missing: Vec<char> =
        text.into_iter().filter(|&letter| !letter.is_ascii() && !is_invisible(letter)).collect();
    missing.sort_unstable();
    missing.dedup();
    missing.retain(|&letter| face_for(letter, false).is_none());
    let named = words::list(missing.iter().map(|&letter| format!("{letter} (U+{:04X})", u32::from(letter))), "or");
    (!missing.is_empty()).then(|| format!("no font on this computer can draw {named}, so a box stands in its place"))
}

/// A stretch of one line that has one font and one direction.
pub struct Run {
    pub face: Face,
    pub text: String,
    pub is_right_to_left: bool,
    pub width: f32,
}

/// The runs of one line, from left to right.
pub fn runs(line: &str, style: Type) -> Vec<Run> {
    let line: String = line.chars().filter(|letter| !letter.is_control()).collect();
    if line.is_empty() {
        return Vec::new();
    }
    let inter = Face::inter(style.bold);
    let (levels, stretches) = ParagraphBidiInfo::new(&line, None).visual_runs(0..line.len());
    let mut runs = Vec::new();
    for stretch in stretches {
        let (is_right_to_left, first) = (levels[stretch.start].is_rtl(), runs.len());
        let mut face = inter;
        for letter in line[stretch].chars() {
            if !is_invisible(letter) {
                face = face_for(letter, style.bold).map_or(inter, |found| found.0);
            }
            if runs[first..].last().is_none_or(|run: &Run| run.face != face) {
                runs.push(Run { face, text: String::new(), is_right_to_left, width: 0.0 });
            }
            if let Some(run) = runs.last_mut() {
                run.text.push(letter);
                run.width += letter_width(letter, style);
            }
        }
        if is_right_to_left {
            runs[first..].reverse();
        }
    }
    for run in runs.iter_mut().filter(|run| !run.text.is_ascii()) {
        run.width = run.face.shaped_width(&run.text).map_or(run.width, |ems| ems * style.size);
    }
    runs
}

/// A line for a renderer that turns each right-to-left word round, but leaves the words in the order given.
///
/// `None` if it is right as it is.
pub fn words_from_left(line: &str) -> Option<String> {
    let bidi = (!line.is_ascii()).then(|| ParagraphBidiInfo::new(line, None)).filter(ParagraphBidiInfo::has_rtl)?;
    let (levels, stretches) = bidi.visual_runs(0..line.len());
    let mut ordered = String::new();
    for stretch in stretches {
        if !levels[stretch.start].is_rtl() {
            ordered += &line[stretch];
            continue;
        }
        let letters: Vec<char> = line[stretch].chars().collect();
        let is_in_word = |letter: &char| !letter.is_ascii() && !letter.is_whitespace();
        for word in letters.chunk_by(|a, b| is_in_word(a) && is_in_word(b)).rev() {
            let mirrored = |letter: char| "()[]{}<>".find(letter).map_or(letter, |at| char::from(b")(][}{><"[at]));
            ordered.extend(word.iter().copied().map(mirrored));
        }
    }
    Some(ordered)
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
                if !line.is_empty() && letter != ' ' && (at == 0 && starts_line || used + letter_width > width) {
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
fn mixed_directions_are_put_in_reading_order_and_what_no_font_has_is_named() {
    let style = Type::plain(10.0, ecolor::Color32::BLACK);
    let in_order = |line| runs(line, style).into_iter().map(|run| (run.text, run.is_right_to_left)).collect::<Vec<_>>();
    let (latin, hebrew): (Vec<_>, Vec<_>) = in_order("שלום Nim").into_iter().partition(|run| !run.1);
    assert_eq!(latin, [("Nim".to_owned(), false)]);
    assert!(hebrew.iter().any(|run| run.0.contains("שלום")) && in_order("שלום Nim")[0] == latin[0]);
    assert_eq!(words_from_left("1. אב גד (הו) Nim").as_deref(), Some("Nim (הו) גד אב .1"));
    assert_eq!(words_from_left("Nim, misère"), None);
    assert_eq!(warning("misère ⊕ α\u{200d}\n".chars()), None);
    // This code is set aside never to be a character.
    assert!(warning("a\u{10ffff}".chars()).unwrap().contains("U+10FFFF"));
}
