//! Names the mistaken belief that a losing move gives away.

use crate::{
    game::{Convention, Nimber, Outcome, Position, words},
    solve::Solver,
    study::explain,
};

/// `left` is the winning position that the player handed over, and `left_earlier` the totals they left before.
pub fn mistaken_belief(left: &Position, left_earlier: &[u128], solver: &mut Solver) -> Option<String> {
    let piles: Vec<_> = left.live_piles().map(|(_, pile)| pile).collect();
    let mut sizes: Vec<u128> = piles.iter().map(|pile| pile.marbles()).collect();
    sizes.sort_unstable();
    let values: Option<Vec<Nimber>> =
        solver.briefly(|solver| piles.iter().map(|pile| solver.pile_value(pile).ok()).collect());

    if solver.briefly(|solver| solver.outcome(&left.under(left.convention.other()))) == Ok(Outcome::Loss) {
        let goal = words::goal(left).to_lowercase();
        return Some(match left.convention {
            Convention::Misere if piles.len() > 1 => {
                format!("A nim-sum of 0 is usually safe to leave, but not in this misère end game: the {goal}.")
            }
            convention => format!("It would be right under {}, but here the {goal}.", convention.other().name()),
        });
    }
    if sizes.len() > 1 && sizes.iter().fold(0, |sum, size| sum ^ size) == 0 {
        let values = values.filter(|values| values.iter().copied().sum::<Nimber>() != Nimber::ZERO);
        let working = values.map(|values| format!(": {}", explain::nim_sum_text(&values))).unwrap_or_default();
        return Some(format!(
            "The sizes cancel, but in this game a pile's value is not its size, and it is the values that must cancel{working}."
        ));
    }
    if matches!(sizes[..], [a, b, c] if a + b == c) {
        return Some(
            "Making one pile the sum of the other two works only by luck: values add in binary, with no carrying."
                .into(),
        );
    }
    if left_earlier.len() >= 2 && left_earlier.iter().all(|total| total % 2 == left.marbles() % 2) {
        let parity = if left.marbles().is_multiple_of(2) { "even" } else { "odd" };
        return Some(format!("You have left an {parity} number every time, but odd and even don't decide this game."));
    }
    match values?[..] {
        [a, b] if a != b && a != Nimber::ZERO && b != Nimber::ZERO => {
            // A learner plays Nim long before hearing of values.
            Some(if solver.briefly(|solver| solver.reason(left)).is_ok_and(|reason| !reason.needs_pile_values()) {
                "Two heaps cancel only when they are equal.".into()
            } else {
                format!("Two piles cancel only when their values are equal, and these have values {a} and {b}.")
            })
        }
        _ => None,
    }
}
