use super::{calculator::Calculation, edit::Edit, practice::*, question::*, *};
use crate::{
    game::{Budget, Convention, Outcome, Value, board::Change},
    rulesets,
    solve::{Solver, oracle::*},
};
use proptest::prelude::*;

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn marking_accepts_exactly_the_right_answers(position in small_positions()) {
        let (mut oracle, budget) = (Oracle::default(), Budget::default());
        let is_right = |question: Question, answer| question.mark(answer, &budget).unwrap().right;
        for outcome in [Outcome::Win, Outcome::Loss] {
            prop_assert_eq!(is_right(Question::WhoWins(position.clone()), Answer::Outcome(outcome)), outcome == oracle.outcome(&position));
        }
        for played in position.moves().take(8) {
            prop_assert_eq!(is_right(Question::FindMove(position.clone()), Answer::Move(played)), oracle.winning_moves(&position).contains(&played));
        }
        for value in 0..4 {
            prop_assert_eq!(is_right(Question::FindValue(position.clone()), Answer::Number(value)), Value(value) == oracle.value(&position));
        }
    }

    #[test]
    fn both_routes_of_the_calculator_reach_the_plain_value(position in small_positions()) {
        let (calculation, value) = (Calculation::of(&position, &Budget::default()).unwrap(), Oracle::default().value(&position));
        prop_assert_eq!(calculation.reason.value(), Some(value));
        prop_assert!(position.is_over() || Value::mex(&calculation.option_values().unwrap()) == value);
        prop_assert!(explain::steps(&position, &calculation.reason).last().unwrap().to_string().contains(&value.outcome().adjective().to_string()));
    }

    #[test]
    fn every_puzzle_has_an_answer_that_is_marked_right(skill in prop::sample::select(&Skill::ALL[..]), level in 1..=TOP_LEVEL, game in prop::option::of(prop::sample::select(rulesets::samples())), seed: u64) {
        let (budget, topic) = (Budget::default(), Topic { games: Vec::from_iter(game), ..Topic::default() });
        let question = puzzle(skill, level, &topic, &mut dice(seed, 0), &budget).unwrap();
        let briefing = question.briefing(&budget).unwrap();
        prop_assert!(!briefing.answers.is_empty() && !briefing.hints.is_empty());
        prop_assert!(question.mark(briefing.answers[0], &budget).unwrap().right);
    }

    #[test]
    fn a_dealt_position_can_be_won_by_the_starter(like in small_positions(), seed: u64) {
        let deal = deal::Deal { scale: 4, ..deal::Deal::like(&like) };
        let dealt = deal.with_outcome(Outcome::Win, &mut Solver::new(&Budget::default()), &mut dice(seed, 0)).unwrap();
        prop_assert_eq!(dealt.games(), like.games());
        prop_assert!(!Solver::new(&Budget::default()).winning_moves(&dealt, 1).unwrap().moves.is_empty());
    }
}

#[test]
fn right_answers_raise_the_level_of_their_own_skill() {
    let mut standings = Standings::default();
    (0..4).for_each(|_| standings.record(Skill::WhoWins, true));
    standings.record(Skill::FindMex, false);
    assert_eq!((standings.of(Skill::WhoWins).level(), standings.of(Skill::FindMex).level()), (3, 1));
}

#[test]
fn each_wrong_mex_is_told_what_it_was_mistaken_for() {
    let values = [1, 2, 4].map(Value);
    for (answer, words) in [
        (1, "smallest"),
        (4, "largest value there"),
        (5, "one more than"),
        (7, "nim-sum"),
        (2, "among"),
        (3, "smaller number"),
    ] {
        assert!(explain::mex_mistake(&values, Value(answer)).to_string().contains(words), "{answer}");
    }
}

#[test]
fn the_calculator_lists_the_eight_options_of_three_and_five() {
    let calculation = Calculation::of(&at("nim(3,5)"), &Budget::default()).unwrap();
    assert_eq!(calculation.option_values().unwrap(), [7, 4, 5, 7, 0, 1, 2, 3].map(Value));
    assert!(Calculation::of(&at("nim(10^18,5)"), &Budget::default()).unwrap().options.is_none());
    assert!(
        Calculation::of(&at("nim(1,1)").under(Convention::Misere), &Budget::default())
            .unwrap()
            .misere_note
            .unwrap()
            .to_string()
            .contains("flipped to 1")
    );
}

#[test]
fn edits_keep_runs_and_colours_consistent() {
    for (start, edit, result) in [
        ("row(3,2)", Edit::Change(0, Change::Paint(1)), "row(1,1,1,2)"),
        ("row(2,1,2)", Edit::Change(0, Change::Paint(2)), "row(5)"),
        ("stack(2,1,2)", Edit::Change(0, Change::Dial(1, 0)), "stack(4)"),
        ("row(10^18,1,1)", Edit::Change(0, Change::Dial(1, 0)), "row(10^18,1,1)"),
        ("row()", Edit::Change(0, Change::AddRun), "row(1)"),
        ("nim(3)", Edit::Remove(0), "nim(3)"),
        ("nim(3,4)", Edit::Remove(0), "nim(4)"),
        ("row(3,4)", Edit::ChangeGame(0, rulesets::nim()), "nim(5)"),
    ] {
        assert_eq!(edit.apply(&at(start)), at(result), "{start}");
    }
}

#[test]
fn a_long_list_of_values_still_shows_its_first_gap() {
    let named =
        |values: Vec<u64>| explain::values_named(&values.into_iter().map(Value).collect::<Vec<_>>()).to_string();
    assert_eq!(named(vec![1, 1]), "value 1");
    assert_eq!(named(vec![3, 0, 1]), "values 0, 1 and 3");
    assert_eq!(named((0..=55).chain([57, 58, 61]).collect()), "values 0 to 55, 57, 58 and 61");
}

#[test]
fn each_explanation_says_only_what_is_true_of_its_position() {
    let explained = |text| {
        let position = at(text);
        crate::words::text::joined(
            explain::steps_to_the_move(&position, &Solver::new(&Budget::default()).reason(&position).unwrap()),
            " ",
        )
    };
    for (position, says) in [
        ("nim(3,4,5)", "In heap A, 3 ⊕ 2 = 1, so take 2 from it, and the nim-sum becomes 0."),
        ("nim(1) + kayles(5)", "In heap B, 4 ⊕ 5 = 1, so move it to the value 1"),
        ("misere kayles(12)", "Values don't add in misère play of this game."),
        (
            "misere nim(1) + take{5}(4)",
            "Heap B has no moves, and plays no part. No pile that can be played has more than 1",
        ),
        ("misere row(1,1,1)", "Start from the values under normal play."),
        ("misere row(1,1,1)", "Here it is 1, so the misère value is 0, which is losing"),
    ] {
        assert!(explained(position).contains(says), "{}", explained(position));
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_step_to_the_move_names_a_pile_that_has_a_winning_move(position in small_positions()) {
        let reason = Solver::new(&Budget::default()).reason(&position).unwrap();
        if let Some(step) = explain::steps_to_the_move(&position, &reason).get(explain::steps(&position, &reason).len()) {
            let step = step.to_string();
            let is_named = |played: &crate::game::Move| {
                step.contains(&format!("In {},", crate::game::wording::pile_name(&position, played.pile)))
                    && (!step.contains("so take") || step.contains(&format!("so take {} ", position.pieces_taken(*played))))
            };
            prop_assert!(Oracle::default().winning_moves(&position).iter().any(is_named), "{step}");
        }
    }
}
