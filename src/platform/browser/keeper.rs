//! Gathers changes, and writes them when the page calls for it: soon after each, and as it is hidden or closed.

use super::shelf::{Shelf, ShelfStore};
use crate::platform::{Batch, Keeper, Report, Restored, UnsavedUpdate};
use std::{cell::RefCell, collections::VecDeque, rc::Rc};

/// Clones share everything.
pub struct TabKeeper<S> {
    state: Rc<RefCell<State<S>>>,
    /// Asks the page to call [`Self::write`] after a pause.
    write_soon: fn(),
}

struct State<S> {
    store: ShelfStore<S>,
    pending: Batch,
    reports: VecDeque<Report>,
}

impl<S> Clone for TabKeeper<S> {
    fn clone(&self) -> Self {
        Self { state: self.state.clone(), write_soon: self.write_soon }
    }
}

impl<S: Shelf> TabKeeper<S> {
    pub fn start(shelf: S, write_soon: fn()) -> (Self, Restored) {
        let (store, restored) = ShelfStore::open(shelf);
        let state = State { store, pending: Batch::default(), reports: VecDeque::new() };
        (Self { state: Rc::new(RefCell::new(state)), write_soon }, restored)
    }

    /// What fails is tried again next time. Returns whether closing the tab now would lose a set.
    pub fn write(&self) -> bool {
        let state = &mut *self.state.borrow_mut();
        if !state.pending.is_empty() {
            let mut report = state.pending.write_to(&mut state.store);
            report.failures.dedup();
            state.reports.push_back(report);
        }
        matches!(state.pending.unsaved, Some(UnsavedUpdate::Keep(_)))
    }
}

impl<S: Shelf> Keeper for TabKeeper<S> {
    fn keep(&mut self, batch: Batch) {
        self.state.borrow_mut().pending.add(batch);
        (self.write_soon)();
    }

    fn next_report(&mut self) -> Option<Report> {
        self.state.borrow_mut().reports.pop_front()
    }
}
