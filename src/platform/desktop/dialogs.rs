//! File dialogs, through rfd.

use super::Threads;
use crate::platform::{Choice, Dialogs, FileQuestion, Job, Running, Status, Wanted};
use rfd::{AsyncFileDialog, FileHandle};
use std::{
    pin::Pin,
    time::{Duration, Instant},
};

/// A dialog that fails looks just like one that is cancelled. Nobody cancels this quickly, so none can have appeared.
const TOO_QUICK: Duration = Duration::from_millis(400);

pub struct SystemDialogs {
    /// Knows its parent window.
    blank: AsyncFileDialog,
    threads: Threads,
}

impl SystemDialogs {
    pub fn new(window: &eframe::CreationContext, threads: Threads) -> Self {
        Self { blank: AsyncFileDialog::new().set_parent(window), threads }
    }

    fn wait(&self, began: Instant, choosing: impl Future<Output = Option<Choice>> + Send + 'static) -> Job<Choice> {
        Job::new(OpenDialog(self.threads.run("Dialog", move |_, _| match pollster::block_on(choosing) {
            Some(choice) => choice,
            None if began.elapsed() < TOO_QUICK => Choice::Unavailable,
            None => Choice::Cancelled,
        })))
    }
}

impl Dialogs for SystemDialogs {
    /// macOS needs the dialog to be started on the main thread, so only the waiting is left to the job.
    fn choose(&self, question: FileQuestion) -> Job<Choice> {
        let began = Instant::now();
        let dialog = self.blank.clone().set_title(question.title.to_string());
        let filtered = |ending: &str| dialog.clone().add_filter(ending.to_uppercase(), &[ending]);
        let choosing: Pin<Box<dyn Future<Output = Option<FileHandle>> + Send>> = match question.wanted {
            Wanted::Files => {
                let choosing = dialog.pick_files();
                let all = |files: Vec<FileHandle>| Choice::Many(files.iter().map(|file| file.path().into()).collect());
                return self.wait(began, async move { choosing.await.map(all) });
            }
            Wanted::Folder => Box::pin(dialog.pick_folder()),
            Wanted::File { ending } => Box::pin(filtered(&ending).pick_file()),
            Wanted::PlaceToSave { name, ending } => Box::pin(filtered(&ending).set_file_name(name).save_file()),
        };
        self.wait(began, async move { choosing.await.map(|file| Choice::Chosen(file.path().into())) })
    }
}

struct OpenDialog(Job<Choice>);

impl Running<Choice> for OpenDialog {
    fn poll(&mut self) -> Status<Choice> {
        self.0.poll()
    }

    fn cancel(&mut self) {
        close_dialog_programs();
    }
}

/// With no portal, rfd runs zenity, and has no way to stop it. It would stay open after the app has gone.
#[cfg(target_os = "linux")]
fn close_dialog_programs() {
    use rustix::process::{Pid, Signal, kill_process};
    let read = |path: std::path::PathBuf| std::fs::read_to_string(path).unwrap_or_default();
    for thread in std::fs::read_dir("/proc/self/task").into_iter().flatten().flatten() {
        for child in read(thread.path().join("children")).split_whitespace() {
            if read(format!("/proc/{child}/comm").into()).contains("zenity")
                && let Some(child) = child.parse().ok().and_then(Pid::from_raw)
            {
                // It may have just ended by itself.
                let _ = kill_process(child, Signal::TERM);
            }
        }
    }
}

#[cfg(not(target_os = "linux"))]
fn close_dialog_programs() {}
