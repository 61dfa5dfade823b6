//! An attempt at a trial: time waits while the player builds, and a verdict ends it.

use crate::base::{Id, Ticks};
use crate::client::art::{CYAN, DIM, GREEN, PINK, Rect};
use crate::client::input::ENTER;
use crate::client::navigation::Navigation;
use crate::client::rewards::{MEDALS_HEIGHT, medal_ink, medals};
use crate::client::shell::Shell;
use crate::client::ui::{Style, Ui, clock};
use crate::content::Trial;
use crate::runner::trial::{Judgement, judge};
use crate::sim::World;

const BRIEF_WIDTH: f32 = 320.0;

pub struct Attempt {
    pub trial: Id<Trial>,
    time_allowed: Ticks,
    has_begun: bool,
    judgement: Judgement,
}

impl Attempt {
    pub fn new(trial: Id<Trial>, time_allowed: Ticks) -> Attempt {
        Attempt {
            trial,
            time_allowed,
            has_begun: false,
            judgement: Judgement::UnderWay,
        }
    }

    pub fn holds_time(&self) -> bool {
        !self.has_begun || self.is_over()
    }

    pub fn is_over(&self) -> bool {
        self.judgement != Judgement::UnderWay
    }

    pub fn watch(&mut self, ui: &Ui, world: &World, shell: &mut Shell) {
        if self.holds_time() {
            return;
        }
        self.judgement = judge(world, &world.content()[self.trial], self.time_allowed);
        if let Judgement::Cleared(medal) = self.judgement {
            shell.profile.value.progress.award(self.trial, medal);
            shell.store_profile(ui);
        }
    }

    /// The task and its medals, at the field's top left.
    pub fn show_brief(&mut self, ui: &mut Ui, world: &World, field: Rect) {
        let trial = &world.content()[self.trial];
        let style = Style::BODY.size(13.5);
        let planning = if self.has_begun {
            0.0
        } else {
            ui.height_of(&trial.about, BRIEF_WIDTH - 24.0, style) + 58.0
        };
        let frame = Rect::new(
            field.x + 8.0,
            field.y + 8.0,
            BRIEF_WIDTH,
            54.0 + MEDALS_HEIGHT + planning,
        );
        let mut room = ui.panel(frame, 12.0);
        let mut heading = room.row(26.0, 4.0);
        let left = clock(self.time_allowed - world.now().min(self.time_allowed));
        ui.text(heading.cut_right(50.0), &left, Style::STRONG.right());
        ui.text(heading, &trial.name, Style::STRONG.size(17.0));
        if !self.has_begun {
            ui.paragraph(&mut room, &trial.about, style);
            let label = ui.say("trial.begin", &[&ui.key_name(ENTER)]);
            self.has_begun = ui.choice("trial.begin", room.cut_bottom(40.0), &label, GREEN, true)
                || (ui.listening && !ui.input.shows_focus() && ui.input.take(ENTER));
            room.cut_bottom(8.0);
        }
        medals(ui, trial, None, room.cut_bottom(MEDALS_HEIGHT));
    }

    pub fn show_verdict(&self, ui: &mut Ui, world: &World) -> Option<Navigation> {
        let (title, ink, earned) = match self.judgement {
            Judgement::UnderWay => return None,
            Judgement::Failed if world.outcome().is_none() => {
                (ui.word("trial.too_slow"), PINK, None)
            }
            Judgement::Failed => (ui.word("trial.failed"), PINK, None),
            Judgement::Cleared(medal) => (
                world.content().text.of("medal", medal),
                medal_ink(medal),
                Some(medal),
            ),
        };
        ui.veil(ui.screen, 0.6);
        let mut room = ui.panel(ui.screen.sized(460.0, 280.0), 24.0);
        ui.text(
            room.row(44.0, 4.0),
            &title,
            Style::TITLE.size(34.0).ink(ink).centred(),
        );
        let took = ui.say("trial.took", &[&format!("{:.1}", world.now().seconds())]);
        ui.text(room.row(20.0, 14.0), &took, Style::BODY.ink(DIM).centred());
        medals(
            ui,
            &world.content()[self.trial],
            earned,
            room.cut_top(MEDALS_HEIGHT),
        );
        let [others, again] = room.cut_bottom(44.0).columns(10.0);
        ui.prefer("trial.again");
        if ui.button("trial.again", again, GREEN) || (ui.listening && ui.input.take("R")) {
            return Some(Navigation::Trial(self.trial));
        }
        ui.button("trial.others", others, CYAN)
            .then_some(Navigation::Trials)
    }
}
