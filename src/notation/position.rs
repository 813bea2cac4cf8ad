//! Reads a position, however it was typed.

use super::{
    NotationError, games,
    tokens::{Kind, Parsed, Tokens},
};
use crate::game::{Convention, Game, MAX_PILES, Pile, Position};
use std::ops::Range;

type Placed = Vec<(u64, Range<usize>)>;

/// Bare numbers belong to `default_game`.
pub fn parse_position(text: &str, default_game: &Game) -> Parsed<Position> {
    let mut tokens = Tokens::new(text, false)?;
    let leading = games::convention(&mut tokens);
    if tokens.at_end() {
        return Err(tokens.error("a position needs at least one pile, as in nim(3,4,5)"));
    }
    let mut piles = Vec::new();
    loop {
        let start = tokens.span().start;
        term(&mut tokens, default_game, &mut piles)?;
        if piles.len() > MAX_PILES {
            return Err(NotationError::new(tokens.span_from(start), "a position can have at most 1,000 piles"));
        }
        if !tokens.eat_any(&["+", "xor", ",", ";", "and"]) || tokens.at_end() {
            break;
        }
        if tokens.text(0) == "misere" && *tokens.peek(1) != Kind::End {
            return Err(tokens.error("misère applies to the whole position, so it goes at the start"));
        }
        if tokens.text(0) == "misere" {
            break;
        }
    }
    let convention = leading.or_else(|| games::convention(&mut tokens)).unwrap_or_default();
    tokens.eat(".");
    if !tokens.at_end() {
        return Err(tokens.expected("“+” and another pile, or nothing more"));
    }
    Ok(Position { convention, piles })
}

/// Bare sizes take both the game and the convention that are in use. Anything with a name stands on its own.
pub fn parse_position_in(text: &str, game: &Game, convention: Convention) -> Parsed<Position> {
    let position = parse_position(text, game)?;
    let is_bare = matches!(Tokens::new(text, false)?.peek(0), Kind::Number(_) | Kind::Symbol(_));
    Ok(if is_bare && position.convention == Convention::Normal { position.under(convention) } else { position })
}

/// As [`parse_position_in`], in the setting of the position on show, if any.
pub fn parse_position_like(text: &str, shown: Option<&Position>) -> Parsed<Position> {
    let game =
        shown.and_then(|shown| shown.piles.first()).map_or_else(crate::rulesets::nim, |pile| pile.game().clone());
    parse_position_in(text, &game, shown.map_or(Convention::Normal, |shown| shown.convention))
}

/// One number of marbles.
pub fn parse_size(text: &str) -> Parsed<u64> {
    let mut tokens = Tokens::new(text, false)?;
    let size = tokens.size()?;
    tokens.finish()?;
    Ok(size)
}

/// A list of whole numbers, with any of the separators that a position allows.
pub fn parse_numbers(text: &str) -> Parsed<Vec<u64>> {
    let mut tokens = Tokens::new(text, false)?;
    let numbers = bracketed(&mut tokens, numbers)?;
    tokens.finish()?;
    Ok(numbers.into_iter().map(|number| number.0).collect())
}

fn term(tokens: &mut Tokens, default_game: &Game, piles: &mut Vec<Pile>) -> Parsed<()> {
    let start = tokens.span().start;
    let named = games::game(tokens)?;
    let game = named.as_ref().unwrap_or(default_game);
    let is_word = |tokens: &Tokens| matches!(tokens.peek(0), Kind::Word(_));
    let has_runs = game.shape().has_runs();
    if named.is_none() && is_word(tokens) && (!has_runs || matches!(tokens.text(1), "(" | "{")) {
        return Err(games::unknown_game(tokens));
    }
    tokens.eat(":");
    if !is_word(tokens) && !matches!(tokens.peek(0), Kind::Number(_) | Kind::Symbol("(" | "[" | "{" | "-" | ".")) {
        return Err(tokens.expected(if named.is_some() { "sizes in brackets" } else { "a game or a number" }));
    }
    let sizes =
        bracketed(tokens, |tokens| if has_runs && is_word(tokens) { colours(tokens) } else { numbers(tokens) })?;
    let whole = tokens.span_from(start);
    if sizes.is_empty() && game.shape().is_heap() {
        return Err(NotationError::new(whole, format!("a heap needs a size, as in {}(5)", game.name())));
    }
    let groups: Vec<&[(u64, Range<usize>)]> =
        if game.shape().is_heap() { sizes.chunks(1).take(MAX_PILES + 1).collect() } else { vec![&sizes] };
    for group in groups {
        let numbers: Vec<u64> = group.iter().map(|size| size.0).collect();
        let place = |at: usize| group.get(at).map_or(whole.clone(), |size| size.1.clone());
        piles.push(Pile::new(game, &numbers).map_err(|(at, message)| NotationError::new(place(at), message))?);
    }
    Ok(())
}

fn bracketed(tokens: &mut Tokens, inside: impl FnOnce(&mut Tokens) -> Parsed<Placed>) -> Parsed<Placed> {
    let mut closers = Vec::new();
    while let Some((_, closer)) =
        [("(", ")"), ("[", "]"), ("{", "}")].into_iter().find(|pair| closers.len() < 2 && tokens.eat(pair.0))
    {
        closers.push(closer);
    }
    let sizes = if closers.last() == Some(&tokens.text(0)) { Vec::new() } else { inside(tokens)? };
    closers.into_iter().rev().try_for_each(|closer| tokens.expect(closer))?;
    Ok(sizes)
}

fn numbers(tokens: &mut Tokens) -> Parsed<Placed> {
    let mut sizes = Vec::new();
    loop {
        let start = tokens.span().start;
        sizes.push((tokens.size()?, tokens.span_from(start)));
        // "3-4" and "3 - 4" are two heaps, but "3 -4" holds a negative number.
        let dash = tokens.text(0) == "-" && (tokens.touches(0) || !tokens.touches(1));
        let mut separators = usize::from(dash || matches!(tokens.text(0), "," | ";" | "|"));
        separators += usize::from(tokens.text(separators) == "and");
        match tokens.peek(separators) {
            Kind::Number(_) | Kind::Symbol("-") => tokens.skip(separators),
            Kind::Symbol(".") if matches!(tokens.peek(separators + 1), Kind::Number(_)) => tokens.skip(separators),
            Kind::Symbol("," | ";" | "|") => {
                tokens.skip(separators);
                return Err(tokens.error("a number is missing between these separators"));
            }
            // The separator joins this term to a named game.
            Kind::Word(_) if matches!(tokens.text(separators + 1), "(" | "{") => return Ok(sizes),
            _ => {
                tokens.skip(separators);
                return Ok(sizes);
            }
        }
    }
}

/// `RRYYYR` is 2, 3, 1.
fn colours(tokens: &mut Tokens) -> Parsed<Placed> {
    let mut runs: Placed = Vec::new();
    let mut seen: Vec<char> = Vec::new();
    let mut previous = None;
    while matches!(tokens.peek(0), Kind::Word(word) if &**word != "misere") {
        for (colour, at) in tokens.letters(tokens.span()) {
            if !seen.contains(&colour) {
                seen.push(colour);
            }
            if seen.len() > 2 {
                return Err(NotationError::new(
                    at..at + 1,
                    "this is a third colour: write one letter for each marble, as in RRYYYR",
                ));
            }
            match runs.last_mut() {
                Some((length, span)) if previous == Some(colour) => (*length, span.end) = (*length + 1, at + 1),
                _ => runs.push((1, at..at + 1)),
            }
            previous = Some(colour);
        }
        tokens.skip(1);
        tokens.eat_any(&[",", "-", "|"]);
    }
    Ok(runs)
}
