//! Gear, engraving, and the boons that the player has.

use crate::base::PlayerId;
use crate::client::art::{DIM, EDGE, GREEN, ORANGE, RIGHT, Rect, TEXT, VIOLET, WELL, WHITE};
use crate::client::symbols::{Icon, rarity_mark};
use crate::client::ui::{Style, Ui, roman};
use crate::content::describe::percent;
use crate::content::{GearSlot, Stat, number};
use crate::sim::{GearPlace, Order, Player, World};

#[derive(Default)]
pub struct GearPanel {
    chosen: Option<GearPlace>,
    first_bag_row: usize,
    first_boon_row: usize,
}

impl GearPanel {
    /// Returns whether it stays open.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        world: &World,
        viewer: PlayerId,
        orders: &mut Vec<Order>,
    ) -> bool {
        let Some(room) = ui.sheet("gear.title", 1220.0, 640.0) else {
            return false;
        };
        let [mut worn, mut bag, detail, boons] = room.columns(22.0);
        let content = world.content();
        let player = world.player(viewer);
        let body = world.body_of(viewer);
        ui.label(worn.cut_top(22.0), "gear.worn", Style::SMALL);
        for slot in GearSlot::ALL {
            self.item(
                ui,
                player,
                GearPlace::Worn(slot),
                worn.row(36.0, 5.0),
                &content.text.of("slot", slot),
            );
        }
        for stat in [
            Stat::Health,
            Stat::Speed,
            Stat::Melee,
            Stat::Ranged,
            Stat::Magic,
            Stat::Armour,
            Stat::Dodge,
            Stat::CritChance,
            Stat::Energy,
            Stat::GatherSpeed,
        ] {
            let value = if stat == Stat::GatherSpeed {
                world.gather_speed(viewer)
            } else {
                body.stat(stat, 0.0)
            };
            ui.pair(
                worn.cut_top(22.0),
                &content.text.of("stat", stat),
                &if stat.is_share() {
                    percent(value)
                } else {
                    number(value)
                },
                WHITE,
            );
        }
        ui.text(
            bag.cut_top(22.0),
            &ui.say("gear.bag", &[&player.bag.len(), &content.rules.hero.bag.0]),
            Style::SMALL,
        );
        let is_on = player.salvages_worse_gear;
        if ui.choice(
            "gear.auto",
            bag.cut_bottom(32.0),
            &ui.word(if is_on {
                "gear.auto_on"
            } else {
                "gear.auto_off"
            }),
            ORANGE,
            is_on,
        ) {
            orders.push(Order::SalvageWorseGear(!is_on));
        }
        bag.cut_bottom(8.0);
        for (index, cell) in ui.scrolling(bag, player.bag.len(), (1, 36.0), &mut self.first_bag_row)
        {
            self.item(ui, player, GearPlace::Bag(index), cell, "");
        }
        self.detail(ui, world, viewer, detail, orders);
        self.boons(ui, world, viewer, boons, orders);
        true
    }

    fn item(
        &mut self,
        ui: &mut Ui,
        player: &Player,
        place: GearPlace,
        cell: Rect,
        when_empty: &str,
    ) {
        let content = ui.content();
        let mut inside = cell.inset(7.0);
        let Ok(item) = player.item(place) else {
            ui.outline(cell, 7.0, 1.0, WELL);
            return ui.text(inside, when_empty, Style::SMALL);
        };
        ui.frame(
            cell,
            7.0,
            if item.rune.is_some() { VIOLET } else { DIM },
            self.chosen == Some(place) || ui.hovers(cell),
        );
        ui.icon(
            content[item.gear].look,
            inside.cut_left(30.0).cut_left(22.0),
            1.0,
        );
        ui.text(
            inside.cut_right(24.0),
            &roman(content[item.gear].tier.0 + 1),
            Style::SMALL.right(),
        );
        ui.text(inside, &item.name(content), Style::BODY.ink(WHITE));
        if ui.clicked(format!("item.{}", item.gear), cell) {
            self.chosen = Some(place);
        }
    }

    fn detail(
        &mut self,
        ui: &mut Ui,
        world: &World,
        viewer: PlayerId,
        mut room: Rect,
        orders: &mut Vec<Order>,
    ) {
        let content = world.content();
        let player = world.player(viewer);
        let purse = [
            (Icon::Clay, "gear.clay", player.clay),
            (Icon::Favour, "gear.favour", player.favour),
            (Icon::Knife, "gear.knife", player.has_knife.into()),
        ];
        for ((icon, key, count), mut cell) in
            purse.into_iter().zip(room.row(22.0, 8.0).columns::<3>(4.0))
        {
            ui.icon(icon.id(), cell.cut_left(20.0).inset(2.0), 1.0);
            ui.text(cell, &ui.say(key, &[&count]), Style::SMALL.ink(TEXT));
        }
        let Some((place, item)) = self
            .chosen
            .and_then(|place| Some((place, player.item(place).ok()?)))
        else {
            return ui.paragraph(&mut room, &ui.word("gear.how"), Style::BODY);
        };
        ui.text(
            room.cut_top(28.0),
            &item.name(content),
            Style::TITLE.size(19.0),
        );
        let [main, drop, salvage] = room.row(30.0, 10.0).columns(5.0);
        let (key, order) = match place {
            GearPlace::Bag(index) => ("gear.wear", Order::Wear(index)),
            GearPlace::Worn(slot) => ("gear.take_off", Order::TakeOff(slot)),
        };
        for (key, cell, ink, order) in [
            (key, main, GREEN, order),
            ("gear.drop", drop, DIM, Order::DropGear(place)),
            ("gear.salvage", salvage, ORANGE, Order::SalvageGear(place)),
        ] {
            if ui.button(key, cell, ink) {
                self.chosen = matches!(order, Order::Wear(_))
                    .then_some(GearPlace::Worn(content[item.gear].slot));
                orders.push(order);
            }
        }
        if !world.player(viewer).runes.is_empty() && item.rune.is_none() {
            engraving(ui, world, viewer, place, room.cut_bottom(140.0), orders);
        }
        let rune = item
            .rune
            .map(|rune| {
                format!(
                    "\n{}: {}",
                    content[rune].name,
                    content.describe(1.0).kit(&content[rune].kit)
                )
            })
            .unwrap_or_default();
        ui.paragraph(
            &mut room,
            &(content.describe(1.0).gear(&content[item.gear]) + rune.as_str()),
            Style::BODY,
        );
    }

    fn boons(
        &mut self,
        ui: &mut Ui,
        world: &World,
        viewer: PlayerId,
        mut room: Rect,
        orders: &mut Vec<Order>,
    ) {
        let content = world.content();
        let player = world.player(viewer);
        ui.label(
            room.cut_top(22.0),
            if player.boons.is_empty() {
                "gear.no_boons"
            } else {
                "gear.boons"
            },
            Style::SMALL,
        );
        for (index, mut cell) in ui.scrolling(
            room,
            player.boons.len(),
            (1, 32.0),
            &mut self.first_boon_row,
        ) {
            let owned = player.boons[index];
            let boon = &content[player.boons[index].boon];
            let button = cell.cut_right(72.0);
            if ui.choice(
                format!("rank.{}", owned.boon),
                button,
                &ui.word("gear.rank_up"),
                if player.favour > 0 { VIOLET } else { EDGE },
                false,
            ) {
                orders.push(Order::RankUp(owned.boon));
            }
            ui.tooltip(
                cell,
                &boon.name,
                || content.describe(owned.scale(content)).boon(boon),
                ui.canvas.ink_of(boon.look),
            );
            ui.icon(boon.look, cell.cut_left(30.0).inset(5.0), 1.0);
            let ink = content
                .rules
                .boons
                .rarities
                .get(owned.rarity)
                .map_or(TEXT, |rarity| rarity.colour.into());
            ui.tinted(
                rarity_mark(owned.rarity),
                cell.cut_right(20.0).inset(5.0),
                RIGHT,
                ink,
            );
            ui.text(
                cell,
                &format!("{} {}", boon.name, roman(owned.rank)),
                Style::BODY.ink(ink),
            );
        }
    }
}

fn engraving(
    ui: &mut Ui,
    world: &World,
    viewer: PlayerId,
    place: GearPlace,
    mut room: Rect,
    orders: &mut Vec<Order>,
) {
    let content = world.content();
    let runes = &world.player(viewer).runes;
    ui.label(room.cut_top(24.0), "gear.engrave", Style::SMALL.ink(VIOLET));
    let fault = runes
        .first()
        .and_then(|&rune| world.check(viewer, &Order::Engrave(place, rune)).err());
    ui.text(
        room.cut_bottom(22.0),
        &fault
            .map(|why| why.explain(&content.text))
            .unwrap_or_default(),
        Style::SMALL.ink(ORANGE),
    );
    for (&id, cell) in runes
        .iter()
        .zip(room.grid(runes.len().div_ceil(2).max(6), 42.0, 5.0))
    {
        ui.tooltip(
            cell,
            &content[id].name,
            || {
                content
                    .describe(1.0)
                    .entry(&content[id].about, &content[id].kit)
            },
            VIOLET,
        );
        if ui.icon_button(format!("rune.{id}"), cell, content[id].look, false) {
            orders.push(Order::Engrave(place, id));
        }
    }
}
