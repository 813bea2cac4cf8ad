//! Under the board: the choice of guise and grip, a move to type, and a line of commentary.

use super::{Board, Input, Overlay};
use crate::{
    game::{Move, board::marbles::Grip},
    picture::board::{Act, Arrangement, Layout, legend},
    ui::widgets::kit::{Button, Text, announce, choice, palette, segmented, switch, theme::CONTROL_HEIGHT},
    words::{Message, msg},
};
use egui::{Align, Ui, vec2};

/// More grips than this go in a menu.
const MOST_SEGMENTS: usize = 4;

impl Board {
    pub(super) fn tools(&mut self, ui: &mut Ui, arrangement: &Arrangement, overlay: &Overlay) -> Option<Act> {
        let mut act = None;
        // The row keeps its place through the whole game, so that the board does not jump.
        if arrangement.has_tools() {
            ui.horizontal_wrapped(|ui| {
                // Centred by the width that it last had.
                ui.add_space((0.5 * (ui.available_width() - self.tools_width)).floor().max(0.0));
                let left = ui.cursor().left();
                act = self.tool_row(ui, arrangement, overlay);
                // The row empties during the tutor's turn, and what is left of it should not shift.
                if overlay.input != Input::None || self.tools_width == 0.0 {
                    let is_wrapped = ui.cursor().top() > ui.min_rect().top() + 1.0;
                    let width = if is_wrapped { ui.max_rect().width() } else { ui.cursor().left() - left };
                    if (self.tools_width - width).abs() > 1.0 {
                        ui.request_repaint();
                    }
                    self.tools_width = width;
                }
            });
        }
        if overlay.is_silent {
            return act;
        }
        ui.allocate_ui_with_layout(vec2(ui.available_width(), 42.0), egui::Layout::top_down(Align::Center), |ui| {
            ui.set_min_height(42.0);
            let line = match (&self.complaint, &self.pointed) {
                (Some(complaint), _) => Text::new(complaint).colour(palette(ui).wrong.text),
                (None, Some(pointed)) => Text::new(pointed).size(17.0).bold(),
                (None, None) => Text::aside(self.caption(overlay)).size(15.0),
            };
            announce(&line.show(ui));
        });
        act
    }

    fn caption(&self, overlay: &Overlay) -> Message {
        if self.grasp.is_some() {
            return msg!(graph_pen_advice);
        }
        overlay.idea().and_then(legend).map(Message::from).or(overlay.caption.cloned()).unwrap_or_default()
    }

    fn tool_row(&mut self, ui: &mut Ui, arrangement: &Arrangement, overlay: &Overlay) -> Option<Act> {
        if let Some(name) = arrangement.guise_switch() {
            let mut in_guise = !self.is_plain;
            switch(ui, &mut in_guise, name);
            self.is_plain = !in_guise;
        }
        let mut act = None;
        if overlay.input == Input::Edit {
            ui.set_min_height(CONTROL_HEIGHT);
            for (name, offer) in self.grasp.map(Layout::offers).unwrap_or_default() {
                if Button::new(name).clicked(ui) {
                    act = Some(offer);
                }
            }
        } else if overlay.input.plays() {
            self.grips(ui, arrangement, overlay.analysis.map_or(&[], |analysis| &analysis.winning));
            if arrangement.takes_typed_moves() {
                act = self.entry.show(ui, arrangement).map(Act::Play);
            }
        }
        act
    }

    /// A grip that makes one of the `winning` moves is ticked, since the board marks only the chosen grip's moves.
    fn grips(&mut self, ui: &mut Ui, arrangement: &Arrangement, winning: &[Move]) {
        let (in_guise, grips) = (!self.is_plain, arrangement.grips(!self.is_plain));
        let Some(&first) = grips.first() else { return };
        if !grips.contains(&self.grip) {
            self.grip = first;
        }
        let named = |grip: Grip| {
            let wins = winning.iter().any(|&played| arrangement.grip_for(played, in_guise) == Some(grip));
            (grip, format!("{}{}", grip.name(), if wins { " ✓" } else { "" }))
        };
        let options: Vec<(Grip, String)> = grips.into_iter().map(named).collect();
        if options.len() <= MOST_SEGMENTS {
            segmented(ui, &mut self.grip, &options);
        } else if let Some(grip) = choice(ui, self.grip.name(), || options) {
            self.grip = grip;
        }
    }
}
