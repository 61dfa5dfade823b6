//! What lingers after something happens in the base: a link's pulse, a fusion, a mutation.

use crate::base::{BodyId, Id, Tile, Vec2};
use crate::client::art::{CYAN, Ink, PANEL, RIGHT, VIOLET, WHITE};
use crate::client::scene::Painter;
use crate::client::symbols::Icon;
use crate::content::{Content, Look, Module, number};
use crate::sim::{Event, ProcLink};
use std::collections::BTreeMap;
use std::f32::consts::TAU;

const PULSE_SECONDS: f32 = 0.4;
/// However often a link fires, it pulses no more than once in this long.
const PULSE_PERIOD_SECONDS: f32 = 0.7;
const FUSION_SECONDS: f32 = 1.5;
const MUTATION_SECONDS: f32 = 3.0;
/// Sparks fly in for this long before the burst.
const GATHERING_SECONDS: f32 = 0.22;
const BURST_SECONDS: f32 = 0.7;
const MOST_CELEBRATIONS: usize = 6;
const SPARKS: u8 = 10;

struct Celebration {
    at: Vec2,
    look: Id<Look>,
    words: String,
    ink: Ink,
    /// Of its burst, in tiles.
    radius: f32,
    age: f32,
    life: f32,
}

#[derive(Default)]
pub struct BaseEffects {
    /// The age of each link's pulse, by the tiles of its two modules' middles.
    pulses: BTreeMap<(Tile, Tile), f32>,
    /// The age of each proc's flash, by its tower and its module. It too keeps to a calm pace.
    flashes: BTreeMap<(BodyId, Id<Module>), f32>,
    /// The oldest first.
    celebrations: Vec<Celebration>,
}

impl BaseEffects {
    pub fn on_event(&mut self, content: &Content, event: &Event) {
        match *event {
            Event::ProcLinked { from, to } => {
                self.pulses.entry((from.tile(), to.tile())).or_insert(0.0);
            }
            Event::ProcFired { tower, module } => {
                self.flashes.entry((tower, module)).or_insert(0.0);
            }
            Event::Fused {
                at, part, power, ..
            } => self.celebrate(Celebration {
                at,
                look: content.part(part).look,
                words: content.text.fill("side.power", &[&number(power)]),
                ink: CYAN,
                radius: 2.0,
                age: 0.0,
                life: FUSION_SECONDS,
            }),
            Event::Mutated { at, mutation } => self.celebrate(Celebration {
                at,
                look: content[mutation].look,
                words: content[mutation].name.to_uppercase(),
                ink: VIOLET,
                radius: 3.6,
                age: 0.0,
                life: MUTATION_SECONDS,
            }),
            _ => {}
        }
    }

    fn celebrate(&mut self, celebration: Celebration) {
        self.celebrations.retain(|old| old.at != celebration.at);
        if self.celebrations.len() == MOST_CELEBRATIONS {
            self.celebrations.remove(0);
        }
        self.celebrations.push(celebration);
    }

    /// In real time, since building goes on while the game's time is slowed or stopped.
    pub fn age(&mut self, elapsed: f32) {
        self.pulses.retain(|_, age| {
            *age += elapsed;
            *age < PULSE_PERIOD_SECONDS
        });
        self.flashes.retain(|_, age| {
            *age += elapsed;
            *age < PULSE_PERIOD_SECONDS
        });
        self.celebrations.retain_mut(|celebration| {
            celebration.age += elapsed;
            celebration.age < celebration.life
        });
    }

    /// 1 as a module's proc goes off for a tower, falling to 0.
    pub(super) fn flash_of(&self, tower: BodyId, module: Id<Module>) -> f32 {
        let age = self.flashes.get(&(tower, module));
        age.map_or(0.0, |age| (1.0 - age / PULSE_SECONDS).max(0.0))
    }

    /// How far a link's pulse has gone, from 0 to 1.
    pub(super) fn pulse_along(&self, link: ProcLink) -> Option<f32> {
        let age = self.pulses.get(&(link.from.tile(), link.to.tile()))?;
        Some(age / PULSE_SECONDS).filter(|&progress| progress < 1.0)
    }
}

impl Painter<'_> {
    pub(in crate::client::scene) fn celebrations(&mut self, scale: f32) {
        for celebration in &self.base_effects.celebrations {
            if celebration.age < GATHERING_SECONDS {
                self.gathering(celebration);
            } else {
                self.celebration_burst(celebration);
                self.celebration_banner(celebration, scale);
            }
        }
    }

    fn gathering(&mut self, celebration: &Celebration) {
        let left = 1.0 - celebration.age / GATHERING_SECONDS;
        let at = self.at(celebration.at);
        let radius = self.px(0.4 + celebration.radius * 0.6 * left);
        let ink = celebration.ink.fade(1.2 - left);
        self.canvas.ring(at, radius, self.hair() * 2.0, ink);
    }

    fn celebration_burst(&mut self, celebration: &Celebration) {
        let left = 1.0 - (celebration.age - GATHERING_SECONDS) / BURST_SECONDS;
        if left <= 0.0 {
            return;
        }
        let at = self.at(celebration.at);
        let radius = self.px(celebration.radius * (1.0 - 0.8 * left * left));
        let ink = celebration.ink.fade(left);
        self.canvas
            .glow(at, radius * 1.3, ink.fade(0.8 * self.flashes));
        self.canvas.ring(at, radius, self.px(0.14 * left), ink);
        for spark in 0..SPARKS {
            let way = Vec2::from_angle(f32::from(spark) * TAU / f32::from(SPARKS));
            let reach = if spark % 2 == 0 { 1.15 } else { 0.7 };
            let half = Vec2::splat(self.px(0.3));
            let place = at + way * (radius * reach);
            self.canvas
                .sprite(Icon::Sparkle.id(), place, half, RIGHT, WHITE.fade(left));
        }
    }

    /// Its icon and its words rise from it.
    fn celebration_banner(&mut self, celebration: &Celebration, scale: f32) {
        let risen = 1.0 - (-(celebration.age - GATHERING_SECONDS) * 7.0).exp();
        let opacity = ((celebration.life - celebration.age) * 3.0).min(risen * 2.0);
        let height = celebration.radius * 0.65 * risen;
        let at = self.at(celebration.at - Vec2::new(0.0, height));
        let emblem = at - Vec2::new(0.0, 26.0 * scale);
        let ink = celebration.ink.fade(opacity);
        self.canvas.disc(emblem, 16.0 * scale, PANEL.fade(opacity));
        self.canvas.ring(emblem, 16.0 * scale, 1.5 * scale, ink);
        self.canvas
            .icon(celebration.look, emblem, 10.0 * scale, opacity);
        let letters = celebration.ink.mix(WHITE, 0.5).fade(opacity);
        self.canvas
            .caption(&celebration.words, at, 16.0 * scale, letters);
    }
}

#[cfg(test)]
mod tests {
    use super::{BaseEffects, PULSE_PERIOD_SECONDS};
    use crate::base::{DT, Id, Vec2};
    use crate::runner::Library;
    use crate::sim::{Event, ProcLink, Setup, World};

    #[test]
    fn a_proc_lights_its_module_for_its_own_tower_and_soon_fades() {
        let content = Library::default().load().unwrap();
        let world = World::new(content, Setup::new(content, 1));
        let tower = world.gold_orb().id;
        let other = world.players()[0].body;
        let module = Id::new("blast");
        let mut effects = BaseEffects::default();
        effects.on_event(content, &Event::ProcFired { tower, module });
        assert_eq!(effects.flash_of(tower, module), 1.0);
        assert_eq!(effects.flash_of(other, module), 0.0);
        assert_eq!(effects.flash_of(tower, Id::new("arc")), 0.0);
        effects.age(0.5);
        assert_eq!(effects.flash_of(tower, module), 0.0);
    }

    #[test]
    fn a_link_that_fires_without_pause_pulses_at_a_calm_pace_and_only_its_own_way() {
        let content = Library::default().load().unwrap();
        let from = Vec2::new(0.5, 1.0);
        let to = Vec2::new(1.5, 1.0);
        let link = |from, to| ProcLink {
            cause: Id::new("blast"),
            effect: Id::new("arc"),
            from,
            to,
        };
        let mut effects = BaseEffects::default();
        let mut pulses = 0;
        for _ in 0..(2.5 * PULSE_PERIOD_SECONDS / DT) as u32 {
            for _ in 0..100 {
                effects.on_event(content, &Event::ProcLinked { from, to });
            }
            if effects.pulse_along(link(from, to)) == Some(0.0) {
                pulses += 1;
            }
            assert_eq!(effects.pulse_along(link(to, from)), None);
            effects.age(DT);
        }
        assert_eq!(pulses, 3);
    }
}
