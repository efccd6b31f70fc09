//! The lasting head-to-head record of each pair of names.

mod results;
#[cfg(test)]
mod tests;

use merels_rules::Side;
use results::Meeting;
pub use results::Rivals;

use crate::app::hud::result;
use crate::app::pages::prelude::*;
use crate::app::play::{GameKey, Ruled};
use crate::app::stored::{self, Stored};

pub fn plugin(app: &mut App) {
    app.add_plugins(stored::plugin::<Rivals>)
        .add_to(result::RECORD, 1, |view| {
            let session = view.play.session();
            let reader = view.reader.unwrap_or(session.near_side());
            summary(view, [session.name(reader)?, session.name(!reader)?]).map(note)
        })
        .add_systems(Update, keep_the_record.in_set(Step::React));
}

/// How these two stand, with the first one's figures first. `None` until they have finished a game.
pub fn summary(view: &View, names: [&str; 2]) -> Option<Phrase> {
    let tally = view.find::<Stored<Rivals>>()?.between(names)?;
    let ([won, lost], [first, second]) = (tally.games, tally.matches);
    let games = phrase!("rivals-games", first = won, second = lost);
    let draws = (tally.draws > 0).then(|| phrase!("rivals-draws", draws = tally.draws));
    let matches =
        (first + second > 0).then(|| phrase!("rivals-matches", first = first, second = second));
    Some(describe::listed(games, draws.into_iter().chain(matches)))
}

/// An ending that is taken back leaves the record again. An earlier copy of the game, as an import
/// may bring, changes nothing.
fn keep_the_record(
    mut ruled: MessageReader<Ruled>,
    play: Res<Play>,
    mut rivals: ResMut<Stored<Rivals>>,
    mut ended: Local<Option<GameKey>>,
) {
    let Some((session, key)) = play.real().zip(play.real_key()) else { return };
    let now_ended = session.game().outcome().map(|_| key);
    let had_ended = std::mem::replace(&mut *ended, now_ended) == Some(key);
    if ruled.read().count() == 0 && had_ended == now_ended.is_some() {
        return;
    }
    let names = Side::BOTH.map(|side| session.name(side).map(str::to_owned));
    let (Some(id), [Some(light), Some(dark)]) = (session.head_to_head_id(), names) else { return };
    let meeting = session.game().outcome().map(|outcome| Meeting {
        winner: outcome.winner.map(|side| side as usize),
        match_winner: session.match_winner().map(|side| side as usize),
    });
    let known = rivals.meeting([&light, &dark], id);
    if known != meeting && (known.is_none() || had_ended) {
        let id = id.to_owned();
        rivals.change(move |rivals| rivals.note([&light, &dark], &id, meeting));
    }
}
