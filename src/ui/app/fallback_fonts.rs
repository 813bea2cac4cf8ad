//! Finds a font on the computer for any character that the bundled ones lack, without holding up a frame.

use crate::{
    game::words,
    picture::fonts,
    ui::widgets::{kit::Job, shared_state::Shell},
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
    search: Option<Job<Option<String>>>,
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
                self.search = Some(Job::spawn(ctx, move |_| {
                    let missing: Vec<char> =
                        wanted.into_iter().filter(|&letter| fonts::system_face(letter).is_none()).collect();
                    fonts::warning(missing)
                }));
            }
        }
        if let Some(warning) = Job::finish(&mut self.search) {
            // egui remembers its misses until its providers are set again.
            ctx.set_font_providers(vec![self.provider.clone()]);
            ctx.request_repaint();
            if let Some(warning) = warning {
                shell.complain(words::sentence(warning));
            }
        }
    }
}
