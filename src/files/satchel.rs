//! The homework that has been begun on this computer, as it is kept in the progress.

use super::{document::read_set_within, set_text};
use crate::study::{
    ProblemSet,
    homework::{Attempt, MOST_PROBLEMS, pupil_key},
};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Those that have gone longest untouched give way.
const MOST_SETS: usize = 12;
const MOST_PUPILS: usize = 60;
/// In bytes of RON. A browser keeps the whole progress in a few megabytes.
const LARGEST_SET: usize = 128 << 10;

/// Each list has the latest first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Satchel(Vec<KeptSet>);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct KeptSet {
    id: String,
    /// As a file would hold it.
    set: String,
    pupils: Vec<KeptWork>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct KeptWork {
    name: String,
    /// By problem, counted from 0.
    attempts: BTreeMap<usize, KeptAttempt>,
    /// The problem that was last worked on.
    #[serde(skip_serializing_if = "Option::is_none")]
    latest: Option<usize>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct KeptAttempt {
    tries: Vec<String>,
    hints: u32,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    unfinished: bool,
}

/// How far a pupil has got with a problem, as far as they have been told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Headway {
    Untried,
    /// The pupil has been told that there is more to do.
    Unfinished,
    Answered,
}

/// One pupil's copy of one set.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Copybook {
    pub set: String,
    pub pupil: String,
}

#[derive(Clone, Debug, PartialEq)]
pub enum SatchelChange {
    Begun { copybook: Copybook, text: String },
    Attempted { copybook: Copybook, problem: usize, attempt: Attempt, is_unfinished: bool },
    Renamed { copybook: Copybook, name: String },
}

impl SatchelChange {
    pub fn begun(copybook: Copybook, set: &ProblemSet) -> Self {
        Self::Begun { copybook, text: set_text(set) }
    }
}

impl KeptSet {
    fn place_of(&self, name: &str) -> Option<usize> {
        let key = pupil_key(name);
        self.pupils.iter().position(|work| pupil_key(&work.name) == key)
    }

    fn read(&self) -> Option<ProblemSet> {
        read_set_within(&self.set, 4 * LARGEST_SET)?.ok()
    }
}

/// Moves an item to the front of its list, and returns it.
fn promoted<T>(list: &mut [T], place: usize) -> &mut T {
    list[..=place].rotate_right(1);
    &mut list[0]
}

impl Satchel {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn can_hold(set: &ProblemSet) -> bool {
        set.problems.len() <= MOST_PROBLEMS && set_text(set).len() <= LARGEST_SET
    }

    /// The id that this set has here, or would be given.
    pub fn id_of(&self, set: &ProblemSet) -> String {
        let text = set_text(set);
        // An earlier release may have spelt the same set differently.
        if let Some(kept) = self.0.iter().find(|kept| kept.set == text || kept.read().as_ref() == Some(set)) {
            return kept.id.clone();
        }
        let fnv = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        format!("{:016x}", text.bytes().fold(0xcbf2_9ce4_8422_2325, fnv))
    }

    fn kept(&self, id: &str) -> Option<&KeptSet> {
        self.0.iter().find(|kept| kept.id == id)
    }

    pub fn set(&self, id: &str) -> Option<ProblemSet> {
        self.kept(id)?.read()
    }

    /// Who has begun this set.
    pub fn pupils(&self, id: &str) -> Vec<&str> {
        self.kept(id).iter().flat_map(|kept| &kept.pupils).map(|work| work.name.as_str()).collect()
    }

    fn work(&self, copybook: &Copybook) -> Option<&KeptWork> {
        let kept = self.kept(&copybook.set)?;
        kept.pupils.get(kept.place_of(&copybook.pupil)?)
    }

    pub fn has(&self, copybook: &Copybook) -> bool {
        self.work(copybook).is_some()
    }

    /// Its position is left empty.
    pub fn attempt(&self, copybook: &Copybook, problem: usize) -> Attempt {
        let kept = self.work(copybook).and_then(|work| work.attempts.get(&problem)).cloned().unwrap_or_default();
        Attempt { position: String::new(), tries: kept.tries, hints: kept.hints }
    }

    /// For each of the first `count` problems.
    pub fn headway(&self, copybook: &Copybook, count: usize) -> Vec<Headway> {
        let work = self.work(copybook);
        let of_problem = |problem| match work.and_then(|work| work.attempts.get(&problem)) {
            Some(attempt) if attempt.tries.is_empty() => Headway::Untried,
            Some(attempt) if attempt.unfinished => Headway::Unfinished,
            Some(_) => Headway::Answered,
            None => Headway::Untried,
        };
        (0..count).map(of_problem).collect()
    }

    /// The problem that the pupil last worked on, or the next if they answered that.
    pub fn place(&self, copybook: &Copybook, count: usize) -> usize {
        let latest = self.work(copybook).and_then(|work| work.latest).unwrap_or(0);
        let is_answered = self.headway(copybook, count).get(latest) == Some(&Headway::Answered);
        latest.saturating_add(is_answered.into()).min(count.saturating_sub(1))
    }

    pub fn latest_set(&self) -> Option<ProblemSet> {
        self.0.first()?.read()
    }

    pub fn apply(&mut self, change: SatchelChange) {
        match change {
            SatchelChange::Begun { copybook, text } => {
                if self.kept(&copybook.set).is_none() {
                    self.0.insert(0, KeptSet { id: copybook.set.clone(), set: text, pupils: Vec::new() });
                    self.0.truncate(MOST_SETS);
                }
                self.work_to_change(&copybook);
            }
            SatchelChange::Attempted { copybook, problem, attempt, is_unfinished } => {
                if let Some(work) = self.work_to_change(&copybook) {
                    work.attempts.insert(
                        problem,
                        KeptAttempt { tries: attempt.tries, hints: attempt.hints, unfinished: is_unfinished },
                    );
                    work.latest = Some(problem);
                }
            }
            SatchelChange::Renamed { copybook, name } => {
                if let Some(work) = self.work_to_change(&copybook) {
                    work.name = name;
                }
            }
        }
    }

    /// `None` if the set has gone, as it does in a reset.
    fn work_to_change(&mut self, copybook: &Copybook) -> Option<&mut KeptWork> {
        let place = self.0.iter().position(|kept| kept.id == copybook.set)?;
        let kept = promoted(&mut self.0, place);
        if let Some(place) = kept.place_of(&copybook.pupil) {
            return Some(promoted(&mut kept.pupils, place));
        }
        kept.pupils.insert(0, KeptWork { name: copybook.pupil.clone(), ..KeptWork::default() });
        kept.pupils.truncate(MOST_PUPILS);
        kept.pupils.first_mut()
    }
}
