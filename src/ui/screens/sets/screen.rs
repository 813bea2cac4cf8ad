//! The Sets screen: the list, and the chosen position large enough for a class.

use super::{Incoming, Sets, worksheet::Printing};
use crate::{
    files::{self, Screen},
    game::{Position, words},
    notation::parse_position_like,
    picture::{Scene, board::Arrangement, draw_miniature},
    requests::Analyse,
    study::{Problem, explain},
    ui::widgets::{
        board::{Board, Overlay},
        commands::{Command, screen_has_keys, take_key},
        file_request::FileRequest,
        kit::{
            self, Button, Field, Height, Icon, Memo, Room, Text, WordsBox, menu, menu_item, note, one_line, palette,
            theme::font, words_box,
        },
        shared_state::{Action, Shell},
    },
};
use egui::{Align, Key, Layout, Margin, Modifiers, Rect, Role, ScrollArea, Sense, Ui, WidgetInfo, vec2};

const ROW_HEIGHT: f32 = 54.0;

#[derive(Default)]
pub struct State {
    new_position: Field,
    board: Board,
    /// The position whose answer has been asked for.
    revealed: Option<Position>,
    analysis: Memo<Analyse>,
    /// The problems removed, with their places, newest last.
    removed: Vec<(usize, Problem)>,
    printing: Printing,
    scrolled_to: usize,
}

impl Sets {
    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let position = self.position();
        kit::page_header(
            ui,
            &mut (&mut *self, &mut *shell),
            |ui, (sets, shell)| sets.header(ui, shell),
            |ui, (_, shell)| shell.send_buttons(ui, Screen::Sets, position.as_ref()),
        );
        if !shell.projector || self.set.problems.is_empty() {
            kit::left_panel(ui, "problems", 300.0, Margin::same(12), |ui| {
                let height = if Room::of(ui) == Room::OneColumn {
                    100.0 + (ROW_HEIGHT + 2.0) * self.set.problems.len().min(3) as f32
                } else {
                    ui.available_height()
                };
                ui.allocate_ui(vec2(ui.available_width(), height), |ui| self.list(ui, shell));
            });
        }
        kit::stage(ui, Height::Tall, |ui| {
            if self.selected < self.set.problems.len() { self.problem(ui, shell) } else { self.welcome(ui) }
        });
        if let Some(set) = self.screen.printing.take_random(shell) {
            self.replace(Incoming::Set(Box::new(set), None));
        }
    }

    pub fn hide_answers(&mut self) {
        self.screen.revealed = None;
    }

    fn shipped_sets(&mut self, ui: &mut Ui, mut item: impl FnMut(&mut Ui, &str, &str) -> bool) {
        for set in files::ready_made_sets() {
            match set {
                Ok(set) => {
                    if item(ui, &set.title, &words::count(set.problems.len(), "position")) {
                        self.replace(Incoming::Set(Box::new(set.clone()), None));
                    }
                }
                Err(error) => {
                    Text::aside(error).colour(palette(ui).wrong.text).show(ui);
                }
            }
        }
    }

    fn header(&mut self, ui: &mut Ui, shell: &mut Shell) {
        menu(ui, Button::new("File"), 340.0, |ui| {
            if menu_item(ui, "New set", "") {
                self.replace(Incoming::Set(Box::default(), None));
            }
            if menu_item(ui, "Open…", &Command::Open.keys(ui)) {
                shell.act(Action::File(FileRequest::open_set()));
            }
            if menu_item(ui, "Save as…", "") {
                self.save(shell, true);
            }
            Text::section("Ready-made").show(ui);
            self.shipped_sets(ui, |ui, label, detail| menu_item(ui, label, detail));
            if !shell.progress.recent_files().is_empty() {
                Text::section("Recent").show(ui);
            }
            for file in shell.progress.recent_files() {
                if menu_item(ui, &file.name(), &file.folder().to_string()) {
                    shell.act(Action::Open(file));
                }
            }
        });
        if Button::new("Save").primary_if(self.is_unsaved()).clicked(ui) {
            self.save(shell, false);
        }
        menu(ui, Button::new("Worksheet"), 300.0, |ui| self.screen.printing.menu(ui, shell, &self.set));
        let width = kit::field_width(ui, 130.0);
        if words_box(ui, &mut self.set.title, WordsBox::new("Title of the set", width)) {
            self.change();
        }
        let file = self.file_name().unwrap_or_default();
        Text::aside(if self.is_unsaved() { "• Not saved" } else { &file }).show_cut(ui);
    }

    fn welcome(&mut self, ui: &mut Ui) {
        ui.vertical_centered(|ui| {
            ui.add_space(0.14 * ui.available_height());
            ui.set_max_width(440.0);
            Text::title("Make a problem set").show(ui);
            Text::new("Type a position, or add one from any screen with Ctrl+D. Then step through them in class, or print a worksheet.").show(ui);
            ui.add_space(12.0);
            Text::section("Or start from one of these").show(ui);
            self.shipped_sets(ui, |ui, title, _| Button::new(title).at_least(280.0, 38.0).clicked(ui));
        });
    }

    fn list(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let shown = self.position();
        let typed = self.screen.new_position.show_bare(
            ui,
            "Add a position",
            "Type a position, then Enter",
            ui.available_width(),
            false,
            |text| parse_position_like(text, shown.as_ref()),
        );
        if let Some(position) = typed.entered {
            match self.add(Problem::new(position)) {
                Ok(_) => self.screen.new_position.start_with(ui, &typed.response, ""),
                Err(refusal) => shell.complain(refusal),
            }
        }
        let field = &self.screen.new_position;
        if let Some(error) = &field.error
            && !field.text().trim().is_empty()
        {
            Text::aside(words::sentence(error)).colour(palette(ui).wrong.text).show(ui);
        }
        kit::bottom_bar(ui, "order", |ui| {
            ui.horizontal(|ui| self.order_buttons(ui));
        });
        ui.spacing_mut().item_spacing.y = 2.0;
        ScrollArea::vertical().auto_shrink(false).show_rows(ui, ROW_HEIGHT, self.set.problems.len(), |ui, rows| {
            if self.screen.scrolled_to != self.selected {
                self.screen.scrolled_to = self.selected;
                let top = ui.cursor().min + vec2(0.0, (self.selected as f32 - rows.start as f32) * (ROW_HEIGHT + 2.0));
                ui.scroll_to_rect(Rect::from_min_size(top, vec2(10.0, ROW_HEIGHT)), None);
            }
            for index in rows {
                if row(ui, index, &self.set.problems[index], index == self.selected) {
                    self.selected = index;
                }
            }
        });
    }

    fn order_buttons(&mut self, ui: &mut Ui) {
        let (at, count) = (self.selected, self.set.problems.len());
        for (icon, label, to) in [(Icon::UP, "Move up", at.wrapping_sub(1)), (Icon::DOWN, "Move down", at + 1)] {
            if Button::icon_only(icon, label).enabled(at < count && to < count).clicked(ui) {
                self.change().problems.swap(at, to);
                self.selected = to;
            }
        }
        if Button::new("Remove").quiet().enabled(at < count).clicked(ui) {
            let problem = self.change().problems.remove(at);
            self.screen.removed.push((at, problem));
            self.selected = at.min(count.saturating_sub(2));
        }
        if self.screen.removed.is_empty() {
            return;
        }
        let puts_back = Command::Undo.button(ui, Button::new("Put back").quiet(), true);
        if puts_back && let Some((at, problem)) = self.screen.removed.pop() {
            self.selected = at.min(self.set.problems.len());
            let place = self.selected;
            self.change().problems.insert(place, problem);
        }
    }

    fn problem(&mut self, ui: &mut Ui, shell: &Shell) {
        let (problem, width) = (&mut self.set.problems[self.selected], ui.available_width());
        if shell.projector {
            Text::title(problem.name()).show(ui);
            Text::new(&problem.notes).size(18.0).show(ui);
        } else {
            let retitled = words_box(ui, &mut problem.title, WordsBox::new("Title", width).font(font(19.0, true)));
            let notes = WordsBox::new("Notes", width).example("Notes, or a question for the class").wrapping();
            let noted =
                ScrollArea::vertical().max_height(96.0).show(ui, |ui| words_box(ui, &mut problem.notes, notes)).inner;
            if retitled || noted {
                self.revision += 1;
            }
        }
        let (position, count, state) = (problem.on_board().clone(), self.set.problems.len(), &mut self.screen);
        let is_revealed = state.revealed.as_ref() == Some(&position);
        let mut analysis = None;
        if is_revealed {
            state.analysis.get(ui, Analyse { position: position.clone() });
            state.analysis.show_failure(ui);
            analysis = state.analysis.last().and_then(|analysis| analysis.as_ref().ok());
        }
        kit::bottom_bar(ui, "stepping", |ui| {
            if let Some(analysis) = analysis {
                let tone = analysis.outcome.map_or(palette(ui).hint, |outcome| palette(ui).outcome(outcome));
                let how = analysis
                    .quickest_wins(&position)
                    .first()
                    .map(|&played| words::sentence(words::instruction(&position, played)))
                    .unwrap_or_default();
                let why =
                    analysis.reason.as_ref().map(|reason| explain::summary(&position, reason)).unwrap_or_default();
                note(ui, tone, Icon::INFO, |ui| {
                    ui.spacing_mut().item_spacing.y = 3.0;
                    kit::announce(&Text::new(format!("{} {how}", analysis.summary())).bold().show(ui));
                    Text::new(why).show(ui);
                    Text::aside(explain::ANALYSIS_KEY).show(ui);
                });
            }
            // A clicker has one forward key, so on a projector it shows the answer before it moves on.
            if shell.projector && !is_revealed && screen_has_keys(ui) && take_key(ui, Modifiers::NONE, Key::PageDown) {
                state.revealed = Some(position.clone());
            }
            ui.horizontal(|ui| {
                if Command::Back.button(ui, Button::new("Back").icon(Icon::BACK), self.selected > 0) {
                    self.selected -= 1;
                }
                Text::aside(format!("{} of {count}", self.selected + 1)).show(ui);
                if Command::Next.button(ui, Button::new("Next").trailing(Icon::NEXT), self.selected + 1 < count) {
                    self.selected += 1;
                }
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    if Command::Analysis.button(
                        ui,
                        Button::new(if is_revealed { "Hide the answer" } else { "Show the answer" })
                            .primary_if(!is_revealed),
                        true,
                    ) {
                        state.revealed = (!is_revealed).then(|| position.clone());
                    }
                });
            });
        });
        state.board.show(ui, &Arrangement::of(&position), Overlay { analysis, ..Overlay::default() });
    }
}

fn row(ui: &mut Ui, index: usize, problem: &Problem, is_selected: bool) -> bool {
    let (palette, name) = (palette(ui), format!("{}. {}", index + 1, words::shortened(problem.name(), 80)));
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
    one_line(
        ui,
        text.translate(vec2(0.0, 11.0)),
        Align::Min,
        &words::shortened(problem.on_board(), 60),
        font(12.5, false),
        palette.soft_ink,
    );
    response.clicked()
}
