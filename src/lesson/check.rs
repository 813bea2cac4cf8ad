//! Verifies a lesson: every claim, every link, and that each task can be done.

use super::{
    Activity, Course, Fault, Lesson, Link, Page, Severity, Stage, Task,
    task::{Goal, Start},
};
use crate::{
    game::{Budget, Outcome, Position},
    solve::Solver,
    study::{
        dice,
        explore::Sweep,
        practice,
        question::Answer,
        trace::{Trace, View},
        tutor::Level,
    },
};

/// The work in one lesson's claims, in requests at their limit.
const MOST_EFFORT: f64 = 8.0;
const TOO_MUCH_EFFORT: &str =
    "the claims from here on are not checked, since those before took all the work that one lesson may";

pub struct Report {
    pub claims: usize,
    pub tasks: usize,
    pub faults: Vec<Fault>,
}

impl Report {
    fn add(&mut self, lesson: &Lesson, line: usize, severity: Severity, message: String) {
        self.faults.push(Fault { file: lesson.file.clone(), line, message, severity });
    }
}

pub fn check(course: &Course, lesson: &Lesson, budget: &Budget) -> Report {
    let tasks: Vec<&Task> = lesson.pages.iter().filter_map(|page| page.task.as_ref()).collect();
    let mut report = Report { claims: 0, tasks: tasks.len(), faults: Vec::new() };
    let mut fault = |line, result: Result<(), String>| {
        if let Err(message) = result {
            report.add(lesson, line, Severity::False, message);
        }
    };
    let mut all_prose = vec![&lesson.summary];
    for page in &lesson.pages {
        all_prose.extend([&page.text, &page.sequel]);
        fault(page.line, check_stage(page, budget).map_err(|why| format!("this page can't be shown: {why}")));
        if let Some(task) = &page.task {
            all_prose.extend(task.all_prose());
            fault(task.line, check_task(page, task, budget).map_err(|why| format!("this task can't be done: {why}")));
        }
    }
    let (claims, mut effort): (Vec<_>, f64) = (all_prose.iter().flat_map(|prose| &prose.claims).collect(), 0.0);
    for (done, (line, words, claim)) in claims.iter().enumerate() {
        if effort > MOST_EFFORT {
            fault(*line, Err(TOO_MUCH_EFFORT.into()));
            break;
        }
        let (result, work) = claim.verify_and_weigh(budget);
        fault(*line, result.map_err(|truth| format!("“{words}” is false: {truth}")));
        effort += work;
        budget.report(done as u128 + 1, claims.len() as u128);
    }
    for prose in &all_prose {
        for (line, link) in &prose.links {
            match link {
                Link::Term(term) if course.term(term).is_none() => {
                    fault(*line, Err(format!("the glossary has no term “{term}”")))
                }
                Link::Lesson(key) if course.find(key).is_none() => {
                    fault(*line, Err(format!("there is no lesson “{key}”")))
                }
                _ => {}
            }
        }
    }
    for (line, severity, message) in all_prose.iter().flat_map(|prose| &prose.doubts).cloned() {
        report.add(lesson, line, severity, message);
    }
    let in_claims = claims.iter().map(|(line, _, claim)| (*line, claim.notes()));
    let in_tasks = tasks.iter().flat_map(|task| task.notes().into_iter().map(|notes| (task.line, notes)));
    for (line, notes) in in_claims.chain(in_tasks) {
        for note in notes {
            report.add(lesson, line, Severity::Note, note.to_string());
        }
    }
    report.claims = claims.len();
    report.faults.sort_by_key(|fault| fault.line);
    report
}

/// Fails unless the trace fits the view and has more than `needed` positions.
fn check_trace(position: &Position, view: Option<View>, needed: usize, budget: &Budget) -> Result<(), String> {
    let fitting = View::fitting(position);
    let view = Some(view.unwrap_or(fitting[0]))
        .filter(|view| fitting.contains(view))
        .ok_or_else(|| format!("that view does not fit {position}"))?;
    let count = Trace::of(position, view, budget).map_err(|why| why.to_string())?.nodes.len();
    if count < needed { Err(format!("{position} has only {count} steps")) } else { Ok(()) }
}

fn check_stage(page: &Page, budget: &Budget) -> Result<(), String> {
    if let Some(strip) = &page.strip {
        check_trace(&strip.position, Some(View::Strip), strip.known, budget)?;
    }
    let leaves_a_step = matches!(page.task, Some(Task { activity: Activity::Step | Activity::Colour, .. }));
    match &page.stage {
        Some(Stage::Board { position, idea: true } | Stage::Calculator(position)) => {
            Solver::new(budget).reason(position).map(drop).map_err(|why| why.to_string())
        }
        Some(Stage::Induction { position, view, step, .. }) => {
            check_trace(position, *view, step.unwrap_or(0).saturating_add(leaves_a_step.into()), budget)
        }
        Some(Stage::Plot { view, .. }) => Sweep::for_view(view).map(drop).map_err(|why| why.to_string()),
        Some(Stage::Board { .. }) | None => Ok(()),
    }
}

fn check_task(page: &Page, task: &Task, budget: &Budget) -> Result<(), String> {
    let require = |holds: bool, otherwise: &str| if holds { Ok(()) } else { Err(otherwise.to_owned()) };
    if task.activity.has_own_board()
        && let Some(stage) = &page.stage
    {
        let own = match &task.activity {
            Activity::Question(question) => question.position(),
            Activity::Play { position, .. } => Some(position),
            _ => None,
        };
        require(
            matches!(stage, Stage::Board { position, .. } if own == Some(position)),
            "it brings its own board, so its page can have no other stage",
        )?;
    }
    match &task.activity {
        Activity::Step | Activity::Colour => {
            require(matches!(page.stage, Some(Stage::Induction { .. })), "it needs an Induction block on its page")
        }
        Activity::Play { position, goal, start, level } => {
            let outcome = Solver::new(budget).outcome(position).map_err(|why| why.to_string())?;
            require(!position.is_over(), "the game is already over")?;
            let can_win = *start == Start::Choose
                || (outcome == Outcome::Win) == (*start == Start::You)
                || *level != Level::Perfect;
            require(
                *goal == Goal::Finish || can_win,
                &format!("{position} is {} for whoever starts, so the tutor can't be beaten", outcome.adjective()),
            )
        }
        Activity::Practice { skills, topic, level, .. } => {
            let sample =
                |skill| practice::puzzle(skill, *level, topic, &mut dice(0, 0), budget)?.briefing(budget).map(drop);
            skills.iter().try_for_each(|&skill| sample(skill)).map_err(|why| why.to_string())
        }
        activity => {
            let answers = activity.briefing(budget)?.answers;
            require(!answers.is_empty(), "it has no right answer")?;
            if let Activity::Choose(offers) = activity {
                require(answers.len() < offers.len(), "every choice is right")?;
            }
            let is_right = |answer: Answer| activity.mark(answer, budget).is_ok_and(|mark| mark.right);
            require(
                !task.replies.iter().any(|reply| is_right(reply.0)),
                "one of its replies to a wrong answer is for a right one",
            )
        }
    }
}
