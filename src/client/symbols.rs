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
    Gem Sparkle Eyes Chevron Home Crown Prize Blind Mark Husk Crack
    Lock Medal NoMedal
    Liked Link LinkTip Fusion Bars
    Thief Ward Keeper
});

symbols!(Noise -> Sound {
    Click Refuse Panel Place Pickup Hit Crit Kill Hurt HurtOwnSide Block Dash Blast Fuse LevelUp Mutation Rift OrbDrop
    OrbTake OrbAttacked Craft CraftMutation MachineDone Boon Altar Boss BossKilled Victory Defeat Gear Engrave Empower
    Mend Steal TreeBought Gather Recall LowHealth Hint Windup
    OwnFire Sweep LightLow LightOut Rekindle Overcharge Crack Elite PrizeDropped PrizeTaken Faded AltarRose
    Fusion Discovery PerfectMix
    BossLanded BossFelled Ward RingDone WardBroke Thief ThiefCaught ThiefEscaped
});

/// What is left of the orb when its light is out.
const EMBER: Ink = Ink::hex(0x3a2508);
pub const MOST_CRACKS_SHOWN: u32 = 6;

/// A sound at an exact pitch, as one note of a tune.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Note {
    pub sound: Id<Sound>,
    /// Above the sound's own pitch.
    pub semitones: u8,
}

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
        self.living_orb(centre, radius, 1.0, 0);
    }

    /// The gold orb as it stands: an ember in the dark, white hot when overcharged, and with its cracks.
    pub fn living_orb(&mut self, centre: Vec2, radius: f32, light: f32, cracks: u32) {
        let halo = 2.2 + 1.8 * light + 0.3 * (self.seconds * 3.0).sin();
        self.glow(centre, radius * halo, GOLD.fade(0.25 + 0.5 * light));
        self.disc(centre, radius, GOLD);
        let heart = EMBER.mix(GOLD, light * 2.0).mix(WHITE, (light - 1.0) * 1.5);
        self.disc(centre, radius * 0.84, heart);
        self.disc(
            centre - Vec2::splat(radius * 0.28),
            radius * 0.38,
            WHITE.fade(0.9 * light),
        );
        let ink = if light < 0.2 { GOLD } else { BLACK };
        for crack in 0..cracks.min(MOST_CRACKS_SHOWN) {
            let facing = Vec2::from_angle(crack as f32 * 2.2);
            self.sprite(Icon::Crack.id(), centre, Vec2::splat(radius), facing, ink);
        }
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

/// Below this light, likewise.
pub const LOW_LIGHT: f32 = 0.25;

/// Tells the players of a team apart, whichever keepers they are.
pub fn seat_ink(player: crate::base::PlayerId) -> Ink {
    let inks = [0x5bcefa, 0xff8fc7, 0x8be37a, 0xffb45e];
    Ink::hex(inks[player.index() % inks.len()])
}
