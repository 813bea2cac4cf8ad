use super::*;
use crate::{
    game::{Budget, Outcome, Position},
    notation::parse_position,
    rulesets,
    solve::Solver,
    study::{Problem, ProblemSet, dice, tutor::Match},
};
use std::collections::BTreeSet;

fn at(text: &str) -> Position {
    parse_position(text, &rulesets::nim()).unwrap()
}

fn seeded(problems: &[(Ask, &str)]) -> ProblemSet {
    let problems = problems.iter().map(|&(ask, text)| Problem { ask: Some(ask), ..Problem::new(at(text)) }).collect();
    ProblemSet { problems, terms: Terms { seed: Some(7), ..Terms::default() }, ..ProblemSet::default() }
}

fn dealt(set: &ProblemSet, pupil: &str) -> Vec<Position> {
    positions_for(set, pupil, &Budget::default()).unwrap()
}

/// Homework that has been handed in is marked by dealing it again, so these must never change.
#[test]
fn a_name_and_a_seed_always_give_the_same_numbers() {
    let set = seeded(&[
        (Ask::WhoWins, "misere take{1-3}(14)"),
        (Ask::AllMoves, "nim(9,12,14)"),
        (Ask::Value, "stack(3,3,4) + kayles(7)"),
        (Ask::Move, "nim(1000000000000000000,5)"),
    ]);
    let texts: Vec<String> = dealt(&set, "Zoë Li").iter().map(Position::to_string).collect();
    assert_eq!(
        texts,
        ["misere take{1-3}(13)", "nim(12,9,10)", "stack(1,1,6) + octal{0.77}(5)", "nim(999999999999999969,4)"]
    );
    assert_eq!(dealt(&set, "  ZOE\u{308}   li"), dealt(&set, "Zoë Li"));
}

#[test]
fn pupils_get_different_numbers_that_are_equally_hard() {
    let set = seeded(&[(Ask::AllMoves, "nim(9,12,14)"), (Ask::Move, "nim(6,6)"), (Ask::WhoWins, "take{1-3}(14)")]);
    let (budget, mut seen, mut losing) = (Budget::default(), BTreeSet::new(), 0);
    let mut solver = Solver::new(&budget);
    for pupil in 0..40 {
        let own = dealt(&set, &format!("Pupil {pupil}"));
        assert_eq!(solver.winning_moves(&own[0], 10).unwrap().moves.len(), 3);
        assert_eq!(solver.outcome(&own[1]), Ok(Outcome::Loss));
        losing += usize::from(solver.outcome(&own[2]) == Ok(Outcome::Loss));
        seen.insert(own[0].to_string());
    }
    assert!(seen.len() > 30 && (10..=30).contains(&losing), "{} positions, {losing} losing", seen.len());
}

#[test]
fn every_game_keeps_its_rules_and_its_tries_are_read_back() {
    for (number, game) in (0..).zip(rulesets::samples()) {
        let model = Position::of(crate::game::Convention::Normal, game.deal(7, &mut dice(1, number)));
        let own = dealt(&seeded(&[(Ask::Move, &model.to_string())]), "Ada").remove(0);
        assert_eq!(own.games(), model.games());
        let mut played_out = Match::new(own.clone(), Match::USUAL_PLAYERS, 0);
        while let Some(played) = played_out.position().nth_move(0) {
            played_out.play(played).unwrap();
        }
        let moves = own.moves().map(|played| (Ask::Move, Try::Move(played)));
        for (ask, tried) in moves.chain([(Ask::Play, Try::Game(played_out))]) {
            let text = tried.write(&own);
            assert_eq!(Try::read(&text, ask, &own).map(|read| read.write(&own)), Some(text));
        }
    }
}

#[test]
fn a_problem_can_be_the_same_for_all() {
    let mut set = seeded(&[(Ask::Move, "nim(18,11,9)")]);
    set.problems[0].is_same_for_all = true;
    assert_eq!(dealt(&set, "Ada"), [at("nim(18,11,9)")]);
}
