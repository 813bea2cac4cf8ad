//! Playing by keyboard: arrows move a cursor to the nearest legal marble, a digit picks an amount, and Enter plays.

use super::{Input, Overlay};
use crate::{
    game::{Move, PileMove, Position},
    picture::board::Target,
    ui::widgets::{
        commands::{nothing_focused, screen_has_keys, take_key},
        kit::typed_digit,
    },
};
use egui::{EventFilter, Key, Modifiers, Rect, Response, Ui, Vec2};

/// Returns a move to attempt, which may be illegal.
pub fn steer(
    ui: &Ui,
    board: &Response,
    position: &Position,
    targets: &[Target],
    overlay: &Overlay,
    cursor: &mut Option<Move>,
) -> Option<Move> {
    let input = overlay.input;
    let focused = board.has_focus() && screen_has_keys(ui);
    if !input.plays() || !focused && !nothing_focused(ui) {
        return None;
    }
    ui.memory_mut(|memory| {
        memory.set_focus_lock_filter(
            board.id,
            EventFilter { horizontal_arrows: true, vertical_arrows: true, ..EventFilter::default() },
        )
    });
    let pressed = |key| take_key(ui, Modifiers::NONE, key);
    let legal = || targets.iter().filter(|target| target.legal);
    let smallest = legal().min_by_key(|target| (target.played.pile, target.played.action.take));
    let has_arrows = focused || input == Input::MovesAndArrows;
    let arrows = [
        (Key::ArrowLeft, Vec2::LEFT),
        (Key::ArrowRight, Vec2::RIGHT),
        (Key::ArrowUp, Vec2::UP),
        (Key::ArrowDown, Vec2::DOWN),
    ];
    for (_, way) in arrows.into_iter().filter(|arrow| (has_arrows || arrow.1.x == 0.0) && pressed(arrow.0)) {
        let next = legal().find(|target| Some(target.played) == *cursor).map_or(smallest, |from| {
            let ahead =
                legal().filter(|target| target.played != from.played && (target.centre - from.centre).dot(way) > 1.0);
            // Straying from the line of travel counts against a marble, but any marble that way can be reached.
            let distance = |target: &&Target| {
                ((target.centre - from.centre).dot(way) + 3.0 * (target.centre - from.centre).dot(way.rot90()).abs())
                    as i64
            };
            ahead.min_by_key(distance)
        });
        if let Some(target) = next {
            *cursor = Some(target.played);
            ui.scroll_to_rect(Rect::from_center_size(target.centre, Vec2::splat(60.0)), None);
        }
    }
    if let (Some(take), Some(near)) = (typed_digit(ui), cursor.or(smallest.map(|target| target.played))) {
        let typed = PileMove::at(near.action.side, take).in_pile(near.pile);
        *cursor = position.check(typed).ok().map(|()| typed);
        if cursor.is_none() {
            return Some(typed);
        }
    }
    cursor.take_if(|_| pressed(Key::Escape));
    // With no cursor, Enter makes the move that a hint has given away.
    cursor.or(overlay.hinted_move()).filter(|_| pressed(Key::Enter) || pressed(Key::Space)).inspect(|_| *cursor = None)
}
