//! Sets a scenario's pieces out, and feeds in its timed commands.

use super::file::{Block, EnemyEntry, PlayerEntry, Scenario, TimedCommand};
use crate::base::{BodyId, PlayerId, Ticks, Tile, Vec2};
use crate::content::{Content, Orbs, Part, Point, Positive, Share};
use crate::runner::Run;
use crate::sim::{
    Card, Command, Controls, Ground, Hand, Item, MAP_MIDDLE, MAP_SIDE, Mode, Order, Placement,
    Refusal, Setup, Site, Specimen, Spot, Structure, Tower, Verdict, Wants, World,
};
use std::collections::VecDeque;

const USUAL_PLAYER: Vec2 = Vec2::new(0.0, 40.0);

/// A scenario's bodies in the file's order, and the commands that are still to come.
#[derive(Default)]
pub struct Staged {
    pub towers: Vec<BodyId>,
    pub modules: Vec<BodyId>,
    pub walls: Vec<BodyId>,
    pub enemies: Vec<BodyId>,
    commands: VecDeque<(Ticks, Command)>,
}

pub(super) fn on_map((x, y): Point) -> Vec2 {
    MAP_MIDDLE.corner() + Vec2::new(x.0, y.0)
}

fn tile_on_map(tile: Tile) -> Tile {
    tile.offset(MAP_MIDDLE.x, MAP_MIDDLE.y)
}

/// Corners beyond the map are drawn in to its rim, so that no rectangle is endless.
fn tiles_of((a, b): Block) -> impl Iterator<Item = Tile> {
    let [a, b] = [a, b]
        .map(tile_on_map)
        .map(|tile| Tile::new(tile.x.clamp(0, MAP_SIDE), tile.y.clamp(0, MAP_SIDE)));
    Tile::new(a.x.min(b.x), a.y.min(b.y)).block((a.x - b.x).abs() + 1, (a.y - b.y).abs() + 1)
}

impl Scenario {
    pub fn stage(
        &self,
        content: &'static Content,
        as_sandbox: bool,
    ) -> Result<(World, Staged), String> {
        let usual = Setup::new(content, self.seed.unwrap_or(1));
        let setup = Setup {
            difficulty: self.difficulty.unwrap_or(usual.difficulty),
            deck: self.deck.unwrap_or(usual.deck),
            runes: self.runes.clone(),
            players: self.players.len().max(1) as u8,
            mode: if as_sandbox {
                Mode::Sandbox
            } else {
                Mode::Scenario {
                    levels: self.levels,
                    director: self.director,
                }
            },
            ..usual
        };
        let (mut world, mut staged) = (World::new(content, setup), Staged::default());
        for (blocks, ground) in [(&self.rocks, Ground::Rock), (&self.chasms, Ground::Chasm)] {
            world.stage_terrain(
                blocks
                    .iter()
                    .copied()
                    .flat_map(tiles_of)
                    .map(|tile| (tile, ground)),
            );
        }
        if self.full_book || as_sandbox {
            world.book = content.recipes().map(|(part, _)| part).collect();
        }
        world.sites = self
            .sites
            .iter()
            .map(|&(kind, at)| Site::new(kind, on_map(at), content.rules.map.deposit_size.0.0))
            .collect();
        self.stage_players(&mut world);
        self.stage_structures(&mut world, &mut staged)?;
        staged.enemies = self
            .enemies
            .iter()
            .flat_map(|entry| entry.stage(&mut world))
            .collect();
        for entry in &self.bosses {
            let id = world.add_boss(entry.id, on_map(entry.at));
            start_at(&mut world, id, entry.health);
            staged.enemies.push(id);
        }
        self.loot
            .iter()
            .for_each(|&(colour, count, at)| world.drop_orbs(on_map(at), colour, count.0, None));
        let mut commands: Vec<_> = self
            .commands
            .iter()
            .map(|timed| (timed.at.ticks(), timed.command()))
            .collect();
        commands.sort_by_key(|(tick, _)| *tick);
        staged.commands = commands.into();
        world.settle();
        world.events.clear();
        Ok((world, staged))
    }

    fn stage_players(&self, world: &mut World) {
        let (content, unnamed) = (world.content(), [PlayerEntry::new()]);
        for (id, entry) in (0..).map(PlayerId).zip(if self.players.is_empty() {
            &unnamed[..]
        } else {
            &self.players
        }) {
            let at = entry
                .at
                .or(self.player)
                .map_or(MAP_MIDDLE.corner() + USUAL_PLAYER, on_map);
            let (now, player) = (world.now, world.player_mut(id));
            (player.orbs, player.controls.aim) = (
                entry.orbs.unwrap_or(player.orbs),
                Spot::near(at + Vec2::new(1.0, 0.0)),
            );
            (player.clay, player.favour, player.has_knife) =
                (entry.clay.0, entry.favour.0, !entry.no_knife);
            player.bag = entry
                .bag
                .iter()
                .map(|&gear| Item { gear, rune: None })
                .collect();
            if let Some(cards) = &entry.cards {
                player.hand = Hand::new(content, player.hand.deck);
                cards.iter().for_each(|&part| {
                    _ = player.hand.insert(content, Card::plain(content, part), now)
                });
            }
            let body = player.body;
            world.bodies[body].pos = at;
            entry.wears.iter().for_each(|&gear| {
                world.stage_gear(
                    id,
                    Item {
                        gear,
                        rune: entry.rune,
                    },
                )
            });
            entry
                .boons
                .iter()
                .for_each(|&boon| world.acquire(id, boon, 0));
            (0..entry.offers.0).for_each(|_| world.offer_boons(id, None, None));
            start_at(world, body, entry.health);
        }
        world.pickups.clear();
        world.carry_gold_orb();
        if let Some(at) = self.orb {
            let orb = world.orb.body;
            (world.orb.carrier, world.bodies[orb].pos) = (None, on_map(at));
        }
    }

    fn stage_structures(&self, world: &mut World, staged: &mut Staged) -> Result<(), String> {
        let content = world.content();
        let card = |part, power: Option<Positive>, stability: Option<Share>| {
            let (plain, power) = (
                Card::plain(content, part),
                power.map_or(1.0, |power| power.0),
            );
            let paid = Orbs::from_fn(|colour| (plain.paid[colour] as f32 * power) as u32);
            Card {
                power,
                stability: stability.map_or(1.0, |share| share.0),
                paid,
                ..plain
            }
        };
        let plan =
            |card, at, turned| Structure::new(content, card, Placement { at, turned }, PlayerId(0));
        let mut place = |structure: Structure, health| {
            let (name, at) = (
                content.part(structure.card.part).id,
                structure.at.offset(-MAP_MIDDLE.x, -MAP_MIDDLE.y),
            );
            let refused = |why: Refusal| {
                format!(
                    "cannot place the {name} at ({}, {}): {}",
                    at.x,
                    at.y,
                    why.explain(&content.text)
                )
            };
            world
                .stage_structure(structure)
                .map_err(refused)
                .inspect(|&id| start_at(world, id, health))
        };
        // Modules go first, so that a tower's starting health is a share of all that they give it.
        for entry in &self.modules {
            let part = entry
                .id
                .map(Part::Module)
                .or(entry.head.map(Part::Head))
                .ok_or("a module needs an `id` or a `head`")?;
            staged.modules.push(place(
                plan(
                    card(part, entry.power, entry.stability),
                    tile_on_map(entry.at),
                    entry.turned,
                ),
                None,
            )?);
        }
        for entry in &self.towers {
            let base = entry.base.unwrap_or(content.rules.run.plain_base);
            let wants = (!entry.likes.is_empty() || entry.dislikes.is_some()).then(|| Wants {
                likes: entry.likes.clone(),
                dislikes: entry.dislikes,
            });
            let mut structure = plan(
                Card {
                    wants,
                    ..card(Part::Base(base), entry.power, entry.stability)
                },
                tile_on_map(entry.at),
                entry.turned,
            );
            let mut heads: Vec<_> = entry
                .head
                .iter()
                .chain(&entry.heads)
                .map(|&head| Some(card(Part::Head(head), entry.power, entry.stability)))
                .collect();
            let sockets = content[base].sockets.len();
            if heads.len() > sockets {
                return Err(format!(
                    "the tower at ({}, {}) has {} heads, but {base} holds {sockets}",
                    entry.at.x,
                    entry.at.y,
                    heads.len()
                ));
            }
            heads.resize(sockets, None);
            let (level, mutations) = (
                entry.level.map_or(1, |level| level.0),
                entry.mutations.clone(),
            );
            let (priority, widened, spot) = (entry.priority, entry.widened, entry.aim.map(on_map));
            structure.tower = Some(Tower {
                heads,
                level,
                mutations,
                priority,
                widened,
                spot,
                ..Tower::default()
            });
            staged.towers.push(place(structure, entry.health)?);
        }
        for entry in &self.walls {
            let part = Part::Fixture(entry.id.unwrap_or(content.rules.run.plain_wall));
            for tile in tiles_of((entry.at, entry.to.unwrap_or(entry.at))) {
                staged.walls.push(place(
                    plan(card(part, entry.power, entry.stability), tile, false),
                    entry.health,
                )?);
            }
        }
        Ok(())
    }
}

fn start_at(world: &mut World, id: BodyId, health: Option<Share>) {
    let body = &mut world.bodies[id];
    body.health = health.map_or(body.health, |share| body.max_health * share.0.max(1e-4));
}

impl EnemyEntry {
    fn stage(&self, world: &mut World) -> Vec<BodyId> {
        let (adjectives, upgrades) = (self.adjectives.clone(), self.upgrades.clone());
        let specimen = Specimen {
            health: self.health.map(|health| health.0),
            still: self.still,
            level: self.level.map_or(1, |level| level.0),
            adjectives,
            upgrades,
        };
        let ids = world.stage_enemies(
            self.shape.unwrap_or(world.rules().trees.root),
            on_map(self.at),
            self.count.map_or(1, |count| count.0),
            &specimen,
        );
        for &id in &ids {
            start_at(world, id, Some(Share(1.0 - self.wounded.0)));
            self.facing
                .into_iter()
                .for_each(|angle| world.bodies[id].facing = Vec2::from_angle(angle.radians()));
            self.statuses
                .iter()
                .for_each(|&(status, seconds)| world.stage_status(id, status, seconds.0));
            world.await_muster(id);
        }
        ids
    }
}

impl TimedCommand {
    fn command(&self) -> Command {
        let aim = Spot::near(self.aim.map_or(MAP_MIDDLE.corner(), on_map));
        let mut order = self.order.clone().unwrap_or(Order::Steer(Controls {
            walk: self.walk,
            aim,
            attack: self.attack,
            special: self.special,
        }));
        use Order::*;
        match &mut order {
            AimTower(tile, spot) => (*tile, *spot) = (tile_on_map(*tile), self.aim.map(|_| aim)),
            Play(_, Placement { at: tile, .. })
            | Buy(_, Placement { at: tile, .. })
            | Recall(tile)
            | Demolish(tile)
            | Rebuild(tile)
            | Empower(tile)
            | Mend(tile)
            | LevelUp(tile)
            | Widen(tile)
            | AcceptMutation(tile)
            | RefuseMutation(tile)
            | Prioritise(tile, _)
            | Load(tile, _) => {
                *tile = tile_on_map(*tile);
            }
            _ => {}
        }
        Command {
            player: PlayerId(self.player),
            order,
        }
    }
}

impl Staged {
    /// Gives the commands that are due. Returns how each went.
    pub fn cue(&mut self, run: &mut Run) -> Vec<Verdict> {
        let now = run.world.now;
        std::iter::from_fn(|| self.commands.pop_front_if(|(tick, _)| *tick <= now))
            .map(|(_, command)| run.command(command))
            .collect()
    }
}
