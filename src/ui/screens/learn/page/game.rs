//! A task that is a game against the tutor.

use super::{Props, Visit};
use crate::{
    lesson::{Goal, Prose, Start, Task},
    study::tutor::{Match, Player},
    ui::widgets::{
        kit::{Button, Icon, Text, card, palette, prose},
        live_game::LiveGame,
        quiz::{hint_ladder, reveal},
        shared_state::Shell,
    },
    words::{msg, phrase},
};
use egui::Ui;

impl Visit {
    /// Returns whether the task is done.
    pub(super) fn game_task(&mut self, ui: &mut Ui, shell: &mut Shell, task: &Task, goal: Goal, start: Start) -> bool {
        let Props::Game(live_game) = &mut self.props else { return false };
        card(ui, palette(ui).ground, |ui| {
            shell.follow(prose(ui, &task.question().to_prose(), 16.0, true));
            if self.is_choosing {
                let has_chosen = ui.horizontal_wrapped(|ui| choose_starter(ui, live_game)).inner;
                self.is_choosing = !has_chosen;
            }
        });
        let game = live_game.game().clone();
        self.record_game(&game);
        let Some(winner) = game.winner() else {
            let is_opening = (0..game.shown()).all(|ply| game.player_at(ply) != Player::Person);
            let has_own_hint = is_opening || !has_opening(goal, start);
            let own_hint = if has_own_hint { task.hint.clone() } else { Prose::default() };
            self.game_hints(ui, shell, &own_hint, goal);
            return false;
        };
        let succeeded = goal == Goal::Finish || game.players[winner] == Player::Person;
        let mut reply = if succeeded {
            task.right.clone()
        } else if has_opening(goal, start) && slipped_after_opening(&game) {
            Prose::default()
        } else {
            task.wrong.clone()
        };
        if reply.is_empty() {
            reply = Prose::plain(game.ending().unwrap_or_default());
        }
        self.verdict(ui, shell, succeeded, &reply);
        if !succeeded {
            self.after_a_loss(ui, start);
        }
        succeeded
    }

    fn game_hints(&mut self, ui: &mut Ui, shell: &mut Shell, own_hint: &Prose, goal: Goal) {
        let Props::Game(live_game) = &mut self.props else { return };
        let hints = live_game.turn(ui).map(|turn| turn.hints.clone()).unwrap_or_default();
        // The board draws the solver's hints, which come after the lesson's own, and start afresh at each move.
        let own = usize::from(!own_hint.is_empty());
        let mut shown = self.work.hints.min(own) + live_game.hints_shown;
        let hint = hint_ladder(ui, shell, own_hint, &hints, &mut shown);
        live_game.hints_shown = shown.saturating_sub(own);
        if !self.is_done {
            self.work.hints = self.work.hints.max(shown);
            self.work.revealed += usize::from(goal == Goal::Win && hint.is_some_and(|hint| hint.gives_answer));
        }
    }

    fn after_a_loss(&mut self, ui: &mut Ui, start: Start) {
        let Props::Game(live_game) = &mut self.props else { return };
        // A game that is reopened has yet to be judged.
        if live_game.turn(ui).is_some() {
            Text::new(live_game.game().first_slip().unwrap_or_else(|| msg!(learn_lost_from_start))).show(ui);
        }
        if self.is_done {
            return;
        }
        let again = Button::new(phrase!(learn_try_again)).icon(Icon::AGAIN).primary().show(ui);
        reveal(&again, live_game.game().moves());
        if again.clicked() {
            self.restart_game(start == Start::Choose);
        }
    }

    pub(super) fn restart_game(&mut self, lets_learner_choose: bool) {
        let Props::Game(live_game) = &mut self.props else { return };
        live_game.restart();
        self.is_choosing = lets_learner_choose;
        // On a board that is only there to try things on, that is no slip.
        if self.quiz.is_none() && !self.is_done {
            self.work.slips = self.work.slips.saturating_add(1);
            self.work.revealed = 0;
        }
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

/// Whether the learner has an opening to find, which is then what the lesson's `hint` and `wrong` speak of.
fn has_opening(goal: Goal, start: Start) -> bool {
    goal == Goal::Win && start != Start::Tutor
}

/// The opening is the choice of who starts, and the learner's first move.
fn slipped_after_opening(game: &Match) -> bool {
    let began_ahead = game.leader(0).is_some_and(|seat| game.players[seat] == Player::Person);
    began_ahead && game.blunders(Player::Person).next().is_some_and(|ply| ply >= 2)
}
