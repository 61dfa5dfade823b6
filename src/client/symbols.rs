//! The interface's own icons and sounds. Each is an entry in the data, named `ui_` and then its variant.

use crate::base::{Id, Vec2};
use crate::client::art::{BLACK, Canvas, GOLD, Ink, PINK, RIGHT, WHITE};
use crate::content::{Look, OrbColour, Sound, snake_case};
use crate::sim::{TreeId, World};
use std::sync::LazyLock;

macro_rules! symbols {
    ($name:ident -> $entry:ty { $($variant:ident)* }) => {
        #[derive(Debug, Clone, Copy, PartialEq)]
        pub enum $name { $($variant,)* }

        impl $name {
            pub const ALL: &[$name] = &[$($name::$variant,)*];

            pub fn id(self) -> Id<$entry> {
                static IDS: LazyLock<Vec<Id<$entry>>> =
                    LazyLock::new(|| $name::ALL.iter().map(|each| Id::new(&format!("ui_{}", snake_case(each)))).collect());
                IDS[self as usize]
            }
        }
    };
}

symbols!(Icon -> Look {
    OrbGrey OrbRed OrbGreen OrbBlue OrbWhite OrbOrange Warning Rift Altar Deposit Shard WeakSpot Clay Favour Knife Dash
    Hand Card Mutation Arrow Pin Play Pause Cross Tick Skull
});

symbols!(Noise -> Sound {
    Click Refuse Panel Place Pickup Hit Crit Kill Hurt HurtOwnSide Block Dash Blast Fuse LevelUp Mutation Rift OrbDrop
    OrbTake OrbAttacked Craft CraftMutation MachineDone Boon Altar Boss BossKilled Victory Defeat Gear Engrave Empower
    Mend Steal TreeBought Gather Recall LowHealth Hint Windup
});

pub fn rarity_mark(rarity: usize) -> Id<Look> {
    Id::new(&format!("ui_rarity_{rarity}"))
}

impl Canvas {
    /// An orb of the economy, which shows its mark when it is big enough to read.
    pub fn orb(&mut self, colour: OrbColour, centre: Vec2, radius: f32, opacity: f32) {
        let ink = Ink::from(colour).fade(opacity);
        self.glow(centre, radius * 2.6, ink.fade(0.4));
        self.disc(centre, radius, ink);
        if radius > 4.0 {
            self.sprite(
                Icon::ALL[colour as usize].id(),
                centre,
                Vec2::splat(radius),
                RIGHT,
                BLACK.fade(opacity),
            );
        }
    }

    pub fn gold_orb(&mut self, centre: Vec2, radius: f32) {
        self.glow(
            centre,
            radius * (4.0 + 0.3 * (self.seconds * 3.0).sin()),
            GOLD.fade(0.75),
        );
        self.disc(centre, radius, GOLD);
        self.disc(
            centre - Vec2::splat(radius * 0.28),
            radius * 0.38,
            WHITE.fade(0.9),
        );
    }
}

pub fn tree_ink(world: &World, tree: Option<TreeId>) -> Ink {
    let content = world.content();
    tree.and_then(|tree| world.director().trees.get(tree.index()))
        .map_or(PINK, |tree| {
            content[content[tree.lineage].look].colour.into()
        })
}

/// Below this share of their health, a player is warned by colour and by sound.
pub const LOW_HEALTH: f32 = 0.3;
