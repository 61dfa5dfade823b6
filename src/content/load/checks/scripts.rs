//! Compiles each script's file, and checks that it has the function that is named.

use crate::base::Id;
use crate::content::load::problem::suggest;
use crate::content::load::syntax::offset_of;
use crate::content::load::{Loader, Pack, Problem};
use crate::content::{AssetFile, Content, Scripts};
use std::collections::BTreeSet;

pub fn compile(content: &mut Content, loader: &mut Loader) {
    let mut tried = BTreeSet::new();
    for (id, script) in content.scripts.iter() {
        let Some((pack, name)) = content.sources.locate(script.file.as_str()) else {
            continue;
        };
        if tried.insert(script.file)
            && let Err(problem) = compile_file(&mut content.compiled, script.file, pack, name)
        {
            loader.problems.push(problem);
        }
        if let Some(functions) = content.compiled.functions(script.file)
            && !functions.contains(&script.function.as_str())
        {
            let mut message = format!("{name} has no `fn {}()`", script.function);
            if let Some(help) = suggest(&script.function, functions) {
                message += &format!("; {help}");
            }
            loader.error("scripts", id.as_str(), "function", message);
        }
    }
    content.compiled.order_hooks(&content.scripts);
}

fn compile_file(
    compiled: &mut Scripts,
    file: Id<AssetFile>,
    pack: &Pack,
    name: &str,
) -> Result<(), Problem> {
    let text = pack.text_of(name)?;
    compiled.compile(file, &text).map_err(|error| {
        let position = error.position();
        let line = position.line().unwrap_or(1);
        let column = position.position().unwrap_or(1);
        let offset = offset_of(&text, line, column);
        Problem::at(
            &pack.path_of(name),
            &text,
            offset,
            error.err_type().to_string(),
        )
    })
}
