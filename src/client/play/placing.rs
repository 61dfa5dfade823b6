//! Placing what is held: the preview of what it would do, and the click or drag that does it.

use super::{Desk, Held};
use crate::base::{Tile, Vec2};
use crate::client::art::{GREEN, Ink, PANEL, RED, Rect, WHITE};
use crate::client::hud::{Sheet, list_others_served, tower_sheet};
use crate::client::input::{LEFT_BUTTON, RIGHT_BUTTON};
use crate::client::scene::Painter;
use crate::client::seat::ME;
use crate::client::ui::Ui;
use crate::content::{OrbColour, Orbs, Part, Stat};
use crate::sim::{
    Body, Card, Deed, Mode, Order, Placement, Spot, Structure, Verdict, Wish, World, footprint,
};

/// What the held card would do at the cursor.
pub struct Preview {
    card: Card,
    placement: Placement,
    deed: Deed,
    verdict: Verdict,
    /// The tower or towers that it would make or change, as they would then be.
    towers: Vec<Body>,
    pub sheet: Sheet,
}

impl Desk {
    pub(super) fn preview(&self, world: &World, cursor: Vec2) -> Option<Preview> {
        let content = world.content();
        let card = match self.held? {
            Held::Card(slot) => world
                .player(ME)
                .hand
                .as_played(content, slot, world.now)
                .ok()?,
            Held::Ware(part) => world.next_card(ME, part),
            Held::Free(part, power) => Card {
                power: power.into(),
                ..world.next_card(ME, part)
            },
            _ => return None,
        };
        let is_crowning = card.head().is_some()
            && world
                .structure_at(cursor.tile())
                .is_some_and(|(body, _)| body.tower().is_some());
        let (width, height) = if is_crowning {
            (1, 1)
        } else {
            footprint(content, card.part, self.turned)
        };
        let placement = Placement {
            at: (cursor - Vec2::new(f32::from(width - 1), f32::from(height - 1)) * 0.5).tile(),
            turned: self.turned,
        };
        let price = if let Some(Held::Ware(part)) = self.held {
            content.price(part).unwrap_or(0)
        } else {
            0
        };
        let verdict = world
            .check_placement(ME, &card, placement)
            .and(world.check_price(ME, Orbs::of(OrbColour::Grey, price)));
        let deed = world.deed(ME, &card, placement);
        let (towers, sheet) = foresee(world, &card, &deed, placement, cursor);
        Some(Preview {
            card,
            placement,
            deed,
            verdict,
            towers,
            sheet,
        })
    }

    pub(super) fn draw_on_field(&self, painter: &mut Painter, preview: Option<&Preview>) {
        let (world, content) = (painter.world, painter.content);
        if self.held.is_some() && world.setup.mode != Mode::Sandbox {
            let me = world.body_of(ME);
            painter.canvas.ring(
                painter.place_of(me),
                painter.px(me.stat(Stat::BuildRange, 0.0)),
                1.0,
                WHITE.fade(0.25),
            );
        }
        let Some(preview) = preview else {
            let Some((body, structure)) = self
                .subject(world)
                .and_then(|body| Some((body, body.structure()?)))
            else {
                return;
            };
            painter.reach(body, 1.0);
            return painter.canvas.dashed_box(
                painter.tile_rect(structure.at, structure.size),
                painter.hair(),
                WHITE.fade(0.7),
            );
        };
        let (look, tint) = (
            content.part(preview.card.part).look,
            if preview.verdict.is_ok() { GREEN } else { RED },
        );
        let spot = match &preview.deed {
            Deed::Build(structure) => {
                world
                    .structures()
                    .filter(|_| structure.is_module())
                    .for_each(|(body, _)| painter.reach(body, 0.7));
                painter.structure(structure, 0.75, 0.0);
                if let Some(machine) = structure.machine(content) {
                    let (centre, radius) =
                        (painter.at(structure.centre()), painter.px(machine.radius.0));
                    painter.canvas.ring(
                        centre,
                        radius,
                        painter.hair(),
                        Ink::from(machine.makes).fade(0.6),
                    );
                }
                let partners = preview.towers.iter().map(|tower| tower.pos).chain(
                    world
                        .neighbours(structure)
                        .into_iter()
                        .map(Structure::centre),
                );
                partners.for_each(|pos| {
                    painter.canvas.neon(
                        painter.at(structure.centre()),
                        painter.at(pos),
                        painter.hair() * 1.5,
                        tint.fade(0.8),
                    )
                });
                painter.tile_rect(structure.at, structure.size)
            }
            Deed::Crown(tower, socket) => {
                let (body, offset) = (
                    &world.bodies[*tower],
                    world.bodies[*tower]
                        .structure()
                        .and_then(|each| each.sockets(content).nth(*socket)),
                );
                painter.canvas.icon(
                    look,
                    painter.at(body.pos + offset.unwrap_or_default()),
                    painter.px(0.92),
                    0.7,
                );
                body.structure()
                    .map(|each| painter.tile_rect(each.at, each.size))
                    .unwrap_or_default()
            }
            Deed::Read(_) => {
                painter.canvas.icon(
                    look,
                    painter.at(preview.placement.at.centre()),
                    painter.px(0.4),
                    0.9,
                );
                painter.tile_rect(preview.placement.at, (1, 1))
            }
        };
        preview
            .towers
            .iter()
            .take(1)
            .for_each(|tower| painter.reach(tower, 1.0));
        painter
            .canvas
            .rounded(spot, painter.px(0.15), None, tint.fade(0.13));
        painter
            .canvas
            .rounded(spot, painter.px(0.15), Some(painter.hair()), tint.fade(0.8));
        let is_stray_head = preview.card.head().is_some() && matches!(preview.deed, Deed::Build(_));
        let note = preview
            .verdict
            .err()
            .map(|why| why.explain(&content.text))
            .or(is_stray_head.then(|| content.text.get("placing.attack_module").into()));
        let size = painter.canvas.size.y / 60.0;
        if let Some(words) = note {
            let (at, width) = (
                spot.at(0.5, 1.0) + Vec2::new(0.0, 1.3 * size),
                painter.canvas.atlas.width_of(&words, size),
            );
            painter.canvas.rounded(
                Rect::around(at, width + size, 1.7 * size),
                size / 3.0,
                None,
                PANEL.mix(tint, 0.25),
            );
            painter.canvas.caption(&words, at, size, WHITE);
        }
    }

    /// A click places or uses what is held. Walls and tools go on working while the button stays down.
    pub(super) fn use_held(
        &mut self,
        ui: &mut Ui,
        world: &World,
        cursor: Vec2,
        preview: Option<&Preview>,
    ) {
        let is_gone = |slot| {
            world
                .player(ME)
                .hand
                .as_played(world.content(), slot, world.now)
                .is_err()
        };
        self.held = self
            .held
            .filter(|&held| !matches!(held, Held::Card(slot) if is_gone(slot)));
        self.dragged = self
            .dragged
            .take()
            .filter(|_| ui.input.held.contains(LEFT_BUTTON));
        let Some(held) = self.held.filter(|_| !ui.is_covered) else {
            return;
        };
        if ui.input.take(RIGHT_BUTTON) {
            if let Held::Aim(tower) = held {
                self.orders.push(Order::AimTower(tower, None));
            }
            self.held = None;
        } else if ui.input.take(LEFT_BUTTON) {
            self.orders.extend(order_for(
                held,
                cursor,
                preview.map(|preview| preview.placement),
            ));
            self.dragged = Some(vec![stop_at(world, held, cursor.tile())]);
            self.held = self
                .held
                .filter(|held| !matches!(held, Held::Aim(_) | Held::Boss(_) | Held::Dummy));
        } else if let Some(done) = &mut self.dragged {
            let wall = preview.filter(|preview| {
                matches!(preview.card.part, Part::Fixture(_))
                    && footprint(world.content(), preview.card.part, false) == (1, 1)
            });
            // A quick drag skips tiles between frames, so it is walked from where it last was.
            let from = done.last().map_or(cursor, |tile| tile.centre());
            let steps = (from.distance(cursor) * 2.0).ceil().clamp(1.0, 64.0) as u8;
            for tile in
                (1..=steps).map(|step| from.lerp(cursor, f32::from(step) / f32::from(steps)).tile())
            {
                let (stop, placement) = (
                    stop_at(world, held, tile),
                    Placement {
                        at: tile,
                        turned: false,
                    },
                );
                let has_work = match (wall, held) {
                    (Some(preview), _) => {
                        world.check_placement(ME, &preview.card, placement).is_ok()
                    }
                    (None, Held::Empower | Held::Mend | Held::Demolish) => {
                        world.lots.occupant(tile).is_some()
                    }
                    _ => false,
                };
                self.orders.extend(
                    order_for(held, tile.centre(), Some(placement))
                        .filter(|_| has_work && !done.contains(&stop)),
                );
                done.extend(
                    [stop, tile]
                        .into_iter()
                        .filter(|each| done.last() != Some(each))
                        .collect::<Vec<_>>(),
                );
            }
        }
    }
}

/// What a drag counts as one stop: a whole structure for a tool, or else a tile.
fn stop_at(world: &World, held: Held, tile: Tile) -> Tile {
    world
        .structure_at(tile)
        .filter(|_| !matches!(held, Held::Ware(_) | Held::Free(..)))
        .map_or(tile, |(_, structure)| structure.at)
}

fn order_for(held: Held, cursor: Vec2, placement: Option<Placement>) -> Option<Order> {
    let (tile, at) = (cursor.tile(), Spot::near(cursor));
    Some(match held {
        Held::Card(slot) => Order::Play(slot, placement?),
        Held::Ware(part) => Order::Buy(part, placement?),
        Held::Empower => Order::Empower(tile),
        Held::Mend => Order::Mend(tile),
        Held::Demolish => Order::Demolish(tile),
        Held::Aim(tower) => Order::AimTower(tower, Some(at)),
        Held::Free(part, power) => Order::Sandbox(Wish::Card {
            part,
            power,
            placement: placement?,
        }),
        Held::Enemies(shape, count, round) => Order::Sandbox(Wish::Enemies {
            shape,
            count,
            round,
            at,
        }),
        Held::Dummy => Order::Sandbox(Wish::Dummy(at)),
        Held::Boss(boss) => Order::Sandbox(Wish::Boss(boss, at)),
    })
}

/// The towers that a deed would make or change, the nearest first, and the sheet that compares that one.
fn foresee(
    world: &World,
    card: &Card,
    deed: &Deed,
    placement: Placement,
    cursor: Vec2,
) -> (Vec<Body>, Sheet) {
    let alone = Structure::new(world.content(), card.clone(), placement, ME);
    let mut changes: Vec<(Option<&Body>, Structure, Vec<&Structure>)> = Vec::new();
    match deed {
        Deed::Build(built) if built.tower.is_some() => {
            changes.push((None, *built.clone(), world.neighbours(built)))
        }
        Deed::Build(module) => {
            for (body, tower) in world
                .towers_served(module)
                .into_iter()
                .filter_map(|id| Some((&world.bodies[id], world.bodies[id].structure()?)))
            {
                changes.push((
                    Some(body),
                    tower.clone(),
                    world
                        .neighbours(tower)
                        .into_iter()
                        .chain([&**module])
                        .collect(),
                ));
            }
        }
        Deed::Crown(id, socket) => {
            if let Some(old) = world.bodies[*id].structure() {
                let mut crowned = old.clone();
                crowned
                    .tower
                    .iter_mut()
                    .filter_map(|tower| tower.heads.get_mut(*socket))
                    .for_each(|head| *head = Some(card.clone()));
                changes.push((Some(&world.bodies[*id]), crowned, world.neighbours(old)));
            }
        }
        Deed::Read(_) => {}
    }
    changes.sort_by(|a, b| {
        a.1.centre()
            .distance(cursor)
            .total_cmp(&b.1.centre().distance(cursor))
    });
    let imagine = |(before, tower, neighbours): &(Option<&Body>, Structure, Vec<&Structure>)| {
        let mut after = world.imagine(tower, neighbours);
        // What passes, such as a boon's status or a spun-up head, is no change that the card makes.
        if let Some(before) = before {
            after.statuses.clone_from(&before.statuses);
            after
                .mounts
                .iter_mut()
                .zip(&before.mounts)
                .for_each(|(new, old)| new.state.spin = old.state.spin);
            after.refresh(world.content());
        }
        after
    };
    let towers: Vec<_> = changes.iter().map(imagine).collect();
    let mut sheet = match changes.first().zip(towers.first()) {
        Some(((before, _, neighbours), after)) => tower_sheet(world, after, neighbours, *before),
        None => Sheet::of_structure(world, &world.imagine(&alone, &[]), &alone),
    };
    let others = changes
        .iter()
        .zip(&towers)
        .skip(1)
        .filter_map(|((before, ..), after)| Some(((*before)?, after)));
    list_others_served(&mut sheet, world.content(), others);
    (towers, sheet)
}
