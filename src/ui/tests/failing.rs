//! Work that breaks down: every screen says so, and offers a way to go on.

use super::*;
use crate::{
    files::{FileError, Location, Origin},
    platform::desktop::disk::open_set,
    platform::{Choice, Dialogs, Executor, Failure, FileQuestion, Job, Opened, Running, Save, Saved, Status, Storage},
    requests::{AnyReply, AnyRequest, CheckedCourse},
};
use std::sync::Mutex;

const FAULT: &str = "the work stopped because of a fault in Nim Lab (out of marbles)";

/// A job that has ended before it is first polled.
struct Ended<T>(Option<Status<T>>);

impl<T> Running<T> for Ended<T> {
    fn poll(&mut self) -> Status<T> {
        self.0.take().unwrap()
    }
}

fn broken<T: 'static>() -> Job<T> {
    Job::new(Ended(Some(Status::Failed(Failure::Panicked("out of marbles".into())))))
}

/// The kind of request that fails, until it is mended.
type Faulty = Arc<Mutex<&'static str>>;

struct FaultyExecutor {
    sound: Arc<dyn Executor>,
    faulty: Faulty,
}

impl Executor for FaultyExecutor {
    fn start(&self, request: AnyRequest) -> Job<AnyReply> {
        if request.name() == *self.faulty.lock().unwrap() { broken() } else { self.sound.start(request) }
    }
}

struct FaultyStorage {
    sound: Rc<dyn Storage>,
    faulty: Faulty,
}

impl FaultyStorage {
    fn fails(&self) -> bool {
        *self.faulty.lock().unwrap() == "Storage"
    }
}

impl Storage for FaultyStorage {
    fn open(&self, location: Location) -> Job<Result<Opened, FileError>> {
        if self.fails() { broken() } else { self.sound.open(location) }
    }

    fn save(&self, save: Save) -> Job<Result<Saved, FileError>> {
        if self.fails() { broken() } else { self.sound.save(save) }
    }

    fn watch_lessons(&self, folder: Location) -> Job<Result<CheckedCourse, FileError>> {
        if self.fails() { broken() } else { self.sound.watch_lessons(folder) }
    }

    fn exists(&self, location: &Location) -> bool {
        self.sound.exists(location)
    }

    fn is_folder(&self, location: &Location) -> bool {
        self.sound.is_folder(location)
    }

    fn has_changed(&self, origin: &Origin) -> bool {
        self.sound.has_changed(origin)
    }

    fn suggest(&self, name: &str) -> Location {
        self.sound.suggest(name)
    }

    fn locate(&self, typed: &str) -> Location {
        self.sound.locate(typed)
    }
}

struct Breakdown {
    window: Window,
    faulty: Faulty,
}

impl Breakdown {
    /// Fails each request of this kind, and makes these clicks.
    #[track_caller]
    fn of(kind: &'static str, screen: Screen, position: &str, clicks: &[&str]) -> Self {
        let faulty = Arc::new(Mutex::new(kind));
        let start =
            Start { screen: Some(screen), position: (!position.is_empty()).then(|| at(position)), ..Start::default() };
        let mut window = Window::start_on(Arc::new(tempfile::tempdir().unwrap()), start, |desktop| Platform {
            executor: Arc::new(FaultyExecutor { sound: desktop.executor, faulty: faulty.clone() }),
            storage: Rc::new(FaultyStorage { sound: desktop.storage, faulty: faulty.clone() }),
            ..desktop
        });
        for label in clicks {
            window.click(label);
        }
        Self { window, faulty }
    }

    /// The fault is told, and nothing claims to be still at work.
    #[track_caller]
    fn mended(self) -> Window {
        self.window.expect_announced(FAULT);
        for waiting in ["Working", "Calculating…", "Checking…", "thinking…", "Making a puzzle…"] {
            assert!(!self.window.shows(waiting), "{waiting}");
        }
        *self.faulty.lock().unwrap() = "";
        self.window
    }

    #[track_caller]
    fn tried_again(self) -> Window {
        let mut window = self.mended();
        window.click("Try again");
        assert!(!window.shows(FAULT));
        window
    }
}

#[test]
fn the_tutor_can_be_asked_again_and_then_makes_its_move() {
    let breakdown = Breakdown::of("Advise", Screen::Play, "nim(1,1)", &["Take 1 from heap A"]);
    assert_eq!(breakdown.window.app().play.game().moves().len(), 1);
    assert!(breakdown.tried_again().app().play.position().is_over());
}

#[test]
fn a_trace_a_calculation_and_an_answer_can_be_asked_for_again() {
    Breakdown::of("TraceBack", Screen::Induction, "nim(2,3)", &[]).tried_again().expect("To the end");
    Breakdown::of("Calculate", Screen::Induction, "nim(2,3)", &["Calculator"]).tried_again().expect("has value 1");
    Breakdown::of("AnswerProblem", Screen::Sets, "nim(2,3)", &["Show the answer"])
        .tried_again()
        .expect("take 1 from heap B");
}

#[test]
fn the_explorers_sweep_selection_and_conjecture_can_be_asked_for_again() {
    Breakdown::of("Plot", Screen::Explore, "", &[]).tried_again().expect("Plot of G(");
    Breakdown::of("Calculate", Screen::Explore, "row(3,5,3)", &[]).tried_again().expect("G(row(3,5,3)) = 0");
    let mut breakdown = Breakdown::of("CheckClaim", Screen::Explore, "", &[]);
    breakdown.window.type_into("Conjecture", "G(x,x,x) = x");
    breakdown.tried_again().expect("False in 56 of 64 cases");
}

#[test]
fn a_puzzle_and_a_lessons_question_can_be_asked_for_again() {
    let window = Breakdown::of("DealPuzzle", Screen::Play, "", &["Practice"]).tried_again();
    assert!(window.app().play.puzzle().is_some());
    Breakdown::of("Brief", Screen::Learn, "", &[]).tried_again().expect("Hint");
}

#[test]
fn an_answer_that_was_not_marked_can_be_given_again() {
    let mut window = Breakdown::of("MarkAnswer", Screen::Learn, "", &["Losing"]).mended();
    assert!(!window.shows("Page 1, done"));
    window.click("Losing");
    window.expect("Page 1, done");
}

#[test]
fn a_deal_that_broke_down_changes_nothing_and_can_be_made_again() {
    let mut window = Breakdown::of("DealLike", Screen::Play, "nim(1,1)", &["Set up…", "Deal at random"]).mended();
    assert_eq!(window.app().play.position(), at("nim(1,1)"));
    window.click("Deal at random");
    assert_ne!(window.app().play.position(), at("nim(1,1)"));

    let mut window = Breakdown::of("DealSet", Screen::Sets, "", &["Worksheet", "Make a random set"]).mended();
    window.click("Worksheet");
    window.click("Make a random set");
    assert_eq!(window.app().sets.set().problems.len(), 8);
}

#[test]
fn a_save_that_broke_down_is_offered_again_and_the_set_stays_unsaved() {
    let Breakdown { mut window, faulty } = Breakdown::of("Storage", Screen::Sets, "nim(7)", &["Save"]);
    let path = window.folder.path().join("class.ron");
    window.enter("Path", path.to_str().unwrap());
    window.expect(&format!("class.ron: {FAULT}"));
    assert!(window.app().sets.is_unsaved());
    *faulty.lock().unwrap() = "";
    window.click("Save here");
    assert_eq!(open_set(&path).unwrap().problems[0].position, at("nim(7)"));
}

#[test]
fn a_file_or_folder_whose_reading_broke_down_is_reported() {
    let mut window = Breakdown::of("Storage", Screen::Learn, "", &[]).window;
    let folder = window.folder.path().to_owned();
    window.drop_file(&folder.join("class.ron"));
    window.expect(&format!("class.ron: {FAULT}"));
    window.drop_file(&folder);
    window.expect(&format!("The lessons can't be loaded: {FAULT}"));
}

/// The system's dialog, with the user's choice made in advance. With none, it breaks down.
struct Scripted(Option<Choice>);

impl Dialogs for Scripted {
    fn choose(&self, _: FileQuestion) -> Job<Choice> {
        match &self.0 {
            Some(choice) => Job::new(Ended(Some(Status::Done(choice.clone())))),
            None => broken(),
        }
    }
}

#[test]
fn whatever_the_systems_dialog_does_a_file_can_be_saved_and_none_is_replaced_unasked() {
    let folder = Arc::new(tempfile::tempdir().unwrap());
    let export = |choice| {
        let start = Start { position: Some(at("nim(7)")), ..Start::default() };
        let mut window = Window::start_on(folder.clone(), start, |desktop| Platform {
            dialogs: Some(Box::new(Scripted(choice))),
            ..desktop
        });
        window.click("Export");
        window
    };
    let named = |name| Some(Choice::Chosen(folder.path().join(name).into()));
    export(None).expect("No file dialog is available");
    export(Some(Choice::Unavailable)).expect("No file dialog is available");
    export(named("board.png")).expect("The name must end in .ron");
    export(named("week"));
    assert_eq!(open_set(&folder.path().join("week.ron")).unwrap().problems[0].position, at("nim(7)"));
    export(named("week")).expect("“week.ron” already exists");
    let mut window = export(Some(Choice::Cancelled));
    assert!(!window.shows("Save here"));
    // The offer to type a path goes before the window comes to rest.
    window.control("Export").click_accesskit();
    window.harness.run_steps(4);
    window.click("Type a path instead");
    window.expect("Save here");
}
