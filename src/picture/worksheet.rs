//! A handout and its answer key, in black and white. Sizes are in points.

pub use super::sheet::Paper;
use super::{
    Pen, Scene, Type,
    board::{Arrangement, Layout, Marks, Style, room_for_huge_piles},
    fonts,
    sheet::{PALETTE, Sheet},
};
use crate::{
    game::{Budget, Position, Unknown, wording},
    solve::Solver,
    study::{
        Problem, explain,
        trace::{Trace, View},
    },
    words::{Argument, Message, msg, say, text},
};
use emath::{Align2, Pos2, Rect, Vec2, pos2, vec2};
use serde::{Deserialize, Serialize};

const INDENT: f32 = 24.0;
/// The largest heap that gets a strip to colour.
const LONGEST_STRIP: u128 = 43;
/// Longer titles and notes are cut short on paper, in characters.
const MOST_TITLE: usize = 300;
const MOST_NOTES: usize = 6_000;
const STRIP_CELLS: usize = 22;
/// The work in one answer key, in positions at the solver's limits.
const MOST_EFFORT: f64 = 8.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Edition {
    Handout,
    Key,
}

struct Worksheet {
    sheet: Sheet,
    /// The room for a pile with too many marbles to draw, which must look larger than any on the sheet that is drawn.
    huge_pile: Vec2,
}

impl Worksheet {
    fn strip(&mut self, trace: &Trace, edition: Edition) {
        for (line, nodes) in trace.nodes.chunks(STRIP_CELLS).enumerate() {
            let (page, rect) = self.sheet.band(42.0);
            let side = rect.width() / STRIP_CELLS as f32;
            for (column, node) in nodes.iter().enumerate() {
                let cell = Rect::from_min_size(rect.min + vec2(column as f32 * side, 15.0), Vec2::splat(side));
                let answer = (edition == Edition::Key).then(|| node.value.outcome());
                page.centred(
                    cell.center_top() - vec2(0.0, 7.0),
                    line * STRIP_CELLS + column,
                    Type::plain(8.5, PALETTE.soft_ink),
                );
                page.boxed(
                    cell,
                    0.0,
                    answer.map_or(PALETTE.ground, |outcome| PALETTE.outcome(outcome).fill),
                    Pen(0.7, PALETTE.ink),
                );
                if let Some(outcome) = answer {
                    page.centred(cell.center(), outcome.letter(), Type::bold(11.0, PALETTE.ink));
                }
            }
        }
    }

    fn problem(&mut self, number: usize, problem: &Problem, edition: Edition, solver: &mut Solver) {
        let (position, width) = (&problem.position, self.sheet.width());
        let (heading, body) = (Type::bold(12.5, PALETTE.ink), Type::plain(10.5, PALETTE.ink));
        let title = fonts::wrapped(&text::shortened(problem.name(), MOST_TITLE), heading, width);
        let rules = msg!(worksheet_rules, rules = wording::rules(position), goal = wording::goal(position));
        let mut lines =
            fonts::wrapped(&format!("{rules}\n{}", text::shortened(&problem.notes, MOST_NOTES)), body, width);
        let has_strip = View::fitting(position)[0] == View::Strip
            && position.pieces() <= LONGEST_STRIP
            && position.piles[0].game().is_one_number();
        let strip = if has_strip { Trace::of(position, View::Strip, &solver.budget().brief()).ok() } else { None };
        let arrangement = Arrangement::of(position);
        let style = Style { unit: (17.0, 24.0), huge_pile: self.huge_pile, ..Style::default() };
        let layout = |space| Layout::new(&arrangement, &style, space);
        let board_height =
            layout(Rect::from_min_size(Pos2::ZERO, vec2(width, 1.0))).bounds.height().min(400.0) * 24.0 / 17.0;
        let is_drawn = board_height < 480.0;
        if !is_drawn || arrangement.hides_numbers() {
            lines.extend(fonts::wrapped(&text::shortened(position, 2000), body, width));
        }
        let answer =
            if edition == Edition::Key { fonts::wrapped(&answer(position, solver), body, width) } else { Vec::new() };
        let strip_height =
            strip.as_ref().map_or(0.0, |trace| 16.0 + 42.0 * trace.nodes.len().div_ceil(STRIP_CELLS) as f32);
        let answer_height = if edition == Edition::Key { 14.7 * answer.len() as f32 + 6.0 } else { 56.0 };
        self.sheet.make_room(
            17.5 * title.len() as f32
                + 14.7 * lines.len() as f32
                + if is_drawn { board_height + 10.0 } else { 0.0 }
                + strip_height
                + answer_height,
        );

        let (page, rect) = self.sheet.band(0.0);
        page.text(pos2(rect.left() - 6.0, rect.top() + 8.75), Align2::RIGHT_CENTER, format!("{number}."), heading);
        self.sheet.lines(&title, heading, INDENT);
        self.sheet.lines(&lines, body, INDENT);
        if is_drawn {
            let (page, rect) = self.sheet.band(board_height + 10.0);
            layout(rect.shrink2(vec2(0.0, 5.0))).draw(page, &Marks::default());
        }
        if let Some(trace) = &strip {
            self.sheet.lines(&[say!(worksheet_strip)], Type::plain(9.5, PALETTE.soft_ink), INDENT);
            self.strip(trace, edition);
        }
        if edition == Edition::Key {
            self.sheet.skip(6.0);
            self.sheet.lines(&answer, body, INDENT);
        } else {
            self.sheet.blanks(&[say!(worksheet_who_starts), say!(worksheet_winning_move)], 28.0);
            self.sheet.blanks(&[say!(worksheet_why)], 28.0);
        }
        self.sheet.skip(22.0);
    }
}

fn answer(position: &Position, solver: &mut Solver) -> String {
    let reason = match solver.reason(position) {
        Ok(reason) => reason,
        Err(limit) => return say!(analysis_unknown, limit),
    };
    let mut advice = vec![msg!(worksheet_choice, outcome = reason.outcome)];
    let winning = solver.winning_moves(position, 6).unwrap_or_default();
    let instructions = winning.moves.iter().map(|&played| wording::instruction(position, played));
    if let Some(moves) = instructions.reduce(|first, second| msg!(game_either_clause, first, second)) {
        advice.push(if winning.more {
            msg!(worksheet_some_moves, moves)
        } else if winning.unjudged.is_empty() {
            msg!(worksheet_moves, moves)
        } else {
            msg!(worksheet_known_moves, moves)
        });
    }
    format!("{}\n{}", Message::paragraph(advice), Message::paragraph(explain::steps_to_the_move(position, &reason)))
}

#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error("{}", self.to_message())]
pub enum Unprintable {
    /// Holds how many problems were done.
    TooHard(usize),
    Stopped(#[from] Unknown),
}

impl Argument for Unprintable {
    fn to_message(&self) -> Message {
        match self {
            Self::TooHard(number) => msg!(worksheet_too_hard, number),
            Self::Stopped(why) => why.to_message(),
        }
    }
}

pub fn heading(title: &str, edition: Edition) -> String {
    let title = if title.trim().is_empty() { say!(worksheet_untitled) } else { text::shortened(title, MOST_TITLE) };
    if edition == Edition::Key { say!(worksheet_key_title, title) } else { title }
}

pub fn pages(
    title: &str,
    problems: &[Problem],
    paper: Paper,
    edition: Edition,
    budget: &Budget,
) -> Result<Vec<Scene>, Unprintable> {
    let huge_pile = room_for_huge_piles(problems.iter().flat_map(|problem| &problem.position.piles));
    let (mut sheet, mut solver) = (Sheet::new(paper, INDENT), Solver::new(budget));
    budget.expect(problems.len() as u64);
    let title = heading(title, edition);
    let style = Type::bold(20.0, PALETTE.ink);
    sheet.lines(&fonts::wrapped(&title, style, sheet.width()), style, 0.0);
    if edition == Edition::Handout {
        sheet.blanks(&[say!(worksheet_name), say!(worksheet_date)], 30.0);
    }
    sheet.skip(20.0);
    let mut worksheet = Worksheet { sheet, huge_pile };
    for (index, problem) in problems.iter().enumerate() {
        if solver.effort().in_hardest_positions() > MOST_EFFORT {
            return Err(Unprintable::TooHard(index));
        }
        worksheet.problem(index + 1, problem, edition, &mut solver);
        budget.advance(1);
        budget.check()?;
    }
    Ok(worksheet.sheet.pages)
}

#[test]
fn every_size_is_somewhere_on_the_sheet() {
    for (position, sizes) in
        [("stack(5,61,72,83,9)", "61 72 83 top"), ("row(100,1,71,2,93,4,5,6)", "row(100,1,71,2,93,4,5,6)")]
    {
        let problems = [Problem { title: "Titled".into(), ..Problem::new(crate::solve::oracle::at(position)) }];
        let pages = pages("", &problems, Paper::A4, Edition::Handout, &Budget::default()).unwrap();
        let written: String = pages[0].letters().collect();
        assert!(sizes.split(' ').all(|size| written.contains(size)), "{written}");
    }
}
