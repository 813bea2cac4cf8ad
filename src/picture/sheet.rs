//! Numbered pages of paper, in black and white, filled from the top. Sizes are in points.

use super::{Palette, Pen, Scene, Type, fonts};
use emath::{Align2, Pos2, Rect, Vec2, pos2, vec2};
use serde::{Deserialize, Serialize};

pub const PALETTE: &Palette = &Palette::PRINT;
const MARGIN: f32 = 48.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(target_family = "wasm"), derive(clap::ValueEnum))]
pub enum Paper {
    #[default]
    A4,
    Letter,
}

pub struct Sheet {
    pub pages: Vec<Scene>,
    size: Vec2,
    /// How far every band starts from the margin.
    indent: f32,
    top: f32,
}

impl Sheet {
    pub fn new(paper: Paper, indent: f32) -> Self {
        let size = if paper == Paper::A4 { vec2(595.28, 841.89) } else { vec2(612.0, 792.0) };
        Self { pages: Vec::new(), size, indent, top: MARGIN }
    }

    pub fn width(&self) -> f32 {
        self.size.x - 2.0 * MARGIN - self.indent
    }

    pub fn skip(&mut self, height: f32) {
        self.top += height;
    }

    pub fn room_left(&self) -> f32 {
        self.size.y - MARGIN - self.top
    }

    pub fn make_room(&mut self, height: f32) {
        if self.pages.is_empty() || self.top + height > self.size.y - MARGIN && self.top > MARGIN {
            let mut page = Scene::new(Rect::from_min_size(Pos2::ZERO, self.size), PALETTE);
            page.centred(
                pos2(self.size.x / 2.0, self.size.y - 28.0),
                self.pages.len() + 1,
                Type::plain(9.0, PALETTE.soft_ink),
            );
            self.pages.push(page);
            self.top = MARGIN;
        }
    }

    /// The next band of the page.
    pub fn band(&mut self, height: f32) -> (&mut Scene, Rect) {
        self.make_room(height);
        let rect = Rect::from_min_size(pos2(MARGIN + self.indent, self.top), vec2(self.width(), height));
        self.top += height;
        let last = self.pages.len() - 1;
        (&mut self.pages[last], rect)
    }

    pub fn lines(&mut self, lines: &[String], style: Type, indent: f32) {
        for line in lines {
            let (page, rect) = self.band(style.size * 1.4);
            page.text(pos2(MARGIN + indent, rect.center().y), Align2::LEFT_CENTER, line, style);
        }
    }

    /// Labels, each followed by a line to write on.
    pub fn blanks(&mut self, labels: &[String], height: f32) {
        let (page, rect) = self.band(height);
        let (style, width) = (Type::plain(10.5, PALETTE.ink), rect.width() / labels.len() as f32);
        for (index, label) in labels.iter().enumerate() {
            let at = pos2(rect.left() + index as f32 * width, rect.bottom() - 8.0);
            page.text(at, Align2::LEFT_CENTER, label, style);
            page.line(
                [at + vec2(fonts::text_width(label, style) + 6.0, 6.0), at + vec2(width - 10.0, 6.0)],
                Pen(0.6, PALETTE.line),
            );
        }
    }
}
