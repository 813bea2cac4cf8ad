//! One problem on the projector, with the class's first answers. It is never given a name to show.

use super::{Class, overview, symbols};
use crate::{
    picture::board::Arrangement,
    requests::AnswerProblem,
    study::{
        Problem,
        homework::{
            Ask,
            marking::{Common, Summary},
        },
    },
    ui::widgets::{
        board::{Board, Overlay},
        commands::{Command, screen_has_keys, take_key},
        kit::{self, Button, Height, Icon, Memo, Text, card, note, palette},
        shared_state::Shell,
    },
    words::{msg, phrase, text},
};
use egui::{Key, Modifiers, Sense, Ui, vec2};

const MOST_BARS: usize = 6;
const MOST_EXPLANATIONS: usize = 60;

#[derive(Default)]
pub struct Presenting {
    problem: usize,
    is_revealed: bool,
    board: Board,
    answer: Memo<AnswerProblem>,
}

impl Presenting {
    pub fn start_at(&mut self, problem: usize) {
        (self.problem, self.is_revealed) = (problem, false);
    }

    pub fn hide_answer(&mut self) {
        self.is_revealed = false;
    }

    pub(super) fn show(&mut self, ui: &mut Ui, shell: &mut Shell, class: Option<Class>) {
        let problems = class.map_or(&[][..], |class| &class.set.problems);
        self.problem = self.problem.min(problems.len().saturating_sub(1));
        let leave =
            |ui: &mut Ui, _: &mut &mut Self| shell.projector &= !Button::new(phrase!(marking_leave)).clicked(ui);
        kit::page_header(ui, &mut &mut *self, |ui, presenting| presenting.controls(ui, problems.len()), leave);
        let (Some(class), Some(problem)) = (class, problems.get(self.problem)) else {
            return kit::stage(ui, Height::Board, |ui| {
                Text::new(phrase!(marking_nothing_to_present)).show(ui);
            });
        };
        let summary = &class.marks.problems[self.problem];
        kit::side_panel(ui, "answers", Height::Picture, |ui| {
            if self.is_revealed {
                self.right_answer(ui, problem);
            }
            self.answers(ui, problem, summary);
        });
        kit::stage(ui, Height::Picture, |ui| {
            if !problem.title.trim().is_empty() {
                Text::title(&problem.title).show(ui);
            }
            Text::new(problem.ask().question()).size(20.0).bold().show(ui);
            kit::written_note(ui, &problem.notes, 18.0);
            let arrangement = Arrangement::of(problem.on_board());
            self.board.banner(ui, &arrangement);
            kit::keep_room(ui, 200.0);
            self.board.show(ui, &arrangement, Overlay { has_banner: true, is_silent: true, ..Overlay::default() });
        });
    }

    fn controls(&mut self, ui: &mut Ui, count: usize) {
        if count == 0 {
            return;
        }
        // A clicker has one forward key, so it shows the answer before it moves on.
        let reveals = !self.is_revealed && screen_has_keys(ui) && take_key(ui, Modifiers::NONE, Key::PageDown);
        let back = Button::new(phrase!(marking_previous)).icon(Icon::BACK).bare_if(true);
        if Command::Back.button(ui, back, self.problem > 0) {
            self.start_at(self.problem - 1);
        }
        Text::new(msg!(marking_place, number = self.problem + 1, count)).show(ui);
        let next = Button::new(phrase!(marking_next)).trailing(Icon::NEXT).bare_if(true);
        if Command::Next.button(ui, next, self.problem + 1 < count) {
            self.start_at(self.problem + 1);
        }
        let label = if self.is_revealed { phrase!(marking_hide_answer) } else { phrase!(marking_show_answer) };
        if Command::Analysis.button(ui, Button::new(label).primary_if(!self.is_revealed), true) || reveals {
            self.is_revealed = !self.is_revealed;
            ui.request_repaint();
        }
    }

    fn right_answer(&mut self, ui: &mut Ui, problem: &Problem) {
        let request = AnswerProblem { position: problem.on_board().clone(), ask: problem.ask() };
        let Some(answer) = self.answer.get(ui, request) else {
            return self.answer.show_progress(ui, phrase!(marking_working));
        };
        note(ui, palette(ui).accent, Icon::TICK, |ui| {
            let verdict = answer.as_ref().map_or_else(|why| why.to_string(), |answer| answer.verdict.to_string());
            kit::announce(&Text::new(verdict).size(17.0).bold().show(ui));
            kit::written_note(ui, &problem.solution, 16.0);
        });
        ui.add_space(4.0);
    }

    fn answers(&self, ui: &mut Ui, problem: &Problem, summary: &Summary) {
        Text::section(msg!(marking_class_said, count = summary.tried)).show(ui);
        if summary.is_personal {
            Text::aside(phrase!(marking_own_numbers)).show(ui);
        }
        if problem.ask() == Ask::Explain {
            for common in summary.answers.iter().take(MOST_EXPLANATIONS) {
                card(ui, palette(ui).ground, |ui| {
                    if let Some(position) = &common.own_position {
                        Text::new(msg!(marking_own_position, position)).bold().show(ui);
                    }
                    Text::new(text::shortened(&common.said, 2000)).size(17.0).show(ui);
                });
            }
            return;
        }
        // With no numbers in common, all that there is to tell is which beliefs were wrong.
        if summary.is_personal && !self.is_revealed {
            let tally = msg!(marking_wrong_at_first, wrong = summary.wrong_at_first, tried = summary.tried);
            Text::new(tally).size(17.0).show(ui);
            return;
        }
        for common in summary.answers.iter().take(MOST_BARS) {
            if self.is_revealed {
                symbols::beside(ui, symbols::of_mark(common.is_right), 26.0, |ui| self.bar(ui, common, summary.tried));
            } else {
                ui.scope(|ui| {
                    ui.spacing_mut().item_spacing.y = 2.0;
                    self.bar(ui, common, summary.tried);
                });
            }
            ui.add_space(4.0);
        }
        let count: usize = summary.answers.iter().skip(MOST_BARS).map(|common| common.count).sum();
        if count > 0 {
            Text::aside(msg!(marking_other_answers, count)).show(ui);
        }
    }

    fn bar(&self, ui: &mut Ui, common: &Common, of: usize) {
        let colours = palette(ui);
        overview::answer_and_count(ui, common, 17.0);
        let colour = match common.is_right.filter(|_| self.is_revealed) {
            Some(true) => colours.accent.fill,
            Some(false) => colours.wrong.fill,
            None => colours.soft_ink,
        };
        let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 10.0), Sense::hover());
        let length = (rect.width() * common.count as f32 / of.max(1) as f32).max(10.0);
        ui.painter().rect_filled(rect, 5.0, colours.well);
        ui.painter().rect_filled(rect.with_max_x(rect.left() + length), 5.0, colour);
        if let Some(shortfall) = common.shortfall.as_ref().filter(|_| self.is_revealed) {
            Text::new(shortfall).show(ui);
        }
        if let Some(belief) = common.belief.filter(|_| self.is_revealed) {
            Text::new(msg!(marking_belief, belief = belief.statement())).colour(colours.hint.text).show(ui);
        }
    }
}
