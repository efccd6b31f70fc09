//! Playing a tournament's games at this screen, and bringing their results back.

use merels_engine::opponent::{Level, Strength};
use merels_rules::{BySide, GameId};
use merels_tournament::{Fixture, Verdict};

use super::store::{Amendment, Change, Contest, Tournaments, lacks_a_result};
use crate::app::hud::game::{self, GameAction};
use crate::app::pages::prelude::*;
use crate::app::play::{Finished, Library, Player, Seat, Shelf, TournamentGame};
use crate::app::roster::Roster;
use crate::app::stored::Stored;

pub fn plugin(app: &mut App) {
    app.add_observer(play).add_observer(
        |it: On<Finished>, stored: Res<Stored<Tournaments>>, mut commands: Commands| {
            let contest = it.session.tournament().and_then(|id| stored.find(id));
            contest
                .and_then(|contest| result_of(contest, &it.session))
                .into_iter()
                .for_each(|it| commands.trigger(it));
        },
    );
}

/// Begins this game, or takes it up where it was left.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct PlayFixture(pub GameId, pub Fixture);

impl Action for PlayFixture {}

/// Whoever has the name of a profile plays as that profile.
pub fn fresh_game(contest: &Contest, fixture: Fixture, roster: &Roster) -> Session {
    let entrant = |side| &contest.tournament.entrants()[fixture.players[side]];
    let seats = BySide::from_fn(|side| {
        let level = entrant(side).level.and_then(Level::new);
        level.map_or(Seat::Human, |level| Seat::Computer(Strength::Level(level)))
    });
    let players = BySide::from_fn(|side| {
        let name = Some(entrant(side).name.clone()).filter(|_| seats[side] == Seat::Human);
        Player { id: name.as_ref().and_then(|name| roster.called(name)).cloned(), name }
    });
    let (id, round, Contest { rules, clock, .. }) =
        (contest.id_of(fixture), fixture.round + 1, contest);
    TournamentGame {
        id,
        tournament: contest.id,
        round,
        rules: *rules,
        clock: *clock,
        seats,
        players,
    }
    .begin()
}

/// Of copies that went on differently, the first to finish.
pub fn saved_game(fresh: &Session, shelf: &Shelf, library: &Library) -> Option<Session> {
    shelf
        .copies(fresh, library)
        .into_iter()
        .min_by_key(|copy| (copy.ended().is_none(), copy.ended()))
}

/// If that is news to the tournament.
pub fn result_of(contest: &Contest, session: &Session) -> Option<Change> {
    let verdict = Verdict::Played(session.game().outcome()?.winner);
    let (fixture, _) = contest.tournament.games().find(|it| contest.id_of(it.0) == session.id())?;
    lacks_a_result(&contest.tournament, fixture)
        .then_some(Change::Amend(contest.id, Amendment::Finish(fixture, Some(verdict))))
}

fn play(
    asked: On<PlayFixture>,
    (stored, roster, library): (Res<Stored<Tournaments>>, Res<Stored<Roster>>, Res<Library>),
    (mut navigator, mut commands): (Navigator, Commands),
) {
    let PlayFixture(id, fixture) = *asked;
    let Some(contest) = stored.find(id) else { return };
    let fresh = fresh_game(contest, fixture, &roster);
    if navigator.play().real().is_some_and(|open| open.id() == fresh.id()) {
        return commands.trigger(GameAction::Continue);
    }
    let session = saved_game(&fresh, &library.shelf(), &library).map_or(fresh, Session::taken_up);
    // Another tab may have finished it.
    result_of(contest, &session).into_iter().for_each(|it| commands.trigger(it));
    game::begin(&mut navigator, session);
}
