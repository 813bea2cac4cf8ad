//! Heaps beside their binary digits. The learner works on one, and the other follows.

use super::{
    columns::{digit_box, draw_place_value},
    kit::{self, FINGER, paint, palette},
};
use crate::{
    lesson::Handling,
    picture::{
        Pen, Scene, Type,
        board::{boxes, ring},
    },
    study::bundles::Heap,
    words::{Message, msg},
};
use egui::{Align2, CursorIcon, Id, Pos2, Rect, Role, Sense, Ui, Vec2, WidgetInfo, pos2, vec2};

/// In lines of a power of two, every right bundle is a rectangle.
const LINE: u64 = 8;
/// The room left of the marbles, for the heap's size.
const LABEL: f32 = 46.0;
const GAP: f32 = 22.0;
/// Lines of marbles stand this far apart, in marbles' widths, to leave room for a bundle's tag.
const LINE_PITCH: f32 = 1.12;

/// The sizes that every heap is drawn at.
#[derive(Clone, Copy)]
struct Scale {
    /// A marble's slot.
    unit: f32,
    /// A digit's.
    cell: f32,
    bits: u32,
    /// The digits stand under the marbles, and not beside them.
    is_stacked: bool,
}

impl Scale {
    fn fitting(ui: &Ui, heaps: &[Heap], handling: Handling) -> Self {
        let bits = heaps.iter().map(|heap| heap.size.ilog2() + 1).max().unwrap_or(1);
        let (room, cell) = (ui.available_size(), if heaps.len() == 1 { 54.0 } else { FINGER + 2.0 });
        let is_stacked = room.x < 600.0 || heaps.len() == 1;
        let taken = if is_stacked { 0.0 } else { LABEL + GAP + bits as f32 * cell };
        let largest = if handling == Handling::Digits && room.x < 600.0 { 32.0 } else { 72.0 };
        let mut scale = Self { unit: ((room.x - taken) / LINE as f32).min(largest), cell, bits, is_stacked };
        // A stage that scrolls takes its height from its contents.
        while !kit::Room::of(ui).scrolls() && scale.unit > 22.0 && scale.total_height(heaps) > room.y {
            scale.unit -= 2.0;
        }
        scale
    }

    fn marbles_size(self, heap: &Heap) -> Vec2 {
        self.unit * vec2(LINE as f32, heap.size.div_ceil(LINE) as f32 * LINE_PITCH)
    }

    /// With the place values above, and the sum below.
    fn digits_size(self) -> Vec2 {
        vec2(self.bits as f32 * self.cell, self.cell + 50.0)
    }

    fn size(self, heap: &Heap) -> Vec2 {
        let (marbles, digits) = (self.marbles_size(heap), self.digits_size());
        if self.is_stacked {
            vec2(marbles.x.max(digits.x + LABEL), marbles.y + 8.0 + digits.y)
        } else {
            vec2(LABEL + marbles.x + GAP + digits.x, marbles.y.max(digits.y))
        }
    }

    fn total_height(self, heaps: &[Heap]) -> f32 {
        heaps.iter().map(|heap| self.size(heap).y + GAP).sum()
    }
}

/// Returns whether a heap was changed.
pub fn bundler(ui: &mut Ui, heaps: &mut [Heap], handling: Handling, is_live: bool) -> bool {
    let scale = Scale::fitting(ui, heaps, handling);
    let height = scale.total_height(heaps);
    kit::fit_stage(ui, height);
    let space = ui.available_rect_before_wrap();
    let (mut scene, before) = (Scene::new(ui.clip_rect(), palette(ui)), heaps.to_vec());
    let mut top = space.top() + (0.5 * (space.height() - height)).max(0.0) + 0.5 * GAP;
    for (index, heap) in heaps.iter_mut().enumerate() {
        let band = Align2::CENTER_TOP.anchor_size(pos2(space.center().x, top), scale.size(heap));
        if index > 0 {
            scene.line(
                [band.left_top(), band.right_top()].map(|end| end - vec2(0.0, 0.5 * GAP)),
                Pen(1.0, scene.palette.line),
            );
        }
        let id = ui.scope_id().with(("bundled", index));
        let name = msg!(bundles_heap, size = heap.size, state = state(heap));
        ui.interact(band, id, Sense::hover()).widget_info(|| WidgetInfo::labeled(Role::Group, true, &name));
        let mut drawing = Drawing { ui, scene: &mut scene, id, scale, heap };
        drawing.band(band, is_live.then_some(handling));
        top = band.bottom() + GAP;
    }
    paint(ui.painter(), &scene);
    let is_changed = before != heaps;
    if is_changed {
        ui.request_repaint();
    }
    is_changed
}

fn state(heap: &Heap) -> Message {
    match heap.bundles() {
        [] => msg!(bundles_none),
        [_] => Message::verbatim(heap.sum_text()),
        _ => msg!(bundles_tied, sum = heap.sum_text(), total = heap.total()),
    }
}

/// One heap being drawn.
struct Drawing<'a> {
    ui: &'a Ui,
    scene: &'a mut Scene,
    id: Id,
    scale: Scale,
    heap: &'a mut Heap,
}

impl Drawing<'_> {
    fn band(&mut self, band: Rect, handling: Option<Handling>) {
        let (marbles, digits) = (self.scale.marbles_size(self.heap), self.scale.digits_size());
        let (marbles, digits, label) = if self.scale.is_stacked {
            let digits = Align2::CENTER_BOTTOM.align_size_within_rect(digits, band.translate(vec2(0.5 * LABEL, 0.0)));
            (Align2::CENTER_TOP.align_size_within_rect(marbles, band), digits, digits.left_center())
        } else {
            let marbles = Align2::LEFT_CENTER.align_size_within_rect(marbles, band.translate(vec2(LABEL, 0.0)));
            (marbles, Align2::RIGHT_CENTER.align_size_within_rect(digits, band), marbles.left_center())
        };
        let style = Type::bold(26.0, self.scene.palette.ink);
        self.scene.text(label - vec2(12.0, 0.0), Align2::RIGHT_CENTER, self.heap.size, style);
        self.marbles(marbles, handling == Some(Handling::Marbles));
        self.digits(digits, handling == Some(Handling::Digits));
    }

    fn marbles(&mut self, rect: Rect, is_live: bool) {
        let (unit, palette) = (self.scale.unit, self.scene.palette);
        let place = |number: u64| vec2((number % LINE) as f32 + 0.5, ((number / LINE) as f32 + 0.5) * LINE_PITCH);
        let centres: Vec<Pos2> = (0..self.heap.size).map(|number| rect.min + unit * place(number)).collect();
        for &centre in &centres {
            self.scene.marble(centre, 0.37 * unit, false, 1.0);
        }
        let (mut rest, mut untied) = (centres.as_slice(), None);
        for size in self.heap.bundles().to_vec() {
            // Digits can ask for more marbles than there are.
            let Some((bundle, later)) = rest.split_at_checked(size as usize) else { break };
            let mut pen = Pen(2.5, palette.hint.fill);
            for (first, line) in boxes(bundle, 0.0, unit).into_iter().enumerate().filter(|_| is_live) {
                let name = msg!(bundles_untie, count = size, size = self.heap.size);
                let button = self.button(line, (rest.len(), first), &name);
                if button.hovered() {
                    pen.1 = palette.ink;
                }
                untied = untied.or(button.clicked().then_some(size));
            }
            self.bundle(bundle, pen, (palette.hint.fill, palette.hint.on_fill));
            rest = later;
        }
        let mut tied = None;
        for (count, &centre) in (1..).zip(rest).filter(|_| is_live) {
            let name = msg!(bundles_tie, count, size = self.heap.size);
            let button = self.button(Rect::from_center_size(centre, Vec2::splat(unit)), (rest.len() - count, 9), &name);
            if button.has_focus() || button.hovered() && !kit::is_touching(self.ui) {
                self.bundle(&rest[..count], Pen(1.5, palette.ink), (palette.ink, palette.surface));
            }
            tied = tied.or(button.clicked().then_some(count as u64));
        }
        if let Some(size) = untied {
            self.heap.untie(size);
        } else if let Some(size) = tied {
            self.heap.tie(size);
        }
    }

    fn button(&self, rect: Rect, salt: (usize, usize), name: &Message) -> egui::Response {
        let button = self.ui.interact(rect, self.id.with(salt), Sense::click());
        button.widget_info(|| WidgetInfo::labeled(Role::Button, true, name));
        button.on_hover_cursor(CursorIcon::PointingHand)
    }

    /// A ring, with the bundle's size on its last marble.
    fn bundle(&mut self, marbles: &[Pos2], pen: Pen, (fill, ink): (egui::Color32, egui::Color32)) {
        let unit = self.scale.unit;
        ring(self.scene, &boxes(marbles, -0.04, unit), 0.46 * unit, pen);
        if let Some(&last) = marbles.last() {
            self.scene.badge(last, &marbles.len().to_string(), (0.48 * unit).clamp(16.0, 30.0), fill, ink);
        }
    }

    fn digits(&mut self, rect: Rect, is_live: bool) {
        let (cell, palette) = (self.scale.cell, self.scene.palette);
        for (column, bit) in (0..self.scale.bits).rev().enumerate() {
            let at = pos2(rect.left() + (column as f32 + 0.5) * cell, rect.center().y);
            draw_place_value(self.scene, at - vec2(0.0, 0.5 * cell + 11.0), bit, FINGER);
            let count = self.heap.count_of(1 << bit);
            let name = msg!(columns_digit, worth = 1_u64 << bit, row = self.heap.size);
            if !is_live {
                self.scene.fill(Rect::from_center_size(at, Vec2::splat(0.82 * cell)), 0.18 * cell, palette.well);
            } else if digit_box(self.ui, self.scene, self.id.with(bit), at, cell, count > 0, &name) {
                self.heap.flip(bit);
            }
            let style = match count {
                0 => Type::plain(0.52 * cell, palette.soft_ink),
                1 => Type::bold(0.52 * cell, palette.ink),
                _ => Type::bold(0.52 * cell, palette.wrong.text),
            };
            self.scene.centred(at, count, style);
        }
        let (text, is_over) = (state(self.heap).to_string(), self.heap.total() > self.heap.size);
        let style = Type::plain(15.0, if is_over { palette.wrong.text } else { palette.soft_ink });
        self.scene.centred(rect.center_bottom() - vec2(0.0, 12.0), &text, style.fitting(&text, rect.width() + LABEL));
    }
}
