//! Hands the screens one key press a frame, so that quick keys on a slow computer all count, in their order.

use egui::{Context, Event, Key, Plugin, RawInput, Ui};

#[derive(Default)]
pub struct Typeahead {
    waiting: Vec<Event>,
}

fn pressed_key(event: &Event) -> Option<Key> {
    if let Event::Key { key, pressed: true, .. } = event { Some(*key) } else { None }
}

/// A key that is held down repeats at the pace of the frames, or it would run on after it was let go.
fn drop_repeats(events: &mut Vec<Event>) {
    let mut held = Vec::new();
    events.retain(|event| match event {
        Event::Key { key, pressed: true, .. } if held.contains(key) => false,
        Event::Key { key, pressed, .. } => {
            held.retain(|other| other != key);
            held.extend(pressed.then_some(*key));
            true
        }
        _ => true,
    });
}

impl Plugin for Typeahead {
    fn debug_name(&self) -> &'static str {
        "typeahead"
    }

    fn input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        let events = &mut input.events;
        events.splice(0..0, self.waiting.drain(..));
        // A text field takes any number of keys at once, up to the one that leaves it.
        let is_typing = ctx.text_edit_focused();
        if !is_typing {
            drop_repeats(events);
        }
        let fills_frame = |key| !is_typing || matches!(key, Key::Enter | Key::Tab | Key::Escape);
        let Some(first) = events.iter().position(|event| pressed_key(event).is_some_and(fills_frame)) else { return };
        if let Some(gap) = events[first + 1..].iter().position(|event| pressed_key(event).is_some()) {
            self.waiting = events.split_off(first + 1 + gap);
        }
    }

    fn on_end_pass(&mut self, ui: &mut Ui) {
        if !self.waiting.is_empty() {
            ui.request_repaint();
        }
    }
}
