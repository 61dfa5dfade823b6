//! Building as a player sees it: fusing, links, gains, prices and prompts.

use super::{FIRST, Player};
use crate::base::{Id, PlayerId, Vec2};
use crate::client::art::{CYAN, Ink};
use crate::client::input::LEFT_BUTTON;
use crate::client::interaction::is_shown_to;
use crate::client::navigation::Navigation;
use crate::client::symbols::Noise;
use crate::client::wording::card_words;
use crate::content::{Content, Pack, Part};
use crate::runner::scenario::Scenario;
use crate::sim::{Card, Command, Event, MAP_MIDDLE, Order, Placement, Structure};
use std::path::Path;

const RICH: &str = "orbs: (grey: 5000, red: 500)";

fn place(x: f32, y: f32) -> Vec2 {
    MAP_MIDDLE.corner() + Vec2::new(x, y)
}

fn first_release() -> &'static Content {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/compat/first-release/data");
    Content::load(vec![Pack::read(&folder).unwrap()]).unwrap()
}

impl Player {
    /// On a field where things have their price.
    pub(super) fn on_field(content: Option<&'static Content>, fields: &str) -> Player {
        let mut player = Player::new();
        let content = content.unwrap_or(player.app.shell.content);
        let scenario = Scenario::read(content, &player.write_scenario(fields)).unwrap();
        let (world, _) = scenario.stage(content, false).unwrap();
        player.go(Navigation::TakeOver(Box::new(world)));
        player.click("pause.resume");
        player
    }

    /// Rich, with these cards, at (0.5, 4.5).
    fn builder(cards: &str, fields: &str) -> Player {
        let builder = format!("players: [(at: (0.5, 4.5), {RICH}, cards: [{cards}])]");
        Player::on_field(None, &format!("{builder}, orb: (-30, 0), {fields}"))
    }

    #[track_caller]
    pub(super) fn must_read(&self, lines: &[&str]) {
        for words in lines {
            assert!(self.reads(words), "no “{words}” in {:?}", self.texts);
        }
        assert!(self.faults.is_empty(), "{:#?}", self.faults);
    }

    /// Whether the sound is made in the frame of a press, or soon after.
    pub(super) fn hears_after(&mut self, key: &str, noise: Noise) -> bool {
        self.input.pressed = Some(key.into());
        self.input.held = [key.into()].into();
        let mut heard = false;
        for _ in 0..4 {
            self.frame();
            self.input.held.clear();
            heard |= self.sounds.contains(&noise.id());
        }
        heard
    }

    fn structure(&mut self, x: i32, y: i32) -> Structure {
        let standing = self.world().structure_at(MAP_MIDDLE.offset(x, y));
        standing.expect("a structure").1.clone()
    }

    fn grey(&mut self) -> u32 {
        self.world().player(FIRST).orbs.grey
    }

    fn command(&mut self, order: Order) {
        let player = FIRST;
        self.run().command(Command { player, order }).unwrap();
    }

    fn draws_at(&mut self, pos: Vec2, is_wanted: impl Fn(Ink) -> bool) -> bool {
        let pointer = self.input.pointer;
        self.point_at(pos);
        let pixel = std::mem::replace(&mut self.input.pointer, pointer);
        self.frame();
        let mut quads = self.canvas.quads[..self.canvas.world_quads].iter();
        quads.any(|quad| {
            let middle = quad.corners[0].lerp(quad.corners[2], 0.5);
            middle.is_within(8.0, pixel) && is_wanted(quad.ink)
        })
    }
}

#[test]
fn a_card_snaps_to_its_like_from_any_corner_and_fuses_with_good_news() {
    let mut player = Player::builder(
        r#"Module("echo")"#,
        r#"modules: [(id: "echo", at: (0, 0), power: 3, stability: 0.6)]"#,
    );
    player.click("card.0");
    for (x, y) in [(0.1, 0.1), (1.9, 0.1), (0.1, 1.9)] {
        player.point_at(place(x, y));
        player.must_read(&["Fuse with this Echo", "Power 3 › 4", "Stability 60% › 70%"]);
    }
    assert!(player.hears_after(LEFT_BUTTON, Noise::Fusion));
    assert_eq!(player.structure(0, 0).power(), 4.0);
}

#[test]
fn only_the_parts_that_a_card_could_fuse_with_are_lit() {
    let mut player = Player::builder(
        r#"Module("damage")"#,
        r#"modules: [(id: "damage", at: (-3, 0)), (id: "range", at: (3, 0))]"#,
    );
    let is_lit =
        |player: &mut Player, x| player.draws_at(place(x, 0.5), |ink| ink == CYAN.fade(0.1));
    assert!(!is_lit(&mut player, -2.5));
    player.click("card.0");
    assert!(is_lit(&mut player, -2.5) && !is_lit(&mut player, 3.5));
}

#[test]
fn a_fusion_from_the_build_bar_costs_what_it_shows() {
    let mut player = Player::builder("", r#"modules: [(id: "damage", at: (0, 0), power: 5)]"#);
    player.click("door.build");
    player.click("buy.damage");
    player.point_at(place(0.5, 0.5));
    let damage = Part::Module(Id::new("damage"));
    let price = 5 * player.world().content().price(damage).unwrap();
    player.must_read(&[&format!("Costs {price} grey")]);
    player.press(LEFT_BUTTON);
    assert_eq!(player.grey(), 5000 - price);
}

#[test]
fn a_drag_of_walls_fuses_none_but_a_click_does() {
    let mut player = Player::builder("", "walls: [(at: (-2, 0)), (at: (0, 0))]");
    player.click("door.build");
    player.click("buy.wall");
    player.point_at(place(-1.5, 0.5));
    player.input.pressed = Some(LEFT_BUTTON.into());
    player.input.held.insert(LEFT_BUTTON.into());
    for x in [-1.5, -0.5, 2.5, -1.5] {
        player.point_at(place(x, 0.5));
    }
    player.input.held.clear();
    player.frame();
    let powers = |player: &mut Player| [-2, -1, 0, 1, 2].map(|x| player.structure(x, 0).power());
    assert_eq!(powers(&mut player), [1.0; 5]);
    player.press(LEFT_BUTTON);
    assert_eq!(powers(&mut player), [2.0, 1.0, 1.0, 1.0, 1.0]);
}

#[test]
fn the_build_bar_and_the_preview_show_a_further_bases_true_price() {
    let towers: String = (0..6).map(|n| format!("(at: ({}, -6)),", 2 * n)).collect();
    let mut player = Player::builder("", &format!("towers: [{towers}]"));
    let base = Part::Base(Id::new("standard"));
    let foundation = player.world().foundation_price();
    let price = foundation + player.world().content().price(base).unwrap();
    assert!(foundation > 0);
    player.click("door.build");
    assert!(player.texts.contains(&price.to_string()));
    player.click("buy.standard");
    player.point_at(place(0.0, 0.0));
    player.must_read(&[&format!("Costs {price} grey")]);
    player.press(LEFT_BUTTON);
    assert_eq!(player.grey(), 5000 - price);
}

#[test]
fn a_link_is_foretold_then_drawn_and_listed() {
    let mut player = Player::builder(
        r#"Module("slow")"#,
        r#"towers: [(at: (0, 0), head: "gun")], modules: [(id: "blast", at: (-1, -1))]"#,
    );
    let is_yellow = |Ink([red, green, blue, _])| red > 0.2 && green > 0.9 * red && blue < 0.5 * red;
    assert!(!player.draws_at(place(-0.5, 1.0), is_yellow));
    player.click("card.0");
    player.point_at(place(2.5, 0.5));
    assert!(!player.reads("sets off"));
    player.must_read(&["none of its procs are linked"]);
    player.point_at(place(-0.5, 1.5));
    player.must_read(&["Blast sets off Slow"]);
    assert!(!player.reads("Slow sets off"));

    player.press(LEFT_BUTTON);
    player.point_at(place(1.0, 1.0));
    player.wait(0.4);
    player.must_read(&["CHAINS", "Blast  ›  Slow"]);
    assert!(player.draws_at(place(-0.5, 1.0), is_yellow));
}

#[test]
fn a_procs_card_says_whether_it_passes_a_chain_on_where_that_is_a_rule() {
    let today = Player::new().app.shell.content;
    let words = |content, id| card_words(content, &Card::plain(content, Part::Module(Id::new(id))));
    assert!(words(today, "blast").contains("each can set the other off"));
    assert!(words(today, "slow").contains("sets off none itself"));
    assert!(!words(today, "damage").contains("proc module"));
    assert!(!words(first_release(), "blast").contains("set the other off"));
}

#[test]
fn the_tile_under_the_cursor_shows_each_towers_gain() {
    let mut player = Player::builder(
        r#"Module("damage")"#,
        r#"towers: [(at: (-2, 0), head: "gun"), (at: (1, 0), head: "gun", likes: ["damage"])]"#,
    );
    player.click("card.0");
    let mut gains_at = |x| {
        player.point_at(place(x, 0.5));
        let figures = player.texts.iter();
        let figures = figures.filter_map(|text| Some(text.split_once('+')?.1.split_once('%')?.0));
        Vec::from_iter(figures.map(|figure| figure.parse::<u32>().unwrap()))
    };
    let [plain, liked] = [gains_at(-2.5), gains_at(3.5)];
    assert!(plain[0] > 0 && liked[0] > plain[0]);
    assert_eq!(gains_at(0.3), [plain[0], liked[0]]);
    assert_eq!(gains_at(6.5), [0; 0]);
}

#[test]
fn the_rebuild_key_does_what_its_prompt_says_even_over_one_ghost() {
    let mut player = Player::builder("", "");
    assert!(player.find("prompt.rebuild").is_none());
    for x in [-4, 4] {
        let at = MAP_MIDDLE.offset(x, 0);
        let placement = Placement { at, turned: false };
        player.command(Order::Buy(Part::Module(Id::new("damage")), placement));
        player.command(Order::Demolish(at));
    }
    player.wait(3.0);
    let price = player.world().rebuilding_nearby(FIRST).unwrap().price.grey;
    player.must_read(&[&format!("Rebuild 2 for {price} grey")]);

    player.world().stage().player(FIRST).orbs.grey = price - 1;
    player.frame();
    player.must_read(&["Rebuild 1 of 2"]);
    player.world().stage().player(FIRST).orbs.grey = 0;
    player.frame();
    player.must_read(&["Cannot rebuild. That takes"]);

    player.world().stage().player(FIRST).orbs.grey = price;
    player.point_at(place(4.5, 0.5));
    player.press("C");
    assert_eq!(player.world().structures().count(), 2);
    assert_eq!(player.grey(), 0);
    assert!(player.find("prompt.rebuild").is_none());
}

#[test]
fn boost_and_train_show_before_after_and_price_by_todays_rules_and_by_old_ones() {
    let field = format!(
        r#"players: [(at: (0.5, 4.5), {RICH})], orb: (-30, 0), towers: [(at: (0, 0), head: "gun", power: 4, level: 2)]"#
    );
    for (content, power, level) in [(None, 6, 5), (Some(first_release()), 5, 3)] {
        let mut player = Player::on_field(content, &field);
        player.point_at(place(1.0, 1.0));
        player.press("E");
        player.must_read(&[&format!("4›{power}"), &format!("level 2›{level}")]);
        let shown = player.texts.clone();
        player.click("side.empower");
        player.click("side.level_up");
        let tower = player.structure(0, 0);
        assert_eq!(tower.power(), power as f32);
        assert_eq!(tower.tower.unwrap().level, level);
        let orbs = player.world().player(FIRST).orbs;
        for paid in [5000 - orbs.grey, 500 - orbs.red] {
            assert!(shown.contains(&format!("for {paid}")), "{paid} {shown:?}");
        }
    }
}

#[test]
fn the_boosting_tool_shows_its_terms_before_the_click() {
    let mut player = Player::builder("", r#"modules: [(id: "damage", at: (0, 0), power: 8)]"#);
    player.press("U");
    player.point_at(place(0.5, 0.5));
    player.must_read(&["Power 8 › 12", "Stability 100% › ", "Costs "]);
}

#[test]
fn an_offer_waits_in_silence_and_taking_it_is_an_event() {
    let mut player = Player::builder("", r#"towers: [(at: (0, 0), head: "gun")]"#);
    for _ in 0..2 {
        player.command(Order::LevelUp(MAP_MIDDLE));
    }
    player.frame();
    assert!(!player.sounds.contains(&Noise::Mutation.id()));
    player.wait(0.5);
    assert!(!player.reads("can mutate"));
    player.click("prompt.mutation");
    player.must_read(&["A mutation is waiting", "Mutation: ", "1 more"]);

    let is_celebrated = |player: &mut Player| {
        player.wait(0.4);
        let crisp = &player.canvas.quads[player.canvas.world_quads..];
        crisp.iter().any(|quad| {
            let Ink([red, green, blue, alpha]) = quad.ink;
            alpha == 0.0 && blue > red && red > green
        })
    };
    assert!(!is_celebrated(&mut player));
    player.input.pointer = player.find("side.accept").unwrap().centre();
    assert!(player.hears_after(LEFT_BUTTON, Noise::Mutation));
    assert!(is_celebrated(&mut player));
    player.click("side.refuse");
    assert!(player.find("prompt.mutation").is_none());
}

#[test]
fn a_tower_is_named_for_its_mutation_its_strongest_module_and_its_head() {
    let mut player = Player::builder(
        "",
        r#"towers: [(at: (-6, 0), head: "gun"), (at: (3, 0), head: "laser", mutations: ["glass", "keen"])],
        modules: [
            (id: "damage", at: (-7, 0)), (id: "range", at: (-7, 1), power: 9),
            (id: "range", at: (2, 0), power: 50), (id: "shrapnel", at: (5, 0)),
        ]"#,
    );
    for (x, name) in [(-5.0, "Long Gun"), (4.0, "Glass Shrapnel Laser")] {
        player.point_at(place(x, 1.0));
        player.wait(0.4);
        player.must_read(&[name]);
    }
}

#[test]
fn by_the_old_rules_nothing_is_offered_as_a_fusion() {
    let field = r#"players: [(at: (0.5, 4.5), cards: [Module("damage")])], orb: (-30, 0),
        modules: [(id: "damage", at: (0, 0))]"#;
    let mut player = Player::on_field(Some(first_release()), field);
    player.click("card.0");
    assert!(!player.reads("fuse"));
    player.point_at(place(0.5, 0.5));
    player.must_read(&["Something is built there already"]);
    assert!(!player.reads("Fuse"));
}

#[test]
fn a_fusion_is_seen_by_every_player() {
    let fusion = Event::Fused {
        player: PlayerId(1),
        at: Vec2::ZERO,
        part: Part::Module(Id::new("damage")),
        power: 2.0,
    };
    assert!(is_shown_to(&fusion, FIRST));
}
