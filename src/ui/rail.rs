//! The slim rail that leads to each screen.

use super::{
    command::Command,
    kit::{Icon, palette, theme::font},
    shell::Shell,
};
use crate::{files::Screen, picture::Palette};
use egui::{Align, Align2, Color32, CursorIcon, Frame, Layout, Margin, Panel, Role, Sense, Ui, WidgetInfo, vec2};

pub const SCREENS: [(Screen, Icon); 5] = [
    (Screen::Learn, Icon::LEARN),
    (Screen::Play, Icon::PLAY),
    (Screen::Induction, Icon::INDUCTION),
    (Screen::Explore, Icon::EXPLORE),
    (Screen::Sets, Icon::SETS),
];

pub fn show(ui: &mut Ui, shell: &Shell, set_is_unsaved: bool) -> Option<Command> {
    let mut chosen = None;
    let frame = Frame::new().fill(palette(ui).rail).inner_margin(Margin::symmetric(5, 8));
    Panel::left("rail").resizable(false).show_separator_line(false).exact_size(74.0).frame(frame).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        let mut item = |ui: &mut Ui, command: Command, icon: Icon, height: f32| {
            let (is_current, is_marked) = (
                command == Command::Show(shell.progress.screen),
                command == Command::Show(Screen::Sets) && set_is_unsaved,
            );
            let (rect, response) = ui.allocate_exact_size(vec2(64.0, height), Sense::click());
            response.widget_info(|| WidgetInfo::selected(Role::Tab, true, is_current, command.label()));
            let ink = if is_current { Color32::WHITE } else { palette(ui).on_rail };
            let fill = if is_current {
                Palette::LIGHT.accent.fill
            } else {
                Color32::from_white_alpha(if response.hovered() { 22 } else { 0 })
            };
            ui.painter().rect_filled(rect, 11.0, fill);
            icon.paint(ui.painter(), rect.center() - vec2(0.0, 9.0), 0.4 * height, ink);
            ui.painter().text(
                rect.center() + vec2(0.0, 0.26 * height),
                Align2::CENTER_CENTER,
                command.label(),
                font(12.0, is_current),
                ink,
            );
            if is_marked {
                ui.painter().circle_filled(rect.right_top() + vec2(-10.0, 10.0), 4.0, Color32::WHITE);
            }
            if response.on_hover_cursor(CursorIcon::PointingHand).on_hover_text(command.tip(ui)).clicked() {
                chosen = Some(command);
            }
        };
        SCREENS.into_iter().for_each(|(screen, icon)| item(ui, Command::Show(screen), icon, 60.0));
        ui.add_space((ui.available_height() - 3.0 * 53.0).max(0.0));
        ui.with_layout(Layout::top_down(Align::Min), |ui| {
            [(Command::Open, Icon::OPEN), (Command::Export, Icon::EXPORT), (Command::Settings, Icon::SETTINGS)]
                .into_iter()
                .for_each(|(command, icon)| item(ui, command, icon, 50.0));
        });
    });
    chosen
}
