//! `nimlab table`, `plot`, `check` and `period`.

use super::{Failure, Status, args, progress::with_progress, read};
use crate::{
    files,
    game::{Budget, Convention, words},
    notation::{self, Pattern, VariableRange},
    picture::{Palette, chart::Chart, figure::figure},
    rulesets,
    solve::MAX_PERIOD_SEARCH,
    study::explore::{Cases, Cell, Check, Colouring, Role, Sweep, View},
};
use serde_json::json;
use std::{io::Write, sync::Arc};

impl args::Ranges {
    /// G(x,x,x) is a row in Britton's notes, so taking it for Nim heaps is never done silently.
    fn note_assumption(&self, text: &str, patterns: &[Pattern], names: &[String]) {
        let is_assumed = |pattern: &&Pattern| {
            self.game.game.is_none() && pattern.piles[0].game == rulesets::nim() && !text.to_lowercase().contains("nim")
        };
        if let Some(pattern) = patterns.iter().find(is_assumed) {
            Failure::of(format!(
                "note: bare sizes were read as {}. For another game, add --game row or the like",
                pattern.text(names)
            ))
            .report();
        }
    }

    fn ranges(&self) -> Result<Vec<VariableRange>, Failure> {
        read(&self.range.join(" "), notation::parse_ranges)
    }
}

fn filled(pattern: &Pattern, cases: &Cases) -> Result<Sweep, Failure> {
    let sweep = Sweep::new(pattern, cases).map_err(Failure::of)?;
    with_progress(|budget| sweep.fill(budget)).map_err(Failure::of)?;
    if let Some(case) = sweep.first_without_position() {
        return Err(Failure::of(format!(
            "at {} the pattern is not a position: {}",
            cases.case_text(&case),
            notation::Undefined::NoSuchPosition
        )));
    }
    match sweep.cells().filter(|&cell| cell == Cell::PastLimit).count() {
        0 => {}
        unknown => {
            Failure::of(format!("{} past the solver's limits, shown as unknown", words::count(unknown, "value")))
                .report()
        }
    }
    Ok(sweep)
}

pub fn table(arguments: &args::Table, out: &mut dyn Write) -> Result<Status, Failure> {
    let (ranges, game) = (arguments.ranges.ranges()?, arguments.ranges.game.game()?);
    let formula = read(&arguments.pattern, |text| notation::parse_pattern(text, &ranges, &game)?.with_all_ranged())?;
    arguments.ranges.note_assumption(&arguments.pattern, &formula.patterns, &formula.variables);
    if ranges.iter().any(|range| range.name == "grundy") {
        return Err(Failure::of("a variable can't be called grundy: that is the last column"));
    }
    let sweep = filled(&formula.patterns[0], &Cases::new(&ranges))?;
    files::write_table(out, &sweep, arguments.format, ranges.len().checked_sub(1).filter(|_| arguments.grid))?;
    Ok(Status::Done)
}

fn colouring(text: &str) -> Result<Colouring, Failure> {
    Ok(match text.split_once(':').unwrap_or((text, "")) {
        ("value", "") => Colouring::Value,
        ("outcome", "") => Colouring::Outcome,
        ("equal", value) => Colouring::EqualTo(read(value, notation::parse_size)?),
        ("bit", bit) => Colouring::Bit(read(bit, notation::parse_size)?.min(64) as u32),
        ("minus", formula) => Colouring::Difference(formula.into()),
        _ => return Err(Failure::of("--colour takes value, outcome, equal:K, bit:K or minus:FORMULA")),
    })
}

pub fn plot(arguments: &args::Plot) -> Result<Status, Failure> {
    let (ranges, game) = (arguments.ranges.ranges()?, arguments.ranges.game.game()?);
    let mut view = read(&arguments.pattern, |text| View::typed(text, &ranges, &game))?;
    if view.slice() != view.whole() {
        return Err(Failure::of("a figure has two axes: give every other variable a single value, as in y=5"));
    }
    arguments.ranges.note_assumption(&arguments.pattern, std::slice::from_ref(view.pattern()), &view.whole().names());
    view.colouring = colouring(&arguments.colour)?;
    if let Some(second) = view.second_axis().filter(|_| arguments.series) {
        let asked = view.whole();
        view.set_role(second, Role::Series);
        if view.whole() != asked {
            return Err(Failure::of(format!(
                "too many series to tell apart: {} would fit",
                view.whole().ranges[second]
            )));
        }
    }
    let sweep = Arc::new(filled(view.pattern(), &view.slice())?);
    let chart = Chart::new(&view, sweep, &Palette::LIGHT, &Budget::default()).map_err(Failure::of)?;
    files::save_picture(&arguments.out, &figure(&chart, None))?;
    Ok(Status::Done)
}

pub fn check(arguments: &args::Check, out: &mut dyn Write) -> Result<Status, Failure> {
    let (ranges, game) = (arguments.ranges.ranges()?, arguments.ranges.game.game()?);
    let claim = read(&arguments.claim, |text| {
        notation::parse_claim(text, &ranges, &game, Convention::Normal)?.with_all_ranged()
    })?;
    arguments.ranges.note_assumption(&arguments.claim, &claim.patterns, &claim.variables);
    let check = with_progress(|budget| Check::of(&claim, &Cases::new(&ranges), budget)).map_err(Failure::of)?;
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

pub fn period(arguments: &args::Period, out: &mut dyn Write) -> Result<Status, Failure> {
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
    let period = with_progress(|budget| game.period(limit, budget))
        .map_err(|why| Failure::of(format!("{why}: try a smaller --limit")))?;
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
