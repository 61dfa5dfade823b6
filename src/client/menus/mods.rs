//! Switching mods on and off.

use super::empty::empty_page;
use super::option::option;
use crate::client::art::{CYAN, DIM, GREEN, RED, Rect};
use crate::client::shell::Shell;
use crate::client::symbols::Icon;
use crate::client::ui::{Style, Ui};
use crate::content::{Manifest, Problem};
use crate::runner::Library;
use std::path::Path;

pub struct Mods {
    /// Why the mods that are switched on will not load.
    error: Option<String>,
    first_row: usize,
}

impl Mods {
    pub fn new(shell: &mut Shell) -> Mods {
        shell.find_mods();
        Mods {
            error: shell.reload().err(),
            first_row: 0,
        }
    }

    /// Installs a folder or zip that was dropped on the window, and switches it on if it loads. A notice says which.
    pub fn take_dropped(ui: &Ui, shell: &mut Shell, path: &Path) {
        let manifest = match Library::install(path, &shell.home.mods()) {
            Ok(manifest) => manifest,
            Err(why) => return shell.notices.trouble(ui, "mods.not_installed", why),
        };
        let was_off = shell.settings.value.mods.insert(manifest.id.clone());
        if let Some(why) = Mods::new(shell).error {
            if was_off {
                shell.settings.value.mods.remove(&manifest.id);
            }
            return shell.notices.trouble(ui, "mods.left_off", why);
        }
        if let Err(why) = shell.settings.store() {
            shell.notices.trouble(ui, "trouble.saving", why);
        }
        let title = ui.say("mods.installed", &[&title_of(&manifest)]);
        shell
            .notices
            .post(Icon::Tick.id(), GREEN, title, manifest.about);
    }

    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell, mut room: Rect) {
        let mut foot = room.cut_bottom(38.0);
        room.cut_bottom(10.0);
        if ui.button("mods.open_folder", foot.cut_right(220.0), CYAN) {
            let folder = shell.home.mods();
            let opened =
                std::fs::create_dir_all(&folder).and_then(|()| open::that_detached(&folder));
            if let Err(why) = opened {
                shell
                    .notices
                    .trouble(ui, "trouble.folder", format!("{}: {why}", folder.display()));
            }
        }
        foot.cut_right(12.0);
        ui.text(
            foot,
            &ui.say("mods.where", &[&shell.home.mods().display()]),
            Style::SMALL,
        );
        let [list, mut report] = room.columns(24.0);
        if shell.mods.is_empty() {
            ui.label(list, "mods.none", Style::BODY.centred());
        }
        for (index, cell) in ui.scrolling(list, shell.mods.len(), (1, 70.0), &mut self.first_row) {
            match shell.mods[index].clone() {
                (_, Ok(manifest)) => {
                    let title = title_of(&manifest);
                    let Manifest { id, about, .. } = manifest;
                    let switched_on = &mut shell.settings.value.mods;
                    switch_row(ui, cell, &title, &about, switched_on.contains(&id));
                    if ui.clicked(format!("mod.{id}"), cell) {
                        if !switched_on.remove(&id) {
                            switched_on.insert(id);
                        }
                        self.error = shell.reload().err();
                    }
                }
                (folder, Err(why)) => {
                    if option(
                        ui,
                        &format!("broken.{index}"),
                        cell,
                        (
                            &folder.file_name().unwrap_or_default().to_string_lossy(),
                            &why,
                        ),
                        false,
                    ) {
                        self.error = Some(why);
                    }
                }
            }
        }
        let warnings: Vec<_> = shell
            .content
            .sources
            .warnings
            .iter()
            .map(Problem::to_string)
            .collect();
        let in_use = shell.content.sources.packs.len() - 1;
        if in_use == 0 && self.error.is_none() && warnings.is_empty() {
            return empty_page(ui, report, Icon::Card.id(), "mods.all_off", "mods.advice");
        }
        let (key, ink) = if self.error.is_some() {
            ("trouble.mods", RED)
        } else {
            ("mods.loaded", GREEN)
        };
        ui.text(
            report.cut_top(28.0),
            &ui.say(key, &[&in_use]),
            Style::STRONG.ink(ink),
        );
        ui.paragraph(
            &mut report,
            self.error.as_ref().unwrap_or(&warnings.join("\n\n")),
            Style::BODY,
        );
    }
}

fn switch_row(ui: &mut Ui, cell: Rect, title: &str, about: &str, is_on: bool) {
    let (ink, state) = if is_on {
        (GREEN, "mods.on")
    } else {
        (DIM, "mods.off")
    };
    ui.frame(cell, 8.0, ink, ui.hovers(cell));
    let mut inside = cell.sized(cell.w - 24.0, cell.h - 10.0);
    let mut switch = inside.cut_right(52.0).sized(44.0, 42.0);
    let mut track = switch.cut_top(22.0);
    ui.fill(track, 11.0, ink.fade(0.35));
    let knob = if is_on {
        track.cut_right(22.0)
    } else {
        track.cut_left(22.0)
    };
    ui.canvas
        .disc(knob.centre() * ui.scale, 8.5 * ui.scale, ink);
    ui.label(switch, state, Style::SMALL.ink(ink).centred());
    ui.text(inside.cut_top(24.0), title, Style::STRONG);
    ui.paragraph(&mut inside, about, Style::BODY.size(12.5));
}

fn title_of(manifest: &Manifest) -> String {
    let Manifest {
        id, name, version, ..
    } = manifest;
    format!("{}  {version}", if name.is_empty() { id } else { name })
}

#[cfg(test)]
mod tests {
    use super::Mods;
    use crate::client::art::Canvas;
    use crate::client::input::Input;
    use crate::client::shell::Shell;
    use crate::client::ui::Ui;
    use crate::runner::Library;
    use crate::store::{Home, Settings, write_atomically};

    #[test]
    fn a_dropped_mod_is_switched_on_only_if_it_loads() {
        let folder = tempfile::tempdir().unwrap();
        let content = Library::default().load().unwrap();
        let home = Home(folder.path().join("home"));
        let mut shell = Shell::new(Library::default(), content, home);
        let mut canvas = Canvas::new(content);
        let mut input = Input::default();
        let settings = Settings::default();
        let ui = Ui::new(&mut canvas, &mut input, &settings, 0.0);
        for (id, sections) in [("sound", "()"), ("faulty", "(haeds: {})")] {
            let dropped = folder.path().join(id);
            let manifest = format!(r#"(id: "{id}", version: "1.0.0", format: 1)"#);
            write_atomically(&dropped.join("mod.ron"), manifest.as_bytes()).unwrap();
            write_atomically(&dropped.join("a.ron"), sections.as_bytes()).unwrap();
            Mods::take_dropped(&ui, &mut shell, &dropped);
            assert!(shell.home.mods().join(format!("{id}-1.0.0.zip")).is_file());
            assert_eq!(Vec::from_iter(&shell.settings.value.mods), ["sound"]);
            assert_eq!(shell.content.sources.packs[1].manifest.id, "sound");
        }
    }
}
