//! The checks that look across fields and entries, after each entry has parsed by itself.

use super::problem::suggest;
use super::raw::offset_of;
use super::{Loader, Problem};
use crate::base::Id;
use crate::content::assets::check_recording;
use crate::content::{
    Action, Content, Delivery, GearSlot, Moment, OrbColour, Orbs, Picture, Ratio, Rules, Stroke,
    Table, Tone, Trigger, snake_case,
};
use std::collections::BTreeMap;

const LEAST_RECIPE: u32 = 10;
const MOST_RECIPE: u32 = 10_000;
/// Any two recipes differ by this share of the mix, so that whole orbs can tell them apart.
const RECIPE_GAP: f32 = 0.2;
const MOST_NUDGE: f32 = 0.05;
const LONGEST_SOUND: f32 = 10.0;
const LONGEST_LOOP: f32 = 120.0;
const MOST_STROKES: usize = 1_000;

pub fn run(content: &mut Content, loader: &mut Loader) {
    recipes(content, loader);
    entries(content, loader);
    rules(content, loader);
    cycles(content, loader);
    looks(content, loader);
    sounds(content, loader);
    scripts(content, loader);
}

fn recipes(content: &Content, loader: &mut Loader) {
    let all: Vec<_> = content
        .recipes()
        .map(|(part, recipe)| (part, recipe.mix, recipe.mix.ratio()))
        .collect();
    for (place, &(part, mix, ratio)) in all.iter().enumerate() {
        let mut fault = |message| {
            loader.fault(
                &format!("{}s", snake_case(part)),
                content.part(part).id,
                "mix",
                message,
            )
        };
        if !(LEAST_RECIPE..=MOST_RECIPE).contains(&mix.total()) {
            fault(format!(
                "a recipe takes from {LEAST_RECIPE} to {MOST_RECIPE} orbs"
            ));
        } else if let Some(twin) = all[..place]
            .iter()
            .find(|other| ratio.distance(other.2) < RECIPE_GAP - 1e-4)
        {
            let free =
                free_mix(ratio, all.iter().map(|other| other.2)).map(|mix| format!("; try {mix}"));
            let twin = content.part(twin.0).id;
            fault(format!(
                "this mix is within a fifth of the one for {twin:?}{}",
                free.unwrap_or_default()
            ));
        }
    }
}

/// The mix in fifths nearest to `wanted` that no recipe is too near to, as it would be written.
fn free_mix(wanted: Ratio, taken: impl Iterator<Item = Ratio> + Clone) -> Option<String> {
    let picks = |n: u32| [1, 6, 36, 216, 1296].map(|digit| n / digit % 6);
    let mixes = (0..7776).map(picks).filter(|picks| picks.is_sorted());
    let mixes = mixes.map(|picks| {
        Orbs::from_fn(|colour| 2 * picks.iter().filter(|&&p| p == colour as u32).count() as u32)
    });
    let free = mixes.filter(|mix| {
        taken
            .clone()
            .all(|other| mix.ratio().distance(other) >= RECIPE_GAP - 1e-4)
    });
    let best = free.min_by(|a, b| {
        a.ratio()
            .distance(wanted)
            .total_cmp(&b.ratio().distance(wanted))
    })?;
    let used = OrbColour::ALL
        .into_iter()
        .filter(|&colour| best[colour] > 0);
    Some(format!(
        "({})",
        used.map(|colour| format!("{}: {}", snake_case(colour), best[colour]))
            .collect::<Vec<_>>()
            .join(", ")
    ))
}

fn entries(content: &Content, loader: &mut Loader) {
    fn each<T>(
        loader: &mut Loader,
        (name, table): (&str, &Table<T>),
        field: &str,
        rule: &str,
        holds: impl Fn(&T) -> bool,
    ) {
        for id in table.ids_where(|entry| !holds(entry)) {
            loader.fault(name, id.as_str(), field, rule.into());
        }
    }
    each(
        loader,
        ("bases", &content.bases),
        "sockets",
        "a base has 1 to 8 sockets",
        |base| (1..=8).contains(&base.sockets.len()),
    );
    each(
        loader,
        ("gear", &content.gear),
        "slot",
        "gear has `weapon` exactly when its slot is `Weapon`",
        |gear| gear.weapon.is_some() == (gear.slot == GearSlot::Weapon),
    );
    each(
        loader,
        ("boons", &content.boons),
        "gods",
        "a boon needs a god",
        |boon| !boon.gods.is_empty(),
    );
    each(
        loader,
        ("bosses", &content.bosses),
        "phases",
        "a boss needs phases, each with a move",
        |boss| !boss.phases.is_empty() && boss.phases.iter().all(|phase| !phase.moves.is_empty()),
    );
    let is_bearable = |trigger: &Trigger| {
        !matches!(trigger.on, Moment::Hit | Moment::Kill | Moment::Proc)
            && trigger.cooldown.0 == 0.0
            && trigger.once.is_none()
    };
    let rule = "a status has no `powers`, and its triggers have no `cooldown`, no `once`, and are not on `Hit`, `Kill` or `Proc`";
    each(
        loader,
        ("statuses", &content.statuses),
        "kit",
        rule,
        |status| status.kit.powers.is_empty() && status.kit.triggers.iter().all(is_bearable),
    );
    each(
        loader,
        ("shapes", &content.shapes),
        "radius",
        "a shape's radius is from 0.1 to 2",
        |shape| (0.1..=2.0).contains(&shape.radius.0),
    );
}

fn rules(content: &Content, loader: &mut Loader) {
    let Rules {
        forge,
        boons,
        loot,
        towers,
        ..
    } = &content.rules;
    let mut require = |holds: bool, section: &str, field: &str, rule: &str| {
        if !holds {
            loader.fault("rules", section, field, rule.into());
        }
    };
    let nudges = forge.seed_nudge.0 + forge.amount_nudge.0;
    require(
        nudges <= MOST_NUDGE + 1e-6,
        "forge",
        "seed_nudge",
        "the two nudges may total 0.05 at most",
    );
    require(
        boons.rarities.iter().any(|rarity| rarity.weight.0 > 0.0),
        "boons",
        "rarities",
        "some rarity needs a weight",
    );
    require(
        loot.salvage.0 <= 0.5,
        "loot",
        "salvage:",
        "taking a card apart gives at most half back",
    );
    require(
        !towers.dislikes.is_empty(),
        "towers",
        "dislikes",
        "bases need a stat to dislike",
    );
    require(
        content.lineages.ids().next().is_some(),
        "trees",
        "root",
        "trees need at least one entry among the lineages",
    );
    let fallbacks = content
        .adjectives
        .ids_where(|adjective| adjective.fallback)
        .len();
    require(
        fallbacks > 0,
        "trees",
        "root",
        "trees need an adjective with `fallback: true`",
    );
}

fn cycles(content: &Content, loader: &mut Loader) {
    report_cycles(loader, "boons", &content.boons, |boon| {
        boon.requires.clone()
    });
    report_cycles(loader, "upgrades", &content.upgrades, |upgrade| {
        upgrade.after.into_iter().collect()
    });
    report_cycles(loader, "powers", &content.powers, |power| {
        let mut used = Vec::new();
        if let Delivery::Repeater { power, .. } = power.delivery {
            used.push(power);
        }
        let mut lists = vec![&power.on_cast, &power.on_hit, &power.on_wall, &power.on_end];
        while let Some(list) = lists.pop() {
            for action in list.iter() {
                match action {
                    Action::Cast(next) => used.push(*next),
                    Action::If {
                        then, otherwise, ..
                    } => lists.extend([then, otherwise]),
                    _ => {}
                }
            }
        }
        used
    });
}

/// A depth-first search with its own stack, since a mod's chain may be any length.
fn report_cycles<T>(
    loader: &mut Loader,
    name: &str,
    table: &Table<T>,
    links: impl Fn(&T) -> Vec<Id<T>>,
) {
    let links_of = |id| table.get(id).map(&links).unwrap_or_default();
    let mut on_path = BTreeMap::new();
    for root in table.ids() {
        let mut path = vec![(
            root,
            if on_path.contains_key(&root) {
                Vec::new()
            } else {
                links_of(root)
            },
        )];
        on_path.insert(root, true);
        while let Some((id, unvisited)) = path.last_mut() {
            let id = *id;
            match unvisited.pop().map(|next| (next, on_path.get(&next))) {
                None => drop((on_path.insert(id, false), path.pop())),
                Some((_, Some(false))) => {}
                Some((next, None)) => {
                    on_path.insert(next, true);
                    path.push((next, links_of(next)));
                }
                Some((next, Some(true))) => {
                    let ring: Vec<_> = path
                        .iter()
                        .map(|step| step.0.as_str())
                        .skip_while(|&step| step != next.as_str())
                        .collect();
                    let message =
                        format!("a cycle among the {name}: {} → {next}", ring.join(" → "));
                    let bare = next.as_str().rsplit(':').next().unwrap_or_default();
                    loader.fault(name, id.as_str(), &format!("{bare}\""), message);
                }
            }
        }
    }
}

fn looks(content: &Content, loader: &mut Loader) {
    fn count(strokes: &[Stroke]) -> usize {
        let each = |stroke: &Stroke| match stroke {
            Stroke::Around(times, inner) => count(inner).saturating_mul(times.0 as usize),
            Stroke::Line(points)
            | Stroke::Curve(points)
            | Stroke::Polygon(points)
            | Stroke::Solid(points) => points.len(),
            _ => 1,
        };
        strokes.iter().map(each).fold(0, usize::saturating_add)
    }
    for (id, look) in content.looks.iter() {
        if count(&look.strokes) > MOST_STROKES {
            loader.fault(
                "looks",
                id.as_str(),
                "strokes",
                format!("a look has at most {MOST_STROKES} strokes and points"),
            );
        }
        let Some((file, bytes)) = look
            .picture
            .and_then(|file| Some((file, content.sources.asset(file.as_str())?)))
        else {
            continue;
        };
        let message = match Picture::decode(bytes) {
            Err(why) => format!("cannot use {file}: {why}"),
            Ok(picture) if picture.width % look.frames.0 as usize != 0 => {
                format!(
                    "{file} is {} pixels wide, which is not {} equal frames",
                    picture.width, look.frames.0
                )
            }
            Ok(_) => continue,
        };
        loader.fault("looks", id.as_str(), "picture", message);
    }
}

fn sounds(content: &Content, loader: &mut Loader) {
    let too_long = |tone: &Tone| tone.delay.0 + tone.attack.0 + tone.decay.0 > LONGEST_SOUND;
    for (id, sound) in content.sounds.iter() {
        if sound.tones.iter().any(too_long) {
            loader.fault(
                "sounds",
                id.as_str(),
                "tones",
                format!("a tone lasts at most {LONGEST_SOUND} seconds"),
            );
        }
        let Some(file) = sound.file.map(Id::as_str) else {
            continue;
        };
        if let Some(Err(why)) = content
            .sources
            .asset(file)
            .map(|bytes| check_recording(file, bytes))
        {
            loader.fault(
                "sounds",
                id.as_str(),
                "file",
                format!("cannot use {file}: {why}"),
            );
        }
    }
    for (id, layer) in content.music.iter() {
        if layer.step.0 * layer.steps.0 as f32 > LONGEST_LOOP
            || layer.voices.iter().flat_map(|v| &v.tones).any(too_long)
        {
            let message =
                format!("a loop lasts at most {LONGEST_LOOP} seconds, and a tone {LONGEST_SOUND}");
            loader.fault("music", id.as_str(), "steps", message);
        }
    }
}

fn scripts(content: &mut Content, loader: &mut Loader) {
    let mut tried = Vec::new();
    for (id, script) in content.scripts.iter() {
        let Some((pack, name)) = content.sources.locate(script.file.as_str()) else {
            continue;
        };
        if !tried.contains(&script.file) {
            tried.push(script.file);
            let compiled = pack.text_of(name).and_then(|text| {
                content
                    .compiled
                    .compile(script.file, &text)
                    .map_err(|(line, column, message)| {
                        Problem::at(
                            &pack.path_of(name),
                            &text,
                            offset_of(&text, line, column),
                            message,
                        )
                    })
            });
            loader.problems.extend(compiled.err());
        }
        if let Some(functions) = content
            .compiled
            .functions(script.file)
            .filter(|all| !all.contains(&&*script.function))
        {
            let help = suggest(&script.function, functions)
                .map(|help| format!("; {help}"))
                .unwrap_or_default();
            loader.fault(
                "scripts",
                id.as_str(),
                "function",
                format!("{name} has no `fn {}()`{help}", script.function),
            );
        }
    }
    content.compiled.order_hooks(&content.scripts);
}
