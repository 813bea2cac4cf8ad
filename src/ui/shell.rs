//! What every screen shares: progress, notices, and requests to the rest of the app.

use super::{
    command::Command,
    dialogs::FileRequest,
    kit::{Button, Icon, Text, announce, note, palette},
};
use crate::{
    files::{Progress, Screen},
    game::Position,
    lesson::Link,
    study::explore::View,
};
use egui::{Align2, Area, Context, Id, Order, Ui, vec2};
use std::{
    hash::{BuildHasher, RandomState},
    path::PathBuf,
};

const NOTICE_SECONDS: f64 = 3.0;

pub enum Request {
    Show(Screen, Position),
    Calculate(Position),
    Explore(View),
    /// Adds what is on show to the problem set.
    Collect,
    /// Saves what is on show as RON.
    Export,
    ResetProgress,
    Follow(Link),
    File(FileRequest),
    Open(PathBuf),
}

struct Notice {
    text: String,
    is_problem: bool,
    /// Good news goes by itself; a problem stays until it is closed.
    shown_at: Option<f64>,
}

#[derive(Default)]
pub struct Shell {
    pub progress: Progress,
    pub projector: bool,
    pub requests: Vec<Request>,
    notices: Vec<Notice>,
}

pub fn fresh_seed() -> u64 {
    // Tests see the same games and puzzles on every run.
    if cfg!(test) { 1901 } else { RandomState::new().hash_one(0) % 1_000_000 }
}

impl Shell {
    pub fn request(&mut self, request: Request) {
        self.requests.push(request);
    }

    pub fn follow(&mut self, link: Option<Link>) {
        self.requests.extend(link.map(Request::Follow));
    }

    pub fn animates(&self) -> bool {
        !self.progress.settings.reduced_motion
    }

    pub fn inform(&mut self, text: impl ToString) {
        self.notify(text.to_string(), false);
    }

    pub fn complain(&mut self, problem: impl ToString) {
        self.notify(problem.to_string(), true);
    }

    pub fn clear_notices(&mut self) {
        self.notices.clear();
    }

    fn notify(&mut self, text: String, is_problem: bool) {
        self.notices.retain(|notice| notice.is_problem && notice.text != text);
        self.notices.drain(..self.notices.len().saturating_sub(2));
        self.notices.push(Notice { text, is_problem, shown_at: None });
    }

    /// One click takes the position to any other screen. Laid out from the right.
    pub fn send_buttons(&mut self, ui: &mut Ui, from: Screen, position: Option<&Position>) {
        let position = position.filter(|position| !position.piles.is_empty());
        let gap = std::mem::replace(&mut ui.spacing_mut().item_spacing.x, 2.0);
        if from != Screen::Sets
            && Button::icon_only(Icon::COLLECT, Command::Collect.label())
                .tip(Command::Collect.tip(ui))
                .enabled(position.is_some())
                .clicked(ui)
        {
            self.request(Request::Collect);
        }
        let others = [
            (Screen::Explore, Icon::EXPLORE, "Plot around this position"),
            (Screen::Induction, Icon::INDUCTION, "Step through this position"),
            (Screen::Play, Icon::PLAY, "Play this position"),
        ];
        for (screen, icon, label) in others.into_iter().filter(|other| other.0 != from) {
            if Button::icon_only(icon, label).enabled(position.is_some()).clicked(ui) {
                self.requests.extend(position.map(|position| Request::Show(screen, position.clone())));
            }
        }
        ui.spacing_mut().item_spacing.x = gap;
    }

    pub fn show_notices(&mut self, ctx: &Context) {
        let now = ctx.input(|input| input.time);
        self.notices
            .retain_mut(|notice| notice.is_problem || now < *notice.shown_at.get_or_insert(now) + NOTICE_SECONDS);
        if self.notices.is_empty() {
            return;
        }
        let escaped = ctx.input(|input| input.key_pressed(egui::Key::Escape));
        let area = Area::new(Id::unique("notices"))
            .order(Order::Foreground)
            .interactable(self.notices.iter().any(|notice| notice.is_problem));
        area.anchor(Align2::CENTER_TOP, vec2(0.0, 64.0)).show(ctx, |ui| {
            ui.set_width(500.0_f32.min(ctx.content_rect().width() - 32.0));
            self.notices.retain(|notice| {
                let (tone, icon) =
                    if notice.is_problem { (palette(ui).wrong, Icon::INFO) } else { (palette(ui).accent, Icon::TICK) };
                notice.shown_at.inspect(|shown| ctx.request_repaint_after_secs((shown + NOTICE_SECONDS - now) as f32));
                let mut closed = escaped;
                egui::Frame::new().shadow(ui.visuals().popup_shadow).corner_radius(12).show(ui, |ui| {
                    note(ui, tone, icon, |ui| {
                        announce(&Text::new(&notice.text).show(ui));
                        closed |= notice.is_problem && Button::new("Dismiss").clicked(ui);
                    });
                });
                !closed
            });
        });
    }
}
