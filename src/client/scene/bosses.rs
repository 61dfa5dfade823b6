//! Bosses: their entrance, their leaps, their wards, the tell of each move, and their death.

use crate::base::{Id, Stream, Vec2};
use crate::client::art::{BLACK, Blank, RED, Rect, WHITE};
use crate::client::boss_figure::BossFigure;
use crate::client::scene::Painter;
use crate::client::scene::labels::Urgency;
use crate::client::symbols::Icon;
use crate::content::{Boss, Goal, Tag};
use crate::sim::{Body, BossFight, InterludeKind, Outcome, World};
use std::f32::consts::{PI, TAU};

/// A boss is drawn this much larger than it is.
const SCALE: f32 = 1.35;
/// The share of its entrance for which only its mark on the ground shows, and of its death after which it bursts.
const FALLS_AT: f32 = 0.55;
const BURSTS_AT: f32 = 0.6;
/// In tiles.
const LEAP_HEIGHT: f32 = 4.0;
const BLAST: f32 = 16.0;
const RAYS: u8 = 11;
const SHARDS: u8 = 60;
/// The share of a death that has the stage to itself. Dangers show again before they can hurt.
const CLEAR_STAGE: f32 = 0.8;

/// An entrance or a death, during which the boss has the stage to itself.
#[derive(Clone, Copy)]
pub struct BossMoment {
    pub boss: Id<Boss>,
    pub at: Vec2,
    pub is_dying: bool,
    /// From 0 to 1.
    pub progress: f32,
}

impl BossMoment {
    pub fn of(world: &World) -> Option<BossMoment> {
        world.bosses().find_map(|body| {
            let interlude = body.ordeal()?.interlude?;
            let is_dying = match interlude.kind {
                InterludeKind::Entrance => false,
                InterludeKind::Death => true,
                InterludeKind::Leap(_) => return None,
            };
            Some(BossMoment {
                boss: body.boss()?.boss,
                at: body.pos,
                is_dying,
                progress: interlude.progress(world.now()),
            })
        })
    }

    /// Whether attacks and their warnings are left out, so that a death or a win can be seen. No player can be hurt meanwhile.
    pub(super) fn clears_stage(world: &World) -> bool {
        let is_staged = |moment: BossMoment| {
            moment.is_dying && (moment.progress < CLEAR_STAGE || world.is_last_boss(moment.boss))
        };
        world.outcome() == Some(Outcome::Won) || BossMoment::of(world).is_some_and(is_staged)
    }

    /// How far the camera leans from a player toward it. Nothing can hurt them while it dies, so it leans further.
    pub(super) fn pull(&self, player: Vec2) -> Vec2 {
        let swell = ((self.progress * PI).sin() * 2.5).min(1.0);
        let (share, most_tiles) = if self.is_dying {
            (0.75, 20.0)
        } else {
            (0.3, 4.0)
        };
        ((self.at - player) * share).capped(most_tiles) * swell
    }
}

impl Painter<'_> {
    pub(super) fn bosses(&mut self) {
        for body in self.world.bosses() {
            let Some(fight) = body.boss() else { continue };
            if !self.camera.sees(body.pos, BLAST) {
                continue;
            }
            let figure = self.figure_of(body, fight);
            let Some(interlude) = body.ordeal().and_then(|ordeal| ordeal.interlude) else {
                self.boss_in_the_fight(body, figure);
                continue;
            };
            let progress = interlude.progress(self.world.now());
            match interlude.kind {
                InterludeKind::Entrance => self.entrance(figure, progress),
                InterludeKind::Leap(from) => self.leap(figure, self.at(from), progress),
                InterludeKind::Death if progress < BURSTS_AT => {
                    self.throes(figure, progress / BURSTS_AT)
                }
                InterludeKind::Death => {
                    self.blast(figure, (progress - BURSTS_AT) / (1.0 - BURSTS_AT))
                }
            }
        }
    }

    fn figure_of(&self, body: Body, fight: &BossFight) -> BossFigure {
        let look = self.content[fight.boss].look;
        let goal = fight.current_task(self.content).map(|task| task.goal);
        let facing = if goal == Some(Goal::Flank) {
            Vec2::from_angle((self.world.gold_orb().pos - body.pos).angle())
        } else {
            body.facing
        };
        let radius = self.px(body.radius.max(0.3) * SCALE);
        BossFigure {
            facing,
            ..BossFigure::new(look, self.place_of(body), radius)
        }
    }

    /// On a dark ground of its own, so that no crowd hides it.
    fn figure(&mut self, figure: BossFigure) {
        let shadow = BLACK.fade(figure.opacity);
        self.canvas
            .blank(Blank::Glow, figure.at, figure.radius * 2.6, shadow);
        let halo = self.canvas.ink_of(figure.look).fade(0.25 * figure.opacity);
        self.canvas.glow(figure.at, figure.radius * 2.2, halo);
        figure.draw(self.canvas, self.effects.seconds());
    }

    fn boss_in_the_fight(&mut self, body: Body, mut figure: BossFigure) {
        let seconds = self.effects.seconds();
        let ward_radius = figure.radius * 1.6;
        // It breathes, and swells as it winds up.
        let windup = self.windup_of(body).map_or(0.0, |(_, progress)| progress);
        figure.radius *= 1.0 + 0.03 * (seconds * 4.0).sin() + 0.15 * windup;
        let side = figure.radius * 1.8;
        self.labels.keep_clear(Rect::around(figure.at, side, side));
        figure.whiteness = 0.5 * self.effects.flash_of(body.id).max(windup * windup);
        self.figure(figure);
        if body.tags.has(Tag::Warded) {
            // It is fainter than the rings of its task, which are what the eye should go to.
            let ink = self.canvas.ink_of(Icon::Ward.id()).fade(0.7);
            let corners: [Vec2; 6] = std::array::from_fn(|corner| {
                figure.at
                    + Vec2::from_angle(seconds * 0.5 + TAU * corner as f32 / 6.0) * ward_radius
            });
            self.canvas.fan(&corners, ink.fade(0.07).light());
            self.canvas.closed_line(&corners, self.hair() * 1.5, ink);
        }
        self.statuses(body, figure.at - Vec2::new(0.0, figure.radius));
    }

    /// The name of the move that it is winding up, and how far that has come.
    fn windup_of(&self, boss: Body) -> Option<(&'static str, f32)> {
        let mut all = self.world.pending().iter();
        let pending = all.find(|each| each.winding_up && each.launch.source.owner == boss.id)?;
        let progress = (self.world.now() - pending.began).0 as f32
            / (pending.due - pending.began).0.max(1) as f32;
        Some((&self.content[pending.launch.power].name, progress))
    }

    /// Over each boss, its name. While it winds up, the move's name too, and a bar that fills until it lands.
    pub(super) fn tells(&mut self) {
        let text = &self.content.text;
        for body in self.world.bosses() {
            let Some(fight) = body.boss() else { continue };
            if body
                .ordeal()
                .is_some_and(|ordeal| ordeal.interlude.is_some())
            {
                continue;
            }
            let boss = &self.content[fight.boss];
            let above = self.place_of(body) - Vec2::new(0.0, self.px(body.radius * 1.9));
            let words = match self.windup_of(body) {
                Some((name, progress)) => {
                    self.health_bar(above, self.px(2.6), progress, RED);
                    text.fill("field.boss_move", &[&boss.name, &name])
                }
                None if body.tags.has(Tag::Warded) => text.fill("field.boss_warded", &[&boss.name]),
                None => boss.name.clone(),
            };
            let ink = self.canvas.ink_of(boss.look).mix(WHITE, 0.5);
            let at = above - Vec2::new(0.0, self.px(0.55));
            self.label(Urgency::Danger, &words, at, 14.0, ink);
        }
    }

    /// Rings close on the place, and then it falls there out of the sky.
    fn entrance(&mut self, mut figure: BossFigure, progress: f32) {
        let colour = self.canvas.ink_of(figure.look);
        self.landing_place(figure, progress);
        for n in 0..3u8 {
            let closed = (progress * 3.0 + f32::from(n) / 3.0).fract();
            let radius = figure.radius * (5.0 - 3.7 * closed);
            let ink = colour.fade(closed * 0.8);
            self.canvas.ring(figure.at, radius, self.px(0.1), ink);
        }
        let fallen = ((progress - FALLS_AT) / (1.0 - FALLS_AT)).max(0.0);
        let height = 1.0 - fallen * fallen;
        let top = figure.at - Vec2::new(0.0, self.px(22.0));
        let shaft = colour.fade(0.6 * progress).light();
        self.canvas.ray(figure.at, top, figure.radius * 4.0, shaft);
        if fallen > 0.0 {
            figure.at.y -= self.px(9.0) * height;
            figure.radius *= 1.0 + 1.2 * height;
            figure.opacity = (fallen * 2.5).min(1.0);
            self.figure(figure);
        }
    }

    fn leap(&mut self, mut figure: BossFigure, from: Vec2, progress: f32) {
        self.landing_place(figure, progress);
        let height = (progress * PI).sin();
        figure.facing = Vec2::from_angle((figure.at - from).angle());
        figure.at = from.lerp(figure.at, progress) - Vec2::new(0.0, self.px(LEAP_HEIGHT) * height);
        figure.radius *= 1.0 + 0.35 * height;
        self.figure(figure);
    }

    /// Its shadow, and its own sign growing in it.
    fn landing_place(&mut self, figure: BossFigure, progress: f32) {
        let colour = self.canvas.ink_of(figure.look);
        let radius = figure.radius * 1.3;
        self.canvas
            .disc(figure.at, radius, BLACK.fade(0.8 * progress));
        self.canvas.ring(figure.at, radius, self.px(0.1), colour);
        self.canvas
            .icon(figure.look, figure.at, figure.radius, 0.35 * progress);
    }

    /// It shudders and whitens while light breaks out of it.
    fn throes(&mut self, mut figure: BossFigure, progress: f32) {
        let colour = self.canvas.ink_of(figure.look);
        let mut rolls = Stream::new(0, "throes");
        for n in 0..RAYS {
            let direction = Vec2::from_angle(rolls.angle());
            let grown = ((progress - f32::from(n) / f32::from(RAYS)) * 5.0).clamp(0.0, 1.0);
            let tip = figure.at + direction * (self.px(rolls.between(7.0, 13.0)) * grown);
            let ink = colour.mix(WHITE, 0.6).fade(grown).light();
            self.canvas.ray(figure.at, tip, self.px(1.6), ink);
        }
        let shudder = Stream::new(self.world.now().0.into(), "shudder").in_disc(0.3 * progress);
        figure.at += shudder * self.px(1.0);
        figure.radius *= 1.0 + 0.3 * progress;
        figure.whiteness = progress * self.flashes;
        self.figure(figure);
    }

    fn blast(&mut self, figure: BossFigure, progress: f32) {
        let colour = self.canvas.ink_of(figure.look);
        let eased = 1.0 - (1.0 - progress).powi(3);
        let left = 1.0 - progress;
        let reach = self.px(BLAST) * eased;
        let glare = colour
            .mix(WHITE, left)
            .fade(0.45 * left * left * self.flashes);
        self.canvas.glow(figure.at, self.px(BLAST), glare);
        for (share, width) in [(1.0, 0.5), (0.7, 0.2), (0.45, 0.1)] {
            let ink = colour.fade(left);
            self.canvas
                .ring(figure.at, reach * share, self.px(width) * left + 1.0, ink);
        }
        let mut rolls = Stream::new(0, "blast");
        for n in 0..SHARDS {
            let direction = Vec2::from_angle(TAU * f32::from(n) / f32::from(SHARDS));
            let at = figure.at + direction * (reach * rolls.between(0.15, 0.9));
            let size = Vec2::splat(self.px(rolls.between(0.25, 0.6)));
            let spin = Vec2::from_angle(rolls.angle() + progress * 8.0);
            let ink = colour.fade(left * 2.0);
            self.canvas.sprite(Icon::Shard.id(), at, size, spin, ink);
        }
    }
}
