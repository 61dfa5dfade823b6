//! The list of what scripts may use. Registering a name lists it, so the reference and `check` cannot fall behind.

/// What a name belongs to.
#[derive(Clone, Copy, PartialEq)]
pub enum Owner {
    This,
    Body,
    Nothing,
}

struct Listing {
    owner: Owner,
    /// `name`, or `name(arguments)`.
    usage: &'static str,
    meaning: &'static str,
}

/// What Rhai's own packages give, by what it works on.
const RHAI_FUNCTIONS: [(&str, &str); 6] = [
    (
        "numbers",
        "abs sign min max is_even is_odd is_zero to_binary to_octal to_hex",
    ),
    (
        "strings",
        "append bytes chars clear contains crop ends_with get index_of is_empty len make_lower make_upper pad pop \
        remove replace set split split_rev starts_with sub_string to_chars to_lower to_upper trim truncate",
    ),
    (
        "arrays",
        "all append chop clear contains dedup drain extract filter find find_map for_each get index_of insert \
        is_empty len map order order_by order_desc pad pop push reduce reduce_rev remove retain reverse set shift \
        some sort sort_by sort_desc splice split truncate zip",
    ),
    (
        "maps",
        "clear contains drain fill_with filter get is_empty keys len map mixin remove retain set to_json values",
    ),
    (
        "ranges",
        "range bits contains start end is_empty is_exclusive is_inclusive",
    ),
    (
        "anything",
        "to_string to_debug type_of is_def_var is_def_fn Fn call curry",
    ),
];

#[derive(Default)]
pub struct Manual(Vec<Listing>);

impl Listing {
    fn name(&self) -> &'static str {
        self.usage.split('(').next().unwrap_or_default()
    }
}

impl Manual {
    /// Returns the name in `usage`.
    pub fn list(
        &mut self,
        owner: Owner,
        usage: &'static str,
        meaning: &'static str,
    ) -> &'static str {
        let listing = Listing {
            owner,
            usage,
            meaning,
        };
        let name = listing.name();
        self.0.push(listing);
        name
    }

    pub fn properties(&self, owner: Owner) -> impl Iterator<Item = &'static str> {
        let of_owner = self.0.iter().filter(move |each| each.owner == owner);
        of_owner
            .map(|each| each.usage)
            .filter(|usage| !usage.contains('('))
    }

    pub fn functions(&self) -> impl Iterator<Item = &'static str> {
        let ours = self.0.iter().filter(|each| each.usage.contains('('));
        let rhais = RHAI_FUNCTIONS
            .iter()
            .flat_map(|(_, names)| names.split(' '));
        ours.map(Listing::name).chain(rhais)
    }

    pub fn markdown(&self) -> String {
        let tables = [
            (Owner::This, "Scripts: this", "this."),
            (Owner::Body, "Scripts: bodies", "body."),
            (Owner::Nothing, "Scripts: functions", ""),
        ];
        let mut page = String::new();
        for (owner, heading, prefix) in tables {
            page += &format!("\n## {heading}\n\n| Name | Meaning |\n|---|---|\n");
            for Listing { usage, meaning, .. } in self.0.iter().filter(|each| each.owner == owner) {
                page += &format!("| `{prefix}{usage}` | {meaning} |\n");
            }
        }
        page += "\n[The Rhai book](https://rhai.rs/book/) explains the rest:\n\n| On | Functions |\n|---|---|\n";
        for (subject, names) in RHAI_FUNCTIONS {
            page += &format!("| {subject} | `{}` |\n", names.replace(' ', "`, `"));
        }
        page
    }
}
