//! The list of the set's problems, where they are added, chosen, moved and removed.

use super::Sets;
use crate::{
    notation::parse_position_like,
    picture::{Scene, draw_miniature},
    study::Problem,
    ui::widgets::{
        commands::Command,
        kit::{self, Button, Field, Icon, Room, Text, one_line, palette, theme::font},
        shared_state::Shell,
    },
    words::{Argument, msg, phrase, say, text::shortened},
};
use egui::{Align, Rect, Role, ScrollArea, Sense, Ui, WidgetInfo, vec2};

pub const ROW_HEIGHT: f32 = 54.0;

#[derive(Default)]
pub struct State {
    new_position: Field,
    /// The problems removed, with their places, newest last.
    removed: Vec<(usize, Problem)>,
    scrolled_to: usize,
}

impl Sets {
    pub(super) fn list(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let shown = self.position();
        let typed = self.screen.list.new_position.show_bare(
            ui,
            phrase!(sets_add),
            phrase!(sets_add_example),
            ui.available_width(),
            false,
            |text| parse_position_like(text, shown.as_ref()),
        );
        if let Some(position) = typed.entered {
            match self.add(Problem::new(position)) {
                // The focus would bring a phone's keyboard back.
                Ok(_) if kit::has_finger(ui) => self.screen.list.new_position = Field::default(),
                Ok(_) => self.screen.list.new_position.start_with(ui, &typed.response, ""),
                Err(refusal) => shell.complain(refusal),
            }
        }
        let field = &self.screen.list.new_position;
        if let Some(error) = &field.error
            && !field.text().trim().is_empty()
        {
            Text::aside(error.to_message().sentence()).colour(palette(ui).wrong.text).show(ui);
        }
        if Room::of(ui) == Room::OneColumn && self.list_is_bare() {
            return;
        }
        kit::bottom_bar(ui, "order", |ui| {
            ui.horizontal(|ui| self.order_buttons(ui, shell));
        });
        ui.spacing_mut().item_spacing.y = 2.0;
        ScrollArea::vertical().auto_shrink(false).show_rows(ui, ROW_HEIGHT, self.set.problems.len(), |ui, rows| {
            if self.screen.list.scrolled_to != self.selected {
                self.screen.list.scrolled_to = self.selected;
                let top = ui.cursor().min + vec2(0.0, (self.selected as f32 - rows.start as f32) * (ROW_HEIGHT + 2.0));
                ui.scroll_to_rect(Rect::from_min_size(top, vec2(10.0, ROW_HEIGHT)), None);
            }
            for index in rows {
                if row(ui, index, &self.set.problems[index], index == self.selected) {
                    self.selected = index;
                    kit::show_stage(ui);
                }
            }
        });
    }

    /// Whether there is nothing to list, and nothing to put back.
    fn list_is_bare(&self) -> bool {
        self.set.problems.is_empty() && self.screen.list.removed.is_empty()
    }

    fn order_buttons(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let (at, count) = (self.selected, self.set.problems.len());
        for (icon, label, to) in
            [(Icon::UP, phrase!(sets_move_up), at.wrapping_sub(1)), (Icon::DOWN, phrase!(sets_move_down), at + 1)]
        {
            if Button::icon_only(icon, label).enabled(at < count && to < count).clicked(ui) {
                self.change().problems.swap(at, to);
                self.selected = to;
                self.warn_of_dealing(shell);
            }
        }
        if Button::new(phrase!(sets_remove)).quiet().enabled(at < count).clicked(ui) {
            let problem = self.change().problems.remove(at);
            self.screen.list.removed.push((at, problem));
            self.selected = at.min(count.saturating_sub(2));
            self.warn_of_dealing(shell);
        }
        if self.screen.list.removed.is_empty() {
            return;
        }
        let puts_back = Command::Undo.button(ui, Button::new(phrase!(sets_put_back)).quiet(), true);
        if puts_back && let Some((at, problem)) = self.screen.list.removed.pop() {
            self.selected = at.min(self.set.problems.len());
            let place = self.selected;
            self.change().problems.insert(place, problem);
        }
    }
}

fn row(ui: &mut Ui, index: usize, problem: &Problem, is_selected: bool) -> bool {
    let palette = palette(ui);
    let name = msg!(sets_row, number = index + 1, name = shortened(problem.name(), 80));
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::ListItem, true, is_selected, &name));
    if is_selected || response.hovered() {
        ui.painter().rect_filled(rect, 10.0, if is_selected { palette.accent.wash } else { palette.ground });
    }
    let mut scene = Scene::new(rect, palette);
    draw_miniature(&mut scene, problem.on_board(), rect.with_max_x(rect.left() + 68.0).shrink(7.0), 12.0);
    kit::paint(ui.painter(), &scene);
    let text = rect.with_min_x(rect.left() + 70.0).shrink2(vec2(4.0, 0.0));
    one_line(ui, text.translate(vec2(0.0, -9.0)), Align::Min, &name, font(14.5, is_selected), palette.ink);
    one_line(ui, text.translate(vec2(0.0, 11.0)), Align::Min, detail(problem), font(12.5, false), palette.soft_ink);
    response.clicked()
}

fn detail(problem: &Problem) -> String {
    let position = shortened(problem.on_board(), 60);
    match problem.ask {
        None => position,
        Some(ask) if problem.name() == position => ask.name().to_string(),
        Some(ask) => say!(setting_row_detail, kind = ask.name(), position),
    }
}
