//! Whatever covers the field: the end of the run, an offer of boons, or a panel.

use super::{Game, messages};
use crate::client::art::GREEN;
use crate::client::interaction::Panel;
use crate::client::navigation::Navigation;
use crate::client::panels::{self, Sitting};
use crate::client::shell::Shell;
use crate::client::symbols::Icon;
use crate::client::ui::Ui;
use crate::runner::scenario::capture;
use crate::sim::{Mode, World};
use crate::store::{timestamp, unused_path, write_atomically};

impl Game {
    pub(super) fn show_overlay(&mut self, ui: &mut Ui, shell: &mut Shell) -> Option<Navigation> {
        if self.end.is_none()
            && let Some(next) = self.show_parting(ui)
        {
            return next;
        }
        let shows_offer = self.shows_offer();
        let world = self.session.world();
        let interaction = &mut self.interaction;
        if let Some(end) = &mut self.end {
            if self.view.pace() < 1.0 {
                return None;
            }
            let progress = &shell.profile.value.progress;
            return panels::ending(ui, world, end, &self.earnings.so_far, progress, interaction);
        }
        if let Some(attempt) = self.attempt.as_ref().filter(|attempt| attempt.is_over()) {
            return attempt.show_verdict(ui, world);
        }
        if interaction.panel == Some(Panel::Pause) {
            let sitting = match world.setup().mode {
                _ if self.attempt.is_some() => Sitting::Trial,
                _ if self.session.host().is_some() => Sitting::Hosted,
                Mode::Run if !self.session.is_shared() => Sitting::Run,
                _ => Sitting::Unsaved,
            };
            let next = panels::pause_menu(ui, world, sitting, interaction);
            self.show_invitation(ui);
            return next;
        }
        let player = interaction.player;
        if let Some(offer) = world.player(player).offers.front().filter(|_| shows_offer) {
            panels::offer(ui, world, player, offer, &mut interaction.orders);
            let escapes = ui.escaped();
            interaction.panel = (escapes && !self.session.is_shared()).then_some(Panel::Pause);
            if escapes {
                self.put_offer_off();
            }
            return None;
        }
        let Some(panel) = interaction.panel else {
            if let Some(other) = self.session.waiting_for() {
                messages::show_waiting(ui, other);
            }
            return None;
        };
        let stays_open = match panel {
            Panel::Pause => true,
            Panel::Forge => self.forge.show(ui, world, interaction),
            Panel::Trees => panels::trees(ui, world, interaction.player, &mut interaction.tree_tab),
            Panel::Gear => self.gear.show(ui, world, player, &mut interaction.orders),
            Panel::Map => panels::map(ui, world, &self.minimap, &mut interaction.orders),
            Panel::Sandbox => self.sandbox.show(ui, interaction),
        };
        // A panel's own key closes it, and another's leads straight there.
        let asked_for = [panel, Panel::Forge, Panel::Trees, Panel::Gear, Panel::Map]
            .into_iter()
            .find(|each| each.key().is_some_and(|key| ui.pressed(key)));
        if !stays_open || asked_for.is_some() {
            interaction.panel = asked_for.filter(|&other| other != panel);
        }
        if std::mem::take(&mut self.sandbox.wants_to_save) {
            save_as_scenario(ui, world, shell);
        }
        std::mem::take(&mut self.sandbox.wants_gallery).then_some(Navigation::Gallery)
    }
}

fn save_as_scenario(ui: &Ui, world: &World, shell: &mut Shell) {
    let folder = shell.home.0.join("scenarios");
    let path = unused_path(&folder, |twin| format!("{}{twin}.ron", timestamp()));
    match write_atomically(&path, capture(world).to_ron().as_bytes()) {
        Ok(()) => {
            let title = ui.word("toybox.saved");
            shell
                .notices
                .post(Icon::Tick.id(), GREEN, title, path.display().to_string());
        }
        Err(why) => shell.notices.trouble(ui, "trouble.saving", why),
    }
}
