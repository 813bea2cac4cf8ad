//! The card under a trace: the step's sentence or question, and the controls.

use super::Stepper;
use crate::{
    files::Screen,
    game::{Nimber, words},
    study::trace::{Mode, Trace},
    ui::widgets::{
        arithmetic::mex_count,
        commands::Command,
        kit::{Button, Icon, Text, announce, choice, palette},
        quiz::{number_entry, outcome_buttons},
        shared_state::{Action, Shell},
    },
};
use egui::{Align, Layout, Slider, Ui, vec2};

const SPEEDS: [f64; 7] = [0.5, 1.0, 2.0, 4.0, 16.0, 128.0, 1024.0];

impl Stepper {
    /// Returns whether a prediction was answered rightly.
    pub(super) fn caption(&mut self, ui: &mut Ui, shell: &mut Shell, traces: &[Trace], phase: f32) -> bool {
        let (palette, top, is_asking) = (palette(ui), ui.cursor().top(), self.is_asking());
        let lead = |trace: &Trace| {
            if traces.len() > 1 {
                format!("{}: ", words::capitalised(&trace.start.convention.name().to_string()))
            } else {
                String::new()
            }
        };
        let (size, mut is_right) = (if traces.len() > 1 || ui.available_width() < 600.0 { 15.5 } else { 18.0 }, false);
        ui.spacing_mut().item_spacing.y = 4.0;
        match self.steps.first() {
            None => {
                Text::new("Start from the end of the game, and work backwards one position at a time.")
                    .size(size)
                    .show(ui);
            }
            Some(step) if is_asking => {
                // The reply to an answer, or else the reason for the position just revealed.
                let earlier = || match step.node.checked_sub(1) {
                    Some(node) if self.stepped_at.is_finite() => traces[0].step(node).sentence(self.mode).to_string(),
                    _ => " ".into(),
                };
                let (reply, colour) = match &self.mark {
                    Some(mark) if mark.right => (format!("✓ Right. {}", mark.reply), palette.accent.text),
                    Some(mark) => (format!("✗ Not quite. {}", mark.reply), palette.wrong.text),
                    None => (earlier(), palette.ink),
                };
                announce(&Text::new(reply).size(size).colour(colour).show(ui));
                announce(
                    &Text::new(format!("{}{}", lead(&traces[0]), step.question(self.mode))).size(size).bold().show(ui),
                );
                let mark = match self.mode {
                    Mode::WinLose => outcome_buttons(ui).map(|outcome| step.mark_outcome(outcome)),
                    Mode::Grundy => number_entry(ui, &mut self.answer).map(|value| step.mark_value(Nimber(value))),
                };
                if let Some(mark) = mark {
                    is_right = mark.right;
                    self.mark = Some(mark);
                    ui.request_repaint();
                }
            }
            Some(first) => {
                ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
                    if Button::new("Play from here")
                        .icon(Icon::PLAY)
                        .offer_if(ui, self.selected.is_some() && !first.position.is_over())
                    {
                        shell.act(Action::Show(Screen::Play, first.position.under(self.position.convention)));
                    }
                    if self.mode == Mode::Grundy && traces.len() == 1 && !first.links.is_empty() {
                        let room = vec2(
                            (0.4 * ui.available_width()).min(34.0 * (first.value.0.min(99) + 1) as f32).max(136.0),
                            40.0,
                        );
                        ui.allocate_ui(room, |ui| mex_count(ui, &first.option_values(), phase));
                    }
                    ui.vertical(|ui| {
                        for (trace, step) in traces.iter().zip(&self.steps) {
                            announce(
                                &Text::new(lead(trace) + &step.sentence(self.mode).to_string()).size(size).show(ui),
                            );
                        }
                    });
                });
            }
        }
        let shown_rules = if self.shows_period && !is_asking { traces } else { &[] };
        for trace in shown_rules {
            let Some(rule) = trace.rule_at(self.coloured) else { continue };
            let rule = if self.mode == Mode::Grundy { rule.value_rule() } else { rule.outcome_rule() };
            Text::new(format!("{}The pattern is proved. {rule}", lead(trace)))
                .size(size - 1.5)
                .bold()
                .colour(palette.hint.text)
                .show(ui);
        }
        // Room for two lines, so that the picture does not jump from step to step.
        ui.add_space((top + 52.0 - ui.cursor().top()).max(0.0));
        is_right
    }

    /// Returns a step to go to.
    pub(super) fn controls(&mut self, ui: &mut Ui, count: usize, has_keys: bool) -> Option<usize> {
        let (at, mut target) = (self.coloured, None);
        let pressed = |ui: &mut Ui, command: Command, button: Button, enabled: bool| {
            command.shared_button(ui, button, enabled, has_keys)
        };
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            let skips = !self.predicts || ui.available_width() > 700.0;
            for (command, icon, label, to) in [
                (Command::First, Icon::FIRST, "To the start", 0),
                (Command::Back, Icon::BACK, "Previous step", at.saturating_sub(1)),
            ] {
                if pressed(ui, command, Button::icon_only(icon, label), at > 0) {
                    target = Some(to);
                }
            }
            let next = Button::new(if self.is_asking() { "Reveal" } else { "Next step" })
                .trailing(Icon::NEXT)
                .primary_if(!self.predicts);
            if pressed(ui, Command::Next, next, at < count) {
                target = Some(at + 1);
            }
            if skips {
                if pressed(ui, Command::Last, Button::icon_only(Icon::LAST, "To the end"), at < count) {
                    target = Some(count);
                }
                let run = if self.runs {
                    Button::icon_only(Icon::PAUSE, "Pause")
                } else {
                    Button::icon_only(Icon::RUN, "Run")
                };
                if pressed(ui, Command::Run, run, !self.predicts) {
                    let runs = !self.runs;
                    self.go_to(if at == count { 0 } else { at });
                    self.runs = runs;
                }
            }
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                ui.spacing_mut().item_spacing.x = 10.0;
                if !self.predicts && ui.available_width() > 300.0 {
                    self.speed = choice(ui, format!("Speed {}×", self.speed), || {
                        SPEEDS.map(|speed| (speed, format!("{speed}×"))).into()
                    })
                    .unwrap_or(self.speed);
                }
                Text::aside(format!("{at} of {count}")).show(ui);
                let mut scrubbed = at;
                (ui.spacing_mut().slider_width, ui.spacing_mut().interact_size.y) = (ui.available_width() - 14.0, 20.0);
                if !skips {
                    return;
                }
                let slider = Slider::new(&mut scrubbed, 0..=count).show_value(false).smart_aim(false);
                if ui.add(slider).accessible_name("Step").changed() {
                    target = Some(scrubbed);
                }
            });
        });
        target
    }
}
