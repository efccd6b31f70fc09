//! Marks the mills that each side could close next.

use merels_engine::coach::threats;

use crate::app::hud::bar::{self, tool};
use crate::app::hud::unrating::{self, Favour};
use crate::app::input::AddShortcut;
use crate::app::pages::prelude::*;
use crate::app::scene::Pointing;
use crate::app::shell::menu;

pub fn plugin(app: &mut App) {
    app.insert_resource(IsOffered)
        .add_to(menu::IN_A_GAME, 1, |view| switch(view, item))
        .add_to(bar::HELP, 2, |view| {
            view.reader
                .and_then(|_| switch(view, |sign, name, action| tool(view, sign, name, action)))
        })
        .add_shortcut(Shortcut::Key('w'), ToggleThreats)
        .add_observer(toggle)
        .add_observer(|_: On<ShowThreats>, mut settings: ResMut<Settings>| settings.threats = true)
        .add_systems(Update, show.in_set(Step::React));
}

#[derive(Resource)]
struct IsOffered;

#[derive(Event, Clone, Debug, PartialEq)]
struct ToggleThreats;

impl Action for ToggleThreats {}

#[derive(Event, Clone, Debug, PartialEq)]
struct ShowThreats;

impl Action for ShowThreats {}

pub fn switch(
    view: &View,
    shape: impl Fn(Icon, Phrase, Option<AnyAction>) -> Widget,
) -> Option<Widget> {
    let action = view.navigation.allows().threats.then_some(ToggleThreats).into_action();
    view.find::<IsOffered>()
        .filter(|_| view.play.session().help().has_threats())
        .map(|_| shape(Icon::Eye, phrase!("play-threats"), action).chosen_if(view.settings.threats))
}

fn toggle(
    _: On<ToggleThreats>,
    (play, navigation): (Res<Play>, Res<Navigation>),
    mut settings: ResMut<Settings>,
    mut commands: Commands,
) {
    match settings.threats {
        _ if !navigation.allows().threats || !play.session().help().has_threats() => {}
        true => settings.threats = false,
        false => unrating::seek(Favour::Help, ShowThreats, play.session(), &mut commands),
    }
}

fn show(
    (play, navigation): (Res<Play>, Res<Navigation>),
    (mut settings, mut pointing): (ResMut<Settings>, ResMut<Pointing>),
) {
    let (session, game) = (play.session(), play.game());
    let may_show = navigation.allows().threats && session.help().has_threats();
    if !settings.threats || !may_show || game.outcome().is_some() {
        return;
    }
    // Threats that were switched on elsewhere must not cost a game its rating.
    if session.is_rated() {
        return settings.threats = false;
    }
    let player = session.lone_human().unwrap_or(game.position().turn);
    [pointing.chances, pointing.dangers] =
        [player, !player].map(|side| threats(game.position(), game.rules(), side));
}
