//! What goes into a file, ready for the platform to write.

use super::{TableFormat, Warning, write_table};
use crate::study::explore::Sweep;
use std::{
    io::{self, Write},
    sync::Arc,
};

pub enum Contents {
    Bytes(Vec<u8>, Warning),
    /// A table may be far larger than its sweep, so it is written as it is made.
    Table {
        sweep: Arc<Sweep>,
        format: TableFormat,
        columns: Option<usize>,
    },
}

impl Contents {
    pub fn write_to(&self, out: &mut dyn Write) -> io::Result<()> {
        match self {
            Self::Bytes(bytes, _) => out.write_all(bytes),
            Self::Table { sweep, format, columns } => write_table(out, sweep, *format, *columns),
        }
    }

    pub fn warning(self) -> Warning {
        match self {
            Self::Bytes(_, warning) => warning,
            Self::Table { .. } => None,
        }
    }
}
