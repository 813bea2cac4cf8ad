//! Puts a [`Reason`] into words.

use crate::{
    game::{Convention, EndCount, Nimber, Outcome, Pile, PileReason, Position, words},
    solve::{Combination, PileWorking, Reason, WinningMoves},
};

/// The most piles that get a sentence each.
const MOST_PILES: usize = 8;

pub const ANALYSIS_KEY: &str = "A tick marks a move that wins, and a cross one that loses. G is a pile's value.";
/// Under misère play a position's own value can differ from those that the argument starts with.
const UNDER_NORMAL_PLAY: &str = "Start from the values under normal play.";

/// The whole argument, a step to a line.
pub fn steps(position: &Position, reason: &Reason) -> Vec<String> {
    let live: Vec<usize> = position.live_piles().map(|(index, _)| index).collect();
    let obvious = |&index: &usize| reason.piles[index].why == PileReason::Size;
    let mut lines = Vec::new();
    match reason.combination {
        Combination::Over | Combination::Searched(_) => {}
        _ if lone_remainder(position, reason).is_some() => lines.push(idea(position, reason)),
        _ if live.iter().all(obvious) => {
            lines.push("Where any number can be taken, as in Nim, a pile's value is its size.".into())
        }
        _ => {
            lines.extend((position.convention == Convention::Misere).then(|| UNDER_NORMAL_PLAY.into()));
            for &index in live.iter().take(MOST_PILES) {
                let step = pile_step(&position.piles[index], &reason.piles[index]);
                lines.push(if position.piles.len() == 1 {
                    step
                } else {
                    format!("{}: {step}", words::capitalised(&words::pile_name(position, index)))
                });
            }
            if live.len() > MOST_PILES {
                lines.push(format!(
                    "The other {} are valued in the same way.",
                    words::count(live.len() - MOST_PILES, "pile")
                ));
            }
        }
    }
    let stuck = (0..position.piles.len()).filter(|index| !live.contains(index) && position.piles[*index].marbles() > 0);
    let stuck: Vec<String> = stuck.map(|index| words::pile_name(position, index)).collect();
    if !stuck.is_empty() && !live.is_empty() {
        let verb = if stuck.len() == 1 { "has no moves, and plays" } else { "have no moves, and play" };
        lines.push(words::sentence(format!("{} {verb} no part", words::list(stuck, "and"))));
    }
    lines.push(conclusion(position, reason));
    lines
}

/// The whole argument, and then how it leads to a winning move.
pub fn steps_to_the_move(position: &Position, reason: &Reason) -> Vec<String> {
    let mut lines = steps(position, reason);
    lines.extend(balancing_step(position, reason));
    lines
}

/// How a nim-sum other than 0 points to a pile, and to the value that a winning move gives it.
fn balancing_step(position: &Position, reason: &Reason) -> Option<String> {
    let (Combination::NimSum(sum), values) = (reason.combination, reason.values()?) else { return None };
    // Near the end of a misère game, the exception chooses the move.
    let is_near_exception =
        position.convention == Convention::Misere && values.iter().filter(|value| value.0 > 1).count() < 2;
    if is_near_exception || position.live_piles().nth(1).is_none() {
        return None;
    }
    let index = values.iter().position(|&value| value ^ sum < value)?;
    let (value, name) = (values[index], words::pile_name(position, index));
    let target = value ^ sum;
    let how = if reason.piles[index].why == PileReason::Size {
        format!("take {} from it", value.0 - target.0)
    } else {
        format!("move it to the value {target}")
    };
    Some(format!(
        "For a winning move, find a value that shrinks when the nim-sum is added to it. \
         In {name}, {value} ⊕ {sum} = {target}, so {how}, and the nim-sum becomes 0."
    ))
}

/// What a list of winning moves leaves out.
pub fn other_wins(position: &Position, winning: &WinningMoves) -> Option<String> {
    if winning.more {
        return Some("and more".into());
    }
    let piles = words::list(winning.unjudged.iter().map(|&pile| words::pile_name(position, pile)), "or");
    (!piles.is_empty()).then(|| format!("and perhaps more: whether a move in {piles} wins is out of reach"))
}

/// The argument in a sentence or two.
pub fn summary(position: &Position, reason: &Reason) -> String {
    let is_by_pile =
        !matches!(reason.combination, Combination::Searched(_)) && lone_remainder(position, reason).is_none();
    match position.live_piles().collect::<Vec<_>>()[..] {
        [(index, pile)] if is_by_pile => {
            let opening = (position.convention == Convention::Misere).then(|| UNDER_NORMAL_PLAY.to_owned());
            let steps = [pile_step(pile, &reason.piles[index]), conclusion(position, reason)];
            words::joined(opening.into_iter().chain(steps), " ")
        }
        _ => conclusion(position, reason),
    }
}

/// The size and group of a lone heap that is settled by its remainder.
pub fn lone_remainder(position: &Position, reason: &Reason) -> Option<(u64, u64)> {
    let mut live = position.live_piles();
    match (live.next(), live.next()) {
        (Some((index, pile)), None) => match reason.piles[index].why {
            PileReason::Remainder { group } => Some((pile.sizes()[0], group)),
            _ => None,
        },
        _ => None,
    }
}

fn division(size: u64, group: u64) -> String {
    format!("{size} = {} × {group} + {}", size / group, size % group)
}

/// "3 ⊕ 4 ⊕ 5 = 2".
pub fn nim_sum_text(values: &[Nimber]) -> String {
    let sum: Nimber = values.iter().copied().sum();
    match values.len() {
        0..=1 => sum.to_string(),
        2..=10 => format!("{} = {sum}", words::joined(values, " ⊕ ")),
        _ => format!("{} ⊕ … = {sum}", words::joined(&values[..8], " ⊕ ")),
    }
}

/// The distinct values, in order: "value 1", "values 0, 1 and 3", or "values 0 to 55 and 57".
///
/// Long runs are ranges, so that the first gap shows however many values there are.
pub fn values_named(values: &[Nimber]) -> String {
    let mut values = values.to_vec();
    values.sort();
    values.dedup();
    let runs = values.chunk_by(|value, next| value.0 + 1 == next.0).flat_map(|run| match run {
        [first, .., last] if run.len() > 5 => vec![format!("{first} to {last}")],
        _ => run.iter().map(Nimber::to_string).collect(),
    });
    format!("{} {}", if values.len() == 1 { "value" } else { "values" }, words::list(runs, "and"))
}

fn conclusion(position: &Position, reason: &Reason) -> String {
    let verdict = format!("{} for the player to move", reason.outcome.adjective());
    if let Some((size, group)) = lone_remainder(position, reason) {
        let target = position.convention.end_value();
        return match reason.outcome {
            Outcome::Loss => format!("{}, and a remainder of {target} is {verdict}.", division(size, group)),
            Outcome::Win => {
                format!("{}. Only a remainder of {target} loses, so this is {verdict}.", division(size, group))
            }
        };
    }
    let live: Vec<&PileWorking> = position.live_piles().map(|(index, _)| &reason.piles[index]).collect();
    let values: Vec<Nimber> = live.iter().filter_map(|pile| pile.value).collect();
    let all_nim = live.iter().all(|pile| pile.why == PileReason::Size);
    let total = if values.len() == 1 { "value" } else { "nim-sum" };
    match reason.combination {
        Combination::Over => format!("Nobody can move, and under {} that is {verdict}.", position.convention.name()),
        Combination::OutcomeOnly => format!("So the position is {verdict}."),
        Combination::Searched(_) => format!(
            "Values don't add in misère play of this game. A search of every line of play finds {} that leaves a losing position, so this is {verdict}.",
            if reason.outcome == Outcome::Win { "a move" } else { "no move" }
        ),
        Combination::MisereException(sum) => format!(
            "{}, so the misère exception applies: a {total} of 1 loses and 0 wins. Here it is {}, so the misère value is {}, which is {verdict}.",
            if all_nim {
                "No pile that can be played has more than 1 marble"
            } else {
                "Every pile is one whose value, 0 or 1, swaps under misère play"
            },
            nim_sum_text(&values),
            sum ^ Nimber::ONE
        ),
        Combination::NimSum(sum) => {
            let caveat = match position.convention {
                Convention::Normal => "",
                Convention::Misere if all_nim && values.iter().filter(|value| value.0 > 1).count() == 1 => {
                    "Of the piles that can be played, only one has 2 or more, so the misère exception is one move away: cut that pile to leave an odd number of single marbles. "
                }
                Convention::Misere if all_nim => {
                    "Several piles have 2 or more, so misère play follows the usual rule. "
                }
                Convention::Misere => "The misère exception does not apply yet, though it may after the next move. ",
            };
            match (values.len(), sum) {
                (1, Nimber::ZERO) => format!("{caveat}A value of 0 is {verdict}."),
                (1, _) if caveat.is_empty() => format!("That is not 0, so it is {verdict}."),
                (1, _) => format!("{caveat}The value, {sum}, is not 0, so it is {verdict}."),
                (_, Nimber::ZERO) => format!("{caveat}The nim-sum is {}, which is {verdict}.", nim_sum_text(&values)),
                _ => format!("{caveat}The nim-sum is {}. That is not 0, so it is {verdict}.", nim_sum_text(&values)),
            }
        }
    }
}

fn count_text(end: EndCount) -> String {
    let longer = if end.next > end.length { ", plus 1 because the next run is longer" } else { "" };
    format!("{} of length {}{longer}", words::count(end.equal_runs, "run"), end.length)
}

fn parity(end: EndCount) -> &'static str {
    if end.is_odd() { "odd" } else { "even" }
}

/// Why one pile has its normal-play value.
pub fn pile_step(pile: &Pile, working: &PileWorking) -> String {
    let value = working.value.map_or("unknown".into(), |value| value.to_string());
    let valued =
        working.value.map_or(" Who wins does not need its value.".into(), |value| format!(" Its value is {value}."));
    match &working.why {
        PileReason::NoMoves => "It has no moves, so its value is 0.".into(),
        PileReason::Size => format!("Any number can be taken, so its value is its size, {value}."),
        PileReason::Remainder { group } => {
            format!("{}, and its value is the remainder, {value}.", division(pile.sizes()[0], *group))
        }
        PileReason::Periodic(period) => {
            let (size, from) = (
                pile.sizes()[0],
                if period.preperiod > 0 { format!(" from heap {} on", period.preperiod) } else { String::new() },
            );
            format!(
                "The values repeat every {}{from}, so {size} acts like {}, whose value is {value}.",
                period.period,
                period.reduce(size)
            )
        }
        PileReason::CountOut(top) => {
            let rule = if top.is_odd() { "the top run's length" } else { "one less than the top run's length" };
            format!(
                "Count out from the top: {}. The count, {}, is {}, so the value is {rule}: {value}.",
                count_text(*top),
                top.count(),
                parity(*top)
            )
        }
        PileReason::TwoHeaps(left, right) => {
            format!("Two runs play like two Nim heaps, so the value is {left} ⊕ {right} = {value}.")
        }
        PileReason::Mex(options) => format!(
            "Its moves lead to {}. The least number missing is {value}, so that is its value.",
            values_named(options)
        ),
        PileReason::Ends(left, _) if left.equal_runs == pile.sizes().len() => {
            format!(
                "All {} are equal, and such a row loses exactly when their number is even.{valued}",
                words::count(left.equal_runs, "run")
            )
        }
        PileReason::Ends(left, right) if left.length.abs_diff(right.length) > 1 => {
            format!(
                "Its end runs, {} and {}, differ by more than 1, and such a row always wins.{valued}",
                left.length, right.length
            )
        }
        PileReason::Ends(left, right) => {
            let rule = if left.length == right.length {
                "Equal ends lose when both counts are odd or both even"
            } else {
                "Ends 1 apart lose when the shorter's count is odd and the longer's even"
            };
            format!(
                "The left end counts {} ({}), and the right {} ({}). {rule}.{valued}",
                count_text(*left),
                parity(*left),
                count_text(*right),
                parity(*right)
            )
        }
        PileReason::GoldenPair(short, long) => format!(
            "Its two numbers differ by {}, and the one losing pair with that difference is ({short},{long}).{valued}",
            long - short
        ),
        PileReason::Table if working.value.is_none() => "Its value is out of reach.".into(),
        PileReason::Table => {
            format!("The mex of the values of its {} is {value}.", words::count(pile.move_count(), "option"))
        }
    }
}

/// The method that settles the position, without the move.
pub fn idea(position: &Position, reason: &Reason) -> String {
    let target = position.convention.end_value();
    if let Some((_, group)) = lone_remainder(position, reason) {
        let leave = if target == Nimber::ZERO { "whole groups" } else { "whole groups and 1 over" };
        return format!(
            "Whatever one player takes, the other can make it up to {group}. So count in groups of {group}: whoever is left {leave} loses."
        );
    }
    let live: Vec<&PileReason> = position.live_piles().map(|(index, _)| &reason.piles[index].why).collect();
    let all_nim = live.iter().all(|why| **why == PileReason::Size);
    let method = match (reason.combination, live.as_slice()) {
        (Combination::Over, _) => return "The game is over.".into(),
        (Combination::Searched(_), _) => return "Values can't be added in misère play of this game. Work backwards from the end: look for a move after which every reply can be beaten.".into(),
        (_, [PileReason::Size]) => "One heap is left, and any number can be taken from it.",
        (_, [PileReason::CountOut(_)]) => "Count the equal runs at the top, and 1 more if the next run is longer. An odd count makes the value the top run's length, and an even count one less. Aim to leave 0.",
        (_, [PileReason::TwoHeaps(..)]) => "Two runs play like two Nim heaps: whoever is left equal runs can be copied to the end.",
        (_, [PileReason::Ends(..)]) => "A row can only be losing when its end runs are equal or 1 apart. Then the runs at each end are counted out.",
        (_, [PileReason::GoldenPair(..)]) => "Each number is in exactly one losing pair, and so is each difference: (1,2), (3,5), (4,7), (6,10) and so on. Aim for one of them.",
        (_, [PileReason::Periodic(_)]) => "The values repeat, so a large heap acts like a small one. Aim to leave a heap of value 0.",
        (_, [_]) => "Find the value that each move leaves. A move to value 0 wins, and the least number missing is the value here.",
        _ if all_nim => "Write the heaps in binary, one above the other. Aim to leave an even number of 1s in every column.",
        _ => "Find each pile's value, and write the values in binary, one above the other. Aim to leave an even number of 1s in every column.",
    };
    match position.convention {
        Convention::Normal => method.into(),
        Convention::Misere if all_nim => {
            format!("{method} The misère exception: if only heaps of 1 would be left, leave an odd number of them.")
        }
        Convention::Misere => format!(
            "{method} The misère exception: if only swap piles would be left (single marbles, runs of 1, take-away heaps of value 0 or 1), leave a nim-sum of 1."
        ),
    }
}

/// What the marks mean when a reason is drawn on the marbles.
pub fn legend(reason: &Reason) -> Option<&'static str> {
    let has = |is_kind: fn(&PileReason) -> bool| {
        reason.rests_on_values() && reason.piles.iter().any(|pile| is_kind(&pile.why))
    };
    let has_values = has(|why| matches!(why, PileReason::Mex(_)));
    match (has_values, has(|why| matches!(why, PileReason::CountOut(_) | PileReason::Ends(..)))) {
        (true, true) => {
            Some("1st, 2nd and so on count the ringed runs. A plain number is the pile's value after that move.")
        }
        (true, false) => Some("Each tag is the value that the pile would have after that move."),
        (false, true) => Some("The runs that count are ringed and numbered."),
        (false, false) => None,
    }
}

/// What a wrong answer to a mex was probably meant to be.
pub fn mex_mistake(options: &[Nimber], answer: Nimber) -> String {
    let mex = Nimber::mex(options);
    let (least, most) = (options.iter().min().copied(), options.iter().max().copied());
    if options.is_empty() {
        return "There are no values at all, so the very first number is missing.".into();
    }
    let taken_for = if Some(answer) == most && least != most {
        "the largest value there. The mex is the least one that is not there"
    } else if Some(answer) == least {
        "the smallest value there. The mex is the least one that is not there"
    } else if options.contains(&answer) {
        "among the values, and the mex is always a number that is missing"
    } else if most.is_some_and(|most| most.0 + 1 == answer.0) {
        "one more than the largest value, but there is a gap lower down"
    } else if options.iter().copied().sum::<Nimber>() == answer {
        "the nim-sum of these values. That is for piles; options get the mex"
    } else {
        "missing, but so is a smaller number"
    };
    format!(
        "Your answer, {answer}, is {taken_for}. {}",
        if mex == Nimber::ZERO { "Start counting at 0." } else { "Count up from 0, and stop at the first gap." }
    )
}
