//! The convention and the rule, always in view.

use crate::{
    game::{Position, wording},
    ui::widgets::kit::{palette, theme::font},
    words::{Phrase, say, text},
};
use egui::{Rect, Role, Sense, Ui, WidgetInfo, pos2, vec2};

/// Longer rules are cut short, in characters.
const LONGEST: usize = 420;

/// `drawn_rule` gives the rule of a pile that is drawn in another guise.
pub fn rule_banner(ui: &mut Ui, position: &Position, drawn_rule: impl Fn(usize) -> Option<Phrase>) {
    let (palette, goal) = (palette(ui), wording::goal(position));
    let pill = ui.painter().layout_no_wrap(goal.to_string(), font(15.0, true), palette.surface);
    let rules = text::shortened(wording::rules_as_drawn(position, drawn_rule), LONGEST);
    let room = ui.available_width() - pill.size().x - 40.0;
    let text = ui.painter().layout(rules.clone(), font(15.0, false), palette.soft_ink, room);
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), text.size().y.max(32.0)), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, say!(board_goal_and_rules, goal, rules)));
    let left = rect.center().x - (pill.size().x + 38.0 + text.size().x) / 2.0;
    let around = Rect::from_min_size(pos2(left, rect.center().y - 15.0), vec2(pill.size().x + 26.0, 30.0));
    ui.painter().rect_filled(around, 15.0, palette.ink);
    ui.painter().galley(around.center() - pill.size() / 2.0, pill, palette.surface);
    ui.painter().galley(around.right_center() + vec2(12.0, -text.size().y / 2.0), text, palette.soft_ink);
}
