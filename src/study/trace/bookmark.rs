//! How far an induction has got, in terms that every view of it shares.

use super::{Node, Trace, View};
use crate::game::Pile;
use rustc_hash::FxHashSet;

/// How many nodes are coloured, and which of them was picked out, if not the newest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub coloured: usize,
    pub selected: Option<usize>,
}

pub struct Bookmark {
    view: View,
    place: Place,
    is_finished: bool,
    known: FxHashSet<Vec<Pile>>,
    focus: Option<Vec<Pile>>,
}

/// The same under either convention, and in any order.
fn piles(node: &Node) -> Vec<Pile> {
    node.position.canonical().piles
}

impl Bookmark {
    pub fn of(trace: &Trace, place: Place) -> Self {
        let focus = place.selected.or(place.coloured.checked_sub(1)).and_then(|node| trace.nodes.get(node));
        Self {
            view: trace.view,
            place,
            is_finished: place.coloured >= trace.nodes.len(),
            known: trace.nodes.iter().take(place.coloured).map(piles).collect(),
            focus: focus.map(piles),
        }
    }

    /// The same place in another view, whose order may put new positions before the one in focus. They are coloured
    /// with it, unless they are to be predicted.
    pub fn place_in(&self, trace: &Trace, predicts: bool) -> Place {
        if trace.view == self.view {
            return self.place;
        }
        let positions = || trace.nodes.iter().map(piles);
        let focus = positions().position(|position| self.focus.as_ref() == Some(&position));
        let known = positions().take_while(|position| self.is_finished || self.known.contains(position)).count();
        let coloured = match focus {
            Some(focus) if !predicts => known.max(focus + 1),
            _ => known,
        };
        // A selected node would stand in the way of the next question.
        let is_picked_out = !predicts || self.place.selected.is_some();
        Place { coloured, selected: focus.filter(|focus| is_picked_out && focus + 1 < coloured) }
    }
}
