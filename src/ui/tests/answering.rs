//! A lesson's tasks, off the happy path: wrong answers, hints, going back and starting again.

use super::*;
use crate::files::Grade;

const LESSON: &str = r#"# Trial
## Move
```ron
Idea("2,4,5")
```
```ron
Task(do: Move("2,4,5"), right: "Well moved.")
```
The sequel.
## Named
```ron
Task(do: Move("3,5,8"), replies: {"3,5,7": "The tutor plays [(3,5,7) → (3,5,6)](wins)."})
```
## All
```ron
Scratch("3,5,7")
```
```ron
Task(do: AllMoves("3,5,7"))
```
## Flip
```ron
Task(do: Flip("5,10,12"))
```
## Bundle
```ron
Task(do: Bundle([13]))
```
## Choose
```ron
Task(do: Choose([(text: "Apples", reply: "No."), (text: "Pears", right: true, reply: "Pears it is.")]))
```
## Colour
```ron
Induction(position: "take{1-3}(5)", view: Strip, step: 3)
```
```ron
Task(do: Colour, right: "All coloured.")
```
## Game
```ron
Task(do: Play(position: "take{1-3}(8)", start: Choose), right: "Well played.")
```
## Opening
```ron
Task(do: Play(position: "take{1-3}(9)"), hint: "Think of eight.", wrong: "Open by taking one.")
```
## Runs
```ron
Runs(position: "stack(3,5)")
```
```ron
Task(do: Value("stack(3,5)"))
```
## Heaps
```ron
Task(do: Practice(skills: [WhoWins], count: 1, games: ["nim"], convention: Normal, piles: 3))
```
## Value
```ron
Task(do: Value("take{1,3,4}(5)"))
```
## Guess
```ron
Task(do: Counterexample(claim: "G(take{1-3}(n)) != 0", range: "n=1..5"))
```
## Practice
```ron
Task(do: Practice(skills: [WhoWins], count: 2, piles: 2))
```
"#;

struct Trial {
    window: Window,
    folder: Arc<TempDir>,
}

impl Trial {
    fn at(page: &str) -> Self {
        let folder = Arc::new(tempfile::tempdir().unwrap());
        std::fs::write(folder.path().join("trial.md"), LESSON).unwrap();
        Self::open(folder, page)
    }

    fn open(folder: Arc<TempDir>, page: &str) -> Self {
        let start = Start { lessons: Some(folder.path().into()), ..Start::default() };
        let mut window = Window::start_in(folder.clone(), start);
        window.wait_until(|window| window.shows("Lesson 1: Trial"));
        window.click("Lesson 1: Trial");
        let number = LESSON.split("\n## ").position(|text| text.starts_with(page)).unwrap();
        window.click(&format!("Page {number}"));
        Self { window, folder }
    }

    fn restarted(self, page: &str) -> Self {
        drop(self.window.relaunched());
        Self::open(self.folder, page)
    }

    /// The page's grade, and whether it has its tick.
    fn standing(&self, page: &str) -> (Option<Grade>, bool) {
        let lesson = format!("{}/trial", self.folder.path().file_name().unwrap().display());
        let progress = &self.window.app().shell.progress;
        (progress.work(&lesson, page).and_then(|work| work.grade), progress.is_done(&lesson, page))
    }
}

impl Window {
    /// Every position that the board goes through after this click.
    fn boards_after(&mut self, label: &str) -> Vec<String> {
        self.control(label).click_accesskit();
        let mut boards = Vec::new();
        for _ in 0..30 {
            while self.threads.is_busy() {
                std::thread::yield_now();
            }
            self.harness.step();
            boards.extend(self.labels().iter().filter_map(|label| label.strip_prefix("Board: ")).map(String::from));
        }
        boards.dedup();
        boards
    }
}

#[test]
fn a_wrong_move_is_played_out_and_the_position_comes_back() {
    let mut window = Trial::at("Move").window;
    let boards = window.boards_after("Take 3 from heap B");
    assert_eq!(boards, ["nim(2,4,5)", "nim(2,1,5)", "nim(2,1,3)", "nim(2,4,5)"]);
    window.expect("they take 2 from heap C");
    // The table goes on showing the move that the reply is about.
    window.expect("After that move");
    window.expect("2 ⊕ 1 ⊕ 5 = 6");
    assert_eq!(window.boards_after("Watch that again").len(), 3);
}

#[test]
fn the_tutor_makes_the_move_that_the_lessons_reply_names() {
    let mut window = Trial::at("Named").window;
    assert_eq!(window.boards_after("Take 1 from heap C")[2], "nim(3,5,6)");
}

#[test]
fn a_right_move_can_be_played_on_to_the_end() {
    let mut window = Trial::at("Move").window;
    window.click("Take 1 from heap A");
    window.expect("1 ⊕ 4 ⊕ 5 = 0");
    window.click("Play on to the end");
    window.play_well();
    window.expect("You kept the win all the way.");
}

#[test]
fn the_table_follows_the_move_that_is_pointed_at() {
    let mut window = Trial::at("All").window;
    window.expect("Binary columns: 11, 101, 111");
    window.control("Take 3 from heap B").hover();
    window.settle();
    window.expect("Binary columns: 11, 10, 111");
    assert!(!window.shows("⊕"), "a scratch table leaves the total to the learner");
}

#[test]
fn an_answer_is_kept_through_back_and_a_restart_until_it_is_tried_again() {
    let mut trial = Trial::at("Move");
    trial.window.click("Take 1 from heap A");
    assert_eq!(trial.standing("move"), (Some(Grade::FirstTime), true));
    trial.window.click("Next");
    trial.window.click("Back");
    trial.window.expect("Well moved.");
    let mut trial = trial.restarted("Move");
    for text in ["Your answer: take 1 from heap A", "Well moved.", "The sequel.", "Board: nim(1,4,5)"] {
        trial.window.expect(text);
    }
    trial.window.click("Try again");
    assert!(!trial.window.shows("The sequel."));
    trial.window.click("Take 2 from heap A");
    let trial = trial.restarted("Move");
    trial.window.expect("Not quite");
    assert_eq!(trial.standing("move"), (Some(Grade::FirstTime), true), "another try takes nothing away");
}

#[test]
fn work_on_a_task_that_has_changed_is_not_shown() {
    let mut trial = Trial::at("Choose");
    trial.window.press(Key::B);
    let swapped = LESSON
        .replace(r#""Apples","#, r#""Apples", right: true,"#)
        .replace(r#"right: true, reply: "P"#, r#"reply: "P"#);
    std::fs::write(trial.folder.path().join("trial.md"), swapped).unwrap();
    assert!(!trial.restarted("Choose").window.shows("Your answer"));
}

#[test]
fn half_done_work_is_kept() {
    let mut trial = Trial::at("All");
    trial.window.click("Take 1 from heap A");
    let mut trial = trial.restarted("Bundle");
    trial.window.click("Tie 8 of the 13");
    let mut trial = trial.restarted("Colour");
    trial.window.click("Winning");
    let mut trial = trial.restarted("Game");
    trial.window.click("The tutor starts");
    let board = trial.window.labels().into_iter().find(|label| label.starts_with("Board: ")).unwrap();
    assert_ne!(board, "Board: take{1-3}(8)");

    let mut trial = trial.restarted("Game");
    trial.window.expect(&board);
    trial.window.play_well();
    assert_eq!(trial.standing("game"), (Some(Grade::FirstTime), true));
    for (page, kept) in [
        ("All", "✓ Take 1 from heap A"),
        ("Bundle", "Heap of 13: 8"),
        ("Colour", "Is 4 winning"),
        ("Game", "Well played."),
    ] {
        trial = trial.restarted(page);
        trial.window.expect(kept);
    }
}

#[test]
fn what_is_revealed_earns_no_tick() {
    let mut trial = Trial::at("Colour");
    for label in ["Winning", "Reveal", "Reveal"] {
        trial.window.click(label);
    }
    trial.window.expect("2 steps were revealed");
    assert!(!trial.window.shows("Right"));
    assert_eq!(trial.standing("colour"), (Some(Grade::Revealed), false));
    for label in ["Try again", "Winning", "Losing", "Winning"] {
        trial.window.click(label);
    }
    assert_eq!(trial.standing("colour"), (Some(Grade::Helped), true));

    let mut trial = trial.restarted("Choose");
    trial.window.click("Show the answer");
    trial.window.click("Answer B");
    let trial = trial.restarted("Choose");
    trial.window.expect("Revealed");
    assert_eq!(trial.standing("choose"), (Some(Grade::Revealed), false));
}

#[test]
fn a_missed_practice_problem_is_made_up_by_another() {
    let mut trial = Trial::at("Practice");
    for _ in 0..20 {
        trial.window.click("Winning");
        if trial.window.shows("Not quite") {
            assert_eq!(trial.standing("practice"), (None, false));
            return trial.window.expect("Another problem");
        }
        trial.window.click(if trial.window.shows("Next problem") { "Next problem" } else { "Try again" });
    }
    panic!("every problem was winning");
}

#[test]
fn offers_have_keys_and_a_wrong_one_is_ruled_out() {
    let mut trial = Trial::at("Choose");
    trial.window.press(Key::A);
    trial.window.expect("Answer A, ruled out");
    trial.window.press(Key::B);
    trial.window.expect("Pears it is.");
    assert_eq!(trial.standing("choose"), (Some(Grade::Helped), true));
}

#[test]
fn digits_are_flipped_in_one_row_and_a_heap_cannot_grow() {
    let mut window = Trial::at("Flip").window;
    assert!(!window.shows("Take 1 from heap B"), "the marbles are not to be clicked");
    window.click("The 2s digit of A");
    window.click("The 1s digit of A");
    window.expect("Heap A would have to grow from 5 to 6");
    window.click("The 2s digit of B");
    window.expect("5 ⊕ 8 ⊕ 12 = 1");
    window.expect("only one row");
    window.click("The 1s digit of B");
    window.click("Take 1 from heap B");
    window.expect("Right");
}

#[test]
fn bundles_are_tied_and_untied() {
    let mut window = Trial::at("Bundle").window;
    for label in ["Tie 4 of the 13", "Tie 4 of the 13", "Tie 4 of the 13", "Tie 1 of the 13", "Check"] {
        window.click(label);
    }
    window.expect("Two bundles of 4 should be tied into one bundle of 8");
    for label in ["Untie a bundle of 4", "Untie a bundle of 4", "Tie 8 of the 13", "Check"] {
        window.click(label);
    }
    window.expect("13 = 8 + 4 + 1, which is 1101 in binary.");
}

#[test]
fn a_right_value_is_stated() {
    let mut window = Trial::at("Value").window;
    window.enter("Your answer", "3");
    window.expect("The value is 3.");
}

#[test]
fn a_counterexample_past_the_lessons_range_is_right() {
    let mut trial = Trial::at("Guess");
    trial.window.enter("Your answer", "0");
    trial.window.expect("the guess is about numbers from 1 up");
    trial.window.enter("Your answer", "400");
    trial.window.expect("The guess fails at n = 400");
    assert_eq!(trial.standing("guess"), (Some(Grade::FirstTime), true));
}

#[test]
fn a_games_hint_and_reply_are_kept_for_its_opening() {
    let mut window = Trial::at("Opening").window;
    window.click("Hint");
    window.expect("Think of eight.");
    window.click("Take 2");
    window.play_well();
    window.expect("Open by taking one.");
    for label in ["Try again", "Take 1", "Hint"] {
        window.click(label);
    }
    assert!(!window.shows("Think of eight."));
    let size = (5..8).find(|size| window.shows(&format!("Board: take{{1-3}}({size})"))).unwrap();
    window.click(if size == 5 { "Take 2" } else { "Take 1" });
    window.play_well();
    window.expect("The win slipped away when you took");
    assert!(!window.shows("Open by taking one."));
}

#[test]
fn hints_keep_to_the_method_that_the_page_shows() {
    let mut window = Trial::at("Runs").window;
    for label in ["Hint", "Show the answer"] {
        window.click(label);
    }
    window.expect("skip the value beneath it");
    window.expect("The value is 2.");
    assert!(!window.shows("Count out"));
}

#[test]
fn a_table_for_nim_heaps_is_not_a_hint() {
    let mut trial = Trial::at("Heaps");
    assert!(!trial.window.shows("Mark the odd columns"));
    trial.window.click("Binary table");
    trial.window.expect("Mark the odd columns");
    let position = trial.window.app().position().unwrap();
    trial.window.solve(&crate::lesson::Activity::Question(crate::study::question::Question::WhoWins(position)));
    assert_eq!(trial.standing("heaps"), (Some(Grade::FirstTime), true));
}
