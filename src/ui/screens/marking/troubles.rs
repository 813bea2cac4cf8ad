//! What was not marked, and why: answers that wait for their set, duplicates and damage.

use super::{Damage, Wish};
use crate::{
    study::homework::marking::{Concern, Marks, Remark},
    ui::widgets::kit::{self, Button, Icon, Text, note, palette},
    words::{Argument, Message, msg, phrase, text},
};
use egui::{Align, Layout, Ui, vec2};
use std::collections::BTreeMap;

/// The rest are shown on request.
const FIRST_SHOWN: usize = 3;
const MOST_NAMES: usize = 4;
const MOST_SETS: usize = 20;

pub fn show(ui: &mut Ui, damage: &[Damage], marks: Option<&Marks>, wish: &mut Option<Wish>) {
    if marks.is_some_and(Marks::set_seems_changed) {
        changed_set(ui, wish);
    }
    let mut waiting: BTreeMap<&str, Vec<&Remark>> = BTreeMap::new();
    let mut lines: Vec<_> = damage
        .iter()
        .enumerate()
        .map(|(place, damage)| (damage.why.clone(), Some(Wish::ForgetDamage(place))))
        .collect();
    for remark in marks.iter().flat_map(|marks| &marks.remarks) {
        match &remark.concern {
            Concern::OtherSet(title) => waiting.entry(title).or_default().push(remark),
            // The rest of these answers are in the grid.
            Concern::Strays { .. } => lines.push((remark.to_message(), None)),
            _ => lines.push((remark.to_message(), Some(Wish::Discard(vec![remark.submission])))),
        }
    }
    for (title, remarks) in waiting.into_iter().take(MOST_SETS) {
        waiting_for_set(ui, title, &remarks, wish);
    }
    if !lines.is_empty() {
        note(ui, palette(ui).wrong, Icon::INFO, |ui| list(ui, lines, wish));
    }
}

fn changed_set(ui: &mut Ui, wish: &mut Option<Wish>) {
    note(ui, palette(ui).hint, Icon::INFO, |ui| {
        kit::announce(&Text::new(phrase!(marking_set_changed)).bold().show(ui));
        Text::new(phrase!(marking_set_changed_advice)).size(13.5).show(ui);
        if Button::new(phrase!(marking_open_copy)).clicked(ui) {
            *wish = Some(Wish::OpenSet);
        }
    });
}

fn waiting_for_set(ui: &mut Ui, title: &str, remarks: &[&Remark], wish: &mut Option<Wish>) {
    let named =
        |remark: &&Remark| msg!(marking_pupil_in, pupil = text::shortened(&remark.pupil, 30), source = remark.source);
    let others = remarks.len().saturating_sub(MOST_NAMES);
    let names = remarks.iter().take(MOST_NAMES).map(named).chain((others > 0).then(|| msg!(marking_others, others)));
    let (count, is_titled, title) = (remarks.len(), !title.trim().is_empty(), text::shortened(title, 80));
    note(ui, palette(ui).hint, Icon::INFO, |ui| {
        let need = if is_titled { msg!(marking_waiting, count, title) } else { msg!(marking_waiting_untitled, count) };
        kit::announce(&Text::new(need).bold().show(ui));
        Text::aside(Message::and(names)).show(ui);
        ui.horizontal_wrapped(|ui| {
            if Button::new(phrase!(marking_open_set)).clicked(ui) {
                *wish = Some(Wish::OpenSet);
            }
            if Button::new(phrase!(marking_discard)).quiet().clicked(ui) {
                *wish = Some(Wish::Discard(remarks.iter().map(|remark| remark.submission).collect()));
            }
        });
    });
}

/// Each line has what its cross does, if it has one.
fn list(ui: &mut Ui, lines: Vec<(Message, Option<Wish>)>, wish: &mut Option<Wish>) {
    let (count, id) = (lines.len(), ui.scope_id().with("shown"));
    let shown = ui.data(|data| data.get_temp(id)).unwrap_or(FIRST_SHOWN);
    kit::announce(&Text::new(msg!(marking_troubles, count)).bold().show(ui));
    for (place, (line, dismissal)) in lines.into_iter().enumerate().take(shown) {
        ui.horizontal_top(|ui| {
            let size = vec2(ui.available_width() - kit::control_height(ui) - 10.0, 0.0);
            ui.allocate_ui_with_layout(size, Layout::top_down(Align::Min), |ui| {
                ui.set_width(size.x);
                Text::new(&line).size(13.5).show(ui);
            });
            let cross = Button::icon_only(Icon::CLOSE, msg!(marking_dismiss, number = place + 1));
            if cross.offer_if(ui, dismissal.is_some()) {
                *wish = dismissal;
            }
        });
    }
    if Button::new(phrase!(marking_show_more)).quiet().offer_if(ui, count > shown) {
        ui.data_mut(|data| data.insert_temp(id, shown + 30));
    }
}
