//! Walking, dashing and recalling.

use crate::sim::prelude::*;

impl Controls {
    pub fn heading(&self) -> Vec2 {
        Vec2::new(self.walk.0.into(), self.walk.1.into()).unit()
    }
}

impl World {
    pub(in crate::sim) fn move_players(&mut self) {
        for id in (0..self.players.len() as u8).map(PlayerId) {
            if self.body_of(id).is_alive() {
                self.move_player(id);
                self.carry_on_recall(id);
            }
        }
    }

    fn move_player(&mut self, id: PlayerId) {
        let (rules, player) = (self.rules(), &mut self.players[id.index()]);
        let body = &mut self.bodies[player.body];
        let refill = DT / body.stat(Stat::DashRecharge, 0.0).max(0.1);
        player.motion.dashes =
            (player.motion.dashes + refill).min(body.amount(Stat::DashCharges, 0.0).round());
        let heading = body.bewildered(player.controls.heading(), self.now);
        if heading != Vec2::ZERO {
            player.motion.last_heading = heading;
        }
        let burden = if self.orb.carrier == Some(id) {
            1.0 - rules.orb.carrying_slows.0
        } else {
            1.0
        };
        let step = match player.motion.dash {
            Some((direction, _)) => {
                direction * (rules.hero.dash_distance.0 / rules.hero.dash_time.ticks().0 as f32)
            }
            None => heading * (body.speed * burden * DT),
        };
        let to = self.lots.slide(
            body.pos,
            step + body.take_shove(),
            body.radius,
            Mover::Player,
        );
        (body.stride, body.pos) = ((to - body.pos).capped(MAX_STRIDE), to);
        body.facing = (player.controls.aim.point() - to + body.facing * 1e-3).unit();
        if let Some((direction, _)) = player
            .motion
            .dash
            .take_if(|&mut (_, ends)| self.now + Ticks(1) >= ends)
        {
            self.announce_move(id, Moment::DashEnd, Move::Dash, Scene::at(to, direction));
        }
    }

    pub(in crate::sim) fn dash(&mut self, id: PlayerId) -> Verdict {
        let (player, body) = (self.player(id), self.body_of(id));
        require(!body.tags.has(Tag::Stunned), Refusal::Held)?;
        require(
            player.motion.dashes >= 1.0 && player.motion.dash.is_none(),
            Refusal::NoDash,
        )?;
        let direction = Some(player.controls.heading())
            .filter(|&heading| heading != Vec2::ZERO)
            .unwrap_or(body.facing);
        let (at, shielded_until) = (
            body.pos,
            self.now + Ticks::from_seconds(body.amount(Stat::DashShield, 0.0)),
        );
        let ends = self.now + self.rules().hero.dash_time.ticks();
        let player = self.player_mut(id);
        (
            player.motion.dashes,
            player.motion.dash,
            player.shielded_until,
        ) = (
            player.motion.dashes - 1.0,
            Some((direction, ends)),
            shielded_until,
        );
        self.events.push(Event::Dashed);
        self.announce_move(id, Moment::Dash, Move::Dash, Scene::at(at, direction));
        Ok(())
    }

    pub(super) fn announce_move(&mut self, id: PlayerId, moment: Moment, slot: Move, scene: Scene) {
        let cause = Source {
            slot: Some(slot),
            ..self.source_of(self.body_of(id), None)
        };
        self.announce(cause.owner, moment, scene, Some(&cause));
    }

    pub(in crate::sim) fn begin_recall(&mut self, id: PlayerId, tile: Tile) -> Verdict {
        require(self.orb.carrier != Some(id), Refusal::CarryingOrb)?;
        let tower = self
            .structure_at(tile)
            .filter(|(body, _)| body.tower().is_some())
            .ok_or(Refusal::NotATower)?
            .0
            .id;
        self.player_mut(id).motion.recall =
            Some((tower, self.now + self.rules().hero.recall.ticks()));
        Ok(())
    }

    fn carry_on_recall(&mut self, id: PlayerId) {
        let player = self.player(id);
        let Some((tower, arrives)) = player.motion.recall else {
            return;
        };
        let is_still = player.controls.walk == (0, 0)
            && player.motion.dash.is_none()
            && self.orb.carrier != Some(id);
        match self
            .bodies
            .living(tower)
            .map(|tower| tower.pos)
            .filter(|_| is_still)
        {
            Some(_) if self.now < arrives => return,
            Some(pos) => self.teleport(player.body, pos),
            None => {}
        }
        self.player_mut(id).motion.recall = None;
    }
}
