//! Entering or correcting the result of one game.

use merels_rules::{GameId, Side};
use merels_tournament::{Fixture, Verdict};

use super::playing::PlayFixture;
use super::store::{self, Amendment, Change, Tournaments};
use super::words;
use crate::app::pages::prelude::*;
use crate::app::stored::{Achieved, Stored};

pub fn plugin(app: &mut App) {
    app.add_page(page).add_page(warning).add_observer(enter);
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ResultPage {
    id: GameId,
    fixture: Fixture,
}

impl Page for ResultPage {}

impl ResultPage {
    pub fn of(id: GameId, fixture: Fixture) -> ResultPage {
        ResultPage { id, fixture }
    }
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
struct Enter {
    game: ResultPage,
    verdict: Option<Verdict>,
    /// How many other results the player has agreed to set aside.
    at_most: usize,
}

impl Action for Enter {}

#[derive(Debug, PartialEq)]
struct WarningPage(Enter);

impl Page for WarningPage {}

fn enter(
    asked: On<Enter>,
    stored: Res<Stored<Tournaments>>,
    mut navigator: Navigator,
    mut commands: Commands,
) {
    let Enter { game: ResultPage { id, fixture }, verdict, at_most } = *asked;
    navigator.back();
    match stored.find(id).map_or(0, |contest| contest.tournament.displaced_by(fixture, verdict)) {
        lost if lost > at_most => navigator.open(WarningPage(Enter { at_most: lost, ..*asked })),
        _ => {
            commands.trigger(Change::Amend(id, Amendment::Enter(fixture, verdict)));
            commands.trigger(Achieved);
        }
    }
}

fn page(&game: &ResultPage, view: &View) -> Widget {
    let ResultPage { id, fixture } = game;
    store::about(view, id, |contest| {
        let tournament = &contest.tournament;
        let now = tournament.games_of(fixture.round).find(|it| it.0 == fixture).and_then(|it| it.1);
        let option = |verdict: Option<Verdict>, side: Option<Side>| {
            let words = legend(words::outcome(tournament, fixture, verdict))
                .breakable()
                .centred()
                .shrinking();
            let content = row(SNUG, side.map(|side| swatch(view, side)).into_iter().chain([words]))
                .centring();
            control(Look::Plain, Enter { game, verdict, at_most: 0 }, content)
                .chosen_if(verdict == now)
        };
        let results = [Some(Side::Light), None, Some(Side::Dark)]
            .map(|winner| option(Some(Verdict::Played(winner)), winner));
        let forfeit = now
            .filter(|it| !it.is_played())
            .map(|_| note(words::outcome(tournament, fixture, now)).breakable());
        let parts = [strong(words::pairing(tournament, fixture)).breakable()]
            .into_iter()
            .chain(forfeit)
            .chain(results)
            .chain(now.map(|_| option(None, None)));
        let waits = tournament.waiting().any(|other| other == fixture);
        let play =
            waits.then(|| primary(phrase!("tournament-play-here"), PlayFixture(id, fixture)));
        sheet(
            view,
            words::round(tournament, fixture.round),
            parts,
            [back()].into_iter().chain(play),
        )
    })
}

fn warning(&WarningPage(enter): &WarningPage, view: &View) -> Widget {
    let choices =
        [primary(phrase!("play-cancel"), Go::Back), button(phrase!("tournament-correct"), enter)];
    sheet(
        view,
        phrase!("tournament-correct-title"),
        [body(phrase!("tournament-correct-cost", count = enter.at_most))],
        choices,
    )
}
