//! A round of ten puzzles: what it asks, its score, and the misses that come back within it.

use super::{Drill, Order, Skill, Standings, Syllabus, Wish, gist};
use crate::{
    game::Outcome,
    study::{Dice, dice, question::Question},
};
use rand::{RngExt, seq::SliceRandom};
use std::collections::VecDeque;

pub const ROUND_LENGTH: usize = 10;
/// How many of a round's puzzles may be misses from earlier days.
const MOST_DUE: usize = 4;
/// How many are from a lesson that has just been finished.
const FROM_RECENT: usize = 4;
/// How many other puzzles come between a miss and its second try.
const PUZZLES_BETWEEN: usize = 2;

#[derive(Clone, Debug, PartialEq)]
pub enum Puzzle {
    Fresh(Order),
    /// It was missed on an earlier day, or earlier in the round.
    Again(Question),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    /// At the first answer, with no help. Nothing else scores.
    Right,
    /// Right at the first answer, after a hint.
    Helped,
    Missed,
    /// Missed or helped, and then right at the second try.
    Mended,
    Skipped,
}

/// How the first answer to a puzzle went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FirstAnswer {
    Unaided,
    /// Right, after hints that stopped short of the answer.
    Helped,
    Missed,
}

#[derive(Clone, Debug)]
pub struct Slot {
    planned: Puzzle,
    /// What was asked, once it has been answered or skipped.
    pub question: Option<Question>,
    pub score: Option<Score>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    pub slot: usize,
    pub is_second_try: bool,
}

#[derive(Clone, Debug)]
pub struct Round {
    slots: Vec<Slot>,
    /// The present turn comes first.
    turns: VecDeque<Turn>,
}

impl Round {
    /// `due` holds the misses of earlier days, the most pressing first.
    pub fn new(syllabus: &Syllabus, wish: &Wish, standings: &Standings, due: &[Question], seed: u64) -> Self {
        let dice = &mut dice(!seed, 0);
        let due: Vec<&Question> = due.iter().filter(|question| wish.allows(question)).take(MOST_DUE).collect();
        let mut drills = Vec::new();
        if !syllabus.recent.is_empty() {
            drills = in_turn(wish.drills(&syllabus.recent, standings), FROM_RECENT, dice);
        }
        let rest = ROUND_LENGTH - due.len() - drills.len();
        drills.extend(in_turn(wish.drills(&syllabus.drills, standings), rest, dice));
        drills.shuffle(dice);
        let mut puzzles = Vec::new();
        for mut order in orders(&drills, standings, dice) {
            order.topic.known = due.iter().copied().map(gist).collect();
            puzzles.push(Puzzle::Fresh(order));
        }
        for question in due {
            puzzles.insert(dice.random_range(1..=puzzles.len()), Puzzle::Again(question.clone()));
        }
        Self {
            slots: puzzles.into_iter().map(|planned| Slot { planned, question: None, score: None }).collect(),
            turns: (0..ROUND_LENGTH).map(|slot| Turn { slot, is_second_try: false }).collect(),
        }
    }

    pub fn slots(&self) -> &[Slot] {
        &self.slots
    }

    /// `None` once the round is over.
    pub fn turn(&self) -> Option<Turn> {
        self.turns.front().copied()
    }

    pub fn is_at_last_turn(&self) -> bool {
        self.turns.len() == 1
    }

    pub fn has_begun(&self) -> bool {
        self.slots.iter().any(|slot| slot.score.is_some())
    }

    pub fn puzzle(&self) -> Option<Puzzle> {
        let slot = &self.slots[self.turn()?.slot];
        Some(slot.question.clone().map_or_else(|| slot.planned.clone(), Puzzle::Again))
    }

    /// Whether the present puzzle is a miss from an earlier day.
    pub fn is_from_earlier_day(&self) -> bool {
        self.turn().is_some_and(|turn| matches!(self.slots[turn.slot].planned, Puzzle::Again(_)))
    }

    pub fn count(&self, score: Score) -> usize {
        self.slots.iter().filter(|slot| slot.score == Some(score)).count()
    }

    /// Takes the first answer of the present turn.
    pub fn answer(&mut self, question: Question, answer: FirstAnswer) {
        let Some(turn) = self.turn() else { return };
        let slot = &mut self.slots[turn.slot];
        match (slot.score, answer) {
            (None, FirstAnswer::Unaided) => slot.score = Some(Score::Right),
            (None, _) => {
                slot.score = Some(if answer == FirstAnswer::Helped { Score::Helped } else { Score::Missed });
                let place = self.turns.len().min(1 + PUZZLES_BETWEEN);
                self.turns.insert(place, Turn { is_second_try: true, ..turn });
            }
            (Some(Score::Missed | Score::Helped), FirstAnswer::Unaided) if turn.is_second_try => {
                slot.score = Some(Score::Mended);
            }
            (Some(_), _) => {}
        }
        slot.question = Some(question);
    }

    /// Goes on to the next turn. A puzzle with no answer is skipped, and `shown` is that puzzle, if it was ever dealt.
    pub fn advance(&mut self, shown: Option<Question>) {
        let Some(turn) = self.turns.pop_front() else { return };
        let slot = &mut self.slots[turn.slot];
        if slot.score.is_none() {
            (slot.score, slot.question) = (Some(Score::Skipped), shown);
        }
    }
}

/// None comes up twice until all have come up once.
fn in_turn(mut drills: Vec<Drill>, count: usize, dice: &mut Dice) -> Vec<Drill> {
    drills.shuffle(dice);
    drills.into_iter().cycle().take(count).collect()
}

/// The skills are evenly spread, but for a lean towards those lately missed. The piles grow as the round goes on.
fn orders(drills: &[Drill], standings: &Standings, dice: &mut Dice) -> Vec<Order> {
    let mut orders: Vec<Order> = Vec::new();
    for (number, drill) in drills.iter().enumerate() {
        let mut skills = drill.skills.clone();
        skills.shuffle(dice);
        let uses = |skill| orders.iter().filter(|order| order.skill == skill).count();
        let least_used =
            skills.into_iter().min_by_key(|&skill| uses(skill) + usize::from(standings.of(skill).owed == 0));
        let skill = least_used.unwrap_or(Skill::WhoWins);
        let stretch = (standings.of(skill).level() - 1) / 2 + (number / 3) as u8;
        orders.push(Order { skill, topic: drill.topic.clone(), level: drill.level, stretch, outcome: Outcome::Win });
    }
    // Half of the predictions are of losing positions, so that always giving one answer gets nowhere.
    let mut predictions: Vec<&mut Order> = orders.iter_mut().filter(|order| order.skill == Skill::WhoWins).collect();
    predictions.shuffle(dice);
    let losing = (predictions.len() + usize::from(dice.random::<bool>())) / 2;
    for order in predictions.into_iter().take(losing) {
        order.outcome = Outcome::Loss;
    }
    orders
}
