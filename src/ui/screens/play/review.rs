//! The review of a finished game, in which each mistake can be tried again, or shown beside a better move.

use super::Play;
use crate::{
    game::{
        Position,
        wording::{deed, instruction_and_result},
    },
    study::{
        question::Question,
        tutor::{Level, Match, Player, Pointer, Verdict},
    },
    ui::widgets::{
        board::Input,
        kit::{self, Button, Icon, Text, announce, note, palette},
        quiz::Quiz,
        shared_state::Shell,
    },
    words::{Message, msg, phrase},
};
use egui::Ui;

/// A blunder being tried again.
pub struct Retry {
    ply: usize,
    quiz: Quiz,
}

impl Retry {
    pub fn position(&self) -> Option<&Position> {
        self.quiz.position()
    }

    pub fn stage(&mut self, ui: &mut Ui, shell: &mut Shell) {
        self.quiz.stage(ui, shell, Input::MovesAndArrows);
    }
}

impl Play {
    pub(super) fn review(&mut self, ui: &mut Ui, shell: &Shell) {
        let game = self.game().clone();
        let blunders: Vec<usize> = game.blunders(Player::Person).collect();
        let sides_differ = game.players[0] != game.players[1];
        if let Some(ply) = game.blunders(Player::Computer(Level::Coach)).next() {
            Text::new(msg!(review_coach_chance, number = ply + 1)).show(ui);
            if Button::new(phrase!(review_show_where)).clicked(ui) {
                self.retry(ui, ply + 1);
            }
        } else if sides_differ && (0..2).any(|seat| person_never_led(&game, seat)) {
            Text::new(phrase!(review_no_mistake)).show(ui);
        } else if !blunders.is_empty() {
            Text::new(phrase!(review_slipped)).show(ui);
        }
        ui.horizontal_wrapped(|ui| {
            let retry = Button::new(msg!(review_retry, count = Message::grouped(blunders.len()))).primary();
            if retry.offer_if(ui, !blunders.is_empty()) {
                self.retry(ui, blunders[0]);
            }
            let again = Button::new(phrase!(review_play_again)).primary_if(blunders.is_empty()).clicked(ui);
            let swapped = Button::new(phrase!(review_swap)).offer_if(ui, sides_differ);
            if again || swapped {
                self.live_game.restart();
                self.live_game.change(|game| {
                    game.seed = shell.seeds.fresh();
                    if swapped {
                        game.players.reverse();
                    }
                });
            }
        });
    }

    /// Goes to just before a mistake, with every hint given, so that the board rings the better move.
    pub(super) fn show_better_move(&mut self, ui: &Ui, ply: usize) {
        self.live_game.change(|game| game.show(ply));
        (self.bettered, self.live_game.hints_shown) = (Some(ply), usize::MAX);
        kit::scroll_to_top(ui);
        ui.request_repaint();
    }

    /// The move that the board rings, as a sentence.
    pub(super) fn better_move(&mut self, ui: &Ui) -> Option<Message> {
        // Any change to the game takes its hints away.
        if self.live_game.hints_shown == 0 {
            self.bettered = None;
        }
        self.bettered?;
        let turn = self.live_game.turn(ui)?;
        let hint = turn.hints.last()?;
        let Pointer::Move(played) = hint.pointer else { return Some(hint.text.clone()) };
        Some(msg!(review_better, instruction = instruction_and_result(turn.game.position(), played)))
    }

    pub(super) fn mistake_note(&self, ui: &mut Ui, better: &Message) {
        let Some(ply) = self.bettered else { return };
        note(ui, palette(ui).hint, Icon::INFO, |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            Text::new(msg!(review_back_to, number = ply + 1)).bold().show(ui);
            announce(
                &Text::new(Message::paragraph([what_happened(self.game(), ply), better.clone()])).size(14.5).show(ui),
            );
        });
    }

    fn retry(&mut self, ui: &Ui, ply: usize) {
        self.live_game.hints_shown = 0;
        let position = self.game().positions()[ply].clone();
        // A chance that came with the last move leaves nothing to find.
        if position.is_over() {
            return self.live_game.change(|game| game.show(ply - 1));
        }
        self.retry = Some(Retry { ply, quiz: Quiz::of(ui, Question::FindMove(position)) });
    }

    pub(super) fn retrying(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let Some(Retry { ply, quiz }) = &mut self.retry else { return };
        let (game, ply) = (self.live_game.game(), *ply);
        Text::title(msg!(review_back_to, number = ply + 1)).size(20.0).show(ui);
        Text::new(what_happened(game, ply)).show(ui);
        quiz.panel(ui, shell);
        let next = game.blunders(Player::Person).find(|&later| later > ply);
        let is_done = quiz.is_done();
        ui.horizontal(|ui| {
            if let Some(next) = next {
                let goes_on = Button::new(phrase!(review_next)).primary_if(is_done).clicked(ui);
                if goes_on {
                    self.retry(ui, next);
                }
            }
            if Button::new(phrase!(review_finish)).primary_if(is_done && next.is_none()).clicked(ui) {
                self.retry = None;
            }
        });
    }
}

fn person_never_led(game: &Match, seat: usize) -> bool {
    game.players[seat] == Player::Person && (0..=game.moves().len()).all(|ply| game.leader(ply) == Some(1 - seat))
}

fn what_happened(game: &Match, ply: usize) -> Message {
    let (who, number) = (game.address(ply), ply % 2 + 1);
    let deed = deed(&game.positions()[ply], game.moves()[ply]);
    if game.verdict(ply) == Some(Verdict::ThrewAway) {
        msg!(review_threw_away, who, number, deed)
    } else {
        msg!(review_kept, who, number, deed)
    }
}
