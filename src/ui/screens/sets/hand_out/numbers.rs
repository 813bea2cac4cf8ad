//! The numbers that one pupil would get, and which problems are the same for everyone.

use super::Page;
use crate::{
    game::Position,
    requests::PreviewNumbers,
    study::Problem,
    ui::{
        screens::sets::Sets,
        widgets::kit::{self, Button, Memo, Text, WordsBox, palette, switch, words_box},
    },
    words::{msg, phrase, say, text::shortened},
};
use egui::{Align, Layout, Ui};

#[derive(Default)]
pub struct State {
    pupil: String,
    preview: Memo<PreviewNumbers>,
}

impl Sets {
    pub(super) fn numbers_page(&mut self, ui: &mut Ui) {
        let state = &mut self.screen.hand_out.numbers;
        Text::new(phrase!(hand_out_numbers_about)).show(ui);
        words_box(ui, &mut state.pupil, WordsBox::new(phrase!(hand_out_try_a_name), ui.available_width()));
        let request = PreviewNumbers { set: self.set.for_pupils(), pupil: state.pupil.clone() };
        let is_named = !state.pupil.trim().is_empty();
        let dealt = if is_named { state.preview.get(ui, request).and_then(|dealt| dealt.as_ref().ok()) } else { None };
        let mut toggled = None;
        for (place, problem) in self.set.problems.iter().enumerate() {
            if row(ui, place + 1, problem, dealt.and_then(|dealt| dealt.get(place))) {
                toggled = Some(place);
            }
        }
        if is_named {
            state.preview.show_failure(ui);
        }
        if let Some(place) = toggled {
            self.change().problems[place].is_same_for_all ^= true;
        }
        ui.add_space(4.0);
        if Button::new(phrase!(setting_done)).primary().clicked(ui) {
            self.screen.hand_out.page = Some(Page::Terms);
        }
    }
}

/// Returns whether its switch was pressed.
fn row(ui: &mut Ui, number: usize, problem: &Problem, dealt: Option<&Position>) -> bool {
    let words = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let title = shortened(problem.title.trim(), 80);
        let name = if title.is_empty() { msg!(setting_problem, number) } else { msg!(sets_row, number, name = title) };
        Text::new(name).size(14.5).show_cut(ui);
        let model = shortened(problem.on_board(), 60);
        match dealt.filter(|dealt| *dealt != problem.on_board()) {
            Some(dealt) => {
                let change = msg!(hand_out_becomes, model, dealt = shortened(dealt, 60));
                Text::aside(change).colour(palette(ui).accent.text).show(ui)
            }
            None => Text::aside(model).show(ui),
        };
    };
    let control = |ui: &mut Ui| {
        if !problem.can_vary() {
            Text::aside(phrase!(hand_out_fixed)).show(ui);
            return false;
        }
        let pressed = switch(ui, &mut problem.is_same_for_all.clone(), phrase!(hand_out_same_for_all));
        pressed.accessible_name(say!(hand_out_same_for_all_of, number)).changed()
    };
    let line = ui.available_rect_before_wrap();
    ui.painter().hline(line.x_range(), line.top(), (1.0, palette(ui).line));
    ui.add_space(6.0);
    if kit::is_narrow(ui) {
        ui.vertical(words);
        return control(ui);
    }
    let right_first = |ui: &mut Ui| {
        let is_pressed = control(ui);
        ui.with_layout(Layout::top_down(Align::Min), words);
        is_pressed
    };
    ui.horizontal_top(|ui| ui.with_layout(Layout::right_to_left(Align::Min), right_first).inner).inner
}
