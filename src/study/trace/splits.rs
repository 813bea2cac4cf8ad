//! The options of a heap that can split. Two heaps are no cell of a strip, so these are listed beside it.

use super::{Mode, Step, Trace, View};
use crate::game::{Convention, Nimber, Shape, words};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListedOption {
    pub name: String,
    pub value: Nimber,
    /// The values of its two heaps, where they add up to its own.
    parts: Option<[Nimber; 2]>,
}

impl ListedOption {
    /// Whether the learner who is asked for a mex still has this value to work out.
    pub fn is_left_open(&self, mode: Mode, is_asking: bool) -> bool {
        mode == Mode::Grundy && is_asking && self.parts.is_some()
    }

    /// "losing", "3", or "1 ⊕ 2 = 3".
    pub fn working(&self, mode: Mode, is_asking: bool) -> String {
        match (mode, self.parts) {
            (Mode::WinLose, _) => self.value.outcome().adjective().into(),
            (Mode::Grundy, None) => self.value.to_string(),
            (Mode::Grundy, Some([first, second])) if is_asking => format!("{first} ⊕ {second}"),
            (Mode::Grundy, Some([first, second])) => format!("{first} ⊕ {second} = {}", self.value),
        }
    }
}

impl Trace {
    pub fn lists_options(&self) -> bool {
        self.view == View::Strip && self.start.piles[0].shape() == Shape::Line
    }

    /// The first `most` options. The move that proves a win is always among them.
    pub fn listed_options(&self, step: &Step, most: usize) -> Vec<ListedOption> {
        let mut links: Vec<_> = step.links.iter().take(most).collect();
        if let (Some(proof), Some(last)) = (step.proof(), links.len().checked_sub(1))
            && links.iter().all(|link| link.value != Nimber::ZERO)
        {
            links[last] = proof;
        }
        let adds = self.start.convention == Convention::Normal;
        let listed = links.into_iter().map(|link| ListedOption {
            name: words::brief(&step.position.after(link.played)),
            value: link.value,
            parts: link.nodes.as_array().filter(|_| adds).map(|nodes| nodes.map(|node| self.nodes[node].value)),
        });
        listed.collect()
    }
}
