//! The task that follows a page's text.

use super::{Props, Visit};
use crate::{
    game::wording,
    lesson::{Activity, Goal, Page, Prose, Start, Task},
    study::{
        practice::{Skill, Topic},
        tutor::{Match, Player},
    },
    ui::widgets::{
        commands::{nothing_focused, take_key},
        kit::{Button, Icon, Text, card, palette, prose},
        live_game::LiveGame,
        quiz::{hint_ladder, reveal, verdict_note},
        shared_state::Shell,
    },
    words::{Message, msg, phrase},
};
use egui::{Key, Modifiers, Ui};

pub const TEXT_SIZE: f32 = 16.5;

impl Visit {
    pub fn task(&mut self, ui: &mut Ui, shell: &mut Shell, page: &Page) {
        let Some(task) = &page.task else { return };
        let is_done = match (&mut self.quiz, &task.activity) {
            (Some(quiz), _) => {
                quiz.panel(ui, shell);
                quiz.is_done()
            }
            (None, Activity::Play { goal, start, .. }) => self.game_task(ui, shell, task, *goal, *start),
            (None, Activity::Practice { skills, topic, count, level }) => {
                let dealt = self.puzzles.dealt();
                if self.puzzle_panel(ui, shell, task, *count) {
                    self.deal(ui, skills, topic, *level);
                }
                self.puzzles.is_solved() && dealt >= *count
            }
            (None, _) => self.stepping_task(ui, shell, task),
        };
        if is_done && !self.is_done {
            self.is_done = true;
            ui.request_repaint();
        }
        if self.is_done && !page.sequel.is_empty() {
            self.sequel(ui, shell, &page.sequel);
        }
    }

    fn sequel(&mut self, ui: &mut Ui, shell: &mut Shell, sequel: &Prose) {
        ui.add_space(4.0);
        let rect = ui.vertical(|ui| shell.follow(prose(ui, sequel, TEXT_SIZE, false))).response.rect;
        // Only the start is scrolled to, so that the reply above it stays in view.
        if !self.has_shown_sequel {
            self.has_shown_sequel = true;
            let bottom = rect.bottom().min(rect.top() + 0.5 * ui.clip_rect().height());
            ui.scroll_to_rect(rect.with_max_y(bottom), None);
        }
    }

    /// Returns whether another puzzle is wanted.
    fn puzzle_panel(&mut self, ui: &mut Ui, shell: &mut Shell, task: &Task, count: usize) -> bool {
        let dealt = self.puzzles.dealt();
        shell.follow(prose(ui, &task.ask, TEXT_SIZE, false));
        let title =
            if dealt <= count { msg!(learn_problem, number = dealt.max(1), count) } else { msg!(learn_extra_problem) };
        let heading = Text::section(title).show(ui);
        if dealt > 1 {
            reveal(&heading, dealt);
        }
        self.puzzles.panel(ui, shell, &task.hint);
        if !self.puzzles.is_solved() {
            return dealt == 0;
        }
        let is_required = dealt < count;
        let label = if is_required { phrase!(learn_next_problem) } else { phrase!(learn_one_more) };
        let next = Button::new(label).primary_if(is_required).show(ui);
        reveal(&next, dealt);
        let mut wants_next = next.clicked();
        if is_required && nothing_focused(ui) {
            wants_next |= take_key(ui, Modifiers::NONE, Key::Enter);
        }
        wants_next
    }

    fn deal(&mut self, ui: &Ui, skills: &[Skill], topic: &Topic, level: u8) {
        self.puzzles.deal_in_run(ui, skills, topic, level);
    }

    /// Returns whether the task is done.
    fn stepping_task(&mut self, ui: &mut Ui, shell: &mut Shell, task: &Task) -> bool {
        card(ui, palette(ui).ground, |ui| shell.follow(prose(ui, &task.question().to_prose(), 16.0, true)));
        let is_finished = matches!(&self.props, Props::Steps(stepper) if stepper.is_finished());
        if !is_finished && !self.is_done {
            let hints = if let Props::Steps(stepper) = &self.props { stepper.hints(ui) } else { Vec::new() };
            hint_ladder(ui, shell, &task.hint, &hints, &mut self.hints_shown);
        } else if !task.right.is_empty() {
            verdict_note(ui, shell, true, &task.right);
        }
        is_finished
    }

    /// Returns whether the task is done.
    fn game_task(&mut self, ui: &mut Ui, shell: &mut Shell, task: &Task, goal: Goal, start: Start) -> bool {
        let Props::Game(live_game) = &mut self.props else { return false };
        card(ui, palette(ui).ground, |ui| {
            shell.follow(prose(ui, &task.question().to_prose(), 16.0, true));
            if self.is_choosing {
                let has_chosen = ui.horizontal_wrapped(|ui| choose_starter(ui, live_game)).inner;
                self.is_choosing = !has_chosen;
            }
        });
        let Some(winner) = live_game.game().winner() else {
            let hints = live_game.turn(ui).map(|turn| turn.hints.clone()).unwrap_or_default();
            // The board draws the solver's hints, which come after the lesson's own.
            let own = usize::from(!task.hint.is_empty());
            self.hints_shown = self.hints_shown.min(own + live_game.hints_shown);
            hint_ladder(ui, shell, &task.hint, &hints, &mut self.hints_shown);
            live_game.hints_shown = self.hints_shown.saturating_sub(own);
            return false;
        };
        let succeeded = goal == Goal::Finish || live_game.game().players[winner] == Player::Person;
        let mut reply = if succeeded { task.right.clone() } else { task.wrong.clone() };
        if reply.is_empty() {
            reply = Prose::plain(live_game.game().ending().unwrap_or_default());
        }
        verdict_note(ui, shell, succeeded, &reply);
        if !succeeded {
            live_game.turn(ui);
            Text::new(why_lost(live_game.game())).show(ui);
            let again = Button::new(phrase!(learn_try_again)).icon(Icon::AGAIN).primary().show(ui);
            reveal(&again, live_game.game().moves());
            if again.clicked() {
                live_game.restart();
                self.is_choosing = start == Start::Choose;
            }
        }
        succeeded
    }
}

/// Returns whether a choice was made.
fn choose_starter(ui: &mut Ui, live_game: &mut LiveGame) -> bool {
    let goes_first = Button::new(phrase!(learn_i_start)).primary().clicked(ui);
    let goes_second = Button::new(phrase!(learn_tutor_starts)).primary().clicked(ui);
    if !goes_first && !goes_second {
        return false;
    }
    live_game.change(|game| {
        if (game.players[0] == Player::Person) != goes_first {
            game.players.reverse();
        }
    });
    true
}

fn why_lost(game: &Match) -> Message {
    let Some(ply) = game.blunders(Player::Person).next() else { return msg!(learn_lost_from_start) };
    let deed = wording::deed(&game.positions()[ply], game.moves()[ply]);
    msg!(learn_slipped, deed, left = wording::brief(&game.positions()[ply + 1]))
}
