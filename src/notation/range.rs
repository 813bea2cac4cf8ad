//! The range of a variable, such as `y=1..40`.

use super::{
    NotationError,
    formula::MAX_VARIABLES,
    tokens::{Kind, Parsed, Tokens},
};
use crate::words::msg;
use serde::{Deserialize, Serialize};
use std::fmt;

/// Both ends are included.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct VariableRange {
    pub name: String,
    pub first: u64,
    pub last: u64,
}

impl VariableRange {
    pub fn count(&self) -> u64 {
        self.last - self.first + 1
    }
}

impl fmt::Display for VariableRange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.first == self.last {
            write!(f, "{}={}", self.name, self.first)
        } else {
            write!(f, "{}={}..{}", self.name, self.first, self.last)
        }
    }
}

/// Any number of ranges, apart by spaces or commas.
pub fn parse_ranges(text: &str) -> Parsed<Vec<VariableRange>> {
    let mut tokens = Tokens::new(text, true)?;
    let mut ranges: Vec<VariableRange> = Vec::new();
    while !tokens.at_end() {
        let name = tokens.span();
        let next = range(&mut tokens)?;
        if ranges.iter().any(|other| other.name == next.name) {
            return Err(NotationError::new(name, msg!(notation_range_repeated, name = next.name)));
        }
        if ranges.len() == MAX_VARIABLES {
            return Err(NotationError::new(name, msg!(notation_too_many_variables, most = MAX_VARIABLES)));
        }
        ranges.push(next);
        tokens.eat_any(&[",", ";", "and"]);
    }
    Ok(ranges)
}

fn range(tokens: &mut Tokens) -> Parsed<VariableRange> {
    let Kind::Word(name) = tokens.peek(0).clone() else { return Err(tokens.expected(msg!(notation_expected_range))) };
    tokens.skip(1);
    if !tokens.eat_any(&["=", "in", ":", "from"]) {
        return Err(tokens.expected(msg!(notation_expected_equals)));
    }
    let start = tokens.span().start;
    let first = tokens.size()?;
    let last = if tokens.eat_any(&["..", "-", "to"]) { tokens.size()? } else { first };
    if last < first {
        return Err(NotationError::new(tokens.span_from(start), msg!(notation_range_reversed)));
    }
    Ok(VariableRange { name: name.into(), first, last })
}
