//! The problem set that is open: its changes, its file, and the question asked before unsaved work is dropped.

mod screen;
mod worksheet;

use super::{
    dialogs::{FileRequest, Purpose, modal},
    kit::{Button, Text},
    shell::{Request, Shell},
};
use crate::{
    files::{self, FileError, Origin, Unsaved},
    game::{Position, words},
    study::{Problem, ProblemSet},
};
use egui::{Context, ViewportCommand};
use std::{
    path::{Path, PathBuf},
    sync::{Arc, Mutex},
};

/// What would drop the open set.
pub enum Incoming {
    Set(Box<ProblemSet>, Option<PathBuf>),
    Quit,
}

#[derive(Default)]
pub struct Sets {
    set: ProblemSet,
    origin: Option<Origin>,
    revision: u64,
    saved_revision: u64,
    selected: usize,
    /// Goes ahead once nothing is unsaved, with whether the question is still being asked.
    incoming: Option<(Incoming, bool)>,
    /// A save that needs no dialog.
    save: Option<(FileRequest, PathBuf)>,
    screen: screen::State,
}

impl Sets {
    pub fn recovered(unsaved: Option<Unsaved>) -> Self {
        unsaved.map_or_else(Self::default, |Unsaved { set, origin }| Self {
            set,
            origin,
            revision: 1,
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

    /// Returns what to tell the user.
    pub fn add(&mut self, problem: Problem) -> String {
        self.selected = self.set.problems.len();
        self.set.problems.push(problem);
        self.revision += 1;
        format!("Added to the set, which now has {}.", words::count(self.set.problems.len(), "position"))
    }

    pub fn replace(&mut self, incoming: Incoming) {
        self.incoming = Some((incoming, true));
    }

    pub fn save(&mut self, shell: &mut Shell, elsewhere: bool) {
        let (set, ron) = (self.set.clone(), Some(files::set_text(&self.set)));
        // Another copy's saved work is replaced only after one warning.
        let own = Mutex::new(self.origin.clone());
        let write =
            move |path: &Path, _: &_| match own.lock().ok().and_then(|mut own| own.take_if(|own| own.path == path)) {
                Some(own) if own.has_changed_elsewhere() => Err(FileError::new(
                    path,
                    None,
                    "it has been changed elsewhere since you opened it. Choose another name to keep both",
                )),
                _ => files::save_set(path, &set),
            };
        let purpose = Purpose::SaveSet(Arc::new(write), self.revision);
        let request = FileRequest { title: "Save the set".into(), name: "problems.ron".into(), purpose, ron };
        match self.origin.as_ref().filter(|_| !elsewhere) {
            Some(origin) => self.save = Some((request, origin.path.clone())),
            None => shell.request(Request::File(request)),
        }
    }

    pub fn take_save(&mut self) -> Option<(FileRequest, PathBuf)> {
        self.save.take()
    }

    pub fn saved(&mut self, shell: &mut Shell, path: PathBuf, revision: u64) {
        if revision >= self.saved_revision {
            shell.progress.note_set_file(Some(&path));
            (self.origin, self.saved_revision) = (Some(Origin::now(path)), revision);
        }
    }

    pub fn show_question(&mut self, ctx: &Context, shell: &mut Shell) {
        if ctx.input(|input| input.viewport().close_requested()) && self.is_unsaved() {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            self.replace(Incoming::Quit);
        }
        if self.is_unsaved() && matches!(self.incoming, Some((_, true))) {
            let closed = modal(ctx, "Save the set first?", 440.0, |ui| {
                Text::new("The problem set has changes that are not saved.").show(ui);
                ui.horizontal(|ui| {
                    if Button::new("Save it").primary().clicked(ui) {
                        self.incoming.iter_mut().for_each(|incoming| incoming.1 = false);
                        self.save(shell, false);
                    }
                    if Button::new("Drop the changes").clicked(ui) {
                        self.saved_revision = self.revision;
                    }
                    self.incoming.take_if(|_| Button::new("Cancel").clicked(ui));
                });
            });
            self.incoming.take_if(|_| closed);
        }
        let is_saved = !self.is_unsaved();
        match self.incoming.take_if(|_| is_saved) {
            Some((Incoming::Quit, _)) => ctx.send_viewport_cmd(ViewportCommand::Close),
            Some((Incoming::Set(set, path), _)) => {
                shell.progress.note_set_file(path.as_deref());
                *self = Self {
                    set: *set,
                    origin: path.map(Origin::now),
                    revision: self.revision + 1,
                    saved_revision: self.revision + 1,
                    ..Self::default()
                };
                ctx.request_repaint();
            }
            None if self.save.is_some() => ctx.request_repaint(),
            None => {}
        }
    }

    /// Called when a file dialog ends with nothing saved: whatever was waiting for that save is forgotten.
    pub fn stop_waiting(&mut self) {
        self.incoming.take_if(|incoming| !incoming.1);
    }

    fn change(&mut self) -> &mut ProblemSet {
        self.revision += 1;
        &mut self.set
    }
}
