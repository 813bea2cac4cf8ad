//! Pupils by problems. Only the rows in sight are drawn.
//!
//! Where a column would be too narrow to click, each pupil is one button, with their marks wrapped under their name.

use super::{Class, Subject, Wish, symbols};
use crate::{
    study::homework::marking::{Grade, Pupil},
    ui::widgets::kit::{self, FINGER, Room, Text, one_line, palette, theme::font},
    words::{Message, msg, phrase},
};
use egui::{
    Align, Align2, CursorIcon, Rect, Response, Role, ScrollArea, Sense, StrokeKind, Ui, WidgetInfo, pos2, vec2,
};

const SCROLL_BAR: f32 = 14.0;
const NARROWEST_CELL: f32 = 13.0;
const WIDEST_CELL: f32 = 68.0;
const WRAPPED_CELL: f32 = 22.0;
const NAME_HEIGHT: f32 = 26.0;

#[derive(Clone, Copy)]
struct Plan {
    width: f32,
    /// With the score.
    name_width: f32,
    cell_width: f32,
    row_height: f32,
    /// How many marks go on a line, if they are wrapped.
    per_line: Option<usize>,
}

impl Plan {
    fn of(ui: &Ui, problems: usize) -> Self {
        let width = ui.available_width() - if Room::of(ui) == Room::OneColumn { 0.0 } else { SCROLL_BAR };
        let (count, has_finger) = (problems.max(1) as f32, kit::has_finger(ui));
        let name_width = (width - 24.0 * count).clamp(180.0, 280.0);
        let cell_width = ((width - name_width) / count).min(WIDEST_CELL);
        if cell_width >= if has_finger { FINGER } else { NARROWEST_CELL } {
            let row_height = kit::target_size(ui, cell_width.clamp(24.0, 34.0).round());
            return Self { width: name_width + count * cell_width, name_width, cell_width, row_height, per_line: None };
        }
        // In fives, so that a mark's problem can be counted off.
        let per_line = 5 * (((width - 12.0) / (5.0 * WRAPPED_CELL)) as usize).max(1);
        let row_height = NAME_HEIGHT + problems.div_ceil(per_line) as f32 * WRAPPED_CELL + 10.0;
        Self { width, name_width: width, cell_width: WRAPPED_CELL, row_height, per_line: Some(per_line) }
    }

    fn cell(self, row: Rect, problem: usize) -> Rect {
        match self.per_line {
            None => Rect::from_min_size(
                row.min + vec2(self.name_width + problem as f32 * self.cell_width, 0.0),
                vec2(self.cell_width, row.height()),
            ),
            Some(per_line) => {
                let place = vec2((problem % per_line) as f32, (problem / per_line) as f32);
                Rect::from_min_size(
                    row.min + vec2(6.0, NAME_HEIGHT + 2.0) + WRAPPED_CELL * place,
                    [WRAPPED_CELL; 2].into(),
                )
            }
        }
    }
}

pub fn show(ui: &mut Ui, class: Class, chosen: Option<Subject>, wish: &mut Option<Wish>) {
    let problems = &class.marks.problems;
    let is_used = |&grade: &Grade| problems.iter().any(|summary| summary.count(grade) > 0);
    let hints = problems.iter().any(|summary| summary.used_hints > 0).then_some(None);
    symbols::key(ui, Grade::ALL.into_iter().filter(is_used).map(Some).chain(hints));
    Text::aside(phrase!(marking_scores_key)).size(13.0).show(ui);
    let plan = Plan::of(ui, problems.len());
    let mut grid = Grid { class, plan, chosen, wish };
    if plan.per_line.is_none() {
        grid.headings(ui);
    }
    if Room::of(ui).scrolls() {
        grid.rows(ui);
    } else {
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| grid.rows(ui));
    }
}

struct Grid<'a> {
    class: Class<'a>,
    plan: Plan,
    chosen: Option<Subject>,
    wish: &'a mut Option<Wish>,
}

impl Grid<'_> {
    /// The keys stop at names and headings, which between them lead to every cell.
    fn target(&mut self, ui: &Ui, rect: Rect, subject: Subject, name: impl Fn() -> Message) -> Response {
        let (id, sense) = match subject {
            Subject::Problem(problem) => ((usize::MAX, problem), Sense::click()),
            Subject::Pupil(pupil) => ((pupil, usize::MAX), Sense::click()),
            Subject::Cell { pupil, problem } => ((pupil, problem), Sense::CLICK),
        };
        let response = ui.interact(rect, ui.scope_id().with(id), sense).on_hover_cursor(CursorIcon::PointingHand);
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name()));
        if response.clicked() {
            *self.wish = Some(Wish::Choose((self.chosen != Some(subject)).then_some(subject)));
        }
        if self.chosen == Some(subject) {
            ui.painter().rect_stroke(rect, 6.0, (2.0, palette(ui).ink), StrokeKind::Inside);
        } else if response.hovered() {
            ui.painter().rect_stroke(rect, 6.0, (1.0, palette(ui).soft_ink), StrokeKind::Inside);
        }
        response
    }

    /// Under each number, a bar shows the share that was wrong at first.
    fn headings(&mut self, ui: &mut Ui) {
        let (row, _) = ui.allocate_exact_size(vec2(self.plan.width, 46.0), Sense::hover());
        let (colours, small) = (palette(ui), font(12.0, false));
        let label = Rect::from_min_max(
            row.left_top() + vec2(8.0, 22.0),
            pos2(row.left() + self.plan.name_width - 8.0, row.bottom()),
        );
        one_line(ui, label, Align::Max, phrase!(marking_bars), small, colours.soft_ink);
        for (problem, summary) in self.class.marks.problems.iter().enumerate() {
            let (rect, number) = (self.plan.cell(row, problem), problem + 1);
            if rect.width() >= 18.0 || number < 10 || number % 5 == 0 {
                let at = rect.center_top() + vec2(0.0, 11.0);
                let size = if rect.width() < 26.0 { 11.5 } else { 14.0 };
                ui.painter().text(at, Align2::CENTER_CENTER, number, font(size, true), colours.ink);
            }
            let well = Rect::from_center_size(
                rect.center_bottom() - vec2(0.0, 13.0),
                vec2(0.5 * rect.width().min(32.0), 20.0),
            );
            let share = summary.wrong_at_first as f32 / summary.tried.max(1) as f32;
            ui.painter().rect_filled(well, 2.0, colours.well);
            ui.painter().rect_filled(well.with_min_y(well.bottom() - share * well.height()), 2.0, colours.wrong.fill);
            let set = self.class.set;
            let name = || msg!(marking_problem_named, number, name = set.problems[problem].name());
            let response = self.target(ui, rect, Subject::Problem(problem), name);
            if response.hovered() {
                kit::tip(response, name());
            }
        }
    }

    fn rows(&mut self, ui: &mut Ui) {
        let (pupils, height) = (&self.class.marks.pupils, self.plan.row_height);
        let (_, all) = ui.allocate_space(vec2(self.plan.width, pupils.len() as f32 * height));
        // A row more at each end gives the keys somewhere to go.
        let first = ((ui.clip_rect().top() - all.top()) / height - 1.0).max(0.0) as usize;
        let last = ((ui.clip_rect().bottom() - all.top()) / height + 2.0).max(1.0) as usize;
        for (place, pupil) in pupils.iter().enumerate().take(last).skip(first) {
            let row = Rect::from_min_size(all.min + vec2(0.0, place as f32 * height), vec2(all.width(), height));
            if place % 2 == 0 {
                let is_on_surface = Room::of(ui) == Room::OneColumn;
                ui.painter().rect_filled(
                    row,
                    6.0,
                    if is_on_surface { palette(ui).ground } else { palette(ui).surface },
                );
            }
            self.row(ui, row, place, pupil);
        }
    }

    fn row(&mut self, ui: &Ui, row: Rect, place: usize, pupil: &Pupil) {
        let button = row.with_max_x(row.left() + self.plan.name_width);
        let mut words = button.shrink2(vec2(8.0, 0.0));
        if self.plan.per_line.is_some() {
            words.max.y = words.top() + NAME_HEIGHT + 4.0;
        }
        let (right, out_of, colours) = (pupil.right_in_the_end(), pupil.out_of(), palette(ui));
        let (name, first) = (pupil.shown_name(), pupil.right_first_time());
        let scores = msg!(marking_row_scores, first, right, out_of);
        let scores = one_line(ui, words, Align::Max, scores, font(13.0, false), colours.soft_ink);
        one_line(ui, words.with_max_x(scores.left() - 8.0), Align::Min, &name, font(14.5, false), colours.ink);
        self.target(ui, button, Subject::Pupil(place), || msg!(marking_pupil_row, name, first, right, out_of));
        for (problem, cell) in pupil.cells.iter().enumerate() {
            let rect = self.plan.cell(row, problem);
            symbols::paint(ui, rect, cell.grade, cell.hints > 0);
            if self.plan.per_line.is_none() {
                let label = || msg!(marking_cell, name, number = problem + 1, grade = cell.grade.name());
                self.target(ui, rect, Subject::Cell { pupil: place, problem }, label);
            }
        }
    }
}
