//! The pages of a running tournament that lead to one another, and what they share.

use merels_rules::GameId;
use merels_tournament::Fixture;

use crate::app::pages::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sheet {
    Games,
    Standings,
    CrossTable,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct HallPage {
    pub id: GameId,
    pub sheet: Sheet,
    /// The round, or the part of the cross table, that has been turned to.
    pub leaf: Option<usize>,
}

impl Page for HallPage {}

impl HallPage {
    pub fn of(id: GameId) -> HallPage {
        HallPage { id, sheet: Sheet::Games, leaf: None }
    }

    pub fn mark(&self) -> String {
        format!("{} {:?}", self.id, self.sheet)
    }

    pub fn marked(mark: &str) -> Option<HallPage> {
        let first = HallPage::of(mark.split(' ').next()?.parse().ok()?);
        let all = [Sheet::Games, Sheet::Standings, Sheet::CrossTable]
            .map(|sheet| HallPage { sheet, ..first });
        all.into_iter().find(|page| page.mark() == mark)
    }
}

/// All else that can be done with a tournament.
#[derive(Debug, PartialEq)]
pub struct OfficePage(pub GameId);

impl Page for OfficePage {}

/// Every tournament on this device.
#[derive(Debug, PartialEq)]
pub struct EarlierPage;

impl Page for EarlierPage {}

/// What is too slow to find out in each frame, about the tournament that is open.
#[derive(Resource, Default)]
pub struct Survey {
    /// The games that have been begun at this screen.
    pub begun: Vec<Fixture>,
    pub may_be_paired_again: bool,
}

/// The largest of a few sizes of text that is no more than this, since each takes a glyph atlas.
pub fn text_size(most: f32) -> f32 {
    [48.0, 40.0, 32.0, 28.0, 24.0, 20.0].into_iter().find(|&size| size <= most).unwrap_or(17.0)
}

/// Every other line of a table has a ground, to lead the eye.
pub fn striped(line: Widget, number: usize) -> Widget {
    let line = line.filled(if number.is_multiple_of(2) { RAISED } else { Color::NONE });
    line.with(|node| node.border_radius = BorderRadius::all(px(TIGHT)))
}
