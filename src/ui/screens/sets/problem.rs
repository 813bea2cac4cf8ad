//! The chosen problem, large enough for a class, with its answer kept back until it is asked for.

use super::Sets;
use crate::{
    game::{Position, naming, wording},
    picture::board::Arrangement,
    requests::Analyse,
    study::{Problem, explain, tutor::Analysis},
    ui::widgets::{
        board::{Board, Overlay},
        commands::{Command, screen_has_keys, take_key},
        kit::{self, Button, Icon, Memo, Room, Text, WordsBox, note, palette, theme::font, words_box},
        quiz::reveal,
        shared_state::Shell,
    },
    words::{Message, msg, phrase},
};
use egui::{Align, Key, Layout, Modifiers, ScrollArea, Ui};

/// With its tools. A stage that would leave it less, among long rules and a long answer, scrolls instead.
const SHORTEST_BOARD: f32 = 130.0;

#[derive(Default)]
pub struct State {
    board: Board,
    /// The position whose answer has been asked for.
    revealed: Option<Position>,
    analysis: Memo<Analyse>,
    /// What all but the board took in the last frame.
    height_of_words: f32,
}

impl State {
    pub fn hide_answer(&mut self) {
        self.revealed = None;
    }
}

impl Sets {
    pub(super) fn problem(&mut self, ui: &mut Ui, shell: &Shell) {
        let least = self.screen.problem.height_of_words + SHORTEST_BOARD;
        kit::scroll_if_short(ui, least, |ui| self.problem_and_answer(ui, shell));
    }

    fn problem_and_answer(&mut self, ui: &mut Ui, shell: &Shell) {
        let height = ui.available_height();
        let problem = &mut self.set.problems[self.selected];
        if shell.projector {
            let in_words = || naming::position(&problem.position).capitalised().to_string();
            Text::title(if problem.title.trim().is_empty() { in_words() } else { problem.name() }).show(ui);
            if !problem.notes.is_empty() {
                kit::written_note(ui, &problem.notes, 18.0);
            }
        } else if edit_words(ui, problem) {
            self.revision += 1;
        }
        let position = problem.on_board().clone();
        let (count, state) = (self.set.problems.len(), &mut self.screen.problem);
        let is_revealed = state.revealed.as_ref() == Some(&position);
        let mut analysis = None;
        if is_revealed {
            state.analysis.get(ui, Analyse { position: position.clone() });
            state.analysis.show_failure(ui);
            analysis = state.analysis.last().and_then(|analysis| analysis.as_ref().ok());
        }
        let mut toggles = false;
        kit::bottom_bar(ui, "stepping", |ui| {
            if let Some(analysis) = analysis {
                answer(ui, &position, analysis);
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
            if analysis.is_some() {
                reveal(&buttons.response, (&position, height as u32));
            }
        });
        if toggles {
            state.revealed = if is_revealed { None } else { Some(position.clone()) };
        }
        let arrangement = Arrangement::of(&position);
        state.board.banner(ui, &arrangement);
        let height_of_words = height - ui.available_height();
        if (state.height_of_words - height_of_words).abs() > 1.0 {
            state.height_of_words = height_of_words;
            ui.request_repaint();
        }
        state.board.show(
            ui,
            &arrangement,
            Overlay { analysis, has_banner: true, is_silent: true, ..Overlay::default() },
        );
    }
}

/// Returns whether the title or the notes changed.
fn edit_words(ui: &mut Ui, problem: &mut Problem) -> bool {
    let width = ui.available_width();
    let title = WordsBox::new(phrase!(sets_problem_title), width).font(font(19.0, true));
    let notes = WordsBox::new(phrase!(sets_notes), width).example(phrase!(sets_notes_example)).wrapping();
    let retitled = words_box(ui, &mut problem.title, title);
    let noted = ScrollArea::vertical().max_height(96.0).show(ui, |ui| words_box(ui, &mut problem.notes, notes)).inner;
    retitled || noted
}

fn answer(ui: &mut Ui, position: &Position, analysis: &Analysis) {
    let tone = analysis.outcome.map_or(palette(ui).hint, |outcome| palette(ui).outcome(outcome));
    let mut verdict = vec![analysis.summary()];
    if let Some(&played) = analysis.quickest_wins(position).first() {
        verdict.push(wording::instruction(position, played).sentence());
    }
    let why = analysis.reason.as_ref().map(|reason| explain::summary(position, reason)).unwrap_or_default();
    note(ui, tone, Icon::INFO, |ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        kit::announce(&Text::new(Message::paragraph(verdict)).bold().show(ui));
        Text::new(why).show(ui);
        Text::aside(explain::ANALYSIS_KEY).show(ui);
    });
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
