//! Ordinary Rhai with no files and no clock, whose maths is the same on every platform.

use super::manual::{Manual, Owner};
use super::{ScriptResult, tell};
use crate::content::load::printable;
use rhai::packages::{self, Package};
use rhai::{Array, Dynamic, Engine, EvalAltResult, FLOAT, FnPtr, INT, NativeCallContext};
use std::cell::{Cell, RefCell};
use std::sync::atomic::{AtomicUsize, Ordering};

const MAX_OPERATIONS: u64 = 20_000;
const MAX_NESTED_CALLS: usize = 16;
const MAX_ITEMS: usize = 1_000;
const MAX_CURRIED: usize = 8;
const MAX_PRINTED_LINES: usize = 10_000;

/// Rhai's size limits do not see what its own `curry` binds, so scripts are compiled to call this in its place.
pub const CURRY: &str = "Curry";

thread_local! {
    /// The operations of the running script. Rhai's own count forgets those of a closure that `map` or its like calls.
    static OPERATIONS: Cell<Option<u64>> = const { Cell::new(None) };
    /// What the running script has printed. Rhai tells `print` nothing of who calls it.
    static PRINTED_LINES: RefCell<Vec<String>> = const { RefCell::new(Vec::new()) };
}

pub fn take_printed() -> Vec<String> {
    PRINTED_LINES.take()
}

/// Everything that `run` makes the engine do shares one limit.
pub fn within_limit<R>(run: impl FnOnce() -> R) -> R {
    OPERATIONS.set(Some(0));
    let result = run();
    OPERATIONS.set(None);
    result
}

/// Returns something to stop the script.
fn count_operation() -> Option<Dynamic> {
    let count = OPERATIONS.get()? + 1;
    OPERATIONS.set(Some(count));
    (count > MAX_OPERATIONS).then_some(Dynamic::UNIT)
}

pub fn sealed(manual: &mut Manual) -> Engine {
    let mut engine = Engine::new_raw();
    // Left out: the core package can sleep, and the maths package differs between platforms.
    for package in [
        packages::ArithmeticPackage::new().as_shared_module(),
        packages::LogicPackage::new().as_shared_module(),
        packages::BasicIteratorPackage::new().as_shared_module(),
        packages::BasicStringPackage::new().as_shared_module(),
        packages::MoreStringPackage::new().as_shared_module(),
        packages::BasicArrayPackage::new().as_shared_module(),
        packages::BasicMapPackage::new().as_shared_module(),
    ] {
        engine.register_global_module(package);
    }
    engine
        .set_max_operations(MAX_OPERATIONS)
        .set_max_call_levels(MAX_NESTED_CALLS)
        .set_max_expr_depths(64, 32)
        .set_max_string_size(MAX_ITEMS)
        .set_max_array_size(MAX_ITEMS)
        .set_max_map_size(MAX_ITEMS)
        .set_max_variables(256)
        .set_strict_variables(true)
        .on_progress(|_| count_operation());
    for symbol in ["eval", "curry", "**", "**="] {
        engine.disable_symbol(symbol);
    }
    register_output(&mut engine, manual);
    register_maths(&mut engine, manual);
    register_conversions(&mut engine, manual);
    register_sorting(&mut engine);
    register_curry(&mut engine);
    engine
}

/// Names the limit, if the error is that one was passed.
pub fn limit_passed(error: &EvalAltResult) -> Option<String> {
    let limit = match error {
        EvalAltResult::ErrorTooManyOperations(_) | EvalAltResult::ErrorTerminated(..) => {
            format!("{MAX_OPERATIONS} operations")
        }
        EvalAltResult::ErrorStackOverflow(_) => format!("{MAX_NESTED_CALLS} nested calls"),
        EvalAltResult::ErrorDataTooLarge(..) => {
            format!("{MAX_ITEMS} items in a string, array or map")
        }
        _ => return None,
    };
    Some(format!("it passed the limit of {limit}"))
}

fn register_output(engine: &mut Engine, manual: &mut Manual) {
    manual.list(
        Owner::Nothing,
        "print(value)",
        "Writes a line to standard error, and shows it in the window",
    );
    engine.on_print(print);
    manual.list(
        Owner::Nothing,
        "debug(value)",
        "The same, after the file and line",
    );
    engine.on_debug(|text, file, position| {
        let line = position.line().unwrap_or(1);
        print(&format!("{}:{line}: {text}", file.unwrap_or_default()));
    });
}

fn print(text: &str) {
    static PRINTED: AtomicUsize = AtomicUsize::new(0);
    match PRINTED.fetch_add(1, Ordering::Relaxed) {
        ..MAX_PRINTED_LINES => {
            let line = printable(text);
            tell(&line);
            PRINTED_LINES.with_borrow_mut(|lines| lines.push(line));
        }
        MAX_PRINTED_LINES => tell(&format!(
            "warning: scripts have printed {MAX_PRINTED_LINES} lines, and no more are shown"
        )),
        _ => {}
    }
}

fn register_maths(engine: &mut Engine, manual: &mut Manual) {
    let mut of_one = |usage, meaning, function: fn(FLOAT) -> FLOAT| {
        let name = manual.list(Owner::Nothing, usage, meaning);
        engine.register_fn(name, move |x: Dynamic| finite(&x).map(function));
    };
    of_one("sin(x)", "Angles are in radians", libm::sin);
    of_one("cos(x)", "", libm::cos);
    of_one("tan(x)", "", libm::tan);
    of_one("asin(x)", "", libm::asin);
    of_one("acos(x)", "", libm::acos);
    of_one("atan(x)", "", libm::atan);
    of_one("to_radians(degrees)", "", FLOAT::to_radians);
    of_one("to_degrees(radians)", "", FLOAT::to_degrees);
    of_one("sqrt(x)", "", libm::sqrt);
    of_one("exp(x)", "", libm::exp);
    of_one("ln(x)", "", libm::log);
    of_one("log(x)", "To base 10", libm::log10);
    of_one(
        "floor(x)",
        "Rounds down. Like the next two, it gives a decimal",
        libm::floor,
    );
    of_one("ceiling(x)", "Rounds up", libm::ceil);
    of_one("round(x)", "Rounds to the nearest", libm::round);

    let mut of_two = |usage, meaning, function: fn(FLOAT, FLOAT) -> FLOAT| {
        let name = manual.list(Owner::Nothing, usage, meaning);
        engine.register_fn(name, move |a: Dynamic, b: Dynamic| -> ScriptResult<_> {
            Ok(function(finite(&a)?, finite(&b)?))
        });
    };
    of_two("pow(x, y)", "In place of `**`", libm::pow);
    of_two("atan(y, x)", "The angle of a direction", libm::atan2);
    of_two("hypot(x, y)", "The length of a step", libm::hypot);
    engine.register_fn(manual.list(Owner::Nothing, "PI()", ""), || {
        std::f64::consts::PI
    });
}

fn register_conversions(engine: &mut Engine, manual: &mut Manual) {
    let mut list = |usage, meaning| manual.list(Owner::Nothing, usage, meaning);
    engine.register_fn(
        list("to_int(x)", "A whole number, without the fraction"),
        |x: Dynamic| match x.as_int() {
            Ok(whole) => Ok(whole),
            Err(_) => finite(&x).map(|x| x as INT),
        },
    );
    engine.register_fn(list("to_float(x)", "A decimal"), |x: Dynamic| finite(&x));
    engine.register_fn(
        list("parse_int(text)", ""),
        |text: &str| -> ScriptResult<INT> {
            let whole = text.trim().parse();
            whole.map_err(|_| format!("{text:?} is not a whole number").into())
        },
    );
    engine.register_fn(
        list("parse_float(text)", ""),
        |text: &str| -> ScriptResult<FLOAT> {
            let number = text.trim().parse();
            number.map_err(|_| format!("{text:?} is not a number").into())
        },
    );
}

/// Rhai's own hides a comparer's errors, and what it makes of an inconsistent one depends on the compiler.
fn register_sorting(engine: &mut Engine) {
    for name in ["order", "order_by"] {
        engine.register_fn(
            name,
            |context: NativeCallContext, items: Array, comparer: FnPtr| {
                sorted(&context, &items, &comparer)
            },
        );
    }
    for name in ["sort", "sort_by"] {
        engine.register_fn(
            name,
            |context: NativeCallContext, items: &mut Array, comparer: FnPtr| {
                sorted(&context, items, &comparer).map(|sorted| *items = sorted)
            },
        );
    }
}

/// A stable sort by insertion. The comparer gives a number, or whether its first argument comes first.
fn sorted(context: &NativeCallContext, items: &Array, comparer: &FnPtr) -> ScriptResult<Array> {
    let mut sorted = Array::new();
    for item in items {
        let mut places = 0..sorted.len();
        while !places.is_empty() {
            let middle = places.start.midpoint(places.end);
            let verdict =
                comparer.call_raw(context, None, [item.clone(), sorted[middle].clone()])?;
            let comes_first = match verdict.as_bool() {
                Ok(comes_first) => comes_first,
                Err(_) => finite(&verdict)? < 0.0,
            };
            if comes_first {
                places.end = middle;
            } else {
                places.start = middle + 1;
            }
        }
        sorted.insert(places.start, item.clone());
    }
    Ok(sorted)
}

fn register_curry(engine: &mut Engine) {
    engine.register_fn(CURRY, |f: FnPtr, a: Dynamic| curry(f, vec![a]));
    engine.register_fn(CURRY, |f: FnPtr, a: Dynamic, b: Dynamic| {
        curry(f, vec![a, b])
    });
    engine.register_fn(CURRY, |f: FnPtr, a: Dynamic, b: Dynamic, c: Dynamic| {
        curry(f, vec![a, b, c])
    });
    engine.register_fn(
        CURRY,
        |f: FnPtr, a: Dynamic, b: Dynamic, c: Dynamic, d: Dynamic| curry(f, vec![a, b, c, d]),
    );
}

fn curry(mut function: FnPtr, values: Vec<Dynamic>) -> ScriptResult<FnPtr> {
    for value in values {
        let can_nest = value.is_fnptr() || value.is_array() || value.is_map();
        if can_nest || function.curry().len() == MAX_CURRIED {
            let limit = format!(
                "the limit of `curry` is {MAX_CURRIED} values, and no function, array or map"
            );
            return Err(limit.into());
        }
        function.add_curry(value);
    }
    Ok(function)
}

/// Takes 5 for 5.0, and keeps NaN and infinity out of the world.
pub fn finite(value: &Dynamic) -> ScriptResult<FLOAT> {
    let number = value
        .as_float()
        .or_else(|_| value.as_int().map(|whole| whole as FLOAT))
        .ok();
    number
        .filter(|number| number.is_finite())
        .ok_or_else(|| format!("{value} is not a finite number").into())
}
