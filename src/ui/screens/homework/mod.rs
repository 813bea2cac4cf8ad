//! A pupil's homework. While it is open it takes the place of Sets, whose own set is left alone.

mod door;
mod exercise;
mod handing_in;
mod pages;

use crate::{
    files::{Copybook, Progress, Satchel, SatchelChange},
    game::Position,
    requests::DealHomework,
    study::{ProblemSet, homework::MOST_PROBLEMS},
    ui::widgets::{
        kit::{self, Button, Height, Icon, Memo, Text},
        shared_state::Shell,
    },
    words::{Message, msg, phrase},
};
use door::{Door, Entry};
use egui::Ui;
use exercise::Exercise;

pub struct Homework {
    set: ProblemSet,
    /// What the set is kept under.
    id: String,
    /// Asks the pupil's name.
    door: Option<Door>,
    desk: Option<Desk>,
    is_closed: bool,
}

/// One pupil at work.
struct Desk {
    copybook: Copybook,
    positions: Memo<DealHomework>,
    problem: usize,
    exercise: Option<Exercise>,
    is_handing_in: bool,
}

impl Desk {
    fn new(copybook: Copybook, set: &ProblemSet, progress: &Progress) -> Self {
        let problem = progress.homework().place(&copybook, set.problems.len());
        Self { copybook, positions: Memo::default(), problem, exercise: None, is_handing_in: false }
    }

    fn positions(&self) -> Option<&[Position]> {
        self.positions.last()?.as_deref().ok()
    }
}

impl Homework {
    pub fn open(set: ProblemSet, progress: &Progress) -> Result<Self, Message> {
        if set.problems.is_empty() {
            return Err(msg!(homework_empty));
        }
        if !Satchel::can_hold(&set) {
            return Err(msg!(homework_too_large, most = MOST_PROBLEMS));
        }
        let id = progress.homework().id_of(&set);
        Ok(Self { set, id, door: Some(Door::default()), desk: None, is_closed: false })
    }

    /// What was open when the app last ran.
    pub fn resumed(progress: &Progress) -> Option<Self> {
        let copybook = progress.copybook.clone()?;
        let set = progress.homework().set(&copybook.set).filter(|set| !set.problems.is_empty())?;
        let (id, desk) = (copybook.set.clone(), Desk::new(copybook, &set, progress));
        Some(Self { set, id, door: None, desk: Some(desk), is_closed: false })
    }

    pub fn set(&self) -> &ProblemSet {
        &self.set
    }

    /// Tells it from other homework, more cheaply than its set does.
    pub fn stamp(&self) -> u64 {
        u64::from_str_radix(&self.id, 16).unwrap_or(u64::MAX)
    }

    pub fn is_closed(&self) -> bool {
        self.is_closed
    }

    pub fn hand_in(&mut self) {
        if let (Some(desk), None) = (&mut self.desk, &self.door) {
            desk.is_handing_in = true;
        }
    }

    fn title(&self) -> Message {
        if self.set.title.trim().is_empty() { msg!(homework_title) } else { Message::verbatim(&self.set.title) }
    }

    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        // Another copy may have reset the progress, for the next pupil.
        if self.desk.as_ref().is_some_and(|desk| !shell.progress.homework().has(&desk.copybook)) {
            (self.desk, self.door, shell.progress.copybook) = (None, Some(Door::default()), None);
        }
        kit::page_header(ui, self, |ui, homework| homework.heading(ui), |ui, homework| homework.tools(ui));
        if let Some(door) = &mut self.door {
            let (mut entry, present) = (None, self.desk.as_ref().map(|desk| desk.copybook.pupil.as_str()));
            let pupils = shell.progress.homework().pupils(&self.id);
            kit::stage(ui, Height::Tall, |ui| entry = door.show(ui, &self.set, &pupils, present));
            if let Some(entry) = entry {
                self.enter(entry, &mut shell.progress);
                ui.request_repaint();
            }
        } else if let Some(desk) = &mut self.desk {
            desk.show(ui, shell, &self.set);
        }
    }

    /// In one column, Back and Next stay in reach under the page. Call before it is shown.
    pub fn foot(&mut self, ui: &mut Ui, shell: &Shell) {
        if let (Some(desk), None, kit::Room::OneColumn) = (&mut self.desk, &self.door, kit::Room::of(ui)) {
            kit::page_foot(ui, |ui| desk.paging(ui, shell, &self.set));
        }
    }

    fn heading(&self, ui: &mut Ui) {
        Text::title(self.title()).size(19.0).show_cut(ui);
        if kit::is_narrow(ui) && self.door.is_none() {
            ui.end_row();
        }
    }

    fn tools(&mut self, ui: &mut Ui) {
        // With ample room they are laid out from the right.
        let is_reversed = ui.layout().prefer_right_to_left();
        let close = |ui: &mut Ui| {
            let button = Button::new(phrase!(widget_close)).icon(Icon::CLOSE).quiet().bare_if(kit::is_narrow(ui));
            button.named(phrase!(homework_close)).clicked(ui)
        };
        self.is_closed = is_reversed && close(ui);
        if let (Some(desk), None) = (&mut self.desk, &self.door) {
            desk.is_handing_in |= Button::new(phrase!(homework_hand_in)).icon(Icon::EXPORT).clicked(ui);
            let name = &desk.copybook.pupil;
            if Button::new(name).named(msg!(homework_change_name, name)).quiet().within(150.0).clicked(ui) {
                self.door = Some(Door::default());
            }
        }
        self.is_closed |= !is_reversed && close(ui);
    }

    fn enter(&mut self, entry: Entry, progress: &mut Progress) {
        if let (true, Some(desk)) = (entry.is_correction, &self.desk) {
            progress
                .keep_homework(SatchelChange::Renamed { copybook: desk.copybook.clone(), name: entry.name.clone() });
        }
        let copybook = Copybook { set: self.id.clone(), pupil: entry.name };
        progress.keep_homework(SatchelChange::begun(copybook.clone(), &self.set));
        progress.copybook = Some(copybook.clone());
        (self.door, self.desk) = (None, Some(Desk::new(copybook, &self.set, progress)));
    }
}
