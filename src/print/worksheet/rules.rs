//! Where each rule is stated, so that every problem has one, and no long one is stated twice.

use crate::{
    game::{Position, wording},
    words::{Message, msg},
};
use std::collections::BTreeMap;

/// A rule as short as this is quicker to read again than to look up. In characters.
const SHORT_RULE: usize = 80;

pub struct Rules {
    /// What holds for the whole sheet.
    pub for_all: Option<Message>,
    /// What else each problem needs.
    pub for_each: Vec<Option<Message>>,
}

fn goal(position: &Position) -> Message {
    Message::from(wording::goal(position)).sentence()
}

fn share_a_goal(positions: &[Position]) -> bool {
    positions.iter().all(|position| wording::goal(position) == wording::goal(&positions[0]))
}

fn with_goal(rule: Message, position: &Position) -> Message {
    // Where each game's rule has a line, so has the goal.
    let separator = if rule.to_string().contains('\n') { "\n" } else { " " };
    Message::joined([rule, goal(position)], separator)
}

impl Rules {
    pub fn of(positions: &[Position]) -> Self {
        let rules: Vec<String> = positions.iter().map(|position| wording::rules(position).to_string()).collect();
        if rules.len() > 1 && rules.iter().all(|rule| *rule == rules[0]) {
            return Self::shared(Message::verbatim(&rules[0]), positions);
        }
        let (mut for_each, mut stated_in) = (Vec::new(), BTreeMap::new());
        for (index, (rule, position)) in rules.iter().zip(positions).enumerate() {
            let number = *stated_in.entry(rule).or_insert(index + 1);
            let is_known = number <= index && rule.chars().count() > SHORT_RULE;
            let rule = if is_known { msg!(worksheet_rules_as_in, number) } else { Message::verbatim(rule) };
            for_each.push(Some(with_goal(rule, position)));
        }
        Self { for_all: None, for_each }
    }

    fn shared(rule: Message, positions: &[Position]) -> Self {
        let has_one_goal = share_a_goal(positions);
        let rules = if has_one_goal { with_goal(rule, &positions[0]) } else { rule };
        let for_each = positions.iter().map(|position| (!has_one_goal).then(|| goal(position))).collect();
        Self { for_all: Some(msg!(worksheet_rules_for_all, rules)), for_each }
    }
}
