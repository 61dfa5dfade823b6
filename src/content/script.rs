//! Rhai scripts: compiling them, running them, and saying where one failed.

mod call;
mod engine;
mod interface;
mod manual;
pub(super) mod words;

pub use call::Call;
pub(super) use engine::CURRY;
pub(super) use manual::{Manual, Owner};

use super::load::{offset_of, printable};
use super::{Action, AssetFile, BASE_ID, Content, Hook, Problem, Script, Table};
use crate::base::Id;
use call::Lent;
use rhai::{AST, CallFnOptions, Dynamic, Engine, EvalAltResult, Position, Scope};
use std::collections::BTreeMap;
use std::io::Write;
use std::mem::take;
use std::sync::{Arc, LazyLock};

/// Made only when there is a script, since most games have none.
static SEALED: LazyLock<(Engine, Manual)> = LazyLock::new(|| {
    let mut manual = Manual::default();
    let mut engine = engine::sealed(&mut manual);
    interface::register(&mut engine, &mut manual);
    (engine, manual)
});

pub(super) fn engine() -> &'static Engine {
    &SEALED.0
}

pub(super) fn manual() -> &'static Manual {
    &SEALED.1
}

type ScriptResult<T> = Result<T, Box<EvalAltResult>>;

pub(super) struct CompiledFile {
    pub ast: AST,
    /// What it passes to `this.act`, by the text.
    pub actions: BTreeMap<String, Action>,
}

#[derive(Default)]
pub struct Scripts {
    pub(super) files: BTreeMap<Id<AssetFile>, CompiledFile>,
    /// For each kind of hook, highest priority first.
    hooks: Vec<Vec<Id<Script>>>,
}

impl Scripts {
    /// The functions of a compiled file that can be called.
    pub(super) fn functions(&self, file: Id<AssetFile>) -> Option<Vec<&str>> {
        let all = self.files.get(&file)?.ast.iter_functions();
        let callable = all.filter(|function| function.params.is_empty());
        Some(callable.map(|function| function.name).collect())
    }

    pub(super) fn order_hooks(&mut self, scripts: &Table<Script>) {
        let mut ordered: Vec<_> = scripts.iter().collect();
        ordered.sort_by(|(_, a), (_, b)| b.priority.0.total_cmp(&a.priority.0));
        for (id, script) in ordered {
            if let Some(hook) = script.hook {
                let kinds = self.hooks.len().max(hook as usize + 1);
                self.hooks.resize(kinds, Vec::new());
                self.hooks[hook as usize].push(id);
            }
        }
    }

    #[inline]
    pub fn hooks(&self, hook: Hook) -> &[Id<Script>] {
        self.hooks.get(hook as usize).map_or(&[], Vec::as_slice)
    }
}

impl Content {
    /// Runs a script on `call`, and says whether it returned true. A failure is also told on standard error, in full.
    pub fn run_script(&'static self, id: Id<Script>, call: &mut Call) -> Result<bool, String> {
        let script = &self[id];
        let Some(file) = self.compiled.files.get(&script.file) else {
            return Ok(false);
        };
        let lent = Arc::new(Lent::new(self, id, call));
        let mut this = Dynamic::from(take(call));
        let options = CallFnOptions::new()
            .eval_ast(false)
            .bind_this_ptr(&mut this)
            .with_tag(lent.clone());
        let mut scope = Scope::new();
        let result = engine::within_limit(|| {
            engine().call_fn_with_options(options, &mut scope, &file.ast, &script.function, ())
        });
        let result: ScriptResult<Dynamic> = match this.try_cast::<Call>() {
            Some(changed) => {
                *call = changed;
                result
            }
            None => result.and(Err("it replaced `this`".into())),
        };
        lent.give_back(call);
        call.printed = engine::take_printed();
        let answer = result.map_err(|error| self.report_failure(id, &error))?;
        if let Ok(god) = lent.god_named(&call.god) {
            call.god = god.into();
        }
        Ok(answer.as_bool() == Ok(true))
    }

    /// Returns the failure in one line.
    fn report_failure(&self, id: Id<Script>, error: &EvalAltResult) -> String {
        let script = &self[id];
        let (cause, position) = root_cause(error);
        let Some((pack, name)) = self.sources.locate(script.file.as_str()) else {
            return cause;
        };
        let text = pack.text_of(name).unwrap_or_default();
        let offset = match position.line() {
            Some(line) => offset_of(&text, line, position.position().unwrap_or(1)),
            None => text.find(&format!("fn {}", script.function)).unwrap_or(0),
        };
        let message = format!("the script {id} failed: {cause}");
        let problem = Problem::at(&pack.path_of(name), &text, offset, message);
        tell(&format!("{}\n", problem.into_warning()));
        let line = 1 + text[..offset].matches('\n').count();
        printable(&format!("{name}:{line}: {cause}"))
    }
}

/// What went wrong in the innermost call, and the innermost place that is known.
fn root_cause(mut error: &EvalAltResult) -> (String, Position) {
    let mut position = error.position();
    while let EvalAltResult::ErrorInFunctionCall(_, _, inner, _) = error {
        error = inner;
        if !error.position().is_none() {
            position = error.position();
        }
    }
    let cause = match error {
        EvalAltResult::ErrorRuntime(thrown, _) => thrown.to_string(),
        other => engine::limit_passed(other).unwrap_or_else(|| {
            let place = format!(" ({})", other.position());
            other.to_string().trim_end_matches(&place).into()
        }),
    };
    (cause, position)
}

/// The mod that a script's file belongs to.
fn author_of(script: &Script) -> &'static str {
    let owner = script.file.as_str().split_once(':');
    owner.map_or(BASE_ID, |(author, _)| author)
}

/// A reader that has gone away is no reason to stop the game.
fn tell(words: &str) {
    let _ = writeln!(std::io::stderr(), "{words}");
}
