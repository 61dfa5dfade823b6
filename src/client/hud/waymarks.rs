//! The places that a player may want to go to or keep from. The screen's edge and the map both show them.

use crate::base::{Id, Ticks, Vec2};
use crate::client::art::{CYAN, Ink, ORANGE, YELLOW};
use crate::client::scene::View;
use crate::client::symbols::{Icon, seat_ink, tree_ink};
use crate::content::Look;
use crate::sim::{Rift, SiteKind, World};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Place {
    Home,
    Teammate,
    Thief,
    Task,
    Boss,
    Prize,
    Altar,
    Elite,
    Rift,
}

pub struct Waymark {
    pub place: Place,
    pub pos: Vec2,
    pub look: Id<Look>,
    pub ink: Ink,
    pub countdown: Option<Countdown>,
}

#[derive(Clone, Copy)]
pub struct Countdown {
    pub seconds: f32,
    /// Of its whole time.
    pub share: f32,
}

/// The most pressing first.
pub fn waymarks(world: &World) -> Vec<Waymark> {
    let content = world.content();
    let rules = &content.rules;
    let prize_ink = Ink::from(content[Icon::Prize.id()].colour);
    let plain = |place: Place, pos: Vec2, icon: Icon, ink: Ink| Waymark {
        place,
        pos,
        look: icon.id(),
        ink,
        countdown: None,
    };
    let mut marks = Vec::new();
    if world.structures().any(|(body, _)| body.tower().is_some()) {
        marks.push(plain(Place::Home, world.home(), Icon::Home, CYAN));
    }
    if let Some(heist) = &world.director().heist
        && let Some(thief) = world.bodies().get(heist.thief)
    {
        marks.push(plain(Place::Thief, thief.pos, Icon::Thief, YELLOW));
    }
    for boss in world.bosses() {
        if let Some(under_way) = boss.ordeal().and_then(|ordeal| ordeal.task.as_ref()) {
            marks.extend(under_way.rings.iter().map(|ring| Waymark {
                look: content[under_way.id].look,
                ..plain(Place::Task, ring.pos, Icon::Mark, CYAN)
            }));
        }
        marks.push(plain(Place::Boss, boss.pos, Icon::Skull, ORANGE));
    }
    for pickup in world.pickups() {
        if let Some(fades_at) = pickup.fades_at
            && let Some(prizes) = &rules.prizes
        {
            marks.push(Waymark {
                countdown: Some(countdown(world, fades_at, prizes.lasts.0)),
                ..plain(Place::Prize, pickup.pos, Icon::Prize, prize_ink)
            });
        }
    }
    for site in world.sites() {
        if let SiteKind::Altar(god) = site.kind
            && let Some(sinks_at) = site.sinks_at
            && let Some(altars) = &rules.altars
        {
            let ink = content[content[god].look].colour.into();
            marks.push(Waymark {
                countdown: Some(countdown(world, sinks_at, altars.lasts.0)),
                ..plain(Place::Altar, site.pos, Icon::Altar, ink)
            });
        }
    }
    for body in world.bodies().iter() {
        if body.enemy().is_some_and(|enemy| enemy.elite) {
            marks.push(plain(Place::Elite, body.pos, Icon::Crown, prize_ink));
        }
    }
    let rifts = &world.director().rifts;
    let ink_of = |rift: &Rift| tree_ink(world, Some(rift.breed.tree));
    for rift in rifts {
        if let Some(pos) = rift.pos {
            marks.push(plain(Place::Rift, pos, Icon::Rift, ink_of(rift)));
        }
    }
    // The one after those shows by its bearing, since its place is not yet chosen.
    let unannounced = rifts.iter().filter(|rift| rift.pos.is_none());
    if let Some(next) = unannounced.min_by_key(|rift| rift.opens_at) {
        let away = Vec2::from_angle(next.bearing) * rules.enemies.rift_distance.most.0;
        marks.push(Waymark {
            countdown: Some(countdown(world, next.opens_at, rules.run.round.0)),
            ..plain(
                Place::Rift,
                world.gold_orb().pos + away,
                Icon::Rift,
                ink_of(next),
            )
        });
    }
    marks
}

fn countdown(world: &World, until: Ticks, whole_seconds: f32) -> Countdown {
    let seconds = (until - world.now()).seconds();
    Countdown {
        seconds,
        share: seconds / whole_seconds,
    }
}

/// The others of a team, and what they have pointed out.
pub fn team_marks(world: &World, view: &View) -> Vec<Waymark> {
    let mark = |player, pos, look| Waymark {
        place: Place::Teammate,
        pos,
        look,
        ink: seat_ink(player),
        countdown: None,
    };
    let mut marks: Vec<_> = view
        .pings
        .iter()
        .map(|ping| mark(ping.by, ping.at, Icon::Pin.id()))
        .collect();
    for player in world.players() {
        let body = world.body_of(player.id);
        let icon = if body.is_alive() {
            Icon::Keeper
        } else {
            Icon::Skull
        };
        if player.id != view.player && !player.is_away {
            marks.push(mark(player.id, body.pos, icon.id()));
        }
    }
    marks
}
