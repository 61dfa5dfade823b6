//! The definitions of one kind, in loading order, found by id without a search.

use crate::base::Id;

pub struct Table<T> {
    entries: Vec<(Id<T>, T)>,
    /// For each symbol, where its entry is.
    places: Vec<u32>,
}

impl<T> Table<T> {
    pub(super) fn new(entries: Vec<(Id<T>, T)>) -> Table<T> {
        let last_symbol = entries.iter().map(|(id, _)| id.symbol().index()).max();
        let mut places = vec![u32::MAX; last_symbol.map_or(0, |last| last + 1)];
        for (place, (id, _)) in (0..).zip(&entries) {
            places[id.symbol().index()] = place;
        }
        Table { entries, places }
    }

    pub fn get(&self, id: Id<T>) -> Option<&T> {
        let place = *self.places.get(id.symbol().index())?;
        self.entries.get(place as usize).map(|(_, entry)| entry)
    }

    pub(super) fn get_mut(&mut self, id: Id<T>) -> Option<&mut T> {
        let place = *self.places.get(id.symbol().index())?;
        self.entries.get_mut(place as usize).map(|(_, entry)| entry)
    }

    /// The id that a user typed, or a message that lists the choices.
    pub fn find(&self, what: &str, typed: &str) -> Result<Id<T>, String> {
        self.ids().find(|id| id.as_str() == typed).ok_or_else(|| {
            let known: Vec<_> = self.ids().map(Id::as_str).collect();
            format!(
                "there is no {what} called {typed:?}; choose from: {}",
                known.join(", ")
            )
        })
    }

    pub fn iter(&self) -> impl Iterator<Item = (Id<T>, &T)> + Clone {
        self.entries.iter().map(|(id, entry)| (*id, entry))
    }

    pub fn ids(&self) -> impl Iterator<Item = Id<T>> + Clone {
        self.iter().map(|(id, _)| id)
    }

    pub fn ids_where(&self, wanted: impl Fn(&T) -> bool) -> Vec<Id<T>> {
        self.iter()
            .filter(|(_, entry)| wanted(entry))
            .map(|(id, _)| id)
            .collect()
    }
}

impl<T> std::ops::Index<Id<T>> for Table<T> {
    type Output = T;

    fn index(&self, id: Id<T>) -> &T {
        self.get(id).expect("every id is checked when it is read")
    }
}
