//! Summoned creatures: drones, sentries, decoys and pets.

use crate::sim::prelude::*;

const MAX_SUMMONS: usize = 400;
/// A summon hears of changes to its tower once in this many ticks.
const BRIEFING: u32 = 15;
/// How near a follower stays to its player.
const HEEL: f32 = 2.0;

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Summon {
    pub creature: Id<Creature>,
    /// The cast that made it.
    pub master: Source,
    pub leaves_at: Option<Ticks>,
    /// What its tower's modules and power multiply its attack rate by.
    pub haste: f32,
}

impl Summon {
    pub(in crate::sim) fn loadout(&self, content: &'static Content) -> Loadout {
        let mut loadout = Loadout::default();
        loadout.attach(Provider::Nature, &content[self.creature].kit, 1.0);
        loadout.scale(Provider::Power, &[Stat::AttackRate], self.haste);
        loadout
    }
}

impl World {
    pub(super) fn summon(
        &mut self,
        creature: Id<Creature>,
        count: u32,
        seconds: Option<Seconds>,
        limit: Limit,
        job: &Job,
    ) {
        let (kind, master) = (&self.content()[creature], job.source);
        let owner = self.bodies.get(master.owner);
        let limit = match limit {
            Limit::Unlimited => u32::MAX,
            Limit::Fixed(limit) => limit.0,
            Limit::Per(each, step, stat) => {
                let value = if stat == Stat::Damage {
                    master.base
                } else {
                    owner.map_or(0.0, |owner| owner.amount(stat, 0.0))
                };
                each.0.saturating_mul(((value / step.0) as u32).max(1))
            }
        };
        let (mut all, mut own) = (0, 0);
        for summon in self
            .bodies
            .iter()
            .filter(|body| body.is_alive())
            .filter_map(Body::summon)
        {
            all += 1;
            own += u32::from(summon.creature == creature && summon.master.owner == master.owner);
        }
        for _ in 0..count
            .min(limit.saturating_sub(own))
            .min(MAX_SUMMONS.saturating_sub(all) as u32)
        {
            let damage = math::saturate(master.base * master.strength * kind.damage.0);
            let natural = Natural {
                health: kind.health.0 * master.strength.max(1.0),
                damage,
                speed: kind.speed.0,
            };
            let pos = self.lots.nearest_room(
                job.scene.at + self.streams.combat.in_disc(0.4),
                Mover::Charger,
            );
            let summon = Summon {
                creature,
                master,
                haste: 1.0,
                leaves_at: seconds.map(|seconds| self.now + seconds.ticks()),
            };
            self.add_body(Body::new(
                Role::Summon(Box::new(summon)),
                pos,
                kind.radius.0,
                natural,
            ));
            self.events.push(Event::Summoned(pos));
        }
    }

    /// A head's summons are its attack, so they keep up with whatever is done to the tower.
    fn keep_up_with_tower(&mut self, id: BodyId) -> Option<()> {
        let (content, summon) = (self.content(), self.bodies[id].summon()?);
        let tower = self
            .bodies
            .living(summon.master.owner)
            .filter(|master| master.tower().is_some())?;
        let mount = tower
            .mounts
            .iter()
            .find(|mount| Some(mount.power) == summon.master.power)?;
        let damage = math::saturate(
            mount.damage(content, tower)
                * summon.master.strength
                * content[summon.creature].damage.0,
        );
        let (haste, body) = (
            tower.amount(Stat::AttackRate, 1.0) * mount.rate_scale,
            &mut self.bodies[id],
        );
        body.natural.damage = damage;
        if std::mem::replace(&mut body.summon_mut()?.haste, haste) != haste {
            self.refit(id);
        }
        Some(())
    }

    /// Where a summon wants to go, as a vector no longer than 1. One whose time or master is gone is dismissed.
    pub(in crate::sim) fn summon_heading(&mut self, id: BodyId) -> Vec2 {
        if self.now.every(BRIEFING, id.slot) {
            self.keep_up_with_tower(id);
        }
        let body = &self.bodies[id];
        let Some(summon) = body.summon() else {
            return Vec2::ZERO;
        };
        let master = self.bodies.living(summon.master.owner);
        if summon
            .leaves_at
            .map_or(master.is_none(), |leaves_at| self.now >= leaves_at)
        {
            self.slay(id, Credit::Decay);
            return Vec2::ZERO;
        }
        let (home, source) = (
            master.map_or(body.pos, |master| master.pos),
            self.source_of(body, None),
        );
        let player = self
            .player_behind(&summon.master)
            .map(|player| self.player(player));
        // Each has its own place on the ring, so that they do not stack.
        let ring = |radius: f32| {
            Vec2::from_angle(self.now.seconds() * 0.8 + id.serial as f32 * math::GOLDEN_ANGLE)
                * radius
        };
        let goal = match self.content()[summon.creature].gait {
            Gait::Still => body.pos,
            Gait::Hunt(leash) => {
                let stand_off = body
                    .mounts
                    .first()
                    .map_or(0.0, |mount| self.content()[mount.power].range.0 * 0.6);
                // A tower's range lengthens the leash, or it would launch at enemies that its drones ignore.
                let tower = master.filter(|master| master.tower().is_some());
                let longest = self.rules().towers.max_range.0;
                let leash = tower.map_or(leash.0, |tower| {
                    tower.amount(Stat::Range, leash.0).min(longest)
                });
                self.nearest_foe(&source, home, leash)
                    .map_or(home + ring(HEEL), |foe| foe.pos + ring(stand_off))
            }
            Gait::Circle(radius) => {
                let out = if body.pos == home {
                    body.facing
                } else {
                    (body.pos - home).unit()
                };
                home + Vec2::from_angle(0.5).turned_along(out) * radius.0
            }
            Gait::Cursor => player.map_or(home, |player| player.controls.aim.point()) + ring(0.5),
            Gait::Follow => player.map_or(home, |player| self.bodies[player.body].pos) + ring(HEEL),
        };
        ((goal - body.pos) * 2.0).capped(1.0)
    }
}
