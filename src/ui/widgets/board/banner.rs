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
    let (pill_size, width) = (vec2(pill.size().x + 26.0, 30.0), ui.available_width());
    let beside = ui.painter().layout(rules.clone(), font(15.0, false), palette.soft_ink, width - pill_size.x - 14.0);
    // In a narrow space, long rules take fewer lines under the goal than beside it.
    let under = ui.painter().layout(rules.clone(), font(15.0, false), palette.soft_ink, width);
    let is_under = under.size().y + pill_size.y + 4.0 < beside.size().y;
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
    let around = Rect::from_min_size(corner, pill_size);
    ui.painter().rect_filled(around, 15.0, palette.ink);
    ui.painter().galley(around.center() - pill.size() / 2.0, pill, palette.surface);
    ui.painter().galley(text_corner, text, palette.soft_ink);
}
