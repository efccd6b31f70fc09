//! A review or an analysis of a rated game that goes on is help, whether that game is open or put aside.

use crate::app::pages::prelude::*;
use crate::app::play::{GameKey, LastGame, Library, Purpose};
use crate::app::stored::Stored;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (notice_the_open_game, notice_saved_games).chain().in_set(Step::Preview),
    );
}

fn is_studying(play: &Play, navigation: &Navigation) -> bool {
    navigation.allows().threats && play.session().purpose() != Purpose::Real
}

/// A record of it may have lost its tags.
fn is_a_record_of(studied: &Session, played: &Session) -> bool {
    let game = played.game();
    let has_its_moves =
        studied.game().start() == game.start() && studied.all_moves().eq(game.moves());
    game.ply() > 0 && (studied.id() == played.id() || has_its_moves)
}

fn notice_the_open_game(
    (mut play, navigation): (ResMut<Play>, Res<Navigation>),
    mut notices: ResMut<Notices>,
) {
    let is_studied = |real: &Session| {
        let is_where_it_stands = real.game().ply() > 0 && real.position() == play.game().position();
        is_where_it_stands || is_a_record_of(play.session(), real)
    };
    if is_studying(&play, &navigation) && play.real().is_some_and(is_studied) && play.unrate() {
        notices.remark(phrase!("rating-helped"));
    }
}

/// It looks once, as a record is opened.
fn notice_saved_games(
    (play, navigation): (Res<Play>, Res<Navigation>),
    (library, last): (Res<Library>, Res<Stored<LastGame>>),
    (mut notices, mut seen): (ResMut<Notices>, Local<GameKey>),
) {
    let studied = play.session();
    let is_a_record = is_studying(&play, &navigation) && studied.purpose() == Purpose::Scratch;
    if !is_a_record || std::mem::replace(&mut *seen, play.key()) == play.key() {
        return;
    }
    let recent = Vec::from_iter(last.recent_games(&library, 0, &mut notices).map(|(_, game)| game));
    let mut put_aside = library.shelf().copies(studied, &library);
    put_aside.extend(recent);
    put_aside.retain(|game| {
        game.saved.is_some() && play.real().is_none_or(|real| real.saved != game.saved)
    });
    for mut game in put_aside.into_iter().filter(|game| is_a_record_of(studied, game)) {
        if game.unrate() && library.save(&mut game).is_ok() {
            notices.remark(phrase!("rating-helped"));
        }
    }
}
