//! `tournaments.toml`, and the changes that are made to it.

use jiff::civil::Date;
use merels_rules::as_text;
use merels_rules::{GameId, Rules, Side, TimeControl};
use merels_tournament::{Entrant, Fixture, Format, GamesEach, Number, Tournament, Verdict};
use serde::{Deserialize, Serialize};

use crate::app::pages::prelude::*;
use crate::app::stored::{Document, Stored};

pub fn plugin(app: &mut App) {
    app.add_observer(|change: On<Change>, mut stored: ResMut<Stored<Tournaments>>| {
        let change = change.clone();
        stored.change(move |all| change.apply(all));
    });
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Tournaments {
    /// So that no import brings one back.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    deleted: Vec<String>,
    pub draft: Draft,
    /// The oldest first.
    #[serde(rename = "tournaments")]
    pub contests: Vec<Contest>,
}

/// The choices for the next one. The same people often play again.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Draft {
    /// `None` follows the number of players.
    pub format: Option<Format>,
    pub games_each: GamesEach,
    pub entrants: Vec<Entrant>,
}

/// A tournament, with what its games are played by.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Contest {
    #[serde(with = "as_text")]
    pub id: GameId,
    #[serde(with = "as_text")]
    pub date: Date,
    #[serde(with = "as_text")]
    pub rules: Rules,
    #[serde(default, with = "as_text::optional")]
    pub clock: Option<TimeControl>,
    /// How often it has been changed, which tells the later of two copies.
    #[serde(default)]
    pub changes: u32,
    pub tournament: Tournament,
}

impl Contest {
    pub fn id_of(&self, Fixture { round, game, players, attempt }: Fixture) -> GameId {
        let [light, dark] = Side::BOTH.map(|side| players[side]);
        GameId::derived_from(&format!("{round} {game} {light} {dark} {attempt} of {}", self.id))
    }

    /// With the results that were played and that the other copy has yet to hear of.
    fn joined_with(mut self, other: &Contest) -> Contest {
        for (fixture, verdict) in
            other.tournament.games().filter(|it| it.1.is_some_and(Verdict::is_played))
        {
            let name = |it: &Contest, side| {
                it.tournament.entrants().get(fixture.players[side]).map(|it| it.name.clone())
            };
            // Each copy may have had another latecomer.
            if Side::BOTH.into_iter().all(|side| name(&self, side) == name(other, side)) {
                Amendment::Finish(fixture, verdict).apply(&mut self.tournament);
            }
        }
        self
    }
}

impl Tournaments {
    pub fn find(&self, id: GameId) -> Option<&Contest> {
        self.contests.iter().find(|contest| contest.id == id)
    }

    /// Of this one, or else of the next.
    pub fn entrants(&self, id: Option<GameId>) -> &[Entrant] {
        id.and_then(|id| self.find(id)).map_or(&self.draft.entrants, |it| it.tournament.entrants())
    }

    fn forget_the_deleted(&mut self) {
        self.contests.retain(|contest| !self.deleted.contains(&contest.id.to_string()));
    }
}

impl Document for Tournaments {
    const KEY: &'static str = "tournaments.toml";
    const VERSION: u32 = 1;

    fn merge(&mut self, imported: &Tournaments) {
        for theirs in &imported.contests {
            match self.contests.iter_mut().find(|own| own.id == theirs.id) {
                Some(own) if theirs.changes > own.changes => *own = theirs.clone().joined_with(own),
                Some(own) => *own = own.clone().joined_with(theirs),
                None => self.contests.push(theirs.clone()),
            }
        }
        self.contests.sort_by_key(|contest| contest.date);
        self.deleted.extend(imported.deleted.iter().cloned());
        self.deleted.sort();
        self.deleted.dedup();
        self.forget_the_deleted();
        if self.draft.entrants.is_empty() {
            self.draft = imported.draft.clone();
        }
    }
}

/// It is made again on what the file holds, which another tab may have changed.
#[derive(Event, Clone, Debug, PartialEq)]
pub enum Change {
    ChooseFormat(Format),
    ChooseGames(GamesEach),
    /// These three are about the list of the next tournament.
    List(Entrant),
    Unlist(Entrant),
    ClearTheList,
    Begin(Box<Contest>),
    Amend(GameId, Amendment),
    Delete(GameId),
}

impl Action for Change {}

#[derive(Clone, Debug, PartialEq)]
pub enum Amendment {
    Enter(Fixture, Option<Verdict>),
    /// The same, unless the game has a result already.
    Finish(Fixture, Option<Verdict>),
    Join(Entrant),
    SetAway(Number, bool),
    PairAgain,
    Stop(bool),
}

impl Change {
    fn apply(&self, all: &mut Tournaments) {
        let entrants = &mut all.draft.entrants;
        match self {
            &Change::ChooseFormat(format) => all.draft.format = Some(format),
            &Change::ChooseGames(each) => all.draft.games_each = each,
            Change::List(entrant) => {
                entrants.extend(entrant.check_beside(entrants).ok().map(|()| entrant.clone()))
            }
            Change::Unlist(entrant) => entrants.retain(|other| other != entrant),
            Change::ClearTheList => all.draft = Draft::default(),
            Change::Begin(contest) => all.contests.push(Contest::clone(contest)),
            Change::Amend(id, amendment) => {
                for contest in all.contests.iter_mut().filter(|contest| contest.id == *id) {
                    amendment.apply(&mut contest.tournament);
                    contest.changes = contest.changes.saturating_add(1);
                }
            }
            Change::Delete(id) => {
                all.deleted.push(id.to_string());
                all.forget_the_deleted();
            }
        }
    }
}

impl Amendment {
    fn apply(&self, tournament: &mut Tournament) {
        match *self {
            Amendment::Finish(fixture, _) if !lacks_a_result(tournament, fixture) => {}
            Amendment::Enter(fixture, verdict) | Amendment::Finish(fixture, verdict) => {
                tournament.enter(fixture, verdict)
            }
            Amendment::Join(ref entrant) => _ = tournament.join(entrant.clone()),
            Amendment::SetAway(player, is_away) => tournament.set_away(player, is_away),
            Amendment::PairAgain => tournament.pair_again(),
            Amendment::Stop(is_stopped) => tournament.stop(is_stopped),
        }
    }
}

/// A forfeit gives way to a game that was played after all.
pub fn lacks_a_result(tournament: &Tournament, fixture: Fixture) -> bool {
    let mut games = tournament.games_of(fixture.round);
    games.any(|(other, verdict)| other == fixture && !verdict.is_some_and(Verdict::is_played))
}

/// Paints a page about one tournament, which another tab may have deleted.
pub fn about(view: &View, id: GameId, paint: impl FnOnce(&Contest) -> Widget) -> Widget {
    let gone =
        || sheet(view, phrase!("tournament-title"), [body(phrase!("tournament-gone"))], [back()]);
    view.get::<Stored<Tournaments>>().find(id).map_or_else(gone, paint)
}
