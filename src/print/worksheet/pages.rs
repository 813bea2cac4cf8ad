//! Packs problems onto pages by their real heights, two abreast where they are small.

use super::{
    Edition, Paper,
    column::{BODY, Column, FINE_PEN, STRONG},
    task::Task,
};
use crate::{
    game::{Budget, Known},
    picture::{
        Scene, Type,
        board::Style,
        fonts,
        sheet::{PALETTE, Sheet},
    },
    words::{Message, msg, say},
};
use emath::{Align2, pos2, vec2};

/// The room for a problem's number.
const INDENT: f32 = 22.0;
/// Between two columns, with the second's number.
const GUTTER: f32 = 36.0;
const ROW_GAP: f32 = 20.0;
/// A taller problem is easier to read across the page.
const TALLEST_HALF: f32 = 400.0;

pub struct Head {
    pub title: String,
    pub edition: Edition,
    pub pupil: Option<String>,
    pub rules: Option<Message>,
}

impl Head {
    fn set(&self, width: f32) -> Column {
        let mut column = Column::new(width);
        column.write(&self.title, Type::bold(19.0, PALETTE.ink));
        match (self.edition, &self.pupil) {
            (Edition::Key, None) if self.title == say!(worksheet_key) => {}
            (Edition::Key, None) => column.write(msg!(worksheet_key), STRONG),
            (Edition::Key, Some(pupil)) => column.write(msg!(worksheet_key_for, pupil), STRONG),
            (Edition::Handout, pupil) => name_and_date(column.slice(26.0), pupil.as_deref()),
        }
        if let Some(rules) = &self.rules {
            column.slice(10.0);
            column.shaded(|column| column.write(rules, BODY));
        }
        column
    }
}

fn name_and_date(slice: &mut Scene, pupil: Option<&str>) {
    let width = slice.bounds.width();
    for (label, written, from, to) in
        [(say!(worksheet_name), pupil, 0.0, 0.64 * width), (say!(worksheet_date), None, 0.68 * width, width)]
    {
        let left = from + fonts::text_width(&label, BODY) + 5.0;
        slice.text(pos2(from, 18.0), Align2::LEFT_CENTER, label, BODY);
        slice.line([pos2(left, 24.0), pos2(to, 24.0)], FINE_PEN);
        if let Some(name) = written {
            slice.text(pos2(left + 4.0, 17.5), Align2::LEFT_CENTER, name, STRONG.fitting(name, to - left));
        }
    }
}

/// Lays a column down across the page, and turns the page where it must and may.
fn flow(sheet: &mut Sheet, column: Column, left: f32) {
    let heights: Vec<f32> = column.slices.iter().map(|slice| slice.bounds.height()).collect();
    for (at, slice) in column.slices.into_iter().enumerate() {
        if at == 0 || column.breaks.contains(&at) {
            let end = column.breaks.iter().copied().find(|&next| next > at).unwrap_or(heights.len());
            sheet.make_room(heights[at..end].iter().sum());
        }
        let (page, band) = sheet.band(heights[at]);
        page.place(slice, band.min.to_vec2() + vec2(left, 0.0));
    }
}

fn abreast(sheet: &mut Sheet, pair: [Column; 2]) {
    let (page, band) = sheet.band(pair[0].height().max(pair[1].height()));
    for (side, column) in pair.into_iter().enumerate() {
        let mut corner = band.min.to_vec2() + vec2(side as f32 * (column.width + GUTTER), 0.0);
        for slice in column.slices {
            let height = slice.bounds.height();
            page.place(slice, corner);
            corner.y += height;
        }
    }
}

/// The first two tasks in half the width each, if they suit it.
fn halves(tasks: &[Task], style: &Style, width: f32) -> Option<[Column; 2]> {
    let (pair, half) = (tasks.first_chunk::<2>()?, (width - GUTTER) / 2.0);
    if !pair.iter().all(|task| task.suits(style, half, width)) {
        return None;
    }
    let columns = pair.each_ref().map(|task| task.set(style, half));
    columns.iter().all(|column| column.height() <= TALLEST_HALF).then_some(columns)
}

pub fn fill(head: &Head, mut tasks: &[Task], paper: Paper, style: &Style, budget: &Budget) -> Known<Vec<Scene>> {
    let mut sheet = Sheet::new(paper, INDENT);
    let width = sheet.width();
    flow(&mut sheet, head.set(width + INDENT), -INDENT);
    while let Some(first) = tasks.first() {
        budget.check()?;
        sheet.skip(ROW_GAP);
        let (alone, room) = (first.set(style, width), sheet.room_left());
        // The foot of a page that is too low for two abreast may still hold one across.
        let is_better = |pair: &[Column; 2]| pair.iter().all(|column| column.height() <= room) || alone.height() > room;
        if let Some(pair) = halves(tasks, style, width).filter(is_better) {
            abreast(&mut sheet, pair);
            tasks = &tasks[2..];
        } else {
            flow(&mut sheet, alone, 0.0);
            tasks = &tasks[1..];
        }
    }
    Ok(sheet.pages)
}
