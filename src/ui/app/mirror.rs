//! Describes the screen for `web/mirror.js`, which copies it into the page. A screen reader can't see into a canvas.

use egui::accesskit::{Action, Node, NodeId, Role, Toggled, TreeUpdate};
use rustc_hash::FxHashMap;
use serde::Serialize;

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Entry {
    /// As text, since a script's numbers are too short for it.
    pub id: String,
    /// In ARIA's words. Plain text has none.
    pub role: Option<&'static str>,
    pub text: String,
    /// What a field holds.
    pub value: Option<String>,
    /// Left, top, width and height, in the page's pixels.
    pub place: [i32; 4],
    pub is_on: Option<bool>,
    pub is_disabled: bool,
    pub is_announced: bool,
    pub has_focus: bool,
}

/// Everything that has words, in reading order.
pub fn entries(update: &TreeUpdate, pixels_per_point: f32) -> Vec<Entry> {
    let nodes: FxHashMap<NodeId, &Node> = update.nodes.iter().map(|(id, node)| (*id, node)).collect();
    let root = nodes.get(&egui::accesskit_root_id().accesskit_id());
    let mut waiting: Vec<NodeId> = root.map_or(&[][..], |root| root.children()).iter().rev().copied().collect();
    let mut entries = Vec::new();
    while let Some(id) = waiting.pop() {
        let Some(node) = nodes.get(&id) else { continue };
        waiting.extend(node.children().iter().rev());
        if let Some(entry) = entry(id, node, pixels_per_point.into()) {
            entries.push(Entry { has_focus: id == update.focus, ..entry });
        }
    }
    entries
}

fn entry(id: NodeId, node: &Node, scale: f64) -> Option<Entry> {
    let role = match node.role() {
        // These repeat the label that holds them.
        Role::TextRun => return None,
        Role::Label => None,
        Role::Button => Some("button"),
        Role::Tab => Some("tab"),
        Role::Link => Some("link"),
        Role::CheckBox => Some("checkbox"),
        Role::RadioButton => Some("radio"),
        Role::Slider => Some("slider"),
        Role::TextInput | Role::MultilineTextInput => Some("textbox"),
        Role::ProgressIndicator => Some("progressbar"),
        Role::Image | Role::Canvas => Some("img"),
        _ if node.supports_action(Action::Click) => Some("button"),
        _ => None,
    };
    let text = node.label().or(node.value()).filter(|text| !text.trim().is_empty())?;
    let bounds = node.bounds()?;
    let value = match node.numeric_value() {
        Some(number) => Some(number.to_string()),
        None => node.label().and(node.value()).map(String::from),
    };
    Some(Entry {
        id: id.0.to_string(),
        role,
        text: text.into(),
        value,
        place: [bounds.x0, bounds.y0, bounds.width(), bounds.height()].map(|points| (points * scale).round() as i32),
        is_on: node.toggled().map(|state| state == Toggled::True).or(node.is_selected()),
        is_disabled: node.is_disabled(),
        is_announced: node.live().is_some(),
        has_focus: false,
    })
}

#[test]
fn text_controls_and_announcements_are_mirrored_in_order() {
    use crate::ui::widgets::kit::announce;
    let ctx = egui::Context::default();
    ctx.set_missing_glyph_policy(egui::MissingGlyphPolicy::Tofu);
    ctx.enable_accesskit();
    let mut output = ctx.run_ui(egui::RawInput::default(), |ui| {
        ui.label("One marble");
        ui.add_enabled(false, egui::Button::new("Back"));
        ui.checkbox(&mut true, "Verdicts");
        announce(&ui.label("Right"));
    });
    output.textures_delta.clear();
    let tree = output.platform_output.accesskit_update.unwrap();
    let (small, large) = (entries(&tree, 1.0), entries(&tree, 2.0));
    let seen = small.iter().map(|entry| (entry.role, &*entry.text, entry.is_disabled, entry.is_on, entry.is_announced));
    assert_eq!(
        Vec::from_iter(seen),
        [
            (None, "One marble", false, None, false),
            (Some("button"), "Back", true, None, false),
            (Some("checkbox"), "Verdicts", false, Some(true), false),
            (None, "Right", false, None, true),
        ]
    );
    assert!(small[3].place[1] > 0 && large[3].place[1].abs_diff(2 * small[3].place[1]) <= 1);
}
