//! Choosing a target and turning to it.

use crate::base::{BodyId, DT, Tile, Vec2, math};
use crate::content::{Delivery, Gait, Pace, Power, Stat, Tag, Whom};
use crate::sim::combat::limb::is_blade;
use crate::sim::field::crowd::Member;
use crate::sim::field::obstacles::Mover;
use crate::sim::field::view::FieldView;
use crate::sim::model::body::{Body, BodyKind, Side};
use crate::sim::model::creature::Errand;
use crate::sim::model::filter::{BodyFilter, Traits};
use crate::sim::model::loadout::Tags;
use crate::sim::model::mount::{AttackStats, FiringArc, Mount, MountState, targeting_tier};
use crate::sim::model::structure::Priority;
use crate::sim::model::terrain::{MAP_SIDE, first_stop};
use crate::sim::model::zone::Zone;
use std::f32::consts::PI;

/// A mount with a target looks for a better one once in this many ticks.
const SECOND_THOUGHTS: u32 = 6;
/// Structures are square, so their corners reach this far beyond their radius.
pub(super) const CORNER_REACH: f32 = 0.7;
/// What the horde takes off a target's distance when it ranks them: its errand first, then players and the orb.
const ERRAND_RANK: f32 = -200.0;
const CREATURE_RANK: f32 = -100.0;
/// The seconds ahead that `Predictive` aims: at most, for what is laid on the ground, and for a saber.
const LONGEST_LEAD: f32 = 5.0;
const GROUND_LEAD: f32 = 0.7;
const SABER_LEAD: f32 = 0.15;
/// Leading a target changes the distance to it, so the guess is refined this many times.
const LEAD_GUESSES: u32 = 3;
/// A homing blade takes on foes this many times its range away, and its pivot goes at most this many ranges out.
const ROAMING_SIGHT: f32 = 2.0;
const ROAMING_PIVOT: f32 = 1.5;
/// In radians a second: a roaming `Random` saber round its tower, and an unaimed head to and fro in its sector.
const SABER_CIRCLING: f32 = 0.6;
const SECTOR_SWEEP: f32 = 2.0;
/// `Random` multiplies a head's turning by this.
const RANDOM_TURN: f32 = 2.0;
/// Targeting III holds its fire for a player this near to its line.
const HOLDING_MARGIN: f32 = 0.8;
/// In radians a tick.
const FASTEST_SPIN: f32 = 1.0;

/// A mount is pointing where it means to, and may fire.
#[derive(Clone, Copy)]
pub(super) struct Aim {
    /// How far off the place is. Unaimed attacks come down anywhere along their line.
    pub distance: Option<f32>,
}

/// Everything that decides what one mount can aim at.
pub(super) struct Aiming<'a> {
    view: FieldView<'a>,
    body: Body<'a>,
    mount: &'a Mount,
    power: &'a Power,
    stats: &'a AttackStats,
    tags: Tags,
    from: Vec2,
    tier: u8,
    /// It is a homing blade, which goes out to meet its targets.
    roams: bool,
    range: f32,
    arc: Option<FiringArc>,
}

impl<'a> Aiming<'a> {
    pub fn new(
        view: FieldView<'a>,
        body: Body<'a>,
        mount: &'a Mount,
        stats: &'a AttackStats,
        tags: Tags,
    ) -> Aiming<'a> {
        let content = view.context.content;
        let power = &content[mount.power];
        let roams = tags.has(Tag::Homing) && is_blade(&power.delivery) && !body.is_creature();
        let range = if roams {
            (stats.range * ROAMING_SIGHT).min(content.rules.towers.max_range.0)
        } else {
            stats.range
        };
        Aiming {
            view,
            body,
            mount,
            power,
            stats,
            tags,
            from: body.pos + mount.socket,
            tier: if view.orb.is_dark() && body.tower().is_some() && !tags.has(Tag::NightSight) {
                0
            } else {
                targeting_tier(content, body, tags)
            },
            roams,
            range,
            arc: body.sector(&content.rules, tags),
        }
    }

    /// Turns the mount for one tick. Returns its aim if it should be firing.
    pub fn aim(&self, state: &mut MountState) -> Option<Aim> {
        let content = self.view.context.content;
        self.update_target(state);
        let target = state.target.and_then(|id| self.view.bodies.get(id));
        if self.is_free(state) && (self.roams || state.pivot != Vec2::ZERO) {
            self.move_pivot(state, target.filter(|target| target.side != self.body.side));
        }
        let flies_in_circles = self
            .body
            .summon()
            .is_some_and(|summon| matches!(content[summon.creature].gait, Gait::Circle(_)));
        if flies_in_circles {
            state.angle = self.body.facing.angle();
            return target.map(|_| Aim { distance: None });
        }
        if let Some(place) = self.ordered_place(target.is_some()) {
            return self.turn_to(state, place);
        }
        let has_targeting = self.tier > 0 || (self.roams && target.is_some());
        if !has_targeting
            || self.tags.has(Tag::Random)
            || matches!(self.power.pace, Pace::Steady(_))
        {
            self.spin(state);
            return Some(Aim { distance: None });
        }
        let target = target?;
        let place = if self.tags.has(Tag::Predictive) {
            self.lead(target)
        } else {
            target.pos
        };
        self.turn_to(state, place)
    }

    /// Targeting III holds its fire while a player is in its line.
    pub fn holds_fire(&self, state: &MountState) -> bool {
        let content = self.view.context.content;
        if self.tier < 3 || self.view.context.own_fire_rules().is_none() {
            return false;
        }
        let turned = Mount {
            state: *state,
            ..self.mount.clone()
        };
        Zone::of_mount(content, self.body, &turned)
            .is_some_and(|zone| self.view.has_player_near(zone, HOLDING_MARGIN))
    }

    /// A sword's hand is not, while it swings.
    fn is_free(&self, state: &MountState) -> bool {
        self.view.context.now >= state.swinging_until
    }

    fn turn_a_tick(&self) -> f32 {
        self.stats.turn_speed.to_radians() * DT
    }

    fn update_target(&self, state: &mut MountState) {
        let can_see = self.tier > 0 || self.roams || state.alarmed;
        state.target = state.target.filter(|&id| can_see && self.covers_living(id));
        state.alarmed &= state.target.is_some();
        // A creature aims only as it finishes reloading, which may never fall on its turn to look.
        let is_due = if self.body.is_creature() && state.target.is_some() {
            state.charge + self.stats.rate * DT >= 1.0
        } else {
            self.view
                .context
                .now
                .every(SECOND_THOUGHTS, self.body.id.slot)
        };
        let has_lost_target = state.target != self.mount.state.target;
        let looks = is_due || !self.body.engaged || has_lost_target;
        if (self.tier > 0 || self.roams) && looks && !state.alarmed {
            state.target = self.choose();
        }
    }

    /// Its builder's cursor, or the spot that it was told to shell.
    fn ordered_place(&self, has_target: bool) -> Option<Vec2> {
        let structure = self.body.structure()?;
        if self.tags.has(Tag::Manual) {
            return Some(self.view.players[structure.builder].controls.aim.point());
        }
        let shells = matches!(self.power.delivery, Delivery::Shell { .. });
        if shells && (self.tier == 0 || has_target) {
            structure.tower.as_ref()?.spot
        } else {
            None
        }
    }

    /// Without aim it goes round and round, or to and fro within its arc.
    fn spin(&self, state: &mut MountState) {
        let context = self.view.context;
        if let Some(arc) = self.arc {
            state.angle =
                arc.middle + arc.half_width * math::sin(context.now.seconds() * SECTOR_SWEEP);
            return;
        }
        let pace = if self.tags.has(Tag::Random) {
            RANDOM_TURN
        } else {
            context.rules().towers.unaimed_turn.0
        };
        let step = if self.is_free(state) {
            (self.turn_a_tick() * pace).min(FASTEST_SPIN)
        } else {
            0.0
        };
        state.angle = math::wrap(state.angle + step);
    }

    fn turn_to(&self, state: &mut MountState, place: Vec2) -> Option<Aim> {
        let line = place - (self.from + state.pivot);
        let wanted = match self.arc {
            Some(FiringArc { middle, half_width }) => {
                middle + math::wrap(line.angle() - middle).clamp(-half_width, half_width)
            }
            None => line.angle(),
        };
        // Of two opposite muzzles, the nearer one takes the target.
        let reversed =
            self.tags.has(Tag::Bidirectional) && math::wrap(wanted - state.angle).abs() > PI / 2.0;
        let wanted = math::wrap(wanted + if reversed { PI } else { 0.0 });
        if self.is_free(state) {
            state.angle = math::turn_toward(state.angle, wanted, self.turn_a_tick());
        }
        let snap = self.mount.head.map_or(PI, |head| {
            self.view.context.content[head].snap.radians().abs()
        });
        let is_on_target = math::wrap(wanted - state.angle).abs() <= snap;
        if is_on_target && self.is_free(state) {
            state.angle = wanted;
        }
        let has_no_front = matches!(
            self.power.delivery,
            Delivery::Burst { arc: None, .. } | Delivery::Chain { .. } | Delivery::Saber { .. }
        );
        let distance = line
            .length()
            .max(self.stats.dead_zone)
            .min(self.stats.range);
        (is_on_target || has_no_front).then_some(Aim {
            distance: Some(distance),
        })
    }

    fn covers_living(&self, id: BodyId) -> bool {
        self.view
            .bodies
            .living(id)
            .is_some_and(|target| self.covers(target))
    }

    fn covers(&self, target: Body) -> bool {
        let gap = target.gap_to(self.from);
        let is_too_near = self.stats.dead_zone != 0.0 && gap + target.radius < self.stats.dead_zone;
        if gap > self.range || is_too_near || target.id == self.body.id {
            return false;
        }
        let is_hidden = target.tags.has(Tag::Cloaked)
            && !self.tags.has(Tag::Detector)
            && !self.view.field.crowds.is_on_radar(target.pos);
        let only = &self.power.only;
        let is_for_it = only.is_empty()
            || self.power.whom == Whom::Allies
            || only.iter().any(|&category| target.is_in(category));
        let is_in_arc = self.arc.is_none_or(|arc| {
            math::wrap((target.pos - self.from).angle() - arc.middle).abs() <= arc.half_width
        });
        !is_hidden && is_for_it && is_in_arc && !target.tags.has(Tag::Warded)
    }

    fn choose(&self) -> Option<BodyId> {
        let crowds = &self.view.field.crowds;
        let mut beacons = crowds
            .beacons
            .iter()
            .filter_map(|&id| self.view.bodies.living(id));
        if let Some(decoy) = beacons.find(|&body| body.tags.has(Tag::Decoy) && self.covers(body)) {
            return Some(decoy.id);
        }
        if self.body.side == Side::Horde {
            return self.choose_for_horde();
        }
        let mut marks = self
            .view
            .players
            .all()
            .iter()
            .filter_map(|player| player.marked(self.view.context.now));
        if let Some(marked) = marks.find(|&id| self.covers_living(id)) {
            return Some(marked);
        }
        let nearest = |wanted: Traits| {
            let fits =
                |member: &Member| self.covers_living(member.id) && !self.is_on_home_ground(member);
            crowds
                .creatures
                .nearest(self.range, self.from, BodyFilter::any(wanted), fits)
                .map(|member| member.id)
        };
        if self.tier == 1 {
            // Only an enemy wakes it, but then it aims at whoever is nearest.
            nearest(Traits::HORDE)?;
            return nearest(Traits::HORDE | Traits::EXPOSED);
        }
        match self
            .body
            .tower()
            .map_or(Priority::Nearest, |tower| tower.priority)
        {
            Priority::Nearest => nearest(Traits::HORDE),
            priority => self.choose_by(priority),
        }
    }

    /// Or whoever stood among their towers would always be the nearest, and draw all of their fire.
    fn is_on_home_ground(&self, member: &Member) -> bool {
        let Some(rules) = self.view.context.own_fire_rules() else {
            return false;
        };
        let is_built_on = |tile| self.view.field.obstacles.occupant(tile).is_some();
        rules.home_ground.0 > 0
            && member.traits.any(Traits::KEEPER)
            && member
                .pos
                .tile()
                .around(rules.home_ground.0 as i32)
                .any(is_built_on)
    }

    fn choose_by(&self, priority: Priority) -> Option<BodyId> {
        let orb = self.view.gold_orb().pos;
        let mut best_rank = f32::MAX;
        let mut best = None;
        self.view.field.crowds.creatures.each_within(
            self.range,
            self.from,
            BodyFilter::HORDE,
            |member| {
                let Some(body) = self.view.bodies.living(member.id) else {
                    return;
                };
                let rank = match priority {
                    Priority::NearestOrb => body.pos.distance(orb),
                    Priority::Strongest => -body.health,
                    Priority::Weakest => body.health,
                    Priority::Flyers if !body.tags.has(Tag::Flying) => {
                        body.pos.distance(self.from) + MAP_SIDE as f32
                    }
                    Priority::Flyers | Priority::Nearest => body.pos.distance(self.from),
                };
                if rank < best_rank && self.covers(body) {
                    best_rank = rank;
                    best = Some(body.id);
                }
            },
        );
        best
    }

    /// Players and the orb before structures, and of those the one that stands in its way.
    fn choose_for_horde(&self) -> Option<BodyId> {
        let errand = self.body.enemy().and_then(|enemy| enemy.errand);
        let mut best_rank = f32::MAX;
        let mut best = None;
        self.view.field.crowds.holdings.each_within(
            self.range + CORNER_REACH,
            self.from,
            BodyFilter::KEEPERS,
            |member| {
                let Some(body) = self
                    .view
                    .bodies
                    .living(member.id)
                    .filter(|&body| self.covers(body))
                else {
                    return;
                };
                let preference = if errand == Some(Errand::Body(body.id)) {
                    ERRAND_RANK
                } else if body.kind == BodyKind::Structure {
                    -(body.pos - self.from).unit().dot(self.body.facing)
                } else if self.can_get_at(body) {
                    CREATURE_RANK
                } else {
                    return;
                };
                let rank = preference + body.gap_to(self.from);
                if rank < best_rank {
                    best_rank = rank;
                    best = Some(body.id);
                }
            },
        );
        best
    }

    /// A bite does not reach through a wall, but a module underfoot is no shelter.
    fn can_get_at(&self, target: Body) -> bool {
        let shields = |tile: Tile| {
            tile != target.pos.tile() && self.view.field.obstacles.stops(tile, Mover::HordeShot)
        };
        self.body.tags.has(Tag::Flying) || first_stop(self.from, target.pos, shields).is_none()
    }

    /// Where the target will be when the attack arrives.
    fn lead(&self, target: Body) -> Vec2 {
        let haste = self.body.stat(Stat::AttackSpeed, 1.0).max(0.1);
        let seconds_to = |place: Vec2| match self.power.delivery {
            Delivery::Missile { speed, .. }
            | Delivery::Shell { speed, .. }
            | Delivery::Dagger { speed, .. } => {
                (self.from.distance(place) / (speed.0 * haste).max(0.1)).min(LONGEST_LEAD)
            }
            Delivery::Sword { seconds, .. } | Delivery::Tentacle { seconds, .. } => {
                seconds.0 / 2.0 / haste
            }
            Delivery::Mine { .. } | Delivery::Field { .. } => GROUND_LEAD,
            Delivery::Saber { .. } => SABER_LEAD,
            _ => 0.0,
        };
        let mut guess = target.pos;
        for _ in 0..LEAD_GUESSES {
            guess = target.pos + target.stride * (seconds_to(guess) / DT);
        }
        guess
    }

    /// A homing blade's pivot goes out toward its foe, and home when there is none.
    fn move_pivot(&self, state: &mut MountState, foe: Option<Body>) {
        let context = self.view.context;
        let range = self.stats.range;
        let circles =
            self.tags.has(Tag::Random) && matches!(self.power.delivery, Delivery::Saber { .. });
        let wanted = match foe {
            _ if !self.roams => Vec2::ZERO,
            _ if circles => Vec2::from_angle(context.now.seconds() * SABER_CIRCLING) * range,
            Some(foe) => {
                let line = foe.pos - self.from;
                line.unit() * (line.length() - range * 0.5).clamp(0.0, range * ROAMING_PIVOT)
            }
            None => Vec2::ZERO,
        };
        let longest_step = context.rules().properties.homing_drift.0 * 2.0 * DT;
        state.pivot += (wanted - state.pivot).capped(longest_step);
    }
}
