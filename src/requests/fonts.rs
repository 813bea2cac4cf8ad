//! Fonts for the characters that the bundled ones lack.

use super::{Context, Work};
use crate::{picture::fonts, words::Message};
use serde::{Deserialize, Serialize};

/// Searches the computer's fonts. The reply is a warning, if some of the characters have none.
#[derive(Serialize, Deserialize)]
pub struct FindFonts {
    pub letters: Vec<char>,
}

impl Work for FindFonts {
    type Reply = Option<Message>;

    fn run(self, _: &Context) -> Self::Reply {
        let missing = self.letters.into_iter().filter(|&letter| fonts::system_face(letter).is_none());
        fonts::warning(missing)
    }
}
