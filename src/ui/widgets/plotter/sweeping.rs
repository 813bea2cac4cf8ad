//! Sweeps a view off the UI thread, and hands over pictures of it as it fills.

use crate::{
    game::{Budget, words},
    picture::{Palette, chart::Chart},
    study::explore::{Cases, Check, Sweep, View, describe},
    ui::widgets::kit::{Job, palette, texture},
};
use egui::{Context, TextureHandle};
use std::{
    sync::{Arc, mpsc},
    time::Duration,
};

/// The most cells across a texture. A larger map is sampled, and what is in sight is drawn again on top.
pub const TEXTURE_SIDE: u64 = 1024;
const SNAPSHOT_EVERY: Duration = Duration::from_millis(150);

#[derive(Clone)]
pub struct Picture {
    pub chart: Arc<Chart>,
    /// Only if it covers the chart.
    pub check: Option<Arc<Check>>,
    pub overview: Option<TextureHandle>,
    pub description: Option<String>,
    pub is_complete: bool,
}

/// Why there is no picture, with ranges that would fit if they are the cause.
#[derive(Clone)]
pub struct Refusal(pub String, pub Option<Cases>);

type Reply = (Result<Picture, Refusal>, bool);

#[derive(Default)]
pub struct Work {
    asked: Option<(View, Option<Arc<Check>>, &'static Palette)>,
    /// With when it began, until its first reply.
    job: Option<(Job<Reply>, Option<f64>)>,
    /// Stays on show until the next is ready, so that a slider never flickers.
    pub latest: Option<Result<Picture, Refusal>>,
}

impl Work {
    pub fn budget(&self) -> Option<&Budget> {
        self.job.as_ref().map(|job| job.0.budget())
    }

    pub fn restart(&mut self) {
        self.asked = None;
    }

    pub fn update(&mut self, ctx: &Context, view: &View, check: Option<&Arc<Check>>) {
        self.collect();
        let (now, palette) = (ctx.input(|input| input.time), palette(ctx));
        let check = check.filter(|check| check.applies_to(view.pattern(), &view.slice()));
        let is_same = self.asked.as_ref().is_some_and(|asked| {
            asked.0.looks_like(view)
                && asked.1.as_ref().map(Arc::as_ptr) == check.map(Arc::as_ptr)
                && asked.2.ground == palette.ground
        });
        // A slider that moves faster than the sweep must not cancel every picture before it arrives.
        let is_nearly_there = self.job.as_ref().and_then(|job| job.1).is_some_and(|began| now - began < 0.1);
        if !is_same && is_nearly_there {
            ctx.request_repaint_after_secs(0.02);
        }
        if is_same || is_nearly_there {
            return;
        }
        let reusable = |picture: &&Picture| picture.is_complete && picture.chart.sweep.serves(view);
        let filled = self.latest.iter().flatten().find(reusable).map(|picture| picture.chart.sweep.clone());
        let order = Order { ctx: ctx.clone(), view: view.clone(), check: check.cloned(), palette };
        self.asked = Some((view.clone(), check.cloned(), palette));
        self.job = Some((Job::stream(ctx, move |budget, send| order.carry_out(filled, budget, send)), Some(now)));
        self.collect();
    }

    fn collect(&mut self) {
        if let Some((reply, is_last)) = self.job.as_mut().and_then(|job| job.0.poll()) {
            self.latest = Some(reply);
            self.job = self.job.take().filter(|_| !is_last).map(|(job, _)| (job, None));
        }
    }
}

struct Order {
    ctx: Context,
    view: View,
    check: Option<Arc<Check>>,
    palette: &'static Palette,
}

impl Order {
    fn picture(&self, sweep: &Arc<Sweep>, is_complete: bool, budget: &Budget) -> Result<Picture, Refusal> {
        let chart = Chart::new(&self.view, sweep.clone(), self.palette, budget)
            .map_err(|why| Refusal(words::sentence(why), None))?;
        let overview = self
            .view
            .is_heat_map()
            .then(|| texture(&self.ctx, chart.bitmap(chart.whole(), TEXTURE_SIDE, self.check.as_deref())));
        let description = (is_complete && self.view.second_axis().is_none())
            .then(|| describe(sweep, self.view.across(), &sweep.cases.nth(0), budget))
            .flatten();
        Ok(Picture { chart: Arc::new(chart), check: self.check.clone(), overview, description, is_complete })
    }

    fn carry_out(&self, filled: Option<Arc<Sweep>>, budget: &Budget, send: &dyn Fn(Reply)) {
        if let Some(sweep) = filled {
            return send((self.picture(&sweep, true, budget), true));
        }
        let sweep = match Sweep::for_view(&self.view) {
            Ok(sweep) => Arc::new(sweep),
            Err(refused) => return send((Err(Refusal(words::sentence(&refused.cause), refused.fitting)), true)),
        };
        let (done, finished) = mpsc::channel();
        std::thread::scope(|scope| {
            let filling = &sweep;
            scope.spawn(move || done.send(filling.fill(budget).is_ok()));
            loop {
                match finished.recv_timeout(SNAPSHOT_EVERY) {
                    Ok(is_complete) => return send((self.picture(&sweep, is_complete, budget), true)),
                    Err(mpsc::RecvTimeoutError::Disconnected) => {
                        return send((Err(Refusal("The sweep stopped unexpectedly.".into(), None)), true));
                    }
                    Err(mpsc::RecvTimeoutError::Timeout) => send((self.picture(&sweep, false, budget), false)),
                }
            }
        });
    }
}
