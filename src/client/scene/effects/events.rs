//! Which effects each event makes.

use super::popups::{Blame, Harm};
use super::{Effects, LastHit, POP_SECONDS, Visual};
use crate::base::{BodyId, Id, PlayerId, Vec2};
use crate::client::art::{CYAN, DIM, Ink, ORANGE, SKY, WHITE, YELLOW};
use crate::client::scene::Camera;
use crate::client::scene::loot::gem_ink;
use crate::client::symbols::tree_ink;
use crate::client::wording::culprit;
use crate::content::Look;
use crate::sim::{Body, Event, Remains, Side, World};
use crate::store::Settings;

/// In tiles.
const HURT_SHAKE: f32 = 0.1;
const NAMED_BELOW: f32 = 2.3;

/// Who last hurt a body from one side, if it is a player's or the orb.
fn blame_for(world: &World, target: BodyId, own_side: bool) -> Option<Blame> {
    let body_of = |victim| match victim {
        Some(player) => world.player(player).body,
        None => world.orb().body,
    };
    let mut blows = world.tally().last_blows.iter().rev();
    let blow = blows.find(|blow| blow.own_side == own_side && body_of(blow.victim) == target)?;
    Some(Blame {
        culprit: culprit(world.content(), blow.credit),
        hurt_the_orb: blow.victim.is_none(),
    })
}

impl Effects {
    pub fn on_event(
        &mut self,
        world: &World,
        viewer: PlayerId,
        event: &Event,
        settings: &Settings,
        camera: &Camera,
    ) {
        let content = world.content();
        let particles = settings.particles.min(100) as f32 / 100.0;
        let flashes = settings.flashes.min(100) as f32 / 100.0;
        let ink_of = |look: Id<Look>| Ink::from(content[look].colour);
        if let Event::Hit {
            target,
            own_side: false,
            ..
        } = *event
            && world
                .bodies()
                .get(target)
                .and_then(Body::structure)
                .is_some()
        {
            self.popups.note_assault(target);
        }
        match *event {
            Event::Cast { .. }
            | Event::Streak { .. }
            | Event::Burst { .. }
            | Event::ShotEnded { .. } => self.on_attack_event(world, event, camera, flashes),
            Event::Hit {
                target,
                at,
                amount,
                critical,
                own_side,
            } if camera.sees(at, 1.0) => {
                let victim = world.bodies().get(target);
                let is_keeper = victim.is_some_and(|body| body.side == Side::Keepers);
                let harm = if own_side {
                    Harm::OwnSide
                } else if is_keeper {
                    Harm::Taken
                } else {
                    Harm::Dealt
                };
                let hit = LastHit {
                    when: self.seconds,
                    brightness: flashes,
                };
                self.hits.insert(target.serial, hit);
                if target == world.player(viewer).body {
                    self.hurt_at = self.seconds;
                    self.hurt_by = harm;
                    self.shake = self.shake.max(HURT_SHAKE);
                }
                // A number over a structure or a summon would be taken for the player's.
                let is_underling =
                    |body: Body| body.structure().is_some() || body.summon().is_some();
                if !victim.is_some_and(is_underling) {
                    let blame = blame_for(world, target, own_side);
                    // Over the player it would hide the orb that they carry.
                    let place = match blame {
                        Some(_) => at + Vec2::new(0.0, NAMED_BELOW),
                        None => at,
                    };
                    let percent = settings.damage_numbers;
                    self.popups
                        .add_damage(place, amount, harm, critical, blame, percent);
                }
                self.shatter(at, 0.4 * particles, 4.0, harm.ink());
            }
            Event::Missed { at, why } if settings.damage_numbers > 0 && camera.sees(at, 0.0) => {
                self.popups.add_words(at, content.text.of("miss", why), DIM)
            }
            Event::Died {
                at,
                radius,
                remains,
            } if camera.sees(at, 2.0) => {
                let ink = match remains {
                    Remains::Enemy(tree) => tree_ink(world, tree),
                    Remains::Other(look) => ink_of(look),
                    Remains::Structure(part) => ink_of(content.part(part).look),
                    Remains::Keeper => WHITE,
                };
                let count = (2.0 + radius * 10.0) * particles;
                self.add(Visual::Pop { radius }, at, ink, POP_SECONDS);
                self.stain(at, radius * 3.5, ink);
                self.shatter(at, count, 4.0 + radius * 5.0, ink);
                self.flash(at, radius * 4.0, ink.fade(0.7 * flashes), 0.2);
            }
            Event::Exploded { at, radius } => {
                self.ripple(at, radius, ORANGE);
                self.flash(at, radius * 1.6, ORANGE.mix(YELLOW, 0.4).fade(flashes), 0.4);
                self.shatter(at, 16.0 * particles, 12.0, ORANGE);
                self.shake = self.shake.max(0.35 - at.distance(camera.centre) * 0.015);
            }
            Event::ShruggedOff { at, radius } => {
                self.ripple(at, radius * 1.5, WHITE);
                self.popups
                    .add_words(at, content.text.get("miss.shrugged_off").into(), WHITE);
            }
            Event::Teleported { from, to } => {
                for at in [from, to] {
                    self.ripple(at, 1.5, CYAN);
                }
            }
            Event::Collected {
                player,
                colour,
                from,
            } => {
                let bearing = (from - world.body_of(player).pos).angle();
                self.add(
                    Visual::Homing { player, bearing },
                    from,
                    gem_ink(colour),
                    0.45,
                );
            }
            Event::Summoned(at) | Event::MachineDone(at) => self.ripple(at, 1.2, WHITE),
            Event::Built { at, part, .. } => self.ripple(at, 1.7, ink_of(content.part(part).look)),
            Event::Improved { at, with, .. } => self.ripple(at, 1.7, with.into()),
            Event::Levelled { at, level } => {
                self.ripple(at, 2.0, CYAN);
                self.popups
                    .add_words(at, content.text.fill("side.level", &[&level]), WHITE);
            }
            Event::Stole(at) => {
                self.popups
                    .add_words(at, content.text.get("notice.stolen").into(), SKY)
            }
            _ => {
                self.on_orb_event(world, event, camera, flashes);
                self.on_horde_event(world, event, particles, flashes);
            }
        }
    }
}
