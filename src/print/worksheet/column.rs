//! One problem's share of a page: slices of one width, stacked from the top.

use crate::{
    lesson::Prose,
    picture::{Pen, Scene, Type, fonts, sheet::PALETTE},
    print::lines::lines_of,
};
use ecolor::Color32;
use emath::{Align2, Pos2, Rect, Vec2, pos2, vec2};

pub const BODY: Type = Type { size: 10.0, bold: false, colour: PALETTE.ink };
pub const STRONG: Type = Type { bold: true, ..BODY };
pub const FINE_PRINT: Type = Type { size: 9.0, ..BODY };
pub const SMALL: Type = Type { size: 9.0, bold: false, colour: PALETTE.soft_ink };
pub const FINE_PEN: Pen = Pen(0.5, Color32::from_gray(130));
pub const BOX_PEN: Pen = Pen(0.8, PALETTE.ink);
/// From one line to write on to the next.
const RULED: f32 = 22.0;
const TICK_BOX: f32 = 10.0;
const PADDING: f32 = 6.0;

pub struct Column {
    pub width: f32,
    /// Each has its top left corner at the origin.
    pub slices: Vec<Scene>,
    /// A page may end before the slices with these numbers, and no others.
    pub breaks: Vec<usize>,
}

impl Column {
    pub fn new(width: f32) -> Self {
        Self { width, slices: Vec::new(), breaks: Vec::new() }
    }

    pub fn height(&self) -> f32 {
        self.slices.iter().map(|slice| slice.bounds.height()).sum()
    }

    pub fn slice(&mut self, height: f32) -> &mut Scene {
        let at = self.slices.len();
        self.slices.push(Scene::new(Rect::from_min_size(Pos2::ZERO, vec2(self.width, height)), PALETTE));
        &mut self.slices[at]
    }

    /// A long passage may be broken, but never within three lines of either end.
    fn allow_breaks_from(&mut self, first: usize) {
        self.breaks.extend(first + 3..self.slices.len().saturating_sub(2));
    }

    pub fn write(&mut self, words: impl ToString, style: Type) {
        let first = self.slices.len();
        for line in fonts::wrapped(&words.to_string(), style, self.width) {
            self.slice(1.36 * style.size).text(pos2(0.0, 0.68 * style.size), Align2::LEFT_CENTER, line, style);
        }
        self.allow_breaks_from(first);
    }

    /// A teacher's words, with their formulas typeset.
    pub fn note(&mut self, note: &str) {
        let (first, breaks) = (self.slices.len(), self.breaks.len());
        for paragraph in Prose::of_note(note).paragraphs {
            // Set as a whole, a line keeps the order of a script that runs from the right.
            if !paragraph.spans.iter().any(|span| span.maths) {
                self.write(paragraph.text(), BODY);
                continue;
            }
            for line in lines_of(&paragraph, BODY.size, self.width) {
                line.draw(self.slice(line.height()), pos2(0.0, line.above));
            }
        }
        self.breaks.truncate(breaks);
        self.allow_breaks_from(first);
    }

    /// What `fill` adds goes on a pale ground.
    pub fn shaded(&mut self, fill: impl FnOnce(&mut Self)) {
        let mut inner = Self::new(self.width - 2.0 * PADDING);
        inner.slice(0.6 * PADDING);
        fill(&mut inner);
        inner.slice(0.6 * PADDING);
        let first = self.slices.len();
        self.breaks.extend(inner.breaks.iter().map(|at| first + at));
        for words in inner.slices {
            let slice = self.slice(words.bounds.height());
            // The slices overlap a little, so that no seam shows between them.
            slice.fill(slice.bounds.expand2(vec2(0.0, 0.3)), 0.0, Color32::from_gray(240));
            slice.place(words, vec2(PADDING, 0.0));
        }
    }

    /// Boxes to tick, on as few lines as hold them.
    pub fn tick_boxes(&mut self, labels: &[String], ticked: Option<usize>) {
        let mut left = f32::INFINITY;
        for (index, label) in labels.iter().enumerate() {
            let width = TICK_BOX + 6.0 + fonts::text_width(label, BODY);
            if left + width > self.width {
                self.slice(19.0);
                left = 0.0;
            }
            let Some(slice) = self.slices.last_mut() else { return };
            let square = Rect::from_min_size(pos2(left, 5.0), Vec2::splat(TICK_BOX));
            slice.outline(square, 1.5, BOX_PEN);
            if ticked == Some(index) {
                let tick = [vec2(2.0, 5.0), vec2(4.5, 8.0), vec2(11.0, -1.0)].map(|point| square.min + point);
                slice.line(tick, Pen(1.7, PALETTE.ink));
            }
            slice.text(square.right_center() + vec2(6.0, 0.0), Align2::LEFT_CENTER, label, BODY);
            left += width + 20.0;
        }
    }

    /// Lines to write on. The label, which may be empty, starts the first.
    pub fn ruled(&mut self, label: &str, count: usize) {
        let right = self.width;
        for line in 0..count {
            let (slice, mut left) = (self.slice(RULED), 0.0);
            if line == 0 && !label.is_empty() {
                slice.text(pos2(0.0, RULED - 7.0), Align2::LEFT_CENTER, label, BODY);
                left = fonts::text_width(label, BODY) + 5.0;
            }
            slice.line([pos2(left, RULED - 2.0), pos2(right, RULED - 2.0)], FINE_PEN);
        }
    }
}
