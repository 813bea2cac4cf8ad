use super::*;
use crate::platform::desktop::disk::open_set;
use std::path::Path;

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
    pub fn drop_file(&mut self, path: &Path) {
        self.drop_files(&[path.into()]);
    }

    pub fn drop_files(&mut self, paths: &[PathBuf]) {
        for path in paths {
            self.harness.input_mut().dropped_files.push(Arc::new(Dropped(path.clone())));
        }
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
        assert_eq!(
            Window::start(Start { file: Some(path.into()), ..Start::default() }).app().position(),
            shown,
            "{screen:?}"
        );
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
    window.expect("1. Kayles");
    let path = window.folder.path().join("mine.ron");
    for label in ["File", "Nim", "Save it"] {
        window.click(label);
    }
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
    let mut window = window.crashed();
    window.expect("Not saved");
    window.click("Save");
    assert_eq!(open_set(&path).unwrap().problems.len(), 2);

    window.enter("Add a position", "3");
    std::fs::write(&path, "(version: 1, positions: [])").unwrap();
    let mut window = window.crashed();
    window.click("Save");
    window.expect("changed elsewhere");
}

#[test]
fn a_position_given_at_the_start_survives_a_crash() {
    assert_eq!(Window::on(Screen::Sets, "nim(7)").crashed().app().sets.position(), Some(at("nim(7)")));
}

#[test]
fn reopening_a_set_and_saving_it_first_opens_what_was_saved() {
    let mut window = Window::on(Screen::Sets, "nim(1)");
    let path = window.export("class.ron");
    window.enter("Add a position", "2");
    for label in ["File", "class.ron", "Save it"] {
        window.click(label);
    }
    assert_eq!((window.app().sets.set().problems.len(), open_set(&path).unwrap().problems.len()), (2, 2));
    assert!(!window.shows("Not saved"));
}

#[test]
fn a_typed_name_gets_its_ending_and_a_misleading_one_is_refused() {
    let mut window = Window::on(Screen::Play, "nim(3)");
    window.export("Week 1.2");
    assert!(open_set(&window.folder.path().join("Week 1.2.ron")).is_ok());
    window.export("board.png");
    window.expect("The name must end in .ron");
    assert!(!window.folder.path().join("board.png").exists());
}

#[test]
fn closing_a_hidden_window_with_an_unsaved_set_brings_it_back_with_the_question() {
    let mut window = Window::on(Screen::Sets, "nim(1)");
    let (ctx, mut input) = (window.harness.ctx.clone(), egui::RawInput::default());
    input.viewports.entry(egui::ViewportId::ROOT).or_default().events.push(egui::ViewportEvent::Close);
    let output = ctx.run_logic(&input, |ctx| window.harness.state_mut().as_mut().unwrap().guard_close(ctx));
    let commands = &output.viewport_commands[&egui::ViewportId::ROOT];
    assert!(
        commands.contains(&egui::ViewportCommand::CancelClose)
            && commands.contains(&egui::ViewportCommand::Minimized(false))
    );
    window.settle();
    window.expect("Save the set first?");
}

#[test]
fn the_recovery_file_is_written_once_the_disk_takes_it_again() {
    let mut window = Window::on(Screen::Sets, "");
    let obstacle = window.folder.path().join("home/unsaved-1.ron");
    std::fs::create_dir(&obstacle).unwrap();
    window.enter("Add a position", "3 4");
    window.wait_until(|window| window.shows("can't be saved"));
    std::fs::remove_dir(&obstacle).unwrap();
    window.wait_until(|window| !window.shows("can't be saved"));
    assert_eq!(window.crashed().app().sets.position(), Some(at("nim(3,4)")));
}

#[test]
fn a_reset_in_one_copy_and_later_work_in_another_both_take_effect() {
    let mut first = Window::start(Start::default());
    first.press(Key::L);
    first.wait_for_the_disk();
    let mut second = Window::start_in(first.folder.clone(), Start::default());
    second.expect("Page 1, done");
    for label in ["Settings", "Dark", "Reset progress…", "Reset"] {
        second.click(label);
    }
    second.wait_for_the_disk();
    first.click("Next");
    first.press(Key::W);
    first.wait_for_the_disk();
    drop(second);
    for window in [&Window::start_in(first.folder.clone(), Start::default()), &first] {
        assert!(window.shows("Page 2, done") && !window.shows("Page 1, done"), "{:?}", window.labels());
        assert_eq!(window.harness.ctx.theme(), egui::Theme::Dark);
    }
}

#[test]
fn progress_is_carried_to_another_computer_and_takes_nothing_away() {
    let mut school = Window::on(Screen::Learn, "");
    let file = school.folder.path().join("mine.ron");
    for label in ["Losing", "Settings", "Dark", "Export progress"] {
        school.click(label);
    }
    school.enter("Path", file.to_str().unwrap());
    assert!(school.app().shell.progress.recent_files().is_empty());

    let mut home = Window::on(Screen::Learn, "");
    for label in ["Next", "Winning", "Settings", "Import progress"] {
        home.click(label);
    }
    home.enter("Path", file.to_str().unwrap());
    home.expect("Page 1, done");
    let mut progress = home.relaunched().app().shell.progress.clone();
    let course = crate::lesson::Course::built_in();
    let marks = course.standing(&course.lessons[0], &progress).marks;
    assert_eq!([0, 1, 2].map(|page| marks[page].is_done()), [true, true, false]);
    assert_eq!(progress.settings.theme, crate::files::Theme::System);
    assert_eq!(progress.merge(school.app().shell.progress.learning()), 0);
    assert_eq!(crate::files::Progress::default().merge(progress.learning()), 2);
}

#[test]
fn another_kind_of_file_is_named_as_such() {
    let mut window = Window::on(Screen::Play, "nim(2)");
    let file = window.folder.path().join("sheet.pdf");
    std::fs::write(&file, b"%PDF-1.7\n%\x80\x80").unwrap();
    window.drop_file(&file);
    window.expect("sheet.pdf is not a Nim Lab file");
}
