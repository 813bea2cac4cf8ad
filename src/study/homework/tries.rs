//! One try at a problem, to and from text. Files that pupils have handed in rely on these spellings.

use super::Ask;
use crate::{
    game::{Move, Outcome, Position},
    notation::{parse_size, read_move, write_move},
    study::tutor::{Match, Player},
    words::text,
};
use serde::{Deserialize, Serialize};

const PUPIL_STARTS: &str = "me:";
const TUTOR_STARTS: &str = "tutor:";
const BETWEEN_MOVES: &str = "; ";

type MoveReader = fn(&str, &Position) -> Option<Move>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Try {
    /// `win` or `loss`. Where a move is asked for, `loss` says that none wins.
    Outcome(Outcome),
    Number(u64),
    /// Written as the position that it leaves.
    Move(Move),
    /// A game against the perfect tutor, finished or given up: who started, and then the position after each move.
    Game(Match),
    Words(String),
}

impl Try {
    pub fn write(&self, from: &Position) -> String {
        match self {
            Self::Outcome(Outcome::Win) => "win".into(),
            Self::Outcome(Outcome::Loss) => "loss".into(),
            Self::Number(number) => number.to_string(),
            Self::Move(played) => write_move(from, *played),
            Self::Game(game) => {
                let starter = if game.players[0] == Player::Person { PUPIL_STARTS } else { TUTOR_STARTS };
                format!("{starter} {}", text::joined(&game.positions()[1..], BETWEEN_MOVES))
            }
            Self::Words(words) => words.clone(),
        }
    }

    /// `None` for text that is no answer to this question, such as an illegal move.
    pub fn read(text: &str, ask: Ask, from: &Position) -> Option<Self> {
        Self::read_with(text, ask, from, read_move)
    }

    /// [`Self::read`], with another reader for each move.
    pub(super) fn read_with(text: &str, ask: Ask, from: &Position, read_move: MoveReader) -> Option<Self> {
        match (ask, text.trim()) {
            (Ask::Explain, _) => Some(Self::Words(text.into())),
            (Ask::WhoWins, "win") => Some(Self::Outcome(Outcome::Win)),
            (Ask::WhoWins | Ask::Move | Ask::AllMoves, "loss") => Some(Self::Outcome(Outcome::Loss)),
            (Ask::WhoWins, _) => None,
            (Ask::Value, text) => parse_size(text).ok().map(Self::Number),
            (Ask::Move | Ask::AllMoves, text) => read_move(text, from).map(Self::Move),
            (Ask::Play, text) => read_game(text, from, read_move).map(Self::Game),
        }
    }
}

fn read_game(text: &str, start: &Position, read_move: MoveReader) -> Option<Match> {
    let mut players = Match::USUAL_PLAYERS;
    let moves = match text.strip_prefix(TUTOR_STARTS) {
        Some(moves) => {
            players.reverse();
            moves
        }
        None => text.strip_prefix(PUPIL_STARTS)?,
    };
    let mut game = Match::new(start.clone(), players, 0);
    for text in moves.split(';').filter(|text| !text.trim().is_empty()) {
        game.play(read_move(text, game.position())?).ok()?;
    }
    Some(game)
}
