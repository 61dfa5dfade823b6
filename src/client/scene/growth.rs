//! How far a tower has come, as it shows on the tower and on its shots: its level, power, mutations and procs.

use crate::base::{BodyId, Vec2};
use crate::client::art::{BLACK, Ink, Rect, WHITE};
use crate::client::scene::Painter;
use crate::content::ModuleKind;
use crate::sim::Body;
use std::collections::BTreeMap;
use std::f32::consts::TAU;

/// A tower of this power has the largest head and shots.
const FULL_POWER: f32 = 32.0;
const MOST_RANKS: u32 = 8;
const MOST_PROCS: usize = 4;
const MOST_MUTATIONS: usize = 4;

#[derive(Default)]
pub(super) struct Growth {
    /// From 0 to 1, by the logarithm of its power.
    pub might: f32,
    /// One for each level that brought a mutation's offer.
    ranks: u32,
    /// The colours of its procs and of its mutations.
    pub procs: Vec<Ink>,
    pub mutations: Vec<Ink>,
}

impl Painter<'_> {
    pub(super) fn growth_of(&self, body: Body) -> Growth {
        let Some((structure, tower)) = body.structure().zip(body.tower()) else {
            return Growth::default();
        };
        let triggers = body.loadout().triggers.iter();
        let mut procs: Vec<_> = triggers.filter_map(|each| each.module()).collect();
        procs.retain(|&id| self.content[id].kind == ModuleKind::Proc);
        procs.sort();
        procs.dedup();
        let procs = procs.iter().map(|&id| self.content[id].look);
        let mutations = tower.mutations.iter().map(|&id| self.content[id].look);
        let ink = |look| self.canvas.ink_of(look);
        Growth {
            might: structure.power().log(FULL_POWER).clamp(0.0, 1.0),
            ranks: (tower.level / self.content.rules.towers.mutation_every.0).min(MOST_RANKS),
            procs: procs.take(MOST_PROCS).map(ink).collect(),
            mutations: mutations.take(MOST_MUTATIONS).map(ink).collect(),
        }
    }

    pub(super) fn growth_of_towers(&self) -> BTreeMap<BodyId, Growth> {
        let towers = self.world.structures().map(|(body, _)| body);
        towers
            .filter(|body| body.tower().is_some())
            .map(|body| (body.id, self.growth_of(body)))
            .collect()
    }

    /// Under its heads: a collar that gains a tooth with each rank, and a horn in a corner for each mutation.
    pub(super) fn regalia(&mut self, growth: &Growth, plate: Rect, ink: Ink) {
        let centre = plate.centre();
        let radius = plate.w.min(plate.h) * 0.5;
        let corners = [(0.0, 1.0), (1.0, 0.0), (0.0, 0.0), (1.0, 1.0)];
        for (&ink, (across, down)) in growth.mutations.iter().zip(corners) {
            let tip = plate.at(across, down);
            let inward = (centre - tip).unit() * (radius * 0.52);
            let side = inward.perpendicular() * 0.36;
            let horn = [
                tip,
                tip + inward * 0.7 + side,
                tip + inward,
                tip + inward * 0.7 - side,
            ];
            self.canvas.fan(&horn, BLACK.mix(ink, 0.6));
            self.canvas.closed_line(&horn, self.hair(), ink);
        }
        if growth.ranks == 0 {
            return;
        }
        let bright = ink.mix(WHITE, 0.08 * growth.ranks as f32);
        self.canvas.ring(centre, radius * 0.7, self.hair(), bright);
        let turn = self.effects.seconds() * 0.4;
        let teeth = growth.ranks + 2;
        for tooth in 0..teeth {
            let out = Vec2::from_angle(turn + TAU * tooth as f32 / teeth as f32) * radius;
            let side = out.perpendicular() * 0.11;
            let root = centre + out * 0.7;
            let outline = [root + side, centre + out * 0.94, root - side];
            self.canvas.fan(&outline, bright);
            self.canvas.closed_line(&outline, 1.0, bright);
        }
    }

    /// Over its heads: a mote in orbit for each proc.
    pub(super) fn satellites(&mut self, growth: &Growth, plate: Rect) {
        let radius = plate.w.min(plate.h) * 0.47;
        for (place, &ink) in growth.procs.iter().enumerate() {
            let turn =
                TAU * place as f32 / growth.procs.len() as f32 - self.effects.seconds() * 1.6;
            let at = plate.centre() + Vec2::from_angle(turn) * radius;
            self.canvas.arc(
                plate.centre(),
                radius,
                (turn, turn + 0.55),
                self.px(0.06),
                ink.fade(0.45),
            );
            self.canvas.disc(at, self.px(0.14), BLACK);
            self.canvas.disc(at, self.px(0.1), ink.mix(WHITE, 0.25));
        }
    }
}
