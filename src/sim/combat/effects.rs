//! The small things that an action can do to a body: push, move, reload, rouse or charge it.

use crate::base::{BodyId, DT, Id, Ticks, Vec2, math};
use crate::content::{Amount, Pace, Power, Stat};
use crate::sim::combat::Combat;
use crate::sim::combat::queue::ActionTarget;
use crate::sim::field::obstacles::Mover;
use crate::sim::model::attacker_stats::AttackerStats;
use crate::sim::model::body::{Body, BodyKind};
use crate::sim::model::creature::Errand;
use crate::sim::model::event::Event;
use crate::sim::model::source::Source;

impl Combat<'_> {
    /// Those that an attack was made with, or else its owner's as they stand.
    #[inline]
    pub(super) fn attacker_stats(&self, source: &Source) -> AttackerStats {
        source.stats.unwrap_or_else(|| {
            AttackerStats::of(self.bodies.get(source.owner), source, &self.rules().combat)
        })
    }

    /// Whether it is a player in a shielded dash, whom nothing but help can touch.
    #[inline]
    pub(super) fn is_shielded(&self, body: Body) -> bool {
        body.kind == BodyKind::Player
            && body
                .player()
                .is_some_and(|player| self.context.now < self.players[player].shielded_until)
    }

    pub(super) fn can_be_pushed(&self, id: BodyId) -> bool {
        self.bodies
            .living(id)
            .is_some_and(|body| body.is_pushable() && !self.is_shielded(body))
    }

    /// What an amount comes to, from this source, done to this body.
    #[inline]
    pub fn evaluate(&self, amount: Amount, source: &Source, target: Option<Body>) -> f32 {
        let unit = match amount {
            Amount::Flat(_) => 1.0,
            Amount::Base(_) => source.base,
            Amount::Total(_) => source.total,
            Amount::TotalPerSpeed(_) => {
                source.total * target.map_or(0.0, |body| body.stride.length() / DT)
            }
            Amount::Melee(_) => self.attacker_stats(source).melee,
            Amount::Ranged(_) => self.attacker_stats(source).ranged,
            Amount::Magic(_) => self.attacker_stats(source).magic,
            Amount::Stat(stat, _) => self.bodies.get(source.owner).map_or(0.0, |owner| {
                math::at_least(owner.current(self.content(), stat), 0.0)
            }),
            Amount::MaxHealth(_) => target.map_or(0.0, |body| body.max_health),
        };
        math::saturate(unit * amount.factor() * source.strength)
    }

    /// A negative distance pulls.
    pub fn push(&mut self, target: &ActionTarget, tiles: f32) {
        if !self.can_be_pushed(target.body) {
            return;
        }
        let body = &mut self.bodies[target.body];
        let away = body.pos - target.centre;
        let direction = if away.length() > 0.01 {
            away.unit()
        } else {
            target.heading
        };
        // A pull stops at the centre instead of throwing the body out the other side.
        let distance = tiles.max(-away.length());
        // Pushes do not add up past the longest of them.
        let longest = tiles.abs().max(body.shove.length());
        body.shove = (body.shove + direction * distance).capped(longest);
    }

    /// Ends every cooldown but the steady ones.
    pub fn reload(&mut self, id: BodyId) {
        let content = self.content();
        let can_be_hurried = |power: Id<Power>| !matches!(content[power].pace, Pace::Steady(_));
        let Some(mut body) = self.bodies.get_mut(id) else {
            return;
        };
        body.reloading_until = Ticks(0);
        for mount in &mut body.details.mounts {
            if can_be_hurried(mount.power) {
                mount.state.charge = mount.state.charge.max(1.0);
            }
        }
        let Some(player) = body.view().player() else {
            return;
        };
        let player = &mut self.players[player];
        if can_be_hurried(player.recovering_attack(content)) {
            player.attack_charge = 1.0;
        }
        if can_be_hurried(player.recovering_special(content)) {
            player.special_charge = 1.0;
        }
    }

    pub fn teleport(&mut self, id: BodyId, to: Vec2) {
        let Some(mut body) = self.bodies.living_mut(id).filter(|body| body.is_creature()) else {
            return;
        };
        let from = body.pos;
        let to = self
            .field
            .obstacles
            .nearest_room(to, Mover::of(body.view()));
        body.pos = to;
        self.events.push(Event::Teleported { from, to });
    }

    /// Allies in earshot take the target as their own, and those that walk go for it.
    pub fn raise_alarm(&mut self, source: &Source, target: &ActionTarget, reach: f32) {
        let foe = target.body;
        if self
            .bodies
            .living(foe)
            .is_none_or(|body| body.side == source.side)
        {
            return;
        }
        let centre = self
            .bodies
            .get(source.owner)
            .map_or(target.at, |owner| owner.pos);
        for id in self
            .bodies
            .ids_where(|body| body.side == source.side && body.pos.is_within(reach, centre))
        {
            let mut ally = self.bodies.body_mut(id);
            ally.engaged = true;
            for mount in &mut ally.details.mounts {
                mount.state.target = Some(foe);
                mount.state.alarmed = true;
            }
            if let Some(enemy) = ally.details.enemy_mut() {
                enemy.errand = Some(Errand::Body(foe));
            }
        }
    }

    /// Only players have energy.
    pub fn give_energy(&mut self, id: BodyId, amount: f32) {
        let Some(body) = self.bodies.get(id) else {
            return;
        };
        let Some(player) = body.player() else { return };
        let energy = &mut self.players[player].energy;
        *energy = math::at_least(*energy + amount, 0.0).min(body.amount(Stat::Energy, 0.0));
    }
}
