//! Which sound each event makes, and how loud it is from where the camera stands.

use crate::base::PlayerId;
use crate::base::{Ticks, Vec2};
use crate::client::symbols::Noise;
use crate::client::ui::Ui;
use crate::content::OrbColour;
use crate::sim::{Event, Miss, Outcome, Pending, Side, World};

/// Nothing further away than this many tiles is heard.
const EARSHOT: f32 = 30.0;
const FAINTEST: f32 = 0.05;

pub(super) fn hear(ui: &mut Ui, world: &World, player: PlayerId, events: &[Event], ear: Vec2) {
    let me = world.body_of(player);
    for event in events {
        let (sound, at) = match *event {
            Event::Cast { power, at, .. } => (world.content()[power].sound, at),
            Event::Hit { target, .. } if target == world.orb.body => {
                (Some(Noise::OrbAttacked.id()), ear)
            }
            Event::Hit {
                target, own_side, ..
            } if target == me.id => {
                if me.health_share() < 0.3 {
                    ui.sounds.push((Noise::LowHealth.id(), 0.7));
                }
                (
                    Some(
                        if own_side {
                            Noise::HurtOwnSide
                        } else {
                            Noise::Hurt
                        }
                        .id(),
                    ),
                    ear,
                )
            }
            _ => noise_of(event, ear).map_or((None, ear), |(noise, at)| (Some(noise.id()), at)),
        };
        let (Some(sound), loudness @ FAINTEST..) = (sound, loudness_at(at, ear)) else {
            continue;
        };
        // A crowd of one sound is one sound, as loud as its nearest.
        match ui.sounds.iter_mut().find(|(heard, _)| *heard == sound) {
            Some((_, loudest)) => *loudest = loudest.max(loudness),
            None => ui.sounds.push((sound, loudness)),
        }
    }
}

/// Warns of the enemy's attacks that began to wind up after `since`. Returns when the latest of them began.
pub(super) fn hear_windups(
    ui: &mut Ui,
    world: &World,
    since: Option<Ticks>,
    ear: Vec2,
) -> Option<Ticks> {
    let fresh = world.pending.iter().filter(|pending| {
        pending.winding_up
            && pending.launch.source.side == Side::Horde
            && Some(pending.began) > since
    });
    // One that is aimed at you from afar is as urgent as one beside you.
    let loudness = |pending: &Pending| {
        loudness_at(pending.launch.from, ear).max(loudness_at(pending.launch.aim, ear))
    };
    let loudest = fresh.clone().map(loudness).fold(0.0, f32::max);
    if loudest >= FAINTEST {
        ui.sounds.push((Noise::Windup.id(), loudest));
    }
    fresh.map(|pending| pending.began).max().or(since)
}

fn loudness_at(at: Vec2, ear: Vec2) -> f32 {
    (1.15 - at.distance(ear) / EARSHOT).min(1.0)
}

fn noise_of(event: &Event, ear: Vec2) -> Option<(Noise, Vec2)> {
    let everywhere = match *event {
        Event::Hit { at, critical, .. } => {
            return Some((if critical { Noise::Crit } else { Noise::Hit }, at));
        }
        Event::Missed {
            at,
            why: Miss::Blocked | Miss::Glanced,
        } => return Some((Noise::Block, at)),
        Event::Died { at, .. } => return Some((Noise::Kill, at)),
        Event::Exploded { at, .. } => return Some((Noise::Blast, at)),
        Event::Levelled { at, .. } => return Some((Noise::LevelUp, at)),
        Event::Refused(..) => Noise::Refuse,
        Event::Teleported { .. } => Noise::Recall,
        Event::Dashed => Noise::Dash,
        Event::Collected { .. } | Event::CardTaken(_) => Noise::Pickup,
        Event::GatheredClay => Noise::Gather,
        Event::OrbDropped => Noise::OrbDrop,
        Event::OrbTaken => Noise::OrbTake,
        Event::Built { .. } | Event::CardFell(_) => Noise::Place,
        Event::Improved {
            with: OrbColour::Green,
            ..
        } => Noise::Mend,
        Event::Improved { .. } => Noise::Empower,
        Event::FuseLit => Noise::Fuse,
        Event::MutationOffered | Event::Mutated { .. } => Noise::Mutation,
        Event::MachineDone(_) => Noise::MachineDone,
        Event::Crafted { ref card, .. } if card.mutation.is_some() => Noise::CraftMutation,
        Event::Crafted { .. } => Noise::Craft,
        Event::GearTaken(_) | Event::GearChanged => Noise::Gear,
        Event::Engraved(_) => Noise::Engrave,
        Event::RiftAnnounced => Noise::Rift,
        Event::TreeBorn(_)
        | Event::TreeBought {
            stolen: Some(_), ..
        } => Noise::TreeBought,
        Event::Stole(_) => Noise::Steal,
        Event::BossCame(_) | Event::BossEnraged(_) => Noise::Boss,
        Event::BossKilled(_) => Noise::BossKilled,
        Event::AltarWoke(_) => Noise::Altar,
        Event::Offered | Event::Acquired(_) => Noise::Boon,
        Event::Ended(Outcome::Won) => Noise::Victory,
        Event::Ended(_) => Noise::Defeat,
        _ => return None,
    };
    Some((everywhere, ear))
}
