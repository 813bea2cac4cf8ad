//! Endless puzzles, which get harder as the learner gets better.

use crate::{
    game::{Game, Position},
    lesson::Prose,
    rulesets,
    study::practice::{Skill, TOP_LEVEL, Topic},
    ui::widgets::{
        board::Input,
        commands::Command,
        kit::{self, Button, Height, Icon, Text, choice, palette},
        puzzles::Puzzles,
        shared_state::Shell,
    },
    words::{Message, Phrase, msg, phrase},
};
use egui::{Align, Layout, Sense, Ui, vec2};
use std::iter::once;

pub struct Practice {
    pub puzzles: Puzzles,
    only_skill: Option<Skill>,
    topic: Topic,
}

impl Practice {
    pub fn new(seed: u64) -> Self {
        Self { puzzles: Puzzles::new(seed), only_skill: None, topic: Topic::default() }
    }

    pub fn position(&self) -> Option<&Position> {
        self.puzzles.position()
    }

    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        kit::side_panel(ui, "practice", Height::Board, |ui| {
            let mut wants_next = self.puzzles.dealt() == 0;
            ui.horizontal(|ui| {
                Text::title(self.puzzles.skill().name()).size(20.0).show(ui);
                let solved = self.puzzles.is_solved();
                let next = Button::new(if solved { phrase!(practice_next) } else { phrase!(practice_skip) })
                    .trailing(Icon::NEXT)
                    .primary_if(solved);
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    wants_next |= if solved { Command::Next.button(ui, next, true) } else { next.clicked(ui) };
                });
            });
            self.puzzles.panel(ui, shell, &Prose::default());
            ui.separator();
            wants_next |= self.choices(ui);
            standings(ui, shell);
            if wants_next {
                let standings = shell.progress.practice();
                let skill = self.only_skill.unwrap_or_else(|| standings.next_skill(&mut self.puzzles.dice_for_skill()));
                self.puzzles.deal(ui, skill, standings.of(skill).level(), &self.topic);
            }
        });
        kit::stage(ui, Height::Board, |ui| {
            if let Some(quiz) = &mut self.puzzles.quiz {
                quiz.stage(ui, shell, Input::MovesAndArrows);
            }
        });
    }

    /// Returns whether anything changed.
    fn choices(&mut self, ui: &mut Ui) -> bool {
        let before = (self.only_skill, self.topic.clone());
        ui.horizontal_wrapped(|ui| {
            let skills = || once(None).chain(Skill::ALL.map(Some)).map(|skill| (skill, skill_name(skill))).collect();
            if let Some(skill) = choice(ui, skill_name(self.only_skill), skills) {
                self.only_skill = skill;
            }
            if let Some(games) = choice(ui, games_name(&self.topic.games), game_choices) {
                self.topic.games = games;
            }
        });
        before != (self.only_skill, self.topic.clone())
    }
}

fn skill_name(skill: Option<Skill>) -> Phrase {
    skill.map_or(phrase!(practice_every_skill), Skill::name)
}

fn games_name(games: &[Game]) -> Message {
    match games.first() {
        Some(game) => game.title(),
        None => msg!(practice_games_by_level),
    }
}

fn game_choices() -> Vec<(Vec<Game>, Message)> {
    let mut choices = vec![(Vec::new(), games_name(&[]))];
    for game in rulesets::samples() {
        let title = game.title();
        choices.push((vec![game], title));
    }
    choices
}

fn standings(ui: &mut Ui, shell: &Shell) {
    ui.spacing_mut().interact_size.y = 20.0;
    for skill in Skill::ALL {
        let standing = shell.progress.practice().of(skill);
        let record = msg!(practice_record, right = standing.right, asked = standing.asked);
        ui.horizontal(|ui| {
            Text::new(skill.name()).size(14.0).show(ui);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let (rect, _) = ui.allocate_exact_size(vec2(12.0 * f32::from(TOP_LEVEL), 12.0), Sense::hover());
                for level in 1..=TOP_LEVEL {
                    let fill = if level <= standing.level() { palette(ui).accent.fill } else { palette(ui).line };
                    ui.painter().circle_filled(
                        rect.left_center() + vec2(12.0 * f32::from(level) - 6.0, 0.0),
                        4.0,
                        fill,
                    );
                }
                let level = Text::aside(msg!(practice_level, level = standing.level())).show(ui);
                kit::tip(level, &record);
            });
        });
        if kit::has_finger(ui) && standing.asked > 0 {
            ui.add_space(-8.0);
            Text::aside(record).size(12.5).show(ui);
        }
    }
}
