//! The lessons of a first run, and the hints that come later.

use super::*;
use crate::base::{Id, Ticks, Vec2};
use crate::client::input::LEFT_BUTTON;
use crate::sim::{Command, EnemySpec, Event, Order, Site, SiteKind};

const FIRST_RELEASES_LESSONS: [&str; 8] = [
    "walk",
    "base",
    "head",
    "crossfire",
    "loot",
    "module",
    "orb",
    "craft",
];
const SORTIE: [&str; 4] = ["set_down", "snatch", "sweep", "home"];

impl Player {
    pub(super) fn knows(&self, name: &str) -> bool {
        self.app.shell.profile.value.lessons.contains(name)
    }

    fn learn(&mut self, lessons: &[&str]) {
        let names = lessons.iter().map(|lesson| format!("lesson.{lesson}"));
        self.app.shell.profile.value.lessons.extend(names);
    }

    pub(super) fn play_card(&mut self, card: &str, at: Vec2) {
        self.click(card);
        self.point_at(at);
        self.press(LEFT_BUTTON);
        self.wait(0.3);
    }

    fn toggle_orb(&mut self) {
        let verdict = self.world().apply(&Command {
            player: FIRST,
            order: Order::ToggleOrb,
        });
        assert_eq!(verdict, Ok(()));
        self.wait(0.1);
    }

    fn stand_at(&mut self, at: Vec2) {
        let body = self.world().player(FIRST).body;
        self.world().stage().body(body).pos = at;
        self.wait(0.1);
    }

    fn be_hit_by_own_side(&mut self) {
        let me = self.world().body_of(FIRST);
        let hit = Event::Hit {
            target: me.id,
            at: me.pos,
            amount: 1.0,
            critical: false,
            own_side: true,
        };
        self.world().stage().events().push(hit);
        self.wait(0.1);
    }
}

#[test]
fn a_first_run_teaches_a_sortie_by_doing_it() {
    let mut player = Player::new();
    player.frame();
    let home = player.world().body_of(FIRST).pos;
    player.world().stage().light(0.5);
    player.play_card("card.0", home + Vec2::new(7.5, 0.0));
    assert!(player.knows("lesson.walk") && !player.knows("lesson.base"));
    player.play_card("card.1", home + Vec2::new(-3.0, 0.0));
    assert!(player.knows("lesson.base") && !player.knows("lesson.head"));
    player.play_card("card.2", home + Vec2::new(-3.0, 0.0));
    assert!(player.knows("lesson.head") && !player.knows("lesson.set_down"));

    player.toggle_orb();
    assert!(player.knows("lesson.set_down") && !player.knows("lesson.snatch"));
    player.toggle_orb();
    assert!(player.knows("lesson.snatch") && !player.knows("lesson.sweep"));

    player.wait(0.1);
    let afield = home + Vec2::new(0.0, 11.0);
    let frail = EnemySpec {
        health: Some(0.01),
        still: true,
        ..EnemySpec::default()
    };
    for enemy in player
        .world()
        .stage()
        .enemies(Id::new("circle"), afield, 10, &frail)
    {
        player
            .world()
            .stage()
            .status(enemy, Id::new("burning"), 1.0);
    }
    player.stand_at(afield);
    player.wait(1.0);
    assert!(player.knows("lesson.sweep"));

    player.toggle_orb();
    assert!(!player.knows("lesson.home"), "the orb lies far from home");
    player.toggle_orb();
    player.stand_at(home);
    player.toggle_orb();
    assert!(player.knows("lesson.home"));
}

#[test]
fn whoever_finished_the_first_releases_lessons_still_meets_the_new_ones() {
    let mut player = Player::new();
    player.learn(&FIRST_RELEASES_LESSONS);
    player.wait(0.1);
    assert!(player.reads("light is burning down"));
    player.click("lesson.skip");
    assert!(
        SORTIE
            .iter()
            .all(|lesson| player.knows(&format!("lesson.{lesson}")))
    );
}

#[test]
fn a_danger_interrupts_a_lesson_once() {
    let mut player = Player::new();
    player.wait(0.1);
    player.be_hit_by_own_side();
    assert!(player.reads("Your own towers hurt you") && !player.reads("Walk with"));
    player.click("hint.dismiss");
    player.be_hit_by_own_side();
    assert!(player.reads("Walk with") && !player.reads("Your own towers hurt you"));
}

#[test]
fn the_hint_on_the_dark_goes_when_the_light_is_back() {
    let mut player = Player::new();
    player.world().stage().tally().first_tower = Some(Ticks(0));
    player.world().stage().light(0.0);
    player.wait(0.1);
    assert!(player.reads("firing blind"));
    player.world().stage().light(0.5);
    player.wait(0.2);
    assert!(!player.reads("firing blind"));
}

#[test]
fn an_altar_waits_for_the_first_sortie_but_not_for_the_lessons_after_it() {
    let mut player = Player::new();
    let at = player.world().body_of(FIRST).pos + Vec2::new(20.0, 0.0);
    player.world().stage().site(Site {
        sinks_at: Some(Ticks::NEVER),
        ..Site::new(SiteKind::Altar(Id::new("tide")), at, 1.0)
    });
    player.wait(0.1);
    assert!(!player.knows("hint.risen_altar"));
    player.learn(&["walk", "base", "head"]);
    player.learn(&SORTIE);
    player.wait(0.1);
    assert!(player.reads("Altars have risen"));
}

#[test]
fn a_run_that_already_has_a_tower_does_not_ask_for_its_first() {
    let mut player = Player::new();
    player.learn(&["walk", "base"]);
    player.wait(0.1);
    assert!(!player.knows("lesson.head"));
    player.world().stage().tally().first_tower = Some(Ticks(1));
    player.wait(0.1);
    assert!(player.knows("lesson.head"));
}
