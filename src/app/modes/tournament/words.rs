//! A tournament's players, games and rounds in words.

use merels_rules::Side;
use merels_tournament::{Entrant, Fixture, Format, Number, TieBreak, Tournament, Verdict};

use crate::app::pages::prelude::*;

pub fn name(entrant: &Entrant) -> Phrase {
    match entrant.level {
        Some(level) => phrase!("player-computer", level = level),
        None => describe::shortened(&entrant.name),
    }
}

pub fn player(tournament: &Tournament, number: Number) -> Phrase {
    name(&tournament.entrants()[number])
}

pub fn pairing(tournament: &Tournament, fixture: Fixture) -> Phrase {
    let [light, dark] = Side::BOTH.map(|side| player(tournament, fixture.players[side]));
    phrase!("game-pairing", light = light, dark = dark)
}

pub fn format_key(format: Format) -> &'static str {
    match format {
        Format::AllPlayAll => "tournament-all-play-all",
        Format::Swiss => "tournament-swiss",
        Format::Knockout => "tournament-knockout",
        Format::WinnerStaysOn => "tournament-winner-stays-on",
    }
}

pub fn format(format: Format) -> Phrase {
    phrase!(format_key(format))
}

pub fn round(tournament: &Tournament, round: usize) -> Phrase {
    match (tournament.format(), tournament.planned_rounds()) {
        (Format::Knockout, Some(all)) if all <= round + 3 => {
            phrase!("tournament-last-rounds", left = all.saturating_sub(round))
        }
        (_, Some(all)) => phrase!("tournament-round-of", round = round + 1, all = all),
        (_, None) => phrase!("tournament-round", round = round + 1),
    }
}

pub fn score(verdict: Verdict) -> Phrase {
    let [light, dark] = Side::BOTH.map(|side| match verdict {
        Verdict::Played(_) => verdict.score(side).to_string(),
        Verdict::Forfeit(winner) => if winner == Some(side) { "+" } else { "−" }.to_owned(),
    });
    format!("{light} : {dark}").into()
}

pub fn outcome(tournament: &Tournament, fixture: Fixture, verdict: Option<Verdict>) -> Phrase {
    let who = |side| player(tournament, fixture.players[side]);
    match verdict {
        None => phrase!("tournament-unplayed"),
        Some(Verdict::Played(None)) => phrase!("result-draw"),
        Some(Verdict::Played(Some(side))) => phrase!("result-player-wins", player = who(side)),
        Some(Verdict::Forfeit(Some(side))) => phrase!("tournament-forfeit", player = who(side)),
        Some(Verdict::Forfeit(None)) => phrase!("tournament-both-away"),
    }
}

pub fn tie_break(tie_break: TieBreak) -> Phrase {
    phrase!(format!("tournament-tie-{}", tie_break.name()))
}

/// How those with equal points are placed.
pub fn ties(format: Format) -> Phrase {
    let mut rules = format.tie_breaks().iter().copied().map(tie_break);
    match rules.next() {
        Some(first) => phrase!("tournament-ties", rules = describe::listed(first, rules)),
        None => phrase!("tournament-ties-knockout"),
    }
}

/// Who has won, once it is over.
pub fn winners(tournament: &Tournament) -> Phrase {
    let standings = tournament.standings();
    let count = standings.iter().filter(|it| it.place == 1).count();
    phrase!("tournament-won", count = count, player = player(tournament, standings[0].player))
}
