//! The sign for each grade. Each has its own shape, and none has the colours that mean winning and losing.

use crate::{
    study::homework::marking::Grade,
    ui::widgets::kit::{Icon, Text, one_line, palette, theme::font},
    words::{msg, phrase},
};
use egui::{Align, Align2, Rect, Sense, Ui, Vec2, vec2};

/// Fills the largest square in `rect`, less a gap.
pub fn paint(ui: &Ui, rect: Rect, grade: Grade, has_hints: bool) {
    let side = (0.86 * rect.size().min_elem()).floor().min(26.0);
    let (square, centre) = (Rect::from_center_size(rect.center(), Vec2::splat(side)), rect.center());
    let (painter, colours) = (ui.painter(), palette(ui));
    let tile = |colour| painter.rect_filled(square, 0.24 * side, colour);
    match grade {
        Grade::RightFirstTime => {
            tile(colours.accent.fill);
            Icon::TICK.paint(painter, centre, 0.7 * side, colours.accent.on_fill);
        }
        Grade::RightLater => {
            painter.circle(centre, 0.5 * side - 1.0, colours.accent.wash, (1.3, colours.accent.fill));
            Icon::TICK.paint(painter, centre, 0.56 * side, colours.accent.text);
        }
        Grade::Wrong => {
            tile(colours.wrong.wash);
            Icon::CLOSE.paint(painter, centre, 0.78 * side, colours.wrong.text);
        }
        Grade::NotTried => Icon::MINUS.paint(painter, centre, 0.5 * side, colours.soft_ink),
        Grade::Written => {
            tile(colours.well);
            Icon::WORDS.paint(painter, centre, 0.7 * side, colours.ink);
        }
        Grade::Unknown => {
            tile(colours.well);
            painter.text(centre, Align2::CENTER_CENTER, "?", font(0.7 * side, true), colours.ink);
        }
    }
    if has_hints {
        hint_dot(ui, square.right_top() + vec2(-1.5, 1.5), (0.16 * side).max(2.5));
    }
}

fn hint_dot(ui: &Ui, centre: egui::Pos2, radius: f32) {
    ui.painter().circle(centre, radius, palette(ui).hint.fill, (1.0, palette(ui).ground));
}

/// For one try, or one answer that many gave.
pub fn of_mark(is_right: Option<bool>) -> Grade {
    match is_right {
        Some(true) => Grade::RightFirstTime,
        Some(false) => Grade::Wrong,
        None => Grade::Unknown,
    }
}

/// A sign, with contents beside it that may take many lines.
pub fn beside(ui: &mut Ui, grade: Grade, size: f32, contents: impl FnOnce(&mut Ui)) {
    ui.horizontal_top(|ui| {
        let (rect, response) = ui.allocate_exact_size(Vec2::splat(size), Sense::hover());
        let name = || if grade == Grade::RightFirstTime { phrase!(marking_right) } else { grade.name() };
        response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Image, true, name()));
        paint(ui, rect, grade, false);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            contents(ui);
        });
    });
}

/// What the signs mean. `None` stands for the dot that shows hints.
pub fn key(ui: &mut Ui, signs: impl IntoIterator<Item = Option<Grade>>) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(14.0, 0.0);
        for sign in signs {
            let name = sign.map_or(phrase!(marking_used_hints), Grade::name).to_string();
            let (font, ink) = (font(13.0, false), palette(ui).soft_ink);
            let width = ui.painter().layout_no_wrap(name.clone(), font.clone(), ink).size().x;
            let (rect, _) = ui.allocate_exact_size(vec2(width + 25.0, 22.0), Sense::hover());
            let square = Rect::from_min_size(rect.min, vec2(20.0, 22.0));
            match sign {
                Some(grade) => paint(ui, square, grade, false),
                None => hint_dot(ui, square.center(), 4.0),
            }
            one_line(ui, rect.with_min_x(rect.left() + 24.0), Align::Min, name, font, ink);
        }
    });
}

/// A sign and its count, for each grade that anyone has.
pub fn tally(ui: &mut Ui, count: impl Fn(Grade) -> usize) {
    for grade in Grade::ALL.into_iter().filter(|&grade| count(grade) > 0) {
        beside(ui, grade, 21.0, |ui| {
            Text::new(msg!(marking_tally, grade = grade.name(), count = count(grade))).show(ui);
        });
    }
}
