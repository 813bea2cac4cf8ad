//! Why a link could not be opened or made.

use super::MAX_FRAGMENT;
use crate::words::{Argument, Message, msg, text::shortened};

/// In characters. A link may hold a word of any length.
const LONGEST_QUOTE: usize = 40;
const LONGEST_CAUSE: usize = 300;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkError {
    TooLong,
    /// It is short enough, but unpacks into more than can be read in a frame.
    HoldsTooMuch,
    /// Cut short or changed on its way.
    Damaged,
    /// As `Damaged`, unless somebody has edited it on purpose.
    FailsCheck,
    BadEscape(String),
    Repeated(String),
    Newer,
    LeadsNowhere,
    UselessField(String),
    UnknownValue {
        field: &'static str,
        value: String,
    },
    Position {
        text: String,
        cause: Message,
    },
    Plot(Message),
    /// It arrived whole, but its game or set makes no sense.
    Data(Message),
    NoSuchLesson(String),
    NoSuchPage {
        lesson_title: String,
        page: String,
    },
}

/// What is on show does not fit in a link.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooLarge;

impl LinkError {
    pub(super) fn unknown(field: &'static str, value: &str) -> Self {
        Self::UnknownValue { field, value: value.into() }
    }

    fn cause(&self) -> Message {
        let quote = |text: &str| shortened(text.replace(char::is_control, " "), LONGEST_QUOTE);
        let brief = |cause: &Message| cause.clone().shortened(LONGEST_CAUSE).sentence();
        match self {
            Self::TooLong => msg!(link_too_long, most = Message::grouped(MAX_FRAGMENT)),
            Self::HoldsTooMuch => msg!(link_holds_too_much),
            Self::Damaged => msg!(link_damaged),
            Self::FailsCheck => msg!(link_fails_check, field = super::fields::CHECK),
            Self::BadEscape(text) => msg!(link_bad_escape, text = quote(text)),
            Self::Repeated(field) => msg!(link_repeated, field = quote(field)),
            Self::Newer => msg!(link_newer),
            Self::LeadsNowhere => msg!(link_leads_nowhere),
            Self::UselessField(field) => msg!(link_useless_field, field = quote(field)),
            Self::UnknownValue { field, value } => msg!(link_unknown_value, field, value = quote(value)),
            Self::Position { text, cause } => msg!(link_bad_position, text = quote(text), cause = brief(cause)),
            Self::Plot(cause) => msg!(link_bad_plot, cause = brief(cause)),
            Self::Data(cause) => msg!(link_bad_data, cause = brief(cause)),
            Self::NoSuchLesson(lesson) => msg!(link_no_such_lesson, lesson = quote(lesson)),
            Self::NoSuchPage { lesson_title, page } => msg!(link_no_such_page, lesson_title, page = quote(page)),
        }
    }
}

impl Argument for LinkError {
    fn to_message(&self) -> Message {
        msg!(link_cant_open, cause = self.cause())
    }
}
