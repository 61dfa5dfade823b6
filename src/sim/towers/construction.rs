//! Structures coming on to the map, and leaving it as ghosts. Nothing else changes what stands on a tile.

use crate::base::BodyId;
use crate::sim::field::Field;
use crate::sim::model::bodies::Bodies;
use crate::sim::model::context::Context;
use crate::sim::model::orb::GoldOrb;
use crate::sim::model::player::Players;
use crate::sim::model::structure::Structure;
use crate::sim::towers::neighbours::towers_served;
use crate::sim::towers::outfit::{Outfitter, fitting_in_place};

const MAX_GHOSTS: usize = 500;

pub struct Construction<'w> {
    pub context: Context,
    pub players: &'w Players,
    pub orb: &'w GoldOrb,
    pub field: &'w mut Field,
    pub bodies: &'w mut Bodies,
    pub ghosts: &'w mut Vec<Structure>,
}

impl Construction<'_> {
    fn outfitter(&mut self) -> Outfitter<'_> {
        Outfitter {
            context: self.context,
            field: self.field,
            players: self.players,
            orb: self.orb,
            bodies: self.bodies,
        }
    }

    /// Builds on ground that `check_ground` has passed.
    pub fn erect(&mut self, structure: Structure) -> BodyId {
        let content = self.context.content;
        self.ghosts
            .retain(|ghost| !ghost.tiles().any(|tile| structure.covers(tile)));
        let fitting = fitting_in_place(self.outfitter().view(), &structure);
        let id = self
            .bodies
            .add(content, structure.clone().into_body(content), fitting);
        self.field.obstacles.claim(content, &structure, id);
        self.outfitter().refit_with_towers_served(id);
        id
    }

    /// Takes a structure whose body is gone off the map, leaving a ghost.
    pub fn clear_away(&mut self, structure: &Structure) {
        self.field.obstacles.vacate(structure);
        let mut outfitter = self.outfitter();
        for tower in towers_served(outfitter.view(), structure) {
            outfitter.refit(tower);
        }
        self.ghosts.push(Structure {
            explodes_at: None,
            batch: None,
            ..structure.clone()
        });
        if self.ghosts.len() > MAX_GHOSTS {
            self.ghosts.remove(0);
        }
    }
}
