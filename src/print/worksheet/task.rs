//! One problem, worked out once, and then set in a column of any width.

use super::{
    Edition,
    column::{BODY, BOX_PEN, Column, FINE_PRINT, SMALL, STRONG},
    room,
};
use crate::{
    game::{
        Known, Pile, Position,
        board::{Figure, marbles::Shape},
    },
    picture::{
        Scene, Type,
        board::{Arrangement, Layout, Marks, Style},
        sheet::PALETTE,
    },
    solve::Solver,
    study::{
        Problem,
        answer::ModelAnswer,
        homework::Ask,
        trace::{Trace, View},
    },
    words::{Message, msg, say, text},
};
use emath::{Align2, Pos2, Rect, Vec2, pos2, vec2};
use std::ops::RangeInclusive;

/// Longer titles and notes are cut short on paper, in characters.
pub const MOST_TITLE: usize = 300;
const MOST_NOTES: usize = 6_000;
/// The largest heap that gets a strip to fill in.
const LONGEST_STRIP: u128 = 43;
const STRIP_CELL: RangeInclusive<f32> = 15.5..=19.5;
/// The width of a marble's slot on a board that would be taller than `TALL_BOARD`.
const SMALL_UNIT: f32 = 12.5;
const TALL_BOARD: f32 = 130.0;
/// A taller board gives way to its notation.
const TALLEST_BOARD: f32 = 420.0;

pub struct Task {
    number: usize,
    /// With the position that is printed.
    problem: Problem,
    /// The position that the teacher's solution is about, where a pupil has another.
    model: Option<Position>,
    arrangement: Arrangement,
    /// What the head of the sheet does not say.
    rules: Option<Message>,
    strip: Option<Trace>,
    /// Whether it is the first on the sheet to have a strip of its kind, and so says what to do with it.
    pub explains_strip: bool,
    /// Only in a key.
    answer: Option<Known<ModelAnswer>>,
}

impl Task {
    pub fn new(
        number: usize,
        problem: &Problem,
        position: &Position,
        rules: Option<Message>,
        edition: Edition,
        solver: &mut Solver,
    ) -> Self {
        let has_strip = problem.ask() != Ask::Play
            && View::fitting(position)[0] == View::Strip
            && position.pieces() <= LONGEST_STRIP
            && position.piles[0].game().is_one_number();
        Self {
            number,
            problem: Problem { position: position.clone(), game: None, ..problem.clone() },
            model: Some(super::own_position(problem)).filter(|&own| own != position).cloned(),
            arrangement: Arrangement::of(position),
            rules,
            strip: if has_strip { Trace::of(position, View::Strip, &solver.budget().brief()).ok() } else { None },
            explains_strip: false,
            answer: (edition == Edition::Key).then(|| ModelAnswer::of(position, problem.ask(), solver)),
        }
    }

    /// Whether its strip is for values, if it has one.
    pub fn strip_kind(&self) -> Option<bool> {
        self.strip.as_ref().map(|_| self.problem.ask() == Ask::Value)
    }

    /// The marbles shrink a little where that saves much height.
    fn layout(&self, style: &Style, width: f32) -> Layout<'_> {
        // Lines of marbles have their labels beneath them, and so are clear side by side.
        let is_line =
            |pile: &Pile| matches!(pile.figure(), Figure::Marbles(marbles) if matches!(marbles.shape(), Shape::Line));
        let keeps_heaps_apart = !self.problem.position.piles.iter().all(is_line);
        let with = |unit| {
            let style = Style { unit: (unit, unit), keeps_heaps_apart, ..style.clone() };
            Layout::new(&self.arrangement, &style, Rect::from_min_size(Pos2::ZERO, vec2(width, 1.0)))
        };
        // A huge pile's number is written inside it, and must stay legible.
        if self.arrangement.typing_advice().is_some() {
            return with(super::UNITS[0]);
        }
        let (usual, small) = (with(style.unit.0), with(SMALL_UNIT));
        let saves_lines = small.height / small.unit < 0.75 * usual.height / usual.unit;
        if saves_lines || usual.height > TALL_BOARD { small } else { usual }
    }

    /// Whether the board can be this narrow and still be read, without growing much taller than at `full_width`.
    pub fn suits(&self, style: &Style, width: f32, full_width: f32) -> bool {
        // A line of marbles that is wrapped seems to have more ends than it has.
        let is_wrapped = |pile: &Pile| match pile.figure() {
            Figure::Marbles(marbles) if matches!(marbles.shape(), Shape::Row | Shape::Line) => {
                (marbles.count() as f32 + 2.0) * SMALL_UNIT > width
            }
            _ => false,
        };
        let narrow = self.layout(style, width);
        !self.problem.position.piles.iter().any(is_wrapped)
            && narrow.unit >= 0.95 * SMALL_UNIT
            && narrow.height <= TALL_BOARD.max(2.0 * self.layout(style, full_width).height)
    }

    pub fn set(&self, style: &Style, width: f32) -> Column {
        let (mut column, problem) = (Column::new(width), &self.problem);
        let heading = Type::bold(11.5, PALETTE.ink);
        column.slice(0.0).text(
            pos2(-5.0, 0.68 * heading.size),
            Align2::RIGHT_CENTER,
            format!("{}.", self.number),
            heading,
        );
        column.write(text::shortened(problem.heading(), MOST_TITLE), heading);
        column.slice(2.0);
        if let Some(rules) = &self.rules {
            column.write(rules, FINE_PRINT);
            column.slice(2.0);
        }
        column.note(&text::shortened(&problem.notes, MOST_NOTES));
        self.board(&mut column, style);
        self.strip(&mut column);
        column.write(room::question(problem.ask(), &problem.position), STRONG);
        match &self.answer {
            None => room::leave_room(&mut column, problem.ask(), &problem.position),
            Some(answer) => self.answer(&mut column, answer),
        }
        column
    }

    fn board(&self, column: &mut Column, style: &Style) {
        let layout = self.layout(style, column.width);
        let is_drawn = layout.height <= TALLEST_BOARD;
        if !is_drawn || self.arrangement.hides_numbers() {
            column.write(text::shortened(&self.problem.position, 2000), BODY);
        }
        if is_drawn {
            let mut board = Scene::new(Rect::EVERYTHING, PALETTE);
            layout.draw(&mut board, &Marks::default());
            // It starts at the left like the words, but for the room that the piles' letters take.
            let letters =
                if self.problem.position.is_numbers() && self.problem.position.piles.len() == 1 { 0.3 } else { 1.4 };
            let shift = (letters * layout.unit - layout.extent().left()).min(0.0);
            column.slice(layout.height + 10.0).place(board, vec2(shift, 4.0));
        }
    }

    fn strip(&self, column: &mut Column) {
        let (Some(trace), Some(has_values)) = (&self.strip, self.strip_kind()) else { return };
        if self.explains_strip {
            column.write(if has_values { say!(worksheet_strip_values) } else { say!(worksheet_strip) }, SMALL);
        }
        let lines = trace.nodes.len().div_ceil((column.width / STRIP_CELL.start()) as usize);
        let across = trace.nodes.len().div_ceil(lines);
        let side = (column.width / across as f32).min(*STRIP_CELL.end());
        for (line, nodes) in trace.nodes.chunks(across).enumerate() {
            let slice = column.slice(side + 13.0);
            for (place, node) in nodes.iter().enumerate() {
                let cell = Rect::from_min_size(pos2(place as f32 * side, 12.0), Vec2::splat(side));
                slice.centred(cell.center_top() - vec2(0.0, 5.5), line * across + place, Type { size: 7.5, ..SMALL });
                if self.answer.is_none() {
                    slice.outline(cell, 0.0, BOX_PEN);
                    continue;
                }
                let outcome = node.value.outcome();
                slice.boxed(cell, 0.0, PALETTE.outcome(outcome).fill, BOX_PEN);
                let mark = if has_values { node.value.to_string() } else { outcome.letter().to_string() };
                slice.centred(cell.center(), mark, STRONG);
            }
        }
        column.slice(7.0);
    }

    fn answer(&self, column: &mut Column, answer: &Known<ModelAnswer>) {
        if let (Ok(answer), Ask::WhoWins) = (answer, self.problem.ask()) {
            room::outcome_boxes(column, Some(answer.outcome));
        }
        column.slice(3.0);
        column.shaded(|column| {
            match answer {
                Ok(answer) => {
                    column.write(&answer.verdict, STRONG);
                    column.write(Message::paragraph(answer.working.clone()), FINE_PRINT);
                }
                Err(limit) => column.write(msg!(analysis_unknown, limit), BODY),
            }
            if self.problem.solution.trim().is_empty() {
                return;
            }
            column.slice(4.0);
            let heading = match &self.model {
                Some(model) => msg!(worksheet_solution_of, position = text::shortened(model, 80)),
                None => msg!(worksheet_solution),
            };
            column.write(heading, Type { bold: true, ..SMALL });
            column.note(&text::shortened(&self.problem.solution, MOST_NOTES));
        });
    }
}
