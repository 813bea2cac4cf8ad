//! Views worth a look. Their claims are checked live, so nothing here states a result.

use super::{Colouring, Role, View};
use crate::{notation::parse_ranges, rulesets};
use std::sync::LazyLock;

pub struct Exhibit {
    pub section: &'static str,
    pub title: &'static str,
    pub view: View,
    /// Best seen as a table of numbers.
    pub as_table: bool,
}

/// Section, title, pattern, ranges and claim. A third range becomes a slider.
const EXHIBITS: &[[&str; 5]] = &[
    [START, "Two end runs: G(x,5,z)", "row(x,y,z)", "x=1..64 z=1..64 y=1..128", ""],
    [START, "One middle run: G(1,y,6)", "row(1,y,6)", "y=1..40", ""],
    [START, "Six series: G(1,y,z)", "row(1,y,z)", "y=1..24 z=1..6", ""],
    [START, "A stack's top run", "stack(x,3,5)", "x=1..12", ""],
    [START, "A stack's top two runs", "stack(x,y,3)", "x=1..16 y=1..16", ""],
    [BRITTON, "His table of 27 values", "row(x,y,z)", "x=1..3 z=1..3 y=1..3", TABLE],
    [BRITTON, "G(1,y,1)", "row(1,y,1)", "y=1..40", "G(1,y,1) = if y = 1 then 1 else 0"],
    [BRITTON, "G(1,y,2)", "row(1,y,2)", "y=1..40", "G(1,y,2) = if y = 1 then 2 else if y = 3 then 3 else 1"],
    [BRITTON, "G(1,y,3)", "row(1,y,3)", "y=1..40", "G(1,y,3) = if y = 1 then 3 else if y = 3 then 1 else 2"],
    [BRITTON, "G(1,y,4)", "row(1,y,4)", "y=1..40", "G(1,y,4) = if y in {1,2,3,7} then 4 else 3"],
    [BRITTON, "G(1,y,5)", "row(1,y,5)", "y=1..40", "G(1,y,5) = if y in {1,2,3,5} then 5 else if y = 7 then 3 else 4"],
    [BRITTON, "Guess: G(1,y,6)", "row(1,y,6)", "y=1..40", "G(1,y,6) = if y <= 5 then 8 else 7"],
    [
        BRITTON,
        "Guess: where the zeros are",
        "row(x,y,z)",
        "x=1..32 z=1..32 y=1..32",
        "G(x,y,z) = 0 iff x = z and x != y",
    ],
    [BRITTON, "Guess: G(x,x,x) = x", "row(x,x,x)", "x=1..64", "G(x,x,x) = x"],
    [MAPS, "A nim-sum fractal, at y = 1", "row(x,1,z)", "x=1..256 z=1..256", ""],
    [MAPS, "Rays, at y = 5", "row(x,5,z)", "x=1..512 z=1..512", ""],
    [MAPS, "Both at once, at y = 100", "row(x,100,z)", "x=1..512 z=1..512", ""],
    [
        MAPS,
        "A long middle run",
        "row(x,y,z)",
        "x=1..32 z=1..32 y=1..128",
        "y >= 2 * max(x,z) implies G(x,y,z) = (x-1) xor (z-1)",
    ],
    [MAPS, "Wythoff's losing pairs", "wythoff(x,y)", "x=0..60 y=0..60", ""],
    [MAPS, "Kayles settles down", "octal{0.77}(n)", "n=0..200", ""],
    [MAPS, "A million heaps of Officers", "octal{0.6}(n)", "n=0..1048576", ""],
];

const START: &str = "Start here";
const BRITTON: &str = "Olly Britton's notes";
const MAPS: &str = "Striking pictures";

/// Britton's published table. Each three-digit number holds the values for y = 1, 2 and 3.
const TABLE: &str = "100 * G(x,1,z) + 10 * G(x,2,z) + G(x,3,z) =
if z = 1 then (if x = 1 then 100 else if x = 2 then 213 else 321) else
if z = 2 then (if x = 1 then 213 else if x = 2 then 020 else 132) else
(if x = 1 then 321 else if x = 2 then 132 else 003)";

pub fn gallery() -> &'static [Exhibit] {
    static GALLERY: LazyLock<Vec<Exhibit>> = LazyLock::new(exhibits);
    &GALLERY
}

fn exhibits() -> Vec<Exhibit> {
    let exhibit = |&[section, title, pattern, ranges, claim]: &[&'static str; 5]| {
        let mut view = View::typed(pattern, &parse_ranges(ranges).ok()?, &rulesets::nim()).ok()?;
        view.claim = claim.into();
        match pattern {
            "row(1,y,z)" => view.set_role(1, Role::Series),
            "wythoff(x,y)" => view.colouring = Colouring::Outcome,
            _ if claim == TABLE => {}
            _ => view.slide_to(&[5; 3]),
        }
        Some(Exhibit { section, title, view, as_table: claim == TABLE })
    };
    EXHIBITS.iter().filter_map(exhibit).collect()
}

#[test]
fn every_exhibit_opens_and_only_the_two_false_guesses_fail() {
    assert_eq!(gallery().len(), EXHIBITS.len());
    let refuted = gallery().iter().filter(|exhibit| !exhibit.view.claim.is_empty()).filter_map(|exhibit| {
        let (claim, cases) = exhibit.view.parsed_claim().unwrap();
        Some((exhibit.title, super::Check::of(&claim, &cases, &Default::default()).unwrap().counterexample?))
    });
    assert_eq!(refuted.collect::<Vec<_>>(), [("Guess: G(1,y,6)", vec![1]), ("Guess: G(x,x,x) = x", vec![5])]);
}
