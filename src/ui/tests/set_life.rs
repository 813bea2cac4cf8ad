//! A set's life as a state machine: two copies of the app take seeded random steps, and no edit may go unasked.
//!
//! Each edit adds a heap of a size not used before, so an edit can be looked for by that number.

use super::*;
use crate::{
    platform::desktop::disk::{open_set, save_set},
    solve::oracle::seeded,
    study::ProblemSet,
};
use proptest::prelude::*;
use std::collections::BTreeSet;

type Edits = BTreeSet<u128>;

#[derive(Clone, Copy, Debug)]
enum Action {
    Edit,
    Save,
    SaveAs,
    Open,
    New,
    ResetProgress,
    Close,
    Crash,
}

/// What the user does, and how they answer whatever they are then asked.
#[derive(Clone, Copy, Debug)]
struct Step {
    copy: usize,
    action: Action,
    file: usize,
    to_unsaved_changes: &'static str,
    replaces_file: bool,
}

fn steps() -> impl Strategy<Value = Vec<Step>> {
    use Action::*;
    let action = prop::sample::select(vec![
        Edit,
        Edit,
        Edit,
        Edit,
        Save,
        Save,
        SaveAs,
        Open,
        Open,
        Open,
        New,
        ResetProgress,
        Close,
        Crash,
    ]);
    let answer = prop::sample::select(vec!["Save it", "Save it", "Drop the changes", "Cancel"]);
    let step = (0..2_usize, action, 0..2_usize, answer, any::<bool>()).prop_map(
        |(copy, action, file, to_unsaved_changes, replaces_file)| Step {
            copy,
            action,
            file,
            to_unsaved_changes,
            replaces_file,
        },
    );
    prop::collection::vec(step, 24)
}

fn edits_in(set: &ProblemSet) -> Edits {
    set.problems.iter().map(|problem| problem.position.pieces()).collect()
}

struct Classroom {
    copies: Vec<Window>,
    files: [PathBuf; 2],
    /// Every edit that nobody has agreed to lose.
    owed: Edits,
    edits_made: u128,
}

impl Classroom {
    fn new() -> Self {
        let folder = Arc::new(tempfile::tempdir().unwrap());
        let files = ["a.ron", "b.ron"].map(|name| folder.path().join(name));
        for file in &files {
            save_set(file, &ProblemSet::default()).unwrap();
        }
        let start = || Start { file: Some(files[0].clone().into()), screen: Some(Screen::Sets), ..Start::default() };
        let copies = (0..2).map(|_| Window::start_in(folder.clone(), start())).collect();
        Self { copies, files, owed: Edits::new(), edits_made: 0 }
    }

    fn on_disk(&self) -> Edits {
        self.files.iter().flat_map(|file| edits_in(&open_set(file).unwrap())).collect()
    }

    fn take(&mut self, step: Step) {
        let (mut window, file) = (self.copies.remove(step.copy), self.files[step.file].clone());
        match step.action {
            Action::Edit => {
                self.edits_made += 1;
                window.enter("Add a position", &self.edits_made.to_string());
                window.press(Key::Escape);
                self.owed.insert(self.edits_made);
            }
            Action::Save => window.click("Save"),
            Action::SaveAs => ["File", "Save as…"].into_iter().for_each(|label| window.click(label)),
            Action::Open => window.drop_file(&file),
            Action::New => ["File", "New set"].into_iter().for_each(|label| window.click(label)),
            Action::ResetProgress => {
                for label in ["Settings", "Reset progress…", "Reset"] {
                    window.click(label);
                }
            }
            Action::Close => {
                let viewport = window.harness.input_mut().viewports.entry(egui::ViewportId::ROOT).or_default();
                viewport.events.push(egui::ViewportEvent::Close);
                window.settle();
            }
            Action::Crash => {
                self.copies[0].wait_for_the_disk();
                window = window.crashed();
            }
        }
        let went_ahead = self.answer_questions(&mut window, step);
        match step.action {
            Action::Close if went_ahead => window = window.relaunched(),
            Action::Open if went_ahead => assert_eq!(window.app().sets.set(), &open_set(&file).unwrap()),
            _ => {}
        }
        window.press_with(Modifiers::COMMAND, Key::Num5);
        self.copies.insert(step.copy, window);
    }

    /// Returns whether the step went ahead, and was not called off.
    fn answer_questions(&mut self, window: &mut Window, step: Step) -> bool {
        if window.shows("Save the set first?") {
            if step.to_unsaved_changes == "Drop the changes" {
                let (dropped, saved) = (edits_in(window.app().sets.set()), self.on_disk());
                self.owed.retain(|edit| !dropped.contains(edit) || saved.contains(edit));
            }
            window.click(step.to_unsaved_changes);
            if step.to_unsaved_changes == "Cancel" {
                return false;
            }
        }
        while window.labels().iter().any(|label| label == "Path") {
            if !step.replaces_file {
                window.click("Close");
                return false;
            }
            let (file, kept) = (&self.files[step.file], edits_in(window.app().sets.set()));
            let replaced = edits_in(&open_set(file).unwrap());
            self.owed.retain(|edit| !replaced.contains(edit) || kept.contains(edit));
            window.type_into("Path", file.to_str().unwrap());
            window.click("Replace the file");
        }
        true
    }

    /// A copy that shows no unsaved changes can be closed unasked, so what only it holds is not safe.
    fn safe_edits(&self) -> Edits {
        let unsaved = self.copies.iter().filter(|window| window.shows("Not saved"));
        unsaved.flat_map(|window| edits_in(window.app().sets.set())).chain(self.on_disk()).collect()
    }
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 40, ..seeded(12) })]

    #[test]
    fn no_order_of_steps_drops_an_edit_unasked(steps in steps()) {
        let mut classroom = Classroom::new();
        for (number, step) in steps.into_iter().enumerate() {
            classroom.take(step);
            let lost: Edits = classroom.owed.difference(&classroom.safe_edits()).copied().collect();
            prop_assert!(lost.is_empty(), "step {number}, {step:?}, lost {lost:?}");
        }
    }
}
