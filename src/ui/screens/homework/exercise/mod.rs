//! A pupil's work on one problem.

mod board;
mod game;
mod panel;

use crate::{
    game::Position,
    picture::board::Arrangement,
    requests::{GiveFeedback, Nudge},
    study::homework::{Ask, Attempt, Feedback, Nudges, Terms, Try},
    ui::widgets::{
        board::Board,
        kit::{Field, Memo},
        live_game::LiveGame,
    },
    words::Phrase,
};
use egui::Context;

pub struct Exercise {
    ask: Ask,
    terms: Terms,
    arrangement: Arrangement,
    attempt: Attempt,
    /// The attempt's tries, read.
    tries: Vec<Try>,
    /// The attempt as it was last kept.
    kept: Attempt,
    /// Whether that left more to do. `None` until it has been kept from this page.
    was_unfinished: Option<bool>,
    /// Whether it has been worked on since its page was opened.
    is_touched: bool,
    feedback: Memo<GiveFeedback>,
    nudges: Memo<Nudge>,
    board: Board,
    number: Field,
    words: String,
    /// Where the tutor is to be beaten, once it is settled who starts.
    game: Option<LiveGame>,
    /// Whether that game is the last of the tries.
    is_game_kept: bool,
}

impl Exercise {
    pub fn new(ask: Ask, position: Position, terms: Terms, attempt: Attempt) -> Self {
        let tries: Vec<Try> = attempt.tries.iter().filter_map(|text| Try::read(text, ask, &position)).collect();
        let (words, game) = match tries.last() {
            Some(Try::Words(words)) => (words.clone(), None),
            Some(Try::Game(game)) => (String::new(), Some(LiveGame::new(game.clone()))),
            _ => (String::new(), None),
        };
        Self {
            ask,
            terms,
            arrangement: Arrangement::of(&position),
            kept: attempt.clone(),
            was_unfinished: None,
            attempt,
            tries,
            is_touched: false,
            feedback: Memo::default(),
            nudges: Memo::default(),
            board: Board::default(),
            number: Field::default(),
            words,
            is_game_kept: game.is_some(),
            game,
        }
    }

    pub fn question(&self) -> Phrase {
        self.ask.question()
    }

    fn position(&self) -> &Position {
        &self.arrangement.position
    }

    /// The attempt and whether it leaves more to do, if either has changed since they were last taken.
    pub fn take_change(&mut self) -> Option<(Attempt, bool)> {
        self.is_touched |= self.attempt != self.kept;
        let is_unfinished = match self.ask {
            Ask::Play => !self.has_won(),
            _ => self.feedback().is_some() && !self.is_over(),
        };
        if !self.is_touched || self.attempt == self.kept && self.was_unfinished == Some(is_unfinished) {
            return None;
        }
        (self.kept, self.was_unfinished) = (self.attempt.clone(), Some(is_unfinished));
        Some((self.attempt.clone(), is_unfinished))
    }

    /// Without feedback, the moves that are chosen are the tries, so choosing one again drops it.
    fn is_collecting(&self) -> bool {
        self.ask == Ask::AllMoves && !self.terms.gives_feedback
    }

    fn answer(&mut self, own: Try) {
        let own = if let Try::Move(played) = own { Try::Move(self.position().listed_form(played)) } else { own };
        if self.is_collecting() {
            let was_chosen = self.tries.contains(&own);
            // "None wins" rules out every move, and any move rules it out.
            let mut chosen = std::mem::take(&mut self.tries);
            chosen.retain(|other| *other != own && matches!((other, &own), (Try::Move(_), Try::Move(_))));
            chosen.extend((!was_chosen).then_some(own));
            return self.set_tries(chosen);
        }
        if self.tries.last() != Some(&own) {
            self.add_try(own);
        }
    }

    fn add_try(&mut self, own: Try) {
        self.attempt.add_try(own.write(&self.arrangement.position), self.ask);
        self.tries.push(own);
    }

    fn set_tries(&mut self, tries: Vec<Try>) {
        self.attempt.tries = tries.iter().map(|own| own.write(&self.arrangement.position)).collect();
        self.tries = tries;
    }

    fn ask_for_feedback(&mut self, ctx: &Context) {
        if self.terms.gives_feedback && !self.tries.is_empty() && !matches!(self.ask, Ask::Play | Ask::Explain) {
            let request = GiveFeedback { ask: self.ask, position: self.position().clone(), tries: self.tries.clone() };
            self.feedback.get(ctx, request);
        }
    }

    fn feedback(&self) -> Option<&Feedback> {
        self.feedback.last()?.as_ref().ok()?.as_ref()
    }

    /// Once a pupil has been told who wins, a second try would show nothing.
    fn is_over(&self) -> bool {
        self.feedback().is_some_and(|feedback| feedback.is_solved || self.ask == Ask::WhoWins)
    }

    /// A right answer must not be followed by another while it is being marked.
    fn takes_answers(&self) -> bool {
        !self.is_over() && !self.feedback.is_working()
    }

    fn nudges(&self) -> Option<&Nudges> {
        self.nudges.last()?.as_ref().ok()
    }
}
