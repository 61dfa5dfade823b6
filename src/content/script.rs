//! Rhai scripts: a sealed engine, and the one object through which a script sees and changes the game.

use super::{AssetFile, BASE_ID, Hook, Script, Table};
use crate::base::Id;
use rhai::{
    AST, CallFnOptions, Dynamic, Engine, EvalAltResult, FLOAT, INT, ImmutableString,
    NativeCallContext, Scope,
};
use std::collections::BTreeMap;
use std::mem::take;
use std::sync::{Arc, Mutex};

const MAX_OPERATIONS: u64 = 20_000;
const MAX_MEMORIES: usize = 1_000;
const MAX_CASTS: usize = 16;

/// What a script finds in `this`. Every name here is promised for good.
#[derive(Debug, Default, Clone)]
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
    pub amount: f64,
    pub radius: f64,
    pub god: String,
    pub count: i64,
    pub rarity: i64,
    pub cancel: bool,
    pub casts: Vec<String>,
    /// The run's script memory, lent for the call.
    pub memory: BTreeMap<String, f64>,
}

/// Memory is kept apart from `this`, so that a script can neither copy nor lose it, and each mod has its own keys.
#[derive(Clone)]
struct Memory {
    author: &'static str,
    values: Arc<Mutex<BTreeMap<String, f64>>>,
}

#[derive(Default)]
pub struct Scripts {
    /// Made only when there is a script, since most games have none.
    engine: Option<Engine>,
    files: BTreeMap<Id<AssetFile>, AST>,
    hooks: [Vec<Id<Script>>; 4],
}

impl Scripts {
    pub(super) fn compile(
        &mut self,
        file: Id<AssetFile>,
        text: &str,
    ) -> Result<(), rhai::ParseError> {
        let ast = self
            .engine
            .get_or_insert_with(sealed_engine)
            .compile(text)?;
        self.files.insert(file, ast);
        Ok(())
    }

    /// The functions of a compiled file that can be called.
    pub(super) fn functions(&self, file: Id<AssetFile>) -> Option<Vec<&str>> {
        Some(
            self.files
                .get(&file)?
                .iter_functions()
                .filter(|each| each.params.is_empty())
                .map(|f| f.name)
                .collect(),
        )
    }

    pub(super) fn order_hooks(&mut self, scripts: &Table<Script>) {
        let mut ordered: Vec<_> = scripts.iter().collect();
        ordered.sort_by(|(_, a), (_, b)| b.priority.0.total_cmp(&a.priority.0));
        for (id, script) in ordered {
            if let Some(hook) = script.hook {
                self.hooks[hook as usize].push(id);
            }
        }
    }

    pub fn hooks(&self, hook: Hook) -> &[Id<Script>] {
        &self.hooks[hook as usize]
    }

    /// Runs a script on `call`, and says whether it returned true.
    pub fn run(&self, script: &Script, call: &mut Call) -> Result<bool, String> {
        let (Some(engine), Some(ast)) = (&self.engine, self.files.get(&script.file)) else {
            return Ok(false);
        };
        let author = script
            .file
            .as_str()
            .split_once(':')
            .map_or(BASE_ID, |(author, _)| author);
        let memory = Memory {
            author,
            values: Arc::new(Mutex::new(take(&mut call.memory))),
        };
        let mut this = Dynamic::from(take(call));
        let options = CallFnOptions::new()
            .eval_ast(false)
            .bind_this_ptr(&mut this)
            .with_tag(memory.clone());
        let result = engine.call_fn_with_options::<Dynamic>(
            options,
            &mut Scope::new(),
            ast,
            &script.function,
            (),
        );
        let Some(changed) = this.try_cast::<Call>() else {
            call.memory = memory.with(take);
            return Err("it replaced `this`".into());
        };
        *call = changed;
        call.memory = memory.with(take);
        result
            .map(|value| value.as_bool() == Ok(true))
            .map_err(|error| error.to_string())
    }
}

impl Memory {
    fn with<R>(&self, act: impl FnOnce(&mut BTreeMap<String, f64>) -> R) -> R {
        act(&mut self
            .values
            .lock()
            .unwrap_or_else(|poisoned| poisoned.into_inner()))
    }

    /// The memory of the running script, and its own spelling of `key`.
    fn of(context: &NativeCallContext, key: &str) -> ScriptResult<(Memory, String)> {
        let memory: Memory = context
            .tag()
            .cloned()
            .and_then(Dynamic::try_cast)
            .ok_or("there is no memory here")?;
        let key = format!("{}:{key}", memory.author);
        Ok((memory, key))
    }
}

type ScriptResult<T> = Result<T, Box<EvalAltResult>>;

/// An engine with no files, clock or output, whose maths is the same on every platform.
fn sealed_engine() -> Engine {
    use rhai::packages::{self, Package};
    let mut engine = Engine::new_raw();
    engine.register_global_module(packages::ArithmeticPackage::new().as_shared_module());
    engine.register_global_module(packages::LogicPackage::new().as_shared_module());
    engine.register_global_module(packages::BasicIteratorPackage::new().as_shared_module());
    engine.register_global_module(packages::BasicStringPackage::new().as_shared_module());
    engine
        .set_max_operations(MAX_OPERATIONS)
        .set_max_call_levels(16)
        .set_max_expr_depths(64, 32);
    engine
        .set_max_string_size(1_000)
        .set_max_array_size(1_000)
        .set_max_map_size(1_000)
        .set_max_variables(256);
    engine
        .set_strict_variables(true)
        .disable_symbol("eval")
        .disable_symbol("**")
        .disable_symbol("**=");
    let maths: [fn(FLOAT) -> FLOAT; 4] = [libm::sin, libm::cos, libm::sqrt, libm::floor];
    for (name, function) in ["sin", "cos", "sqrt", "floor"].into_iter().zip(maths) {
        engine.register_fn(name, move |value: Dynamic| finite(&value).map(function));
    }
    engine.register_fn("pow", |base: Dynamic, by: Dynamic| -> ScriptResult<_> {
        Ok(libm::pow(finite(&base)?, finite(&by)?))
    });
    register_call(&mut engine);
    engine
}

fn register_call(engine: &mut Engine) {
    macro_rules! readable {
        ($($field:ident)*) => { $(engine.register_get(stringify!($field), |call: &mut Call| call.$field.to_owned());)* };
    }
    engine.register_type_with_name::<Call>("Call");
    readable!(seconds round roll subject owner owner_health target target_health target_is_player);
    readable!(amount radius god count rarity);
    engine.register_set("amount", |call: &mut Call, value: Dynamic| {
        finite(&value).map(|value| call.amount = value)
    });
    engine.register_set("radius", |call: &mut Call, value: Dynamic| {
        finite(&value).map(|value| call.radius = value)
    });
    engine.register_set("god", |call: &mut Call, value: ImmutableString| {
        call.god = value.into()
    });
    engine.register_set("count", |call: &mut Call, value: Dynamic| {
        finite(&value).map(|n| call.count = n as INT)
    });
    engine.register_set("rarity", |call: &mut Call, value: Dynamic| {
        finite(&value).map(|n| call.rarity = n as INT)
    });
    engine.register_fn("cancel", |call: &mut Call| call.cancel = true);
    engine.register_fn("cast", |call: &mut Call, power: &str| -> ScriptResult<()> {
        call.casts.push(power.into());
        if call.casts.len() > MAX_CASTS {
            Err(format!("more than {MAX_CASTS} casts in one call").into())
        } else {
            Ok(())
        }
    });
    engine.register_fn(
        "recall",
        |context: NativeCallContext, _: &mut Call, key: &str| -> ScriptResult<FLOAT> {
            let (memory, key) = Memory::of(&context, key)?;
            Ok(memory.with(|values| values.get(&key).copied().unwrap_or(0.0)))
        },
    );
    engine.register_fn(
        "remember",
        |context: NativeCallContext, _: &mut Call, key: &str, value: Dynamic| {
            let (memory, key) = Memory::of(&context, key)?;
            let value = finite(&value)?;
            memory.with(|values| -> ScriptResult<()> {
                // Zero is what an unknown key recalls, so remembering it frees the room.
                if value == 0.0 {
                    values.remove(&key);
                } else if values.len() < MAX_MEMORIES || values.contains_key(&key) {
                    values.insert(key, value);
                } else {
                    return Err(format!("more than {MAX_MEMORIES} things remembered").into());
                }
                Ok(())
            })
        },
    );
}

/// Takes 5 for 5.0, and keeps NaN and infinity out of the world.
fn finite(value: &Dynamic) -> ScriptResult<FLOAT> {
    let number = value
        .as_float()
        .or_else(|_| value.as_int().map(|whole| whole as FLOAT))
        .ok();
    number
        .filter(|number| number.is_finite())
        .ok_or_else(|| format!("{value} is not a finite number").into())
}
