//! One problem, one pupil, or one pupil's tries at one problem.

use super::{Class, Subject, Wish, overview, symbols};
use crate::{
    notation::parse_position_like,
    study::homework::marking::{Cell, Grade},
    ui::widgets::{
        board::plain_picture,
        kit::{self, Button, Icon, Text, card, palette},
    },
    words::{Message, msg, phrase, text},
};
use egui::Ui;

/// Of answers to one problem, or of one pupil's tries at it.
const MOST_LISTED: usize = 40;
const LONGEST_WORDS: usize = 4000;

pub fn title(class: Class, subject: Subject) -> Message {
    match subject {
        Subject::Problem(problem) => problem_name(class, problem),
        Subject::Pupil(pupil) | Subject::Cell { pupil, .. } => {
            Message::verbatim(class.marks.pupils[pupil].shown_name())
        }
    }
}

fn problem_name(class: Class, problem: usize) -> Message {
    msg!(marking_problem_named, number = problem + 1, name = class.set.problems[problem].name())
}

pub fn show(ui: &mut Ui, class: Class, subject: Subject, wish: &mut Option<Wish>) {
    match subject {
        Subject::Problem(problem) => whole_problem(ui, class, problem, wish),
        Subject::Pupil(pupil) => whole_pupil(ui, class, pupil, wish),
        Subject::Cell { pupil, problem } => {
            let cell = &class.marks.pupils[pupil].cells[problem];
            heading(ui, class, problem, cell);
            Text::aside(class.set.problems[problem].ask().question()).show(ui);
            if let Ok(position) = parse_position_like(&cell.position, None) {
                plain_picture(ui, &position);
            }
            tries(ui, cell);
            ui.add_space(6.0);
            overview::present_button(ui, problem, wish);
        }
    }
}

fn whole_problem(ui: &mut Ui, class: Class, number: usize, wish: &mut Option<Wish>) {
    let (problem, summary) = (&class.set.problems[number], &class.marks.problems[number]);
    Text::aside(problem.ask().question()).show(ui);
    plain_picture(ui, problem.on_board());
    if summary.is_personal {
        Text::aside(phrase!(marking_own_numbers)).show(ui);
    }
    overview::present_button(ui, number, wish);
    ui.add_space(4.0);
    symbols::tally(ui, |grade| summary.count(grade));
    if summary.used_hints > 0 {
        Text::aside(msg!(marking_hints_by, count = summary.used_hints)).show(ui);
    }
    ui.add_space(4.0);
    if summary.count(Grade::Written) > 0 {
        for pupil in class.marks.pupils.iter().filter(|pupil| pupil.cells[number].grade == Grade::Written) {
            Text::section(pupil.shown_name()).show(ui);
            if summary.is_personal {
                Text::aside(msg!(marking_own_position, position = pupil.cells[number].shown_position())).show(ui);
            }
            words(ui, &pupil.cells[number]);
        }
    } else if !summary.answers.is_empty() {
        Text::section(phrase!(marking_first_answers)).show(ui);
        for common in summary.answers.iter().take(MOST_LISTED) {
            symbols::beside(ui, symbols::of_mark(common.is_right), 21.0, |ui| overview::counted_answer(ui, common));
        }
        and_more(ui, summary.answers.len());
    }
    if !problem.solution.trim().is_empty() {
        Text::section(phrase!(marking_own_solution)).show(ui);
        kit::written_note(ui, &problem.solution, kit::theme::BODY);
    }
}

fn whole_pupil(ui: &mut Ui, class: Class, place: usize, wish: &mut Option<Wish>) {
    let pupil = &class.marks.pupils[place];
    let (first, right, out_of) = (pupil.right_first_time(), pupil.right_in_the_end(), pupil.out_of());
    Text::new(msg!(marking_score, first, right, out_of)).show(ui);
    Text::aside(msg!(marking_from, source = pupil.source)).show(ui);
    if Button::new(phrase!(marking_remove)).icon(Icon::CLOSE).clicked(ui) {
        *wish = Some(Wish::RemovePupil(pupil.name.clone()));
    }
    for (number, cell) in pupil.cells.iter().enumerate() {
        ui.add_space(6.0);
        heading(ui, class, number, cell);
        tries(ui, cell);
    }
}

/// The pupil's numbers may not be the teacher's.
fn heading(ui: &mut Ui, class: Class, number: usize, cell: &Cell) {
    let (problem, position) = (&class.set.problems[number], cell.shown_position());
    let name = if problem.title.trim().is_empty() { problem.ask().name().to_string() } else { problem.name() };
    Text::new(msg!(marking_problem_named, number = number + 1, name)).bold().show(ui);
    Text::aside(position).show(ui);
}

fn tries(ui: &mut Ui, cell: &Cell) {
    if cell.grade == Grade::Written {
        words(ui, cell);
    } else {
        for marked in cell.tries.iter().take(MOST_LISTED) {
            symbols::beside(ui, symbols::of_mark(marked.is_right), 21.0, |ui| {
                Text::new(&marked.said).show(ui);
            });
        }
        and_more(ui, cell.tries.len());
    }
    let is_partial = cell.grade == Grade::Wrong && cell.tries.last().is_some_and(|last| last.is_right == Some(true));
    let mut remarks = Vec::new();
    if let Some(shortfall) = &cell.shortfall {
        remarks.push(shortfall.clone());
    } else if is_partial {
        remarks.push(msg!(marking_partial));
    } else if cell.tries.len() != 1 || cell.grade == Grade::Unknown {
        remarks.push(msg!(marking_graded, grade = cell.grade.name()));
    }
    if cell.hints > 0 {
        remarks.push(msg!(marking_hints, count = cell.hints));
    }
    if !remarks.is_empty() {
        Text::aside(Message::paragraph(remarks)).show(ui);
    }
    if let Some(belief) = cell.belief {
        Text::aside(msg!(marking_belief, belief = belief.statement())).colour(palette(ui).hint.text).show(ui);
    }
}

fn words(ui: &mut Ui, cell: &Cell) {
    for written in cell.tries.iter().take(MOST_LISTED) {
        card(ui, palette(ui).ground, |ui| {
            Text::new(text::shortened(&written.said, LONGEST_WORDS)).show(ui);
        });
    }
}

fn and_more(ui: &mut Ui, count: usize) {
    if count > MOST_LISTED {
        Text::aside(msg!(marking_and_more, count = count - MOST_LISTED)).show(ui);
    }
}
