//! Fills a sweep in parallel. Cases that differ only in a pile's end sizes share one table.

use super::{Cases, Cell, Sweep};
use crate::{
    game::{Budget, Convention, EndsTable, Known, Nimber, Outcome, Sizes, Unknown},
    notation::{Expr, Pattern, PileTemplate},
    solve::{Effort, tame_misere_value},
};
use rayon::prelude::*;

/// Cases between checks for a cancel.
const CHUNK: usize = 1 << 14;
/// The most cells in a shared table, which is held in memory whole.
const MOST_SHARED: u128 = 36_000_000;

/// Splits the variables: those that fix a table's inner sizes make the groups, and the rest vary within one.
struct Plan<'a> {
    pattern: &'a Pattern,
    groups: Cases,
    within: Cases,
}

fn has_table(pile: &PileTemplate) -> bool {
    pile.game.table_cost(&vec![1; pile.sizes.len()]).is_some()
}

impl<'a> Plan<'a> {
    fn new(pattern: &'a Pattern, cases: &Cases) -> Self {
        let inner_sizes = || {
            pattern.piles.iter().filter(|pile| has_table(pile)).flat_map(|pile| &pile.sizes[1..pile.sizes.len() - 1])
        };
        let makes_groups = |variable| inner_sizes().any(|size| size.uses(variable));
        Self { pattern, groups: cases.varying(makes_groups), within: cases.varying(|variable| !makes_groups(variable)) }
    }

    fn case(&self, group: &[u64], within: u128) -> Vec<u64> {
        let pick = |((range, &of_group), of_within): ((&crate::notation::VariableRange, &u64), u64)| {
            if range.first < range.last { of_group } else { of_within }
        };
        self.groups.ranges.iter().zip(group).zip(self.within.nth(within)).map(pick).collect()
    }

    /// The pile with the longest ends in the group, from up to `samples` of its cases.
    fn largest(&self, pile: &PileTemplate, group: &[u64], samples: u128) -> Option<Sizes> {
        let last = pile.sizes.len() - 1;
        let is_plain = [0, last].iter().all(|&end| matches!(pile.sizes[end], Expr::Number(_) | Expr::Variable(_)));
        let mut largest: Option<Sizes> = None;
        let mut sizes = Sizes::new();
        for within in spread(self.within.count(), if is_plain { 1 } else { samples }) {
            if pile.write_sizes(&self.case(group, within), &mut sizes).is_ok() {
                let largest = largest.get_or_insert_with(|| sizes.clone());
                (largest[0], largest[last]) = (largest[0].max(sizes[0]), largest[last].max(sizes[last]));
            }
        }
        largest
    }

    /// The sizes of the table that this pile's cases in the group can share.
    fn shared(&self, pile: &PileTemplate, group: &[u64], samples: u128) -> Option<Sizes> {
        let largest = (has_table(pile) && self.within.count() > 1).then(|| self.largest(pile, group, samples))??;
        (u128::from(largest[0]) * u128::from(largest[largest.len() - 1]) <= MOST_SHARED).then_some(largest)
    }
}

/// Up to `samples` numbers below `count`, evenly spread, the last among them.
fn spread(count: u128, samples: u128) -> impl Iterator<Item = u128> {
    let samples = samples.min(count);
    (0..samples).map(move |sample| if samples == 1 { count - 1 } else { sample * (count - 1) / (samples - 1) })
}

/// The work in a sweep, from a sample of its cases.
pub fn estimated_steps(pattern: &Pattern, cases: &Cases) -> u128 {
    let plan = Plan::new(pattern, cases);
    let mean = |costs: Vec<u128>| costs.iter().sum::<u128>() / costs.len().max(1) as u128;
    let pile_cost = |pile: &PileTemplate, group: &[u64]| {
        // A table past the solver's own limit is refused at no cost.
        let cost = |sizes: &[u64]| pile.game.table_cost(sizes).filter(|&cost| cost < 1 << 28).unwrap_or(0);
        let one_by_one = || {
            let costs = spread(plan.within.count(), 16)
                .map(|within| pile.pile(&plan.case(group, within)).map_or(0, |pile| cost(pile.sizes())));
            mean(costs.collect()) * plan.within.count()
        };
        plan.shared(pile, group, 16).map_or_else(one_by_one, |sizes| cost(&sizes))
    };
    let group_cost = |group| {
        pattern.piles.iter().filter(|pile| has_table(pile)).map(|pile| pile_cost(pile, &plan.groups.nth(group))).sum()
    };
    let sizes: usize = pattern.piles.iter().map(|pile| pile.sizes.len()).sum();
    mean(spread(plan.groups.count(), 32).map(group_cost).collect()) * plan.groups.count()
        + 4 * sizes as u128 * cases.count()
}

pub fn fill(sweep: &Sweep, budget: &Budget) -> Known<()> {
    let plan = Plan::new(&sweep.pattern, &sweep.distinct);
    let budget = &if sweep.by_rule_alone { budget.nothing() } else { budget.clone() };
    let (groups, within) = (plan.groups.count() as usize, plan.within.count() as usize);
    let has_several_games = sweep.pattern.piles.iter().any(|pile| pile.game != sweep.pattern.piles[0].game);
    let fill_group = |group: usize| {
        budget.check()?;
        let group = plan.groups.nth(group as u128);
        // A case that sampling missed falls outside the table, and is valued on its own.
        let table = |pile: &PileTemplate| {
            plan.shared(pile, &group, 4096).and_then(|sizes| pile.game.ends_table(&sizes, budget).ok()?)
        };
        let tables: Vec<Option<EndsTable>> = plan.pattern.piles.iter().map(table).collect();
        let fill_chunk = |start: usize| {
            let mut valuer =
                Valuer { pattern: plan.pattern, tables: &tables, budget, has_several_games, sizes: Sizes::new() };
            let mut case = plan.case(&group, start as u128);
            let count = CHUNK.min(within - start);
            for _ in 0..count {
                sweep.set(&case, valuer.cell(&case)?);
                plan.within.advance(&mut case);
            }
            budget.advance(count as u64);
            budget.check()
        };
        // Threads go to the groups or to the chunks, never both, so that few tables are held at once.
        if groups < 4 {
            (0..within).into_par_iter().step_by(CHUNK).try_for_each(fill_chunk)
        } else {
            (0..within).step_by(CHUNK).try_for_each(fill_chunk)
        }
    };
    if groups < 4 {
        (0..groups).try_for_each(fill_group)
    } else {
        (0..groups).into_par_iter().with_max_len(16).try_for_each(fill_group)
    }
}

struct Valuer<'a> {
    pattern: &'a Pattern,
    tables: &'a [Option<EndsTable>],
    budget: &'a Budget,
    /// One game bounds its own work, so only several need their effort added up.
    has_several_games: bool,
    sizes: Sizes,
}

impl Valuer<'_> {
    fn cell(&mut self, case: &[u64]) -> Known<Cell> {
        let (mut nim_sum, mut all_swap) = (Nimber::ZERO, self.pattern.convention == Convention::Misere);
        let (mut effort, mut winning_by_rule) = (Effort::default(), 0);
        for (pile, table) in self.pattern.piles.iter().zip(self.tables) {
            if pile.write_sizes(case, &mut self.sizes).is_err() {
                return Ok(Cell::NoPosition);
            }
            let sizes = &self.sizes[..];
            let tabled = table.as_ref().and_then(|table| table.get(sizes[0], sizes[sizes.len() - 1]));
            match tabled.map_or_else(|| pile.game.value(sizes, self.budget), Ok) {
                Ok(value) => nim_sum = nim_sum ^ value,
                Err(Unknown::Cancelled) => return Err(Unknown::Cancelled),
                Err(_) if pile.game.outcome_by_rule(sizes) == Some(Outcome::Win) => winning_by_rule += 1,
                Err(_) => return Ok(Cell::PastLimit),
            }
            all_swap = all_swap && pile.game.is_swap(sizes, self.budget)?;
            if self.has_several_games {
                effort.add_heap(&pile.game, sizes);
                if matches!(effort.afford(self.budget), Err(Unknown::PastLimit(_))) {
                    return Ok(Cell::PastLimit);
                }
            }
        }
        Ok(match (winning_by_rule, nim_sum) {
            (0, _) => Cell::Value(tame_misere_value(nim_sum, all_swap)),
            (1, Nimber::ZERO) if !all_swap => Cell::Winning,
            _ => Cell::PastLimit,
        })
    }
}
