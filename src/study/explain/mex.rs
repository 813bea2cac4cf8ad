//! Sets of values, and what goes wrong in finding their mex.

use crate::{
    game::Value,
    study::Belief,
    words::{Argument, Message, msg},
};

/// The distinct values, in order: "value 1", "values 0, 1 and 3", or "values 0 to 55 and 57".
///
/// Long runs are ranges, so that the first gap shows however many values there are.
pub fn values_named<T: Copy + Into<Value>>(values: &[T]) -> Message {
    let mut values: Vec<Value> = values.iter().map(|&value| value.into()).collect();
    values.sort();
    values.dedup();
    let mut items = Vec::new();
    for run in values.chunk_by(|value, next| value.0 + 1 == next.0) {
        match run {
            [first, .., last] if run.len() > 5 => items.push(msg!(reason_value_range, first, last)),
            _ => items.extend(run.iter().map(Value::to_message)),
        }
    }
    msg!(reason_values, count = values.len(), values = Message::and(items))
}

/// What a wrong answer to a mex was probably meant to be.
pub fn mex_mistake(options: &[Value], answer: Value) -> Message {
    if options.is_empty() {
        return msg!(mex_of_nothing);
    }
    let taken_for = match belief_in_mex(options, answer) {
        Some(Belief::MexIsLargest) => msg!(mex_took_largest, answer),
        Some(Belief::MexIsSmallest) => msg!(mex_took_smallest, answer),
        Some(Belief::MexIsNext) => msg!(mex_took_next, answer),
        Some(Belief::NimSumOfOptions) => msg!(mex_took_nim_sum, answer),
        _ if options.contains(&answer) => msg!(mex_took_present, answer),
        _ => msg!(mex_took_later_gap, answer),
    };
    let advice = if Value::mex(options) == Value::ZERO { msg!(mex_start_at_zero) } else { msg!(mex_count_up) };
    Message::paragraph([taken_for, advice])
}

pub fn belief_in_mex(options: &[Value], answer: Value) -> Option<Belief> {
    let (&least, &most) = (options.iter().min()?, options.iter().max()?);
    if answer == most && least != most {
        Some(Belief::MexIsLargest)
    } else if answer == least {
        Some(Belief::MexIsSmallest)
    } else if options.contains(&answer) {
        None
    } else if most.0 + 1 == answer.0 {
        Some(Belief::MexIsNext)
    } else {
        (options.iter().fold(0, |sum, option| sum ^ option.0) == answer.0).then_some(Belief::NimSumOfOptions)
    }
}
