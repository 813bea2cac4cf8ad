use super::*;
use crate::{game::Move, solve::oracle::*};
use emath::{Pos2, Rect, vec2};
use proptest::prelude::*;

fn centres(arrangement: &Arrangement) -> (Vec<Pos2>, f32, Rect) {
    let layout = Layout::new(
        arrangement,
        &Style { unit: (24.0, 100.0), ..Style::default() },
        Rect::from_min_size(Pos2::ZERO, vec2(560.0, 420.0)),
    );
    ((0..arrangement.position.piles.len()).flat_map(|pile| layout.marbles(pile)).collect(), layout.unit, layout.bounds)
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn marbles_never_overlap_leave_the_board_or_slide(start in small_positions(), picks: [u8; 5]) {
        let (first, ..) = centres(&Arrangement::of(&start));
        let (mut position, mut moves) = (start.clone(), Vec::<Move>::new());
        for pick in picks {
            let Some(played) = position.nth_move(u128::from(pick) % position.move_count().max(1)) else { break };
            position = position.after(played);
            moves.push(played);
            let (now, unit, bounds) = centres(&Arrangement::after(&start, &moves));
            prop_assert_eq!(now.len() as u128, position.marbles());
            for (at, centre) in now.iter().enumerate() {
                prop_assert!(bounds.contains(*centre) && now[..at].iter().all(|other| other.distance(*centre) > 0.99 * unit));
                prop_assert!(first.contains(centre) || start.piles.iter().any(|pile| pile.grips().contains(&crate::game::Grip::KnockOut(0))));
            }
        }
    }
}

#[test]
fn twenty_piles_stay_large_enough_to_click_and_a_huge_heap_is_a_bar() {
    let (marbles, unit, _) =
        centres(&Arrangement::of(&at(&(1..=20).map(|size| format!("{size} ")).collect::<String>())));
    assert!(marbles.len() == 210 && unit >= 24.0);
    assert!(Arrangement::of(&at("nim(10^18,3)")).has_bars());
}
