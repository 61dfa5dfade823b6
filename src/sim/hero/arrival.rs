//! A player joining the run, with what they start with.

use crate::base::{BodyId, Id, PlayerId, Ticks, Vec2};
use crate::content::{Content, DeckStructure, Head, Stat};
use crate::sim::economy::Economy;
use crate::sim::economy::forge::Forge;
use crate::sim::model::bodies::Bodies;
use crate::sim::model::body::{Natural, OwnedBody, Role};
use crate::sim::model::card::{Card, Wants};
use crate::sim::model::command::{Controls, Spot};
use crate::sim::model::hand::Hand;
use crate::sim::model::player::{Item, Motion, Player, Players};
use crate::sim::model::setup::PlayerSetup;
use crate::sim::model::terrain::MAP_MIDDLE;
use std::collections::VecDeque;

/// Gives the player a body, but no cards yet.
pub fn add_player(
    content: &'static Content,
    setup: &PlayerSetup,
    players: &mut Players,
    bodies: &mut Bodies,
    next_wants: Wants,
) -> PlayerId {
    let rules = &content.rules;
    let id = PlayerId(players.all().len() as u8);
    let east = Vec2::new(1.0, 0.0);
    let pos = MAP_MIDDLE.offset(id.0.into(), 0).centre();
    let own_gear = setup
        .keeper
        .and_then(|keeper| content[keeper].starting_gear.as_ref());
    let starting_gear = own_gear
        .unwrap_or(&rules.run.starting_gear)
        .iter()
        .map(|&gear| (content[gear].slot, Item { gear, rune: None }));
    let mut player = Player {
        id,
        body: BodyId::NOBODY,
        controls: Controls {
            aim: Spot::near(pos + east),
            ..Controls::default()
        },
        motion: Motion {
            last_heading: east,
            ..Motion::default()
        },
        energy: 0.0,
        attack_charge: 1.0,
        special_charge: 1.0,
        last_attack: None,
        last_special: None,
        form: None,
        shielded_until: Ticks(0),
        crossfire: Vec::new(),
        damage_taken: 0.0,
        orbs: rules.run.starting_orbs,
        hand: Hand::new(content, setup.deck),
        lore: Vec::new(),
        next_wants,
        worn: starting_gear.collect(),
        bag: Vec::new(),
        salvages_worse_gear: false,
        has_knife: true,
        clay: 0,
        favour: 0,
        runes: setup.runes.clone(),
        boons: Vec::new(),
        offers: VecDeque::new(),
        offers_made: 0,
        rounds_grown: None,
        mark: None,
        keeper: setup.keeper,
        worn_head: None,
        is_away: false,
        raised: 0.0,
    };
    let body = OwnedBody::new(
        Role::Player(id),
        pos,
        rules.hero.radius.0,
        Natural::default(),
    );
    player.body = bodies.add(content, body, player.fitting(content));
    player.energy = bodies.body(player.body).amount(Stat::Energy, 0.0);
    player.motion.dashes = bodies.body(player.body).amount(Stat::DashCharges, 0.0);
    players.push(player);
    id
}

pub fn deal_starting_cards(economy: &mut Economy, forge: &mut Forge, player: PlayerId) {
    let content = economy.context.content;
    let keeper = economy.players[player].keeper;
    let own_cards = keeper.and_then(|keeper| content[keeper].starting_cards.as_ref());
    let mut parts = own_cards
        .unwrap_or(&content.rules.run.starting_cards)
        .clone();
    // A stack gives its cards back in reverse, and the first tower needs its base first.
    if let DeckStructure::Stack { .. } = content[economy.players[player].hand.deck].structure {
        parts.reverse();
    }
    for part in parts {
        let wants = forge.wants_for(content, part);
        economy.give_card(
            player,
            Card {
                wants,
                ..Card::plain(content, part)
            },
        );
    }
}

/// A keeper who wears a head takes a copy of the one that they have just put on a tower.
pub fn wear_head(
    content: &'static Content,
    player: &mut Player,
    bodies: &mut Bodies,
    head: Id<Head>,
) {
    if player
        .keeper
        .is_some_and(|keeper| content[keeper].wears_head.is_some())
    {
        player.worn_head = Some(head);
        refit_player(content, player, bodies);
    }
}

/// Folds a player's gear, boons and form afresh.
pub fn refit_player(content: &'static Content, player: &Player, bodies: &mut Bodies) {
    bodies
        .body_mut(player.body)
        .wear(content, player.fitting(content));
}
