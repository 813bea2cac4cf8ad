//! The keyboard: arrows move a cursor to the nearest open target, a digit picks an amount, and Enter acts.

use super::{Input, Overlay};
use crate::{
    picture::board::{Act, Arrangement, Target},
    ui::widgets::{
        commands::{nothing_focused, screen_has_keys, take_key},
        kit::typed_digit,
    },
};
use egui::{EventFilter, Key, Modifiers, Pos2, Rect, Response, Ui, Vec2};

const ARROWS: [(Key, Vec2); 4] = [
    (Key::ArrowLeft, Vec2::LEFT),
    (Key::ArrowRight, Vec2::RIGHT),
    (Key::ArrowUp, Vec2::UP),
    (Key::ArrowDown, Vec2::DOWN),
];

#[derive(Default)]
pub struct Cursor {
    pub act: Option<Act>,
    /// Where it was last on a target.
    pub place: Pos2,
}

/// The open target that lies nearest in a direction.
fn next<'a>(from: &Target, way: Vec2, targets: &'a [Target]) -> Option<&'a Target> {
    let along = |target: &Target| (target.centre - from.centre).dot(way);
    // Straying from the line of travel counts against a target, but any that way can be reached.
    let distance =
        |target: &&Target| (along(target) + 3.0 * (target.centre - from.centre).dot(way.rot90()).abs()) as i64;
    targets.iter().filter(|target| target.is_open && target.act != from.act && along(target) > 1.0).min_by_key(distance)
}

impl Cursor {
    /// Returns what to attempt, which may be an illegal move.
    pub fn steer(
        &mut self,
        ui: &Ui,
        board: &Response,
        arrangement: &Arrangement,
        targets: &[Target],
        overlay: &Overlay,
    ) -> Option<Act> {
        let is_focused = board.has_focus() && screen_has_keys(ui);
        let open = || targets.iter().filter(|target| target.is_open);
        if overlay.input == Input::Edit && self.act.is_some() {
            // An edit changes what each place does, so the cursor keeps its place rather than its act.
            let nearest = open().min_by_key(|target| target.centre.distance(self.place) as u64);
            self.act = nearest.map(|target| target.act);
            self.place = nearest.map_or(self.place, |target| target.centre);
        }
        if overlay.input == Input::None || !is_focused && !nothing_focused(ui) {
            return None;
        }
        let filter = EventFilter { horizontal_arrows: true, vertical_arrows: true, ..EventFilter::default() };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(board.id, filter));
        let pressed = |key| take_key(ui, Modifiers::NONE, key);
        let first = open().min_by_key(|target| (target.pile, target.rank));
        let has_sideways = is_focused || overlay.input != Input::Moves;
        for (key, way) in ARROWS {
            if way.x != 0.0 && !has_sideways || !pressed(key) {
                continue;
            }
            let reached = match open().find(|target| Some(target.act) == self.act) {
                Some(from) => next(from, way, targets),
                None => first,
            };
            if let Some(target) = reached {
                (self.act, self.place) = (Some(target.act), target.centre);
                ui.scroll_to_rect(Rect::from_center_size(target.centre, Vec2::splat(60.0)), None);
            }
        }
        if let Some(Act::Play(near)) = self.act.or(first.map(|target| target.act))
            && let Some(amount) = typed_digit(ui)
            && let Some(typed) = arrangement.by_amount(near, amount)
        {
            if arrangement.position.check(typed).is_err() {
                self.act = None;
                return Some(Act::Play(typed));
            }
            self.act = Some(Act::Play(typed));
        }
        if self.act.is_some() && pressed(Key::Escape) {
            self.act = None;
        }
        // With no cursor, Enter makes the move that a hint has given away.
        let act = self.act.or(overlay.hinted_move().map(Act::Play))?;
        if !pressed(Key::Enter) && !pressed(Key::Space) {
            return None;
        }
        if overlay.input != Input::Edit {
            self.act = None;
        }
        Some(act)
    }
}
