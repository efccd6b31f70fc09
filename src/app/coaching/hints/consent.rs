//! Help ends a game's rating, so the player is asked first.

use crate::app::hud::prompt::Prompt;
use crate::app::hud::{bar, screen};
use crate::app::pages::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_page(page).add_observer(accept);
}

/// With the help that was asked for.
#[derive(Debug, PartialEq)]
struct ConsentPage(Option<AnyAction>);

impl Page for ConsentPage {
    fn backdrop(&self) -> Backdrop {
        Backdrop { coordinates: Coordinates::IfWanted, ..default() }
    }
}

#[derive(Event, Clone, Debug, PartialEq)]
struct Accept(Option<AnyAction>);

impl Action for Accept {}

/// Gives `help` at once, unless it would cost the game on the table its rating.
pub fn seek(help: impl Action, session: &Session, commands: &mut Commands) {
    match session.is_rated() && session.game().outcome().is_none() {
        true => commands.trigger(Go::to(ConsentPage(help.into_action()))),
        false => commands.trigger(help),
    }
}

fn page(ConsentPage(help): &ConsentPage, view: &View) -> Widget {
    let buttons = vec![
        button(phrase!("help-accept"), Accept(help.clone())),
        primary(phrase!("play-on"), Go::Back),
    ];
    let (title, detail) = (phrase!("help-title"), phrase!("help-detail"));
    screen::with_prompt(view, Prompt { side: None, title, detail, buttons }, bar::usual_tools(view))
}

fn accept(
    accepted: On<Accept>,
    (mut play, mut notices): (ResMut<Play>, ResMut<Notices>),
    mut commands: Commands,
) {
    notices.remark(phrase!("rating-helped"));
    commands.trigger(Go::Back);
    play.unrate();
    accepted.0.iter().for_each(|help| help.trigger(&mut commands));
}
