//! Version 1 of the file of answers, exactly as it is spelt: add optional fields, but rename nothing.

use super::holds_answers;
use crate::{
    files::{
        Place,
        records::{VERSION, from_versioned_ron, to_ron},
    },
    study::homework::{Answers, Attempt},
    words::Message,
};
use serde::{Deserialize, Serialize};

pub const NAME: &str = "Answers";

#[derive(Serialize, Deserialize)]
#[serde(rename = "Answers", deny_unknown_fields)]
struct AnswersRecord {
    version: u32,
    #[serde(default)]
    set: String,
    pupil: String,
    answers: Vec<AttemptRecord>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Answer", deny_unknown_fields)]
struct AttemptRecord {
    position: String,
    #[serde(default)]
    tries: Vec<String>,
    #[serde(default, skip_serializing_if = "is_zero")]
    hints: u32,
}

fn is_zero(number: &u32) -> bool {
    *number == 0
}

/// The file that a pupil hands in.
pub fn answers_text(answers: &Answers) -> String {
    let attempts = answers.answers.iter().cloned();
    let record = AnswersRecord {
        version: VERSION,
        set: answers.set.clone(),
        pupil: answers.pupil.clone(),
        answers: attempts.map(|Attempt { position, tries, hints }| AttemptRecord { position, tries, hints }).collect(),
    };
    let body = to_ron("", &record, 2);
    // A pupil's own words must never pass for the end of a string, or for the start of other answers.
    let hides_openings = holds_answers(&body);
    let mut text = String::from(NAME);
    for letter in body.chars() {
        if matches!(letter, '“' | '”' | '„') || hides_openings && matches!(letter, 'A' | 'N') {
            text.extend(letter.escape_unicode());
        } else {
            text.push(letter);
        }
    }
    text
}

/// Reads text that is just as it was written.
pub fn read(text: &str) -> Result<Answers, (Place, Message)> {
    let record: AnswersRecord = from_versioned_ron(text, |record: &AnswersRecord| record.version)?;
    let attempts = record.answers.into_iter();
    let answers = attempts.map(|AttemptRecord { position, tries, hints }| Attempt { position, tries, hints }).collect();
    Ok(Answers { set: record.set, pupil: record.pupil, answers })
}
