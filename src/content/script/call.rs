//! What passes between the game and one call of a script.

use super::{ScriptResult, author_of};
use crate::base::{BodyId, Id, Vec2};
use crate::content::load::suggest;
use crate::content::{Action, Argument, BASE_ID, Content, Power, Script, Stat, Status, Table, Tag};
use rhai::{Dynamic, NativeCallContext};
use std::collections::BTreeMap;
use std::mem::take;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

const MAX_MEMORIES: usize = 1_000;
const MAX_CASTS: usize = 16;
const MAX_ACTS: usize = 64;
const MAX_SEARCHES: usize = 16;

/// What a script finds in `this`. Every name here is promised for good.
#[derive(Default, Clone)]
pub struct Call {
    pub seconds: f64,
    pub round: i64,
    /// A fresh random number from 0 to 1.
    pub roll: f64,
    /// The id of the power, module or boon that this is about.
    pub subject: String,
    pub owner: i64,
    pub owner_health: f64,
    pub target: i64,
    pub target_health: f64,
    pub target_is_player: bool,
    /// Where it happens.
    pub at: Vec2,
    pub light: f64,
    pub cracks: i64,
    pub amount: f64,
    pub radius: f64,
    pub god: String,
    pub count: i64,
    pub rarity: i64,
    pub cancel: bool,
    /// What the script asked for, in order.
    pub requests: Vec<Request>,
    /// The run's script memory, lent for the call.
    pub memory: BTreeMap<String, f64>,
    pub senses: Senses,
    /// The lines that the script printed.
    pub printed: Vec<String>,
}

/// A power to cast, or actions to run.
#[derive(Clone, Copy)]
pub struct Request {
    pub cast: Option<Id<Power>>,
    pub actions: &'static [Action],
    /// The call's own target, if none.
    pub target: Option<BodyId>,
    /// Multiplies every amount.
    pub strength: f32,
}

/// A body as it was when the script asked.
#[derive(Default, Clone)]
pub struct BodyFacts {
    pub id: BodyId,
    pub kind: &'static str,
    /// The id of its shape, boss, creature or part.
    pub sort: &'static str,
    pub is_horde: bool,
    pub in_aura: bool,
    pub carries_orb: bool,
    pub at: Vec2,
    pub radius: f32,
    pub health: f32,
    pub max_health: f32,
    /// Each with its stacks.
    pub statuses: Vec<(Id<Status>, u32)>,
}

type Sense<F> = Option<Arc<F>>;

/// How a script sees the field. The simulation, which this layer cannot name, fills these in for one call.
#[derive(Default, Clone)]
#[expect(clippy::type_complexity)]
pub struct Senses {
    pub owner: BodyId,
    pub target: BodyId,
    pub orb: BodyId,
    pub players: Vec<BodyId>,
    pub(super) describe: Sense<dyn Fn(BodyId, &mut BodyFacts) + Send + Sync>,
    /// The living body with a serial number.
    pub find: Sense<dyn Fn(u32) -> Option<BodyId> + Send + Sync>,
    /// The living bodies that a circle touches, nearest first.
    pub within: Sense<dyn Fn(Vec2, f32) -> Vec<BodyId> + Send + Sync>,
    pub stat: Sense<dyn Fn(BodyId, Stat) -> f32 + Send + Sync>,
    pub has_tag: Sense<dyn Fn(BodyId, Tag) -> bool + Send + Sync>,
}

impl Senses {
    /// `describe` leaves the facts as they are if there is no such body.
    pub fn describe_by(
        &mut self,
        describe: impl Fn(BodyId, &mut BodyFacts) + Send + Sync + 'static,
    ) {
        self.describe = Some(Arc::new(describe));
    }
}

/// What is kept apart from `this`, so that a script can neither copy it, nor lose it, nor get round its limits.
pub struct Lent {
    pub content: &'static Content,
    script: &'static Script,
    id: Id<Script>,
    pub senses: Senses,
    changing: Mutex<Changing>,
}

#[derive(Default)]
struct Changing {
    memory: BTreeMap<String, f64>,
    requests: Vec<Request>,
    searches: usize,
}

impl Lent {
    pub fn new(content: &'static Content, id: Id<Script>, call: &mut Call) -> Lent {
        let changing = Changing {
            memory: take(&mut call.memory),
            ..Changing::default()
        };
        Lent {
            content,
            script: &content[id],
            id,
            senses: take(&mut call.senses),
            changing: Mutex::new(changing),
        }
    }

    pub fn give_back(&self, call: &mut Call) {
        let Changing {
            memory, requests, ..
        } = take(&mut *self.changing());
        call.memory = memory;
        call.requests = requests;
    }

    /// That of the running script.
    pub fn of(context: &NativeCallContext) -> ScriptResult<Arc<Lent>> {
        let lent = context.tag().cloned().and_then(Dynamic::try_cast);
        lent.ok_or_else(|| "this works only in play".into())
    }

    fn changing(&self) -> MutexGuard<'_, Changing> {
        self.changing.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Each mod has its own keys.
    fn own_key(&self, key: &str) -> String {
        format!("{}:{key}", author_of(self.script))
    }

    pub fn argument(&self, name: &str) -> ScriptResult<Dynamic> {
        let arguments = &self.script.arguments;
        match arguments.get(name) {
            Some(Argument::Flag(flag)) => Ok((*flag).into()),
            Some(Argument::Whole(whole)) => Ok((*whole).into()),
            Some(Argument::Decimal(decimal)) => Ok(f64::from(decimal.0).into()),
            Some(Argument::Text(text)) => Ok(text.clone().into()),
            None => {
                let mut message = format!("there is no {name:?} among its `arguments`");
                if let Some(help) = suggest(name, arguments.keys().map(String::as_str)) {
                    message += &format!("; {help}");
                }
                Err(message.into())
            }
        }
    }

    pub fn recall(&self, key: &str) -> f64 {
        let changing = self.changing();
        changing
            .memory
            .get(&self.own_key(key))
            .map_or(0.0, |value| *value)
    }

    pub fn remember(&self, key: &str, value: f64) -> ScriptResult<()> {
        let key = self.own_key(key);
        let memory = &mut self.changing().memory;
        // Zero is what an unknown key recalls, so remembering it frees the room.
        if value == 0.0 {
            memory.remove(&key);
        } else if memory.len() < MAX_MEMORIES || memory.contains_key(&key) {
            memory.insert(key, value);
        } else {
            return Err(format!("more than {MAX_MEMORIES} things remembered").into());
        }
        Ok(())
    }

    pub fn cast(&self, name: &str, target: Option<BodyId>, strength: f32) -> ScriptResult<()> {
        let power = self.id_in(&self.content.powers, "powers", name)?;
        let requests = &mut self.changing().requests;
        if requests.iter().filter(|each| each.cast.is_some()).count() == MAX_CASTS {
            return Err(format!("more than {MAX_CASTS} casts in one call").into());
        }
        requests.push(Request {
            cast: Some(power),
            actions: &[],
            target,
            strength,
        });
        Ok(())
    }

    pub fn act(&self, text: &str, target: Option<BodyId>, strength: f32) -> ScriptResult<()> {
        let file = self.content.compiled.files.get(&self.script.file);
        let Some(action) = file.and_then(|file| file.actions.get(text)) else {
            return Err("write the action out whole between the brackets of `act`".into());
        };
        let requests = &mut self.changing().requests;
        if requests.iter().filter(|each| each.cast.is_none()).count() == MAX_ACTS {
            return Err(format!("more than {MAX_ACTS} actions in one call").into());
        }
        requests.push(Request {
            cast: None,
            actions: std::slice::from_ref(action),
            target,
            strength,
        });
        Ok(())
    }

    /// A search looks at every body, so it counts for far more than one operation.
    pub fn pay_for_search(&self) -> ScriptResult<()> {
        let searches = &mut self.changing().searches;
        *searches += 1;
        if *searches > MAX_SEARCHES {
            return Err(format!("more than {MAX_SEARCHES} searches in one call").into());
        }
        Ok(())
    }

    /// None if the body is gone.
    pub fn facts(&self, id: BodyId) -> Option<BodyFacts> {
        let mut facts = BodyFacts::default();
        self.senses.describe.as_ref()?(id, &mut facts);
        (facts.id != BodyId::NOBODY).then_some(facts)
    }

    /// Runs `parse` so that the ids that it reads mean what they do in the script's mod.
    pub fn with_own_ids<R>(&self, parse: impl FnOnce() -> R) -> R {
        let known = &self.content.sources.known;
        known.enforce(author_of(self.script), parse)
    }

    /// The full id. An empty name stands for any god.
    pub fn god_named(&self, name: &str) -> ScriptResult<&'static str> {
        if name.is_empty() {
            return Ok("");
        }
        Ok(self.id_in(&self.content.gods, "gods", name)?.as_str())
    }

    pub fn id_in<T>(&self, table: &Table<T>, kind: &str, name: &str) -> ScriptResult<Id<T>> {
        let found = match name.split_once(':') {
            Some((BASE_ID, bare)) => table.ids().find(|id| id.as_str() == bare),
            _ => self.content.id_for_script(table, self.id, name).ok(),
        };
        found.ok_or_else(|| {
            let mut message = format!("there is no {name:?} among the {kind}");
            if let Some(help) = suggest(name, table.ids().map(Id::as_str)) {
                message += &format!("; {help}");
            }
            message.into()
        })
    }
}
