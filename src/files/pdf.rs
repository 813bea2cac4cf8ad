//! Scenes as the pages of a PDF, in flat black and white that survives a photocopier.

use super::{FileError, write_bytes};
use crate::{
    game::Budget,
    picture::{
        Item, Pen, Scene, Type, fonts,
        worksheet::{self, Edition, Paper},
    },
    study::ProblemSet,
};
use ecolor::Color32;
use emath::{Align2, Pos2, Rect, Vec2, pos2};
use krilla::{
    Document,
    color::rgb,
    geom::{PathBuilder, Point},
    page::PageSettings,
    paint::{Fill, Stroke},
    surface::Surface,
    text::{Font, TextDirection},
};
use std::{f32::consts::FRAC_PI_2, path::Path};

pub fn save_worksheet(
    path: &Path,
    set: &ProblemSet,
    paper: Paper,
    edition: Edition,
    budget: &Budget,
) -> Result<(), FileError> {
    let pages = worksheet::pages(&set.title, &set.problems, paper, edition, budget)
        .map_err(|why| FileError::new(path, None, why))?;
    write_bytes(path, &pdf(&pages).map_err(|why| FileError::new(path, None, why))?)
}

pub(super) fn pdf(pages: &[Scene]) -> Result<Vec<u8>, String> {
    let load = |data: &'static [u8]| Some((data, Font::new(data.into(), 0)?));
    let faces: Vec<_> = [fonts::REGULAR, fonts::BOLD, fonts::SYMBOLS].into_iter().filter_map(load).collect();
    let mut document = Document::new();
    for scene in pages {
        let mut page = document.start_page_with(
            PageSettings::from_wh(scene.bounds.width(), scene.bounds.height()).ok_or("a page has no size")?,
        );
        let mut surface = page.surface();
        for item in &scene.items {
            match item {
                Item::Box { rect, radius, fill, pen } => {
                    shape(&mut surface, &rounded(*rect, *radius), true, *fill, *pen)
                }
                Item::Circle { centre, radius, fill, pen } => {
                    shape(&mut surface, &circle(*centre, *radius), true, *fill, *pen)
                }
                Item::Line { points, pen } => shape(&mut surface, points, false, Color32::TRANSPARENT, *pen),
                Item::Polygon { points, fill } => shape(&mut surface, points, true, *fill, Pen::NONE),
                Item::Marble { centre, radius, striped, .. } => {
                    let (outline, colour) = (circle(*centre, *radius), scene.palette.marbles[usize::from(*striped)]);
                    shape(
                        &mut surface,
                        &outline,
                        true,
                        if *striped { Color32::WHITE } else { colour },
                        Pen(0.7, Color32::BLACK),
                    );
                    if *striped {
                        let band: Vec<Pos2> =
                            outline.into_iter().filter(|point| (point.y - centre.y).abs() < 0.35 * radius).collect();
                        shape(&mut surface, &band, true, colour, Pen::NONE);
                    }
                }
                Item::Text { at, anchor, text, style } => write(&mut surface, &faces, *at, *anchor, text, *style),
                // Worksheets hold no bitmaps.
                Item::Image { .. } => {}
            }
        }
        surface.finish();
        page.finish();
    }
    document.finish().map_err(|error| format!("the PDF could not be made: {error:?}"))
}

fn circle(centre: Pos2, radius: f32) -> Vec<Pos2> {
    rounded(Rect::from_center_size(centre, Vec2::splat(2.0 * radius)), radius)
}

fn rounded(rect: Rect, radius: f32) -> Vec<Pos2> {
    let radius = radius.min(rect.size().min_elem() / 2.0);
    let (inner, steps) = (rect.shrink(radius), if radius > 0.0 { 10 } else { 1 });
    let corners =
        [inner.right_bottom(), inner.left_bottom(), inner.left_top(), inner.right_top()].into_iter().zip(0_u8..);
    corners
        .flat_map(|(centre, quarter)| {
            (0..=steps).map(move |step| {
                centre + radius * Vec2::angled((f32::from(quarter) + step as f32 / steps as f32) * FRAC_PI_2)
            })
        })
        .collect()
}

fn set_paints(surface: &mut Surface, fill: Color32, pen: Pen) {
    let paint = |colour: Color32| rgb::Color::new(colour.r(), colour.g(), colour.b()).into();
    surface.set_fill((fill.a() > 0).then(|| Fill { paint: paint(fill), ..Fill::default() }));
    surface.set_stroke((pen.0 > 0.0).then(|| Stroke { paint: paint(pen.1), width: pen.0, ..Stroke::default() }));
}

fn shape(surface: &mut Surface, points: &[Pos2], closed: bool, fill: Color32, pen: Pen) {
    let Some((first, rest)) = points.split_first() else { return };
    let mut path = PathBuilder::new();
    path.move_to(first.x, first.y);
    rest.iter().for_each(|point| path.line_to(point.x, point.y));
    if closed {
        path.close();
    }
    set_paints(surface, fill, pen);
    path.finish().inspect(|path| surface.draw_path(path));
}

/// In runs of one font, since Inter lacks some mathematical signs.
fn write(surface: &mut Surface, faces: &[(&'static [u8], Font)], at: Pos2, anchor: Align2, text: &str, style: Type) {
    let letters: Vec<(char, &[u8])> = text
        .chars()
        .filter(|letter| !letter.is_control())
        .map(|letter| (letter, fonts::face_for(letter, style.bold).0))
        .collect();
    let mut next =
        pos2(at.x - fonts::text_width(text, style) * anchor.x().to_factor(), style.baseline(at.y, anchor.y()));
    set_paints(surface, style.colour, Pen::NONE);
    for run in letters.chunk_by(|a, b| std::ptr::eq(a.1, b.1)) {
        let words: String = run.iter().map(|letter| letter.0).collect();
        if let Some((_, font)) = faces.iter().find(|face| std::ptr::eq(face.0, run[0].1)) {
            surface.draw_text(
                Point::from_xy(next.x, next.y),
                font.clone(),
                style.size,
                &words,
                false,
                TextDirection::Auto,
            );
        }
        next.x += fonts::text_width(&words, style);
    }
}
