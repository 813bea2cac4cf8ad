//! Tables of the values of heaps, to look up while a task is done.

use super::show_refusal;
use crate::{
    game::{Position, Value},
    picture::{Scene, Type},
    requests::TraceStrip,
    study::trace::Trace,
    ui::widgets::kit::{self, Memo, Room, Text, paint, palette},
    words::{Message, msg, say},
};
use egui::{Align2, Rect, Role, Sense, Ui, WidgetInfo, pos2, vec2};

/// The width of the headings at the left.
const HEADINGS: f32 = 48.0;
const NARROWEST_CELL: f32 = 17.0;

#[derive(Default)]
pub struct Tables {
    traces: Vec<Memo<TraceStrip>>,
}

impl Tables {
    /// At the foot of the stage, a table for each heap's game, from the empty heap up to that one.
    pub fn show(&mut self, ui: &mut Ui, heaps: &[Position]) {
        if heaps.is_empty() {
            return;
        }
        self.traces.resize_with(heaps.len(), Memo::default);
        kit::bottom_bar(ui, "tables", |ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            for (heap, memo) in heaps.iter().zip(&mut self.traces) {
                match memo.get(ui, TraceStrip { position: heap.clone() }) {
                    Some(Ok(trace)) => show_table(ui, trace),
                    Some(Err(why)) => show_refusal(ui, why),
                    None => memo.show_failure(ui),
                }
            }
        });
    }
}

fn show_table(ui: &mut Ui, trace: &Trace) {
    let Some(pile) = trace.start.piles.first() else { return };
    let (palette, rule) = (palette(ui), pile.game().describe());
    let values: Vec<Value> = trace.nodes.iter().map(|node| node.value).collect();
    let room = ui.available_width() - HEADINGS;
    let lines = values.len().div_ceil(((room / NARROWEST_CELL) as usize).max(1)).max(1);
    let across = values.len().div_ceil(lines).max(1);
    let is_roomy = Room::of(ui) == Room::Ample && ui.content_rect().height() >= 620.0;
    let (cell, row) = ((room / across as f32).min(40.0), if is_roomy { 27.0 } else { 20.0 });

    ui.vertical_centered(|ui| Text::aside(&rule).size(if is_roomy { 14.5 } else { 13.0 }).show(ui));
    let line_height = 2.0 * row + 2.0;
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), lines as f32 * line_height), Sense::hover());
    response.widget_info(|| {
        WidgetInfo::labeled(Role::Label, true, msg!(values_table, rule, values = Message::joined(&values, ", ")))
    });
    let mut scene = Scene::new(rect, palette);
    let left = rect.center().x - 0.5 * (across as f32 * cell - HEADINGS);
    for (line, values) in values.chunks(across).enumerate() {
        let top = rect.top() + line as f32 * line_height;
        for (heading, middle) in [(say!(values_heap_heading), 0.45), (say!(values_value_heading), 1.4)] {
            let style = Type::plain(13.5, palette.soft_ink).fitting(&heading, HEADINGS - 6.0);
            scene.text(pos2(left - 6.0, top + middle * row), Align2::RIGHT_CENTER, heading, style);
        }
        for (column, value) in values.iter().enumerate() {
            let (heap, tone) = (line * across + column, palette.outcome(value.outcome()));
            let tile = Rect::from_min_size(pos2(left + column as f32 * cell, top + 0.9 * row), vec2(cell - 2.0, row));
            let size = Type::plain(0.3 * row + 7.0, palette.ink).fitting(heap, cell - 2.0);
            scene.centred(pos2(tile.center().x, top + 0.45 * row), heap, size);
            scene.fill(tile, 5.0, tone.fill);
            scene.centred(tile.center(), value, Type::bold(0.3 * row + 9.0, tone.on_fill).fitting(value, cell - 2.0));
        }
    }
    paint(ui.painter(), &scene);
}
