//! What the held card would do at the cursor, worked out and drawn on the field.

mod labels;

pub use labels::show_labels;

use crate::base::{BodyId, PlayerId, Vec2};
use crate::client::art::{CYAN, GREEN, Ink, RED, Rect, WHITE, YELLOW};
use crate::client::hud::{Sheet, list_others_served, tower_sheet};
use crate::client::interaction::{Held, Interaction};
use crate::client::scene::{Painter, working_links};
use crate::content::{Content, OrbColour, Orbs, Stat};
use crate::runner::{TowerChange, tower_changes};
use crate::sim::{
    Body, Card, CardUse, Mode, OwnedBody, Placement, ProcLink, Structure, Verdict, World,
    footprint, proc_links,
};

/// A tower that the card would make or change.
struct ChangedTower {
    after: OwnedBody,
    /// The share that it would add to its worth.
    gain: Option<f32>,
}

pub struct Preview {
    pub card: Card,
    pub placement: Placement,
    pub sheet: Sheet,
    card_use: CardUse,
    price: Orbs,
    verdict: Verdict,
    /// The nearest first.
    towers: Vec<ChangedTower>,
    /// Those that it would make.
    links: Vec<ProcLink>,
}

impl Preview {
    pub fn of(
        world: &World,
        interaction: &Interaction,
        card: Card,
        cursor: Vec2,
        turned: bool,
    ) -> Preview {
        let content = world.content();
        let player = interaction.player;
        let placement = placement_at(world, &card, cursor, turned);
        let card_use = world.card_use(player, &card, placement);
        let grey = match interaction.held {
            Some(Held::Ware(part)) => {
                world.price_of_use(&card_use, content.price(part).unwrap_or(0))
            }
            Some(Held::Card(_)) => world.price_of_use(&card_use, 0),
            _ => 0,
        };
        let price = Orbs::of(OrbColour::Grey, grey);
        let site_verdict = world.check_placement(player, &card, placement);

        let mut changes = tower_changes(world, &card, &card_use);
        let distance = |change: &TowerChange| change.after.centre().distance(cursor);
        changes.sort_by(|a, b| distance(a).total_cmp(&distance(b)));
        let mut towers = Vec::new();
        let mut links = Vec::new();
        for change in &changes {
            let mut gain = None;
            if site_verdict.is_ok() {
                gain = change.gain(world);
                links.extend(new_links(content, change));
            }
            let after = change.preview(world);
            towers.push(ChangedTower { after, gain });
        }
        let sheet = sheet_of(world, &changes, &towers).unwrap_or_else(|| {
            let alone = match &card_use {
                CardUse::Fuse(fusion) => fusion.after.clone(),
                _ => Structure::new(content, card.clone(), placement, player),
            };
            Sheet::of_structure(world, world.preview(&alone, &[]).view(), &alone)
        });
        Preview {
            card,
            placement,
            sheet,
            card_use,
            price,
            verdict: site_verdict.and(world.check_price(player, price)),
            towers,
            links: working_links(&links),
        }
    }

    pub fn is_fusion(&self) -> bool {
        matches!(self.card_use, CardUse::Fuse(_))
    }

    fn tint(&self) -> Ink {
        match self.verdict {
            Err(_) => RED,
            Ok(()) if self.is_fusion() => CYAN,
            Ok(()) => GREEN,
        }
    }

    pub fn draw(&self, painter: &mut Painter) {
        let spot = match &self.card_use {
            CardUse::Build(structure) => self.draw_structure(painter, structure),
            CardUse::FitHead(tower, socket) => self.draw_head(painter, *tower, *socket),
            CardUse::Fuse(fusion) => self.draw_structure(painter, &fusion.after),
            CardUse::Read(_) => self.draw_scroll(painter),
        };
        if let Some(nearest) = self.towers.first() {
            painter.range(nearest.after.view());
            // For any other card, the hints show the reach.
            if self.card.base().is_some() {
                painter.reach(nearest.after.view());
            }
        }
        let rounding = painter.px(0.15);
        painter
            .canvas
            .rounded(spot, rounding, None, self.tint().fade(0.13));
        painter
            .canvas
            .rounded(spot, rounding, Some(painter.hair()), self.tint().fade(0.8));
    }

    /// Draws it with a line to each structure that it would work with. Returns the ground that it covers.
    fn draw_structure(&self, painter: &mut Painter, structure: &Structure) -> Rect {
        let world = painter.world;
        painter.structure(structure, 1.0, 0.3);
        let centre = painter.at(structure.centre());
        if let Some(machine) = structure.machine(painter.content) {
            let radius = painter.px(machine.radius.0);
            let ink = Ink::from(machine.makes).fade(0.6);
            painter.canvas.ring(centre, radius, painter.hair(), ink);
        }
        let towers = self.towers.iter().map(|tower| tower.after.core.pos);
        let neighbours = world
            .neighbours(structure)
            .into_iter()
            .map(Structure::centre);
        let ink = self.tint().fade(0.5);
        for partner in towers.chain(neighbours) {
            painter
                .canvas
                .neon(centre, painter.at(partner), painter.hair(), ink);
        }
        self.draw_links(painter, structure);
        painter.tile_rect(structure.at, structure.size)
    }

    fn draw_links(&self, painter: &mut Painter, placed: &Structure) {
        let world = painter.world;
        let module_at = |middle: Vec2| {
            if placed.covers(middle.tile()) {
                Some(placed)
            } else {
                world.structure_at(middle.tile()).map(|(_, module)| module)
            }
        };
        for link in &self.links {
            if let Some((from, to)) = module_at(link.from).zip(module_at(link.to)) {
                painter.link(from, to, YELLOW);
            }
        }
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
}

/// A card snaps to what would take it: its like, or for a head, any tower. Otherwise it is centred on the cursor.
fn placement_at(world: &World, card: &Card, cursor: Vec2, turned: bool) -> Placement {
    let takes_card = |standing: &Structure| {
        let is_like = world.rules().towers.fuses && standing.card.part == card.part;
        is_like || (card.head().is_some() && standing.tower.is_some())
    };
    let at = match world.structure_at(cursor.tile()) {
        Some((_, standing)) if takes_card(standing) => cursor.tile(),
        _ => {
            let (width, height) = footprint(world.content(), card.part, turned);
            let to_corner = Vec2::new(f32::from(width - 1), f32::from(height - 1)) * 0.5;
            (cursor - to_corner).tile()
        }
    };
    Placement { at, turned }
}

/// The nearest tower as it would be, with a line for each of the others.
fn sheet_of(world: &World, changes: &[TowerChange], towers: &[ChangedTower]) -> Option<Sheet> {
    let nearest = changes.first()?;
    let body = towers.first()?.after.view();
    let mut sheet = tower_sheet(world, body, &nearest.neighbours, nearest.before);
    let others = changes
        .iter()
        .zip(towers)
        .skip(1)
        .filter_map(|(change, tower)| Some((change.before?, tower.after.view())));
    list_others_served(&mut sheet, world.content(), others);
    Some(sheet)
}

/// The links that a tower would have and does not have now.
pub fn new_links(content: &Content, change: &TowerChange) -> Vec<ProcLink> {
    let mut links = proc_links(content, &change.neighbours);
    if let Some(before) = change.before {
        links.retain(|link| before.loadout().link(link.cause, link.effect).is_none());
    }
    links
}

/// Whether the tower likes the card, or for a new base, one of the modules that it would reach.
pub fn is_liked(card: &Card, change: &TowerChange) -> bool {
    let Some(wants) = &change.after.card.wants else {
        return false;
    };
    let likes = |card: &Card| card.module().is_some_and(|id| wants.likes.contains(&id));
    match change.before {
        Some(_) => likes(card),
        None => change.neighbours.iter().any(|module| likes(&module.card)),
    }
}

pub fn held_card(world: &World, player: PlayerId, held: Held) -> Option<Card> {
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
        painter.reach(body);
        painter.range(body);
        let ground = painter.tile_rect(structure.at, structure.size);
        painter
            .canvas
            .dashed_box(ground, painter.hair(), WHITE.fade(0.7));
    }
}
