//! Scenes as the pages of a PDF, in flat black and white that survives a photocopier.

use super::{FileError, Warning, check_ending, write_bytes};
use crate::{
    game::Budget,
    picture::{
        Item, Pen, Scene, Type,
        fonts::{self, Face},
        worksheet::{self, Edition, Paper},
    },
    study::ProblemSet,
};
use ecolor::Color32;
use emath::{Align2, Pos2, Rect, Vec2, pos2};
use krilla::{
    Document,
    color::rgb,
    geom::{PathBuilder, Point, Transform},
    graphic::Graphic,
    metadata::Metadata,
    page::PageSettings,
    paint::{Fill, Stroke},
    surface::Surface,
    text::{Font, TextDirection},
};
use std::path::Path;

const MARBLE_RADIUS: f32 = 10.0;

pub fn save_worksheet(
    path: &Path,
    set: &ProblemSet,
    paper: Paper,
    edition: Edition,
    budget: &Budget,
) -> Result<Warning, FileError> {
    check_ending(path, "pdf")?;
    let refused = |why: String| FileError::new(path, None, format!("can't be saved: {why}"));
    let pages =
        worksheet::pages(&set.title, &set.problems, paper, edition, budget).map_err(|why| refused(why.to_string()))?;
    write_bytes(path, &pdf(&worksheet::heading(&set.title, edition), &pages, budget).map_err(refused)?)?;
    Ok(fonts::warning(pages.iter().flat_map(Scene::letters)))
}

pub(super) fn pdf(title: &str, pages: &[Scene], budget: &Budget) -> Result<Vec<u8>, String> {
    let (mut document, mut faces, mut marbles) = (Document::new(), Vec::new(), [None, None]);
    document.set_metadata(Metadata::new().title(title.into()).creator("Nim Lab".into()));
    budget.expect(pages.len() as u64);
    for scene in pages {
        let mut page = document.start_page_with(
            PageSettings::from_wh(scene.bounds.width(), scene.bounds.height()).ok_or("a page has no size")?,
        );
        let mut surface = page.surface();
        for item in &scene.items {
            match item {
                Item::Box { rect, radius, fill, pen } => draw(&mut surface, rounded(*rect, *radius), *fill, *pen),
                Item::Circle { centre, radius, fill, pen } => draw(&mut surface, circle(*centre, *radius), *fill, *pen),
                Item::Line { points, pen } => draw(&mut surface, through(points), Color32::TRANSPARENT, *pen),
                Item::Polygon { points, fill } => draw(&mut surface, through(points), *fill, Pen::NONE),
                Item::Marble { centre, radius, striped, .. } => {
                    let kind = usize::from(*striped);
                    let drawn = marbles[kind]
                        .get_or_insert_with(|| marble(&mut surface, scene.palette.marbles[kind], *striped));
                    let scale = radius / MARBLE_RADIUS;
                    surface.push_transform(&Transform::from_row(scale, 0.0, 0.0, scale, centre.x, centre.y));
                    surface.draw_graphic(drawn.clone());
                    surface.pop();
                }
                Item::Text { at, anchor, text, style } => write(&mut surface, &mut faces, *at, *anchor, text, *style),
                // Worksheets hold no bitmaps.
                Item::Image { .. } => {}
            }
        }
        surface.finish();
        page.finish();
        budget.advance(1);
        budget.check().map_err(|why| why.to_string())?;
    }
    document.finish().map_err(|error| format!("the PDF could not be made: {error:?}"))
}

/// Each kind of marble is stored once, and every page refers to it.
fn marble(page: &mut Surface, colour: Color32, striped: bool) -> Graphic {
    let mut stream = page.stream_builder();
    let mut surface = stream.surface();
    let fill = if striped { Color32::WHITE } else { colour };
    draw(&mut surface, circle(Pos2::ZERO, MARBLE_RADIUS), fill, Pen(0.7, Color32::BLACK));
    if striped {
        let edge = [-0.36, -0.18, 0.0, 0.18, 0.36].map(|angle| MARBLE_RADIUS * Vec2::angled(angle));
        let band = [edge.map(|point| Pos2::ZERO + point), edge.map(|point| Pos2::ZERO - point)].concat();
        draw(&mut surface, through(&band), colour, Pen::NONE);
    }
    surface.finish();
    Graphic::new(stream.finish(), false)
}

fn circle(centre: Pos2, radius: f32) -> PathBuilder {
    rounded(Rect::from_center_size(centre, Vec2::splat(2.0 * radius)), radius)
}

fn rounded(rect: Rect, radius: f32) -> PathBuilder {
    // How far along its tangents a cubic curve is pulled, to make a quarter of a circle.
    const PULL: f32 = 0.5523;
    let radius = radius.min(rect.size().min_elem() / 2.0);
    let (inner, mut path, mut from) = (rect.shrink(radius), PathBuilder::new(), radius * Vec2::X);
    path.move_to(rect.right(), inner.top());
    for centre in [inner.right_bottom(), inner.left_bottom(), inner.left_top(), inner.right_top()] {
        let to = -from.rot90();
        let [start, first, second, end] = [from, from + PULL * to, to + PULL * from, to].map(|offset| centre + offset);
        path.line_to(start.x, start.y);
        path.cubic_to(first.x, first.y, second.x, second.y, end.x, end.y);
        from = to;
    }
    path.close();
    path
}

fn through(points: &[Pos2]) -> PathBuilder {
    let mut path = PathBuilder::new();
    if let Some((first, rest)) = points.split_first() {
        path.move_to(first.x, first.y);
        rest.iter().for_each(|point| path.line_to(point.x, point.y));
    }
    path
}

fn set_paints(surface: &mut Surface, fill: Color32, pen: Pen) {
    let paint = |colour: Color32| rgb::Color::new(colour.r(), colour.g(), colour.b()).into();
    surface.set_fill((fill.a() > 0).then(|| Fill { paint: paint(fill), ..Fill::default() }));
    surface.set_stroke((pen.0 > 0.0).then(|| Stroke { paint: paint(pen.1), width: pen.0, ..Stroke::default() }));
}

fn draw(surface: &mut Surface, path: PathBuilder, fill: Color32, pen: Pen) {
    if let Some(path) = path.finish() {
        set_paints(surface, fill, pen);
        surface.draw_path(&path);
    }
}

/// `faces` holds the fonts that the document has used so far.
fn write(surface: &mut Surface, faces: &mut Vec<(Face, Font)>, at: Pos2, anchor: Align2, text: &str, style: Type) {
    let runs = fonts::runs(text, style);
    let width: f32 = runs.iter().map(|run| run.width).sum();
    let mut next = pos2(at.x - width * anchor.x().to_factor(), style.baseline(at.y, anchor.y()));
    set_paints(surface, style.colour, Pen::NONE);
    for run in runs {
        if faces.iter().all(|known| known.0 != run.face) {
            faces.extend(Font::new(run.face.data.into(), run.face.index).map(|font| (run.face, font)));
        }
        if let Some((_, font)) = faces.iter().find(|known| known.0 == run.face) {
            let direction = if run.is_right_to_left { TextDirection::RightToLeft } else { TextDirection::LeftToRight };
            surface.draw_text(Point::from_xy(next.x, next.y), font.clone(), style.size, &run.text, false, direction);
        }
        next.x += run.width;
    }
}
