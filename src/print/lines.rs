//! Sets a paragraph of words and formulas in lines.

use crate::{
    lesson::{Paragraph, ParagraphKind, typeset},
    picture::{
        Scene, Type,
        fonts::{self, Typesetter},
        formula::{self, MATHS_SCALE},
        sheet::PALETTE,
    },
};
use emath::{Align, Align2, Pos2, pos2, vec2};
use ratex_types::display_item::DisplayList;

/// Between words, in ems.
const SPACE: f32 = 0.28;

enum Ink {
    Word(String, Type),
    /// With the size of its em.
    Formula(DisplayList, f32),
}

struct Piece {
    ink: Ink,
    width: f32,
    follows_space: bool,
}

pub struct Line {
    /// Each with its distance from the left.
    pieces: Vec<(f32, Ink)>,
    /// How far it reaches from its baseline.
    pub above: f32,
    below: f32,
}

impl Line {
    fn new(size: f32) -> Self {
        Self { pieces: Vec::new(), above: 1.1 * size, below: 0.4 * size }
    }

    pub fn height(&self) -> f32 {
        self.above + self.below
    }

    fn add(&mut self, left: f32, ink: Ink) {
        if let Ink::Formula(formula, em) = &ink {
            self.above = self.above.max(formula.height as f32 * em + 1.0);
            self.below = self.below.max(formula.depth as f32 * em + 1.0);
        }
        self.pieces.push((left, ink));
    }

    /// `start` is the left end of the baseline.
    pub fn draw(&self, page: &mut Scene, start: Pos2) {
        for (left, ink) in &self.pieces {
            match ink {
                Ink::Word(word, style) => {
                    let top = start.y - style.baseline(0.0, Align::Min);
                    page.text(pos2(start.x + left, top), Align2::LEFT_TOP, word, *style);
                }
                Ink::Formula(formula, em) => formula::draw(page, formula, start + vec2(*left, 0.0), *em, PALETTE.ink),
            }
        }
    }
}

/// Words and formulas, none of them wider than `width`.
fn pieces_of(paragraph: &Paragraph, size: f32, width: f32) -> Vec<Piece> {
    let (mut pieces, mut follows_space) = (Vec::new(), false);
    let mut typesetter = Typesetter::default();
    for span in &paragraph.spans {
        if span.maths {
            let formula = typeset(&span.text, paragraph.kind == ParagraphKind::Formula).unwrap_or_default();
            let em = (size * MATHS_SCALE).min(width / formula.width.max(0.1) as f32);
            let (width, follows_space) = (formula.width as f32 * em, std::mem::take(&mut follows_space));
            pieces.push(Piece { ink: Ink::Formula(formula, em), width, follows_space });
            continue;
        }
        let bold = span.bold || span.outcome.is_some() || paragraph.kind == ParagraphKind::Heading;
        let style = Type { bold, ..Type::plain(size, PALETTE.ink) };
        for (index, word) in span.text.split([' ', '\n']).enumerate() {
            follows_space |= index > 0;
            for part in fonts::wrapped(word, style, width) {
                let (width, follows_space) = (typesetter.width(&part, style), std::mem::take(&mut follows_space));
                pieces.push(Piece { ink: Ink::Word(part, style), width, follows_space });
            }
        }
    }
    pieces
}

pub fn lines_of(paragraph: &Paragraph, size: f32, width: f32) -> Vec<Line> {
    let (mut lines, mut line, mut indent) = (Vec::new(), Line::new(size), 0.0);
    line.above += 3.0;
    if let ParagraphKind::Item(marker) = &paragraph.kind {
        line.add(0.0, Ink::Word(marker.clone(), Type::plain(size, PALETTE.soft_ink)));
        indent = 1.6 * size;
    }
    let pieces = pieces_of(paragraph, size, width - indent);
    // Punctuation stays with the word before it, even across a change of style.
    let words = pieces.chunk_by(|_, next| !next.follows_space);
    let mut word_widths =
        words.map(|word| word.iter().map(|piece| piece.width).sum()).collect::<Vec<f32>>().into_iter();
    let mut used = indent;
    for (index, piece) in pieces.into_iter().enumerate() {
        let starts_word = index == 0 || piece.follows_space;
        let needed = if starts_word { word_widths.next().unwrap_or(0.0) } else { piece.width };
        if starts_word && index > 0 {
            used += SPACE * size;
        }
        if used > indent && used + needed > width {
            lines.push(std::mem::replace(&mut line, Line::new(size)));
            used = indent;
        }
        line.add(used, piece.ink);
        used += piece.width;
    }
    lines.push(line);
    lines
}
