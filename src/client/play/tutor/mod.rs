//! The first run teaches by doing, one line at a time. Everything else gets one hint when it first matters.

mod banner;
mod hints;
mod lessons;
mod pointer;

use crate::base::{PlayerId, Vec2};
use crate::client::art::Rect;
use crate::client::interaction::Interaction;
use crate::client::scene::{BossMoment, Camera, View};
use crate::client::shell::Shell;
use crate::client::symbols::Noise;
use crate::client::ui::Ui;
use crate::sim::{Event, Mode, World};
use banner::{Strip, banner};
use hints::{Hint, Situation, Urgency};
use lessons::{Deeds, Lesson};
use pointer::Target;
use std::collections::BTreeSet;

/// Even a lesson that is done at once stays for this long, with a tick, so that no step goes by unread.
const LEAST_LESSON_SECONDS: f32 = 2.5;
/// A hint whose cause has gone stays until it is this old, or it would only flicker.
const LEAST_HINT_SECONDS: f32 = 3.0;
/// The quiet after any hint, before advice may come.
const REST_SECONDS: f32 = 15.0;
/// The first warning of your own fire slows time for this long, so that it can be read before the shot lands.
const SLOWED_SECONDS: f32 = 3.0;

#[derive(Default)]
pub struct Tutor {
    is_at_the_start: bool,
    deeds: Deeds,
    /// The lessons that were still to be learned when the run began.
    course: Option<Vec<Lesson>>,
    /// The place among them of the one on show, and how long it has been.
    step: usize,
    step_age: f32,
    /// The hint on show, and its age.
    hint: Option<(Hint, f32)>,
    rest_left: f32,
    target: Option<Target>,
}

impl Tutor {
    pub fn on_event(&mut self, world: &World, viewer: PlayerId, event: &Event) {
        self.deeds.on_event(world, viewer, event);
    }

    /// Whether the player has yet to put up their first tower.
    pub fn is_at_the_start(&self) -> bool {
        self.is_at_the_start
    }

    pub fn slows_time(&self) -> bool {
        matches!(self.hint, Some((Hint::OwnFire, age)) if age < SLOWED_SECONDS)
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        world: &World,
        shell: &mut Shell,
        view: &View,
        interaction: &Interaction,
        field: Rect,
    ) {
        self.target = None;
        if world.setup().mode != Mode::Run || BossMoment::of(world).is_some() {
            return;
        }
        let rect = Rect::around(Vec2::new(ui.screen.centre().x, field.y + 34.0), 620.0, 68.0);
        let known = &shell.profile.value.lessons;
        let is_new = |lesson: &Lesson| !known.contains(&lesson.name());
        let mut unlearned = Lesson::course(world).iter().copied().filter(is_new);
        self.course
            .get_or_insert_with(|| unlearned.clone().collect());
        let lesson = unlearned.next();
        self.is_at_the_start = matches!(lesson, Some(Lesson::Walk | Lesson::Base | Lesson::Head));
        if lesson.is_some_and(Lesson::comes_first) {
            shell.notices.hush();
        }
        let situation = Situation {
            world,
            interaction,
            is_in_own_fire: view.is_in_own_fire(world)
                || self.deeds.is_meeting_own_fire(world, interaction.player),
        };

        let mut learned = Vec::new();
        self.rest_left -= ui.dt;
        if let Some(hint) = self.begin_hint(&situation, lesson, known) {
            learned.push(hint.name());
        }
        // A lesson can be done while a hint covers it.
        if let Some(lesson) = lesson
            && self.deeds.finish(lesson, world, interaction.player, ui.dt)
        {
            learned.push(lesson.name());
        }
        if self.hint.is_some() {
            self.show_hint(ui, &situation, rect);
        } else if self.show_lesson(ui, &situation, known, rect) {
            self.course = Some(Vec::new());
            learned.extend(Lesson::course(world).iter().map(|lesson| lesson.name()));
        }

        if !learned.is_empty() {
            ui.sound(Noise::Hint);
            shell.profile.value.lessons.extend(learned);
            shell.store_profile(ui);
        }
    }

    /// Marks what the line on show is about. It comes after the HUD, whose parts it finds by name.
    pub fn point(&self, ui: &mut Ui, camera: &Camera) {
        if let Some(target) = &self.target {
            target.mark(ui, camera);
        }
    }

    fn show_hint(&mut self, ui: &mut Ui, situation: &Situation, rect: Rect) {
        let Some((hint, age)) = self.hint.take() else {
            return;
        };
        self.rest_left = REST_SECONDS;
        let is_stale = age > LEAST_HINT_SECONDS && hint.can_pass() && !hint.matters(situation);
        if age > hint.seconds() || is_stale || hint.is_heeded(situation) {
            return;
        }
        let is_danger = hint.urgency() == Urgency::Danger;
        if !banner(ui, rect, &hint.name(), Strip::Hint { is_danger }) {
            self.hint = Some((hint, age + ui.dt));
            self.target = Target::of_hint(hint, situation);
        }
    }

    /// Returns whether the course was skipped.
    fn show_lesson(
        &mut self,
        ui: &mut Ui,
        situation: &Situation,
        known: &BTreeSet<String>,
        rect: Rect,
    ) -> bool {
        let course = self.course.as_deref().unwrap_or_default();
        let Some(&lesson) = course.get(self.step) else {
            return false;
        };
        let is_done = known.contains(&lesson.name());
        let strip = Strip::Lesson {
            step: self.step,
            steps: course.len(),
            is_done,
        };
        self.step_age += ui.dt;
        if !is_done {
            self.target = Target::of_lesson(lesson, situation);
        } else if self.step_age >= LEAST_LESSON_SECONDS {
            self.step += 1;
            self.step_age = 0.0;
        }
        self.rest_left = REST_SECONDS;
        banner(ui, rect, &lesson.name(), strip)
    }

    /// Puts up the first new hint that matters now, if it is more urgent than what is on show.
    fn begin_hint(
        &mut self,
        situation: &Situation,
        lesson: Option<Lesson>,
        known: &BTreeSet<String>,
    ) -> Option<Hint> {
        let is_boss_fight = situation.world.bosses().next().is_some();
        let may_interrupt = |hint: Hint| match (self.hint, lesson) {
            _ if is_boss_fight && hint.urgency() < Urgency::Danger => false,
            (Some((showing, _)), _) => hint.urgency() > showing.urgency(),
            (None, Some(lesson)) if lesson.comes_first() => hint.urgency() == Urgency::Danger,
            (None, Some(_)) => hint.urgency() >= Urgency::Chance,
            (None, None) => hint.urgency() >= Urgency::Chance || self.rest_left <= 0.0,
        };
        let hint = Hint::ALL.into_iter().find(|&hint| {
            may_interrupt(hint) && !known.contains(&hint.name()) && hint.matters(situation)
        })?;
        self.hint = Some((hint, 0.0));
        Some(hint)
    }
}
