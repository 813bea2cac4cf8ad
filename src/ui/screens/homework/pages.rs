//! One problem to a page, and the way from one to the next.

use super::{Desk, exercise::Exercise};
use crate::{
    files::{Headway, SatchelChange},
    lesson::Prose,
    requests::DealHomework,
    study::{Problem, ProblemSet},
    ui::widgets::{
        commands::Command,
        kit::{self, Button, Height, Icon, Room, Text, menu_item, prose},
        shared_state::Shell,
    },
    words::{msg, phrase, say},
};
use egui::{Align, Layout, Margin, ScrollArea, Ui};

impl Desk {
    pub(super) fn show(&mut self, ui: &mut Ui, shell: &mut Shell, set: &ProblemSet) {
        if self.positions.asked().is_none() {
            self.positions.ask(ui, DealHomework { set: set.clone(), pupil: self.copybook.pupil.clone() });
        }
        self.positions.poll();
        let (number, problem) = (self.problem, &set.problems[self.problem]);
        let Some(position) = self.positions().and_then(|positions| positions.get(number)).cloned() else {
            return kit::stage(ui, Height::Board, |ui| self.positions.show_wait(ui, phrase!(homework_dealing)));
        };
        let kept = shell.progress.homework().attempt(&self.copybook, number);
        if self.exercise.is_none() {
            kit::scroll_to_top(ui);
            ui.request_repaint();
        }
        // It is out of the desk while the page is drawn, since the paging may drop it.
        let mut exercise =
            self.exercise.take().unwrap_or_else(|| Exercise::new(problem.ask(), position, set.terms, kept));
        ui.push_id(number, |ui| {
            if Room::of(ui) == Room::OneColumn {
                let margin = Margin { bottom: 6, ..kit::column_margin(ui) };
                kit::left_panel(ui, "problem", 0.0, margin, |ui| words(ui, number, problem, &exercise));
                kit::side_panel(ui, "answer", Height::Board, |ui| exercise.panel(ui, shell));
            } else {
                self.panel(ui, shell, set, &mut exercise);
            }
            kit::stage(ui, Height::Board, |ui| exercise.stage(ui, shell));
        });
        if let Some((attempt, is_unfinished)) = exercise.take_change() {
            let copybook = self.copybook.clone();
            shell.progress.keep_homework(SatchelChange::Attempted {
                copybook,
                problem: number,
                attempt,
                is_unfinished,
            });
            ui.request_repaint();
        }
        self.exercise = (self.problem == number).then_some(exercise);
        self.handing_in(ui, shell, set);
    }

    fn panel(&mut self, ui: &mut Ui, shell: &mut Shell, set: &ProblemSet, exercise: &mut Exercise) {
        let (number, is_low) = (self.problem, Room::of(ui) == Room::Low);
        let width =
            if is_low { 0.48 * ui.available_width() } else { (0.38 * ui.available_width()).clamp(370.0, 540.0) };
        let margin = Margin { left: if is_low { 16 } else { 24 }, right: 12, top: 0, bottom: 10 };
        kit::left_panel(ui, "problem", width, margin, |ui| {
            let width = ui.available_width() - 12.0;
            kit::bottom_bar(ui, "paging", |ui| self.paging(ui, shell, set));
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                ui.set_max_width(width);
                words(ui, number, &set.problems[number], exercise);
                exercise.panel(ui, shell);
            });
        });
    }

    pub(super) fn turn_to(&mut self, ui: &Ui, problem: usize) {
        if problem != self.problem {
            (self.problem, self.exercise) = (problem, None);
        }
        ui.request_repaint();
    }

    pub(super) fn paging(&mut self, ui: &mut Ui, shell: &Shell, set: &ProblemSet) {
        let (at, count) = (self.problem, set.problems.len());
        let headway = shell.progress.homework().headway(&self.copybook, count);
        ui.horizontal(|ui| {
            let back = Button::new(phrase!(learn_back)).icon(Icon::BACK).bare_if(kit::is_narrow(ui));
            if Command::Back.button(ui, back, at > 0) {
                self.turn_to(ui, at - 1);
            }
            let list = Button::new(msg!(homework_place, number = at + 1, count)).trailing(Icon::UP).quiet();
            kit::menu(ui, list.named(msg!(homework_list, number = at + 1, count)), 280.0, |ui| {
                for (problem, headway) in headway.iter().enumerate() {
                    let state = match headway {
                        Headway::Untried => String::new(),
                        Headway::Unfinished => say!(homework_not_finished),
                        Headway::Answered => say!(homework_answered),
                    };
                    if menu_item(ui, msg!(homework_problem, number = problem + 1), state) {
                        self.turn_to(ui, problem);
                    }
                }
            });
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let is_last = at + 1 == count;
                let next = Button::new(if is_last { phrase!(learn_finish) } else { phrase!(learn_next) });
                if !Command::Next.button(
                    ui,
                    next.trailing(Icon::NEXT).primary_if(headway[at] == Headway::Answered),
                    true,
                ) {
                    return;
                }
                self.is_handing_in = is_last;
                self.turn_to(ui, (at + 1).min(count - 1));
            });
        });
    }
}

/// The problem's heading, the teacher's notes and the question.
fn words(ui: &mut Ui, number: usize, problem: &Problem, exercise: &Exercise) {
    ui.add_space(if Room::of(ui).scrolls() { 10.0 } else { 16.0 });
    let heading = match problem.title.trim() {
        "" => msg!(homework_problem, number = number + 1),
        title => msg!(homework_titled_problem, number = number + 1, title),
    };
    kit::announce(&Text::title(heading).size(22.0).show(ui));
    prose(ui, &Prose::of_note(&problem.notes), 16.5, false);
    Text::new(exercise.question()).size(16.5).bold().show(ui);
}
