//! Asks where a file is. The system's dialog can fail exactly as if it were cancelled, so a path can always be typed.

use crate::{
    files::Location,
    platform::{self, Choice, Job, Storage},
    ui::widgets::{
        file_request::{FileRequest, Placed, Purpose},
        kit::{Button, Icon, Text, announce, has_finger, modal, note, palette, text_box},
    },
    words::{Message, msg, say},
};
use egui::{Context, Id, Key, TextEdit, Ui};
use std::rc::Rc;

/// How long the offer to type a path stays, after the system's dialog is cancelled.
const OFFER_SECONDS: f64 = 5.0;

enum State {
    System(Job<Choice>),
    Typing(Typing),
    /// The system's dialog came back with nothing.
    Cancelled {
        since: f64,
    },
}

struct Typing {
    text: String,
    problem: Option<Message>,
    is_new: bool,
}

struct Asking {
    request: FileRequest,
    state: State,
}

/// Where a frame leaves a dialog.
enum Step {
    Stay,
    Become(State),
    Answer(Location),
    Many(Vec<Location>),
    Close,
}

pub enum Answer {
    One(Box<Placed>),
    /// Files to open together.
    Many(Vec<Location>),
}

pub struct Dialogs {
    /// With none, a path is typed.
    system: Option<Box<dyn platform::Dialogs>>,
    storage: Rc<dyn Storage>,
    asking: Option<Asking>,
}

impl Dialogs {
    pub fn new(system: Option<Box<dyn platform::Dialogs>>, storage: Rc<dyn Storage>) -> Self {
        Self { system, storage, asking: None }
    }

    pub fn ask(&mut self, request: FileRequest) {
        let state = match (&self.asking, &self.system) {
            // That dialog may be lost behind the window, so the new request must not depend on it.
            (Some(Asking { state: State::System(_), .. }), _) if self.storage.has_paths() => {
                self.typing(&request, None, Some(msg!(filing_dialog_still_open)))
            }
            // A download asks for no name, and a set needs its own, by which it is found again.
            _ if !self.storage.has_paths() && matches!(request.purpose, Purpose::SaveSet(_)) => {
                self.typing(&request, None, None)
            }
            (_, Some(system)) => State::System(system.choose(request.question())),
            (_, None) => self.typing(&request, None, None),
        };
        self.asking = Some(Asking { request, state });
    }

    /// Offers a failed save again, so that nothing is lost.
    pub fn ask_again(&mut self, request: FileRequest, location: Location, problem: Message) {
        let state = self.typing(&request, Some(location), Some(problem));
        self.asking = Some(Asking { request, state });
    }

    fn typing(&self, request: &FileRequest, location: Option<Location>, problem: Option<Message>) -> State {
        let name = if request.saves() { &request.name } else { "" };
        let location = location.unwrap_or_else(|| self.storage.suggest(name));
        State::Typing(Typing { text: location.to_string(), problem, is_new: true })
    }

    pub fn is_idle(&self) -> bool {
        matches!(self.asking, None | Some(Asking { state: State::Cancelled { .. }, .. }))
    }

    /// Returns a request once its file is known.
    pub fn show(&mut self, ctx: &Context) -> Option<Answer> {
        let Asking { request, mut state } = self.asking.take()?;
        let now = ctx.input(|input| input.time);
        let step = match &mut state {
            State::System(job) => match job.outcome() {
                None => Step::Stay,
                Some(Ok(Choice::Chosen(location))) => self.take_choice(&request, location),
                Some(Ok(Choice::Many(files))) => Step::Many(files),
                Some(_) if !self.storage.has_paths() => Step::Close,
                Some(Ok(Choice::Cancelled)) => Step::Become(State::Cancelled { since: now }),
                Some(Ok(Choice::Unavailable) | Err(_)) => {
                    Step::Become(self.typing(&request, None, Some(msg!(filing_no_dialog))))
                }
            },
            State::Cancelled { since } if now > *since + OFFER_SECONDS => Step::Close,
            State::Cancelled { .. } => {
                ctx.request_repaint_after_secs(1.0);
                if offer_typing(ctx) { Step::Become(self.typing(&request, None, None)) } else { Step::Stay }
            }
            State::Typing(typing) => typing.show(ctx, &request, &*self.storage),
        };
        if !matches!(step, Step::Stay) {
            ctx.request_repaint();
        }
        match step {
            Step::Stay => self.asking = Some(Asking { request, state }),
            Step::Become(state) => self.asking = Some(Asking { request, state }),
            Step::Answer(location) => return Some(Answer::One(Box::new(Placed { request, location }))),
            Step::Many(files) => return Some(Answer::Many(files)),
            Step::Close => {}
        }
        None
    }

    fn take_choice(&self, request: &FileRequest, chosen: Location) -> Step {
        let completed = request.completed(chosen.clone());
        if request.is_misnamed(&completed) {
            return Step::Become(self.typing(request, Some(chosen), None));
        }
        // The system asked about replacing the name as it was typed, not with an ending added.
        if completed != chosen && self.storage.exists(&completed) {
            return Step::Become(self.typing(request, Some(completed), None));
        }
        Step::Answer(completed)
    }
}

/// Returns whether the offer was taken.
fn offer_typing(ctx: &Context) -> bool {
    let area = egui::Area::new(Id::unique("cancelled"))
        .order(egui::Order::Foreground)
        .anchor(egui::Align2::CENTER_TOP, [0.0, 64.0]);
    let offer = |ui: &mut Ui| {
        Text::new(say!(filing_none_chosen)).show(ui);
        Button::new(say!(filing_type_instead)).clicked(ui)
    };
    area.show(ctx, |ui| egui::Frame::popup(ui.style()).show(ui, |ui| ui.horizontal(offer).inner).inner).inner
}

impl Typing {
    fn show(&mut self, ctx: &Context, request: &FileRequest, storage: &dyn Storage) -> Step {
        let mut chosen = None;
        let is_closed = modal(ctx, &request.title, 520.0, |ui| chosen = self.contents(ui, request, storage));
        match chosen {
            Some(location) => Step::Answer(location),
            None if is_closed => Step::Close,
            None => Step::Stay,
        }
    }

    fn contents(&mut self, ui: &mut Ui, request: &FileRequest, storage: &dyn Storage) -> Option<Location> {
        if let Some(problem) = &self.problem {
            note(ui, palette(ui).wrong, Icon::INFO, |ui| {
                Text::new(problem).show(ui);
            });
        }
        let field = ui
            .add(text_box(ui, TextEdit::singleline(&mut self.text), ui.available_width(), false))
            .accessible_name(if storage.has_paths() { say!(filing_path) } else { say!(browser_file_name) });
        if self.is_new && !has_finger(ui) {
            field.request_focus();
            self.is_new = false;
        }
        let typed = self.text.trim().trim_matches(['"', '\'']);
        let location = request.completed(storage.locate(typed));
        let is_misnamed = request.is_misnamed(&location);
        if is_misnamed {
            let endings = Message::or(request.endings().iter().map(|ending| format!(".{ending}")));
            announce(&Text::new(say!(filing_must_end_in, endings)).colour(palette(ui).wrong.text).show(ui));
        }
        let is_usable = !typed.is_empty() && !is_misnamed;
        let replaces = request.saves() && is_usable && storage.exists(&location);
        if replaces {
            announce(&Text::new(say!(filing_exists, name = location.name())).show(ui));
        }
        // Replacing a file takes a deliberate click.
        let mut is_chosen =
            field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter)) && !replaces && is_usable;
        ui.horizontal(|ui| {
            let label = if replaces {
                say!(filing_replace)
            } else if !storage.has_paths() {
                say!(browser_download)
            } else if request.saves() {
                say!(filing_save_here)
            } else {
                say!(filing_open_this)
            };
            is_chosen |= Button::new(label).primary().enabled(is_usable).clicked(ui);
            let Some(ron) = &request.ron else { return };
            if Button::new(say!(filing_copy_ron)).clicked(ui) {
                ui.copy_text(ron.clone());
            }
        });
        is_chosen.then_some(location)
    }
}
