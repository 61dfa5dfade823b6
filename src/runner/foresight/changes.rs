//! The towers that a use of a card would make or change.

use super::worth::worth;
use crate::sim::{Body, Card, CardUse, OwnedBody, Structure, World};

/// A tower as a card would leave it.
pub struct TowerChange<'a> {
    /// None for a new tower.
    pub before: Option<Body<'a>>,
    pub after: Structure,
    pub neighbours: Vec<&'a Structure>,
}

pub fn tower_changes<'a>(
    world: &'a World,
    card: &Card,
    card_use: &'a CardUse,
) -> Vec<TowerChange<'a>> {
    let in_place = |before: Option<Body<'a>>, after: Structure| {
        vec![TowerChange {
            before,
            neighbours: world.neighbours(&after),
            after,
        }]
    };
    match card_use {
        CardUse::Build(built) if built.tower.is_some() => in_place(None, *built.clone()),
        CardUse::Build(module) => changes_by_module(world, module),
        CardUse::Fuse(fusion) if fusion.after.tower.is_some() => {
            in_place(world.bodies().get(fusion.body), fusion.after.clone())
        }
        CardUse::Fuse(fusion) => changes_by_module(world, &fusion.after),
        CardUse::FitHead(id, socket) => {
            let body = world.bodies().body(*id);
            let Some(mut after) = body.structure().cloned() else {
                return Vec::new();
            };
            if let Some(tower) = &mut after.tower
                && let Some(head) = tower.heads.get_mut(*socket)
            {
                *head = Some(card.clone());
            }
            in_place(Some(body), after)
        }
        CardUse::Read(_) => Vec::new(),
    }
}

/// The module takes the place of any that stands on its tile.
fn changes_by_module<'a>(world: &'a World, module: &'a Structure) -> Vec<TowerChange<'a>> {
    let mut changes = Vec::new();
    for id in world.towers_served(module) {
        let body = world.bodies().body(id);
        if let Some(tower) = body.structure() {
            let mut neighbours = world.neighbours(tower);
            neighbours.retain(|other| other.at != module.at);
            neighbours.push(module);
            changes.push(TowerChange {
                before: Some(body),
                after: tower.clone(),
                neighbours,
            });
        }
    }
    changes
}

impl TowerChange<'_> {
    pub fn preview(&self, world: &World) -> OwnedBody {
        let mut after = world.preview(&self.after, &self.neighbours);
        // What passes, such as a boon's status or a spun-up head, is no change that the card makes.
        if let Some(before) = self.before {
            after.core.in_aura = before.in_aura;
            *after.edit().statuses_mut() = before.timed_statuses().into_owned();
            for (new, old) in after.details.mounts.iter_mut().zip(before.mounts()) {
                new.state.spin = old.state.spin;
            }
            after.edit().refresh(world.content());
        }
        after
    }

    /// The share that it would add to the tower's worth, if the tower has any now.
    pub fn gain(&self, world: &World) -> Option<f32> {
        let before = worth(world.content(), self.before?);
        let after = worth(world.content(), self.preview(world).view());
        (before > 0.0).then(|| after / before - 1.0)
    }
}
