//! The window. Only this folder knows egui and rfd, and it holds no game logic.

mod app;
#[cfg(feature = "frame-bench")]
pub mod bench;
mod board;
mod clipboard;
mod command;
mod desktop;
mod dialogs;
mod explore;
mod fallback_fonts;
mod filing;
mod focus;
mod induction;
mod kit;
mod launch;
mod learn;
mod notices;
mod play;
mod quiz;
mod rail;
mod runner;
mod saver;
mod sets;
mod settings;
mod shell;
#[cfg(test)]
mod tests;
mod typeahead;
mod working;

pub use launch::launch;
