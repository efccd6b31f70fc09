//! The offer of lessons on the main menu, to a player who has neither answered it nor played.

use bevy::ecs::system::SystemParam;
use merels_rules::Side;

use super::Lesson;
use crate::app::coaching::exercises::Progress;
use crate::app::hud::messages;
use crate::app::pages::prelude::*;
use crate::app::play::{Finished, Seat};
use crate::app::roster::{Own, PerPlayer, Roster};
use crate::app::shell::menu::MainMenu;
use crate::app::stored::Stored;

const WIDTH_FOR_ONE_ROW: f32 = 900.0;

pub fn plugin(app: &mut App) {
    let notice_a_game = |play: Res<Play>, mut offers: Offers| {
        play.real().into_iter().for_each(|session| offers.end_for_the_players_of(session));
    };
    app.add_to(messages::INVITATION, 1, invitation)
        .add_observer(|_: On<SkipLessons>, mut progress: Own<Progress>| answer(&mut progress))
        .add_observer(|finished: On<Finished>, mut offers: Offers| {
            offers.end_for_the_players_of(&finished.session)
        })
        .add_systems(Update, notice_a_game.run_if(is_at_the_menu).in_set(Step::React));
}

#[derive(Event, Clone, Debug, PartialEq)]
struct SkipLessons;

impl Action for SkipLessons {}

pub fn answer(progress: &mut Own<Progress>) {
    if !progress.offered {
        progress.change(|progress| progress.offered = true);
    }
}

fn is_at_the_menu(navigation: Res<Navigation>) -> bool {
    navigation.is_at::<MainMenu>()
}

#[derive(SystemParam)]
struct Offers<'w> {
    roster: Res<'w, Stored<Roster>>,
    progress: ResMut<'w, Stored<PerPlayer<Progress>>>,
}

impl Offers<'_> {
    fn end_for_the_players_of(&mut self, session: &Session) {
        let sides = Side::BOTH.into_iter().filter(|&side| session.seats[side] == Seat::Human);
        for side in sides.filter(|_| session.game().ply() >= 2) {
            let player =
                session.owner(side, &self.roster).or_else(|| session.presumed_player(&self.roster));
            if let Some(player) = player.filter(|player| !self.progress.of(player).offered) {
                self.progress.change(move |progress| progress.of_mut(&player).offered = true);
            }
        }
    }
}

fn invitation(view: &View) -> Option<Widget> {
    (view.navigation.is_at::<MainMenu>() && !view.own::<Progress>().offered).then(|| {
        let skip = icon_button(Icon::X, phrase!("offer-skip"), SkipLessons);
        let words = column(0.0, [strong(phrase!("offer-title")), note(phrase!("offer-detail"))]);
        let answers = row(TIGHT, [link("offer-take", Lesson::at(0)), skip]);
        match view.viewport.is_low() && view.viewport.size.x < WIDTH_FOR_ONE_ROW {
            true => card(column(SNUG, [words, answers])),
            false => card(row(EASY, [words.shrinking(), answers])),
        }
    })
}
