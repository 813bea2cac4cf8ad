//! The interactive board: it turns clicks and keys into a legal move, and explains any other.

mod keys;
mod tools;

use super::{
    arithmetic,
    kit::{bottom_bar, paint, palette, theme::font},
};
use crate::{
    game::{Grip, Move, Position, Side, words},
    picture::{
        Scene,
        board::{Arrangement, Layout, Marks, Style, Target},
    },
    solve::Reason,
    study::tutor::{Analysis, Hint, Pointer},
};
use egui::{Color32, CursorIcon, Rect, Response, Role, ScrollArea, Sense, Ui, Vec2, WidgetInfo, vec2};

pub const HOW_TO_MOVE: &str = "Point to see a move, then click to make it.";
const LEAVING_SECONDS: f64 = 0.4;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Input {
    #[default]
    None,
    /// Arrow keys work once the board has the focus, since the screen uses them too.
    Moves,
    /// Arrow keys work whenever nothing else has the focus.
    MovesAndArrows,
    /// A click changes a marble's colour.
    Paint,
}

impl Input {
    fn plays(self) -> bool {
        matches!(self, Self::Moves | Self::MovesAndArrows)
    }
}

/// What to show on the board in this frame.
#[derive(Clone, Copy, Default)]
pub struct Overlay<'a> {
    pub input: Input,
    pub animates: bool,
    /// The caller has already shown the [`Board::banner`].
    pub has_banner: bool,
    /// The reason to draw, if `hints` or `shows_idea` call for it.
    pub reason: Option<&'a Reason>,
    pub shows_idea: bool,
    pub hints: &'a [Hint],
    pub analysis: Option<&'a Analysis>,
    pub ringed: Option<(Move, Color32)>,
    /// Said under the board while nothing is pointed at.
    pub caption: &'a str,
}

impl Overlay<'_> {
    fn idea(&self) -> Option<&Reason> {
        self.reason.filter(|_| self.shows_idea || self.hints.iter().any(|hint| hint.pointer == Pointer::Idea))
    }

    fn hinted_move(&self) -> Option<Move> {
        self.hints
            .iter()
            .rev()
            .find_map(|hint| if let Pointer::Move(played) = hint.pointer { Some(played) } else { None })
    }

    /// The reason whose values are written above the piles.
    fn valued(&self) -> Option<&Reason> {
        let reason = self
            .analysis
            .and_then(|analysis| analysis.reason.as_ref())
            .or(self.idea().filter(|reason| reason.needs_pile_values()));
        reason.filter(|reason| reason.rests_on_values())
    }
}

#[derive(Default)]
pub struct Board {
    /// The position last shown, and when it appeared.
    shown: Option<(Position, f64)>,
    grip: Option<Grip>,
    as_marbles: bool,
    cursor: Option<Move>,
    complaint: Option<String>,
    pointed: Option<String>,
    entry: tools::Entry,
    tools_width: f32,
    /// The pile and marble last clicked with [`Input::Paint`].
    pub painted: Option<(usize, u128)>,
}

/// The convention and the rule, always in view.
pub fn rule_banner(ui: &mut Ui, position: &Position, is_queen: impl Fn(usize) -> bool) {
    let (palette, goal) = (palette(ui), words::goal(position));
    let pill = ui.painter().layout_no_wrap(goal.into(), font(15.0, true), palette.surface);
    let rules = words::for_screen(words::rules_as_drawn(position, is_queen));
    let text = ui.painter().layout(
        rules.clone(),
        font(15.0, false),
        palette.soft_ink,
        ui.available_width() - pill.size().x - 40.0,
    );
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), text.size().y.max(32.0)), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, format!("{goal}. {rules}")));
    let left = rect.center().x - (pill.size().x + 38.0 + text.size().x) / 2.0;
    let around = Rect::from_min_size(egui::pos2(left, rect.center().y - 15.0), vec2(pill.size().x + 26.0, 30.0));
    ui.painter().rect_filled(around, 15.0, palette.ink);
    ui.painter().galley(around.center() - pill.size() / 2.0, pill, palette.surface);
    ui.painter().galley(around.right_center() + vec2(12.0, -text.size().y / 2.0), text, palette.soft_ink);
}

impl Board {
    /// The rule of the board as it is drawn.
    pub fn banner(&self, ui: &mut Ui, arrangement: &Arrangement) {
        rule_banner(ui, &arrangement.position, |pile| !self.as_marbles && arrangement.fits_chessboard(pile));
    }

    pub fn show(&mut self, ui: &mut Ui, arrangement: &Arrangement, overlay: Overlay) -> Option<Move> {
        let (position, now) = (&arrangement.position, ui.input(|input| input.time));
        if self.shown.as_ref().is_none_or(|shown| shown.0 != *position) {
            let is_a_move_on = self.shown.as_ref().is_some_and(|shown| shown.0.marbles() > position.marbles());
            self.shown =
                Some((position.clone(), if is_a_move_on && overlay.animates { now } else { f64::NEG_INFINITY }));
            (self.cursor, self.complaint, self.pointed) = (None, None, None);
        }
        if !overlay.has_banner {
            self.banner(ui, arrangement);
        }
        let mut attempt = None;
        bottom_bar(ui, "board tools", |ui| attempt = self.tools(ui, arrangement, &overlay));
        let idea = overlay.idea();
        idea.inspect(|reason| arithmetic::beside_board(ui, position, reason));
        let height = ui.available_height();
        ScrollArea::vertical().id_salt("board").auto_shrink(false).show(ui, |ui| {
            let mut style = Style {
                queen: !self.as_marbles,
                shows_values: overlay.valued().is_some(),
                unit: (24.0, 104.0),
                ..Style::default()
            };
            idea.inspect(|reason| style.group_by(reason));
            let space =
                Rect::from_min_size(ui.cursor().min, vec2(ui.available_width(), height - 1.0)).shrink2(vec2(0.0, 8.0));
            let layout = Layout::new(arrangement, &style, space);
            let board = ui.allocate_rect(
                layout.bounds,
                if overlay.input.plays() { Sense::focusable_noninteractive() } else { Sense::hover() },
            );
            board.widget_info(|| {
                WidgetInfo::labeled(Role::Group, true, format!("Board: {}", words::shortened(position, 200)))
            });
            let targets = layout.targets(self.grip.unwrap_or(Grip::ToEnd));
            let by_key = keys::steer(ui, &board, position, &targets, &overlay, &mut self.cursor);
            let (hovered, clicked) = self.pointer(ui, &board, position, &layout, &targets, overlay.input);
            attempt = attempt.or(by_key).or(clicked);
            let considered = self.cursor.or(hovered).filter(|_| overlay.input.plays());
            self.word(ui, position, considered, overlay.analysis);
            self.draw(ui, position, &layout, &targets, considered, overlay);
        });
        let attempt = attempt?;
        ui.request_repaint();
        self.complaint = position.check(attempt).err().map(|illegal| illegal.0);
        self.complaint.is_none().then_some(attempt)
    }

    /// The legal move under the pointer, and any move that was clicked.
    fn pointer(
        &mut self,
        ui: &Ui,
        board: &Response,
        position: &Position,
        layout: &Layout,
        targets: &[Target],
        input: Input,
    ) -> (Option<Move>, Option<Move>) {
        let (mut hovered, mut clicked, plays) = (None, None, input.plays());
        for (number, target) in targets.iter().enumerate().filter(|_| input != Input::None) {
            let rect = Rect::from_center_size(target.centre, Vec2::splat(target.width));
            if !ui.is_rect_visible(rect) {
                continue;
            }
            let response = ui.interact(rect, board.id.with(number), Sense::CLICK);
            let name = || match target.marble {
                Some(marble) if !target.legal || !plays => {
                    format!("Marble {} of {}", marble + 1, words::pile_name(position, target.played.pile))
                }
                _ => words::capitalised(&words::instruction(position, target.played)),
            };
            response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name()));
            if response.hovered() {
                hovered = target.legal.then_some(target.played);
                self.cursor = self.cursor.filter(|_| ui.input(|input| input.pointer.delta() == Vec2::ZERO));
                ui.set_cursor_icon(if target.legal || !plays {
                    CursorIcon::PointingHand
                } else {
                    CursorIcon::NotAllowed
                });
            }
            if response.clicked() && plays {
                clicked = Some(target.played);
            } else if response.clicked() {
                self.painted = target.marble.map(|marble| (target.played.pile, marble));
            }
        }
        for (pile, rect) in layout.bars().filter(|(_, rect)| plays && ui.is_rect_visible(*rect)) {
            let response =
                ui.interact(rect, board.id.with(("bar", pile)), Sense::CLICK).on_hover_cursor(CursorIcon::PointingHand);
            response.widget_info(|| {
                WidgetInfo::labeled(Role::Button, true, format!("Choose {}", words::pile_name(position, pile)))
            });
            if response.clicked() {
                self.entry
                    .aim(pile, response.interact_pointer_pos().filter(|at| at.x > rect.center().x).map(|_| Side::Last));
            }
        }
        (hovered, clicked)
    }

    /// Puts the move being considered into words, for the line under the board.
    fn word(&mut self, ui: &Ui, position: &Position, considered: Option<Move>, analysis: Option<&Analysis>) {
        let pointed = considered.map(|played| {
            let judged = analysis
                .and_then(|analysis| analysis.choice(position, played))
                .map(|choice| format!(": {}", choice.summary()))
                .unwrap_or_default();
            format!(
                "{}{judged}{}",
                words::capitalised(&words::instruction(position, played)),
                if self.cursor.is_some() { " (press Enter)" } else { "" }
            )
        });
        if std::mem::replace(&mut self.pointed, pointed) != self.pointed {
            self.complaint = self.complaint.take().filter(|_| self.pointed.is_none());
            ui.request_repaint();
        }
    }

    fn draw(
        &self,
        ui: &Ui,
        position: &Position,
        layout: &Layout,
        targets: &[Target],
        considered: Option<Move>,
        overlay: Overlay,
    ) {
        let palette = palette(ui);
        let age = self.shown.as_ref().map_or(1.0, |shown| (ui.input(|input| input.time) - shown.1) / LEAVING_SECONDS);
        let mut marks = Marks { leaving: (age < 1.0).then_some(age as f32), ..Marks::default() };
        marks.lit_pile = overlay
            .hints
            .iter()
            .find_map(|hint| if let Pointer::Pile(pile) = hint.pointer { Some(pile) } else { None });
        marks.preview = considered
            .map(|played| (played, palette.ink))
            .or(overlay.hinted_move().map(|played| (played, palette.hint.fill)))
            .or(overlay.ringed);
        marks.values = overlay.valued().iter().flat_map(|reason| &reason.piles).map(|pile| pile.value).collect();
        let mut scene = Scene::new(ui.clip_rect(), palette);
        layout.draw(&mut scene, &marks);
        overlay.idea().inspect(|reason| layout.draw_idea(&mut scene, reason, targets));
        if let Some(analysis) = overlay.analysis {
            layout.mark_moves(&mut scene, targets, |played| Some(analysis.choice(position, played)?.outcome));
        }
        paint(ui.painter(), &scene);
        if marks.leaving.is_some() {
            ui.request_repaint();
        }
    }
}
