//! `nimlab solve`.

use super::{Failure, Status, args::Solve, note, progress::without_bar, read};
use crate::{
    files,
    game::{Budget, Known, Nimber, Outcome, Position, words},
    notation::{MAX_TEXT, parse_position},
    solve::Solver,
    study::explain,
};
use serde::Serialize;
use std::io::{self, BufRead, IsTerminal, Read, Write};

const MOST_MOVES: usize = 100;

/// The keys of `--json`. A figure past a limit is `null`.
#[derive(Serialize)]
struct Report {
    position: String,
    outcome: Outcome,
    grundy: Option<Nimber>,
    winning_moves: Option<Vec<String>>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    more_winning_moves: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    maybe_more_winning_moves: bool,
    remoteness: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    explanation: Option<Vec<String>>,
}

pub fn solve(arguments: &Solve, out: &mut dyn Write, budget: &Budget) -> Result<Status, Failure> {
    let game = arguments.game.game()?;
    let (mut status, mut printed) = (Status::Done, false);
    // Among many positions, a bad one is reported and the rest are still solved.
    let mut answer = |place: String, position: Result<Position, Failure>| {
        let text = position.and_then(|position| {
            report(&position, arguments, budget).map_err(|why| {
                Failure::of(format!("who wins {} is out of reach: {why}", words::shortened(&position, 60)))
            })
        });
        match text {
            Ok(text) => writeln!(
                out,
                "{}{text}",
                if std::mem::replace(&mut printed, true) && !arguments.json { "\n" } else { "" }
            )
            .and_then(|()| out.flush())?,
            Err(failure) => {
                Failure::of(format!("{place}{failure}")).report();
                status = Status::BadInput;
            }
        }
        Ok::<(), Failure>(())
    };
    let parse = |text: &str| read(text, |text| parse_position(text, &game));
    if let Some(path) = &arguments.file {
        arguments.game.note_if_given();
        let problems = files::open_set(path)?.problems;
        if problems.is_empty() {
            note(format!("{} holds no positions", path.display()));
        }
        budget.expect(problems.len() as u64);
        for (number, problem) in (1..).zip(problems) {
            answer(format!("{}, position {number}: ", path.display()), Ok(problem.on_board().clone()))?;
            budget.advance(1);
        }
    } else if arguments.position == ["-"] {
        let mut number = 0;
        each_line(io::BufReader::new(Input), |line| {
            number += 1;
            let is_skipped = |line: &str| {
                line.trim().is_empty() || ["#", "//"].iter().any(|comment| line.trim_start().starts_with(comment))
            };
            if line.is_ok_and(is_skipped) {
                Ok(())
            } else {
                answer(format!("line {number}: "), line.map_err(Failure::of).and_then(parse))
            }
        })?;
    } else {
        answer(String::new(), parse(&arguments.position.join(" ")))?;
    }
    Ok(status)
}

/// Standard input. No bar shows while a person is typing.
struct Input;

impl Read for Input {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        let mut input = io::stdin();
        if input.is_terminal() { without_bar(|| input.read(bytes)) } else { input.read(bytes) }
    }
}

/// Hands over each line as it arrives. UTF-16 has no single byte that ends a line, so it is read whole.
fn each_line(
    mut input: impl BufRead,
    mut take: impl FnMut(Result<&str, &str>) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let unreadable = |error: io::Error| Failure::of(format!("the input can't be read: {error}"));
    let is_utf16 =
        matches!(input.fill_buf().map_err(unreadable)?, [0xff, 0xfe, ..] | [0xfe, 0xff, ..] | [_, 0, ..] | [0, _, ..]);
    let most = if is_utf16 { 8 * MAX_TEXT } else { MAX_TEXT + 2 };
    loop {
        let (mut bytes, mut limited) = (Vec::new(), input.by_ref().take(most as u64 + 1));
        match if is_utf16 { limited.read_to_end(&mut bytes) } else { limited.read_until(b'\n', &mut bytes) }
            .map_err(unreadable)?
        {
            0 => return Ok(()),
            length if length > most => {
                return Err(Failure::of(
                    "the input is too long: a line can be at most 4 MiB, and UTF-16 input 32 MiB in all",
                ));
            }
            _ => match files::decode(&bytes) {
                Ok(text) => text.lines().try_for_each(|line| take(Ok(line)))?,
                Err((_, cause)) => take(Err(cause))?,
            },
        }
    }
}

fn report(position: &Position, arguments: &Solve, budget: &Budget) -> Known<String> {
    let mut solver = Solver::new(budget);
    let solution = solver.solve(position, MOST_MOVES)?;
    let winning = solution.winning.as_ref().ok();
    let report = Report {
        position: position.to_string(),
        outcome: solution.outcome,
        grundy: solution.value.ok(),
        winning_moves: winning
            .map(|winning| winning.moves.iter().map(|&played| position.after(played).to_string()).collect()),
        more_winning_moves: winning.is_some_and(|winning| winning.more),
        maybe_more_winning_moves: winning.is_some_and(|winning| !winning.more && !winning.unjudged.is_empty()),
        remoteness: solver.remoteness(position).ok(),
        explanation: arguments
            .explain
            .then(|| solver.reason(position).map(|reason| explain::steps_to_the_move(position, &reason)))
            .transpose()?,
    };
    if arguments.json {
        return Ok(serde_json::to_string(&report).expect("a report holds only text and numbers"));
    }
    let length = report
        .remoteness
        .map(|moves| format!(", in {} with best play", words::count(moves, "move")))
        .unwrap_or_default();
    let mut lines = vec![
        report.position,
        format!("The player to move {}{length}.", if report.outcome == Outcome::Win { "wins" } else { "loses" }),
        format!(
            "Grundy value: {}",
            solution.value.map_or_else(|why| format!("unknown ({why})"), |value| value.to_string())
        ),
    ];
    match &solution.winning {
        Err(why) => lines.push(format!("Winning moves: unknown ({why})")),
        Ok(winning) if winning.moves.is_empty() => lines.push("Winning moves: none".into()),
        Ok(winning) => {
            lines.push("Winning moves:".into());
            lines.extend(
                winning
                    .moves
                    .iter()
                    .map(|&played| format!("  {} → {}", words::instruction(position, played), position.after(played))),
            );
            lines.extend(explain::other_wins(position, winning).map(|others| format!("  {others}")));
        }
    }
    lines.extend(report.explanation.map(|steps| format!("Why:\n  {}", steps.join("\n  "))));
    Ok(lines.join("\n"))
}
