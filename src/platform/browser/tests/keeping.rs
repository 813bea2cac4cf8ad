use crate::{
    files::{Progress, Session, Unsaved},
    platform::{
        Batch, Keeper, ProgressUpdate, Report, Restored, UnsavedUpdate,
        browser::{
            keeper::TabKeeper,
            shelf::{Refusal, Shelf},
        },
    },
    solve::oracle::at,
    study::{Problem, ProblemSet},
};
use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    rc::Rc,
};

#[derive(Default)]
struct Browser {
    texts: RefCell<BTreeMap<String, String>>,
    refusal: Cell<Option<Refusal>>,
    slots_left: Cell<u32>,
}

/// With no locks, as over plain http: every tab starts in the same slot.
struct TabShelf {
    browser: Rc<Browser>,
    slot: Cell<u32>,
}

impl Shelf for TabShelf {
    fn get(&self, name: &str) -> Result<Option<String>, Refusal> {
        match self.browser.refusal.get() {
            Some(Refusal::Forbidden) => Err(Refusal::Forbidden),
            _ => Ok(self.browser.texts.borrow().get(name).cloned()),
        }
    }

    fn put(&self, name: &str, text: Option<&str>) -> Result<(), Refusal> {
        match (self.browser.refusal.get(), text) {
            (Some(refusal), Some(_)) => return Err(refusal),
            (_, Some(text)) => self.browser.texts.borrow_mut().insert(name.into(), text.into()),
            (_, None) => self.browser.texts.borrow_mut().remove(name),
        };
        Ok(())
    }

    fn own_slot(&self) -> String {
        format!("unsaved-{}.ron", self.slot.get())
    }

    fn leave_slot(&self) {
        self.browser.slots_left.update(|left| left + 1);
        self.slot.set(self.browser.slots_left.get());
    }
}

struct Tab {
    keeper: TabKeeper<TabShelf>,
    restored: Restored,
}

impl Tab {
    fn open(browser: &Rc<Browser>) -> Self {
        let (keeper, restored) = TabKeeper::start(TabShelf { browser: browser.clone(), slot: Cell::new(0) }, || {});
        Self { keeper, restored }
    }

    fn keep(&mut self, batch: Batch) -> Report {
        self.keeper.keep(batch);
        self.keeper.write();
        std::iter::from_fn(|| self.keeper.next_report()).last().unwrap()
    }

    fn finish_page(&mut self, page: &str) -> Report {
        let before = self.restored.progress.clone();
        self.restored.progress.mark_done("lesson", page);
        let changes = self.restored.progress.take_changes(&before);
        let update = ProgressUpdate { own: self.restored.progress.clone(), changes };
        self.keep(Batch { progress: Some(update), ..Batch::default() })
    }

    fn edit_set(&mut self, position: &str) -> Report {
        self.keep(Batch { unsaved: Some(UnsavedUpdate::Keep(Box::new(unsaved(position)))), ..Batch::default() })
    }
}

fn unsaved(position: &str) -> Unsaved {
    Unsaved { set: ProblemSet::of([at(position)]), origin: None }
}

#[test]
fn a_reload_brings_everything_back() {
    let browser = Rc::default();
    let mut tab = Tab::open(&browser);
    let session = Session { game: Some(Problem::new(at("row(2,3)"))), view: None };
    tab.finish_page("one");
    tab.edit_set("nim(3,4)");
    tab.keep(Batch { session: session.clone(), ..Batch::default() });

    let mut tab = Tab::open(&browser);
    assert!(tab.restored.progress.is_done("lesson", "one") && tab.restored.failures.is_empty());
    assert_eq!((&tab.restored.session, &tab.restored.unsaved), (&session, &Some(unsaved("nim(3,4)"))));
    tab.keep(Batch { unsaved: Some(UnsavedUpdate::Forget), ..Batch::default() });
    assert_eq!(Tab::open(&browser).restored.unsaved, None);
}

#[test]
fn two_tabs_undo_none_of_each_others_work() {
    let browser = Rc::default();
    let (mut first, mut second) = (Tab::open(&browser), Tab::open(&browser));
    first.finish_page("one");
    let merged = second.finish_page("two").progress.unwrap();
    assert!(merged.is_done("lesson", "one") && merged.is_done("lesson", "two"));

    first.edit_set("nim(1)");
    second.edit_set("nim(2)");
    second.keep(Batch { unsaved: Some(UnsavedUpdate::Forget), ..Batch::default() });
    assert_eq!(Tab::open(&browser).restored.unsaved, Some(unsaved("nim(1)")));
}

#[test]
fn failing_storage_is_reported_once_and_loses_nothing_if_it_mends() {
    for (refusal, words) in [(Refusal::Full, "This browser has no room"), (Refusal::Forbidden, "This browser does not")]
    {
        let browser = Rc::<Browser>::default();
        browser.refusal.set(Some(refusal));
        let mut tab = Tab::open(&browser);
        assert_eq!(tab.restored.failures.len(), usize::from(refusal == Refusal::Forbidden));
        tab.finish_page("one");
        assert!(!tab.keeper.write(), "only a set is worth a question on closing");
        let failures = tab.edit_set("nim(3)").failures;
        assert!(matches!(&failures[..], [only] if only.to_string().starts_with(words)), "{failures:?}");
        assert!(tab.keeper.write());

        browser.refusal.set(None);
        assert!(tab.finish_page("two").failures.is_empty() && !tab.keeper.write());
        let reloaded = Tab::open(&browser).restored;
        assert!(reloaded.progress.is_done("lesson", "one") && reloaded.unsaved == Some(unsaved("nim(3)")));
    }
}

#[test]
fn unreadable_progress_is_set_aside_and_never_overwritten() {
    let browser = Rc::<Browser>::default();
    browser.texts.borrow_mut().insert("progress.ron".into(), "Progress(version: 99)".into());
    let mut tab = Tab::open(&browser);
    assert!(tab.restored.failures[0].is_set_aside() && tab.restored.progress == Progress::default());
    tab.finish_page("one");
    assert_eq!(browser.texts.borrow()["unreadable-1-progress.ron"], "Progress(version: 99)");
}
