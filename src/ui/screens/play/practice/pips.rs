//! A round's ten pips. Each score has a mark of its own, so that none rests on colour alone.

use crate::{
    study::practice::{ROUND_LENGTH, Round, Score},
    ui::widgets::kit::{Icon, palette},
    words::say,
};
use egui::{Role, Sense, Ui, WidgetInfo, vec2};

const WIDEST_STEP: f32 = 36.0;

pub fn show(ui: &mut Ui, round: &Round) {
    let step = (ui.available_width() / ROUND_LENGTH as f32).min(WIDEST_STEP);
    let (rect, response) = ui.allocate_exact_size(vec2(step * ROUND_LENGTH as f32, step), Sense::hover());
    let asked = round.slots().iter().filter(|slot| slot.score.is_some()).count();
    response.widget_info(|| {
        WidgetInfo::labeled(Role::Image, true, say!(practice_record, right = round.count(Score::Right), asked))
    });
    let (palette, painter, radius) = (palette(ui), ui.painter(), 0.34 * step);
    for (number, slot) in round.slots().iter().enumerate() {
        let centre = rect.left_center() + vec2((number as f32 + 0.5) * step, 0.0);
        let (fill, mark) = match slot.score {
            Some(Score::Right) => (palette.accent.fill, Some((Icon::TICK, palette.accent.on_fill))),
            Some(Score::Helped) => (palette.accent.wash, Some((Icon::TICK, palette.accent.text))),
            Some(Score::Missed) => (palette.wrong.wash, Some((Icon::CLOSE, palette.wrong.text))),
            Some(Score::Mended) => (palette.accent.wash, Some((Icon::AGAIN, palette.accent.text))),
            Some(Score::Skipped) => (palette.line, Some((Icon::MINUS, palette.ink))),
            None => (palette.line, None),
        };
        painter.circle_filled(centre, radius, fill);
        if let Some((icon, colour)) = mark {
            icon.paint(painter, centre, 1.2 * radius, colour);
        }
        if round.turn().is_some_and(|turn| turn.slot == number) {
            painter.circle_stroke(centre, radius + 2.0, (2.0, palette.ink));
        }
    }
}
