//! What a structure gets from its power, its level, its mutations and the modules in its reach.

use crate::base::{BodyId, math};
use crate::content::{Content, Module, Part, Stat, Tag};
use crate::sim::combat::Combat;
use crate::sim::combat::limb::property_applies;
use crate::sim::field::Field;
use crate::sim::field::view::FieldView;
use crate::sim::model::bodies::Bodies;
use crate::sim::model::body::{Body, OwnedBody};
use crate::sim::model::card::Card;
use crate::sim::model::context::Context;
use crate::sim::model::loadout::{Fitting, Loadout, Provider};
use crate::sim::model::mount::Mount;
use crate::sim::model::orb::GoldOrb;
use crate::sim::model::player::Players;
use crate::sim::model::structure::{Structure, Tower};
use crate::sim::model::terrain::Ground;
use crate::sim::towers::links::proc_links;
use crate::sim::towers::neighbours::{Feed, feeds, modules_feeding, towers_served};
use std::sync::Arc;

/// However many modules feed it, a tower keeps this share of the stat that it dislikes.
const DISLIKE_FLOOR: f32 = 0.1;

/// What refitting a structure may touch: only bodies change.
pub struct Outfitter<'w> {
    pub context: Context,
    pub field: &'w Field,
    pub players: &'w Players,
    pub orb: &'w GoldOrb,
    pub bodies: &'w mut Bodies,
}

impl<'w> Outfitter<'w> {
    pub fn within(combat: &'w mut Combat) -> Outfitter<'w> {
        Outfitter {
            context: combat.context,
            field: combat.field,
            players: combat.players,
            orb: combat.orb,
            bodies: combat.bodies,
        }
    }

    pub fn view(&self) -> FieldView<'_> {
        FieldView {
            context: self.context,
            field: self.field,
            bodies: self.bodies,
            players: self.players,
            orb: self.orb,
        }
    }

    /// Folds a structure's kits afresh.
    pub fn refit(&mut self, id: BodyId) {
        let Some(structure) = self.bodies.get(id).and_then(Body::structure) else {
            return;
        };
        let fitting = fitting_in_place(self.view(), structure);
        self.bodies.body_mut(id).wear(self.context.content, fitting);
    }

    /// Changes a structure, then refits it and every tower that it feeds.
    pub fn alter(&mut self, id: BodyId, change: impl FnOnce(&mut Structure)) {
        if let Some(structure) = self
            .bodies
            .get_mut(id)
            .and_then(|body| body.details.structure_mut())
        {
            change(structure);
            self.refit_with_towers_served(id);
        }
    }

    pub fn alter_tower(&mut self, id: BodyId, change: impl FnOnce(&mut Tower)) {
        self.alter(id, |structure| {
            if let Some(tower) = &mut structure.tower {
                change(tower);
            }
        });
    }

    pub(super) fn refit_with_towers_served(&mut self, id: BodyId) {
        let Some(structure) = self.bodies.body(id).structure() else {
            return;
        };
        for tower in towers_served(self.view(), structure) {
            self.refit(tower);
        }
        self.refit(id);
    }
}

pub fn fitting_in_place(view: FieldView, structure: &Structure) -> Fitting {
    fitting_among(view, structure, &modules_feeding(view, structure))
}

/// A body for a structure as it would be among these neighbours, for previews.
pub fn preview_structure(
    view: FieldView,
    structure: &Structure,
    neighbours: &[&Structure],
) -> OwnedBody {
    let content = view.context.content;
    let fitting = fitting_among(view, structure, neighbours);
    let mut body = structure.clone().into_body(content);
    body.edit().wear(content, fitting);
    body.core.in_aura = body.core.pos.is_within(view.aura(), view.gold_orb().pos);
    body
}

/// A structure's kits and attacks among these neighbours.
fn fitting_among(view: FieldView, structure: &Structure, neighbours: &[&Structure]) -> Fitting {
    let content = view.context.content;
    let builder = &view.players[structure.builder];
    let rules = &content.rules.towers;
    let mut loadout = Loadout::default();
    let (Some(tower), Some(base)) = (&structure.tower, structure.card.base()) else {
        loadout.scale(Provider::Power, &[Stat::Health], structure.power());
        return Fitting::unarmed(loadout);
    };
    loadout.attach(Provider::Part(structure.card.part), &content[base].kit, 1.0);

    let mut mounts = Vec::new();
    for (socket, card) in structure.sockets(content).zip(&tower.heads) {
        let Some(head) = card.as_ref().and_then(Card::head) else {
            continue;
        };
        loadout.attach(Provider::Part(Part::Head(head)), &content[head].kit, 1.0);
        mounts.push(Mount {
            head: Some(head),
            socket,
            ..Mount::new(content[head].power)
        });
    }

    let feeds = feeds(content, structure, neighbours);
    attach_modules(content, &feeds, &mut loadout, &mut mounts);
    loadout.links = proc_links(content, neighbours);

    let working_modules = feeds
        .iter()
        .filter(|feed| feed.strength > 0.0)
        .map(|feed| &feed.module);
    let crafted = structure
        .cards()
        .chain(working_modules)
        .filter_map(|card| card.mutation);
    // The less stable it is, the more its mutations cost.
    let cost_scale = 2.0 - structure.stability();
    for mutation in crafted.chain(tower.mutations.iter().copied()) {
        loadout.attach(Provider::Mutation(mutation), &content[mutation].gain, 1.0);
        loadout.attach(
            Provider::Mutation(mutation),
            &content[mutation].cost,
            cost_scale,
        );
    }
    for owned in &builder.boons {
        loadout.attach(
            Provider::Boon(owned.boon),
            &content[owned.boon].towers,
            owned.scale(content),
        );
    }

    if let Some(keeper) = builder.keeper {
        loadout.attach(Provider::Keeper(keeper), &content[keeper].towers, 1.0);
    }
    if let Some(perch) = view.context.land.and_then(|land| land.perch.as_ref())
        && structure
            .tiles()
            .any(|tile| view.field.terrain.at(tile) == Ground::Perch)
    {
        loadout.attach(Provider::Land, &perch.kit, 1.0);
    }

    let by_power = math::cbrt(structure.power());
    loadout.scale(
        Provider::Power,
        &[Stat::Damage, Stat::AttackRate, Stat::Health],
        by_power,
    );
    let by_level = 1.0 + rules.level_bonus.0 * tower.level.saturating_sub(1) as f32;
    loadout.scale(Provider::Level, &[Stat::Damage, Stat::Health], by_level);
    if let Some(wants) = &structure.card.wants {
        let by_dislike = math::at_least(
            1.0 - rules.dislike_a_module.0 * feeds.len() as f32,
            DISLIKE_FLOOR,
        );
        loadout.scale(Provider::Dislike, wants.dislikes.as_slice(), by_dislike);
    }

    // Attacks that kits add have the damage and the turning of the first head.
    let first_head = mounts.first().and_then(|mount| mount.head);
    mounts.extend(loadout.powers.iter().map(|&power| Mount {
        head: first_head,
        ..Mount::new(power)
    }));
    Fitting {
        loadout: Arc::new(loadout),
        mounts,
    }
}

fn attach_modules(
    content: &'static Content,
    feeds: &[Feed],
    loadout: &mut Loadout,
    mounts: &mut Vec<Mount>,
) {
    for alike in feeds.chunk_by(|a, b| a.module.part == b.module.part) {
        let part = alike[0].module.part;
        match part {
            Part::Module(module) => {
                let strength: f32 = alike.iter().map(|feed| feed.strength).sum();
                if strength > 0.0 && !is_wasted(content, &content[module], mounts) {
                    loadout.attach(Provider::Part(part), &content[module].kit, strength);
                }
            }
            Part::Head(head) => mounts.extend(alike.iter().map(|feed| Mount {
                head: Some(head),
                damage_scale: feed.strength,
                rate_scale: feed.strength,
                ..Mount::new(content[head].power)
            })),
            Part::Base(_) | Part::Fixture(_) | Part::Scroll(_) => {}
        }
    }
}

/// A property that no head can use brings none of its drawbacks either.
fn is_wasted(content: &Content, module: &Module, mounts: &[Mount]) -> bool {
    let is_used = |&tag: &Tag| {
        mounts
            .iter()
            .any(|mount| property_applies(tag, &content[mount.power]))
    };
    !module.kit.tags.is_empty() && !mounts.is_empty() && !module.kit.tags.iter().any(is_used)
}
