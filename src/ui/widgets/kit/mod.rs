//! The parts that every screen is built from.

mod button;
mod direction;
mod field;
mod frames;
mod icon;
mod job;
mod maths;
mod modal;
mod paint;
mod prose;
mod text;
pub mod theme;

pub use button::{Button, choice, menu, menu_item, segmented, switch};
pub use field::{Field, WordsBox, bubble, number_field, text_box, typed_digit, words_box};
pub use frames::{
    Height, Room, bottom_bar, field_width, left_panel, page, page_header, scroll_if_short, side_panel, stage, toolbar,
};
pub use icon::Icon;
pub use job::{Memo, install_executor, show_failure, show_progress, start};
pub use modal::modal;
pub use paint::{app_icon, paint, texture};
pub use prose::{announced_prose, prose};
pub use text::{Text, announce, card, note, one_line};
pub use theme::palette;
