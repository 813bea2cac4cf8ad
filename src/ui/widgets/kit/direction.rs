//! Puts right-to-left words in their order. egui shapes each one rightly, but sets them all from the left.

use crate::picture::fonts::words_from_left;
use egui::{Context, Galley, text::LayoutJob};
use std::sync::Arc;

/// Lays out a job that has one format. Lines are broken first, so that the text still starts on the top one.
pub fn layout_in_reading_order(ctx: &Context, mut job: LayoutJob) -> Arc<Galley> {
    let format = match job.sections.first() {
        Some(section) if has_right_to_left(&job.text) => section.format.clone(),
        _ => return ctx.fonts_mut(|fonts| fonts.layout_job(job)),
    };
    let galley = ctx.fonts_mut(|fonts| fonts.layout_job(job.clone()));
    let (mut letters, mut lines) = (job.text.chars(), Vec::new());
    for row in &galley.rows {
        let line: String = letters.by_ref().take(row.char_count_including_newline().into()).collect();
        lines.push(words_from_left(line.trim_end()).unwrap_or_else(|| line.trim_end().into()));
    }
    (job.text, job.sections) = Default::default();
    job.append(&lines.join("\n"), 0.0, format);
    ctx.fonts_mut(|fonts| fonts.layout_job(job))
}

pub fn has_right_to_left(text: &str) -> bool {
    text.lines().any(|line| words_from_left(line).is_some())
}
