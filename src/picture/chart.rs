//! A sweep as something to draw: its series, or a heat map's colours and legend.

use super::{Bitmap, Palette, series::Series};
use crate::{
    game::{Budget, Outcome, Value},
    notation::VariableRange,
    study::explore::{Cell, Check, Colouring, Evaluator, Sweep, View},
    words::{Argument, Message, msg},
};
use ecolor::Color32;
use serde::{Deserialize, Serialize};
use std::{ops::RangeInclusive, sync::Arc};

#[derive(Serialize, Deserialize)]
pub struct Chart {
    pub view: View,
    pub sweep: Arc<Sweep>,
    #[serde(with = "super::packing::palette")]
    pub palette: &'static Palette,
    /// The formula that a difference map subtracts.
    formula: Option<Evaluator>,
    /// The least and greatest number shown.
    pub extremes: (i128, i128),
    /// Empty for a heat map.
    pub series: Vec<Series>,
}

pub enum Legend {
    /// From the least number to the greatest.
    Scale(Vec<Color32>),
    Keys(Vec<(Color32, Message)>),
}

impl Chart {
    /// From whatever the sweep holds so far. Fails if a difference map's formula does.
    pub fn new(view: &View, sweep: Arc<Sweep>, palette: &'static Palette, budget: &Budget) -> Result<Self, Message> {
        let formula = match &view.colouring {
            Colouring::Difference(text) if view.is_heat_map() => {
                let formula = view.parsed_formula(text).map_err(|error| error.to_message())?;
                Some(Evaluator::new(&formula, &sweep.cases, budget).map_err(|error| error.to_message())?)
            }
            _ => None,
        };
        let mut chart = Self { view: view.clone(), sweep, palette, formula, extremes: (0, 1), series: Vec::new() };
        chart.extremes = if chart.formula.is_some() { chart.extreme_differences() } else { chart.extreme_values() };
        if !view.is_heat_map() {
            chart.series = chart.seconds().map(|second| chart.line(second)).collect();
        }
        Ok(chart)
    }

    fn extreme_values(&self) -> (i128, i128) {
        let mut values = self.sweep.cells().filter_map(Cell::value).map(|value| i128::from(value.0));
        let Some(first) = values.next() else { return (0, 1) };
        values.fold((first, first), |(least, most), value| (least.min(value), most.max(value)))
    }

    /// As far below 0 as above it, so that a difference of 0 is in the middle of the scale.
    fn extreme_differences(&self) -> (i128, i128) {
        let (mut case, mut furthest) = (self.sweep.cases.nth(0), 1);
        for _ in 0..self.sweep.cases.count() {
            if let Some(difference) = self.number(&case) {
                furthest = difference.saturating_abs().max(furthest);
            }
            self.sweep.cases.advance(&mut case);
        }
        (-furthest, furthest)
    }

    fn line(&self, second: u64) -> Series {
        let mut case = self.case(self.across().first, second);
        let value = |at| {
            case[self.view.across()] = at;
            self.sweep.get(&case).value().map_or(f64::NAN, |value| value.0 as f64)
        };
        let name = self.second().map_or_else(|| self.sweep.title(), |range| format!("{} = {second}", range.name));
        Series::new(name, second, (self.across().first..=self.across().last).map(value).collect())
    }

    pub fn across(&self) -> &VariableRange {
        &self.sweep.cases.ranges[self.view.across()]
    }

    /// The range that goes up, or that makes the series.
    pub fn second(&self) -> Option<&VariableRange> {
        self.view.second_axis().map(|variable| &self.sweep.cases.ranges[variable])
    }

    pub fn seconds(&self) -> RangeInclusive<u64> {
        self.second().map_or(0..=0, |range| range.first..=range.last)
    }

    pub fn case(&self, across: u64, second: u64) -> Vec<u64> {
        let mut case = self.sweep.cases.nth(0);
        case[self.view.across()] = across;
        if let Some(variable) = self.view.second_axis() {
            case[variable] = second;
        }
        case
    }

    /// The number that a cell shows: its value, or its difference from the formula.
    pub fn number(&self, case: &[u64]) -> Option<i128> {
        let value = i128::from(self.sweep.get(case).value()?.0);
        self.formula.as_ref().map_or(Some(value), |formula| value.checked_sub(formula.at(case).ok()?))
    }

    /// The colour at a share of the scale, from 0 to 1.
    fn scale(&self, share: f64) -> Color32 {
        let colour = if self.formula.is_some() {
            colorous::PURPLE_GREEN.eval_continuous(share)
        } else {
            colorous::VIRIDIS.eval_continuous(share)
        };
        Color32::from_rgb(colour.r, colour.g, colour.b)
    }

    fn yes_or_no(&self, yes: bool) -> Color32 {
        if yes { self.palette.ink } else { self.palette.accent.wash }
    }

    fn colour_of(&self, number: i128) -> Color32 {
        let (least, most) = (self.extremes.0 as f64, self.extremes.1 as f64);
        match self.view.colouring {
            Colouring::Outcome => self.palette.outcome(Value(number as u64).outcome()).fill,
            Colouring::EqualTo(wanted) => self.yes_or_no(number == wanted.into()),
            Colouring::Bit(bit) => self.yes_or_no(number.checked_shr(bit).is_some_and(|shifted| shifted & 1 == 1)),
            // Even a difference of 1 must stand out from none.
            Colouring::Difference(_) => {
                self.scale(0.5 + number.signum() as f64 * (0.15 + 0.35 * (number as f64).abs() / most))
            }
            Colouring::Value => self.scale(((number as f64 - least) / (most - least).max(1.0)).clamp(0.0, 1.0)),
        }
    }

    /// The number that colours a cell. Where only 0 is picked out, 1 stands for any value known to be above it.
    fn shade(&self, case: &[u64]) -> Option<i128> {
        match self.number(case) {
            None if self.picked_out() == Some(0) && self.sweep.get(case) == Cell::Winning => Some(1),
            number => number,
        }
    }

    /// What a cell says: its number, or as much as is known of it. One that is no position says nothing.
    pub fn label(&self, case: &[u64]) -> String {
        match self.number(case) {
            Some(number) => number.to_string(),
            None if self.formula.is_none() && self.sweep.get(case) == Cell::Winning => ">0".into(),
            None if self.sweep.get(case) == Cell::NoPosition => String::new(),
            None => "?".into(),
        }
    }

    pub fn colour(&self, case: &[u64]) -> Option<Color32> {
        self.shade(case).map(|number| self.colour_of(number))
    }

    /// The colour of a case where a claim fails. The map still shows through it.
    pub fn failing(colour: Color32) -> Color32 {
        colour.lerp_to_gamma(Self::FAILURE, 0.7)
    }

    /// The one number that this colouring picks out, if it has one.
    pub fn picked_out(&self) -> Option<u64> {
        match self.view.colouring {
            Colouring::Outcome => Some(0),
            Colouring::EqualTo(wanted) => Some(wanted),
            _ => None,
        }
    }

    /// Columns and rows are counted from each range's start. A cell with no value is hatched in grey.
    ///
    /// A window of more than `most` cells a side has a block of cells to each pixel. The block shows any cell that
    /// is picked out or that fails `check`, since sampling would break a thin line into false dashes.
    pub fn bitmap(&self, window: [RangeInclusive<u64>; 2], most: u64, check: Option<&Check>) -> Bitmap {
        let counts = [0, 1].map(|axis| window[axis].end() - window[axis].start() + 1);
        let size = counts.map(|count| count.min(most) as usize);
        let starts = [self.across().first + window[0].start(), self.seconds().start() + window[1].start()];
        let blocks = [0, 1].map(|axis| {
            let edge = |pixel: usize| starts[axis] + pixel as u64 * counts[axis] / size[axis] as u64;
            (0..size[axis]).map(|pixel| edge(pixel)..edge(pixel + 1)).collect::<Vec<_>>()
        });
        let (least, span) = (self.extremes.0, self.extremes.1.saturating_sub(self.extremes.0));
        let known: Vec<Color32> = (0..=span.min(1 << 14)).map(|above| self.colour_of(least + above)).collect();
        let colour_of = |number: i128| {
            number
                .checked_sub(least)
                .and_then(|above| known.get(usize::try_from(above).ok()?).copied())
                .unwrap_or_else(|| self.colour_of(number))
        };
        let (check, picked) = (check.filter(|check| !check.holds()), self.picked_out().map(i128::from));
        let (axes, stripe) =
            ((self.view.across(), self.view.second_axis().unwrap_or(0)), size[0].max(size[1]).div_ceil(64));
        let (mut pixels, mut case) = (Vec::with_capacity(size[0] * size[1]), self.sweep.cases.nth(0));
        for (row, ups) in blocks[1].iter().rev().enumerate() {
            for (column, acrosses) in blocks[0].iter().enumerate() {
                (case[axes.0], case[axes.1]) =
                    (acrosses.start.midpoint(acrosses.end - 1), ups.start.midpoint(ups.end - 1));
                let (mut number, mut fails) = (self.shade(&case), false);
                if check.is_some() || picked.is_some() {
                    for up in ups.clone() {
                        for across in acrosses.clone() {
                            (case[axes.0], case[axes.1]) = (across, up);
                            fails |= check.is_some_and(|check| check.fails_at(&case));
                            if picked.is_some() && self.number(&case) == picked {
                                number = picked;
                            }
                        }
                    }
                }
                pixels.push(match number.map(colour_of) {
                    Some(colour) if fails => Self::failing(colour),
                    Some(colour) => colour,
                    None => Color32::from_gray(if ((row + column) / stripe).is_multiple_of(2) { 118 } else { 150 }),
                });
            }
        }
        Bitmap { size, pixels }
    }

    pub const FAILURE: Color32 = Color32::from_rgb(0xe5, 0x28, 0x4f);

    pub fn whole(&self) -> [RangeInclusive<u64>; 2] {
        [0..=self.across().count() - 1, 0..=self.second().map_or(0, |range| range.count() - 1)]
    }

    pub fn legend(&self) -> Legend {
        let keys =
            |yes: Message, no: Message| Legend::Keys(vec![(self.yes_or_no(true), yes), (self.yes_or_no(false), no)]);
        match self.view.colouring {
            Colouring::Outcome => Legend::Keys(
                [Outcome::Win, Outcome::Loss]
                    .map(|outcome| (self.palette.outcome(outcome).fill, outcome.adjective().to_message()))
                    .into(),
            ),
            Colouring::EqualTo(wanted) => keys(Message::verbatim(format!("G = {wanted}")), msg!(chart_key_other)),
            Colouring::Bit(_) => keys(msg!(chart_key_bit, digit = 1), msg!(chart_key_bit, digit = 0)),
            Colouring::Value | Colouring::Difference(_) => {
                let (least, most) = (self.extremes.0 as f64, self.extremes.1 as f64);
                let steps = (most - least).min(128.0) as usize;
                Legend::Scale(
                    (0..=steps)
                        .map(|step| {
                            self.colour_of((least + (most - least) * step as f64 / steps.max(1) as f64).round() as i128)
                        })
                        .collect(),
                )
            }
        }
    }

    pub fn title(&self) -> Message {
        self.with_colouring(self.view.caption())
    }

    /// The title in words.
    pub fn heading(&self) -> Message {
        self.with_colouring(self.view.heading())
    }

    fn with_colouring(&self, title: Message) -> Message {
        match &self.view.colouring {
            Colouring::Difference(formula) if self.formula.is_some() => {
                msg!(chart_title_minus, title, formula)
            }
            Colouring::Bit(bit) if self.view.is_heat_map() => msg!(chart_title_bit, bit, title),
            _ => title,
        }
    }
}

#[test]
fn an_unknown_cell_is_not_zero_and_a_thin_line_is_not_lost() {
    let view = |pattern, ranges| {
        View::typed(pattern, &crate::notation::parse_ranges(ranges).unwrap(), &crate::rulesets::nim()).unwrap()
    };
    let chart = |view: &View, filled: bool| {
        let sweep = Sweep::new(view.pattern(), &view.slice()).unwrap();
        if filled {
            sweep.fill(&Budget::default()).unwrap();
        }
        Chart::new(view, Arc::new(sweep), &Palette::LIGHT, &Budget::default()).unwrap()
    };
    let zeros = view("nim(x,x,y,y)", "x=1..4 y=1..4");
    let [pending, filled] = [false, true].map(|filled| chart(&zeros, filled).bitmap([0..=3, 0..=3], 4, None).pixels);
    assert!(pending.iter().all(|pixel| !filled.contains(pixel)));

    let mut outcomes = view("nim(x,y+1)", "x=2..101 y=1..100");
    outcomes.colouring = Colouring::Outcome;
    let diagonal = chart(&outcomes, true).bitmap([0..=99, 0..=99], 7, None);
    assert!(
        (0..7).all(|at| diagonal.pixels[(6 - at) * 7 + at] == Palette::LIGHT.loss.fill),
        "a thin line survives shrinking"
    );
}
