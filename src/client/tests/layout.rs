//! Every screen, with every name in the data, laid out at the sizes and scales that players have.

use super::*;
use crate::base::{BodyId, DT, Ticks, Vec2};
use crate::client::art::Rect;
use crate::client::input::Bind;
use crate::client::ui::{Style, Ui};
use crate::content::{Content, Orbs, Part};
use crate::runner::{Bot, Library};
use crate::sim::{
    Blow, Card, Command, Credit, EnemySpec, Event, Hand, Item, MAP_MIDDLE, Order, Outcome,
    OwnedBoon, SandboxOrder, Setup, World, footprint,
};
use crate::store::Settings;
use std::collections::BTreeSet;

const WINDOWS: [(f32, f32); 4] = [
    (1280.0, 720.0),
    (1920.0, 1080.0),
    (3440.0, 1440.0),
    (3840.0, 2160.0),
];

pub fn button_faults(ui: &Ui) -> Vec<String> {
    let mut faults = Vec::new();
    for (place, (name, rect)) in ui.buttons.iter().enumerate() {
        if !ui.screen.encloses(*rect) {
            faults.push(format!("{name} is off the screen"));
        }
        if rect.w < 8.0 || rect.h < 8.0 {
            faults.push(format!("{name} is too small to click"));
        }
        let covered = ui.buttons[..place]
            .iter()
            .filter(|(_, there)| rect.overlaps(*there));
        faults.extend(covered.map(|(other, _)| format!("{name} covers {other}")));
    }
    faults
}

/// Takes a tour in every window, at the smallest and the largest scale that fits.
#[track_caller]
fn fits_everywhere(tour: impl Fn(&mut Player, &'static Content)) {
    for (window, scale) in WINDOWS
        .into_iter()
        .flat_map(|window| [(window, 200), (window, 75)])
    {
        let mut player = Player::new();
        player.size = window.into();
        player.app.shell.settings.value.interface_scale = scale;
        let content = player.app.shell.content;
        player.frame();
        tour(&mut player, content);
        assert!(
            player.faults.is_empty(),
            "in {window:?} at {scale}%: {:#?}",
            player.faults
        );
    }
}

fn longest<T>(named: impl Iterator<Item = (T, impl AsRef<str>)>, count: usize) -> Vec<T> {
    let mut all: Vec<_> = named.collect();
    all.sort_by_key(|(_, name)| std::cmp::Reverse(name.as_ref().len()));
    all.into_iter().take(count).map(|(each, _)| each).collect()
}

impl Player {
    fn click_all(&mut self, buttons: &[&str]) {
        for button in buttons.iter() {
            self.click(button);
        }
    }

    fn buttons_like(&self, prefix: &str) -> Vec<String> {
        self.buttons
            .iter()
            .map(|(name, _)| name.clone())
            .filter(|name| name.starts_with(prefix))
            .collect()
    }

    /// Visits each button of a list, scrolling to its end.
    fn visit_each(&mut self, prefix: &str, visit: impl Fn(&mut Player, &str)) {
        let mut seen = BTreeSet::new();
        while let Some(name) = self
            .buttons_like(prefix)
            .into_iter()
            .find(|name| !seen.contains(name))
        {
            visit(self, &name);
            seen.insert(name);
            if self
                .buttons_like(prefix)
                .iter()
                .all(|name| seen.contains(name))
            {
                self.input.wheel = -1.0;
                self.frame();
            }
        }
    }

    fn hover(&mut self, button: &str) {
        self.input.pointer = self.find(button).unwrap().centre();
        self.frame();
    }

    /// Shows a body in the side bar, and scrolls through it.
    fn inspect(&mut self, body: BodyId) {
        let pos = self.world().bodies()[body].pos;
        self.dt = 0.0;
        self.point_at(pos);
        self.press(Bind::Use.key(&Settings::default()));
        self.hover("side.pin");
        for _ in 0..3 {
            self.input.wheel = -5.0;
            self.frame();
        }
    }
}

#[test]
fn the_audit_finds_text_that_is_cut_spills_or_collides() {
    let mut player = Player::new();
    player.frame();
    let mut ui = Ui::new(
        &mut player.canvas,
        &mut player.input,
        &Settings::default(),
        DT,
    );
    ui.text(Rect::new(0.0, 0.0, 30.0, 20.0), "far too long", Style::BODY);
    ui.text(Rect::new(0.0, 4.0, 90.0, 20.0), "on top", Style::BODY);
    ui.text(
        Rect::new(1270.0, 0.0, 90.0, 20.0),
        "off the side",
        Style::BODY,
    );
    ui.panel(Rect::new(100.0, 100.0, 40.0, 40.0), 0.0);
    ui.text(
        Rect::new(110.0, 110.0, 90.0, 20.0),
        "past its panel",
        Style::BODY,
    );
    assert_eq!(ui.audit.faults.len(), 4, "{:?}", ui.audit.faults);
}

#[test]
fn the_menus_fit() {
    fits_everywhere(|player, _| {
        player.world().stage().outcome(Some(Outcome::OrbDestroyed));
        player.frame();
        player.go(Navigation::Start(Setup::new(
            player.app.shell.content,
            u64::MAX,
        )));
        player.click_all(&["pause", "title.settings", "settings.keys", "close"]);
        for menu in [
            Navigation::NewRun,
            Navigation::Saves,
            Navigation::Replays,
            Navigation::History,
            Navigation::Mods,
        ] {
            player.go(menu);
        }
        player.go(Navigation::Gallery);
        player.visit_each("exhibit.", Player::hover);
        player.go(Navigation::Title);
    });
}

#[test]
fn every_page_of_the_codex_fits() {
    fits_everywhere(|player, _| {
        player.click_all(&["pause", "title.codex"]);
        for chapter in player.buttons_like("codex.") {
            player.click(&chapter);
            player.visit_each("entry.", Player::click);
        }
    });
}

#[test]
fn the_panels_of_a_run_and_its_end_fit() {
    fits_everywhere(|player, content| {
        Bot::Builder.play(player.run(), 2);
        player.world().stage().full_book();
        player.click_all(&["door.map", "close", "door.build", "buy.wall", "door.forge"]);
        player.visit_each("recipe.", Player::click);
        player.click_all(&["forge.craft", "close", "door.trees", "close"]);

        let runes: Vec<_> = content.runes.ids().collect();
        let rune = longest(content.runes.iter().map(|(id, rune)| (id, &rune.name)), 1).pop();
        player.world().stage().player(FIRST).runes = runes;
        for boon in content.boons.ids() {
            player.world().stage().boon(FIRST, boon, 2);
        }
        // One of the boons makes an offer of its own a moment later.
        player.world().stage().settle();
        player.world().stage().player(FIRST).offers.clear();
        player.frame();
        player.click("door.gear");
        player.visit_each("rank.", Player::hover);
        for rune in [None, rune] {
            for gear in content.gear.ids() {
                player.world().stage().player(FIRST).bag = vec![Item { gear, rune }];
                player.frame();
                player.click(&format!("item.{gear}"));
            }
        }
        player.click("close");

        player.world().stage().player(FIRST).boons.clear();
        player.world().stage().offer(FIRST);
        for boon in content.boons.ids() {
            player.world().stage().player(FIRST).offers[0].choices = vec![
                OwnedBoon {
                    boon,
                    rarity: 2,
                    rank: 2
                };
                4
            ];
            player.frame();
        }
        player.world().stage().player(FIRST).offers.clear();

        player
            .world()
            .stage()
            .tally()
            .bosses_killed
            .extend(content.bosses.ids());
        player.world().stage().tally().dealt_by_head = content
            .heads
            .ids()
            .map(|head| (head, content[head].name.len() as f64 * 1e5))
            .collect();
        let culprits = longest(
            content
                .heads
                .iter()
                .map(|(id, head)| (Credit::Head(id), &head.name)),
            12,
        );
        let power = longest(
            content.powers.iter().map(|(id, power)| (id, &power.name)),
            1,
        )
        .pop();
        let blow = |credit| Blow {
            at: Ticks(0),
            victim: Some(FIRST),
            credit,
            by: None,
            power,
            own_side: true,
            amount: 1234.0,
        };
        player.world().stage().tally().last_blows = culprits.into_iter().map(blow).collect();
        for outcome in [None, Some(Outcome::Won), None, Some(Outcome::PlayersDead)] {
            player.world().stage().outcome(outcome);
            player.wait(1.5);
            if outcome == Some(Outcome::Won) {
                player.click("dawn.skip");
            }
        }
    });
}

#[test]
fn a_replay_and_the_trees_of_a_long_run_fit() {
    let content = Library::default().load().unwrap();
    let mut late = World::new(content, Setup::new(content, 1));
    late.stage().player(FIRST).shielded_until = Ticks(u32::MAX);
    // Only the first tick of each round is played, which is when trees grow.
    for round in 0..140 {
        late.stage()
            .skip_to(Ticks(round * content.rules.run.round.ticks().0));
        late.step();
    }
    late.clear_events();
    assert!(late.director().living_trees().count() > 3);
    fits_everywhere(|player, _| {
        player.world().stage().outcome(Some(Outcome::PlayersDead));
        player.wait(1.5);
        player.click_all(&["ending.watch", "viewer.trees", "close"]);
        player.go(Navigation::TakeOver(Box::new(late.clone())));
        player.click_all(&["pause.resume", "door.trees"]);
        player.visit_each("tree.", Player::click);
    });
}

#[test]
fn every_deck_fits_with_the_longest_cards() {
    fits_everywhere(|player, content| {
        let parts = longest(
            content.parts().map(|part| (part, content.part(part).name)),
            12,
        );
        player.click("door.build");
        for deck in content.decks.ids() {
            let mut hand = Hand::new(content, deck);
            for &part in &parts {
                hand.insert(content, Card::plain(content, part), Ticks(0));
                player.world().stage().player(FIRST).hand = hand.clone();
                player.frame();
            }
            player.visit_each("card.", Player::hover);
            player.press("1");
            player.press("1");
        }
    });
}

#[test]
fn every_line_of_the_forecast_and_every_task_fits_its_room() {
    let content = crate::runner::Library::default().load().unwrap();
    let atlas = crate::client::art::Canvas::new(content).atlas;
    // Words shrink to about four fifths before they are cut short.
    let fits = |line: &str, size: f32, room: f32| atlas.width_of(line, size) * 0.8 <= room;
    for (_, task) in content.tasks.iter() {
        let room = 480.0 - 14.0 * task.times.0 as f32;
        assert!(fits(&task.says, 15.0, room), "{}", task.says);
    }
    for (_, upgrade) in content.upgrades.iter() {
        let remedy = match upgrade.answered() {
            Some(cause) => content.text.of("beats", cause),
            None => content.text.of("beats", upgrade.kind),
        };
        assert!(!remedy.starts_with("beats."), "{remedy} has no words");
        let line = content.text.fill("forecast.beat", &[&remedy]);
        assert!(fits(&line, 11.5, 228.0), "{line}");
    }
}

#[test]
fn lessons_notices_and_bosses_fit_together() {
    fits_everywhere(|player, content| {
        player.dt = 0.0;
        player.world().stage().player(FIRST).orbs = Orbs::from_fn(|_| 8_888);
        let at = player.world().body_of(FIRST).pos + Vec2::new(5.0, 0.0);
        let bosses: Vec<_> = content
            .bosses
            .ids()
            .map(|boss| player.world().stage().boss(boss, at))
            .collect();
        player.wait(0.2);
        player.inspect(bosses[0]);
        let boons = content.boons.ids().map(|boon| Event::Acquired(FIRST, boon));
        let mutations = content
            .mutations
            .ids()
            .map(|mutation| Event::Mutated { at, mutation });
        let news: Vec<_> = content
            .bosses
            .ids()
            .map(Event::BossCame)
            .chain(boons)
            .chain(mutations)
            .collect();
        for events in news.chunks(4) {
            player.world().stage().events().extend_from_slice(events);
            player.wait(0.2);
        }
        for lesson in [
            "walk", "base", "head", "set_down", "snatch", "sweep", "home", "module", "craft",
        ] {
            player
                .app
                .shell
                .profile
                .value
                .lessons
                .insert(format!("lesson.{lesson}"));
            player.frame();
        }
    });
}

#[test]
fn the_side_bar_fits_everything_in_the_sandbox() {
    fits_everywhere(|player, content| {
        let heads = longest(
            content
                .heads
                .iter()
                .map(|(id, head)| (id.as_str(), &head.name)),
            3,
        );
        let procs = content
            .modules
            .iter()
            .filter(|(id, _)| footprint(content, Part::Module(*id), false) == (1, 1));
        let modules = longest(procs.map(|(id, module)| (id.as_str(), &module.name)), 3);
        let mutations = longest(
            content
                .mutations
                .iter()
                .map(|(id, each)| (id.as_str(), &each.name)),
            3,
        );
        let field = format!(
            r#"name: "An exhibit", about: "With a line about it.", player: (0.5, 6.5), orb: (-6, 4),
            towers: [
                (at: (-1, -1), base: "grand", head: {:?}, heads: {:?}, level: 100, power: 27, likes: {:?}, mutations: {mutations:?}),
                (at: (3, 0), head: {:?}),
            ],
            modules: [(id: {:?}, at: (-2, 0)), (id: {:?}, at: (-2, 1)), (id: {:?}, at: (2, 1))]"#,
            heads[0],
            &heads[1..],
            &modules[..2],
            heads[0],
            modules[0],
            modules[1],
            modules[2],
        );
        player.open_sandbox(&field);
        player.dt = 0.0;
        let bodies = player
            .world()
            .bodies()
            .ids_where(|body| body.structure().is_some());
        for body in bodies {
            player.inspect(body);
        }

        player.click("door.build");
        for shelf in ["toybox.towers", "toybox.modules", "toybox.procs"] {
            player.click(shelf);
            player.visit_each("toy.", |player, toy| {
                player.click(toy);
                player.point_at(MAP_MIDDLE.corner() + Vec2::new(2.5, 0.5));
                player.click("door.build");
                player.hover(toy);
            });
        }
        for shelf in ["toybox.enemies", "toybox.gear", "toybox.boons"] {
            player.click(shelf);
            player.visit_each("toy.", Player::hover);
        }
        player.click("close");

        let at = MAP_MIDDLE.corner() + Vec2::new(-5.5, 8.5);
        let adjectives = longest(
            content.adjectives.iter().map(|(id, each)| (id, &each.name)),
            6,
        );
        let specimen = EnemySpec {
            still: true,
            adjectives,
            ..EnemySpec::default()
        };
        let shapes = content
            .shapes
            .ids()
            .map(Ok)
            .chain(content.bosses.ids().map(Err));
        for kind in shapes {
            let world = player.world();
            let body = match kind {
                Ok(shape) => world.stage().enemies(shape, at, 1, &specimen)[0],
                Err(boss) => world.stage().boss(boss, at),
            };
            player.wait(0.1);
            player.inspect(body);
            player
                .run()
                .command(Command {
                    player: FIRST,
                    order: Order::Sandbox(SandboxOrder::ClearEnemies),
                })
                .unwrap();
        }
    });
}
