//! Suggests a description of the values over one variable, and says whether it is proved or only seen.

use super::Sweep;
use crate::{
    game::{Budget, Convention, Period},
    notation::{Expr, VariableRange},
    solve::matches_at_end,
    words::{Message, msg, text},
};

const MOST_EXCEPTIONS: usize = 12;

/// `variable` runs over its range, with the others as in `case`. `None` while any value is missing.
pub fn description(sweep: &Sweep, variable: usize, case: &[u64], budget: &Budget) -> Option<Message> {
    let range = &sweep.cases.ranges[variable];
    let name = &range.name;
    if let Some(Period { preperiod, period }) = proved_period(sweep, variable, budget) {
        return Some(msg!(trend_proved_period, period, name, start = preperiod));
    }
    let mut case = case.to_vec();
    let value_at = |at: u64| {
        case[variable] = at;
        sweep.get(&case).value().map(|value| i128::from(value.0))
    };
    let values: Vec<i128> = (range.first..=range.last).map(value_at).collect::<Option<_>>()?;
    let above_variable: Vec<i128> =
        values.iter().zip(range.first..).map(|(value, at)| value - i128::from(at)).collect();

    let seen = match (seen_period(&values), seen_period(&above_variable)) {
        (Some((start, 1)), _) => steady(range, &values, start, values[start].to_string()),
        (_, Some((start, 1))) => {
            let rule = match above_variable[start] {
                0 => name.clone(),
                offset => format!("{name} {} {}", if offset < 0 { "−" } else { "+" }, offset.abs()),
            };
            steady(range, &above_variable, start, rule)
        }
        (Some((start, period)), _) => msg!(trend_period, period, name, start = range.first + start as u64),
        (_, Some((start, period))) => msg!(trend_rise, period, name, start = range.first + start as u64),
        _ => return Some(msg!(trend_none)),
    };
    Some(Message::paragraph([seen, msg!(trend_only_seen, name, last = range.last)]))
}

/// Describes `values`, which stay the same from the index `start` on.
fn steady(range: &VariableRange, values: &[i128], start: usize, rule: String) -> Message {
    let exceptions: Vec<u64> =
        (0..start).filter(|&index| values[index] != values[start]).map(|index| range.first + index as u64).collect();
    let count = exceptions.len();
    if count == 0 {
        return msg!(trend_throughout, rule);
    }
    let mut exceptions = text::joined(exceptions.iter().take(MOST_EXCEPTIONS), ", ");
    if count > MOST_EXCEPTIONS {
        exceptions += ", …";
    }
    msg!(trend_with_exceptions, rule, name = range.name, start = range.first + start as u64, count, exceptions)
}

/// The start and length of the repetition that covers the most. It must show three times, over half of the range.
fn seen_period(values: &[i128]) -> Option<(usize, usize)> {
    let matches = matches_at_end(values);
    let covered = (1..=values.len() / 3).map(|period| (period, period + matches[period] as usize));
    let convincing = covered.filter(|&(period, covered)| covered >= (3 * period).max(values.len() / 2).max(6));
    convincing.map(|(period, covered)| (values.len() - covered, period)).min()
}

fn proved_period(sweep: &Sweep, variable: usize, budget: &Budget) -> Option<Period> {
    let [heap] = sweep.pattern.piles.as_slice() else { return None };
    let applies = heap.sizes == [Expr::Variable(variable)]
        && (sweep.pattern.convention == Convention::Normal || heap.game.is_tame());
    if !applies {
        return None;
    }
    heap.game.period(sweep.cases.ranges[variable].last.clamp(1 << 12, 1 << 20), budget).ok()?
}
