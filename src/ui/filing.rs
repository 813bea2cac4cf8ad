//! Opening, exporting, dropping, copying and pasting. A bad file changes nothing.

use super::{
    app::App,
    command::{screen_has_keys, take_key},
    dialogs::{FileRequest, Purpose},
    kit::Job,
    sets::Incoming,
};
use crate::{
    files::{self, FileError, Screen},
    game::words,
    notation::parse_position_like,
    study::ProblemSet,
};
use egui::{Context, Event, Key, Modifiers};
use std::path::PathBuf;

type FileJob<T> = Job<Result<T, FileError>>;

#[derive(Default)]
pub struct Filing {
    /// With the screen that was asked for, if any.
    opening: Option<(PathBuf, Option<Screen>, FileJob<ProblemSet>)>,
    saving: Vec<(FileRequest, PathBuf, FileJob<()>)>,
    reopening: Option<Job<Option<Incoming>>>,
}

impl Filing {
    /// Opens the set that was open last time. If it has gone or been spoilt, nobody has asked for it yet.
    pub fn reopening(ctx: &Context, set_file: Option<PathBuf>) -> Self {
        let reopen = |path: PathBuf| {
            Job::spawn(ctx, move |_| files::open_set(&path).ok().map(|set| Incoming::Set(Box::new(set), Some(path))))
        };
        Self { reopening: set_file.map(reopen), ..Self::default() }
    }
}

impl App {
    pub(super) fn open_file(&mut self, ctx: &Context, path: PathBuf, screen: Option<Screen>) {
        if path.is_dir() {
            self.shell.progress.screen = Screen::Learn;
            return self.learn.open_folder(ctx, path);
        }
        self.filing.opening = Some((path.clone(), screen, Job::spawn(ctx, move |_| files::open_set(&path))));
    }

    /// What is on show, with whatever else it takes to bring the screen back.
    fn on_show(&self) -> ProblemSet {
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
        let request = FileRequest::save("Export as RON", name, move |path, _| files::save_set(path, &set));
        self.shell.request(super::shell::Request::File(FileRequest { ron, ..request }));
    }

    pub(super) fn files(&mut self, ctx: &Context) {
        if let Some(path) = ctx.input(|input| input.raw.dropped_files.first().map(|file| file.path().to_owned())) {
            self.open_file(ctx, path, None);
        }
        self.clipboard(ctx);
        if let Some(last) = Job::finish(&mut self.filing.reopening).flatten().filter(|_| self.sets.is_untouched()) {
            self.sets.replace(last);
        }
        if let Some((request, path)) = self.dialogs.show(ctx).or_else(|| self.sets.take_save()) {
            match request.purpose.clone() {
                Purpose::OpenSet | Purpose::OpenLessons => self.open_file(ctx, path, None),
                Purpose::Save(write) | Purpose::SaveSet(write, _) => self.filing.saving.push((
                    request,
                    path.clone(),
                    Job::spawn(ctx, move |budget| write(&path, budget)),
                )),
            }
        }
        if let Some(opened) = self.filing.opening.as_mut().and_then(|opening| opening.2.poll())
            && let Some((path, screen, _)) = self.filing.opening.take()
        {
            match opened {
                Ok(set) => {
                    self.shell.notices = Default::default();
                    self.shell.progress.note_recent(&path);
                    self.take_in(set, Some(path), screen);
                }
                Err(error) => self.shell.complain(error),
            }
        }
        for (request, path, mut job) in std::mem::take(&mut self.filing.saving) {
            match job.poll() {
                None => self.filing.saving.push((request, path, job)),
                Some(Err(error)) => self.dialogs.ask_by_typing(request, Some(path), Some(error.to_string())),
                Some(Ok(())) => {
                    self.shell.inform(format!("Saved {}", path.display()));
                    if request.name.ends_with(".ron") {
                        self.shell.progress.note_recent(&path);
                    }
                    if let Purpose::SaveSet(_, revision) = request.purpose {
                        self.sets.saved(&mut self.shell, path, revision);
                    }
                }
            }
        }
        if self.dialogs.is_idle() && self.filing.saving.is_empty() && self.sets.is_unsaved() {
            self.sets.stop_waiting();
        }
    }

    /// A view goes to the explorer, a lone position to Play, and anything more to Sets.
    fn take_in(&mut self, mut set: ProblemSet, path: Option<PathBuf>, screen: Option<Screen>) {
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
            self.sets.replace(Incoming::Set(Box::new(set), path));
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

    fn clipboard(&mut self, ctx: &Context) {
        if ctx.text_edit_focused() || !screen_has_keys(ctx) {
            return;
        }
        let (event, as_ron) = ctx.input(|input| {
            (
                input.events.iter().find(|event| matches!(event, Event::Copy | Event::Paste(_))).cloned(),
                input.modifiers.shift,
            )
        });
        // Some systems report Ctrl+Shift+C as a copy, and others as a key.
        let by_key = take_key(ctx, Modifiers::COMMAND | Modifiers::SHIFT, Key::C);
        match event.or(by_key.then_some(Event::Copy)) {
            Some(Event::Paste(text)) if text.contains("positions") => {
                match files::read_set(text.trim_start_matches('\u{feff}')) {
                    Ok(set) if self.shell.progress.screen == Screen::Sets => {
                        set.problems.into_iter().for_each(|problem| self.shell.inform(self.sets.add(problem)))
                    }
                    Ok(set) => self.take_in(set, None, None),
                    Err((place, cause)) => self.shell.complain(format!(
                        "The pasted RON can't be read: line {}, column {}: {cause}",
                        place.line, place.column
                    )),
                }
            }
            Some(Event::Paste(text)) => match parse_position_like(&text, self.position().as_ref()) {
                Ok(position) => self.show_position(self.shell.progress.screen, position),
                Err(error) => {
                    self.shell.complain(format!("“{}” is not a position: {error}.", words::shortened(text.trim(), 40)))
                }
            },
            Some(_) if as_ron || by_key => {
                ctx.copy_text(files::set_text(&self.on_show()));
                self.shell.inform("Copied as RON.");
            }
            Some(_) => {
                let Some(position) = self.position() else { return };
                ctx.copy_text(position.to_string());
                self.shell.inform(format!("Copied {}", words::shortened(position, 50)));
            }
            None => {}
        }
    }
}
