use super::*;
use crate::files::open_set;
use std::path::{Path, PathBuf};

#[derive(Debug)]
struct Dropped(PathBuf);

impl egui::DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        std::fs::read(&self.0).map_err(|error| error.to_string())
    }
}

impl Window {
    fn drop_file(&mut self, path: &Path) {
        self.harness.input_mut().dropped_files.push(Arc::new(Dropped(path.into())));
        self.settle();
    }

    fn export(&mut self, name: &str) -> PathBuf {
        let path = self.folder.path().join(name);
        self.click("Export");
        self.enter("Path", path.to_str().unwrap());
        path.with_extension("ron")
    }
}

#[test]
fn every_screen_exports_what_it_shows_and_opens_it_again() {
    for (screen, position) in [
        (Screen::Learn, ""),
        (Screen::Play, "row(2,3)"),
        (Screen::Induction, "row(2,3)"),
        (Screen::Explore, "row(2,3)"),
        (Screen::Sets, "row(2,3)"),
    ] {
        let mut window = Window::on(screen, position);
        let (shown, path) = (window.app().position(), window.export("saved"));
        assert_eq!(Some(&open_set(&path).unwrap().problems[0].position), shown.as_ref());
        assert_eq!(Window::start(Start { file: Some(path), ..Start::default() }).app().position(), shown, "{screen:?}");
    }
}

#[test]
fn a_game_reopens_where_it_stood_by_dialog_and_after_a_relaunch() {
    let mut window = Window::on(Screen::Play, "nim(3,4,5)");
    window.click("Take 2 from heap A");
    let (game, path) = (window.app().play.game().clone(), window.export("game.ron"));
    let mut window = window.relaunched();
    assert_eq!(window.app().play.game(), &game);
    window.enter("Position", "1");
    window.click("Open");
    window.enter("Path", path.to_str().unwrap());
    assert_eq!(window.app().play.game(), &game);
}

#[test]
fn a_bad_file_is_named_with_its_line_and_changes_nothing() {
    let mut window = Window::on(Screen::Play, "nim(3,4,5)");
    let path = window.folder.path().join("bad.ron");
    std::fs::write(&path, "(version: 1, positions: [\n(piles: [Row([1, 0])])])").unwrap();
    window.drop_file(&path);
    window.expect("bad.ron, line 2, column 10: a run needs at least one marble");
    window.expect("Board: nim(3,4,5)");
}

#[test]
fn a_failed_save_is_offered_again() {
    let mut window = Window::on(Screen::Play, "nim(3)");
    window.export("no/such/folder.ron");
    window.expect("its folder does not exist");
    window.expect("Copy as RON");
}

#[test]
fn an_unsaved_set_is_marked_guarded_and_recovered() {
    let mut window = Window::on(Screen::Sets, "");
    window.enter("Add a position", "3 4 5");
    window.enter("Add a position", "kayles(7)");
    window.click("Move up");
    window.expect("Not saved");
    window.drop_file(Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/v1/set.ron")));
    window.expect("Save the set first?");
    window.click("Cancel");

    let mut window = window.relaunched();
    window.expect("1. octal{0.77}(7)");
    let path = window.folder.path().join("mine.ron");
    ["File", "Nim", "Save it"].into_iter().for_each(|label| window.click(label));
    window.enter("Path", path.to_str().unwrap());
    assert_eq!(open_set(&path).unwrap().problems[1].position, at("nim(3,4,5)"));
    assert!(window.app().sets.set().title == "Nim" && !window.shows("Not saved"));
    assert!(window.relaunched().app().sets.set().problems.is_empty());
}

#[test]
fn a_set_that_another_copy_has_saved_is_replaced_only_on_purpose() {
    let mut window = Window::on(Screen::Sets, "nim(1)");
    let path = window.export("shared.ron");
    let saved = || open_set(&path).unwrap().problems.len();
    window.enter("Add a position", "2");
    window.click("Save");
    assert_eq!(saved(), 2);
    std::fs::write(&path, "(version: 1, positions: [])").unwrap();
    window.click("Save");
    window.expect("changed elsewhere");
    assert_eq!(saved(), 0);
    window.click("Replace the file");
    assert_eq!(saved(), 2);
}

#[test]
fn a_set_comes_back_with_its_file_after_a_relaunch_and_after_a_crash() {
    let mut window = Window::on(Screen::Sets, "nim(1)");
    let path = window.export("class.ron");
    let mut window = window.relaunched();
    window.expect("class.ron");
    window.enter("Add a position", "2");
    let mut window = window.relaunched();
    window.expect("Not saved");
    window.click("Save");
    assert_eq!(open_set(&path).unwrap().problems.len(), 2);

    window.enter("Add a position", "3");
    std::fs::write(&path, "(version: 1, positions: [])").unwrap();
    let mut window = window.relaunched();
    window.click("Save");
    window.expect("changed elsewhere");
}
