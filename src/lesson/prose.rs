//! Paragraphs of styled words, with the claims and links that they hold.

use super::{Severity, claims::Claim};
use crate::game::{Outcome, Position};

#[derive(Clone, Debug, Default)]
pub struct Prose {
    pub paragraphs: Vec<Paragraph>,
    /// Each with its line, and the words that make it.
    pub(super) claims: Vec<(usize, String, Claim)>,
    pub(super) links: Vec<(usize, Link)>,
    /// What could not be shown or checked. The lesson opens all the same, and the checker reports these.
    pub(super) doubts: Vec<(usize, Severity, String)>,
}

#[derive(Clone, Debug, Default)]
pub struct Paragraph {
    pub kind: ParagraphKind,
    pub spans: Vec<Span>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum ParagraphKind {
    #[default]
    Body,
    Heading,
    /// Holds its bullet or number.
    Item(String),
    /// A quotation, shown as a result to remember.
    Callout,
    Formula,
}

#[derive(Clone, Debug, Default)]
pub struct Span {
    pub text: String,
    pub bold: bool,
    pub italic: bool,
    pub code: bool,
    /// The text is TeX.
    pub maths: bool,
    pub link: Option<Link>,
    /// The verdict that these words give.
    pub outcome: Option<Outcome>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Link {
    Term(String),
    Lesson(String),
    Play(Position),
    Web(String),
}

impl Prose {
    pub fn plain(text: &str) -> Self {
        let spans = vec![Span { text: text.into(), ..Span::default() }];
        Self {
            paragraphs: Vec::from_iter((!text.is_empty()).then(|| Paragraph { kind: ParagraphKind::Body, spans })),
            ..Self::default()
        }
    }

    pub fn is_empty(&self) -> bool {
        self.paragraphs.is_empty()
    }

    pub fn text(&self) -> String {
        crate::game::words::joined(self.paragraphs.iter().map(Paragraph::text), " ")
    }

    pub(super) fn append(&mut self, other: Self) {
        self.paragraphs.extend(other.paragraphs);
        self.claims.extend(other.claims);
        self.links.extend(other.links);
        self.doubts.extend(other.doubts);
    }
}

impl Paragraph {
    pub fn text(&self) -> String {
        self.spans.iter().map(|span| span.text.as_str()).collect()
    }
}
