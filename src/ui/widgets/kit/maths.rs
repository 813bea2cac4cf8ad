//! Typesets each formula once, and paints it.

use super::palette;
use crate::{
    lesson::typeset,
    picture::{self, Scene},
};
use egui::{Color32, Context, Id, Pos2, Ui};
use ratex_types::display_item::DisplayList;
use std::sync::Arc;

pub fn formula(ctx: &Context, tex: &str, display: bool) -> Arc<DisplayList> {
    ctx.data_mut(|data| {
        data.get_temp_mut_or_insert_with(Id::unique((tex, display)), || {
            Arc::new(typeset(tex, display).unwrap_or_default())
        })
        .clone()
    })
}

/// `start` is the left end of the baseline, and `em` the size of the type.
pub fn paint(ui: &Ui, formula: &DisplayList, start: Pos2, em: f32, colour: Color32) {
    let mut scene = Scene::new(ui.clip_rect(), palette(ui));
    picture::formula::draw(&mut scene, formula, start, em, colour);
    super::paint(ui.painter(), &scene);
}
