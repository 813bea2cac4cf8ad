//! The shapes of a scene as paths, which the PNG and the PDF both draw.

use crate::picture::fonts::GlyphRun;
use emath::{Pos2, Rect, Vec2};
use skrifa::{
    MetadataProvider,
    instance::{LocationRef, Size},
    outline::OutlinePen,
};
use tiny_skia::{Path, PathBuilder};

pub fn circle(centre: Pos2, radius: f32) -> Option<Path> {
    rounded(Rect::from_center_size(centre, Vec2::splat(2.0 * radius)), radius)
}

pub fn rounded(rect: Rect, radius: f32) -> Option<Path> {
    // How far along its tangents a cubic curve is pulled, to make a quarter of a circle.
    const PULL: f32 = 0.5523;
    if !rect.is_positive() {
        return None;
    }
    let radius = radius.min(rect.size().min_elem() / 2.0);
    if radius <= 0.0 {
        return Some(PathBuilder::from_rect(tiny_skia::Rect::from_ltrb(
            rect.min.x, rect.min.y, rect.max.x, rect.max.y,
        )?));
    }
    let inner = rect.shrink(radius);
    let mut from = radius * Vec2::X;
    let mut path = PathBuilder::new();
    path.move_to(rect.right(), inner.top());
    for centre in [inner.right_bottom(), inner.left_bottom(), inner.left_top(), inner.right_top()] {
        let to = -from.rot90();
        let [start, first, second, end] = [from, from + PULL * to, to + PULL * from, to].map(|offset| centre + offset);
        path.line_to(start.x, start.y);
        path.cubic_to(first.x, first.y, second.x, second.y, end.x, end.y);
        from = to;
    }
    path.close();
    path.finish()
}

pub fn through(points: &[Pos2]) -> Option<Path> {
    let (first, rest) = points.split_first()?;
    let mut path = PathBuilder::new();
    path.move_to(first.x, first.y);
    for point in rest {
        path.line_to(point.x, point.y);
    }
    path.finish()
}

/// The level stripe of a marble at the origin. It meets the rim `reach` radians above and below the middle.
pub fn stripe(radius: f32, reach: f32) -> Option<Path> {
    let rim = (-4..=4_i8).map(|step| radius * Vec2::angled(reach * f32::from(step) / 4.0));
    let right = rim.clone().map(|offset| Pos2::ZERO + offset);
    let left = rim.map(|offset| Pos2::ZERO - offset);
    through(&right.chain(left).collect::<Vec<_>>())
}

pub fn letters(run: &GlyphRun, size: f32) -> Option<Path> {
    let font = run.face.open()?;
    let outlines = font.outline_glyphs();
    // Scaling by skrifa would round each point to a 64th of a unit.
    let scale = size / f32::from(font.metrics(Size::unscaled(), LocationRef::default()).units_per_em);
    let mut pen = GlyphPen { path: PathBuilder::new(), origin: Pos2::ZERO, scale };
    for glyph in &run.glyphs {
        if let Some(outline) = outlines.get(glyph.id.into()) {
            pen.origin = glyph.at;
            // A damaged glyph costs only itself.
            let _ = outline.draw(Size::unscaled(), &mut pen);
        }
    }
    pen.path.finish()
}

struct GlyphPen {
    path: PathBuilder,
    origin: Pos2,
    scale: f32,
}

impl GlyphPen {
    /// A font's y axis points up, and a scene's down.
    fn on_page(&self, x: f32, y: f32) -> Pos2 {
        self.origin + self.scale * Vec2::new(x, -y)
    }
}

impl OutlinePen for GlyphPen {
    fn move_to(&mut self, x: f32, y: f32) {
        let to = self.on_page(x, y);
        self.path.move_to(to.x, to.y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let to = self.on_page(x, y);
        self.path.line_to(to.x, to.y);
    }

    fn quad_to(&mut self, bend_x: f32, bend_y: f32, x: f32, y: f32) {
        let (bend, to) = (self.on_page(bend_x, bend_y), self.on_page(x, y));
        self.path.quad_to(bend.x, bend.y, to.x, to.y);
    }

    fn curve_to(&mut self, first_x: f32, first_y: f32, second_x: f32, second_y: f32, x: f32, y: f32) {
        let (first, second, to) =
            (self.on_page(first_x, first_y), self.on_page(second_x, second_y), self.on_page(x, y));
        self.path.cubic_to(first.x, first.y, second.x, second.y, to.x, to.y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}
