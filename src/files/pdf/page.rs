//! The instructions that draw one page.

use super::font::Subset;
use crate::{
    files::outline,
    picture::{
        Bitmap, Item, Pen, Scene, Type,
        fonts::{GlyphRun, Typesetter},
    },
};
use ecolor::Color32;
use emath::{Pos2, pos2};
use pdf_writer::{Content, Name};
use std::collections::BTreeSet;
use tiny_skia::{Path, PathSegment, Point};

/// A marble is stored at this size, and scaled where it is drawn.
pub const MARBLE_RADIUS: f32 = 10.0;

/// What the pages so far refer to. Each thing is stored once for the whole document.
#[derive(Default)]
pub struct Resources {
    pub fonts: Vec<Subset>,
    pub marbles: Vec<Marble>,
    pub images: Vec<Bitmap>,
    pub opacities: BTreeSet<Opacity>,
    typesetter: Typesetter,
}

pub fn font_name(index: usize) -> String {
    format!("F{index}")
}

pub fn marble_name(index: usize) -> String {
    format!("M{index}")
}

pub fn image_name(index: usize) -> String {
    format!("I{index}")
}

/// Out of 255.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Opacity {
    pub fill: u8,
    pub stroke: u8,
}

impl Opacity {
    /// `None` for an item that hides all that it covers.
    fn of(item: &Item) -> Option<Self> {
        let (fill, stroke) = match item {
            Item::Box { fill, pen, .. } | Item::Circle { fill, pen, .. } => (fill.a(), pen.1.a()),
            Item::Line { pen, .. } => (0, pen.1.a()),
            Item::Polygon { fill, .. } => (fill.a(), 0),
            Item::Text { style, .. } | Item::Symbol { style, .. } => (style.colour.a(), 0),
            Item::Marble { .. } | Item::Image { .. } => return None,
        };
        [fill, stroke].iter().any(|alpha| (1..255).contains(alpha)).then_some(Self { fill, stroke })
    }

    pub fn name(self) -> String {
        format!("A{}-{}", self.fill, self.stroke)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub struct Marble {
    colour: Color32,
    is_striped: bool,
}

impl Marble {
    pub fn content(self) -> Vec<u8> {
        let mut content = Content::new();
        let fill = if self.is_striped { Color32::WHITE } else { self.colour };
        draw(&mut content, outline::circle(Pos2::ZERO, MARBLE_RADIUS), fill, Pen(0.7, Color32::BLACK));
        if self.is_striped {
            draw(&mut content, outline::stripe(MARBLE_RADIUS, 0.36), self.colour, Pen::NONE);
        }
        content.finish().into_vec()
    }
}

pub fn content(scene: &Scene, resources: &mut Resources) -> Vec<u8> {
    let mut content = Content::new();
    // A PDF's y axis points up, and a scene's down.
    content.save_state().transform([1.0, 0.0, 0.0, -1.0, 0.0, scene.bounds.height()]);
    for item in &scene.items {
        let opacity = Opacity::of(item);
        if let Some(opacity) = opacity {
            content.save_state().set_parameters(Name(opacity.name().as_bytes()));
            resources.opacities.insert(opacity);
        }
        match item {
            Item::Box { rect, radius, fill, pen } => draw(&mut content, outline::rounded(*rect, *radius), *fill, *pen),
            Item::Circle { centre, radius, fill, pen } => {
                draw(&mut content, outline::circle(*centre, *radius), *fill, *pen);
            }
            Item::Line { points, pen } => draw(&mut content, outline::through(points), Color32::TRANSPARENT, *pen),
            Item::Polygon { points, fill } => draw(&mut content, outline::through(points), *fill, Pen::NONE),
            Item::Marble { centre, radius, striped, .. } => {
                let marble = Marble { colour: scene.palette.marbles[usize::from(*striped)], is_striped: *striped };
                resources.draw_marble(&mut content, marble, *centre, *radius);
            }
            Item::Text { at, anchor, text, style } => {
                for run in resources.typesetter.set(text, *style, *at, *anchor) {
                    resources.write(&mut content, &run, *style);
                }
            }
            Item::Symbol { at, symbol, style } => {
                if let Some(run) = symbol.placed(*at) {
                    resources.write(&mut content, &run, *style);
                }
            }
            Item::Image { rect, bitmap } => {
                content.save_state().transform([rect.width(), 0.0, 0.0, -rect.height(), rect.left(), rect.bottom()]);
                content.x_object(Name(image_name(resources.images.len()).as_bytes())).restore_state();
                resources.images.push(bitmap.clone());
            }
        }
        if opacity.is_some() {
            content.restore_state();
        }
    }
    content.restore_state();
    content.finish().into_vec()
}

impl Resources {
    fn draw_marble(&mut self, content: &mut Content, marble: Marble, centre: Pos2, radius: f32) {
        let known = self.marbles.iter().position(|&known| known == marble);
        let index = known.unwrap_or(self.marbles.len());
        if known.is_none() {
            self.marbles.push(marble);
        }
        let scale = radius / MARBLE_RADIUS;
        content.save_state().transform([scale, 0.0, 0.0, scale, centre.x, centre.y]);
        content.x_object(Name(marble_name(index).as_bytes())).restore_state();
    }

    fn write(&mut self, content: &mut Content, run: &GlyphRun, style: Type) {
        let known = self.fonts.iter().position(|font| font.face == run.face);
        let index = known.unwrap_or(self.fonts.len());
        if known.is_none() {
            self.fonts.push(Subset::new(run.face));
        }
        let font = &mut self.fonts[index];
        if font.is_embedded {
            set_fill(content, style.colour);
        } else {
            draw(content, outline::letters(run, style.size), style.colour, Pen::NONE);
        }
        font.show(content, Name(font_name(index).as_bytes()), run, style.size);
    }
}

fn channels(colour: Color32) -> [f32; 3] {
    let [red, green, blue, _] = colour.to_srgba_unmultiplied();
    [red, green, blue].map(|channel| f32::from(channel) / 255.0)
}

fn set_fill(content: &mut Content, colour: Color32) {
    let [red, green, blue] = channels(colour);
    content.set_fill_rgb(red, green, blue);
}

fn draw(content: &mut Content, path: Option<Path>, fill: Color32, pen: Pen) {
    let Some(path) = path else { return };
    let Pen(width, ink) = pen;
    let (is_filled, is_stroked) = (fill.a() > 0, width > 0.0);
    if is_filled {
        set_fill(content, fill);
    }
    if is_stroked {
        let [red, green, blue] = channels(ink);
        content.set_stroke_rgb(red, green, blue).set_line_width(width);
    }
    trace(content, &path);
    match (is_filled, is_stroked) {
        (true, true) => content.fill_nonzero_and_stroke(),
        (true, false) => content.fill_nonzero(),
        (false, true) => content.stroke(),
        (false, false) => content.end_path(),
    };
}

fn trace(content: &mut Content, path: &Path) {
    let place = |point: Point| pos2(point.x, point.y);
    let mut from = Pos2::ZERO;
    for segment in path.segments() {
        match segment {
            PathSegment::MoveTo(to) => {
                content.move_to(to.x, to.y);
                from = place(to);
            }
            PathSegment::LineTo(to) => {
                content.line_to(to.x, to.y);
                from = place(to);
            }
            // A PDF has only cubic curves.
            PathSegment::QuadTo(bend, to) => {
                let [first, second] = [from, place(to)].map(|end| end.lerp(place(bend), 2.0 / 3.0));
                content.cubic_to(first.x, first.y, second.x, second.y, to.x, to.y);
                from = place(to);
            }
            PathSegment::CubicTo(first, second, to) => {
                content.cubic_to(first.x, first.y, second.x, second.y, to.x, to.y);
                from = place(to);
            }
            PathSegment::Close => {
                content.close_path();
            }
        }
    }
}
