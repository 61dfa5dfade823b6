//! The hooks on a run's larger events: rounds, the director, building, crafting, loot and cracks.

use super::as_amount;
use crate::base::{BodyId, PlayerId};
use crate::content::{Call, Hook, Part};
use crate::sim::combat::Combat;
use crate::sim::combat::queue::{ActionTarget, Death};

/// A script cannot make a card weaker or stronger than this.
const LEAST_POWER: f32 = 0.1;
const MOST_POWER: f32 = 1e6;

impl Combat<'_> {
    /// Runs the hooks of a round that begins now. Returns what the director's budget is multiplied by.
    pub fn hook_round(&mut self) -> f32 {
        let now = self.context.now;
        // Without a director the first round never ends.
        let rounds_pass = self.context.mode.has_director() || now.0 == 0;
        if !rounds_pass || !now.every(self.rules().run.round.ticks().0, 0) {
            return 1.0;
        }
        for player in self.players.ids() {
            let body = self.players[player].body;
            if self.bodies[body].is_alive() {
                self.hook_between(Hook::Round, "", body, body, 0.0);
            }
        }
        if !self.context.mode.has_director() {
            return 1.0;
        }
        let orb = self.orb.body;
        self.hook_between(Hook::Director, "", orb, orb, 1.0)
            .unwrap_or(0.0)
    }

    pub fn hook_build(&mut self, player: PlayerId, part: Part, built: BodyId, power: f32) {
        let subject = self.content().part(part).id;
        let builder = self.players[player].body;
        self.hook_between(Hook::Build, subject, builder, built, power);
    }

    /// Returns the card's power.
    pub fn hook_craft(&mut self, player: PlayerId, part: Part, power: f32) -> f32 {
        let subject = self.content().part(part).id;
        let crafter = self.players[player].body;
        match self.hook_between(Hook::Craft, subject, crafter, crafter, power) {
            Some(changed) if changed != power => changed.clamp(LEAST_POWER, MOST_POWER),
            _ => power,
        }
    }

    /// Returns what a dead enemy's orbs are multiplied by, unless it is to drop nothing.
    #[inline]
    pub fn hook_loot(&mut self, death: &Death) -> Option<f32> {
        if self.content().compiled.hooks(Hook::Loot).is_empty() {
            return Some(1.0);
        }
        let body = self.bodies.get(death.body)?;
        let subject = body.enemy()?.shape.as_str();
        let target = ActionTarget::on(body);
        let unchanged = |call: &mut Call| call.amount = 1.0;
        let call = self.run_hooks(Hook::Loot, subject, &death.killer, target, unchanged)?;
        Some(as_amount(call.amount))
    }

    /// Returns whether the crack counts.
    pub fn hook_crack(&mut self, fallen: BodyId) -> bool {
        self.hook_between(Hook::Crack, "", self.orb.body, fallen, 0.0)
            .is_some()
    }

    /// Returns the amount as the hooks leave it, unless one cancels.
    fn hook_between(
        &mut self,
        hook: Hook,
        subject: &str,
        owner: BodyId,
        target: BodyId,
        amount: f32,
    ) -> Option<f32> {
        if self.content().compiled.hooks(hook).is_empty() {
            return Some(amount);
        }
        let source = self.view().source_of(self.bodies.body(owner), None);
        let target = ActionTarget::on(self.bodies.body(target));
        let fill = |call: &mut Call| call.amount = amount.into();
        let call = self.run_hooks(hook, subject, &source, target, fill)?;
        Some(as_amount(call.amount))
    }
}
