//! The moves so far, and a graph of who was winning. A click on either goes to that moment, or to just before a mistake.

use crate::{
    game::wording::deed,
    picture::{Pen, Scene, Type},
    study::tutor::{Match, Player, Verdict},
    ui::widgets::kit::{has_finger, one_line, paint, palette, target_size, theme::font},
    words::{msg, say},
};
use egui::{Align, Align2, CursorIcon, Role, ScrollArea, Sense, Ui, WidgetInfo, pos2, vec2};

const ROW_HEIGHT: f32 = 26.0;
/// A longer game has a dot only for the move on show.
const MOST_DOTS: usize = 60;

/// Whose moves get a tick or a cross.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Judged {
    Nothing,
    People,
    /// The graph is shown too.
    Everything,
}

pub enum Click {
    /// The position at this ply.
    Moment(usize),
    /// The move of this ply, which has a cross.
    Mistake(usize),
}

/// `bettered` is the ply of a mistake that is on show.
pub fn show(ui: &mut Ui, game: &Match, judged: Judged, bettered: Option<usize>) -> Option<Click> {
    if game.moves().is_empty() {
        return None;
    }
    let mut clicked = if judged == Judged::Everything { graph(ui, game).map(Click::Moment) } else { None };
    ui.spacing_mut().item_spacing.y = 0.0;
    let row_height = target_size(ui, ROW_HEIGHT);
    let list = ScrollArea::vertical()
        .id_salt("moves")
        .max_height(8.0 * ROW_HEIGHT)
        .min_scrolled_height(8.0 * ROW_HEIGHT)
        .stick_to_bottom(true);
    list.show_rows(ui, row_height, game.moves().len(), |ui, plies| {
        for ply in plies {
            let is_current = bettered.map_or(game.shown() == ply + 1, |mistake| mistake == ply);
            if let Some(click) = row(ui, game, ply, judged, is_current) {
                clicked = Some(click);
            }
        }
    });
    clicked
}

fn row(ui: &mut Ui, game: &Match, ply: usize, judged: Judged, is_current: bool) -> Option<Click> {
    let palette = palette(ui);
    let deed = deed(&game.positions()[ply], game.moves()[ply]);
    let played = msg!(history_move, ply = ply + 1, who = game.address(ply), number = ply % 2 + 1, deed);
    let is_judged = match judged {
        Judged::Nothing => false,
        Judged::People => game.player_at(ply) == Player::Person,
        Judged::Everything => true,
    };
    let (mark, spoken, colour) = match game.verdict(ply) {
        Some(Verdict::KeptWin) if is_judged => ("✓", msg!(history_kept_win, played), palette.accent.text),
        Some(Verdict::ThrewAway) if is_judged => ("✗", msg!(history_threw_away, played), palette.wrong.text),
        _ => ("", played.clone(), palette.ink),
    };
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), target_size(ui, ROW_HEIGHT)), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &spoken));
    if response.hovered() || is_current {
        ui.painter().rect_filled(rect, 6.0, if response.hovered() { palette.well } else { palette.ground });
    }
    let inside = rect.shrink2(vec2(6.0, 0.0));
    let ink = if ply < game.shown() || is_current { palette.ink } else { palette.soft_ink };
    one_line(ui, inside.with_max_x(inside.right() - 18.0), Align::Min, played, font(13.5, false), ink);
    one_line(ui, inside, Align::Max, mark, font(14.0, true), colour);
    let is_mistake = is_judged && game.verdict(ply) == Some(Verdict::ThrewAway);
    response.clicked().then_some(if is_mistake { Click::Mistake(ply) } else { Click::Moment(ply + 1) })
}

/// A lane for each seat, with a dot in the lane of whoever was winning.
fn graph(ui: &mut Ui, game: &Match) -> Option<usize> {
    let (palette, last) = (palette(ui), game.moves().len());
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 66.0), Sense::CLICK);
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, say!(history_graph)));
    let mut scene = Scene::new(rect, palette);
    scene.boxed(rect, 10.0, palette.ground, Pen(1.0, palette.line));
    let (left, right) = (rect.left() + 128.0, rect.right() - 14.0);
    let at =
        |ply: usize, lane: f32| pos2(left + (right - left) * ply as f32 / last as f32, rect.top() + 18.0 + 30.0 * lane);
    for seat in 0..2 {
        let label = say!(history_lane, who = game.address(seat), number = seat + 1);
        scene.text(
            pos2(rect.left() + 10.0, at(0, seat as f32).y),
            Align2::LEFT_CENTER,
            &label,
            Type::plain(12.5, palette.soft_ink).fitting(&label, 130.0),
        );
        scene.line([at(0, seat as f32), at(last, seat as f32)], Pen(1.0, palette.line));
    }
    // An unknown position lies between the lanes, with no dot.
    let points: Vec<_> = (0..=last).map(|ply| at(ply, game.leader(ply).map_or(0.5, |seat| seat as f32))).collect();
    scene.line(points.clone(), Pen(2.0, palette.soft_ink));
    let viewer = usize::from(game.players[0] != Player::Person && game.players[1] == Player::Person);
    for (ply, &point) in points.iter().enumerate() {
        let Some(leader) = game.leader(ply) else { continue };
        if last > MOST_DOTS && ply != game.shown() {
            continue;
        }
        let (radius, pen) = if ply == game.shown() { (6.0, Pen(2.0, palette.ink)) } else { (4.5, Pen::NONE) };
        scene.circle(point, radius, if leader == viewer { palette.win.fill } else { palette.loss.fill }, pen);
    }
    paint(ui.painter(), &scene);
    // A finger that drags is scrolling the panel.
    if has_finger(ui) && !response.clicked() {
        return None;
    }
    let click = response.on_hover_cursor(CursorIcon::PointingHand).interact_pointer_pos()?;
    let ply = (((click.x - left) / (right - left)).clamp(0.0, 1.0) * last as f32).round() as usize;
    if rect.contains(click) && ply != game.shown() { Some(ply) } else { None }
}
