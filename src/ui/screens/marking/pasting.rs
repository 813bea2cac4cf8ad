//! A box for pasting many lines at once. A phone has no other way to paste.

use super::Marking;
use crate::{
    ui::widgets::kit::{self, Button, Text, text_box},
    words::{phrase, say},
};
use egui::{Context, ScrollArea, TextEdit};

impl Marking {
    pub(super) fn paste_box(&mut self, ctx: &Context) {
        if !self.is_pasting {
            return;
        }
        let mut adds = false;
        let is_closed = kit::modal(ctx, phrase!(marking_paste_title), 560.0, |ui| {
            Text::new(phrase!(marking_paste_about)).show(ui);
            ScrollArea::vertical().max_height(0.3 * ui.content_rect().height()).show(ui, |ui| {
                let edit = TextEdit::multiline(&mut self.draft).desired_rows(6);
                let field = ui.add(text_box(ui, edit, ui.available_width(), false));
                let field = field.accessible_name(say!(marking_paste_box));
                if !kit::has_finger(ui) && ui.memory(|memory| memory.focused().is_none()) {
                    field.request_focus();
                }
            });
            adds = Button::new(phrase!(marking_paste_add)).primary().enabled(!self.draft.trim().is_empty()).clicked(ui);
        });
        if adds {
            let text = std::mem::take(&mut self.draft);
            self.add_pasted(ctx, text);
        }
        self.is_pasting = !adds && !is_closed;
    }
}
