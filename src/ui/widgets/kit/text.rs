//! Text, and the cards that hold it.

use super::{
    Icon,
    direction::{has_right_to_left, layout_in_reading_order},
    equations::unbroken,
    palette,
    theme::{BODY, SMALL, font},
};
use crate::picture::Tone;
use egui::{
    Align, Color32, FontId, Frame, Label, Margin, Rect, Response, RichText, Stroke, Ui, pos2,
    text::{LayoutJob, TextWrapping},
};

#[must_use]
pub struct Text {
    text: String,
    size: f32,
    bold: bool,
    soft: bool,
    colour: Option<Color32>,
}

impl Text {
    pub fn new(text: impl ToString) -> Self {
        Self { text: text.to_string(), size: BODY, bold: false, soft: false, colour: None }
    }

    pub fn title(text: impl ToString) -> Self {
        Self::new(text).size(23.0).bold()
    }

    /// A quiet remark.
    pub fn aside(text: impl ToString) -> Self {
        Self { soft: true, ..Self::new(text).size(SMALL + 0.5) }
    }

    /// The heading of a group of controls.
    pub fn section(text: impl ToString) -> Self {
        Self::aside(text).size(SMALL).bold()
    }

    pub fn size(self, size: f32) -> Self {
        Self { size, ..self }
    }

    pub fn bold(self) -> Self {
        Self { bold: true, ..self }
    }

    pub fn colour(self, colour: Color32) -> Self {
        Self { colour: Some(colour), ..self }
    }

    fn label(self, ui: &Ui) -> Label {
        let colour = self.colour.unwrap_or(if self.soft { palette(ui).soft_ink } else { palette(ui).ink });
        if has_right_to_left(&self.text) {
            let job = LayoutJob::simple(self.text, font(self.size, self.bold), colour, ui.available_width());
            return Label::new(layout_in_reading_order(ui, job));
        }
        Label::new(
            RichText::new(self.text)
                .font(font(self.size, self.bold))
                .color(colour)
                .line_height(Some((self.size * 1.36).round())),
        )
    }

    pub fn show(mut self, ui: &mut Ui) -> Response {
        let shown = unbroken(&self.text);
        if shown == self.text {
            return ui.add(self.label(ui));
        }
        let spoken = std::mem::replace(&mut self.text, shown);
        let response = ui.add(self.label(ui));
        ui.ctx().accesskit_node_builder(response.id, |node| node.set_value(spoken));
        response
    }

    /// On one line, cut short if need be.
    pub fn show_cut(self, ui: &mut Ui) -> Response {
        ui.add(self.label(ui).truncate())
    }
}

/// Paints text within `rect`, cut short with an ellipsis. Returns the space it took.
pub fn one_line(ui: &Ui, rect: Rect, align: Align, text: impl ToString, font: FontId, colour: Color32) -> Rect {
    let job = LayoutJob {
        wrap: TextWrapping::truncate_at_width(rect.width().max(0.0)),
        ..LayoutJob::simple_singleline(text.to_string(), font, colour)
    };
    let galley = layout_in_reading_order(ui, job);
    let used = egui::Align2([align, Align::Center]).align_size_within_rect(galley.size(), rect);
    if rect.width() > 16.0 {
        ui.painter().galley(used.min, galley, colour);
    }
    used
}

/// Has a screen reader speak this label whenever it changes, unless it is blank.
pub fn announce(response: &Response) {
    response.ctx.accesskit_node_builder(response.id, |node| {
        if node.value().is_some_and(|text| !text.trim().is_empty()) {
            node.set_live(egui::accesskit::Live::Polite);
        }
    });
}

pub fn card(ui: &mut Ui, fill: Color32, contents: impl FnOnce(&mut Ui)) -> Response {
    let edge = if fill == palette(ui).surface || fill == palette(ui).ground { palette(ui).line } else { fill };
    let frame = Frame::new()
        .fill(fill)
        .stroke(Stroke::new(1.0, edge))
        .corner_radius(12)
        .inner_margin(Margin::symmetric(14, 11));
    let inside = |ui: &mut Ui| {
        ui.vertical(|ui| {
            ui.set_width(ui.available_width());
            contents(ui);
        });
    };
    frame.show(ui, inside).response
}

/// A tinted card with an icon, so that its meaning never rests on colour alone.
pub fn note(ui: &mut Ui, tone: Tone, icon: Icon, contents: impl FnOnce(&mut Ui)) -> Response {
    card(ui, tone.wash, |ui| {
        let rect = ui.available_rect_before_wrap();
        icon.paint(ui.painter(), pos2(rect.left() + 8.0, rect.top() + 10.0), 18.0, tone.text);
        ui.scope_builder(egui::UiBuilder::new().max_rect(rect.with_min_x(rect.left() + 26.0)), contents);
    })
}
