//! What the held card would do at the cursor, worked out and drawn on the field.

use crate::base::{BodyId, PlayerId, Vec2};
use crate::client::art::{GREEN, Ink, PANEL, RED, Rect, WHITE};
use crate::client::hud::{Sheet, list_others_served, tower_sheet};
use crate::client::interaction::{Held, Interaction};
use crate::client::scene::Painter;
use crate::content::{OrbColour, Orbs, Stat};
use crate::runner::{TowerChange, tower_changes};
use crate::sim::OwnedBody;
use crate::sim::{Body, Card, CardUse, Mode, Placement, Structure, Verdict, World, footprint};

pub struct Preview {
    pub card: Card,
    pub placement: Placement,
    pub sheet: Sheet,
    deed: CardUse,
    verdict: Verdict,
    /// The towers that it would make or change, as they would then be, the nearest first.
    towers: Vec<OwnedBody>,
}

impl Preview {
    pub fn of(
        world: &World,
        interaction: &Interaction,
        cursor: Vec2,
        turned: bool,
    ) -> Option<Preview> {
        let content = world.content();
        let player = interaction.player;
        let held = interaction.held?;
        let card = held_card(world, player, held)?;
        let is_over_tower = world
            .structure_at(cursor.tile())
            .is_some_and(|(body, _)| body.tower().is_some());
        let (width, height) = if card.head().is_some() && is_over_tower {
            (1, 1)
        } else {
            footprint(content, card.part, turned)
        };
        let to_corner = Vec2::new(f32::from(width - 1), f32::from(height - 1)) * 0.5;
        let placement = Placement {
            at: (cursor - to_corner).tile(),
            turned,
        };
        let price = match held {
            Held::Ware(part) => content.price(part).unwrap_or(0),
            _ => 0,
        };
        let verdict = world
            .check_placement(player, &card, placement)
            .and(world.check_price(player, Orbs::of(OrbColour::Grey, price)));
        let deed = world.card_use(player, &card, placement);

        let mut changes = tower_changes(world, &card, &deed);
        let distance = |change: &TowerChange| change.after.centre().distance(cursor);
        changes.sort_by(|a, b| distance(a).total_cmp(&distance(b)));
        let towers: Vec<_> = changes.iter().map(|change| change.preview(world)).collect();
        let mut sheet = if let Some(nearest) = changes.first() {
            tower_sheet(world, towers[0].view(), &nearest.neighbours, nearest.before)
        } else {
            let alone = Structure::new(content, card.clone(), placement, player);
            Sheet::of_structure(world, world.preview(&alone, &[]).view(), &alone)
        };
        let others = changes
            .iter()
            .zip(&towers)
            .skip(1)
            .filter_map(|(change, after)| Some((change.before?, after.view())));
        list_others_served(&mut sheet, content, others);
        Some(Preview {
            card,
            placement,
            sheet,
            deed,
            verdict,
            towers,
        })
    }

    fn tint(&self) -> Ink {
        if self.verdict.is_ok() { GREEN } else { RED }
    }

    pub fn draw(&self, painter: &mut Painter) {
        let spot = match &self.deed {
            CardUse::Build(structure) => self.draw_structure(painter, structure),
            CardUse::FitHead(tower, socket) => self.draw_head(painter, *tower, *socket),
            CardUse::Fuse(fusion) => self.draw_structure(painter, &fusion.after),
            CardUse::Read(_) => self.draw_scroll(painter),
        };
        if let Some(nearest) = self.towers.first() {
            painter.reach(nearest.view(), 1.0);
        }
        let rounding = painter.px(0.15);
        painter
            .canvas
            .rounded(spot, rounding, None, self.tint().fade(0.13));
        painter
            .canvas
            .rounded(spot, rounding, Some(painter.hair()), self.tint().fade(0.8));
        self.draw_note(painter, spot);
    }

    /// Draws it with a line to each structure that it would work with. Returns the ground that it covers.
    fn draw_structure(&self, painter: &mut Painter, structure: &Structure) -> Rect {
        let world = painter.world;
        if structure.is_module() {
            for (body, _) in world.structures() {
                painter.reach(body, 0.7);
            }
        }
        painter.structure(structure, 0.75, 0.0);
        let centre = painter.at(structure.centre());
        if let Some(machine) = structure.machine(painter.content) {
            let radius = painter.px(machine.radius.0);
            let ink = Ink::from(machine.makes).fade(0.6);
            painter.canvas.ring(centre, radius, painter.hair(), ink);
        }
        let towers = self.towers.iter().map(|tower| tower.core.pos);
        let neighbours = world
            .neighbours(structure)
            .into_iter()
            .map(Structure::centre);
        let ink = self.tint().fade(0.8);
        for partner in towers.chain(neighbours) {
            painter
                .canvas
                .neon(centre, painter.at(partner), painter.hair() * 1.5, ink);
        }
        painter.tile_rect(structure.at, structure.size)
    }

    /// Returns the ground that the tower covers.
    fn draw_head(&self, painter: &mut Painter, tower: BodyId, socket: usize) -> Rect {
        let body = painter.world.bodies().body(tower);
        let Some(structure) = body.structure() else {
            return Rect::default();
        };
        let offset = structure
            .sockets(painter.content)
            .nth(socket)
            .unwrap_or_default();
        let look = painter.content.part(self.card.part).look;
        painter
            .canvas
            .icon(look, painter.at(body.pos + offset), painter.px(0.92), 0.7);
        painter.tile_rect(structure.at, structure.size)
    }

    /// Returns the tile that it is over.
    fn draw_scroll(&self, painter: &mut Painter) -> Rect {
        let look = painter.content.part(self.card.part).look;
        let tile = self.placement.at;
        painter
            .canvas
            .icon(look, painter.at(tile.centre()), painter.px(0.4), 0.9);
        painter.tile_rect(tile, (1, 1))
    }

    /// Under `spot`, why it cannot go there, or that a head off a tower becomes a module.
    fn draw_note(&self, painter: &mut Painter, spot: Rect) {
        let text = &painter.content.text;
        let is_stray_head = self.card.head().is_some() && matches!(self.deed, CardUse::Build(_));
        let words = match self.verdict {
            Err(why) => why.explain(text),
            Ok(()) if is_stray_head => text.get("placing.attack_module").into(),
            Ok(()) => return,
        };
        let size = painter.canvas.size.y / 60.0;
        let at = spot.at(0.5, 1.0) + Vec2::new(0.0, 1.3 * size);
        let width = painter.canvas.atlas.width_of(&words, size);
        let plate = Rect::around(at, width + size, 1.7 * size);
        painter
            .canvas
            .rounded(plate, size / 3.0, None, PANEL.mix(self.tint(), 0.25));
        painter.canvas.caption(&words, at, size, WHITE);
    }
}

fn held_card(world: &World, player: PlayerId, held: Held) -> Option<Card> {
    match held {
        Held::Card(slot) => {
            let hand = &world.player(player).hand;
            hand.as_played(world.content(), slot, world.now()).ok()
        }
        Held::Ware(part) => Some(world.next_card(player, part)),
        Held::Free { part, power } => Some(Card {
            power: power.into(),
            ..world.next_card(player, part)
        }),
        _ => None,
    }
}

/// A sandbox has no limit to draw.
pub fn draw_build_range(painter: &mut Painter) {
    if painter.world.setup().mode != Mode::Sandbox {
        let builder = painter.world.body_of(painter.player);
        let radius = painter.px(builder.stat(Stat::BuildRange, 0.0));
        painter
            .canvas
            .ring(painter.place_of(builder), radius, 1.0, WHITE.fade(0.25));
    }
}

/// Marks the structure that the side bar is about.
pub fn draw_selection(painter: &mut Painter, body: Body) {
    if let Some(structure) = body.structure() {
        painter.reach(body, 1.0);
        let ground = painter.tile_rect(structure.at, structure.size);
        painter
            .canvas
            .dashed_box(ground, painter.hair(), WHITE.fade(0.7));
    }
}
