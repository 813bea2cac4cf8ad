//! `nimlab mark`.

use super::{
    Failure, Status,
    args::{self, MarksFormat},
    complain, note,
};
use crate::{
    files::{self, Access, FileError, Location, MAX_FILE_BYTES},
    game::Budget,
    platform::desktop::disk,
    study::{
        ProblemSet,
        homework::marking::{self, Concern, Grade, Marks, Submission},
    },
    words::{Argument, Message, msg, say, text},
};
use std::{
    fs,
    io::{self, Read, Write},
    path::Path,
};

const MOST_HARDEST: usize = 5;
const MOST_WRONG_ANSWERS: usize = 3;

pub fn mark(arguments: &args::Mark, out: &mut dyn Write, budget: &Budget) -> Result<Status, Failure> {
    let set = disk::open_set(&arguments.set)?;
    if set.problems.is_empty() {
        return Err(Failure::of(msg!(cli_nothing_to_mark)));
    }
    let mut pile = HandedIn { submissions: Vec::new(), status: Status::Done };
    // A pattern such as *.ron takes in the set itself.
    let own_file = fs::canonicalize(&arguments.set).ok();
    for path in &arguments.answers {
        let files = if path != "-" && path.is_dir() { disk::mail_in(path) } else { Ok(vec![path.into()]) };
        let files = files.unwrap_or_else(|error| {
            pile.refuse(FileError::io(path, Access::Read, &error));
            Vec::new()
        });
        for file in files {
            if own_file.is_none() || fs::canonicalize(file.as_path()).ok() != own_file {
                pile.read(file.as_path());
            }
        }
    }
    if pile.submissions.is_empty() && pile.status == Status::Done {
        pile.refuse(msg!(cli_no_answers));
    }
    let marks = marking::mark(&set, &pile.submissions, budget).map_err(Failure::of)?;
    for remark in &marks.remarks {
        match remark.concern {
            Concern::Copy(_) | Concern::Superseded(_) => note(printable(remark.to_message())),
            _ => pile.refuse(remark.to_message()),
        }
    }
    if marks.set_seems_changed() {
        note(Message::paragraph([msg!(marking_set_changed), msg!(marking_set_changed_advice)]));
    }
    for (index, summary) in marks.problems.iter().enumerate() {
        if summary.count(Grade::Unknown) > 0 {
            pile.refuse(msg!(cli_marks_unknown, number = index + 1, count = summary.count(Grade::Unknown)));
        }
    }
    match arguments.format {
        MarksFormat::Text => report(out, &set, &marks)?,
        MarksFormat::Csv => out.write_all(files::marks_csv(&marks.pupils).as_bytes())?,
        MarksFormat::Json => out.write_all(files::marks_json(&marks.pupils).as_bytes())?,
    }
    Ok(pile.status)
}

struct HandedIn {
    submissions: Vec<Submission>,
    status: Status,
}

impl HandedIn {
    fn refuse(&mut self, problem: impl Argument) {
        complain(printable(problem.to_message()));
        self.status = Status::BadInput;
    }

    fn read(&mut self, path: &Path) {
        let name = if path == "-" { msg!(cli_standard_input) } else { Location::from(path).to_message() };
        let text = match if path == "-" { standard_input() } else { disk::read_mail(path) } {
            Ok(text) => text,
            Err(error) => return self.refuse(error),
        };
        let found = files::find_answers(&text);
        if found.is_empty() {
            self.refuse(msg!(remark_at, source = name, cause = msg!(answers_none)));
        }
        for submission in files::submissions(&name, found) {
            match submission {
                Ok(submission) => self.submissions.push(submission),
                Err(damage) => self.refuse(damage),
            }
        }
    }
}

fn standard_input() -> Result<String, FileError> {
    let mut bytes = Vec::new();
    let read = io::stdin().take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes);
    read.map_err(|error| FileError::io("-", Access::Read, &error))?;
    files::text_of_mail(&"-".into(), &bytes)
}

/// What a pupil wrote must not break a line, or give orders to a terminal.
fn printable(text: impl ToString) -> String {
    text.to_string().replace(char::is_control, " ")
}

fn symbol(grade: Grade) -> char {
    match grade {
        Grade::RightFirstTime => '+',
        Grade::RightLater => '~',
        Grade::Wrong => 'x',
        Grade::NotTried => '.',
        Grade::Written => 'w',
        Grade::Unknown => '?',
    }
}

fn report(out: &mut dyn Write, set: &ProblemSet, marks: &Marks) -> io::Result<()> {
    writeln!(out, "{}\n", say!(cli_marked, pupils = marks.pupils.len(), problems = set.problems.len()))?;
    if marks.pupils.is_empty() {
        return Ok(());
    }
    for pupil in &marks.pupils {
        let fives = pupil.cells.chunks(5).map(|five| five.iter().map(|cell| symbol(cell.grade)).collect::<String>());
        let [first, last] =
            [pupil.right_first_time(), pupil.right_in_the_end()].map(|right| format!("{right}/{}", pupil.out_of()));
        let name = printable(pupil.shown_name());
        writeln!(out, "{}  {first:>7} {last:>7}  {name}", text::joined(fives, " "))?;
    }
    let shown = Grade::ALL.into_iter().filter(|&grade| marks.problems.iter().any(|summary| summary.count(grade) > 0));
    writeln!(out, "\n{}", text::joined(shown.map(|grade| format!("{} {}", symbol(grade), grade.name())), "   "))?;
    writeln!(out, "{}", say!(cli_scores))?;

    for index in marks.hardest().into_iter().take(MOST_HARDEST) {
        let (summary, name) = (&marks.problems[index], printable(set.problems[index].name()));
        let tally = msg!(marking_wrong_at_first, wrong = summary.wrong_at_first, tried = summary.tried);
        writeln!(out, "\n{}", say!(cli_hard_problem, number = index + 1, name, tally))?;
        for common in summary.wrong_answers().take(MOST_WRONG_ANSWERS) {
            let belief = common.belief.map(|belief| msg!(marking_belief, belief = belief.statement()));
            let line =
                Message::joined([common.said.clone()].into_iter().chain(common.shortfall.clone()).chain(belief), "  ");
            writeln!(out, "  {}: {}", say!(marking_pupils, count = common.count), printable(line))?;
        }
    }
    for (index, problem) in set.problems.iter().enumerate() {
        if marks.problems[index].count(Grade::Written) > 0 {
            writeln!(out, "\n{}", say!(cli_written_problem, number = index + 1, name = printable(problem.name())))?;
        }
        for pupil in marks.pupils.iter().filter(|pupil| pupil.cells[index].grade == Grade::Written) {
            let words = text::joined(pupil.cells[index].tries.iter().map(|written| &written.said), " ");
            let writer = if marks.problems[index].is_personal {
                say!(cli_pupil_at, pupil = pupil.name, position = pupil.cells[index].shown_position())
            } else {
                pupil.name.clone()
            };
            writeln!(out, "  {}", printable(format!("{writer}: {words}")))?;
        }
    }
    Ok(())
}
