//! Builds a scenario's towers, modules and walls.

use super::file::{ModuleEntry, Scenario, TowerEntry};
use super::stage::{Staged, on_map, set_health_share, tile_in_file, tile_on_map, tiles_of};
use crate::base::{BodyId, PlayerId, Tile};
use crate::content::{Content, Orbs, Part, Positive, Share};
use crate::sim::{Card, Placement, Structure, Tower, Wants, World};

impl Scenario {
    pub(super) fn stage_structures(
        &self,
        world: &mut World,
        staged: &mut Staged,
    ) -> Result<(), String> {
        let content = world.content();
        // Modules go first, so that a tower's starting health is a share of all that they give it.
        for entry in &self.modules {
            staged
                .modules
                .push(build(world, entry.structure(content)?, None)?);
        }
        for entry in &self.towers {
            staged
                .towers
                .push(build(world, entry.structure(content)?, entry.health)?);
        }
        for entry in &self.walls {
            let part = Part::Fixture(entry.id.unwrap_or(content.rules.run.plain_wall));
            for tile in tiles_of((entry.at, entry.to.unwrap_or(entry.at))) {
                let card = card_of(content, part, entry.power, entry.stability);
                let wall = structure_of(content, card, tile, false);
                staged.walls.push(build(world, wall, entry.health)?);
            }
        }
        Ok(())
    }
}

impl ModuleEntry {
    fn structure(&self, content: &'static Content) -> Result<Structure, String> {
        let part = match (self.id, self.head) {
            (Some(module), _) => Part::Module(module),
            (None, Some(head)) => Part::Head(head),
            (None, None) => return Err("a module needs an `id` or a `head`".into()),
        };
        let card = card_of(content, part, self.power, self.stability);
        Ok(structure_of(
            content,
            card,
            tile_on_map(self.at),
            self.turned,
        ))
    }
}

impl TowerEntry {
    fn structure(&self, content: &'static Content) -> Result<Structure, String> {
        let base = self.base.unwrap_or(content.rules.run.plain_base);
        let mut base_card = card_of(content, Part::Base(base), self.power, self.stability);
        if !self.likes.is_empty() || self.dislikes.is_some() {
            base_card.wants = Some(Wants {
                likes: self.likes.clone(),
                dislikes: self.dislikes,
            });
        }

        let head_card = |&head| {
            Some(card_of(
                content,
                Part::Head(head),
                self.power,
                self.stability,
            ))
        };
        let mut heads: Vec<_> = self.head.iter().chain(&self.heads).map(head_card).collect();
        let sockets = content[base].sockets.len();
        if heads.len() > sockets {
            let Tile { x, y } = self.at;
            let count = heads.len();
            return Err(format!(
                "the tower at ({x}, {y}) has {count} heads, but {base} holds {sockets}"
            ));
        }
        heads.resize(sockets, None);

        let mut structure = structure_of(content, base_card, tile_on_map(self.at), self.turned);
        structure.tower = Some(Tower {
            heads,
            level: self.level.map_or(1, |level| level.0),
            mutations: self.mutations.clone(),
            priority: self.priority,
            widened: self.widened,
            spot: self.aim.map(on_map),
            ..Tower::default()
        });
        Ok(structure)
    }
}

/// A card whose price has grown with its power, so that its ruin drops what a crafted one would.
fn card_of(
    content: &Content,
    part: Part,
    power: Option<Positive>,
    stability: Option<Share>,
) -> Card {
    let plain = Card::plain(content, part);
    let power = power.map_or(1.0, |power| power.0);
    Card {
        power,
        stability: stability.map_or(1.0, |share| share.0),
        paid: Orbs::from_fn(|colour| (plain.paid[colour] as f32 * power) as u32),
        ..plain
    }
}

fn structure_of(content: &'static Content, card: Card, at: Tile, turned: bool) -> Structure {
    Structure::new(content, card, Placement { at, turned }, PlayerId(0))
}

fn build(world: &mut World, structure: Structure, health: Option<Share>) -> Result<BodyId, String> {
    let content = world.content();
    let name = content.part(structure.card.part).id;
    let Tile { x, y } = tile_in_file(structure.at);
    let id = world.stage().structure(structure).map_err(|refusal| {
        let why = refusal.explain(&content.text);
        format!("cannot place the {name} at ({x}, {y}): {why}")
    })?;
    set_health_share(world, id, health);
    Ok(id)
}
