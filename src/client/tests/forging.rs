//! The forge: crafting at a click, and finding recipes and mixes with the bars.

use super::{FIRST, Player};
use crate::base::Id;
use crate::client::art::Ink;
use crate::client::input::LEFT_BUTTON;
use crate::client::symbols::Noise;
use crate::content::{OrbColour, Part, snake_case};
use crate::sim::Card;

const PLENTY: &str = "grey: 900, red: 900, green: 900, blue: 900, white: 900, orange: 900";

impl Player {
    fn at_the_forge(orbs: &str) -> Player {
        let field = format!("players: [(at: (0, 0), orbs: ({orbs}), cards: [])]");
        let mut player = Player::on_field(None, &field);
        player.world().stage().full_book();
        player.click("door.forge");
        player.wait(0.3);
        player
    }

    fn cards(&mut self) -> Vec<Card> {
        let hand = &self.world().player(FIRST).hand;
        hand.cards().map(|(_, card)| card.clone()).collect()
    }

    fn scroll_to(&mut self, button: &str) {
        self.input.pointer = self.find("scroll").unwrap().centre();
        self.input.pointer.x -= 100.0;
        for _ in 0..40 {
            if self.find(button).is_none() {
                self.input.wheel = -1.0;
                self.frame();
            }
        }
    }

    /// Adds or takes one orb at a time, and undoes each move that is said to be colder.
    fn follow_the_warmth(&mut self, colours: [OrbColour; 3]) {
        for _ in 0..4 {
            for colour in colours.map(snake_case) {
                for (there, back) in [("more", "less"), ("less", "more")] {
                    self.click(&format!("{there}.{colour}"));
                    if self.reads("colder") {
                        self.click(&format!("{back}.{colour}"));
                        self.must_read(&["warmer"]);
                    }
                }
            }
        }
    }

    fn crafts_with(&mut self, button: &str, noise: Noise) -> bool {
        self.input.pointer = self.find(button).unwrap().centre();
        self.hears_after(LEFT_BUTTON, noise)
    }
}

#[test]
fn one_click_crafts_the_least_half_or_the_most_that_can_be_paid_for() {
    let damage = Part::Module(Id::new("damage"));
    for (size, power) in [("forge.least", 1), ("forge.half", 4), ("forge.most", 9)] {
        let mut player = Player::at_the_forge("");
        let purse = player.world().suggested_mix(FIRST, damage, 9).unwrap();
        player.world().stage().player(FIRST).orbs = purse;
        player.click(size);
        player.click("craft.damage");
        let cards = player.cards();
        assert_eq!(cards.len(), 1);
        assert_eq!(cards[0].part, damage);
        assert_eq!(cards[0].power as u32, power);
    }
}

#[test]
fn an_exotic_module_is_never_made_larger_than_it_need_be() {
    let mut player = Player::at_the_forge(PLENTY);
    player.click("forge.most");
    player.click("craft.targeting_1");
    assert_eq!(player.cards()[0].power as u32, 1);
}

#[test]
fn a_recipe_says_what_is_missing_and_where_it_comes_from() {
    let mut player = Player::at_the_forge("grey: 100, blue: 1");
    let part = Part::Module(Id::new("attack_rate"));
    let short = player.world().suggested_mix(FIRST, part, 1).unwrap().blue - 1;
    player.click("craft.attack_rate");
    assert!(player.cards().is_empty());
    player.must_read(&[
        &format!("needs {short}"),
        &format!("Missing: {short} blue"),
        "Blue comes from",
    ]);
}

#[test]
fn every_recipe_is_named_and_only_a_known_one_crafts_at_a_click() {
    let mut player = Player::at_the_forge(PLENTY);
    let content = player.world().content();
    let mut unseen = player.world().book().to_vec();
    for _ in 0..40 {
        for part in unseen.clone() {
            let card = content.part(part);
            if player.find(&format!("recipe.{}", card.id)).is_some() {
                player.must_read(&[card.name]);
                let crafts = player.find(&format!("craft.{}", card.id)).is_some();
                assert_eq!(crafts, player.world().knows(FIRST, part), "{}", card.id);
                unseen.retain(|&other| other != part);
            }
        }
        player.input.pointer = player.find("scroll").unwrap().centre();
        player.input.wheel = -1.0;
        player.frame();
        player.frame();
    }
    assert!(unseen.is_empty(), "{unseen:?}");
}

#[test]
fn following_warmer_finds_a_recipe_which_is_celebrated_once() {
    let mut player = Player::at_the_forge(PLENTY);
    let blast = Part::Module(Id::new("blast"));
    player.scroll_to("recipe.blast");
    player.click("recipe.blast");
    player.must_read(&["For Blast, try more orange."]);
    player.follow_the_warmth([OrbColour::Orange, OrbColour::Red, OrbColour::Grey]);
    assert!(player.crafts_with("forge.craft", Noise::Discovery));
    player.must_read(&["New recipe: Blast"]);
    assert!(player.world().knows(FIRST, blast));
    assert!(!player.crafts_with("forge.craft", Noise::Discovery));
    player.must_read(&["Crafted: Blast"]);
}

#[test]
fn a_perfect_mix_is_celebrated_once_and_is_what_a_click_then_makes() {
    let mut player = Player::at_the_forge(PLENTY);
    player.click("recipe.attack_rate");
    assert!(!player.crafts_with("forge.craft", Noise::PerfectMix));
    player.click("less.grey");
    player.must_read(&["warmer", "spot on"]);
    assert!(player.crafts_with("forge.craft", Noise::PerfectMix));
    player.must_read(&["A perfect mix: Attack rate"]);
    assert!(!player.crafts_with("craft.attack_rate", Noise::PerfectMix));
    let cards = player.cards();
    assert!(cards[0].stability < 1.0);
    assert_eq!(cards[2].mix, cards[1].mix);
}

#[test]
fn the_bars_hint_at_an_unknown_recipe_nearby() {
    let mut player = Player::at_the_forge(PLENTY);
    player.click("recipe.damage");
    let hint = player
        .texts
        .iter()
        .find(|text| text.contains("lies nearby"));
    let hint = hint.expect("a hint").clone();
    let world = player.world();
    let is_named =
        |part: &&Part| hint.contains(&format!(": {},", world.content().part(**part).name));
    let named = *world.book().iter().find(is_named).expect("a recipe");
    assert!(!world.knows(FIRST, named));
}

#[test]
fn grey_and_white_differ_in_name_and_in_brightness() {
    Player::at_the_forge("").must_read(&["grey", "white"]);
    let brightness = |colour: OrbColour| Ink::from(colour).0[..3].iter().sum::<f32>();
    assert!(brightness(OrbColour::White) > 1.7 * brightness(OrbColour::Grey));
}
