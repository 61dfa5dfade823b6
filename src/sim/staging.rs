//! Putting things on the field for nothing: what scenarios, the sandbox and the benchmark are set up with.

use super::prelude::*;

/// What a player may ask for in the sandbox.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Wish {
    Card {
        part: Part,
        power: u8,
        placement: Placement,
    },
    Enemies {
        shape: Id<Shape>,
        count: u8,
        round: u16,
        at: Spot,
    },
    /// An enemy that stands still and cannot be killed.
    Dummy(Spot),
    Boss(Id<Boss>, Spot),
    Gear(Id<Gear>),
    Boon(Id<Boon>),
    ClearEnemies,
}

/// High enough to last, low enough that an `f32` still feels a small hit.
pub const DUMMY_HEALTH: f32 = 100_000.0;

/// An enemy made to order.
#[derive(Clone, Default)]
pub struct Specimen {
    pub health: Option<f32>,
    pub still: bool,
    pub level: u32,
    pub adjectives: Vec<Id<Adjective>>,
    pub upgrades: Vec<Id<Upgrade>>,
}

impl World {
    pub(super) fn grant_wish(&mut self, player: PlayerId, wish: &Wish) -> Verdict {
        require(self.setup.mode == Mode::Sandbox, Refusal::NotSandbox)?;
        match *wish {
            Wish::Card {
                part,
                power,
                placement,
            } => {
                let card = Card {
                    power: power.max(1).into(),
                    ..self.next_card(player, part)
                };
                self.use_card(player, card, placement)?;
                self.note_purchase(player, part);
            }
            Wish::Enemies {
                shape,
                count,
                round,
                at,
            } => {
                let health = Some(self.natural_enemy(round.into()).health);
                self.stage_enemies(
                    shape,
                    at.point(),
                    count.into(),
                    &Specimen {
                        health,
                        ..Specimen::default()
                    },
                );
            }
            Wish::Dummy(at) => {
                let dummy = Specimen {
                    health: Some(DUMMY_HEALTH),
                    still: true,
                    ..Specimen::default()
                };
                self.stage_enemies(self.rules().trees.root, at.point(), 1, &dummy);
            }
            Wish::Boss(boss, at) => _ = self.add_boss(boss, at.point()),
            Wish::Gear(gear) => self.stow(player, Item { gear, rune: None })?,
            Wish::Boon(boon) => self.acquire(player, boon, 0),
            Wish::ClearEnemies => self.dismiss(|_| true),
        }
        Ok(())
    }

    /// Takes enemies and bosses off the field, with no death and no loot.
    pub fn dismiss(&mut self, unwanted: impl Fn(&Body) -> bool) {
        for id in self
            .bodies
            .ids_where(|body| (body.enemy().is_some() || body.boss().is_some()) && unwanted(body))
        {
            self.bodies.remove(id);
        }
    }

    /// The first stands exactly at `at`, and any others close round it.
    pub fn stage_enemies(
        &mut self,
        shape: Id<Shape>,
        at: Vec2,
        count: u32,
        specimen: &Specimen,
    ) -> Vec<BodyId> {
        let breed = (!specimen.adjectives.is_empty() || !specimen.upgrades.is_empty())
            .then(|| self.stage_tree(&specimen.adjectives, &specimen.upgrades));
        let ids = self.spawn_group(at, count, breed, Some(shape));
        for &id in &ids {
            if let Some(enemy) = self.bodies[id].enemy_mut() {
                (enemy.still, enemy.level) = (specimen.still, specimen.level.max(1));
            }
            self.refit(id);
            self.resize(id);
            // The health asked for is the health that it ends up with, whatever its shape multiplies.
            let body = &mut self.bodies[id];
            if let Some(health) = specimen.health {
                body.natural.health = health / (body.max_health / body.natural.health);
                self.refit(id);
            }
        }
        ids
    }

    /// Builds without asking who pays or how far away they stand.
    pub fn stage_structure(&mut self, structure: Structure) -> Result<BodyId, Refusal> {
        self.check_ground(&structure)?;
        Ok(self.erect(structure))
    }

    pub fn stage_status(&mut self, id: BodyId, status: Id<Status>, seconds: f32) {
        let side = self.bodies[id].side.other();
        let source = Source {
            base: 1.0,
            ..Source::of_nature(Credit::Decay, side)
        };
        self.afflict(
            id,
            Affliction::new(status, Ticks::from_seconds(seconds), 1, source),
        );
    }

    pub fn stage_gear(&mut self, player: PlayerId, item: Item) {
        let slot = self.content()[item.gear].slot;
        self.player_mut(player).worn.insert(slot, item);
        self.refit(self.player(player).body);
    }

    /// Must come before any structure is placed.
    pub fn stage_terrain(&mut self, tiles: impl Iterator<Item = (Tile, Ground)>) {
        let terrain = std::sync::Arc::make_mut(&mut self.terrain);
        tiles.for_each(|(tile, ground)| terrain.set(tile, ground));
        self.lots = Lots::new(terrain);
    }
}
