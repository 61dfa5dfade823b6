//! The first run teaches by doing, one line at a time. Later systems get one hint when they are first met.

use crate::base::{PlayerId, Vec2};
use crate::client::art::{CYAN, DIM, PANEL, Rect};
use crate::client::input::Bind;
use crate::client::interaction::Interaction;
use crate::client::shell::Shell;
use crate::client::symbols::Noise;
use crate::client::ui::{Style, Ui};
use crate::content::{OrbColour, Part, snake_case};
use crate::sim::{Event, MAP_MIDDLE, Mode, Shot, SiteKind, World};

const HINT_SECONDS: f32 = 12.0;
/// The lesson on crossfire stays long enough to be read, and gives up on a tower that never fires your way.
const CROSSFIRE_LEAST_SECONDS: f32 = 10.0;
const CROSSFIRE_MOST_SECONDS: f32 = 45.0;
/// A shot this many tiles from the player has nearly hit.
const NEAR_MISS: f32 = 1.5;
/// A player this many tiles from the start has learned to walk.
const WALKED_TILES: f32 = 2.0;
/// A site this many tiles from the player brings up its hint.
const SITE_HINT_TILES: f32 = 8.0;
const BUILD_HINT_GREY_ORBS: u32 = 20;
const SPECIAL_HINT_ROUND: u32 = 4;
const INSPECT_HINT_ROUND: u32 = 6;

#[derive(Debug, Clone, Copy, PartialEq)]
enum Lesson {
    Walk,
    Base,
    Head,
    Crossfire,
    Loot,
    Module,
    Orb,
    Craft,
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum Hint {
    Deposit,
    Altar,
    Clay,
    Ruin,
    Build,
    Trees,
    Inspect,
    Special,
}

#[derive(Default)]
pub struct Tutor {
    /// What the player has done in this run, whether or not it was asked for yet.
    done: Vec<Lesson>,
    /// How long the present lesson has been showing.
    shown_for: f32,
    hint: Option<(Hint, f32)>,
}

fn name_of(group: &str, item: impl std::fmt::Debug) -> String {
    format!("{group}.{}", snake_case(item))
}

impl Tutor {
    const COURSE: [Lesson; 8] = [
        Lesson::Walk,
        Lesson::Base,
        Lesson::Head,
        Lesson::Crossfire,
        Lesson::Loot,
        Lesson::Module,
        Lesson::Orb,
        Lesson::Craft,
    ];

    pub fn on_event(&mut self, world: &World, viewer: PlayerId, event: &Event) {
        // Nobody learns a lesson by another's deed.
        if event.player().is_some_and(|player| player != viewer) {
            return;
        }
        let lesson = match *event {
            Event::Hit {
                target,
                own_side: true,
                ..
            } if target == world.player(viewer).body => Lesson::Crossfire,
            Event::Built {
                part: Part::Head(_),
                ..
            } if world.tally().first_tower.is_some() => Lesson::Head,
            Event::Built {
                part: Part::Module(_),
                at,
                ..
            } if world
                .structure_at(at.tile())
                .is_some_and(|(_, each)| !world.towers_served(each).is_empty()) =>
            {
                Lesson::Module
            }
            Event::Collected {
                player,
                colour: OrbColour::Grey,
                ..
            } if player == viewer => Lesson::Loot,
            Event::OrbDropped(_) => Lesson::Orb,
            Event::Crafted { .. } => Lesson::Craft,
            _ => return,
        };
        self.note(lesson);
    }

    fn note(&mut self, lesson: Lesson) {
        if !self.done.contains(&lesson) {
            self.done.push(lesson);
        }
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
        let is_new = |name: &String| !shell.profile.value.lessons.contains(name);
        let step = Tutor::COURSE
            .into_iter()
            .position(|lesson| is_new(&name_of("lesson", lesson)));
        let learned = if let Some(step) = step {
            self.teach(ui, world, interaction.player, step, rect)
        } else {
            if interaction.shows_build_bar {
                self.hint.take_if(|(hint, _)| *hint == Hint::Build);
            }
            let fresh = hints(world, interaction)
                .into_iter()
                .find(|&(hint, is_met)| is_met && is_new(&name_of("hint", hint)))
                .map(|(hint, _)| hint);
            Vec::from_iter(self.hint(ui, fresh, rect))
        };
        if !learned.is_empty() {
            ui.sound(Noise::Hint);
            shell.profile.value.lessons.extend(learned);
            shell.store_profile(ui);
        }
    }

    /// Returns the names of the lessons that are now over.
    fn teach(
        &mut self,
        ui: &mut Ui,
        world: &World,
        viewer: PlayerId,
        step: usize,
        rect: Rect,
    ) -> Vec<String> {
        let lesson = Tutor::COURSE[step];
        self.shown_for += ui.dt;
        let me = world.body_of(viewer);
        let mut bases = world.bodies().iter().filter(|body| body.tower().is_some());
        let grazes = |shot: &Shot| {
            shot.source.crossfire
                && shot.source.owner != me.id
                && shot.pos.is_within(NEAR_MISS, me.pos)
        };
        if lesson == Lesson::Crossfire && world.shots().iter().any(grazes) {
            self.note(lesson);
        }
        let is_done = match lesson {
            Lesson::Walk => {
                !me.pos.is_within(WALKED_TILES, MAP_MIDDLE.centre()) || bases.next().is_some()
            }
            Lesson::Base => bases.any(|base| base.in_aura),
            Lesson::Crossfire if self.done.contains(&lesson) => {
                self.shown_for > CROSSFIRE_LEAST_SECONDS
            }
            Lesson::Crossfire => self.shown_for > CROSSFIRE_MOST_SECONDS,
            _ => self.done.contains(&lesson),
        };
        let skips = banner(
            ui,
            rect,
            &name_of("lesson", lesson),
            &format!("{} / {}", step + 1, Tutor::COURSE.len()),
            "lesson.skip",
        );
        if is_done {
            self.shown_for = 0.0;
        }
        Tutor::COURSE
            .into_iter()
            .filter(|&each| skips || (is_done && each == lesson))
            .map(|each| name_of("lesson", each))
            .collect()
    }

    /// Returns the name of a hint that has just begun to show.
    fn hint(&mut self, ui: &mut Ui, fresh: Option<Hint>, rect: Rect) -> Option<String> {
        let Some((hint, left)) = self.hint else {
            self.hint = fresh.map(|hint| (hint, HINT_SECONDS));
            return fresh.map(|hint| name_of("hint", hint));
        };
        let is_dismissed = banner(ui, rect, &name_of("hint", hint), "", "hint.dismiss");
        let stays = left > 0.0 && !is_dismissed;
        self.hint = stays.then_some((hint, left - ui.dt));
        None
    }
}

fn hints(world: &World, interaction: &Interaction) -> [(Hint, bool); 8] {
    let is_near = |wanted: fn(SiteKind) -> bool| {
        world.sites().iter().any(|site| {
            wanted(site.kind)
                && site
                    .pos
                    .is_within(SITE_HINT_TILES, world.body_of(interaction.player).pos)
        })
    };
    [
        (
            Hint::Build,
            !interaction.shows_build_bar
                && world.player(interaction.player).orbs.grey >= BUILD_HINT_GREY_ORBS,
        ),
        (Hint::Ruin, !world.ghosts().is_empty()),
        (
            Hint::Altar,
            is_near(|kind| matches!(kind, SiteKind::Altar(_))),
        ),
        (
            Hint::Deposit,
            is_near(|kind| matches!(kind, SiteKind::Deposit(_))),
        ),
        (Hint::Clay, is_near(|kind| kind == SiteKind::Clay)),
        (Hint::Trees, world.director().trees.len() > 1),
        (Hint::Special, world.round() >= SPECIAL_HINT_ROUND),
        (Hint::Inspect, world.round() >= INSPECT_HINT_ROUND),
    ]
}

/// Returns whether its button was clicked.
fn banner(ui: &mut Ui, rect: Rect, key: &str, progress: &str, button: &str) -> bool {
    // Every line may name any of these keys, by its place in this list.
    let walk = [Bind::Up, Bind::Left, Bind::Down, Bind::Right]
        .map(|bind| ui.key_of(bind))
        .concat();
    let [orb, forge, build, rebuild, trees, dash, pin, special] = [
        Bind::Orb,
        Bind::Forge,
        Bind::Build,
        Bind::Rebuild,
        Bind::Trees,
        Bind::Dash,
        Bind::Use,
        Bind::Special,
    ]
    .map(|bind| ui.key_of(bind));
    let words = ui.say(
        key,
        &[
            &walk, &orb, &forge, &build, &rebuild, &trees, &dash, &pin, &special,
        ],
    );
    ui.fill(rect, 9.0, PANEL.fade(0.94));
    ui.outline(
        rect,
        9.0,
        2.0,
        CYAN.fade(0.6 + 0.3 * (ui.canvas.seconds * 3.0).sin()),
    );
    let mut room = rect.sized(rect.w - 28.0, rect.h - 8.0);
    let mut side = room.cut_right(76.0).cut_right(64.0).sized(64.0, 46.0);
    ui.text(side.cut_top(20.0), progress, Style::SMALL.centred());
    let height = ui.height_of(&words, room.w, Style::STRONG).min(room.h);
    ui.paragraph(&mut room.sized(room.w, height), &words, Style::STRONG);
    ui.button(button, side, DIM)
}
