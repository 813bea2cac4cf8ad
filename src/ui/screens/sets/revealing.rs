//! A problem's answer once it is asked for: plain words first, and values only on request.

use crate::{
    game::{Convention, Position},
    requests::{Analyse, AnswerProblem},
    study::{Problem, explain},
    ui::widgets::{
        board::Overlay,
        kit::{self, Icon, Memo, Text, note, palette, switch},
    },
    words::{Message, msg, phrase},
};
use egui::Ui;

#[derive(Default)]
pub struct Revealing {
    /// The question whose answer has been asked for.
    asked: Option<AnswerProblem>,
    answer: Memo<AnswerProblem>,
    shows_values: bool,
    analysis: Memo<Analyse>,
}

fn question_of(problem: &Problem) -> AnswerProblem {
    AnswerProblem { position: problem.on_board().clone(), ask: problem.ask() }
}

impl Revealing {
    pub fn hide(&mut self) {
        (self.asked, self.shows_values) = (None, false);
    }

    pub fn is_shown_for(&self, problem: &Problem) -> bool {
        self.asked.as_ref().is_some_and(|asked| *asked == question_of(problem))
    }

    pub fn toggle(&mut self, problem: &Problem) {
        self.asked = (!self.is_shown_for(problem)).then(|| question_of(problem));
    }

    pub fn show(&mut self, ui: &mut Ui, problem: &Problem, size: f32) {
        let answer = self.answer.get(ui, question_of(problem)).cloned();
        self.answer.show_wait(ui, phrase!(setting_solving));
        let has_solution = !problem.solution.trim().is_empty();
        if answer.is_none() && !has_solution {
            return;
        }
        let tone = if let Some(Ok(answer)) = &answer { palette(ui).outcome(answer.outcome) } else { palette(ui).hint };
        note(ui, tone, Icon::INFO, |ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            match &answer {
                Some(Ok(answer)) => {
                    kit::announce(&Text::new(&answer.verdict).size(size).bold().show(ui));
                    let why =
                        if self.shows_values { Message::paragraph(answer.working.clone()) } else { answer.why.clone() };
                    Text::new(why).size(size).show(ui);
                }
                Some(Err(limit)) => kit::announce(&Text::new(msg!(analysis_unknown, limit)).size(size).bold().show(ui)),
                None => {}
            }
            if has_solution {
                ui.add_space(5.0);
                Text::section(phrase!(setting_solution_heading)).show(ui);
                kit::written_note(ui, &problem.solution, size);
            }
            if matches!(answer, Some(Ok(_))) {
                ui.add_space(3.0);
                self.values(ui, problem.on_board());
            }
        });
    }

    fn values(&mut self, ui: &mut Ui, position: &Position) {
        switch(ui, &mut self.shows_values, phrase!(setting_show_values));
        if !self.shows_values {
            return;
        }
        if let Some(Ok(analysis)) = self.analysis.get(ui, Analyse { position: position.clone() }) {
            let mut key = vec![analysis.summary(), explain::ANALYSIS_KEY.into()];
            let has_values = analysis.reason.as_ref().is_some_and(|reason| reason.rests_on_values());
            if has_values && position.convention == Convention::Misere {
                key.push(msg!(setting_values_are_normal));
            }
            Text::aside(Message::paragraph(key)).show(ui);
        }
        self.analysis.show_wait(ui, phrase!(setting_solving));
    }

    /// What the board shows of the answer that [`Self::show`] has just shown.
    pub fn marks(&self, ui: &Ui) -> Overlay<'_> {
        let Some(Ok(answer)) = self.answer.last() else { return Overlay::default() };
        if self.shows_values {
            let analysis = self.analysis.last().and_then(|analysis| analysis.as_ref().ok());
            return Overlay { analysis, ..Overlay::default() };
        }
        Overlay { ringed: answer.example.map(|played| (played, palette(ui).accent.fill)), ..Overlay::default() }
    }
}
