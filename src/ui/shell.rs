//! What every screen shares: progress, notices, and requests to the rest of the app.

use super::{
    command::Command,
    dialogs::FileRequest,
    kit::{Button, Icon},
    notices::Notices,
};
use crate::{
    files::{Progress, Screen},
    game::Position,
    lesson::Link,
    study::explore::View,
};
use egui::Ui;
use std::{
    hash::{BuildHasher, RandomState},
    path::PathBuf,
};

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

#[derive(Default)]
pub struct Shell {
    pub progress: Progress,
    pub projector: bool,
    pub requests: Vec<Request>,
    pub notices: Notices,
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

    pub fn inform(&mut self, news: impl ToString) {
        self.notices.inform(news.to_string());
    }

    pub fn complain(&mut self, problem: impl ToString) {
        self.notices.complain(problem.to_string());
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
}
