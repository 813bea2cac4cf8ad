//! A question's own board or tiles.

use super::{Marked, Quiz, briefed, notes::shown_hints};
use crate::{
    game::wording,
    lesson::{Activity, Aid, Handling},
    requests::FindReason,
    solve::Reason,
    study::{
        flipping,
        question::{Answer, Question},
    },
    ui::widgets::{
        arithmetic,
        board::{Input, Overlay, how_to_move, rule_banner},
        columns::{Captions, Columns, Total},
        kit::{Room, palette},
        live_game::RunOptions,
        shared_state::Shell,
    },
    words::{Message, msg},
};
use egui::Ui;

impl Quiz {
    pub fn stage(&mut self, ui: &mut Ui, shell: &Shell, input: Input) {
        let aid = self.shown_aid();
        if let Some(sequel) = &mut self.sequel {
            if sequel.show(ui, RunOptions { input, animates: shell.animates(), aid, ..RunOptions::default() }) {
                self.end_sequel(ui);
            }
            return;
        }
        let Activity::Question(question) = &self.task.activity else { return };
        if let Question::FindMex(values) = question {
            return arithmetic::tiles(ui, values);
        }
        match (&self.arrangement, question.position()) {
            (Some(arrangement), _) => self.board.banner(ui, arrangement),
            (None, Some(position)) => rule_banner(ui, position, |_| None),
            (None, None) => {}
        }
        let has_columns = self.own_columns(ui);
        self.board_with(ui, Overlay { input, animates: shell.animates(), aid, has_columns, ..Overlay::default() });
    }

    /// The reason whose digits are to be flipped, for a task that is done that way.
    pub(super) fn reason_to_flip(&self) -> Option<&Reason> {
        let reason = briefed(&self.briefing)?.reason.as_ref()?;
        (self.task.handling == Handling::Digits && flipping::suits(reason)).then_some(reason)
    }

    fn shown_aid(&self) -> Aid {
        let is_explained = matches!(self.question(), Some(Question::WhoWins(_) | Question::FindValue(_)))
            || self.aid == Aid::Scratch && self.sequel.is_none();
        if self.is_done() && is_explained || self.reason_to_flip().is_some() { Aid::Idea } else { self.aid }
    }

    /// The table of digits that the answer is given in. Returns whether there is one.
    fn own_columns(&mut self, ui: &mut Ui) -> bool {
        let (is_done, flips_digits) = (self.is_done(), self.reason_to_flip().is_some());
        let Some(reason) = briefed(&self.briefing).and_then(|briefing| briefing.reason.as_ref()) else { return false };
        match &self.task.activity {
            Activity::Question(Question::FillColumns(position)) => {
                let total = if is_done { Total::Worked } else { Total::Entered(&mut self.digits) };
                if let Some(columns) = Columns::of(position, reason, 64) {
                    columns.beside(ui, 48.0, total, Captions::default());
                }
                true
            }
            Activity::Question(Question::FindMove(position)) if flips_digits && !is_done => {
                self.flips.table(ui, position, reason);
                true
            }
            _ => false,
        }
    }

    fn board_with(&mut self, ui: &mut Ui, overlay: Overlay) {
        let (is_done, hints_at_idea, palette) = (self.is_done(), self.hints_at_idea(), palette(ui));
        let hints = self.hints();
        let is_by_digits_alone = self.reason_to_flip().is_some_and(flipping::is_all_nim);
        let (Activity::Question(question), Some(arrangement)) = (&self.task.activity, &self.arrangement) else {
            return;
        };
        let (briefing, position) = (briefed(&self.briefing), &arrangement.position);
        let is_unmoved = question.position() == Some(position);
        let reason = if is_unmoved {
            briefing.and_then(|briefing| briefing.reason.as_ref())
        } else if overlay.aid == Aid::None {
            None
        } else {
            self.reason_after_move.get(ui, FindReason { position: position.clone() });
            self.reason_after_move.last().and_then(|reason| reason.as_ref().ok())
        };
        let takes_moves = matches!(question, Question::FindMove(_) | Question::FindAllMoves(_));
        let wants_move = takes_moves && !is_done && !is_by_digits_alone && self.marking.is_none();
        let (ringed, caption) = match self.last {
            _ if !is_unmoved => (None, self.last_deed()),
            _ if self.flips.is_begun() => {
                let played = reason.and_then(|reason| self.flips.chosen_move(position, reason));
                (played.map(|played| (played, palette.ink)), None)
            }
            Some(Marked { answer: Answer::Move(played), is_right: true, .. }) => {
                (Some((played, palette.accent.fill)), None)
            }
            Some(Marked { answer: Answer::Move(played), .. }) => {
                (Some((played, palette.wrong.fill)), Some(msg!(quiz_position_back)))
            }
            _ => (None, None),
        };
        let advice = Message::from(how_to_move(ui, arrangement));
        let is_plain = !takes_moves && overlay.aid == Aid::None && !hints_at_idea;
        let overlay = Overlay {
            is_silent: Room::of(ui) == Room::OneColumn && is_plain || is_by_digits_alone && !is_done,
            input: if wants_move { overlay.input } else { Input::None },
            has_banner: true,
            reason,
            awaits_reason: self.reason_after_move.is_working(),
            hints: shown_hints(&self.task.hint, &hints, if is_done { 0 } else { self.hints_shown }),
            ringed,
            caption: caption.as_ref().or(wants_move.then_some(&advice)),
            ..overlay
        };
        if let Some(played) = self.board.show(ui, arrangement, overlay) {
            self.submit(ui, Answer::Move(played));
        }
    }

    /// Says that the board shows the position after the learner's move.
    fn last_deed(&self) -> Option<Message> {
        let Some(Marked { answer: Answer::Move(played), .. }) = self.last else { return None };
        Some(msg!(quiz_you_moved, deed = wording::deed(self.position()?, played)))
    }
}
