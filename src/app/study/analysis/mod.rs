//! Trying moves for both sides, with variations and notes, and the value of every move.

mod badges;
mod bookmark;
mod editing;
mod editor;
mod lines;
mod list;
mod note;
mod page;
mod play_on;
mod rehearsal;
mod study;
#[cfg(test)]
mod tests;
mod values;

use bevy::window::ExitSystems;
use merels_rules::Game;
use merels_rules::record::{NodeId, Record};
use study::Study;
pub use study::TITLE_TAG;
#[cfg(test)]
pub use values::Values;

use crate::app::hud::result;
use crate::app::modes::journey;
use crate::app::pages::prelude::*;
use crate::app::play::{GameFile, Library};
use crate::app::shell::menu;

pub fn plugin(app: &mut App) {
    let is_open = |navigation: Res<Navigation>| navigation.is_at::<AnalysisPage>();
    app.init_resource::<values::Values>()
        .add_plugins((bookmark::plugin, editor::plugin, note::plugin, play_on::plugin))
        .add_page(rehearsal::page)
        .add_page(page::page)
        .add_page(page::more)
        .add_page(page::confirm_removal)
        .add_to(menu::ENTRIES, 4, |_| {
            menu::entry(Icon::Microscope, "menu-analysis", Analyse::Resume)
        })
        .add_to(journey::PROOF, 1, |_| {
            Some(result::finding(
                Icon::Microscope,
                phrase!("ending-values"),
                Some(Analyse::FromHere),
            ))
        })
        .add_to(OVER_THE_BOARD, 1, |view| Some(badges::layer(view)))
        .add_observer(open)
        .add_observer(change_the_tree)
        .add_systems(
            Update,
            (study::follow.run_if(is_open), values::conduct).chain().in_set(Step::React),
        )
        .add_systems(Update, study::save.in_set(Step::Save))
        .add_systems(Last, study::save.after(ExitSystems).run_if(on_message::<AppExit>));
}

#[derive(Debug, PartialEq)]
pub struct AnalysisPage;

impl Page for AnalysisPage {
    fn allows(&self) -> Allows {
        Allows { board: BoardUse::Move, undo: true, threats: true, steps: true, ..default() }
    }

    fn backdrop(&self) -> Backdrop {
        Backdrop::with_coordinates()
    }

    fn shortcut(&self, shortcut: Shortcut) -> Option<AnyAction> {
        (shortcut == Shortcut::Key('n')).then_some(note::Annotate::Move).into_action()
    }
}

#[derive(Event, Clone, Debug, PartialEq)]
pub enum Analyse {
    /// The last analysis, if there is one.
    Resume,
    Afresh,
    /// The record on the table, at its position.
    FromHere,
    Saved(GameFile),
}

impl Action for Analyse {}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
enum Change {
    GoTo(NodeId),
    Promote,
    /// The last move, and all that follows it.
    Remove,
    /// What was removed last.
    Restore,
}

impl Action for Change {}

/// Puts it on the table, and keeps it.
fn begin(study: Study, navigator: &mut Navigator, commands: &mut Commands) {
    if !navigator.return_to::<AnalysisPage>() {
        navigator.open(AnalysisPage);
    }
    navigator.give::<AnalysisPage>(Some(study.session()));
    commands.insert_resource(study);
}

fn open(
    analyse: On<Analyse>,
    (settings, library, study): (Res<Settings>, Res<Library>, Option<Res<Study>>),
    (mut navigator, mut notices): (Navigator, ResMut<Notices>),
    mut commands: Commands,
) {
    let afresh = || Study::of(&Record::new(Game::new(settings.setup.rules)), 0, None);
    let mut read = |id: &GameFile| {
        let (records, saved) =
            library.read(id).map_err(|why| notices.report(why.in_words(id))).ok()?;
        Some(Study::of(&records[0], usize::MAX, saved))
    };
    let study = match (&*analyse, study) {
        (Analyse::Resume, Some(study)) if study.is_kept(&library) => {
            return navigator.open_with(AnalysisPage, study.session());
        }
        (Analyse::Resume, _) => {
            let last = library.list().into_iter().find(GameFile::is_an_analysis);
            Some(last.and_then(|id| read(&id)).unwrap_or_else(afresh))
        }
        (Analyse::Afresh, _) => Some(afresh()),
        (Analyse::FromHere, _) => {
            let session = navigator.play().session();
            Some(Study::of(&session.whole_record(), session.game().ply(), None))
        }
        (Analyse::Saved(id), _) => read(id),
    };
    if let Some(study) = study {
        begin(study, &mut navigator, &mut commands);
    }
}

fn change_the_tree(change: On<Change>, mut study: ResMut<Study>, mut navigator: Navigator) {
    let at = study.at;
    match *change {
        Change::GoTo(node) => study.go_to(node),
        Change::Promote => study.edit().promote(at),
        Change::Remove => study.remove(),
        Change::Restore => study.restore(),
    }
    study.is_changed |= !matches!(*change, Change::GoTo(_));
    navigator.return_to::<AnalysisPage>();
    navigator.give::<AnalysisPage>(Some(study.session()));
}
