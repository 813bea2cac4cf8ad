use super::Threads;
use crate::{
    game::{Unknown, Value},
    notation::parse_ranges,
    picture::Palette,
    platform::{Executor, Failure, Job, Status},
    requests::{Calculate, Plot},
    rulesets,
    solve::oracle::at,
    study::explore::View,
    words::Language,
};
use std::{sync::mpsc, thread, time::Duration};

/// Only keeps a failure from hanging.
const PATIENCE: Duration = Duration::from_secs(60);

/// Threads, and a window that sleeps until they wake it.
struct Sleeper {
    threads: Threads,
    wakes: mpsc::Receiver<()>,
}

impl Sleeper {
    fn new() -> Self {
        let (sender, wakes) = mpsc::channel();
        Self { threads: Threads::new(move || sender.send(()).unwrap_or_default()), wakes }
    }

    fn executor(&self) -> &(dyn Executor + 'static) {
        &self.threads
    }

    fn next<T>(&self, job: &mut Job<T>) -> Status<T> {
        loop {
            self.wakes.recv_timeout(PATIENCE).expect("news wakes the window");
            match job.poll() {
                Status::Pending => {}
                news => return news,
            }
        }
    }
}

#[test]
fn a_request_finishes_with_its_own_reply() {
    let window = Sleeper::new();
    let mut job = window.executor().run(Calculate { position: at("nim(3,4,5)") });
    let Status::Done(Ok(calculation)) = window.next(&mut job) else { panic!("no calculation") };
    assert_eq!(calculation.reason.value(), Some(Value(2)));
}

#[test]
fn a_panic_fails_its_job_and_no_other() {
    let window = Sleeper::new();
    let mut job = window.threads.run::<u8>("Faulty", |_, _| panic!("out of marbles"));
    assert_eq!(window.next(&mut job), Status::Failed(Failure::Panicked("out of marbles".into())));
    let mut job = window.threads.run::<u8>("Speechless", |_, _| std::panic::resume_unwind(Box::new(())));
    assert_eq!(window.next(&mut job), Status::Failed(Failure::Lost));
    assert_eq!(window.next(&mut window.threads.run("Sound", |_, _| 7)), Status::Done(7));
}

#[test]
fn work_runs_on_a_named_thread_in_the_callers_language() {
    Language::Pseudo.speak();
    let window = Sleeper::new();
    let mut job = window.threads.run("Named", |_, _| (thread::current().name().map(String::from), Language::current()));
    assert_eq!(window.next(&mut job), Status::Done((Some("Named".into()), Language::Pseudo)));
}

#[test]
fn a_job_shows_its_progress_and_stops_when_cancelled_or_dropped() {
    let window = Sleeper::new();
    let (sender, ended) = mpsc::channel();
    let endless = || {
        let sender = sender.clone();
        window.threads.run("Endless", move |budget, replies| {
            budget.report(1, 4);
            replies.partial(Ok(()));
            while budget.check().is_ok() {
                thread::sleep(Duration::from_millis(1));
            }
            sender.send(()).unwrap();
            budget.check()
        })
    };
    let mut job = endless();
    assert_eq!(window.next(&mut job), Status::Partial(Ok(())));
    assert_eq!((job.poll(), job.progress()), (Status::Pending, Some(0.25)));
    job.cancel();
    assert_eq!(window.next(&mut job), Status::Done(Err(Unknown::Cancelled)));
    assert_eq!(ended.try_recv(), Ok(()));

    drop(endless());
    assert_eq!(ended.recv_timeout(PATIENCE), Ok(()));
}

#[test]
fn a_long_sweep_sends_previews_and_gives_what_it_has_when_cancelled() {
    let window = Sleeper::new();
    let ranges = parse_ranges("x=1..2000 y=1..4000 z=1..1").unwrap();
    let view = View::typed("row(x,y,2000+z)", &ranges, &rulesets::nim()).unwrap();
    let mut job = window.executor().run(Plot { view, check: None, palette: &Palette::LIGHT, filled: None });
    assert!(matches!(window.next(&mut job), Status::Partial(Ok(plotted)) if !plotted.is_complete));
    job.cancel();
    loop {
        match window.next(&mut job) {
            Status::Partial(_) => {}
            last => return assert!(matches!(last, Status::Done(Ok(plotted)) if !plotted.is_complete)),
        }
    }
}
