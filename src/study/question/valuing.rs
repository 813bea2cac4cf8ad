//! The steps towards a position's value, short of the answer.

use crate::{
    game::{Convention, EndCount, Explanation, Known, PileReason, Position, Sketch, Value, wording},
    solve::{Reason, Solver},
    study::{
        explain,
        tutor::{Hint, Pointer},
    },
    words::{Message, msg},
};

/// More than these are not valued one by one.
pub const MOST_OPTIONS: u128 = 40;
const MOST_VALUES_LISTED: usize = 8;

pub fn option_values(position: &Position, solver: &mut Solver) -> Known<Vec<Value>> {
    position.moves().map(|played| solver.value(&position.after(played))).collect()
}

/// The runs of a lone stack, whose value comes from counting them.
pub fn counted_runs(position: &Position, reason: &Reason) -> Option<EndCount> {
    let mut live = position.live_piles();
    let (Some((index, _)), None, Convention::Normal) = (live.next(), live.next(), position.convention) else {
        return None;
    };
    match reason.piles[index].why {
        PileReason::ByTheory(Explanation { sketch: Sketch::Runs(top, None), .. }) => Some(top),
        _ => None,
    }
}

/// The method, and then its first half done.
pub fn hints(position: &Position, reason: &Reason, solver: &mut Solver) -> Vec<Hint> {
    let plain = |text| Hint::new(text, Pointer::Nothing);
    if counted_runs(position, reason).is_some() {
        return vec![plain(msg!(reply_counting_method)), Hint::new(msg!(reply_counted_runs), Pointer::Idea)];
    }
    let (method, step) = if position.live_piles().nth(1).is_some() {
        (msg!(question_sum_method, noun = wording::pile_noun(position)), pile_values(position, reason))
    } else {
        (msg!(question_value_method), options(position, solver))
    };
    [method].into_iter().chain(step).map(plain).collect()
}

fn pile_values(position: &Position, reason: &Reason) -> Option<Message> {
    if position.convention == Convention::Misere {
        return None;
    }
    if !reason.needs_pile_values() {
        return Some(msg!(reply_sizes_are_values));
    }
    let values = reason.values().filter(|values| values.len() <= MOST_VALUES_LISTED)?;
    Some(msg!(reply_values_are, values = Message::and(values)))
}

fn options(position: &Position, solver: &mut Solver) -> Option<Message> {
    if !(1..=MOST_OPTIONS).contains(&position.move_count()) {
        return None;
    }
    let values = solver.briefly(|solver| option_values(position, solver)).ok()?;
    Some(msg!(mark_options, values = explain::values_named(&values)))
}
