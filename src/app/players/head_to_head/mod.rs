//! The lasting head-to-head record of each pair of players.

mod results;
#[cfg(test)]
mod tests;

use jiff::Timestamp;
use merels_rules::{PlayerId, Side};
use results::Meeting;
pub use results::Rivals;

use crate::app::hud::result;
use crate::app::pages::prelude::*;
use crate::app::play::{Finished, GameKey};
use crate::app::roster::Roster;
use crate::app::stored::{self, Stored};

pub fn plugin(app: &mut App) {
    app.add_plugins(stored::plugin::<Rivals>)
        .add_to(result::RECORD, 1, |view| {
            let session = view.play.session();
            let reader = view.reader.unwrap_or(session.near_side());
            summary(view, [reader, !reader].map(|side| session.owner(side, view.roster))).map(note)
        })
        .add_observer(record)
        .add_systems(Update, notice_a_take_back.in_set(Step::React));
}

/// How these two stand, with the first one's figures first. `None` until they have finished a game.
pub fn summary(view: &View, [one, other]: [Option<PlayerId>; 2]) -> Option<Phrase> {
    let tally = view.find::<Stored<Rivals>>()?.between(&[one?, other?])?;
    let ([won, lost], [first, second]) = (tally.games, tally.matches);
    let games = phrase!("rivals-games", first = won, second = lost);
    let draws = (tally.draws > 0).then(|| phrase!("rivals-draws", draws = tally.draws));
    let matches =
        (first + second > 0).then(|| phrase!("rivals-matches", first = first, second = second));
    Some(describe::listed(games, draws.into_iter().chain(matches)))
}

fn record(finished: On<Finished>, roster: Res<Stored<Roster>>, mut rivals: ResMut<Stored<Rivals>>) {
    let session = &finished.session;
    let [light, dark] = Side::BOTH.map(|side| session.owner(side, &roster));
    let (Some(id), Some(light), Some(dark)) = (session.head_to_head_id(), light, dark) else {
        return;
    };
    let meeting = Meeting {
        winner: session
            .game()
            .outcome()
            .and_then(|outcome| outcome.winner)
            .map(|side| side as usize),
        match_winner: session.match_winner().map(|side| side as usize),
        ended: session.ended(),
    };
    let (id, names) = (id.to_owned(), [light, dark]);
    if rivals.lacks(&names, &id, meeting) {
        rivals.change(move |rivals| rivals.add(&names, &id, meeting));
    }
}

/// An ending that is taken back leaves the record again.
fn notice_a_take_back(
    play: Res<Play>,
    mut rivals: ResMut<Stored<Rivals>>,
    mut ending: Local<Option<(GameKey, Option<Timestamp>)>>,
) {
    let Some((session, key)) = play.real().zip(play.real_key()) else { return };
    let before =
        std::mem::replace(&mut *ending, session.game().outcome().map(|_| (key, session.ended())));
    let taken_back = before.filter(|&(game, _)| game == key && ending.is_none());
    if let Some((id, (_, ended))) = session.head_to_head_id().map(str::to_owned).zip(taken_back) {
        rivals.change(move |rivals| rivals.withdraw(&id, ended));
    }
}
