//! A question's words: what is asked, the means to answer, the reply and the hints.

use super::{
    Marked, Quiz,
    buttons::{offer_buttons, outcome_buttons},
    notes::{Verdict, hint_ladder, reveal, verdict_note},
    sequel::Sequel,
};
use crate::{
    game::wording,
    lesson::Activity,
    study::{
        question::{Answer, Question},
        tutor::Player,
    },
    ui::widgets::{
        kit::{self, Button, Icon, Text, announce, card, palette, prose},
        number_entry::number_entry,
        shared_state::Shell,
    },
    words::{msg, phrase},
};
use egui::Ui;

impl Quiz {
    pub fn panel(&mut self, ui: &mut Ui, shell: &mut Shell) {
        self.collect(ui, shell);
        let mut answer = None;
        card(ui, palette(ui).ground, |ui| {
            shell.follow(prose(ui, &self.task.question().to_prose(), 16.0, true));
            if let Some(Err(why)) = self.briefing.last() {
                Text::new(msg!(quiz_task_unmarkable, why)).colour(palette(ui).wrong.text).show(ui);
            } else if !self.is_done() && !self.is_restoring() && !self.is_refuting() {
                answer = self.controls(ui);
            }
            self.answers_given(ui);
        });
        self.briefing.show_failure(ui);
        self.reason_after_move.show_failure(ui);
        if self.is_restoring() {
            return;
        }
        if let Some(last) = &self.last {
            let reply = last.reply.to_prose();
            let note = verdict_note(ui, shell, Verdict::of(last.is_right, self.was_revealed), &reply);
            // In one column, a scroll would hide the tutor's answer, or move a board that has more moves to be found.
            let keeps_board = self.is_refuting() || last.is_right && !self.is_done();
            if last.is_fresh && !(keeps_board && kit::Room::of(ui) == kit::Room::OneColumn) {
                reveal(&note, (reply.text(), self.slips));
            }
        }
        if self.is_done() {
            self.offer_game(ui);
        } else {
            self.help(ui, shell);
        }
        if let Some(answer) = answer {
            self.submit(ui, answer);
        }
    }

    fn controls(&mut self, ui: &mut Ui) -> Option<Answer> {
        if let (Some(position), Some(reason)) = (self.position(), self.reason_to_flip()) {
            return self.flips.controls(ui, position, reason).map(Answer::Move);
        }
        let advise = |ui: &mut Ui, advice| drop(Text::aside(kit::suited(ui, advice)).show(ui));
        match &self.task.activity {
            Activity::Question(Question::WhoWins(_)) => outcome_buttons(ui).map(Answer::Outcome),
            Activity::Question(Question::FindMove(_)) => {
                advise(ui, phrase!(quiz_click_move));
                None
            }
            Activity::Question(Question::FindAllMoves(_)) => {
                advise(ui, phrase!(quiz_click_all_moves));
                None
            }
            Activity::Question(Question::FillColumns(_)) => {
                advise(ui, phrase!(quiz_click_columns));
                Button::new(phrase!(quiz_check)).primary().clicked(ui).then_some(Answer::Number(self.digits))
            }
            Activity::Choose(offers) => {
                let is_ruled_out = |number| self.wrong_answers.contains(&Answer::Number(number));
                offer_buttons(ui, offers, is_ruled_out).map(Answer::Number)
            }
            _ => number_entry(ui, &mut self.number).map(Answer::Number),
        }
    }

    fn answers_given(&self, ui: &mut Ui) {
        if let Some(Question::FindAllMoves(position)) = self.question() {
            for answer in &self.right_answers {
                if let Answer::Move(played) = answer {
                    let found = format!("✓ {}", wording::instruction(position, *played).capitalised());
                    Text::new(found).colour(palette(ui).accent.text).show(ui);
                }
            }
            if self.last.as_ref().is_some_and(|last| last.is_right) {
                return;
            }
        }
        if let Some(last) = &self.last {
            let answer = self.task.activity.answer_text(last.answer);
            Text::aside(msg!(quiz_answer_given, answer)).size(14.5).show(ui);
        }
    }

    /// Hints, and the way to see again how a wrong move is beaten.
    fn help(&mut self, ui: &mut Ui, shell: &mut Shell) {
        if self.is_refuting() {
            if Button::new(phrase!(quiz_skip_refutation)).icon(Icon::UNDO).clicked(ui) {
                self.end_sequel(ui);
            }
        } else if matches!(self.last, Some(Marked { answer: Answer::Move(_), is_right: false, .. }))
            && Button::new(phrase!(quiz_replay_refutation)).icon(Icon::RUN).clicked(ui)
        {
            self.refute(ui);
        }
        let hints = self.hints();
        let hint = hint_ladder(ui, shell, &self.task.hint, &hints, &mut self.hints_shown);
        self.was_revealed |= hint.is_some_and(|hint| hint.gives_answer);
    }

    /// After a right move, the game can be played to its end.
    fn offer_game(&mut self, ui: &mut Ui) {
        let (Some(Question::FindMove(position)), Some(&Answer::Move(played))) =
            (self.question().cloned(), self.right_answers.first())
        else {
            return;
        };
        let label = match self.sequel.as_ref().map(Sequel::game) {
            None if position.after(played).is_over() => return,
            None => phrase!(quiz_finish_game),
            Some(game) => {
                let has_won = game.winner().map(|seat| game.players[seat] == Player::Person);
                let news = match has_won {
                    None => phrase!(quiz_game_on),
                    Some(true) => phrase!(quiz_game_won),
                    Some(false) => phrase!(quiz_game_lost),
                };
                announce(&Text::new(news).size(15.0).show(ui));
                if has_won != Some(false) {
                    return;
                }
                phrase!(quiz_finish_again)
            }
        };
        if Button::new(label).icon(Icon::PLAY).clicked(ui) {
            self.end_sequel(ui);
            self.sequel = Some(Sequel::rest_of_game(&position, played, std::mem::take(&mut self.board)));
            kit::show_stage(ui);
        }
    }
}
