//! Finds painted text that is cut off, or that runs into other text.

use egui::{Color32, FontFamily, Pos2, Rect, Shape, emath::Rot2, epaint::ClippedShape};

/// Rounding to pixels, and the slant of a letter.
const SLACK: f32 = 1.5;

pub struct Painted {
    pub text: String,
    /// The ink of each line, whether or not it is clipped.
    pub lines: Vec<Rect>,
    clip: Rect,
    /// The letters of a formula are set one by one, and may rightly overlap.
    is_maths: bool,
    /// The menus and dialogs that were painted over it.
    covers: Vec<Rect>,
    /// How many of those had been painted before it.
    depth: usize,
}

pub fn painted(shapes: &[ClippedShape]) -> Vec<Painted> {
    let (mut found, mut covers) = (Vec::new(), Vec::new());
    for clipped in shapes {
        collect(&clipped.shape, clipped.clip_rect, &mut found, &mut covers);
    }
    for text in &mut found {
        text.covers = covers[text.depth..].into();
    }
    found
}

fn collect(shape: &Shape, clip: Rect, found: &mut Vec<Painted>, covers: &mut Vec<Rect>) {
    match shape {
        Shape::Vec(shapes) => {
            for shape in shapes {
                collect(shape, clip, found, covers);
            }
        }
        // Only what floats has a shadow.
        Shape::Rect(shadow) if shadow.blur_width > 0.0 => covers.push(shadow.rect.expand(shadow.blur_width)),
        // The backdrop of an enlarged code hides the whole window.
        Shape::Rect(backdrop) if backdrop.fill == Color32::WHITE && backdrop.rect.min == Pos2::ZERO => {
            covers.push(backdrop.rect);
        }
        Shape::Text(text) => {
            let mut lines = Vec::new();
            for row in text.galley.rows.iter().filter(|row| row.visuals.mesh_bounds.is_positive()) {
                let ink = row.visuals.mesh_bounds.translate(row.pos.to_vec2());
                lines.push(ink.rotate_bb(Rot2::from_angle(text.angle)).translate(text.pos.to_vec2()));
            }
            let family = text.galley.job.sections.first().map(|section| &section.format.font_id.family);
            let is_maths = matches!(family, Some(FontFamily::Name(name)) if name.contains('-'));
            let text = text.galley.text().into();
            found.push(Painted { text, lines, clip, is_maths, covers: Vec::new(), depth: covers.len() });
        }
        _ => {}
    }
}

impl Painted {
    /// Lines above or below their clip rectangle have only been scrolled away.
    pub fn is_cut_off(&self, window: Rect) -> bool {
        let room = self.clip.intersect(window).x_range().expand(SLACK);
        let mut level = self.lines.iter().filter(|line| line.y_range().intersects(self.clip.y_range()));
        level.any(|line| !room.contains(line.left()) || !room.contains(line.right()))
    }

    pub fn overlaps(&self, later: &Self) -> bool {
        if self.is_maths && later.is_maths {
            return false;
        }
        let between = &self.covers[..later.depth - self.depth];
        for own in &self.lines {
            for other in &later.lines {
                let shared = own.intersect(self.clip).intersect(other.intersect(later.clip));
                if shared.size().min_elem() > SLACK && !between.iter().any(|cover| cover.intersects(shared)) {
                    return true;
                }
            }
        }
        false
    }
}
