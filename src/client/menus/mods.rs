//! Switching mods on and off.

use super::new_run::option;
use crate::client::art::{GREEN, RED, Rect};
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
        ui.text(
            room.cut_bottom(26.0),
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
                    if option(
                        ui,
                        &format!("mod.{id}"),
                        cell,
                        (&title, &about),
                        switched_on.contains(&id),
                    ) {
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
        let (key, ink) = if self.error.is_some() {
            ("trouble.mods", RED)
        } else {
            ("mods.loaded", GREEN)
        };
        ui.text(
            report.cut_top(28.0),
            &ui.say(key, &[&(shell.content.sources.packs.len() - 1)]),
            Style::STRONG.ink(ink),
        );
        ui.paragraph(
            &mut report,
            self.error.as_ref().unwrap_or(&warnings.join("\n\n")),
            Style::BODY,
        );
    }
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
