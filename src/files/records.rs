//! Version 1 of the RON format, exactly as it is spelt, and the reading that all RON files share.
//!
//! These names are a promise to every saved file: add optional fields, but rename nothing.

use super::Place;
use crate::{
    game::{Convention, Pile, words},
    study::{
        explore::{Colouring, Role},
        tutor::Player,
    },
};
use ron::{Options, error::SpannedError, extensions::Extensions, ser::PrettyConfig};
use serde::{Deserialize, Deserializer, Serialize, de};

pub const VERSION: u32 = 1;
pub const MAX_POSITIONS: usize = 10_000;
const TOO_MANY: &str = "a file can hold at most 10,000 positions";

/// Stops at the first position too many, rather than after reading them all.
fn at_most_the_limit<'de, D: Deserializer<'de>>(list: D) -> Result<Vec<PositionRecord>, D::Error> {
    struct Positions;
    impl<'de> de::Visitor<'de> for Positions {
        type Value = Vec<PositionRecord>;

        fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
            f.write_str("a list of positions")
        }

        fn visit_seq<A: de::SeqAccess<'de>>(self, mut list: A) -> Result<Self::Value, A::Error> {
            let positions: Vec<_> = std::iter::from_fn(|| list.next_element().transpose())
                .take(MAX_POSITIONS + 1)
                .collect::<Result<_, _>>()?;
            if positions.len() > MAX_POSITIONS { Err(de::Error::custom(TOO_MANY)) } else { Ok(positions) }
        }
    }
    list.deserialize_seq(Positions)
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "NimLab", deny_unknown_fields)]
pub struct FileRecord {
    pub version: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub title: String,
    #[serde(deserialize_with = "at_most_the_limit")]
    pub positions: Vec<PositionRecord>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub view: Option<ViewRecord>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(rename = "Position", deny_unknown_fields)]
pub struct PositionRecord {
    #[serde(default, skip_serializing_if = "is_default")]
    pub title: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub notes: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub convention: Convention,
    pub piles: Vec<PileRecord>,
    /// The position after each move, as notation.
    #[serde(default, skip_serializing_if = "is_default")]
    pub moves: Vec<String>,
    /// How many of the moves are on the board, if some were undone.
    #[serde(default, skip_serializing_if = "is_default")]
    pub shown: Option<usize>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub players: Option<[Player; 2]>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub seed: u64,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Pile", deny_unknown_fields)]
pub enum PileRecord {
    Nim(u64),
    Take {
        amounts: Amounts,
        size: u64,
    },
    Stack(Vec<u64>),
    Row(Vec<u64>),
    /// Any pile as notation, so that a new game needs no change here.
    Game(String),
}

#[derive(Serialize, Deserialize)]
pub enum Amounts {
    UpTo(u64),
    OneOf(Vec<u64>),
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "View", deny_unknown_fields)]
pub struct ViewRecord {
    pub pattern: String,
    pub ranges: Vec<String>,
    /// One for each range.
    #[serde(default)]
    pub roles: Vec<Role>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub colouring: Colouring,
    #[serde(default, skip_serializing_if = "is_default")]
    pub claim: String,
}

impl PileRecord {
    pub fn of(pile: &Pile) -> Self {
        let sizes = pile.sizes();
        let amounts = |text: &str| match text.strip_prefix("1-") {
            Some(most) => most.parse().ok().map(Amounts::UpTo),
            None => text.split(',').map(|amount| amount.parse().ok()).collect::<Option<_>>().map(Amounts::OneOf),
        };
        match pile.game().name() {
            "nim" => Self::Nim(sizes[0]),
            "stack" => Self::Stack(sizes.into()),
            "row" => Self::Row(sizes.into()),
            name => match name.strip_prefix("take{").and_then(|rest| amounts(rest.trim_end_matches('}'))) {
                Some(amounts) => Self::Take { amounts, size: sizes[0] },
                None => Self::Game(pile.to_string()),
            },
        }
    }

    pub fn notation(&self) -> String {
        match self {
            Self::Nim(size) => format!("nim({size})"),
            Self::Take { amounts: Amounts::UpTo(most), size } => format!("take{{{}-{most}}}({size})", most.min(&1)),
            Self::Take { amounts: Amounts::OneOf(amounts), size } => {
                format!("take{{{}}}({size})", words::joined(amounts, ","))
            }
            Self::Stack(runs) => format!("stack({})", words::joined(runs, ",")),
            Self::Row(runs) => format!("row({})", words::joined(runs, ",")),
            Self::Game(text) => text.clone(),
        }
    }
}

fn options() -> Options {
    Options::default().with_default_extension(Extensions::IMPLICIT_SOME).with_recursion_limit(40)
}

/// Reads RON, and words its errors for people who have never heard of it.
pub fn from_ron<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, (Place, String)> {
    options().from_str(text).map_err(|SpannedError { code, span }| {
        let mut at = span.start;
        let found = text.lines().nth(span.end.line - 1).and_then(|line| line.chars().nth(span.end.col - 1));
        let cause = match (code, found) {
            (_, Some('“' | '”' | '‘' | '’')) => {
                at = span.end;
                "curly quotes can't start or end text: use straight ones (\")".into()
            }
            (_, Some(space)) if space.is_whitespace() && !space.is_ascii() => {
                at = span.end;
                format!("this is not an ordinary space (it is U+{:04X}): type it again", u32::from(space))
            }
            (ron::Error::Eof, _) => "the text ends too soon: a bracket or a quote is not closed".into(),
            (ron::Error::ExpectedInteger | ron::Error::IntegerOutOfBounds, _) => {
                "expected a whole number from 0 to 10^18".into()
            }
            (ron::Error::InvalidEscape(_), _) => r"a backslash in text must be doubled, as in C:\\Users".into(),
            (ron::Error::ExpectedStringEnd, _) => "this text has no closing quote (\")".into(),
            (ron::Error::ExpectedString, _) => "expected text in straight quotes (\")".into(),
            (ron::Error::ExpectedArray, _) => "expected a list in square brackets".into(),
            (ron::Error::ExpectedArrayEnd, _) => "expected a comma or “]”".into(),
            (ron::Error::ExpectedIdentifier, _) => "expected a name".into(),
            (ron::Error::TrailingCharacters, _) => "there is more text after the last bracket".into(),
            (ron::Error::ExpectedStructLikeEnd, _) => "expected a comma or “)”".into(),
            (ron::Error::SuggestRawIdentifier(found), _) => format!("expected a name, but found “{found}”"),
            (
                ron::Error::NoSuchEnumVariant { expected, found, .. }
                | ron::Error::NoSuchStructField { expected, found, .. },
                _,
            ) => {
                format!("“{found}” is unknown here: expected {}", words::list(expected, "or"))
            }
            (ron::Error::MissingStructField { field, .. }, _) => format!("“{field}” is missing"),
            (code, _) => code.to_string(),
        };
        (Place { line: at.line, column: at.col }, words::shortened(cause, 300))
    })
}

/// `depth` levels get a line each; anything deeper stays on one line.
pub fn to_ron(name: &str, value: &impl Serialize, depth: usize) -> String {
    let style = PrettyConfig::new().depth_limit(depth).new_line("\n");
    format!("{name}{}\n", options().to_string_pretty(value, style).expect("records hold only what RON can spell"))
}

/// Reads a versioned file. A newer version is named as the cause, whatever else it holds.
pub fn from_versioned_ron<'a, T: Deserialize<'a>>(text: &'a str, version: fn(&T) -> u32) -> Result<T, (Place, String)> {
    let read = from_ron(text);
    let stated = text.match_indices("version").find_map(|(at, key)| {
        let digits = text[at + key.len()..].trim_start().strip_prefix(':')?.trim_start();
        let line = text[..at].rsplit('\n').next().filter(|line| !line.contains("//") && !line.contains('"'));
        line.and(Some((at, digits.split(|letter: char| !letter.is_ascii_digit()).next()?.parse::<u32>().ok()?)))
    });
    let place = Place::of(text, stated.map_or(0, |stated| stated.0));
    match read.as_ref().ok().map(version).or(stated.map(|stated| stated.1)) {
        Some(0) => Err((place, "there is no version 0: write version: 1".into())),
        Some(newer) if newer > VERSION => Err((
            place,
            format!(
                "this file is version {newer}, and this Nim Lab reads up to version {VERSION}: update Nim Lab to open it"
            ),
        )),
        _ => read,
    }
}
