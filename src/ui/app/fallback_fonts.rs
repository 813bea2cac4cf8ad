//! Finds a font on the computer for any character that the bundled ones lack, without holding up a frame.

use crate::{
    picture::fonts,
    platform::Job,
    requests::FindFonts,
    ui::widgets::{kit, shared_state::Shell},
    words::{Message, msg},
};
use egui::{
    Context, FontData,
    epaint::text::{FallbackRequest, FontInsert, FontProvider},
};
use std::{
    collections::HashSet,
    sync::{Arc, Mutex, PoisonError},
};

/// Hands egui the fonts that have been found, and lists the characters that have none so far.
#[derive(Default)]
struct Provider {
    wanted: Mutex<Vec<char>>,
}

impl FontProvider for Provider {
    fn font_for(&self, request: &FallbackRequest) -> Option<FontInsert> {
        let letter = request.cluster.chars().next()?;
        let Some(face) = fonts::found_face(letter).flatten() else {
            self.wanted.lock().unwrap_or_else(PoisonError::into_inner).push(letter);
            return None;
        };
        let name = format!("system {:p} {}", face.data.as_ptr(), face.index);
        Some(FontInsert::new(&name, FontData { index: face.index, ..FontData::from_static(face.data) }, Vec::new()))
    }
}

pub struct FallbackFonts {
    provider: Arc<Provider>,
    looked_for: HashSet<char>,
    /// Ends with a warning, if some characters have no font.
    search: Option<Job<Option<Message>>>,
}

impl FallbackFonts {
    pub fn install(ctx: &Context) -> Self {
        let provider = Arc::new(Provider::default());
        ctx.set_font_providers(vec![provider.clone()]);
        Self { provider, looked_for: HashSet::new(), search: None }
    }

    /// Comes after the frame's text has been laid out.
    pub fn look_for_missing(&mut self, ctx: &Context, shell: &mut Shell) {
        if self.search.is_none() {
            let mut wanted = std::mem::take(&mut *self.provider.wanted.lock().unwrap_or_else(PoisonError::into_inner));
            wanted.retain(|&letter| self.looked_for.insert(letter));
            if !wanted.is_empty() {
                self.search = Some(kit::start(ctx, FindFonts { letters: wanted }));
            }
        }
        if let Some(outcome) = Job::finish(&mut self.search) {
            // egui remembers its misses until its providers are set again.
            ctx.set_font_providers(vec![self.provider.clone()]);
            ctx.request_repaint();
            match outcome {
                Ok(None) => {}
                Ok(Some(warning)) => shell.complain(warning.sentence()),
                Err(why) => shell.complain(msg!(work_no_font_search, why)),
            }
        }
    }
}
