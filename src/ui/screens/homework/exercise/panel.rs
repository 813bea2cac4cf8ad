//! The means to answer, what has been answered, and whatever help the teacher allows.

use super::Exercise;
use crate::{
    game::{Outcome, wording},
    lesson::Prose,
    requests::Nudge,
    study::homework::{Ask, LONGEST_EXPLANATION, Try, said},
    ui::widgets::{
        kit::{self, Button, Icon, Text, WordsBox, announce, note, palette, words_box},
        number_entry::number_entry_named,
        quiz::{Verdict, hint_ladder, outcome_buttons, reveal, verdict_note},
        shared_state::Shell,
    },
    words::{msg, phrase},
};
use egui::Ui;

impl Exercise {
    pub fn panel(&mut self, ui: &mut Ui, shell: &mut Shell) {
        self.ask_for_feedback(ui);
        match self.ask {
            Ask::Play => self.game_panel(ui, shell),
            Ask::Explain => self.explanation(ui),
            _ => {
                let own = if self.is_over() { None } else { self.controls(ui) };
                let dropped = self.answers_given(ui);
                self.verdict(ui, shell);
                if let Some(own) = own.or(dropped).filter(|_| self.takes_answers()) {
                    self.answer(own);
                }
            }
        }
        if self.terms.gives_hints && !self.is_over() && !self.has_won() {
            self.hints(ui, shell);
        }
        ui.add_space(6.0);
    }

    fn controls(&mut self, ui: &mut Ui) -> Option<Try> {
        match self.ask {
            Ask::WhoWins => outcome_buttons(ui).map(Try::Outcome),
            Ask::Value => {
                let label = if self.terms.gives_feedback { phrase!(quiz_check) } else { phrase!(homework_give_number) };
                number_entry_named(ui, &mut self.number, label).map(Try::Number)
            }
            _ => {
                let advice =
                    if self.ask == Ask::Move { phrase!(quiz_click_move) } else { phrase!(quiz_click_all_moves) };
                Text::aside(kit::suited(ui, advice)).show(ui);
                Button::new(phrase!(homework_no_move_wins)).clicked(ui).then_some(Try::Outcome(Outcome::Loss))
            }
        }
    }

    /// Returns a chosen move that is to be dropped.
    fn answers_given(&self, ui: &mut Ui) -> Option<Try> {
        let position = self.position();
        for &played in self.feedback().iter().flat_map(|feedback| &feedback.found) {
            let found = format!("✓ {}", wording::instruction(position, played).capitalised());
            Text::new(found).colour(palette(ui).accent.text).show(ui);
        }
        let last = self.tries.last()?;
        let given = msg!(quiz_answer_given, answer = said(last, self.ask, position));
        if self.terms.gives_feedback {
            Text::aside(given).size(14.5).show(ui);
            return None;
        }
        let mut dropped = None;
        let card = note(ui, palette(ui).hint, Icon::INFO, |ui| {
            if self.is_collecting() {
                dropped = self.chosen_moves(ui);
            } else {
                announce(&Text::new(given).bold().show(ui));
            }
            Text::new(phrase!(homework_kept)).size(14.0).show(ui);
        });
        if self.is_touched && !self.asks_for_moves() {
            reveal(&card, self.tries.len());
        }
        dropped
    }

    fn chosen_moves(&self, ui: &mut Ui) -> Option<Try> {
        Text::new(phrase!(homework_chosen)).bold().show(ui);
        let mut dropped = None;
        for own in &self.tries {
            let answer = said(own, self.ask, self.position());
            let button = Button::new(answer.clone().capitalised()).trailing(Icon::CLOSE).within(ui.available_width());
            if button.named(msg!(homework_drop, answer)).clicked(ui) {
                dropped = Some(own.clone());
            }
        }
        dropped
    }

    fn verdict(&mut self, ui: &mut Ui, shell: &mut Shell) {
        self.feedback.show_failure(ui);
        match self.feedback.last() {
            Some(Ok(Some(feedback))) => {
                let note = verdict_note(
                    ui,
                    shell,
                    Verdict::of(feedback.mark.right, false),
                    &Prose::plain(&feedback.mark.reply),
                );
                // In one column, a scroll would move the board from under a finger that has more to do on it.
                let keeps_board =
                    kit::Room::of(ui) == kit::Room::OneColumn && self.asks_for_moves() && !feedback.is_solved;
                if self.is_touched && !keeps_board {
                    reveal(&note, self.tries.len());
                }
            }
            Some(Err(why)) => drop(Text::aside(msg!(homework_unmarkable, why)).show(ui)),
            _ => {}
        }
    }

    fn explanation(&mut self, ui: &mut Ui) {
        let words = WordsBox::new(phrase!(homework_explanation), ui.available_width() - 4.0).wrapping().rows(5);
        if words_box(ui, &mut self.words, words) {
            self.words = self.words.chars().take(LONGEST_EXPLANATION).collect();
            let is_blank = self.words.trim().is_empty();
            self.set_tries(if is_blank { Vec::new() } else { vec![Try::Words(self.words.clone())] });
        }
        let room = LONGEST_EXPLANATION.saturating_sub(self.words.chars().count());
        let advice = if room < 200 { msg!(homework_room_left, room) } else { msg!(homework_teacher_reads) };
        Text::aside(advice).size(14.0).show(ui);
    }

    fn hints(&mut self, ui: &mut Ui, shell: &mut Shell) {
        self.nudges.get(ui, Nudge { ask: self.ask, position: self.position().clone() });
        self.nudges.show_failure(ui);
        let mut shown = self.attempt.hints as usize;
        if let Some(nudges) = self.nudges() {
            hint_ladder(ui, shell, &Prose::default(), &nudges.hints, &mut shown);
        }
        self.attempt.hints = shown as u32;
    }
}
