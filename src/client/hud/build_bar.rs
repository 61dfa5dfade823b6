//! The build bar: the basics, for grey orbs, and the tools that work by dragging.

use crate::client::art::{GREEN, ORANGE, RED, RIGHT, Rect, TEXT, WHITE};
use crate::client::input::Bind;
use crate::client::interaction::{Held, Interaction};
use crate::client::symbols::Icon;
use crate::client::ui::{Style, Ui};
use crate::client::wording::card_words;
use crate::content::{OrbColour, Part, Ware, number, snake_case};
use crate::sim::World;

pub const HEIGHT: f32 = 96.0;

pub fn build_bar(ui: &mut Ui, world: &World, rect: Rect, interaction: &mut Interaction) {
    let content = world.content();
    let room = ui.panel(rect, 8.0);
    let wares = &content.rules.run.build_bar;
    let tools = [
        (Held::Empower, Icon::OrbRed, Bind::Empower, RED),
        (Held::Mend, Icon::OrbGreen, Bind::Mend, GREEN),
        (Held::Demolish, Icon::Cross, Bind::Demolish, ORANGE),
    ];
    let mut cells = room.grid(wares.len() + tools.len(), room.h, 4.0);
    for (&Ware { part, price }, cell) in wares.iter().zip(&mut cells) {
        let card = content.part(part);
        let foundation = match part {
            Part::Base(_) => world.foundation_price(),
            _ => 0,
        };
        let price = price.0.saturating_add(foundation);
        let can_pay = world.player(interaction.player).orbs.grey >= price;
        let mut inside = cell.inset(3.0);
        ui.frame(
            cell,
            7.0,
            ui.canvas.ink_of(card.look),
            interaction.held == Some(Held::Ware(part)) || ui.hovers(cell),
        );
        let foot = inside.cut_bottom(15.0);
        ui.orb(OrbColour::Grey, foot.at(0.22, 0.5), 4.0);
        ui.text(
            Rect {
                x: foot.at(0.36, 0.5).x,
                w: foot.w * 0.64,
                ..foot
            },
            &number(price as f32),
            Style::BODY.ink(if can_pay { WHITE } else { RED }),
        );
        ui.icon(
            card.look,
            inside.cut_top(32.0).inset(5.0),
            if can_pay { 1.0 } else { 0.5 },
        );
        ui.paragraph(
            &mut inside,
            card.name,
            Style::SMALL.size(10.0).ink(TEXT).centred(),
        );
        ui.tooltip(
            cell,
            card.name,
            || {
                let mut words = card_words(content, &world.next_card(interaction.player, part));
                if foundation > 0 {
                    words.push('\n');
                    words += &content.text.fill("card.with_foundation", &[&foundation]);
                }
                words
            },
            ui.canvas.ink_of(card.look),
        );
        if ui.clicked(format!("buy.{}", card.id), cell) {
            interaction.hold(Held::Ware(part));
        }
    }
    for ((tool, icon, bind, ink), cell) in tools.into_iter().zip(cells) {
        let key = format!("tool.{}", snake_case(bind));
        let mut inside = cell.inset(3.0);
        ui.frame(
            cell,
            7.0,
            ink,
            interaction.held == Some(tool) || ui.hovers(cell),
        );
        ui.text(
            inside.cut_bottom(15.0),
            &ui.key_of(bind),
            Style::SMALL.centred(),
        );
        ui.tinted(
            icon.id(),
            inside
                .cut_top(32.0)
                .inset(if tool == Held::Demolish { 7.0 } else { -1.0 }),
            RIGHT,
            ink,
        );
        ui.label(
            inside.cut_top(14.0),
            &key,
            Style::SMALL.size(10.0).ink(TEXT).centred(),
        );
        ui.tooltip(
            cell,
            &ui.word(&key),
            || content.text.get(&format!("{key}_about")).into(),
            ink,
        );
        if ui.clicked(key, cell) {
            interaction.hold(tool);
        }
    }
}
