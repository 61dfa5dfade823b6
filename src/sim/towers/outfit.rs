//! What a structure gets from its power, its level, its mutations and the modules in its reach.

use crate::sim::prelude::*;

/// No base's reach, widened, goes further than this from its footprint.
const FURTHEST_REACH: i32 = 17;

/// One module as it feeds one tower.
#[derive(Clone)]
pub struct Feed {
    pub module: Card,
    pub at: Vec2,
    /// How much of the module's effect the tower gets.
    pub strength: f32,
    pub liked: bool,
    /// It is a larger module with only one tile in reach.
    pub partial: bool,
}

/// What each of `neighbours` gives a tower, the strongest of each kind first.
pub fn feeds(content: &Content, tower: &Structure, neighbours: &[&Structure]) -> Vec<Feed> {
    let (rules, reach) = (&content.rules.towers, tower.reach(content));
    let feed = |module: &&Structure| {
        let tiles = module.tiles().filter(|tile| reach.contains(tile)).count();
        let (partial, card) = (tiles == 1 && module.size != (1, 1), module.card.clone());
        let share = if partial { rules.partial_reach.0 } else { 1.0 };
        let strength = match card.module().map(|id| content[id].kind) {
            Some(ModuleKind::Stat) => card.power.sqrt() * share,
            Some(ModuleKind::Proc) => card.power * share,
            Some(ModuleKind::Exotic(_)) => f32::from(u8::from(!partial)),
            None => (card.power * rules.attack_module.0 * share).sqrt(),
        };
        let liked = tower
            .card
            .wants
            .as_ref()
            .zip(card.module())
            .is_some_and(|(wants, id)| wants.likes.contains(&id));
        (tiles > 0 && module.is_module()).then_some(Feed {
            module: card,
            at: module.centre(),
            strength,
            liked,
            partial,
        })
    };
    let mut feeds: Vec<_> = neighbours.iter().filter_map(feed).collect();
    feeds.sort_by(|a, b| {
        a.module
            .part
            .cmp(&b.module.part)
            .then(b.strength.total_cmp(&a.strength))
    });
    for kind in feeds.chunk_by_mut(|a, b| a.module.part == b.module.part) {
        let decline = match kind[0].module.module().map(|id| content[id].kind) {
            Some(ModuleKind::Stat) => rules.diminishing.0,
            Some(ModuleKind::Exotic(_)) => 0.0,
            _ => 1.0,
        };
        let mut weight = 1.0;
        for feed in kind {
            feed.strength *= weight * if feed.liked { rules.liked.0 } else { 1.0 };
            weight *= decline;
        }
    }
    feeds
}

fn is_wasted(content: &Content, module: &Module, mounts: &[Mount]) -> bool {
    let is_used = |&tag: &Tag| {
        mounts.is_empty()
            || mounts
                .iter()
                .any(|mount| applies(tag, &content[mount.power]))
    };
    !module.kit.tags.is_empty() && !module.kit.tags.iter().any(is_used)
}

impl World {
    /// The modules with a tile in a tower's reach.
    pub fn neighbours(&self, tower: &Structure) -> Vec<&Structure> {
        let mut found: Vec<_> = tower
            .reach(self.content())
            .into_iter()
            .filter_map(|tile| self.structure_at(tile))
            .map(|(_, s)| s)
            .collect();
        found.sort_by_key(|structure| structure.at);
        found.dedup_by_key(|structure| structure.at);
        found.retain(|structure| structure.is_module());
        found
    }

    /// The towers that reach a module.
    pub fn towers_served(&self, module: &Structure) -> Vec<BodyId> {
        if !module.is_module() {
            return Vec::new();
        }
        let mut near: Vec<_> = module
            .at
            .around(FURTHEST_REACH + 1)
            .filter_map(|tile| self.lots.occupant(tile))
            .collect();
        near.sort();
        near.dedup();
        let reaches = |tower: &Structure| {
            tower
                .reach(self.content())
                .into_iter()
                .any(|tile| module.covers(tile))
        };
        near.retain(|&id| {
            self.bodies
                .get(id)
                .and_then(Body::structure)
                .is_some_and(reaches)
        });
        near
    }

    /// A structure's kits and attacks among these neighbours. The placement preview asks it about ones not yet built.
    pub fn outfit(&self, structure: &Structure, neighbours: &[&Structure]) -> Fitting {
        let (content, mut loadout) = (self.content(), Loadout::default());
        let rules = &content.rules.towers;
        let (Some(tower), Some(base)) = (&structure.tower, structure.card.base()) else {
            loadout.scale(Provider::Power, &[Stat::Health], structure.power());
            return Fitting::unarmed(loadout);
        };
        loadout.attach(Provider::Part(structure.card.part), &content[base].kit, 1.0);
        let mut mounts = Vec::new();
        for (socket, head) in structure
            .sockets(content)
            .zip(&tower.heads)
            .filter_map(|(socket, card)| Some((socket, card.as_ref()?.head()?)))
        {
            loadout.attach(Provider::Part(Part::Head(head)), &content[head].kit, 1.0);
            mounts.push(Mount {
                head: Some(head),
                socket,
                ..Mount::new(content[head].power)
            });
        }
        let feeds = feeds(content, structure, neighbours);
        for kind in feeds.chunk_by(|a, b| a.module.part == b.module.part) {
            let (part, strength) = (
                kind[0].module.part,
                kind.iter().map(|feed| feed.strength).sum::<f32>(),
            );
            match part {
                // A property that no head can use brings none of its drawbacks either.
                Part::Module(module) if is_wasted(content, &content[module], &mounts) => {}
                Part::Module(module) if strength > 0.0 => {
                    loadout.attach(Provider::Part(part), &content[module].kit, strength)
                }
                Part::Head(head) => mounts.extend(kind.iter().map(|feed| Mount {
                    head: Some(head),
                    damage_scale: feed.strength,
                    rate_scale: feed.strength,
                    ..Mount::new(content[head].power)
                })),
                _ => {}
            }
        }
        let crafted = structure.cards().chain(
            feeds
                .iter()
                .filter(|feed| feed.strength > 0.0)
                .map(|feed| &feed.module),
        );
        for mutation in crafted
            .filter_map(|card| card.mutation)
            .chain(tower.mutations.iter().copied())
        {
            loadout.attach(Provider::Mutation(mutation), &content[mutation].gain, 1.0);
            loadout.attach(
                Provider::Mutation(mutation),
                &content[mutation].cost,
                2.0 - structure.stability(),
            );
        }
        for owned in &self.player(structure.builder).boons {
            loadout.attach(
                Provider::Boon(owned.boon),
                &content[owned.boon].towers,
                owned.scale(content),
            );
        }
        loadout.scale(
            Provider::Power,
            &[Stat::Damage, Stat::AttackRate, Stat::Health],
            math::cbrt(structure.power()),
        );
        loadout.scale(
            Provider::Level,
            &[Stat::Damage, Stat::Health],
            1.0 + rules.level_bonus.0 * tower.level.saturating_sub(1) as f32,
        );
        if let Some(wants) = &structure.card.wants {
            loadout.scale(
                Provider::Dislike,
                wants.dislikes.as_slice(),
                math::at_least(1.0 - rules.dislike_a_module.0 * feeds.len() as f32, 0.1),
            );
        }
        let first_head = mounts.first().and_then(|mount| mount.head);
        mounts.extend(loadout.powers.iter().map(|&power| Mount {
            head: first_head,
            ..Mount::new(power)
        }));
        Fitting {
            loadout: loadout.into(),
            mounts,
        }
    }

    /// A body for a structure as it would be among these neighbours, for previews.
    pub fn imagine(&self, structure: &Structure, neighbours: &[&Structure]) -> Body {
        let mut body = structure.clone().into_body(self.content());
        body.wear(self.content(), self.outfit(structure, neighbours));
        body.in_aura = body
            .pos
            .is_within(self.rules().orb.aura.0, self.gold_orb().pos);
        body
    }

    /// Two liked modules with a magnitude from this run's book, one of them a stat module, and a disliked stat.
    pub(in crate::sim) fn roll_wants(&mut self) -> Wants {
        let content = self.content();
        let in_book = self.book.iter().filter_map(|part| {
            if let Part::Module(id) = *part {
                Some(id)
            } else {
                None
            }
        });
        let mut choices: Vec<_> = in_book
            .filter(|&id| !matches!(content[id].kind, ModuleKind::Exotic(_)))
            .collect();
        let stats: Vec<_> = choices
            .iter()
            .copied()
            .filter(|&id| content[id].kind == ModuleKind::Stat)
            .collect();
        let rolls = &mut self.streams.parts;
        let first = rolls.pick(&stats);
        choices.retain(|&id| Some(id) != first);
        Wants {
            likes: first.into_iter().chain(rolls.pick(&choices)).collect(),
            dislikes: rolls.pick(&content.rules.towers.dislikes),
        }
    }
}
