//! Worksheets and the notebook, as pages of paper in black and white. Sizes are in points.

mod lines;
mod notebook;
pub mod worksheet;
