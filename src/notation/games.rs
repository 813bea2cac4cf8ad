//! Reads a convention, and a game's name with what stands in its braces.

use super::{
    NotationError,
    tokens::{Kind, Parsed, Tokens},
};
use crate::{
    game::{Convention, Game, words},
    rulesets::{Family, Maker, REGISTRY},
};
use std::ops::RangeInclusive;

/// A game with no sizes, such as `take{1,3,4}` or `kayles`.
pub fn parse_game(text: &str) -> Parsed<Game> {
    only_game(&mut Tokens::new(text, false)?)
}

/// A game with its convention, such as `misere take{1-3}`.
pub fn parse_setting(text: &str) -> Parsed<(Convention, Game)> {
    let mut tokens = Tokens::new(text, false)?;
    Ok((convention(&mut tokens).unwrap_or_default(), only_game(&mut tokens)?))
}

fn only_game(tokens: &mut Tokens) -> Parsed<Game> {
    let game = game(tokens)?.ok_or_else(|| unknown_game(tokens))?;
    tokens.finish()?;
    Ok(game)
}

pub(super) fn convention(tokens: &mut Tokens) -> Option<Convention> {
    let misere = tokens.eat_prefix("misere");
    (misere || tokens.eat("normal")).then(|| {
        tokens.eat("play");
        tokens.eat(":");
        Convention::BOTH[usize::from(misere)]
    })
}

pub(super) fn unknown_game(tokens: &Tokens) -> NotationError {
    let names = words::list(REGISTRY.iter().map(|family| family.name), "and");
    match tokens.peek(0) {
        Kind::Word(word) => {
            tokens.error(format!("there is no game called “{}”: the games are {names}", words::shortened(word, 24)))
        }
        _ => tokens.expected("a game, such as nim or take{1-3}"),
    }
}

/// Reads a game if one is named here.
pub(super) fn game(tokens: &mut Tokens) -> Parsed<Option<Game>> {
    // A name may be two words, as "Dawson's chess" is.
    let two_words =
        matches!(tokens.peek(1), Kind::Word(_)).then(|| (2, format!("{}{}", tokens.text(0), tokens.text(1))));
    for (length, name) in two_words.into_iter().chain([(1, tokens.text(0).to_owned())]) {
        for family in REGISTRY {
            if let Some((_, notation)) = family.aliases.iter().find(|alias| alias.0 == name) {
                tokens.skip(length);
                return parse_game(notation).map(Some);
            }
            if family.name == name {
                tokens.skip(length);
                return member(family, tokens).map(Some);
            }
        }
    }
    Ok(None)
}

fn member(family: &Family, tokens: &mut Tokens) -> Parsed<Game> {
    let start = tokens.span().start;
    let open = |tokens: &mut Tokens| {
        let example = || (family.members)().first().map(|game| game.name().to_owned()).unwrap_or_default();
        if tokens.eat("{") {
            Ok(())
        } else {
            Err(tokens.error(format!("{} needs its rule in braces, as in {}", family.name, example())))
        }
    };
    match family.maker {
        Maker::Plain(make) => Ok(make()),
        Maker::Amounts(make) => {
            open(tokens)?;
            make(&amounts(tokens)?).map_err(|message| NotationError::new(tokens.span_from(start), message))
        }
        Maker::Code(make) => {
            open(tokens)?;
            while !matches!(tokens.text(0), "}" | "(") && !tokens.at_end() {
                tokens.skip(1);
            }
            let end = tokens.span().start;
            tokens.expect("}")?;
            let (code, places): (String, Vec<usize>) = tokens.letters(start + 1..end).unzip();
            make(&code).map_err(|(at, message)| {
                let at = places.get(at).copied().unwrap_or(end);
                NotationError::new(at..at + 1, message)
            })
        }
    }
}

fn amounts(tokens: &mut Tokens) -> Parsed<Vec<RangeInclusive<u64>>> {
    let mut ranges = Vec::new();
    while !tokens.eat("}") {
        let start = tokens.span().start;
        let least = tokens.size()?;
        // "1, …, 5" is a range too.
        tokens.skip((tokens.text(0) == "," && tokens.text(1) == "..").into());
        let most = if tokens.eat_any(&["-", "..", "to"]) {
            tokens.eat(",");
            tokens.size()?
        } else {
            least
        };
        if most < least {
            return Err(NotationError::new(
                tokens.span_from(start),
                "a range of amounts goes from the smaller to the larger",
            ));
        }
        ranges.push(least..=most);
        tokens.eat_any(&[",", ";", "|"]);
        tokens.eat_any(&["or", "and"]);
        if tokens.at_end() || tokens.text(0) == "(" {
            return Err(tokens.expected("“}”"));
        }
    }
    Ok(ranges)
}
