//! Times `nimlab mark` on 300 pupils and 30 problems.

use crate::{
    programs::{NIMLAB, output},
    timing::{self, Timed},
};
use serde_json::Value;
use std::{fs, path::Path, process::Command};

const PUPILS: usize = 300;
const ASKS: [&str; 5] = ["WhoWins", "Move", "AllMoves", "Value", "Play"];
const PILES: [&str; 6] = [
    "Nim(9), Nim(14), Nim(21)",
    "Nim(5), Nim(9), Nim(12)",
    "Take(amounts: OneOf([1, 3, 4]), size: 25), Nim(6)",
    "Row([5, 7, 6])",
    r#"Game("kayles(11)"), Game("kayles(7)")"#,
    r#"Game("wythoff(12,19)")"#,
];
const PROBLEMS: usize = ASKS.len() * PILES.len();

pub fn a_year_group() {
    println!("\nMarking {PUPILS} pupils by {PROBLEMS} problems (target: within two seconds)");
    let problems: Vec<String> =
        ASKS.iter().flat_map(|ask| PILES.map(|piles| format!("(piles: [{piles}], ask: {ask})"))).collect();
    for (name, terms) in [("the same numbers", ""), ("personal numbers", "homework: (seed: 7),")] {
        let folder = tempfile::tempdir().expect("there is a temporary folder");
        let set = folder.path().join("set.ron");
        fs::write(&set, format!("(version: 1, {terms} positions: [{}])", problems.join(",")))
            .expect("the set is written");
        hand_in(&set, folder.path());
        let marked = Timed::best(|| mark(&set, folder.path(), "csv"));
        assert_eq!(marked.answer.lines().count(), 1 + PUPILS * PROBLEMS);
        assert!(marked.answer.contains(",true,") && marked.answer.contains(",false,"));
        println!("{}", timing::column(name, &marked));
    }
}

fn mark(set: &Path, folder: &Path, format: &str) -> String {
    output(NIMLAB.as_ref(), &["mark", &set.to_string_lossy(), &folder.to_string_lossy(), "--format", format])
}

fn write_answers(folder: &Path, pupil: usize, attempts: &[String]) {
    let text = format!("Answers(version: 1, pupil: \"Pupil {pupil:03}\", answers: [{}])", attempts.join(",\n"));
    fs::write(folder.join(format!("{pupil}.ron")), text).expect("the answers are written");
}

/// Marking blank answers tells each pupil's positions. Each then guesses, and makes the winning moves that `solve` finds.
fn hand_in(set: &Path, folder: &Path) {
    (0..PUPILS).for_each(|pupil| write_answers(folder, pupil, &[]));
    let rows: Vec<Value> = serde_json::from_str(&mark(set, folder, "json")).expect("the marks are JSON");
    let positions: Vec<&str> = rows.iter().filter_map(|row| row["position"].as_str()).collect();
    let list = folder.join("positions");
    fs::write(&list, positions.join("\n")).expect("the positions are written");
    let input = fs::File::open(list).expect("the positions open");
    let solved = Command::new(NIMLAB).args(["solve", "-", "--json"]).stdin(input).output().expect("nimlab runs");
    let solutions: Vec<Value> = serde_json::Deserializer::from_slice(&solved.stdout).into_iter().flatten().collect();
    for (pupil, solutions) in solutions.chunks(PROBLEMS).enumerate() {
        let attempt = |(number, solution): (usize, &Value)| {
            let moves = solution["winning_moves"].as_array().into_iter().flatten().filter_map(Value::as_str);
            let tries: Vec<String> = match ASKS[number / PILES.len()] {
                "WhoWins" => vec!["win".into(), "loss".into()],
                "Value" => vec![(pupil % 30).to_string(), solution["grundy"].to_string()],
                "Play" => moves.map(|next| format!("me: {next}")).chain(["tutor:".into()]).collect(),
                _ => ["loss"].into_iter().chain(moves).map(String::from).collect(),
            };
            format!("(position: {}, tries: {tries:?})", solution["position"])
        };
        write_answers(folder, pupil, &solutions.iter().enumerate().map(attempt).collect::<Vec<_>>());
    }
}
