//! Replacing the open set, and the question asked before unsaved work is dropped.

use super::Sets;
use crate::{
    files::Origin,
    platform::Storage,
    study::ProblemSet,
    ui::widgets::{
        kit::{Button, Text, modal},
        shared_state::{Action, Shell},
    },
    words::phrase,
};
use egui::{Context, ViewportCommand};

/// What would drop the open set.
pub enum Incoming {
    Set(Box<ProblemSet>, Option<Origin>),
    Quit,
}

/// What will go ahead once nothing is unsaved.
pub struct Waiting {
    incoming: Incoming,
    answer: Answer,
}

/// What has been said to "Save the set first?".
#[derive(Clone, Copy, PartialEq, Eq)]
enum Answer {
    NoneYet,
    Save,
    Drop,
}

impl Sets {
    pub fn replace(&mut self, incoming: Incoming) {
        self.waiting = Some(Waiting { incoming, answer: Answer::NoneYet });
    }

    /// Asks about unsaved changes, and then lets in what was waiting. Nothing is let in while files are being written.
    pub fn show_question(&mut self, ctx: &Context, shell: &mut Shell, storage: &dyn Storage, is_writing: bool) {
        if self.wants_save {
            ctx.request_repaint();
        }
        if is_writing || self.wants_save {
            return;
        }
        if self.is_unsaved() && self.answer() == Some(Answer::NoneYet) {
            self.ask(ctx, shell);
        }
        let is_saved = !self.is_unsaved();
        if !is_saved && self.answer() != Some(Answer::Drop) {
            return;
        }
        let Some(Waiting { incoming, answer }) = self.waiting.take() else { return };
        match incoming {
            Incoming::Quit => {
                self.saved_revision = self.revision;
                ctx.send_viewport_cmd(ViewportCommand::Close);
            }
            // What was read before a save may be the very file that has now been saved.
            Incoming::Set(_, Some(origin)) if answer == Answer::Save || is_saved && storage.has_changed(&origin) => {
                shell.act(Action::Reread(origin.location));
            }
            Incoming::Set(set, origin) => {
                shell.progress.note_set_file(origin.as_ref().map(|origin| &origin.location));
                let revision = self.revision + 1;
                *self = Self {
                    set: *set,
                    origin,
                    revision,
                    saved_revision: revision,
                    opened_at: revision,
                    ..Self::default()
                };
                ctx.request_repaint();
            }
        }
    }

    fn answer(&self) -> Option<Answer> {
        Some(self.waiting.as_ref()?.answer)
    }

    fn ask(&mut self, ctx: &Context, shell: &mut Shell) {
        let (mut answer, mut cancels) = (Answer::NoneYet, false);
        let closed = modal(ctx, phrase!(sets_save_first), 440.0, |ui| {
            Text::new(phrase!(sets_has_changes)).show(ui);
            ui.horizontal_wrapped(|ui| {
                if Button::new(phrase!(sets_save_it)).primary().clicked(ui) {
                    answer = Answer::Save;
                }
                if Button::new(phrase!(sets_drop)).clicked(ui) {
                    answer = Answer::Drop;
                }
                cancels = Button::new(phrase!(sets_cancel)).clicked(ui);
            });
        });
        if answer == Answer::Save {
            self.save(shell, false);
            ctx.request_repaint();
        }
        if closed || cancels {
            self.waiting = None;
        } else if let Some(waiting) = &mut self.waiting {
            waiting.answer = answer;
        }
    }

    /// Called when no save is under way or being asked about: whatever was waiting for one is forgotten.
    pub fn stop_waiting(&mut self) {
        if self.is_unsaved() && !self.wants_save && self.answer() == Some(Answer::Save) {
            self.waiting = None;
        }
    }

    /// A save has failed, and the user must see that before the window goes.
    pub fn call_off_quitting(&mut self) {
        if matches!(self.waiting, Some(Waiting { incoming: Incoming::Quit, answer: Answer::NoneYet })) {
            self.waiting = None;
        }
    }
}
