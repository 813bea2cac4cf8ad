//! The computer's own fonts, for the scripts that the bundled ones lack. Nothing is read until one is needed.

use super::Face;
use fontdb::{Database, FaceInfo, ID, Style};
use rustc_hash::FxHashMap;
use skrifa::{FontRef, MetadataProvider};
use std::sync::{LazyLock, Mutex, PoisonError};

struct Installed {
    fonts: Database,
    /// Those that look most like Inter come first.
    order: Vec<ID>,
    /// Each is read once, and kept until the program ends.
    loaded: FxHashMap<ID, Face>,
}

static INSTALLED: LazyLock<Mutex<Installed>> = LazyLock::new(|| {
    let mut fonts = Database::new();
    fonts.load_system_fonts();
    let mut faces: Vec<&FaceInfo> = fonts.faces().collect();
    faces.sort_by_key(|face| {
        let name = &face.post_script_name;
        (face.style != Style::Normal, face.weight.0.abs_diff(400), face.monospaced, !name.contains("Sans"), name)
    });
    let order = faces.iter().map(|face| face.id).collect();
    Mutex::new(Installed { fonts, order, loaded: FxHashMap::default() })
});

/// Apart from the fonts, so that a glance here never waits for a search.
static FOUND: LazyLock<Mutex<FxHashMap<char, Option<Face>>>> = LazyLock::new(Mutex::default);

/// What [`system_face`] has found for this character, if it has been asked.
pub fn found_face(letter: char) -> Option<Option<Face>> {
    FOUND.lock().unwrap_or_else(PoisonError::into_inner).get(&letter).copied()
}

/// A font with this character. The first search reads the list of every installed font.
pub fn system_face(letter: char) -> Option<Face> {
    if let Some(known) = found_face(letter) {
        return known;
    }
    let face = INSTALLED.lock().unwrap_or_else(PoisonError::into_inner).search(letter);
    FOUND.lock().unwrap_or_else(PoisonError::into_inner).insert(letter, face);
    face
}

/// A colour emoji font has pictures and no outlines, and those can't be drawn here.
fn has_outline(data: &[u8], index: u32, letter: char) -> bool {
    let Ok(font) = FontRef::from_index(data, index) else { return false };
    let Some(glyph) = font.charmap().map(letter) else { return false };
    font.outline_glyphs().get(glyph).is_some() && font.color_glyphs().get(glyph).is_none()
}

impl Installed {
    fn search(&mut self, letter: char) -> Option<Face> {
        // A font that is in use is tried first, so that a word keeps to one.
        let mut in_use = self.order.iter().filter_map(|id| self.loaded.get(id));
        if let Some(&face) = in_use.find(|face| has_outline(face.data, face.index, letter)) {
            return Some(face);
        }
        let has_letter = |id: &ID| self.fonts.with_face_data(*id, |data, index| has_outline(data, index, letter));
        let id = self.order.iter().copied().find(|id| has_letter(id) == Some(true))?;
        let face = self.fonts.with_face_data(id, |data, index| Face { data: data.to_vec().leak(), index })?;
        self.loaded.insert(id, face);
        Some(face)
    }
}
