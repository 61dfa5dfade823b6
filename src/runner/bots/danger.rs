//! What a bot sees of the danger about it: the horde, its own towers' fire, and announced attacks.

use super::{REACTION, View};
use crate::base::{Vec2, math};
use crate::content::{Process, Stat, Tag};
use crate::runner::HALF_SCREEN;
use crate::sim::Source;
use crate::sim::{BodyFilter, Credit, Side, Zone, targeting_tier};

/// Enemies are sized up by squares this many tiles wide, as a person sizes up a crowd.
const SQUARE: f32 = 4.0;
const SQUARES: usize = 16;
/// A risk is reckoned for this many seconds, in which the horde may come this much nearer.
const EXPOSURE: f32 = 1.5;
const ADVANCE: f32 = 3.0;
/// It keeps this far clear of a warning, and heeds those within this distance.
const CLEARANCE: f32 = 0.6;
const HEEDED: f32 = 6.0;
/// How much each kind of thing weighs against an announced attack.
const LANE: f32 = 0.5;
const LINGERING: f32 = 0.25;
const FUSE: f32 = 0.6;
const BOSS_MOVE: f32 = 3.0;

/// One look round, which many places are then weighed against.
#[derive(Default)]
pub(super) struct Danger {
    crowds: Vec<Crowding>,
    zones: Vec<(Zone, f32)>,
}

#[derive(Default, Clone, Copy)]
struct Crowding {
    middle: Vec2,
    count: f32,
    reach: f32,
    /// The share of the bot's health that it could take in a second.
    harm: f32,
}

impl Danger {
    /// The share of its health that staying a moment would cost it.
    pub(super) fn horde_at(&self, at: Vec2) -> f32 {
        let mut harm = 0.0;
        for crowd in &self.crowds {
            let gap = at.distance(crowd.middle) - crowd.reach - 1.0;
            harm += (1.0 - gap / ADVANCE).clamp(0.0, 1.5) * crowd.harm;
        }
        harm * EXPOSURE
    }

    /// About how many attacks cover a place, counting more those that it is deep inside.
    pub(super) fn warnings_at(&self, at: Vec2) -> f32 {
        let mut sum = 0.0;
        for &(zone, weight) in &self.zones {
            let depth = CLEARANCE - zone.gap_to(at);
            if depth > 0.0 {
                sum += weight * (1.0 + 0.3 * depth.min(3.0));
            }
        }
        sum
    }

    /// Whether a boss has announced a move on a place.
    pub(super) fn has_boss_move_at(&self, at: Vec2) -> bool {
        self.zones
            .iter()
            .any(|&(zone, weight)| weight >= BOSS_MOVE && zone.gap_to(at) < CLEARANCE)
    }
}

impl View<'_> {
    pub(super) fn look_round(&self) -> Danger {
        let mut crowds = self.crowds_on_screen();
        for expected in self.expected_crowds() {
            crowds.push(Crowding {
                middle: expected.at,
                count: 1.0,
                reach: SQUARE / 2.0,
                harm: expected.damage / self.body.health.max(1.0),
            });
        }
        Danger {
            crowds,
            zones: self.zones_nearby(),
        }
    }

    fn crowds_on_screen(&self) -> Vec<Crowding> {
        let me = self.body.pos;
        let mut squares = [Crowding::default(); SQUARES * SQUARES];
        let creatures = &self.world.crowds().creatures;
        creatures.each_in_box(me, HALF_SCREEN, BodyFilter::HORDE, |member| {
            let Some(enemy) = self
                .world
                .bodies()
                .living(member.id)
                .filter(|enemy| self.can_see(enemy.pos))
            else {
                return;
            };
            let square =
                ((enemy.pos - me) * (1.0 / SQUARE) + Vec2::splat(SQUARES as f32 / 2.0)).tile();
            let crowd = &mut squares[square.y as usize * SQUARES + square.x as usize];
            crowd.count += 1.0;
            crowd.middle = crowd.middle.lerp(enemy.pos, 1.0 / crowd.count);
            crowd.reach = math::lerp(crowd.reach, enemy.reach + enemy.radius, 1.0 / crowd.count);
            crowd.harm +=
                enemy.amount(Stat::Damage, enemy.natural().damage) / self.body.health.max(1.0);
        });
        squares
            .into_iter()
            .filter(|crowd| crowd.count > 0.0)
            .collect()
    }

    pub(super) fn zones_nearby(&self) -> Vec<(Zone, f32)> {
        let world = self.world;
        let is_exposed = !world.is_at_hearth(self.player.id);
        let is_hostile =
            |source: &Source| source.side == Side::Horde || (source.crossfire && is_exposed);
        let mut zones = Vec::new();
        for pending in world.pending() {
            let launch = &pending.launch;
            if is_hostile(&launch.source) && world.now() - pending.began >= REACTION {
                let weight = if matches!(launch.source.credit, Credit::Boss(_)) {
                    BOSS_MOVE
                } else {
                    1.0
                };
                zones.extend(
                    Zone::of(&self.content[launch.power], launch).map(|zone| (zone, weight)),
                );
            }
        }
        for hazard in world.hazards() {
            let is_harmful = self.content[hazard.launch.power].damage.is_some();
            if is_harmful && is_hostile(&hazard.launch.source) && hazard.age >= REACTION {
                zones.push((
                    Zone::Ring {
                        centre: hazard.pos,
                        radius: hazard.radius,
                    },
                    LINGERING,
                ));
            }
        }
        for (body, structure) in world.structures().filter(|_| is_exposed) {
            if structure.explodes_at.is_some() {
                let radius = structure.blast_radius(&self.content.rules.structures);
                zones.push((
                    Zone::Ring {
                        centre: body.pos,
                        radius,
                    },
                    FUSE,
                ));
            }
            if structure.batch.is_some()
                && let Some(machine) = structure.machine(self.content)
                && matches!(machine.process, Process::Drain(_))
            {
                let drained = Zone::Ring {
                    centre: body.pos,
                    radius: machine.radius.0,
                };
                zones.push((drained, FUSE));
            }
            let is_blind = (world.orb().is_dark() && !body.tags.has(Tag::NightSight))
                || targeting_tier(self.content, body, body.tags) == 0;
            for mount in body
                .mounts()
                .iter()
                .filter(|mount| is_blind || mount.state.target.is_some())
            {
                zones.extend(
                    Zone::of_mount(self.content, body, mount)
                        .map(|zone| (zone, LANE * self.fear_of_own_fire())),
                );
            }
        }
        zones.retain(|(zone, _)| zone.gap_to(self.body.pos) < HEEDED);
        zones
    }
}
