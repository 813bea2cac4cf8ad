//! A game in progress: who plays, every move so far, and the move on show.

use super::Level;
use crate::{
    game::{Convention, IllegalMove, Move, Outcome, Position, wording},
    rulesets::Catalogue,
    words::{Argument, Message, msg},
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Player {
    Person,
    Computer(Level),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    KeptWin,
    ThrewAway,
    NothingToDo,
}

/// How a seat is addressed: as "you" and "the tutor" where that is unambiguous, and otherwise by number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Address {
    You,
    Tutor,
    Player,
    Computer,
}

/// Chooses among the catalogue's variants.
impl Argument for Address {
    fn to_message(&self) -> Message {
        Message::verbatim(match self {
            Self::You => "you",
            Self::Tutor => "tutor",
            Self::Player => "player",
            Self::Computer => "computer",
        })
    }
}

/// Positions and moves are numbered by ply: move `n` leads from position `n` to position `n + 1`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Match {
    /// The first moves first.
    pub players: [Player; 2],
    pub seed: u64,
    positions: Vec<Position>,
    moves: Vec<Move>,
    /// Filled in as the tutor works them out.
    outcomes: Vec<Option<Outcome>>,
    shown: usize,
}

/// What the tutor has worked out so far is no part of the game.
impl PartialEq for Match {
    fn eq(&self, other: &Self) -> bool {
        (self.players, self.seed, self.shown) == (other.players, other.seed, other.shown)
            && self.positions == other.positions
    }
}

impl Match {
    pub const USUAL_PLAYERS: [Player; 2] = [Player::Person, Player::Computer(Level::Perfect)];

    pub fn new(start: Position, players: [Player; 2], seed: u64) -> Self {
        Self { players, seed, positions: vec![start], moves: Vec::new(), outcomes: vec![None], shown: 0 }
    }

    /// The same game, with any tables that its games have worked out before.
    pub fn sharing(self, catalogue: &Catalogue) -> Self {
        Self { positions: self.positions.iter().map(|position| catalogue.position(position)).collect(), ..self }
    }

    pub fn start(&self) -> &Position {
        &self.positions[0]
    }

    /// The position on show.
    pub fn position(&self) -> &Position {
        &self.positions[self.shown]
    }

    pub fn positions(&self) -> &[Position] {
        &self.positions
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub fn shown(&self) -> usize {
        self.shown
    }

    pub fn is_at_latest(&self) -> bool {
        self.shown == self.moves.len()
    }

    pub fn player_at(&self, ply: usize) -> Player {
        self.players[ply % 2]
    }

    pub fn to_move(&self) -> Player {
        self.player_at(self.shown)
    }

    /// Plays from the position on show, in place of any moves that were undone. A refusal changes nothing.
    pub fn play(&mut self, played: Move) -> Result<(), IllegalMove> {
        self.position().check(played)?;
        let next = self.position().after(played);
        self.moves.truncate(self.shown);
        self.shown += 1;
        self.positions.truncate(self.shown);
        self.outcomes.truncate(self.shown);
        self.moves.push(played);
        self.positions.push(next);
        self.outcomes.push(None);
        Ok(())
    }

    pub fn show(&mut self, ply: usize) {
        self.shown = ply.min(self.moves.len());
    }

    fn is_stop(&self, ply: usize) -> bool {
        self.player_at(ply) == Player::Person || !self.players.contains(&Player::Person)
    }

    /// Where Undo goes: a person's previous turn.
    pub fn undo_target(&self) -> Option<usize> {
        (0..self.shown).rev().find(|&ply| self.is_stop(ply))
    }

    pub fn redo_target(&self) -> Option<usize> {
        (self.shown + 1..=self.moves.len()).find(|&ply| self.is_stop(ply) || ply == self.moves.len())
    }

    /// The seat that won, if the position on show ends the game.
    pub fn winner(&self) -> Option<usize> {
        let stuck_player_wins = self.position().convention == Convention::Misere;
        self.position().is_over().then_some((self.shown + usize::from(!stuck_player_wins)) % 2)
    }

    pub fn outcome(&self, ply: usize) -> Option<Outcome> {
        *self.outcomes.get(ply)?
    }

    pub fn set_outcome(&mut self, ply: usize, outcome: Outcome) {
        self.outcomes[ply] = Some(outcome);
    }

    /// Takes over what has been worked out in a copy of this game.
    pub fn adopt_outcomes(&mut self, copy: &Self) {
        self.outcomes.clone_from(&copy.outcomes);
    }

    /// The seat that wins from this ply with best play.
    pub fn leader(&self, ply: usize) -> Option<usize> {
        Some((ply + usize::from(self.outcome(ply)? == Outcome::Loss)) % 2)
    }

    pub fn verdict(&self, ply: usize) -> Option<Verdict> {
        Some(match (self.outcome(ply)?, self.outcome(ply + 1)?) {
            (Outcome::Win, Outcome::Loss) => Verdict::KeptWin,
            (Outcome::Win, Outcome::Win) => Verdict::ThrewAway,
            (Outcome::Loss, _) => Verdict::NothingToDo,
        })
    }

    /// The plies at which this kind of player threw away a win.
    pub fn blunders(&self, by: Player) -> impl Iterator<Item = usize> {
        (0..self.moves.len())
            .filter(move |&ply| self.player_at(ply) == by && self.verdict(ply) == Some(Verdict::ThrewAway))
    }

    /// Names the move with which the learner first threw away a win.
    pub fn first_slip(&self) -> Option<Message> {
        let ply = self.blunders(Player::Person).next()?;
        let deed = wording::deed(&self.positions[ply], self.moves[ply]);
        Some(msg!(learn_slipped, deed, left = wording::in_words(&self.positions[ply + 1])))
    }

    pub fn address(&self, seat: usize) -> Address {
        let alone = (self.players[0] == Player::Person) != (self.players[1] == Player::Person);
        match (self.players[seat % 2], alone) {
            (Player::Person, true) => Address::You,
            (Player::Computer(_), true) => Address::Tutor,
            (Player::Person, false) => Address::Player,
            (Player::Computer(_), false) => Address::Computer,
        }
    }

    /// Whose turn it is, or who won.
    pub fn status(&self) -> Message {
        match self.winner() {
            Some(seat) => msg!(match_won, who = self.address(seat), number = seat + 1),
            None => msg!(match_turn, who = self.address(self.shown), number = self.shown % 2 + 1),
        }
    }

    /// The move of a ply, as a sentence.
    pub fn deed(&self, ply: usize) -> Message {
        self.done_at(ply, wording::deed(&self.positions[ply], self.moves[ply]))
    }

    fn done_at(&self, ply: usize, deed: Message) -> Message {
        msg!(match_deed, who = self.address(ply), number = ply % 2 + 1, deed)
    }

    /// Why the game ended as it did.
    pub fn ending(&self) -> Option<Message> {
        self.winner()?;
        let Some(ply) = self.shown.checked_sub(1) else { return Some(msg!(match_never_began)) };
        let position = self.position();
        let was_marble =
            position.pieces() == 0 && position.piles.iter().all(|pile| pile.figure().noun().is_of_marbles());
        Some(self.done_at(ply, msg!(match_last_deed, was_marble, convention = position.convention)))
    }
}
