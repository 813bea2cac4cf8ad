//! The first page of homework: what it is, and who is doing it.

use crate::{
    study::{
        ProblemSet,
        homework::{LONGEST_NAME, pupil_key},
    },
    ui::widgets::{
        commands::nothing_focused,
        kit::{self, Button, Icon, Text, WordsBox, card, palette, words_box},
    },
    words::{msg, phrase},
};
use egui::{Id, Key, Ui, UiBuilder, vec2};

const WIDTH: f32 = 480.0;
/// Others who have begun on this computer can type their names.
const MOST_LISTED: usize = 6;

#[derive(Default)]
pub struct Door {
    name: String,
}

pub struct Entry {
    pub name: String,
    /// The answers so far go with the new name.
    pub is_correction: bool,
}

impl Door {
    /// `pupils` have begun this set here, and `present` is the one who was just at work.
    pub fn show(&mut self, ui: &mut Ui, set: &ProblemSet, pupils: &[&str], present: Option<&str>) -> Option<Entry> {
        let mut entry = None;
        kit::scrolling(ui, Id::unique("door"), |ui| {
            ui.add_space(if kit::Room::of(ui).scrolls() { 4.0 } else { 0.1 * ui.content_rect().height() });
            let beside = (0.5 * (ui.available_width() - WIDTH)).max(0.0);
            let middle = ui.available_rect_before_wrap().shrink2(vec2(beside, 0.0));
            ui.scope_builder(UiBuilder::new().max_rect(middle), |ui| {
                card(ui, palette(ui).surface, |ui| {
                    ui.spacing_mut().item_spacing.y = 10.0;
                    about(ui, set);
                    entry = carry_on(ui, pupils);
                    entry = self.newcomer(ui, set, pupils, present).or(entry.take());
                    Text::aside(phrase!(homework_privacy)).size(13.5).show(ui);
                });
            });
        });
        entry
    }

    fn newcomer(&mut self, ui: &mut Ui, set: &ProblemSet, pupils: &[&str], present: Option<&str>) -> Option<Entry> {
        Text::new(if pupils.is_empty() { phrase!(homework_who) } else { phrase!(homework_who_else) }).bold().show(ui);
        let name_box = WordsBox::new(phrase!(homework_name), ui.available_width() - 4.0);
        if words_box(ui, &mut self.name, name_box) {
            self.name = self.name.chars().filter(|letter| !letter.is_control()).take(LONGEST_NAME).collect();
        }
        if set.terms.seed.is_some() {
            let advice = present.map_or(msg!(homework_own_numbers), |present| msg!(homework_new_numbers, present));
            Text::aside(advice).size(14.0).show(ui);
        }
        let name = self.name.split_whitespace().collect::<Vec<_>>().join(" ");
        let is_known = pupils.iter().any(|pupil| pupil_key(pupil) == pupil_key(&name));
        let (mut starts, mut corrects) = (false, false);
        ui.horizontal_wrapped(|ui| {
            let start = Button::new(phrase!(homework_start)).trailing(Icon::NEXT).primary().enabled(!name.is_empty());
            starts = start.clicked(ui);
            // With numbers of one's own, another name means other problems.
            if let Some(present) = present.filter(|_| set.terms.seed.is_none() && !name.is_empty() && !is_known) {
                corrects = Button::new(msg!(homework_correct_name, present)).within(ui.max_rect().width()).clicked(ui);
            }
        });
        let is_entered = ui.input(|input| input.key_pressed(Key::Enter)) && nothing_focused(ui) && !name.is_empty();
        (starts || corrects || is_entered).then_some(Entry { name, is_correction: corrects })
    }
}

fn about(ui: &mut Ui, set: &ProblemSet) {
    Text::title(msg!(homework_problem_count, count = set.problems.len())).size(22.0).show(ui);
    let terms = msg!(homework_terms, gives_feedback = set.terms.gives_feedback);
    Text::new(terms).show(ui);
}

fn carry_on(ui: &mut Ui, pupils: &[&str]) -> Option<Entry> {
    let mut entry = None;
    for &name in pupils.iter().take(MOST_LISTED) {
        let button = Button::new(msg!(homework_carry_on, name)).within(ui.available_width());
        if button.washed(palette(ui).accent).clicked(ui) {
            entry = Some(Entry { name: name.into(), is_correction: false });
        }
    }
    entry
}
