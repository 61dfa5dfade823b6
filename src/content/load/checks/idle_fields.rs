//! Warns of what a mod wrote that is sound, and yet will have no effect.

use crate::base::Id;
use crate::content::load::{BASE_ID, Loader};
use crate::content::{Content, Delivery, Head, Pace, Power, TABLES, Whom};

pub fn check(content: &Content, loader: &mut Loader) {
    for (id, head) in content.heads.iter() {
        check_head(content, loader, id, head);
    }
    for (id, power) in content.powers.iter() {
        if power.whom == Whom::Nobody {
            for field in ["damage", "on_hit"] {
                warn(loader, "powers", id, field, "the power touches `Nobody`");
            }
        }
    }
    for (_, scroll) in content.scrolls.iter() {
        if let Some(power) = content.powers.get(scroll.power)
            && !matches!(power.pace, Pace::PerSecond(_))
            && is_set_by_a_mod(loader, "powers", scroll.power.as_str(), "pace")
            && !is_named_outside(loader, scroll.power.as_str(), &["scrolls", "powers"])
        {
            let why = "only a scroll uses this power, and each card is cast once, with no cooldown";
            warn(loader, "powers", scroll.power, "pace", why);
        }
    }
    for (id, look) in content.looks.iter() {
        if look.picture.is_none() {
            for field in ["frames", "frames_per_second"] {
                warn(loader, "looks", id, field, "the look has no `picture`");
            }
        }
    }
    for (id, sound) in content.sounds.iter() {
        if sound.file.is_some() {
            warn(
                loader,
                "sounds",
                id,
                "tones",
                "the sound's `file` is played",
            );
        }
    }
    for (id, script) in content.scripts.iter() {
        if script.hook.is_none() {
            warn(
                loader,
                "scripts",
                id,
                "priority",
                "the script has no `hook`",
            );
        }
    }
}

fn check_head(content: &Content, loader: &mut Loader, id: Id<Head>, head: &Head) {
    if let Some(power) = content.powers.get(head.power)
        && head.damage.0 > 0.0
        && head.kit.is_empty()
        && does_nothing(power)
    {
        let why = format!(
            "the power {:?} has no `damage`; give it `damage: ()` to deal the head's",
            head.power
        );
        warn(loader, "heads", id, "damage", &why);
    }
}

fn does_nothing(power: &Power) -> bool {
    let actions = [&power.on_cast, &power.on_hit, &power.on_wall, &power.on_end];
    power.damage.is_none()
        && actions.iter().all(|list| list.is_empty())
        && !matches!(power.delivery, Delivery::Repeater { .. })
}

fn is_set_by_a_mod(loader: &Loader, table: &str, id: &str, field: &str) -> bool {
    let Some(entry) = loader.layers.get(table, id) else {
        return false;
    };
    let is_set = |written: &str| !["None", "[]"].contains(&written);
    entry.value.first_by_a_mod().is_some()
        && (entry.value.child(field))
            .is_some_and(|value| value.author_at(0) != BASE_ID && is_set(value.text()))
}

/// It goes by the spelling, so an id of another kind may pass for this one. That costs only a warning.
fn is_named_outside(loader: &Loader, id: &str, tables: &[&str]) -> bool {
    let bare = id.rsplit(':').next().unwrap_or(id);
    let spellings = [format!("\"{bare}\""), format!(":{bare}\"")];
    let others = TABLES.iter().filter(|table| !tables.contains(table));
    others
        .chain(&["rules"])
        .flat_map(|table| loader.layers.entries(table))
        .any(|(_, entry)| spellings.iter().any(|id| entry.value.text().contains(id)))
}

fn warn<T>(loader: &mut Loader, table: &str, id: Id<T>, field: &str, why: &str) {
    if is_set_by_a_mod(loader, table, id.as_str(), field) {
        let message = format!("`{field}` has no effect: {why}");
        let problem = loader.problem(table, id.as_str(), field, message);
        loader.problems.push(problem.into_warning());
    }
}
