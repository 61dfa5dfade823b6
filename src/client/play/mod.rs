//! A run in the window: its clock, its controls, its panels, and its end.

mod desk;
mod placing;
mod reload;
mod tutor;

pub use desk::{Desk, Held, Panel};
pub use reload::Blueprint;

use super::hud::{self, Chart, Layout};
use super::panels::{self, Aftermath};
use super::scene::View;
use super::shell::{Navigation, Shell};
use crate::base::{DT, Id, Vec2};
use crate::client::art::{DIM, GREEN, Rect, VIOLET};
use crate::client::input::Bind;
use crate::client::seat::ME;
use crate::client::symbols::Icon;
use crate::client::ui::{Style, Ui};
use crate::content::{Part, Rune};
use crate::runner::scenario::{Staged, capture};
use crate::runner::{Recorder, Run};
use crate::sim::{Command, Controls, Event, Mode, Order, World};
use crate::store::{PanelTime, ReplayLink, timestamp, unused_path, write_atomically};
use reload::{Watcher, caption_of};
use tutor::Tutor;

const SLOWED: f32 = 0.25;
/// After a long frame the game falls behind rather than leaping ahead.
const MOST_TICKS_A_FRAME: f32 = 8.0;

pub struct Game {
    pub run: Run,
    staged: Staged,
    pub view: View,
    chart: Chart,
    desk: Desk,
    forge: panels::Forge,
    wardrobe: panels::Wardrobe,
    toybox: panels::Toybox,
    tutor: Tutor,
    watcher: Option<Watcher>,
    /// Ticks that are owed, from 0 to 1.
    owed: f32,
    ending: Option<Aftermath>,
    unlocked: Vec<Id<Rune>>,
}

impl Game {
    pub fn new(
        shell: &Shell,
        world: World,
        resumed: Option<(&std::path::Path, Option<ReplayLink>)>,
    ) -> Game {
        let mut view = View::default();
        view.camera.centre = world.body_of(ME).pos;
        let (staged, desk, forge, wardrobe, toybox, tutor, unlocked) = Default::default();
        // A sandbox never ends, and a replay of every visit would bury those of real runs.
        let recorder = (world.setup.mode != Mode::Sandbox)
            .then(|| Recorder::in_home(&world, &shell.home, resumed));
        let chart = Chart::of(&world.terrain);
        Game {
            run: Run { world, recorder },
            staged,
            view,
            chart,
            desk,
            forge,
            wardrobe,
            toybox,
            tutor,
            watcher: None,
            owed: 0.0,
            ending: None,
            unlocked,
        }
    }

    /// A run that is joined partway waits until the player is ready.
    pub fn paused(mut self) -> Game {
        self.desk.panel = Some(Panel::Pause);
        self
    }

    /// A scenario, as a sandbox that reloads when its files change.
    pub fn sandbox(shell: &Shell, blueprint: Blueprint) -> Result<Game, String> {
        let scenario = blueprint.scenario(shell.content)?;
        let (world, staged) = scenario.stage(shell.content, true)?;
        let mut game = Game {
            staged,
            ..Game::new(shell, world, None)
        };
        game.desk.caption = caption_of(&scenario);
        game.watcher = Some(Watcher::new(shell, blueprint, scenario));
        Ok(game)
    }

    pub fn frame(&mut self, ui: &mut Ui, shell: &mut Shell) -> Option<Navigation> {
        self.reload(ui, shell);
        ui.canvas.use_content(self.run.world.content());
        let elapsed = self.advance(ui);
        self.take_events(ui, shell);
        let (world, layout, is_active) = (&self.run.world, Layout::of(ui.screen), ui.listening);
        let (offer, lag) = (world.player(ME).offers.front(), 1.0 - self.owed);
        self.view.camera.follow(world.body_of(ME), lag, ui.dt);
        let cursor = self.view.camera.to_world(ui.input.pointer);
        let preview = self.desk.preview(world, cursor);
        self.view.draw(ui, world, lag, elapsed, |painter| {
            self.desk.draw_on_field(painter, preview.as_ref())
        });

        ui.listening =
            is_active && self.desk.panel.is_none() && offer.is_none() && self.ending.is_none();
        self.desk.label_dummies(ui, world, &self.view.camera);
        hud::edge_arrows(ui, world, &self.view.camera, layout.field);
        hud::vitals(ui, world, layout.vitals, &mut self.desk.orders);
        hud::deck(ui, world, layout.deck, &mut self.desk);
        if self.desk.shows_build_bar {
            hud::build_bar(ui, world, layout.deck, &mut self.desk);
        }
        let minimap = ui.panel(layout.minimap, 5.0);
        self.chart
            .draw(ui, world, minimap, world.body_of(ME).pos, 110.0);
        self.desk
            .show_side_bar(ui, world, layout.side, preview.as_ref());
        if ui.listening {
            self.tutor
                .show(ui, world, shell, &self.desk, layout.under_bosses(world));
            if self.desk.held.is_none() && !ui.is_covered && !ui.holds(Bind::Attack) {
                let (camera, scale) = (&self.view.camera, ui.scale);
                let side = 1.2 * camera.tile / scale;
                panels::name_sites(ui, world, |pos| {
                    Rect::around(camera.to_screen(pos) * (1.0 / scale), side, side)
                });
            }
            self.view
                .camera
                .zoom_by(if ui.is_covered { 0.0 } else { ui.input.wheel });
            self.desk
                .work_the_field(ui, world, cursor, preview.as_ref());
        }
        ui.listening = is_active;
        hud::top_bar(
            ui,
            world,
            layout.top,
            self.desk.panel.is_none() && self.is_slowed(ui),
        );
        self.desk.show_caption(
            ui,
            layout.under_bosses(world),
            self.watcher
                .as_ref()
                .and_then(|watcher| watcher.error.as_deref()),
        );
        let next = self.overlay(ui, shell);
        self.desk.show_refusal(ui);
        self.give_orders(ui, cursor);
        next
    }

    fn is_slowed(&self, ui: &Ui) -> bool {
        let is_absorbed = self.desk.held.is_some() || self.desk.pinned.is_some();
        ui.settings.slow_while_placing && is_absorbed && self.watcher.is_none()
    }

    /// Steps the world by as much as this frame is worth. Returns the game time that passed.
    fn advance(&mut self, ui: &Ui) -> f32 {
        if ui.input.lost_focus && ui.settings.pause_unfocused && self.desk.panel.is_none() {
            self.desk.panel = Some(Panel::Pause);
        }
        let pace = match (self.desk.panel, ui.settings.time_in_panels) {
            _ if !ui.listening || self.run.world.is_waiting() => 0.0,
            (Some(Panel::Pause), _) | (Some(_), PanelTime::Stop) => 0.0,
            (Some(_), PanelTime::Slow) => SLOWED,
            _ if self.is_slowed(ui) => SLOWED,
            _ => 1.0,
        };
        let elapsed = ui.dt * pace * ui.settings.game_speed.clamp(50, 200) as f32 / 100.0;
        self.owed = (self.owed + elapsed / DT).min(MOST_TICKS_A_FRAME);
        while self.owed >= 1.0 && self.run.world.outcome.is_none() && !self.run.world.is_waiting() {
            self.staged.cue(&mut self.run);
            self.run.step();
            self.owed -= 1.0;
        }
        self.owed = self.owed.min(1.0);
        elapsed
    }

    fn take_events(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let (events, world) = (std::mem::take(&mut self.run.world.events), &self.run.world);
        self.view.witness(ui, world, &events);
        for event in &events {
            shell.notices.witness(ui, world, event);
            self.desk.witness(world, event);
            self.tutor.witness(world, event);
            if let Event::Crafted {
                card,
                closeness,
                first,
            } = event
            {
                self.forge.made = Some((*card.clone(), *closeness, *first));
            }
        }
        for rune in shell.profile.value.unlock_from(world) {
            let rune_entry = &world.content()[rune];
            shell.notices.post(
                rune_entry.look,
                VIOLET,
                ui.say("notice.rune", &[&rune_entry.name]),
                ui.say("notice.rune_how", &[&ui.key_of(Bind::Gear)]),
            );
            shell.store_profile(ui);
            self.unlocked.push(rune);
        }
        if let Some(trouble) = self.run.recorder.as_ref().and_then(Recorder::trouble) {
            shell.notices.trouble(ui, "trouble.saving", trouble);
        }
        match (world.outcome, &mut self.ending) {
            (None, _) => self.ending = None,
            (Some(_), Some(ending)) => ending.age += ui.dt,
            (Some(outcome), None) => {
                shell.note_in_history(ui, world, outcome);
                (self.ending, self.desk.panel) = (
                    Some(Aftermath {
                        outcome,
                        replay: self.run.flush().and_then(Result::ok),
                        age: 0.0,
                    }),
                    None,
                );
            }
        }
    }

    /// Whatever covers the field: the end of the run, an offer of boons, or a panel.
    fn overlay(&mut self, ui: &mut Ui, shell: &mut Shell) -> Option<Navigation> {
        let (world, desk) = (&self.run.world, &mut self.desk);
        if let Some(ending) = &self.ending {
            return (ending.age > 1.2)
                .then(|| panels::ending(ui, world, ending, &self.unlocked, &mut desk.orders))
                .flatten();
        }
        if let Some(offer) = world
            .player(ME)
            .offers
            .front()
            .filter(|_| desk.panel != Some(Panel::Pause))
        {
            panels::offer(ui, world, offer, &mut desk.orders);
            desk.panel = ui.escaped().then_some(Panel::Pause);
            return None;
        }
        let panel = desk.panel?;
        let stays = match panel {
            Panel::Pause => return pause_menu(ui, desk, world),
            Panel::Forge => self.forge.show(ui, world, desk),
            Panel::Trees => panels::trees(ui, world, &mut desk.tree_tab),
            Panel::Gear => self.wardrobe.show(ui, world, &mut desk.orders),
            Panel::Map => panels::map(ui, world, &self.chart, &mut desk.orders),
            Panel::Sandbox => self.toybox.show(ui, desk),
        };
        let mut doors = [panel, Panel::Forge, Panel::Trees, Panel::Gear, Panel::Map].into_iter();
        let asked_for = doors.find(|door| door.key().is_some_and(|key| ui.pressed(key)));
        if !stays || asked_for.is_some() {
            desk.panel = asked_for.filter(|&door| door != panel);
        }
        if std::mem::take(&mut self.toybox.wants_to_save) {
            let path = unused_path(&shell.home.0.join("scenarios"), |twin| {
                format!("{}{twin}.ron", timestamp())
            });
            match write_atomically(&path, capture(world).to_ron().as_bytes()) {
                Ok(()) => shell.notices.post(
                    Icon::Tick.id(),
                    GREEN,
                    ui.word("toybox.saved"),
                    path.display().to_string(),
                ),
                Err(why) => shell.notices.trouble(ui, "trouble.saving", why),
            }
        }
        std::mem::take(&mut self.toybox.wants_gallery).then_some(Navigation::Gallery)
    }

    fn give_orders(&mut self, ui: &Ui, cursor: Vec2) {
        let is_on_field = ui.listening && self.desk.panel.is_none() && self.ending.is_none();
        let controls = if is_on_field {
            self.desk.controls(ui, cursor)
        } else {
            Controls {
                aim: self.run.world.player(ME).controls.aim,
                ..Controls::default()
            }
        };
        // A press shorter than a tick still counts: the controls that it set stay until a tick has seen them.
        let is_seen = self.desk.steered_at != Some(self.run.world.now);
        let old = self.run.world.player(ME).controls;
        let controls = Controls {
            attack: controls.attack || (old.attack && !is_seen),
            special: controls.special || (old.special && !is_seen),
            ..controls
        };
        if controls != old && self.ending.is_none() {
            self.desk.steered_at =
                if (controls.attack, controls.special) == (old.attack, old.special) {
                    self.desk.steered_at
                } else {
                    Some(self.run.world.now)
                };
            self.desk.orders.insert(0, Order::Steer(controls));
        }
        for order in std::mem::take(&mut self.desk.orders) {
            let uses_up_card = matches!(
                order,
                Order::Play(..) | Order::Buy(Part::Base(_) | Part::Head(_), _)
            );
            if self.run.command(Command { player: ME, order }).is_ok() && uses_up_card {
                self.desk.held = None;
            }
        }
    }

    /// Brings the replay and the autosave up to now, before the run is left.
    pub fn suspend(&mut self) -> Result<(), String> {
        if self.ending.is_some() {
            Ok(())
        } else {
            self.run.flush().transpose().map(drop)
        }
    }
}

fn pause_menu(ui: &mut Ui, desk: &mut Desk, world: &World) -> Option<Navigation> {
    ui.veil(ui.screen, 0.65);
    let mut room = ui.panel(ui.screen.sized(360.0, 400.0), 26.0);
    ui.label(room.cut_top(34.0), "pause.title", Style::TITLE.centred());
    ui.text(
        room.row(20.0, 14.0),
        &ui.say("pause.seed", &[&world.setup.seed, &world.difficulty().name]),
        Style::SMALL.centred(),
    );
    if ui.button("pause.resume", room.row(44.0, 12.0), GREEN) || ui.escaped() {
        desk.panel = None;
    }
    let (leave, quit) = if world.setup.mode == Mode::Run {
        ("pause.suspend", "pause.quit")
    } else {
        ("pause.leave", "title.quit")
    };
    let exits = [
        ("title.settings", Navigation::Settings),
        ("title.codex", Navigation::Codex),
        (leave, Navigation::Title),
        (quit, Navigation::Quit),
    ];
    exits
        .map(|(key, next)| ui.button(key, room.row(44.0, 12.0), DIM).then_some(next))
        .into_iter()
        .flatten()
        .next()
}
