//! The card about the position that is selected in the plot.

use super::Explore;
use crate::{
    files::Screen,
    game::Position,
    picture::{Scene, draw_miniature},
    requests::Calculate,
    study::explain,
    ui::widgets::{
        arithmetic::mex_count,
        kit::{self, Button, Icon, Room, Text, announce, card, paint, palette, switch},
        quiz::reveal,
        shared_state::{Action, Shell},
    },
    words::{Argument, Message, msg, phrase, text::shortened},
};
use egui::{Align, Layout, Sense, Ui, vec2};

impl Explore {
    pub(super) fn inspector(&mut self, ui: &mut Ui, shell: &mut Shell, position: &Position) {
        self.calculation.get(ui, Calculate { position: position.clone() });
        let shown = card(ui, palette(ui).ground, |ui| {
            ui.spacing_mut().item_spacing.y = 5.0;
            ui.horizontal(|ui| self.value_line(ui, position));
            miniature(ui, position);
            self.working(ui, position);
            ui.horizontal_wrapped(|ui| send_buttons(ui, shell, position));
            let count = self.plotter.selection.len();
            if kit::has_finger(ui) {
                switch(ui, &mut self.plotter.selects_several, phrase!(small_select_several));
            }
            if count > 1 {
                Text::aside(msg!(explore_selected, count)).size(12.5).show(ui);
            } else if !kit::has_finger(ui) {
                Text::aside(phrase!(explore_select_more)).size(12.5).show(ui);
            }
        });
        // In one column that would take the plot from under the pointer.
        if Room::of(ui) != Room::OneColumn {
            reveal(&shown, position);
        }
    }

    fn value_line(&mut self, ui: &mut Ui, position: &Position) {
        let value = match self.calculation.last() {
            Some(Ok(calculation)) => calculation.reason.value(),
            _ => None,
        };
        let value = value.map_or("?".into(), |value| value.to_string());
        let equation = Text::new(format!("G({}) = {value}", shortened(position, 40))).size(16.0).bold();
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if Button::icon_only(Icon::CLOSE, phrase!(explore_clear)).clicked(ui) {
                self.plotter.selection.clear();
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| announce(&equation.show_cut(ui)));
        });
    }

    /// Where the value comes from.
    fn working(&mut self, ui: &mut Ui, position: &Position) {
        match self.calculation.last() {
            Some(Ok(calculation)) => match calculation.option_values() {
                Some(values) if !values.is_empty() => {
                    let count = Message::grouped(values.len());
                    Text::new(msg!(explore_options, count, values = explain::values_named(&values)))
                        .size(14.0)
                        .show(ui);
                    mex_count(ui, &values, 1.0);
                }
                _ => {
                    Text::new(explain::summary(position, &calculation.reason)).size(14.0).show(ui);
                }
            },
            Some(Err(why)) => {
                Text::aside(why.to_message().sentence()).show(ui);
            }
            None => self.calculation.show_wait(ui, phrase!(explore_calculating)),
        }
    }
}

fn miniature(ui: &mut Ui, position: &Position) {
    let height = 12.0 + 12.0 * position.piles.len().clamp(2, 4) as f32;
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    let mut scene = Scene::new(rect, palette(ui));
    draw_miniature(&mut scene, position, rect, 24.0);
    paint(ui.painter(), &scene);
}

fn send_buttons(ui: &mut Ui, shell: &mut Shell, position: &Position) {
    ui.spacing_mut().item_spacing.x = 5.0;
    if Button::new(phrase!(explore_play_it)).primary().clicked(ui) {
        shell.act(Action::Show(Screen::Play, position.clone()));
    }
    if Button::new(phrase!(explore_steps)).clicked(ui) {
        shell.act(Action::Show(Screen::Induction, position.clone()));
    }
    if Button::new(phrase!(explore_each_option)).clicked(ui) {
        shell.act(Action::Calculate(position.clone()));
    }
}
