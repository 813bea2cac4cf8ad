//! Starts the app in a page, and does there what eframe leaves undone.

use super::{App, Start, mirror};
use crate::{
    platform::browser::host::{self, script},
    ui::widgets::{commands::screen_has_keys, kit},
};
use egui::{
    Context, Event, FullOutput, RawInput, ViewportCommand,
    accesskit::{Action, ActionRequest, NodeId, TreeId, TreeUpdate},
    epaint::ClippedShape,
};
use std::{cell::RefCell, rc::Rc};
use wasm_bindgen::{JsCast, closure::Closure};

/// The longest that the last picture stays on show while a reply is awaited, in milliseconds.
const GRACE: f64 = 60.0;

struct InBrowser {
    app: App,
    mirrored: Rc<RefCell<Mirrored>>,
    /// What is on show, and since when it has been out of date.
    picture: Vec<ClippedShape>,
    held_since: Option<f64>,
}

/// What passes between the frames and `web/mirror.js`.
#[derive(Default)]
struct Mirrored {
    tree: Option<TreeUpdate>,
    actions: Vec<ActionRequest>,
}

/// The same program runs in the page and in each of its workers.
pub fn launch() {
    std::panic::set_hook(Box::new(|panic| script::report_panic(panic.payload_as_str().unwrap_or_default())));
    if script::is_worker() {
        return host::serve_requests();
    }
    wasm_bindgen_futures::spawn_local(async {
        let create = |context: &eframe::CreationContext| Ok(Box::new(InBrowser::new(&context.egui_ctx)) as _);
        let (canvas, options) = (script::canvas().unchecked_into(), eframe::WebOptions::default());
        match eframe::WebRunner::new().start(canvas, options, Box::new(create)).await {
            Ok(()) => script::show_app(),
            Err(cause) => script::report_no_graphics(cause),
        }
    });
}

impl InBrowser {
    fn new(ctx: &Context) -> Self {
        if script::has_coarse_pointer() {
            kit::assume_finger(ctx);
        }
        let app = App::new(ctx, host::platform_of(ctx), Start::default());
        let mirrored = Rc::default();
        start_mirror(ctx, &mirrored);
        Self { app, mirrored, picture: Vec::new(), held_since: None }
    }

    /// Even a worker's quickest reply misses the frame that asked for it, and that frame would flash "Working…".
    fn hold_picture(&mut self, ctx: &Context, output: &mut FullOutput) {
        let now = script::now();
        let textures = &output.textures_delta;
        let font_changes = textures.set.get(&egui::TextureId::default());
        let is_spoilt = !textures.free.is_empty() || font_changes.into_iter().flatten().any(|change| change.is_whole());
        if script::has_fresh_task() && !is_spoilt && now - *self.held_since.get_or_insert(now) < GRACE {
            output.shapes.clone_from(&self.picture);
            ctx.request_repaint();
        } else {
            self.picture.clone_from(&output.shapes);
            // While a slider is dragged, one request follows another, and the picture must keep moving.
            if !script::has_fresh_task() {
                self.held_since = None;
            }
        }
    }
}

fn start_mirror(ctx: &Context, mirrored: &Rc<RefCell<Mirrored>>) {
    ctx.enable_accesskit();
    let (shared, shown) = (mirrored.clone(), ctx.clone());
    let describe = move || {
        let entries = mirror::entries(shared.borrow().tree.as_ref()?, shown.zoom_factor());
        serde_json::to_string(&entries).ok()
    };
    let (shared, woken) = (mirrored.clone(), ctx.clone());
    let act = move |id: String, is_click: bool| {
        let Ok(id) = id.parse() else { return };
        let action = if is_click { Action::Click } else { Action::ScrollIntoView };
        let request = ActionRequest { action, target_tree: TreeId::ROOT, target_node: NodeId(id), data: None };
        shared.borrow_mut().actions.push(request);
        woken.request_repaint();
    };
    script::on_mirror(
        Closure::<dyn Fn() -> Option<String>>::new(describe).into_js_value(),
        Closure::<dyn Fn(String, bool)>::new(act).into_js_value(),
    );
}

impl eframe::App for InBrowser {
    fn raw_input_hook(&mut self, _: &Context, input: &mut RawInput) {
        input.events.extend(self.mirrored.borrow_mut().actions.drain(..).map(Event::AccessKitActionRequest));
    }

    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        if script::take_left_full_screen() {
            self.app.shell.projector = false;
        }
        self.app.show(ui);
        script::note_dialog(!screen_has_keys(ui));
    }

    fn output_hook(&mut self, ctx: &Context, output: &mut FullOutput) {
        for command in output.viewport_output.values().flat_map(|viewport| &viewport.commands) {
            if let ViewportCommand::Fullscreen(is_wanted) = command {
                script::set_full_screen(*is_wanted);
            }
        }
        if let Some(tree) = output.platform_output.accesskit_update.take() {
            self.mirrored.borrow_mut().tree = Some(tree);
            script::mirror_soon();
        }
        self.hold_picture(ctx, output);
    }
}
