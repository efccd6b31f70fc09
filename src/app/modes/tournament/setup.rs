//! The form for a new tournament.

use merels_rules::{GameId, TimeControl};
use merels_tournament::{FEWEST, Format, GamesEach, Tournament};
use rand::prelude::*;

use super::naming::EntrantsPage;
use super::sheets::{EarlierPage, HallPage};
use super::store::{Change, Contest, Draft, Tournaments};
use super::words;
use crate::app::modes::versus;
use crate::app::pages::prelude::*;
use crate::app::platform::Calendar;
use crate::app::play::{Chance, usual_minutes};
use crate::app::settings::{Mode, Setup};
use crate::app::stored::Stored;

/// As in [`usual_minutes`].
const SECONDS_A_MOVE: u64 = 8;

pub fn plugin(app: &mut App) {
    app.add_page(page).add_observer(start).bookmark(|| [SetupPage]);
}

#[derive(Debug, PartialEq)]
pub struct SetupPage;

impl Page for SetupPage {}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
struct Start;

impl Action for Start {}

fn format_of(draft: &Draft) -> Format {
    draft.format.unwrap_or(Format::suiting(draft.entrants.len()))
}

fn start(
    _: On<Start>,
    (stored, settings, calendar): (Res<Stored<Tournaments>>, Res<Settings>, Res<Calendar>),
    (mut chance, mut navigator): (ResMut<Chance>, Navigator),
    mut commands: Commands,
) {
    let (draft, Setup { rules, clock, .. }) = (&stored.draft, settings.setup.clone());
    let mut entrants = draft.entrants.clone();
    entrants.shuffle(&mut **chance);
    let Ok(tournament) =
        Tournament::new(format_of(draft), draft.games_each, entrants, chance.random())
    else {
        return;
    };
    let (id, date) = (GameId(rand::random()), calendar.now.date());
    commands
        .trigger(Change::Begin(Contest { id, date, rules, clock, changes: 0, tournament }.into()));
    navigator.remove::<SetupPage>();
    commands.trigger(Go::to(HallPage::of(id)));
}

/// For so many games, one after another. A clock may cut them short.
fn duration(setup: &Setup, games: usize) -> Phrase {
    let usual = 60 * u64::from(usual_minutes(&setup.rules));
    let allowed = |clock: TimeControl| {
        2 * clock.base.as_secs() + usual / SECONDS_A_MOVE * clock.increment.as_secs()
    };
    let minutes = (games as u64 * setup.clock.map_or(usual, allowed).min(usual)).div_ceil(60);
    match minutes.next_multiple_of(5) {
        minutes @ ..=90 => phrase!("tournament-minutes", minutes = minutes),
        _ => {
            let halves = (minutes + 15) / 30;
            phrase!(
                "tournament-hours",
                hours = format!("{}{}", halves / 2, ["", "½"][halves as usize % 2])
            )
        }
    }
}

fn length(draft: &Draft, setup: &Setup) -> Phrase {
    let (length, each) = (format_of(draft).length(draft.entrants.len()), draft.games_each.count());
    let games = length.pairings * each;
    let here = phrase!("tournament-length", games = games, time = duration(setup, games));
    let at_once =
        phrase!("tournament-length-at-once", time = duration(setup, length.rounds * each));
    match length.rounds < length.pairings {
        _ if draft.entrants.len() < FEWEST => phrase!("tournament-too-few", fewest = FEWEST),
        true => phrase!("two-sentences", first = here, second = at_once),
        false => here,
    }
}

fn formats(view: &View, draft: &Draft) -> Widget {
    let (now, count) = (format_of(draft), draft.entrants.len());
    let signs = [Icon::Grid3x3, Icon::ListOrdered, Icon::GitFork, Icon::Crown];
    let tiles = Format::ALL.into_iter().zip(signs).map(|(format, sign)| {
        tile(Look::Plain, icon(sign), words::format(format), Change::ChooseFormat(format))
            .chosen_if(format == now)
    });
    let about = phrase!(format!("{}-about", words::format_key(now)));
    let advice =
        phrase!("tournament-advice", format = words::format(Format::suiting(count)), count = count);
    let lines = [note(about)].into_iter().chain((count >= FEWEST).then(|| note(advice)));
    // With room for the longest, so that no row moves.
    let lines = column(0.0, lines).with(|node| node.min_height = px(66));
    column(TIGHT, [grid(if view.viewport.is_narrow() { 2 } else { 4 }, tiles), lines])
}

fn page(_: &SetupPage, view: &View) -> Widget {
    let Tournaments { draft, contests, .. } = &**view.get::<Stored<Tournaments>>();
    let (count, choose) = (draft.entrants.len(), || Go::to(EntrantsPage(None)));
    let games = [GamesEach::One, GamesEach::Two].map(|each| {
        let name = phrase!("tournament-games", games = each.count());
        choice(name, each == draft.games_each, Change::ChooseGames(each))
    });
    let earlier = (!contests.is_empty()).then(|| link("tournament-earlier", EarlierPage));
    let fields = [
        field(
            phrase!("tournament-players"),
            opener(phrase!("tournament-count", count = count), choose()),
        ),
        formats(view, draft),
        field(phrase!("tournament-each"), buttons(games)),
    ]
    .into_iter()
    .chain(versus::rules_fields(view))
    .chain(versus::clocks(view, Mode::Computer));
    let length = note(length(draft, &view.settings.setup)).coloured(INK).announced();
    let main = match count < FEWEST {
        true => primary(phrase!("tournament-choose"), choose()),
        false => primary(phrase!("new-start"), Start),
    };
    sheet(view, phrase!("tournament-title"), fields.chain([length]).chain(earlier), [back(), main])
}
