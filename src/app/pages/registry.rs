//! How a feature plugs in: it gives its pages a look, and puts widgets in the slots of other pages.

use std::any::TypeId;
use std::collections::HashMap;

use bevy::prelude::*;

use super::view::View;
use crate::app::navigation::{AnyPage, Page};
use crate::app::ui::Widget;

/// A place on a page that features can add to. Its name only has to be its own.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Slot(pub &'static str);

type Painter = Box<dyn Fn(&AnyPage, &View) -> Option<Widget> + Send + Sync>;
type Filler = fn(&View) -> Option<Widget>;

#[derive(Resource, Default)]
pub struct Registry {
    pages: HashMap<TypeId, Painter>,
    slots: HashMap<Slot, Vec<(u8, Filler)>>,
}

impl Registry {
    pub fn has<P: Page>(&self) -> bool {
        self.pages.contains_key(&TypeId::of::<P>())
    }

    pub fn paint(&self, page: &AnyPage, view: &View) -> Option<Widget> {
        self.pages.get(&page.as_any().type_id())?(page, view)
    }

    pub fn fill(&self, slot: Slot, view: &View) -> Vec<Widget> {
        self.slots.get(&slot).into_iter().flatten().filter_map(|(_, fill)| fill(view)).collect()
    }
}

impl View<'_> {
    pub fn has_page<P: Page>(&self) -> bool {
        self.get::<Registry>().has::<P>()
    }

    pub fn slot(&self, slot: Slot) -> Vec<Widget> {
        self.get::<Registry>().fill(slot, self)
    }
}

pub trait AddPage {
    /// A later look for the same page takes the place of this one.
    fn add_page<P: Page>(&mut self, look: fn(&P, &View) -> Widget) -> &mut Self;

    /// A lower rank comes first.
    fn add_to(&mut self, slot: Slot, rank: u8, fill: Filler) -> &mut Self;
}

impl AddPage for App {
    fn add_page<P: Page>(&mut self, look: fn(&P, &View) -> Widget) -> &mut App {
        let painter: Painter = Box::new(move |page, view| Some(look(page.get()?, view)));
        self.world_mut().resource_mut::<Registry>().pages.insert(TypeId::of::<P>(), painter);
        self
    }

    fn add_to(&mut self, slot: Slot, rank: u8, fill: Filler) -> &mut App {
        let mut registry = self.world_mut().resource_mut::<Registry>();
        let fillers = registry.slots.entry(slot).or_default();
        fillers.insert(fillers.partition_point(|&(other, _)| other <= rank), (rank, fill));
        self
    }
}
