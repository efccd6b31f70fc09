//! Help and taking a move back end a game's rating, so the player is asked first.

use super::prompt::Prompt;
use super::{bar, screen};
use crate::app::pages::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_page(page).add_observer(accept);
}

/// What a player may ask for, at the cost of the rating.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Favour {
    Help,
    TakeBack,
}

/// With the action that grants it.
#[derive(Debug, PartialEq)]
struct ConsentPage(Favour, Option<AnyAction>);

impl Page for ConsentPage {
    fn backdrop(&self) -> Backdrop {
        Backdrop { coordinates: Coordinates::IfWanted, ..default() }
    }
}

#[derive(Event, Clone, Debug, PartialEq)]
struct Accept(Favour, Option<AnyAction>);

impl Action for Accept {}

/// Grants it at once, unless it would cost the game on the table its rating.
pub fn seek(favour: Favour, grant: impl Action, session: &Session, commands: &mut Commands) {
    match session.is_rated() && session.game().outcome().is_none() {
        true => commands.trigger(Go::to(ConsentPage(favour, grant.into_action()))),
        false => commands.trigger(grant),
    }
}

fn page(ConsentPage(favour, grant): &ConsentPage, view: &View) -> Widget {
    let (detail, accept) = match favour {
        Favour::Help => (phrase!("help-detail"), phrase!("help-accept")),
        Favour::TakeBack => (phrase!("undo-detail"), phrase!("undo-accept")),
    };
    let buttons =
        vec![button(accept, Accept(*favour, grant.clone())), primary(phrase!("play-on"), Go::Back)];
    let title = phrase!("help-title");
    screen::with_prompt(view, Prompt { side: None, title, detail, buttons }, bar::usual_tools(view))
}

fn accept(
    accepted: On<Accept>,
    (mut play, mut notices): (ResMut<Play>, ResMut<Notices>),
    mut commands: Commands,
) {
    notices.remark(phrase!(if accepted.0 == Favour::Help {
        "rating-helped"
    } else {
        "rating-ended"
    }));
    commands.trigger(Go::Back);
    play.unrate();
    accepted.1.iter().for_each(|grant| grant.trigger(&mut commands));
}
