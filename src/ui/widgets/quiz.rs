//! Puts one question, for a lesson, practice or review: takes answers, shows the reply, and gives hints.

use super::{
    arithmetic,
    board::{Board, Input, Overlay, how_to_move, rule_banner},
    columns::{Captions, Columns, Total},
    commands::Command,
    kit::{self, Button, Field, Icon, Memo, Text, announce, announced_prose, card, note, palette, prose},
    number_entry::number_entry,
    shared_state::Shell,
};
use crate::{
    game::{Outcome, Position, wording},
    lesson::{Activity, Aid, Offer, Prose, Saying, Task},
    picture::board::Arrangement,
    platform::Job,
    requests::{Brief, FindReason, MarkAnswer},
    study::{
        question::{Answer, Briefing, Mark, Question},
        tutor::{Hint, Pointer},
    },
    words::{Message, msg, phrase, say},
};
use egui::{Context, Role, Sense, Ui, WidgetInfo};

pub const REPLY_SIZE: f32 = 15.5;

pub struct Quiz {
    task: Task,
    briefing: Memo<Brief>,
    marking: Option<Marking>,
    last: Option<Marked>,
    right_answers: Vec<Answer>,
    /// Whether the first answer was right, with no hint.
    pub unaided: Option<bool>,
    hints_shown: usize,
    number: Field,
    digits: u64,
    board: Board,
    arrangement: Option<Arrangement>,
    /// What the lesson wants on the board throughout.
    pub aid: Aid,
    reason_after_move: Memo<FindReason>,
}

struct Marking {
    answer: Answer,
    job: Job<Result<Mark, Message>>,
}

struct Marked {
    answer: Answer,
    is_right: bool,
    reply: Saying,
}

/// The two buttons for a prediction.
pub fn outcome_buttons(ui: &mut Ui) -> Option<Outcome> {
    let mut chosen = None;
    ui.horizontal(|ui| {
        let width = ((ui.available_width() - 8.0) / 2.0).min(170.0);
        for (outcome, command) in [(Outcome::Win, Command::Winning), (Outcome::Loss, Command::Losing)] {
            let button = Button::new(Message::from(outcome.adjective()).capitalised())
                .filled(palette(ui).outcome(outcome))
                .at_least(width, 42.0);
            if command.button(ui, button, true) {
                chosen = Some(outcome);
            }
        }
    });
    chosen
}

/// Scrolls to something the first time that it appears with this `content`.
pub fn reveal(response: &egui::Response, content: impl std::hash::Hash + std::fmt::Debug) {
    let stamp = egui::Id::unique(content);
    let earlier =
        response.ctx.data_mut(|data| data.get_temp_mut_or_default::<Option<egui::Id>>(response.id).replace(stamp));
    if earlier != Some(stamp) {
        response.scroll_to_me(None);
    }
}

pub fn verdict_note(ui: &mut Ui, shell: &mut Shell, right: bool, reply: &Prose) {
    let (tone, icon) = if right { (palette(ui).accent, Icon::TICK) } else { (palette(ui).wrong, Icon::CLOSE) };
    let response = note(ui, tone, icon, |ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        announce(
            &Text::new(if right { phrase!(quiz_right) } else { phrase!(quiz_wrong) }).bold().colour(tone.text).show(ui),
        );
        shell.follow(announced_prose(ui, reply, REPLY_SIZE));
    });
    reveal(&response, reply.text());
}

/// The lesson's own hint, if it has one, and then the solver's, a step at a time.
pub fn hint_ladder(ui: &mut Ui, shell: &mut Shell, own: &Prose, hints: &[Hint], shown: &mut usize) {
    let first = usize::from(!own.is_empty());
    let ladder = ui.vertical(|ui| {
        if *shown > 0 && first + hints.len() > 0 {
            note(ui, palette(ui).hint, Icon::HINT, |ui| {
                shell.follow(announced_prose(ui, own, 14.5));
                for hint in hints.iter().take(*shown - first) {
                    announce(&Text::new(&hint.text).size(14.5).show(ui));
                }
            });
        }
        let button = Button::new(if *shown == 0 { phrase!(quiz_hint) } else { phrase!(quiz_another_hint) })
            .icon(Icon::HINT)
            .washed(palette(ui).hint);
        Command::Hint.button(ui, button, *shown < first + hints.len())
    });
    if *shown > 0 {
        reveal(&ladder.response, *shown);
    }
    if ladder.inner {
        *shown += 1;
    }
}

fn offer_buttons(ui: &mut Ui, offers: &[Offer]) -> Option<Answer> {
    let mut chosen = None;
    for (number, offer) in offers.iter().enumerate() {
        let row = card(ui, palette(ui).surface, |ui| {
            ui.horizontal_top(|ui| {
                Text::new(wording::pile_letter(number)).size(16.0).bold().colour(palette(ui).accent.text).show(ui);
                ui.vertical(|ui| prose(ui, &offer.text, 15.0, false));
            });
        });
        let button = ui
            .interact(row.rect, row.id.with("choose"), Sense::click())
            .on_hover_cursor(egui::CursorIcon::PointingHand);
        button.widget_info(|| {
            WidgetInfo::labeled(
                Role::Button,
                true,
                say!(quiz_offer, letter = wording::pile_letter(number), offer = offer.text.text()),
            )
        });
        if button.hovered() {
            ui.painter().rect_stroke(row.rect, 12.0, (1.5, palette(ui).accent.fill), egui::StrokeKind::Inside);
        }
        if button.clicked() {
            chosen = Some(Answer::Number(number as u64));
        }
    }
    chosen
}

impl Quiz {
    pub fn new(ctx: &Context, task: Task) -> Self {
        let activity = task.activity.clone();
        let arrangement =
            if let Activity::Question(question) = &activity { question.position().map(Arrangement::of) } else { None };
        let mut briefing = Memo::default();
        briefing.ask(ctx, Brief { activity });
        let (board, number, right_answers) = Default::default();
        Self {
            task,
            briefing,
            marking: None,
            last: None,
            right_answers,
            unaided: None,
            hints_shown: 0,
            number,
            digits: 0,
            board,
            arrangement,
            aid: Aid::None,
            reason_after_move: Memo::default(),
        }
    }

    pub fn of(ctx: &Context, question: Question) -> Self {
        Self::new(ctx, Task::plain(Activity::Question(question)))
    }

    pub fn question(&self) -> Option<&Question> {
        if let Activity::Question(question) = &self.task.activity { Some(question) } else { None }
    }

    pub fn position(&self) -> Option<&Position> {
        self.question()?.position()
    }

    pub fn is_previewing(&self) -> bool {
        self.board.is_previewing()
    }

    /// Whether a hint has asked for the idea to be drawn on the board.
    pub fn hints_at_idea(&self) -> bool {
        shown_hints(&self.briefing, &self.task, self.hints_shown).iter().any(|hint| hint.pointer == Pointer::Idea)
    }

    /// A prediction is made once, right or wrong. Anything else can be tried again.
    pub fn is_done(&self) -> bool {
        match self.question() {
            Some(Question::WhoWins(_)) => self.last.is_some(),
            Some(Question::FindAllMoves(_)) => {
                briefed(&self.briefing).is_some_and(|briefing| self.right_answers.len() >= briefing.answers.len())
            }
            _ => !self.right_answers.is_empty(),
        }
    }

    fn submit(&mut self, ctx: &Context, answer: Answer) {
        let activity = self.task.activity.clone();
        self.marking = Some(Marking { answer, job: kit::start(ctx, MarkAnswer { activity, answer }) });
        ctx.request_repaint();
    }

    fn collect(&mut self, shell: &mut Shell) {
        self.briefing.poll();
        let Some(marking) = &mut self.marking else { return };
        let Some(outcome) = marking.job.outcome() else { return };
        let answer = marking.answer;
        self.marking = None;
        let mark = match outcome {
            Ok(Ok(mark)) => mark,
            Ok(Err(why)) => return shell.complain(msg!(quiz_answer_unmarkable, why)),
            Err(why) => return shell.complain(msg!(work_cant_mark, why)),
        };
        self.unaided.get_or_insert(mark.right && self.hints_shown == 0);
        let listed = self.question().map_or(answer, |question| question.listed_form(answer));
        if mark.right && !self.right_answers.contains(&listed) {
            self.right_answers.push(listed);
        }
        if let (Some(Question::FindMove(position)), Answer::Move(played), true) = (self.question(), answer, mark.right)
        {
            self.arrangement = Some(Arrangement::after(position, &[played]));
        }
        // The lesson's praise is for the whole task, not for one move of several.
        let is_partial = mark.right && !self.is_done() && matches!(answer, Answer::Move(_));
        let reply = if is_partial {
            Saying::Stock(msg!(quiz_more_to_find, reply = mark.reply))
        } else {
            self.task.response(listed, &mark)
        };
        self.last = Some(Marked { answer, is_right: mark.right, reply });
    }

    pub fn panel(&mut self, ui: &mut Ui, shell: &mut Shell) {
        self.collect(shell);
        let mut answer = None;
        card(ui, palette(ui).ground, |ui| {
            shell.follow(prose(ui, &self.task.question().to_prose(), 16.0, true));
            if let Some(Err(why)) = self.briefing.last() {
                Text::new(msg!(quiz_task_unmarkable, why)).colour(palette(ui).wrong.text).show(ui);
            } else if !self.is_done() {
                answer = self.controls(ui);
            }
            if let Some(last) = &self.last {
                Text::aside(msg!(quiz_answer_given, answer = self.task.activity.answer_text(last.answer)))
                    .size(14.5)
                    .show(ui);
            }
        });
        self.briefing.show_failure(ui);
        self.reason_after_move.show_failure(ui);
        if let Some(last) = &self.last {
            verdict_note(ui, shell, last.is_right, &last.reply.to_prose());
        }
        if !self.is_done() {
            let hints = briefed(&self.briefing).map_or(&[][..], |briefing| &briefing.hints);
            hint_ladder(ui, shell, &self.task.hint, hints, &mut self.hints_shown);
        }
        if let Some(answer) = answer {
            self.submit(ui, answer);
        }
    }

    fn controls(&mut self, ui: &mut Ui) -> Option<Answer> {
        match &self.task.activity {
            Activity::Question(Question::WhoWins(_)) => outcome_buttons(ui).map(Answer::Outcome),
            Activity::Question(Question::FindMove(_)) => {
                Text::aside(kit::suited(ui, phrase!(quiz_click_move))).show(ui);
                None
            }
            Activity::Question(Question::FindAllMoves(position)) => {
                Text::aside(kit::suited(ui, phrase!(quiz_click_all_moves))).show(ui);
                for answer in &self.right_answers {
                    if let Answer::Move(played) = answer {
                        Text::new(format!("✓ {}", wording::instruction(position, *played).capitalised()))
                            .colour(palette(ui).accent.text)
                            .show(ui);
                    }
                }
                None
            }
            Activity::Question(Question::FillColumns(_)) => {
                Text::aside(kit::suited(ui, phrase!(quiz_click_columns))).show(ui);
                let is_checked = Button::new(phrase!(quiz_check)).primary().clicked(ui);
                if is_checked { Some(Answer::Number(self.digits)) } else { None }
            }
            Activity::Choose(offers) => offer_buttons(ui, offers),
            _ => number_entry(ui, &mut self.number).map(Answer::Number),
        }
    }

    /// The question's own board or tiles.
    pub fn stage(&mut self, ui: &mut Ui, shell: &Shell, input: Input) {
        let (done, hints_at_idea, palette) = (self.is_done(), self.hints_at_idea(), palette(ui));
        let Activity::Question(question) = &self.task.activity else { return };
        let reason = briefed(&self.briefing).and_then(|briefing| briefing.reason.as_ref());
        if let Question::FindMex(values) = question {
            return arithmetic::tiles(ui, values);
        }
        match (&self.arrangement, question.position()) {
            (Some(arrangement), _) => self.board.banner(ui, arrangement),
            (None, Some(position)) => rule_banner(ui, position, |_| None),
            (None, None) => {}
        }
        if let (Question::FillColumns(position), Some(reason)) = (question, reason) {
            let total = if done { Total::Worked } else { Total::Entered(&mut self.digits) };
            if let Some(columns) = Columns::of(position, reason, 64) {
                columns.beside(ui, 48.0, total, Captions::default());
            }
        }
        let Some(arrangement) = &self.arrangement else { return };
        let reason = if question.position() == Some(&arrangement.position) {
            reason
        } else if self.aid != Aid::None {
            let request = FindReason { position: arrangement.position.clone() };
            self.reason_after_move.get(ui, request).and_then(|reason| reason.as_ref().ok())
        } else {
            None
        };
        let takes_moves = matches!(question, Question::FindMove(_) | Question::FindAllMoves(_));
        let wants_move = takes_moves && !done;
        let ringed = match self.last {
            Some(Marked { answer: Answer::Move(played), is_right, .. })
                if question.position() == Some(&arrangement.position) =>
            {
                Some((played, if is_right { palette.accent.fill } else { palette.wrong.fill }))
            }
            _ => None,
        };
        let advice = how_to_move(ui, arrangement).into();
        let explains = done && matches!(question, Question::WhoWins(_) | Question::FindValue(_));
        let aid = if explains { Aid::Idea } else { self.aid };
        let overlay = Overlay {
            is_silent: kit::Room::of(ui) == kit::Room::OneColumn && !takes_moves && aid == Aid::None && !hints_at_idea,
            input: if wants_move { input } else { Input::None },
            animates: shell.animates(),
            has_banner: true,
            reason,
            aid,
            hints: shown_hints(&self.briefing, &self.task, if done { 0 } else { self.hints_shown }),
            ringed,
            caption: if wants_move { Some(&advice) } else { None },
            ..Overlay::default()
        };
        if let Some(played) = self.board.show(ui, arrangement, overlay) {
            self.submit(ui, Answer::Move(played));
        }
    }
}

fn briefed(briefing: &Memo<Brief>) -> Option<&Briefing> {
    briefing.last()?.as_ref().ok()
}

/// The solver's hints that have been asked for. The lesson's own comes before them.
fn shown_hints<'a>(briefing: &'a Memo<Brief>, task: &Task, shown: usize) -> &'a [Hint] {
    let hints = briefed(briefing).map_or(&[][..], |briefing| &briefing.hints);
    &hints[..shown.saturating_sub(usize::from(!task.hint.is_empty())).min(hints.len())]
}
