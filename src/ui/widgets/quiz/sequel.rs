//! What follows a move on a question's board: the tutor's answer to a wrong one, or the rest of the game.

use crate::{
    game::{Move, Outcome, Position},
    lesson::Aid,
    study::tutor::Match,
    ui::widgets::{
        board::{Board, Input},
        live_game::{LiveGame, RunOptions},
    },
    words::{Argument, Message, msg},
};
use egui::Ui;

/// A wrong move stands this long before the tutor starts on its answer.
const PAUSE_SECONDS: f64 = 0.7;
/// And the answer this long, before the position comes back.
const STANDING_SECONDS: f64 = 2.4;

pub struct Sequel {
    live_game: LiveGame,
    /// Whether it stops after the tutor's answer.
    is_refutation: bool,
    /// The number of moves made, and since when.
    stood: Option<(usize, f64)>,
}

impl Sequel {
    fn after(position: &Position, played: Move, board: Board, is_refutation: bool) -> Self {
        let mut game = Match::new(position.clone(), Match::USUAL_PLAYERS, 0);
        // It has been marked, so it is legal.
        drop(game.play(played));
        Self { live_game: LiveGame::new(game).on(board), is_refutation, stood: None }
    }

    /// With no `answer`, the tutor finds its own.
    pub fn refutation(position: &Position, played: Move, answer: Option<Move>, board: Board) -> Self {
        let mut sequel = Self::after(position, played, board, true);
        sequel.live_game.scripted_reply = answer;
        sequel
    }

    pub fn rest_of_game(position: &Position, played: Move, board: Board) -> Self {
        Self::after(position, played, board, false)
    }

    pub fn is_refutation(&self) -> bool {
        self.is_refutation
    }

    pub fn is_previewing(&self) -> bool {
        self.live_game.is_previewing()
    }

    pub fn game(&self) -> &Match {
        self.live_game.game()
    }

    pub fn into_board(self) -> Board {
        self.live_game.into_board()
    }

    /// Returns whether it has run its course.
    pub fn show(&mut self, ui: &mut Ui, options: RunOptions) -> bool {
        if !self.is_refutation {
            let caption = self.live_game.commentary(ui).to_message();
            self.live_game.show(ui, RunOptions { caption: Some(&caption), ..options });
            return false;
        }
        let (ply, now) = (self.game().shown(), ui.input(|input| input.time));
        let since = match self.stood {
            Some((stood_at, since)) if stood_at == ply => since,
            _ => now,
        };
        self.stood = Some((ply, since));
        let is_last = ply > 1 || self.game().position().is_over();
        let left = since + if is_last { STANDING_SECONDS } else { PAUSE_SECONDS } - now;
        if left > 0.0 {
            ui.request_repaint_after_secs(left as f32);
        }
        let input = if is_last || left > 0.0 { Input::None } else { Input::Moves };
        // A scratch table would hide the very total that the move has spoilt.
        let aid = if options.aid == Aid::Scratch { Aid::Idea } else { options.aid };
        let caption = self.caption();
        self.live_game.show(ui, RunOptions { input, aid, caption: Some(&caption), is_telling: true, ..options });
        is_last && left <= 0.0
    }

    fn caption(&self) -> Message {
        let game = self.game();
        if let Some(ending) = game.ending() {
            return ending;
        }
        let deed = game.deed(game.shown().saturating_sub(1));
        match (game.shown(), game.outcome(2)) {
            (1, _) => Message::paragraph([deed, msg!(quiz_watch_tutor)]),
            (_, Some(Outcome::Loss)) => Message::paragraph([deed, msg!(quiz_now_losing)]),
            _ => deed,
        }
    }
}
