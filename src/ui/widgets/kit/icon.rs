//! Line icons on a grid of 24, so that they are sharp at any zoom.

use egui::{Color32, Painter, Pos2, Shape, Stroke, vec2};

/// Strokes apart by `|`. Each is a run of points; `o x y r` is a ring, `d x y r` a dot, and `f …` a filled shape.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Icon(&'static str);

impl Icon {
    pub const LEARN: Self = Self("12 7 8 5 3 5 3 18 8 18 12 20 16 18 21 18 21 5 16 5 12 7|12 7 12 20");
    pub const PLAY: Self = Self("o 12 7 4.5|o 6.5 16 4.5|d 17.5 16 4.5");
    pub const INDUCTION: Self =
        Self("3 15 8 15 8 20 3 20 3 15|f 15 14 22 14 22 21 15 21|18.5 11 17 7 14 5 10 5 7 7 5.5 11|3.5 7 5.5 11 10 10");
    pub const EXPLORE: Self = Self("3 4 3 20 21 20|7 15 11 9 15 13 20 6");
    pub const SETS: Self = Self("9 6 21 6|9 12 21 12|9 18 21 18|d 4 6 1.6|d 4 12 1.6|d 4 18 1.6");
    pub const COLLECT: Self = Self("3 6 19 6|3 12 12 12|3 18 10 18|18 12 18 21|13.5 16.5 22.5 16.5");
    pub const OPEN: Self = Self("3 19 3 5 9 5 11 8 19 8 19 11|3 19 6.5 11 22 11 19 19 3 19");
    pub const EXPORT: Self = Self("12 3 12 15|7 10 12 15 17 10|4 15 4 20 20 20 20 15");
    pub const SHARE: Self = Self("o 18 5.5 4.5|o 6 12 4.5|o 18 18.5 4.5|8.5 10.6 15.5 6.9|8.5 13.4 15.5 17.1");
    pub const SETTINGS: Self = Self("3 7 12 7|18 7 21 7|o 15 7 3.5|3 17 6 17|12 17 21 17|o 9 17 3.5");
    pub const NOTEBOOK: Self =
        Self("6 3 20 3 20 21 6 21 6 3|3 7.5 8 7.5|3 12 8 12|3 16.5 8 16.5|11.5 8 16.5 8|11.5 12 16.5 12");
    pub const PRINT: Self = Self("7 8 7 3 17 3 17 8|7 17 3 17 3 8 21 8 21 17 17 17|7 13 17 13 17 21 7 21 7 13");
    pub const PENCIL: Self = Self("4 20 5 15 16 4 20 8 9 19 4 20|13.5 6.5 17.5 10.5");
    pub const PICTURE: Self = Self("3 4 21 4 21 20 3 20 3 4|3 17 9 11 14 16 17 13 21 17|d 16 8.5 1.7");
    pub const DIAMOND: Self = Self("12 5 19 12 12 19 5 12 12 5");
    pub const SURPRISE: Self = Self("12 3 12 14|d 12 19.5 2");
    pub const EYE: Self = Self("2 12 6 7.5 12 5.5 18 7.5 22 12 18 16.5 12 18.5 6 16.5 2 12|d 12 12 3");
    pub const MAP: Self = Self(
        "4 4 10 4 10 10 4 10 4 4|14 4 20 4 20 10 14 10 14 4|4 14 10 14 10 20 4 20 4 14|14 14 20 14 20 20 14 20 14 14",
    );
    pub const BACK: Self = Self("15 5 8 12 15 19");
    pub const NEXT: Self = Self("9 5 16 12 9 19");
    pub const UP: Self = Self("6 15 12 9 18 15");
    pub const DOWN: Self = Self("6 9 12 15 18 9");
    pub const FIRST: Self = Self("18 5 11 12 18 19|6 5 6 19");
    pub const LAST: Self = Self("6 5 13 12 6 19|18 5 18 19");
    pub const RUN: Self = Self("f 7 4 20 12 7 20");
    pub const PAUSE: Self = Self("f 6 5 10 5 10 19 6 19|f 14 5 18 5 18 19 14 19");
    pub const UNDO: Self = Self("9 4 4 9 9 14|4 9 15 9 18.5 10.5 20 14 18.5 17.5 15 19 10 19");
    pub const REDO: Self = Self("15 4 20 9 15 14|20 9 9 9 5.5 10.5 4 14 5.5 17.5 9 19 14 19");
    pub const AGAIN: Self =
        Self("4 4 4 9.5 9.5 9.5|4.5 9 7.5 5.5 12 4 16.5 5.4 19.3 8.5 20 12 19.3 15.5 16.5 18.6 12 20 8 19 5 16");
    pub const HINT: Self =
        Self("9 17 8.5 14.5 6.3 12 5.8 8.5 7.6 5 12 3 16.4 5 18.2 8.5 17.7 12 15.5 14.5 15 17 9 17|10 21 14 21");
    pub const TICK: Self = Self("4 13 9.5 18 20 6");
    pub const CLOSE: Self = Self("6 6 18 18|18 6 6 18");
    pub const PLUS: Self = Self("12 5 12 19|5 12 19 12");
    pub const MINUS: Self = Self("5 12 19 12");
    pub const FIT: Self = Self("4 9 4 4 9 4|15 4 20 4 20 9|20 15 20 20 15 20|9 20 4 20 4 15");
    pub const DICE: Self = Self("4 4 20 4 20 20 4 20 4 4|d 8.5 8.5 1.5|d 12 12 1.5|d 15.5 15.5 1.5");
    pub const MORE: Self = Self("d 5 12 2|d 12 12 2|d 19 12 2");
    pub const MENU: Self = Self("d 12 4.5 2.2|d 12 12 2.2|d 12 19.5 2.2");
    pub const DELETE: Self = Self("8 5 22 5 22 19 8 19 2 12 8 5|11.5 9 17.5 15|17.5 9 11.5 15");
    pub const GLOSSARY: Self = Self("2 19 7.5 5 13 19|4 14.5 11 14.5|16 10.5 22 10.5 16 19 22 19");
    pub const WORDS: Self = Self("4 6 20 6|4 12 20 12|4 18 13 18");
    pub const INFO: Self = Self("o 12 12 10|12 11 12 17|d 12 7.5 1.3");

    pub fn paint(self, painter: &Painter, centre: Pos2, size: f32, colour: Color32) {
        let (scale, stroke) = (size / 24.0, Stroke::new((size / 12.0).max(1.5), colour));
        for part in self.0.split('|') {
            let numbers: Vec<f32> = part.split(' ').filter_map(|number| number.parse().ok()).collect();
            let points: Vec<Pos2> =
                numbers.as_chunks().0.iter().map(|&[x, y]| centre + vec2(x - 12.0, y - 12.0) * scale).collect();
            painter.add(match part.as_bytes()[0] {
                b'o' => Shape::circle_stroke(points[0], numbers[2] * scale - stroke.width, stroke),
                b'd' => Shape::circle_filled(points[0], numbers[2] * scale, colour),
                b'f' => Shape::convex_polygon(points, colour, Stroke::NONE),
                _ if points.first() == points.last() => Shape::closed_line(points[1..].into(), stroke),
                _ => Shape::line(points, stroke),
            });
        }
    }
}
