//! How the whole class did, and where it went wrong.

use super::{Class, Subject, Wish};
use crate::{
    study::{
        Problem,
        homework::marking::{Common, Pupil},
    },
    ui::widgets::kit::{self, Button, Icon, Room, Text, card, palette, theme::BODY},
    words::{msg, phrase},
};
use egui::{Align, Layout, Ui, vec2};

const MOST_WRONG_ANSWERS: usize = 2;

pub fn heading(ui: &mut Ui, class: Class) {
    let pupils = &class.marks.pupils;
    kit::announce(&Text::title(msg!(marking_pupils, count = pupils.len())).size(20.0).show(ui));
    let total = |count: fn(&Pupil) -> usize| pupils.iter().map(count).sum::<usize>();
    let out_of = total(Pupil::out_of);
    if out_of > 0 {
        let percent = |count: usize| (100 * count + out_of / 2) / out_of;
        let (first, last) = (percent(total(Pupil::right_first_time)), percent(total(Pupil::right_in_the_end)));
        Text::new(msg!(marking_shares, first, last)).show(ui);
    }
    ui.add_space(4.0);
}

pub fn hardest(ui: &mut Ui, class: Class, wish: &mut Option<Wish>) {
    let hardest = class.marks.hardest();
    if !hardest.is_empty() {
        Text::section(phrase!(marking_hardest)).show(ui);
    }
    // In one column the pupils come below.
    let most = if Room::of(ui) == Room::OneColumn { 2 } else { 5 };
    for &problem in hardest.iter().take(most) {
        let (summary, number) = (&class.marks.problems[problem], problem + 1);
        card(ui, palette(ui).surface, |ui| {
            ui.spacing_mut().item_spacing.y = 4.0;
            Text::new(msg!(marking_problem_named, number, name = class.set.problems[problem].name())).bold().show(ui);
            let tally = msg!(marking_wrong_at_first, wrong = summary.wrong_at_first, tried = summary.tried);
            Text::aside(msg!(marking_asked_and_missed, ask = class.set.problems[problem].ask().name(), tally)).show(ui);
            for common in summary.wrong_answers().take(MOST_WRONG_ANSWERS) {
                counted_answer(ui, common);
            }
            ui.add_space(2.0);
            ui.horizontal_wrapped(|ui| {
                present_button(ui, problem, wish);
                if Button::new(phrase!(marking_more)).named(msg!(marking_more_on, number)).quiet().clicked(ui) {
                    *wish = Some(Wish::Choose(Some(Subject::Problem(problem))));
                }
            });
        });
    }
    let problems = || {
        let named = |(index, problem): (usize, &Problem)| {
            (index, msg!(marking_problem_named, number = index + 1, name = problem.name()))
        };
        class.set.problems.iter().enumerate().map(named).collect()
    };
    if let Some(problem) = kit::choice(ui, phrase!(marking_any_problem), problems) {
        *wish = Some(Wish::Choose(Some(Subject::Problem(problem))));
    }
}

pub fn answer_and_count(ui: &mut Ui, common: &Common, size: f32) {
    ui.allocate_ui_with_layout(vec2(ui.available_width(), 0.0), Layout::right_to_left(Align::Min), |ui| {
        Text::aside(msg!(marking_pupils, count = common.count)).size(size - 1.0).show(ui);
        ui.with_layout(Layout::top_down(Align::Min), |ui| Text::new(&common.said).size(size).show(ui));
    });
}

pub fn counted_answer(ui: &mut Ui, common: &Common) {
    answer_and_count(ui, common, BODY);
    if let Some(shortfall) = &common.shortfall {
        Text::aside(shortfall).show(ui);
    }
    if let Some(belief) = common.belief {
        Text::aside(msg!(marking_belief, belief = belief.statement())).colour(palette(ui).hint.text).show(ui);
    }
}

pub fn present_button(ui: &mut Ui, problem: usize, wish: &mut Option<Wish>) {
    let button = Button::new(phrase!(marking_present)).icon(Icon::EYE).tip(phrase!(marking_present_tip));
    if button.named(msg!(marking_present_problem, number = problem + 1)).clicked(ui) {
        *wish = Some(Wish::Present(problem));
    }
}
