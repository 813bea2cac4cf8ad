//! Opening, exporting and dropping files. A bad file changes nothing.

use super::App;
use crate::{
    files::{self, FileError, Origin, Screen, Warning},
    game::words,
    study::ProblemSet,
    ui::{
        screens::sets::{CHANGED_ELSEWHERE, Incoming},
        widgets::{
            file_request::{FileRequest, Purpose},
            kit::Job,
            shared_state::Action,
        },
    },
};
use egui::{Context, ViewportCommand};
use std::{collections::VecDeque, path::PathBuf};

type FileJob<T> = Job<Result<T, FileError>>;

/// Where a file goes once it is read.
#[derive(Clone, Copy)]
pub enum Destination {
    /// To the screen that suits what it holds, and then to any that was asked for.
    Fitting(Option<Screen>),
    Set,
    /// The set that was open last time. If it has gone or been spoilt, nobody has asked for it yet.
    LastSet,
}

struct Saving {
    request: FileRequest,
    path: PathBuf,
    /// The set's revision when the writing started.
    revision: u64,
    job: FileJob<(Origin, Warning)>,
}

#[derive(Default)]
pub struct Filing {
    opening: Vec<(Destination, FileJob<(ProblemSet, Origin)>)>,
    /// Files are written one at a time, so that an older save never lands on a newer one.
    saving: Option<Saving>,
    to_save: VecDeque<(FileRequest, PathBuf)>,
    /// Each is offered again once no other dialog is open.
    failed: VecDeque<(FileRequest, FileError)>,
}

impl Filing {
    pub fn open(&mut self, ctx: &Context, path: PathBuf, destination: Destination) {
        self.opening.retain(|earlier| matches!(earlier.0, Destination::LastSet));
        self.opening.push((destination, Job::spawn(ctx, move |_| Origin::open(path))));
    }

    pub fn is_writing(&self) -> bool {
        self.saving.is_some() || !self.to_save.is_empty() || !self.failed.is_empty()
    }
}

impl App {
    pub(super) fn open_file(&mut self, ctx: &Context, path: PathBuf, screen: Option<Screen>) {
        if path.is_dir() {
            self.shell.progress.screen = Screen::Learn;
            return self.learn.open_folder(ctx, path);
        }
        self.filing.open(ctx, path, Destination::Fitting(screen));
    }

    /// Holds the window open while there is work to lose. It draws nothing, so it also runs while the window is hidden.
    pub fn guard_close(&mut self, ctx: &Context) {
        if ctx.input(|input| input.viewport().close_requested()) && (self.sets.is_unsaved() || self.filing.is_writing())
        {
            use ViewportCommand::{CancelClose, Focus, Minimized, RequestPaintWhileHidden};
            [CancelClose, Minimized(false), Focus, RequestPaintWhileHidden]
                .into_iter()
                .for_each(|command| ctx.send_viewport_cmd(command));
            self.sets.replace(Incoming::Quit);
            if self.filing.is_writing() {
                self.shell.inform("Nim Lab will close once the file is saved.");
            }
        }
    }

    /// What is on show, with whatever else it takes to bring the screen back.
    pub(super) fn on_show(&self) -> ProblemSet {
        match self.shell.progress.screen {
            Screen::Play if self.play.shows_game() => {
                ProblemSet { problems: vec![self.play.problem()], ..ProblemSet::default() }
            }
            Screen::Explore => {
                ProblemSet { view: Some(self.explore.view().clone()), ..ProblemSet::of(self.explore.selected()) }
            }
            Screen::Sets => {
                ProblemSet { problems: Vec::from_iter(self.sets.chosen().cloned()), ..ProblemSet::default() }
            }
            _ => ProblemSet::of(self.position()),
        }
    }

    pub(super) fn export(&mut self) {
        if self.shell.progress.screen == Screen::Sets {
            return self.sets.save(&mut self.shell, false);
        }
        let set = self.on_show();
        if set == ProblemSet::default() {
            return self.shell.inform("There is no position on show to export.");
        }
        let (name, ron) = (if set.view.is_some() { "view.ron" } else { "position.ron" }, Some(files::set_text(&set)));
        let request =
            FileRequest::save("Export as RON", name, move |path, _| files::save_set(path, &set).map(|()| None));
        self.shell.act(Action::File(FileRequest { ron, ..request }));
    }

    pub(super) fn files(&mut self, ctx: &Context) {
        let dropped: Vec<PathBuf> =
            ctx.input(|input| input.raw.dropped_files.iter().map(|file| file.path().to_owned()).collect());
        if let Some(first) = dropped.first() {
            self.open_file(ctx, first.clone(), None);
            if dropped.len() > 1 {
                self.shell.complain(format!("Files open one at a time, so only {} was opened.", first.display()));
            }
        }
        match self.dialogs.show(ctx) {
            Some((FileRequest { purpose: Purpose::OpenSet | Purpose::OpenLessons, .. }, path)) => {
                self.open_file(ctx, path, None)
            }
            Some(save) => self.filing.to_save.push_back(save),
            None => {}
        }
        self.start_saving(ctx);
        self.finish_saving(ctx);
        self.finish_opening();
        if self.dialogs.is_idle() {
            match self.filing.failed.pop_front() {
                Some((request, error)) => {
                    self.dialogs.ask_by_typing(request, Some(error.path.clone()), Some(error.to_string()));
                    ctx.request_repaint();
                }
                None if !self.filing.is_writing() => self.sets.stop_waiting(),
                None => {}
            }
        }
    }

    fn start_saving(&mut self, ctx: &Context) {
        if self.filing.saving.is_some() {
            return;
        }
        let Some((request, path)) = self.filing.to_save.pop_front().or_else(|| self.sets.take_save()) else { return };
        let target = path.clone();
        let job = match request.purpose.clone() {
            Purpose::Save(write) => {
                Job::spawn(ctx, move |budget| write(&target, budget).map(|warning| (Origin::now(target), warning)))
            }
            Purpose::SaveSet(save) => {
                let Some(write) = self.sets.writer(save) else {
                    return self.shell.complain("Nothing was saved, since another set has been opened meanwhile.");
                };
                Job::spawn(ctx, move |_| write(&target).map(|()| (Origin::now(target), None)))
            }
            Purpose::OpenSet | Purpose::OpenLessons => return,
        };
        self.filing.saving = Some(Saving { request, path, revision: self.sets.revision(), job });
    }

    fn finish_saving(&mut self, ctx: &Context) {
        let Some(result) = self.filing.saving.as_mut().and_then(|saving| saving.job.poll()) else { return };
        let Some(Saving { mut request, path, revision, .. }) = self.filing.saving.take() else { return };
        ctx.request_repaint();
        match result {
            Ok((origin, warning)) => {
                self.shell.inform(format!("Saved {}", path.display()));
                if let Some(warning) = warning {
                    self.shell.complain(format!("Saved {}. {}", path.display(), words::sentence(warning)));
                }
                if request.name.ends_with(".ron") {
                    self.shell.progress.note_recent(&path);
                }
                if matches!(request.purpose, Purpose::SaveSet(_)) {
                    self.sets.saved(&mut self.shell, origin, revision);
                }
            }
            Err(error) => {
                if let Purpose::SaveSet(save) = &mut request.purpose {
                    save.has_warned |= error.cause == CHANGED_ELSEWHERE;
                }
                self.sets.call_off_quitting();
                self.filing.failed.push_back((request, error));
            }
        }
    }

    fn finish_opening(&mut self) {
        for (destination, mut job) in std::mem::take(&mut self.filing.opening) {
            match (job.poll(), destination) {
                (None, _) => self.filing.opening.push((destination, job)),
                (Some(Ok((set, origin))), Destination::Fitting(screen)) => {
                    self.shell.notices.forget_problems_with_files();
                    self.shell.progress.note_recent(&origin.path);
                    self.take_in(set, Some(origin), screen);
                }
                (Some(Ok(_)), Destination::LastSet) if !self.sets.is_untouched() => {}
                (Some(Ok((set, origin))), _) => self.sets.replace(Incoming::Set(Box::new(set), Some(origin))),
                (Some(Err(_)), Destination::LastSet) => {}
                (Some(Err(error)), _) => self.shell.notices.complain_of_file(error.to_string()),
            }
        }
    }

    /// A view goes to the explorer, a lone position to Play, and anything more, or anything with a title, to Sets.
    pub(super) fn take_in(&mut self, mut set: ProblemSet, origin: Option<Origin>, screen: Option<Screen>) {
        let positions: Vec<_> = set.problems.iter().map(|problem| problem.on_board().clone()).collect();
        let has_words = set
            .problems
            .iter()
            .any(|problem| !problem.title.is_empty() || !problem.notes.is_empty() || problem.game.is_some());
        let is_list = if set.view.is_some() {
            has_words
        } else {
            positions.len() != 1 || screen.unwrap_or(self.shell.progress.screen) == Screen::Sets
        };
        if let Some(view) = &set.view {
            self.explore.open(view.clone(), &positions);
            self.shell.progress.screen = Screen::Explore;
        }
        if is_list || !set.title.is_empty() {
            self.shell.progress.screen = Screen::Sets;
            self.sets.replace(Incoming::Set(Box::new(set), origin));
        } else if let Some(problem) = set.problems.pop().filter(|_| set.view.is_none()) {
            self.play.open(problem);
            self.shell.progress.screen = Screen::Play;
        }
        if let Some((screen, position)) =
            screen.filter(|&screen| screen != self.shell.progress.screen).zip(positions.into_iter().next())
        {
            self.show_position(screen, position);
        }
    }
}
