//! A scene as a PNG.

use super::outline;
use crate::picture::{Bitmap, Item, Palette, Pen, Scene, fonts::Typesetter};
use ecolor::Color32;
use emath::{Pos2, Rect, Vec2};
use tiny_skia::{
    Color, FillRule, GradientStop, IntSize, Paint, Path, Pixmap, PixmapPaint, Point, RadialGradient, SpreadMode,
    Stroke, Transform,
};

/// With `scale` pixels to a point. `None` if there can be no image of that size.
pub fn png(scene: &Scene, scale: f32) -> Option<Vec<u8>> {
    encoded(&pixmap(scene, scale)?)
}

/// Two pixels to a point, or fewer if the picture would then be larger than `most`.
pub(super) fn scale_within(scene: &Scene, most: Vec2) -> f32 {
    (most / scene.bounds.size()).min_elem().min(2.0)
}

pub fn bitmap(scene: &Scene, most: Vec2) -> Option<Bitmap> {
    let pixmap = pixmap(scene, scale_within(scene, most))?;
    let pixels = pixmap.pixels().iter().map(|pixel| Color32::from_rgb(pixel.red(), pixel.green(), pixel.blue()));
    Some(Bitmap { size: [pixmap.width() as usize, pixmap.height() as usize], pixels: pixels.collect() })
}

fn pixmap(scene: &Scene, scale: f32) -> Option<Pixmap> {
    let size = scene.bounds.size() * scale;
    let mut pixmap = Pixmap::new(size.x as u32, size.y as u32)?;
    pixmap.fill(colour(scene.palette.surface.to_opaque()));
    let mut canvas = Canvas { pixmap: &mut pixmap, transform: Transform::from_scale(scale, scale) };
    let mut typesetter = Typesetter::default();
    for item in &scene.items {
        match item {
            Item::Box { rect, radius, fill, pen } => canvas.draw(outline::rounded(*rect, *radius), *fill, *pen),
            Item::Circle { centre, radius, fill, pen } => canvas.draw(outline::circle(*centre, *radius), *fill, *pen),
            Item::Line { points, pen } => canvas.draw(outline::through(points), Color32::TRANSPARENT, *pen),
            Item::Polygon { points, fill } => canvas.draw(outline::through(points), *fill, Pen::NONE),
            Item::Marble { centre, radius, striped, opacity } => {
                let marble = Marble { colour: scene.palette.marbles[usize::from(*striped)], is_striped: *striped };
                canvas.marble(marble, *centre, *radius, *opacity);
            }
            Item::Text { at, anchor, text, style } => {
                for run in typesetter.set(text, *style, *at, *anchor) {
                    canvas.draw(outline::letters(&run, style.size), style.colour, Pen::NONE);
                }
            }
            Item::Symbol { at, symbol, style } => {
                let outline = symbol.placed(*at).and_then(|run| outline::letters(&run, style.size));
                canvas.draw(outline, style.colour, Pen::NONE);
            }
            Item::Image { rect, bitmap } => canvas.image(*rect, bitmap),
        }
    }
    Some(pixmap)
}

pub(super) fn bitmap_png(bitmap: &Bitmap) -> Option<Vec<u8>> {
    encoded(&pixmap_of(bitmap)?)
}

fn pixmap_of(bitmap: &Bitmap) -> Option<Pixmap> {
    let size = IntSize::from_wh(bitmap.size[0].try_into().ok()?, bitmap.size[1].try_into().ok()?)?;
    Pixmap::from_vec(bitmap.pixels.iter().flat_map(Color32::to_array).collect(), size)
}

/// The pixmap must be opaque, since its colours are premultiplied and a PNG's are not.
fn encoded(pixmap: &Pixmap) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, pixmap.width(), pixmap.height());
    encoder.set_color(png::ColorType::Rgba);
    let mut writer = encoder.write_header().ok()?;
    writer.write_image_data(pixmap.data()).ok()?;
    writer.finish().ok()?;
    Some(bytes)
}

fn colour(colour: Color32) -> Color {
    let [red, green, blue, alpha] = colour.to_srgba_unmultiplied();
    Color::from_rgba8(red, green, blue, alpha)
}

fn paint(solid: Color32) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color(colour(solid));
    paint
}

#[derive(Clone, Copy)]
struct Marble {
    colour: Color32,
    is_striped: bool,
}

impl Marble {
    /// At the origin, with radius 1. It matches the marble in an SVG.
    fn draw(self, canvas: &mut Canvas) {
        if self.is_striped {
            canvas.draw(outline::circle(Pos2::ZERO, 0.93), Palette::CAP, Pen(0.14, self.colour));
            let mut tilted = Canvas { pixmap: canvas.pixmap, transform: canvas.transform.pre_rotate(-20.0) };
            tilted.draw(outline::stripe(1.0, 0.4_f32.asin()), self.colour, Pen::NONE);
        } else {
            canvas.draw(outline::circle(Pos2::ZERO, 1.0), self.colour, Pen::NONE);
        }
        let stops = vec![
            GradientStop::new(0.0, Color::from_rgba8(255, 255, 255, 179)),
            GradientStop::new(0.3, Color::from_rgba8(255, 255, 255, 0)),
            GradientStop::new(0.5, Color::TRANSPARENT),
            GradientStop::new(1.0, Color::from_rgba8(0, 0, 0, 128)),
        ];
        let light = Point::from_xy(-0.3, -0.4);
        if let Some(shader) = RadialGradient::new(light, light, 1.6, stops, SpreadMode::Pad, Transform::identity())
            && let Some(ball) = outline::circle(Pos2::ZERO, 1.0)
        {
            canvas.fill(&ball, &Paint { shader, ..Paint::default() });
        }
    }
}

struct Canvas<'a> {
    pixmap: &'a mut Pixmap,
    /// To pixels. It only scales and shifts, except within a marble.
    transform: Transform,
}

impl Canvas<'_> {
    fn fill(&mut self, path: &Path, paint: &Paint) {
        self.pixmap.fill_path(path, paint, FillRule::Winding, self.transform, None);
    }

    fn draw(&mut self, path: Option<Path>, fill: Color32, pen: Pen) {
        let Some(path) = path else { return };
        if fill.a() > 0 {
            self.fill(&path, &paint(fill));
        }
        let Pen(width, ink) = pen;
        if width > 0.0 && ink.a() > 0 {
            self.pixmap.stroke_path(&path, &paint(ink), &Stroke { width, ..Stroke::default() }, self.transform, None);
        }
    }

    fn marble(&mut self, marble: Marble, centre: Pos2, radius: f32, opacity: f32) {
        let transform = self.transform.pre_translate(centre.x, centre.y).pre_scale(radius, radius);
        if opacity >= 1.0 {
            marble.draw(&mut Canvas { pixmap: self.pixmap, transform });
            return;
        }
        // Its parts overlap, so a faint marble is drawn whole and then faded.
        let (left, top) = ((transform.tx - transform.sx).floor(), (transform.ty - transform.sy).floor());
        let side = (2.0 * transform.sx + 2.0).ceil() as u32;
        let Some(mut layer) = Pixmap::new(side, side) else { return };
        marble.draw(&mut Canvas { pixmap: &mut layer, transform: transform.post_translate(-left, -top) });
        let faded = PixmapPaint { opacity, ..PixmapPaint::default() };
        self.pixmap.draw_pixmap(left as i32, top as i32, layer.as_ref(), &faded, Transform::identity(), None);
    }

    /// Its pixels stay square, as the cells that they stand for are.
    fn image(&mut self, rect: Rect, bitmap: &Bitmap) {
        let Some(image) = pixmap_of(bitmap) else { return };
        let transform = self
            .transform
            .pre_translate(rect.left(), rect.top())
            .pre_scale(rect.width() / image.width() as f32, rect.height() / image.height() as f32);
        self.pixmap.draw_pixmap(0, 0, image.as_ref(), &PixmapPaint::default(), transform, None);
    }
}

#[test]
fn bitmaps_keep_their_cells_and_faint_marbles_fade_as_a_whole() {
    use emath::pos2;
    let mut scene = Scene::new(Rect::from_min_max(Pos2::ZERO, pos2(60.0, 20.0)), &Palette::LIGHT);
    let bitmap = Bitmap { size: [2, 1], pixels: vec![Color32::RED, Color32::BLUE] };
    scene.items.push(Item::Image { rect: Rect::from_min_max(Pos2::ZERO, pos2(20.0, 20.0)), bitmap });
    scene.marble(pos2(30.0, 10.0), 9.0, true, 1.0);
    scene.marble(pos2(50.0, 10.0), 9.0, true, 0.5);

    let mut reader = png::Decoder::new(std::io::Cursor::new(png(&scene, 2.0).unwrap())).read_info().unwrap();
    let mut channels = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut channels).unwrap();
    let pixel = |x: usize| &channels[4 * (20 * 120 + x)..][..4];
    assert_eq!([pixel(19), pixel(20)], [Color32::RED.to_array(), Color32::BLUE.to_array()]);
    assert_ne!(pixel(60), Palette::LIGHT.surface.to_array());
    for (channel, paper) in Palette::LIGHT.surface.to_array().into_iter().enumerate() {
        assert!(pixel(100)[channel].abs_diff(pixel(60)[channel].midpoint(paper)) <= 2);
    }
}
