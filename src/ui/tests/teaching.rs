//! What a teacher does in front of a class.

use super::*;
use crate::{
    files::{Contents, set_text},
    print::worksheet::{Edition, Paper, Worksheet},
    study::ProblemSet,
};

/// The steps of "A first hour" in docs/teaching.md.
#[test]
fn a_first_hour_works_step_by_step() {
    let mut window = Window::start(Start::default());
    for label in ["Sets", "File", "Take-away games"] {
        window.click(label);
    }
    for item in ["Save the handout", "Save the answer key"] {
        let path = window.folder.path().join(format!("{item}.pdf"));
        window.click("Worksheet");
        window.click(item);
        window.enter("Path", path.to_str().unwrap());
        assert!(std::fs::read(path).unwrap().starts_with(b"%PDF"));
    }

    window.press(Key::F5);
    for label in ["Play", "Games", "Ten marbles", "Take 3"] {
        window.click(label);
    }
    window.expect("Board: misere take{1-3}(5)");
    window.press(Key::R);
    window.expect("Board: misere take{1-3}(10)");

    for label in ["Learn", "Course", "Lesson 1:"] {
        window.click(label);
    }
    window.expect("One marble");

    for label in ["Induction", "Games", "Ten marbles", "Predict"] {
        window.click(label);
    }
    for heap in 0..=10 {
        window.expect(&format!("Position {heap}: blank"));
        window.press(if heap % 4 == 1 { Key::L } else { Key::W });
    }
    window.expect("Losing when N mod 4 = 1.");

    window.click("Games");
    window.click("Take 1, 3 or 4");
    for heap in 0..=20 {
        window.expect(&format!("Position {heap}: blank"));
        window.press(if [0, 2].contains(&(heap % 7)) { Key::L } else { Key::W });
    }
    window.expect("Losing when N mod 7 = 0 or 2.");

    window.press_with(Modifiers::COMMAND, Key::Num5);
    assert!(!window.shows("To win, take 1"));
    window.press(Key::PageDown);
    window.expect("To win, take 1");
    window.press(Key::PageDown);
    window.expect("Board: misere take{1-3}(21)");
}

#[test]
fn projector_mode_enlarges_a_lesson_at_1024_by_768() {
    let mut window = Window::start(Start::default());
    window.harness.set_size(egui::vec2(1024.0, 768.0));
    window.settle();
    assert_eq!(window.harness.ctx.zoom_factor(), 1.0);
    window.press(Key::F5);
    assert!(window.harness.ctx.zoom_factor() >= 1.25);
    window.expect_nothing_cut_off();
}

#[test]
fn p_and_n_name_the_buttons_keys_and_cells_and_are_kept() {
    let mut window = Window::on(Screen::Induction, "take{1-3}(6)");
    for label in ["Settings", "Call positions P and N", "Close", "Predict", "P-position"] {
        window.click(label);
    }
    window.press(Key::N);
    window.expect("Position 1: N-position");
    window.press(Key::P);
    window.expect("Look at the move to 0. That is a P-position");
    for label in ["Reveal", "Calculator", "Play this position", "Hint", "Plot around this position"] {
        window.click(label);
        let labels = window.labels().join("\n").to_lowercase().replace("winning move", "");
        assert!(!labels.contains("losing") && !labels.contains("is winning"), "{labels}");
    }
    window.press(Key::K);
    window.expect("otebook");

    let mut window = window.relaunched();
    window.click("Induction");
    window.expect("P or N");
}

#[test]
fn a_set_with_personal_numbers_prints_for_a_named_pupil() {
    let mut set = ProblemSet { title: "Friday".into(), ..ProblemSet::of([at("nim(30,41)")]) };
    set.terms.seed = Some(7);
    let mut window = Window::on(Screen::Sets, "");
    let (file, sheet) = (window.folder.path().join("set.ron"), window.folder.path().join("sheet.pdf"));
    std::fs::write(&file, set_text(&set)).unwrap();
    window.drop_file(&file);
    window.click("Worksheet");
    window.type_into("Pupil's name", "Ada");
    window.click("Save the handout");
    window.enter("Path", sheet.to_str().unwrap());

    let own = Worksheet { pupil: "Ada".into(), ..Worksheet::new(set, Paper::A4, Edition::Handout) };
    let Ok(Contents::Bytes(expected, _)) = own.contents(&sheet, &Default::default()) else { panic!() };
    assert!(std::fs::read(sheet).unwrap() == expected);
}
