//! Where each rule is stated, so that none is stated twice.

use crate::{
    game::{Position, wording},
    words::{Message, msg},
};
use std::collections::BTreeMap;

/// A rule as short as this is quicker to read again than to look up. In characters.
const SHORT_RULE: usize = 50;

pub struct Rules {
    /// What holds for the whole sheet.
    pub for_all: Option<Message>,
    pub for_each: Vec<OwnRules>,
}

#[derive(Default)]
pub struct OwnRules {
    /// For the run of problems that this one starts.
    pub for_run: Option<Message>,
    /// What else this problem needs.
    pub own: Vec<Message>,
}

fn goal(position: &Position) -> Message {
    Message::from(wording::goal(position)).sentence()
}

fn share_a_goal(positions: &[Position]) -> bool {
    positions.iter().all(|position| wording::goal(position) == wording::goal(&positions[0]))
}

impl Rules {
    pub fn of(positions: &[Position]) -> Self {
        let rules: Vec<String> = positions.iter().map(|position| wording::rules(position).to_string()).collect();
        let mut sheet = Self { for_all: None, for_each: Vec::new() };
        let mut stated_in = BTreeMap::new();
        for run in rules.chunk_by(|a, b| a == b) {
            let (first, last) = (sheet.for_each.len() + 1, sheet.for_each.len() + run.len());
            let positions = &positions[first - 1..last];
            let number = *stated_in.entry(&run[0]).or_insert(first);
            let is_known = number < first && run[0].chars().count() > SHORT_RULE;
            let mut shared =
                vec![if is_known { msg!(worksheet_rules_as_in, number) } else { Message::verbatim(&run[0]) }];
            let has_one_goal = share_a_goal(positions);
            if has_one_goal {
                shared.push(goal(&positions[0]));
            }
            for position in positions {
                let own = if has_one_goal { Vec::new() } else { vec![goal(position)] };
                sheet.for_each.push(OwnRules { for_run: None, own });
            }
            // Where each game's rule has a line, so has the goal.
            let separator = if run[0].contains('\n') { "\n" } else { " " };
            let (shared, opening) = (Message::joined(shared, separator), &mut sheet.for_each[first - 1]);
            if run.len() == 1 {
                opening.own.push(shared);
            } else if run.len() == rules.len() {
                sheet.for_all = Some(msg!(worksheet_rules_for_all, rules = shared));
            } else {
                opening.for_run = Some(msg!(worksheet_rules_for_run, first, last, count = run.len(), rules = shared));
            }
        }
        sheet
    }
}
