//! Endless puzzles, which get harder as the learner gets better.

use crate::{
    game::Position,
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
};
use egui::{Align, Layout, Sense, Ui, vec2};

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
                let next = Button::new(if solved { "Next" } else { "Skip" }).trailing(Icon::NEXT).primary_if(solved);
                wants_next |= ui
                    .with_layout(Layout::right_to_left(Align::Center), |ui| {
                        if solved { Command::Next.button(ui, next, true) } else { next.clicked(ui) }
                    })
                    .inner;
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
            let skill_name =
                |skill: Option<Skill>| skill.map_or("Every skill".into(), |skill| skill.name().to_string());
            let skills =
                || std::iter::once(None).chain(Skill::ALL.map(Some)).map(|skill| (skill, skill_name(skill))).collect();
            self.only_skill = choice(ui, skill_name(self.only_skill), skills).unwrap_or(self.only_skill);
            let game_name = |games: &[crate::game::Game]| {
                games.first().map_or("Games by level".into(), |game| game.title().to_string())
            };
            let games = || {
                std::iter::once(Vec::new())
                    .chain(rulesets::samples().into_iter().map(|game| vec![game]))
                    .map(|games| (games.clone(), game_name(&games)))
                    .collect()
            };
            if let Some(games) = choice(ui, game_name(&self.topic.games), games) {
                self.topic.games = games;
            }
        });
        before != (self.only_skill, self.topic.clone())
    }
}

fn standings(ui: &mut Ui, shell: &Shell) {
    ui.spacing_mut().interact_size.y = 20.0;
    for skill in Skill::ALL {
        let standing = shell.progress.practice().of(skill);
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
                Text::aside(format!("Level {}", standing.level()))
                    .show(ui)
                    .on_hover_text(format!("{} of {} right first time", standing.right, standing.asked));
            });
        });
    }
}
