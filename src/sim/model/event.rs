//! What the rules tell the picture and the sound. Nothing in the simulation reads these.

use crate::base::{BodyId, Id, PlayerId, Vec2};
use crate::content::{
    Boon, Boss, God, Look, Module, Mutation, OrbColour, Part, Power, Script, Task, Upgrade,
};
use crate::sim::model::card::Card;
use crate::sim::model::heist::Swag;
use crate::sim::model::player::Item;
use crate::sim::model::refusal::Refusal;
use crate::sim::model::setup::Outcome;
use crate::sim::model::tally::Crack;
use crate::sim::model::tree::TreeId;

#[derive(Debug, Clone, PartialEq)]
pub enum Event {
    Refused(PlayerId, Refusal),
    /// A power went off.
    Cast {
        power: Id<Power>,
        caster: BodyId,
        at: Vec2,
        angle: f32,
        mount: Option<u8>,
    },
    /// A ray or a bolt.
    Streak {
        power: Id<Power>,
        by_ordinary_enemy: bool,
        from: Vec2,
        to: Vec2,
        width: f32,
    },
    Burst {
        power: Id<Power>,
        by_ordinary_enemy: bool,
        at: Vec2,
        radius: f32,
        angle: f32,
    },
    ShotEnded {
        power: Id<Power>,
        at: Vec2,
        heading: Vec2,
    },
    Hit {
        target: BodyId,
        at: Vec2,
        amount: f32,
        critical: bool,
        own_side: bool,
    },
    Missed {
        at: Vec2,
        why: Miss,
    },
    /// A boss was immune to a status.
    ShruggedOff {
        at: Vec2,
        radius: f32,
    },
    Died {
        at: Vec2,
        radius: f32,
        remains: Remains,
    },
    Exploded {
        at: Vec2,
        radius: f32,
    },
    Summoned(Vec2),
    Teleported {
        from: Vec2,
        to: Vec2,
    },
    Dashed(PlayerId),
    Collected {
        player: PlayerId,
        colour: OrbColour,
        from: Vec2,
    },
    GatheredClay(PlayerId),
    OrbDropped(PlayerId),
    OrbTaken(PlayerId),
    /// These four are for the whole team.
    Joined(PlayerId),
    Left(PlayerId),
    Raised(PlayerId),
    Pinged(PlayerId, Vec2),
    Built {
        player: PlayerId,
        at: Vec2,
        part: Part,
    },
    /// A card joined the same part, which now has this power.
    Fused {
        player: PlayerId,
        at: Vec2,
        part: Part,
        power: f32,
    },
    /// A proc set off one whose module touches its own. These are the two modules' middles.
    ProcLinked {
        from: Vec2,
        to: Vec2,
    },
    /// A module's trigger went off for a tower.
    ProcFired {
        tower: BodyId,
        module: Id<Module>,
    },
    Improved {
        player: PlayerId,
        at: Vec2,
        with: OrbColour,
    },
    FuseLit(PlayerId),
    Levelled {
        at: Vec2,
        level: u32,
    },
    /// To the tower's builder.
    MutationOffered(PlayerId),
    Mutated {
        at: Vec2,
        mutation: Id<Mutation>,
    },
    MachineDone(Vec2),
    /// Its builder's machine gave back some of the grey that it held.
    MachineLost {
        player: PlayerId,
        refund: u32,
    },
    Crafted {
        player: PlayerId,
        card: Box<Card>,
        closeness: f32,
        first: bool,
    },
    /// A card did not fit, or was thrown out.
    CardFell(PlayerId, Part),
    CardTaken(PlayerId, Part),
    GearTaken(PlayerId, Item),
    GearChanged(PlayerId),
    Engraved(PlayerId, Item),
    RiftAnnounced,
    TreeBorn(TreeId),
    TreeRetired(TreeId),
    /// With the stolen blue orbs that helped to pay, and what they fell from.
    TreeBought {
        tree: TreeId,
        upgrade: Id<Upgrade>,
        rank: u32,
        stolen: Option<(u32, Part)>,
    },
    Stole(Vec2),
    ThiefCame(Vec2),
    ThiefTook {
        at: Vec2,
        swag: Swag,
    },
    /// What it took has been given back.
    ThiefCaught {
        at: Vec2,
        swag: Swag,
    },
    /// With what its tree has bought, unless there was nothing left to buy.
    ThiefEscaped {
        at: Vec2,
        swag: Swag,
        tree: TreeId,
        bought: Option<Id<Upgrade>>,
    },
    BossCame(Id<Boss>),
    /// Its entrance or its leap is over.
    BossLanded {
        boss: Id<Boss>,
        at: Vec2,
    },
    TaskBegan(Id<Task>),
    /// A player has taken up what is to be fetched.
    TaskFetched(Vec2),
    TaskRingDone {
        task: Id<Task>,
        at: Vec2,
    },
    WardBroke {
        boss: Id<Boss>,
        at: Vec2,
    },
    /// It has begun to die.
    BossFelled(Id<Boss>),
    BossEnraged(Id<Boss>),
    BossKilled(Id<Boss>),
    AltarWoke(Id<God>),
    Offered(PlayerId),
    Acquired(PlayerId, Id<Boon>),
    ScriptPrinted(String),
    ScriptStopped {
        script: Id<Script>,
        why: String,
    },
    Ended(Outcome),
    LightOut,
    /// The orb has lain for too long.
    Guttering,
    Rekindled,
    Overcharged,
    /// `number` counts from 1. A crack that is not fatal has just set off its flare.
    Cracked {
        at: Vec2,
        number: u32,
        is_fatal: bool,
        crack: Crack,
    },
    /// A flare burnt an enemy away.
    Banished {
        at: Vec2,
        radius: f32,
        tree: Option<TreeId>,
    },
    EliteCame(BodyId),
    PrizeDropped(Vec2),
    PrizeFaded(Vec2),
    PrizeTaken(PlayerId),
    AltarRose {
        god: Id<God>,
        at: Vec2,
    },
    AltarHeld {
        god: Id<God>,
        at: Vec2,
    },
    AltarSank(Vec2),
}

impl Event {
    /// The one player whom it concerns, if it does not concern them all.
    pub fn player(&self) -> Option<PlayerId> {
        match *self {
            Event::Refused(player, _)
            | Event::Dashed(player)
            | Event::Collected { player, .. }
            | Event::GatheredClay(player)
            | Event::OrbDropped(player)
            | Event::OrbTaken(player)
            | Event::Built { player, .. }
            | Event::Fused { player, .. }
            | Event::Improved { player, .. }
            | Event::FuseLit(player)
            | Event::MutationOffered(player)
            | Event::MachineLost { player, .. }
            | Event::Crafted { player, .. }
            | Event::CardFell(player, _)
            | Event::CardTaken(player, _)
            | Event::GearTaken(player, _)
            | Event::GearChanged(player)
            | Event::Engraved(player, _)
            | Event::Offered(player)
            | Event::PrizeTaken(player)
            | Event::Acquired(player, _) => Some(player),
            _ => None,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Miss {
    Dodged,
    /// It struck no weak spot.
    Glanced,
    Blocked,
}

/// What died.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Remains {
    Enemy(Option<TreeId>),
    Other(Id<Look>),
    Structure(Part),
    Keeper,
}
