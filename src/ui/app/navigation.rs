//! The slim rail that leads to each screen. In an upright window it is a bar along the foot.

use crate::{
    files::Screen,
    picture::Palette,
    ui::widgets::{
        commands::Command,
        kit::{self, FINGER, Icon, Room, menu_item, palette, theme::font},
        shared_state::Shell,
    },
    words::{Message, msg},
};
use egui::{Align2, Color32, CursorIcon, Frame, Margin, Panel, Response, Role, Sense, Ui, Vec2, WidgetInfo, vec2};

pub const SCREENS: [(Screen, Icon); 5] = [
    (Screen::Learn, Icon::LEARN),
    (Screen::Play, Icon::PLAY),
    (Screen::Induction, Icon::INDUCTION),
    (Screen::Explore, Icon::EXPLORE),
    (Screen::Sets, Icon::SETS),
];

/// The first is left out until the notebook has a rule.
const TOOLS: [(Command, Icon); 6] = [
    (Command::Notebook, Icon::NOTEBOOK),
    (Command::Open, Icon::OPEN),
    (Command::Export, Icon::EXPORT),
    (Command::Picture, Icon::PICTURE),
    (Command::Share, Icon::SHARE),
    (Command::Settings, Icon::SETTINGS),
];
const GAP: f32 = 3.0;

const BAR_HEIGHT: f32 = 48.0;

/// What the Sets tab holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SetsTab {
    Plain,
    Unsaved,
    Homework,
}

/// How the items are set out in this window.
struct Plan {
    is_bar: bool,
    shows_labels: bool,
    screen_size: Vec2,
    tool_size: Vec2,
    tools: &'static [(Command, Icon)],
    /// The tools go in a menu.
    folds_tools: bool,
}

impl Plan {
    fn of(ui: &Ui, has_rules: bool) -> Self {
        let tools = if has_rules { &TOOLS[..] } else { &TOOLS[1..] };
        let (window, room) = (ui.content_rect().size(), Room::of(ui));
        if room == Room::OneColumn && (kit::is_upright(ui) || kit::is_narrow(ui)) {
            let size = vec2(((ui.available_width() - 8.0) / (SCREENS.len() + 1) as f32).floor().min(104.0), BAR_HEIGHT);
            return Self {
                is_bar: true,
                shows_labels: true,
                screen_size: size,
                tool_size: size,
                tools,
                folds_tools: true,
            };
        }
        let shows_labels = room == Room::Ample;
        let screen_size = match (shows_labels, kit::has_finger(ui)) {
            (true, _) => vec2(64.0, 60.0),
            (false, true) => Vec2::splat(FINGER),
            (false, false) => vec2(36.0, 33.0),
        };
        let for_tools = window.y - 16.0 - SCREENS.len() as f32 * (screen_size.y + GAP);
        let fitting = (for_tools / tools.len() as f32 - GAP).floor();
        let (least, usual) = if shows_labels { (FINGER, 50.0) } else { (screen_size.y, screen_size.y) };
        let tool_size = vec2(screen_size.x, fitting.clamp(least, usual));
        Self { is_bar: false, shows_labels, screen_size, tool_size, tools, folds_tools: fitting < least }
    }

    fn panel(&self, ui: &Ui) -> Panel {
        let frame = Frame::new().fill(palette(ui).rail);
        let panel = if self.is_bar {
            Panel::bottom("bar").exact_size(BAR_HEIGHT + 8.0).frame(frame.inner_margin(4))
        } else {
            Panel::left("rail").exact_size(self.screen_size.x + 10.0).frame(frame.inner_margin(Margin::symmetric(5, 8)))
        };
        panel.resizable(false).show_separator_line(false)
    }

    fn item(&self, label: Message, icon: Icon, size: Vec2) -> Item {
        Item { label, icon, size, shows_label: self.shows_labels, is_current: None, is_marked: false }
    }

    fn screens(&self, ui: &mut Ui, current: Screen, sets_tab: SetsTab) -> Option<Command> {
        let mut chosen = None;
        for (screen, icon) in SCREENS {
            let command = Command::Show(screen);
            let is_homework = screen == Screen::Sets && sets_tab == SetsTab::Homework;
            let item = Item {
                is_current: Some(screen == current),
                is_marked: screen == Screen::Sets && sets_tab == SetsTab::Unsaved,
                ..self.item(if is_homework { msg!(homework_title) } else { command.label() }, icon, self.screen_size)
            };
            if kit::tip(item.show(ui), command.tip(ui)).clicked() {
                chosen = Some(command);
            }
        }
        chosen
    }

    fn tools(&self, ui: &mut Ui) -> Option<Command> {
        let mut chosen = None;
        if self.folds_tools {
            kit::menu_under(&self.item(msg!(small_more), Icon::MORE, self.tool_size).show(ui), 190.0, |ui| {
                for &(command, _) in self.tools {
                    if menu_item(ui, command.label(), "") {
                        chosen = Some(command);
                    }
                }
            });
            return chosen;
        }
        for &(command, icon) in self.tools {
            if kit::tip(self.item(command.label(), icon, self.tool_size).show(ui), command.tip(ui)).clicked() {
                chosen = Some(command);
            }
        }
        chosen
    }
}

pub fn show(ui: &mut Ui, shell: &Shell, sets_tab: SetsTab, has_rules: bool) -> Option<Command> {
    let plan = Plan::of(ui, has_rules);
    let items = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing = vec2(0.0, GAP);
        if plan.is_bar {
            ui.add_space(0.5 * (ui.available_width() - (SCREENS.len() + 1) as f32 * plan.screen_size.x));
        }
        let screen = plan.screens(ui, shell.progress.screen, sets_tab);
        if !plan.is_bar {
            let count = if plan.folds_tools { 1 } else { plan.tools.len() };
            ui.add_space((ui.available_height() - count as f32 * (plan.tool_size.y + GAP)).max(0.0));
        }
        plan.tools(ui).or(screen)
    };
    plan.panel(ui).show(ui, |ui| if plan.is_bar { ui.horizontal(items).inner } else { items(ui) }).inner
}

struct Item {
    label: Message,
    icon: Icon,
    size: Vec2,
    shows_label: bool,
    /// `None` for what is not a screen.
    is_current: Option<bool>,
    /// It has unsaved changes.
    is_marked: bool,
}

impl Item {
    fn show(self, ui: &mut Ui) -> Response {
        let (rect, response) = ui.allocate_exact_size(self.size, Sense::click());
        let label = &self.label.to_string();
        response.widget_info(|| match self.is_current {
            Some(is_current) => WidgetInfo::selected(Role::Tab, true, is_current, label),
            None => WidgetInfo::labeled(Role::Button, true, label),
        });
        let is_current = self.is_current == Some(true);
        let (fill, ink) = if is_current {
            (Palette::LIGHT.accent.fill, Color32::WHITE)
        } else {
            (Color32::from_white_alpha(if response.hovered() { 22 } else { 0 }), palette(ui).on_rail)
        };
        let painter = ui.painter();
        painter.rect_filled(rect, 11.0, fill);
        if self.shows_label {
            self.icon.paint(painter, rect.center() - vec2(0.0, 9.0), 0.4 * rect.height(), ink);
            let under = rect.center() + vec2(0.0, 0.26 * rect.height());
            let width = painter.layout_no_wrap(label.clone(), font(12.0, is_current), ink).size().x;
            let size = (12.0 * (rect.width() - 2.0) / width).floor().clamp(8.0, 12.0);
            painter.text(under, Align2::CENTER_CENTER, label, font(size, is_current), ink);
        } else {
            self.icon.paint(painter, rect.center(), 20.0, ink);
        }
        if self.is_marked {
            painter.circle_filled(rect.right_top() + 0.15 * vec2(-rect.width(), rect.width()), 4.0, Color32::WHITE);
        }
        response.on_hover_cursor(CursorIcon::PointingHand)
    }
}
