//! Saving and copying what is on show as a picture.

use super::*;
use egui::{ColorImage, OutputCommand};

impl Window {
    /// Saves from the open sheet, and returns what was written.
    fn save_picture(&mut self, format: &str) -> String {
        let path = self.folder.path().join(format!("picture.{}", format.to_lowercase()));
        let _ = std::fs::remove_file(&path);
        self.click(&format!("Save as {format}"));
        self.enter("Path", path.to_str().unwrap());
        String::from_utf8_lossy(&std::fs::read(path).unwrap()).into()
    }

    fn copy_picture(&mut self) -> ColorImage {
        self.control("Copy").click_accesskit();
        self.harness.step();
        let copied = self.harness.output().platform_output.commands.iter().find_map(|command| match command {
            OutputCommand::CopyImage(image) => Some(image.clone()),
            _ => None,
        });
        self.settle();
        copied.expect("nothing was copied")
    }
}

#[test]
fn every_screen_copies_and_saves_a_picture_from_the_same_place() {
    for (screen, position) in [
        (Screen::Learn, ""),
        (Screen::Play, "row(2,3) + chomp(3x2)"),
        (Screen::Induction, "nim(2,3)"),
        (Screen::Explore, "row(2,3)"),
        (Screen::Sets, "10^18"),
    ] {
        let mut window = Window::on(screen, position);
        window.click("Picture");
        window.expect("Preview of the picture");
        let image = window.copy_picture();
        assert!(image.width() > 800 && image.as_raw().iter().any(|&channel| channel < 128), "{screen:?}");
        window.press(Key::I);
        assert!(window.save_picture("PDF").starts_with("%PDF"), "{screen:?}");
    }
}

#[test]
fn a_game_graph_is_saved_whole_and_coloured_only_on_request() {
    let mut window = Window::on(Screen::Induction, "nim(1,2,3)");
    let marks = |svg: &str| svg.matches(">W<").count() + svg.matches(">L<").count();
    window.click("Picture");
    assert_eq!(marks(&window.save_picture("SVG")), 0);
    for label in ["Picture", "Colour every position", "Draw every move"] {
        window.click(label);
    }
    let svg = window.save_picture("SVG");
    assert!(marks(&svg) == 14 && svg.contains("A bold arrow"), "{}", marks(&svg));
    window.expect("0 of 14");

    window.enter("Position", "nim(7,8,9)");
    for label in ["Picture", "Draw every move"] {
        window.click(label);
    }
    window.expect("This game has more than 600 moves");
}

#[test]
fn a_calculation_is_saved_with_its_working() {
    let mut window = Window::on(Screen::Induction, "nim(3,4,5)");
    for label in ["Calculator", "Picture"] {
        window.click(label);
    }
    let svg = window.save_picture("SVG");
    assert!(svg.contains("This position has value 2") && svg.contains("Take 2 from heap A."), "{svg}");
}

#[test]
fn a_screen_with_no_board_says_so() {
    let mut window = Window::on(Screen::Sets, "");
    window.control("Picture").click_accesskit();
    window.harness.run_steps(2);
    window.expect("There is no board here");
}
