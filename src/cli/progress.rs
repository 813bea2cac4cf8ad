//! The progress bar, which shows on a terminal whenever a command has been quiet for a while.

use crate::{
    game::Budget,
    words::{Language, say},
};
use indicatif::{ProgressBar, ProgressStyle};
use std::{
    io::{self, IsTerminal, Write},
    sync::{Mutex, MutexGuard, PoisonError, mpsc},
    time::{Duration, Instant},
};

const QUIET_FOR: Duration = Duration::from_millis(500);
const REDRAW_EVERY: Duration = Duration::from_millis(120);

/// The process has one terminal, and whatever else uses it holds this lock meanwhile.
static TERMINAL: Mutex<Terminal> = Mutex::new(Terminal { bar: None, last_used: None });

struct Terminal {
    bar: Option<ProgressBar>,
    last_used: Option<Instant>,
}

fn terminal() -> MutexGuard<'static, Terminal> {
    TERMINAL.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Takes the bar away while something is printed or typed.
pub fn without_bar<T>(use_terminal: impl FnOnce() -> T) -> T {
    let mut terminal = terminal();
    if let Some(bar) = terminal.bar.take() {
        bar.finish_and_clear();
    }
    let result = use_terminal();
    terminal.last_used = Some(Instant::now());
    result
}

pub fn with_progress<T>(work: impl FnOnce(&Budget) -> T) -> T {
    let (budget, began) = (&Budget::default(), Instant::now());
    if !io::stderr().is_terminal() {
        return work(budget);
    }
    let (running, finished) = mpsc::channel::<()>();
    let language = Language::current();
    std::thread::scope(|scope| {
        scope.spawn(move || {
            language.speak();
            while finished.recv_timeout(REDRAW_EVERY) == Err(mpsc::RecvTimeoutError::Timeout) {
                terminal().draw(began, budget.progress());
            }
            without_bar(|| ());
        });
        let result = work(budget);
        drop(running);
        result
    })
}

impl Terminal {
    fn draw(&mut self, began: Instant, progress: Option<f32>) {
        if self.last_used.unwrap_or(began).elapsed() < QUIET_FOR {
            return;
        }
        let template = match progress {
            Some(_) => "{spinner} {wide_bar} {percent:>3}% {elapsed}".into(),
            None => format!("{{spinner}} {}", say!(cli_working, elapsed = "{elapsed}")),
        };
        let bar = self.bar.get_or_insert_with(|| ProgressBar::new(1000).with_elapsed(began.elapsed()));
        bar.set_style(ProgressStyle::with_template(&template).unwrap_or_else(|_| ProgressStyle::default_bar()));
        bar.update(|state| state.set_pos((progress.unwrap_or(0.0) * 1000.0) as u64));
        bar.tick();
    }
}

/// Standard output, kept clear of the bar where the two share a terminal.
pub struct Output {
    is_terminal: bool,
}

impl Output {
    pub fn new() -> Self {
        Self { is_terminal: io::stdout().is_terminal() }
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.is_terminal { without_bar(|| io::stdout().write(bytes)) } else { io::stdout().write(bytes) }
    }

    fn flush(&mut self) -> io::Result<()> {
        io::stdout().flush()
    }
}

#[test]
fn the_bar_moves_only_after_a_quiet_spell() {
    let long_ago = Instant::now().checked_sub(2 * QUIET_FOR).unwrap();
    // An hour ahead, so that the spell can't pass however slowly the test runs.
    let just_used = Instant::now() + Duration::from_secs(3600);
    for (last_used, position) in [(Some(just_used), 0), (Some(long_ago), 250), (None, 250)] {
        let bar = ProgressBar::hidden();
        Terminal { bar: Some(bar.clone()), last_used }.draw(long_ago, Some(0.25));
        assert_eq!(bar.position(), position);
    }
}
