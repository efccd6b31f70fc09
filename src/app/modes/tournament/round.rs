//! Who plays next, and the games of a round.

use merels_rules::Side;
use merels_tournament::{Fixture, Format, Tournament, Verdict};

use super::playing::PlayFixture;
use super::result::ResultPage;
use super::sheets::{HallPage, Survey, text_size};
use super::store::{Amendment, Change, Contest};
use super::{standings, words};
use crate::app::pages::prelude::*;
use crate::app::shell::menu::main_action;

/// With less, the standings are not shown beside the games.
const WIDTH_FOR_BOTH: f32 = 900.0;

fn next_game(contest: &Contest, survey: &Survey) -> Option<Widget> {
    let next = survey
        .begun
        .first()
        .copied()
        .filter(|it| contest.tournament.waiting().any(|other| other == *it));
    let key = if next.is_some() { "tournament-continue" } else { "tournament-play-next" };
    let next = next.or(contest.tournament.waiting().next())?;
    let detail =
        phrase!(key, player = words::player(&contest.tournament, next.players[Side::Light]));
    Some(main_action(
        Icon::Play,
        words::pairing(&contest.tournament, next),
        detail,
        PlayFixture(contest.id, next),
    ))
}

fn game_line(
    contest: &Contest,
    view: &View,
    size: f32,
    (fixture, verdict): (Fixture, Option<Verdict>),
) -> Widget {
    let tournament = &contest.tournament;
    let [light, dark] = Side::BOTH.map(|side| {
        let has_lost = verdict.is_some_and(|it| it.score(side) < it.score(!side));
        let name = body(words::player(tournament, fixture.players[side])).sized(size).breakable();
        row(
            SNUG,
            [
                swatch(view, side).with(|node| node.flex_shrink = 0.0),
                name.coloured(if has_lost { MUTED } else { INK }).shrinking(),
            ],
        )
        .grow()
    });
    let middle = match verdict {
        Some(verdict) => strong(words::score(verdict)).sized(size).coloured(ACCENT),
        None if view.get::<Survey>().begun.contains(&fixture) => icon(Icon::Pause),
        None => icon(Icon::Pencil).coloured(MUTED),
    };
    let spoken = describe::listed(
        words::pairing(tournament, fixture),
        [words::outcome(tournament, fixture, verdict)],
    );
    let line = row(SNUG, [light, dark, row(0.0, [middle]).centring().wide(3.0 * size)]);
    control(Look::Plain, Go::to(ResultPage::of(contest.id, fixture)), line).spoken_as(spoken)
}

/// Who has no game, and what a lot has decided.
fn remarks(tournament: &Tournament, round: usize) -> Vec<Widget> {
    let pairings = &tournament.rounds()[round];
    let about =
        |key: &'static str, player| phrase!(key, player = words::player(tournament, player));
    let of_pairings =
        pairings.iter().filter_map(|pairing| match (pairing.second, tournament.format()) {
            (None, Format::Swiss) => Some(about("tournament-bye", pairing.first)),
            (None, _) => Some(about("tournament-through", pairing.first)),
            _ => Some(about("tournament-by-lot", tournament.winner_by_lot(round, pairing)?)),
        });
    let rests = |&player: &usize| {
        matches!(tournament.format(), Format::AllPlayAll | Format::Swiss)
            && !tournament.entrants()[player].is_away
            && pairings.iter().all(|it| it.players().all(|other| other != player))
    };
    let resting = (0..tournament.entrants().len())
        .filter(rests)
        .map(|player| about("tournament-rests", player));
    let is_replayed = |(fixture, verdict): (Fixture, Option<Verdict>)| {
        fixture.game >= tournament.games_each().count() && verdict.is_none()
    };
    let replay = tournament.games_of(round).any(is_replayed).then(|| phrase!("tournament-replay"));
    replay
        .into_iter()
        .chain(of_pairings)
        .chain(resting)
        .map(|line| note(line).breakable())
        .collect()
}

pub fn games(page: HallPage, contest: &Contest, view: &View, room: Vec2) -> Widget {
    let (tournament, survey) = (&contest.tournament, view.get::<Survey>());
    let Some(last) = tournament.rounds().len().checked_sub(1) else { return spacer() };
    let current = tournament.waiting().next().map(|next| next.round);
    let round = page.leaf.or(current).unwrap_or(last).min(last);
    let turn = |to: Option<usize>| {
        let to = to.filter(|&to| to <= last)?;
        Some(Go::instead(HallPage { leaf: Some(to).filter(|&to| Some(to) != current), ..page }))
    };
    let title = strong(words::round(tournament, round)).announced().centred().grow();
    let pager = rocker([
        key(Stride::Back, turn(round.checked_sub(1))),
        title,
        key(Stride::On, turn(Some(round + 1))),
    ]);
    let again = (survey.may_be_paired_again && round == last).then(|| {
        button(phrase!("tournament-pair-again"), Change::Amend(contest.id, Amendment::PairAgain))
    });
    let size = text_size((room.min_element() / 19.0).min(32.0)).max(20.0);
    let lines = again
        .into_iter()
        .chain(tournament.games_of(round).map(|game| game_line(contest, view, size, game)))
        .chain(remarks(tournament, round))
        .chain(current.map(|_| note(phrase!("tournament-enter-about"))));
    let next = next_game(contest, survey);
    match (view.viewport.is_low(), room.x >= WIDTH_FOR_BOTH) {
        (true, _) => {
            beside(column(SNUG, [pager, list(SNUG, lines)]), next.map(|it| column(0.0, [it])))
        }
        (false, has_room) => {
            let games = column(SNUG, next.into_iter().chain([pager, list(SNUG, lines)]));
            beside(
                games,
                has_room.then(|| standings::in_brief(tournament, room * Vec2::new(0.5, 1.0))),
            )
        }
    }
}

fn beside(games: Widget, other: Option<Widget>) -> Widget {
    row(AIRY, [games].into_iter().chain(other).map(Widget::grow))
        .with(|node| node.align_items = AlignItems::Stretch)
}
