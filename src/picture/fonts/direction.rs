//! Puts text of mixed directions and scripts in the order in which it is drawn.

use super::{Face, face_for, is_invisible};
use unicode_bidi::ParagraphBidiInfo;

/// A stretch of one line that has one font and one direction.
pub(super) struct Run {
    pub face: Face,
    pub text: String,
    pub is_right_to_left: bool,
}

/// The runs of one line, from left to right.
pub(super) fn runs(line: &str, bold: bool) -> Vec<Run> {
    let line: String = line.chars().filter(|letter| !letter.is_control()).collect();
    if line.is_empty() {
        return Vec::new();
    }
    let inter = Face::inter(bold);
    let (levels, stretches) = ParagraphBidiInfo::new(&line, None).visual_runs(0..line.len());
    let mut runs: Vec<Run> = Vec::new();
    for stretch in stretches {
        let is_right_to_left = levels[stretch.start].is_rtl();
        let first = runs.len();
        let mut face = inter;
        for letter in line[stretch].chars() {
            if !is_invisible(letter) {
                face = face_for(letter, bold).map_or(inter, |found| found.face);
            }
            match runs[first..].last_mut() {
                Some(run) if run.face == face => run.text.push(letter),
                _ => runs.push(Run { face, text: letter.into(), is_right_to_left }),
            }
        }
        if is_right_to_left {
            runs[first..].reverse();
        }
    }
    runs
}

/// A line for a renderer that turns each right-to-left word round, but leaves the words in the order given.
///
/// `None` if it is right as it is.
pub fn words_from_left(line: &str) -> Option<String> {
    if line.is_ascii() {
        return None;
    }
    let bidi = ParagraphBidiInfo::new(line, None);
    if !bidi.has_rtl() {
        return None;
    }
    let (levels, stretches) = bidi.visual_runs(0..line.len());
    let mut ordered = String::new();
    for stretch in stretches {
        if !levels[stretch.start].is_rtl() {
            ordered += &line[stretch];
            continue;
        }
        let letters: Vec<char> = line[stretch].chars().collect();
        let is_in_word = |letter: &char| !letter.is_ascii() && !letter.is_whitespace();
        for word in letters.chunk_by(|a, b| is_in_word(a) && is_in_word(b)).rev() {
            ordered.extend(word.iter().copied().map(mirrored));
        }
    }
    Some(ordered)
}

fn mirrored(letter: char) -> char {
    match letter {
        '(' => ')',
        ')' => '(',
        '[' => ']',
        ']' => '[',
        '{' => '}',
        '}' => '{',
        '<' => '>',
        '>' => '<',
        other => other,
    }
}

#[test]
fn mixed_directions_are_put_in_reading_order() {
    let runs = runs("שלום Nim", false);
    assert!(runs[0].text == "Nim" && !runs[0].is_right_to_left);
    assert!(runs[1..].iter().all(|run| run.is_right_to_left));
    assert!(runs[1..].iter().any(|run| run.text.contains("שלום")));
    assert_eq!(words_from_left("1. אב גד (הו) Nim").as_deref(), Some("Nim (הו) גד אב .1"));
    assert_eq!(words_from_left("Nim, misère"), None);
}
