//! Where scripts come in: as actions, as conditions, and as hooks that may change or cancel what is about to happen.

mod run_hooks;
mod senses;

use crate::base::{BodyId, Id, PlayerId, math};
use crate::content::{Call, Hook, Script};
use crate::sim::combat::Combat;
use crate::sim::combat::queue::{ActionTarget, Job, SCRIPT_COST};
use crate::sim::model::body::BodyKind;
use crate::sim::model::event::Event;
use crate::sim::model::loadout::Provider;
use crate::sim::model::source::Source;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::mem::take;
use std::sync::Arc;

#[derive(Default, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ScriptState {
    memory: BTreeMap<String, f64>,
    /// Those that failed or ran away. The game goes on without them.
    pub stopped: Vec<Id<Script>>,
}

impl Combat<'_> {
    /// A script as an action or a condition. Returns whether it said true.
    pub fn call_script(
        &mut self,
        script: Id<Script>,
        source: &Source,
        target: ActionTarget,
    ) -> bool {
        let subject = source.power.map_or("", Id::as_str);
        let mut call = self.call_about(subject, source, target);
        call.amount = source.total.into();
        self.run_script(script, &mut call, source, target)
    }

    /// Returns the hit's size, unless it is cancelled.
    #[inline]
    pub(super) fn hook_hit(&mut self, source: &Source, id: BodyId, amount: f32) -> Option<f32> {
        if self.content().compiled.hooks(Hook::Hit).is_empty() {
            return Some(amount);
        }
        let subject = source.power.map_or("", Id::as_str);
        let source = Source {
            total: amount,
            ..*source
        };
        let target = ActionTarget::on(self.bodies.body(id));
        let call = self.run_hooks(Hook::Hit, subject, &source, target, |call| {
            call.amount = amount.into()
        })?;
        Some(as_amount(call.amount))
    }

    /// Returns whether the proc goes ahead.
    pub(super) fn hook_proc(&mut self, provider: Provider, job: &mut Job) -> bool {
        if self.content().compiled.hooks(Hook::Proc).is_empty() {
            return true;
        }
        let subject = match provider {
            Provider::Part(part) => self.content().part(part).id,
            Provider::Boon(boon) => boon.as_str(),
            Provider::Gear(gear) => gear.as_str(),
            Provider::Rune(rune) => rune.as_str(),
            Provider::Mutation(mutation) => mutation.as_str(),
            Provider::Upgrade(upgrade) => upgrade.as_str(),
            Provider::Adjective(adjective) => adjective.as_str(),
            Provider::Keeper(keeper) => keeper.as_str(),
            Provider::Nature
            | Provider::Power
            | Provider::Level
            | Provider::Dislike
            | Provider::Land => "",
        };
        let unchanged = |call: &mut Call| {
            call.amount = 1.0;
            call.radius = 1.0;
        };
        let Some(call) = self.run_hooks(Hook::Proc, subject, &job.source, job.target, unchanged)
        else {
            return false;
        };
        job.source.strength *= as_amount(call.amount);
        job.area = as_amount(call.radius);
        true
    }

    /// Runs the hooks on something that a player is about to be offered or to gain.
    pub fn hook_player(
        &mut self,
        hook: Hook,
        player: PlayerId,
        subject: &str,
        fill: impl FnOnce(&mut Call),
    ) -> Option<Call> {
        let body = self.view().body_of(player);
        let source = self.view().source_of(body, None);
        self.run_hooks(hook, subject, &source, ActionTarget::on(body), fill)
    }

    /// Returns the call as the last hook left it, unless one cancelled it.
    fn run_hooks(
        &mut self,
        hook: Hook,
        subject: &str,
        source: &Source,
        target: ActionTarget,
        fill: impl FnOnce(&mut Call),
    ) -> Option<Call> {
        let mut call = self.call_about(subject, source, target);
        fill(&mut call);
        for &script in self.content().compiled.hooks(hook) {
            self.run_script(script, &mut call, source, target);
            if call.cancel {
                return None;
            }
        }
        Some(call)
    }

    fn call_about(&self, subject: &str, source: &Source, target: ActionTarget) -> Call {
        let health = |id: BodyId| {
            self.bodies
                .get(id)
                .map_or(0.0, |body| body.health_share().into())
        };
        Call {
            seconds: self.context.now.seconds().into(),
            round: self.context.round().into(),
            subject: subject.into(),
            owner: source.owner.serial.into(),
            owner_health: health(source.owner),
            target: target.body.serial.into(),
            target_health: health(target.body),
            target_is_player: self
                .bodies
                .get(target.body)
                .is_some_and(|body| body.kind == BodyKind::Player),
            at: senses::from_middle(target.at),
            light: self.orb.light.into(),
            cracks: self.orb.cracks.into(),
            ..Call::default()
        }
    }

    /// A script that fails or runs away is stopped for the rest of the run, and leaves the call as it was.
    fn run_script(
        &mut self,
        script: Id<Script>,
        call: &mut Call,
        source: &Source,
        target: ActionTarget,
    ) -> bool {
        if self.scripts.stopped.contains(&script) || !self.queue.afford(SCRIPT_COST) {
            return false;
        }
        let mut attempt = call.clone();
        attempt.senses.owner = source.owner;
        attempt.senses.target = target.body;
        match self.attempt_script(script, &mut attempt) {
            Ok(answer) => {
                self.queue_requests(&mut attempt, source, target);
                *call = attempt;
                answer
            }
            Err(why) => {
                self.scripts.stopped.push(script);
                self.events.push(Event::ScriptStopped { script, why });
                false
            }
        }
    }

    /// The engine takes only what it can own, so the memory and the bodies are moved out for the call, and back after it.
    fn attempt_script(&mut self, script: Id<Script>, call: &mut Call) -> Result<bool, String> {
        let content = self.content();
        call.roll = self.rolls.unit().into();
        call.memory = take(&mut self.scripts.memory);
        call.senses.orb = self.orb.body;
        call.senses.players = self
            .players
            .all()
            .iter()
            .map(|player| player.body)
            .collect();
        let carrier = self.orb.carrier.map(|player| self.players[player].body);
        let bodies = Arc::new(take(self.bodies));
        senses::lend(call, content, &bodies, carrier);

        let answer = content.run_script(script, call);

        *self.bodies = Arc::unwrap_or_clone(bodies);
        self.scripts.memory = take(&mut call.memory);
        for line in call.printed.drain(..) {
            self.events.push(Event::ScriptPrinted(line));
        }
        answer
    }

    fn queue_requests(&mut self, call: &mut Call, source: &Source, own_target: ActionTarget) {
        for request in call.requests.drain(..) {
            let target = match request.target {
                Some(id) if id != own_target.body => match self.bodies.get(id) {
                    Some(body) => ActionTarget {
                        centre: own_target.at,
                        ..ActionTarget::on(body)
                    },
                    None => continue,
                },
                _ => own_target,
            };
            let mut source = *source;
            source.strength = math::saturate(source.strength * request.strength);
            if let Some(power) = request.cast {
                self.queue.push(Job::cast(power, source, target));
            } else if let Some(chain) = source.chain.one_cast_deeper() {
                // An action may call the script again, so it counts toward the depth of the chain, as a cast does.
                source.chain = chain;
                self.queue.push(Job::new(request.actions, source, target));
            }
        }
    }
}

fn as_amount(value: f64) -> f32 {
    math::at_least(math::saturate(value as f32), 0.0)
}
