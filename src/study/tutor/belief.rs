//! Names the mistaken belief that a losing move gives away.

use crate::{
    game::{Convention, Nimber, Outcome, Position, wording},
    solve::Solver,
    words::{Message, msg},
};

/// `left` is the winning position that the player handed over, and `left_earlier` the totals they left before.
pub fn mistaken_belief(left: &Position, left_earlier: &[u128], solver: &mut Solver) -> Option<Message> {
    let piles: Vec<_> = left.live_piles().map(|(_, pile)| pile).collect();
    let mut sizes: Vec<u128> = piles.iter().map(|pile| pile.pieces()).collect();
    sizes.sort_unstable();
    let values: Option<Vec<Nimber>> =
        solver.briefly(|solver| piles.iter().map(|pile| solver.pile_value(pile).ok()).collect());

    if solver.briefly(|solver| solver.outcome(&left.under(left.convention.other()))) == Ok(Outcome::Loss) {
        let by_marbles = wording::counts_marbles(left);
        return Some(match left.convention {
            Convention::Misere if piles.len() > 1 => msg!(belief_misere_end_game, by_marbles),
            convention => msg!(belief_other_convention, convention, by_marbles),
        });
    }
    if sizes.len() > 1 && sizes.iter().fold(0, |sum, size| sum ^ size) == 0 {
        return Some(match values {
            Some(values) if values.iter().copied().sum::<Nimber>() != Nimber::ZERO => {
                msg!(belief_sizes_with_sum, sum = Nimber::working(&values))
            }
            _ => msg!(belief_sizes),
        });
    }
    if matches!(sizes[..], [a, b, c] if a + b == c) {
        return Some(msg!(belief_ordinary_sum));
    }
    if left_earlier.len() >= 2 && left_earlier.iter().all(|total| total % 2 == left.pieces() % 2) {
        return Some(msg!(belief_parity, is_odd = left.pieces() % 2 == 1));
    }
    let [first, second] = values?[..] else { return None };
    if first == second || first == Nimber::ZERO || second == Nimber::ZERO {
        return None;
    }
    // A learner plays Nim long before hearing of values.
    let is_plain_nim = solver.briefly(|solver| solver.reason(left)).is_ok_and(|reason| !reason.needs_pile_values());
    Some(if is_plain_nim { msg!(belief_unequal_heaps) } else { msg!(belief_unequal_values, first, second) })
}
