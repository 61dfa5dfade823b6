//! Bosses: phases of announced moves, and what they leave behind.

use crate::sim::prelude::*;

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BossFight {
    pub boss: Id<Boss>,
    pub phase: usize,
    next_move: usize,
    /// It stands still until then, winding up or charging.
    pub busy_until: Ticks,
    ready_at: Ticks,
    /// Its present move is a charge, which structures do not stop.
    #[serde(default)]
    pub charging: bool,
    pub stolen: Vec<Card>,
}

impl BossFight {
    fn current<'a>(&self, content: &'a Content) -> &'a Phase {
        let phases = &content[self.boss].phases;
        &phases[self.phase.min(phases.len() - 1)]
    }

    pub(in crate::sim) fn loadout(&self, content: &'static Content) -> Loadout {
        let mut loadout = Loadout::default();
        [&content[self.boss].kit, &self.current(content).kit]
            .into_iter()
            .for_each(|kit| loadout.attach(Provider::Nature, kit, 1.0));
        loadout
    }
}

impl World {
    pub fn add_boss(&mut self, id: Id<Boss>, at: Vec2) -> BodyId {
        let boss = &self.content()[id];
        let health = math::saturate(self.natural_enemy(boss.round.0).health * boss.health.0);
        let natural = Natural {
            health,
            damage: boss.damage.0 * self.difficulty().enemy_damage.0,
            speed: boss.speed.0,
        };
        let fight = BossFight {
            boss: id,
            phase: 0,
            next_move: 0,
            busy_until: self.now,
            ready_at: self.now,
            charging: false,
            stolen: Vec::new(),
        };
        self.events.push(Event::BossCame(id));
        self.add_body(Body::new(
            Role::Boss(Box::new(fight)),
            self.lots.nearest_room(at, Mover::Walker),
            boss.radius.0,
            natural,
        ))
    }

    pub(in crate::sim) fn act_as_bosses(&mut self) {
        let content = self.content();
        for id in self.crowds.bosses.clone() {
            let Some(body) = self.bodies.living_mut(id) else {
                continue;
            };
            let (share, is_stunned) = (body.health_share(), body.tags.has(Tag::Stunned));
            let Some(fight) = body.boss_mut() else {
                continue;
            };
            fight.charging &= self.now < fight.busy_until;
            if is_stunned {
                continue;
            }
            let (phase, is_ready) = (
                content[fight.boss]
                    .phases
                    .iter()
                    .rposition(|phase| share <= phase.from.0)
                    .unwrap_or(0),
                self.now >= fight.ready_at,
            );
            if phase > fight.phase {
                (fight.phase, fight.next_move) = (phase, 0);
                self.events.push(Event::BossEnraged(fight.boss));
                self.refit(id);
            }
            if is_ready && self.now.every(10, 0) {
                self.make_next_move(id);
            }
            self.trample(id);
        }
    }

    /// The next of its moves that has something to be used on.
    fn make_next_move(&mut self, id: BodyId) {
        let (content, body) = (self.content(), &self.bodies[id]);
        let Some(fight) = body.boss() else { return };
        let (moves, source) = (&fight.current(content).moves, self.source_of(body, None));
        let usable = |turn: usize| {
            Some((
                turn,
                moves[turn % moves.len()],
                self.boss_target(body, &source, &content[moves[turn % moves.len()]])?,
            ))
        };
        let Some((turn, move_id, target)) =
            (fight.next_move..fight.next_move + moves.len()).find_map(usable)
        else {
            return;
        };
        let power = &content[move_id];
        let mut launch = Launch {
            target: target.id,
            ..Launch::new(content, move_id, source, body.pos, target.pos)
        };
        // The aura makes its shots home, but an area falls where it was announced.
        if matches!(power.delivery, Delivery::Missile { .. }) {
            launch.tags = body.firing_tags(power);
        }
        let charge = if let Delivery::Rush { speed, .. } = power.delivery {
            power.range.0 / speed.0.max(0.1)
        } else {
            0.0
        };
        let busy_until = self.now + Ticks::from_seconds(power.casting.windup.0 + charge);
        // The aura shortens the rest between moves, but never the warning.
        let aura = body.aura_rate(content);
        let rest = Ticks::from_seconds(
            1.0 / (body.amount(Stat::AttackRate, power.pace.per_second()) * aura).max(0.01),
        );
        let body = &mut self.bodies[id];
        body.facing = launch.heading();
        if let Some(fight) = body.boss_mut() {
            (fight.next_move, fight.busy_until, fight.ready_at) =
                ((turn + 1) % moves.len(), busy_until, busy_until + rest);
            fight.charging = charge > 0.0;
        }
        self.cast(launch);
    }

    /// A player or the orb if one is in range, or else the nearest structure.
    fn boss_target(&self, boss: &Body, source: &Source, power: &Power) -> Option<Member> {
        let helps_itself = matches!(power.whom, Whom::Allies | Whom::Nobody);
        let reach = if helps_itself {
            self.rules().towers.max_range.0
        } else {
            power.range.0
        };
        let can_strike = |body: &Body| {
            source.may_touch(power, body)
                && body.pos.distance(boss.pos) >= power.casting.dead_zone.0
        };
        let fits = |member: &Member| {
            self.bodies
                .living(member.id)
                .is_some_and(|body| helps_itself || can_strike(body))
        };
        let nearest = |unwanted| {
            self.crowds
                .holdings
                .nearest(reach, boss.pos, source.foes().without(unwanted), fits)
        };
        nearest(Traits::STRUCTURE).or_else(|| nearest(Traits::NONE))
    }

    /// No wall holds a boss for long.
    fn trample(&mut self, id: BodyId) {
        let body = &self.bodies[id];
        let is_stuck = body.stride.length() < body.speed * DT * 0.5
            && self.boss_heading(id) != Vec2::ZERO
            && self.now.every(30, 0);
        if let Some(structure) = self
            .lots
            .occupant((body.pos + body.facing * 0.9).tile())
            .filter(|_| is_stuck)
        {
            let source = self.source_of(body, None);
            self.wound(
                structure,
                source.base * self.rules().enemies.trample.0 / 2.0,
                &source,
            );
        }
    }

    pub(super) fn boss_heading(&self, id: BodyId) -> Vec2 {
        let (body, orb) = (&self.bodies[id], self.gold_orb().pos);
        let Some(fight) = body.boss().filter(|fight| self.now >= fight.busy_until) else {
            return Vec2::ZERO;
        };
        if body
            .pos
            .is_within(self.content()[fight.boss].keeps_away.0, orb)
        {
            Vec2::ZERO
        } else {
            self.heading_to_orb(body, orb, Way::Plain)
        }
    }

    pub(in crate::sim) fn steal_module(&mut self, thief: BodyId, module: BodyId) {
        let can_carry = self
            .bodies
            .living(thief)
            .is_some_and(|thief| thief.boss().is_some());
        let Some(structure) = self
            .bodies
            .living(module)
            .and_then(Body::structure)
            .filter(|each| each.is_module() && can_carry)
            .cloned()
        else {
            return;
        };
        self.bodies.remove(module);
        self.clear_lot(&structure);
        self.events.push(Event::Stole(structure.centre()));
        self.bodies[thief]
            .boss_mut()
            .into_iter()
            .for_each(|fight| fight.stolen.push(structure.card.clone()));
    }

    pub(in crate::sim) fn reward_boss_kill(&mut self, body: &Body, fight: &BossFight) {
        let (content, boss) = (self.content(), &self.content()[fight.boss]);
        self.tally.bosses_killed.push(fight.boss);
        self.events.push(Event::BossKilled(fight.boss));
        fight
            .stolen
            .iter()
            .for_each(|card| self.lay(body.pos, Thing::Card(card.clone()), None));
        self.drop_orbs(body.pos, OrbColour::Grey, boss.round.0, None);
        if !self.setup.runes.contains(&boss.rune) {
            self.setup.runes.push(boss.rune);
        }
        if !matches!(self.setup.mode, Mode::Scenario { .. }) {
            self.drop_random_gear(body.pos, None);
        }
        for player in (0..self.players.len() as u8).map(PlayerId) {
            self.player_mut(player).favour += content.rules.boons.boss_favour.0;
            self.offer_boons(player, None, None);
        }
        if self.setup.has_director()
            && content
                .bosses
                .iter()
                .all(|(_, other)| other.round.0 <= boss.round.0)
        {
            self.end(Outcome::Won);
        }
    }
}
