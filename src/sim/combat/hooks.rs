//! Where scripts come in: as actions, as conditions, and as hooks that may change or cancel what is about to happen.

use crate::sim::prelude::*;

impl World {
    /// A script as an action or a condition. Returns whether it said true.
    pub(super) fn call_script(
        &mut self,
        script: Id<Script>,
        source: &Source,
        scene: Scene,
    ) -> bool {
        let subject = source.power.map_or("", Id::as_str);
        let mut call = Call {
            amount: source.total.into(),
            ..self.call_about(subject, source, scene)
        };
        self.run_script(script, &mut call, source, scene)
    }

    #[inline]
    pub(super) fn hook_hit(&mut self, source: &Source, target: BodyId, amount: f32) -> Option<f32> {
        if self.content().compiled.hooks(Hook::Hit).is_empty() {
            return Some(amount);
        }
        let (subject, scene) = (
            source.power.map_or("", Id::as_str),
            Scene::on(&self.bodies[target]),
        );
        let call = self.run_hooks(
            Hook::Hit,
            subject,
            &Source {
                total: amount,
                ..*source
            },
            scene,
            |call| call.amount = amount.into(),
        )?;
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
            _ => "",
        };
        let Job { source, scene, .. } = *job;
        let call = self.run_hooks(Hook::Proc, subject, &source, scene, |call| {
            (call.amount, call.radius) = (1.0, 1.0)
        });
        call.map(|call| {
            (job.source.strength, job.area) = (
                source.strength * as_amount(call.amount),
                as_amount(call.radius),
            )
        })
        .is_some()
    }

    /// Runs the hooks on something that a player is about to be offered or to gain.
    pub(in crate::sim) fn hook_player(
        &mut self,
        hook: Hook,
        player: PlayerId,
        subject: &str,
        fill: impl FnOnce(&mut Call),
    ) -> Option<Call> {
        let body = self.body_of(player);
        self.run_hooks(
            hook,
            subject,
            &self.source_of(body, None),
            Scene::on(body),
            fill,
        )
    }

    fn run_hooks(
        &mut self,
        hook: Hook,
        subject: &str,
        source: &Source,
        scene: Scene,
        fill: impl FnOnce(&mut Call),
    ) -> Option<Call> {
        let mut call = self.call_about(subject, source, scene);
        fill(&mut call);
        for &script in self.content().compiled.hooks(hook) {
            self.run_script(script, &mut call, source, scene);
            if call.cancel {
                return None;
            }
        }
        Some(call)
    }

    fn call_about(&self, subject: &str, source: &Source, scene: Scene) -> Call {
        let health = |id| {
            self.bodies
                .get(id)
                .map_or(0.0, |body| body.health_share().into())
        };
        Call {
            seconds: self.now.seconds().into(),
            round: self.round().into(),
            subject: subject.into(),
            owner: source.owner.serial.into(),
            owner_health: health(source.owner),
            target: scene.target.serial.into(),
            target_health: health(scene.target),
            target_is_player: self
                .bodies
                .get(scene.target)
                .is_some_and(|body| body.player().is_some()),
            ..Call::default()
        }
    }

    /// A script that fails or runs away is stopped for the rest of the run, and the game goes on without it.
    fn run_script(
        &mut self,
        script: Id<Script>,
        call: &mut Call,
        source: &Source,
        scene: Scene,
    ) -> bool {
        if self.stopped_scripts.contains(&script) {
            return false;
        }
        let content = self.content();
        let mut attempt = call.clone();
        (attempt.roll, attempt.memory) = (
            self.streams.combat.unit().into(),
            std::mem::take(&mut self.script_memory),
        );
        let result = content.compiled.run(&content[script], &mut attempt);
        self.script_memory = std::mem::take(&mut attempt.memory);
        let powers: Result<Vec<_>, _> = attempt
            .casts
            .drain(..)
            .map(|name| content.id_for_script(&content.powers, script, &name))
            .collect();
        let god = match attempt.god.as_str() {
            "" => Ok(""),
            name => content
                .id_for_script(&content.gods, script, name)
                .map(Id::as_str),
        };
        match result.and_then(|answer| Ok((answer, powers?, god?))) {
            Ok((answer, powers, god)) => {
                *call = Call {
                    god: god.into(),
                    ..attempt
                };
                powers
                    .into_iter()
                    .for_each(|power| self.work.queue(Job::cast(power, *source, scene)));
                answer
            }
            Err(why) => {
                self.stopped_scripts.push(script);
                self.events.push(Event::ScriptStopped { script, why });
                false
            }
        }
    }
}

fn as_amount(value: f64) -> f32 {
    math::at_least(math::saturate(value as f32), 0.0)
}
