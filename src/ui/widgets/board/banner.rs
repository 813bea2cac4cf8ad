//! The convention and the rule, always in view.

use crate::{
    game::{Position, wording},
    ui::widgets::kit::{self, Button, Icon, Room, Text, palette, theme::font},
    words::{Phrase, phrase, say, text},
};
use egui::{Align, Galley, Layout, Rect, Role, Sense, Ui, UiBuilder, WidgetInfo, pos2, vec2};
use std::sync::Arc;

/// Longer rules are cut short, in characters.
const LONGEST: usize = 420;
/// In a small window, rules that take more lines go behind a button, and leave the room to the board.
const MOST_LINES: usize = 3;
const PILL_HEIGHT: f32 = 30.0;

/// `drawn_rule` gives the rule of a pile that is drawn in another guise.
pub fn rule_banner(ui: &mut Ui, position: &Position, drawn_rule: impl Fn(usize) -> Option<Phrase>) {
    let (palette, goal) = (palette(ui), wording::goal(position));
    let size = if Room::of(ui).scrolls() && ui.available_width() < 500.0 { 13.5 } else { 15.0 };
    let pill = ui.painter().layout_no_wrap(goal.to_string(), font(size, true), palette.surface);
    let rules = text::shortened(wording::rules_as_drawn(position, drawn_rule), LONGEST);
    let (pill_size, width) = (vec2(pill.size().x + 26.0, PILL_HEIGHT), ui.available_width());
    let beside = ui.painter().layout(rules.clone(), font(size, false), palette.soft_ink, width - pill_size.x - 14.0);
    // In a narrow space, long rules take fewer lines under the goal than beside it.
    let under = ui.painter().layout(rules.clone(), font(size, false), palette.soft_ink, width);
    let is_small = Room::of(ui) != Room::Ample || ui.content_rect().height() < 620.0;
    if is_small && under.rows.len() > MOST_LINES - usize::from(Room::of(ui) == Room::Low) {
        return folded(ui, pill, &say!(board_goal_and_rules, goal, rules), &rules);
    }
    let is_under = under.size().y + pill_size.y + 4.0 < beside.size().y || is_small && beside.rows.len() > 2;
    let height = if is_under { under.size().y + pill_size.y + 4.0 } else { beside.size().y.max(32.0) };
    let (rect, response) = ui.allocate_exact_size(vec2(width, height), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, say!(board_goal_and_rules, goal, rules)));
    let (corner, text_corner, text) = if is_under {
        let corner = pos2(rect.center().x - pill_size.x / 2.0, rect.top());
        (corner, pos2(rect.center().x - under.size().x / 2.0, rect.bottom() - under.size().y), under)
    } else {
        let left = rect.center().x - (pill_size.x + 12.0 + beside.size().x) / 2.0;
        let text_corner = pos2(left + pill_size.x + 12.0, rect.center().y - beside.size().y / 2.0);
        (pos2(left, rect.center().y - 15.0), text_corner, beside)
    };
    paint_pill(ui, Rect::from_min_size(corner, pill_size), pill);
    ui.painter().galley(text_corner, text, palette.soft_ink);
}

fn paint_pill(ui: &Ui, around: Rect, goal: Arc<Galley>) {
    ui.painter().rect_filled(around, 0.5 * PILL_HEIGHT, palette(ui).ink);
    ui.painter().galley(around.center() - goal.size() / 2.0, goal, palette(ui).surface);
}

/// The goal, and a button that shows the rules.
fn folded(ui: &mut Ui, goal: Arc<Galley>, spoken: &str, rules: &str) {
    const BUTTON: f32 = 96.0;
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), kit::control_height(ui)), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, spoken));
    let pill_width = goal.size().x + 26.0;
    let is_bare = pill_width + BUTTON + 24.0 > rect.width();
    let left = rect.center().x - 0.5 * (pill_width + if is_bare { rect.height() } else { BUTTON });
    let pill = Rect::from_min_size(pos2(left, rect.center().y - 0.5 * PILL_HEIGHT), vec2(pill_width, PILL_HEIGHT));
    paint_pill(ui, pill, goal);
    let rest =
        UiBuilder::new().max_rect(rect.with_min_x(pill.right() + 4.0)).layout(Layout::left_to_right(Align::Center));
    let button =
        Button::new(phrase!(small_rules)).icon(Icon::INFO).quiet().bare_if(is_bare).show(&mut ui.new_child(rest));
    kit::menu_under(&button, 420.0, |ui| {
        ui.spacing_mut().item_spacing.y = 8.0;
        for rule in rules.lines() {
            Text::new(rule).show(ui);
        }
    });
}
