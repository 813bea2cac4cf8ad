use super::{touch::PHONE, *};
use crate::{
    files::{answers_line, answers_text, read_set},
    game::Budget,
    study::homework::{Answers, Attempt, positions_for},
};
use egui::Event;

pub const FRIDAY: &str = r#"(version: 1, title: "Friday", positions: [
    (piles: [Nim(3), Nim(5)], ask: Value, solution: "Pair the bundles."),
    (piles: [Nim(3), Nim(4), Nim(5)], ask: Move),
    (piles: [Nim(2), Nim(2)], ask: Explain),
])"#;

pub fn answers(pupil: &str, values: &[&str]) -> Answers {
    let attempt = |position: &str, tries: &[&str], hints| Attempt {
        position: position.into(),
        tries: tries.iter().map(|&text| text.into()).collect(),
        hints,
    };
    let answers = vec![
        attempt("nim(3,5)", values, 1),
        attempt("nim(3,4,5)", &["1,4,5"], 0),
        attempt("nim(2,2)", &["Copy them."], 0),
    ];
    Answers { set: "Friday".into(), pupil: pupil.into(), answers }
}

impl Window {
    fn file_of(&self, name: &str, text: &str) -> PathBuf {
        let path = self.folder.path().join(name);
        std::fs::write(&path, text).unwrap();
        path
    }

    pub fn paste_text(&mut self, text: &str) {
        self.harness.event(Event::Paste(text.into()));
        self.settle();
    }

    /// Ada is right at her second try, and Ben never is.
    pub fn with_a_class() -> Self {
        let mut window = Self::on(Screen::Play, "");
        let files = [
            window.file_of("ada.ron", &answers_text(&answers("Ada", &["8", "6"]))),
            window.file_of("set.ron", FRIDAY),
            window.file_of("ben.txt", &answers_line(&answers("Ben", &["8"]))),
            window.file_of("cut.ron", "Answers(version: 1, pupil: \"Cy"),
        ];
        window.drop_files(&files);
        window
    }
}

#[test]
fn a_class_is_dropped_in_looked_at_and_exported() {
    let mut window = Window::with_a_class();
    for text in
        ["2 pupils", "cut.ron, line 1", "2 of 2 wrong at first", "Value 8", "Piles add up like ordinary numbers"]
    {
        window.expect(text);
    }
    window.expect("Ada: 2 right out of 2, and 1 first time");
    window.click("Ada, problem 1: Right later");
    window.expect("Used one hint.");
    window.click("Ben, problem 3: Words to read");
    window.expect("Copy them.");

    window.click("Learn");
    window.click("Sets");
    window.click("Back to the set");
    window.click("Mark…");
    window.click("Ben: 1 right out of 2");
    window.click("Remove this pupil");
    window.expect("1 pupil");
    window.click("Dismiss item 1");
    assert!(!window.shows("cut.ron"));

    let path = window.folder.path().join("marks.csv");
    window.click("Export CSV");
    window.enter("Path", path.to_str().unwrap());
    let csv = std::fs::read_to_string(path).unwrap();
    assert!(csv.contains("\nAda,1,\"nim(3,5)\",8,false,true,2,1\n") && !csv.contains("Ben"), "{csv}");

    window.wait_for_the_disk();
    for file in std::fs::read_dir(window.folder.path().join("home")).unwrap() {
        assert!(!std::fs::read_to_string(file.unwrap().path()).unwrap_or_default().to_lowercase().contains("ada"));
    }
}

#[test]
fn the_projector_shows_no_names_and_keeps_the_answer_back() {
    let mut window = Window::with_a_class();
    window.click("Show the class problem 1");
    window.expect("Value 8");
    assert!(window.app().shell.projector);
    for hidden in ["The value is 6", "belief", "Wrong", "bundles"] {
        assert!(!window.shows(hidden), "{hidden}");
    }
    window.press(Key::PageDown);
    for shown in ["The value is 6", "Piles add up", "Pair the bundles."] {
        window.expect(shown);
    }
    for _ in 0..4 {
        assert!(!window.shows("Ada") && !window.shows("Ben") && !window.shows("ada.ron"));
        window.press(Key::PageDown);
    }
    window.expect("Copy them.");
    window.click("Back to the marks");
    window.expect("Ada");
}

#[test]
fn pasted_answers_wait_for_their_set_even_if_only_the_pupils_copy_is_left() {
    let mut window = Window::on(Screen::Play, "");
    let line = answers_line(&answers("Ada", &["6"]));
    window.paste_text(&format!("Hello,\r\n> {}\r\n> {}\r\nBye", &line[..70], &line[70..]));
    window.expect("One pupil's answers need the set “Friday”.");
    let copy = window.file_of("copy.ron", &FRIDAY.replace("positions", "homework: (for_pupils: true), positions"));
    window.click("Open that set…");
    window.enter("Path", copy.to_str().unwrap());
    window.expect("Ada, problem 1: Right first time");
    window.paste_text(&line);
    window.expect("paste 2: a duplicate of the answers from Ada; paste 1 was used");
}

#[test]
fn a_phone_pastes_many_lines_into_a_box() {
    let mut window = Window::with_a_class().with_finger(PHONE);
    let lines: Vec<String> =
        (0..300).map(|number| answers_line(&answers(&format!("Pupil {number}"), &["6"]))).collect();
    window.click("Paste lines…");
    window.type_into("Pupils' lines", &lines.join("\n"));
    window.click("Mark these");
    window.expect("302 pupils");
    assert!(!window.shows("Pupil 99"), "only the rows in sight are made");
    window.click("Ada: 2 right");
    window.expect("From ada.ron");
}

#[test]
fn a_folder_gives_its_answers_to_the_marking_screen() {
    let mut window = Window::with_a_class();
    std::fs::create_dir(window.folder.path().join("late")).unwrap();
    for number in 0..40 {
        window.file_of(&format!("late/{number}.ron"), &answers_text(&answers(&format!("Pupil {number}"), &["6"])));
    }
    window.drop_file(&window.folder.path().join("late"));
    window.expect("42 pupils");
}

const WORDS: &str = "(piles: [Nim(30), Nim(40)], ask: Explain)";
const VALUE: &str = "(piles: [Nim(50), Nim(60)], ask: Value)";

fn own_numbers(problems: [&str; 2]) -> String {
    format!(r#"(version: 1, title: "Friday", homework: (seed: 7), positions: [{}])"#, problems.join(","))
}

/// Ada and Ben answered [`WORDS`] and then [`VALUE`]. Also gives the positions that they wrote about.
fn marking_own_numbers(marked_as: [&str; 2]) -> (Window, Vec<String>) {
    let mut window = Window::on(Screen::Play, "");
    let set = read_set(&own_numbers([WORDS, VALUE])).unwrap();
    let (mut files, mut written_about) = (vec![window.file_of("set.ron", &own_numbers(marked_as))], Vec::new());
    for pupil in ["Ada", "Ben"] {
        let positions = positions_for(&set, pupil, &Budget::default()).unwrap();
        let attempt = |number: usize, text: &str| Attempt {
            position: positions[number].to_string(),
            tries: vec![text.into()],
            hints: 0,
        };
        let answers = vec![attempt(0, "Copy them."), attempt(1, "999")];
        let text = answers_text(&Answers { set: "Friday".into(), pupil: pupil.into(), answers });
        files.push(window.file_of(&format!("{pupil}.ron"), &text));
        written_about.push(format!("About {}", positions[0]));
    }
    window.drop_files(&files);
    (window, written_about)
}

#[test]
fn words_about_own_numbers_name_their_position() {
    let (mut window, written_about) = marking_own_numbers([WORDS, VALUE]);
    assert!(!window.shows("seems to have changed"));
    for button in ["1. nim(30,40)", "Show the class problem 1"] {
        window.click(button);
        window.expect("Each pupil had their own numbers");
        for position in &written_about {
            window.expect(position);
        }
    }
    assert!(!window.shows("Ada"));
}

#[test]
fn a_reordered_set_is_noticed_and_the_pupils_copy_marks_instead() {
    let (mut window, _) = marking_own_numbers([VALUE, WORDS]);
    window.expect("This set seems to have changed since it was handed out.");
    let copy = window.file_of("copy.ron", &own_numbers([WORDS, VALUE]).replace("seed", "for_pupils: true, seed"));
    window.click("Open the pupils' copy…");
    window.enter("Path", copy.to_str().unwrap());
    window.expect("Ada, problem 1: Words to read");
    assert!(!window.shows("seems to have changed"));
}

#[test]
fn damaged_answers_are_listed_before_stray_files() {
    let mut window = Window::with_a_class();
    let mut files: Vec<_> = (0..4).map(|number| window.file_of(&format!("{number}.log"), "stray")).collect();
    files.push(window.file_of("dan.ron", "Answers(version: 1, pupil: \"Dan\", answers: ["));
    window.drop_files(&files);
    window.expect("dan.ron, line 1: these answers are damaged and were not marked: ask for them again");
    assert!(window.shows("0.log") && !window.shows("3.log"));
}
