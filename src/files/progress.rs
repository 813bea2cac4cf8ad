//! What the app remembers between launches. Everything is keyed by a stable name.

use crate::study::practice::Standings;
use serde::{Deserialize, Serialize};
use std::{
    collections::{BTreeMap, BTreeSet},
    path::Path,
};

const MOST_RECENT: usize = 8;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
pub enum Screen {
    #[default]
    Learn,
    Play,
    Induction,
    Explore,
    Sets,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub theme: Theme,
    /// In per cent.
    pub zoom: u16,
    pub reduced_motion: bool,
    pub verdicts: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self { theme: Theme::System, zoom: 100, reduced_motion: false, verdicts: true }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Progress {
    pub version: u32,
    /// Counts resets, so that another running copy can't bring the last pupil's work back.
    pupil: u32,
    /// For each lesson, the pages that are done.
    done: BTreeMap<String, BTreeSet<String>>,
    pub practice: Standings,
    pub screen: Screen,
    /// The lesson and page last open.
    pub page: Option<(String, String)>,
    pub settings: Settings,
    /// Newest first.
    pub recent_files: Vec<String>,
    /// The file of the problem set that was open.
    pub set_file: Option<String>,
}

impl Default for Progress {
    fn default() -> Self {
        Self {
            version: super::records::VERSION,
            pupil: 0,
            done: BTreeMap::new(),
            practice: Standings::default(),
            screen: Screen::Learn,
            page: None,
            settings: Settings::default(),
            recent_files: Vec::new(),
            set_file: None,
        }
    }
}

/// A path that still leads to the file when the app is next started from another folder.
pub(super) fn absolute_text(path: &Path) -> Option<String> {
    std::path::absolute(path).ok()?.into_os_string().into_string().ok()
}

impl Progress {
    pub fn is_done(&self, lesson: &str, page: &str) -> bool {
        self.done.get(lesson).is_some_and(|pages| pages.contains(page))
    }

    pub fn mark_done(&mut self, lesson: &str, page: &str) {
        if !self.is_done(lesson, page) {
            self.done.entry(lesson.into()).or_default().insert(page.into());
        }
    }

    /// For the next pupil. Settings and files belong to the computer, and stay.
    pub fn reset(&mut self) {
        let Self { pupil, settings, recent_files, set_file, .. } = std::mem::take(self);
        *self = Self { pupil: pupil.saturating_add(1), settings, recent_files, set_file, ..Self::default() };
    }

    pub fn note_set_file(&mut self, path: Option<&Path>) {
        self.set_file = path.and_then(absolute_text);
    }

    pub fn note_recent(&mut self, path: &Path) {
        let Some(path) = absolute_text(path) else { return };
        self.recent_files.retain(|other| *other != path);
        self.recent_files.insert(0, path);
        self.recent_files.truncate(MOST_RECENT);
    }

    /// Adds what another running copy has saved.
    pub(super) fn merge(&mut self, saved: Self) {
        if saved.pupil > self.pupil {
            (self.pupil, self.done, self.practice) = (saved.pupil, saved.done, saved.practice);
        } else if saved.pupil == self.pupil {
            self.practice.merge(&saved.practice);
            saved.done.into_iter().for_each(|(lesson, pages)| self.done.entry(lesson).or_default().extend(pages));
        }
        let others: Vec<String> =
            saved.recent_files.into_iter().filter(|path| !self.recent_files.contains(path)).collect();
        self.recent_files.extend(others);
        self.recent_files.truncate(MOST_RECENT);
    }
}
