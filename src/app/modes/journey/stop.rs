//! One stop: the arrival there, its story, its opponent, its rule and its goals, and its sources.

use merels_engine::journey::{Leg, Stop, Trial};
use merels_engine::opponent::Strength;
use merels_rules::Game;

use super::progress::Progress;
use super::stars::{self, Star};
use super::{Begin, Strongest, shot};
use crate::app::hud::result;
use crate::app::hud::rules::RulesPage;
use crate::app::pages::pictures;
use crate::app::pages::prelude::*;
use crate::app::play::name_of_role;
use crate::app::scene::Orbit;

#[derive(Clone, Copy, PartialEq)]
pub struct StopPage {
    pub leg: Leg,
    pub is_arriving: bool,
}

impl StopPage {
    pub fn arriving(leg: Leg) -> StopPage {
        StopPage { leg, is_arriving: true }
    }

    pub fn at(leg: Leg) -> StopPage {
        StopPage { leg, is_arriving: false }
    }
}

impl std::fmt::Debug for StopPage {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "StopPage({}, {})", self.leg, self.is_arriving)
    }
}

impl Page for StopPage {
    fn allows(&self) -> Allows {
        Allows { any_key: self.is_arriving, ..default() }
    }

    fn backdrop(&self) -> Backdrop {
        if self.is_arriving { shot::backdrop(self.leg.stop) } else { backdrop(self.leg.stop) }
    }

    fn game(&self) -> Option<Session> {
        Some(board_of(self.leg))
    }
}

#[derive(Debug, PartialEq)]
pub struct SourcesPage(pub &'static Stop);

impl Page for SourcesPage {
    fn backdrop(&self) -> Backdrop {
        backdrop(self.0)
    }
}

pub fn backdrop(stop: &'static Stop) -> Backdrop {
    Backdrop { drift: Drift::Sway, cast: Cast::Host(stop), ..default() }
}

pub fn board_of(leg: Leg) -> Session {
    Session::preview(Game::new(leg.rules())).on_set(Some(set(leg.stop)))
}

pub fn end_the_arrival(mut navigator: Navigator, orbit: Res<Orbit>) {
    if let Some(&StopPage { leg, is_arriving: true }) = navigator.at()
        && shot::is_over(&orbit, leg.stop)
    {
        navigator.replace(AnyPage::new(StopPage::at(leg)));
    }
}

pub fn set(stop: &Stop) -> Set {
    Set::named(stop.set).unwrap_or(Set::Workshop)
}

pub fn title(stop: &Stop) -> Phrase {
    describe::place(set(stop))
}

pub fn years(stop: &Stop) -> Phrase {
    phrase!(format!("stop-{}-years", stop.name))
}

pub fn new_rule(leg: Leg) -> Phrase {
    phrase!(format!("leg-{leg}"))
}

/// An emblem, and beside it a name and a line.
fn introduction(sign: Icon, name: Phrase, line: Phrase) -> Widget {
    let emblem = Widget { children: vec![icon(sign).coloured(ACCENT)], ..disc(RAISED, 44.0) };
    let words = column(0.0, [strong(name).sized(18.0), note(line)].map(Widget::breakable));
    row(EASY, [emblem.bordered(HAIRLINE), words.shrinking()])
}

fn opponent(view: &View, leg: Leg) -> Widget {
    let name = match view.get::<Strongest>().at(leg) {
        Strength::Perfect => phrase!("player-perfect"),
        Strength::Level(level) => {
            let role = describe::role(leg.stop.role);
            phrase!("player-character", name = role, level = level.number())
        }
    };
    let line = match leg.stop.trial {
        Trial::Gift => phrase!("manner-drowsy"),
        Trial::Hold => phrase!("manner-strongest"),
        Trial::Win => describe::manner_line(leg.stop.manner),
    };
    introduction(pictures::of_role(leg.stop.role), name, line)
}

/// The harder rematch, once the stop has all its stars.
pub fn challenge(progress: &Progress, leg: Leg) -> Option<Widget> {
    let level = leg.harder_level().filter(|_| progress.stars(leg.stop) == [true; 3])?;
    let words = match progress.has_won_the_rematch(leg.stop) {
        true => phrase!("journey-challenge-won"),
        false => {
            phrase!("journey-challenge", name = name_of_role(leg.stop.role), level = level.number())
        }
    };
    Some(result::finding(Icon::Crown, words, Some(Begin(leg, Some(level)))))
}

pub fn page(&StopPage { leg, is_arriving }: &StopPage, view: &View) -> Widget {
    let (stop, progress) = (leg.stop, view.own::<Progress>());
    if is_arriving {
        return shot::page(view, stop, "greeting", Go::instead(StopPage::at(leg)));
    }
    let story = body(phrase!(format!("stop-{}-story", stop.name))).breakable().announced();
    let games = stop.legs().map(|other| {
        let turn = progress.is_open(other).then(|| Go::instead(StopPage::at(other)));
        choice(describe::rules_name(&other.rules()), other == leg, turn)
    });
    let parts = [
        Some(story),
        (stop.legs().count() > 1).then(|| shares(games)),
        Some(opponent(view, leg)),
        Some(introduction(Icon::Grid3x3, describe::rules_name(&leg.rules()), new_rule(leg))),
        Some(stars::goals(leg, progress.stars(stop).map(Star::of))),
        challenge(progress, leg),
    ];
    let choices = [
        back(),
        link("journey-sources", SourcesPage(stop)),
        link("play-rules", RulesPage),
        primary(phrase!("new-start"), Begin(leg, None)),
    ];
    let title = describe::listed(title(stop), [years(stop)]);
    sheet(view, title, [column(EASY, parts.into_iter().flatten())], choices)
}

pub fn sources(&SourcesPage(stop): &SourcesPage, view: &View) -> Widget {
    let parts = [
        strong(phrase!(format!("card-{}-title", stop.card))).coloured(ACCENT),
        legend(phrase!(format!("card-{}", stop.card))).announced(),
        note(phrase!(format!("card-{}-credit", stop.card))),
        note(phrase!(format!("stop-{}-rules", stop.name))),
        note(phrase!("journey-impression")),
    ];
    sheet(view, phrase!("journey-sources"), parts.map(Widget::breakable), [done()])
}
