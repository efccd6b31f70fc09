//! The table as CSV, and the games as PGN.

use merels_rules::record::Record;
use merels_rules::{Ending, Game, GameId, Outcome, Side};
use merels_tournament::Verdict;

use super::playing::{fresh_game, saved_game};
use super::store::{Contest, Tournaments};
use crate::app::pages::SaveDialog;
use crate::app::pages::prelude::*;
use crate::app::play::Library;
use crate::app::roster::Roster;
use crate::app::stored::Stored;

pub fn plugin(app: &mut App) {
    app.add_observer(export);
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum Export {
    Table(GameId),
    Games(GameId),
}

impl Action for Export {}

/// A game has its moves if it was played here, and its result has not been changed since.
pub fn games_as_pgn(contest: &Contest, roster: &Roster, library: &Library) -> String {
    let shelf = library.shelf();
    let records = contest.tournament.games().filter_map(|(fixture, verdict)| {
        let Some(Verdict::Played(winner)) = verdict else { return None };
        let fresh = fresh_game(contest, fixture, roster);
        let agrees = |saved: &Session| saved.game().outcome().is_some_and(|it| it.winner == winner);
        let mut record = match saved_game(&fresh, &shelf, library).filter(agrees) {
            Some(saved) => saved.record_to_share(),
            None => {
                let mut game = Game::new(contest.rules);
                game.declare(winner.map_or(Outcome::draw(Ending::Recorded), |side| {
                    Outcome::win(side, Ending::Recorded)
                }));
                let mut record = Record::new(game);
                record.set_tag("Event", "Tournament");
                record.set_tag("Date", contest.date.strftime("%Y.%m.%d"));
                record.set_tag("Round", fixture.round + 1);
                record
            }
        };
        for (tag, side) in [("White", Side::Light), ("Black", Side::Dark)] {
            record.set_tag(tag, &contest.tournament.entrants()[fixture.players[side]].name);
        }
        Some(record.to_string())
    });
    Vec::from_iter(records).join("\n")
}

fn export(
    asked: On<Export>,
    (stored, roster, library): (Res<Stored<Tournaments>>, Res<Stored<Roster>>, Res<Library>),
    (mut dialog, mut notices): (SaveDialog, ResMut<Notices>),
) {
    let (Export::Table(id) | Export::Games(id)) = *asked;
    let Some(contest) = stored.find(id) else { return };
    let (endings, bytes): (&'static [&str], _) = match *asked {
        Export::Table(_) => (&["csv"], contest.tournament.as_csv()),
        Export::Games(_) => (&["pgn"], Ok(games_as_pgn(contest, &roster, &library).into_bytes())),
    };
    let name = format!("merels-tournament-{}.{}", contest.date, endings[0]);
    match bytes {
        Ok(bytes) if bytes.is_empty() => notices.remark(phrase!("tournament-no-games")),
        Ok(bytes) => dialog.save((endings[0].to_uppercase(), endings), &name, bytes),
        Err(why) => notices.report(phrase!("cannot-save", file = name, why = &why)),
    }
}
