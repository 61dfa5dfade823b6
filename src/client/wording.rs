//! Sentences that several screens share: what a card does, what an enemy is weak to, and what ended a run.

mod building;

pub use building::{before_and_after, chain_role, list_orbs, signed_percent, tower_name};

use crate::base::{Id, PlayerId};
use crate::client::ui::Ui;
use crate::content::describe::percent;
use crate::content::{Content, Element, ModuleKind, Part, Shape, Stat, Tag, Upgrade, number};
use crate::sim::{Blow, Card, Crack, Credit, Loadout, Outcome, World};

/// What a card does at its power.
pub fn card_effect(content: &Content, card: &Card) -> String {
    let strength = match card.module().map(|module| content[module].kind) {
        Some(ModuleKind::Stat) => card.power.sqrt(),
        Some(ModuleKind::Proc) => content.rules.towers.proc_strength(card.power),
        _ if matches!(card.part, Part::Scroll(_)) => card.power,
        _ => 1.0,
    };
    content.describe(strength).part(card.part)
}

/// What a card does, with its numbers, its wants and its mutation.
pub fn card_words(content: &Content, card: &Card) -> String {
    let mut lines = vec![
        card_effect(content, card),
        content.text.fill(
            "card.numbers",
            &[&number(card.power), &percent(card.stability)],
        ),
    ];
    lines.extend(chain_role(content, card.part).map(String::from));
    if let Some(wants) = &card.wants {
        let likes: Vec<_> = wants
            .likes
            .iter()
            .map(|&module| content[module].name.as_str())
            .collect();
        lines.push(
            content.text.fill(
                "card.wants",
                &[
                    &likes.join(", "),
                    &wants
                        .dislikes
                        .map(|stat| content.stat_name(stat))
                        .unwrap_or_default(),
                ],
            ),
        );
    }
    lines.extend(card.mutation.map(|id| {
        format!(
            "{}: {}",
            content[id].name,
            content.describe(1.0).mutation(&content[id])
        )
    }));
    lines.join("\n")
}

/// What works against enemies with this loadout and these shapes, worked out from what they really have.
pub fn weaknesses(content: &Content, loadout: &Loadout, shapes: &[Id<Shape>]) -> Vec<String> {
    let text = &content.text;
    let has = |tag| loadout.tags.has(tag);
    let stat = |stat, natural| loadout.term(stat).applied_to(natural);
    let (resisted, open): (Vec<_>, Vec<_>) = content
        .every_element()
        .partition(|element| stat(element.resistance(), 0.0) > 0.0);
    let names = |elements: &[Element]| {
        elements
            .iter()
            .map(|&element| content.element_name(element))
            .collect::<Vec<_>>()
            .join(", ")
    };
    let has_spots = |shape: &&Id<Shape>| content[**shape].weak_spots.is_some();
    let mut lines: Vec<_> = shapes
        .iter()
        .filter(has_spots)
        .map(|&shape| text.fill("weak.spots", &[&content[shape].name]))
        .collect();
    if !resisted.is_empty() && !open.is_empty() {
        lines.push(text.fill("weak.elements", &[&names(&open), &names(&resisted)]));
    }
    let signs = [
        (has(Tag::Cloaked), "weak.cloaked"),
        (
            stat(Stat::Dodge, 0.0) > 0.0 || has(Tag::Weaving),
            "weak.dodges",
        ),
        (has(Tag::Flying), "weak.flies"),
        (stat(Stat::Armour, 0.0) > 0.0, "weak.armoured"),
        (
            has(Tag::Gathering) || stat(Stat::GroupSize, 1.0) > 1.2,
            "weak.crowds",
        ),
        (stat(Stat::Speed, 1.0) > 1.15, "weak.fast"),
        (stat(Stat::Health, 1.0) <= 1.0, "weak.frail"),
        (stat(Stat::Health, 1.0) >= 1.5, "weak.tough"),
        (
            !has(Tag::Flying)
                && loadout
                    .powers
                    .iter()
                    .all(|&power| content[power].range.0 < 2.0),
            "weak.melee",
        ),
    ];
    lines.extend(
        signs
            .into_iter()
            .filter(|(holds, _)| *holds)
            .map(|(_, key)| text.get(key).to_owned()),
    );
    lines.truncate(5);
    lines
}

/// What beats an enemy's upgrade.
pub fn remedy(content: &Content, upgrade: &Upgrade) -> String {
    match upgrade.answered() {
        _ if upgrade.kit.tags.contains(&Tag::Cloaked) => content.text.get("beats.cloak").into(),
        Some(cause) => content.text.of("beats", cause),
        None => content.text.of("beats", upgrade.kind),
    }
}

pub fn culprit(content: &Content, credit: Credit) -> String {
    let name = match credit {
        Credit::Head(id) => content[id].name.as_str(),
        Credit::Base(id) => &content[id].name,
        Credit::Shape(id) => &content[id].name,
        Credit::Boss(id) => &content[id].name,
        _ => "",
    };
    content.text.fill_of("culprit", credit, &[&name])
}

/// What made the orb crack, as `viewer` should read it.
pub fn crack_cause(ui: &Ui, crack: &Crack, viewer: PlayerId) -> String {
    let culprit = culprit(ui.content(), crack.credit);
    match crack.victim {
        None => ui.say("crack.orb", &[&culprit]),
        Some(victim) if victim == viewer => ui.say("crack.you", &[&culprit]),
        Some(victim) => ui.say("crack.player", &[&culprit, &(victim.index() + 1)]),
    }
}

/// The blows on whatever was lost, the last first.
pub fn fatal_blows(world: &World, outcome: Outcome) -> impl Iterator<Item = &Blow> {
    let is_fatal = move |blow: &&Blow| match outcome {
        Outcome::Won => false,
        Outcome::OrbDestroyed => blow.victim.is_none(),
        _ => blow.victim.is_some(),
    };
    world.tally().last_blows.iter().rev().filter(is_fatal)
}

/// Empty for a win.
pub fn cause_of(ui: &Ui, world: &World, outcome: Outcome) -> String {
    let content = world.content();
    let Some(blow) = fatal_blows(world, outcome).next() else {
        return String::new();
    };
    // The last crack is told beside this, and is blamed on whoever did most harm.
    if let Some(crack) = world.tally().cracks.last()
        && crack.credit != blow.credit
    {
        return ui.say("ending.worst", &[&culprit(content, crack.credit)]);
    }
    let mut words = vec![culprit(content, blow.credit)];
    // One of several towers with that head is told by its level and its latest mutations.
    if let Some(tower) = blow.by.and_then(|id| world.bodies().get(id)?.tower()) {
        words[0] = ui.say("culprit.tower", &[&words[0], &tower.level]);
        words.extend(
            tower
                .mutations
                .iter()
                .rev()
                .take(3)
                .map(|&id| content[id].name.clone()),
        );
    }
    ui.say("ending.cause", &[&words.join(", ")])
}

/// What a player is called by their team.
pub fn player_name(world: &World, player: PlayerId) -> String {
    let given = world
        .setup()
        .players
        .get(player.index())
        .map(|setup| setup.name.as_str());
    match given.map(crate::sim::PlayerSetup::tidy_name) {
        Some(name) if !name.is_empty() => name,
        _ => world
            .content()
            .text
            .fill("coop.player", &[&(player.index() + 1)]),
    }
}
