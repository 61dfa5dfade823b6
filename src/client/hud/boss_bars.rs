//! The health of each boss on the field, under the top bar.

use crate::client::art::{PANEL, Rect, WHITE};
use crate::client::ui::{Style, Ui};
use crate::sim::World;

pub(super) const BOSSES_SHOWN: usize = 3;

pub(super) fn boss_bars(ui: &mut Ui, world: &World) {
    let mut room = Rect::new(ui.screen.centre().x - 230.0, 54.0, 460.0, 200.0);
    for body in world
        .crowds()
        .bosses
        .iter()
        .filter_map(|&id| world.bodies().get(id))
        .take(BOSSES_SHOWN)
    {
        let Some(boss) = body.boss().map(|fight| &world.content()[fight.boss]) else {
            continue;
        };
        let ink = ui.canvas.ink_of(boss.look);
        ui.fill(Rect { h: 35.0, ..room }.inset(-3.0), 6.0, PANEL.fade(0.85));
        ui.text(
            room.cut_top(20.0),
            &boss.name,
            Style::STRONG.ink(ink).centred(),
        );
        let bar = room.row(9.0, 14.0);
        ui.bar(bar, body.health_share(), ink);
        for phase in boss.phases.iter().skip(1) {
            ui.fill(
                Rect::around(bar.at(phase.from.0, 0.5), 2.0, 15.0),
                0.0,
                WHITE,
            );
        }
    }
}
