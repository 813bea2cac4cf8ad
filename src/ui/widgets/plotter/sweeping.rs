//! Keeps a sweep of the view on show under way, and holds its newest picture.

use crate::{
    picture::chart::Chart,
    platform::{Failure, Job, Status},
    requests::{Plot, Plotted, Unplottable},
    study::explore::{Check, View},
    ui::widgets::kit::{self, palette, texture},
    words::Message,
};
use egui::{Context, TextureHandle};
use std::sync::Arc;

/// How long a sweep is given to send its first picture, before a newer view may replace it.
const FIRST_PICTURE_SECONDS: f64 = 0.1;

#[derive(Clone)]
pub struct Picture {
    pub chart: Arc<Chart>,
    /// Only if it covers the chart.
    pub check: Option<Arc<Check>>,
    pub overview: Option<TextureHandle>,
    pub description: Option<Message>,
    pub is_complete: bool,
}

#[derive(Clone, Default)]
pub enum Latest {
    #[default]
    Nothing,
    Picture(Picture),
    Refused(Unplottable),
    Failed(Failure),
}

#[derive(Default)]
pub struct Sweeping {
    asked: Option<Plot>,
    pub job: Option<Job<Result<Plotted, Unplottable>>>,
    /// When the job began, until its first reply.
    silent_since: Option<f64>,
    /// Stays on show until the next is ready, so that a slider never flickers.
    pub latest: Latest,
}

impl Sweeping {
    pub fn picture(&self) -> Option<&Picture> {
        match &self.latest {
            Latest::Picture(picture) => Some(picture),
            _ => None,
        }
    }

    pub fn restart(&mut self) {
        self.asked = None;
    }

    pub fn update(&mut self, ctx: &Context, view: &View, check: Option<&Arc<Check>>) {
        self.collect(ctx);
        let (now, palette) = (ctx.input(|input| input.time), palette(ctx));
        let check = check.filter(|check| check.applies_to(view.pattern(), &view.slice()));
        let is_same = self.asked.as_ref().is_some_and(|asked| {
            asked.view.looks_like(view)
                && asked.check.as_ref().map(Arc::as_ptr) == check.map(Arc::as_ptr)
                && asked.palette.ground == palette.ground
        });
        if is_same {
            return;
        }
        // A slider that moves faster than the sweep must not cancel every picture before it arrives.
        if self.silent_since.is_some_and(|began| now - began < FIRST_PICTURE_SECONDS) {
            return ctx.request_repaint_after_secs(0.02);
        }
        let reusable = self.picture().filter(|picture| picture.is_complete && picture.chart.sweep.serves(view));
        let filled = reusable.map(|picture| picture.chart.sweep.clone());
        let request = Plot { view: view.clone(), check: check.cloned(), palette, filled };
        if matches!(self.latest, Latest::Failed(_)) {
            self.latest = Latest::Nothing;
        }
        self.asked = Some(request.clone());
        self.job = Some(kit::start(ctx, request));
        self.silent_since = Some(now);
        self.collect(ctx);
    }

    fn collect(&mut self, ctx: &Context) {
        let Some(job) = &mut self.job else { return };
        let status = job.poll();
        if matches!(status, Status::Done(_) | Status::Failed(_)) {
            self.job = None;
        }
        self.latest = match status {
            Status::Pending => return,
            Status::Partial(Ok(plotted)) | Status::Done(Ok(plotted)) => Latest::Picture(Picture {
                chart: plotted.chart,
                check: plotted.check,
                overview: plotted.overview.map(|bitmap| texture(ctx, bitmap)),
                description: plotted.description,
                is_complete: plotted.is_complete,
            }),
            Status::Partial(Err(refusal)) | Status::Done(Err(refusal)) => Latest::Refused(refusal),
            Status::Failed(failure) => Latest::Failed(failure),
        };
        self.silent_since = None;
    }
}
