//! Gear, engraving, and the boons that the player has.

mod keeper;

use crate::base::PlayerId;
use crate::client::art::{DIM, EDGE, GREEN, ORANGE, RED, RIGHT, Rect, TEXT, VIOLET, WELL, WHITE};
use crate::client::symbols::{Icon, rarity_mark};
use crate::client::ui::{Style, Ui, roman};
use crate::client::wording::list_orbs;
use crate::content::GearSlot;
use crate::sim::{GearPlace, Order, Player, World};

const KEEP: &str = "gear.keep";
const DESTROY: &str = "gear.destroy";

pub struct GearPanel {
    chosen: Option<GearPlace>,
    /// It is taken apart if the player agrees.
    doomed: Option<GearPlace>,
    first_bag_row: usize,
    first_boon_row: usize,
}

impl Default for GearPanel {
    /// It opens on the weapon, so that there is something to read.
    fn default() -> GearPanel {
        GearPanel {
            chosen: Some(GearPlace::Worn(GearSlot::Weapon)),
            doomed: None,
            first_bag_row: 0,
            first_boon_row: 0,
        }
    }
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
        let was_listening = ui.listening;
        let doomed = self.doomed;
        ui.listening &= doomed.is_none();
        let Some(room) = ui.sheet("gear.title", 1220.0, 640.0) else {
            return false;
        };
        let [keeper, mut bag, detail, boons] = room.columns(22.0);
        let content = world.content();
        let player = world.player(viewer);
        let tried_on = match self.chosen {
            Some(place @ GearPlace::Bag(_)) => player.item(place).ok(),
            _ => None,
        };
        keeper::show(ui, world, viewer, tried_on, keeper);
        ui.label(bag.cut_top(22.0), "gear.worn", Style::SMALL);
        for slot in GearSlot::ALL {
            let name = content.text.of("slot", slot);
            self.item(ui, player, GearPlace::Worn(slot), bag.row(34.0, 4.0), &name);
        }
        bag.cut_top(6.0);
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
        if player.bag.is_empty() {
            ui.outline(bag, 7.0, 1.0, WELL);
            let mut middle = bag.sized(bag.w - 40.0, 60.0);
            let words = ui.word("gear.bag_empty");
            ui.paragraph(&mut middle, &words, Style::BODY.ink(DIM).centred());
        }
        for (index, cell) in ui.scrolling(bag, player.bag.len(), (1, 36.0), &mut self.first_bag_row)
        {
            self.item(ui, player, GearPlace::Bag(index), cell, "");
        }
        self.detail(ui, world, viewer, detail, orders);
        self.boons(ui, world, viewer, boons, orders);
        ui.listening = was_listening;
        if let Some(place) = doomed {
            self.confirm(ui, player, place, orders);
        }
        true
    }

    fn confirm(&mut self, ui: &mut Ui, player: &Player, place: GearPlace, orders: &mut Vec<Order>) {
        let content = ui.content();
        let Ok(item) = player.item(place) else {
            self.doomed = None;
            return;
        };
        let key = match place {
            GearPlace::Worn(_) => "gear.confirm_worn",
            GearPlace::Bag(_) => "gear.confirm_runed",
        };
        let words = ui.say(key, &[&list_orbs(&content.text, item.salvage(content))]);
        let title = ui.say("gear.confirm", &[&item.name(content)]);
        if let Some(answer) = ui.ask(&title, &words, &[(KEEP, GREEN), (DESTROY, RED)]) {
            self.doomed = None;
            if answer == DESTROY {
                self.chosen = None;
                orders.push(Order::SalvageGear(place));
            }
        }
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
            let words = ui.say(key, &[&count]);
            let about = ui.word(&format!("{key}_about"));
            ui.tooltip(cell, &words, || about, VIOLET);
            ui.icon(icon.id(), cell.cut_left(20.0).inset(2.0), 1.0);
            ui.text(cell, &words, Style::SMALL.ink(TEXT));
        }
        let mut foot = room.cut_bottom(70.0);
        ui.label(foot.cut_top(20.0), "gear.runes", Style::SMALL.ink(VIOLET));
        ui.paragraph(&mut foot, &ui.word("gear.runes_about"), Style::SMALL);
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
        ] {
            if ui.button(key, cell, ink) {
                self.chosen = matches!(order, Order::Wear(_))
                    .then_some(GearPlace::Worn(content[item.gear].slot));
                orders.push(order);
            }
        }
        let yields = list_orbs(&content.text, item.salvage(content));
        let about = ui.say("gear.salvage_about", &[&yields]);
        ui.tooltip(salvage, &ui.word("gear.salvage"), || about, ORANGE);
        if ui.button("gear.salvage", salvage, ORANGE) {
            if matches!(place, GearPlace::Worn(_)) || item.rune.is_some() {
                self.doomed = Some(place);
            } else {
                self.chosen = None;
                orders.push(Order::SalvageGear(place));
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
                    content.describe(1.0).rune(&content[rune])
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
            || content.describe(1.0).rune(&content[id]),
            VIOLET,
        );
        if ui.icon_button(format!("rune.{id}"), cell, content[id].look, false) {
            orders.push(Order::Engrave(place, id));
        }
    }
}
