//! Messages to the user. Good news floats by; a problem stays until it is closed, so it gets room of its own.

use super::kit::{Button, Icon, Text, announce, note, palette};
use crate::words::{Message, phrase};
use egui::{Align, Align2, Area, Context, Frame, Id, Key, Layout, Margin, Order, Panel, ScrollArea, Ui, vec2};

const NEWS_SECONDS: f64 = 3.0;
const MOST_PROBLEMS: usize = 3;

#[derive(Default)]
pub struct Notices {
    problems: Vec<Message>,
    unopened: Vec<Message>,
    /// A problem has come or gone since the band was drawn.
    is_behind: bool,
    news: Option<News>,
}

struct News {
    message: Message,
    first_shown: Option<f64>,
}

impl Notices {
    pub fn inform(&mut self, news: Message) {
        self.news = Some(News { message: news, first_shown: None });
    }

    pub fn complain(&mut self, problem: Message) {
        (self.news, self.is_behind) = (None, true);
        self.problems.retain(|earlier| *earlier != problem);
        self.problems.push(problem);
        self.problems.drain(..self.problems.len().saturating_sub(MOST_PROBLEMS));
    }

    /// A file that would not open, which stops mattering once another does.
    pub fn complain_of_file(&mut self, problem: Message) {
        self.unopened.push(problem.clone());
        self.complain(problem);
    }

    pub fn forget_problems_with_files(&mut self) {
        for problem in std::mem::take(&mut self.unopened) {
            self.withdraw(&problem);
        }
    }

    /// Takes back a problem that has mended itself.
    pub fn withdraw(&mut self, problem: &Message) {
        self.is_behind |= self.problems.contains(problem);
        self.problems.retain(|shown| shown != problem);
    }

    /// A band above the screen. It is there even when empty, so that the controls after it keep their ids and focus.
    pub fn show_problems(&mut self, ui: &mut Ui) {
        let (tone, tallest) = (palette(ui).wrong, 0.4 * ui.available_height());
        let margin = if self.problems.is_empty() { Margin::ZERO } else { Margin::symmetric(14, 8) };
        let frame = Frame::new().fill(tone.wash).inner_margin(margin);
        Panel::top("complaints").resizable(false).min_size(0.0).show_separator_line(false).frame(frame).show(
            ui,
            |ui| {
                if self.problems.is_empty() {
                    return;
                }
                ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
                    let is_dismissed = Button::new(phrase!(widget_dismiss)).clicked(ui);
                    if is_dismissed || ui.input(|input| input.key_pressed(Key::Escape)) {
                        self.problems.clear();
                        ui.request_repaint();
                    }
                    ScrollArea::vertical().max_height(tallest).min_scrolled_height(tallest).show(ui, |ui| {
                        ui.with_layout(Layout::top_down(Align::Min), |ui| {
                            ui.add_space(7.0);
                            for problem in &self.problems {
                                announce(&Text::new(problem).colour(tone.text).show(ui));
                            }
                        });
                    });
                });
            },
        );
    }

    /// Comes last in a frame.
    pub fn show_news(&mut self, ctx: &Context) {
        if std::mem::take(&mut self.is_behind) {
            ctx.request_repaint();
        }
        let now = ctx.input(|input| input.time);
        let Some(news) = &mut self.news else { return };
        let seconds_left = *news.first_shown.get_or_insert(now) + NEWS_SECONDS - now;
        if seconds_left <= 0.0 {
            self.news = None;
            return;
        }
        ctx.request_repaint_after_secs(seconds_left as f32);
        let area = Area::new(Id::unique("news")).order(Order::Foreground).interactable(false);
        area.anchor(Align2::CENTER_TOP, vec2(0.0, 64.0)).show(ctx, |ui| {
            ui.set_width(500.0_f32.min(ctx.content_rect().width() - 32.0));
            Frame::new().shadow(ui.visuals().popup_shadow).corner_radius(12).show(ui, |ui| {
                note(ui, palette(ui).accent, Icon::TICK, |ui| announce(&Text::new(&news.message).show(ui)));
            });
        });
    }
}
