//! The slim rail that leads to each screen.

use crate::{
    files::Screen,
    picture::Palette,
    ui::widgets::{
        commands::Command,
        kit::{Icon, Room, palette, theme::font},
        shared_state::Shell,
    },
};
use egui::{Align2, Color32, CursorIcon, Frame, Margin, Panel, Role, Sense, Ui, Vec2, WidgetInfo, vec2};

pub const SCREENS: [(Screen, Icon); 5] = [
    (Screen::Learn, Icon::LEARN),
    (Screen::Play, Icon::PLAY),
    (Screen::Induction, Icon::INDUCTION),
    (Screen::Explore, Icon::EXPLORE),
    (Screen::Sets, Icon::SETS),
];

const TOOLS: [(Command, Icon); 4] = [
    (Command::Open, Icon::OPEN),
    (Command::Export, Icon::EXPORT),
    (Command::Share, Icon::SHARE),
    (Command::Settings, Icon::SETTINGS),
];
const GAP: f32 = 3.0;

struct Item {
    command: Command,
    icon: Icon,
    size: Vec2,
    shows_label: bool,
    is_current: bool,
    /// It has unsaved changes.
    is_marked: bool,
}

pub fn show(ui: &mut Ui, shell: &Shell, set_is_unsaved: bool) -> Option<Command> {
    let shows_label = Room::of(ui) == Room::Ample;
    let (screen_size, tool_size) =
        if shows_label { (vec2(64.0, 60.0), vec2(64.0, 50.0)) } else { (vec2(36.0, 33.0), vec2(36.0, 33.0)) };
    let mut chosen = None;
    let mut item = |ui: &mut Ui, command: Command, icon: Icon, size: Vec2| {
        let is_current = command == Command::Show(shell.progress.screen);
        let is_marked = command == Command::Show(Screen::Sets) && set_is_unsaved;
        if (Item { command, icon, size, shows_label, is_current, is_marked }).clicked(ui) {
            chosen = Some(command);
        }
    };
    let frame = Frame::new().fill(palette(ui).rail).inner_margin(Margin::symmetric(5, 8));
    let panel = Panel::left("rail").resizable(false).show_separator_line(false).exact_size(screen_size.x + 10.0);
    panel.frame(frame).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = GAP;
        for (screen, icon) in SCREENS {
            item(ui, Command::Show(screen), icon, screen_size);
        }
        ui.add_space((ui.available_height() - TOOLS.len() as f32 * (tool_size.y + GAP)).max(0.0));
        for (command, icon) in TOOLS {
            item(ui, command, icon, tool_size);
        }
    });
    chosen
}

impl Item {
    fn clicked(self, ui: &mut Ui) -> bool {
        let (rect, response) = ui.allocate_exact_size(self.size, Sense::click());
        let label = &self.command.label().to_string();
        response.widget_info(|| match self.command {
            Command::Show(_) => WidgetInfo::selected(Role::Tab, true, self.is_current, label),
            _ => WidgetInfo::labeled(Role::Button, true, label),
        });
        let (fill, ink) = if self.is_current {
            (Palette::LIGHT.accent.fill, Color32::WHITE)
        } else {
            (Color32::from_white_alpha(if response.hovered() { 22 } else { 0 }), palette(ui).on_rail)
        };
        let painter = ui.painter();
        painter.rect_filled(rect, 11.0, fill);
        if self.shows_label {
            self.icon.paint(painter, rect.center() - vec2(0.0, 9.0), 0.4 * rect.height(), ink);
            let under = rect.center() + vec2(0.0, 0.26 * rect.height());
            let width = painter.layout_no_wrap(label.clone(), font(12.0, self.is_current), ink).size().x;
            let size = (12.0 * rect.width() / width).floor().clamp(9.0, 12.0);
            painter.text(under, Align2::CENTER_CENTER, label, font(size, self.is_current), ink);
        } else {
            self.icon.paint(painter, rect.center(), 20.0, ink);
        }
        if self.is_marked {
            painter.circle_filled(rect.right_top() + 0.15 * vec2(-rect.width(), rect.width()), 4.0, Color32::WHITE);
        }
        response.on_hover_cursor(CursorIcon::PointingHand).on_hover_text(self.command.tip(ui)).clicked()
    }
}
