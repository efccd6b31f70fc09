//! A visitor's game has few buttons, each with its name, and begins with the aim of the game.

use merels_rules::referee::Command;

use super::languages;
use crate::app::coaching::hints::hint_button;
use crate::app::hud::bar::{self, tool};
use crate::app::hud::game::{self, GameAction, GamePage, OpenGameMenu, OpenMenu};
use crate::app::hud::rules::RulesInBrief;
use crate::app::hud::{messages, result, screen};
use crate::app::kiosk::config::Kiosk;
use crate::app::pages::prelude::*;
use crate::app::pages::seating::edge_of;

pub fn plugin(app: &mut App) {
    app.add_page(|_: &GamePage, view| screen::with_tools(view, tools))
        .add_to(messages::INVITATION, 1, aim_of_the_game)
        .add_to(result::ONWARD, 1, next_level)
        .add_to(result::AFTER_THE_END, 1, |view| {
            Some(button(phrase!("play-new"), OpenGameMenu(view.reader)))
        })
        .add_observer(|asked: On<OpenGameMenu>, play: Res<Play>, mut commands: Commands| {
            commands.trigger(OpenMenu(asked.0.map(|side| edge_of(play.session(), side))))
        });
}

fn tools(view: &View) -> Vec<Widget> {
    let session = view.play.session();
    let (draw, edge) = match view.reader {
        Some(side) => {
            (view.play.intent(side, Command::OfferDraw).into_action(), edge_of(session, side))
        }
        None => (GameAction::OfferDraw.into_action(), view.navigation.edge()),
    };
    let draw = draw.filter(|_| session.seat_to_move().is_some());
    // A visitor alone has more use for a hint, and the computer offers a draw by itself.
    let hint = hint_button(view).filter(|_| !session.is_between_people());
    let rules = Go::Facing(edge, AnyPage::new(RulesInBrief(0)));
    let in_play = [
        bar::undo(view),
        hint.unwrap_or_else(|| tool(view, Icon::Handshake, phrase!("play-draw"), draw)),
        tool(view, Icon::BookOpen, phrase!("play-rules"), rules),
    ];
    // Two who face each other need the room for the result.
    let is_brief = session.is_guided() || (view.reader.is_some() && result::is_due(view));
    let language = languages::action(view, edge)
        .map(|ask| bar::lasting_tool(view, Icon::Languages, languages::name(), ask));
    in_play.into_iter().filter(|_| !is_brief).chain(language).chain([bar::menu(view)]).collect()
}

fn next_level(view: &View) -> Option<Widget> {
    let session = view.play.session();
    let beaten = result::level_beaten(session).filter(|_| !session.is_guided())?;
    let levels = view.get::<Kiosk>().levels();
    levels.filter(|&level| level > beaten).min().map(result::challenge)
}

/// It shows over the first moves, for a visitor who has read nothing.
fn aim_of_the_game(view: &View) -> Option<Widget> {
    let keys = match view.play.game().rules().mill_wins() {
        true => ["rule-mill-wins", "rule-blocked"],
        false => ["rule-mill-takes", "rule-losing"],
    };
    let is_on = game::is_playing(view.navigation) && view.play.session().seat_to_move().is_some();
    let stage = if view.play.session().is_guided() { 0 } else { view.play.game().ply() / 4 };
    let key = keys.get(stage).filter(|_| is_on)?;
    Some(shaded(column(0.0, [note(phrase!(*key)).coloured(INK).centred()])))
}
