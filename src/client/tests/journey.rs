//! From one run to the next: a first run, what it earns, codes, trials, and the words on cards.

use super::{FIRST, Player};
use crate::base::{Id, Ticks, Vec2};
use crate::client::input::Bind;
use crate::client::navigation::Navigation;
use crate::client::ui::Ui;
use crate::runner::run_code::run_code;
use crate::sim::{Outcome, Setup};

impl Player {
    pub(super) fn paste(&mut self, text: &str) {
        assert!(std::mem::take(&mut self.app.wants_paste));
        let ui = Ui::new(
            &mut self.canvas,
            &mut self.input,
            &self.app.shell.settings.value,
            0.0,
        );
        self.app.paste(&ui, Ok(text.into()));
        self.frame();
    }

    pub(super) fn type_in(&mut self, text: &str) {
        self.input.typed = text.into();
        self.frame();
        self.input.typed.clear();
        self.frame();
    }
}

#[test]
fn a_first_run_asks_nothing_and_its_end_gives_a_score_and_a_code() {
    let mut player = Player::new();
    player.go(Navigation::Title);
    player.click("title.play");
    assert_eq!(player.world().setup().run_mode, Some(Id::new("short")));
    player.wait(2.0);
    assert!(player.world().now() < Ticks(3));
    let beside = player.world().body_of(FIRST).pos + Vec2::new(-3.0, 0.0);
    player.play_card("card.0", beside);
    player.play_card("card.2", beside);
    assert!(
        player.knows("lesson.head"),
        "lessons go on while time stands"
    );
    player.input.held.insert("D".into());
    player.wait(2.0);
    assert!(player.world().now() > Ticks(20));
    player.end(Outcome::PlayersDead);
    assert!(player.reads("Your first score") && player.reads("NEAREST FEAT"));
    player.click("ending.code");
    assert_eq!(
        player.app.clipboard,
        Some(run_code(player.app.world().setup()))
    );
    player.click("ending.title");
    assert!(player.find("title.play").is_none());
    assert_eq!(player.faults, [].into());
}

#[test]
fn a_locked_keeper_cannot_be_chosen_but_a_friends_code_is_played_as_it_is() {
    let mut player = Player::new();
    player.go(Navigation::NewRun);
    player.click("keeper.moth");
    player.click("new_run.start");
    assert_eq!(player.world().player(FIRST).keeper, Some(Id::new("warden")));

    let mut setup = Setup::new(player.app.shell.content, 77);
    setup.players[0].keeper = Some(Id::new("moth"));
    player.go(Navigation::NewRun);
    player.click("new_run.paste");
    player.paste(&format!(" {}\n", run_code(&setup)));
    player.click("new_run.start");
    assert_eq!(*player.world().setup(), setup);
    player.go(Navigation::NewRun);
    player.click("new_run.start");
    assert_eq!(player.world().player(FIRST).keeper, Some(Id::new("warden")));
    assert_eq!(player.faults, [].into());
}

#[test]
fn a_trial_waits_to_be_begun_and_can_be_tried_again() {
    let mut player = Player::new();
    player.go(Navigation::Feats);
    player.go(Navigation::Trials);
    player.click("trial.fusion");
    player.wait(1.0);
    assert_eq!(player.world().now(), Ticks(0));
    player.click("trial.begin");
    player.wait(28.0);
    assert!(player.reads("Out of time"));
    assert!(player.app.shell.profile.value.history.is_empty());
    player.click("trial.again");
    assert_eq!(player.world().now(), Ticks(0));
    assert_eq!(player.faults, [].into());
}

#[test]
fn the_codex_is_searched_by_typing_and_a_key_shows_a_cards_detail() {
    let mut player = Player::new();
    player.go(Navigation::Codex);
    player.type_in("LOOKOUT");
    assert!(player.reads("Shows cloaked enemies within 12 tiles"));
    let key = Bind::Detail
        .key(&player.app.shell.settings.value)
        .to_owned();
    player.input.held.insert(key);
    player.frame();
    assert!(player.reads("+12 radar range") && !player.reads("Shows cloaked enemies"));
}
