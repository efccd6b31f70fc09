//! The choices for two players at one screen.

use super::form::{remarks, set_up};
use crate::app::pages::forms::either;
use crate::app::pages::prelude::*;
use crate::app::players::head_to_head;
use crate::app::players::profiles::{self, Naming};
use crate::app::settings::{Colour, Help, Seating};

const GOALS: [u8; 8] = [0, 1, 2, 3, 4, 5, 7, 10];

pub fn fields(view: &View, clocks: impl Iterator<Item = Widget>) -> Vec<Widget> {
    let settings = &view.settings;
    let name = |player| describe::entrant(view.roster, player);
    let pair = view.roster.pair();
    let names = [0, 1].map(|player| {
        let title = phrase!("player-numbered", number = player + 1);
        let shown = if pair[player].name.is_none() { phrase!("name-title") } else { name(player) };
        field(title, opener(shown, profiles::naming(view, Naming::Entrant(player))))
    });
    let colours = [Colour::Light, Colour::Dark, Colour::Toss];
    let starter = match settings.setup.first_player {
        Colour::Light => name(0),
        Colour::Dark => name(1),
        Colour::Toss => phrase!("colour-toss"),
    };
    let first = stepper(&colours, &settings.setup.first_player, starter, |&colour| {
        Some(view.prefer(|settings| settings.setup.first_player = colour))
    });
    let seats = [
        (Seating::SideBySide, "seating-side-by-side"),
        (Seating::FaceToFace, "seating-face-to-face"),
    ];
    let seating = either(view, seats, |settings| &mut settings.seating);
    let turning = either(view, [(false, "view-stays"), (true, "view-turns")], |settings| {
        &mut settings.view_turns
    });
    let flat = (settings.seating == Seating::FaceToFace)
        .then(|| phrase!("seating-flat", player = name(0)));
    let beside = || phrase!("seating-beside");
    let how = remarks(vec![flat.unwrap_or_else(beside)]);
    let seating = column(0.0, [field(phrase!("new-seating"), seating), how]);
    let record = head_to_head::summary(view, pair.map(|player| player.id));
    names
        .into_iter()
        .chain(record.map(|record| remarks(vec![record])))
        .chain(clocks)
        .chain([place(view), goal(view), field(phrase!("new-first"), first), seating])
        .chain([field(phrase!("new-view"), turning), help(view)])
        .collect()
}

fn place(view: &View) -> Widget {
    let now = view.settings.setup.place.unwrap_or(view.settings.set);
    let choose = |&set: &Set| {
        // The usual set is no choice of their own, and so goes on following the settings.
        let place = Some(set).filter(|&set| set != view.settings.set);
        Some(set_up(view, |setup| setup.place = place))
    };
    field(phrase!("new-place"), stepper(&Set::ALL, &now, describe::place(now), choose))
}

fn goal(view: &View) -> Widget {
    let now = view.settings.setup.first_to;
    let shown = if now == 0 { phrase!("match-open") } else { phrase!("match-goal", points = now) };
    let steps = stepper(&GOALS, &now, shown, |&to| Some(set_up(view, |setup| setup.first_to = to)));
    field(phrase!("new-match"), steps)
}

fn help(view: &View) -> Widget {
    let now = view.settings.setup.help;
    let (hints, threats) = (now.has_hints(), now.has_threats());
    let switches = [
        ("play-hint", hints, Help::of(!hints, threats)),
        ("play-threats", threats, Help::of(hints, !threats)),
    ]
    .map(|(key, is_on, help)| {
        let sign = icon(if is_on { Icon::Check } else { Icon::X });
        let content = row(SNUG, [sign, legend(phrase!(key))]).centring();
        control(Look::Plain, set_up(view, |setup| setup.help = help), content).chosen_if(is_on)
    });
    field(phrase!("new-help"), buttons(switches))
}
