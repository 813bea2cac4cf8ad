//! Making requests from a screen, and showing that one is under way or has failed.

use super::{Button, Icon, Text, announce, is_narrow, note, palette};
use crate::{
    platform::{Executor, Failure, Job},
    requests::Request,
    words::say,
};
use egui::{Context, Id, Sense, Ui, vec2};
use std::sync::{Arc, Weak};

fn executor_id() -> Id {
    Id::unique("executor")
}

/// The caller must keep the executor. It holds the context, to wake it, so the context can't own it in turn.
pub fn install_executor(ctx: &Context, executor: &Arc<dyn Executor>) {
    ctx.data_mut(|data| data.insert_temp(executor_id(), Arc::downgrade(executor)));
}

pub fn start<R: Request>(ctx: &Context, request: R) -> Job<R::Reply> {
    let executor = ctx.data(|data| data.get_temp::<Weak<dyn Executor>>(executor_id()));
    match executor.and_then(|executor| executor.upgrade()) {
        Some(executor) => executor.run(request),
        None => Job::lost(),
    }
}

/// Says what is being worked on, with a bar and a way to stop it if its progress is known.
pub fn show_progress<T>(ui: &mut Ui, doing: impl ToString, job: &mut Job<T>) {
    let wraps = is_narrow(ui);
    let layout = egui::Layout::left_to_right(egui::Align::Center).with_main_wrap(wraps);
    ui.allocate_ui_with_layout(vec2(ui.available_size_before_wrap().x, ui.spacing().interact_size.y), layout, |ui| {
        Text::aside(doing).show(ui);
        ui.request_repaint_after_secs(0.12);
        let Some(done) = job.progress() else { return };
        let (bar, response) = ui.allocate_exact_size(vec2(90.0, 6.0), Sense::hover());
        response.widget_info(|| {
            egui::WidgetInfo::labeled(
                egui::Role::ProgressIndicator,
                true,
                say!(work_progress, percent = (100.0 * done).round() as u32),
            )
        });
        ui.painter().rect_filled(bar, 3.0, palette(ui).line);
        ui.painter().rect_filled(bar.with_max_x(bar.left() + done * bar.width()), 3.0, palette(ui).accent.fill);
        if Button::new(say!(work_stop)).clicked(ui) {
            job.cancel();
        }
    });
}

/// Returns whether the user wants to try again.
pub fn show_failure(ui: &mut Ui, failure: &Failure) -> bool {
    let mut tries_again = false;
    note(ui, palette(ui).wrong, Icon::INFO, |ui| {
        ui.horizontal_wrapped(|ui| {
            announce(&Text::new(say!(work_failed, why = failure)).show(ui));
            tries_again = Button::new(say!(work_try_again)).icon(Icon::AGAIN).clicked(ui);
        });
    });
    if tries_again {
        ui.request_repaint();
    }
    tries_again
}

/// A request and its reply. A new request cancels the last, and one that fails can be made again.
pub struct Memo<R: Request> {
    request: Option<R>,
    state: State<R::Reply>,
}

enum State<T> {
    Idle,
    Working(Job<T>),
    Done(T),
    Failed(Failure),
}

impl<R: Request> Default for Memo<R> {
    fn default() -> Self {
        Self { request: None, state: State::Idle }
    }
}

impl<R: Request + Clone> Memo<R> {
    pub fn ask(&mut self, ctx: &Context, request: R) {
        // The old job is cancelled first, so that the new one has the processor to itself.
        self.state = State::Idle;
        self.state = State::Working(start(ctx, request.clone()));
        self.request = Some(request);
    }

    pub fn asked(&self) -> Option<&R> {
        self.request.as_ref()
    }

    /// Asks, unless this is what was last asked. Where it gives `None`, show the wait or at least the failure.
    pub fn get(&mut self, ctx: &Context, request: R) -> Option<&R::Reply>
    where
        R: PartialEq,
    {
        if self.asked() != Some(&request) {
            self.ask(ctx, request);
        }
        self.poll()
    }

    pub fn poll(&mut self) -> Option<&R::Reply> {
        if let State::Working(job) = &mut self.state
            && let Some(outcome) = job.outcome()
        {
            self.state = outcome.map_or_else(State::Failed, State::Done);
        }
        self.last()
    }

    /// The reply to the last request, if a poll has brought it.
    pub fn last(&self) -> Option<&R::Reply> {
        match &self.state {
            State::Done(reply) => Some(reply),
            _ => None,
        }
    }

    /// Hands over the reply, once.
    pub fn take(&mut self) -> Option<R::Reply> {
        self.poll()?;
        match std::mem::replace(&mut self.state, State::Idle) {
            State::Done(reply) => Some(reply),
            _ => None,
        }
    }

    pub fn is_working(&self) -> bool {
        matches!(self.state, State::Working(_))
    }

    /// Draws nothing unless the request has failed.
    pub fn show_failure(&mut self, ui: &mut Ui) {
        let State::Failed(failure) = &self.state else { return };
        let tries_again = show_failure(ui, failure);
        if tries_again && let Some(request) = self.request.take() {
            self.ask(ui, request);
        }
    }

    /// Says what is being done, or why it has failed.
    pub fn show_wait(&mut self, ui: &mut Ui, doing: impl ToString) {
        if self.is_working() {
            ui.horizontal(|ui| Text::aside(doing).show(ui));
        } else {
            self.show_failure(ui);
        }
    }

    /// [`Self::show_wait`], with a bar and a way to stop.
    pub fn show_progress(&mut self, ui: &mut Ui, doing: impl ToString) {
        match &mut self.state {
            State::Working(job) => show_progress(ui, doing, job),
            _ => self.show_failure(ui),
        }
    }
}
