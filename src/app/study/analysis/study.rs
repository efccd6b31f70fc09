//! The tree of moves that is being analysed. It follows the table, and is saved among the games.

use std::collections::HashSet;

use merels_rules::Game;
use merels_rules::record::{FORMAT, FORMAT_TAG, NodeId, Record, Tree, TreeStep};

use crate::app::pages::prelude::*;
use crate::app::platform::{self, Pace};
use crate::app::play::{Library, Revision, SavedGame};
use crate::app::stored::Retry;

pub const TITLE_TAG: &str = "Title";

/// It outlasts its page.
#[derive(Resource)]
pub struct Study {
    pub tree: Tree,
    /// The position on the table.
    pub at: NodeId,
    /// The end of the line that is being stepped through.
    tip: NodeId,
    pub saved: Option<SavedGame>,
    pub is_changed: bool,
    is_unsaved: bool,
    followed: Option<Revision>,
    /// As it was before moves were removed, until it is changed in another way.
    before_removal: Option<(Tree, NodeId)>,
}

impl Study {
    /// At the position after so many moves of its main line. With `saved`, changes go back to that file.
    pub fn of(record: &Record, ply: usize, saved: Option<SavedGame>) -> Study {
        let mut tree = Tree::of(record);
        for name in ["White", "Black", "Set", "Date", "Annotator", TITLE_TAG] {
            record.tag(name).into_iter().for_each(|value| tree.head.set_tag(name, value));
        }
        if saved.is_none() {
            tree.head.set_tag("Date", platform::now().strftime("%Y.%m.%d"));
        }
        tree.head.set_tag("Event", "Analysis");
        tree.head.set_tag(FORMAT_TAG, FORMAT);
        let (at, tip) = (tree.reach(record.game().moves().take(ply)), tree.end_of(Tree::ROOT));
        Study {
            tree,
            at,
            tip,
            saved,
            is_changed: false,
            is_unsaved: false,
            followed: None,
            before_removal: None,
        }
    }

    /// The tree, to be changed and saved.
    pub fn edit(&mut self) -> &mut Tree {
        (self.is_changed, self.is_unsaved, self.before_removal) = (true, true, None);
        &mut self.tree
    }

    pub fn title(&self) -> Option<&str> {
        self.tree.head.tag(TITLE_TAG)
    }

    pub fn set_title(&mut self, title: &str) {
        match title.trim() {
            "" => self.edit().head.remove_tag(TITLE_TAG),
            title => self.edit().head.set_tag(TITLE_TAG, title),
        }
    }

    /// The line that is being stepped through, from its first move to its last.
    pub fn line(&self) -> Game {
        self.tree.game_to(self.tip)
    }

    /// How many moves go with the last one, which is counted too.
    pub fn moves_from_here(&self) -> usize {
        let mut later = HashSet::from([self.at]);
        for step in self.tree.steps() {
            if let TreeStep::Move(node) = step
                && self.tree.parent(node).is_some_and(|it| later.contains(&it))
            {
                later.insert(node);
            }
        }
        later.len()
    }

    /// The last move, and all that follows it.
    pub fn remove(&mut self) {
        let (before, at) = (self.tree.clone(), self.at);
        self.edit().remove(at);
        self.go_to(before.parent(at).unwrap_or(at));
        self.before_removal = Some((before, at));
    }

    pub fn can_restore(&self) -> bool {
        self.before_removal.as_ref().is_some_and(|(before, _)| before.size() == self.tree.size())
    }

    pub fn restore(&mut self) {
        if let Some((before, at)) = self.before_removal.take() {
            *self.edit() = before;
            self.go_to(at);
        }
    }

    pub fn go_to(&mut self, node: NodeId) {
        (self.at, self.tip) = (node, self.tree.end_of(node));
    }

    /// The game for the table, with the rest of its line to step through.
    pub fn session(&self) -> Session {
        let set = self.tree.head.tag("Set").and_then(Set::named);
        Session::analysis(self.tree.record(), self.line(), self.tree.ply(self.at)).on_set(set)
    }

    pub fn is_kept(&self, library: &Library) -> bool {
        self.saved.as_ref().is_none_or(|saved| matches!(library.contents(&saved.id), Ok(Some(_))))
    }
}

pub fn follow(mut study: ResMut<Study>, mut play: ResMut<Play>) {
    if study.followed.replace(play.revision()) == Some(play.revision()) && !study.is_changed {
        return;
    }
    let (size, study) = (study.tree.size(), &mut *study);
    study.at = study.tree.reach(play.game().moves());
    if study.tree.way_back(study.tip).all(|node| node != study.at) {
        study.go_to(study.at);
    }
    play.renew(study.session());
    study.is_unsaved |= std::mem::take(&mut study.is_changed) || study.tree.size() > size;
}

pub fn save(
    mut study: If<ResMut<Study>>,
    (library, mut notices): (Res<Library>, ResMut<Notices>),
    (time, mut pace): (Res<Time<Real>>, ResMut<Pace>),
    mut retry: Local<Retry>,
) {
    if !study.is_unsaved || retry.waits(&time, &mut pace) {
        return;
    }
    let saved = library.save_analysis(&study.tree.record(), &mut study.saved);
    study.is_unsaved = saved.is_err();
    let failure =
        saved.err().map(|why| phrase!("analysis-unsaved", folder = library.place(), why = &why));
    retry.note(failure, &mut notices, (&time, &mut pace));
}
