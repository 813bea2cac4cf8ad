//! Editing a problem in place. Each change goes straight into the set, so that it is saved and recovered like any other.

use super::Sets;
use crate::{
    game::Convention,
    lesson::Prose,
    notation::parse_position_like,
    study::{
        Problem,
        homework::{Ask, Terms},
    },
    ui::widgets::{
        kit::{self, Button, Field, Height, Room, Text, WordsBox, choice_under, palette, theme::font, words_box},
        position_editor::PositionEditor,
        shared_state::Shell,
    },
    words::{Argument, Phrase, msg, phrase},
};
use egui::{Align, Layout, Ui};

pub struct Editing {
    /// What Cancel restores.
    before: Problem,
    /// The set's revision, for as long as it has no unsaved changes but those that Cancel undoes.
    otherwise_saved_at: Option<u64>,
    saved_revision: u64,
    may_be_handed_out: bool,
    editor: PositionEditor,
    notation: Field,
    /// Of the notes, and of the solution.
    previews: [Preview; 2],
}

/// Whether some words hold formulas, which is too slow to find out in every frame.
#[derive(Default)]
struct Preview {
    words: String,
    has_formulas: bool,
}

#[derive(Clone, Copy)]
enum Exit {
    Done,
    Cancel,
}

impl Sets {
    pub(super) fn start_editing(&mut self) {
        self.screen.problem.answer.hide();
        self.screen.editing = self.chosen().map(|problem| Editing {
            before: problem.clone(),
            otherwise_saved_at: (!self.is_unsaved()).then_some(self.revision),
            saved_revision: self.saved_revision,
            may_be_handed_out: self.set.terms != Terms::default(),
            editor: PositionEditor::new(problem.on_board(), None),
            notation: Field::default(),
            previews: Default::default(),
        });
    }

    pub(super) fn edit(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let (Some(mut editing), Some(mut problem)) = (self.screen.editing.take(), self.chosen().cloned()) else {
            return;
        };
        let exit = editing.show(ui, shell, &mut problem, self.selected + 1);
        if let Some(Exit::Cancel) = exit {
            problem = editing.before.clone();
        }
        let is_only_change =
            editing.otherwise_saved_at == Some(self.revision) && editing.saved_revision == self.saved_revision;
        if self.chosen() != Some(&problem) {
            let at = self.selected;
            self.change().problems[at] = problem;
            editing.otherwise_saved_at = is_only_change.then_some(self.revision);
        }
        match exit {
            None => self.screen.editing = Some(editing),
            Some(Exit::Cancel) if is_only_change => self.saved_revision = self.revision,
            Some(_) => {}
        }
        if exit.is_some() {
            kit::scroll_to_top(ui);
        }
    }
}

impl Editing {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell, problem: &mut Problem, number: usize) -> Option<Exit> {
        let mut exit = None;
        kit::side_panel(ui, "problem_editor", Height::Board, |ui| {
            exit = self.heading(ui, number);
            if self.may_be_handed_out {
                Text::aside(phrase!(setting_may_be_out)).colour(palette(ui).hint.text).show(ui);
            }
            self.words(ui, problem);
            ui.add_space(6.0);
            Text::section(phrase!(setting_ending)).show(ui);
            self.editor.convention(ui);
            self.editor.piles(ui, shell);
        });
        kit::stage(ui, Height::Board, |ui| {
            self.notation(ui);
            self.editor.board(ui);
        });
        if self.editor.take_change() {
            self.notation = Field::default();
            ui.request_repaint();
        }
        // A saved game belongs to the position that it was played from.
        (problem.position, problem.game) = if self.editor.position() == self.before.on_board() {
            (self.before.position.clone(), self.before.game.clone())
        } else {
            (self.editor.position().clone(), None)
        };
        exit
    }

    fn heading(&self, ui: &mut Ui, number: usize) -> Option<Exit> {
        let mut exit = None;
        ui.horizontal(|ui| {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                if Button::new(phrase!(setting_done)).primary().enabled(self.notation.error.is_none()).clicked(ui) {
                    exit = Some(Exit::Done);
                }
                if Button::new(phrase!(sets_cancel)).quiet().clicked(ui) {
                    exit = Some(Exit::Cancel);
                }
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    Text::title(msg!(setting_problem, number)).size(20.0).show_cut(ui)
                });
            });
        });
        exit
    }

    /// The board follows what is typed. A mistake stays in the field until it is mended.
    fn notation(&mut self, ui: &mut Ui) {
        if self.notation.error.is_none() {
            self.notation.mirror(self.editor.position());
        }
        // The field spells out "misere", so rubbing that out must mean normal play.
        let like = self.editor.position().under(Convention::Normal);
        let parse = |text: &str| parse_position_like(text, Some(&like));
        let typed = self.notation.show_bare(ui, phrase!(position_field), "", ui.available_width(), false, parse);
        if let Some(position) = typed.changed {
            self.editor.set(position);
            // This change is the field's own, so it keeps its text.
            self.editor.take_change();
        }
        if let Some(error) = &self.notation.error {
            kit::announce(&Text::aside(error.to_message().sentence()).colour(palette(ui).wrong.text).show(ui));
        } else if Room::of(ui) == Room::Ample {
            Text::aside(phrase!(setting_position_advice)).show(ui);
        }
    }

    fn words(&mut self, ui: &mut Ui, problem: &mut Problem) {
        Text::section(phrase!(sets_problem_title)).show(ui);
        let title = WordsBox::new(phrase!(sets_problem_title), ui.available_width()).example(phrase!(setting_optional));
        words_box(ui, &mut problem.title, title.font(font(15.0, true)));
        Text::section(phrase!(setting_question)).show(ui);
        problem.ask = choose_ask(ui, problem.ask()).or(problem.ask);
        Text::aside(problem.ask().question()).show(ui);
        let [notes, solution] = &mut self.previews;
        notes.edit(ui, &mut problem.notes, phrase!(sets_notes), phrase!(sets_notes_example));
        solution.edit(ui, &mut problem.solution, phrase!(setting_solution), phrase!(setting_solution_example));
    }
}

impl Preview {
    fn edit(&mut self, ui: &mut Ui, words: &mut String, name: Phrase, example: Phrase) {
        Text::section(name).show(ui);
        words_box(ui, words, WordsBox::new(name, ui.available_width()).example(example).wrapping());
        if self.words != *words {
            *self = Self { words: words.clone(), has_formulas: Prose::of_note(words).has_formulas() };
        }
        // Always one widget, so that those after it keep their ids.
        ui.push_id(name.to_message(), |ui| {
            if self.has_formulas {
                kit::card(ui, palette(ui).ground, |ui| kit::written_note(ui, words, 15.0));
            }
        });
    }
}

/// Returns a kind of question that has just been chosen.
pub fn choose_ask(ui: &mut Ui, ask: Ask) -> Option<Ask> {
    let button = Button::new(ask.name()).named(msg!(setting_question_is, kind = ask.name()));
    choice_under(ui, button, || Ask::ALL.map(|ask| (ask, ask.name())).into())
}
