//! Enemies and summons.

use crate::base::{Id, Vec2};
use crate::client::art::{BLACK, Blank, CYAN, EDGE, Ink, RIGHT, WHITE, YELLOW};
use crate::client::scene::Painter;
use crate::client::scene::labels::Urgency;
use crate::client::symbols::{Icon, tree_ink};
use crate::content::{Look, OrbColour, Tag};
use crate::sim::{Body, Breed, Enemy, Role, Side, World};
use std::collections::BTreeMap;

/// Past this many enemies on the screen, their health bars and statuses would only be noise.
const CROWD: usize = 120;
/// Past this many, each is only a body with eyes.
const THRONG: usize = 900;
/// Enemies are drawn this much larger than they are, and an elite larger still.
const ENEMY_SCALE: f32 = 1.15;
const ELITE_SCALE: f32 = 1.35;
/// How far an enemy gives way to the dark. Its eyes never do.
const SINKS_IN_THE_DARK: f32 = 0.3;
/// An enemy shows this many of its upgrades at most, and none when more than this many are on the screen.
const UPGRADES_WORN: usize = 2;
const DRESSED: usize = 400;
/// They are faint, so that its tree's colour still comes first.
const WORN_OPACITY: f32 = 0.55;

/// A crush begins at the first of these many on a tile, and is full at the second.
const CRUSH: (f32, f32) = (1.5, 4.5);
/// In a full crush, each is one of three shades, of which the darkest is this dark.
const CRUSH_SHADE: f32 = 0.55;

const CLOAK_DIMS: f32 = 0.5;
/// How near to white a hit turns an enemy. One under constant fire must still show its colour.
const STRONGEST_FLASH: f32 = 0.55;

/// How an enemy shows in this frame. Lengths are in pixels.
struct Figure {
    at: Vec2,
    radius: f32,
    half: Vec2,
    ink: Ink,
    flash: f32,
    /// From 1 where it stands alone, to 0 in a crush.
    room: f32,
}

/// What the enemies of one breed wear.
#[derive(Default)]
struct Livery {
    adjectives: Vec<Id<Look>>,
    /// Those of the upgrades that it has most ranks of, and of equals the latest.
    upgrades: Vec<Id<Look>>,
}

impl Livery {
    fn of(world: &World, breed: Breed) -> Livery {
        let content = world.content();
        let tree = world.director().tree(breed.tree);
        let bought = tree.first_purchases(breed.purchases).iter().rev();
        let mut ranks: Vec<(Id<Look>, u32)> = Vec::new();
        for look in bought.filter_map(|&id| content[id].look) {
            match ranks.iter_mut().find(|(each, _)| *each == look) {
                Some((_, count)) => *count += 1,
                None => ranks.push((look, 1)),
            }
        }
        ranks.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        ranks.truncate(UPGRADES_WORN);
        let adjectives = tree.adjectives.iter();
        Livery {
            adjectives: adjectives.filter_map(|&id| content[id].look).collect(),
            upgrades: ranks.into_iter().map(|(look, _)| look).collect(),
        }
    }
}

impl Painter<'_> {
    pub(super) fn horde(&mut self) {
        let mut enemies = Vec::new();
        let mut elites = Vec::new();
        let mut others = Vec::new();
        let mut liveries = BTreeMap::new();
        for body in self.world.bodies().iter() {
            if !self.camera.sees(body.pos, body.radius + 1.0) {
                continue;
            }
            if let Some(enemy) = body.enemy() {
                let livery = || enemy.breed.map(|breed| Livery::of(self.world, breed));
                liveries
                    .entry(enemy.breed)
                    .or_insert_with(|| livery().unwrap_or_default());
            }
            match body.role() {
                Role::Enemy(enemy) if enemy.thief => {}
                Role::Enemy(enemy) if enemy.elite => elites.push((body, enemy)),
                Role::Enemy(enemy) => enemies.push((body, enemy)),
                Role::Summon(summon) => others.push((body, self.content[summon.creature].look)),
                _ => {}
            }
        }
        let count = enemies.len();
        if count <= THRONG {
            for &(body, _) in &enemies {
                self.shadow_of(body);
            }
            // Under every body, so that nobody's wings or spikes cross a neighbour's rim.
            for &(body, enemy) in &enemies {
                self.mien(body, enemy, &liveries[&enemy.breed]);
            }
        }
        for &(body, enemy) in &enemies {
            self.enemy(body, enemy, &liveries[&enemy.breed], count);
        }
        if count <= THRONG {
            self.name_swarms(enemies.iter().map(|&(body, _)| body));
        }
        for (body, enemy) in elites {
            self.elite(body, enemy, &liveries[&enemy.breed]);
        }
        for (body, look) in others {
            self.creature(body, look);
        }
    }

    /// In the orb's light, a shadow points away from it.
    fn shadow_of(&mut self, body: Body) {
        let warmth = self.lighting.warmth_at(body.pos);
        let at = self.place_of(body);
        let radius = self.px(body.radius);
        if body.tags.has(Tag::Flying) {
            self.canvas.blank(
                Blank::Glow,
                at + Vec2::new(0.0, radius),
                radius * 2.0,
                BLACK,
            );
        } else if warmth > 0.0 {
            let tip = at + (at - self.orb_place()).unit() * (radius * 9.0);
            self.canvas
                .ray(at, tip, radius * 4.5, BLACK.fade(warmth * 2.5));
        }
    }

    fn elite(&mut self, body: Body, enemy: &Enemy, livery: &Livery) {
        let at = self.place_of(body);
        let radius = self.px(body.radius * ELITE_SCALE);
        let ink = self.canvas.ink_of(Icon::Prize.id());
        self.canvas.disc(at, radius * 1.5, BLACK.fade(0.7));
        self.canvas.glow(at, radius * 4.0, ink.fade(0.5));
        self.canvas.blank(Blank::Hoop, at, radius * 1.6, ink);
        self.mien(body, enemy, livery);
        self.enemy(body, enemy, livery, 0);
        let above = at - Vec2::new(0.0, radius * 1.6 + self.px(0.4));
        self.canvas.solid_sprite(
            Icon::Crown.id(),
            above,
            Vec2::splat(self.px(0.42)),
            RIGHT,
            ink,
        );
        let words = self.content.text.get("field.elite");
        let over_crown = above - Vec2::new(0.0, self.px(0.85));
        self.label(Urgency::Name, words, over_crown, 11.0, ink);
    }

    fn colour_of(&self, body: Body, enemy: &Enemy) -> Ink {
        if body.side == Side::Keepers {
            CYAN
        } else {
            tree_ink(self.world, enemy.breed.map(|breed| breed.tree))
        }
    }

    fn figure_of_enemy(&self, body: Body, enemy: &Enemy) -> Figure {
        let shape = &self.content[enemy.shape];
        let own = self.colour_of(body, enemy);
        // Where they press together, flashes and finery would run over their rims and melt them into one blot.
        let crush = if enemy.elite {
            0.0
        } else {
            self.crush_at(body.pos)
        };
        let flash = self.effects.flash_of(body.id) * STRONGEST_FLASH * (1.0 - 0.6 * crush);
        let shade = CRUSH_SHADE * crush * (body.id.serial % 3) as f32 / 2.0;
        let ink = self
            .lighting
            .lit(own.mix(WHITE, 0.12), body.pos, SINKS_IN_THE_DARK);
        // A cloak dims it. If it were see-through, a crowd of them would have no outlines.
        let is_hidden = body.tags.has(Tag::Cloaked) && !self.world.crowds().is_on_radar(body.pos);
        let ink = ink.mix(EDGE, if is_hidden { CLOAK_DIMS } else { 0.0 });
        let ink = ink.mix(BLACK, shade).mix(WHITE, flash);
        let scale = if enemy.elite {
            ELITE_SCALE
        } else {
            ENEMY_SCALE
        };
        let radius = self.px(body.radius * scale);
        let mut at = self.place_of(body);
        if body.tags.has(Tag::Flying) {
            at.y -=
                self.px(0.35 + 0.08 * (self.canvas.seconds * 6.0 + body.id.serial as f32).sin());
        }

        // It squashes and stretches as it walks, and swells when it is hit.
        let step = (self.effects.seconds() * 11.0 + body.id.serial as f32).sin();
        let gait = if body.stride == Vec2::ZERO {
            1.0
        } else {
            1.0 + 0.06 * step
        };
        let stretch = shape.length.0.sqrt() * gait;
        let half = Vec2::new(radius * stretch, radius / stretch) * (1.0 + 0.25 * flash);
        Figure {
            at,
            radius,
            half,
            ink,
            flash,
            room: 1.0 - crush,
        }
    }

    /// What its adjectives add round its body.
    fn mien(&mut self, body: Body, enemy: &Enemy, livery: &Livery) {
        if livery.adjectives.is_empty() {
            return;
        }
        let figure = self.figure_of_enemy(body, enemy);
        if figure.room <= 0.0 {
            return;
        }
        let ink = figure.ink.fade(figure.room);
        for &look in &livery.adjectives {
            self.canvas
                .sprite(look, figure.at, figure.half * 2.0, body.facing, ink);
        }
    }

    /// `crowd` is how many are on the screen with it.
    fn enemy(&mut self, body: Body, enemy: &Enemy, livery: &Livery, crowd: usize) {
        let Figure {
            at,
            radius,
            half,
            ink,
            flash,
            room,
        } = self.figure_of_enemy(body, enemy);
        let tree = enemy.breed.map(|breed| breed.tree);
        let look = self.content[enemy.shape].look;
        self.canvas.solid_sprite(look, at, half, body.facing, ink);
        if flash > 0.0 {
            self.canvas.disc(at, radius * 0.7, WHITE.fade(flash * 0.55));
        }
        self.gaze(body, at, radius, ink);
        if crowd > THRONG || room <= 0.0 {
            return;
        }

        if crowd <= DRESSED {
            for &look in &livery.upgrades {
                let ink = self.canvas.ink_of(look).fade(WORN_OPACITY * room);
                self.canvas.sprite(look, at, half * 2.0, body.facing, ink);
            }
        }
        self.weak_spots(body, at, radius);
        if let Some(tree) = tree.filter(|tree| tree.0 > 0)
            && let Some(tree) = self.world.director().trees.get(tree.index())
        {
            let back = at - (self.orb_place() - at).unit() * (radius * 0.28);
            let look = self.content[tree.lineage].look;
            self.canvas
                .sprite(look, back, Vec2::splat(radius * 0.28), RIGHT, ink);
        }
        if enemy.level > 1 {
            self.canvas
                .blank(Blank::Hoop, at, radius * 1.45, Ink::from(OrbColour::Blue));
        }
        let is_large = body.radius > 0.5 || enemy.elite;
        let is_freshly_hurt = body.unhurt_for(self.world.now()).seconds() < 1.0;
        if body.health_share() < 0.99 && (is_large || (is_freshly_hurt && crowd <= CROWD)) {
            let above = at - Vec2::new(0.0, radius + self.px(0.2));
            let own = self.colour_of(body, enemy);
            self.health_bar(above, radius * 1.8, body.health_share(), own);
        }
        if crowd <= CROWD {
            self.statuses(body, at - Vec2::new(0.0, radius));
        }
    }

    /// From 0 where a body has room, to 1 where others cover it on all sides.
    fn crush_at(&self, pos: Vec2) -> f32 {
        let count = self.world.crowds().creatures.count_at(pos) as f32;
        let (least, most) = CRUSH;
        ((count - least) / (most - least)).clamp(0.0, 1.0)
    }

    /// Every eye follows the orb. When it is taken up, the call goes through the horde and each points the way.
    fn gaze(&mut self, body: Body, at: Vec2, radius: f32, ink: Ink) {
        let line = self.orb_place() - at;
        let toward = line.unit();
        let alarm = self.effects.alarm_at(line.length() / self.camera.tile);
        let size = Vec2::splat(radius * (0.5 + 0.25 * alarm));
        self.canvas.sprite(
            Icon::Eyes.id(),
            at + toward * (radius * 0.3),
            size,
            toward,
            WHITE.fade(ink.0[3]),
        );
        if alarm > 0.0 && body.side == Side::Horde {
            let ahead = at + toward * (radius * (1.5 + 0.9 * alarm));
            let ink = ink.mix(WHITE, 0.5).fade(alarm * 2.0);
            self.canvas.sprite(
                Icon::Chevron.id(),
                ahead,
                Vec2::splat(radius * 0.6),
                toward,
                ink,
            );
        }
    }

    fn weak_spots(&mut self, body: Body, at: Vec2, radius: f32) {
        let Some((spots, directions)) = body.weak_spots(self.content) else {
            return;
        };
        let half = spots.width.radians() / 2.0;
        for direction in directions {
            if half > 0.7 {
                let middle = direction.angle();
                let angles = (middle - half * 0.5, middle + half * 0.5);
                self.canvas
                    .arc(at, radius, angles, self.hair() * 1.2, YELLOW.fade(0.8));
            } else {
                self.canvas.icon(
                    Icon::WeakSpot.id(),
                    at + direction * radius,
                    self.px(0.13),
                    1.0,
                );
            }
        }
    }

    /// Sights close on each enemy that a player has marked for the towers.
    pub(super) fn marks(&mut self) {
        for player in self.world.players() {
            if let Some(id) = player.marked(self.world.now())
                && let Some(body) = self.world.bodies().get(id)
                && !body.tags.has(Tag::Warded)
            {
                let size = Vec2::splat(self.px(body.radius * 1.5 + 0.3));
                let spin = Vec2::from_angle(self.canvas.seconds * 1.5);
                self.canvas
                    .sprite(Icon::Mark.id(), self.place_of(body), size, spin, CYAN);
            }
        }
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
        let half = Vec2::new(1.0, facing.x.signum()) * (radius * 1.1);
        self.canvas.solid_sprite(look, at, half, facing, ink);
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
