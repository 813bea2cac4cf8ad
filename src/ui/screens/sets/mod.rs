//! The problem set that is open: its changes, its file, and the question asked before unsaved work is dropped.

mod screen;
mod worksheet;

use crate::{
    files::{self, FileError, MAX_POSITIONS, Origin, Unsaved},
    game::{MAX_PILES, Position, words},
    study::{Problem, ProblemSet},
    ui::widgets::{
        file_request::{FileRequest, Purpose, SetSave},
        kit::{Button, Text, modal},
        shared_state::{Action, Shell},
    },
};
use egui::{Context, ViewportCommand};
use std::path::{Path, PathBuf};

pub const CHANGED_ELSEWHERE: &str =
    "it has been changed elsewhere since you opened it. Choose another name to keep both";

/// What would drop the open set.
pub enum Incoming {
    Set(Box<ProblemSet>, Option<Origin>),
    Quit,
}

/// What has been said to "Save the set first?".
#[derive(Clone, Copy, PartialEq, Eq)]
enum Answer {
    NoneYet,
    Save,
    Drop,
}

#[derive(Default)]
pub struct Sets {
    set: ProblemSet,
    origin: Option<Origin>,
    revision: u64,
    saved_revision: u64,
    opened_at: u64,
    selected: usize,
    /// Goes ahead once nothing is unsaved.
    incoming: Option<(Incoming, Answer)>,
    /// A save to the set's own file is waiting its turn.
    wants_save: bool,
    screen: screen::State,
}

impl Sets {
    /// The revision of a set that has come back after a crash.
    pub const RECOVERED: u64 = 1;

    pub fn recovered(unsaved: Option<Unsaved>) -> Self {
        unsaved.map_or_else(Self::default, |Unsaved { set, origin }| Self {
            set,
            origin,
            revision: Self::RECOVERED,
            ..Self::default()
        })
    }

    pub fn for_recovery(&self) -> Unsaved {
        Unsaved { set: self.set.clone(), origin: self.origin.clone() }
    }

    /// Whether nothing has been opened, added or recovered yet.
    pub fn is_untouched(&self) -> bool {
        self.revision == 0 && self.incoming.is_none()
    }

    #[cfg(test)]
    pub fn set(&self) -> &ProblemSet {
        &self.set
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn is_unsaved(&self) -> bool {
        self.revision != self.saved_revision
    }

    pub fn chosen(&self) -> Option<&Problem> {
        self.set.problems.get(self.selected)
    }

    pub fn position(&self) -> Option<Position> {
        self.chosen().map(|problem| problem.on_board().clone())
    }

    /// Refuses what would keep the set from being saved. Either way, returns what to tell the user.
    pub fn add(&mut self, problem: Problem) -> Result<String, &'static str> {
        if self.set.problems.len() >= MAX_POSITIONS {
            return Err("That can't be added: a set can hold at most 10,000 positions.");
        }
        if problem.position.piles.len() > MAX_PILES {
            return Err("That can't be added: a position in a set can have at most 1,000 piles.");
        }
        self.selected = self.set.problems.len();
        self.change().problems.push(problem);
        Ok(format!("Added to the set, which now has {}.", words::count(self.set.problems.len(), "position")))
    }

    pub fn replace(&mut self, incoming: Incoming) {
        self.incoming = Some((incoming, Answer::NoneYet));
    }

    pub fn save(&mut self, shell: &mut Shell, elsewhere: bool) {
        if self.origin.is_some() && !elsewhere {
            self.wants_save = true;
        } else {
            shell.act(Action::File(self.save_request()));
        }
    }

    fn save_request(&self) -> FileRequest {
        let own_name = self.origin.as_ref().and_then(|origin| origin.path.file_name()?.to_str());
        FileRequest {
            title: "Save the set".into(),
            name: own_name.filter(|name| name.ends_with(".ron")).unwrap_or("problems.ron").into(),
            purpose: Purpose::SaveSet(SetSave { opened_at: self.opened_at, has_warned: false }),
            ron: Some(files::set_text(&self.set)),
        }
    }

    /// A save that needs no dialog.
    pub fn take_save(&mut self) -> Option<(FileRequest, PathBuf)> {
        let path = self.origin.as_ref().filter(|_| std::mem::take(&mut self.wants_save))?.path.clone();
        Some((self.save_request(), path))
    }

    /// What writes the set as it now stands, unless another has been opened since the save was asked for.
    pub fn writer(&self, save: SetSave) -> Option<impl FnOnce(&Path) -> Result<(), FileError> + Send + use<>> {
        let (set, origin) = (self.set.clone(), self.origin.clone().filter(|_| !save.has_warned));
        let write = move |path: &Path| match origin {
            Some(origin) if origin.is_at(path) && origin.has_changed_elsewhere() => {
                Err(FileError::new(path, None, CHANGED_ELSEWHERE))
            }
            _ => files::save_set(path, &set),
        };
        (save.opened_at == self.opened_at).then_some(write)
    }

    pub fn saved(&mut self, shell: &mut Shell, origin: Origin, revision: u64) {
        if revision >= self.opened_at {
            shell.progress.note_set_file(Some(&origin.path));
            (self.origin, self.saved_revision) = (Some(origin), revision);
        }
    }

    /// Asks about unsaved changes, and then lets in what was waiting. Nothing is let in while files are being written.
    pub fn show_question(&mut self, ctx: &Context, shell: &mut Shell, is_writing: bool) {
        if self.wants_save {
            ctx.request_repaint();
        }
        if is_writing || self.wants_save {
            return;
        }
        if self.is_unsaved() && matches!(self.incoming, Some((_, Answer::NoneYet))) {
            self.ask(ctx, shell);
        }
        let is_saved = !self.is_unsaved();
        let Some((incoming, answer)) = self.incoming.take_if(|incoming| is_saved || incoming.1 == Answer::Drop) else {
            return;
        };
        match incoming {
            Incoming::Quit => {
                self.saved_revision = self.revision;
                ctx.send_viewport_cmd(ViewportCommand::Close);
            }
            // What was read before a save may be the very file that has now been saved.
            Incoming::Set(_, Some(origin)) if answer == Answer::Save || is_saved && origin.has_changed_elsewhere() => {
                shell.act(Action::Reread(origin.path));
            }
            Incoming::Set(set, origin) => {
                shell.progress.note_set_file(origin.as_ref().map(|origin| &*origin.path));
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

    fn ask(&mut self, ctx: &Context, shell: &mut Shell) {
        let (mut answer, mut cancels) = (Answer::NoneYet, false);
        let closed = modal(ctx, "Save the set first?", 440.0, |ui| {
            Text::new("The problem set has changes that are not saved.").show(ui);
            ui.horizontal(|ui| {
                if Button::new("Save it").primary().clicked(ui) {
                    answer = Answer::Save;
                }
                if Button::new("Drop the changes").clicked(ui) {
                    answer = Answer::Drop;
                }
                cancels = Button::new("Cancel").clicked(ui);
            });
        });
        if answer == Answer::Save {
            self.save(shell, false);
            ctx.request_repaint();
        }
        self.incoming = self.incoming.take().filter(|_| !closed && !cancels).map(|(incoming, _)| (incoming, answer));
    }

    /// Called when no save is under way or being asked about: whatever was waiting for one is forgotten.
    pub fn stop_waiting(&mut self) {
        if self.is_unsaved() && !self.wants_save {
            self.incoming.take_if(|incoming| incoming.1 == Answer::Save);
        }
    }

    /// A save has failed, and the user must see that before the window goes.
    pub fn call_off_quitting(&mut self) {
        self.incoming.take_if(|incoming| matches!(incoming, (Incoming::Quit, Answer::NoneYet)));
    }

    fn change(&mut self) -> &mut ProblemSet {
        self.revision += 1;
        &mut self.set
    }
}
