//! Keeps each marble in the slot where it started, so that nothing slides about during a game.

use crate::game::{Move, Pile, Position, Shape, Side};

/// A larger pile is drawn as a bar.
pub const MOST_MARBLES: u128 = 100;
/// The limit on a crowded board.
const MOST_IN_ALL: u128 = 2_000;
/// A bar with more runs sums up those between its ends.
pub const MOST_RUNS_IN_BAR: usize = 6;
/// The longest side of a pair that can be drawn as a chessboard.
const LARGEST_CHESSBOARD: u64 = 24;

#[derive(Clone, Debug)]
pub struct Arrangement {
    pub position: Position,
    pub(super) trays: Vec<Tray>,
    /// The tray and slots that the last move emptied.
    pub(super) just_taken: Option<(usize, Vec<usize>)>,
    most_marbles: u128,
}

#[derive(Clone, Debug)]
pub(super) struct Tray {
    /// The pile that filled the tray at first.
    pub slots: Pile,
    pub is_bar: bool,
    /// What lies in it now: more than one pile if it has split.
    pub parts: Vec<Part>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Part {
    pub pile: usize,
    pub first_slot: usize,
}

impl Tray {
    pub fn fits_chessboard(&self) -> bool {
        self.slots.shape() == Shape::Pair && self.slots.sizes().iter().all(|&side| side <= LARGEST_CHESSBOARD)
    }

    pub fn slot(&self, part: Part, pile: &Pile, marble: usize) -> usize {
        match (pile.shape(), pile.sizes()) {
            (Shape::Pair, &[first, _]) if marble >= first as usize => {
                marble - first as usize + self.slots.sizes()[0] as usize
            }
            _ => part.first_slot + marble,
        }
    }

    /// For each slot, whether its marble is striped.
    pub fn stripes(&self) -> Vec<bool> {
        self.slots
            .sizes()
            .iter()
            .enumerate()
            .flat_map(|(run, &length)| std::iter::repeat_n(self.slots.is_striped(run), length as usize))
            .collect()
    }
}

impl Arrangement {
    pub fn of(position: &Position) -> Self {
        let drawn: u128 = position.piles.iter().map(Pile::marbles).filter(|&marbles| marbles <= MOST_MARBLES).sum();
        let most_marbles = if drawn > MOST_IN_ALL { 8 } else { MOST_MARBLES };
        let trays =
            position.piles.iter().enumerate().map(|(index, pile)| fresh_tray(index, pile, most_marbles)).collect();
        Self { position: position.clone(), trays, just_taken: None, most_marbles }
    }

    /// After legal moves from `start`.
    pub fn after(start: &Position, moves: &[Move]) -> Self {
        let mut arrangement = Self::of(start);
        moves.iter().for_each(|&played| arrangement.play(played));
        arrangement
    }

    pub fn has_bars(&self) -> bool {
        self.trays.iter().any(|tray| tray.is_bar)
    }

    /// Whether the picture leaves out the length of some run.
    pub fn hides_runs(&self) -> bool {
        self.trays.iter().any(|tray| tray.is_bar && tray.slots.sizes().len() > MOST_RUNS_IN_BAR)
    }

    /// Whether a pile is drawn as marbles, rather than as a bar or, with `queen`, on a chessboard.
    pub fn shows_marbles(&self, pile: usize, queen: bool) -> bool {
        let tray = &self.trays[self.find(pile).0];
        !(tray.is_bar || queen && tray.fits_chessboard())
    }

    pub fn fits_chessboard(&self, pile: usize) -> bool {
        let tray = &self.trays[self.find(pile).0];
        !tray.is_bar && tray.fits_chessboard()
    }

    pub(super) fn find(&self, pile: usize) -> (usize, usize) {
        let tray = self.trays.partition_point(|tray| tray.parts[0].pile <= pile) - 1;
        (tray, pile - self.trays[tray].parts[0].pile)
    }

    /// The slots that a legal move would empty.
    pub(super) fn taken_slots(&self, played: Move) -> (usize, Vec<usize>) {
        let ((at, part), pile) = (self.find(played.pile), &self.position.piles[played.pile]);
        let tray = &self.trays[at];
        let marbles = pile.shape().taken(pile.sizes(), played.action).into_iter().filter(|_| !tray.is_bar).flatten();
        (at, marbles.map(|marble| tray.slot(tray.parts[part], pile, marble as usize)).collect())
    }

    fn play(&mut self, played: Move) {
        let ((at, part), next) = (self.find(played.pile), self.position.after(played));
        let (shape, action) = (self.position.piles[played.pile].shape(), played.action);
        let added = usize::from(action.split > 0);
        self.just_taken = Some(self.taken_slots(played));
        self.trays
            .iter_mut()
            .flat_map(|tray| &mut tray.parts)
            .filter(|part| part.pile > played.pile)
            .for_each(|part| part.pile += added);
        if self.trays[at].is_bar {
            self.trays.splice(
                at..=at,
                (played.pile..=played.pile + added)
                    .map(|index| fresh_tray(index, &next.piles[index], self.most_marbles)),
            );
        } else if action.split > 0 {
            let first_slot = self.trays[at].parts[part].first_slot + (action.split + action.take) as usize;
            self.trays[at].parts.insert(part + 1, Part { pile: played.pile + 1, first_slot });
        } else if matches!((shape, action.side), (Shape::Stack | Shape::Row, Side::First) | (Shape::Line, Side::Last)) {
            self.trays[at].parts[part].first_slot += action.take as usize;
        }
        self.position = next;
    }
}

fn fresh_tray(index: usize, pile: &Pile, most_marbles: u128) -> Tray {
    let most = if pile.shape() == Shape::Stack { most_marbles.min(24) } else { most_marbles };
    Tray { slots: pile.clone(), is_bar: pile.marbles() > most, parts: vec![Part { pile: index, first_slot: 0 }] }
}
