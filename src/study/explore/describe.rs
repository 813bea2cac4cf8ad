//! Suggests a description of the values over one variable, and says whether it is proved or only seen.

use super::Sweep;
use crate::{
    game::{Budget, Convention, Period, words},
    notation::Expr,
    solve::matches_at_end,
};

/// `variable` runs over its range, with the others as in `case`. `None` while any value is missing.
pub fn describe(sweep: &Sweep, variable: usize, case: &[u64], budget: &Budget) -> Option<String> {
    let range = &sweep.cases.ranges[variable];
    let name = &range.name;
    if let Some(Period { preperiod, period }) = proved_period(sweep, variable, budget) {
        return Some(format!("Repeats every {period} from {name} = {preperiod} on. This period is proved."));
    }
    let mut case = case.to_vec();
    let value_at = |at: u64| {
        case[variable] = at;
        sweep.get(&case).value().map(|value| i128::from(value.0))
    };
    let values: Vec<i128> = (range.first..=range.last).map(value_at).collect::<Option<_>>()?;
    let above_variable: Vec<i128> =
        values.iter().zip(range.first..).map(|(value, at)| value - i128::from(at)).collect();

    let steady = |values: &[i128], start: usize, rule: String| {
        let exceptions: Vec<u64> = (0..start)
            .filter(|&index| values[index] != values[start])
            .map(|index| range.first + index as u64)
            .collect();
        match exceptions.len() {
            0 => format!("{rule} throughout."),
            count => {
                let listed = words::joined(exceptions.iter().take(12), ", ") + if count > 12 { ", …" } else { "" };
                format!(
                    "{rule} from {name} = {} on; {} at {listed}.",
                    range.first + start as u64,
                    if count == 1 { "an exception" } else { "exceptions" }
                )
            }
        }
    };
    let seen = match (seen_period(&values), seen_period(&above_variable)) {
        (Some((start, 1)), _) => steady(&values, start, values[start].to_string()),
        (_, Some((start, 1))) => {
            let rule = match above_variable[start] {
                0 => name.clone(),
                offset => format!("{name} {} {}", if offset < 0 { "−" } else { "+" }, offset.abs()),
            };
            steady(&above_variable, start, rule)
        }
        (Some((start, period)), _) => {
            format!("Repeats every {period} from {name} = {} on.", range.first + start as u64)
        }
        (_, Some((start, period))) => {
            format!("Rises by {period} every {period} from {name} = {} on.", range.first + start as u64)
        }
        _ => return Some("No constant, period or steady rise shows in this range.".into()),
    };
    Some(format!("{seen} Seen up to {name} = {}, not proved.", range.last))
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
    applies.then(|| heap.game.period(sweep.cases.ranges[variable].last.clamp(1 << 12, 1 << 20), budget).ok()?)?
}
