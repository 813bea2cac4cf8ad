//! Measures work and prints the comparisons.

use std::time::Instant;

pub struct Timed<T> {
    pub answer: T,
    pub seconds: f64,
}

impl<T> Timed<T> {
    pub fn once(work: impl FnOnce() -> T) -> Self {
        let start = Instant::now();
        let answer = work();
        Self { answer, seconds: start.elapsed().as_secs_f64() }
    }

    /// The fastest of three runs, since other load on the computer only ever adds time.
    pub fn best(work: impl Fn() -> T) -> Self {
        (0..3).map(|_| Self::once(&work)).min_by(|a, b| a.seconds.total_cmp(&b.seconds)).expect("there are three runs")
    }
}

pub fn column<T>(task: &str, ours: &Timed<T>) -> String {
    format!("  {task:<24}{:7.3} s", ours.seconds)
}

pub fn columns<T, U>(task: &str, ours: &Timed<T>, other: &str, theirs: &Timed<U>) -> String {
    format!("{}   {other:<19}{:7.3} s", column(task, ours), theirs.seconds)
}

pub fn compare(task: &str, ours: &Timed<u64>, other: &str, theirs: &Timed<u64>) {
    assert_eq!(ours.answer, theirs.answer, "nimlab and {other} disagree on {task}");
    println!("{}  {:6.1} times as fast", columns(task, ours, other, theirs), theirs.seconds / ours.seconds);
}
