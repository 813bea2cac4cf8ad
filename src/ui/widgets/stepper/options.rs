//! A row of tiles for the options of a heap that splits, which the strip has no cells for.

use crate::{
    picture::{Pen, Scene, Type},
    study::trace::{Mode, Step, Trace},
    ui::widgets::kit::{is_narrow, paint, palette},
    words::say,
};
use egui::{Rect, Role, Sense, Ui, WidgetInfo, vec2};

const HEIGHT: f32 = 52.0;
const GAP: f32 = 5.0;

/// The row keeps its place when there is no step, so that the picture does not jump.
pub fn option_tiles(ui: &mut Ui, trace: &Trace, step: Option<&Step>, mode: Mode, is_asking: bool) {
    // A phone has room for few tiles in a line.
    let lines = if is_narrow(ui) { 2 } else { 1 };
    let height = lines as f32 * (HEIGHT + GAP) - GAP;
    let (row, response) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    let Some(step) = step else { return };
    let (palette, count) = (palette(ui), step.links.len());
    let (least, usual) = if mode == Mode::Grundy { (76.0, 108.0) } else { (60.0, 76.0) };
    let across = count.min(((row.width() + GAP) / least) as usize).max(1);
    let (places, pitch) = (count.clamp(1, lines * across), ((row.width() + GAP - 2.0) / across as f32).min(usual));
    let tile = |place: usize| {
        let left = row.center().x + ((place % across) as f32 - across as f32 / 2.0) * pitch + GAP / 2.0;
        let top = row.top() + (place / across) as f32 * (HEIGHT + GAP);
        Rect::from_min_size(egui::pos2(left, top), vec2(pitch - GAP, HEIGHT))
    };
    let options = trace.listed_options(step, if count > places { places - 1 } else { count });
    let mut scene = Scene::new(row, palette);
    for (place, option) in options.iter().enumerate() {
        let (rect, working) = (tile(place), option.working(mode, is_asking));
        let tone = palette.outcome(option.value.outcome());
        let (fill, edge, ink) = if option.is_left_open(mode, is_asking) {
            (palette.surface, palette.line, palette.ink)
        } else {
            (tone.wash, tone.fill, tone.text)
        };
        scene.boxed(rect, 9.0, fill, Pen(1.0, edge));
        let name = Type::plain(15.0, palette.ink).fitting(&option.name, 1.1 * rect.width());
        scene.centred(rect.center() - vec2(0.0, 12.0), &option.name, name);
        scene.centred(
            rect.center() + vec2(0.0, 11.0),
            &working,
            Type::bold(17.0, ink).fitting(&working, 1.15 * rect.width()),
        );
        ui.interact(rect, response.id.with(place), Sense::hover()).widget_info(|| {
            WidgetInfo::labeled(Role::Label, true, say!(stepper_option, option = option.name, working))
        });
    }
    if count > options.len() {
        let (rect, more) = (tile(places - 1), say!(stepper_more_options, count = count - options.len()));
        scene.centred(rect.center(), &more, Type::plain(13.0, palette.soft_ink).fitting(&more, rect.width()));
    }
    paint(ui.painter(), &scene);
}
