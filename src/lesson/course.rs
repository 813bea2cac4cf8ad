//! A set of lessons with its glossary: the built-in one, or a teacher's folder.

use super::{Fault, Lesson, Page, Severity, read};
use crate::files::{FileError, Progress, Stamp, read_text, stamp};
use std::path::{Path, PathBuf};

macro_rules! embed {
    ($($file:literal),* $(,)?) => { &[$(($file, include_str!(concat!("../../lessons/", $file)))),*] };
}

pub(super) const BUILT_IN: &[(&str, &str)] = embed![
    "01-end-game.md",
    "02-remainder-rule.md",
    "03-changing-the-rules.md",
    "04-two-heaps.md",
    "05-nim-sum.md",
    "06-misere-nim.md",
    "07-mex.md",
    "08-adding-games.md",
    "09-colourful-nim.md",
    "10-double-ended.md",
    "11-breaking-heaps.md",
    "12-wythoffs-queen.md",
    "glossary.md",
];

#[derive(Clone, Debug, Default)]
pub struct Course {
    pub lessons: Vec<Lesson>,
    /// Read like a lesson, with a page for each term. A folder's own comes after the built-in one.
    pub glossaries: Vec<Lesson>,
    /// Files that could not be read.
    pub unreadable: Vec<Fault>,
    pub folder: Option<PathBuf>,
}

fn lesson_files(folder: &Path) -> Result<Vec<PathBuf>, FileError> {
    let entries = std::fs::read_dir(folder)
        .map_err(|error| FileError::new(folder, None, format!("this folder can't be read ({})", error.kind())))?;
    let is_lesson = |path: &PathBuf| {
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        name.ends_with(".md") && !name.starts_with('.') && name != "readme.md" && path.is_file()
    };
    let mut files: Vec<PathBuf> = entries.flatten().map(|entry| entry.path()).filter(is_lesson).collect();
    // 2 comes before 10.
    let number = |path: &Path| {
        path.file_name()?.to_str()?.split(|letter: char| !letter.is_ascii_digit()).next()?.parse::<u64>().ok()
    };
    files.sort_by_key(|path| (number(path).unwrap_or(u64::MAX), path.clone()));
    Ok(files)
}

/// Changes whenever a lesson in the folder does.
pub fn folder_stamp(folder: &Path) -> Vec<(PathBuf, Stamp)> {
    lesson_files(folder).unwrap_or_default().into_iter().map(|path| (path.clone(), stamp(&path))).collect()
}

impl Course {
    pub fn built_in() -> Self {
        let mut course = Self::default();
        BUILT_IN.iter().for_each(|(file, text)| course.add(file, text));
        course
    }

    pub fn open(folder: &Path) -> Result<Self, FileError> {
        let files = lesson_files(folder)?;
        if files.is_empty() {
            return Err(FileError::new(
                folder,
                None,
                "this folder holds no lessons: they are Markdown files whose names end in .md",
            ));
        }
        let mut course = Self { folder: Some(folder.into()), ..Self::default() };
        BUILT_IN.iter().filter(|(file, _)| *file == "glossary.md").for_each(|(file, text)| course.add(file, text));
        for path in files {
            let file = path.file_name().unwrap_or_default().to_string_lossy();
            match read_text(&path) {
                Ok(text) => course.add(&file, &text),
                Err(error) => course.unreadable.push(Fault {
                    file: file.into(),
                    line: error.place.map_or(1, |place| place.line),
                    message: error.cause,
                    severity: Severity::Unreadable,
                }),
            }
        }
        Ok(course)
    }

    pub(super) fn add(&mut self, file: &str, text: &str) {
        match read::lesson(file, text) {
            Ok(glossary) if glossary.key == "glossary" => self.glossaries.push(glossary),
            Ok(lesson) if self.lessons.iter().any(|other| other.key == lesson.key) => {
                self.unreadable.push(Fault {
                    file: file.into(),
                    line: 1,
                    message: "another lesson has this name, and progress is kept by name".into(),
                    severity: Severity::Unreadable,
                });
            }
            Ok(lesson) => self.lessons.push(lesson),
            Err(fault) => self.unreadable.push(fault),
        }
    }

    pub fn terms(&self) -> impl DoubleEndedIterator<Item = &Page> {
        self.glossaries.iter().flat_map(|glossary| &glossary.pages)
    }

    pub fn term(&self, key: &str) -> Option<&Page> {
        self.terms().rfind(|term| term.key == key || key.strip_suffix('s') == Some(&term.key))
    }

    pub fn find(&self, key: &str) -> Option<usize> {
        self.lessons.iter().position(|lesson| lesson.key == key)
    }

    /// The name that a lesson's progress is kept under. A folder's lessons are kept apart from the built-in ones.
    pub fn progress_key(&self, lesson: &Lesson) -> String {
        match &self.folder {
            Some(folder) => format!("{}/{}", folder.file_name().unwrap_or_default().to_string_lossy(), lesson.key),
            None => lesson.key.clone(),
        }
    }

    /// For each page, whether it is done.
    pub fn done(&self, lesson: &Lesson, progress: &Progress) -> Vec<bool> {
        let key = self.progress_key(lesson);
        lesson.pages.iter().map(|page| progress.is_done(&key, &page.key)).collect()
    }

    /// The first lesson that is not finished.
    pub fn next_up(&self, progress: &Progress) -> Option<usize> {
        self.lessons.iter().position(|lesson| self.done(lesson, progress).contains(&false))
    }
}
