//! Recipes must be of a workable size, and far enough apart for the forge to tell which is meant.

use crate::content::load::{BASE_ID, Loader, Problem, Raw};
use crate::content::{Content, OrbColour, Orbs, Part, Ratio, Recipe, snake_case};

const LEAST_RECIPE: u32 = 10;
const MOST_RECIPE: u32 = 10_000;
/// Any two recipes differ by this share of the mix, so that whole orbs can tell them apart.
const RECIPE_GAP: f32 = 0.2;
const ROUNDING: f32 = 1e-4;

struct ListedRecipe {
    part: Part,
    table: String,
    id: &'static str,
    mix: Orbs,
    /// The pack that answers for the mix: the mod that wrote it, or else the part's owner.
    author: String,
    /// Whether that pack both defined the part and wrote all of its mix.
    is_all_its_own: bool,
    /// It came with a copy of another entry.
    is_inherited: bool,
}

pub fn check(content: &mut Content, loader: &mut Loader) {
    let mut all = list(content, loader);
    // The earlier of two keeps its mix. That must not depend on the order in which mods are given.
    all.sort_by_cached_key(|recipe| (recipe.author != BASE_ID, recipe.author.clone()));
    let mut refused = Vec::new();
    for (place, recipe) in all.iter().enumerate() {
        if let Some(message) = fault(recipe, &all[..place], &all) {
            loader.error(&recipe.table, recipe.id, "recipe", message);
            refused.push(place);
        }
    }
    for place in (0..all.len()).filter(|place| !refused.contains(place)) {
        let recipe = &all[place];
        let Some(other) = all[..place].iter().find(|other| recipe.is_near(other.mix)) else {
            continue;
        };
        let free = free_mix(recipe.mix, &all);
        loader.problems.push(warning(loader, recipe, other, free));
        if let Some(free) = free
            && let Some(recipe) = recipe_mut(content, recipe.part)
        {
            recipe.mix = free;
            all[place].mix = free;
        }
    }
}

fn list(content: &Content, loader: &Loader) -> Vec<ListedRecipe> {
    let mut all = Vec::new();
    for (part, recipe) in content.recipes() {
        let table = format!("{}s", snake_case(part));
        let id = content.part(part).id;
        let Some(written) = written_mix(loader, &table, id) else {
            continue;
        };
        let owner = id.split_once(':').map_or(BASE_ID, |(owner, _)| owner);
        let writer = written.first_by_a_mod().map(|at| written.author_at(at));
        all.push(ListedRecipe {
            part,
            table,
            id,
            mix: recipe.mix,
            author: writer.unwrap_or(owner).into(),
            is_all_its_own: written.is_wholly_by(owner),
            is_inherited: writer.is_none() && owner != BASE_ID,
        });
    }
    all
}

impl ListedRecipe {
    fn is_near(&self, mix: Orbs) -> bool {
        self.mix.ratio().distance(mix.ratio()) < RECIPE_GAP - ROUNDING
    }
}

/// A pack can see its own recipes, so a clash among them is its mistake.
fn fault(recipe: &ListedRecipe, earlier: &[ListedRecipe], all: &[ListedRecipe]) -> Option<String> {
    if !(LEAST_RECIPE..=MOST_RECIPE).contains(&recipe.mix.total()) {
        return Some(format!(
            "a recipe takes from {LEAST_RECIPE} to {MOST_RECIPE} orbs"
        ));
    }
    let sibling = earlier.iter().find(|other| {
        recipe.is_all_its_own
            && other.is_all_its_own
            && other.author == recipe.author
            && recipe.is_near(other.mix)
    })?;
    let mut message = format!("this mix is within a fifth of the one for {:?}", sibling.id);
    if let Some(mix) = free_mix(recipe.mix, all) {
        message += &format!("; try {}", as_written(mix));
    }
    Some(message)
}

fn warning(
    loader: &Loader,
    recipe: &ListedRecipe,
    other: &ListedRecipe,
    free: Option<Orbs>,
) -> Problem {
    let outcome = match free {
        Some(mix) => format!("it is moved to {}", as_written(mix)),
        None => "no mix is free, so the forge makes whichever is nearer".into(),
    };
    let message = format!(
        "the mix for {:?} is within a fifth of the one for {:?}; {outcome}",
        recipe.id, other.id
    );
    let help = "a copy inherits its recipe: set \"recipe.mix\", or \"recipe\": None to keep it out of the forge";
    loader
        .problem(&recipe.table, recipe.id, "recipe", message)
        .with_help(recipe.is_inherited.then(|| help.into()))
        .into_warning()
}

fn recipe_mut(content: &mut Content, part: Part) -> Option<&mut Recipe> {
    match part {
        Part::Base(id) => content.bases.get_mut(id)?.recipe.as_mut(),
        Part::Head(id) => content.heads.get_mut(id)?.recipe.as_mut(),
        Part::Module(id) => content.modules.get_mut(id)?.recipe.as_mut(),
        Part::Scroll(id) => content.scrolls.get_mut(id)?.recipe.as_mut(),
        Part::Fixture(_) => None,
    }
}

fn written_mix(loader: &Loader, table: &str, id: &str) -> Option<Raw> {
    let entry = &loader.layers.get(table, id)?.value;
    // A recipe that is spelled `Some(…)` cannot be stepped into, so then the whole entry stands for it.
    let mix = entry.child("recipe").and_then(|recipe| recipe.child("mix"));
    Some(mix.unwrap_or_else(|| entry.clone()))
}

/// The mix in fifths, of about as many orbs, that is nearest to `wanted` and too near to no recipe.
fn free_mix(wanted: Orbs, taken: &[ListedRecipe]) -> Option<Orbs> {
    let total = (wanted.total() + 2) / 5 * 5;
    let distance = |ratio: &Ratio| ratio.distance(wanted.ratio());
    mixes_of_pairs(5, &OrbColour::ALL)
        .into_iter()
        .filter(|&mix| !taken.iter().any(|other| other.is_near(mix)))
        .map(Orbs::ratio)
        .min_by(|a, b| distance(a).total_cmp(&distance(b)))
        .map(|ratio| ratio.in_whole_orbs(total))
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
