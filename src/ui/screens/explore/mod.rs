//! The Explore screen: Grundy values of any pattern, conjectures about them, and export.

mod builder;
mod controls;
mod findings;

use crate::{
    files::{Screen, TableFormat},
    game::{Position, words},
    requests::{Calculate, Document, DrawFigure},
    study::explore::{View, gallery},
    ui::widgets::{
        commands::Command,
        file_request::FileRequest,
        kit::{self, Button, Field, Height, Icon, Memo, Text, menu, menu_item, switch},
        plotter::Plotter,
        shared_state::{Action, Shell},
    },
    words::msg,
};
use egui::Ui;

pub struct Explore {
    view: View,
    /// The views that were replaced, newest last, for Undo.
    earlier: Vec<View>,
    plotter: Plotter,
    pattern: Field,
    formula: Field,
    builder: builder::Builder,
    conjecture: findings::Conjecture,
    calculation: Memo<Calculate>,
    /// The slider that is playing, and when it last moved.
    playing: Option<(usize, f64)>,
}

impl Explore {
    pub fn new() -> Self {
        let (pattern, formula, builder, conjecture, calculation) = Default::default();
        let mut plotter = Plotter::default();
        plotter.is_explorer = true;
        Self {
            view: gallery()[0].view.clone(),
            earlier: Vec::new(),
            plotter,
            pattern,
            formula,
            builder,
            conjecture,
            calculation,
            playing: None,
        }
    }

    pub fn view(&self) -> &View {
        &self.view
    }

    pub fn open(&mut self, view: View, selected: &[Position]) {
        self.plotter.selection = selected.iter().filter_map(|position| view.case_of(position)).collect();
        self.earlier.drain(..self.earlier.len().saturating_sub(100));
        self.earlier.push(std::mem::replace(&mut self.view, view));
        self.playing = None;
    }

    pub fn around(&mut self, position: &Position, shell: &mut Shell) {
        match View::around(position) {
            Ok((view, case)) => {
                self.open(view, &[]);
                self.plotter.selection = vec![case];
            }
            Err(error) => shell.complain(format!("That position can't be plotted: {error}.")),
        }
    }

    pub fn selected(&self) -> Vec<Position> {
        let cases = self.plotter.selection.iter().filter(|case| self.view.whole().contains(case));
        cases.filter_map(|case| self.view.pattern().position(case).ok()).collect()
    }

    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let position = self.selected().pop();
        kit::page_header(
            ui,
            self,
            |ui, explore| explore.header(ui),
            |ui, explore| {
                shell.send_buttons(ui, Screen::Explore, position.as_ref());
                menu(ui, Button::new("Save").icon(Icon::EXPORT), 270.0, |ui| explore.exports(ui, shell));
            },
        );
        kit::side_panel(ui, "explorer", Height::Board, |ui| {
            if let Some(position) = &position {
                self.inspector(ui, shell, position);
            }
            self.variables(ui);
            self.colouring(ui);
            ui.separator();
            self.conjecture(ui);
        });
        kit::stage(ui, Height::Board, |ui| self.plotter.show(ui, shell, &mut self.view, self.conjecture.result()));
    }

    fn header(&mut self, ui: &mut Ui) {
        let back = Button::icon_only(Icon::UNDO, "Back to the previous view");
        let goes_back = Command::Undo.button(ui, back, !self.earlier.is_empty());
        if goes_back && let Some(view) = self.earlier.pop() {
            (self.view, self.plotter.selection, self.playing) = (view, Vec::new(), None);
        }
        menu(ui, Button::new("Gallery"), 380.0, |ui| {
            let mut section = "";
            for exhibit in gallery() {
                if section != exhibit.section {
                    section = exhibit.section;
                    Text::section(section).show(ui);
                }
                if menu_item(ui, exhibit.title, &exhibit.view.pattern_text()) {
                    self.plotter.shows_table = exhibit.as_table;
                    self.open(exhibit.view.clone(), &[]);
                }
            }
        });
        let width = kit::field_width(ui, 190.0);
        let typed = self
            .pattern
            .mirror(self.view.pattern_text())
            .show(ui, "Pattern", width, |text| self.view.with_pattern(text));
        if typed.response.has_focus()
            && self.pattern.error.is_none()
            && let Some(note) = self.view.notes_on(self.pattern.text()).first()
        {
            kit::bubble(&typed.response, kit::palette(ui).hint.wash, &words::sentence(note));
        }
        let mut changed = typed.entered;
        menu(ui, Button::new("Build"), 340.0, |ui| changed = self.builder.show(ui, &self.view).or(changed.take()));
        if let Some(view) = changed {
            self.open(view, &[]);
        }
        switch(ui, &mut self.plotter.shows_table, "Table");
    }

    fn exports(&self, ui: &mut Ui, shell: &mut Shell) {
        if menu_item(ui, "View and selected positions", "RON") {
            shell.act(Action::Export);
        }
        let Some(picture) = self.plotter.picture().filter(|picture| picture.is_complete) else {
            Text::aside("Figures and tables can be saved once the sweep is complete.").show(ui);
            return;
        };
        for ending in ["png", "svg"] {
            if menu_item(ui, &format!("Figure as {}", ending.to_uppercase()), "") {
                let mut view = self.plotter.view_in_sight().unwrap_or_else(|| picture.chart.view.clone());
                view.claim.clone_from(&self.view.claim);
                let figure = Document::Figure(DrawFigure { view, check: picture.check.clone() });
                shell.act(Action::File(FileRequest::save(
                    msg!(filing_save_figure),
                    format!("grundy.{ending}"),
                    figure,
                )));
            }
        }
        for (format, name, ending) in TableFormat::ALL {
            if menu_item(ui, &format!("Table as {name}"), "") {
                let columns = if format == TableFormat::Csv { None } else { picture.chart.view.second_axis() };
                let table = Document::Table { sweep: picture.chart.sweep.clone(), format, columns };
                shell.act(Action::File(FileRequest::save(msg!(filing_save_table), format!("grundy.{ending}"), table)));
            }
        }
    }
}
