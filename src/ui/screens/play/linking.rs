//! The link to what Play shows, and the way back from one.

use super::Play;
use crate::files::{Screen, link::Subject};

impl Play {
    /// A game that is still being set up has no link of its own.
    pub fn subject(&self) -> Subject {
        if self.practises {
            Subject::Practice
        } else if self.editor.is_some() {
            Subject::Screen(Screen::Play)
        } else {
            Subject::Play(self.problem())
        }
    }

    pub fn show_practice(&mut self, practises: bool) {
        self.practises = practises;
    }

    /// Leaves practice and the editor. What the editor held is kept, as it is by Cancel.
    pub fn return_to_game(&mut self) {
        self.practises = false;
        if let Some(editor) = self.editor.take() {
            self.abandoned = editor.draft().map(|draft| draft.start().clone());
        }
    }
}
