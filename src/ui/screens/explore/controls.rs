//! The explorer's variables, sliders and colouring.

use super::Explore;
use crate::{
    game::words,
    study::explore::{Colouring, Role, Variable},
    ui::widgets::kit::{Button, Icon, Text, choice, number_field, palette},
};
use egui::{Slider, Ui};

const FRAME_SECONDS: f64 = 0.16;

fn role_name(role: Role) -> &'static str {
    match role {
        Role::Across => "Across",
        Role::Up => "Up",
        Role::Series => "Series",
        Role::Slider(_) => "Slider",
    }
}

fn colouring_name(colouring: &Colouring) -> &'static str {
    match colouring {
        Colouring::Value => "Value",
        Colouring::Outcome => "Win or lose",
        Colouring::EqualTo(_) => "Equal to",
        Colouring::Bit(_) => "One bit",
        Colouring::Difference(_) => "Difference from a formula",
    }
}

impl Explore {
    pub(super) fn variables(&mut self, ui: &mut Ui) {
        Text::section("Variables").show(ui);
        for (index, Variable { range, role }) in self.view.variables().to_vec().into_iter().enumerate() {
            ui.horizontal_wrapped(|ui| {
                ui.spacing_mut().item_spacing.x = 6.0;
                ui.allocate_ui(egui::vec2(60.0, 34.0), |ui| {
                    ui.set_min_width(16.0);
                    Text::new(&range.name).size(17.0).bold().show_cut(ui);
                });
                let roles = || {
                    [Role::Across, Role::Up, Role::Series, Role::Slider(range.first)]
                        .map(|role| (role, role_name(role).to_string()))
                        .into()
                };
                if self.view.variables().len() > 1 {
                    let chosen = choice(ui, role_name(role), roles);
                    if let Some(role) = chosen {
                        self.view.set_role(index, role);
                    }
                }
                Text::aside("from").show(ui);
                if let Some(first) = number_field(ui, &format!("First {}", range.name), range.first) {
                    self.view.set_range(index, first, range.last.max(first));
                }
                Text::aside("to").show(ui);
                if let Some(last) = number_field(ui, &format!("Last {}", range.name), range.last) {
                    self.view.set_range(index, range.first.min(last), last);
                }
            });
            if let Role::Slider(value) = self.view.variables()[index].role {
                ui.horizontal(|ui| self.slider(ui, index, value));
            }
        }
    }

    fn slider(&mut self, ui: &mut Ui, index: usize, value: u64) {
        let (range, now) = (self.view.variables()[index].range.clone(), ui.input(|input| input.time));
        let plays = self.playing.is_some_and(|playing| playing.0 == index);
        if Button::icon_only(
            if plays { Icon::PAUSE } else { Icon::RUN },
            format!("{} {}", if plays { "Pause" } else { "Play" }, range.name),
        )
        .clicked(ui)
        {
            self.playing = (!plays).then_some((index, now));
        }
        // The slider holds an offset, since it works in floats and the range may start at 10^17.
        let mut offset = value - range.first;
        (ui.spacing_mut().slider_width, ui.spacing_mut().interact_size.y) =
            (ui.available_width() - 56.0 - 9.5 * range.last.to_string().len() as f32, 20.0);
        ui.add(Slider::new(&mut offset, 0..=range.count() - 1).show_value(false).smart_aim(false))
            .accessible_name(format!("Slider for {}", range.name));
        let mut next = number_field(ui, &format!("Value of {}", range.name), value).unwrap_or(range.first + offset);
        if plays && let Some((_, moved_at)) = &mut self.playing {
            if now - *moved_at >= FRAME_SECONDS && !self.plotter.is_sweeping() {
                (next, *moved_at) = (if value < range.last { value + 1 } else { range.first }, now);
            }
            ui.request_repaint_after_secs(FRAME_SECONDS as f32 / 2.0);
        }
        if next != value {
            self.view.set_range(index, range.first.min(next), range.last.max(next));
            self.view.set_role(index, Role::Slider(next));
            if let Some(case) = self.plotter.selection.last_mut() {
                case[index] = next;
            }
        }
    }

    pub(super) fn colouring(&mut self, ui: &mut Ui) {
        if !self.view.is_heat_map() {
            return;
        }
        let axes: Vec<&str> = self
            .view
            .variables()
            .iter()
            .filter(|variable| matches!(variable.role, Role::Across | Role::Up))
            .map(|variable| variable.range.name.as_str())
            .collect();
        let all = [
            Colouring::Value,
            Colouring::Outcome,
            Colouring::EqualTo(1),
            Colouring::Bit(0),
            Colouring::Difference(axes.join(" xor ")),
        ];
        let colouring = &mut self.view.colouring;
        ui.horizontal(|ui| {
            Text::section("Colour by").show(ui);
            if let Some(chosen) = choice(ui, colouring_name(colouring), || {
                all.map(|option| (option.clone(), colouring_name(&option).to_string())).into()
            }) {
                *colouring = chosen;
            }
            match colouring {
                Colouring::EqualTo(wanted) => {
                    *wanted = number_field(ui, "The value to pick out", *wanted).unwrap_or(*wanted)
                }
                Colouring::Bit(bit) => {
                    *bit = number_field(ui, "The bit, from 0", (*bit).into()).map_or(*bit, |bit| bit.min(63) as u32)
                }
                _ => {}
            }
        });
        if let Colouring::Difference(formula) = &self.view.colouring {
            let typed =
                self.formula.mirror(formula).show_bare(ui, "Formula", "", ui.available_width(), false, |text| {
                    self.view.parsed_formula(text).map(|_| text.to_owned())
                });
            if let Some(error) = &self.formula.error {
                Text::aside(words::sentence(error)).colour(palette(ui).wrong.text).show(ui);
            }
            for note in self.view.parsed_formula(formula).iter().flat_map(|formula| &formula.notes) {
                Text::aside(words::sentence(note)).colour(palette(ui).hint.text).show(ui);
            }
            if let Some(formula) = typed.changed {
                self.view.colouring = Colouring::Difference(formula);
            }
        }
    }
}
