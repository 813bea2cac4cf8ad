//! The screens. None imports another: what two of them share is a widget.

pub mod explore;
pub mod homework;
pub mod induction;
pub mod learn;
pub mod marking;
pub mod play;
pub mod sets;
