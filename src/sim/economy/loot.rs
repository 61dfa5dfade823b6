//! Orbs on the ground: where they come from, how they merge and fade, and who gets to them first.

use crate::sim::prelude::*;

/// Piles this near merge. The distance grows as the ground fills, which bounds their number.
const MERGE: f32 = 0.6;
const ROOMY: f32 = 200.0;
/// In tiles a tick.
const DRAW_SPEED: f32 = 0.25;
const GRAB: f32 = 0.5;

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pile {
    pub pos: Vec2,
    pub colour: OrbColour,
    pub count: u32,
    pub dropped_at: Ticks,
    /// The structure that it fell from. Enemies take only these.
    #[serde(default, skip_serializing_if = "is_default")]
    pub ruin: Option<Part>,
}

impl World {
    pub fn drop_orbs(&mut self, at: Vec2, colour: OrbColour, count: u32, ruin: Option<Part>) {
        if count == 0 {
            return;
        }
        // Each colour lands a little to its own side, so that none hides another.
        let pos = self.lots.nearest_room(
            at + Vec2::from_angle(colour as u8 as f32) * (0.08 * colour as u8 as f32),
            Mover::Charger,
        );
        let reach = MERGE * (self.piles.len() as f32 / ROOMY).max(1.0);
        let is_alike = |pile: &&mut Pile| {
            pile.colour == colour
                && pile.ruin.is_some() == ruin.is_some()
                && pile.pos.is_within(reach, pos)
        };
        match self.piles.iter_mut().find(is_alike) {
            Some(pile) => {
                (pile.count, pile.dropped_at) = (pile.count.saturating_add(count), self.now)
            }
            None => self.piles.push(Pile {
                pos,
                colour,
                count,
                dropped_at: self.now,
                ruin,
            }),
        }
    }

    pub(in crate::sim) fn drop_enemy_loot(&mut self, body: &Body, enemy: &Enemy, killer: &Source) {
        let (rules, at) = (self.rules(), body.pos);
        let is_fast = body.loadout.term(Stat::Speed).applied_to(1.0) >= rules.loot.fast.0;
        let worth = enemy
            .level
            .saturating_mul(1 + self.round() / rules.loot.rounds_a_grey.0)
            .saturating_add(is_fast.into());
        let rolls = &mut self.streams.loot;
        let riches = body.amount(Stat::Loot, 1.0);
        let [grey, red, blue] = [
            worth as f32,
            rules.loot.red_chance.0,
            rules.loot.blue_chance.0 * f32::from(enemy.size_class),
        ]
        .map(|count| rolls.whole(count * riches));
        let lucky = rolls.chance(rules.loot.gear_chance.0);
        let white = if self.player_within(rules.loot.white_within.0, at).is_some() {
            grey
        } else {
            0
        };
        let orange = if killer.credit == Credit::Blast {
            grey
        } else {
            0
        };
        let orbs = Orbs {
            grey,
            red,
            green: 0,
            blue,
            white,
            orange,
        };
        OrbColour::ALL
            .into_iter()
            .for_each(|colour| self.drop_orbs(at, colour, orbs[colour], None));
        self.drop_orbs(
            at,
            OrbColour::Blue,
            (enemy.haul as f32 * rules.loot.spilled.0) as u32,
            None,
        );
        if lucky
            && self.setup.mode == Mode::Run
            && self.now - self.tally.last_gear_drop >= rules.loot.gear_gap.ticks()
        {
            self.tally.last_gear_drop = self.now;
            self.drop_random_gear(at, None);
        }
    }

    /// Each structure that mints, counted in order of age, yields a share of the one before.
    pub(in crate::sim) fn mint(
        &mut self,
        source: &Source,
        at: Vec2,
        colour: OrbColour,
        count: u32,
    ) {
        let is_minting = |mount: &&Mount| Some(mount.power) == source.power;
        let mints = |body: &Body| body.mounts.iter().filter(is_minting).count();
        let older: usize = self
            .structures()
            .filter(|(body, _)| body.id < source.owner)
            .map(|(body, _)| mints(body))
            .sum();
        let own = self.bodies.get(source.owner).map_or(0, mints).max(1);
        let decline = |rank: usize| math::pow(self.rules().towers.mint_decline.0, rank as f32);
        let share = (older..older + own).map(decline).sum::<f32>() / own as f32;
        let count = self.streams.loot.whole(count as f32 * share);
        let beside = self
            .lots
            .nearest_room(at + Vec2::new(0.0, 0.6), Mover::Player);
        self.drop_orbs(beside, colour, count, None);
    }

    pub(in crate::sim) fn move_loot(&mut self) {
        let (now, fades) = (self.now, self.rules().loot.fades.ticks());
        let collectors = self
            .players
            .iter()
            .map(|player| (player.id, self.body_of(player.id)))
            .filter(|(_, body)| body.is_alive());
        let collectors: Vec<_> = collectors
            .map(|(id, body)| (id, body.pos, body.amount(Stat::PickupRadius, 0.0)))
            .collect();
        let mut piles = std::mem::take(&mut self.piles);
        piles.retain_mut(|pile| {
            if let Some(&(player, pos, _)) = collectors
                .iter()
                .find(|&&(_, pos, reach)| pile.pos.is_within(reach, pos))
            {
                pile.pos += (pos - pile.pos).capped(DRAW_SPEED);
                if pile.pos.is_within(GRAB, pos) {
                    self.collect(player, pile.colour, pile.count, pile.pos);
                    return false;
                }
            }
            now - pile.dropped_at < fades && !(now.every(6, 0) && self.tempt_thief(pile))
        });
        self.piles = piles;
        self.take_pickups();
    }

    /// Sends the nearest enemy after blue orbs from a ruin. Returns whether it has got them.
    fn tempt_thief(&mut self, pile: &Pile) -> bool {
        let Some(ruin) = pile.ruin else { return false };
        let can_steal = |member: &Member| {
            self.bodies
                .living(member.id)
                .and_then(Body::enemy)
                .is_some_and(|enemy| !enemy.still)
        };
        let Some(thief) = self.crowds.creatures.nearest(
            self.rules().enemies.greed.0,
            pile.pos,
            Sieve::any(Traits::HORDE),
            can_steal,
        ) else {
            return false;
        };
        let has_it = thief.pos.is_within(thief.radius + GRAB, pile.pos);
        if has_it {
            self.feed_thief(thief.id, pile.count, ruin);
        } else if self
            .lots
            .is_clear(thief.pos, pile.pos, Mover::of(&self.bodies[thief.id]))
        {
            self.bodies[thief.id]
                .enemy_mut()
                .into_iter()
                .for_each(|enemy| enemy.errand = Some(Errand::Loot(pile.pos)));
        }
        has_it
    }
}
