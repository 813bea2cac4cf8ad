//! Reads tries however they were spelt: a move may leave its piles in any order, and empty ones out.

use crate::{
    game::{Action, Coded, Move, Pile, Position},
    notation::parse_position_after,
    study::homework::{Ask, Try},
};

/// In each pile, for a move that no short cut finds.
const MOST_TRIED: usize = 4096;

pub fn read_try(text: &str, ask: Ask, from: &Position) -> Option<Try> {
    let is_outcome = ["win", "loss"].iter().any(|word| text.trim().eq_ignore_ascii_case(word));
    let text = if is_outcome && ask != Ask::Explain { &text.to_lowercase() } else { text };
    Try::read_with(text, ask, from, read_move)
}

fn read_move(text: &str, from: &Position) -> Option<Move> {
    let next = parse_position_after(text, from).ok()?;
    from.move_to(&next).or_else(|| move_to_the_like_of(from, &next))
}

/// Whether the text names this move alone, and not just as well any that mirrors it.
pub fn is_exact(text: &str, from: &Position, played: Move) -> bool {
    parse_position_after(text, from).is_ok_and(|next| next == from.after(played))
}

/// Where several moves fit, they leave the same game, so any of them will do.
fn move_to_the_like_of(from: &Position, next: &Position) -> Option<Move> {
    let (mut added, mut gone) = (next.canonical().piles, Vec::new());
    for pile in from.canonical().piles {
        match added.binary_search(&pile) {
            Ok(kept) => drop(added.remove(kept)),
            Err(_) => gone.push(pile),
        }
    }
    let [gone] = &gone[..] else { return None };
    let index = from.piles.iter().position(|pile| pile.canonical() == *gone)?;
    let pile = &from.piles[index];
    let leaves_added = |&action: &Action| {
        Position { convention: from.convention, piles: pile.after(action).collect() }.canonical().piles == added
    };
    let as_written: Vec<Pile> = next.piles.iter().filter(|part| added.contains(&part.canonical())).cloned().collect();
    let action = guesses(pile, [as_written, added.clone()]).chain(pile.moves().take(MOST_TRIED)).find(leaves_added)?;
    Some(action.in_pile(index))
}

/// A heap may have too many moves to try, but its game knows the way to given parts, and its last move empties it.
fn guesses(pile: &Pile, spellings: [Vec<Pile>; 2]) -> impl Iterator<Item = Action> {
    let ranges = pile.move_ranges().into_iter().filter(|range| range.count() > 0);
    let largest = ranges.take(MOST_TRIED).map(|range| range.nth(range.count() - 1));
    let is_of_its_game = |parts: &Vec<Pile>| !parts.is_empty() && parts.iter().all(|part| part.game() == pile.game());
    spellings.into_iter().filter(is_of_its_game).filter_map(|parts| pile.move_leaving(&parts)).chain(largest)
}
