//! Everything that is read from or written to disk.

mod disk;
mod document;
mod home;
mod pdf;
mod progress;
mod records;
mod recovery;
mod svg;
mod table;
#[cfg(test)]
pub mod tests;

pub use disk::{FileError, Place, Stamp, decode, read_text, stamp, write_atomically, write_bytes};
pub use document::{open_set, read_set, save_set, set_text};
pub use home::Home;
pub use pdf::save_worksheet;
pub use progress::{Progress, Screen, Theme};
pub use records::from_ron;
pub use recovery::{Origin, Recovery, Unsaved};
pub use svg::save_picture;
pub use table::{TableFormat, write_table};
