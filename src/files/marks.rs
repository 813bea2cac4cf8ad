//! Marks as a table, with a line for each pupil and problem. Scripts read its headings, so no language changes them.

use super::{Contents, FileError, check_ending};
use crate::study::homework::marking::Pupil;
use serde::Serialize;
use std::{borrow::Cow, fmt::Write, path::Path};

const HEADINGS: &str = "pupil,problem,position,first_answer,first_right,final_right,tries,hints";
const MONTHS: [&str; 12] = [
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
];

#[derive(Serialize)]
struct Row<'a> {
    pupil: &'a str,
    problem: usize,
    position: &'a str,
    first_answer: &'a str,
    first_right: Option<bool>,
    final_right: Option<bool>,
    tries: usize,
    hints: u32,
}

fn rows(pupils: &[Pupil]) -> impl Iterator<Item = Row<'_>> {
    pupils.iter().flat_map(|pupil| {
        pupil.cells.iter().enumerate().map(|(index, cell)| Row {
            pupil: &pupil.name,
            problem: index + 1,
            position: &cell.position,
            first_answer: &cell.first_answer,
            first_right: cell.first_right,
            final_right: cell.final_right,
            tries: cell.tries.len(),
            hints: cell.hints,
        })
    })
}

pub fn marks_csv(pupils: &[Pupil]) -> String {
    let mut csv = format!("{HEADINGS}\n");
    for Row { pupil, problem, position, first_answer, first_right, final_right, tries, hints } in rows(pupils) {
        let is_number = first_answer.bytes().all(|byte| byte.is_ascii_digit());
        let answer = if is_number { first_answer.into() } else { as_text(first_answer) };
        let (pupil, position) = (as_text(pupil), as_text(position));
        let [first, last] = [first_right, final_right].map(|mark| mark.map_or(String::new(), |mark| mark.to_string()));
        let _ = writeln!(csv, "{pupil},{problem},{position},{answer},{first},{last},{tries},{hints}");
    }
    csv
}

pub fn marks_json(pupils: &[Pupil]) -> String {
    let lines: Vec<String> = rows(pupils).filter_map(|row| serde_json::to_string(&row).ok()).collect();
    format!("[\n{}\n]\n", lines.join(",\n"))
}

/// Without a byte-order mark, Excel misreads every name that is not in ASCII.
pub fn marks_contents(path: &Path, pupils: &[Pupil]) -> Result<Contents, FileError> {
    check_ending(path, "csv")?;
    Ok(Contents::Bytes(format!("\u{feff}{}", marks_csv(pupils)).into(), None))
}

/// A field that a spreadsheet leaves as it is. An apostrophe goes before any that it would act on.
fn as_text(text: &str) -> Cow<'_, str> {
    let guarded: Cow<str> = if is_formula(text) || is_value(text) { format!("'{text}").into() } else { text.into() };
    // In much of the world a spreadsheet splits at semicolons.
    let needs_quotes = guarded.contains([',', ';', '"', '\n', '\r', '\t']) || guarded.trim() != guarded;
    if needs_quotes { format!("\"{}\"", guarded.replace('"', "\"\"")).into() } else { guarded }
}

fn is_formula(text: &str) -> bool {
    text.starts_with(char::is_control)
        || text.trim_start().starts_with(['=', '+', '-', '@', '#', '＝', '＋', '－', '＠', '−'])
}

/// Whether it would be taken for a number, a date, a time or a truth value.
fn is_value(text: &str) -> bool {
    let lower = text.trim().to_lowercase();
    let Some(first_digit) = lower.find(char::is_numeric) else { return lower == "true" || lower == "false" };
    let is_month = |word: &str| word.len() >= 3 && MONTHS.iter().any(|month| month.starts_with(word));
    let is_suffix = |word: &str| ["e", "t", "z", "a", "p", "am", "pm"].contains(&word);
    let words = |text: &str, is_known: &dyn Fn(&str) -> bool| {
        text.split(|letter: char| !letter.is_alphabetic()).all(|word| word.is_empty() || is_known(word))
    };
    let (before, after) = lower.split_at(first_digit);
    words(before, &is_month) && words(after, &|word| is_month(word) || is_suffix(word))
}

#[test]
fn names_stay_text_in_a_spreadsheet() {
    for name in ["=1+1", "+44", "-x", "@Ada", "007", "1-2", "1e5", "3 May", "May-3", "9:30 pm", "TRUE", "50%", "#N/A"] {
        assert_eq!(as_text(name), format!("'{name}"));
    }
    for name in ["Ada", "Pupil 1", "7B Ada", "May", "P1", "O'Neil", "Anne-Marie", "李明", "nim(3)"] {
        assert_eq!(as_text(name), name);
    }
    for (name, field) in [
        ("Lovelace, \"Ada\"", "\"Lovelace, \"\"Ada\"\"\""),
        ("a\nb", "\"a\nb\""),
        ("a;=b", "\"a;=b\""),
        ("\tx", "\"'\tx\""),
        ("\rx", "\"'\rx\""),
        (" =x", "' =x"),
    ] {
        assert_eq!(as_text(name), field);
    }
}
