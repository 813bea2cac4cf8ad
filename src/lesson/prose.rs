//! Markdown as paragraphs of styled words, with the claims and links that they hold.

use super::claims::{Claim, Setting};
use crate::game::{Outcome, Position};
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};
use ratex_types::display_item::DisplayList;

#[derive(Clone, Debug, Default)]
pub struct Prose {
    pub paragraphs: Vec<Paragraph>,
    /// Each with its line, and the words that make it.
    pub(super) claims: Vec<(usize, String, Claim)>,
    pub(super) links: Vec<(usize, Link)>,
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

/// Lays out a formula, in ems. `\mex` is understood besides KaTeX's commands.
pub fn typeset(tex: &str, display: bool) -> Result<DisplayList, String> {
    if tex.len() > 1_000 {
        return Err("a formula can be at most 1,000 characters long".into());
    }
    let tex = format!("{}{}", if display { "" } else { "\\textstyle " }, tex.replace("\\mex", "\\operatorname{mex}"));
    let nodes =
        ratex_parser::parse(&tex).map_err(|error| format!("this formula can't be typeset: {}", error.message))?;
    let formula = ratex_layout::to_display_list(&ratex_layout::layout(&nodes, &ratex_layout::LayoutOptions::default()));
    let fits = [formula.width / 5.0, formula.height, formula.depth].iter().all(|ems| ems.abs() <= 20.0);
    if fits { Ok(formula) } else { Err("this formula is too large for a page".into()) }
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
    }

    /// `markdown` starts on line `first_line` of its file. A failure holds its line.
    pub(super) fn parse(markdown: &str, first_line: usize, setting: &Setting) -> Result<Self, (usize, String)> {
        let mut builder = Builder {
            prose: Self::default(),
            paragraph: Paragraph::default(),
            style: Span::default(),
            lists: Vec::new(),
            in_quote: false,
            link: None,
            setting,
        };
        let (mut line, mut counted) = (first_line, 0);
        for (event, range) in
            Parser::new_ext(markdown, Options::ENABLE_MATH | Options::ENABLE_SMART_PUNCTUATION).into_offset_iter()
        {
            if range.start > counted {
                line += markdown[counted..range.start].matches('\n').count();
                counted = range.start;
            }
            builder.take(event, line).map_err(|message| (line, message))?;
        }
        builder.end_paragraph();
        Ok(builder.prose)
    }
}

impl Paragraph {
    pub fn text(&self) -> String {
        self.spans.iter().map(|span| span.text.as_str()).collect()
    }
}

struct Builder<'a> {
    prose: Prose,
    paragraph: Paragraph,
    style: Span,
    /// The next number of each open list.
    lists: Vec<Option<u64>>,
    in_quote: bool,
    /// An open link: its first span, its kind and its detail.
    link: Option<(usize, String, String)>,
    setting: &'a Setting,
}

impl Builder<'_> {
    fn end_paragraph(&mut self) {
        if self.paragraph.spans.iter().any(|span| !span.text.trim().is_empty()) {
            let mut paragraph = std::mem::take(&mut self.paragraph);
            if self.in_quote && paragraph.kind == ParagraphKind::Body {
                paragraph.kind = ParagraphKind::Callout;
            }
            self.prose.paragraphs.push(paragraph);
        }
        self.paragraph.spans.clear();
    }

    fn push(&mut self, text: &str, code: bool, maths: bool) {
        self.paragraph.spans.push(Span { text: text.into(), code, maths, ..self.style.clone() });
    }

    fn maths(&mut self, tex: &str, line: usize) -> Result<(), String> {
        typeset(tex, true)?;
        // Inside a link, the link says what is claimed.
        self.prose.claims.extend(
            Claim::of_maths(tex, self.setting).filter(|_| self.link.is_none()).map(|claim| (line, tex.into(), claim)),
        );
        self.push(tex, false, true);
        Ok(())
    }

    fn take(&mut self, event: Event, line: usize) -> Result<(), String> {
        match event {
            Event::Text(text) | Event::InlineHtml(text) => self.push(&text, false, false),
            Event::Code(text) => self.push(&text, true, false),
            Event::SoftBreak | Event::HardBreak => self.push(" ", false, false),
            Event::InlineMath(tex) => self.maths(&tex, line)?,
            Event::DisplayMath(tex) => {
                self.end_paragraph();
                self.paragraph.kind = ParagraphKind::Formula;
                self.maths(&tex, line)?;
                self.end_paragraph();
            }
            Event::Start(Tag::Strong) | Event::End(TagEnd::Strong) => {
                self.style.bold = matches!(event, Event::Start(_))
            }
            Event::Start(Tag::Emphasis) | Event::End(TagEnd::Emphasis) => {
                self.style.italic = matches!(event, Event::Start(_))
            }
            Event::Start(Tag::BlockQuote(_)) | Event::End(TagEnd::BlockQuote(_)) => {
                self.in_quote = matches!(event, Event::Start(_))
            }
            Event::Start(Tag::Heading { .. }) => self.paragraph.kind = ParagraphKind::Heading,
            Event::Start(Tag::List(first)) => self.lists.push(first),
            Event::End(TagEnd::List(_)) => drop(self.lists.pop()),
            Event::Start(Tag::Item) => {
                self.end_paragraph();
                let number =
                    self.lists.last_mut().and_then(Option::as_mut).map(|next| std::mem::replace(next, *next + 1));
                self.paragraph.kind = ParagraphKind::Item(number.map_or("•".into(), |number| format!("{number}.")));
            }
            Event::End(TagEnd::Paragraph | TagEnd::Item | TagEnd::Heading(_) | TagEnd::CodeBlock) => {
                self.end_paragraph()
            }
            Event::Start(Tag::Link { dest_url, title, .. }) => {
                self.link = Some((self.paragraph.spans.len(), dest_url.into_string(), title.into_string()))
            }
            Event::End(TagEnd::Link) => self.end_link(line)?,
            Event::Start(Tag::Image { .. }) => {
                return Err("a lesson can't hold images: use a Board, Induction or Plot block".into());
            }
            _ => {}
        }
        Ok(())
    }

    fn end_link(&mut self, line: usize) -> Result<(), String> {
        let Some((first, kind, detail)) = self.link.take() else { return Ok(()) };
        let spans = self.paragraph.spans.get_mut(first..).unwrap_or_default();
        let text: String = spans.iter().map(|span| span.text.as_str()).collect();
        if let Some(claim) = Claim::of_link(&kind, &text, &detail, self.setting)? {
            if let Claim::Outcome(_, outcome) = claim {
                spans.iter_mut().for_each(|span| span.outcome = Some(outcome));
            }
            self.prose.claims.push((line, text, claim));
            return Ok(());
        }
        let target = if detail.is_empty() { &text } else { &detail };
        let link = match kind.as_str() {
            "term" => Link::Term(super::read::key(target)),
            "lesson" => Link::Lesson(super::read::key(target)),
            "play" => Link::Play(self.setting.position(target)?),
            address if address.starts_with("https://") || address.starts_with("http://") => Link::Web(kind),
            _ => {
                return Err(format!(
                    "“{kind}” is no kind of link: use is, value, line, wins, holds, fails, term, lesson, play or a web address"
                ));
            }
        };
        spans.iter_mut().for_each(|span| span.link = Some(link.clone()));
        self.prose.links.push((line, link));
        Ok(())
    }
}
