//! What the rules tell the picture and the sound. Nothing in the simulation reads these.

use super::prelude::*;

#[derive(Debug, Clone)]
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
        from: Vec2,
        to: Vec2,
        width: f32,
    },
    Burst {
        power: Id<Power>,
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
    Dashed,
    Collected {
        player: PlayerId,
        colour: OrbColour,
        from: Vec2,
    },
    GatheredClay,
    OrbDropped,
    OrbTaken,
    Built {
        at: Vec2,
        part: Part,
    },
    Improved {
        at: Vec2,
        with: OrbColour,
    },
    FuseLit,
    Levelled {
        at: Vec2,
        level: u32,
    },
    MutationOffered,
    Mutated {
        at: Vec2,
        mutation: Id<Mutation>,
    },
    MachineDone(Vec2),
    /// It gave back half of the grey that it held.
    MachineLost {
        refund: u32,
    },
    Crafted {
        card: Box<Card>,
        closeness: f32,
        first: bool,
    },
    /// A card did not fit, or was thrown out.
    CardFell(Part),
    CardTaken(Part),
    GearTaken(Item),
    GearChanged,
    Engraved(Item),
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
    BossCame(Id<Boss>),
    BossEnraged(Id<Boss>),
    BossKilled(Id<Boss>),
    AltarWoke(Id<God>),
    Offered,
    Acquired(Id<Boon>),
    ScriptStopped {
        script: Id<Script>,
        why: String,
    },
    Ended(Outcome),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Miss {
    Dodged,
    /// It struck no weak spot.
    Glanced,
    Blocked,
}

/// What died.
#[derive(Debug, Clone, Copy)]
pub enum Remains {
    Enemy(Option<TreeId>),
    Other(Id<Look>),
    Structure(Part),
    Keeper,
}
