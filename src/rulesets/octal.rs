//! Octal games: digit k of the code says what may remain after taking k from a heap.

use super::{Family, Maker, shared};
use crate::{
    game::{Budget, Game, Known, MoveRange, Nimber, Period, PileMove, PileReason, Rules, Shape, words},
    solve::{SplitRule, SplittingGame},
};

const MAX_DIGITS: usize = 32;
const NAMED: [(&str, &str); 6] = [
    ("0.77", "Kayles"),
    ("0.137", "Dawson's chess"),
    ("0.6", "Officers"),
    ("0.07", "Dawson's Kayles"),
    ("0.15", "Guiles"),
    ("0.007", "Treblecross"),
];

pub const FAMILY: Family = Family {
    name: "octal",
    maker: Maker::Code(game),
    aliases: &[
        ("Kayles", "octal{0.77}"),
        ("Dawson's chess", "octal{0.137}"),
        ("Dawson chess", "octal{0.137}"),
        ("Dawson", "octal{0.137}"),
        ("Dawson's", "octal{0.137}"),
        ("Dawson's Kayles", "octal{0.07}"),
        ("Dawson Kayles", "octal{0.07}"),
        ("Officers", "octal{0.6}"),
        ("Guiles", "octal{0.15}"),
        ("Treblecross", "octal{0.007}"),
    ],
    // Seeded worksheets deal from this list, so it must not change.
    members: || ["0.77", "0.137", "0.6", "4.3"].into_iter().flat_map(game).collect(),
    presets: &[("Kayles", "octal{0.77}(11)"), ("Dawson's chess", "octal{0.137}(12)"), ("Officers", "octal{0.6}(12)")],
};

pub fn game(code: &str) -> Result<Game, (usize, String)> {
    let Some((whole, fraction)) = code.split_once('.').or((code == "4").then_some(("4", ""))) else {
        return Err((0, "an octal code starts with 0. or 4., as in 0.77".into()));
    };
    let mut digits = match whole {
        "" | "0" => vec![0],
        "4" => vec![4],
        _ => return Err((0, "only 0 or 4 can stand before the point: taking nothing must split the heap".into())),
    };
    for (index, digit) in fraction.chars().enumerate() {
        let at = whole.len() + 1 + index;
        if index == MAX_DIGITS {
            return Err((at, format!("an octal code can have at most {MAX_DIGITS} digits")));
        }
        digits.push(
            digit.to_digit(8).ok_or_else(|| (at, format!("{digit} is not an octal digit: they run from 0 to 7")))?,
        );
    }
    let Some(last) = digits.iter().rposition(|&digit| digit != 0) else {
        return Err((0, "this code allows no move at all".into()));
    };
    let rules = (0..).zip(&digits).filter(|(_, digit)| **digit != 0);
    let rules = rules.map(|(take, digit)| SplitRule {
        take,
        nothing: digit & 1 != 0,
        one_heap: digit & 2 != 0,
        two_heaps: digit & 4 != 0,
    });
    let code = format!("{}.{}", digits[0], if last == 0 { "0".into() } else { words::joined(&digits[1..=last], "") });
    Ok(shared(Game::new(Octal { code, heaps: SplittingGame::new(rules.collect(), false) })))
}

struct Octal {
    code: String,
    heaps: SplittingGame,
}

/// Where the marbles may come from, as the player sees a line of them.
fn place(rule: &SplitRule) -> &'static str {
    match (rule.nothing, rule.one_heap, rule.two_heaps) {
        (true, true, true) => "from anywhere",
        (true, true, false) => "from an end",
        (true, false, true) => "from the middle or as a whole heap",
        (true, false, false) => "if that is the whole heap",
        (false, true, true) => "from anywhere, but not a whole heap",
        (false, true, false) => "from an end, but not a whole heap",
        (false, false, _) => "from the middle",
    }
}

/// "1 marble, or 2 side by side,".
fn amounts(rules: &[SplitRule]) -> String {
    let several = words::list(rules.iter().map(|rule| rule.take).filter(|&take| take > 1), "or");
    match (rules[0].take, rules.len()) {
        (1, 1) => "1 marble".into(),
        (1, _) => format!("1 marble, or {several} side by side,"),
        _ => format!("{several} side by side"),
    }
}

impl Rules for Octal {
    fn keyword(&self) -> String {
        format!("octal{{{}}}", self.code)
    }

    fn title(&self) -> String {
        NAMED
            .iter()
            .find(|named| named.0 == self.code)
            .map_or_else(|| format!("Octal {}", self.code), |named| named.1.into())
    }

    fn describe(&self) -> String {
        let alike = self.heaps.rules().chunk_by(|a, b| a.take > 0 && place(a) == place(b));
        let clauses = alike.map(|rules| match rules[0].take {
            0 => "split a heap in two".into(),
            _ => format!("knock out {} {}", amounts(rules), place(&rules[0])),
        });
        words::sentence(words::joined(clauses, "; or "))
    }

    fn shape(&self) -> Shape {
        Shape::Line
    }

    fn moves(&self, sizes: &[u64]) -> Vec<MoveRange> {
        self.heaps.moves(sizes[0])
    }

    fn value(&self, sizes: &[u64], budget: &Budget) -> Known<Nimber> {
        self.heaps.value(sizes[0], budget)
    }

    fn moves_to_value(&self, sizes: &[u64], target: Nimber, most: usize, budget: &Budget) -> Known<Vec<PileMove>> {
        self.heaps.moves_to_value(sizes[0], target, most, budget)
    }

    fn reason(&self, sizes: &[u64], budget: &Budget) -> Option<PileReason> {
        let period = self.heaps.period_behind(sizes[0], budget)?;
        (period.reduce(sizes[0]) < sizes[0] && sizes[0] >= 4 * period.preperiod.max(period.period))
            .then_some(PileReason::Periodic(period))
    }

    fn period(&self, limit: u64, budget: &Budget) -> Known<Option<Period>> {
        self.heaps.period(limit, budget)
    }

    fn steps_behind(&self, sizes: &[u64]) -> u64 {
        self.heaps.steps_behind(sizes[0])
    }
}
