//! Takes in answers, however they come: many files at once, one file, or a paste.

use super::{
    App,
    filing::{Destination, FileJob, why_unopened},
};
use crate::{
    files::{FileError, Found, Location, Origin, Screen, Stored, holds_answers, read_set},
    platform::{Opened, Storage},
    study::ProblemSet,
    ui::{
        screens::sets::Incoming,
        widgets::{commands::screen_has_keys, kit::Field},
    },
    words::{Message, msg},
};
use egui::{Context, Event};
use std::collections::VecDeque;

/// Each takes a thread.
const MOST_READ_AT_ONCE: usize = 16;

/// Files that came together. What they are for is known only once all have been read.
pub struct Batch {
    unread: VecDeque<Location>,
    reading: VecDeque<FileJob<Opened>>,
    /// In the order in which they came.
    read: Vec<(Location, Result<Opened, FileError>)>,
    /// They were given to the marking screen, so even if none holds answers, that is where to say so.
    is_for_marking: bool,
}

impl Batch {
    /// Returns whether all have been read.
    fn advance(&mut self, storage: &dyn Storage) -> bool {
        while let Some(outcome) = self.reading.front_mut().and_then(FileJob::outcome) {
            self.read.extend(self.reading.pop_front().map(|file| (file.location, outcome)));
        }
        while self.reading.len() < MOST_READ_AT_ONCE
            && let Some(location) = self.unread.pop_front()
        {
            self.reading.push_back(FileJob { job: storage.open(location.clone()), location });
        }
        self.reading.is_empty()
    }
}

impl App {
    pub(super) fn is_marking(&self) -> bool {
        self.shell.progress.screen == Screen::Sets && self.homework.is_none() && self.marking.is_open()
    }

    pub(super) fn start_marking(&mut self) {
        self.shell.progress.screen = Screen::Sets;
        self.close_homework();
        self.marking.set_open(true);
    }

    pub(super) fn take_answers(&mut self, file: &Location, found: Vec<Found>) {
        self.marking.add(&Message::verbatim(file.name()), found);
        self.start_marking();
    }

    /// A teacher may have kept only the pupils' copy. That file is never saved over.
    pub(super) fn mark_against(&mut self, mut set: ProblemSet, origin: Option<Origin>) {
        let is_copy = std::mem::take(&mut set.terms.is_for_pupils);
        self.sets.replace(Incoming::Set(Box::new(set), origin.filter(|_| !is_copy)));
    }

    pub(super) fn open_together(&mut self, files: Vec<Location>, is_for_marking: bool) {
        let mut unread = VecDeque::new();
        for location in files {
            let within = if is_for_marking { self.storage.mail_in(&location) } else { Vec::new() };
            unread.extend(if within.is_empty() { vec![location] } else { within });
        }
        self.batches.push(Batch { unread, reading: VecDeque::new(), read: Vec::new(), is_for_marking });
    }

    pub(super) fn finish_batches(&mut self) {
        for mut batch in std::mem::take(&mut self.batches) {
            if batch.advance(&*self.storage) {
                self.take_batch(batch);
            } else {
                self.batches.push(batch);
            }
        }
    }

    fn take_batch(&mut self, Batch { read, is_for_marking, .. }: Batch) {
        let is_answers = |opened: &Opened| matches!(opened.stored, Stored::Answers(_));
        if !is_for_marking && !read.iter().any(|(_, outcome)| outcome.as_ref().is_ok_and(is_answers)) {
            let Some((first, _)) = read.into_iter().next() else { return };
            self.open_file(first.clone(), None);
            return self.shell.complain(msg!(filing_only_first, file = first));
        }
        self.start_marking();
        let mut first_set = None;
        for (file, outcome) in read {
            match outcome {
                Ok(Opened { stored: Stored::Set(set), origin }) if first_set.is_none() => {
                    first_set = Some((set, origin));
                }
                Ok(Opened { stored: Stored::Answers(found), .. }) => self.take_answers(&file, found),
                Ok(_) => self.take_answers(&file, Vec::new()),
                Err(error) => {
                    self.marking
                        .add_damage(why_unopened(&FileError { location: file.name().as_str().into(), ..error }));
                }
            }
        }
        if let Some((set, origin)) = first_set {
            self.take_opened_set(set, origin, Destination::Fitting(None));
        }
    }

    /// Answers are taken from a field for notation too, where they could mean nothing else.
    pub(super) fn paste_answers(&mut self, ctx: &Context) {
        if ctx.text_edit_focused() && Field::focused(ctx).is_none() || !screen_has_keys(ctx) {
            return;
        }
        // A set may quote answers in its notes.
        let is_answers =
            |event: &Event| matches!(event, Event::Paste(text) if holds_answers(text) && read_set(text).is_err());
        let Some(at) = ctx.input(|input| input.events.iter().position(is_answers)) else { return };
        if let Event::Paste(text) = ctx.input_mut(|input| input.events.remove(at)) {
            self.marking.add_pasted(ctx, text);
            self.start_marking();
        }
    }
}
