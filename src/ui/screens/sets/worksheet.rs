//! The Worksheet menu: printing the set, and making a random one to print.

use crate::{
    files,
    game::Known,
    picture::worksheet::{Edition, Paper},
    study::{ProblemSet, practice::Topic},
    ui::widgets::{
        file_request::FileRequest,
        kit::{Job, Text, menu_item, number_field, segmented, switch},
        shared_state::{Action, Shell},
    },
};
use egui::Ui;

pub struct Printing {
    paper: Paper,
    count: u64,
    seed: u64,
    keeps_to_the_set: bool,
    dealing: Option<Job<Known<ProblemSet>>>,
}

impl Default for Printing {
    fn default() -> Self {
        Self { paper: Paper::A4, count: 8, seed: 1, keeps_to_the_set: false, dealing: None }
    }
}

impl Printing {
    pub fn menu(&mut self, ui: &mut Ui, shell: &mut Shell, set: &ProblemSet) {
        segmented(ui, &mut self.paper, &[(Paper::A4, "A4"), (Paper::Letter, "Letter")]);
        if set.problems.is_empty() {
            Text::aside("Add some positions to print, or make a random set.").show(ui);
        }
        for (edition, title, name) in [
            (Edition::Handout, "Save the handout", "worksheet.pdf"),
            (Edition::Key, "Save the answer key", "worksheet-key.pdf"),
        ] {
            if !set.problems.is_empty() && menu_item(ui, title, "PDF") {
                let (set, paper) = (set.clone(), self.paper);
                shell.act(Action::File(FileRequest::save(title, name, move |path, budget| {
                    files::save_worksheet(path, &set, paper, edition, budget)
                })));
            }
        }
        ui.add_space(8.0);
        Text::section("Random problems").show(ui);
        ui.horizontal(|ui| {
            Text::new("How many").show(ui);
            self.count = number_field(ui, "How many problems", self.count).unwrap_or(self.count).clamp(1, 1000);
            Text::new("Seed").show(ui);
            self.seed = number_field(ui, "Seed of the problems", self.seed).unwrap_or(self.seed);
        });
        switch(ui, &mut self.keeps_to_the_set, "Only this set's games")
            .on_hover_text("Otherwise the games widen from easy to harder");
        self.keeps_to_the_set &= !set.problems.is_empty();
        if menu_item(ui, "Make a random set", "") {
            let models = set.problems.iter().take(100).filter(|_| self.keeps_to_the_set);
            let topic =
                Topic { games: models.flat_map(|problem| problem.position.games()).collect(), ..Topic::default() };
            let (count, seed) = (self.count as usize, self.seed);
            self.dealing = Some(Job::spawn(ui, move |budget| ProblemSet::random(count, seed, &topic, budget)));
        }
    }

    pub fn take_random(&mut self, shell: &mut Shell) -> Option<ProblemSet> {
        Job::finish(&mut self.dealing)?.map_err(|why| shell.complain(format!("The set can't be made: {why}."))).ok()
    }
}
