//! Sets of values, and what goes wrong in finding their mex.

use crate::{
    game::Value,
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
    let (Some(&least), Some(&most)) = (options.iter().min(), options.iter().max()) else {
        return msg!(mex_of_nothing);
    };
    let taken_for = if answer == most && least != most {
        msg!(mex_took_largest, answer)
    } else if answer == least {
        msg!(mex_took_smallest, answer)
    } else if options.contains(&answer) {
        msg!(mex_took_present, answer)
    } else if most.0 + 1 == answer.0 {
        msg!(mex_took_next, answer)
    } else if options.iter().fold(0, |sum, option| sum ^ option.0) == answer.0 {
        msg!(mex_took_nim_sum, answer)
    } else {
        msg!(mex_took_later_gap, answer)
    };
    let advice = if Value::mex(options) == Value::ZERO { msg!(mex_start_at_zero) } else { msg!(mex_count_up) };
    Message::paragraph([taken_for, advice])
}
