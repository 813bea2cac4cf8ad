//! A teacher makes a set, shows its answers, and hands it out.

use super::{address_bar::SITE, *};
use crate::{
    files::{
        link::{Link, Subject},
        read_set,
    },
    study::{
        Problem, ProblemSet,
        homework::{Ask, MOST_PROBLEMS},
    },
};

impl Window {
    fn problems(&self) -> &[Problem] {
        &self.app().sets.set().problems
    }

    fn ask_for(&mut self, kind: &str) {
        self.click("Question: ");
        self.click(kind);
    }

    fn with_a_solution() -> Self {
        let mut window = Self::on(Screen::Sets, "nim(13,24,35)");
        window.click("Edit");
        window.type_into("Title", "Heaps of 13 and more");
        window.type_into("Your solution", "Secretly, $a \\oplus b$");
        window.click("Done");
        window
    }

    fn save_to(&mut self, button: &str, name: &str) -> ProblemSet {
        let path = self.folder.path().join(name);
        self.click(button);
        self.enter("Path", path.to_str().unwrap());
        read_set(&std::fs::read_to_string(path).unwrap()).unwrap()
    }

    fn set_in_the_link(&mut self) -> ProblemSet {
        let Subject::Set(set) = Link::find(&self.copied_link()).unwrap().unwrap().subject else { panic!("not a set") };
        set
    }

    fn is_enabled(&self, label: &str) -> bool {
        !self.control(label).accesskit_node().is_disabled()
    }
}

#[test]
fn a_problem_asks_its_own_question_and_the_next_takes_its_kind() {
    let mut window = Window::on(Screen::Sets, "nim(3,5)");
    window.ask_for("The value");
    window.expect(&Ask::Value.question().to_string());
    window.click("Show the answer");
    window.expect_announced("The value is 6.");
    window.enter("Add a position", "1 2 3");
    assert!(window.problems()[1].ask == Some(Ask::Value) && !window.shows("The value is"));
}

#[test]
fn an_answer_shows_the_solution_and_values_only_on_request() {
    let mut window = Window::with_a_solution();
    assert!(!window.shows("Secretly"));
    window.click("Show the answer");
    window.expect("Secretly");
    assert!(!window.shows("G is"));
    window.click("Values and working");
    window.expect("G is a pile's value");
}

#[test]
fn a_problem_is_edited_as_text_or_on_the_board_and_a_mistype_loses_nothing() {
    let mut window = Window::on(Screen::Sets, "misere nim(3,5)");
    window.click("Edit");
    window.enter("Position", "nim(3,6) + kayles(");
    window.type_into("Notes", "Kept");
    window.expect("Board: misere nim(3,5)");
    assert_eq!(window.control("Position").value().as_deref(), Some("nim(3,6) + kayles("));
    assert!(!window.is_enabled("Done"));
    window.type_into("Position", "nim(3,6)");
    window.click("Remove pile A");
    assert_eq!(window.control("Position").value().as_deref(), Some("nim(6)"));
    window.click("Done");
    assert_eq!(window.problems(), [Problem { notes: "Kept".into(), ..Problem::new(at("nim(6)")) }]);
    window.click("Remove");
    window.click("Put back");
    assert_eq!(window.problems()[0].notes, "Kept");
}

#[test]
fn cancel_restores_the_problem_and_keeps_other_changes_unsaved() {
    let mut window = Window::on(Screen::Sets, "");
    window.click("Nim");
    let before = window.problems().to_vec();
    for retitles_the_set in [false, true] {
        window.click("Edit");
        window.type_into("Position", "7 7");
        if retitles_the_set {
            window.type_into("Title of the set", "Mine");
        }
        window.ask_for("Beat the tutor");
        assert_ne!(window.problems(), before);
        window.click("Cancel");
        assert_eq!((window.problems(), window.app().sets.is_unsaved()), (&before[..], retitles_the_set));
    }
}

#[test]
fn own_numbers_go_out_only_once_their_seed_is_saved() {
    let mut window = Window::with_a_solution();
    window.click("Hand out…");
    window.expect("has no title");
    window.expect("not a secure exam");
    window.type_into("Title of the homework", "Friday");
    window.click("Hints");
    window.click("Own numbers");
    window.expect("Problem 1 seems to quote");
    assert!(!window.is_enabled("Save a file") && !window.is_enabled("Link or QR code"));

    window.click("Preview");
    window.type_into("A pupil's name", "Ada");
    window.expect("nim(13,24,35) → nim(");
    window.click("Problem 1: same for everyone");
    assert!(!window.shows("→"));
    window.click("Done");
    assert!(!window.shows("seems to quote") && !window.shows("has no title"));

    let own = window.save_to("Save my copy", "own.ron");
    assert!(own.terms.seed.is_some() && !own.terms.gives_hints && own.problems[0].solution.starts_with("Secretly"));
    assert_eq!(window.save_to("Save a file", "theirs.ron"), own.for_pupils());
    window.click("Link or QR code");
    window.enter("Site address", SITE);
    assert_eq!(window.set_in_the_link(), own.for_pupils());
}

#[test]
fn the_seed_comes_back_with_its_switch() {
    let folder = Arc::new(tempfile::tempdir().unwrap());
    let path = folder.path().join("seeded.ron");
    std::fs::write(&path, "NimLab(version: 1, homework: (seed: 7), positions: [(piles: [Nim(9)])])").unwrap();
    let mut window = Window::start_in(folder, Start { file: Some(path.into()), ..Start::default() });
    window.click("Hand out…");
    for seed in [None, Some(7)] {
        window.click("Own numbers");
        assert_eq!(window.app().sets.set().terms.seed, seed);
    }
}

#[test]
fn changing_what_is_dealt_warns_once() {
    const WARNING: &str = "changes the pupils' own numbers";
    let changes: [fn(&mut Window); 3] =
        [|window| window.click("Move down"), |window| window.click("Remove"), |window| window.ask_for("The value")];
    for (terms, warns) in [("homework: (seed: 7),", true), ("", false)] {
        for change in changes {
            let folder = Arc::new(tempfile::tempdir().unwrap());
            let path = folder.path().join("set.ron");
            let positions = "(piles: [Nim(9)]), (piles: [Nim(8)]), (piles: [Nim(7)])";
            std::fs::write(&path, format!("NimLab(version: 1, {terms} positions: [{positions}])")).unwrap();
            let mut window = Window::start_in(folder, Start { file: Some(path.into()), ..Start::default() });
            change(&mut window);
            assert_eq!(window.shows(WARNING), warns);
            if warns {
                window.click("Dismiss");
                window.click("Move down");
                assert!(!window.shows(WARNING));
            }
        }
    }
}

#[test]
fn the_examples_on_the_empty_screen_can_be_typed() {
    for example in ["3 4 5", "kayles(7)"] {
        let mut window = Window::on(Screen::Sets, "");
        window.expect(&format!("“{example}”"));
        window.enter("Add a position", example);
        assert_eq!(window.problems().len(), 1);
    }
}

#[test]
fn on_a_phone_the_board_comes_before_the_list() {
    let mut window = Window::on(Screen::Sets, "nim(3,5)");
    window.harness.set_size(egui::vec2(390.0, 844.0));
    window.settle();
    assert!(window.control("Board: ").rect().bottom() < window.control("Add a position").rect().top());
}

#[test]
fn share_leaves_solutions_out_unless_they_are_chosen() {
    let mut window = Window::with_a_solution();
    window.click("Share");
    window.enter("Site address", SITE);
    window.expect("Your solutions are left out");
    assert_eq!(window.set_in_the_link().problems[0].solution, "");
    window.click("With solutions");
    assert_eq!(window.set_in_the_link(), *window.app().sets.set());
}

#[test]
fn handing_out_names_what_cant_be_marked_and_refuses_too_many() {
    let mut window = Window::on(Screen::Sets, "nim(1)");
    window.enter("Add a position", "grundy(10^18)");
    window.click("Hand out…");
    window.expect("can't mark problem 2");
    assert!(window.is_enabled("Save a file"));
    window.click("Close");
    let many = ProblemSet::of(vec![at("nim(1)"); MOST_PROBLEMS]);
    window.harness.event(egui::Event::Paste(crate::files::set_text(&many)));
    window.harness.ctx.memory_mut(|memory| memory.stop_text_input());
    window.settle();
    window.click("Hand out…");
    window.expect("at most 200");
    assert!(!window.is_enabled("Save a file"));
}
