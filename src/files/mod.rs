//! Everything that is read from or written to disk.

mod disk;
mod document;
mod ending;
mod home;
mod pdf;
mod progress;
mod ready_made;
mod records;
mod recovery;
mod svg;
mod table;
#[cfg(test)]
pub mod tests;

pub use disk::{FileError, Place, Stamp, decode, read_text, stamp, write_bytes};
pub use document::{open_set, read_set, save_set, set_text};
pub use ending::{check_ending, with_ending};
pub use home::{Home, Session};
pub use pdf::save_worksheet;
pub use progress::{Progress, ProgressChange, Screen, Theme};
pub use ready_made::ready_made_sets;
pub use records::{MAX_POSITIONS, from_ron};
pub use recovery::{Origin, Recovery, Unsaved};
#[cfg(test)]
pub use svg::png;
pub use svg::save_picture;
pub use table::{TableFormat, save_table, write_table};

/// Something that the user should know about a file that was saved.
pub type Warning = Option<String>;
