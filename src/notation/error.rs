//! A mistake in typed text, with its place.

use std::ops::Range;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct NotationError {
    /// Counted in characters, from 0.
    pub span: Range<usize>,
    pub message: String,
}

impl NotationError {
    pub fn new(span: Range<usize>, message: impl Into<String>) -> Self {
        Self { span, message: message.into() }
    }

    /// The message, then the text around the mistake with a marker under it, for a terminal.
    pub fn pointed(&self, text: &str) -> String {
        let from = self.span.start.saturating_sub(40);
        let printable = |letter: char| if letter.is_control() { ' ' } else { letter };
        let shown: String = text.chars().skip(from).take(76).map(printable).collect();
        let lead = if from > 0 { "…" } else { "" };
        let indent = " ".repeat(self.span.start - from + usize::from(from > 0));
        format!(
            "{} (column {})\n  {lead}{shown}\n  {indent}{}",
            self.message,
            self.span.start + 1,
            "^".repeat(self.span.len().clamp(1, 36))
        )
    }
}
