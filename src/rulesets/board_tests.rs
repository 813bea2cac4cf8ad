//! Chomp and Green Hackenbush: published figures, limits, notation and editing.

use crate::{
    game::{
        Budget, Convention, Outcome, Unknown, Value,
        board::{Change, graph::Vertex, grid::Square},
    },
    notation::{parse_claim, parse_position},
    solve::{Solver, oracle::*},
    study::{
        explain,
        tutor::{Analysis, Pointer, hints},
    },
    words::text::joined,
};
use proptest::prelude::*;

fn solver() -> Solver {
    Solver::new(&Budget::default())
}

fn value(text: &str) -> u64 {
    solver().value(&at(text)).unwrap().0
}

#[test]
fn chomp_has_its_published_moves() {
    assert_eq!(winning_positions("chomp(3,3,3)"), ["chomp(3,1,1)"]);
    assert_eq!(winning_positions("chomp(8,5,1)"), ["chomp(2,2,1)"]);
    assert_eq!(winning_positions("chomp(3x4)"), ["chomp(4,2,2)"]);
    // The smallest bar with two winning bites.
    assert_eq!(winning_positions("chomp(8x10)").len(), 2);
    assert_eq!([value("chomp(1)"), value("misere chomp(1)"), value("chomp(5,4)"), value("chomp(6,1,1)")], [0, 1, 0, 7]);
}

#[test]
fn a_huge_bar_is_settled_by_its_rule_or_refused_at_no_cost() {
    assert_eq!(winning_positions("chomp(10^18,5)"), ["chomp(6,5)"]);
    assert_eq!(value("chomp(1000000,999999) + nim(3)"), 3);
    assert_eq!(winning_positions("chomp(500x500)"), [format!("chomp(500{})", ",1".repeat(499))]);
    for text in ["chomp(30,29,28,27,26,25,24,23,22,21)", "misere chomp(12x12)", "chomp(20x30) + nim(1)"] {
        let mut solver = solver();
        assert!(solver.outcome(&at(text)).is_err() && solver.effort().in_hardest_positions() == 0.0, "{text}");
    }
}

#[test]
fn strategy_stealing_wins_without_naming_a_move() {
    let (bar, mut solver) = (at("chomp(20x30)"), solver());
    assert_eq!(solver.outcome(&bar), Ok(Outcome::Win));
    assert!(matches!(solver.winning_moves(&bar, 1), Err(Unknown::PastLimit(_))));
    let hints = hints(&bar, &Analysis::of(&bar, &mut solver).unwrap());
    assert!(hints[1].text.to_string().contains("strategy stealing"));
    assert!(hints.iter().all(|hint| !matches!(hint.pointer, Pointer::Move(_))));
}

#[test]
fn hackenbush_has_its_published_values() {
    assert_eq!(value("hackenbush(0-1-2-3, 0-4-5-6-7, 0-8-9-10-11-12)"), 2);
    assert_eq!(value("hackenbush(0-1, 1-2-3-4, 1-5-6, 1-7-8-9-10-11-12)"), 8);
    assert_eq!(
        ["0-0", "0-1,0-1", "0-1-2-0", "0-1,1-1", ""].map(|edges| value(&format!("hackenbush({edges})"))),
        [1, 0, 1, 2, 0]
    );
    assert_eq!(value("hackenbush(a0-a1-b2-c1-c0, a1-c1)"), value("hackenbush(0-1-2-3-0, 1-3)"));
}

#[test]
fn a_thousand_edges_are_solved_and_their_misere_search_is_refused_at_no_cost() {
    let edges = (1..=1000_u64).map(|edge| {
        if edge % 7 == 0 {
            format!("{}-{}", edge - 1, edge - 4)
        } else {
            format!("{}-{edge}", edge / 14 * 7 + u64::from(edge > 14))
        }
    });
    let picture = at(&format!("hackenbush({}) + nim(1)", joined(edges, ",")));
    let winning = solver().winning_moves(&picture, 10).unwrap().moves;
    assert!(
        !winning.is_empty() && winning.iter().all(|&played| solver().value(&picture.after(played)) == Ok(Value::ZERO))
    );
    let mut solver = solver();
    assert!(
        solver.outcome(&picture.under(Convention::Misere)).is_err() && solver.effort().in_hardest_positions() == 0.0
    );
}

#[test]
fn the_principles_are_worked_through() {
    let position = at("hackenbush(0-1-2-0, 2-3-4, 0-5)");
    let working = explain::summary(&position, &solver().reason(&position).unwrap()).to_string();
    assert!(working.contains("the 3 edges on circuits") && working.contains("1 ⊕ 2 ⊕ 1 = 2"), "{working}");
    let tree = at("hackenbush(0-1, 1-2, 1-3-4)");
    let working = explain::summary(&tree, &solver().reason(&tree).unwrap()).to_string();
    assert!(working.contains("on the edge 0–1 comes to 1 ⊕ 2 = 3, so with it that is worth 4"), "{working}");
}

/// Any connected graph: each edge starts at a vertex that is already there, and ends at that or a new one.
fn pictures() -> impl Strategy<Value = String> {
    prop::collection::vec((0..60_usize, 0..60_usize, any::<bool>()), 1..10).prop_map(|edges| {
        let mut count = 1;
        let mut written = Vec::new();
        for (from, to, is_new) in edges {
            written.push(format!("{}-{}", from % count, if is_new { count } else { to % count }));
            count += usize::from(is_new);
        }
        format!("hackenbush({})", written.join(","))
    })
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn colon_and_fusion_match_the_plain_search(text in pictures(), misere: bool) {
        let (position, mut oracle) = (at(&text).under(Convention::BOTH[usize::from(misere)]), Oracle::default());
        let solution = solver().solve(&position, 99).unwrap();
        prop_assert_eq!(solution.value, Ok(oracle.value(&position)));
        prop_assert_eq!(solution.winning.unwrap().moves, oracle.winning_moves(&position));
        prop_assert_eq!(position.canonical().canonical(), position.canonical());
    }

    #[test]
    fn a_picture_put_on_pegs_is_the_same_game(text in pictures()) {
        let picture = at(&text).piles.remove(0);
        let foot = Vertex::Peg { column: 0, height: 0 };
        let with_loop = picture.with(Change::Join(foot, foot)).unwrap();
        prop_assert_eq!(value(&with_loop.to_string()), value(&text) ^ 1);
    }

    #[test]
    fn chomps_rules_match_the_plain_search(mut rows in prop::collection::vec(1..7_u64, 1..6)) {
        rows.sort_by(|a, b| b.cmp(a));
        let (position, mut oracle) = (at(&format!("chomp({})", joined(rows, ","))), Oracle::default());
        let solution = solver().solve(&position, 99).unwrap();
        prop_assert_eq!((solution.outcome, solution.value), (oracle.outcome(&position), Ok(oracle.value(&position))));
        prop_assert_eq!(solution.winning.unwrap().moves, oracle.winning_moves(&position));
    }
}

#[test]
fn boards_are_read_however_they_are_typed() {
    for (typed, canonical) in [
        ("Chomp 2 × 3", "chomp(3,3)"),
        ("chomp(2 by 3)", "chomp(3,3)"),
        ("chomp[4 4 2 0]", "chomp(4,4,2)"),
        ("Green Hackenbush 0–1 1–2, nim 3", "hackenbush(0-1,1-2) + nim(3)"),
        ("hackenbush(0-1-2; 1-1,)", "hackenbush(0-1,1-2,1-1)"),
        ("hackenbush(A0-A1-E1-E0)", "hackenbush(a0-a1,a1-e1,e1-e0)"),
    ] {
        assert_eq!(at(typed).to_string(), canonical);
    }
}

#[test]
fn a_malformed_board_is_refused_with_its_place_and_cause() {
    for (text, place, cause) in [
        ("chomp(3,4)", "4", "longer than the one before"),
        ("chomp(4,0,2)", "2", "longer than the one before"),
        ("chomp(0)", "0", "poisoned square"),
        ("chomp()", "chomp()", "poisoned square"),
        ("chomp(0x3)", "0", "poisoned square"),
        ("chomp(3x0)", "0", "poisoned square"),
        ("chomp(5000x3)", "5000", "at most 1,000 rows"),
        ("chomp(3x)", ")", "expected a number"),
        ("hackenbush(0-1,2-3)", "2-3", "does not reach the ground"),
        ("hackenbush(0-1,2)", ")", "expected a dash"),
        ("hackenbush(0-1,1-)", ")", "vertex's number"),
        ("hackenbush(0-a1)", "a1", "all numbers"),
        ("hackenbush(a0-a99)", "a99", "at most 20"),
        ("hackenbush(0-99999999999)", "99999999999", "at most 1,000,000,000"),
    ] {
        let error = parse_position(text, &super::nim()).unwrap_err();
        assert_eq!(&text[error.span.clone()], place, "{text}");
        assert!(error.to_string().contains(cause), "{text}: {error}");
    }
}

#[test]
fn a_claim_can_hold_a_board() {
    let claim = |text| parse_claim(text, &[], &super::nim(), Convention::Normal);
    let read = claim("G(hackenbush(0-1,1-2) + chomp(2x3)) = 1").unwrap();
    assert_eq!(read.patterns[0].position(&[]), Ok(at("hackenbush(0-1,1-2) + chomp(3,3)")));
    assert_eq!(claim("G(hackenbush(0-1,5-6)) = 1").unwrap_err().span, 17..20);
    for rectangle in ["G(chomp(2*3)) = 1", "G(chomp(2 x 3)) = 1", "G(chomp(2 by 3)) = 1"] {
        assert_eq!(claim(rectangle).unwrap().patterns[0].position(&[]), Ok(at("chomp(3,3)")));
    }
    for varying in ["G(chomp(3xn)) = 1", "G(chomp(axb)) = 1", "G(chomp(a*b)) = 1"] {
        assert!(claim(varying).unwrap_err().to_string().contains("list its rows"), "{varying}");
    }
}

#[test]
fn edits_keep_a_board_valid() {
    let peg = |column, height| Vertex::Peg { column, height };
    for (start, change, result) in [
        ("chomp(3x4)", Change::Toggle(Square { row: 1, column: 2 }), Some("chomp(4,2,2)")),
        ("chomp(4,1)", Change::Toggle(Square { row: 2, column: 2 }), Some("chomp(4,3,3)")),
        ("chomp(2,2)", Change::Toggle(Square::CORNER), None),
        ("chomp(4,4,2)", Change::Dial(0, 4), Some("chomp(4,4,2,2)")),
        ("chomp(4,4,2)", Change::Dial(1, 5), Some("chomp(5,5,2)")),
        ("chomp(4,4,2)", Change::Dial(1, 0), None),
        ("chomp(4,4,2)", Change::Dial(0, 10_u64.pow(18)), None),
        ("hackenbush()", Change::Join(peg(1, 0), peg(1, 1)), Some("hackenbush(b0-b1)")),
        ("hackenbush(b0-b1)", Change::Join(peg(3, 3), peg(3, 4)), None),
        ("hackenbush(b0-b1-b2, d0-d1)", Change::Erase(0), Some("hackenbush(d0-d1)")),
    ] {
        assert_eq!(at(start).piles[0].with(change).map(|pile| pile.to_string()).as_deref(), result, "{start}");
    }
}
