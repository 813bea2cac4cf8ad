//! Small pieces of English: lists, plurals, and the names of piles, moves and goals.

use super::{Convention, Game, Move, Pile, Position, Shape};
pub use crate::words::text::{capitalised, joined, shortened};
use std::fmt::Display;

/// "1, 2 or 3". A long list loses its middle.
pub fn list<T: Display>(items: impl IntoIterator<Item = T>, conjunction: &str) -> String {
    let mut items: Vec<T> = items.into_iter().collect();
    match (items.pop(), items.len()) {
        (None, _) => String::new(),
        (Some(only), 0) => only.to_string(),
        (Some(last), 1..12) => format!("{} {conjunction} {last}", joined(items, ", ")),
        (Some(last), _) => format!("{}, … {conjunction} {last}", joined(&items[..8], ", ")),
    }
}

/// "1 marble", "1,024 marbles".
pub fn count(number: impl TryInto<u128>, noun: &str) -> String {
    let number = number.try_into().unwrap_or(0);
    format!("{} {noun}{}", grouped(number), if number == 1 { "" } else { "s" })
}

/// "1st", "12th", "22nd".
pub fn ordinal(number: usize) -> String {
    let ending = match (number % 100, number % 10) {
        (11..=13, _) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        (_, 3) => "rd",
        _ => "th",
    };
    format!("{number}{ending}")
}

/// "1,048,576".
pub fn grouped(number: impl TryInto<u128>) -> String {
    let digits = number.try_into().unwrap_or(0).to_string();
    joined(digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy), ",")
}

/// A message as a sentence, with a capital and a full stop.
pub fn sentence(text: impl Display) -> String {
    let text = capitalised(&text.to_string());
    if text.ends_with(['.', '?', '!']) { text } else { text + "." }
}

/// A, B, … Z, AA, AB: letters, so that a pile's name is never mistaken for its size.
pub fn pile_letter(index: usize) -> String {
    let letter = char::from(b'A' + (index % 26) as u8);
    if index < 26 { letter.to_string() } else { format!("{}{letter}", pile_letter(index / 26 - 1)) }
}

/// "heap B", or "the heap" when it is alone.
pub fn pile_name(position: &Position, index: usize) -> String {
    let noun = position.piles[index].shape().noun();
    if position.piles.len() == 1 { format!("the {noun}") } else { format!("{noun} {}", pile_letter(index)) }
}

/// A legal move as an instruction: "take 2 from the left of row B".
pub fn instruction(position: &Position, played: Move) -> String {
    move_phrase(position, played, "take")
}

/// A legal move as something done: "took 2 from heap A".
pub fn deed(position: &Position, played: Move) -> String {
    move_phrase(position, played, "took")
}

fn move_phrase(position: &Position, played: Move, verb: &str) -> String {
    let pile = &position.piles[played.pile];
    let name = pile_name(position, played.pile);
    let parts = || list(pile.after(played.action).map(|part| part.marbles()), "and");
    let take = played.action.take;
    if take == 0 {
        return format!("split {name} into {}", parts());
    }
    let place = match (pile.shape().side_name(played.action.side), position.piles.len() > 1) {
        (Some(side), true) => format!(" from {side} of {name}"),
        (Some(side), false) => format!(" from {side}"),
        (None, true) => format!(" from {name}"),
        (None, false) => String::new(),
    };
    let leaving = if played.action.split > 0 { format!(", leaving {}", parts()) } else { String::new() };
    format!("{verb} {take}{place}{leaving}")
}

/// The convention as the players feel it. Where a game can end with marbles left, moves count.
pub fn goal(position: &Position) -> &'static str {
    let ends_empty = |pile: &Pile| match pile.shape() {
        Shape::Heap => pile.resized([1].as_slice().into()).has_moves(),
        // A pair may be on show as a queen.
        Shape::Line | Shape::Pair => false,
        Shape::Stack | Shape::Row => true,
    };
    match (position.piles.iter().all(ends_empty), position.convention) {
        (true, Convention::Normal) => "Last marble wins",
        (true, Convention::Misere) => "Last marble loses",
        (false, Convention::Normal) => "Last move wins",
        (false, Convention::Misere) => "Last move loses",
    }
}

/// The rule of a pair that is drawn on a chessboard.
const QUEENS_RULE: &str = "Slide the queen any distance left, down, or diagonally towards the corner.";

/// The rules of every game in play.
pub fn rules(position: &Position) -> String {
    rules_as_drawn(position, |_| false)
}

/// The [`rules`] of the board on show, where `is_queen` tells the piles that are drawn as a queen.
pub fn rules_as_drawn(position: &Position, is_queen: impl Fn(usize) -> bool) -> String {
    // Each rule, with the piles that follow it.
    let mut rules: Vec<((&Game, bool), Vec<usize>)> = Vec::new();
    for (index, pile) in position.piles.iter().enumerate() {
        let rule = (pile.game(), is_queen(index));
        match rules.iter_mut().find(|known| known.0 == rule) {
            Some((_, piles)) => piles.push(index),
            None => rules.push((rule, vec![index])),
        }
    }
    let describe = |(game, is_queen): (&Game, bool)| if is_queen { QUEENS_RULE.into() } else { game.describe() };
    match rules.as_slice() {
        // An octal code is no name for a learner to go by.
        [((game, _), _)] if game.shape() == Shape::Line => format!("{}. {}", game.title(), game.describe()),
        [(rule, _)] => describe(*rule),
        rules => {
            let letters = |piles: &[usize]| list(piles.iter().copied().map(pile_letter), "and");
            joined(rules.iter().map(|(rule, piles)| format!("{}: {}", letters(piles), describe(*rule))), "\n")
        }
    }
}

/// Rules, cut to what a screen has room for.
pub fn for_screen(rules: String) -> String {
    shortened(rules, 420)
}

/// A position without what the context already says: "5", "(3,4)", or the notation for mixed games.
pub fn brief(position: &Position) -> String {
    let text = match (position.piles.as_slice(), position.games().len()) {
        ([], _) => "nothing".into(),
        ([pile], _) if pile.shape().is_heap() => pile.sizes_text(),
        ([pile], _) if pile.sizes().is_empty() => "nothing".into(),
        (piles, 1) if piles[0].shape().is_heap() => format!("({})", joined(piles.iter().map(Pile::sizes_text), ",")),
        (piles, 1) => joined(piles.iter().map(|pile| format!("({})", pile.sizes_text())), " + "),
        _ => position.under(Convention::Normal).to_string(),
    };
    shortened(text, 60)
}
