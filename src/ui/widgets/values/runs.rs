//! A stack built up from the bottom, a run at a time, with the value of each step.

use super::{TAG_HEIGHT, allocate, draw_tag, name, show_refusal, speak};
use crate::{
    game::Position,
    picture::{
        Pen, Scene, Type,
        stack::{column, draw_stack, lone_stack},
    },
    requests::TraceStrip,
    study::trace::Node,
    ui::widgets::{
        board::rule_banner,
        kit::{self, Memo, Room, Text, paint, palette},
    },
    words::{msg, phrase},
};
use egui::{Align2, Id, Rect, Ui, pos2, vec2};

const ABOVE: f32 = TAG_HEIGHT + 14.0;
const BELOW: f32 = 32.0;
/// A smaller marble has no room for a number.
const LEAST_NUMBERED: f32 = 22.0;

pub struct Runs {
    position: Position,
    /// How many steps wear their values from the start.
    known: usize,
    /// Its nodes are the stack's lowest 0, 1, 2, … marbles.
    trace: Memo<TraceStrip>,
}

impl Runs {
    pub fn new(position: Position, known: usize) -> Self {
        Self { position, known, trace: Memo::default() }
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn show(&mut self, ui: &mut Ui, is_solved: bool) {
        rule_banner(ui, &self.position, |_| None);
        let (known, stage_height) = (if is_solved { usize::MAX } else { self.known }, ui.available_height());
        kit::scrolling(ui, Id::unique("runs"), |ui| {
            let Some(stack) = lone_stack(&self.position) else {
                Text::new(msg!(values_not_a_stack, position = self.position)).show(ui);
                return;
            };
            let trace = match self.trace.get(ui, TraceStrip { position: self.position.clone() }) {
                Some(Ok(trace)) => trace,
                Some(Err(why)) => return show_refusal(ui, why),
                None => return self.trace.show_wait(ui, phrase!(calculator_working)),
            };
            let (mut steps, mut beneath) = (Vec::new(), 0);
            for &run in stack.iter().rev() {
                steps.extend(trace.nodes.get(beneath + 1..=beneath + run as usize));
                beneath += run as usize;
            }
            show_steps(ui, &steps, known, stage_height);
        });
    }
}

/// Each step stands to the right of the one that it is built on, whose value is thus beside its top run.
///
/// A step is the stacks that its run makes, as that grows a marble at a time.
fn show_steps(ui: &mut Ui, steps: &[&[Node]], known: usize, stage_height: f32) {
    let Some([.., whole]) = steps.last() else { return };
    let (palette, tallest) = (palette(ui), whole.position.pieces() as f32);
    let pitch = (ui.available_width() / steps.len() as f32).min(150.0);
    let room = if Room::of(ui).scrolls() { 220.0 } else { stage_height - ABOVE - BELOW - 16.0 };
    let unit = (room / tallest).clamp(14.0, 56.0).min(0.42 * pitch);
    let (rect, response) = allocate(ui, ABOVE + tallest * unit + BELOW, stage_height);
    let mut scene = Scene::new(rect, palette);
    for (place, growing) in steps.iter().enumerate() {
        let Some(step) = growing.last() else { continue };
        let Some(stack) = lone_stack(&step.position) else { continue };
        let top_run = growing.len();
        let across = place as f32 - (steps.len() - 1) as f32 / 2.0;
        let foot = pos2(rect.center().x + across * pitch, rect.bottom() - BELOW);
        let marbles = column(foot, stack.count(), unit);
        let run = marbles.with_max_y(marbles.top() + top_run as f32 * unit);
        if place > 0 {
            let level = run.left_bottom() - vec2(0.2 * unit, 0.0);
            scene.line([level - vec2(pitch - 1.4 * unit, 0.0), level], Pen(1.5, palette.line));
        }
        scene.fill(marbles.expand(0.12 * unit), 0.6 * unit, palette.well);
        draw_stack(&mut scene, &stack, foot, unit);
        scene.outline(run.expand2(vec2(0.04 * unit, 0.0)), 0.52 * unit, Pen(2.0, palette.hint.fill));
        let length = Type::bold((0.45 * unit).clamp(14.0, 20.0), palette.hint.text);
        scene.text(run.right_center() + vec2(0.12 * unit + 5.0, 0.0), Align2::LEFT_CENTER, top_run, length);

        let value = (place < known).then_some(step.value);
        if value.is_some() && unit >= LEAST_NUMBERED {
            number_marbles(&mut scene, run, growing);
        }
        draw_tag(&mut scene, marbles.center_top() - vec2(0.0, ABOVE - 0.5 * TAG_HEIGHT - 2.0), pitch - 2.0, value);
        let name = name(&step.position);
        let style = Type::plain(15.0, palette.ink).fitting(&name, 1.2 * pitch);
        scene.centred(foot + vec2(0.0, BELOW - 11.0), name, style);
        speak(ui, &response, marbles, place, &step.position, value);
    }
    paint(ui.painter(), &scene);
}

/// Writes on each marble of a run the value of the stack up to there.
fn number_marbles(scene: &mut Scene, run: Rect, growing: &[Node]) {
    let (palette, unit) = (scene.palette, run.width());
    let radius = (0.24 * unit).max(7.5);
    for (height, node) in growing.iter().enumerate() {
        let centre = run.center_bottom() - vec2(0.0, (height as f32 + 0.5) * unit);
        scene.circle(centre, radius, palette.surface, Pen::NONE);
        scene.centred(centre, node.value, Type::bold(1.5 * radius, palette.ink).fitting(node.value, 1.8 * radius));
    }
}
