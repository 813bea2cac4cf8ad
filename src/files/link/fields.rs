//! The `name=value` pairs of a link, their escapes and their checksum.

use super::{LinkError, pasted::without_punctuation};
use crate::words::text::joined;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, percent_encode_byte, utf8_percent_encode};
use rustc_hash::FxHashSet;

pub const CHECK: &str = "check";

/// What is left as it is survives mail and chat programs, and keeps notation readable.
const ESCAPED: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.').remove(b'(').remove(b')').remove(b'=').remove(b':');

/// In order, and without their escapes. Reading a field takes it out.
#[derive(Default)]
pub struct Fields(Vec<(String, String)>);

impl Fields {
    pub fn read(fragment: &str) -> Result<Self, LinkError> {
        let (mut fields, mut names) = (Self::default(), FxHashSet::default());
        // A link that is copied from a web page's source has its ampersands spelt out.
        for pair in fragment.replace("&amp;", "&").split('&').filter(|pair| !pair.is_empty()) {
            let (name, value) = pair.split_once('=').ok_or(LinkError::Damaged)?;
            let name = unescaped(name)?.trim().to_ascii_lowercase();
            if !names.insert(name.clone()) {
                return Err(LinkError::Repeated(name));
            }
            fields.0.push((name, unescaped(value)?));
        }
        fields.verify()?;
        Ok(fields)
    }

    pub fn text(&self) -> String {
        let pairs = self.0.iter().map(|(name, value)| format!("{name}={}", escaped(value)));
        let mut text = joined(pairs, "&");
        // A last sign would be taken for part of the sentence around the link.
        let is_at_risk = text.ends_with(['-', '_']) || without_punctuation(&text) != text;
        if is_at_risk && let Some(last) = text.pop() {
            text.push_str(percent_encode_byte(last as u8));
        }
        text
    }

    pub fn add(&mut self, name: &str, value: impl ToString) {
        self.0.push((name.into(), value.to_string()));
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn place(&self, name: &str) -> Option<usize> {
        self.0.iter().position(|(own, _)| own == name)
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        Some(&self.0[self.place(name)?].1)
    }

    pub fn take(&mut self, name: &str) -> Option<String> {
        Some(self.0.remove(self.place(name)?).1)
    }

    /// Takes the field only if it has this value, and returns whether it had.
    pub fn take_if(&mut self, name: &str, value: &str) -> bool {
        self.get(name).is_some_and(|own| own.eq_ignore_ascii_case(value)) && self.take(name).is_some()
    }

    /// A field that has not been taken.
    pub fn first_left(&self) -> Option<String> {
        self.0.first().map(|(name, _)| name.clone())
    }

    /// The checksum comes second, so that it outlasts a cut.
    pub fn add_check(&mut self) {
        if let Some(check) = self.running_checks().last() {
            self.0.insert(1, (CHECK.into(), check));
        }
    }

    /// Fields that were added after the checked ones, as trackers are, don't count.
    fn verify(&mut self) -> Result<(), LinkError> {
        let Some(stated) = self.take(CHECK) else { return Ok(()) };
        if self.running_checks().any(|check| check == stated) { Ok(()) } else { Err(LinkError::FailsCheck) }
    }

    /// The checksum of the first field, of the first two, and so on.
    fn running_checks(&self) -> impl Iterator<Item = String> {
        let mut hasher = crc32fast::Hasher::new();
        self.0.iter().map(move |(name, value)| {
            hasher.update(format!("{name}={value}&").as_bytes());
            format!("{:08x}", hasher.clone().finalize())
        })
    }
}

/// An unpaired bracket could be confused with one of the sentence around the link.
fn escaped(value: &str) -> String {
    const WITH_BRACKETS: &AsciiSet = &ESCAPED.add(b'(').add(b')');
    let is_paired = value.matches('(').count() == value.matches(')').count();
    utf8_percent_encode(value, if is_paired { ESCAPED } else { WITH_BRACKETS }).to_string()
}

/// A plus stays a plus: it is a sum.
fn unescaped(text: &str) -> Result<String, LinkError> {
    for (at, _) in text.match_indices('%') {
        let digits = text.as_bytes().get(at + 1..at + 3);
        if !digits.is_some_and(|digits| digits.iter().all(u8::is_ascii_hexdigit)) {
            return Err(LinkError::BadEscape(text[at..].chars().take(3).collect()));
        }
    }
    percent_decode_str(text).decode_utf8().map(String::from).map_err(|_| LinkError::Damaged)
}
