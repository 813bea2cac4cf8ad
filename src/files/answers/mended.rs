//! A file of answers that was pasted into a message, made into RON again.

use super::{mail, record};
use crate::{
    files::records::is_newer_ron,
    study::homework::Answers,
    words::{Message, msg},
};

/// Reads from the start of the text to the bracket that closes the answers. A failure says how many lines down it is.
pub fn read(text: &str) -> Result<Answers, (usize, Message)> {
    let mut mender = Mender { rest: text, ron: String::new(), line_starts: Vec::new() };
    mender.mend();
    record::read(&mender.ron).or_else(|(place, cause)| {
        let offset = mender.ron.char_indices().nth(place.column - 1).map_or(mender.ron.len(), |(offset, _)| offset);
        let cause = if is_newer_ron(&mender.ron) { cause } else { msg!(answers_file_damaged, cause) };
        // RON has rarer spellings, such as raw strings, that the mending spoils.
        record::read(text).map_err(|_| (mender.line_starts.partition_point(|&start| start <= offset), cause))
    })
}

fn is_double_quote(letter: char) -> bool {
    matches!(letter, '"' | '“' | '”' | '„')
}

struct Mender<'a> {
    rest: &'a str,
    /// All on one line.
    ron: String,
    /// Where in `ron` each line of the text after the first begins.
    line_starts: Vec<usize>,
}

impl Mender<'_> {
    /// The next letter that can be seen. A line break stands for itself and for the quoting that follows it.
    fn next(&mut self) -> Option<char> {
        let mut letters = self.rest.trim_start_matches(mail::is_invisible).chars();
        let letter = letters.next()?;
        self.rest = letters.as_str();
        if letter == '\n' {
            self.line_starts.push(self.ron.len());
            self.rest = self.rest.trim_start_matches(|letter| letter != '\n' && mail::is_noise(letter));
        }
        Some(letter)
    }

    fn mend(&mut self) {
        let mut depth = 0_usize;
        while let Some(letter) = self.next() {
            match letter {
                '/' if self.rest.starts_with('/') => self.rest = self.rest.trim_start_matches(|letter| letter != '\n'),
                '/' if self.rest.starts_with('*') => self.pass_comment(),
                _ if is_double_quote(letter) => self.mend_string(letter == '"'),
                // Without spaces, a word that a wrap has split is whole again.
                _ if letter.is_whitespace() => {}
                _ => self.ron.push(letter),
            }
            match letter {
                '(' => depth += 1,
                ')' if depth <= 1 => return,
                ')' => depth -= 1,
                _ => {}
            }
        }
    }

    fn pass_comment(&mut self) {
        while let Some(letter) = self.next() {
            if letter == '*' && self.rest.starts_with('/') {
                self.next();
                return;
            }
        }
    }

    fn mend_string(&mut self, opened_straight: bool) {
        self.ron.push('"');
        let (mut is_escaped, mut is_wrapped) = (false, false);
        while let Some(letter) = self.next() {
            if matches!(letter, '\n' | '\r') {
                is_wrapped = true;
                continue;
            }
            // A wrap takes the place of a space, unless it has cut a number or an escape in two.
            let cuts_number = letter.is_ascii_digit() && self.ron.ends_with(|last: char| last.is_ascii_digit());
            if std::mem::take(&mut is_wrapped) && !cuts_number && !is_escaped && !self.ron.ends_with(' ') {
                self.ron.push(' ');
            }
            match letter {
                '‘' | '’' if is_escaped => self.ron.push('\''),
                _ if is_escaped && is_double_quote(letter) => self.ron.push('"'),
                '"' => return self.ron.push('"'),
                _ if is_double_quote(letter) && !opened_straight && self.is_at_end_of_value() => {
                    return self.ron.push('"');
                }
                _ if letter.is_whitespace() => self.ron.push(' '),
                _ => self.ron.push(letter),
            }
            is_escaped = letter == '\\' && !is_escaped;
        }
    }

    fn is_at_end_of_value(&self) -> bool {
        self.rest.trim_start_matches(mail::is_noise).starts_with([',', ']', ')'])
    }
}
