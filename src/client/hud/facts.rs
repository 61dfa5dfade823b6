//! What the side bar says about an enemy, a module, a wall or the gold orb, as rows that it can lay out.

use crate::base::Id;
use crate::client::art::{GREEN, Ink, ORANGE, SKY, TEXT, WHITE};
use crate::client::rulebook::Topic;
use crate::client::symbols::tree_ink;
use crate::client::wording::{card_words, tower_name, weaknesses};
use crate::content::describe::percent;
use crate::content::{Content, Element, Look, Part, Stat, Upgrade, UpgradeKind, number};
use crate::sim::{Body, Enemy, Role, Structure, World, feeds, footprint};

pub enum Row {
    Heading {
        title: String,
        note: String,
    },
    Gauge {
        name: String,
        share: f32,
        value: String,
        ink: Ink,
        tooltip: String,
    },
    Stat {
        name: String,
        value: String,
        ink: Ink,
        tooltip: String,
    },
    Entry {
        look: Id<Look>,
        name: String,
        note: String,
        tooltip: String,
    },
    Chips(Vec<(String, Ink)>),
    Note(String, Ink),
}

pub struct Sheet {
    pub title: String,
    pub badge: String,
    pub subtitle: String,
    pub rows: Vec<Row>,
}

impl Sheet {
    /// A sheet that opens with health, stability and statuses.
    pub(super) fn begin(content: &Content, body: Body, title: &str, subtitle: String) -> Sheet {
        let text = &content.text;
        let health = format!(
            "{} / {}",
            number(body.health.ceil()),
            number(body.max_health.ceil())
        );
        let mut rows = vec![Row::Gauge {
            name: text.of("stat", Stat::Health),
            share: body.health_share(),
            value: health,
            ink: GREEN,
            tooltip: String::new(),
        }];
        rows.extend(body.structure().map(|each| Row::Gauge {
            name: text.get("side.stability").into(),
            share: each.stability(),
            value: percent(each.stability()),
            ink: ORANGE,
            tooltip: text.fill(
                "side.stability_about",
                &[&percent(content.rules.structures.sparks_below.0)],
            ),
        }));
        rows.extend(body.timed_statuses().iter().map(|each| {
            let status = &content[each.status];
            Row::Entry {
                look: status.look,
                name: status.name.clone(),
                note: text.fill("side.seconds", &[&each.left.seconds().ceil()]),
                tooltip: content.describe(each.strength()).kit(&status.kit),
            }
        }));
        let badge = body
            .structure()
            .map(|structure| text.fill("side.power", &[&number(structure.power())]))
            .unwrap_or_default();
        Sheet {
            title: title.into(),
            badge,
            subtitle,
            rows,
        }
    }

    pub(super) fn heading(&mut self, content: &Content, key: &str) {
        self.rows.push(Row::Heading {
            title: content.text.get(key).into(),
            note: String::new(),
        });
    }

    fn stat(&mut self, content: &Content, stat: Stat, value: f32) {
        let value = if stat.is_share() {
            percent(value)
        } else {
            number(value)
        };
        self.rows.push(Row::Stat {
            name: content.stat_name(stat),
            value,
            ink: WHITE,
            tooltip: String::new(),
        });
    }

    pub fn of(world: &World, body: Body) -> Sheet {
        let content = world.content();
        let text = &world.content().text;
        match body.role() {
            Role::Structure(structure) if structure.tower.is_some() => {
                super::tower_sheet(world, body, &world.neighbours(structure), None)
            }
            Role::Structure(structure) => Sheet::of_structure(world, body, structure),
            Role::Enemy(enemy) => Sheet::of_enemy(world, body, enemy),
            Role::Boss(fight) => {
                let boss = &content[fight.boss];
                let mut sheet = Sheet::begin(
                    content,
                    body,
                    &boss.name,
                    text.fill("side.phase", &[&(fight.phase + 1), &boss.phases.len()]),
                );
                sheet
                    .rows
                    .push(Row::Note(content.describe(1.0).boss(boss), TEXT));
                sheet
            }
            Role::Summon(summon) => {
                let mut sheet = Sheet::begin(
                    content,
                    body,
                    &content[summon.creature].name,
                    text.get("side.summon").into(),
                );
                sheet.attacks(content, body);
                sheet
            }
            Role::Orb | Role::Player(_) => {
                let mut sheet = Sheet::begin(
                    content,
                    world.gold_orb(),
                    text.get("side.orb"),
                    String::new(),
                );
                let mut regen = world.gold_orb().regen();
                if world.orb().carrier.is_some() {
                    regen += content.rules.orb.carried_regen.0;
                }
                sheet.stat(content, Stat::Regen, regen);
                sheet
                    .rows
                    .push(Row::Note(Topic::Orb.explain(content), TEXT));
                sheet
            }
        }
    }

    pub fn of_structure(world: &World, body: Body, structure: &Structure) -> Sheet {
        let content = world.content();
        let part = world.content().part(structure.card.part);
        let mut sheet = Sheet::begin(
            content,
            body,
            part.name,
            content.kind_of(structure.card.part),
        );
        sheet
            .rows
            .push(Row::Note(card_words(content, &structure.card), TEXT));
        if structure.machine(content).is_some() {
            let how = content.text.get("side.machine_how").into();
            sheet.rows.push(Row::Note(how, GREEN));
        }
        if structure.is_module() {
            let served = world.towers_served(structure);
            sheet.heading(
                content,
                if served.is_empty() {
                    "side.serves_none"
                } else {
                    "side.serves"
                },
            );
            for tower in served
                .iter()
                .filter_map(|&id| world.bodies().body(id).structure())
            {
                let card = content.part(tower.cards().last().unwrap_or(&tower.card).part);
                let level = tower
                    .tower
                    .as_ref()
                    .map(|tower| content.text.fill("side.level", &[&tower.level]))
                    .unwrap_or_default();
                sheet.rows.push(Row::Entry {
                    look: card.look,
                    name: card.name.into(),
                    note: level,
                    tooltip: tower_name(
                        content,
                        tower,
                        &feeds(content, tower, &world.neighbours(tower)),
                    ),
                });
            }
        }
        sheet
    }

    fn of_enemy(world: &World, body: Body, enemy: &Enemy) -> Sheet {
        let content = world.content();
        let text = &world.content().text;
        let shape = &world.content()[enemy.shape];
        let tree = enemy
            .breed
            .map(|breed| &world.director().trees[breed.tree.index()]);
        let mut sheet = Sheet::begin(
            content,
            body,
            &shape.name,
            tree.map(|tree| text.fill("side.tree", &[&content[tree.lineage].name]))
                .unwrap_or_default(),
        );
        sheet.badge = text.fill("side.level", &[&enemy.level]);
        let ink = tree_ink(world, enemy.breed.map(|breed| breed.tree));
        let adjectives: Vec<_> = tree
            .iter()
            .flat_map(|tree| &tree.adjectives)
            .map(|&id| (content[id].name.clone(), ink))
            .collect();
        sheet
            .rows
            .extend(adjectives.chunks(3).map(|chips| Row::Chips(chips.to_vec())));
        sheet.rows.push(Row::Note(shape.about.clone(), TEXT));
        if enemy.level > 1 {
            let why = text.get("side.fed_on_blue").into();
            sheet.rows.push(Row::Note(why, SKY));
        }
        sheet.stat(content, Stat::Speed, body.speed);
        for stat in [Stat::Dodge, Stat::Armour]
            .into_iter()
            .chain(content.every_element().map(Element::resistance))
            .filter(|&stat| body.stat(stat, 0.0) != 0.0)
        {
            sheet.stat(content, stat, body.stat(stat, 0.0));
        }
        sheet.attacks(content, body);
        if let Some(tree) = tree
            && let Some(breed) = enemy.breed
        {
            let bought = tree.bought.iter().take(breed.purchases.into());
            sheet.notable_upgrades(content, bought.copied().collect());
        }
        sheet.heading(content, "trees.weak_to");
        sheet.rows.extend(
            weaknesses(content, body.loadout(), &[enemy.shape])
                .into_iter()
                .map(|line| Row::Note(line, GREEN)),
        );
        sheet
    }

    /// Those that do more than change a number, each once.
    fn notable_upgrades(&mut self, content: &Content, mut upgrades: Vec<Id<Upgrade>>) {
        upgrades.sort();
        upgrades.dedup();
        for id in upgrades {
            let upgrade = &content[id];
            if matches!(
                upgrade.kind,
                UpgradeKind::Proc | UpgradeKind::Property | UpgradeKind::Evasion
            ) {
                self.rows.push(Row::Stat {
                    name: upgrade.name.clone(),
                    value: String::new(),
                    ink: WHITE,
                    tooltip: content.describe(1.0).upgrade(upgrade),
                });
            }
        }
    }

    fn attacks(&mut self, content: &Content, body: Body) {
        self.heading(content, "side.attacks");
        for mount in body.mounts() {
            let numbers = mount.stats(content, body);
            let value = content
                .text
                .fill("side.a_second", &[&number(numbers.damage * numbers.rate)]);
            self.rows.push(Row::Stat {
                name: content[mount.power].name.clone(),
                value,
                ink: WHITE,
                tooltip: content.describe(1.0).power_card(mount.power),
            });
        }
    }
}

impl Content {
    /// What kind of card a part is, and its size.
    pub fn kind_of(&self, part: Part) -> String {
        let kind = if let Part::Module(module) = part {
            self.text.of("kind", self[module].kind)
        } else {
            self.text.of("kind", part)
        };
        let (width, height) = footprint(self, part, false);
        if matches!(part, Part::Head(_) | Part::Scroll(_)) {
            kind
        } else {
            format!("{kind}  ·  {width}×{height}")
        }
    }
}
