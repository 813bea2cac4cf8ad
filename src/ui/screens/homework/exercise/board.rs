//! The problem's board.

use super::Exercise;
use crate::{
    study::homework::{Ask, Try, said},
    ui::widgets::{
        board::{Input, Overlay, how_to_move},
        kit::{Room, palette},
        shared_state::Shell,
    },
    words::{Message, msg},
};
use egui::Ui;

impl Exercise {
    pub(super) fn asks_for_moves(&self) -> bool {
        matches!(self.ask, Ask::Move | Ask::AllMoves)
    }

    /// What came of the last move, in a line, since the reply itself may be out of sight.
    fn news(&self) -> Option<Message> {
        let last = self.tries.last().filter(|last| matches!(last, Try::Move(_)))?;
        Some(match self.feedback() {
            Some(feedback) if feedback.is_solved => return None,
            Some(feedback) if feedback.mark.right => msg!(homework_right_so_far),
            Some(_) => msg!(homework_wrong_move),
            None => msg!(quiz_answer_given, answer = said(last, self.ask, self.position())),
        })
    }

    pub fn stage(&mut self, ui: &mut Ui, shell: &Shell) {
        if self.game.is_some() {
            return self.game_stage(ui, shell);
        }
        let asks_for_moves = self.asks_for_moves();
        let takes_moves = asks_for_moves && self.takes_answers();
        let colour = match self.feedback() {
            Some(feedback) if feedback.mark.right => palette(ui).accent.fill,
            Some(_) => palette(ui).wrong.fill,
            None => palette(ui).ink,
        };
        let caption = match self.ask {
            Ask::Play => Some(msg!(learn_choose_first)),
            _ => self.news().or(takes_moves.then(|| Message::from(how_to_move(ui, &self.arrangement)))),
        };
        let nudges = self.nudges.last().and_then(|nudges| nudges.as_ref().ok());
        let hints = nudges.map_or(&[][..], |nudges| &nudges.hints);
        let hints = &hints[..hints.len().min(self.attempt.hints as usize)];
        let overlay = Overlay {
            input: if takes_moves { Input::Moves } else { Input::None },
            animates: shell.animates(),
            is_silent: Room::of(ui) == Room::OneColumn && !asks_for_moves && caption.is_none() && hints.is_empty(),
            reason: nudges.and_then(|nudges| nudges.reason.as_ref()),
            hints,
            ringed: if let Some(&Try::Move(played)) = self.tries.last() { Some((played, colour)) } else { None },
            caption: caption.as_ref(),
            is_telling: self.news().is_some(),
            ..Overlay::default()
        };
        if let Some(played) = self.board.show(ui, &self.arrangement, overlay) {
            self.answer(Try::Move(played));
        }
    }
}
