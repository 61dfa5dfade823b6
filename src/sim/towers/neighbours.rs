//! Which modules feed which towers, and how strongly.

use crate::base::{BodyId, Tile, Vec2, math};
use crate::content::{Content, ModuleKind};
use crate::sim::field::view::FieldView;
use crate::sim::model::body::Body;
use crate::sim::model::card::Card;
use crate::sim::model::structure::Structure;

/// No base's reach, widened, goes further than this from its footprint.
const FURTHEST_REACH: i32 = 17;

/// One module as it feeds one tower.
#[derive(Clone)]
pub struct Feed {
    pub module: Card,
    pub at: Vec2,
    /// How much of the module's effect the tower gets.
    pub strength: f32,
    pub liked: bool,
    /// It is a larger module with only one tile in reach.
    pub partial: bool,
}

/// The modules with a tile in a tower's reach.
pub fn modules_feeding<'w>(view: FieldView<'w>, tower: &Structure) -> Vec<&'w Structure> {
    let mut found = Vec::new();
    for tile in tower.reach(view.context.content) {
        if let Some((_, structure)) = view.structure_at(tile)
            && structure.is_module()
        {
            found.push(structure);
        }
    }
    found.sort_by_key(|module| module.at);
    found.dedup_by_key(|module| module.at);
    found
}

/// The towers that reach a module.
pub fn towers_served(view: FieldView, module: &Structure) -> Vec<BodyId> {
    if !module.is_module() {
        return Vec::new();
    }
    let tiles = module.at.around(FURTHEST_REACH + 1);
    let mut near: Vec<_> = tiles
        .filter_map(|tile| view.field.obstacles.occupant(tile))
        .collect();
    near.sort();
    near.dedup();
    let reaches = |tower: &Structure| {
        tower
            .reach(view.context.content)
            .into_iter()
            .any(|tile| module.covers(tile))
    };
    near.retain(|&id| {
        view.bodies
            .get(id)
            .and_then(Body::structure)
            .is_some_and(reaches)
    });
    near
}

/// What each of `neighbours` gives a tower, the strongest of each kind first.
pub fn feeds(content: &Content, tower: &Structure, neighbours: &[&Structure]) -> Vec<Feed> {
    let rules = &content.rules.towers;
    let reach = tower.reach(content);
    let mut feeds: Vec<_> = neighbours
        .iter()
        .filter_map(|module| feed_alone(content, tower, &reach, module))
        .collect();
    feeds.sort_by(|a, b| {
        a.module
            .part
            .cmp(&b.module.part)
            .then(b.strength.total_cmp(&a.strength))
    });

    for alike in feeds.chunk_by_mut(|a, b| a.module.part == b.module.part) {
        let decline = match kind_of(content, &alike[0].module) {
            Some(ModuleKind::Stat) => rules.diminishing.0,
            Some(ModuleKind::Exotic(_)) => 0.0,
            Some(ModuleKind::Proc) => rules.proc_diminishing.0,
            None => 1.0,
        };
        let mut weight = 1.0;
        for feed in alike {
            let liking = if feed.liked { rules.liked.0 } else { 1.0 };
            feed.strength *= weight * liking;
            weight *= decline;
        }
    }
    feeds
}

/// A head on the ground has no kind.
fn kind_of(content: &Content, card: &Card) -> Option<ModuleKind> {
    card.module().map(|id| content[id].kind)
}

/// What a module would give if it were the only one, and not liked.
fn feed_alone(
    content: &Content,
    tower: &Structure,
    reach: &[Tile],
    module: &Structure,
) -> Option<Feed> {
    let rules = &content.rules.towers;
    let tiles_in_reach = module.tiles().filter(|tile| reach.contains(tile)).count();
    if tiles_in_reach == 0 || !module.is_module() {
        return None;
    }
    let card = &module.card;
    let partial = tiles_in_reach == 1 && module.size != (1, 1);
    let share = if partial { rules.partial_reach.0 } else { 1.0 };
    // This undoes what the tower's power does for all its attacks, or the two powers would multiply.
    let by_tower = if rules.attack_modules_go_alone {
        math::cbrt(tower.power())
    } else {
        1.0
    };
    let strength = match kind_of(content, card) {
        Some(ModuleKind::Stat) => card.power.sqrt() * share,
        Some(ModuleKind::Proc) => rules.proc_strength(card.power) * share,
        Some(ModuleKind::Exotic(_)) if partial => 0.0,
        Some(ModuleKind::Exotic(_)) => 1.0,
        None => (card.power * rules.attack_module.0 * share).sqrt() / by_tower,
    };
    let liked = match (&tower.card.wants, card.module()) {
        (Some(wants), Some(id)) => wants.likes.contains(&id),
        _ => false,
    };
    Some(Feed {
        module: card.clone(),
        at: module.centre(),
        strength,
        liked,
        partial,
    })
}
