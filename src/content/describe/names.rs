//! The names of elements, stats and tags, whether they are the game's or a mod's.

use crate::content::{Content, Element, Stat, Tag};

impl Content {
    pub fn element_name(&self, element: Element) -> String {
        match element {
            Element::Custom(id) => self[id].name.clone(),
            _ => self.text.of("element", element),
        }
    }

    pub fn stat_name(&self, stat: Stat) -> String {
        match stat {
            Stat::Custom(id) => self[id].name.clone(),
            Stat::Resist(id) => self.text.fill_of("stat", stat, &[&self[id].name]),
            Stat::Strength(id) => self.text.fill_of("stat", stat, &[&self[id].name]),
            _ => self.text.of("stat", stat),
        }
    }

    pub fn tag_name(&self, tag: Tag) -> String {
        match tag {
            Tag::Custom(id) => self[id].name.clone(),
            Tag::ImmuneTo(id) => {
                let status = self.mid_sentence(&self[id].name);
                self.text.fill_of("tag", tag, &[&status])
            }
            Tag::Replaces(old, new) => {
                self.text
                    .fill_of("tag", tag, &[&self[old].name, &self[new].name])
            }
            _ => self.text.of("tag", tag),
        }
    }
}
