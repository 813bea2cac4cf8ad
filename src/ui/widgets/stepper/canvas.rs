//! A trace on screen, with pan and zoom.

use crate::{
    picture::{Scene, induction::Frame},
    ui::widgets::kit::{self, Button, FINGER, Icon, Room, paint, palette},
    words::{phrase, say, text},
};
use egui::{Align, CursorIcon, Layout, Rect, Role, Sense, Ui, UiBuilder, Vec2, WidgetInfo, emath::TSTransform, vec2};

/// With more nodes than this in sight, they are too small to name one by one.
const MOST_NAMED: usize = 400;

/// The point in the middle and the scale, or `None` to fit the whole picture.
#[derive(Clone, Copy, Default)]
pub struct Camera {
    chosen: Option<(egui::Pos2, f32)>,
    followed: Option<usize>,
}

impl Camera {
    /// Returns a node that was clicked.
    pub fn show(&mut self, ui: &mut Ui, rect: Rect, frame: Frame) -> Option<usize> {
        // A picture that is all in sight leaves a finger's drag to the page.
        let is_still = kit::has_finger(ui) && self.chosen.is_none();
        let sense = if is_still { Sense::CLICK } else { Sense::CLICK | Sense::DRAG };
        let response = ui.interact(rect, ui.scope_id().with(("canvas", frame.trace.start.convention)), sense);
        response.widget_info(|| {
            WidgetInfo::labeled(
                Role::Canvas,
                true,
                say!(
                    stepper_picture,
                    view = frame.trace.view.name(),
                    position = text::shortened(&frame.trace.start, 80)
                ),
            )
        });
        let extent = frame.extent();
        let fitting = |margin: Vec2| ((rect.size() - 2.0 * margin) / extent.size()).min_elem().clamp(0.002, 2.2);
        // A picture small enough to need the zoom buttons leaves room for them.
        let button = kit::control_height(ui);
        let is_small = fitting(frame.margin()) < if kit::has_finger(ui) { 0.4 } else { 0.7 };
        let fit = fitting(frame.margin().max(vec2(if is_small { button + 4.0 } else { 0.0 }, 0.0)));
        let before = self.chosen.unwrap_or((extent.center(), fit));
        let (mut centre, mut scale) = before;
        let transform = |centre: egui::Pos2, scale: f32| TSTransform::new(rect.center() - centre * scale, scale);

        let (shift, zoom_at) = match kit::pinch(&response) {
            Some(fingers) => (fingers.translation_delta, Some((fingers.center_pos, fingers.zoom_delta))),
            None => {
                let zoom = ui.input(|input| input.zoom_delta()) * (Room::wheel(ui) / 300.0).exp();
                (response.drag_delta(), response.hover_pos().map(|pointer| (pointer, zoom)))
            }
        };
        centre -= shift / scale;
        if let Some((pointer, zoom)) = zoom_at {
            let zoomed = (scale * zoom).clamp(fit.min(scale), 3.0);
            centre += (pointer - rect.center()) * (1.0 / scale - 1.0 / zoomed);
            scale = zoomed;
        }
        // A new step that is out of sight is brought into view.
        let focus = frame.focus.map(|step| step.node);
        if let Some(node) = focus
            && self.followed != focus
        {
            self.followed = focus;
            if !rect.contains_rect(transform(centre, scale) * frame.rect(node)) {
                centre = frame.centre(node);
            }
        }

        let camera = transform(centre, scale);
        let mut scene = Scene::new(rect, palette(ui));
        frame.draw(&mut scene, camera);
        paint(&ui.painter_at(rect), &scene);
        let in_sight = || {
            (0..frame.trace.nodes.len())
                .map(|node| (node, camera * frame.rect(node)))
                .filter(|(_, cell)| rect.intersects(*cell))
        };
        let mut clicked = None;
        if response.clicked()
            && let Some(at) = response.interact_pointer_pos()
        {
            let reach = if kit::is_touching(ui) { 0.5 * FINGER } else { 0.0 };
            let near = in_sight().map(|(node, cell)| (node, cell.distance_to_pos(at))).filter(|near| near.1 <= reach);
            clicked = near.min_by(|a, b| a.1.total_cmp(&b.1)).map(|near| near.0);
        }
        let named: Vec<_> = if in_sight().nth(MOST_NAMED).is_none() { in_sight().collect() } else { Vec::new() };
        for (node, cell) in named {
            let button = ui
                .interact(cell.intersect(rect), response.id.with(node), Sense::CLICK)
                .on_hover_cursor(CursorIcon::PointingHand);
            button.widget_info(|| WidgetInfo::labeled(Role::Button, true, frame.name(node)));
            if button.clicked() {
                clicked = Some(node);
            }
        }

        let mut fits = false;
        if is_small || self.chosen.is_some() {
            let corner = Rect::from_min_size(rect.right_top() - vec2(button, 0.0), vec2(button, 3.0 * button + 8.0));
            ui.painter().rect_filled(corner, 9.0, palette(ui).surface.gamma_multiply(0.9));
            let ui = &mut ui.new_child(UiBuilder::new().max_rect(corner).layout(Layout::top_down(Align::Center)));
            ui.spacing_mut().item_spacing = Vec2::splat(4.0);
            for (icon, label, factor) in
                [(Icon::PLUS, phrase!(stepper_zoom_in), 1.6), (Icon::MINUS, phrase!(stepper_zoom_out), 1.0 / 1.6)]
            {
                if Button::icon_only(icon, label).clicked(ui) {
                    if self.chosen.is_none()
                        && let Some(node) = focus
                    {
                        centre = frame.centre(node);
                    }
                    scale = (scale * factor).clamp(fit, 3.0);
                }
            }
            fits = Button::icon_only(Icon::FIT, phrase!(stepper_fit)).clicked(ui);
        }
        if fits || (centre, scale) != before {
            self.chosen = if fits || scale <= fit { None } else { Some((extent.clamp(centre), scale)) };
        }
        clicked
    }
}
