//! How a bot makes use of its keeper's rule. It reads the rule from the data, as a player reads it from the card.

use super::View;
use crate::base::Vec2;
use crate::content::{Keeper, Moment, Tag};

/// It throws the orb at a knot of at least so many enemies within this radius, and no more often than this.
const KNOT: (usize, f32) = (7, 2.5);
const TICKS_BETWEEN_THROWS: u32 = 4 * crate::base::TICKS_PER_SECOND;
/// It risks the orb only with this share of the orb's health.
const SOUND_ORB: f32 = 0.85;
/// With this share of its health, one that feeds on its own side's fire minds that fire this much.
const HALE: f32 = 0.7;
const FEAR_OF_FOOD: f32 = 0.15;
/// One whose towers see in the dark lets the light sink to this share of what others would.
const DUSK: f32 = 0.55;

impl<'a> View<'a> {
    fn keeper(&self) -> Option<&'a Keeper> {
        self.player.keeper.map(|keeper| &self.content[keeper])
    }

    /// Where a thrower would throw the orb now: at the thickest knot of enemies in range.
    pub(super) fn throw_target(&self) -> Option<Vec2> {
        let throw = self.keeper()?.throws.as_ref()?;
        let is_ready = self.carries_orb()
            && self.world.now().every(TICKS_BETWEEN_THROWS, 0)
            && self.world.gold_orb().health_share() > SOUND_ORB
            && self.job().is_none();
        if !is_ready {
            return None;
        }
        let (least, radius) = KNOT;
        let spots = (0..8).map(|eighth| {
            let way = Vec2::from_angle(eighth as f32 * std::f32::consts::FRAC_PI_4);
            self.body.pos + way * throw.range.0.min(4.0)
        });
        let counted = spots.map(|at| (self.enemies_within(radius, at), at));
        let (count, at) = counted.max_by_key(|&(count, _)| count)?;
        (count >= least).then_some(at)
    }

    /// Multiplies how much it minds its own towers' fire.
    pub(super) fn fear_of_own_fire(&self) -> f32 {
        let mut triggers = self
            .keeper()
            .into_iter()
            .flat_map(|keeper| &keeper.kit.triggers);
        let feeds = triggers.any(|trigger| trigger.on == Moment::Crossfire);
        if feeds && self.body.health_share() > HALE {
            FEAR_OF_FOOD
        } else {
            1.0
        }
    }

    /// Multiplies the light that it sets out at.
    pub(super) fn need_of_light(&self) -> f32 {
        let sees = self
            .keeper()
            .is_some_and(|keeper| keeper.towers.tags.contains(&Tag::NightSight));
        if sees { DUSK } else { 1.0 }
    }
}
