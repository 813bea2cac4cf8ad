//! The formats of everything that is read or written. The platform does the reading and writing.

mod disk;
mod document;
mod encoding;
mod ending;
mod error;
mod location;
mod outline;
mod pdf;
mod progress;
mod raster;
mod ready_made;
mod records;
mod recovery;
mod session;
mod svg;
mod table;
#[cfg(test)]
pub mod tests;

#[cfg(test)]
pub use disk::Home;
pub use disk::{decode, read_text, save_commented_set, write_bytes};
pub use document::{open_set, read_set, save_set, set_text};
pub use encoding::{MAX_FILE_BYTES, text_of_file};
pub use ending::{check_ending, with_ending};
pub use error::{Access, Cause, FileError, Place};
pub use location::Location;
pub use pdf::save_worksheet;
pub use progress::{Progress, ProgressChange, Screen, Theme};
#[cfg(test)]
pub use raster::png;
pub use ready_made::ready_made_sets;
pub use records::{MAX_POSITIONS, from_ron};
pub use recovery::{Origin, Stamp, Unsaved};
pub use session::Session;
pub use svg::save_picture;
pub use table::{TableFormat, save_table, write_table};

use crate::words::Message;

/// Something that the user should know about a file that was saved.
pub type Warning = Option<Message>;
