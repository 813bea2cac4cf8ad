//! Homework, as its pupils do it.

use super::{touch::SHORT_PHONE, *};
use crate::{
    files::{
        link::{Link, Subject},
        set_text,
    },
    study::{
        Problem, ProblemSet,
        homework::{Ask, Terms},
    },
};

fn homework(terms: Terms) -> ProblemSet {
    let problems = [
        (Ask::WhoWins, "row(2,3,2)"),
        (Ask::Value, "nim(3,5)"),
        (Ask::Move, "nim(2,4,5)"),
        (Ask::AllMoves, "nim(3,5,7)"),
        (Ask::Play, "take{1-3}(6)"),
        (Ask::Explain, "nim(4,4)"),
        (Ask::Move, "nim(1,2,3)"),
    ];
    let problem = |(ask, position)| Problem { ask: Some(ask), solution: "Secret".into(), ..Problem::new(at(position)) };
    ProblemSet { title: "Friday".into(), problems: problems.map(problem).into(), view: None, terms }.for_pupils()
}

impl Window {
    fn with_homework(terms: Terms) -> Self {
        Self::start(Start { link: Some(Link::to(Subject::Set(homework(terms)))), ..Start::default() })
    }

    fn begin_as(&mut self, name: &str) {
        self.type_into("Your name", name);
        self.click("Start");
    }

    fn go_to_problem(&mut self, number: usize) {
        self.click("Problems: ");
        self.click(&format!("Problem {number}"));
    }

    fn tries(&self, problem: usize) -> Vec<String> {
        let progress = &self.app().shell.progress;
        progress.homework().attempt(progress.copybook.as_ref().unwrap(), problem - 1).tries
    }
}

#[test]
fn every_kind_of_question_is_answered_with_feedback_and_handed_in() {
    let mut window = Window::with_homework(Terms::default());
    window.begin_as("Ada");
    window.click("Losing");
    window.expect("Right");
    window.click("Next");
    window.enter("Your answer", "8");
    window.expect("8 is the ordinary sum");
    window.click("Hint");
    window.enter("Your answer", "6");
    window.click("Next");
    window.click("No move wins");
    window.expect("There is a winning move here.");
    window.click("Take 1 from heap A");
    window.click("Next");
    for heap in ["A", "B", "C"] {
        assert!(!window.shows("found them all"));
        window.click(&format!("Take 1 from heap {heap}"));
    }
    window.expect("You have found them all.");
    window.click("Next");
    window.click("The tutor starts");
    window.play_well();
    window.click("Try again");
    window.click("I start");
    window.play_well();
    window.click("Next");
    window.type_into("Your explanation", "Copy the other player.");
    window.click("Hand in…");
    window.expect("Problem 7 is not finished yet.");
    window.click("Go to problem 7");
    window.click("No move wins");
    window.click("Finish");
    window.expect("You have answered every problem.");

    assert_eq!(window.tries(2), ["8", "6"]);
    assert_eq!(window.tries(3), ["loss", "nim(1,4,5)"]);
    let games = window.tries(5);
    assert!(
        games.len() == 2 && games[0].starts_with("tutor: ") && games[1].starts_with("me: take{1-3}(4); "),
        "{games:?}"
    );
    assert_eq!(window.tries(6), ["Copy the other player."]);
}

#[test]
fn without_feedback_or_hints_nothing_is_told_and_answers_can_be_changed() {
    let mut window = Window::with_homework(Terms { gives_hints: false, gives_feedback: false, ..Terms::default() });
    window.begin_as("Ada");
    window.click("Winning");
    window.click("Losing");
    window.expect("Your answer: losing");
    for told in ["Right", "Not quite", "Hint", "Secret"] {
        assert!(!window.shows(told), "{told}");
    }
    assert_eq!((window.tries(1), window.app().position()), (vec!["win".into(), "loss".into()], None));
    window.go_to_problem(4);
    for label in ["No move wins", "Take 2 from heap A", "Take 1 from heap B", "Drop “take 2 from heap A”"] {
        window.click(label);
    }
    assert_eq!(window.tries(4), ["nim(3,4,7)"]);
}

#[test]
fn work_survives_a_restart_in_the_middle_of_a_game() {
    let mut window = Window::with_homework(Terms::default());
    window.begin_as("Ada");
    window.click("Losing");
    window.go_to_problem(5);
    window.click("I start");
    window.click("Take 2");
    let board = window.labels().into_iter().find(|label| label.starts_with("Board: ")).unwrap();

    let mut window = window.crashed();
    window.expect("Problem 5");
    window.go_to_problem(1);
    window.expect("Right");
    window.go_to_problem(5);
    window.expect(&board);
    window.play_well();
    assert_eq!(window.tries(5).len(), 1);
}

#[test]
fn pupils_who_share_a_computer_keep_their_own_work_until_a_reset() {
    let mut window = Window::with_homework(Terms::default());
    window.begin_as("Aad");
    window.click("Losing");
    window.click("Aad: change the name");
    window.type_into("Your name", "Ada");
    window.click("Keep Aad's answers");
    assert_eq!(window.tries(1), ["loss"]);
    window.click("Ada: change the name");
    window.begin_as("Ben");
    assert!(window.tries(1).is_empty());

    window.click("Close the homework");
    assert!(!window.shows("Homework"));
    window.click("Back to your homework");
    window.click("Carry on as Ada");
    assert_eq!(window.tries(1), ["loss"]);
    for label in ["Settings", "Reset progress…", "Reset"] {
        window.click(label);
    }
    assert!(!window.relaunched().app().shell.progress.text().contains("Ada"));
}

#[test]
fn a_search_that_is_half_done_is_not_called_answered_and_who_wins_is_said_once() {
    let mut window = Window::with_homework(Terms::default());
    window.begin_as("Ada");
    window.click("Winning");
    window.press(Key::L);
    assert_eq!(window.tries(1), ["win"]);
    window.go_to_problem(4);
    window.click("Take 1 from heap A");
    window.click("Hand in…");
    window.expect("Problems 2, 3, 4, 5, 6 and 7 are not finished yet.");
}

#[test]
fn homework_leaves_the_open_set_alone() {
    let mut window = Window::on(Screen::Sets, "nim(9,9)");
    window.harness.event(egui::Event::Paste(set_text(&homework(Terms::default()))));
    window.settle();
    window.click("Close the homework");
    window.expect("Board: nim(9,9)");
}

#[test]
fn homework_suits_a_finger() {
    for size in [SHORT_PHONE, touch::SIDEWAYS, egui::vec2(360.0, 600.0)] {
        let mut window = Window::with_homework(Terms { gives_feedback: false, ..Terms::default() });
        kit::assume_finger(&window.harness.ctx);
        window.taps = true;
        window.resize(size);
        let mut faults = small_screens::faults(&window);
        window.begin_as("Wolfeschlegelsteinhausenbergerdorff");
        window.tap("Losing");
        for _ in 0..6 {
            faults.extend(small_screens::faults(&window));
            window.tap("Next");
        }
        window.make(&at("nim(1,2,3)"), at("nim(1,2,3)").moves().next().unwrap());
        window.tap("Finish");
        faults.extend(small_screens::faults(&window));
        assert_eq!((faults, window.tries(7).len()), (Vec::<String>::new(), 1), "at {size}");
    }
}
