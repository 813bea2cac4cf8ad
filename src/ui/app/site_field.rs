//! The field for the address of the site that the desktop's links lead to.

use crate::{
    files::link::{Site, SiteError},
    ui::widgets::{
        kit::{Text, announce, palette, text_box},
        shared_state::Shell,
    },
    words::{Argument, Phrase, msg, phrase, say},
};
use egui::{Key, Modifiers, Response, TextEdit, Ui};

#[derive(Default)]
pub struct SiteField {
    /// What has been typed, until it is taken.
    typed: Option<String>,
    error: Option<SiteError>,
}

impl SiteField {
    /// `about` stands under the field, until a mistake takes its place.
    pub fn show(&mut self, ui: &mut Ui, setting: Option<&str>, about: Phrase) -> Response {
        Text::section(phrase!(site_name)).show(ui);
        let mut text = self.typed.clone().unwrap_or_else(|| setting.unwrap_or_default().into());
        let edit = TextEdit::singleline(&mut text).id_salt("site").hint_text(say!(site_example));
        let edit = text_box(ui, edit, ui.available_width(), self.error.is_some());
        let response = ui.add(edit).accessible_name(say!(site_name));
        if response.changed() {
            (self.typed, self.error) = (Some(text), None);
        }
        match self.error {
            Some(error) => announce(&Text::aside(error.to_message()).colour(palette(ui).wrong.text).show(ui)),
            None => drop(Text::aside(about).show(ui)),
        }
        response
    }

    /// Whether Enter was pressed in the field.
    pub fn is_entered(ui: &Ui, field: &Response) -> bool {
        field.lost_focus() && ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Enter))
    }

    /// Puts what was typed into the setting, or else says what is wrong with it. An empty field clears the setting.
    pub fn apply(&mut self, setting: &mut Option<String>) {
        let Some(text) = &self.typed else { return };
        let site = if text.trim().is_empty() { Ok(None) } else { Site::typed(text).map(Some) };
        match site {
            Ok(site) => (*setting, self.typed) = (site.map(|site| site.to_string()), None),
            Err(error) => self.error = Some(error),
        }
    }

    /// Its sheet has closed, so a mistake has to be told elsewhere.
    pub fn leave(&mut self, shell: &mut Shell) {
        self.apply(&mut shell.progress.settings.site);
        if let Some(why) = std::mem::take(self).error {
            shell.complain(msg!(site_unchanged, why));
        }
    }
}
