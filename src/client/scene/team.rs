//! Teammates: their names, the fallen, and the places that they point out.

use super::labels::Urgency;
use crate::base::{PlayerId, Vec2};
use crate::client::art::{GOLD, RIGHT, WHITE};
use crate::client::keeper_figure::KeeperFigure;
use crate::client::scene::Painter;
use crate::client::symbols::{Icon, seat_ink};
use crate::client::wording::player_name;

pub struct Ping {
    pub by: PlayerId,
    pub at: Vec2,
    /// In real seconds.
    pub age: f32,
}

impl Ping {
    pub const LASTS: f32 = 5.0;
}

impl Painter<'_> {
    pub(super) fn team(&mut self, pings: &[Ping]) {
        let world = self.world;
        if world.players().len() == 1 {
            return;
        }
        for player in world.players().iter().filter(|player| !player.is_away) {
            let body = world.body_of(player.id);
            let at = self.place_of(body);
            let ink = seat_ink(player.id);
            if body.is_alive() {
                self.canvas.ring(at, self.px(1.1), self.px(0.08), ink);
            } else {
                let mut figure = KeeperFigure::of(self.content, player);
                figure.flash = 0.7;
                figure.draw(self.canvas, at, self.px(0.45));
                self.canvas
                    .ring(at, self.px(1.1), self.px(0.05), ink.fade(0.5));
                self.canvas
                    .gauge(at, self.px(1.1), player.raised, self.px(0.16), GOLD);
                let above = at - Vec2::new(0.0, self.px(1.7));
                self.canvas.sprite(
                    Icon::Skull.id(),
                    above,
                    Vec2::splat(self.px(0.4)),
                    RIGHT,
                    WHITE,
                );
            }
            if player.id != self.player {
                let below = at + Vec2::new(0.0, self.px(2.2));
                self.label(
                    Urgency::Name,
                    &player_name(world, player.id),
                    below,
                    13.0,
                    ink,
                );
            }
        }
        for ping in pings {
            let (at, ink) = (self.at(ping.at), seat_ink(ping.by));
            let ripple = ping.age.fract();
            self.canvas.ring(
                at,
                self.px(0.4 + 2.0 * ripple),
                self.px(0.12),
                ink.fade(1.0 - ripple),
            );
            self.canvas
                .sprite(Icon::Pin.id(), at, Vec2::splat(self.px(0.6)), RIGHT, ink);
        }
    }
}
