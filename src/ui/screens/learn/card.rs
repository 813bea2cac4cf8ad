//! A lesson's card on the course map: its board, its title, and how it went.

use super::emblem::paint_emblem;
use crate::{
    lesson::{PageMark, Standing},
    ui::widgets::kit::{Icon, one_line, palette, theme::font},
    words::{Message, msg},
};
use egui::{
    Align, Align2, CursorIcon, Galley, Rect, Role, Sense, StrokeKind, Ui, Vec2, WidgetInfo, text::LayoutJob, vec2,
};
use std::sync::Arc;

const PADDING: f32 = 12.0;
const FOOT: f32 = 24.0;

pub struct Card<'a> {
    number: usize,
    standing: Standing<'a>,
    is_next: bool,
    emblem_side: f32,
    title: Arc<Galley>,
    summary: Arc<Galley>,
}

impl<'a> Card<'a> {
    pub fn new(ui: &Ui, number: usize, standing: Standing<'a>, is_next: bool, width: f32) -> Self {
        let emblem_side = (0.24 * width).clamp(64.0, 92.0).round();
        let set = |text: String, font, colour, most_rows| {
            let mut job = LayoutJob::simple(text, font, colour, width - emblem_side - 3.0 * PADDING);
            job.wrap.max_rows = most_rows;
            ui.painter().layout_job(job)
        };
        let title = set(standing.lesson.title.clone(), font(16.0, true), palette(ui).ink, 2);
        let summary = set(standing.lesson.summary.text(), font(13.5, false), palette(ui).soft_ink, 5);
        Self { number, standing, is_next, emblem_side, title, summary }
    }

    pub fn least_height(&self) -> f32 {
        (self.title.size().y + 4.0 + self.summary.size().y + FOOT).max(self.emblem_side) + 2.0 * PADDING
    }

    /// How far the lesson has got.
    fn state(&self) -> Message {
        let standing = &self.standing;
        let (done, count) = (standing.count(PageMark::is_done), standing.required().count());
        if standing.is_finished {
            let new = standing.count(|mark| mark == PageMark::New);
            return if new > 0 { msg!(learn_finished_but_new, count = new) } else { msg!(learn_finished) };
        }
        match done {
            0 if self.is_next => msg!(learn_up_next),
            0 => msg!(learn_pages, count),
            _ if self.is_next => msg!(learn_carry_on, done, count),
            _ => msg!(learn_partly_done, done, count),
        }
    }

    /// Returns whether it was clicked.
    pub fn show(&self, ui: &mut Ui, size: Vec2) -> bool {
        let (palette, lesson, state) = (palette(ui), self.standing.lesson, self.state());
        let (rect, response) = ui.allocate_exact_size(size, Sense::click());
        let name = msg!(learn_card, number = self.number, title = lesson.title, state);
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &name));
        let edge = if self.is_next || response.hovered() { (2.0, palette.accent.fill) } else { (1.0, palette.line) };
        ui.painter().rect(rect, 14.0, palette.surface, edge, StrokeKind::Inside);

        let inside = rect.shrink(PADDING);
        let emblem = inside.with_max_x(inside.left() + self.emblem_side);
        paint_emblem(ui, lesson.emblem(), emblem);
        self.badges(ui, emblem.shrink(5.0));
        let words = inside.with_min_x(inside.left() + self.emblem_side + PADDING);
        ui.painter().galley(words.min, self.title.clone(), palette.ink);
        ui.painter().galley(words.min + vec2(0.0, self.title.size().y + 4.0), self.summary.clone(), palette.soft_ink);

        let foot = words.with_min_y(words.bottom() - 16.0);
        let ink = if self.is_next { palette.accent.text } else { palette.soft_ink };
        let label = one_line(ui, foot, Align::Max, &state, font(12.5, self.is_next), ink);
        self.bar(ui, foot.with_max_x(label.left() - 10.0).shrink2(vec2(0.0, 5.0)));
        response.on_hover_cursor(CursorIcon::PointingHand).clicked()
    }

    /// The lesson's number at one corner, and its tick at another.
    fn badges(&self, ui: &Ui, corners: Rect) {
        let (palette, painter) = (palette(ui), ui.painter());
        painter.circle(corners.min, 11.5, palette.surface, (1.0, palette.line));
        painter.text(corners.min, Align2::CENTER_CENTER, self.number, font(12.5, true), palette.ink);
        if self.standing.is_finished {
            painter.circle(corners.max, 11.0, palette.accent.fill, (2.0, palette.surface));
            Icon::TICK.paint(painter, corners.max, 14.0, palette.accent.on_fill);
        }
    }

    /// A block for each page: full for one that went smoothly, pale after help, and hollow if it was revealed.
    fn bar(&self, ui: &Ui, rect: Rect) {
        if rect.width() < 20.0 {
            return;
        }
        let (palette, painter) = (palette(ui), ui.painter());
        let pitch = rect.width() / self.standing.required().count() as f32;
        for (place, (_, mark)) in self.standing.required().enumerate() {
            let left = rect.left() + place as f32 * pitch;
            let block = Rect::from_x_y_ranges(left..=left + (pitch - 2.0).max(0.7 * pitch), rect.y_range());
            let fill = match mark {
                PageMark::FirstTime | PageMark::Done => palette.accent.fill,
                PageMark::Helped | PageMark::Missed => palette.accent.fill.gamma_multiply(0.5),
                PageMark::Revealed => palette.surface,
                PageMark::NotTried | PageMark::New | PageMark::Begun => palette.well,
            };
            let edge = if mark == PageMark::Revealed { 1.0 } else { 0.0 };
            painter.rect(block, 2.0, fill, (edge, palette.hint.fill), StrokeKind::Inside);
        }
    }
}
