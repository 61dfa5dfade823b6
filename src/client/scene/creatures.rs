//! Enemies, bosses and summons.

use crate::base::{Id, Vec2};
use crate::client::art::{BLACK, Blank, CYAN, Ink, RIGHT, WHITE, YELLOW};
use crate::client::scene::Painter;
use crate::client::symbols::{Icon, tree_ink};
use crate::content::{Look, OrbColour, Tag};
use crate::sim::{Body, Enemy, Role, Side};

/// Past this many enemies, their marks and health bars would only be noise.
const CROWD: u32 = 600;

impl Painter<'_> {
    pub(super) fn horde(&mut self) {
        for body in self
            .world
            .bodies()
            .iter()
            .filter(|body| self.camera.sees(body.pos, body.radius + 1.0))
        {
            match body.role() {
                Role::Enemy(enemy) => self.enemy(body, enemy),
                Role::Boss(fight) => self.creature(body, self.content[fight.boss].look),
                Role::Summon(summon) => self.creature(body, self.content[summon.creature].look),
                _ => {}
            }
        }
    }

    fn enemy(&mut self, body: Body, enemy: &Enemy) {
        let shape = &self.content[enemy.shape];
        let tree = enemy.breed.map(|breed| breed.tree);
        let mut at = self.place_of(body);
        let is_hidden = body.tags.has(Tag::Cloaked) && !self.world.crowds().is_on_radar(body.pos);
        let own = if body.side == Side::Keepers {
            CYAN
        } else {
            tree_ink(self.world, tree)
        };
        let ink = own
            .mix(WHITE, self.effects.flash_of(body.id))
            .fade(if is_hidden { 0.4 } else { 1.0 });
        let radius = self.px(body.radius);
        let stretch = shape.length.0.sqrt();
        if body.tags.has(Tag::Flying) {
            self.canvas.blank(
                Blank::Glow,
                at + Vec2::new(0.0, radius),
                radius * 2.0,
                BLACK,
            );
            at.y -=
                self.px(0.35 + 0.08 * (self.canvas.seconds * 6.0 + body.id.serial as f32).sin());
        }
        self.canvas.sprite(
            shape.look,
            at,
            Vec2::new(radius * stretch, radius / stretch),
            body.facing,
            ink,
        );
        if let Some((spots, directions)) = body.weak_spots(self.content) {
            for direction in directions {
                let middle = direction.angle();
                let half = spots.width.radians() / 2.0;
                if half > 0.7 {
                    self.canvas.arc(
                        at,
                        radius,
                        (middle - half * 0.5, middle + half * 0.5),
                        self.hair() * 1.6,
                        YELLOW,
                    )
                } else {
                    self.canvas.icon(
                        Icon::WeakSpot.id(),
                        at + direction * radius,
                        self.px(0.16),
                        1.0,
                    )
                }
            }
        }
        if self.world.crowds().enemies > CROWD {
            return;
        }
        if let Some(tree) = tree
            .filter(|tree| tree.0 > 0)
            .and_then(|tree| self.world.director().trees.get(tree.index()))
        {
            self.canvas.sprite(
                self.content[tree.lineage].look,
                at,
                Vec2::splat(radius * 0.35),
                RIGHT,
                ink,
            );
        }
        if enemy.level > 1 {
            self.canvas.ring(
                at,
                radius * 1.35,
                self.hair() * 1.4,
                Ink::from(OrbColour::Blue),
            );
        }
        if body.health_share() < 0.99
            && (body.radius > 0.5 || body.unhurt_for(self.world.now()).seconds() < 1.0)
        {
            self.health_bar(
                at - Vec2::new(0.0, radius + self.px(0.2)),
                radius * 1.8,
                body.health_share(),
                own,
            );
        }
        self.statuses(body, at - Vec2::new(0.0, radius));
    }

    pub(super) fn creature(&mut self, body: Body, look: Id<Look>) {
        let at = self.place_of(body);
        let radius = self.px(body.radius.max(0.3));
        let ink = self
            .canvas
            .ink_of(look)
            .mix(WHITE, self.effects.flash_of(body.id) * 0.5);
        self.canvas.glow(at, radius * 2.4, ink.fade(0.25));
        let is_turret = body.speed == 0.0 && body.summon().is_some();
        let facing = match body.mounts().first() {
            Some(mount) if is_turret => Vec2::from_angle(mount.state.angle),
            _ => body.facing,
        };
        // Facing left it is mirrored, or it would be upside down.
        self.canvas.sprite(
            look,
            at,
            Vec2::new(1.0, facing.x.signum()) * (radius * 1.1),
            facing,
            ink,
        );
        self.statuses(body, at - Vec2::new(0.0, radius));
    }

    pub(super) fn statuses(&mut self, body: Body, above: Vec2) {
        let shown = body.statuses().len().min(4);
        for (n, affliction) in body.statuses().iter().take(shown).enumerate() {
            let offset =
                Vec2::new((n as f32 - (shown - 1) as f32 / 2.0) * 0.42, -0.42) * self.px(1.0);
            self.canvas.icon(
                self.content[affliction.status].look,
                above + offset,
                self.px(0.19),
                1.0,
            );
        }
    }
}
