//! The chosen problem, large enough for a class, with its answer kept back until it is asked for.

use super::{Sets, editing::choose_ask, revealing::Revealing};
use crate::{
    game::naming,
    picture::board::Arrangement,
    study::Problem,
    ui::widgets::{
        board::{Board, Overlay},
        commands::{Command, screen_has_keys, take_key},
        kit::{self, Button, Icon, Room, Text, palette},
        quiz::reveal,
        shared_state::Shell,
    },
    words::{Message, msg, phrase},
};
use egui::{Align, Key, Layout, Modifiers, Ui};

/// With its tools. A stage that would leave it less, among long rules and a long answer, scrolls instead.
const SHORTEST_BOARD: f32 = 130.0;

#[derive(Default)]
pub struct State {
    board: Board,
    pub answer: Revealing,
    /// What all but the board took in the last frame.
    height_of_words: f32,
}

impl Sets {
    pub(super) fn problem(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let least = self.screen.problem.height_of_words + SHORTEST_BOARD;
        kit::scroll_if_short(ui, least, |ui| self.problem_and_answer(ui, shell));
    }

    fn problem_and_answer(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let height = ui.available_height();
        if shell.projector {
            let problem = &self.set.problems[self.selected];
            title(problem, || naming::position(&problem.position).capitalised()).show(ui);
        } else {
            self.heading(ui, shell);
        }
        let problem = &self.set.problems[self.selected];
        let size = if shell.projector { 18.0 } else { 16.0 };
        question(ui, problem, size);
        let (position, count, state) = (problem.on_board(), self.set.problems.len(), &mut self.screen.problem);
        let is_revealed = state.answer.is_shown_for(problem);
        let mut toggles = false;
        kit::bottom_bar(ui, "stepping", |ui| {
            if is_revealed {
                state.answer.show(ui, problem, size - 1.0);
            }
            // A clicker has one forward key, so on a projector it shows the answer before it moves on.
            if shell.projector && !is_revealed && screen_has_keys(ui) {
                toggles = take_key(ui, Modifiers::NONE, Key::PageDown);
            }
            let buttons = ui.horizontal(|ui| {
                step(ui, &mut self.selected, count);
                let label = if is_revealed { phrase!(sets_hide_answer) } else { phrase!(sets_show_answer) };
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    toggles |= Command::Analysis.button(ui, Button::new(label).primary_if(!is_revealed), true);
                });
            });
            if is_revealed {
                reveal(&buttons.response, (position, height as u32));
            }
        });
        let arrangement = Arrangement::of(position);
        state.board.banner(ui, &arrangement);
        let height_of_words = height - ui.available_height();
        if (state.height_of_words - height_of_words).abs() > 1.0 {
            state.height_of_words = height_of_words;
            ui.request_repaint();
        }
        let marks = if is_revealed { state.answer.marks(ui) } else { Overlay::default() };
        state.board.show(ui, &arrangement, Overlay { has_banner: true, is_silent: true, ..marks });
        if toggles {
            state.answer.toggle(problem);
        }
    }

    /// The title, and the ways to change the problem.
    fn heading(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let problem = &self.set.problems[self.selected];
        let (mut edits, mut ask) = (false, None);
        ui.horizontal_top(|ui| {
            ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
                edits = Button::new(phrase!(setting_edit)).icon(Icon::PENCIL).clicked(ui);
                if ui.available_width() > 420.0 {
                    ask = choose_ask(ui, problem.ask());
                }
                ui.with_layout(Layout::top_down(Align::Min), |ui| {
                    ui.add_space(0.5 * (kit::control_height(ui) - 28.0));
                    title(problem, || msg!(setting_problem, number = self.selected + 1)).size(20.0).show(ui);
                });
            });
        });
        if ask.is_some() && ask != problem.ask {
            let at = self.selected;
            self.change().problems[at].ask = ask;
            self.warn_of_dealing(shell);
            ui.request_repaint();
        }
        if edits {
            self.start_editing();
        }
    }
}

fn title(problem: &Problem, otherwise: impl FnOnce() -> Message) -> Text {
    if problem.title.trim().is_empty() { Text::title(otherwise()) } else { Text::title(&problem.title) }
}

fn question(ui: &mut Ui, problem: &Problem, size: f32) {
    kit::written_note(ui, &problem.notes, size);
    // Where no kind of question has been chosen, the notes may well ask one of their own.
    if problem.ask.is_some() || problem.notes.trim().is_empty() {
        Text::new(problem.ask().question()).size(size).bold().colour(palette(ui).accent.text).show(ui);
    }
    ui.add_space(4.0);
}

fn step(ui: &mut Ui, selected: &mut usize, count: usize) {
    let is_cramped = Room::of(ui).scrolls() && ui.available_width() < 480.0;
    if Command::Back.button(ui, Button::new(phrase!(sets_back)).icon(Icon::BACK).bare_if(is_cramped), *selected > 0) {
        *selected -= 1;
    }
    Text::aside(msg!(sets_place, number = *selected + 1, count)).show(ui);
    if Command::Next.button(
        ui,
        Button::new(phrase!(sets_next)).trailing(Icon::NEXT).bare_if(is_cramped),
        *selected + 1 < count,
    ) {
        *selected += 1;
    }
}
