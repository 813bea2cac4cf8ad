//! A problem in which the tutor is to be beaten. Each game is a try, finished or not.

use super::Exercise;
use crate::{
    lesson::{Aid, Prose},
    study::{
        homework::Try,
        tutor::{Match, Player},
    },
    ui::widgets::{
        board::Input,
        kit::{self, Button, Icon, Text},
        live_game::{LiveGame, RunOptions},
        quiz::{Verdict, verdict_note},
        shared_state::Shell,
    },
    words::{Argument, msg, phrase},
};
use egui::Ui;

impl Exercise {
    pub(super) fn has_won(&self) -> bool {
        let Some(game) = self.game.as_ref().map(LiveGame::game) else { return false };
        game.winner().is_some_and(|seat| game.players[seat] == Player::Person)
    }

    pub(super) fn game_panel(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let Some(game) = self.game.as_ref().map(LiveGame::game) else { return self.choose_starter(ui) };
        let has_won = self.has_won();
        match game.ending() {
            // Who won is plain to see, with feedback or without.
            Some(ending) => drop(verdict_note(ui, shell, Verdict::of(has_won, false), &Prose::plain(ending))),
            None => drop(Text::aside(msg!(homework_game_number, number = self.game_number())).show(ui)),
        }
        let label = if game.winner().is_some() { phrase!(learn_try_again) } else { phrase!(learn_start_again) };
        if Button::new(label).icon(Icon::AGAIN).offer_if(ui, !has_won) {
            (self.game, self.is_game_kept) = (None, false);
            ui.request_repaint();
        }
    }

    fn game_number(&self) -> usize {
        self.tries.len() + usize::from(!self.is_game_kept)
    }

    fn choose_starter(&mut self, ui: &mut Ui) {
        let [person, tutor] = Match::USUAL_PLAYERS;
        ui.horizontal_wrapped(|ui| {
            for (label, players) in
                [(phrase!(learn_i_start), [person, tutor]), (phrase!(learn_tutor_starts), [tutor, person])]
            {
                if Button::new(label).primary().clicked(ui) {
                    let seed = self.tries.len() as u64;
                    self.game = Some(LiveGame::new(Match::new(self.position().clone(), players, seed)));
                    kit::show_stage(ui);
                }
            }
        });
    }

    pub(super) fn game_stage(&mut self, ui: &mut Ui, shell: &Shell) {
        let Some(live_game) = &mut self.game else { return };
        let caption = live_game.commentary(ui).to_message();
        let options = RunOptions {
            input: Input::Moves,
            animates: shell.animates(),
            // The second hint is the idea.
            aid: if self.attempt.hints > 1 { Aid::Idea } else { Aid::None },
            caption: Some(&caption),
            ..RunOptions::default()
        };
        live_game.show(ui, options);
        let game = live_game.game();
        let is_new = match self.tries.last() {
            Some(Try::Game(kept)) if self.is_game_kept => kept.moves() != game.moves(),
            _ => !game.moves().is_empty() || game.winner().is_some(),
        };
        if !is_new {
            return;
        }
        let own = Try::Game(game.clone());
        if self.is_game_kept {
            self.tries.pop();
            self.attempt.tries.pop();
        }
        self.add_try(own);
        self.is_game_kept = true;
    }
}
