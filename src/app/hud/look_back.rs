//! The way from a game that goes on to its earlier positions. A feature gives their page a look.

use crate::app::pages::prelude::*;

#[derive(Debug, PartialEq)]
pub struct LookBackPage;

impl Page for LookBackPage {
    fn allows(&self) -> Allows {
        Allows { board: BoardUse::Step, ..default() }
    }

    fn backdrop(&self) -> Backdrop {
        Backdrop::with_coordinates()
    }
}

/// To the position after so many moves, or else the one before the last.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct LookBack(pub Option<usize>);

impl Action for LookBack {}

impl LookBack {
    pub fn if_possible(self, view: &View) -> Option<LookBack> {
        (view.has_page::<LookBackPage>() && view.play.game().ply() > 0).then_some(self)
    }
}
