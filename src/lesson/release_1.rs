//! A lesson that was finished in release 1 stays finished, although it has gained pages since.

use super::Lesson;
use crate::files::Progress;

/// A line for each built-in lesson: its key, and then the pages that it had.
const PAGES: &str = include_str!("../../assets/release-1-pages.txt");
/// Kept among a lesson's finished pages. No page's id has an underscore.
const FINISHED: &str = "finished_in_release_1";

pub(super) fn pages_of(lesson_key: &str) -> Option<impl Iterator<Item = &'static str> + Clone> {
    let pages = PAGES.lines().find_map(|line| line.strip_prefix(lesson_key)?.strip_prefix(' '))?;
    Some(pages.split_whitespace())
}

/// Release 1 kept no work, so a task that is done without any was done there.
pub fn was_finished(lesson_key: &str, lesson: &Lesson, progress: &Progress) -> bool {
    let Some(mut old_pages) = pages_of(lesson_key) else { return false };
    let has_task = |key: &str| lesson.pages.iter().any(|page| page.key == key && page.task.is_some());
    old_pages.clone().all(|key| progress.is_done(lesson_key, key))
        && (progress.is_done(lesson_key, FINISHED)
            || old_pages.any(|key| has_task(key) && progress.work(lesson_key, key).is_none()))
}

/// Leaves a record that outlasts doing every old page again.
pub fn keep_finished(lesson_key: &str, lesson: &Lesson, progress: &mut Progress) {
    if was_finished(lesson_key, lesson, progress) && !progress.is_done(lesson_key, FINISHED) {
        progress.mark_done(lesson_key, FINISHED);
    }
}
