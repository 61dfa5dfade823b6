//! Triggers: noticing a moment, asking the conditions, rolling the chance and queueing the actions.

use crate::sim::prelude::*;

/// Names one trigger of one kit, the same in every run.
#[derive(Debug, Default, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct TriggerKey(u32);

impl TriggerKey {
    /// Stands for a body's immunity to losing control, which rests just as a trigger does.
    pub const CONTROL: TriggerKey = TriggerKey(2);

    pub fn new(provider: Provider, place: usize) -> TriggerKey {
        let (symbol, kind) = match provider {
            Provider::Part(Part::Base(id)) => (id.symbol(), 0),
            Provider::Part(Part::Head(id)) => (id.symbol(), 1),
            Provider::Part(Part::Module(id)) => (id.symbol(), 2),
            Provider::Mutation(id) => (id.symbol(), 3),
            Provider::Boon(id) => (id.symbol(), 4),
            Provider::Gear(id) => (id.symbol(), 5),
            Provider::Rune(id) => (id.symbol(), 6),
            Provider::Upgrade(id) => (id.symbol(), 7),
            Provider::Adjective(id) => (id.symbol(), 8),
            _ => return TriggerKey(2 * place as u32 + 1),
        };
        // Odd, so never the empty link of a chain nor `CONTROL`.
        TriggerKey(
            symbol
                .stable_hash()
                .rotate_left(kind)
                .wrapping_add(2 * place as u32)
                | 1,
        )
    }
}

/// The triggers that led to something, so that none fires twice in a chain, and how many casts deep it is.
#[derive(Debug, Default, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Chain {
    links: [TriggerKey; 3],
    casts: u8,
}

impl Chain {
    const MAX_CASTS: u8 = 8;

    fn through(mut self, key: TriggerKey) -> Option<Chain> {
        let fresh = !self.links.contains(&key);
        *self
            .links
            .iter_mut()
            .find(|link| **link == TriggerKey::default())
            .filter(|_| fresh)? = key;
        Some(self)
    }

    pub fn one_cast_deeper(self) -> Option<Chain> {
        (self.casts < Chain::MAX_CASTS).then(|| Chain {
            casts: self.casts + 1,
            ..self
        })
    }

    pub fn is_proc(self) -> bool {
        self.links[0] != TriggerKey::default()
    }
}

/// Where something happens, and to whom.
#[derive(Clone, Copy)]
pub struct Scene {
    pub target: BodyId,
    pub at: Vec2,
    /// What a push is away from.
    pub centre: Vec2,
    pub heading: Vec2,
}

impl Scene {
    pub fn on(body: &Body) -> Scene {
        Scene {
            target: body.id,
            at: body.pos,
            centre: body.pos,
            heading: body.facing,
        }
    }

    pub fn at(at: Vec2, heading: Vec2) -> Scene {
        Scene {
            target: BodyId::NOBODY,
            at,
            centre: at,
            heading,
        }
    }
}

/// How a hit weighs on the triggers that it sets off.
#[derive(Clone, Copy)]
pub struct Odds {
    pub coefficient: f32,
    /// It is the first body that its attack has hit.
    pub first: bool,
}

impl Odds {
    pub const PLAIN: Odds = Odds {
        coefficient: 1.0,
        first: true,
    };
}

impl World {
    /// Sets off a body's triggers, and those of its statuses, for something that happened to it or by it.
    pub(in crate::sim) fn announce(
        &mut self,
        id: BodyId,
        moment: Moment,
        scene: Scene,
        cause: Option<&Source>,
    ) {
        let Some(body) = self.bodies.get(id) else {
            return;
        };
        if body
            .loadout
            .triggers
            .iter()
            .any(|armed| armed.trigger.on == moment)
        {
            let mut source = self.source_of(body, None);
            if let Some(cause) = cause {
                (source.total, source.chain) = (cause.total, cause.chain);
                source.slot = cause.slot.filter(|_| cause.owner == id);
            }
            self.set_off(id, moment, &source, scene, Odds::PLAIN);
        }
        for place in 0..self.bodies[id].statuses.len() {
            self.set_off_status(id, place, |on| on == moment, cause);
        }
    }

    /// Tries each of a body's triggers for a moment. Returns whether any fired.
    #[inline]
    pub(super) fn set_off(
        &mut self,
        id: BodyId,
        moment: Moment,
        source: &Source,
        scene: Scene,
        odds: Odds,
    ) -> bool {
        let mut fired = false;
        for place in 0.. {
            let Some(&armed) = self
                .bodies
                .get(id)
                .and_then(|body| body.loadout.triggers.get(place))
            else {
                break;
            };
            fired |=
                armed.trigger.on == moment && self.try_trigger(id, &armed, source, scene, odds);
        }
        fired
    }

    pub(in crate::sim) fn tick_timers(&mut self, id: BodyId) {
        for place in 0..self.bodies[id].loadout.triggers.len() {
            let body = &self.bodies[id];
            let armed = body.loadout.triggers[place];
            if matches!(armed.trigger.on, Moment::Every(period) if self.now.every(period.ticks().0, id.serial))
            {
                self.try_trigger(
                    id,
                    &armed,
                    &self.source_of(body, None),
                    Scene::on(body),
                    Odds::PLAIN,
                );
            }
        }
    }

    fn try_trigger(
        &mut self,
        id: BodyId,
        armed: &Armed,
        source: &Source,
        scene: Scene,
        odds: Odds,
    ) -> bool {
        let (trigger, now) = (armed.trigger, self.now);
        let Some(chain) = source.chain.through(armed.key) else {
            return false;
        };
        let is_resting = |body: BodyId| {
            self.bodies
                .get(body)
                .is_some_and(|body| body.is_resting(armed.key, now))
        };
        let barred = match trigger.once {
            Some(Once::PerAttack) => !odds.first,
            Some(Once::PerBody) => is_resting(scene.target),
            None => false,
        };
        if barred || (trigger.cooldown.0 > 0.0 && is_resting(id)) {
            return false;
        }
        // The body has had its one roll, however it comes out.
        if let Some(target) = self
            .bodies
            .get_mut(scene.target)
            .filter(|_| trigger.once == Some(Once::PerBody))
        {
            target.rest(armed.key, now, Ticks::NEVER);
        }
        let coefficient = if trigger.once == Some(Once::PerBody) {
            1.0
        } else {
            odds.coefficient
        };
        let chance = if trigger.chance.0 < 1.0 {
            armed.chance * coefficient * self.bodies[id].stat(Stat::ProcChance, 1.0)
        } else {
            1.0
        };
        if !self.streams.combat.chance(chance) || !self.all_hold(&trigger.when, source, scene) {
            return false;
        }
        if trigger.cooldown.0 > 0.0 {
            self.bodies[id].rest(armed.key, now, now + trigger.cooldown.ticks());
        }
        let mut job = Job::new(
            &trigger.then,
            Source {
                chain,
                strength: armed.strength,
                ..*source
            },
            scene,
        );
        if trigger.on == Moment::Hit {
            self.work.spend_on_procs(PROC_COST);
            if !self.hook_proc(armed.provider, &mut job) {
                return false;
            }
        }
        if let Provider::Part(Part::Module(module)) = armed.provider {
            self.tally.note_proc(module);
        }
        self.work.queue(job);
        true
    }

    pub(super) fn all_hold(
        &mut self,
        conditions: &[Condition],
        source: &Source,
        scene: Scene,
    ) -> bool {
        conditions
            .iter()
            .all(|condition| self.holds(condition, source, scene))
    }

    fn holds(&mut self, condition: &Condition, source: &Source, scene: Scene) -> bool {
        let body = |who: &Who| {
            self.bodies.get(if *who == Who::Owner {
                source.owner
            } else {
                scene.target
            })
        };
        match condition {
            Condition::From(slot) => source.slot == Some(*slot),
            Condition::Below(who, share) => {
                body(who).is_some_and(|body| body.health_share() < share.0)
            }
            Condition::Within(reach) => {
                body(&Who::Owner).is_some_and(|owner| owner.pos.is_within(reach.0, scene.at))
            }
            Condition::Has(who, status) => body(who)
                .is_some_and(|body| body.statuses.iter().any(|each| each.status == *status)),
            Condition::Is(category) => body(&Who::Target).is_some_and(|body| body.is_in(*category)),
            Condition::Owns(boon) => self
                .player_behind(source)
                .is_some_and(|player| self.player(player).owns(*boon)),
            Condition::CarryingOrb => {
                self.orb.carrier.is_some() && self.orb.carrier == self.player_behind(source)
            }
            Condition::InAura(who) => body(who).is_some_and(|body| body.in_aura),
            Condition::Not(inner) => !self.holds(inner, source, scene),
            Condition::Script(script) => self.call_script(*script, source, scene),
        }
    }

    /// The player who is the owner, or built it, or summoned it.
    pub(in crate::sim) fn player_behind(&self, source: &Source) -> Option<PlayerId> {
        match &self.bodies.get(source.patron)?.role {
            Role::Player(player) => Some(*player),
            Role::Structure(structure) => Some(structure.builder),
            Role::Orb => Some(self.orb.carrier.unwrap_or_default()),
            _ => None,
        }
    }
}

impl Body {
    pub(super) fn is_resting(&self, key: TriggerKey, now: Ticks) -> bool {
        self.resting
            .iter()
            .any(|&(each, until)| each == key && now < until)
    }

    pub(super) fn rest(&mut self, key: TriggerKey, now: Ticks, until: Ticks) {
        self.resting
            .retain(|&(each, until)| each != key && now < until);
        self.resting.push((key, until));
    }
}
