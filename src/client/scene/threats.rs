//! The ground near a player that their own side is making dangerous. `stripes` draws it and `sounds` warns of it.

use crate::base::{DT, PlayerId, Vec2};
use crate::content::{Content, Delivery, Pace, Power, Process, Tag, Whom};
use crate::sim::{
    Body, Credit, Hazard, Launch, Mount, Side, Structure, World, Zone, targeting_tier,
};

/// A head's lane shows in full to a player within this many tiles of it, and fades out over as many more.
const NEAR: f32 = 1.6;
/// The thinnest lane that stripes can be seen in, as half its width in tiles.
const LEAST_HALF_WIDTH: f32 = 0.24;
/// How strongly a head shows that will give a warning of its own, or hold its fire.
const FAINT: f32 = 0.3;

#[derive(Debug, Clone, Copy)]
pub struct Threat {
    pub zone: Zone,
    pub credit: Credit,
    /// For what lands at one moment: how near that is, from 0 to 1.
    pub progress: Option<f32>,
    /// From 0 to 1.
    pub strength: f32,
}

impl Threat {
    fn lasting(zone: Zone, credit: Credit) -> Threat {
        Threat {
            zone,
            credit,
            progress: None,
            strength: 1.0,
        }
    }

    fn landing(zone: Zone, credit: Credit, progress: f32) -> Threat {
        Threat {
            zone,
            credit,
            progress: Some(progress),
            strength: 1.0,
        }
    }

    /// Whether a body that stays where it is stands to be hurt.
    pub fn endangers(&self, body: Body) -> bool {
        self.strength > FAINT && self.zone.gap_to(body.pos) <= body.radius
    }
}

pub fn is_harmful(power: &Power) -> bool {
    matches!(power.whom, Whom::Foes | Whom::Everyone)
        && (power.damage.is_some() || !power.on_hit.is_empty())
}

/// Whether a cast is the keepers' own, and hurts them all the same.
pub fn is_own_fire(content: &Content, launch: &Launch) -> bool {
    let source = &launch.source;
    source.side == Side::Keepers && source.crossfire && is_harmful(&content[launch.power])
}

/// In the dark, no tower's targeting works.
pub fn is_blind(world: &World, body: Body) -> bool {
    world.orb().is_dark() && body.tower().is_some()
}

/// The key of the line that says what a tower may do to you, if it may do anything.
pub fn warning_of(world: &World, body: Body) -> Option<&'static str> {
    let content = world.content();
    let is_harmless = |mount: &Mount| {
        matches!(content[mount.power].pace, Pace::Steady(_))
            || content[mount.power].whom == Whom::Allies
    };
    match targeting_tier(content, body, body.tags) {
        _ if body.mounts().iter().all(is_harmless) => None,
        _ if is_blind(world, body) => Some("warning.blind"),
        3 if world.own_fire_rules().is_some() => Some("warning.holds_fire"),
        3 => None,
        _ if body.tags.has(Tag::Random) => Some("warning.unaimed"),
        _ if body.tags.has(Tag::Manual) => Some("warning.manual"),
        0 => Some("warning.unaimed"),
        1 => Some("warning.aims_at_you"),
        _ => Some("warning.shots_hurt"),
    }
}

pub fn threats_to(world: &World, player: PlayerId) -> Vec<Threat> {
    let content = world.content();
    let me = world.body_of(player).pos;
    let mut threats = Vec::new();
    if world.is_at_hearth(player) {
        return threats;
    }
    for (body, structure) in world.structures() {
        threats.extend(structure_threat(world, body, structure));
        if warning_of(world, body).is_some() {
            for mount in body.mounts() {
                threats.extend(head_threat(world, body, mount, me));
            }
        }
    }
    for pending in world.pending() {
        let launch = &pending.launch;
        if is_own_fire(content, launch)
            && let Some(zone) = Zone::of(&content[launch.power], launch)
        {
            let waited = (world.now() - pending.began).seconds();
            let wait = (pending.due - pending.began).seconds().max(DT);
            threats.extend(if_near(
                Threat::landing(zone, launch.source.credit, waited / wait),
                me,
                2.0 * NEAR,
            ));
        }
    }
    for hazard in world.hazards() {
        if let Some(threat) = hazard_threat(content, hazard) {
            threats.extend(if_near(threat, me, 2.0 * NEAR));
        }
    }
    for threat in &mut threats {
        if let Zone::Lane { half_width, .. } = &mut threat.zone {
            *half_width = half_width.max(LEAST_HALF_WIDTH);
        }
    }
    threats
}

/// A threat fades with its distance, so that only what matters now is striped.
fn if_near(threat: Threat, me: Vec2, near: f32) -> Option<Threat> {
    let nearness = (2.0 - threat.zone.gap_to(me) / near).min(1.0);
    (nearness > 0.0).then_some(Threat {
        strength: threat.strength * nearness,
        ..threat
    })
}

/// A lit fuse, or a machine that drains.
fn structure_threat(world: &World, body: Body, structure: &Structure) -> Option<Threat> {
    let rules = &world.rules().structures;
    let ring = |radius: f32| Zone::Ring {
        centre: body.pos,
        radius,
    };
    if let Some(explodes_at) = structure.explodes_at {
        let left = (explodes_at - world.now()).seconds() / rules.fuse.0.max(0.1);
        return Some(Threat::landing(
            ring(structure.blast_radius(rules)),
            Credit::Blast,
            1.0 - left,
        ));
    }
    let machine = structure.machine(world.content())?;
    let drains = structure.batch.is_some() && matches!(machine.process, Process::Drain(_));
    drains.then(|| Threat::lasting(ring(machine.radius.0), Credit::Machine))
}

fn head_threat(world: &World, body: Body, mount: &Mount, me: Vec2) -> Option<Threat> {
    let content = world.content();
    let power = &content[mount.power];
    let tier = if is_blind(world, body) {
        0
    } else {
        targeting_tier(content, body, body.tags)
    };
    let is_wild = body.tags.has(Tag::Random) || body.tags.has(Tag::Confused);
    let is_active =
        mount.state.target.is_some() || tier == 0 || is_wild || body.tags.has(Tag::Manual);
    if !is_active || !is_harmful(power) {
        return None;
    }
    let mut zone = Zone::of_mount(content, body, mount)?;
    if is_wild && let Zone::Lane { from, to, .. } = zone {
        zone = Zone::Ring {
            centre: from,
            radius: from.distance(to),
        };
    }
    let fires_unannounced = world.own_fire_rules().is_none()
        || matches!(
            power.delivery,
            Delivery::Missile { .. } | Delivery::Saber { .. } | Delivery::Field { .. }
        );
    let strength = if fires_unannounced && tier < 3 {
        1.0
    } else {
        FAINT
    };
    if_near(
        Threat {
            zone,
            credit: mount.head.map_or(Credit::Player, Credit::Head),
            progress: None,
            strength,
        },
        me,
        NEAR,
    )
}

/// Where a shell will come down, and what lies on the ground.
fn hazard_threat(content: &Content, hazard: &Hazard) -> Option<Threat> {
    if !is_own_fire(content, &hazard.launch) {
        return None;
    }
    let ring = |centre: Vec2| Zone::Ring {
        centre,
        radius: hazard.radius,
    };
    let credit = hazard.launch.source.credit;
    match content[hazard.launch.power].delivery {
        Delivery::Shell { .. } => Some(Threat::landing(
            ring(hazard.launch.aim),
            credit,
            hazard.progress(),
        )),
        Delivery::Mine { .. } => Some(Threat::lasting(ring(hazard.pos), credit)),
        // A cloud that travels keeps to its head's lane.
        Delivery::Field { speed, .. } if speed.0 == 0.0 => {
            Some(Threat::lasting(ring(hazard.pos), credit))
        }
        _ => None,
    }
}
