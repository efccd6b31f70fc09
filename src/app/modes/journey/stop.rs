//! One stop: its story, its opponent, its rule and its goals.

use merels_engine::journey::{Leg, Stop, Trial};
use merels_engine::opponent::Strength;
use merels_rules::Game;

use super::path::PathPage;
use super::progress::Progress;
use super::{Begin, Strongest};
use crate::app::hud::rules::RulesPage;
use crate::app::pages::pictures;
use crate::app::pages::prelude::*;
use crate::app::roster::Own;
use crate::app::settings::SetOnShow;

#[derive(PartialEq)]
pub struct StopPage(pub Leg);

impl std::fmt::Debug for StopPage {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "StopPage({})", self.0)
    }
}

impl Page for StopPage {
    fn backdrop(&self) -> Backdrop {
        Backdrop { drift: Drift::Sway, cast: Cast::Host(self.0.stop), ..default() }
    }

    fn game(&self) -> Option<Session> {
        Some(board_of(self.0))
    }
}

fn board_of(leg: Leg) -> Session {
    Session::preview(Game::new(leg.rules())).on_set(Set::named(leg.stop.set))
}

/// Behind the path lies the place that the player has reached.
pub fn preview(mut navigator: Navigator, progress: Own<Progress>, mut on_show: ResMut<SetOnShow>) {
    if navigator.is_at::<PathPage>()
        && let Some(leg) = progress.frontier()
    {
        on_show.0 = Set::named(leg.stop.set);
        navigator.preview::<PathPage>(Some(Game::new(leg.rules())));
    }
}

pub fn title(stop: &Stop) -> Phrase {
    phrase!(format!("stop-{}", stop.name))
}

pub fn new_rule(leg: Leg) -> Phrase {
    phrase!(format!("leg-{leg}"))
}

pub fn star(is_earned: bool) -> Widget {
    let (sign, colour) = if is_earned { (Icon::Star, ACCENT) } else { (Icon::CircleDashed, FAINT) };
    icon(sign).sized(18.0).coloured(colour)
}

/// The last so many of what a stop asks, each with whether it has been done.
pub fn goals(view: &View, leg: Leg, count: usize) -> Widget {
    let (progress, stop) = (super::progress(view), leg.stop);
    let aim = phrase!(if stop.trial == Trial::Hold { "goal-hold" } else { "goal-win" });
    let further = stop.goals.map(|goal| {
        let (name, number) = goal.parts();
        let words = phrase!(format!("goal-{name}"), number = number);
        (phrase!("goal-further", aim = aim.clone(), how = words), progress.has_met(stop, goal))
    });
    let all: Vec<_> = [(aim, progress.has_passed(leg))].into_iter().chain(further).collect();
    let lines = all[all.len() - count..].iter().map(|(words, is_done)| {
        let state = phrase!(if *is_done { "goal-done" } else { "learn-to-do" });
        let words = note(words.clone()).coloured(if *is_done { INK } else { MUTED });
        row(SNUG, [star(*is_done).spoken_as(state), words.breakable().shrinking()])
    });
    column(2.0, lines)
}

/// An emblem, and beside it a name and a line.
fn introduction(sign: Icon, name: Phrase, line: Phrase) -> Widget {
    let emblem = Widget { children: vec![icon(sign).coloured(ACCENT)], ..disc(RAISED, 44.0) };
    let words = column(0.0, [strong(name).sized(18.0), note(line)].map(Widget::breakable));
    row(EASY, [emblem.bordered(HAIRLINE), words.shrinking()])
}

pub fn page(&StopPage(leg): &StopPage, view: &View) -> Widget {
    let (stop, progress) = (leg.stop, view.own::<Progress>());
    let story = column(
        TIGHT,
        [
            legend(phrase!(format!("card-{}", stop.card))).breakable().announced(),
            note(phrase!(format!("stop-{}-rules", stop.name))),
        ],
    );
    let name = match view.get::<Strongest>().at(leg) {
        Strength::Perfect => phrase!("player-perfect"),
        Strength::Level(level) => {
            phrase!("player-character", name = describe::role(stop.role), level = level.number())
        }
    };
    let line = match stop.trial {
        Trial::Gift => phrase!("manner-drowsy"),
        Trial::Hold => phrase!("manner-strongest"),
        Trial::Win => describe::manner_line(stop.manner),
    };
    let games = stop.legs().map(|other| {
        let turn = progress.is_open(other).then(|| Go::instead(StopPage(other)));
        choice(describe::rules_name(&other.rules()), other == leg, turn)
    });
    let parts = [
        Some(story),
        (stop.legs().count() > 1).then(|| shares(games)),
        Some(introduction(pictures::of_role(stop.role), name, line)),
        Some(introduction(Icon::Grid3x3, describe::rules_name(&leg.rules()), new_rule(leg))),
        Some(goals(view, leg, 1 + stop.goals.len())),
    ];
    let choices =
        [back(), link("play-rules", RulesPage), primary(phrase!("new-start"), Begin(leg))];
    sheet_of_width(
        view,
        BROAD_SHEET_WIDTH,
        title(stop),
        [column(ROOMY, parts.into_iter().flatten())],
        choices,
    )
}
