//! One step of a trace: its options, its sentence, and the marking of a prediction.

use super::{Link, Trace, View};
use crate::{
    game::{Convention, Nimber, Outcome, Position, words},
    study::{
        explain,
        question::{Mark, mark_mex},
    },
};
use serde::Deserialize;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub enum Mode {
    #[default]
    WinLose,
    Grundy,
}

#[derive(Clone, Debug)]
pub struct Step {
    pub node: usize,
    pub position: Position,
    pub value: Nimber,
    pub links: Vec<Link>,
    /// A graph has one node for all the orders of the same piles.
    sorts_piles: bool,
}

impl Trace {
    pub fn step(&self, node: usize) -> Step {
        Step {
            node,
            position: self.nodes[node].position.clone(),
            value: self.nodes[node].value,
            links: self.links(node),
            sorts_piles: self.view == View::Graph,
        }
    }
}

impl Step {
    /// The move that proves a win.
    pub fn proof(&self) -> Option<&Link> {
        self.links.iter().find(|link| link.value == Nimber::ZERO)
    }

    pub fn option_values(&self) -> Vec<Nimber> {
        self.links.iter().map(|link| link.value).collect()
    }

    pub fn name(&self) -> String {
        name(&self.position)
    }

    fn option_name(&self, link: &Link) -> String {
        let option = self.position.after(link.played);
        name(&if self.sorts_piles { option.canonical() } else { option })
    }

    fn no_moves(&self) -> String {
        let result = if self.position.convention == Convention::Misere { "loses" } else { "wins" };
        format!("there is no move, so the other player made the last one, which {result}")
    }

    pub fn sentence(&self, mode: Mode) -> String {
        let name = words::capitalised(&self.name());
        match (mode, self.links.as_slice(), self.proof()) {
            (Mode::WinLose, [], _) => format!("{name} is {}: {}.", self.value.outcome().adjective(), self.no_moves()),
            (Mode::WinLose, _, Some(proof)) => {
                format!("{name} is winning: a move leads to {}, which is losing.", self.option_name(proof))
            }
            (Mode::WinLose, [only], None) => {
                format!("{name} is losing: its only move leads to {}, which is winning.", self.option_name(only))
            }
            (Mode::WinLose, links, None) if links.len() <= 4 => {
                let mut names: Vec<String> = links.iter().map(|link| self.option_name(link)).collect();
                let mut seen = std::collections::HashSet::new();
                names.retain(|name| seen.insert(name.clone()));
                format!("{name} is losing: every move hands over a win, at {}.", words::list(names, "or"))
            }
            (Mode::WinLose, links, None) => {
                format!("{name} is losing: all {} of its moves hand over a win.", links.len())
            }
            (Mode::Grundy, [], _) if self.value == Nimber::ZERO => {
                format!("{name} has no options, and the mex of nothing is 0.")
            }
            (Mode::Grundy, [], _) => format!("{name} has no options, and misère play gives that the value 1."),
            (Mode::Grundy, ..) => {
                let (value, options) = (self.value, explain::values_named(&self.option_values()));
                format!("{name} has value {value}: its moves reach {options}, and the first value missing is {value}.")
            }
        }
    }

    pub fn question(&self, mode: Mode) -> String {
        let adds = self.position.convention == Convention::Normal && self.links.iter().any(|link| link.nodes.len() > 1);
        let note = if adds { " Two heaps are worth the nim-sum of their values." } else { "" };
        match mode {
            Mode::WinLose => format!("Is {} winning or losing for the player to move?", self.name()),
            Mode::Grundy => format!("What is the value of {}?{note}", self.name()),
        }
    }

    /// A wrong answer is met with the option that refutes it.
    pub fn mark_outcome(&self, answer: Outcome) -> Mark {
        let reply = match self.proof() {
            _ if answer == self.value.outcome() => return Mark::new(true, self.sentence(Mode::WinLose)),
            _ if self.links.is_empty() => words::sentence(format!("here {}", self.no_moves())),
            Some(proof) => format!(
                "Look at the move to {}. That is losing for the opponent, and one such move is enough.",
                self.option_name(proof)
            ),
            None => {
                "To win you need a move to a losing position, but every move from here leads to a winning one.".into()
            }
        };
        Mark::new(false, reply)
    }

    pub fn mark_value(&self, answer: Nimber) -> Mark {
        match self.links.is_empty() {
            _ if answer == self.value => Mark::new(true, self.sentence(Mode::Grundy)),
            true if self.position.convention == Convention::Misere => {
                Mark::new(false, "Under misère play a position with no moves is a win, and is given the value 1.")
            }
            _ => mark_mex(&self.option_values(), answer),
        }
    }
}

fn name(position: &Position) -> String {
    Some(words::brief(position)).filter(|name| name != "nothing").unwrap_or_else(|| "the empty board".into())
}
