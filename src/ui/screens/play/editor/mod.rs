//! Sets up a game: the piles, the convention and the players.

mod pile_card;

use crate::{
    game::{Convention, Known, Position},
    picture::board::Arrangement,
    platform::Job,
    requests::DealLike,
    rulesets,
    study::{
        edit::Edit,
        tutor::{Level, Match, Player},
    },
    ui::widgets::{
        board::{Board, Input, Overlay},
        commands::Command,
        kit::{self, Button, Field, Height, Icon, Text, card, choice_under, number_field, palette, segmented},
        shared_state::Shell,
    },
    words::{Message, Phrase, msg, phrase, say},
};
use egui::{Align, Layout, Ui};

/// Any more piles are edited as notation.
const MOST_PILES: usize = 24;
const MOST_UNDONE: usize = 200;

pub struct Editor {
    arrangement: Arrangement,
    /// What a click on the board does.
    advice: Option<Phrase>,
    /// The positions before each change, oldest first.
    earlier: Vec<Position>,
    /// The positions that were undone, the next one last.
    later: Vec<Position>,
    /// The work so far as a game, to outlive the window.
    draft: Option<Match>,
    players: [Player; 2],
    seed: u64,
    board: Board,
    rule: Field,
    dealing: Option<Job<Known<Position>>>,
}

pub enum Exit {
    Start(Match),
    Cancel,
}

/// For the pile that was added last, since several would crowd out the board.
fn advice(position: &Position) -> Option<Phrase> {
    position.piles.iter().rev().find_map(|pile| pile.controls().advice)
}

fn player_name(player: Player) -> String {
    match player {
        Player::Person => say!(editor_person),
        Player::Computer(level) => say!(editor_tutor, level = level.name()),
    }
}

impl Editor {
    /// Undo brings back the `abandoned` position, which was last left by Cancel.
    pub fn new(game: &Match, seed: u64, abandoned: Option<Position>) -> Self {
        Self {
            arrangement: Arrangement::for_editing(game.start()),
            advice: advice(game.start()),
            earlier: Vec::from_iter(abandoned),
            later: Vec::new(),
            draft: None,
            players: game.players,
            seed,
            board: Board::default(),
            rule: Field::default(),
            dealing: None,
        }
    }

    pub fn position(&self) -> &Position {
        &self.arrangement.position
    }

    pub fn set(&mut self, position: Position) {
        self.board.let_go();
        self.change_to(&position);
    }

    fn change_to(&mut self, position: &Position) {
        // Painting the only marble changes no number, but it does change the board.
        if position != self.position() {
            if self.earlier.len() == MOST_UNDONE {
                self.earlier.remove(0);
            }
            self.earlier.push(self.position().clone());
            self.later.clear();
        }
        self.put(position);
    }

    fn put(&mut self, position: &Position) {
        (self.arrangement, self.advice) = (Arrangement::for_editing(position), advice(position));
        self.draft = Some(Match::new(position.clone(), self.players, self.seed));
    }

    /// `None` until something has been changed.
    pub fn draft(&self) -> Option<&Match> {
        self.draft.as_ref()
    }

    fn history(&mut self, ui: &mut Ui) {
        let is_redone = Command::Redo.icon_button(ui, Icon::REDO, !self.later.is_empty());
        let is_undone = Command::Undo.icon_button(ui, Icon::UNDO, !self.earlier.is_empty());
        let (from, to) = match (is_undone, is_redone) {
            (true, _) => (&mut self.earlier, &mut self.later),
            (_, true) => (&mut self.later, &mut self.earlier),
            _ => return,
        };
        if let Some(position) = from.pop() {
            to.push(self.arrangement.position.clone());
            self.board.let_go();
            self.put(&position);
            ui.request_repaint();
        }
    }

    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell) -> Option<Exit> {
        match Job::finish(&mut self.dealing) {
            Some(Ok(Ok(position))) => self.set(position),
            Some(Ok(Err(why))) => shell.complain(msg!(work_cant_deal, why)),
            Some(Err(why)) => shell.complain(msg!(work_cant_deal, why)),
            None => {}
        }
        let mut exit = None;
        kit::side_panel(ui, "editor", Height::Board, |ui| {
            exit = self.heading(ui);
            self.convention(ui);
            self.seats(ui);
            self.piles(ui, shell);
        });
        kit::stage(ui, Height::Board, |ui| {
            let advice = self.advice.map(|advice| Message::from(kit::suited(ui, advice)));
            let overlay = Overlay { input: Input::Edit, caption: advice.as_ref(), ..Overlay::default() };
            self.board.show(ui, &self.arrangement, overlay);
        });
        if let Some(edit) = self.board.take_edit() {
            self.change_to(&edit.apply(self.position()));
        }
        exit
    }

    fn heading(&self, ui: &mut Ui) -> Option<Exit> {
        let mut exit = None;
        ui.horizontal(|ui| {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                if Button::new(say!(editor_start)).primary().enabled(!self.position().is_over()).clicked(ui) {
                    exit = Some(Exit::Start(Match::new(self.position().clone(), self.players, self.seed)));
                }
                if Button::new(say!(editor_cancel)).quiet().clicked(ui) {
                    exit = Some(Exit::Cancel);
                }
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    Text::title(say!(editor_title)).size(20.0).show_cut(ui)
                });
            });
        });
        exit
    }

    fn convention(&mut self, ui: &mut Ui) {
        let mut convention = self.position().convention;
        let options =
            [(Convention::Normal, phrase!(game_last_move_wins)), (Convention::Misere, phrase!(game_last_move_loses))];
        if segmented(ui, &mut convention, &options) {
            self.change_to(&self.position().under(convention));
        }
    }

    fn seats(&mut self, ui: &mut Ui) {
        Text::section(say!(editor_players)).show(ui);
        ui.horizontal_wrapped(|ui| {
            for (seat, is_first) in self.players.iter_mut().zip([true, false]) {
                let players = std::iter::once(Player::Person).chain(Level::ALL.map(Player::Computer));
                let options = || players.map(|player| (player, player_name(player))).collect();
                let player = player_name(*seat);
                let button = Button::new(&player).named(say!(editor_seat, player, is_first));
                if let Some(player) = choice_under(ui, button, options) {
                    *seat = player;
                }
            }
        });
        let ([Player::Computer(level), _] | [_, Player::Computer(level)]) = self.players else { return };
        Text::aside(level.description()).show(ui);
        ui.horizontal_wrapped(|ui| {
            Text::aside(say!(editor_seed_advice)).show(ui);
            if let Some(seed) = number_field(ui, phrase!(editor_seed), self.seed) {
                self.seed = seed;
            }
        });
    }

    fn piles(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let (position, mut edit) = (self.position().clone(), None);
        ui.horizontal(|ui| {
            Text::section(say!(editor_piles)).show(ui);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| self.history(ui));
        });
        for index in 0..position.piles.len().min(MOST_PILES) {
            ui.push_id(index, |ui| {
                card(ui, palette(ui).ground, |ui| {
                    if let Some(made) = pile_card::show(ui, &position, index, &mut self.rule) {
                        edit = Some(made);
                    }
                })
            });
        }
        if position.piles.len() > MOST_PILES {
            Text::aside(say!(editor_other_piles)).show(ui);
        }
        ui.horizontal_wrapped(|ui| {
            if Button::new(say!(editor_add_pile)).icon(Icon::PLUS).clicked(ui) {
                edit = Some(Edit::Add(position.piles.last().map_or_else(rulesets::nim, |pile| pile.game().clone())));
            }
            if Button::new(say!(editor_deal)).icon(Icon::DICE).tip(say!(editor_deal_tip)).clicked(ui) {
                let (seed, number) = (shell.seeds.fresh(), ui.cumulative_pass_nr());
                self.dealing = Some(kit::start(ui, DealLike { model: position.clone(), seed, number }));
            }
        });
        if let Some(edit) = edit {
            self.set(edit.apply(&position));
            ui.request_repaint();
        }
    }
}
