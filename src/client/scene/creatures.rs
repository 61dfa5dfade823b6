//! Enemies, bosses, summons, the players and the gold orb.

use super::prelude::*;

/// Past this many enemies, their marks and health bars would only be noise.
const CROWD: u32 = 600;

pub fn tree_ink(world: &World, tree: Option<TreeId>) -> Ink {
    let content = world.content();
    tree.and_then(|tree| world.director.trees.get(tree.index()))
        .map_or(PINK, |tree| content[content[tree.lineage].look].colour.into())
}

impl Painter<'_> {
    pub(super) fn horde(&mut self) {
        for body in self.world.bodies.iter().filter(|body| self.camera.sees(body.pos, body.radius + 1.0)) {
            match &body.role {
                Role::Enemy(enemy) => self.enemy(body, enemy),
                Role::Boss(fight) => self.creature(body, self.content[fight.boss].look),
                Role::Summon(summon) => self.creature(body, self.content[summon.creature].look),
                _ => {}
            }
        }
    }

    fn enemy(&mut self, body: &Body, enemy: &Enemy) {
        let (shape, tree, mut at) =
            (&self.content[enemy.shape], enemy.breed.map(|breed| breed.tree), self.place_of(body));
        let is_hidden = body.tags.has(Tag::Cloaked) && !self.world.crowds.is_on_radar(body.pos);
        let own = if body.side == Side::Keepers { CYAN } else { tree_ink(self.world, tree) };
        let ink = own.mix(WHITE, self.effects.flash_of(body.id)).fade(if is_hidden { 0.4 } else { 1.0 });
        let (radius, stretch) = (self.px(body.radius), shape.length.0.sqrt());
        if body.tags.has(Tag::Flying) {
            self.canvas.blank(Blank::Glow, at + Vec2::new(0.0, radius), radius * 2.0, BLACK);
            at.y -= self.px(0.35 + 0.08 * (self.canvas.seconds * 6.0 + body.id.serial as f32).sin());
        }
        self.canvas.sprite(shape.look, at, Vec2::new(radius * stretch, radius / stretch), body.facing, ink);
        if let Some((spots, directions)) = body.weak_spots(self.content) {
            for direction in directions {
                let (middle, half) = (direction.angle(), spots.width.radians() / 2.0);
                if half > 0.7 {
                    self.canvas.arc(at, radius, (middle - half * 0.5, middle + half * 0.5), self.hair() * 1.6, YELLOW)
                } else {
                    self.canvas.icon(Icon::WeakSpot.id(), at + direction * radius, self.px(0.16), 1.0)
                }
            }
        }
        if self.world.crowds.enemies > CROWD {
            return;
        }
        if let Some(tree) = tree.filter(|tree| tree.0 > 0).and_then(|tree| self.world.director.trees.get(tree.index()))
        {
            self.canvas.sprite(self.content[tree.lineage].look, at, Vec2::splat(radius * 0.35), RIGHT, ink);
        }
        if enemy.level > 1 {
            self.canvas.ring(at, radius * 1.35, self.hair() * 1.4, Ink::from(OrbColour::Blue));
        }
        if body.health_share() < 0.99 && (body.radius > 0.5 || body.unhurt_for(self.world.now).seconds() < 1.0) {
            self.health_bar(at - Vec2::new(0.0, radius + self.px(0.2)), radius * 1.8, body.health_share(), own);
        }
        self.statuses(body, at - Vec2::new(0.0, radius));
    }

    fn creature(&mut self, body: &Body, look: Id<Look>) {
        let (at, radius) = (self.place_of(body), self.px(body.radius.max(0.3)));
        let ink = self.canvas.ink_of(look).mix(WHITE, self.effects.flash_of(body.id) * 0.5);
        self.canvas.glow(at, radius * 2.4, ink.fade(0.25));
        let facing = body
            .mounts
            .first()
            .filter(|_| body.speed == 0.0 && body.summon().is_some())
            .map_or(body.facing, |mount| Vec2::from_angle(mount.state.angle));
        // Facing left it is mirrored, or it would be upside down.
        self.canvas.sprite(look, at, Vec2::new(1.0, facing.x.signum()) * (radius * 1.1), facing, ink);
        self.statuses(body, at - Vec2::new(0.0, radius));
    }

    pub(super) fn statuses(&mut self, body: &Body, above: Vec2) {
        let shown = body.statuses.len().min(4);
        for (n, affliction) in body.statuses.iter().take(shown).enumerate() {
            let offset = Vec2::new((n as f32 - (shown - 1) as f32 / 2.0) * 0.42, -0.42) * self.px(1.0);
            self.canvas.icon(self.content[affliction.status].look, above + offset, self.px(0.19), 1.0);
        }
    }

    pub(super) fn keepers(&mut self) {
        self.world
            .players
            .iter()
            .filter(|player| self.world.body_of(player.id).is_alive())
            .for_each(|player| self.figure(player));
        let (orb, is_carried) = (self.world.gold_orb(), self.world.orb.carrier.is_some());
        if orb.is_alive() {
            let lift = if is_carried { 1.05 } else { 0.0 } + 0.06 * (self.canvas.seconds * 3.0).sin();
            let at = self.place_of(orb) - Vec2::new(0.0, self.px(lift));
            self.canvas.gold_orb(at, self.px(if is_carried { 0.3 } else { orb.radius }));
            if orb.health_share() < 0.995 {
                self.canvas.gauge(
                    at,
                    self.px(0.6),
                    orb.health_share(),
                    self.px(0.09),
                    GOLD.mix(RED, self.effects.flash_of(orb.id)),
                );
            }
        }
    }

    /// The player, with what they wear, and their weapon in its pose.
    fn figure(&mut self, player: &Player) {
        let (body, unit) = (self.world.body_of(player.id), self.px(1.0));
        let (at, ink) = (self.place_of(body), WHITE.mix(RED, self.effects.flash_of(body.id)));
        self.canvas.blank(Blank::Glow, at, unit * 1.6, BLACK.fade(0.9));
        self.canvas.glow(at, unit * 1.3, WHITE.fade(0.22));
        for n in (1..5u8).filter(|_| player.motion.dash.is_some()) {
            self.canvas.disc(at - body.stride * (unit * f32::from(n)), unit * 0.3, SKY.fade(0.4 / f32::from(n)));
        }
        if let Some((_, arrives)) = player.motion.recall {
            self.canvas.gauge(
                at,
                unit,
                1.0 - (arrives - self.world.now).seconds() / self.content.rules.hero.recall.0.max(0.1),
                unit * 0.1,
                CYAN,
            );
        }
        if let Some(form) = player.form {
            return self.creature(body, self.content[form.creature].look);
        }
        let pace = (self.canvas.seconds * 14.0).sin() * (body.stride.length() * 14.0).min(1.0);
        [-1.0, 1.0].into_iter().for_each(|side: f32| {
            self.canvas.disc(at + Vec2::new(side * 0.13, 0.42 + side * pace * 0.08) * unit, unit * 0.1, ink)
        });
        let torso = Rect::around(at + Vec2::new(0.0, unit * 0.08), unit * 0.48, unit * 0.62);
        self.canvas.rounded(torso, unit * 0.22, None, DIM);
        self.canvas.rounded(torso, unit * 0.22, Some(unit * 0.08), ink);
        self.canvas.disc(at - Vec2::new(0.0, unit * 0.36), unit * 0.23, ink);
        for (slot, item) in &player.worn {
            let look = self.content[item.gear].look;
            let (offset, size) = match slot {
                GearSlot::Head => ((0.0, -0.46), 0.27),
                GearSlot::Torso => ((0.0, 0.02), 0.24),
                GearSlot::Arms => ((-0.33, -0.05), 0.17),
                GearSlot::Hands => ((0.33, 0.12), 0.15),
                GearSlot::Legs => ((0.0, 0.32), 0.17),
                GearSlot::Feet => ((0.0, 0.52), 0.17),
                GearSlot::Weapon => continue,
            };
            self.canvas.icon(look, at + Vec2::from(offset) * unit, unit * size, 1.0);
        }
        self.weapon(player, body, at);
        self.statuses(body, at - Vec2::new(0.0, unit * 1.2));
    }

    fn weapon(&mut self, player: &Player, body: &Body, at: Vec2) {
        let (pose, strength) = self.effects.pose_of(body.id);
        let (turn, reach) = match pose {
            _ if body.tags.has(Tag::Blocking) => (PI / 2.0, 0.0),
            Pose::Swing => ((strength - 0.5) * 2.4 * strength.ceil(), 0.15 * strength),
            Pose::Shoot => (0.0, -0.2 * strength),
            Pose::Cast => (-1.2 * strength, 0.1 * strength),
            Pose::Block => (PI / 2.0 * strength, 0.0),
            Pose::Instant => (0.0, 0.0),
        };
        let item = player.worn.get(&GearSlot::Weapon);
        let (look, facing) = (
            item.map_or(Icon::Hand.id(), |item| self.content[item.gear].look),
            Vec2::from_angle(turn).turned_along(body.facing),
        );
        let hand = at + if pose == Pose::Swing { facing } else { body.facing } * self.px(0.62 + reach);
        if item.is_some_and(|item| item.rune.is_some()) {
            self.canvas.glow(hand, self.px(0.8), VIOLET.fade(0.6));
        }
        self.canvas.sprite(
            look,
            hand,
            Vec2::splat(self.px(if item.is_some() { 0.38 } else { 0.18 })),
            facing,
            self.canvas.ink_of(look),
        );
    }
}
