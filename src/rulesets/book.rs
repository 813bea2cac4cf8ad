//! For tests: naive move generators, which work on notation and share no code with the games.

use crate::words::text::joined;

/// Given what stands in a game's braces and in one pile's brackets, what each move leaves.
///
/// The piles that one move leaves are joined by " + ", the smaller first.
pub type Rule = fn(&str, &str) -> Vec<String>;

pub fn unwritten(_: &str, _: &str) -> Vec<String> {
    panic!("give this game's FAMILY a `by_the_book`")
}

pub fn numbers(text: &str) -> Vec<u64> {
    text.split(',').filter(|number| !number.is_empty()).map(|number| number.parse().unwrap()).collect()
}

pub fn number(text: &str) -> u64 {
    text.parse().unwrap()
}

/// The numbers, with those that are 0 left out.
pub fn without_zeros(numbers: &[u64]) -> String {
    joined(numbers.iter().filter(|&&number| number > 0), ",")
}

/// Every way to make the number at `at` smaller.
pub fn lowerings(numbers: &[u64], at: usize) -> Vec<Vec<u64>> {
    (0..numbers[at]).map(|lower| [&numbers[..at], &[lower], &numbers[at + 1..]].concat()).collect()
}
