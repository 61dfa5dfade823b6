//! What a bot thinks a card is worth at each place, from the hints that the field shows while it is in hand.

use super::View;
use super::plan::{likes, upright};
use crate::base::{Tile, math};
use crate::content::Part;
use crate::runner::{tower_changes, worth};
use crate::sim::{Body, Card, CardUse, MAP_MIDDLE, Placement, Structure, proc_links};

/// Of the free places for a module, it looks closely at so many.
const SHORTLIST: usize = 3;
/// At a glance, each link between procs is thought to add this share.
const A_LINK: f32 = 0.3;
/// Each tile that a new module takes up is thought to cost this share of its gain, so that it would rather fuse.
const A_TILE: f32 = 0.12;

/// A place for a card, and the worth that it would add to the towers there.
#[derive(Clone, Copy)]
pub(super) struct Choice {
    pub placement: Placement,
    pub gain: f32,
}

/// One look over the towers, which many cards are then weighed against.
pub(super) struct Survey<'a> {
    towers: Vec<SurveyedTower<'a>>,
    /// The free tiles that some tower reaches.
    free: Vec<Tile>,
}

struct SurveyedTower<'a> {
    structure: &'a Structure,
    reach: Vec<Tile>,
    neighbours: Vec<&'a Structure>,
    worth: f32,
}

impl Survey<'_> {
    pub(super) fn mean_worth(&self) -> f32 {
        let sum: f32 = self.towers.iter().map(|tower| tower.worth).sum();
        sum / self.towers.len().max(1) as f32
    }
}

impl<'a> View<'a> {
    /// The cube root, because the horde comes from every side and one great tower wastes most of its blows.
    pub(super) fn worth(&self, tower: Body) -> f32 {
        math::cbrt(worth(self.content, tower) * self.fitness(tower))
    }

    pub(super) fn survey(&self) -> Survey<'a> {
        let towers: Vec<_> = self
            .towers()
            .map(|(body, structure, _)| SurveyedTower {
                structure,
                reach: structure.reach(self.content),
                neighbours: self.world.neighbours(structure),
                worth: self.worth(body),
            })
            .collect();
        let mut free: Vec<_> = towers
            .iter()
            .flat_map(|tower| tower.reach.iter().copied())
            .collect();
        free.sort();
        free.dedup();
        free.retain(|&tile| self.is_free(tile));
        Survey { towers, free }
    }

    /// It keeps the orb's tile clear, and the ghosts that it means to bring back.
    fn is_free(&self, tile: Tile) -> bool {
        tile != MAP_MIDDLE
            && self.world.obstacles().occupant(tile).is_none()
            && self.world.ghost_at(tile).is_none()
    }

    /// Where a card would add most to the towers that stand: fused with its like, on a base, or on free tiles.
    pub(super) fn best_use(&self, survey: &Survey, card: &Card) -> Option<Choice> {
        // A head that cannot hold a base may fuse with its like, but takes no other head's place.
        let is_for_it = |each: &&Structure| {
            each.cards().any(|standing| standing.part == card.part)
                || (each.tower.is_some() && self.can_hold_a_base(card.part))
        };
        let mut placements: Vec<_> = self
            .structures()
            .filter(is_for_it)
            .map(|each| upright(each.at))
            .filter(|&placement| self.fits(card, placement))
            .collect();
        if matches!(card.part, Part::Module(_) | Part::Head(_)) {
            placements.extend(self.shortlist(survey, card));
        }
        placements
            .into_iter()
            .map(|placement| self.weigh(card, placement))
            .max_by(|a, b| a.gain.total_cmp(&b.gain))
    }

    pub(super) fn weigh(&self, card: &Card, placement: Placement) -> Choice {
        let card_use = self.world.card_use(self.player.id, card, placement);
        let mut gain = 0.0;
        for change in tower_changes(self.world, card, &card_use) {
            gain += self.worth(change.preview(self.world).view());
            gain -= change.before.map_or(0.0, |before| self.worth(before));
        }
        if let CardUse::Build(built) = &card_use {
            gain /= 1.0 + A_TILE * built.tiles().count() as f32;
        }
        Choice { placement, gain }
    }

    /// The free places that look best at a glance.
    fn shortlist(&self, survey: &Survey, card: &Card) -> Vec<Placement> {
        let mut glances = Vec::new();
        for &at in &survey.free {
            for turned in [false, true] {
                let placement = Placement { at, turned };
                let module = Structure::new(self.content, card.clone(), placement, self.player.id);
                let (width, height) = module.size;
                if !(turned && width == height) && module.tiles().all(|tile| self.is_free(tile)) {
                    glances.push((self.glance_at(survey, &module), placement));
                }
            }
        }
        glances.sort_by(|(a, _), (b, _)| b.total_cmp(a));
        let placements = glances.into_iter().map(|(_, placement)| placement);
        placements
            .filter(|&placement| self.fits(card, placement))
            .take(SHORTLIST)
            .collect()
    }

    /// The worth of the towers that would have a module's whole effect: more for their wants and for links, and less
    /// where they have one already.
    fn glance_at(&self, survey: &Survey, module: &Structure) -> f32 {
        let needed = module.tiles().count().min(2);
        let mut sum = 0.0;
        for tower in &survey.towers {
            let in_reach = module.tiles().filter(|tile| tower.reach.contains(tile));
            if in_reach.count() < needed {
                continue;
            }
            let liking = if likes(tower.structure, &module.card) {
                self.content.rules.towers.liked.0
            } else {
                1.0
            };
            let mut copies = 0.0;
            let mut links = 0;
            for &other in &tower.neighbours {
                if other.card.part == module.card.part {
                    copies += 1.0;
                } else if other.touches(module) {
                    links += proc_links(self.content, &[other, module]).len();
                }
            }
            // A bare base has no worth yet, but will have.
            let worth = tower.worth.max(0.5 * survey.mean_worth()).max(1.0);
            sum += worth * liking * (1.0 + A_LINK * links as f32) / (1.0 + 3.0 * copies);
        }
        sum
    }
}
