//! Towers, modules, walls and machines, with their links and their condition.

mod base_effects;
mod links;

pub use base_effects::BaseEffects;
pub use links::working_links;

use super::labels::Urgency;
use super::threats::is_blind;
use super::{UNHURT, warning_of};
use crate::base::{Stream, Tile, Vec2};
use crate::client::art::{
    DIM, GREEN, GROUND, Ink, ORANGE, OWN_FIRE, PANEL, RED, RIGHT, Rect, SKY, TEXT, VIOLET, WHITE,
};
use crate::client::scene::Painter;
use crate::client::symbols::Icon;
use crate::content::{ModuleKind, Process, Tag, number};
use crate::sim::{Body, Structure, targeting_tier};
use std::collections::BTreeMap;

/// How far a structure gives way to the dark.
const SINKS_IN_THE_DARK: f32 = 0.55;
/// With fewer pixels to a tile, a structure's power is too small to read.
const LEAST_TILE_FOR_POWER: f32 = 20.0;
/// A module shows its power only within this many tiles of the cursor, or a base would be a page of figures.
const FIGURES_WITHIN: f32 = 3.5;
/// The radius of a module's icon, as a share of its side.
const MODULE_ICON: f32 = 0.32;
/// How far a module lights up with each shot, against a proc's flash.
const GLIMMER: f32 = 0.22;
/// Every tower stands on a slab of this, which nothing of the horde's has.
const SLAB: Ink = Ink::hex(0x2c3554);
const RUBBLE: Ink = Ink::hex(0x59617f);
const RUBBLE_A_TILE: u8 = 2;
const SLAB_EDGE: Ink = Ink::hex(0xb4c4ee);

impl Painter<'_> {
    pub(super) fn structures(&mut self) {
        for ghost in self
            .world
            .ghosts()
            .iter()
            .filter(|ghost| self.camera.sees(ghost.centre(), 4.0))
        {
            let is_in_reach = self.world.is_in_build_range(self.player, ghost);
            self.ghost(ghost, if is_in_reach { SKY } else { DIM });
        }
        self.name_ruins();
        let visible: Vec<_> = self
            .world
            .structures()
            .filter(|(body, _)| self.camera.sees(body.pos, 12.0))
            .collect();
        self.standing(&visible);
        self.links();
        for (body, structure) in visible.iter() {
            self.condition(*body, structure);
            self.temper(*body, structure);
        }
    }

    /// One large ruin in sight speaks for all.
    fn name_ruins(&mut self) {
        let is_large_and_seen =
            |ghost: &&Structure| ghost.size != (1, 1) && self.camera.sees(ghost.centre(), -2.0);
        if let Some(ghost) = self.world.ghosts().iter().find(is_large_and_seen) {
            let words = self.content.text.get("field.ruins");
            let at = self.tile_rect(ghost.at, ghost.size).at(0.5, 0.1);
            self.label(Urgency::Aside, words, at, 12.0, SKY);
        }
    }

    pub(super) fn ghost(&mut self, ghost: &Structure, ink: Ink) {
        let rect = self.tile_rect(ghost.at, ghost.size).inset(self.px(0.08));
        self.canvas.fill(rect, PANEL.fade(0.5));
        let place = (ghost.at.x as u64) << 16 | ghost.at.y as u64;
        let mut rolls = Stream::nth(place, "rubble", 0);
        for _ in 0..RUBBLE_A_TILE * ghost.size.0 * ghost.size.1 {
            let at = rect.at(rolls.unit(), rolls.between(0.3, 1.0));
            let half = Vec2::splat(self.px(rolls.between(0.16, 0.3)));
            let lie = Vec2::from_angle(rolls.angle());
            self.canvas
                .solid_sprite(Icon::Shard.id(), at, half, lie, RUBBLE);
        }
        self.canvas.dashed_box(rect, self.hair(), ink.fade(0.45));
        let card = ghost.cards().last().unwrap_or(&ghost.card);
        let look = self.content.part(card.part).look;
        self.canvas.icon(look, rect.centre(), self.px(0.3), 0.3);
    }

    /// Structures as they are built, whatever state they are in.
    pub(super) fn standing(&mut self, visible: &[(Body, &Structure)]) {
        let mut activity: BTreeMap<Tile, f32> = BTreeMap::new();
        for &(body, structure) in visible.iter().filter(|(_, each)| each.tower.is_some()) {
            for module in self.world.neighbours(structure) {
                let acting = self.activity_of(module, body);
                let most = activity.entry(module.at).or_default();
                *most = most.max(acting);
                let ink = self.canvas.ink_of(self.content.part(module.card.part).look);
                self.canvas.line(
                    self.at(module.centre()),
                    self.at(body.pos),
                    self.hair() * 1.3,
                    ink.fade(0.18 + 0.7 * acting),
                );
            }
        }
        for (body, structure) in visible.iter() {
            self.structure(structure, 1.0, self.effects.flash_of(body.id));
            if let Some(&acting) = activity.get(&structure.at) {
                self.light_up(structure, acting);
            }
        }
        for (body, _) in visible.iter() {
            self.heads(*body);
        }
        for (_, structure) in visible.iter() {
            self.power_figure(structure);
            self.offer_mark(structure);
        }
    }

    /// From 0 to 1. A proc flashes when it goes off, and any other module glimmers as its tower fires.
    fn activity_of(&self, module: &Structure, tower: Body) -> f32 {
        let glimmer = GLIMMER * self.effects.recoil_of(tower.id, 0);
        let acting = match module.card.module() {
            Some(id) if self.content[id].kind == ModuleKind::Proc => {
                self.base_effects.flash_of(tower.id, id)
            }
            _ => glimmer,
        };
        acting * (0.4 + 0.6 * self.flashes)
    }

    fn light_up(&mut self, module: &Structure, strength: f32) {
        if strength <= 0.0 {
            return;
        }
        let look = self.content.part(module.card.part).look;
        let ink = self.canvas.ink_of(look).fade(strength);
        let rect = self.tile_rect(module.at, module.size);
        let plate = rect.inset(self.px(0.07));
        let rounding = self.px(0.18);
        self.canvas.rounded(plate, rounding, None, ink.fade(0.25));
        self.canvas.rounded(plate, rounding, Some(self.hair()), ink);
        let half = Vec2::splat(rect.w.min(rect.h) * MODULE_ICON);
        let hot = ink.mix(WHITE.fade(strength), 0.5);
        self.canvas.sprite(look, rect.centre(), half, RIGHT, hot);
    }

    /// A structure without its heads. Previews draw with this too.
    pub fn structure(&mut self, structure: &Structure, opacity: f32, flash: f32) {
        let look = self.content.part(structure.card.part).look;
        let rect = self.tile_rect(structure.at, structure.size);
        let pos = structure.centre();
        let is_blinded = self.is_dark && (structure.tower.is_some() || structure.is_module());
        let own = self
            .canvas
            .ink_of(look)
            .mix(DIM, if is_blinded { 0.8 } else { 0.0 });
        let ink = self
            .lighting
            .lit(own, pos, SINKS_IN_THE_DARK)
            .mix(WHITE, flash)
            .fade(opacity);
        if structure.is_module() {
            let plate = rect.inset(self.px(0.07));
            let radius = self.px(0.18);
            self.canvas
                .rounded(plate, radius, None, PANEL.fade(opacity).mix(ink, 0.1));
            // A base is mostly modules. Their plates keep quiet, so that the towers and the fight stand out.
            let module = structure.card.module();
            let is_proc = module.is_some_and(|id| self.content[id].kind == ModuleKind::Proc);
            let growth = (structure.power().log2() / 5.0).clamp(0.0, 1.0);
            let rim = ink.fade(0.2 + 0.25 * growth);
            self.canvas.rounded(plate, radius, Some(self.hair()), rim);
            self.canvas.sprite(
                look,
                rect.centre(),
                Vec2::splat(rect.w.min(rect.h) * MODULE_ICON),
                RIGHT,
                ink.fade(if is_proc { 0.9 } else { 0.75 }),
            );
            return;
        }
        let (half, facing) = if structure.turned {
            (Vec2::new(rect.h, rect.w), Vec2::new(0.0, 1.0))
        } else {
            (Vec2::new(rect.w, rect.h), RIGHT)
        };
        if structure.tower.is_some() {
            let slab = rect.inset(self.px(0.04));
            let rounding = self.px(0.22);
            let lit = |ink| self.lighting.lit(ink, pos, SINKS_IN_THE_DARK).fade(opacity);
            let fill = lit(SLAB);
            let edge = lit(SLAB_EDGE);
            self.canvas.rounded(slab, rounding, None, fill);
            self.canvas.rounded(slab, rounding, Some(self.hair()), edge);
        } else {
            let fill = GROUND.mix(PANEL, 0.7).fade(opacity);
            self.canvas
                .rounded(rect.inset(self.px(0.1)), self.px(0.4), None, fill);
        }
        // A tower takes its head's colour, so that each is known from afar.
        let mut ink = ink;
        if let Some(head) = structure.heads().next()
            && !is_blinded
        {
            let own = self.canvas.ink_of(self.content.part(head.part).look);
            let colour = self.lighting.lit(own, pos, SINKS_IN_THE_DARK).fade(opacity);
            self.canvas
                .glow(rect.centre(), rect.w.max(rect.h) * 0.8, colour.fade(0.22));
            ink = colour.mix(ink, 0.25 + flash);
        }
        let (share, strength) = if structure.tower.is_some() {
            (0.45, 0.55)
        } else {
            (0.5, 0.85)
        };
        self.canvas.sprite(
            look,
            rect.centre(),
            half * share,
            facing,
            ink.fade(strength),
        );
    }

    /// A crossed eye on a tower that the dark has blinded, or a warning on one that never minds where you stand.
    fn temper(&mut self, body: Body, structure: &Structure) {
        if warning_of(self.world, body).is_none() {
            return;
        }
        let is_careless =
            targeting_tier(self.content, body, body.tags) < 2 || body.tags.has(Tag::Random);
        let (icon, radius) = if is_blind(self.world, body) {
            (Icon::Blind, self.px(0.4))
        } else if is_careless {
            (Icon::Warning, self.px(0.24))
        } else {
            return;
        };
        let corner = self.tile_rect(structure.at, structure.size).at(0.86, 0.12);
        self.canvas.disc(corner, radius * 1.15, PANEL);
        self.canvas
            .sprite(icon.id(), corner, Vec2::splat(radius), RIGHT, OWN_FIRE);
    }

    /// In its bottom right corner, once it has grown.
    fn power_figure(&mut self, structure: &Structure) {
        let power = structure.power().round();
        if power < 2.0 || self.camera.tile < LEAST_TILE_FOR_POWER {
            return;
        }
        let gap = self.cursor.map(|cursor| structure.gap_to(cursor));
        let (size, ink) = match gap {
            _ if structure.tower.is_some() => (0.38, WHITE),
            Some(gap) if gap < FIGURES_WITHIN => (0.34, TEXT.fade(FIGURES_WITHIN - gap)),
            _ => return,
        };
        let size = self.px(size).round();
        let figure = number(power);
        let width = self.canvas.atlas.width_of(&figure, size);
        let corner = self.tile_rect(structure.at, structure.size).at(1.0, 1.0);
        let at = corner - Vec2::new(width, size) * 0.5 - Vec2::new(self.px(0.12), self.px(0.05));
        if structure.tower.is_some() {
            // On a plate, or it would be taken for one of the fight's numbers.
            let plate = Rect::around(at, width + size * 0.5, size * 1.15);
            self.canvas.rounded(plate, size * 0.3, None, PANEL);
            self.canvas.rounded(plate, size * 0.3, Some(1.0), DIM);
        }
        let left = at - Vec2::new(width / 2.0, 0.0);
        self.canvas.write(&figure, left, size, ink);
    }

    /// A still mark on a tower that has a mutation waiting.
    fn offer_mark(&mut self, structure: &Structure) {
        let Some(tower) = &structure.tower else {
            return;
        };
        let rect = self.tile_rect(structure.at, structure.size);
        if tower.offer.is_some() {
            let at = rect.at(0.14, 0.12);
            let radius = self.px(0.24);
            self.canvas.disc(at, radius * 1.4, PANEL);
            self.canvas
                .ring(at, radius * 1.4, self.hair(), VIOLET.fade(0.7));
            self.canvas
                .sprite(Icon::Mutation.id(), at, Vec2::splat(radius), RIGHT, VIOLET);
        }
    }

    /// Health, sparks and a machine's work.
    fn condition(&mut self, body: Body, structure: &Structure) {
        let rect = self.tile_rect(structure.at, structure.size);
        let rules = &self.content.rules;
        let seconds = self.canvas.seconds;
        if body.health_share() < UNHURT {
            self.health_bar(
                rect.at(0.5, 1.0) - Vec2::new(0.0, self.px(0.1)),
                rect.w * 0.7,
                body.health_share(),
                RED.mix(GREEN, body.health_share()),
            );
        }
        if structure.stability() < rules.structures.sparks_below.0 {
            let mut rolls = Stream::nth(body.id.serial.into(), "sparks", (seconds * 12.0) as u64);
            let from = rect.at(rolls.unit(), rolls.unit());
            self.canvas.neon(
                from,
                from + rolls.in_disc(self.px(0.6)),
                self.hair(),
                ORANGE,
            );
        }
        if let Some((machine, batch)) = structure.machine(self.content).zip(structure.batch) {
            let ink = Ink::from(machine.makes);
            let radius = self.px(machine.radius.0);
            self.canvas.disc(rect.centre(), radius, ink.fade(0.07));
            // The ring of one that drains is striped, as all your own danger is.
            if matches!(machine.process, Process::Attended) {
                self.canvas
                    .dashed_ring(rect.centre(), radius, self.hair(), ink);
            }
            self.canvas.gauge(
                rect.centre(),
                self.px(0.62),
                batch.worked.seconds() / machine.time_for(batch.count).seconds().max(0.1),
                self.px(0.1),
                WHITE,
            );
        }
        self.statuses(body, rect.at(0.5, 0.0));
    }
}
