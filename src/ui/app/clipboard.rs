//! Copying and pasting positions, as notation or as RON.

use super::App;
use crate::{
    files::{self, Screen},
    game::words,
    notation::parse_position_like,
    ui::widgets::commands::{screen_has_keys, take_key},
};
use egui::{Context, Event, Key, Modifiers};

impl App {
    pub(super) fn clipboard(&mut self, ctx: &Context) {
        if ctx.text_edit_focused() || !screen_has_keys(ctx) {
            return;
        }
        let (event, as_ron) = ctx.input(|input| {
            (
                input.events.iter().find(|event| matches!(event, Event::Copy | Event::Paste(_))).cloned(),
                input.modifiers.shift,
            )
        });
        // Some systems report Ctrl+Shift+C as a copy, and others as a key.
        let by_key = take_key(ctx, Modifiers::COMMAND | Modifiers::SHIFT, Key::C);
        match event.or(by_key.then_some(Event::Copy)) {
            Some(Event::Paste(text)) if text.contains("positions") => {
                match files::read_set(text.trim_start_matches('\u{feff}')) {
                    Ok(set) if self.shell.progress.screen == Screen::Sets => {
                        for problem in set.problems {
                            self.add_to_set(problem);
                        }
                    }
                    Ok(set) => self.take_in(set, None, None),
                    Err((place, cause)) => self.shell.complain(format!(
                        "The pasted RON can't be read: line {}, column {}: {cause}",
                        place.line, place.column
                    )),
                }
            }
            Some(Event::Paste(text)) => match parse_position_like(&text, self.position().as_ref()) {
                Ok(position) => self.show_position(self.shell.progress.screen, position),
                Err(error) => {
                    self.shell.complain(format!("“{}” is not a position: {error}.", words::shortened(text.trim(), 40)))
                }
            },
            Some(_) if as_ron || by_key => {
                ctx.copy_text(files::set_text(&self.on_show()));
                self.shell.inform("Copied as RON.");
            }
            Some(_) => {
                let Some(position) = self.position() else { return };
                ctx.copy_text(position.to_string());
                self.shell.inform(format!("Copied {}", words::shortened(position, 50)));
            }
            None => {}
        }
    }
}
