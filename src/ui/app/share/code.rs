//! A QR code, drawn so that a camera can read it: black on white in either theme, and in whole pixels.

use crate::{picture::Bitmap, ui::widgets::kit, words::say};
use egui::{Color32, Context, Rect, Response, Role, Sense, TextureHandle, Ui, Vec2, WidgetInfo, pos2};
use qrcodegen::{QrCode, QrCodeEcc};

/// The white margin that the standard asks for, in modules.
const QUIET_ZONE: i32 = 4;
/// With fewer pixels to a module, cameras start to fail.
const CLEAR_PIXELS: f32 = 3.0;

pub struct Code {
    /// A texel for each module.
    texture: TextureHandle,
}

impl Code {
    /// `None` if the text is too long for any code.
    pub fn new(ctx: &Context, text: &str) -> Option<Self> {
        // A screen is not torn or stained, so large modules do more good than error correction.
        let code = QrCode::encode_text(text, QrCodeEcc::Low).ok()?;
        let places = -QUIET_ZONE..code.size() + QUIET_ZONE;
        let mut pixels = Vec::new();
        for y in places.clone() {
            pixels.extend(places.clone().map(|x| if code.get_module(x, y) { Color32::BLACK } else { Color32::WHITE }));
        }
        Some(Self { texture: kit::texture(ctx, Bitmap { size: [places.len(); 2], pixels }) })
    }

    fn modules(&self) -> f32 {
        self.texture.resolution_vec2().x
    }

    fn module_pixels(&self, ctx: &Context, room: f32) -> f32 {
        (room * ctx.pixels_per_point() / self.modules()).floor().max(1.0)
    }

    pub fn is_clear_in(&self, ctx: &Context, room: f32) -> bool {
        self.module_pixels(ctx, room) >= CLEAR_PIXELS
    }

    /// As large as fits in the middle of `room`. A click is a short cut for a button that keys can reach.
    pub fn show(&self, ui: &Ui, room: Rect) -> Response {
        let scale = ui.pixels_per_point();
        let pixels = Vec2::splat(self.modules() * self.module_pixels(ui, room.size().min_elem()));
        let corner = (room.center() * scale - pixels / 2.0).round();
        let rect = Rect::from_min_size(corner / scale, pixels / scale);
        ui.painter().image(self.texture.id(), rect, Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)), Color32::WHITE);
        let response = ui.interact(rect, ui.scope_id().with("code"), Sense::CLICK);
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, say!(share_code)));
        response
    }
}
