//! Asks for a path. The system's dialog can fail exactly as if it were cancelled, so a path can always be typed too.

use crate::{
    game::words,
    ui::widgets::{
        file_request::{FileRequest, Purpose},
        kit::{Button, Icon, Job, Text, announce, modal, note, palette, text_box},
    },
};
use egui::{Context, Id, Key, TextEdit, Ui};
use rfd::{AsyncFileDialog, FileHandle};
use std::{
    path::PathBuf,
    pin::Pin,
    time::{Duration, Instant},
};

/// Nobody cancels a dialog this quickly, so none can have appeared.
const TOO_QUICK: Duration = Duration::from_millis(400);

enum State {
    Native(Job<(Option<PathBuf>, Duration)>),
    Typing {
        path: String,
        problem: Option<String>,
        is_new: bool,
    },
    /// The dialog came back with nothing.
    Cancelled {
        since: f64,
    },
}

pub struct Dialogs {
    /// Knows its parent window. With none, a path is typed.
    native: Option<AsyncFileDialog>,
    open: Option<(FileRequest, State)>,
}

/// macOS needs the dialog to be started on the main thread, so only the waiting is left to the job.
fn native_dialog(ctx: &Context, dialog: AsyncFileDialog, request: &FileRequest) -> Job<(Option<PathBuf>, Duration)> {
    let (began, dialog) = (Instant::now(), dialog.set_title(&request.title));
    let filtered = dialog.clone().add_filter(request.ending().to_uppercase(), &[request.ending()]);
    let choice: Pin<Box<dyn Future<Output = Option<FileHandle>> + Send>> = match request.purpose {
        Purpose::OpenLessons => Box::pin(dialog.pick_folder()),
        Purpose::OpenSet => Box::pin(filtered.pick_file()),
        Purpose::Save(_) | Purpose::SaveSet(_) => Box::pin(filtered.set_file_name(&request.name).save_file()),
    };
    Job::spawn(ctx, move |_| (pollster::block_on(choice).map(|file| file.path().to_owned()), began.elapsed()))
}

impl Drop for Dialogs {
    fn drop(&mut self) {
        if matches!(self.open, Some((_, State::Native(_)))) {
            super::desktop::close_dialog_programs();
        }
    }
}

impl Dialogs {
    pub fn new(native: Option<AsyncFileDialog>) -> Self {
        Self { native, open: None }
    }

    pub fn ask(&mut self, ctx: &Context, request: FileRequest) {
        match (&self.open, self.native.clone()) {
            // That dialog may be lost behind the window, so the new request must not depend on it.
            (Some((_, State::Native(_))), _) => {
                super::desktop::close_dialog_programs();
                self.ask_by_typing(
                    request,
                    None,
                    Some("Another file dialog was still open, so type a path here.".into()),
                );
            }
            (_, Some(dialog)) => {
                self.open = Some((request.clone(), State::Native(native_dialog(ctx, dialog, &request))))
            }
            (_, None) => self.ask_by_typing(request, None, None),
        }
    }

    /// Also how a failed save is offered again, so that nothing is lost.
    pub fn ask_by_typing(&mut self, request: FileRequest, path: Option<PathBuf>, problem: Option<String>) {
        let suggested =
            || std::env::current_dir().unwrap_or_default().join(if request.saves() { &request.name } else { "" });
        let path = path.unwrap_or_else(suggested).display().to_string();
        self.open = Some((request, State::Typing { path, problem, is_new: true }));
    }

    pub fn is_idle(&self) -> bool {
        matches!(self.open, None | Some((_, State::Cancelled { .. })))
    }

    /// Returns a request once its path is known.
    pub fn show(&mut self, ctx: &Context) -> Option<(FileRequest, PathBuf)> {
        let ((request, mut state), now) = (self.open.take()?, ctx.input(|input| input.time));
        match &mut state {
            State::Native(job) => match job.poll() {
                Some((Some(path), _)) if request.is_misnamed(&request.completed(path.clone())) => {
                    self.ask_by_typing(request, Some(path), None)
                }
                // The system asked about replacing the name as it was typed, not with an ending added.
                Some((Some(path), _))
                    if path == request.completed(path.clone()) || !request.completed(path.clone()).exists() =>
                {
                    return Some((request.clone(), request.completed(path)));
                }
                Some((Some(path), _)) => self.ask_by_typing(request.clone(), Some(request.completed(path)), None),
                Some((None, took)) if took < TOO_QUICK => {
                    self.ask_by_typing(request, None, Some("No file dialog is available, so type a path. To get one, install xdg-desktop-portal or zenity.".into()));
                }
                Some((None, _)) => self.open = Some((request, State::Cancelled { since: now })),
                None => {
                    self.open = Some((request, state));
                    return None;
                }
            },
            State::Cancelled { since } if now > *since + 5.0 => {}
            State::Cancelled { .. } => {
                ctx.request_repaint_after_secs(1.0);
                if cancelled_offer(ctx) {
                    self.ask_by_typing(request, None, None)
                } else {
                    self.open = Some((request, state))
                }
                return None;
            }
            State::Typing { path, problem, is_new } => {
                let mut chosen = None;
                let closed = modal(ctx, &request.title, 520.0, |ui| {
                    chosen = typed_path(ui, &request, path, problem.as_deref(), std::mem::take(is_new))
                });
                if !closed && chosen.is_none() {
                    self.open = Some((request, state));
                    return None;
                }
                ctx.request_repaint();
                return chosen.map(|path| (request, path));
            }
        }
        ctx.request_repaint();
        None
    }
}

fn cancelled_offer(ctx: &Context) -> bool {
    let area = egui::Area::new(Id::unique("cancelled"))
        .order(egui::Order::Foreground)
        .anchor(egui::Align2::CENTER_TOP, [0.0, 64.0]);
    let offer = |ui: &mut Ui| {
        Text::new("No file was chosen.").show(ui);
        Button::new("Type a path instead").clicked(ui)
    };
    area.show(ctx, |ui| egui::Frame::popup(ui.style()).show(ui, |ui| ui.horizontal(offer).inner).inner).inner
}

fn typed_path(
    ui: &mut Ui,
    request: &FileRequest,
    text: &mut String,
    problem: Option<&str>,
    is_new: bool,
) -> Option<PathBuf> {
    problem.map(|problem| note(ui, palette(ui).wrong, Icon::INFO, |ui| drop(Text::new(problem).show(ui))));
    let field = ui.add(text_box(ui, TextEdit::singleline(text), ui.available_width(), false)).accessible_name("Path");
    if is_new {
        field.request_focus();
    }
    let typed = text.trim().trim_matches(['"', '\'']);
    let path = request.completed(
        typed.strip_prefix("~/").zip(std::env::home_dir()).map_or_else(|| typed.into(), |(rest, home)| home.join(rest)),
    );
    let is_misnamed = request.is_misnamed(&path);
    if is_misnamed {
        let endings = words::list(request.endings().iter().map(|ending| format!(".{ending}")), "or");
        announce(
            &Text::new(format!("The name must end in {endings}, since that is what the file holds."))
                .colour(palette(ui).wrong.text)
                .show(ui),
        );
    }
    let is_usable = !typed.is_empty() && !is_misnamed;
    let replaces = request.saves() && is_usable && path.exists();
    if replaces {
        let name = path.file_name().unwrap_or_default().display();
        announce(&Text::new(format!("“{name}” already exists. Replace it, or type another name.")).show(ui));
    }
    // Replacing a file takes a deliberate click.
    let entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter)) && !replaces && is_usable;
    let buttons = |ui: &mut Ui| {
        let label = if replaces {
            "Replace the file"
        } else if request.saves() {
            "Save here"
        } else {
            "Open this"
        };
        let clicked = Button::new(label).primary().enabled(is_usable).clicked(ui);
        if let Some(ron) = request.ron.as_ref().filter(|_| request.saves())
            && Button::new("Copy as RON").clicked(ui)
        {
            ui.copy_text(ron.clone());
        }
        clicked
    };
    (ui.horizontal(buttons).inner || entered).then_some(path)
}
