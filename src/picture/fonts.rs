//! The bundled fonts. Their licences are beside them in `assets/fonts`.

pub static REGULAR: &[u8] = include_bytes!("../../assets/fonts/Inter-Regular.otf");
pub static BOLD: &[u8] = include_bytes!("../../assets/fonts/Inter-Bold.otf");
pub static ITALIC: &[u8] = include_bytes!("../../assets/fonts/Inter-Italic.otf");
/// Covers the signs that Inter lacks, such as ⊕.
pub static SYMBOLS: &[u8] = include_bytes!("../../assets/fonts/NotoSansMath-Regular.ttf");

use super::Type;
use skrifa::{
    FontRef, MetadataProvider,
    instance::{LocationRef, Size},
};

/// The font that draws a character, and the character's width in ems.
pub fn face_for(letter: char, bold: bool) -> (&'static [u8], f32) {
    let inter = if bold { BOLD } else { REGULAR };
    let width_in = |data: &'static [u8]| {
        let font = FontRef::new(data).ok()?;
        Some((
            data,
            font.glyph_metrics(Size::new(1000.0), LocationRef::default()).advance_width(font.charmap().map(letter)?)?
                / 1000.0,
        ))
    };
    width_in(inter).or_else(|| width_in(SYMBOLS)).unwrap_or((inter, 1.0))
}

/// Without kerning, which is close enough to centre a label or break a line.
pub fn text_width(text: &str, style: Type) -> f32 {
    text.chars().map(|letter| face_for(letter, style.bold).1).sum::<f32>() * style.size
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
                let letter_width = face_for(letter, style.bold).1 * style.size;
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
