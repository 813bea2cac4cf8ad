//! Generated puzzles, one after another and never the same: for a round of practice, and to close a lesson.

use super::{kit::Memo, quiz::Quiz, shared_state::Shell};
use crate::{
    game::Position,
    lesson::{Activity, Prose, Task},
    requests::DealPuzzle,
    study::{
        practice::{Order, Skill, Topic, Written, gist},
        question::Question,
    },
    words::{msg, phrase},
};
use egui::Ui;

pub struct Puzzles {
    seed: u64,
    dealt: u64,
    dealing: Memo<DealPuzzle>,
    pub quiz: Option<Quiz>,
    /// The gist of each puzzle so far.
    asked: Vec<Question>,
    /// Whether the first answer goes into progress. That of a second try does not.
    counts: bool,
    is_answered: bool,
    /// Whether the first answer was right with no help, until that is collected.
    first_answer: Option<bool>,
}

impl Puzzles {
    pub fn new(seed: u64) -> Self {
        Self {
            seed,
            dealt: 0,
            dealing: Memo::default(),
            quiz: None,
            asked: Vec::new(),
            counts: true,
            is_answered: false,
            first_answer: None,
        }
    }

    pub fn dealt(&self) -> usize {
        self.dealt as usize
    }

    pub fn is_solved(&self) -> bool {
        self.quiz.as_ref().is_some_and(Quiz::is_done)
    }

    /// Takes the present puzzle away.
    pub fn clear(&mut self) {
        (self.quiz, self.dealing) = (None, Memo::default());
        (self.is_answered, self.first_answer) = (false, None);
    }

    pub fn deal(&mut self, ui: &Ui, mut order: Order) {
        self.clear();
        order.topic.known.extend_from_slice(&self.asked[self.asked.len().saturating_sub(Topic::MOST_KNOWN)..]);
        self.dealing.ask(ui, DealPuzzle { order, seed: self.seed, number: self.dealt });
        (self.dealt, self.counts) = (self.dealt + 1, true);
        ui.request_repaint();
    }

    /// Deals the next puzzle of a lesson's `Practice` task.
    pub fn deal_in_run(&mut self, ui: &Ui, skills: &[Skill], topic: &Topic, level: u8) {
        self.deal(ui, Order::in_run(skills, topic, level, self.dealt(), self.seed));
    }

    /// Puts a puzzle that was missed before.
    pub fn ask_again(&mut self, ui: &Ui, question: Question, counts: bool) {
        self.clear();
        self.quiz = Some(Quiz::of(ui, question));
        (self.dealt, self.counts) = (self.dealt + 1, counts);
    }

    /// `hint` comes before the solver's own.
    pub fn panel(&mut self, ui: &mut Ui, shell: &mut Shell, hint: &Prose) {
        match self.dealing.take() {
            Some(Ok(question)) => {
                self.asked.push(gist(&question));
                self.quiz = Some(Quiz::new(ui, Task::plain(Activity::Question(question)).with_hint(hint.clone())));
            }
            Some(Err(why)) => shell.complain(msg!(puzzle_not_made, why)),
            None => self.dealing.show_wait(ui, phrase!(puzzle_making)),
        }
        let Some(quiz) = &mut self.quiz else { return };
        ui.push_id(self.dealt, |ui| quiz.panel(ui, shell));
        // A puzzle that ends with no answer has been revealed.
        let Some(right) = quiz.unaided.or(quiz.is_done().then_some(false)) else { return };
        if !self.is_answered {
            (self.is_answered, self.first_answer) = (true, Some(right));
            if let Some(question) = quiz.question().filter(|_| self.counts) {
                record(shell, question, right);
            }
        }
    }

    /// The puzzle, and whether its first answer was right with no help. It is given once.
    pub fn take_first_answer(&mut self) -> Option<(Question, bool)> {
        let is_right = self.first_answer.take()?;
        Some((self.question()?, is_right))
    }

    pub fn question(&self) -> Option<Question> {
        self.quiz.as_ref()?.question().cloned()
    }

    pub fn position(&self) -> Option<&Position> {
        self.quiz.as_ref()?.position()
    }
}

fn record(shell: &mut Shell, question: &Question, right: bool) {
    if let (Some(skill), Some(puzzle)) = (Skill::of(question), Written::of(question)) {
        shell.progress.note_answer(skill, right);
        shell.progress.note_puzzle(puzzle, right, shell.calendar.today());
    }
}
