//! The options of a heap that can split. Two heaps are no cell of a strip, so these are listed beside it.

use super::{Mode, Step, Trace};
use crate::{
    game::{Convention, Value, board::Reach, wording},
    words::Message,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListedOption {
    pub name: Message,
    pub value: Value,
    /// The values of its two heaps, where they add up to its own.
    parts: Option<[Value; 2]>,
}

impl ListedOption {
    /// Whether the learner who is asked for a mex still has this value to work out.
    pub fn is_left_open(&self, mode: Mode, is_asking: bool) -> bool {
        mode == Mode::Grundy && is_asking && self.parts.is_some()
    }

    /// "losing", "3", or "1 ⊕ 2 = 3".
    pub fn working(&self, mode: Mode, is_asking: bool) -> Message {
        match (mode, self.parts) {
            (Mode::WinLose, _) => self.value.outcome().adjective().into(),
            (Mode::Grundy, None) => Message::verbatim(self.value),
            (Mode::Grundy, Some([first, second])) if is_asking => Message::verbatim(format!("{first} ⊕ {second}")),
            (Mode::Grundy, Some([first, second])) => Message::verbatim(format!("{first} ⊕ {second} = {}", self.value)),
        }
    }
}

impl Trace {
    pub fn lists_options(&self) -> bool {
        self.axes().is_some_and(|axes| axes.reach == Reach::Sums)
    }

    /// The first `most` options. The move that proves a win is always among them.
    pub fn listed_options(&self, step: &Step, most: usize) -> Vec<ListedOption> {
        let mut links: Vec<_> = step.links.iter().take(most).collect();
        if let (Some(proof), Some(last)) = (step.proof(), links.len().checked_sub(1))
            && links.iter().all(|link| link.value != Value::ZERO)
        {
            links[last] = proof;
        }
        let adds = self.start.convention == Convention::Normal;
        let listed = links.into_iter().map(|link| ListedOption {
            name: wording::brief(&step.position.after(link.played)),
            value: link.value,
            parts: match link.nodes[..] {
                [first, second] if adds => Some([self.nodes[first].value, self.nodes[second].value]),
                _ => None,
            },
        });
        listed.collect()
    }
}
