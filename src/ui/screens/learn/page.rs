//! One visit to a page: the state of its task, and of what stands on its stage.

use crate::{
    game::{Position, words},
    lesson::{Activity, Goal, Page, Prose, Stage, Start, Task},
    picture::{Scene, induction::Frame},
    requests::TraceStrip,
    study::{
        explore::View as PlotView,
        question::Question,
        tutor::{Match, Player},
    },
    ui::widgets::{
        board::Input,
        calculator::Calculator,
        commands::{Command, nothing_focused, take_key},
        kit::{self, Button, Height, Icon, Memo, Text, card, paint, palette, prose},
        live_game::{LiveGame, RunOptions},
        plotter::Plotter,
        puzzles::Puzzles,
        quiz::{Quiz, hint_ladder, reveal, verdict_note},
        shared_state::{Action, Shell},
        stepper::Stepper,
    },
};
use egui::{Align, Context, Key, Layout, Modifiers, Role, Sense, Ui, WidgetInfo, emath::TSTransform, vec2};

const TEXT_SIZE: f32 = 16.5;

enum Props {
    /// The question brings its own board.
    None,
    Game(Box<LiveGame>),
    Steps(Box<Stepper>),
    Calculator(Box<Calculator>),
    Plot(Box<Plotter>, PlotView),
}

pub struct Visit {
    props: Props,
    quiz: Option<Quiz>,
    pub puzzles: Puzzles,
    /// The learner has yet to say who starts.
    is_choosing: bool,
    is_done: bool,
    is_recorded: bool,
    has_shown_sequel: bool,
    hints_shown: usize,
    strip: Memo<TraceStrip>,
}

fn game(position: &Position, players: [Player; 2], seed: u64) -> Props {
    Props::Game(Box::new(LiveGame::new(Match::new(position.clone(), players, seed))))
}

impl Visit {
    pub fn new(ctx: &Context, page: &Page, seed: u64) -> Self {
        let activity = page.task.as_ref().map(|task| &task.activity);
        let props = match (activity, &page.stage) {
            (Some(Activity::Play { position, start, level, .. }), _) => {
                let mut players = [Player::Person, Player::Computer(*level)];
                players.rotate_left((*start == Start::Tutor).into());
                game(position, players, seed)
            }
            (Some(activity), _) if activity.has_own_board() => Props::None,
            (_, Some(Stage::Board { position, .. }))
            | (Some(Activity::Question(Question::WhoWins(position))), None) => {
                game(position, Match::USUAL_PLAYERS, seed)
            }
            (_, Some(Stage::Calculator(position))) => Props::Calculator(Box::new(Calculator::new(position.clone()))),
            (_, Some(Stage::Induction { position, view, mode, step, wrap })) => {
                let mut stepper = Stepper::new(position.clone());
                let starts_blank = matches!(activity, Some(Activity::Step | Activity::Colour));
                (stepper.view, stepper.mode, stepper.wrap, stepper.predicts) =
                    (*view, *mode, *wrap, matches!(activity, Some(Activity::Colour)));
                stepper.shows_period = false;
                stepper.coloured = step.unwrap_or(if starts_blank { 0 } else { usize::MAX });
                Props::Steps(Box::new(stepper))
            }
            (_, Some(Stage::Plot { view, table })) => Props::Plot(Box::new(Plotter::new(*table)), view.clone()),
            (_, None) => Props::None,
        };
        let is_quiz = |task: &&Task| {
            !matches!(
                task.activity,
                Activity::Play { .. } | Activity::Step | Activity::Colour | Activity::Practice { .. }
            )
        };
        let mut quiz = page.task.as_ref().filter(is_quiz).map(|task| Quiz::new(ctx, task.clone()));
        if let (Some(quiz), Some(Stage::Board { idea, .. })) = (&mut quiz, &page.stage) {
            quiz.draws_idea = *idea && !matches!(quiz.question(), Some(Question::FillColumns(_)));
        }
        let is_choosing = matches!(activity, Some(Activity::Play { start: Start::Choose, .. }));
        Self {
            props,
            quiz,
            puzzles: Puzzles::new(seed),
            is_choosing,
            is_done: activity.is_none(),
            is_recorded: false,
            has_shown_sequel: false,
            hints_shown: 0,
            strip: Memo::default(),
        }
    }

    /// True once for each visit, so that a page left open does not undo a reset made in another copy.
    pub fn take_completion(&mut self) -> bool {
        let is_new = self.is_done && !self.is_recorded;
        self.is_recorded |= is_new;
        is_new
    }

    pub fn is_done(&self) -> bool {
        self.is_done
    }

    pub fn is_stepping(&self) -> bool {
        matches!(&self.props, Props::Steps(stepper) if self.quiz.is_none() && !self.is_done && !stepper.is_finished())
    }

    pub fn height(&self, page: &Page) -> Height {
        if page.strip.is_none() && matches!(self.props, Props::None | Props::Game(_)) {
            Height::Board
        } else {
            Height::Tall
        }
    }

    pub fn position(&self) -> Option<Position> {
        match &self.props {
            Props::Game(live_game) => Some(live_game.game().start().clone()),
            Props::Steps(stepper) => Some(stepper.position().clone()),
            Props::Calculator(calculator) => Some(calculator.position().clone()),
            Props::Plot(plotter, view) => {
                view.pattern().position(plotter.selection.last().unwrap_or(&view.slice().nth(0))).ok()
            }
            Props::None => self.quiz.as_ref().and_then(Quiz::position).or(self.puzzles.position()).cloned(),
        }
    }

    pub fn text(&mut self, ui: &mut Ui, shell: &mut Shell, page: &Page) {
        shell.follow(prose(ui, &page.text, TEXT_SIZE, false));
        let Some(task) = &page.task else { return };
        ui.add_space(4.0);
        let is_done = match (&mut self.quiz, &task.activity) {
            (Some(quiz), _) => {
                quiz.panel(ui, shell);
                quiz.is_done()
            }
            (None, Activity::Play { goal, start, .. }) => self.game_task(ui, shell, task, *goal, *start),
            (None, Activity::Practice { skills, topic, count, level }) => {
                let dealt = self.puzzles.dealt();
                shell.follow(prose(ui, &task.ask, TEXT_SIZE, false));
                let heading = Text::section(if dealt <= *count {
                    format!("Problem {} of {count}", dealt.max(1))
                } else {
                    "An extra problem".into()
                })
                .show(ui);
                if dealt > 1 {
                    reveal(&heading, dealt);
                }
                self.puzzles.panel(ui, shell, &task.hint);
                let mut wants_next = dealt == 0;
                if self.puzzles.is_solved() {
                    let is_required = dealt < *count;
                    let next = Button::new(if is_required { "Next problem" } else { "One more" })
                        .primary_if(is_required)
                        .show(ui);
                    reveal(&next, dealt);
                    wants_next |= next.clicked();
                    if is_required && nothing_focused(ui) {
                        wants_next |= take_key(ui, Modifiers::NONE, Key::Enter);
                    }
                }
                if wants_next {
                    self.puzzles.deal(
                        ui,
                        skills[dealt % skills.len()],
                        level.saturating_add((dealt / 2).min(3) as u8),
                        topic,
                    );
                }
                self.puzzles.is_solved() && dealt >= *count
            }
            (None, _) => {
                card(ui, palette(ui).ground, |ui| shell.follow(prose(ui, &task.prompt(), 16.0, true)));
                let is_finished = matches!(&self.props, Props::Steps(stepper) if stepper.is_finished());
                if !is_finished && !self.is_done {
                    let hints = if let Props::Steps(stepper) = &self.props { stepper.hints() } else { Vec::new() };
                    hint_ladder(ui, shell, &task.hint, &hints, &mut self.hints_shown);
                } else if !task.right.is_empty() {
                    verdict_note(ui, shell, true, &task.right);
                }
                is_finished
            }
        };
        if is_done && !self.is_done {
            self.is_done = true;
            ui.request_repaint();
        }
        if self.is_done && !page.sequel.is_empty() {
            ui.add_space(4.0);
            let sequel = ui.vertical(|ui| shell.follow(prose(ui, &page.sequel, TEXT_SIZE, false))).response;
            // Only the start is scrolled to, so that the reply above it stays in view.
            if !self.has_shown_sequel {
                self.has_shown_sequel = true;
                ui.scroll_to_rect(
                    sequel.rect.with_max_y(sequel.rect.bottom().min(sequel.rect.top() + 0.5 * ui.clip_rect().height())),
                    None,
                );
            }
        }
    }

    fn game_task(&mut self, ui: &mut Ui, shell: &mut Shell, task: &Task, goal: Goal, start: Start) -> bool {
        let Props::Game(live_game) = &mut self.props else { return false };
        card(ui, palette(ui).ground, |ui| {
            shell.follow(prose(ui, &task.prompt(), 16.0, true));
            if self.is_choosing {
                ui.horizontal(|ui| {
                    for (label, is_first) in [("I start", true), ("The tutor starts", false)] {
                        if Button::new(label).primary().clicked(ui) {
                            let swaps = (live_game.game().players[0] == Player::Person) != is_first;
                            live_game.change(|game| game.players.rotate_left(swaps.into()));
                            self.is_choosing = false;
                        }
                    }
                });
            }
        });
        let Some(winner) = live_game.game().winner() else {
            let hints = live_game.turn(ui).map(|turn| turn.hints.clone()).unwrap_or_default();
            // The board draws the solver's hints, which come after the lesson's own.
            let own = usize::from(!task.hint.is_empty());
            self.hints_shown = self.hints_shown.min(own + live_game.hints_shown);
            hint_ladder(ui, shell, &task.hint, &hints, &mut self.hints_shown);
            live_game.hints_shown = self.hints_shown.saturating_sub(own);
            return false;
        };
        let succeeded = goal == Goal::Finish || live_game.game().players[winner] == Player::Person;
        let mut reply = if succeeded { task.right.clone() } else { task.wrong.clone() };
        if reply.is_empty() {
            reply = Prose::plain(&live_game.game().ending().unwrap_or_default());
        }
        verdict_note(ui, shell, succeeded, &reply);
        if !succeeded {
            live_game.turn(ui);
            let game = live_game.game();
            let slip = game.blunders(Player::Person).next().map(|ply| {
                format!(
                    "The win slipped away when you {}, leaving {}.",
                    words::deed(&game.positions()[ply], game.moves()[ply]),
                    words::brief(&game.positions()[ply + 1])
                )
            });
            Text::new(slip.unwrap_or_else(|| "That game was lost from the start, however you played.".into())).show(ui);
            let again = Button::new("Try again").icon(Icon::AGAIN).primary().show(ui);
            reveal(&again, game.moves());
            if again.clicked() {
                live_game.restart();
                self.is_choosing = start == Start::Choose;
            }
        }
        succeeded
    }

    pub fn stage(&mut self, ui: &mut Ui, shell: &mut Shell, page: &Page) {
        if let Some(strip) = &page.strip
            && let Some(Ok(trace)) = self.strip.get(ui, TraceStrip { position: strip.position.clone() })
        {
            let coloured = (strip.known + usize::from(self.is_done && page.task.is_some())).min(trace.nodes.len());
            let focus = (strip.known < trace.nodes.len() && page.task.is_some()).then(|| trace.step(strip.known));
            kit::bottom_bar(ui, "strip", |ui| {
                draw_strip(
                    ui,
                    Frame {
                        trace,
                        mode: strip.mode,
                        coloured,
                        focus: focus.as_ref(),
                        phase: 1.0,
                        shows_period: false,
                        wrap: trace.nodes.len().min(22),
                    },
                )
            });
        }
        self.strip.show_failure(ui);
        let is_stepping = self.is_stepping();
        match &mut self.props {
            Props::Game(live_game) => {
                kit::bottom_bar(ui, "again", |ui| {
                    ui.with_layout(Layout::top_down(Align::Center), |ui| {
                        if Command::Restart.button(
                            ui,
                            Button::new("Start again").icon(Icon::AGAIN).quiet(),
                            !live_game.game().moves().is_empty(),
                        ) {
                            live_game.restart();
                            self.is_choosing = matches!(
                                page.task,
                                Some(Task { activity: Activity::Play { start: Start::Choose, .. }, .. })
                            );
                        }
                    });
                });
                let caption =
                    if self.is_choosing { "First choose who starts.".into() } else { live_game.commentary(ui) };
                let shows_idea = matches!(page.stage, Some(Stage::Board { idea: true, .. }))
                    || self.quiz.as_ref().is_some_and(Quiz::hints_at_idea);
                let input = if self.is_choosing { Input::None } else { Input::Moves };
                live_game.show(
                    ui,
                    RunOptions {
                        input,
                        animates: shell.animates(),
                        shows_idea,
                        caption: Some(&crate::words::Message::verbatim(caption)),
                        ..RunOptions::default()
                    },
                );
            }
            Props::Steps(stepper) => {
                stepper.banner(ui);
                stepper.show(ui, shell, is_stepping);
            }
            Props::Calculator(calculator) => calculator.show(ui),
            Props::Plot(plotter, view) => {
                kit::bottom_bar(ui, "onwards", |ui| {
                    if Button::new("Open in the explorer").icon(Icon::EXPLORE).clicked(ui) {
                        shell.act(Action::Explore(view.clone()));
                    }
                });
                plotter.show(ui, shell, view, None);
            }
            Props::None => {
                for quiz in self.quiz.iter_mut().chain(&mut self.puzzles.quiz) {
                    quiz.stage(ui, shell, Input::Moves);
                }
            }
        }
    }
}

fn draw_strip(ui: &mut Ui, frame: Frame) {
    let extent = frame.extent();
    let scale = (ui.available_width() / extent.width()).min(0.8);
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), (extent.height() - 24.0) * scale), Sense::hover());
    let known = frame.trace.nodes[..frame.coloured]
        .iter()
        .enumerate()
        .map(|(heap, node)| format!("{heap} is {}", node.value.outcome().adjective()));
    response.widget_info(|| {
        WidgetInfo::labeled(Role::Label, true, format!("Strip: {}", words::joined(known.clone(), ", ")))
    });
    let mut scene = Scene::new(rect, palette(ui));
    frame.draw(&mut scene, TSTransform::new(rect.center_top() - extent.center_top() * scale - vec2(0.0, 4.0), scale));
    paint(ui.painter(), &scene);
}
