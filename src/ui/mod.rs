//! The window. Only this folder knows egui, and it holds no game logic.

mod app;
mod screens;
#[cfg(test)]
mod tests;
mod widgets;

#[cfg(feature = "frame-bench")]
pub use app::frame_bench::frame_times;
#[cfg(target_family = "wasm")]
pub use app::in_browser::launch;
#[cfg(not(target_family = "wasm"))]
pub use app::launch::launch;
