//! Which sound each event makes, and how loud it is from where the camera stands.

use crate::base::{Id, PlayerId, Ticks, Vec2};
use crate::client::scene::sweep_tune::SweepTune;
use crate::client::scene::threats::Threat;
use crate::client::symbols::{LOW_HEALTH, LOW_LIGHT, Noise};
use crate::client::ui::Ui;
use crate::content::{OrbColour, Sound};
use crate::sim::{Body, Event, Miss, Outcome, Pending, Side, World};

/// Nothing further away than this many tiles is heard.
const EARSHOT: f32 = 30.0;
const FAINTEST: f32 = 0.05;
const LOW_HEALTH_LOUDNESS: f32 = 0.7;

/// Own fire is not warned of more often than this.
const WARNING_REST_SECONDS: f32 = 0.7;

/// What a player has lately heard, for the sounds that no one event makes.
#[derive(Default)]
pub(super) struct Hearing {
    /// When the last windup that was heard began.
    last_windup: Option<Ticks>,
    sweep: SweepTune,
    was_light_low: bool,
    was_in_own_fire: bool,
    warning_rests_for: f32,
}

impl Hearing {
    pub fn hear(
        &mut self,
        ui: &mut Ui,
        world: &World,
        player: PlayerId,
        events: &[Event],
        ear: Vec2,
    ) {
        for event in events {
            if is_sweep(world, event) {
                self.sweep.add_note();
            } else {
                hear_event(ui, world, player, event, ear);
            }
        }
        ui.note = self.sweep.advance(ui.dt);
        self.last_windup = hear_windups(ui, world, self.last_windup, ear);
        let is_light_low = world.orb().light < LOW_LIGHT;
        if is_light_low && !self.was_light_low {
            ui.sound(Noise::LightLow);
        }
        self.was_light_low = is_light_low;
    }

    /// Sounds as stripes come over the player, and for as long as something is about to land on them.
    pub fn warn_of_own_fire(&mut self, ui: &mut Ui, me: Body, threats: &[Threat]) {
        let mut over_me = threats.iter().filter(|threat| threat.endangers(me));
        let is_in_own_fire = over_me.clone().next().is_some();
        let is_about_to_land = over_me.any(|threat| threat.progress.is_some());
        let is_new = is_in_own_fire && !self.was_in_own_fire;
        self.was_in_own_fire = is_in_own_fire;
        self.warning_rests_for -= ui.dt;
        if (is_new || is_about_to_land) && self.warning_rests_for <= 0.0 && me.is_alive() {
            ui.sound(Noise::OwnFire);
            self.warning_rests_for = WARNING_REST_SECONDS;
        }
    }
}

/// Whether it is loot going into the orb's carrier.
fn is_sweep(world: &World, event: &Event) -> bool {
    matches!(*event, Event::Collected { player, .. } if world.orb().carrier == Some(player))
}

fn hear_event(ui: &mut Ui, world: &World, player: PlayerId, event: &Event, ear: Vec2) {
    let me = world.body_of(player);
    if let Event::Hit { target, .. } = *event
        && target == me.id
        && me.health_share() < LOW_HEALTH
    {
        ui.sounds.push((Noise::LowHealth.id(), LOW_HEALTH_LOUDNESS));
    }
    let Some((sound, at)) = sound_of(world, player, event, ear) else {
        return;
    };
    let loudness = loudness_at(at, ear);
    if loudness < FAINTEST {
        return;
    }
    // A crowd of one sound is one sound, as loud as its nearest.
    match ui.sounds.iter_mut().find(|(heard, _)| *heard == sound) {
        Some((_, loudest)) => *loudest = loudest.max(loudness),
        None => ui.sounds.push((sound, loudness)),
    }
}

/// An event's sound, and where it comes from. One that is heard everywhere comes from `ear`.
fn sound_of(
    world: &World,
    player: PlayerId,
    event: &Event,
    ear: Vec2,
) -> Option<(Id<Sound>, Vec2)> {
    let (noise, at) = match *event {
        Event::Cast { power, at, .. } => return Some((world.content()[power].sound?, at)),
        Event::Hit { target, .. } if target == world.orb().body => (Noise::OrbAttacked, ear),
        Event::Hit {
            target, own_side, ..
        } if target == world.player(player).body => {
            let noise = if own_side {
                Noise::HurtOwnSide
            } else {
                Noise::Hurt
            };
            (noise, ear)
        }
        Event::Hit {
            at, critical: true, ..
        } => (Noise::Crit, at),
        Event::Hit { at, .. } => (Noise::Hit, at),
        Event::Missed {
            at,
            why: Miss::Blocked | Miss::Glanced,
        } => (Noise::Block, at),
        Event::ShruggedOff { at, .. } => (Noise::Block, at),
        Event::Died { at, .. } => (Noise::Kill, at),
        Event::Exploded { at, .. } => (Noise::Blast, at),
        Event::Levelled { at, .. } => (Noise::LevelUp, at),
        _ => (heard_everywhere(event)?, ear),
    };
    Some((noise.id(), at))
}

/// Warns of the enemy's attacks that began to wind up after `since`. Returns when the latest of them began.
fn hear_windups(ui: &mut Ui, world: &World, since: Option<Ticks>, ear: Vec2) -> Option<Ticks> {
    let fresh = world.pending().iter().filter(|pending| {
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

fn heard_everywhere(event: &Event) -> Option<Noise> {
    let noise = match *event {
        Event::Refused(..) => Noise::Refuse,
        Event::Teleported { .. } => Noise::Recall,
        Event::Dashed(_) => Noise::Dash,
        Event::Collected { .. } | Event::CardTaken(_, _) => Noise::Pickup,
        Event::GatheredClay(_) => Noise::Gather,
        Event::OrbDropped(_) => Noise::OrbDrop,
        Event::OrbTaken(_) => Noise::OrbTake,
        Event::Built { .. } | Event::CardFell(_, _) => Noise::Place,
        Event::Improved {
            with: OrbColour::Green,
            ..
        } => Noise::Mend,
        Event::Improved { .. } => Noise::Empower,
        Event::FuseLit(_) => Noise::Fuse,
        Event::Fused { .. } => Noise::Fusion,
        Event::Mutated { .. } => Noise::Mutation,
        Event::MachineDone(_) => Noise::MachineDone,
        Event::Crafted { ref card, .. } if card.mutation.is_some() => Noise::CraftMutation,
        Event::Crafted { .. } => Noise::Craft,
        Event::GearTaken(_, _) | Event::GearChanged(_) => Noise::Gear,
        Event::Engraved(_, _) => Noise::Engrave,
        Event::RiftAnnounced => Noise::Rift,
        Event::TreeBorn(_)
        | Event::TreeBought {
            stolen: Some(_), ..
        } => Noise::TreeBought,
        Event::Stole(_) => Noise::Steal,
        Event::BossCame(_) | Event::BossEnraged(_) => Noise::Boss,
        Event::BossKilled(_) => Noise::BossKilled,
        Event::BossLanded { .. } => Noise::BossLanded,
        Event::BossFelled(_) => Noise::BossFelled,
        Event::TaskBegan(_) => Noise::Ward,
        Event::TaskFetched(_) => Noise::Gear,
        Event::TaskRingDone { .. } => Noise::RingDone,
        Event::WardBroke { .. } => Noise::WardBroke,
        Event::ThiefCame(_) => Noise::Thief,
        Event::ThiefTook { .. } => Noise::Steal,
        Event::ThiefCaught { .. } => Noise::ThiefCaught,
        Event::ThiefEscaped { .. } => Noise::ThiefEscaped,
        Event::AltarWoke(_) => Noise::Altar,
        Event::Offered(_) | Event::Acquired(_, _) => Noise::Boon,
        Event::Guttering => Noise::LightLow,
        Event::LightOut => Noise::LightOut,
        Event::Rekindled => Noise::Rekindle,
        Event::Overcharged => Noise::Overcharge,
        Event::Cracked { .. } => Noise::Crack,
        Event::EliteCame(_) => Noise::Elite,
        Event::PrizeDropped(_) => Noise::PrizeDropped,
        Event::PrizeTaken(_) => Noise::PrizeTaken,
        Event::PrizeFaded(_) | Event::AltarSank(_) => Noise::Faded,
        Event::AltarRose { .. } => Noise::AltarRose,
        Event::Ended(Outcome::Won) => Noise::Victory,
        Event::Ended(_) => Noise::Defeat,
        _ => return None,
    };
    Some(noise)
}
