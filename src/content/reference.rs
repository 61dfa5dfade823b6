//! Writes the modder's reference from the definitions themselves.

use super::Content;
use serde_json::Value;

const PREAMBLE: &str = "# Data reference\n\n\
    `orbward reference` writes this page from the game's own definitions. [Modding](modding.md) explains how files \
    are laid out. A field marked * is required. A struct is written `(field: value)`, a list `[a, b]` and an id in quotes. \
    Of a table of capitalised names, write one, with what it holds in brackets: `Direct`, `PerSecond(3)`, \
    `Hurt(Base(1), Fire)`, `Missile(speed: 9, radius: 0.2)`.\n\n## Sections\n\n| Section | Each entry is |\n|---|---|\n";

pub fn markdown() -> String {
    let mut generator = schemars::SchemaGenerator::default();
    let mut page = String::from(PREAMBLE);
    for (section, schema) in Content::schemas(&mut generator) {
        page += &format!("| `{section}` | {} |\n", type_of(schema.as_value()));
    }
    let mut definitions: Vec<_> = generator.definitions().iter().collect();
    definitions.sort_by_key(|(name, _)| *name);
    for (name, schema) in definitions {
        page += &format!("\n## {name}\n\n");
        if let (Some(low), Some(high)) = (schema["minimum"].as_f64(), schema["maximum"].as_f64()) {
            page += &format!("Give {} from {low} to {high}.\n", about(schema));
            continue;
        }
        let blocks = [about(schema), table(schema)];
        page += &blocks
            .into_iter()
            .filter(|block| !block.is_empty())
            .collect::<Vec<_>>()
            .join("\n\n");
        page += "\n";
    }
    page += &super::script::manual().markdown();
    page
}

fn table(schema: &Value) -> String {
    let rows: Vec<_> = match schema["properties"].as_object() {
        Some(_) => fields(schema)
            .map(|(name, field)| format!("| {name} | {} | {} |", type_of(field), about(field)))
            .collect(),
        None => schema["oneOf"]
            .as_array()
            .map_or(std::slice::from_ref(schema), Vec::as_slice)
            .iter()
            .flat_map(variant)
            .collect(),
    };
    if rows.is_empty() {
        String::new()
    } else {
        format!(
            "| Name | Holds | Meaning |\n|---|---|---|\n{}",
            rows.join("\n")
        )
    }
}

fn fields(schema: &Value) -> impl Iterator<Item = (String, &Value)> {
    schema["properties"]
        .as_object()
        .into_iter()
        .flatten()
        .map(|(name, field)| {
            let required = schema["required"]
                .as_array()
                .is_some_and(|names| names.contains(&name.as_str().into()));
            (
                format!("`{name}`{}", if required { "*" } else { "" }),
                field,
            )
        })
}

fn variant(schema: &Value) -> Vec<String> {
    let bare = schema["enum"]
        .as_array()
        .into_iter()
        .flatten()
        .chain(schema.get("const"))
        .filter_map(Value::as_str);
    let meaning = |row: &Value| {
        if row.get("enum").is_some() {
            String::new()
        } else {
            about(row)
        }
    };
    let mut rows: Vec<_> = bare
        .map(|name| format!("| `{name}` | | {} |", meaning(schema)))
        .collect();
    for (name, held) in schema["properties"].as_object().into_iter().flatten() {
        let named = fields(held).map(|(name, field)| {
            format!("{name}: {} {}", type_of(field), about(field))
                .trim()
                .to_owned()
        });
        let holds = if held.get("properties").is_some() {
            named.collect::<Vec<_>>().join("<br>")
        } else {
            type_of(held)
        };
        rows.push(format!("| `{name}` | {holds} | {} |", about(schema)));
    }
    rows
}

fn about(schema: &Value) -> String {
    schema["description"]
        .as_str()
        .unwrap_or_default()
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ")
}

fn type_of(schema: &Value) -> String {
    if let Some(name) = schema["$ref"]
        .as_str()
        .and_then(|path| path.rsplit('/').next())
    {
        format!("[{name}](#{})", name.to_lowercase())
    } else if let Some(title) = schema["title"].as_str() {
        title.into()
    } else if let Some(members) = schema["prefixItems"].as_array() {
        format!(
            "({})",
            members.iter().map(type_of).collect::<Vec<_>>().join(", ")
        )
    } else if let Some(item) = schema.get("items") {
        format!("list of {}", type_of(item))
    } else if let Some(optional) = schema["anyOf"].get(0) {
        type_of(optional)
    } else {
        // An optional value lists its own type, then null.
        schema["type"]
            .get(0)
            .unwrap_or(&schema["type"])
            .as_str()
            .unwrap_or_default()
            .into()
    }
}
