//! A look at the field that can change nothing: for aiming, steering, planning orders and previews.

use crate::base::math;
use crate::base::{BodyId, PlayerId, Tile, Vec2};
use crate::content::{Part, Stat};
use crate::sim::field::Field;
use crate::sim::field::crowd::Member;
use crate::sim::model::bodies::Bodies;
use crate::sim::model::body::{Body, Role, Side};
use crate::sim::model::cast_ledger::CastId;
use crate::sim::model::context::Context;
use crate::sim::model::filter::{BodyFilter, Traits};
use crate::sim::model::mount::{Mount, targeting_tier};
use crate::sim::model::orb::GoldOrb;
use crate::sim::model::player::Players;
use crate::sim::model::source::{Credit, Source};
use crate::sim::model::structure::Structure;

#[derive(Clone, Copy)]
pub struct FieldView<'w> {
    pub context: Context,
    pub field: &'w Field,
    pub bodies: &'w Bodies,
    pub players: &'w Players,
    pub orb: &'w GoldOrb,
}

impl<'w> FieldView<'w> {
    pub fn body_of(self, player: PlayerId) -> Body<'w> {
        self.bodies.body(self.players[player].body)
    }

    pub fn gold_orb(self) -> Body<'w> {
        self.bodies.body(self.orb.body)
    }

    /// The radius of the orb's aura, which shrinks with its light.
    pub fn aura(self) -> f32 {
        let full = self
            .gold_orb()
            .amount(Stat::Aura, self.context.rules().orb.aura.0);
        let Some(rules) = self.context.light_rules() else {
            return full;
        };
        if self.orb.is_overcharged() {
            return full
                + rules.overcharged_aura.0 * (self.orb.light - 1.0)
                    / rules.most_overcharge.0.max(1e-6);
        }
        math::lerp(rules.dark_aura.0, full, self.orb.light)
    }

    /// The radius round the orb in which players are spared their own side's fire, while there is one.
    pub fn hearth(self) -> Option<f32> {
        let radius = self.context.own_fire_rules()?.hearth.0;
        (radius > 0.0 && self.orb.carrier.is_none() && !self.orb.is_dark()).then_some(radius)
    }

    /// Whether a player who has fallen may yet be raised by a teammate.
    pub fn can_rise(self, player: PlayerId) -> bool {
        let has_team = self.context.rules().team.is_some() && self.players.all().len() > 1;
        has_team && !self.players[player].is_away
    }

    pub fn is_at_hearth(self, player: PlayerId) -> bool {
        let at = self.body_of(player).pos;
        self.hearth()
            .is_some_and(|radius| at.is_within(radius, self.gold_orb().pos))
    }

    /// The middle of the towers, or the orb's place if none stands.
    pub fn home(self) -> Vec2 {
        let mut sum = Vec2::ZERO;
        let mut towers = 0.0;
        for (body, _) in self
            .structures()
            .filter(|(_, structure)| structure.tower.is_some())
        {
            sum += body.pos;
            towers += 1.0;
        }
        if towers > 0.0 {
            sum * (1.0 / towers)
        } else {
            self.gold_orb().pos
        }
    }

    /// The first living player this near to a place.
    pub fn player_within(self, reach: f32, of: Vec2) -> Option<PlayerId> {
        self.players.ids().find(|&player| {
            let body = self.body_of(player);
            body.is_alive() && body.pos.is_within(reach, of)
        })
    }

    /// The player who is a source's owner, or built it, or summoned it.
    pub fn player_behind(self, source: &Source) -> Option<PlayerId> {
        match self.bodies.get(source.patron)?.role() {
            Role::Player(player) => Some(*player),
            Role::Structure(structure) => Some(structure.builder),
            Role::Orb => Some(self.orb.carrier.unwrap_or_default()),
            Role::Enemy(_) | Role::Boss(_) | Role::Summon(_) => None,
        }
    }

    pub fn structures(self) -> impl Iterator<Item = (Body<'w>, &'w Structure)> + Clone {
        self.field.crowds.structures.iter().filter_map(move |&id| {
            let body = self.bodies.living(id)?;
            Some((body, body.structure()?))
        })
    }

    pub fn structure_at(self, tile: Tile) -> Option<(Body<'w>, &'w Structure)> {
        let body = self.bodies.get(self.field.obstacles.occupant(tile)?)?;
        Some((body, body.structure()?))
    }

    pub fn nearest_foe(self, source: &Source, at: Vec2, reach: f32) -> Option<Member> {
        self.nearest_foe_but(source, at, reach, &[])
    }

    /// Structures are no foes here.
    pub fn nearest_foe_but(
        self,
        source: &Source,
        at: Vec2,
        reach: f32,
        done: &[BodyId],
    ) -> Option<Member> {
        let crowds = &self.field.crowds;
        let fits =
            |member: &Member| !done.contains(&member.id) && self.bodies.living(member.id).is_some();
        match source.side {
            Side::Keepers => crowds.creatures.nearest(reach, at, source.foes(), fits),
            Side::Horde => {
                crowds
                    .holdings
                    .nearest(reach, at, source.foes().without(Traits::STRUCTURE), fits)
            }
        }
    }

    /// Every living body of either side, structures too.
    pub fn everything_within(self, radius: f32, at: Vec2) -> Vec<BodyId> {
        let crowds = &self.field.crowds;
        let mut found = Vec::new();
        crowds
            .creatures
            .each_within(radius, at, BodyFilter::HORDE, |member| {
                found.push(member.id)
            });
        crowds
            .holdings
            .each_within(radius, at, BodyFilter::KEEPERS, |member| {
                found.push(member.id)
            });
        found.retain(|&id| self.bodies.living(id).is_some());
        found
    }

    /// The source of whatever a body does now, through one of its mounts or by itself.
    pub fn source_of(self, body: Body, mount: Option<&Mount>) -> Source {
        let content = self.context.content;
        let own = |credit: Credit, mount: Option<&Mount>| Source {
            owner: body.id,
            patron: body.id,
            crossfire: false,
            base: match mount {
                Some(mount) => mount.damage(content, body),
                None => body.amount(Stat::Damage, body.natural().damage),
            },
            ..Source::of_nature(credit, body.side)
        };
        match body.role() {
            Role::Player(_) => own(Credit::Player, None),
            Role::Orb => {
                let carrier = self.body_of(self.orb.carrier.unwrap_or_default());
                Source {
                    base: self.source_of(carrier, None).base,
                    ..own(Credit::Player, None)
                }
            }
            Role::Enemy(enemy) => own(Credit::Shape(enemy.shape), mount),
            Role::Boss(fight) => own(Credit::Boss(fight.boss), mount),
            Role::Summon(summon) => Source {
                patron: summon.master.patron,
                crossfire: summon.master.crossfire,
                // A creature that a player calls up for a while is a piece of that cast.
                cast: match (summon.master.credit, summon.leaves_at) {
                    (Credit::Player, Some(_)) => summon.master.cast,
                    _ => CastId::NONE,
                },
                ..own(summon.master.credit, mount)
            },
            Role::Structure(structure) => {
                let mount = mount.or(body.mounts().first());
                let credit = match (mount.and_then(|mount| mount.head), structure.card.part) {
                    (Some(head), _) => Credit::Head(head),
                    (None, Part::Base(base)) => Credit::Base(base),
                    (None, _) => Credit::Machine,
                };
                let spares_players = self.context.own_fire_rules().is_none()
                    && targeting_tier(content, body, body.tags) == 3;
                Source {
                    crossfire: !spares_players,
                    ..own(credit, mount)
                }
            }
        }
    }
}
