//! The parts that screens are built from.

pub mod arithmetic;
pub mod board;
pub mod commands;
pub mod kit;
pub mod live_game;
pub mod notices;
pub mod quiz;
pub mod shared_state;
