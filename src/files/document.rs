//! Problem sets, saved games and explorer views, to and from RON.

use super::{
    FileError, Place, check_ending,
    disk::{MAX_FILE, TOO_LARGE},
    read_text,
    records::{FileRecord, PileRecord, PositionRecord, VERSION, ViewRecord, from_ron, from_versioned_ron, to_ron},
    write_bytes,
};
use crate::{
    game::{Convention, Game, MAX_PILES, Pile, Position, words},
    notation::{parse_position, parse_position_after, parse_ranges, read_stored},
    rulesets,
    study::{
        Problem, ProblemSet,
        explore::{Role, Variable, View},
        tutor::Match,
    },
};
use ron::value::RawValue;
use rustc_hash::FxHashSet;
use serde::Deserialize;
use std::path::Path;

/// Each game keeps its own tables, so their number bounds the memory that a file can ask for.
const MAX_GAMES: usize = 10_000;

pub fn open_set(path: &Path) -> Result<ProblemSet, FileError> {
    read_set_of(path, &read_text(path)?)
}

/// The set in the `text` of the file at `path`.
pub(super) fn read_set_of(path: &Path, text: &str) -> Result<ProblemSet, FileError> {
    read_set(text).map_err(|(place, cause)| FileError::new(path, Some(place), cause))
}

pub fn save_set(path: &Path, set: &ProblemSet) -> Result<(), FileError> {
    check_ending(path, "ron")?;
    save_commented_set(path, "", set)
}

/// Writes a set after an opening `comment`. It is read back first, so what could not be opened again is refused.
pub(super) fn save_commented_set(path: &Path, comment: &str, set: &ProblemSet) -> Result<(), FileError> {
    let text = comment.to_owned() + &set_text(set);
    let refusal = if text.len() > MAX_FILE { Some(TOO_LARGE.into()) } else { read_set(&text).err().map(|why| why.1) };
    match refusal {
        Some(cause) => Err(FileError::new(path, None, format!("can't be saved: {cause}"))),
        None => write_bytes(path, text.as_bytes()),
    }
}

pub fn set_text(set: &ProblemSet) -> String {
    let position = |problem: &Problem| PositionRecord {
        title: problem.title.clone(),
        notes: problem.notes.clone(),
        convention: problem.position.convention,
        piles: problem.position.piles.iter().map(PileRecord::of).collect(),
        ..problem.game.as_ref().map_or_else(PositionRecord::default, |game| PositionRecord {
            moves: game.positions()[1..].iter().map(|reached| reached.under(Convention::Normal).to_string()).collect(),
            shown: (!game.is_at_latest()).then_some(game.shown()),
            players: Some(game.players),
            seed: game.seed,
            ..PositionRecord::default()
        })
    };
    let view = set.view.as_ref().map(|view| ViewRecord {
        pattern: view.pattern_text(),
        ranges: view.variables().iter().map(|variable| variable.range.to_string()).collect(),
        roles: view.variables().iter().map(|variable| variable.role).collect(),
        colouring: view.colouring.clone(),
        claim: view.claim.clone(),
    });
    to_ron(
        "NimLab",
        &FileRecord {
            version: VERSION,
            title: set.title.clone(),
            positions: set.problems.iter().map(position).collect(),
            view,
        },
        3,
    )
}

/// The part of a well-formed file that makes no sense.
enum Part {
    Position,
    Pile(usize),
    Move(usize),
}

pub fn read_set(text: &str) -> Result<ProblemSet, (Place, String)> {
    if text.trim().is_empty() {
        return Err((Place::of(text, 0), "the file is empty".into()));
    }
    let record: FileRecord = from_versioned_ron(text, |record: &FileRecord| record.version)?;
    let mut reader = Reader { games: FxHashSet::default(), nim: rulesets::nim() };
    let problems = record.positions.into_iter().enumerate().map(|(index, position)| {
        reader.problem(position).map_err(|(part, cause)| (locate(text, Some((index, part))), cause))
    });
    let problems = problems.collect::<Result<_, _>>()?;
    let view =
        record.view.map(view).transpose().map_err(|cause| (locate(text, None), format!("in the view: {cause}")))?;
    Ok(ProblemSet { title: record.title, problems, view })
}

struct Reader {
    games: FxHashSet<Game>,
    nim: Game,
}

impl Reader {
    fn pile(&mut self, record: &PileRecord) -> Result<Pile, String> {
        let (position, _) = read_stored(&record.notation(), |text| parse_position(text, &self.nim))
            .map_err(|error| error.to_string())?;
        let ([pile], Convention::Normal) = (position.piles.as_slice(), position.convention) else {
            return Err("Game(…) holds exactly one pile, with no convention".into());
        };
        self.games.insert(pile.game().clone());
        let game = self
            .games
            .get(pile.game())
            .filter(|_| self.games.len() <= MAX_GAMES)
            .ok_or("a file can use at most 10,000 different games")?;
        Pile::new(game, pile.sizes()).map_err(|(_, cause)| cause.into())
    }

    fn problem(&mut self, record: PositionRecord) -> Result<Problem, (Part, String)> {
        if !(1..=MAX_PILES).contains(&record.piles.len()) {
            return Err((Part::Position, "a position needs from 1 to 1,000 piles".into()));
        }
        let piles = record
            .piles
            .iter()
            .enumerate()
            .map(|(index, pile)| self.pile(pile).map_err(|cause| (Part::Pile(index), cause)));
        let position = Position { convention: record.convention, piles: piles.collect::<Result<_, _>>()? };
        let is_game = record.players.is_some() || !record.moves.is_empty() || record.shown.is_some();
        let game = is_game.then(|| replay(&position, &record)).transpose()?;
        Ok(Problem { title: record.title, notes: record.notes, position, game })
    }
}

fn replay(start: &Position, record: &PositionRecord) -> Result<Match, (Part, String)> {
    let mut game = Match::new(start.clone(), record.players.unwrap_or(Match::USUAL_PLAYERS), record.seed);
    for (index, text) in record.moves.iter().enumerate() {
        let refuse = |cause: String| (Part::Move(index), format!("move {} is illegal: {cause}", index + 1));
        let (next, _) = read_stored(text, |text| parse_position_after(text, game.position()))
            .map_err(|error| refuse(error.to_string()))?;
        let no_move = || {
            refuse(format!(
                "no move leads from {} to {}",
                words::shortened(game.position(), 60),
                words::shortened(&next, 60)
            ))
        };
        let played = game.position().move_to(&next).ok_or_else(no_move)?;
        game.play(played).map_err(|illegal| refuse(illegal.0))?;
    }
    match record.shown {
        Some(shown) if shown > record.moves.len() => {
            return Err((
                Part::Position,
                format!("shown is {shown}, but the game has {}", words::count(record.moves.len(), "move")),
            ));
        }
        Some(shown) => game.show(shown),
        None => {}
    }
    Ok(game)
}

fn view(record: ViewRecord) -> Result<View, String> {
    let ranges = parse_ranges(&record.ranges.join(" ")).map_err(|error| error.to_string())?;
    let (mut view, _) = read_stored(&record.pattern, |text| View::typed(text, &ranges, &rulesets::nim()))
        .map_err(|error| error.to_string())?;
    if !record.roles.is_empty() {
        if record.roles.len() != ranges.len() {
            return Err("there must be one role for each range".into());
        }
        let variables: Vec<Variable> =
            ranges.into_iter().zip(record.roles).map(|(range, role): (_, Role)| Variable { range, role }).collect();
        view = View::new(&view.pattern_text(), &variables, &rulesets::nim()).map_err(|error| error.to_string())?;
    }
    (view.colouring, view.claim) = (record.colouring, record.claim);
    Ok(view)
}

/// Where a part of a position, or else the view, starts. Only a failure pays for this second reading.
fn locate(text: &str, part: Option<(usize, Part)>) -> Place {
    #[derive(Deserialize)]
    #[serde(rename = "NimLab")]
    struct Outline<'a> {
        #[serde(borrow)]
        positions: Vec<&'a RawValue>,
        #[serde(default, borrow)]
        view: Option<&'a RawValue>,
    }
    #[derive(Deserialize)]
    #[serde(rename = "Position")]
    struct Parts<'a> {
        #[serde(borrow)]
        piles: Vec<&'a RawValue>,
        #[serde(default, borrow)]
        moves: Vec<&'a RawValue>,
    }
    let find = || {
        let outline: Outline = from_ron(text).ok()?;
        let Some((index, part)) = part else { return outline.view };
        let position = *outline.positions.get(index)?;
        match part {
            Part::Position => Some(position),
            Part::Pile(pile) => from_ron::<Parts>(position.get_ron()).ok()?.piles.get(pile).copied(),
            Part::Move(played) => from_ron::<Parts>(position.get_ron()).ok()?.moves.get(played).copied(),
        }
    };
    Place::of(text, find().map_or(0, |raw| raw.trim().get_ron().as_ptr().addr().saturating_sub(text.as_ptr().addr())))
}
