//! A task of fresh problems.

use super::{TEXT_SIZE, Visit};
use crate::{
    lesson::{Prose, Task},
    ui::widgets::{
        commands::{nothing_focused, take_key},
        kit::{Button, Text, prose},
        quiz::reveal,
        shared_state::Shell,
    },
    words::{msg, phrase},
};
use egui::{Key, Modifiers, Ui};

/// The problem on show.
#[derive(Default)]
pub struct Problem {
    /// How many had been dealt with it.
    dealt: usize,
    number: usize,
    is_counted: bool,
}

impl Visit {
    /// Returns whether another puzzle is wanted.
    pub(super) fn puzzle_panel(&mut self, ui: &mut Ui, shell: &mut Shell, task: &Task, count: usize) -> bool {
        let dealt = self.puzzles.dealt();
        shell.follow(prose(ui, &task.ask, TEXT_SIZE, false));
        if dealt == 0 && self.work.steps >= count {
            self.verdict(ui, shell, true, &Prose::plain(msg!(learn_practice_done, count)));
            return Button::new(phrase!(learn_one_more)).clicked(ui);
        }
        if self.problem.dealt != dealt {
            self.problem = Problem { dealt, number: self.work.steps + 1, is_counted: false };
        }
        let number = self.problem.number.max(1);
        let title = if number <= count { msg!(learn_problem, number, count) } else { msg!(learn_extra_problem) };
        let heading = Text::section(title).show(ui);
        if dealt > 1 {
            reveal(&heading, dealt);
        }
        self.puzzles.panel(ui, shell, &task.hint);
        if !self.puzzles.is_solved() {
            return dealt == 0;
        }
        self.count_problem(count);
        let is_required = self.work.steps < count;
        let label = if !is_required {
            phrase!(learn_one_more)
        } else if self.work.steps < number {
            Text::aside(phrase!(learn_problem_uncounted)).size(14.5).show(ui);
            phrase!(learn_another_problem)
        } else {
            phrase!(learn_next_problem)
        };
        let next = Button::new(label).primary_if(is_required).show(ui);
        reveal(&next, dealt);
        next.clicked() || is_required && nothing_focused(ui) && take_key(ui, Modifiers::NONE, Key::Enter)
    }

    /// A problem that was missed or revealed is made up by another.
    fn count_problem(&mut self, count: usize) {
        let Some(quiz) = &self.puzzles.quiz else { return };
        if self.problem.is_counted || self.work.steps >= count {
            return;
        }
        self.problem.is_counted = true;
        self.work.steps += usize::from(!quiz.is_missed() && !quiz.was_revealed());
        self.work.slips = self.work.slips.saturating_add((quiz.unaided != Some(true)).into());
    }
}
