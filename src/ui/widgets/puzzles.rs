//! Generated puzzles, one after another: for Practice, and to close a lesson.

use super::{kit::Memo, quiz::Quiz, shared_state::Shell};
use crate::{
    game::Position,
    lesson::{Activity, Prose, Task},
    requests::DealPuzzle,
    study::{
        Dice, dice,
        practice::{Skill, Topic},
        question::Question,
    },
    words::{msg, phrase},
};
use egui::Ui;

/// A small game has too few positions to keep more than this apart.
const MOST_REMEMBERED: usize = 4;

pub struct Puzzles {
    seed: u64,
    dealt: u64,
    /// The latest puzzles, newest first.
    met: Vec<Question>,
    dealing: Memo<DealPuzzle>,
    pub quiz: Option<Quiz>,
    skill: Skill,
    is_recorded: bool,
}

impl Puzzles {
    pub fn new(seed: u64) -> Self {
        Self {
            seed,
            dealt: 0,
            met: Vec::new(),
            dealing: Memo::default(),
            quiz: None,
            skill: Skill::WhoWins,
            is_recorded: false,
        }
    }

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
        self.met.truncate(MOST_REMEMBERED - 1);
        self.met.splice(..0, self.quiz.take().and_then(|quiz| quiz.question().cloned()));
        let met = self.met.clone();
        let request = DealPuzzle { skill, level, topic: topic.clone(), seed: self.seed, number: self.dealt, met };
        self.dealing.ask(ui, request);
        (self.dealt, self.skill, self.is_recorded) = (self.dealt + 1, skill, false);
        ui.request_repaint();
    }

    /// `hint` comes before the solver's own.
    pub fn panel(&mut self, ui: &mut Ui, shell: &mut Shell, hint: &Prose) {
        match self.dealing.take() {
            Some(Ok(question)) => {
                self.quiz =
                    Some(Quiz::new(ui, Task { hint: hint.clone(), ..Task::plain(Activity::Question(question)) }));
            }
            Some(Err(why)) => shell.complain(msg!(puzzle_not_made, why)),
            None => self.dealing.show_wait(ui, phrase!(puzzle_making)),
        }
        let Some(quiz) = &mut self.quiz else { return };
        ui.push_id(self.dealt, |ui| quiz.panel(ui, shell));
        if let Some(right) = quiz.unaided
            && !self.is_recorded
        {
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
