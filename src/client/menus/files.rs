//! What the lists of saves and of replays share: keeping a file, deleting one, and tidying up.

use crate::client::art::{CYAN, DIM, GREEN, RED, Rect};
use crate::client::navigation::Navigation;
use crate::client::shell::Shell;
use crate::client::ui::{Style, Ui};
use crate::store::{FileKind, NEWEST_SPARED};
use std::path::{Path, PathBuf};

const CANCEL: &str = "files.cancel";
const CONFIRM: &str = "files.confirm";

pub struct FileList {
    kind: FileKind,
    /// The newest first.
    pub files: Vec<PathBuf>,
    clutter: Vec<PathBuf>,
    /// The folder is read again every second, so that a file put there appears.
    next_look: f32,
    first_row: usize,
    /// These are deleted if the player agrees.
    doomed: Vec<PathBuf>,
}

/// A file that is in view, with the room for what is said of it and for the button that opens it.
pub struct FileRow {
    pub index: usize,
    pub path: PathBuf,
    pub words: Rect,
    pub opener: Rect,
}

impl FileList {
    pub fn new(kind: FileKind) -> FileList {
        FileList {
            kind,
            files: Vec::new(),
            clutter: Vec::new(),
            next_look: 0.0,
            first_row: 0,
            doomed: Vec::new(),
        }
    }

    pub fn is_asking(&self) -> bool {
        !self.doomed.is_empty()
    }

    /// `about` is the key of the line that names the folder. `show_row` fills in each row.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        shell: &mut Shell,
        mut room: Rect,
        about: &str,
        mut show_row: impl FnMut(&mut Ui, FileRow) -> Option<Navigation>,
    ) -> Option<Navigation> {
        let was_asking = self.is_asking();
        self.look(ui, shell);
        let mut foot = room.cut_bottom(30.0);
        room.cut_bottom(6.0);
        let tidy = foot.cut_right(200.0);
        let folder = shell.home.folder_of(self.kind);
        ui.text(foot, &ui.say(about, &[&folder.display()]), Style::SMALL);

        let mut next = None;
        for (index, mut words) in
            ui.scrolling(room, self.files.len(), (1, 38.0), &mut self.first_row)
        {
            let path = self.files[index].clone();
            let [keep, delete, copy, opener] = words.cut_right(390.0).columns(6.0);
            words.cut_right(8.0);
            let row = FileRow {
                index,
                path: path.clone(),
                words,
                opener,
            };
            next = show_row(ui, row).or(next);
            if ui.choice(
                format!("copy.{index}"),
                copy,
                &ui.word("replays.copy"),
                DIM,
                false,
            ) {
                next = Some(Navigation::Copy(path.clone()));
            }
            let is_kept = self.show_keep(ui, shell, index, keep);
            let label = ui.word("files.delete");
            if !is_kept && ui.choice(format!("delete.{index}"), delete, &label, DIM, false) {
                self.doomed = vec![path];
            }
        }
        let label = ui.say("files.tidy", &[&self.clutter.len()]);
        if !self.clutter.is_empty() && ui.choice("files.tidy", tidy, &label, DIM, false) {
            self.doomed = self.clutter.clone();
        }
        if was_asking {
            ui.listening = true;
            self.ask(ui, shell);
        }
        next
    }

    fn look(&mut self, ui: &Ui, shell: &Shell) {
        if ui.canvas.seconds < self.next_look || self.is_asking() {
            return;
        }
        let files = shell.home.files_of(self.kind);
        if files != self.files || self.next_look == 0.0 {
            self.clutter = shell.home.clutter(self.kind, &shell.profile.value);
        }
        self.files = files;
        self.next_look = ui.canvas.seconds + 1.0;
    }

    /// Returns whether the file is kept.
    fn show_keep(&mut self, ui: &mut Ui, shell: &mut Shell, index: usize, cell: Rect) -> bool {
        let path = &self.files[index];
        let is_kept = shell.profile.value.keeps(path);
        let (key, ink) = if is_kept {
            ("files.kept", CYAN)
        } else {
            ("files.keep", DIM)
        };
        if ui.choice(format!("keep.{index}"), cell, &ui.word(key), ink, is_kept) {
            shell.profile.value.set_kept(path, !is_kept);
            shell.store_profile(ui);
            self.next_look = 0.0;
        }
        is_kept
    }

    fn ask(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let words = match &self.doomed[..] {
            [only] => ui.say("files.delete_one", &[&name_of(only)]),
            many => ui.say("files.delete_many", &[&many.len(), &NEWEST_SPARED]),
        };
        let answers = [(CANCEL, GREEN), (CONFIRM, RED)];
        let Some(answer) = ui.ask(&ui.word("files.question"), &words, &answers) else {
            return;
        };
        let doomed = std::mem::take(&mut self.doomed);
        self.next_look = 0.0;
        if answer == CONFIRM {
            // Another window may have kept one since.
            shell.profile.refresh();
            for path in doomed
                .iter()
                .filter(|path| !shell.profile.value.keeps(path))
            {
                if let Err(why) = shell.home.delete(path) {
                    shell.notices.trouble(ui, "trouble.deleting", why);
                }
            }
        }
    }
}

pub fn name_of(path: &Path) -> String {
    let stem = path.file_stem().unwrap_or_default();
    stem.to_string_lossy().into_owned()
}
