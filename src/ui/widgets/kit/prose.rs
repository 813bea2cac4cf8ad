//! Sets a lesson's prose word by word, so that formulas and links sit on the text's own baseline.

use super::{
    Text, announce, card,
    equations::unbroken,
    maths,
    paint::ascent,
    palette, target_size,
    theme::{font, italic},
};
use crate::{
    lesson::{Link, Paragraph, ParagraphKind, Prose, Span},
    picture::formula::MATHS_SCALE,
};
use egui::{
    Color32, CursorIcon, Galley, Rect, Response, Role, Sense, Shape, Stroke, Ui, Vec2, WidgetInfo,
    cache::{ComputerMut, FrameCache},
    pos2, vec2,
};
use ratex_types::display_item::DisplayList;
use std::sync::Arc;

/// Returns a link that was clicked.
pub fn prose(ui: &mut Ui, prose: &Prose, size: f32, bold: bool) -> Option<Link> {
    paragraphs(ui, prose, size, bold, |_| {})
}

/// A teacher's note or solution, with its formulas typeset.
pub fn written_note(ui: &mut Ui, note: &str, size: f32) {
    let prose = ui.memory_mut(|memory| memory.caches.cache::<FrameCache<Arc<Prose>, NoteReader>>().get(note).clone());
    if prose.has_formulas() {
        paragraphs(ui, &prose, size, false, |_| {});
    } else if !prose.is_empty() {
        Text::new(note).size(size).show(ui);
    }
}

#[derive(Default)]
struct NoteReader;

impl ComputerMut<&str, Arc<Prose>> for NoteReader {
    fn compute(&mut self, note: &str) -> Arc<Prose> {
        Arc::new(Prose::of_note(note))
    }
}

/// Prose that answers the learner, so a screen reader speaks it unasked.
pub fn announced_prose(ui: &mut Ui, prose: &Prose, size: f32) -> Option<Link> {
    paragraphs(ui, prose, size, false, announce)
}

fn paragraphs(ui: &mut Ui, prose: &Prose, size: f32, bold: bool, on_label: fn(&Response)) -> Option<Link> {
    let mut clicked = None;
    for (index, text) in prose.paragraphs.iter().enumerate() {
        if index > 0 && !matches!(text.kind, ParagraphKind::Item(_)) {
            ui.add_space(0.2 * size);
        }
        let mut show = |ui: &mut Ui| {
            let is_bold = bold || text.kind == ParagraphKind::Heading;
            if let Some(link) = paragraph(ui, text, size, is_bold, on_label) {
                clicked = Some(link);
            }
        };
        if text.kind == ParagraphKind::Callout {
            let rect = card(ui, palette(ui).well, show).rect;
            ui.painter().rect_filled(
                Rect::from_min_size(rect.min + vec2(0.0, 10.0), vec2(3.0, rect.height() - 20.0)),
                1.5,
                palette(ui).accent.fill,
            );
        } else {
            show(ui);
        }
    }
    clicked
}

enum Ink {
    Word(Arc<Galley>),
    Maths(Arc<DisplayList>, f32),
}

struct Piece {
    ink: Ink,
    span: usize,
    width: f32,
    after_space: bool,
}

fn colour_of(ui: &Ui, span: &Span) -> Color32 {
    let palette = palette(ui);
    span.outcome.map_or(if span.link.is_some() { palette.accent.text } else { palette.ink }, |outcome| {
        palette.outcome(outcome).text
    })
}

fn pieces(ui: &Ui, text: &Paragraph, size: f32, bold: bool, room: f32) -> Vec<Piece> {
    let (mut pieces, mut after_space) = (Vec::new(), false);
    for (index, span) in text.spans.iter().enumerate() {
        if span.maths {
            let display = text.kind == ParagraphKind::Formula;
            let formula = maths::formula(ui, &span.text, display);
            let em = (size * MATHS_SCALE * if display { 1.1 } else { 1.0 })
                .min((room - 6.0) / formula.width.max(0.1) as f32);
            pieces.push(Piece {
                width: formula.width as f32 * em,
                ink: Ink::Maths(formula, em),
                span: index,
                after_space: std::mem::take(&mut after_space),
            });
            continue;
        }
        let face = if span.italic { italic(size) } else { font(size, bold || span.bold || span.outcome.is_some()) };
        // One move stays on one line. A whole game may break at its arrows.
        let words = if span.text.matches('→').count() == 1 {
            span.text.replace(" → ", "\u{a0}→\u{a0}")
        } else {
            unbroken(&span.text)
        };
        for (number, word) in words.split([' ', '\n']).enumerate() {
            after_space |= number > 0;
            if !word.is_empty() {
                let galley = ui.painter().layout_no_wrap(word.into(), face.clone(), colour_of(ui, span));
                pieces.push(Piece {
                    width: galley.size().x,
                    ink: Ink::Word(galley),
                    span: index,
                    after_space: std::mem::take(&mut after_space),
                });
            }
        }
    }
    pieces
}

fn paragraph(ui: &mut Ui, text: &Paragraph, size: f32, bold: bool, on_label: fn(&Response)) -> Option<Link> {
    let indent = if matches!(text.kind, ParagraphKind::Item(_)) { 1.4 * size } else { 0.0 };
    let (room, space, line_height) = (ui.available_width() - indent, 0.28 * size, (1.46 * size).round());
    let pieces = pieces(ui, text, size, bold, room);

    // Punctuation stays with the word before it, even across a change of style.
    let mut lines: Vec<Vec<(f32, &Piece)>> = vec![Vec::new()];
    let mut used = 0.0;
    for word in pieces.chunk_by(|_, next| !next.after_space) {
        if used > 0.0 && used + word.iter().map(|piece| piece.width).sum::<f32>() > room {
            lines.push(Vec::new());
            used = 0.0;
        }
        for piece in word {
            lines.last_mut()?.push((used, piece));
            used += piece.width;
        }
        used += space;
    }
    // How far each line reaches above and below its baseline.
    let reach = |piece: &Piece| match &piece.ink {
        Ink::Maths(formula, em) => vec2(formula.height as f32, formula.depth as f32) * *em + Vec2::splat(1.0),
        Ink::Word(_) => Vec2::ZERO,
    };
    let usual = vec2(line_height / 2.0 + 0.36 * size, line_height / 2.0 - 0.36 * size).round();
    let extents: Vec<Vec2> =
        lines.iter().map(|line| line.iter().fold(usual, |most, (_, piece)| most.max(reach(piece).round()))).collect();
    let (rect, response) = ui.allocate_exact_size(
        vec2(room + indent, extents.iter().map(|extent| extent.x + extent.y).sum()),
        Sense::hover(),
    );
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, text.text()));
    on_label(&response);

    let put = |x: f32, baseline: f32, galley: &Arc<Galley>| {
        ui.painter().galley(pos2(x, baseline - ascent(galley)), galley.clone(), Color32::PLACEHOLDER);
    };
    if let ParagraphKind::Item(marker) = &text.kind {
        put(
            rect.left() + 2.0,
            rect.top() + extents[0].x,
            &ui.painter().layout_no_wrap(marker.clone(), font(size, false), palette(ui).soft_ink),
        );
    }
    let left = rect.left() + if text.kind == ParagraphKind::Formula { (room - used + space) / 2.0 } else { indent };
    let (mut top, mut clicked) = (rect.top(), None);
    for (number, (line, extent)) in lines.iter().zip(extents).enumerate() {
        let baseline = top + extent.x;
        top = baseline + extent.y;
        for run in line.chunk_by(|a, b| a.1.span == b.1.span) {
            let (span, (last_x, last)) = (&text.spans[run[0].1.span], run[run.len() - 1]);
            let around = Rect::from_x_y_ranges(
                left + run[0].0..=left + last_x + last.width,
                baseline - size..=baseline + 0.32 * size,
            );
            if span.code {
                ui.painter().rect_filled(around.expand2(vec2(2.0, 0.0)), 4.0, palette(ui).well);
            }
            if let Some(link) = &span.link {
                let reach =
                    Rect::from_center_size(around.center(), around.size().max(Vec2::splat(target_size(ui, 0.0))));
                let target = ui
                    .interact(reach, response.id.with((number, last.span)), Sense::click())
                    .on_hover_cursor(CursorIcon::PointingHand);
                target.widget_info(|| WidgetInfo::labeled(Role::Link, true, &span.text));
                let underline = [pos2(around.left(), baseline + 3.0), pos2(around.right(), baseline + 3.0)];
                ui.painter().extend(Shape::dashed_line(
                    &underline,
                    Stroke::new(1.0, colour_of(ui, span)),
                    2.0,
                    if target.hovered() { 0.1 } else { 2.0 },
                ));
                if target.clicked() {
                    clicked = Some(link.clone());
                }
            }
            for (x, piece) in run {
                match &piece.ink {
                    Ink::Word(galley) => put(left + x, baseline, galley),
                    Ink::Maths(formula, em) => {
                        maths::paint(ui, formula, pos2(left + x, baseline), *em, colour_of(ui, span));
                    }
                }
            }
        }
    }
    clicked
}
