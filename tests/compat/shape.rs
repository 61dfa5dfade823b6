//! The shape of a stored type, read from its source, and which changes to it old files do not notice.

use std::collections::BTreeSet;

/// Each type that derives `Serialize`, on one line, without what does not reach a file.
pub fn shapes_in(code: &str) -> Vec<String> {
    let mut lines = code.lines().filter(|line| !line.trim().starts_with("//"));
    let mut shapes = Vec::new();
    while let Some(line) = lines.next() {
        if !line.starts_with("#[derive(") {
            continue;
        }
        let mut derive = line.to_owned();
        while !derive.contains(")]") {
            derive += lines.next().unwrap();
        }
        if !derive.contains("Serialize") {
            continue;
        }
        let mut words = Vec::new();
        while let Some(line) = lines.next() {
            match line.trim() {
                "#[serde(skip)]" => _ = lines.next(),
                other if other.starts_with("#[") && !other.starts_with("#[serde") => {}
                kept => words.push(without_visibility(kept)),
            }
            if line == "}" || (!line.starts_with(' ') && line.ends_with(';')) {
                break;
            }
        }
        shapes.push(
            words
                .join(" ")
                .split_whitespace()
                .collect::<Vec<_>>()
                .join(" "),
        );
    }
    shapes
}

fn without_visibility(line: &str) -> String {
    let open = line
        .strip_prefix("pub(")
        .and_then(|rest| rest.split_once(") "))
        .map_or(line, |(_, rest)| rest);
    open.replace("pub ", "")
}

/// A type, a variant or a field.
struct Shape<'a> {
    /// What its `#[serde(…)]` say.
    attributes: BTreeSet<&'a str>,
    /// All before its braces: `struct A`, `Dash`, `Wear(usize)` or `kills: u32`.
    head: &'a str,
    members: Vec<Shape<'a>>,
}

impl Shape<'_> {
    fn parse(mut text: &str) -> Shape<'_> {
        let mut attributes = BTreeSet::new();
        while let Some(rest) = text.strip_prefix("#[serde(") {
            let (inside, after) = rest.split_once(")] ").unwrap();
            attributes.extend(split_at_commas(inside));
            text = after;
        }
        let (head, body) = text.split_once(" {").unwrap_or((text, "}"));
        let members = split_at_commas(body.strip_suffix('}').unwrap());
        Shape {
            attributes,
            head,
            members: members.into_iter().map(Shape::parse).collect(),
        }
    }

    fn has_default(&self) -> bool {
        self.attributes
            .iter()
            .any(|attribute| attribute.starts_with("default"))
    }

    /// The attributes that change how a value is spelled.
    fn spelling(&self) -> Vec<&str> {
        let harmless = [
            "default",
            "deny_unknown_fields",
            "skip_serializing_if",
            "alias",
        ];
        let attributes = self.attributes.iter().copied();
        attributes
            .filter(|each| !harmless.iter().any(|word| each.starts_with(word)))
            .collect()
    }

    /// Whether this reads all that `old` wrote.
    fn reads(&self, old: &Shape) -> bool {
        if self.head != old.head
            || self.spelling() != old.spelling()
            || (old.has_default() && !self.has_default())
        {
            return false;
        }
        if self.head.starts_with("enum ") {
            // Some variants are stored by number, so new ones go last.
            let mut pairs = self.members.iter().zip(&old.members);
            return self.members.len() >= old.members.len()
                && pairs.all(|(new, old)| new.reads(old));
        }
        let is_kept = |old: &Shape| self.members.iter().any(|new| new.reads(old));
        let is_old = |new: &Shape| old.members.iter().any(|old| new.head == old.head);
        let may_be_absent =
            |new: &Shape| self.has_default() || new.has_default() || new.head.contains(": Option<");
        // A variant without fields is a bare name, which cannot be read as one with fields.
        old.members.is_empty() == self.members.is_empty()
            && old.members.iter().all(is_kept)
            && self
                .members
                .iter()
                .all(|new| is_old(new) || may_be_absent(new))
    }
}

/// Splits at the commas that are in no brackets.
fn split_at_commas(text: &str) -> Vec<&str> {
    let mut depth = 0;
    let pieces = text.split(|letter| {
        match letter {
            '(' | '[' | '{' | '<' => depth += 1,
            ')' | ']' | '}' | '>' => depth -= 1,
            _ => {}
        }
        letter == ',' && depth == 0
    });
    pieces
        .map(str::trim)
        .filter(|piece| !piece.is_empty())
        .collect()
}

fn type_name(shape: &str) -> &str {
    let mut words = Shape::parse(shape).head.split([' ', '(', '<']);
    words.nth(1).unwrap()
}

fn renamed(shape: &str, old: &str, new: &str) -> String {
    let is_in_word = |letter: char| letter.is_alphanumeric() || letter == '_';
    let mut result = String::new();
    let mut depth_of_braces = 0;
    for piece in shape.split_inclusive(|letter| !is_in_word(letter)) {
        let word = piece.trim_end_matches(|letter| !is_in_word(letter));
        // A variant may share its name with a type, and that name is stored.
        let is_variant = depth_of_braces == 1
            && (result.ends_with("{ ") || result.ends_with(", "))
            && is_balanced(&result);
        if word == old && !is_variant {
            result += &piece.replacen(old, new, 1);
        } else {
            result += piece;
        }
        depth_of_braces += piece.matches('{').count();
        depth_of_braces -= piece.matches('}').count();
    }
    result
}

fn is_balanced(text: &str) -> bool {
    text.matches(['(', '<']).count() == text.matches([')', '>']).count()
}

/// The shapes of `old` whose files `today` could not read.
pub fn unreadable(old: &[String], today: &[String]) -> Vec<String> {
    let is_among =
        |shapes: &[String], name: &str| shapes.iter().any(|shape| type_name(shape) == name);
    let mut old_today = old.to_vec();
    // A type's own name reaches no file, so one that is only renamed is the same type.
    for gone in old
        .iter()
        .filter(|shape| !is_among(today, type_name(shape)))
    {
        let name = type_name(gone);
        let twin = today.iter().find(|new| {
            !is_among(old, type_name(new)) && renamed(gone, name, type_name(new)) == **new
        });
        if let Some(twin) = twin {
            for shape in &mut old_today {
                *shape = renamed(shape, name, type_name(twin));
            }
        }
    }
    let today: Vec<_> = today.iter().map(|shape| Shape::parse(shape)).collect();
    old_today.retain(|old| {
        let old = Shape::parse(old);
        !today.iter().any(|new| new.reads(&old))
    });
    old_today
}

#[test]
fn a_shape_has_fields_and_variants_but_no_comments_visibility_or_skipped_fields() {
    let code = "#[derive(Serialize)]\npub struct A {\n    /// Why.\n    pub(super) a: u8,\n    #[serde(skip)]\n    b: u8,\n}\n\
        #[derive(Clone)]\nstruct B;\n#[derive(\n    Clone, Serialize,\n)]\nstruct C(pub u8);\n";
    assert_eq!(shapes_in(code), ["struct A { a: u8, }", "struct C(u8);"]);
}

fn is_harmless(old: &str, today: &str) -> bool {
    let lines = |text: &str| Vec::from_iter(text.lines().map(String::from));
    unreadable(&lines(old), &lines(today)).is_empty()
}

#[test]
fn a_struct_may_gain_a_field_that_has_a_default_and_nothing_else() {
    let old = "struct A { a: u8, }";
    assert!(is_harmless(
        old,
        "struct A { #[serde(default)] b: u8, a: u8, }"
    ));
    assert!(is_harmless(old, "struct A { a: u8, b: Option<(u8, u8)>, }"));
    assert!(is_harmless(
        old,
        "#[serde(default)] struct A { a: u8, b: u8, }"
    ));
    assert!(!is_harmless(old, "struct A { a: u8, b: u8, }"));
    assert!(!is_harmless(old, "struct A { a: f32, }"));
    assert!(!is_harmless(old, "#[serde(default)] struct A { b: u8, }"));
    assert!(!is_harmless(
        old,
        "struct A { #[serde(rename = \"b\")] a: u8, }"
    ));
}

#[test]
fn an_enum_may_gain_variants_at_its_end() {
    let old = "enum E { A, B { b: u8, }, }";
    assert!(is_harmless(
        old,
        "enum E { A, B { b: u8, #[serde(default)] c: u8, }, C(u8), }"
    ));
    assert!(!is_harmless(old, "enum E { C, A, B { b: u8, }, }"));
    assert!(!is_harmless(old, "enum E { A(u8), B { b: u8, }, }"));
    assert!(!is_harmless(old, "enum E { A, }"));
}

#[test]
fn a_type_may_be_renamed_but_not_the_variant_that_holds_it() {
    let old = "struct A(u8);\nenum E { A(A), }";
    assert!(is_harmless(old, "struct B(u8);\nenum E { A(B), }"));
    assert!(!is_harmless(old, "struct B(u8);\nenum E { B(B), }"));
    assert!(!is_harmless(old, "struct B(u16);\nenum E { A(B), }"));
}
