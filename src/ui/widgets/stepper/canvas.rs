//! A trace on screen, with pan and zoom.

use crate::{
    picture::{Scene, induction::Frame},
    ui::widgets::kit::{Button, Icon, Room, paint, palette},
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
        let response =
            ui.interact(rect, ui.scope_id().with(("canvas", frame.trace.start.convention)), Sense::CLICK | Sense::DRAG);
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
        let is_small = fitting(frame.margin()) < 0.7;
        let fit = fitting(frame.margin().max(vec2(if is_small { 38.0 } else { 0.0 }, 0.0)));
        let before = self.chosen.unwrap_or((extent.center(), fit));
        let (mut centre, mut scale) = before;
        let transform = |centre: egui::Pos2, scale: f32| TSTransform::new(rect.center() - centre * scale, scale);

        centre -= response.drag_delta() / scale;
        if let Some(pointer) = response.hover_pos() {
            let zoom = ui.input(|input| input.zoom_delta()) * (Room::wheel(ui) / 300.0).exp();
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
            clicked = in_sight().find(|(_, cell)| cell.contains(at)).map(|(node, _)| node);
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
            let corner = Rect::from_min_size(rect.right_top() - vec2(34.0, 0.0), vec2(34.0, 110.0));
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
