//! A review or an analysis of a rated game that goes on is help, whether that game is open or put aside.

use crate::app::pages::prelude::*;
use crate::app::play::{GameKey, LastGame, Library, Purpose, Revision};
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

/// The rated games that are put aside, as they were when the game on the table came there.
#[derive(Default)]
struct PutAside {
    games: Vec<Session>,
    table: GameKey,
    checked: Option<Revision>,
}

/// A copy that is played on with hints is as good as an analysis.
fn notice_saved_games(
    (play, navigation): (Res<Play>, Res<Navigation>),
    (library, last): (Res<Library>, Res<Stored<LastGame>>),
    (mut notices, mut aside): (ResMut<Notices>, Local<PutAside>),
) {
    let studied = play.session();
    let is_a_new_copy = studied.purpose() == Purpose::Real
        && studied.saved.is_none()
        && studied.has_only_given_moves();
    let is_due = is_a_new_copy || is_studying(&play, &navigation);
    if !is_due || aside.checked.replace(play.revision()) == Some(play.revision()) {
        return;
    }
    if std::mem::replace(&mut aside.table, play.key()) != play.key() {
        aside.games = last.recent_games(&library, 0, &mut notices).map(|(_, game)| game).collect();
        if studied.purpose() == Purpose::Scratch {
            aside.games.extend(library.shelf().copies(studied, &library));
        }
        let is_open = |game: &Session| play.real().is_some_and(|real| real.saved == game.saved);
        aside.games.retain(|game| game.is_rated() && game.saved.is_some() && !is_open(game));
    }
    for game in aside.games.iter_mut().filter(|game| is_a_record_of(studied, game)) {
        if game.unrate() && library.save(game).is_ok() {
            notices.remark(phrase!("rating-helped-aside"));
        }
    }
}
