//! Sets up a game: the piles, the convention and the players.

use crate::{
    game::{Convention, Game, Known, Pile, Position, words},
    notation::parse_game,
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
        kit::{
            self, Button, Field, Height, Icon, Text, card, choice, menu, menu_item, number_field, palette, segmented,
        },
        shared_state::Shell,
    },
    words::msg,
};
use egui::{Align, Layout, Ui};

/// Any more piles or runs are edited as notation.
const MOST_PILES: usize = 24;
const MOST_RUNS: usize = 12;

pub struct Editor {
    position: Position,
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

/// A menu of the usual games, with a field for any other rule, which is explained as it is typed.
pub fn game_menu(ui: &mut Ui, button: Button, rule: &mut Field) -> Option<Game> {
    let mut chosen = None;
    menu(ui, button, 330.0, |ui| {
        let typed = rule.show_bare(
            ui,
            "Another rule",
            "Or type one: take{2,5}, octal{0.07}",
            ui.available_width(),
            false,
            parse_game,
        );
        if !rule.text().trim().is_empty() {
            Text::aside(
                parse_game(rule.text())
                    .map_or_else(words::sentence, |game| format!("{} Press Enter to use it.", game.describe())),
            )
            .show(ui);
        }
        chosen = typed.entered.inspect(|_| ui.close());
        for game in rulesets::samples() {
            if menu_item(ui, &game.title(), game.name()) {
                chosen = Some(game);
            }
        }
    });
    chosen
}

impl Editor {
    pub fn new(game: &Match, seed: u64) -> Self {
        Self {
            position: game.start().clone(),
            players: game.players,
            seed,
            board: Board::default(),
            rule: Field::default(),
            dealing: None,
        }
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn set(&mut self, position: Position) {
        self.position = position;
    }

    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell) -> Option<Exit> {
        match Job::finish(&mut self.dealing) {
            Some(Ok(Ok(position))) => self.position = position,
            Some(Err(why)) => shell.complain(msg!(work_cant_deal, why)),
            Some(Ok(Err(why))) => shell.complain(format!("No position could be dealt: {why}.")),
            None => {}
        }
        let (mut exit, mut edit) = (None, None);
        kit::side_panel(ui, "editor", Height::Board, |ui| {
            ui.horizontal(|ui| {
                Text::title("Set up").size(20.0).show(ui);
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    exit = Button::new("Start the game")
                        .primary()
                        .clicked(ui)
                        .then(|| Exit::Start(Match::new(self.position.clone(), self.players, self.seed)));
                    exit = exit.take().or(Button::new("Cancel").quiet().clicked(ui).then_some(Exit::Cancel));
                });
            });
            segmented(
                ui,
                &mut self.position.convention,
                &[(Convention::Normal, "Last move wins"), (Convention::Misere, "Last move loses")],
            );
            self.seats(ui);
            Text::section("Piles").show(ui);
            for (index, pile) in self.position.piles.iter().enumerate().take(MOST_PILES) {
                ui.push_id(index, |ui| {
                    card(ui, palette(ui).ground, |ui| {
                        edit =
                            pile_editor(ui, index, pile, self.position.piles.len() > 1, &mut self.rule).or(edit.take())
                    })
                });
            }
            if self.position.piles.len() > MOST_PILES {
                Text::aside("The other piles can be changed in the notation above.").show(ui);
            }
            ui.horizontal(|ui| {
                let last = self.position.piles.last().map_or_else(rulesets::nim, |pile| pile.game().clone());
                edit =
                    edit.take().or(Button::new("Add a pile").icon(Icon::PLUS).clicked(ui).then_some(Edit::Add(last)));
                if Button::new("Deal at random")
                    .icon(Icon::DICE)
                    .tip("A position of these games that the starter can win")
                    .clicked(ui)
                {
                    let (seed, number) = (shell.seeds.fresh(), ui.cumulative_pass_nr());
                    self.dealing = Some(kit::start(ui, DealLike { model: self.position.clone(), seed, number }));
                }
            });
        });
        kit::stage(ui, Height::Board, |ui| {
            let paints = self.position.piles.iter().any(|pile| pile.shape().has_runs());
            let (input, caption) = if paints {
                (Input::Paint, "Click a marble in a stack or row to change its colour.")
            } else {
                (Input::None, "")
            };
            self.board.show(ui, &Arrangement::of(&self.position), Overlay { input, caption, ..Overlay::default() });
        });
        if let Some(edit) = edit.or(self.board.painted.take().map(|(pile, marble)| Edit::Paint { pile, marble })) {
            self.position = edit.apply(&self.position);
            ui.request_repaint();
        }
        exit
    }

    fn seats(&mut self, ui: &mut Ui) {
        let name = |player| {
            if let Player::Computer(level) = player { format!("{} tutor", level.name()) } else { "Person".into() }
        };
        Text::section("Players, in the order that they move").show(ui);
        ui.horizontal(|ui| {
            for seat in &mut self.players {
                let options = || {
                    std::iter::once(Player::Person)
                        .chain(Level::ALL.map(Player::Computer))
                        .map(|player| (player, name(player)))
                        .collect()
                };
                *seat = choice(ui, name(*seat), options).unwrap_or(*seat);
            }
        });
        if let Some(level) = self
            .players
            .iter()
            .find_map(|&player| if let Player::Computer(level) = player { Some(level) } else { None })
        {
            Text::aside(level.description()).show(ui);
            ui.horizontal(|ui| {
                Text::aside("Seed, to replay the same game").show(ui);
                self.seed = number_field(ui, "Seed", self.seed).unwrap_or(self.seed);
            });
        }
    }
}

fn pile_editor(ui: &mut Ui, index: usize, pile: &Pile, is_removable: bool, rule: &mut Field) -> Option<Edit> {
    let (mut edit, letter) = (None, words::pile_letter(index));
    ui.horizontal(|ui| {
        Text::new(&letter).bold().show(ui);
        edit = game_menu(ui, Button::new(words::shortened(pile.game().title(), 26)), rule)
            .map(|game| Edit::ChangeGame(index, game));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            edit = edit.take().or(Button::icon_only(Icon::CLOSE, format!("Remove pile {letter}"))
                .enabled(is_removable)
                .clicked(ui)
                .then_some(Edit::Remove(index)));
        });
    });
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        for (run, &size) in pile.sizes().iter().enumerate().take(MOST_RUNS) {
            let name = if pile.sizes().len() == 1 {
                format!("Size of {letter}")
            } else {
                format!("Size {} of {letter}", run + 1)
            };
            let mut new_size = number_field(ui, &name, size);
            for (icon, verb, stepped) in
                [(Icon::MINUS, "Shrink", size.checked_sub(1)), (Icon::PLUS, "Grow", Some(size + 1))]
                    .into_iter()
                    .filter(|_| pile.shape().is_heap())
            {
                new_size = new_size.or(Button::icon_only(icon, format!("{verb} {letter}"))
                    .enabled(stepped.is_some())
                    .clicked(ui)
                    .then_some(stepped)
                    .flatten());
            }
            edit = edit.take().or(new_size.map(|size| Edit::Resize { pile: index, run, size }));
        }
        if pile.shape().has_runs() && Button::icon_only(Icon::PLUS, format!("Add a run to {letter}")).clicked(ui) {
            edit = Some(Edit::AddRun(index));
        }
    });
    edit
}
