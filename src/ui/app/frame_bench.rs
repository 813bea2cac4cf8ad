//! Times whole frames of the real app, with no window. Run by `benches/frames.rs`.

#![allow(clippy::disallowed_methods, clippy::disallowed_types, reason = "benchmarks run on a desktop")]

use super::{App, Start};
use crate::{
    files::Screen,
    notation::{parse_position, parse_ranges},
    platform::desktop::{self, Home, Threads},
    rulesets,
    study::explore::View,
    ui::widgets::shared_state::Action,
};
use egui::{Context, Event, Key, Modifiers, PointerButton, Pos2, RawInput, Rect, pos2, vec2};
use std::time::Instant;

struct Bench {
    ctx: Context,
    app: App,
    threads: Threads,
    frames: u32,
    _home: tempfile::TempDir,
}

fn press(key: Key) -> Vec<Event> {
    [true, false]
        .map(|pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers: Modifiers::NONE })
        .into()
}

fn view(pattern: &str, ranges: &str) -> Option<Action> {
    View::typed(pattern, &parse_ranges(ranges).ok()?, &rulesets::nim()).ok().map(Action::Explore)
}

impl Bench {
    fn showing(action: Action) -> Option<Self> {
        let (ctx, home) = (Context::default(), tempfile::tempdir().ok()?);
        let threads = Threads::new(|| {});
        let app = App::new(&ctx, desktop::windowless(Home::at(home.path()), &threads), Start::default());
        let mut bench = Self { app, ctx, threads, frames: 0, _home: home };
        bench.app.shell.act(action);
        bench.settle();
        Some(bench)
    }

    fn frame(&mut self, events: Vec<Event>) {
        self.frames += 1;
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, vec2(1280.0, 800.0)));
        let input = RawInput { screen_rect, time: Some(f64::from(self.frames) / 60.0), events, ..RawInput::default() };
        let mut output = self.ctx.run_ui(input, |ui| self.app.show(ui));
        std::hint::black_box(self.ctx.tessellate(std::mem::take(&mut output.shapes), output.pixels_per_point));
        output.drop_without_applying_deltas();
    }

    fn wait(&self) {
        while self.threads.is_busy() {
            std::thread::sleep(std::time::Duration::from_micros(200));
        }
    }

    fn settle(&mut self) {
        for _ in 0..4 {
            self.frame(Vec::new());
            self.wait();
        }
    }

    /// The mean time of `act`, in milliseconds.
    fn time(&mut self, mut act: impl FnMut(&mut Self, u32)) -> f64 {
        let began = Instant::now();
        for round in 0..120 {
            act(self, round);
        }
        began.elapsed().as_secs_f64() * 1000.0 / 120.0
    }
}

/// Steps back and forth at the end of a trace, where most is coloured and most options are lit.
fn stepping(position: &str) -> Option<f64> {
    let mut bench = Bench::showing(Action::Show(Screen::Induction, parse_position(position, &rulesets::nim()).ok()?))?;
    bench.frame(press(Key::End));
    Some(bench.time(|bench, round| bench.frame(press(if round % 2 == 0 { Key::ArrowLeft } else { Key::ArrowRight }))))
}

fn panning(pattern: &str, ranges: &str) -> Option<f64> {
    let (mut bench, pos) = (Bench::showing(view(pattern, ranges)?)?, pos2(500.0, 400.0));
    bench.frame(vec![
        Event::PointerMoved(pos),
        Event::PointerButton { pos, button: PointerButton::Primary, pressed: true, modifiers: Modifiers::NONE },
    ]);
    Some(bench.time(|bench, round| bench.frame(vec![Event::PointerMoved(pos + vec2(round as f32, 0.0))])))
}

/// From a new value on the slider to the finished map on screen.
fn sliding() -> Option<f64> {
    let at = |y: u32| view("row(x,y,z)", &format!("x=1..512 z=1..512 y={y}"));
    Some(Bench::showing(at(1)?)?.time(|bench, round| {
        bench.app.shell.actions.extend(at(2 + round));
        bench.frame(Vec::new());
        bench.frame(Vec::new());
        bench.wait();
        bench.frame(Vec::new());
    }))
}

/// What was timed, and its milliseconds. The first is the yardstick.
pub fn frame_times() -> Vec<(&'static str, Option<f64>)> {
    vec![
        ("step in a strip of 11", stepping("take{1-3}(10)")),
        ("step in a strip of 10,000, three moves each", stepping("take{1-3}(9999)")),
        ("step in a strip of 10,000, 9,999 moves each", stepping("nim(9999)")),
        ("step in a grid of 10,000", stepping("wythoff(99,99)")),
        ("step in a graph of 2,000", stepping("nim(19,20,21)")),
        ("pan a plot of a million values", panning("octal{0.161}(n)", "n=0..1048576")),
        ("pan a 4,096² heat map", panning("row(x,5,z)", "x=1..4096 z=1..4096")),
        ("move the slider of a 512² heat map", sliding()),
    ]
}
