//! The conjecture being tested, and the position that is selected.

use super::Explore;
use crate::{
    files::Screen,
    game::{Position, words},
    picture::{Scene, draw_miniature},
    requests::{Calculate, CheckClaim},
    study::{
        explain,
        explore::{Check, CheckError},
    },
    ui::widgets::{
        arithmetic::mex_count,
        kit::{Button, Field, Icon, Memo, Text, announce, card, note, paint, palette},
        quiz::reveal,
        shared_state::{Action, Shell},
    },
};
use egui::{Align, Layout, Sense, Ui, vec2};
use std::sync::Arc;

#[derive(Default)]
pub struct Conjecture {
    field: Field,
    check: Memo<CheckClaim>,
}

impl Conjecture {
    pub fn result(&self) -> Option<&Arc<Check>> {
        self.check.last()?.as_ref().ok()
    }
}

impl Explore {
    pub(super) fn conjecture(&mut self, ui: &mut Ui) {
        let (palette, Conjecture { field, check }) = (palette(ui), &mut self.conjecture);
        Text::section("Conjecture").show(ui);
        let example = format!("Such as G({}) > 0", self.view.pattern_text());
        if let Some(text) = field
            .mirror(&self.view.claim)
            .show_bare(ui, "Conjecture", &example, ui.available_width(), true, |text| Ok(text.to_owned()))
            .changed
        {
            self.view.claim = text;
        }
        let parsed = if self.view.claim.trim().is_empty() { Ok(None) } else { self.view.parsed_claim().map(Some) };
        field.error = parsed.as_ref().err().cloned();
        let Ok(Some((claim, cases))) = parsed else {
            *check = Memo::default();
            match &field.error {
                Some(error) => announce(&Text::aside(words::sentence(error)).colour(palette.wrong.text).show(ui)),
                None => {
                    Text::aside("It is tried in every case of the ranges above. Use G(…), + − * / % xor, = < >, and, or, not, implies, iff, in {1,2}, if … then … else, min, max and abs.").show(ui);
                }
            }
            return;
        };
        for note in &claim.notes {
            Text::aside(words::sentence(note)).colour(palette.hint.text).show(ui);
        }
        let found = match check.get(ui, CheckClaim { claim, cases }).cloned() {
            Some(Ok(found)) => found,
            Some(Err(why)) => {
                Text::new(words::sentence(&why)).colour(palette.wrong.text).show(ui);
                if Button::new("Check again").offer_if(ui, matches!(why, CheckError::Stopped(_))) {
                    *check = Memo::default();
                }
                return;
            }
            None => return check.show_progress(ui, "Checking…"),
        };
        let (tone, icon) = if found.holds() { (palette.accent, Icon::TICK) } else { (palette.wrong, Icon::CLOSE) };
        let verdict = note(ui, tone, icon, |ui| {
            announce(&Text::new(found.verdict()).show(ui));
            if Button::new("Show the counterexample").offer_if(ui, found.counterexample.is_some()) {
                self.plotter.selection = Vec::from_iter(self.view.turn_to_counterexample(&found));
            }
        });
        reveal(&verdict, found.verdict());
    }

    pub(super) fn inspector(&mut self, ui: &mut Ui, shell: &mut Shell, position: &Position) {
        let palette = palette(ui);
        self.calculation.get(ui, Calculate { position: position.clone() });
        let shown = card(ui, palette.ground, |ui| {
            ui.spacing_mut().item_spacing.y = 5.0;
            ui.horizontal(|ui| {
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    if Button::icon_only(Icon::CLOSE, "Clear the selection").clicked(ui) {
                        self.plotter.selection.clear();
                    }
                    let value = self
                        .calculation
                        .last()
                        .into_iter()
                        .flatten()
                        .find_map(|calculation| calculation.reason.value())
                        .map_or("?".into(), |value| value.to_string());
                    ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                        announce(
                            &Text::new(format!("G({}) = {value}", words::shortened(position, 40)))
                                .size(16.0)
                                .bold()
                                .show_cut(ui),
                        )
                    });
                });
            });
            let (rect, _) = ui.allocate_exact_size(
                vec2(ui.available_width(), 12.0 + 12.0 * position.piles.len().clamp(2, 4) as f32),
                Sense::hover(),
            );
            let mut scene = Scene::new(rect, palette);
            draw_miniature(&mut scene, position, rect, 24.0);
            paint(ui.painter(), &scene);
            match self.calculation.last() {
                Some(Ok(calculation)) => match calculation.option_values().filter(|values| !values.is_empty()) {
                    Some(values) => {
                        Text::new(format!(
                            "It has {}, with {}.",
                            words::count(values.len(), "option"),
                            explain::values_named(&values)
                        ))
                        .size(14.0)
                        .show(ui);
                        mex_count(ui, &values, 1.0);
                    }
                    None => {
                        Text::new(explain::summary(position, &calculation.reason)).size(14.0).show(ui);
                    }
                },
                Some(Err(why)) => {
                    Text::aside(words::sentence(why)).show(ui);
                }
                None => self.calculation.show_wait(ui, "Calculating…"),
            }
            ui.horizontal(|ui| {
                ui.spacing_mut().item_spacing.x = 5.0;
                if Button::new("Play it").primary().clicked(ui) {
                    shell.act(Action::Show(Screen::Play, position.clone()));
                }
                if Button::new("Steps").clicked(ui) {
                    shell.act(Action::Show(Screen::Induction, position.clone()));
                }
                if Button::new("Each option").clicked(ui) {
                    shell.act(Action::Calculate(position.clone()));
                }
            });
            let count = self.plotter.selection.len();
            Text::aside(if count > 1 {
                format!("{count} positions are selected.")
            } else {
                "Shift-click selects more, to export.".into()
            })
            .size(12.5)
            .show(ui);
        });
        reveal(&shown, position);
    }
}
