//! Recipes must be of a workable size, and far enough apart for the forge to tell which is meant.

use crate::content::load::{BASE_ID, Loader, Problem, Raw};
use crate::content::{Content, OrbColour, Orbs, Ratio, snake_case};

const LEAST_RECIPE: u32 = 10;
const MOST_RECIPE: u32 = 10_000;
/// Any two recipes differ by this share of the mix, so that whole orbs can tell them apart.
const RECIPE_GAP: f32 = 0.2;
const ROUNDING: f32 = 1e-4;

struct ListedRecipe {
    table: String,
    id: &'static str,
    mix: Orbs,
    /// The mix as it was written.
    written: Raw,
    /// The pack that defined the part and wrote all of its mix. None if two packs had a hand in it.
    sole_author: Option<&'static str>,
}

pub fn check(content: &Content, loader: &mut Loader) {
    let mut all = Vec::new();
    for (part, recipe) in content.recipes() {
        let table = format!("{}s", snake_case(part));
        let id = content.part(part).id;
        let Some(written) = written_mix(loader, &table, id) else {
            continue;
        };
        let owner = id.split_once(':').map_or(BASE_ID, |(owner, _)| owner);
        all.push(ListedRecipe {
            sole_author: written.is_wholly_by(owner).then_some(owner),
            written,
            table,
            id,
            mix: recipe.mix,
        });
    }
    for (place, recipe) in all.iter().enumerate() {
        if !(LEAST_RECIPE..=MOST_RECIPE).contains(&recipe.mix.total()) {
            let message = format!("a recipe takes from {LEAST_RECIPE} to {MOST_RECIPE} orbs");
            loader.error(&recipe.table, recipe.id, "mix", message);
            continue;
        }
        let near: Vec<_> = all[..place]
            .iter()
            .filter(|other| are_near(recipe.mix.ratio(), other.mix.ratio()))
            .collect();
        let sibling = near
            .iter()
            .find(|other| other.sole_author.is_some() && other.sole_author == recipe.sole_author);
        if let Some(sibling) = sibling {
            let message = clash(recipe, sibling, &all);
            loader.error(&recipe.table, recipe.id, "mix", message);
        } else if let Some(earlier) = near.first() {
            loader.problems.push(clash_warning(earlier, recipe, &all));
        }
    }
}

fn written_mix(loader: &Loader, table: &str, id: &str) -> Option<Raw> {
    let entry = &loader.layers.get(table, id)?.value;
    // A recipe that is spelled `Some(…)` cannot be stepped into, so then the whole entry stands for it.
    let mix = entry.child("recipe").and_then(|recipe| recipe.child("mix"));
    Some(mix.unwrap_or_else(|| entry.clone()))
}

/// Two packs cannot know of each other, so their clash only costs the player some precision.
fn clash_warning(earlier: &ListedRecipe, later: &ListedRecipe, all: &[ListedRecipe]) -> Problem {
    // The base game is not the reader's to change.
    let (blamed, other) = match later.sole_author {
        Some(BASE_ID) => (earlier, later),
        _ => (later, earlier),
    };
    let clash = clash(blamed, other, all);
    let in_play = format!(
        "in a run that has both {:?} and {:?}, the forge makes the nearer one, and {0:?} if they are equally near",
        earlier.id, later.id
    );
    blamed
        .written
        .problem(0, clash)
        .with_help(Some(in_play))
        .into_warning()
}

fn clash(recipe: &ListedRecipe, other: &ListedRecipe, all: &[ListedRecipe]) -> String {
    let mut message = format!("this mix is within a fifth of the one for {:?}", other.id);
    if let Some(mix) = free_mix(recipe.mix.ratio(), all) {
        message += &format!("; try {}", as_written(mix));
    }
    message
}

fn are_near(a: Ratio, b: Ratio) -> bool {
    a.distance(b) < RECIPE_GAP - ROUNDING
}

/// The mix in fifths nearest to `wanted` that no recipe is too near to.
fn free_mix(wanted: Ratio, taken: &[ListedRecipe]) -> Option<Orbs> {
    let is_free = |mix: &Orbs| {
        !taken
            .iter()
            .any(|other| are_near(mix.ratio(), other.mix.ratio()))
    };
    let distance = |mix: &Orbs| mix.ratio().distance(wanted);
    mixes_of_pairs(5, &OrbColour::ALL)
        .into_iter()
        .filter(is_free)
        .min_by(|a, b| distance(a).total_cmp(&distance(b)))
}

/// Every mix of so many pairs of orbs, in these colours.
fn mixes_of_pairs(pairs: u32, colours: &[OrbColour]) -> Vec<Orbs> {
    if pairs == 0 {
        return vec![Orbs::default()];
    }
    let mut mixes = Vec::new();
    for (place, &colour) in colours.iter().enumerate() {
        for rest in mixes_of_pairs(pairs - 1, &colours[..=place]) {
            mixes.push(rest.plus(Orbs::of(colour, 2)));
        }
    }
    mixes
}

fn as_written(mix: Orbs) -> String {
    let mut fields = Vec::new();
    for colour in OrbColour::ALL {
        if mix[colour] > 0 {
            fields.push(format!("{}: {}", snake_case(colour), mix[colour]));
        }
    }
    format!("({})", fields.join(", "))
}
