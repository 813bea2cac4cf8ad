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
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct KeptAttempt {
    tries: Vec<String>,
    hints: u32,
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
    Attempted { copybook: Copybook, problem: usize, attempt: Attempt },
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

    /// For each of the first `count` problems, whether it has a try.
    pub fn answered(&self, copybook: &Copybook, count: usize) -> Vec<bool> {
        let work = self.work(copybook);
        let attempt = |problem| work.and_then(|work| work.attempts.get(&problem));
        (0..count).map(|problem| attempt(problem).is_some_and(|attempt| !attempt.tries.is_empty())).collect()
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
            SatchelChange::Attempted { copybook, problem, attempt } => {
                if let Some(work) = self.work_to_change(&copybook) {
                    work.attempts.insert(problem, KeptAttempt { tries: attempt.tries, hints: attempt.hints });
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
        kept.pupils.insert(0, KeptWork { name: copybook.pupil.clone(), attempts: BTreeMap::new() });
        kept.pupils.truncate(MOST_PUPILS);
        kept.pupils.first_mut()
    }
}
