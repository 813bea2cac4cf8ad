//! A scene as SVG, and the choice between that, PNG and PDF.

use super::{Contents, FileError, pdf_contents, raster};
use crate::{
    game::Budget,
    picture::{Bitmap, Item, Palette, Pen, Scene, fonts},
    words::{msg, text},
};
use base64::Engine;
use ecolor::Color32;
use emath::{Align, Pos2, Vec2};
use std::{fmt::Write, path::Path};

/// In pixels.
const LARGEST_PNG: Vec2 = Vec2::new(9800.0, 6000.0);

/// The format follows the file's ending.
pub fn picture_contents(path: &Path, scene: &Scene) -> Result<Contents, FileError> {
    let ending = path.extension().unwrap_or_default().to_ascii_lowercase();
    if ending == "svg" {
        // Its letters are drawn by whatever opens it.
        Ok(Contents::Bytes(svg(scene).into(), None))
    } else if ending == "png" {
        let Some(png) = raster::png(scene, raster::scale_within(scene, LARGEST_PNG)) else {
            return Err(FileError::new(path, None, msg!(export_picture_too_large)));
        };
        Ok(Contents::Bytes(png, fonts::warning(scene.letters())))
    } else if ending == "pdf" {
        let title = path.file_stem().unwrap_or_default().to_string_lossy();
        pdf_contents(path, &title, std::slice::from_ref(scene), &Budget::default())
    } else {
        Err(FileError::new(path, None, msg!(export_picture_ending)))
    }
}

fn embedded(bitmap: &Bitmap) -> Option<String> {
    Some(base64::engine::general_purpose::STANDARD.encode(raster::bitmap_png(bitmap)?))
}

/// Whatever a title holds, it stays text.
fn escaped(text: &str) -> String {
    let allowed = text.chars().filter(|&letter| !letter.is_control() && !matches!(letter, '\u{fffe}' | '\u{ffff}'));
    allowed.collect::<String>().replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

fn hex(colour: Color32) -> String {
    let [red, green, blue, _] = colour.to_srgba_unmultiplied();
    format!("#{red:02x}{green:02x}{blue:02x}")
}

fn paint(attribute: &str, colour: Color32) -> String {
    match colour.a() {
        0 => format!(r#"{attribute}="none""#),
        255 => format!(r#"{attribute}="{}""#, hex(colour)),
        alpha => format!(r#"{attribute}="{}" {attribute}-opacity="{:.2}""#, hex(colour), f32::from(alpha) / 255.0),
    }
}

fn paints(fill: Color32, pen: Pen) -> String {
    if pen.0 > 0.0 {
        format!(r#"{} {} stroke-width="{:.2}""#, paint("fill", fill), paint("stroke", pen.1), pen.0)
    } else {
        paint("fill", fill)
    }
}

fn path(points: &[Pos2]) -> String {
    text::joined(points.iter().map(|point| format!("{:.1},{:.1}", point.x, point.y)), " ")
}

pub(super) fn svg(scene: &Scene) -> String {
    let [solid, stripe] = scene.palette.marbles.map(hex);
    let cap = hex(Palette::CAP);
    let size = scene.bounds.size();
    let mut svg = format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="{0:.0}" height="{1:.0}" viewBox="0 0 {0:.0} {1:.0}" font-family="Inter, Helvetica, Arial, sans-serif">
<defs>
<radialGradient id="shine" cx=".35" cy=".3" r=".8"><stop offset="0" stop-color="#fff" stop-opacity=".7"/><stop offset=".3" stop-color="#fff" stop-opacity="0"/><stop offset=".5" stop-opacity="0"/><stop offset="1" stop-opacity=".5"/></radialGradient>
<g id="solid"><circle r="1" fill="{solid}"/><circle r="1" fill="url(#shine)"/></g>
<g id="striped"><circle r=".93" fill="{cap}" stroke="{stripe}" stroke-width=".14"/><path d="M-.917-.4H.917A1 1 0 0 1 .917.4H-.917A1 1 0 0 1-.917-.4" fill="{stripe}" transform="rotate(-20)"/><circle r="1" fill="url(#shine)"/></g>
</defs>
<rect width="100%" height="100%" {2}/>
"##,
        size.x,
        size.y,
        paint("fill", scene.palette.surface)
    );
    for item in &scene.items {
        let _ = match item {
            Item::Box { rect, radius, fill, pen } => {
                let radius = radius.min(rect.size().min_elem() / 2.0);
                writeln!(
                    svg,
                    r#"<rect x="{:.1}" y="{:.1}" width="{:.1}" height="{:.1}" rx="{radius:.1}" {}/>"#,
                    rect.left(),
                    rect.top(),
                    rect.width(),
                    rect.height(),
                    paints(*fill, *pen)
                )
            }
            Item::Circle { centre, radius, fill, pen } => writeln!(
                svg,
                r#"<circle cx="{:.1}" cy="{:.1}" r="{radius:.1}" {}/>"#,
                centre.x,
                centre.y,
                paints(*fill, *pen)
            ),
            Item::Marble { centre, radius, striped, opacity } => {
                let kind = if *striped { "striped" } else { "solid" };
                writeln!(
                    svg,
                    r##"<use xlink:href="#{kind}" transform="translate({}) scale({radius:.2})" opacity="{opacity}"/>"##,
                    path(&[*centre])
                )
            }
            Item::Line { points, pen } => {
                writeln!(svg, r#"<polyline points="{}" {}/>"#, path(points), paints(Color32::TRANSPARENT, *pen))
            }
            Item::Polygon { points, fill } => {
                writeln!(svg, r#"<polygon points="{}" {}/>"#, path(points), paint("fill", *fill))
            }
            Item::Text { at, anchor, text, style } => {
                let align = match anchor.x() {
                    Align::Min => "start",
                    Align::Center => "middle",
                    Align::Max => "end",
                };
                let y = style.baseline(at.y, anchor.y());
                let weight = if style.bold { r#" font-weight="bold""# } else { "" };
                writeln!(
                    svg,
                    r#"<text x="{:.1}" y="{y:.1}" text-anchor="{align}" font-size="{:.1}"{weight} {}>{}</text>"#,
                    at.x,
                    style.size,
                    paint("fill", style.colour),
                    escaped(text)
                )
            }
            // Only the notebook has formulas, and it is saved as a PDF.
            Item::Symbol { .. } => Ok(()),
            Item::Image { rect, bitmap } => writeln!(
                svg,
                r#"<image x="{:.1}" y="{:.1}" width="{:.1}" height="{:.1}" preserveAspectRatio="none" image-rendering="optimizeSpeed" style="image-rendering:pixelated" xlink:href="data:image/png;base64,{}"/>"#,
                rect.left(),
                rect.top(),
                rect.width(),
                rect.height(),
                embedded(bitmap).unwrap_or_default()
            ),
        };
    }
    svg + "</svg>\n"
}
