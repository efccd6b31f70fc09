//! Choosing the terms of a game, an invitation or a tournament.

use merels_live::{Pace, Plan, Terms, ToServer};
use merels_rules::{Side, TimeControl};
use merels_tournament::{Format, GamesEach};

use super::page::LivePage;
use super::table::Ask;
use super::words;
use crate::app::modes::tournament::words as tournament_words;
use crate::app::modes::versus::{self, NewGamePage};
use crate::app::pages::forms::either;
use crate::app::pages::prelude::*;
use crate::app::settings::{Colour, Setup};

/// Few, so that people on a small server want the same.
const PACES: [Pace; 9] = [
    Pace::Clock(TimeControl::new(60, 0)),
    Pace::Clock(TimeControl::new(180, 2)),
    Pace::USUAL,
    Pace::Clock(TimeControl::new(600, 5)),
    Pace::Clock(TimeControl::new(900, 10)),
    Pace::Clock(TimeControl::new(1800, 0)),
    Pace::Days(1),
    Pace::Days(3),
    Pace::Days(7),
];

pub fn terms(setup: &Setup) -> Terms {
    let pace = if setup.live_days > 0 {
        Pace::Days(setup.live_days)
    } else {
        Pace::Clock(setup.live_clock)
    };
    Terms { rules: setup.rules, pace, rated: setup.live_rated }.settled()
}

pub fn rules_fields(view: &View) -> impl Iterator<Item = Widget> {
    versus::rules_fields(view).into_iter().filter(|_| view.has_page::<NewGamePage>())
}

pub fn fields(view: &View) -> impl Iterator<Item = Widget> {
    let now = terms(&view.settings.setup).pace;
    let choose = |&pace: &Pace| {
        Some(view.prefer(|settings| match pace {
            Pace::Clock(control) => {
                (settings.setup.live_clock, settings.setup.live_days) = (control, 0)
            }
            Pace::Days(days) => settings.setup.live_days = days,
        }))
    };
    [field(phrase!("new-clock"), stepper(&PACES, &now, words::pace(now), choose))]
        .into_iter()
        .chain(rules_fields(view))
}

fn rated_field(view: &View) -> Widget {
    match view.settings.setup.rules.changes().next() {
        Some(_) => note(phrase!("live-house-unrated")).centred(),
        None => either(view, [(false, "live-unrated"), (true, "live-rated")], |it| {
            &mut it.setup.live_rated
        }),
    }
}

pub fn invitation(view: &View) -> Widget {
    let setup = &view.settings.setup;
    let side = match setup.colour {
        Colour::Light => Some(Side::Light),
        Colour::Dark => Some(Side::Dark),
        Colour::Toss => None,
    };
    let parts =
        words::trouble(view).into_iter().chain([versus::colour_field(view)]).chain(fields(view));
    let invite = primary(
        phrase!("live-make-invitation"),
        Ask(ToServer::Invite { terms: terms(setup), side }),
    );
    sheet(view, phrase!("live-invite"), parts.chain([rated_field(view)]), [back(), invite])
}

pub fn tournament(view: &View, format: Option<Format>, games_each: GamesEach) -> Widget {
    let formats = Vec::from_iter([None].into_iter().chain(Format::ALL.map(Some)));
    let shown = format.map_or(phrase!("live-any-format"), tournament_words::format);
    let about = format.map_or("live-any-format", tournament_words::format_key);
    let games = [GamesEach::One, GamesEach::Two].map(|each| {
        let name = phrase!("tournament-games", games = each.count());
        choice(name, each == games_each, Go::instead(LivePage::Organise(format, each)))
    });
    let own = [
        stepper(&formats, &format, shown, |&it| {
            Some(Go::instead(LivePage::Organise(it, games_each)))
        }),
        column(0.0, [note(phrase!(format!("{about}-about")))])
            .with(|node| node.min_height = px(CONTROL_HEIGHT)),
        field(phrase!("tournament-each"), buttons(games)),
    ];
    let plan = Plan { terms: terms(&view.settings.setup), format, games_each };
    let parts =
        words::trouble(view).into_iter().chain(own).chain(fields(view)).chain([rated_field(view)]);
    let open = primary(phrase!("live-open-tournament"), Ask(ToServer::Organise(plan)));
    sheet(view, phrase!("tournament-new"), parts, [back(), open])
}
