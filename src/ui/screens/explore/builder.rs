//! Builds a pattern with controls, for those who would rather not type notation.

use crate::{
    game::{Convention, Game, shortcuts::Count, words},
    rulesets,
    study::explore::View,
    ui::widgets::kit::{Button, Icon, Text, palette, segmented, text_box},
};
use egui::{TextEdit, Ui};

#[derive(Default)]
pub struct Builder {
    /// The pattern that the controls were last set from.
    source: String,
    game: Option<Game>,
    convention: Convention,
    sizes: Vec<String>,
}

impl Builder {
    /// Returns the view of the pattern as built, whenever it changes and makes sense.
    pub fn show(&mut self, ui: &mut Ui, view: &View) -> Option<View> {
        let (pattern, names) = (view.pattern(), view.whole().names());
        if self.source != view.pattern_text() {
            self.source = view.pattern_text();
            let alike = pattern
                .piles
                .iter()
                .take(if pattern.piles[0].game.is_one_number() { usize::MAX } else { 1 })
                .take_while(|pile| pile.game == pattern.piles[0].game);
            self.sizes = alike.flat_map(|pile| &pile.sizes).map(|size| size.text(&names)).collect();
            (self.game, self.convention) = (Some(pattern.piles[0].game.clone()), pattern.convention);
        }
        let mut game = self.game.clone()?;
        ui.spacing_mut().item_spacing = egui::vec2(5.0, 6.0);
        let mut changed = segmented(
            ui,
            &mut self.convention,
            &[(Convention::Normal, "Normal play"), (Convention::Misere, "Misère play")],
        );
        ui.horizontal_wrapped(|ui| {
            for other in rulesets::samples().into_iter().filter(|game| game.number_form().is_some()) {
                if Button::new(other.title()).primary_if(other == game).clicked(ui) {
                    (game, changed) = (other, true);
                }
            }
        });
        Text::section("Sizes: a number, a letter, or a sum such as x+1").show(ui);
        let is_pair = game.number_form().is_some_and(|form| form.count == Count::Two);
        if is_pair {
            self.sizes.resize(2, "y".into());
        }
        ui.horizontal_wrapped(|ui| {
            for (number, size) in (1..).zip(&mut self.sizes) {
                changed |= ui
                    .add(text_box(ui, TextEdit::singleline(size), 52.0, false))
                    .accessible_name(format!("Size {number}"))
                    .changed();
            }
            if Button::icon_only(Icon::MINUS, "One size fewer").enabled(!is_pair && self.sizes.len() > 1).clicked(ui) {
                changed = self.sizes.pop().is_some();
            }
            if Button::icon_only(Icon::PLUS, "One size more").enabled(!is_pair).clicked(ui) {
                self.sizes.push("1".into());
                changed = true;
            }
        });
        let built = view.with_pattern(&format!(
            "{} {}({})",
            if self.convention == Convention::Misere { "misere" } else { "normal" },
            game.name(),
            self.sizes.join(",")
        ));
        self.game = Some(game);
        match built {
            Ok(built) if changed => {
                self.source = built.pattern_text();
                Some(built)
            }
            Ok(_) => None,
            Err(error) => {
                Text::aside(words::sentence(error)).colour(palette(ui).wrong.text).show(ui);
                None
            }
        }
    }
}
