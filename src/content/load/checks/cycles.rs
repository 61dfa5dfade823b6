//! No boon, upgrade or power may lead back to itself.

use crate::base::Id;
use crate::content::load::Loader;
use crate::content::{Action, Content, Delivery, Power, Table};
use std::collections::BTreeMap;

pub fn check(content: &Content, loader: &mut Loader) {
    report_cycles(loader, "boons", &content.boons, |boon| {
        boon.requires.clone()
    });
    report_cycles(loader, "upgrades", &content.upgrades, |upgrade| {
        Vec::from_iter(upgrade.after)
    });
    report_cycles(loader, "powers", &content.powers, powers_cast_by);
}

fn powers_cast_by(power: &Power) -> Vec<Id<Power>> {
    let mut cast = Vec::new();
    if let Delivery::Repeater { power, .. } = power.delivery {
        cast.push(power);
    }
    let mut lists = vec![&power.on_cast, &power.on_hit, &power.on_wall, &power.on_end];
    while let Some(list) = lists.pop() {
        for action in list.iter() {
            match action {
                Action::Cast(next) => cast.push(*next),
                Action::If {
                    then, otherwise, ..
                } => lists.extend([then, otherwise]),
                _ => {}
            }
        }
    }
    cast
}

enum Visit {
    OnPath,
    Finished,
}

struct Step<T> {
    id: Id<T>,
    links_left: Vec<Id<T>>,
}

/// A depth-first search with its own stack, since a mod's chain may be any length.
fn report_cycles<T>(
    loader: &mut Loader,
    name: &str,
    table: &Table<T>,
    links: impl Fn(&T) -> Vec<Id<T>>,
) {
    let step_to = |id| Step {
        id,
        links_left: table.get(id).map(&links).unwrap_or_default(),
    };
    let mut visits = BTreeMap::new();
    for root in table.ids() {
        if visits.contains_key(&root) {
            continue;
        }
        visits.insert(root, Visit::OnPath);
        let mut path = vec![step_to(root)];
        while let Some(step) = path.last_mut() {
            let id = step.id;
            let Some(next) = step.links_left.pop() else {
                visits.insert(id, Visit::Finished);
                path.pop();
                continue;
            };
            match visits.get(&next) {
                Some(Visit::Finished) => {}
                None => {
                    visits.insert(next, Visit::OnPath);
                    path.push(step_to(next));
                }
                Some(Visit::OnPath) => {
                    let ring = path.iter().skip_while(|step| step.id != next);
                    let ring: Vec<_> = ring.map(|step| step.id.as_str()).collect();
                    let message =
                        format!("a cycle among the {name}: {} → {next}", ring.join(" → "));
                    let bare = next.as_str().rsplit(':').next().unwrap_or_default();
                    loader.error(name, id.as_str(), &format!("{bare}\""), message);
                }
            }
        }
    }
}
