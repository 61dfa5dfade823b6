//! The world as a picture. It only ever reads the world.

mod attacks;
mod bosses;
mod camera;
mod crack;
mod creatures;
mod effects;
mod ground;
mod growth;
mod heads;
mod keepers;
mod labels;
mod light;
mod loot;
mod overlap;
mod own_traps;
mod portrait;
mod scenery;
mod sites;
mod sounds;
mod stripes;
mod structures;
mod swarms;
mod sweep_tune;
mod tasks;
mod team;
mod thief;
mod threats;
mod warnings;

pub use bosses::BossMoment;
pub use camera::Camera;
pub use crack::CrackMoment;
pub use portrait::{base_portrait, tower_portrait};
pub use structures::working_links;
pub use threats::warning_of;
#[cfg(test)]
pub use {loot::gem_radius, threats::threats_to};

use super::ui::Ui;
use crate::base::{PlayerId, Tile, Vec2};
use crate::client::art::{BLACK, Canvas, Ink, Rect};
use crate::content::Content;
use crate::sim::{Body, Event, World};
use attacks::HazardLayer;
use effects::Effects;
use labels::Labels;
use light::Lighting;
use sounds::Hearing;
use structures::BaseEffects;
use threats::Threat;

/// Above this share of health, a structure or the orb shows no health bar.
const UNHURT: f32 = 0.995;
/// The camera leans this share of the way to a boss, up to so many tiles, so that the boss is seldom under its own bar.
const LEAN: f32 = 0.4;
const MOST_LEAN: f32 = 3.0;
/// With no boss it leans to the dropped orb, where the horde is making for. That fades between these distances.
const LEANS_TO_ORB: (f32, f32) = (12.0, 24.0);
/// In factors of e a second. It is slow, so that the ground does not slide from under the cursor.
const LEAN_RATE: f32 = 1.5;

/// One player's view of a world: where the camera is, and the sparks and numbers that are still in the air.
pub struct View {
    pub player: PlayerId,
    pub camera: Camera,
    effects: Effects,
    base_effects: BaseEffects,
    hearing: Hearing,
    /// None until the first frame, which shows the light as it is.
    lighting: Option<Lighting>,
    /// What the player's own side is doing near them, as of the last events.
    threats: Vec<Threat>,
    /// The latest crack.
    pub crack: Option<CrackMoment>,
    /// The latest of each player's.
    pub pings: Vec<team::Ping>,
    /// How far ahead of the world the player is shown, where the world lags behind their orders.
    pub lead: Vec2,
    /// How far the camera has moved toward a boss.
    lean: Vec2,
}

/// Draws a world at a moment between its last tick and the one before.
pub struct Painter<'a> {
    pub canvas: &'a mut Canvas,
    pub world: &'a World,
    /// Whose view it is.
    pub player: PlayerId,
    pub content: &'static Content,
    pub camera: &'a Camera,
    effects: &'a Effects,
    base_effects: &'a BaseEffects,
    /// How much of the last tick's movement is still to be shown.
    lag: f32,
    lead: Vec2,
    lighting: Lighting,
    /// Whether towers are shown blinded by the dark.
    is_dark: bool,
    /// The player's setting for flashes and flicker, from 0 to 1.
    flashes: f32,
    /// The place on the map that the pointer is over.
    cursor: Option<Vec2>,
    labels: Labels,
}

impl View {
    pub fn new(player: PlayerId) -> View {
        View {
            player,
            camera: Camera::default(),
            effects: Effects::default(),
            base_effects: BaseEffects::default(),
            hearing: Hearing::default(),
            lighting: None,
            threats: Vec::new(),
            crack: None,
            pings: Vec::new(),
            lead: Vec2::ZERO,
            lean: Vec2::ZERO,
        }
    }

    /// What the pace of time should be multiplied by. A crack stops it for a breath.
    pub fn pace(&self) -> f32 {
        self.crack.map_or(1.0, |moment| moment.pace())
    }

    /// Keeps the camera on the player, but for a look at a boss that comes or dies, and a lean toward the fight.
    pub fn follow_player(&mut self, world: &World, lag: f32, dt: f32) {
        let body = world.body_of(self.player);
        let pull = BossMoment::of(world).map_or(Vec2::ZERO, |moment| moment.pull(body.pos));
        let mut bosses = world.crowds().bosses.iter();
        let boss = bosses.find_map(|&id| world.bodies().living(id));
        let to_boss = match boss {
            Some(boss) if pull == Vec2::ZERO => ((boss.pos - body.pos) * LEAN).capped(MOST_LEAN),
            _ => Vec2::ZERO,
        };
        // Until a first frame has been drawn there is nothing to slide from.
        let is_first_frame = self.lighting.is_none();
        if is_first_frame {
            self.lean = to_boss;
        }
        self.lean = self.lean.lerp(to_boss, 1.0 - (-dt * LEAN_RATE).exp());
        let at = body.pos - body.stride * lag + self.lead;
        let is_orb_down = world.orb().carrier.is_none() && world.orb().flight.is_none();
        let to_orb = if is_orb_down && boss.is_none() {
            lean_to_orb(world.gold_orb().pos - at)
        } else {
            Vec2::ZERO
        };
        let wanted = at + pull + self.lean + to_orb;
        if is_first_frame {
            self.camera.centre = wanted;
        }
        self.camera.follow(wanted, dt);
    }

    pub fn is_in_own_fire(&self, world: &World) -> bool {
        let body = world.body_of(self.player);
        self.threats.iter().any(|threat| threat.endangers(body))
    }

    /// Turns what happened into pictures and sounds.
    pub fn on_events(&mut self, ui: &mut Ui, world: &World, events: &[Event]) {
        for event in events {
            self.effects
                .on_event(world, self.player, event, &ui.settings, &self.camera);
            self.base_effects.on_event(world.content(), event);
            if let Event::Pinged(by, at) = *event {
                self.pings.retain(|ping| ping.by != by);
                self.pings.push(team::Ping { by, at, age: 0.0 });
                ui.sound(crate::client::symbols::Noise::Hint);
            }
            if let Event::Cracked {
                at,
                number,
                is_fatal,
                crack,
            } = *event
            {
                self.crack = Some(CrackMoment {
                    crack,
                    number,
                    is_fatal,
                    at,
                    age: 0.0,
                });
            }
        }
        self.threats = if BossMoment::clears_stage(world) {
            Vec::new()
        } else {
            threats::threats_to(world, self.player)
        };
        self.hearing
            .hear(ui, world, self.player, events, self.camera.centre);
        self.hearing
            .warn_of_own_fire(ui, world.body_of(self.player), &self.threats);
    }

    /// Forgets what is in the air, after a jump in time.
    pub fn cut(&mut self) {
        self.effects = Effects::default();
        self.base_effects = BaseEffects::default();
        self.hearing = Hearing::default();
        self.lighting = None;
        self.crack = None;
    }

    /// `elapsed` is the game time since the last frame. `overlay` draws previews between the structures and the creatures.
    pub fn draw(
        &mut self,
        ui: &mut Ui,
        world: &World,
        lag: f32,
        elapsed: f32,
        overlay: impl FnOnce(&mut Painter),
    ) {
        self.camera.fit(
            ui.canvas.size,
            self.effects.shake(ui.dt) * (ui.settings.shake.min(100) as f32 / 100.0),
        );
        let true_light = Lighting::of(world);
        let lighting = self
            .lighting
            .map_or(true_light, |shown| shown.eased_toward(true_light, ui.dt));
        self.lighting = Some(lighting);
        let cursor = Some(self.camera.to_world(ui.input.pointer));
        let mut painter = Painter {
            canvas: ui.canvas,
            world,
            player: self.player,
            content: world.content(),
            camera: &self.camera,
            effects: &self.effects,
            base_effects: &self.base_effects,
            lag,
            lead: self.lead,
            lighting,
            is_dark: world.orb().is_dark(),
            flashes: ui.settings.flashes.min(100) as f32 / 100.0,
            cursor,
            labels: Labels::default(),
        };
        painter.ground();
        painter.sites();
        painter.hazards(HazardLayer::Floor);
        painter.structures();
        overlay(&mut painter);
        painter.hazards(HazardLayer::UnderCrowd);
        let shows_attacks = !BossMoment::clears_stage(world);
        if shows_attacks {
            painter.glare();
        }
        painter.loot();
        painter.horde();
        painter.sparks();
        painter.prizes();
        // Whatever can hurt goes over the crowd, and the player over that, where no bloom can wash them out.
        if shows_attacks {
            painter.warnings();
        }
        painter.bosses();
        if shows_attacks {
            painter.hazards(HazardLayer::OverCrowd);
            painter.shots();
        }
        painter.canvas.world_quads = painter.canvas.quads.len();
        painter.own_fire(&self.threats);
        painter.task_rings();
        painter.tells();
        painter.thief();
        painter.marks();
        // A crack's banner names its cause, and the last few hits would seem to dispute it.
        if self.pace() == 1.0 {
            painter.popups();
        }
        painter.celebrations(ui.scale);
        painter.countdowns();
        painter.name_own_traps();
        painter.hurt_flash();
        if let Some(moment) = &self.crack {
            painter.flare(moment);
        }
        painter.keepers(&self.threats);
        painter.team(&self.pings);
        for &cover in &ui.covers_before {
            painter.labels.keep_clear(cover.scaled(ui.scale));
        }
        painter.write_labels(ui.scale);

        // Only now, or after a slow frame a ray would be over before it had ever been seen.
        // A flare burns on while it holds time still.
        self.effects
            .age(if self.pace() < 1.0 { ui.dt } else { elapsed });
        self.base_effects.age(ui.dt);
        self.pings.retain_mut(|ping| {
            ping.age += ui.dt;
            ping.age < team::Ping::LASTS
        });
        if let Some(moment) = &mut self.crack {
            moment.age += ui.dt;
        }
    }
}

/// It goes by the player's place alone, so the ground is still as soon as they are, and they can build on it.
fn lean_to_orb(line: Vec2) -> Vec2 {
    let (full, none) = LEANS_TO_ORB;
    let share = ((none - line.length()) / (none - full)).clamp(0.0, 1.0);
    (line * LEAN).capped(MOST_LEAN) * share
}

/// The opacity for each of `count` see-through things, which at full strength would add up to a blot that hides the fight.
pub fn faintness(count: usize, at_full_strength: usize) -> f32 {
    (at_full_strength as f32 / count as f32).clamp(0.1, 1.0)
}

impl Painter<'_> {
    /// From tiles to pixels.
    pub fn at(&self, pos: Vec2) -> Vec2 {
        self.camera.to_screen(pos)
    }

    pub fn px(&self, tiles: f32) -> f32 {
        tiles * self.camera.tile
    }

    pub fn place_of(&self, body: Body) -> Vec2 {
        let shown = body.pos - body.stride * self.lag;
        if self.lead == Vec2::ZERO {
            return self.at(shown);
        }
        let orb = self.world.orb();
        let is_carried = body.id == orb.body && orb.carrier == Some(self.player);
        let is_led = is_carried || body.id == self.world.player(self.player).body;
        self.at(if is_led { shown + self.lead } else { shown })
    }

    pub fn tile_rect(&self, at: Tile, (w, h): (u8, u8)) -> Rect {
        Rect::between(
            self.at(at.corner()),
            self.at(at.offset(w.into(), h.into()).corner()),
        )
    }

    /// The width of a fine line.
    pub fn hair(&self) -> f32 {
        self.px(0.045).max(1.0)
    }

    fn health_bar(&mut self, above: Vec2, width: f32, share: f32, ink: Ink) {
        let bar = Rect::around(above, width, self.px(0.11).max(2.0));
        self.canvas.fill(bar, BLACK.fade(0.7));
        self.canvas.fill(
            Rect {
                w: bar.w * share.clamp(0.0, 1.0),
                ..bar
            },
            ink,
        );
    }
}
