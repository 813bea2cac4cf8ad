//! Every keyboard command, once. Tooltips and the sheet of shortcuts read from here.

use super::kit::{Button, Icon};
use crate::{files::Screen, game::words};
use egui::{Context, Key, KeyboardShortcut, Modifiers, Ui};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Show(Screen),
    Open,
    Export,
    Collect,
    Projector,
    ZoomIn,
    ZoomOut,
    ZoomReset,
    Settings,
    Shortcuts,
    Next,
    Back,
    First,
    Last,
    Run,
    Hint,
    Undo,
    Redo,
    Restart,
    Analysis,
    Winning,
    Losing,
}

const fn key(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::NONE, key)
}

const fn ctrl(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::COMMAND, key)
}

pub const COMMANDS: &[(Command, &str, &[KeyboardShortcut])] = &[
    (Command::Show(Screen::Learn), "Learn", &[ctrl(Key::Num1)]),
    (Command::Show(Screen::Play), "Play", &[ctrl(Key::Num2)]),
    (Command::Show(Screen::Induction), "Induction", &[ctrl(Key::Num3)]),
    (Command::Show(Screen::Explore), "Explore", &[ctrl(Key::Num4)]),
    (Command::Show(Screen::Sets), "Sets", &[ctrl(Key::Num5)]),
    (Command::Open, "Open", &[ctrl(Key::O)]),
    (Command::Export, "Export", &[ctrl(Key::S)]),
    (Command::Collect, "Add to the set", &[ctrl(Key::D)]),
    (Command::Projector, "Projector mode", &[key(Key::F5), key(Key::F11)]),
    (Command::ZoomIn, "Larger", &[ctrl(Key::Plus), ctrl(Key::Equals)]),
    (Command::ZoomOut, "Smaller", &[ctrl(Key::Minus)]),
    (Command::ZoomReset, "Usual size", &[ctrl(Key::Num0)]),
    (Command::Settings, "Settings", &[ctrl(Key::Comma)]),
    (Command::Shortcuts, "Shortcuts", &[key(Key::F1)]),
    (Command::Next, "Next", &[key(Key::ArrowRight), key(Key::PageDown)]),
    (Command::Back, "Back", &[key(Key::ArrowLeft), key(Key::PageUp)]),
    (Command::First, "To the start", &[key(Key::Home)]),
    (Command::Last, "To the end", &[key(Key::End)]),
    (Command::Run, "Run or pause", &[key(Key::Space)]),
    (Command::Hint, "Hint", &[key(Key::H)]),
    (Command::Undo, "Undo", &[ctrl(Key::Z)]),
    (Command::Redo, "Redo", &[KeyboardShortcut::new(Modifiers::COMMAND.plus(Modifiers::SHIFT), Key::Z), ctrl(Key::Y)]),
    (Command::Restart, "Start again", &[key(Key::R)]),
    (Command::Analysis, "Show the answers", &[key(Key::A)]),
    (Command::Winning, "Answer “winning”", &[key(Key::W)]),
    (Command::Losing, "Answer “losing”", &[key(Key::L)]),
];

/// Keys that belong to whatever is on show, for the sheet.
pub const OTHER_KEYS: &[(&str, &str)] = &[
    ("Next control; leave it", "Tab; Esc"),
    ("Choose marbles; take them", "Arrows or 1–9; Enter"),
    ("Move about a plot", "Arrows"),
    ("Copy the position", "Ctrl+C"),
    ("Copy as RON", "Ctrl+Shift+C"),
    ("Paste a position or RON", "Ctrl+V"),
    ("Quit", "Ctrl+Q"),
];

/// Whether keys reach the screen at all: they don't while a dialog or menu is open.
pub fn screen_has_keys(ctx: &Context) -> bool {
    ctx.memory(|memory| memory.top_modal_layer().is_none()) && !ctx.any_popup_open()
}

pub fn nothing_focused(ctx: &Context) -> bool {
    screen_has_keys(ctx) && ctx.memory(|memory| memory.focused().is_none())
}

/// Takes a press of this key with exactly these modifiers, so that only the first to ask gets it.
pub fn take_key(ctx: &Context, wanted: Modifiers, wanted_key: Key) -> bool {
    // Typing a plus takes Shift on many keyboards.
    let fits = |held: &Modifiers| {
        if matches!(wanted_key, Key::Z) { held.matches_exact(wanted) } else { held.matches_logically(wanted) }
    };
    let is_it = |event: &egui::Event| matches!(event, egui::Event::Key { key, modifiers, pressed: true, .. } if *key == wanted_key && fits(modifiers));
    let taken = ctx.input_mut(|input| input.events.iter().position(is_it).map(|at| input.events.remove(at))).is_some();
    if taken {
        ctx.request_repaint();
    }
    taken
}

impl Command {
    fn entry(self) -> (&'static str, &'static [KeyboardShortcut]) {
        COMMANDS.iter().find(|entry| entry.0 == self).map_or(("", &[]), |entry| (entry.1, entry.2))
    }

    pub fn label(self) -> &'static str {
        self.entry().0
    }

    pub fn keys(self, ctx: &Context) -> String {
        words::joined(
            self.entry().1.iter().map(|shortcut| shortcut.format(&egui::ModifierNames::NAMES, ctx.os().is_mac())),
            " or ",
        )
    }

    pub fn tip(self, ctx: &Context) -> String {
        format!("{} ({})", self.label(), self.keys(ctx))
    }

    pub fn pressed(self, ctx: &Context) -> bool {
        self.entry().1.iter().any(|shortcut| {
            let is_free = match shortcut.logical_key {
                Key::ArrowLeft | Key::ArrowRight | Key::Space => nothing_focused(ctx),
                Key::Home | Key::End | Key::Z | Key::Y | Key::H | Key::R | Key::A | Key::W | Key::L => {
                    !ctx.text_edit_focused()
                }
                _ => true,
            };
            is_free && screen_has_keys(ctx) && take_key(ctx, shortcut.modifiers, shortcut.logical_key)
        })
    }

    /// Shows `button` with this command's keys in its tooltip. Returns whether either was pressed.
    pub fn button(self, ui: &mut Ui, button: Button, enabled: bool) -> bool {
        let tip = self.tip(ui);
        button.tip(tip).enabled(enabled).clicked(ui) | (enabled && self.pressed(ui))
    }

    /// As [`Self::button`], where another part of the screen may have the keys just now.
    pub fn shared_button(self, ui: &mut Ui, button: Button, enabled: bool, has_keys: bool) -> bool {
        if has_keys { self.button(ui, button, enabled) } else { button.enabled(enabled).clicked(ui) }
    }

    pub fn icon_button(self, ui: &mut Ui, icon: Icon, enabled: bool) -> bool {
        self.button(ui, Button::icon_only(icon, self.label()), enabled)
    }
}

#[test]
fn no_two_commands_share_a_key() {
    let shortcuts: Vec<_> = COMMANDS.iter().flat_map(|entry| entry.2).collect();
    assert!((1..shortcuts.len()).all(|later| !shortcuts[..later].contains(&shortcuts[later])));
}
