//! The first run teaches by doing, one line at a time. Everything else gets one hint when it first matters.

mod banner;
mod hints;
mod lessons;

use crate::base::{PlayerId, Vec2};
use crate::client::art::Rect;
use crate::client::interaction::Interaction;
use crate::client::shell::Shell;
use crate::client::symbols::Noise;
use crate::client::ui::Ui;
use crate::sim::{Event, Mode, World};
use banner::banner;
use hints::{Hint, Urgency};
use lessons::{Deeds, Lesson};
use std::collections::BTreeSet;

#[derive(Default)]
pub struct Tutor {
    deeds: Deeds,
    /// The hint on show, and the seconds that it has left.
    hint: Option<(Hint, f32)>,
}

impl Tutor {
    pub fn on_event(&mut self, world: &World, viewer: PlayerId, event: &Event) {
        self.deeds.on_event(world, viewer, event);
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        world: &World,
        shell: &mut Shell,
        interaction: &Interaction,
        field: Rect,
    ) {
        if world.setup().mode != Mode::Run {
            return;
        }
        let rect = Rect::around(Vec2::new(ui.screen.centre().x, field.y + 34.0), 600.0, 68.0);
        let known = &shell.profile.value.lessons;
        let course = Lesson::course(world);
        let step = course
            .iter()
            .position(|lesson| !known.contains(&lesson.name()));
        let lesson = step.map(|step| course[step]);

        let mut learned = Vec::new();
        if let Some(hint) = self.begin_hint(world, interaction, lesson, known) {
            learned.push(hint.name());
        }
        // A lesson can be done while a hint covers it.
        if let Some(lesson) = lesson
            && self.deeds.finish(lesson, world, interaction.player, ui.dt)
        {
            learned.push(lesson.name());
        }
        if let Some((hint, left)) = self.hint {
            let is_dismissed = banner(ui, rect, &hint.name(), "", "hint.dismiss");
            let stays = left > 0.0 && !is_dismissed && !hint.is_heeded(world, interaction);
            self.hint = stays.then_some((hint, left - ui.dt));
        } else if let Some(step) = step {
            let progress = format!("{} / {}", step + 1, course.len());
            if banner(ui, rect, &course[step].name(), &progress, "lesson.skip") {
                learned.extend(course.iter().map(|lesson| lesson.name()));
            }
        }

        if !learned.is_empty() {
            ui.sound(Noise::Hint);
            shell.profile.value.lessons.extend(learned);
            shell.store_profile(ui);
        }
    }

    /// Puts up the first new hint that matters now, if it is more urgent than what is on show.
    fn begin_hint(
        &mut self,
        world: &World,
        interaction: &Interaction,
        lesson: Option<Lesson>,
        known: &BTreeSet<String>,
    ) -> Option<Hint> {
        let may_interrupt = |hint: Hint| match (self.hint, lesson) {
            (Some((showing, _)), _) => hint.urgency() > showing.urgency(),
            (None, Some(lesson)) if lesson.comes_first() => hint.urgency() == Urgency::Danger,
            (None, Some(_)) => hint.urgency() >= Urgency::Chance,
            (None, None) => true,
        };
        let hint = Hint::ALL.into_iter().find(|&hint| {
            may_interrupt(hint)
                && !known.contains(&hint.name())
                && hint.matters(world, interaction, &self.deeds)
        })?;
        self.hint = Some((hint, hint.seconds()));
        Some(hint)
    }
}
