//! The marking screen: its layout, its header, and what it says before any answers have come.

use super::{Class, Marking, Wish, details, grid, overview, troubles};
use crate::{
    study::ProblemSet,
    ui::widgets::{
        file_request::FileRequest,
        kit::{self, Button, Height, Icon, Room, Text, note, palette},
        shared_state::{Action, Shell},
    },
    words::{Phrase, msg, phrase},
};
use egui::{Frame, Margin, ScrollArea, Ui, UiBuilder, vec2};

#[derive(Clone, Copy)]
enum Tool {
    AddFiles,
    Paste,
    Export,
}

impl Tool {
    fn label(self) -> Phrase {
        match self {
            Self::AddFiles => phrase!(marking_add_files),
            Self::Paste => phrase!(marking_paste),
            Self::Export => phrase!(marking_export),
        }
    }
}

impl Marking {
    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell, set: &ProblemSet, revision: u64) {
        self.keep_up(ui, set, revision);
        if shell.projector {
            let marks = self.marks.as_ref().and_then(|marks| marks.as_ref().ok());
            return self.presenting.show(ui, shell, marks.map(|marks| Class { set, marks }));
        }
        self.header(ui, shell, set);
        let mut wish = None;
        if self.marks().is_some_and(|marks| !marks.pupils.is_empty()) {
            self.class(ui, set, &mut wish);
        } else {
            kit::stage(ui, Height::Tall, |ui| {
                kit::scrolling(ui, ui.scope_id().with("welcome"), |ui| self.welcome(ui, shell, set, &mut wish));
            });
        }
        self.paste_box(ui);
        if let Some(wish) = wish {
            self.grant(wish, shell, set);
            ui.request_repaint();
        }
    }

    fn header(&mut self, ui: &mut Ui, shell: &mut Shell, set: &ProblemSet) {
        let has_marks = self.marks().is_some_and(|marks| !marks.pupils.is_empty());
        let title = match set.title.trim() {
            "" => msg!(marking_title),
            title => msg!(marking_title_of, title),
        };
        let left = |ui: &mut Ui, marking: &mut &mut Self| {
            if Button::new(phrase!(marking_back)).icon(Icon::BACK).bare_if(kit::is_narrow(ui)).clicked(ui) {
                marking.is_open = false;
                ui.request_repaint();
            }
            Text::new(&title).size(18.0).bold().show_cut(ui);
        };
        let right = |ui: &mut Ui, marking: &mut &mut Self| {
            if !has_marks {
                return;
            }
            if kit::is_narrow(ui) {
                ui.end_row();
            }
            let mut tools = [Tool::AddFiles, Tool::Paste, Tool::Export];
            if ui.layout().prefer_right_to_left() {
                tools.reverse();
            }
            for tool in tools {
                if Button::new(tool.label()).clicked(ui) {
                    marking.use_tool(tool, shell, set);
                }
            }
        };
        kit::page_header(ui, &mut &mut *self, left, right);
    }

    fn use_tool(&mut self, tool: Tool, shell: &mut Shell, set: &ProblemSet) {
        match tool {
            Tool::AddFiles => shell.act(Action::File(FileRequest::open_answers())),
            Tool::Paste => self.is_pasting = true,
            Tool::Export => self.export(shell, set),
        }
    }

    fn class(&mut self, ui: &mut Ui, set: &ProblemSet, wish: &mut Option<Wish>) {
        let Some(Ok(marks)) = &self.marks else { return };
        let (class, chosen, work) = (Class { set, marks }, self.chosen, &mut self.work);
        let mut whole_class = |ui: &mut Ui, wish: &mut Option<Wish>| {
            overview::heading(ui, class);
            work.show_progress(ui, phrase!(marking_working));
            troubles::show(ui, &self.damage, Some(marks), wish);
        };
        if Room::of(ui) == Room::OneColumn {
            Frame::new().inner_margin(Margin { top: 12, bottom: 12, ..kit::column_margin(ui) }).show(ui, |ui| {
                whole_class(ui, wish);
                overview::hardest(ui, class, wish);
                ui.add_space(10.0);
                grid::show(ui, class, chosen, wish);
            });
            if let Some(subject) = chosen
                && kit::modal(ui, details::title(class, subject), 520.0, |ui| details::show(ui, class, subject, wish))
            {
                *wish = Some(Wish::Choose(None));
            }
            return;
        }
        // With a panel each, the details start at the top and the overview keeps its place.
        let id = if chosen.is_some() { "details" } else { "overview" };
        kit::side_panel(ui, id, Height::Tall, |ui| match chosen {
            Some(subject) => {
                if Button::new(phrase!(marking_whole_class)).icon(Icon::BACK).quiet().clicked(ui) {
                    *wish = Some(Wish::Choose(None));
                }
                kit::announce(&Text::title(details::title(class, subject)).size(20.0).show(ui));
                details::show(ui, class, subject, wish);
            }
            None => {
                whole_class(ui, wish);
                overview::hardest(ui, class, wish);
            }
        });
        let rect = ui.available_rect_before_wrap();
        ui.painter().rect_filled(rect, 0.0, palette(ui).ground);
        let mut stage = ui.new_child(UiBuilder::new().id_salt("grid").max_rect(rect.shrink2(vec2(16.0, 12.0))));
        stage.shrink_clip_rect(rect);
        if Room::of(ui) == Room::Low {
            ScrollArea::vertical().auto_shrink(false).show(&mut stage, |ui| grid::show(ui, class, chosen, wish));
        } else {
            grid::show(&mut stage, class, chosen, wish);
        }
    }

    fn welcome(&mut self, ui: &mut Ui, shell: &mut Shell, set: &ProblemSet, wish: &mut Option<Wish>) {
        let is_empty = self.submissions.is_empty() && self.damage.is_empty();
        ui.add_space(if Room::of(ui).scrolls() || !is_empty { 12.0 } else { 0.2 * ui.content_rect().height() });
        ui.vertical_centered(|ui| {
            ui.set_max_width(ui.available_width().min(460.0));
            Text::title(phrase!(marking_welcome)).show(ui);
            let about = if kit::has_finger(ui) { phrase!(marking_about_by_finger) } else { phrase!(marking_about) };
            Text::new(about).show(ui);
            ui.add_space(10.0);
            for (tool, is_primary) in [(Tool::AddFiles, is_empty), (Tool::Paste, false)] {
                if Button::new(tool.label()).primary_if(is_primary).at_least(240.0, 38.0).clicked(ui) {
                    self.use_tool(tool, shell, set);
                }
            }
            ui.add_space(10.0);
            Text::aside(phrase!(marking_kept_nowhere)).show(ui);
            ui.add_space(10.0);
            ui.vertical(|ui| {
                if !self.submissions.is_empty() {
                    self.work.show_progress(ui, phrase!(marking_working));
                }
                if let Some(Err(why)) = &self.marks {
                    note(ui, palette(ui).wrong, Icon::INFO, |ui| {
                        Text::new(why.clone().sentence()).show(ui);
                    });
                    if Button::new(phrase!(marking_again)).clicked(ui) {
                        self.note_change();
                        ui.request_repaint();
                    }
                }
                troubles::show(ui, &self.damage, self.marks(), wish);
            });
        });
    }
}
