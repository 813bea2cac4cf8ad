//! The problem set that is open: its changes, its file, and the question asked before unsaved work is dropped.

mod screen;
mod worksheet;

use crate::{
    files::{self, Location, MAX_POSITIONS, Origin, Unsaved},
    game::{MAX_PILES, Position, words},
    platform::{Save, Storage},
    requests::Document,
    study::{Problem, ProblemSet},
    ui::widgets::{
        file_request::{FileRequest, Placed, Purpose, SetSave},
        kit::{Button, Text, modal},
        shared_state::{Action, Shell},
    },
    words::msg,
};
use egui::{Context, ViewportCommand};

/// What would drop the open set.
pub enum Incoming {
    Set(Box<ProblemSet>, Option<Origin>),
    Quit,
}

/// What will go ahead once nothing is unsaved.
struct Waiting {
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

#[derive(Default)]
pub struct Sets {
    set: ProblemSet,
    origin: Option<Origin>,
    revision: u64,
    saved_revision: u64,
    opened_at: u64,
    selected: usize,
    waiting: Option<Waiting>,
    /// A save to the set's own file is waiting its turn.
    wants_save: bool,
    screen: screen::State,
}

impl Sets {
    /// The revision of a set that has come back after a crash.
    const RECOVERED: u64 = 1;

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
        self.revision == 0 && self.waiting.is_none()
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

    pub fn unsaved_revision(&self) -> Option<u64> {
        self.is_unsaved().then_some(self.revision)
    }

    fn file_name(&self) -> Option<String> {
        Some(self.origin.as_ref()?.location.name())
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
        self.waiting = Some(Waiting { incoming, answer: Answer::NoneYet });
    }

    pub fn save(&mut self, shell: &mut Shell, elsewhere: bool) {
        if self.origin.is_some() && !elsewhere {
            self.wants_save = true;
        } else {
            shell.act(Action::File(self.save_request()));
        }
    }

    fn save_request(&self) -> FileRequest {
        let own_name = self.file_name().filter(|name| name.ends_with(".ron"));
        FileRequest {
            title: msg!(filing_save_set),
            name: own_name.unwrap_or_else(|| "problems.ron".into()),
            purpose: Purpose::SaveSet(SetSave { opened_at: self.opened_at, has_warned: false }),
            ron: Some(files::set_text(&self.set)),
        }
    }

    /// A save that needs no dialog.
    pub fn take_save(&mut self) -> Option<Placed> {
        if !self.wants_save {
            return None;
        }
        self.wants_save = false;
        let location = self.origin.as_ref()?.location.clone();
        Some(Placed { request: self.save_request(), location })
    }

    /// `None` if another set has been opened since the save was asked for.
    pub fn as_it_stands(&self, asked: SetSave, location: Location) -> Option<Save> {
        if asked.opened_at != self.opened_at {
            return None;
        }
        let guarded = if asked.has_warned { None } else { self.origin.clone() };
        Some(Save { location, document: Document::Set(self.set.clone()), guarded })
    }

    pub fn saved(&mut self, shell: &mut Shell, origin: Origin, revision: u64) {
        if revision >= self.opened_at {
            shell.progress.note_set_file(Some(&origin.location));
            (self.origin, self.saved_revision) = (Some(origin), revision);
        }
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

    fn change(&mut self) -> &mut ProblemSet {
        self.revision += 1;
        &mut self.set
    }
}
