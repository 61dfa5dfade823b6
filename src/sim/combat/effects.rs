//! The small things that an action can do to a body: push, move, reload, rouse or charge it.

use crate::base::{BodyId, DT, Id, Ticks, Vec2, math};
use crate::content::{Amount, Pace, Power, Stat};
use crate::sim::combat::Combat;
use crate::sim::combat::queue::ActionTarget;
use crate::sim::field::obstacles::Mover;
use crate::sim::model::body::{Body, BodyKind};
use crate::sim::model::creature::Errand;
use crate::sim::model::event::Event;
use crate::sim::model::source::Source;

impl Combat<'_> {
    /// What an amount comes to, from this source, done to this body.
    #[inline]
    pub fn evaluate(&self, amount: Amount, source: &Source, target: Option<Body>) -> f32 {
        let weapon = |stat: Stat| match self.bodies.get(source.owner) {
            Some(owner) if owner.kind == BodyKind::Player => {
                // Multipliers of `Damage` count, but not the damage that the player has without the weapon.
                owner.amount(Stat::Damage, owner.amount(stat, 0.0))
                    - owner.amount(Stat::Damage, 0.0)
            }
            _ => source.base,
        };
        let unit = match amount {
            Amount::Flat(_) => 1.0,
            Amount::Base(_) => source.base,
            Amount::Total(_) => source.total,
            Amount::TotalPerSpeed(_) => {
                source.total * target.map_or(0.0, |body| body.stride.length() / DT)
            }
            Amount::Melee(_) => weapon(Stat::Melee),
            Amount::Ranged(_) => weapon(Stat::Ranged),
            Amount::Magic(_) => weapon(Stat::Magic),
            Amount::MaxHealth(_) => target.map_or(0.0, |body| body.max_health),
        };
        math::saturate(unit * amount.factor() * source.strength)
    }

    /// A negative distance pulls.
    pub fn push(&mut self, target: &ActionTarget, tiles: f32) {
        let Some(mut body) = self
            .bodies
            .living_mut(target.body)
            .filter(|body| body.is_pushable())
        else {
            return;
        };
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
        if can_be_hurried(player.attack(content)) {
            player.attack_charge = 1.0;
        }
        if can_be_hurried(player.weapon(content).special) {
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
