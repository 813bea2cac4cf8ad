//! What the teacher is told before a set goes out.

use crate::{
    requests::FindSnags,
    study::{Problem, hand_out::Snag, homework::MOST_PROBLEMS},
    ui::{
        screens::sets::Sets,
        widgets::{
            kit::{Button, Icon, Text, announce, is_narrow, note, palette},
            shared_state::Shell,
        },
    },
    words::{Argument, Message, msg, phrase},
};
use egui::{Align, Layout, Ui};

/// Some of a set's problems, by their places in it.
struct Places(Vec<usize>);

impl Places {
    /// `None` if there are none.
    fn of<T>(items: &[T], is_among: impl Fn(&T) -> bool) -> Option<Self> {
        let places: Vec<usize> = (0..items.len()).filter(|&place| is_among(&items[place])).collect();
        (!places.is_empty()).then_some(Self(places))
    }

    fn count_and_numbers(&self) -> (usize, Message) {
        (self.0.len(), Message::and(self.0.iter().map(|place| place + 1)))
    }
}

impl Sets {
    pub(super) fn warnings(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let count = self.set.problems.len();
        if count > MOST_PROBLEMS {
            let refusal = msg!(hand_out_too_many, count = Message::grouped(count), most = MOST_PROBLEMS);
            note(ui, palette(ui).wrong, Icon::SURPRISE, |ui| announce(&Text::new(refusal).show(ui)));
            return;
        }
        let mut remarks = self.snags(ui);
        let varies = |problem: &Problem| self.set.terms.seed.is_some() && !problem.is_same_for_all;
        if let Some(fixed) = Places::of(&self.set.problems, |problem| varies(problem) && !problem.can_vary()) {
            let (count, numbers) = fixed.count_and_numbers();
            remarks.push(msg!(hand_out_cant_vary, count, numbers));
        }
        let quoting = Places::of(&self.set.problems, |problem| varies(problem) && problem.quotes_its_numbers());
        if !remarks.is_empty() || quoting.is_some() {
            note(ui, palette(ui).hint, Icon::SURPRISE, |ui| {
                for remark in remarks {
                    warning(ui, remark);
                }
                if let Some(quoting) = quoting {
                    self.offer_to_fix(ui, &quoting);
                }
            });
        }
        if self.is_unsaved() || self.must_be_saved() {
            self.offer_to_save(ui, shell);
        }
    }

    fn snags(&mut self, ui: &mut Ui) -> Vec<Message> {
        let problems = self.set.problems.iter().map(|problem| (problem.on_board().clone(), problem.ask())).collect();
        let memo = &mut self.screen.hand_out.snags;
        let Some(Ok(found)) = memo.get(ui, FindSnags { problems }) else {
            memo.show_wait(ui, phrase!(hand_out_checking));
            return Vec::new();
        };
        let remark = |snag: Snag| {
            let (count, numbers) = Places::of(found, |own| *own == Some(snag))?.count_and_numbers();
            Some(match snag {
                Snag::Unmarkable => msg!(hand_out_unmarkable, count, numbers),
                Snag::TooManyMoves => msg!(hand_out_too_many_moves, count, numbers),
                Snag::Over => msg!(hand_out_over, count, numbers),
            })
        };
        Snag::ALL.into_iter().filter_map(remark).collect()
    }

    fn offer_to_fix(&mut self, ui: &mut Ui, quoting: &Places) {
        let (count, numbers) = quoting.count_and_numbers();
        warning(ui, msg!(hand_out_quotes_numbers, count, numbers));
        if Button::new(msg!(hand_out_keep_numbers, count)).within(ui.available_width()).clicked(ui) {
            for &place in &quoting.0 {
                self.change().problems[place].is_same_for_all = true;
            }
        }
    }

    fn offer_to_save(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let is_needed = self.must_be_saved();
        let advice = if is_needed { phrase!(hand_out_must_save) } else { phrase!(hand_out_should_save) };
        let (button, mut saves) = (Button::new(phrase!(hand_out_save)).primary_if(is_needed), false);
        note(ui, palette(ui).accent, Icon::INFO, |ui| {
            if is_narrow(ui) {
                warning(ui, advice);
                saves = button.clicked(ui);
                return;
            }
            ui.horizontal_top(|ui| {
                ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
                    saves = button.clicked(ui);
                    ui.with_layout(Layout::top_down(Align::Min), |ui| warning(ui, advice));
                });
            });
        });
        if saves {
            self.save(shell, false);
        }
    }
}

fn warning(ui: &mut Ui, words: impl Argument) {
    announce(&Text::new(words.to_message()).size(14.0).show(ui));
}
