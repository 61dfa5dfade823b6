//! `this` and bodies: all that a script sees of the game, and all that it can do to it.

use super::ScriptResult;
use super::call::{BodyFacts, Call, Lent};
use super::engine::finite;
use super::manual::{Manual, Owner};
use crate::base::{BodyId, Vec2, math};
use crate::content::load::suggest;
use crate::content::{Stat, Tag};
use rhai::{Array, Dynamic, Engine, FLOAT, INT, NativeCallContext};
use serde::de::DeserializeOwned;

const MOST_FOUND: usize = 64;

pub fn register(engine: &mut Engine, manual: &mut Manual) {
    engine.register_type_with_name::<Call>("Call");
    engine.register_type_with_name::<BodyFacts>("Body");
    register_facts(engine, manual);
    register_changes(engine, manual);
    register_searches(engine, manual);
    register_requests(engine, manual);
    register_body(engine, manual);
}

fn register_facts(engine: &mut Engine, manual: &mut Manual) {
    let mut fact = |name, meaning, read: fn(&Call) -> Dynamic| {
        let name = manual.list(Owner::This, name, meaning);
        engine.register_get(name, move |call: &mut Call| read(call));
    };
    fact("seconds", "The time in the run", |call| call.seconds.into());
    fact("round", "Counts from 1", |call| call.round.into());
    fact(
        "roll",
        "A random number from 0 to 1, fresh for each call",
        |call| call.roll.into(),
    );
    fact(
        "subject",
        "The id of the power, part, boon or shape that this is about",
        |call| call.subject.clone().into(),
    );
    fact(
        "owner",
        "The number of the body whose doing this is. Numbers are never reused",
        |call| call.owner.into(),
    );
    fact(
        "target",
        "The number of the body that it is done to, or 0",
        |call| call.target.into(),
    );
    fact("owner_health", "From 0 to 1", |call| {
        call.owner_health.into()
    });
    fact("target_health", "From 0 to 1", |call| {
        call.target_health.into()
    });
    fact("target_is_player", "", |call| call.target_is_player.into());
    fact(
        "x",
        "Where it happens, in tiles from the middle of the map, as in scenarios",
        |call| decimal(call.at.x),
    );
    fact("y", "", |call| decimal(call.at.y));
    fact(
        "light",
        "The orb's: 0 is dark, 1 is full, and more is overcharged",
        |call| call.light.into(),
    );
    fact("cracks", "How often the orb has cracked", |call| {
        call.cracks.into()
    });
    fact(
        "amount",
        "The hit. In a hook, what [the manual](modding.md#scripts) lists for it",
        |call| call.amount.into(),
    );
    fact(
        "radius",
        "A multiplier that a `Proc` hook may set",
        |call| call.radius.into(),
    );
    fact("god", "An `Offer` hook may set it. Empty for any", |call| {
        call.god.clone().into()
    });
    fact(
        "count",
        "The choices, from 1 to 8. An `Offer` hook may set it",
        |call| call.count.into(),
    );
    fact(
        "rarity",
        "Counts from 0. An `Acquire` hook may set it",
        |call| call.rarity.into(),
    );
}

fn register_changes(engine: &mut Engine, manual: &mut Manual) {
    let mut settable = |name, set: fn(&mut Call, FLOAT)| {
        engine.register_set(name, move |call: &mut Call, value: Dynamic| {
            finite(&value).map(|value| set(call, value))
        });
    };
    settable("amount", |call, value| call.amount = value);
    settable("radius", |call, value| call.radius = value);
    settable("count", |call, value| call.count = value as INT);
    settable("rarity", |call, value| call.rarity = value as INT);
    engine.register_set(
        "god",
        |context: NativeCallContext, call: &mut Call, name: &str| -> ScriptResult<()> {
            Lent::of(&context)?.god_named(name)?;
            call.god = name.into();
            Ok(())
        },
    );

    let mut list = |usage, meaning| manual.list(Owner::This, usage, meaning);
    engine.register_fn(
        list(
            "cancel()",
            "In a hook, stops the event and the hooks after it",
        ),
        |call: &mut Call| call.cancel = true,
    );
    engine.register_fn(
        list(
            "remember(key, number)",
            "Stores it in the mod's own memory, which is kept in saves",
        ),
        |context: NativeCallContext, _: &mut Call, key: &str, value: Dynamic| {
            Lent::of(&context)?.remember(key, finite(&value)?)
        },
    );
    engine.register_fn(
        list(
            "argument(name)",
            "One of the `arguments` in the script's entry",
        ),
        |context: NativeCallContext, _: &mut Call, name: &str| Lent::of(&context)?.argument(name),
    );
    engine.register_fn(
        list("recall(key)", "An unknown key recalls 0"),
        |context: NativeCallContext, _: &mut Call, key: &str| {
            Lent::of(&context).map(|lent| lent.recall(key))
        },
    );
}

fn register_searches(engine: &mut Engine, manual: &mut Manual) {
    let mut list = |usage, meaning| manual.list(Owner::This, usage, meaning);
    engine.register_fn(
        list(
            "body(number)",
            "The body with that number, such as `this.target`, or `()` if it is gone",
        ),
        |context: NativeCallContext, _: &mut Call, number: Dynamic| -> ScriptResult<Dynamic> {
            let lent = Lent::of(&context)?;
            Ok(as_body(&lent, body_id(&lent, &number)?))
        },
    );
    engine.register_fn(
        list("orb()", "The gold orb's body"),
        |context: NativeCallContext, _: &mut Call| {
            Lent::of(&context).map(|lent| as_body(&lent, lent.senses.orb))
        },
    );
    engine.register_fn(
        list(
            "players()",
            "An array of the players' bodies, the fallen too",
        ),
        |context: NativeCallContext, _: &mut Call| {
            Lent::of(&context).map(|lent| as_bodies(&lent, &lent.senses.players))
        },
    );
    engine.register_fn(
        list("nearby(tiles)", "An array of the living bodies this near to where it happens: the nearest 64, nearest first"),
        |context: NativeCallContext, call: &mut Call, tiles: Dynamic| {
            nearby(&context, call.at, &tiles)
        },
    );
    engine.register_fn(
        list("nearby(x, y, tiles)", "The same around any place"),
        |context: NativeCallContext, _: &mut Call, x: Dynamic, y: Dynamic, tiles: Dynamic| {
            nearby(&context, Vec2::new(narrowed(&x)?, narrowed(&y)?), &tiles)
        },
    );
}

fn nearby(context: &NativeCallContext, centre: Vec2, tiles: &Dynamic) -> ScriptResult<Array> {
    let lent = Lent::of(context)?;
    lent.pay_for_search()?;
    let Some(within) = &lent.senses.within else {
        return Ok(Array::new());
    };
    let mut found = within(centre, narrowed(tiles)?);
    found.truncate(MOST_FOUND);
    Ok(as_bodies(&lent, &found))
}

type Ask = fn(&Lent, &str, Option<BodyId>, f32) -> ScriptResult<()>;

fn register_requests(engine: &mut Engine, manual: &mut Manual) {
    let cast = manual.list(
        Owner::This,
        "cast(power, body, strength)",
        "The owner uses a power at a body, or at the target if that is left out. The strength multiplies its amounts, \
        and is 1 if left out",
    );
    let act = manual.list(
        Owner::This,
        "act(action, body, strength)",
        "Likewise runs any [Action](#action), written out as in data, in backticks. Casts and actions happen in order, \
        after the script returns",
    );
    let requests: [(&str, Ask); 2] = [(cast, Lent::cast), (act, Lent::act)];
    for (name, ask) in requests {
        let ask_on = move |context: &NativeCallContext, what: &str, body: &Dynamic, strength| {
            let lent = Lent::of(context)?;
            ask(&lent, what, Some(body_id(&lent, body)?), strength)
        };
        engine.register_fn(
            name,
            move |context: NativeCallContext, _: &mut Call, what: &str| {
                ask(&*Lent::of(&context)?, what, None, 1.0)
            },
        );
        engine.register_fn(
            name,
            move |context: NativeCallContext, _: &mut Call, what: &str, body: Dynamic| {
                ask_on(&context, what, &body, 1.0)
            },
        );
        engine.register_fn(
            name,
            move |context: NativeCallContext,
                  _: &mut Call,
                  what: &str,
                  body: Dynamic,
                  strength: Dynamic| {
                ask_on(
                    &context,
                    what,
                    &body,
                    math::at_least(narrowed(&strength)?, 0.0),
                )
            },
        );
    }
}

fn register_body(engine: &mut Engine, manual: &mut Manual) {
    let mut fact = |name, meaning, read: fn(&BodyFacts) -> Dynamic| {
        let name = manual.list(Owner::Body, name, meaning);
        engine.register_get(name, move |body: &mut BodyFacts| read(body));
    };
    fact(
        "number",
        "As in `this.owner` and `this.target`. It will do wherever a body is asked for",
        |body| INT::from(body.id.serial).into(),
    );
    fact(
        "kind",
        r#"`"player"`, `"enemy"`, `"boss"`, `"summon"`, `"tower"`, `"module"`, `"fixture"` or `"orb"`"#,
        |body| body.kind.into(),
    );
    fact(
        "id",
        "The id of its shape, boss, creature or part. Empty for a player or the orb",
        |body| body.sort.into(),
    );
    fact(
        "is_horde",
        "It fights against the players just now",
        |body| body.is_horde.into(),
    );
    fact("in_aura", "", |body| body.in_aura.into());
    fact("carries_orb", "", |body| body.carries_orb.into());
    fact("x", "In tiles", |body| decimal(body.at.x));
    fact("y", "", |body| decimal(body.at.y));
    fact("radius", "", |body| decimal(body.radius));
    fact("health", "", |body| decimal(body.health));
    fact("max_health", "", |body| decimal(body.max_health));
    fact("statuses", "An array of the ids of its statuses", |body| {
        let ids = body.statuses.iter().map(|(id, _)| id.as_str().into());
        Dynamic::from_array(ids.collect())
    });

    let mut list = |usage, meaning| manual.list(Owner::Body, usage, meaning);
    engine.register_fn(
        list("stacks(status)", "0 if it does not bear that status"),
        |context: NativeCallContext, body: &mut BodyFacts, name: &str| -> ScriptResult<INT> {
            let lent = Lent::of(&context)?;
            let wanted = lent.id_in(&lent.content.statuses, "statuses", name)?;
            let borne = body.statuses.iter().find(|(id, _)| *id == wanted);
            Ok(borne.map_or(0, |&(_, stacks)| stacks.into()))
        },
    );
    engine.register_fn(
        list(
            "stat(name)",
            r#"A [Stat](#stat), as in `stat("Armour")`, or the id of a mod's own"#,
        ),
        |context: NativeCallContext, body: &mut BodyFacts, name: &str| -> ScriptResult<FLOAT> {
            let lent = Lent::of(&context)?;
            let stat = match lent.id_in(&lent.content.stats, "stats", name) {
                Ok(id) => Stat::Custom(id),
                Err(_) => named(&lent, "stat", name)?,
            };
            let read = lent.senses.stat.clone();
            Ok(read.map_or(0.0, |read| read(body.id, stat).into()))
        },
    );
    engine.register_fn(
        list(
            "has_tag(name)",
            r#"A [Tag](#tag), as in `has_tag("Flying")`, or the id of a mod's own"#,
        ),
        |context: NativeCallContext, body: &mut BodyFacts, name: &str| -> ScriptResult<bool> {
            let lent = Lent::of(&context)?;
            let tag = match lent.id_in(&lent.content.tags, "tags", name) {
                Ok(id) => Tag::Custom(id),
                Err(_) => named(&lent, "tag", name)?,
            };
            let read = lent.senses.has_tag.clone();
            Ok(read.is_some_and(|read| read(body.id, tag)))
        },
    );
    engine.register_fn(
        list("distance_to(body)", "In tiles, between their centres"),
        |from: &mut BodyFacts, to: BodyFacts| FLOAT::from(from.at.distance(to.at)),
    );
}

/// A stat or a tag, by the name that it has in data.
fn named<T: DeserializeOwned>(lent: &Lent, kind: &str, name: &str) -> ScriptResult<T> {
    lent.with_own_ids(|| ron::from_str(name)).map_err(|error| {
        let mut message = format!("there is no {kind} called {name:?}");
        if let ron::Error::NoSuchEnumVariant { expected, .. } = error.code
            && let Some(help) = suggest(name, expected.iter().copied())
        {
            message += &format!("; {help}");
        }
        message.into()
    })
}

/// Takes a body or its number. A number that names nothing gives nobody.
fn body_id(lent: &Lent, body: &Dynamic) -> ScriptResult<BodyId> {
    if let Some(facts) = body.read_lock::<BodyFacts>() {
        return Ok(facts.id);
    }
    // A number that was remembered comes back as a decimal.
    let serial =
        finite(body).map_err(|_| format!("{body:?} is neither a body nor its number"))? as u32;
    let senses = &lent.senses;
    let mut at_hand = [senses.owner, senses.target, BodyId::NOBODY].into_iter();
    if let Some(id) = at_hand.find(|id| id.serial == serial) {
        return Ok(id);
    }
    lent.pay_for_search()?;
    let found = senses.find.as_ref().and_then(|find| find(serial));
    Ok(found.unwrap_or(BodyId::NOBODY))
}

fn as_body(lent: &Lent, id: BodyId) -> Dynamic {
    lent.facts(id).map_or(Dynamic::UNIT, Dynamic::from)
}

fn as_bodies(lent: &Lent, ids: &[BodyId]) -> Array {
    ids.iter().map(|&id| as_body(lent, id)).collect()
}

fn decimal(value: f32) -> Dynamic {
    FLOAT::from(value).into()
}

fn narrowed(value: &Dynamic) -> ScriptResult<f32> {
    finite(value).map(|value| math::saturate(value as f32))
}
