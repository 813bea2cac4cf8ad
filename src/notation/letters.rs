//! Letters in place of sizes: the colours of a row, the pins of Kayles, and the variables that make a pattern.

use super::{
    NotationError,
    tokens::{Kind, Parsed, Tokens},
};
use crate::game::Placed;
use crate::words::{msg, text};
use std::ops::Range;

/// The first letters of colours' names, with k for black.
const COLOURS: &str = "rygbwopk";

pub fn pattern_refusal(span: Range<usize>) -> NotationError {
    NotationError::new(span, msg!(notation_pattern_not_position))
}

pub fn is_at_variable(tokens: &Tokens) -> bool {
    matches!(tokens.peek(0), Kind::Word(word) if word.chars().count() == 1)
}

/// Whether a picture of pins comes next. A lone x or i is a variable.
pub fn is_at_pins(tokens: &Tokens) -> bool {
    let is_pins = matches!(tokens.peek(0), Kind::Word(word) if word.chars().all(|pin| matches!(pin, 'i' | 'x')));
    is_pins && (!is_at_variable(tokens) || tokens.as_typed(tokens.span()) == "I")
}

/// I is a standing pin and X a fallen one, so `IIXI` is heaps of 2 and 1.
pub fn pins(tokens: &mut Tokens) -> Placed {
    let span = tokens.span();
    let standing = tokens.text(0).split('x').filter(|heap| !heap.is_empty());
    let mut heaps: Placed = standing.map(|heap| (heap.len() as u64, span.clone())).collect();
    if heaps.is_empty() {
        heaps.push((0, span));
    }
    tokens.skip(1);
    heaps
}

/// `RRYYYR` is 2, 3, 1.
pub fn colours(tokens: &mut Tokens) -> Parsed<Placed> {
    let start = tokens.span().start;
    let mut marbles: Vec<(char, usize)> = Vec::new();
    let (mut word_count, mut commas) = (0, 0);
    while matches!(tokens.peek(0), Kind::Word(word) if &**word != "misere") {
        marbles.extend(tokens.letters(tokens.span()));
        word_count += 1;
        tokens.skip(1);
        commas += usize::from(matches!(tokens.text(0), "," | "-"));
        tokens.eat_any(&[",", "-", "|"]);
    }
    let span = tokens.span_from(start);
    let runs = marbles.chunk_by(|a, b| a.0 == b.0);
    let runs: Placed = runs.map(|run| (run.len() as u64, run[0].1..run[run.len() - 1].1 + 1)).collect();
    let second = marbles.iter().map(|marble| marble.0).find(|&colour| colour != marbles[0].0);
    let third = marbles.iter().find(|marble| marble.0 != marbles[0].0 && Some(marble.0) != second);
    let is_listed_singly = marbles.len() == word_count && commas + 1 >= word_count;
    let has_arithmetic = matches!(tokens.peek(0), Kind::Number(_));
    if is_listed_singly && (has_arithmetic || !names_colours(&marbles, &tokens.as_typed(span.clone()))) {
        let refusal = pattern_refusal(span);
        let lengths = text::joined(runs.iter().map(|run| run.0), ",");
        return Err(if has_arithmetic || third.is_some() { refusal } else { refusal.once_read_as(lengths) });
    }
    if let Some(&(_, at)) = third {
        return Err(NotationError::new(at..at + 1, msg!(notation_third_colour)));
    }
    Ok(runs)
}

/// Tells `R,Y,R` and `b,w,b` from `x,y,x`.
fn names_colours(marbles: &[(char, usize)], typed: &str) -> bool {
    let is_in_capitals = !typed.chars().any(|letter| letter.is_lowercase() || matches!(letter, 'X' | 'Z' | 'N'));
    let has_two_letters = marbles.iter().any(|marble| marble.0 != marbles[0].0);
    is_in_capitals || has_two_letters && marbles.iter().all(|marble| COLOURS.contains(marble.0))
}
