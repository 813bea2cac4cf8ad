//! Keeps the keyboard's focus visible: one ring for every kind of control, scrolled into view.

use crate::ui::widgets::kit::{palette, theme};
use egui::{
    Context, Event, Id, LayerId, Order, StrokeKind,
    accesskit::{Action, ActionRequest, TreeId},
};

#[derive(Default)]
pub struct Focus {
    last: Option<Id>,
    is_hidden: bool,
    /// An on-screen keyboard that opens makes the window shorter.
    window_height: f32,
}

impl Focus {
    /// Asks for the scroll as a screen reader would, which works for any control in any scroll area.
    pub fn before_screens(&mut self, ctx: &Context) {
        if self.is_hidden
            && let Some(id) = self.last
        {
            self.is_hidden = false;
            let request = ActionRequest {
                action: Action::ScrollIntoView,
                target_tree: TreeId::ROOT,
                target_node: id.accesskit_id(),
                data: None,
            };
            ctx.input_mut(|input| input.events.push(Event::AccessKitActionRequest(request)));
        }
    }

    pub fn after_screens(&mut self, ctx: &Context) {
        let id = ctx.memory(|memory| memory.focused());
        let height = ctx.content_rect().height();
        let has_moved = self.last != id || height < self.window_height;
        (self.last, self.window_height) = (id, height);
        let Some(focused) = id.and_then(|id| ctx.read_response(id)) else { return };
        if has_moved && focused.interact_rect != focused.rect {
            self.is_hidden = true;
            ctx.request_repaint();
        }
        if focused.interact_rect.is_positive() {
            let painter = ctx.layer_painter(LayerId::new(Order::Tooltip, Id::unique("focus")));
            painter.rect_stroke(
                focused.interact_rect,
                theme::RADIUS,
                (2.0, palette(ctx).accent.fill),
                StrokeKind::Outside,
            );
        }
    }
}
