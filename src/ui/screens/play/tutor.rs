//! The tutor's panel: whose move it is, what it thinks of the last ones, hints, and the review.

use super::{Play, Retry, history};
use crate::{
    game::words,
    lesson::Prose,
    study::{
        explain,
        question::Question,
        tutor::{Level, Player, Turn, Verdict},
    },
    ui::widgets::{
        commands::{Command, screen_has_keys, take_key},
        kit::{Button, Icon, Text, announce, card, note, palette, switch},
        quiz::{Quiz, hint_ladder},
        shared_state::Shell,
    },
};
use egui::{Align, Layout, Ui};

/// Whether verdicts are given unasked. On a projector they would give the answer away.
pub fn judges(shell: &Shell) -> bool {
    shell.progress.settings.verdicts && !shell.projector
}

impl Play {
    pub(super) fn side(&mut self, ui: &mut Ui, shell: &mut Shell) {
        if self.retry.is_some() {
            return self.retrying(ui, shell);
        }
        let turn = self.live_game.turn(ui).cloned();
        self.heading(ui);
        if !self.title.is_empty() {
            Text::new(words::shortened(&self.title, 600)).bold().show(ui);
        }
        if !self.notes.is_empty() {
            Text::new(words::shortened(&self.notes, 600)).show(ui);
        }
        match &turn {
            Some(_) if self.game().position().is_over() => {}
            Some(turn) => self.remarks(ui, shell, turn),
            None if self.live_game.is_thinking() => {
                ui.horizontal(|ui| Text::aside("The tutor is thinking…").show(ui));
            }
            // The board says what has gone wrong.
            None => {}
        }
        let game = self.game();
        if game.position().is_over() {
            self.review(ui, shell);
        } else if !game.is_at_latest() && game.to_move() != Player::Person {
            Text::aside("You are looking back at an earlier move.").show(ui);
        } else if game.to_move() == Player::Person {
            if game.moves().is_empty() {
                self.opening_choice(ui);
            }
            hint_ladder(
                ui,
                shell,
                &Prose::default(),
                turn.as_ref().map_or(&[], |turn| &turn.hints),
                &mut self.live_game.hints_shown,
            );
        }
        ui.separator();
        ui.horizontal(|ui| {
            if !shell.projector {
                switch(ui, &mut shell.progress.settings.verdicts, "Verdicts")
                    .on_hover_text("Say whether each of your moves kept the win");
            }
            switch(ui, &mut self.shows_analysis, "Analysis").on_hover_text("Mark every move W or L (A)");
            self.shows_analysis ^= Command::Analysis.pressed(ui);
        });
        if self.shows_analysis
            && let Some(turn) = turn
        {
            announce(&Text::new(turn.analysis.summary()).bold().show(ui));
            Text::aside(explain::ANALYSIS_KEY).show(ui);
        }
        let reveals = self.shows_analysis
            || !shell.projector && self.game().positions().last().is_some_and(|last| last.is_over());
        if let Some(ply) = history::show(ui, self.game(), reveals, judges(shell)) {
            self.live_game.change(|game| game.show(ply));
        }
    }

    fn heading(&mut self, ui: &mut Ui) {
        ui.horizontal(|ui| {
            announce(&Text::title(self.game().status()).size(20.0).show(ui));
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                ui.spacing_mut().item_spacing.x = 0.0;
                let (undo, redo) = (self.game().undo_target(), self.game().redo_target());
                if Command::Restart.icon_button(ui, Icon::AGAIN, !self.game().moves().is_empty()) {
                    self.live_game.restart();
                }
                let clicker = |key| screen_has_keys(ui) && take_key(ui, egui::Modifiers::NONE, key);
                let (forward, back) = (clicker(egui::Key::PageDown), clicker(egui::Key::PageUp));
                let redone = Command::Redo.icon_button(ui, Icon::REDO, redo.is_some()) | forward;
                let undone = Command::Undo.icon_button(ui, Icon::UNDO, undo.is_some()) | back;
                if redone && let Some(ply) = redo {
                    self.live_game.change(|game| game.show(ply));
                } else if undone && let Some(ply) = undo {
                    self.live_game.change(|game| game.show(ply));
                }
            });
        });
    }

    fn opening_choice(&mut self, ui: &mut Ui) {
        if let Player::Computer(level) = self.game().players[1] {
            Text::aside(format!("{} tutor. {}", level.name(), level.description())).show(ui);
            if Button::new("Let the tutor start").clicked(ui) {
                self.live_game.change(|game| game.players.reverse());
            }
        }
    }

    fn remarks(&mut self, ui: &mut Ui, shell: &Shell, turn: &Turn) {
        let (palette, shown) = (palette(ui), self.game().shown());
        let is_asked = self.explained == Some(shown);
        for remark in &turn.remarks {
            let by_person = self.game().player_at(remark.ply) == Player::Person;
            let speaks = is_asked || if by_person { judges(shell) } else { !shell.projector };
            let contents = |ui: &mut Ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                announce(&Text::new(&remark.deed).bold().show(ui));
                if speaks && let Some(comment) = &remark.comment {
                    announce(&Text::new(comment).size(14.5).show(ui));
                }
            };
            let verdict = if speaks && by_person { remark.verdict } else { None };
            match verdict {
                Some(Verdict::KeptWin) => note(ui, palette.accent, Icon::TICK, contents),
                Some(Verdict::ThrewAway) => note(ui, palette.wrong, Icon::CLOSE, contents),
                Some(Verdict::NothingToDo) | None => card(ui, palette.ground, contents),
            };
        }
        if Button::new("Explain these moves").offer_if(ui, shell.projector && !is_asked && shown > 0) {
            self.explained = Some(shown);
        }
        if judges(shell) && self.live_game.has_fresh_blunder() {
            ui.horizontal(|ui| {
                if Button::new("Take it back").icon(Icon::UNDO).primary().clicked(ui) {
                    self.live_game.change(|game| game.show(shown - 1));
                }
                self.live_game.plays_on |= Button::new("Play on").clicked(ui);
            });
        }
    }

    fn review(&mut self, ui: &mut Ui, shell: &Shell) {
        let game = self.game().clone();
        let blunders: Vec<usize> = game.blunders(Player::Person).collect();
        let lost_throughout = |seat: usize| {
            game.players[seat] == Player::Person && (0..=game.shown()).all(|ply| game.leader(ply) == Some(1 - seat))
        };
        if let Some(ply) = game.blunders(Player::Computer(Level::Coach)).next() {
            Text::new(format!("The coach handed over its one chance with move {}.", ply + 1)).show(ui);
            if Button::new("Show me where").clicked(ui) {
                self.retry(ui, ply + 1);
            }
        } else if game.players[0] != game.players[1] && (0..2).any(lost_throughout) {
            Text::new("You made no mistake: this game was lost from the start. Try swapping sides.").show(ui);
        } else if !blunders.is_empty() {
            Text::new("The win slipped away at some point. Go back and find the move.").show(ui);
        }
        ui.horizontal_wrapped(|ui| {
            if Button::new(format!("Retry {}", words::count(blunders.len(), "mistake")))
                .primary()
                .offer_if(ui, !blunders.is_empty())
            {
                self.retry(ui, blunders[0]);
            }
            let again = Button::new("Play again").primary_if(blunders.is_empty()).clicked(ui);
            let swapped = Button::new("Swap sides").offer_if(ui, game.players[0] != game.players[1]);
            if again || swapped {
                self.live_game.restart();
                self.live_game.change(|game| {
                    game.seed = shell.seeds.fresh();
                    game.players.rotate_left(swapped.into());
                });
            }
        });
    }

    fn retry(&mut self, ui: &Ui, ply: usize) {
        let position = self.game().positions()[ply].clone();
        // A chance that came with the last move leaves nothing to find.
        if position.is_over() {
            return self.live_game.change(|game| game.show(ply - 1));
        }
        self.retry = Some(Retry { ply, quiz: Quiz::of(ui, Question::FindMove(position)) });
    }

    fn retrying(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let (Some(Retry { ply, quiz }), game) = (&mut self.retry, self.live_game.game()) else { return };
        Text::title(format!("Back to move {}", *ply + 1)).size(20.0).show(ui);
        let deed = words::deed(&game.positions()[*ply], game.moves()[*ply]);
        let result =
            if game.verdict(*ply) == Some(Verdict::ThrewAway) { "which threw it away" } else { "which kept it" };
        Text::new(format!("Here the win was there for the taking. {} {deed}, {result}.", game.name(*ply))).show(ui);
        quiz.panel(ui, shell);
        let (next, done) = (game.blunders(Player::Person).find(|later| later > ply), quiz.is_done());
        ui.horizontal(|ui| {
            if let Some(next) = next {
                let goes_on = Button::new("Next mistake").primary_if(done).clicked(ui);
                if goes_on {
                    self.retry(ui, next);
                }
            }
            if Button::new("Finish the review").primary_if(done && next.is_none()).clicked(ui) {
                self.retry = None;
            }
        });
    }
}
