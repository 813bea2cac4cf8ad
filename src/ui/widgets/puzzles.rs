//! Generated puzzles, one after another: for Practice, and to close a lesson.

use super::{
    kit::{Job, busy},
    quiz::Quiz,
    shared_state::{Shell, fresh_seed},
};
use crate::{
    game::{Known, Position},
    lesson::{Activity, Prose, Task},
    study::{
        Dice, dice,
        practice::{self, Skill, Topic},
        question::Question,
    },
};
use egui::Ui;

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

    pub fn skill(&self) -> Skill {
        self.skill
    }

    /// Dice for choosing the next puzzle's skill, apart from those that will deal it.
    pub fn dice_for_skill(&self) -> Dice {
        dice(!self.seed, self.dealt)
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
