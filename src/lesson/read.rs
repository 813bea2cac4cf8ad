//! Reads a lesson file into pages. Nothing is solved here: `check` does that.

use super::{
    Activity, Fault, Lesson, Offer, Page, Prose, Severity, Stage, Task,
    blocks::{ActivityBlock, Block, OfferBlock},
    claims::{Claim, Setting},
    markdown::Context,
    task::Strip,
};
use crate::{
    files::from_ron,
    game::Nimber,
    notation::{self, NotationError},
    study::{
        explore::{Colouring, Role, View},
        practice::Topic,
        question::{Answer, Question},
        tutor::Level,
    },
};
use pulldown_cmark::{CodeBlockKind, Event, HeadingLevel, Parser, Tag};
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

type Read<T> = Result<T, (usize, String)>;

/// Lower case, with no accents and hyphens between the words.
pub fn key(title: &str) -> String {
    let plain: String = title
        .nfkd()
        .filter(|&letter| !is_combining_mark(letter) && !matches!(letter, '\'' | '’'))
        .flat_map(char::to_lowercase)
        .collect();
    plain.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-")
}

pub fn lesson(file: &str, text: &str) -> Result<Lesson, Fault> {
    let stem = file.rsplit_once('.').map_or(file, |(stem, _)| stem);
    let unnumbered =
        Some(key(stem.trim_start_matches(|letter: char| letter.is_ascii_digit()))).filter(|key| !key.is_empty());
    let lesson = Lesson {
        key: unnumbered.unwrap_or_else(|| key(stem)),
        file: file.into(),
        title: String::new(),
        summary: Prose::default(),
        pages: Vec::new(),
    };
    let text = &without_front_matter(text);
    let mut reader = Reader { lesson, context: Context::of(text) };
    let unreadable = |(line, message)| Fault { file: file.into(), line, message, severity: Severity::Unreadable };
    reader.read(text).map_err(unreadable)?;
    Ok(reader.lesson)
}

/// Other tools keep their settings between two rules at the top of a file. Blank lines keep the numbering.
fn without_front_matter(text: &str) -> String {
    for rule in ["---", "+++"] {
        if let Some(rest) = text.strip_prefix(&format!("{rule}\n"))
            && let Some((settings, lesson)) = rest.split_once(&format!("\n{rule}\n"))
            && settings.lines().next().is_some_and(|first| first.contains([':', '=']) && !first.starts_with('#'))
        {
            return "\n".repeat(settings.matches('\n').count() + 3) + lesson;
        }
    }
    text.into()
}

struct Reader {
    lesson: Lesson,
    context: Context,
}

impl Reader {
    fn read(&mut self, text: &str) -> Read<()> {
        let (mut done, mut line) = (0, 1);
        let mut events = Parser::new(text).into_offset_iter();
        while let Some((event, range)) = events.next() {
            let level = match event {
                Event::Start(Tag::Heading { level: level @ (HeadingLevel::H1 | HeadingLevel::H2), .. }) => Some(level),
                Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(language)))
                    if language.eq_ignore_ascii_case("ron") =>
                {
                    None
                }
                _ => continue,
            };
            let inside = events.by_ref().map(|(event, _)| event).take_while(|event| {
                !matches!(event, Event::End(pulldown_cmark::TagEnd::Heading(_) | pulldown_cmark::TagEnd::CodeBlock))
            });
            let (mut words, mut has_link) = (String::new(), false);
            for event in inside {
                match event {
                    Event::Text(text) | Event::Code(text) => words += &text,
                    event => has_link |= matches!(event, Event::Start(Tag::Link { .. })),
                }
            }
            self.prose(&text[done..range.start.max(done)], line)?;
            line += text[done..range.start.max(done)].matches('\n').count();
            match level {
                Some(level) => self.heading(level, words, line).map_err(|message| (line, message))?,
                None => self.block(&words, line + 1)?,
            }
            for note in self.context.notes.take() {
                self.note(line, &note);
            }
            if has_link {
                self.note(line, "a link in a title is shown as plain words, and is not checked: move it into the text");
            }
            line += text[range.clone()].matches('\n').count();
            done = range.end;
        }
        self.prose(&text[done..], line)?;
        match (self.lesson.title.is_empty(), self.lesson.pages.is_empty()) {
            (true, _) => Err((1, "a lesson starts with its title, as in “# The end game”".into())),
            (_, true) => Err((1, "a lesson needs at least one page, which starts with “## ” and its title".into())),
            _ => Ok(()),
        }
    }

    fn note(&mut self, line: usize, message: &str) {
        self.lesson.summary.doubts.push((line, Severity::Note, message.into()));
    }

    fn heading(&mut self, level: HeadingLevel, title: String, line: usize) -> Result<(), String> {
        let (key, none) = (key(&title), Prose::default);
        match level {
            HeadingLevel::H1 if self.lesson.title.is_empty() => self.lesson.title = title,
            HeadingLevel::H1 => return Err("a lesson has one title: start a page with “## ”".into()),
            _ if self.lesson.pages.len() == 200 => return Err("a lesson can have at most 200 pages".into()),
            _ if self.lesson.pages.iter().any(|page| page.key == key) => {
                return Err("another page has this title, and progress is kept by title".into());
            }
            _ => self.lesson.pages.push(Page {
                key,
                title,
                line,
                text: none(),
                stage: None,
                strip: None,
                task: None,
                sequel: none(),
            }),
        }
        Ok(())
    }

    fn prose(&mut self, markdown: &str, line: usize) -> Read<()> {
        let prose = self.context.prose(markdown, line)?;
        match self.lesson.pages.last_mut() {
            None => self.lesson.summary.append(prose),
            Some(page) if page.task.is_some() => page.sequel.append(prose),
            Some(page) => page.text.append(prose),
        }
        Ok(())
    }

    fn block(&mut self, ron: &str, line: usize) -> Read<()> {
        let block: Block = from_ron(ron).map_err(|(place, cause)| (line + place.line - 1, cause))?;
        let here = |message| (line, message);
        if let Block::Game(text) = &block {
            let (convention, game) = self.context.stored(text, notation::parse_setting).map_err(here)?;
            self.context.setting = Setting { game, convention };
            return Ok(());
        }
        if let Some(idle) = idle_option(&block, &self.context.setting) {
            self.note(line, idle);
        }
        let context = &self.context;
        let page = self
            .lesson
            .pages
            .last_mut()
            .ok_or_else(|| here("only a Game block can come before the first page".into()))?;
        let is_second = match block {
            Block::Task { activity, ask, hint, right, wrong, replies } => {
                let words = Words { ron, line, context };
                let activity = words.activity(activity)?;
                let reply = |(answer, reply): (&String, &String)| {
                    Ok((
                        words.answer(&activity, answer).map_err(|message| (words.line_of(answer), message))?,
                        words.prose(reply)?,
                    ))
                };
                let replies = replies.iter().map(reply).collect::<Read<_>>()?;
                page.task
                    .replace(Task {
                        line,
                        activity,
                        ask: words.prose(&ask)?,
                        hint: words.prose(&hint)?,
                        right: words.prose(&right)?,
                        wrong: words.prose(&wrong)?,
                        replies,
                    })
                    .is_some()
            }
            Block::Strip { position, known, mode } => page
                .strip
                .replace(Strip { position: context.position(&position).map_err(here)?, known, mode })
                .is_some(),
            block => page.stage.replace(stage(block, context).map_err(here)?).is_some(),
        };
        if is_second { Err(here("a page can have one stage, one strip and one task".into())) } else { Ok(()) }
    }
}

fn plotted(pattern: &str, ranges: &str, setting: &Setting) -> Result<View, NotationError> {
    let mut view = View::typed(pattern, &notation::parse_ranges(ranges)?, &setting.game)?;
    view.take_convention(pattern, &setting.game, setting.convention)?;
    Ok(view)
}

/// Names an option that is given where it does nothing.
fn idle_option(block: &Block, setting: &Setting) -> Option<&'static str> {
    match block {
        Block::Plot { pattern, ranges, series, colouring, .. } => {
            let has_two_axes = plotted(pattern, ranges, setting).ok()?.second_axis().is_some();
            if *series && !has_two_axes {
                return Some("series does nothing here: it needs two ranges");
            }
            let is_heat_map = has_two_axes && !series;
            (*colouring != Colouring::Value && !is_heat_map)
                .then_some("colouring does nothing here: it needs a heat map")
        }
        Block::Task { activity: ActivityBlock::Choose(offers), .. } => {
            let has_both = offers.iter().any(|offer| offer.right && !offer.claim.is_empty());
            has_both.then_some("right does nothing beside a claim, which decides whether the choice is right")
        }
        _ => None,
    }
}

fn stage(block: Block, context: &Context) -> Result<Stage, String> {
    Ok(match block {
        Block::Board(position) => Stage::Board { position: context.position(&position)?, idea: false },
        Block::Idea(position) => Stage::Board { position: context.position(&position)?, idea: true },
        Block::Calculator(position) => Stage::Calculator(context.position(&position)?),
        Block::Induction { position, view, mode, step, wrap } => {
            Stage::Induction { position: context.position(&position)?, view, mode, step, wrap }
        }
        Block::Plot { pattern, ranges, series, table, colouring } => {
            let mut view = context.stored(&pattern, |pattern| plotted(pattern, &ranges, &context.setting))?;
            view.colouring = colouring;
            if let Some(second) = view.second_axis().filter(|_| series) {
                view.set_role(second, Role::Series);
            }
            Stage::Plot { view, table }
        }
        Block::Game(_) | Block::Strip { .. } | Block::Task { .. } => return Err("this block is not a stage".into()),
    })
}

/// Reads the strings of one task block.
struct Words<'a> {
    ron: &'a str,
    line: usize,
    context: &'a Context,
}

impl Words<'_> {
    /// The line on which a string stands, found by its start, since escapes may change the rest.
    fn line_of(&self, text: &str) -> usize {
        let start = text.split(['"', '\\', '\n']).next().unwrap_or_default();
        self.line + self.ron.find(&format!("\"{start}")).map_or(0, |at| self.ron[..at].matches('\n').count())
    }

    fn prose(&self, markdown: &str) -> Read<Prose> {
        self.context.prose(markdown, self.line_of(markdown))
    }

    fn offer(&self, offer: OfferBlock) -> Read<Offer> {
        let claim = (!offer.claim.is_empty())
            .then(|| self.context.setting.claim(&offer.claim))
            .transpose()
            .map_err(|message| (self.line_of(&offer.claim), message))?;
        let claim = claim.map(|(formula, cases)| Claim::Formula { formula, cases, holds: true });
        // An offer may be wrong on purpose, so its own words claim nothing.
        let text = Prose { claims: Vec::new(), ..self.prose(&offer.text)? };
        Ok(Offer { text, reply: self.prose(&offer.reply)?, claim, declared_right: offer.right })
    }

    fn activity(&self, block: ActivityBlock) -> Read<Activity> {
        let here = |message: String| (self.line, message);
        let position = |text: &str| self.context.position(text).map_err(|message| (self.line_of(text), message));
        Ok(match block {
            ActivityBlock::Predict(text) => Activity::Question(Question::WhoWins(position(&text)?)),
            ActivityBlock::Move(text) => Activity::Question(Question::FindMove(position(&text)?)),
            ActivityBlock::AllMoves(text) => Activity::Question(Question::FindAllMoves(position(&text)?)),
            ActivityBlock::Value(text) => Activity::Question(Question::FindValue(position(&text)?)),
            ActivityBlock::Columns(text) => Activity::Question(Question::FillColumns(position(&text)?)),
            ActivityBlock::Mex(values) => {
                Activity::Question(Question::FindMex(values.into_iter().map(Nimber).collect()))
            }
            ActivityBlock::Play { position: text, goal, start, level } => {
                Activity::Play { position: position(&text)?, goal, start, level: level.unwrap_or(Level::Perfect) }
            }
            ActivityBlock::Step => Activity::Step,
            ActivityBlock::Colour => Activity::Colour,
            ActivityBlock::Number(text) => {
                let formula =
                    notation::parse_formula(&text, &[], &self.context.setting.game, self.context.setting.convention)
                        .and_then(notation::Formula::with_all_ranged);
                Activity::Number(formula.map_err(|error| here(error.to_string()))?)
            }
            ActivityBlock::Counterexample { claim, range } => {
                match self.context.setting.claim(&format!("{claim};{range}")).map_err(here)? {
                    (claim, cases) if cases.ranges.len() == 1 => Activity::Counterexample(claim, cases),
                    _ => return Err(here("a counterexample task needs exactly one range".into())),
                }
            }
            ActivityBlock::Choose(offers) => {
                Activity::Choose(offers.into_iter().map(|offer| self.offer(offer)).collect::<Read<_>>()?)
            }
            ActivityBlock::Practice { skills, count, .. } if skills.is_empty() || !(1..=50).contains(&count) => {
                return Err(here("practice needs at least one skill, and a count from 1 to 50".into()));
            }
            ActivityBlock::Practice { skills, count, games, convention, piles, level } => {
                let games = games
                    .iter()
                    .map(|game| self.context.stored(game, notation::parse_game).map_err(here))
                    .collect::<Read<Vec<_>>>()?;
                let convention = convention.or(games.is_empty().then_some(self.context.setting.convention));
                let games = if games.is_empty() { vec![self.context.setting.game.clone()] } else { games };
                Activity::Practice {
                    skills,
                    topic: Topic { games, convention, piles },
                    count,
                    level: level.unwrap_or(1),
                }
            }
        })
    }

    /// A move is written as the position that it leaves.
    fn answer(&self, activity: &Activity, text: &str) -> Result<Answer, String> {
        match activity {
            Activity::Question(Question::FindMove(position) | Question::FindAllMoves(position)) => {
                let left = self.context.stored(text, |text| notation::parse_position_after(text, position))?;
                position
                    .move_to(&left)
                    .map(Answer::Move)
                    .ok_or_else(|| format!("no move leads from {position} to {left}"))
            }
            Activity::Question(Question::FindValue(_) | Question::FillColumns(_) | Question::FindMex(_))
            | Activity::Number(_)
            | Activity::Counterexample(..) => {
                notation::parse_size(text).map(Answer::Number).map_err(|error| error.to_string())
            }
            _ => Err("replies are for tasks that are answered with a move or a number".into()),
        }
    }
}
