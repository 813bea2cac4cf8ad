//! Generated puzzles: the endless kind in Play, and the few that close a lesson.

use crate::{
    game::{Known, Position},
    lesson::{Activity, Prose, Task},
    rulesets,
    study::{
        dice,
        practice::{self, Skill, TOP_LEVEL, Topic},
        question::Question,
    },
    ui::widgets::{
        board::Input,
        commands::Command,
        kit::{self, Button, Height, Icon, Job, Text, busy, choice, palette},
        quiz::Quiz,
        shared_state::{Shell, fresh_seed},
    },
};
use egui::{Align, Layout, Sense, Ui, vec2};

/// One puzzle after another.
pub struct Puzzles {
    seed: u64,
    dealt: u64,
    dealing: Option<Job<Known<Question>>>,
    pub quiz: Option<Quiz>,
    skill: Skill,
    is_recorded: bool,
}

impl Default for Puzzles {
    fn default() -> Self {
        Self { seed: fresh_seed(), dealt: 0, dealing: None, quiz: None, skill: Skill::WhoWins, is_recorded: false }
    }
}

impl Puzzles {
    pub fn dealt(&self) -> usize {
        self.dealt as usize
    }

    pub fn is_solved(&self) -> bool {
        self.quiz.as_ref().is_some_and(Quiz::is_done)
    }

    pub fn deal(&mut self, ui: &Ui, skill: Skill, level: u8, topic: &Topic) {
        let (topic, mut dice, last) =
            (topic.clone(), dice(self.seed, self.dealt), self.quiz.take().and_then(|quiz| quiz.question().cloned()));
        self.dealing = Some(Job::spawn(ui, move |budget| {
            let mut puzzles = std::iter::repeat_with(|| practice::puzzle(skill, level, &topic, &mut dice, budget));
            puzzles
                .by_ref()
                .take(5)
                .find(|puzzle| puzzle.as_ref().ok() != last.as_ref())
                .unwrap_or_else(|| puzzles.next().expect("the dice never run out"))
        }));
        (self.dealt, self.skill, self.is_recorded) = (self.dealt + 1, skill, false);
        ui.request_repaint();
    }

    /// `hint` comes before the solver's own.
    pub fn panel(&mut self, ui: &mut Ui, shell: &mut Shell, hint: &Prose) {
        match Job::finish(&mut self.dealing) {
            Some(Ok(question)) => {
                self.quiz =
                    Some(Quiz::new(ui, Task { hint: hint.clone(), ..Task::plain(Activity::Question(question)) }))
            }
            Some(Err(why)) => shell.complain(format!("No puzzle could be made: {why}.")),
            None if self.dealing.is_some() => busy(ui, "Making a puzzle…", None),
            None => {}
        }
        let Some(quiz) = &mut self.quiz else { return };
        ui.push_id(self.dealt, |ui| quiz.panel(ui, shell));
        if let Some(right) = quiz.unaided.filter(|_| !self.is_recorded) {
            shell.progress.note_answer(self.skill, right);
            self.is_recorded = true;
        }
    }

    #[cfg(test)]
    pub fn question(&self) -> Option<Question> {
        self.quiz.as_ref()?.question().cloned()
    }

    pub fn position(&self) -> Option<&Position> {
        self.quiz.as_ref()?.position()
    }
}

#[derive(Default)]
pub struct Practice {
    pub puzzles: Puzzles,
    only_skill: Option<Skill>,
    topic: Topic,
}

impl Practice {
    pub fn position(&self) -> Option<&Position> {
        self.puzzles.position()
    }

    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        kit::side_panel(ui, "practice", Height::Board, |ui| {
            let mut wants_next = self.puzzles.dealt == 0;
            ui.horizontal(|ui| {
                Text::title(self.puzzles.skill.name()).size(20.0).show(ui);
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
                let skill = self
                    .only_skill
                    .unwrap_or_else(|| standings.next_skill(&mut dice(!self.puzzles.seed, self.puzzles.dealt)));
                self.puzzles.deal(ui, skill, standings.of(skill).level(), &self.topic);
            }
        });
        kit::stage(ui, Height::Board, |ui| {
            self.puzzles.quiz.iter_mut().for_each(|quiz| quiz.stage(ui, shell, Input::MovesAndArrows))
        });
    }

    /// Returns whether anything changed.
    fn choices(&mut self, ui: &mut Ui) -> bool {
        let before = (self.only_skill, self.topic.clone());
        ui.horizontal_wrapped(|ui| {
            let skill_name = |skill: Option<Skill>| skill.map_or("Every skill", Skill::name).to_owned();
            let skills =
                || std::iter::once(None).chain(Skill::ALL.map(Some)).map(|skill| (skill, skill_name(skill))).collect();
            self.only_skill = choice(ui, skill_name(self.only_skill), skills).unwrap_or(self.only_skill);
            let game_name =
                |games: &[crate::game::Game]| games.first().map_or("Games by level".into(), |game| game.title());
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
