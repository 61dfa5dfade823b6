//! Where scripts come in: as actions, as conditions, and as hooks that may change or cancel what is about to happen.

use crate::base::{BodyId, Id, PlayerId, math};
use crate::content::{Call, Hook, Power, Script};
use crate::sim::combat::Combat;
use crate::sim::combat::queue::{ActionTarget, Job};
use crate::sim::model::body::BodyKind;
use crate::sim::model::event::Event;
use crate::sim::model::loadout::Provider;
use crate::sim::model::source::Source;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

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
            Provider::Nature | Provider::Power | Provider::Level | Provider::Dislike => "",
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
        if self.scripts.stopped.contains(&script) {
            return false;
        }
        let mut attempt = call.clone();
        match self.attempt_script(script, &mut attempt) {
            Ok((answer, casts)) => {
                *call = attempt;
                for power in casts {
                    self.queue.push(Job::cast(power, *source, target));
                }
                answer
            }
            Err(why) => {
                self.scripts.stopped.push(script);
                self.events.push(Event::ScriptStopped { script, why });
                false
            }
        }
    }

    /// Returns its answer and the powers that it casts. The names that it gave are turned into full ids.
    fn attempt_script(
        &mut self,
        script: Id<Script>,
        call: &mut Call,
    ) -> Result<(bool, Vec<Id<Power>>), String> {
        let content = self.content();
        call.roll = self.rolls.unit().into();
        call.memory = std::mem::take(&mut self.scripts.memory);
        let result = content.compiled.run(&content[script], call);
        self.scripts.memory = std::mem::take(&mut call.memory);
        let answer = result?;

        let mut casts = Vec::new();
        for name in call.casts.drain(..) {
            casts.push(content.id_for_script(&content.powers, script, &name)?);
        }
        if !call.god.is_empty() {
            call.god = content
                .id_for_script(&content.gods, script, &call.god)?
                .as_str()
                .into();
        }
        Ok((answer, casts))
    }
}

fn as_amount(value: f64) -> f32 {
    math::at_least(math::saturate(value as f32), 0.0)
}
