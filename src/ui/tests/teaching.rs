//! What a teacher does in front of a class.

use super::*;

/// The steps of "A first hour" in docs/teaching.md.
#[test]
fn a_first_hour_works_step_by_step() {
    let mut window = Window::start(Start::default());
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

    for label in ["Induction", "Games", "Ten marbles", "Predict"] {
        window.click(label);
    }
    for heap in 0..=10 {
        window.expect(&format!("Position {heap}: blank"));
        window.press(if heap % 4 == 1 { Key::L } else { Key::W });
    }
    window.expect("Losing when N mod 4 = 1.");

    window.enter("Position", "take{1,3,4}(20)");
    for heap in 0..=20 {
        window.expect(&format!("Position {heap}: blank"));
        window.press(if [0, 2].contains(&(heap % 7)) { Key::L } else { Key::W });
    }
    window.expect("Losing when N mod 7 = 0 or 2.");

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
