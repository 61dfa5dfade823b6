//! Losing and regaining health: the limits on your own side's damage and on harm to bosses, and the books that damage goes into.

use crate::base::{BodyId, PlayerId, TICKS_PER_SECOND, Ticks, math};
use crate::content::{Amount, Cause, Element, Moment, OrbColour, Tag, Who};
use crate::sim::combat::Combat;
use crate::sim::combat::queue::{ActionTarget, Job};
use crate::sim::field::dropping::drop_pile;
use crate::sim::model::body::{Body, BodyKind, Side};
use crate::sim::model::cast_ledger::CastId;
use crate::sim::model::context::Context;
use crate::sim::model::event::{Event, Miss};
use crate::sim::model::loot::Pile;
use crate::sim::model::source::{Credit, Source};
use crate::sim::model::status::ActiveStatus;
use crate::sim::model::tally::Blow;

/// In the sandbox, a player, the orb or a dummy that falls under this share of its health is made whole.
const SANDBOX_FLOOR: f32 = 0.1;

/// Damage that has passed its target's defences.
#[derive(Clone, Copy)]
pub(super) struct Wound {
    pub amount: f32,
    pub element: Option<Element>,
    pub critical: bool,
    /// `Shots` or `Areas`, if it came of a hit.
    pub delivered: Option<Cause>,
}

/// What came of a wound.
#[derive(Clone, Copy)]
pub(super) struct Dealt {
    /// Its size after every limit, which may be more than the health that was left.
    pub size: f32,
    /// The health that it really took.
    pub lost: f32,
}

impl Dealt {
    pub const NOTHING: Dealt = Dealt {
        size: 0.0,
        lost: 0.0,
    };
}

impl Combat<'_> {
    /// Takes health, past every defence but invulnerability and the limits for your own side and for bosses.
    pub fn take_health(&mut self, id: BodyId, amount: f32, source: &Source) {
        self.wound(
            id,
            Wound {
                amount,
                element: None,
                critical: false,
                delivered: None,
            },
            source,
        );
    }

    pub(super) fn wound(&mut self, id: BodyId, wound: Wound, source: &Source) -> Dealt {
        let content = self.content();
        let Some(body) = self
            .bodies
            .living(id)
            .filter(|body| !body.tags.has(Tag::Invulnerable) && !body.tags.has(Tag::Warded))
        else {
            return Dealt::NOTHING;
        };
        let own_side = source.side == body.side;
        let amount = match body.kind {
            BodyKind::Player => match body.player() {
                Some(player) => self.limit_for_player(player, wound.amount, own_side),
                None => wound.amount,
            },
            BodyKind::Orb
                if self.orb.carrier.is_some() || self.context.now < self.orb.sheltered_until =>
            {
                0.0
            }
            BodyKind::Orb if own_side => wound
                .amount
                .min(body.health - body.max_health * content.rules.orb.own_side_floor.0),
            BodyKind::Boss => {
                let amount = match body.boss().and_then(|fight| fight.ordeal.as_ref()) {
                    Some(ordeal) => wound
                        .amount
                        .min(body.health - body.max_health * ordeal.floor(content)),
                    None => wound.amount,
                };
                if amount <= 0.0 {
                    return Dealt::NOTHING;
                }
                self.limit_for_boss(id, amount, source.cast)
            }
            _ => wound.amount,
        };
        let amount = self.absorb(id, amount);
        if amount <= 0.0 {
            return Dealt::NOTHING;
        }

        // If procs were stored, two bodies that give stored harm back would feed each other without end.
        let is_stored = self.bodies[id].stores_hits && !self.is_chained(source);

        let mut body = self.bodies.body_mut(id);
        let before = body.health;
        let lost = amount.min(before);
        body.health = before - lost;
        body.hurt_at = Some(self.context.now);
        if self.context.is_sandbox()
            && is_kept_in_sandbox(body.view())
            && body.health_share() < SANDBOX_FLOOR
        {
            body.health = body.max_health;
        }
        if is_stored {
            for active in body.statuses_mut() {
                if content[active.status].stores_hits {
                    active.source.total = math::saturate(active.source.total + amount);
                }
            }
        }
        self.events.push(Event::Hit {
            target: id,
            at: body.pos,
            amount,
            critical: wound.critical,
            own_side,
        });

        let half = body.max_health / 2.0;
        if !body.is_alive() {
            self.queue.push_death(id, *source, lost);
            self.note_loss(id, wound, source);
        } else if before >= half && body.health < half {
            let target = ActionTarget::on(body.view());
            self.fire_triggers(id, Moment::HalfHealth, target, None);
        }
        self.book_damage(id, lost, wound.element, source);
        Dealt { size: amount, lost }
    }

    /// Names a cast, unless it is part of one that has a name, so that a boss can add up its pieces.
    pub(super) fn name_cast(&mut self, source: &mut Source) {
        if source.cast == CastId::NONE && self.rules().combat.boss_share_a_cast.is_some() {
            self.attacks.last_cast = self.attacks.last_cast.next();
            source.cast = self.attacks.last_cast;
        }
    }

    fn limit_for_boss(&mut self, id: BodyId, amount: f32, cast: CastId) -> f32 {
        let Some(limit) = self.rules().combat.boss_share_a_cast else {
            return amount;
        };
        let max_health = self.bodies[id].max_health;
        let Some(fight) = self.bodies.details_mut(id).boss_mut() else {
            return amount;
        };
        let share = amount / max_health;
        let allowed = fight.harm_by_cast.allow(cast, share, limit.0);
        if allowed >= share {
            return amount;
        }
        self.events.push(Event::Missed {
            at: self.bodies[id].pos,
            why: Miss::Glanced,
        });
        allowed * max_health
    }

    fn limit_for_player(&mut self, id: PlayerId, amount: f32, own_side: bool) -> f32 {
        let Context {
            now, difficulty, ..
        } = self.context;
        let is_spared = own_side && self.view().is_at_hearth(id);
        let player = &mut self.players[id];
        if is_spared || now < player.shielded_until {
            return 0.0;
        }
        if !own_side {
            return amount;
        }
        let max_health = self.bodies[player.body].max_health;
        player
            .crossfire
            .retain(|&(at, _)| now - at < Ticks(TICKS_PER_SECOND));
        let taken_lately: f32 = player.crossfire.iter().map(|&(_, amount)| amount).sum();
        let room = difficulty.crossfire_a_second.0 * max_health - taken_lately;
        // Past the limit for one hit, a stronger hit hurts only a little more.
        let limit = difficulty.crossfire_a_hit.0 * max_health;
        let heavy_hits = self
            .context
            .own_fire_rules()
            .map_or(0.0, |rules| rules.heavy_hits.0);
        let softened = if amount > limit && limit > 0.0 {
            limit * math::pow(amount / limit, heavy_hits)
        } else {
            amount.min(limit)
        };
        let amount = softened.min(room);
        if amount > 0.0 {
            player.crossfire.push((now, amount));
        }
        amount
    }

    fn book_damage(&mut self, id: BodyId, lost: f32, element: Option<Element>, source: &Source) {
        let body = &self.bodies[id];
        if matches!(body.kind, BodyKind::Enemy | BodyKind::Boss) {
            self.tally.taken_by_horde += f64::from(lost);
        }
        match (body.side, source.side) {
            (Side::Horde, Side::Keepers) => self.book_damage_to_horde(lost, element, source),
            (Side::Horde, Side::Horde) => {}
            (Side::Keepers, _) => self.book_damage_to_keepers(id, lost, source),
        }
    }

    fn book_damage_to_horde(&mut self, lost: f32, element: Option<Element>, source: &Source) {
        self.tally.note_dealt(source.credit, lost.into());
        if let Some(place) = element.and_then(Element::place) {
            self.director.damage_by_element[place] += f64::from(lost);
        }
        if let Some(tower) = self
            .bodies
            .get_mut(source.patron)
            .and_then(|patron| patron.details.tower_mut())
        {
            tower.damage_dealt += f64::from(lost);
            tower.progress = math::saturate(tower.progress + lost);
        }
    }

    fn book_damage_to_keepers(&mut self, id: BodyId, lost: f32, source: &Source) {
        let body = self.bodies.body(id);
        let own_side = source.side == Side::Keepers;
        let victim = body.player();
        let share = lost / body.max_health;
        let has_appetite = self.context.appetite_rules().is_some();
        if has_appetite
            && !own_side
            && let Some(structure) = body.structure()
        {
            self.director.structures_lost += share * structure.paid() as f32;
        }
        if victim.is_some() || body.kind == BodyKind::Orb {
            // Or standing in your own fire would lull the director.
            if !(own_side && has_appetite) {
                self.director.health_lost += share;
            }
            self.tally.note_blow(Blow {
                at: self.context.now,
                victim,
                credit: source.credit,
                by: Some(source.patron),
                power: source.power,
                own_side,
                amount: lost,
            });
            match victim {
                Some(player) => self.players[player].damage_taken += f64::from(lost),
                None => self.tally.taken_by_orb += f64::from(lost),
            }
        }
        let is_barren = source.credit == Credit::Blast && self.rules().structures.barren_blasts;
        if own_side && victim.is_some() && !is_barren {
            let count = self
                .loot
                .rolls
                .whole(share / self.context.rules().loot.green_for.0);
            let pile = Pile::new(body.pos, OrbColour::Green, count, self.context.now);
            drop_pile(self.loot, &self.field.obstacles, pile);
            let target = ActionTarget::on(self.bodies.body(id));
            self.fire_triggers(id, Moment::Crossfire, target, None);
        }
        if let Some(breed) = self
            .bodies
            .get(source.patron)
            .and_then(|attacker| attacker.enemy()?.breed)
        {
            self.director.tree_mut(breed.tree).harm_done += lost;
        }
    }

    /// Healing by a share of a hit is a leech, which gets nothing from overkill.
    pub fn heal_from_action(&mut self, who: Who, amount: Amount, job: &Job) {
        let id = job.body(who);
        let source = Source {
            total: job.harm.unwrap_or(job.source.total),
            ..job.source
        };
        let amount = self.evaluate(amount, &source, self.bodies.get(id));
        self.heal(id, amount);
    }

    pub fn heal(&mut self, id: BodyId, amount: f32) {
        let content = self.content();
        let Some(mut body) = self.bodies.living_mut(id) else {
            return;
        };
        if !body.tags.has(Tag::Blighted) {
            body.health = (body.health + amount).min(body.max_health);
            return;
        }
        let is_blight =
            |active: &&ActiveStatus| content[active.status].kit.tags.contains(&Tag::Blighted);
        let source = match body.view().statuses().iter().find(is_blight) {
            Some(blight) => blight.source,
            None => Source::of_nature(Credit::Decay, body.side.other()),
        };
        self.take_health(id, amount, &source);
    }

    /// Ends a body outright, whatever protects it.
    pub fn slay(&mut self, id: BodyId, credit: Credit) {
        if let Some(mut body) = self.bodies.living_mut(id) {
            body.health = 0.0;
            self.queue
                .push_death(id, Source::of_nature(credit, body.side), 0.0);
        }
    }
}

fn is_kept_in_sandbox(body: Body) -> bool {
    matches!(body.kind, BodyKind::Player | BodyKind::Orb) || body.is_dummy()
}
