//! The notebook on paper. Sizes are in points.

use super::{Entry, Notebook, Paragraph, ParagraphKind, typeset};
use crate::{
    picture::{
        Pen, Scene, Type,
        board::draw_emblem,
        fonts::{self, Typesetter},
        formula::{self, MATHS_SCALE},
        sheet::{PALETTE, Paper, Sheet},
    },
    words::{say, text},
};
use emath::{Align, Align2, Pos2, Rect, pos2, vec2};
use ratex_types::display_item::DisplayList;

const SIZE: f32 = 11.0;
const SPACE: f32 = 0.28 * SIZE;
const EMBLEM: f32 = 72.0;
/// From the left of an entry to its words.
const INDENT: f32 = EMBLEM + 16.0;
/// Longer titles are cut short, in characters.
const MOST_TITLE: usize = 300;

impl Notebook {
    pub fn pages(&self, paper: Paper) -> Vec<Scene> {
        let mut sheet = Sheet::new(paper, 0.0);
        let style = Type::bold(20.0, PALETTE.ink);
        sheet.lines(&fonts::wrapped(&text::shortened(self.title(), MOST_TITLE), style, sheet.width()), style, 0.0);
        sheet.blanks(&[say!(worksheet_name), say!(worksheet_date)], 30.0);
        sheet.skip(20.0);
        for entry in &self.entries {
            print_entry(&mut sheet, entry);
        }
        if self.to_come > 0 {
            sheet.lines(&[say!(notebook_to_come, count = self.to_come)], Type::plain(9.5, PALETTE.soft_ink), 0.0);
        }
        sheet.pages
    }
}

fn print_entry(sheet: &mut Sheet, entry: &Entry) {
    let (style, width) = (Type::bold(13.0, PALETTE.ink), sheet.width() - INDENT);
    let heading = fonts::wrapped(&text::shortened(entry.heading(), MOST_TITLE), style, width);
    let lines: Vec<Line> = entry.rule.paragraphs.iter().flat_map(|paragraph| lines_of(paragraph, width)).collect();
    let height = 1.4 * style.size * heading.len() as f32 + lines.iter().map(Line::height).sum::<f32>();
    sheet.make_room(height.max(EMBLEM));

    let (page, band) = sheet.band(0.0);
    if let Some(position) = &entry.emblem {
        let frame = Rect::from_min_size(band.min, vec2(EMBLEM, EMBLEM));
        page.outline(frame, 8.0, Pen(0.6, PALETTE.line));
        draw_emblem(page, position, frame.shrink(7.0));
    }
    sheet.lines(&heading, style, INDENT);
    for line in &lines {
        let (page, band) = sheet.band(line.height());
        line.draw(page, band.min + vec2(INDENT, line.above));
    }
    sheet.skip((EMBLEM - height).max(0.0) + 22.0);
}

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

struct Line {
    /// Each with its distance from the left.
    pieces: Vec<(f32, Ink)>,
    /// How far it reaches from its baseline.
    above: f32,
    below: f32,
}

impl Line {
    fn new() -> Self {
        Self { pieces: Vec::new(), above: 1.1 * SIZE, below: 0.4 * SIZE }
    }

    fn height(&self) -> f32 {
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
    fn draw(&self, page: &mut Scene, start: Pos2) {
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
fn pieces_of(paragraph: &Paragraph, width: f32) -> Vec<Piece> {
    let (mut pieces, mut follows_space) = (Vec::new(), false);
    let mut typesetter = Typesetter::default();
    for span in &paragraph.spans {
        if span.maths {
            let formula = typeset(&span.text, paragraph.kind == ParagraphKind::Formula).unwrap_or_default();
            let em = (SIZE * MATHS_SCALE).min(width / formula.width.max(0.1) as f32);
            let (width, follows_space) = (formula.width as f32 * em, std::mem::take(&mut follows_space));
            pieces.push(Piece { ink: Ink::Formula(formula, em), width, follows_space });
            continue;
        }
        let bold = span.bold || span.outcome.is_some() || paragraph.kind == ParagraphKind::Heading;
        let style = Type { bold, ..Type::plain(SIZE, PALETTE.ink) };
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

fn lines_of(paragraph: &Paragraph, width: f32) -> Vec<Line> {
    let (mut lines, mut line, mut indent) = (Vec::new(), Line::new(), 0.0);
    line.above += 3.0;
    if let ParagraphKind::Item(marker) = &paragraph.kind {
        line.add(0.0, Ink::Word(marker.clone(), Type::plain(SIZE, PALETTE.soft_ink)));
        indent = 1.6 * SIZE;
    }
    let pieces = pieces_of(paragraph, width - indent);
    // Punctuation stays with the word before it, even across a change of style.
    let words = pieces.chunk_by(|_, next| !next.follows_space);
    let mut word_widths =
        words.map(|word| word.iter().map(|piece| piece.width).sum()).collect::<Vec<f32>>().into_iter();
    let mut used = indent;
    for (index, piece) in pieces.into_iter().enumerate() {
        let starts_word = index == 0 || piece.follows_space;
        let needed = if starts_word { word_widths.next().unwrap_or(0.0) } else { piece.width };
        if starts_word && index > 0 {
            used += SPACE;
        }
        if used > indent && used + needed > width {
            lines.push(std::mem::replace(&mut line, Line::new()));
            used = indent;
        }
        line.add(used, piece.ink);
        used += piece.width;
    }
    lines.push(line);
    lines
}
