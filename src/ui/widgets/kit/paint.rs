//! Paints a scene with egui, and shades the marbles.

use super::theme::font;
use crate::picture::{Bitmap, Item, Palette, Scene};
use egui::{
    Color32, ColorImage, Context, FontFamily, FontId, Galley, IconData, Id, Mesh, Painter, Pos2, Rect, Rgba, Shape,
    Stroke, StrokeKind, TextureHandle, TextureId, TextureOptions, Vec2,
    epaint::{CircleShape, RectShape, WHITE_UV},
    pos2, vec2,
};

/// A marble's radius within its square, which also holds its shadow.
const BALL: f32 = 0.8;
const WHOLE: Rect = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));

/// A lit sphere over a soft shadow, at a point of the square from −1 to 1.
fn shade(point: Vec2, pixel: f32, striped: bool) -> Rgba {
    let step = |edge: f32, width: f32| (0.5 + edge / width).clamp(0.0, 1.0);
    let shadow = Rgba::from_black_alpha(0.3 * step(0.76 - (point - vec2(0.02, 0.1)).length(), 0.26).powi(2));
    let (ball, cover) = (point / BALL, step(BALL - point.length(), pixel));
    let depth = (1.0 - ball.length_sq()).max(0.0).sqrt();
    let towards = |x: f32, y: f32, z: f32| (ball.x * x + ball.y * y + depth * z).max(0.0);
    let band = step(0.4 - (0.33 * ball.x + 0.92 * ball.y - 0.12 * depth).abs(), 1.5 * pixel);
    let rim = step(ball.length() - 1.0 + Palette::marble_rim(BALL / pixel), pixel / BALL);
    let (colour, coloured) = (Rgba::from(Palette::LIGHT.marbles[usize::from(striped)]), band.max(rim));
    let base = if striped { Rgba::from(Palette::CAP) * (1.0 - coloured) + colour * coloured } else { colour };
    let light = 0.26 + 0.86 * towards(-0.38, -0.5, 0.78) + 0.2 * towards(0.5, 0.8, -0.1).powi(3);
    let highlight = towards(-0.36, -0.46, 0.812);
    let lit = |channel: f32| (channel * light + 0.75 * highlight.powi(90) + 0.1 * highlight.powi(12)).min(1.0);
    // Edges are blended as egui blends them, in gamma space, or they would glow.
    let ball = Color32::from(Rgba::from_rgb(lit(base.r()), lit(base.g()), lit(base.b()))).gamma_multiply(cover);
    Color32::from(shadow).blend(ball).into()
}

/// `colour` is given each pixel's centre, in the square from −1 to 1, and a pixel's width.
fn square_image(side: usize, colour: impl Fn(Vec2, f32) -> Rgba) -> ColorImage {
    let (pixel, at) = (2.0 / side as f32, |index: usize| (index as f32 + 0.5) * 2.0 / side as f32 - 1.0);
    ColorImage::new(
        [side; 2],
        (0..side * side).map(|index| colour(vec2(at(index % side), at(index / side)), pixel).into()).collect(),
    )
}

/// Three marbles in a heap.
pub fn app_icon() -> IconData {
    let heap = [(vec2(-0.47, 0.4), false), (vec2(0.47, 0.4), false), (vec2(0.0, -0.42), true)];
    let image = square_image(96, |point, pixel| {
        let marbles = heap.iter().map(|&(centre, striped)| shade((point - centre) / 0.58, pixel / 0.58, striped));
        marbles.fold(Rgba::TRANSPARENT, |below, above| above + below * (1.0 - above.a()))
    });
    IconData { rgba: image.pixels().iter().flat_map(Color32::to_srgba_unmultiplied).collect(), width: 96, height: 96 }
}

/// Each size is shaded afresh rather than scaled far, since not every renderer has mipmaps.
fn marble_texture(ctx: &Context, striped: bool, pixels: f32) -> TextureId {
    let side = [12, 24, 48, 96, 192].into_iter().find(|&side| side as f32 >= pixels).unwrap_or(384);
    let id = Id::unique(("marble", striped, side));
    let texture = ctx.data(|data| data.get_temp::<TextureHandle>(id)).unwrap_or_else(|| {
        let texture = ctx.load_texture(
            "marble",
            square_image(side, |point, pixel| shade(point, 1.3 * pixel, striped)),
            TextureOptions::LINEAR,
        );
        ctx.data_mut(|data| data.insert_temp(id, texture.clone()));
        texture
    });
    texture.id()
}

/// Cells stay sharp squares however far the map is zoomed.
pub fn texture(ctx: &Context, bitmap: Bitmap) -> TextureHandle {
    ctx.load_texture("heat_map", ColorImage::new(bitmap.size, bitmap.pixels), TextureOptions::NEAREST)
}

/// Thousands of plain boxes, or of marbles, go into one mesh.
fn add_quad(shapes: &mut Vec<Shape>, texture: TextureId, rect: Rect, uv: Rect, tint: Color32) {
    if !matches!(shapes.last(), Some(Shape::Mesh(mesh)) if mesh.texture_id == texture) {
        shapes.push(Mesh::with_texture(texture).into());
    }
    if let Some(Shape::Mesh(mesh)) = shapes.last_mut() {
        std::sync::Arc::make_mut(mesh).add_rect_with_uv(rect, uv, tint);
    }
}

/// How far a galley's first baseline lies below its top.
pub fn ascent(galley: &Galley) -> f32 {
    galley.rows.first().and_then(|row| Some(row.pos.y + row.glyphs.first()?.pos.y)).unwrap_or(0.0)
}

pub fn paint(painter: &Painter, scene: &Scene) {
    let mut shapes = Vec::new();
    let mut marbles: [Option<(f32, TextureId)>; 2] = [None; 2];
    for item in &scene.items {
        match item {
            Item::Box { rect, radius: 0.0, fill, pen } if pen.0 == 0.0 => {
                add_quad(&mut shapes, TextureId::default(), *rect, Rect::from_pos(WHITE_UV), *fill);
            }
            Item::Box { rect, radius, fill, pen } => {
                shapes.push(RectShape::new(*rect, *radius, *fill, (pen.0, pen.1), StrokeKind::Middle).into());
            }
            Item::Circle { centre, radius, fill, pen } => shapes.push(
                CircleShape { center: *centre, radius: *radius, fill: *fill, stroke: Stroke::new(pen.0, pen.1) }.into(),
            ),
            Item::Marble { centre, radius, striped, opacity } => {
                let (side, last) = (2.0 * radius / BALL, &mut marbles[usize::from(*striped)]);
                let known = last.filter(|last| last.0 == side).unwrap_or_else(|| {
                    (side, marble_texture(painter.ctx(), *striped, side * painter.pixels_per_point()))
                });
                *last = Some(known);
                add_quad(
                    &mut shapes,
                    known.1,
                    Rect::from_center_size(*centre, Vec2::splat(side)),
                    WHOLE,
                    Color32::WHITE.gamma_multiply(*opacity),
                );
            }
            Item::Line { points, pen } => shapes.push(Shape::line(points.clone(), Stroke::new(pen.0, pen.1))),
            Item::Polygon { points, fill } => shapes.push(Shape::convex_polygon(points.clone(), *fill, Stroke::NONE)),
            Item::Text { at, anchor, text, style } => {
                // Whole sizes only, or a zoom would fill the glyph atlas.
                let galley = painter.layout_no_wrap(
                    text.clone(),
                    font(style.size.round().clamp(5.0, 96.0), style.bold),
                    style.colour,
                );
                shapes.push(Shape::galley(anchor.anchor_size(*at, galley.size()).min, galley, style.colour));
            }
            Item::Symbol { at, symbol, style } => {
                let font = FontId::new(style.size.clamp(4.0, 96.0), FontFamily::Name(symbol.font_name().into()));
                let galley = painter.layout_no_wrap(symbol.letter.into(), font, style.colour);
                shapes.push(Shape::galley(*at - vec2(0.0, ascent(&galley)), galley, style.colour));
            }
            // On screen a heat map goes through egui_plot.
            Item::Image { .. } => {}
        }
    }
    painter.extend(shapes);
}

#[test]
fn a_small_striped_marble_is_round_on_a_pale_page_and_differs_from_a_solid_one_in_grey() {
    for pixel in [2.6 / 12.0, 2.6 / 24.0] {
        let grey = |point: Vec2, striped| {
            let marble = shade(point, pixel, striped);
            (marble + Rgba::from(Palette::LIGHT.loss.wash) * (1.0 - marble.a())).intensity()
        };
        let edge = (0..24).map(|step| Vec2::angled(step as f32 * std::f32::consts::TAU / 24.0) * (BALL - 0.45 * pixel));
        assert!(edge.map(|point| grey(point, true)).all(|grey| grey < 0.45));
        let cap = vec2(-0.1, -0.42);
        assert!(
            grey(cap, true) > 1.5 * grey(vec2(0.1, 0.0), true)
                && grey(vec2(0.1, 0.5), true) > 1.5 * grey(vec2(0.1, 0.5), false)
        );
    }
}
