//! Copying and pasting positions, as notation or as RON, and pasting links.

use super::{App, links::Arrival};
use crate::{
    files::{self, Screen, link::Link},
    notation::parse_position_like,
    ui::widgets::{
        commands::{screen_has_keys, take_key},
        kit::Field,
    },
    words::{msg, text::shortened},
};
use egui::{Context, Event, Key, Modifiers};

impl App {
    pub(super) fn clipboard(&mut self, ctx: &Context) {
        self.paste_answers(ctx);
        self.paste_link(ctx);
        if ctx.text_edit_focused() || !screen_has_keys(ctx) {
            return;
        }
        let is_for_clipboard = |event: &&Event| matches!(event, Event::Copy | Event::Paste(_));
        let event = ctx.input(|input| input.events.iter().find(is_for_clipboard).cloned());
        let has_shift = ctx.input(|input| input.modifiers.shift);
        // Some systems report Ctrl+Shift+C as a copy, and others as a key.
        let by_key = take_key(ctx, Modifiers::COMMAND | Modifiers::SHIFT, Key::C);
        match event {
            // Every set in RON has a field of this name.
            Some(Event::Paste(text)) if text.contains("positions") => self.paste_ron(&text),
            Some(Event::Paste(text)) if self.is_marking() => self.marking.add_pasted(ctx, text),
            Some(Event::Paste(text)) => self.paste_notation(&text),
            _ if by_key => self.copy_ron(ctx),
            Some(_) if has_shift => self.copy_ron(ctx),
            Some(_) => self.copy_notation(ctx),
            None => {}
        }
    }

    /// A link opens from a field for notation too, where it could mean nothing else.
    fn paste_link(&mut self, ctx: &Context) {
        let field = Field::focused(ctx);
        if ctx.text_edit_focused() && field.is_none() || !screen_has_keys(ctx) {
            return;
        }
        let link_in = |(at, event): (usize, &Event)| match event {
            Event::Paste(text) => Some((at, Link::find(text)?)),
            _ => None,
        };
        let Some((at, link)) = ctx.input(|input| input.events.iter().enumerate().find_map(link_in)) else { return };
        ctx.input_mut(|input| input.events.remove(at));
        if let (Some(field), Ok(_)) = (field, &link) {
            ctx.memory_mut(|memory| memory.surrender_focus(field));
        }
        self.open_link(link, Arrival::Handed);
        ctx.request_repaint();
    }

    fn paste_ron(&mut self, text: &str) {
        match files::read_set(text.trim_start_matches('\u{feff}')) {
            Ok(set) if self.is_marking() => self.take_in(set, None, None),
            Ok(set)
                if self.shell.progress.screen == Screen::Sets
                    && self.homework.is_none()
                    && !set.terms.is_for_pupils =>
            {
                for problem in set.problems {
                    self.add_to_set(problem);
                }
            }
            Ok(set) => self.take_in(set, None, None),
            Err((place, cause)) => {
                self.shell.complain(msg!(clipboard_bad_ron, line = place.line, column = place.column, cause));
            }
        }
    }

    fn paste_notation(&mut self, text: &str) {
        match parse_position_like(text, self.position().as_ref()) {
            Ok(position) => self.show_position(self.shell.progress.screen, position),
            Err(error) => self.shell.complain(msg!(clipboard_not_a_position, text = shortened(text.trim(), 40), error)),
        }
    }

    fn copy_ron(&mut self, ctx: &Context) {
        ctx.copy_text(files::set_text(&self.on_show()));
        self.shell.inform(msg!(clipboard_copied_ron));
    }

    fn copy_notation(&mut self, ctx: &Context) {
        let Some(position) = self.position() else { return };
        ctx.copy_text(position.to_string());
        self.shell.inform(msg!(clipboard_copied, position = shortened(position, 50)));
    }
}
