//! `nimlab table`, `plot`, `check` and `period`.

use super::{Failure, Status, args, complain, note, read};
use crate::{
    files::{self, TableFormat},
    game::{Budget, Convention, words},
    notation::{self, Formula, Pattern, VariableRange},
    picture::{Palette, chart::Chart, figure::figure},
    rulesets,
    solve::MAX_PERIOD_SEARCH,
    study::explore::{Cases, Cell, Check, Colouring, Role, Sweep, View},
};
use serde_json::json;
use std::{io::Write, sync::Arc};

impl args::Ranges {
    /// Says how anything with two readings was read. G(x,x,x) is a row in Britton's notes, and Nim heaps here.
    fn note_readings(&self, text: &str, formula: &Formula) {
        formula.notes.iter().for_each(note);
        let is_assumed = |pattern: &&Pattern| {
            self.game.game.is_none() && pattern.piles[0].game == rulesets::nim() && !text.to_lowercase().contains("nim")
        };
        if let Some(pattern) = formula.patterns.iter().find(is_assumed) {
            let read_as = pattern.text(&formula.variables);
            note(format!("bare sizes were read as {read_as}. For another game, add --game row or the like"));
        }
        for (variable, name) in formula.variables.iter().enumerate() {
            if !formula.uses(variable) {
                note(format!("{name} has a range, but “{}” does not use it", words::shortened(text, 60)));
            }
        }
    }

    fn ranges(&self) -> Result<Vec<VariableRange>, Failure> {
        read(&self.range.join(" "), notation::parse_ranges)
    }
}

/// Fills a sweep, and counts the cells of which `is_known` is false.
fn fill(sweep: &Sweep, is_known: fn(Cell) -> bool, budget: &Budget) -> Result<(), Failure> {
    sweep.fill(budget).map_err(Failure::of)?;
    if let Some(case) = sweep.first_without_position() {
        return Err(Failure::of(format!(
            "at {} the pattern is not a position: {}",
            sweep.cases.case_text(&case),
            notation::Undefined::NoSuchPosition
        )));
    }
    let unknown = sweep.cells().filter(|&cell| !is_known(cell)).count();
    if unknown > 0 {
        complain(format!("{} past the solver's limits, shown as unknown", words::count(unknown, "value")));
    }
    Ok(())
}

fn has_value(cell: Cell) -> bool {
    cell.value().is_some()
}

pub fn table(arguments: &args::Table, out: &mut dyn Write, budget: &Budget) -> Result<Status, Failure> {
    let (ranges, game) = (arguments.ranges.ranges()?, arguments.ranges.game.game()?);
    let formula = read(&arguments.pattern, |text| notation::parse_pattern(text, &ranges, &game)?.with_all_ranged())?;
    arguments.ranges.note_readings(&arguments.pattern, &formula);
    if ranges.iter().any(|range| range.name == "grundy") {
        return Err(Failure::of("a variable can't be called grundy: that is the last column"));
    }
    if arguments.grid && arguments.format == TableFormat::Json {
        note("--grid changes nothing here, since JSON has one entry for each case");
    } else if arguments.grid && ranges.is_empty() {
        note("--grid changes nothing here, since there is no variable to lay out");
    }
    let sweep = Sweep::new(&formula.patterns[0], &Cases::new(&ranges)).map_err(Failure::of)?;
    fill(&sweep, has_value, budget)?;
    files::write_table(out, &sweep, arguments.format, ranges.len().checked_sub(1).filter(|_| arguments.grid))?;
    Ok(Status::Done)
}

fn colouring(text: &str, view: &View) -> Result<Colouring, Failure> {
    Ok(match text.split_once(':').unwrap_or((text, "")) {
        ("value", "") => Colouring::Value,
        ("outcome", "") => Colouring::Outcome,
        ("equal", value) => Colouring::EqualTo(read(value, notation::parse_size)?),
        ("bit", bit) => match read(bit, notation::parse_size)? {
            bit @ ..64 => Colouring::Bit(bit as u32),
            _ => return Err(Failure::of("a value's bits are numbered from 0 to 63")),
        },
        ("minus", formula) => {
            read(formula, |text| view.parsed_formula(text))?.notes.iter().for_each(note);
            Colouring::Difference(formula.into())
        }
        _ => return Err(Failure::of("--colour takes value, outcome, equal:K, bit:K or minus:FORMULA")),
    })
}

pub fn plot(arguments: &args::Plot, budget: &Budget) -> Result<Status, Failure> {
    let (ranges, game) = (arguments.ranges.ranges()?, arguments.ranges.game.game()?);
    let formula = read(&arguments.pattern, |text| notation::parse_pattern(text, &ranges, &game))?;
    let mut view = read(&arguments.pattern, |text| View::typed(text, &ranges, &game))?;
    if view.slice() != view.whole() {
        return Err(Failure::of("a figure has two axes: give every other variable a single value, as in y=5"));
    }
    arguments.ranges.note_readings(&arguments.pattern, &formula);
    view.colouring = colouring(&arguments.colour, &view)?;
    if arguments.series {
        let no_second =
            || Failure::of("--series draws a line for each value of a second variable, so it needs two ranges");
        let (second, asked) = (view.second_axis().ok_or_else(no_second)?, view.whole());
        view.set_role(second, Role::Series);
        if view.whole() != asked {
            let fitting = &view.whole().ranges[second];
            return Err(Failure::of(format!("too many series to tell apart: {fitting} would fit")));
        }
    }
    if view.colouring != Colouring::Value && !view.is_heat_map() {
        return Err(Failure::of("--colour colours a heat map, which needs two ranges and no --series"));
    }
    let sweep = Sweep::for_view(&view).map_err(Failure::of)?;
    let shows_outcomes = matches!(view.colouring, Colouring::Outcome | Colouring::EqualTo(0));
    fill(&sweep, if shows_outcomes { |cell| cell.outcome().is_some() } else { has_value }, budget)?;
    let chart = Chart::new(&view, Arc::new(sweep), &Palette::LIGHT, budget).map_err(Failure::of)?;
    if let Some(warning) = files::save_picture(&arguments.out, &figure(&chart, None))? {
        note(warning);
    }
    Ok(Status::Done)
}

pub fn check(arguments: &args::Check, out: &mut dyn Write, budget: &Budget) -> Result<Status, Failure> {
    let (ranges, game) = (arguments.ranges.ranges()?, arguments.ranges.game.game()?);
    let claim = read(&arguments.claim, |text| {
        notation::parse_claim(text, &ranges, &game, Convention::Normal)?.with_all_ranged()
    })?;
    arguments.ranges.note_readings(&arguments.claim, &claim);
    let check = Check::of(&claim, &Cases::new(&ranges), budget).map_err(Failure::of)?;
    if arguments.json {
        // Written by hand to keep the variables in the order given.
        let entries = |case: &Vec<u64>| {
            words::joined(ranges.iter().zip(case).map(|(range, value)| format!("{}:{value}", json!(range.name))), ",")
        };
        let counterexample =
            check.counterexample.as_ref().map_or("null".into(), |case| format!("{{{}}}", entries(case)));
        writeln!(
            out,
            r#"{{"holds":{},"checked":{},"failures":{},"counterexample":{counterexample}}}"#,
            check.holds(),
            check.cases.count(),
            check.failures
        )?;
    } else {
        writeln!(out, "{}", check.verdict())?;
    }
    Ok(if check.holds() { Status::Done } else { Status::FoundFalse })
}

pub fn period(arguments: &args::Period, out: &mut dyn Write, budget: &Budget) -> Result<Status, Failure> {
    let ((convention, game), limit) =
        (read(&arguments.rule, notation::parse_setting)?, read(&arguments.limit, notation::parse_size)?);
    if !game.shape().is_heap() {
        return Err(Failure::of(format!(
            "only a game with one size has a period, and a {} has more",
            game.shape().noun()
        )));
    }
    if convention == Convention::Misere && !game.is_tame() {
        return Err(Failure::of("no theorem proves a period for misère play of this game"));
    }
    if limit > MAX_PERIOD_SEARCH {
        return Err(Failure::of(format!("--limit can be at most {MAX_PERIOD_SEARCH}")));
    }
    let period = game.period(limit, budget).map_err(|why| Failure::of(format!("{why}: try a smaller --limit")))?;
    match period {
        Some(period) if arguments.json => writeln!(out, "{}", serde_json::to_string(&period).map_err(Failure::of)?)?,
        None if arguments.json => writeln!(out, r#"{{"preperiod":null,"period":null}}"#)?,
        Some(period) => writeln!(
            out,
            "{} has period {} from heap {} on. This is proved, and no smaller period holds.",
            game.name(),
            period.period,
            period.preperiod
        )?,
        None => writeln!(out, "No period of {} is proved by the heaps up to {}.", game.name(), words::grouped(limit))?,
    }
    Ok(Status::Done)
}
