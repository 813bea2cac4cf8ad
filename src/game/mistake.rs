//! A mistake in typed text, with its place.

use crate::words::{Argument, Message, msg};
use std::ops::Range;

/// Each costs another reading of the whole text.
const MOST_OLD_READINGS: usize = 32;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct NotationError {
    /// Counted in characters, from 0.
    pub span: Range<usize>,
    pub message: Message,
    /// What release 1 took the span to mean, where it is now refused for having two readings.
    old_reading: Option<String>,
}

/// Reads text from a file or lesson, which must open whatever release wrote it.
///
/// What is now refused for having two readings keeps its old one, and the refusal is returned beside it.
pub fn read_stored<T>(
    text: &str,
    parse: impl Fn(&str) -> Result<T, NotationError>,
) -> Result<(T, Option<NotationError>), NotationError> {
    let refusal = match parse(text) {
        Ok(read) => return Ok((read, None)),
        Err(refusal) => refusal,
    };
    let (mut letters, mut error): (Vec<char>, _) = (text.chars().collect(), refusal.clone());
    for _ in 0..MOST_OLD_READINGS {
        let Some(old_reading) = &error.old_reading else { break };
        letters.splice(error.span.clone(), old_reading.chars());
        match parse(&String::from_iter(&letters)) {
            Ok(read) => return Ok((read, Some(refusal))),
            Err(next) => error = next,
        }
    }
    Err(refusal)
}

impl Argument for NotationError {
    fn to_message(&self) -> Message {
        self.message.clone()
    }
}

impl NotationError {
    pub fn new(span: Range<usize>, message: impl Argument) -> Self {
        Self { span, message: message.to_message(), old_reading: None }
    }

    pub fn once_read_as(self, old_reading: String) -> Self {
        Self { old_reading: Some(old_reading), ..self }
    }

    /// The message, then the text around the mistake with a marker under it, for a terminal.
    pub fn pointed(&self, text: &str) -> Message {
        let from = self.span.start.saturating_sub(40);
        let printable = |letter: char| if letter.is_control() { ' ' } else { letter };
        let shown: String = text.chars().skip(from).take(76).map(printable).collect();
        let lead = if from > 0 { "…" } else { "" };
        let indent = " ".repeat(self.span.start - from + usize::from(from > 0));
        let marker = "^".repeat(self.span.len().clamp(1, 36));
        let heading = msg!(notation_at_column, mistake = self.message, column = self.span.start + 1);
        Message::joined([heading, Message::verbatim(format!("  {lead}{shown}\n  {indent}{marker}"))], "\n")
    }
}
