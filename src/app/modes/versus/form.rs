//! The form for a new game.

use merels_engine::opponent::{Level, Manner, Strength};
use merels_rules::{Side, TimeControl};

use super::house_rules::HouseRulesPage;
use super::lists::{OpeningsPage, VariantsPage, opening_name};
use super::{NewGamePage, players};
use crate::app::hud::game::GameAction;
use crate::app::pages::forms::level;
use crate::app::pages::pictures;
use crate::app::pages::prelude::*;
use crate::app::play::is_fair_start;
use crate::app::players::{profiles, ratings};
use crate::app::settings::{Colour, Mode, Opening, Setup};
use crate::app::shell::solver::{Solver, SolverAction};

/// A button beside Start, in the form for two.
pub const FOR_MORE_THAN_TWO: Slot = Slot("for more than two players");

const CLOCKS: [Option<TimeControl>; 9] = [
    None,
    Some(TimeControl::new(60, 0)),
    Some(TimeControl::new(120, 1)),
    Some(TimeControl::new(180, 2)),
    Some(TimeControl::new(300, 0)),
    Some(TimeControl::new(300, 3)),
    Some(TimeControl::new(600, 5)),
    Some(TimeControl::new(900, 10)),
    Some(TimeControl::new(1800, 0)),
];

pub fn set_up(view: &View, change: impl FnOnce(&mut Setup)) -> Prefer {
    view.prefer(|settings| change(&mut settings.setup))
}

pub fn page(&NewGamePage(mode): &NewGamePage, view: &View) -> Widget {
    let setup = &view.settings.setup;
    let players = match mode {
        Mode::Computer => opponent(view).to_vec(),
        Mode::Friend => players::fields(view, clocks(view, mode)),
    };
    let opening = if setup.opening_fits(mode) {
        opening_name(&setup.opening)
    } else {
        opening_name(&Opening::None)
    };
    let fields = players
        .into_iter()
        .chain(rules_fields(view))
        .chain([field(phrase!("new-opening"), opener(opening, Go::to(OpeningsPage)))])
        .chain(clocks(view, mode).filter(|_| mode == Mode::Computer))
        .chain([field(phrase!("new-handicap"), handicap(view, mode))]);
    let title = phrase!(if mode == Mode::Computer { "menu-computer" } else { "menu-two-players" });
    let is_unsolved = view.find::<Solver>().is_some_and(|solver| !solver.is_complete());
    let start = match mode == Mode::Computer && setup.perfect && is_unsolved {
        true => primary(phrase!("solution-open"), SolverAction::Open),
        false => primary(phrase!("new-start"), GameAction::Start(mode)),
    };
    let others = view.slot(FOR_MORE_THAN_TWO).into_iter().filter(|_| mode == Mode::Friend);
    sheet(view, title, fields, [back()].into_iter().chain(others).chain([start]))
}

/// The second of two players may have another time.
pub fn clocks(view: &View, mode: Mode) -> impl Iterator<Item = Widget> {
    let Setup { clock, second_clock, .. } = view.settings.setup;
    let has_two = mode == Mode::Friend;
    let shown = match clock {
        Some(own) if has_two && second_clock.is_some() => describe::own_time(own),
        _ => clock.map_or(phrase!("clock-none"), describe::time_control),
    };
    let first = stepper(&CLOCKS, &clock, shown, |&to| Some(set_up(view, |setup| setup.clock = to)));
    let second = has_two.then(|| {
        let shown = clock.and(second_clock).map_or(phrase!("clock-same"), describe::own_time);
        let steps = stepper(&CLOCKS, &second_clock, shown, |&to| {
            clock.map(|_| set_up(view, |setup| setup.second_clock = to))
        });
        field(phrase!("new-second-clock"), steps)
    });
    [field(phrase!("new-clock"), first)].into_iter().chain(second)
}

pub fn rules_fields(view: &View) -> [Widget; 2] {
    let rules = &view.settings.setup.rules;
    let house_rules = phrase!("house-rules-count", count = rules.changes().count());
    let mut variant = opener(describe::preset(rules), Go::to(VariantsPage));
    variant.children.insert(0, column(0.0, [pictures::of_board(view, rules)]).wide(78.0));
    variant.node.padding = UiRect::new(px(TIGHT), px(EASY), px(TIGHT), px(TIGHT));
    [
        field(phrase!("new-variant"), variant),
        field(phrase!("new-house-rules"), opener(house_rules, Go::to(HouseRulesPage))),
    ]
}

/// The player's name, and what is known of their play.
fn career(view: &View) -> Widget {
    let setup = &view.settings.setup;
    let is_fair = is_fair_start(&setup.preview(Mode::Computer)) && setup.opening != Opening::Random;
    let lines = ratings::summary(view).map(|known| match view.roster.player().name {
        None => vec![phrase!("rating-needs-name")],
        _ if !is_fair => vec![phrase!("rating-unrated")],
        _ if known.is_empty() => vec![phrase!("rating-first")],
        _ => known,
    });
    column(0.0, [profiles::name_field(view)].into_iter().chain(lines.map(remarks)))
}

/// Lines below a field. Two are kept for them, so that no row moves as they come and go.
pub fn remarks(lines: Vec<Phrase>) -> Widget {
    let lines = lines.into_iter().map(|line| note(line).breakable().centred());
    column(0.0, lines)
        .high(CONTROL_HEIGHT)
        .with(|node| node.justify_content = JustifyContent::Center)
}

fn opponent(view: &View) -> [Widget; 4] {
    let perfect = view.find::<Solver>().map(|_| Strength::Perfect);
    let levels: Vec<Strength> =
        (1..=10).filter_map(Level::new).map(Strength::Level).chain(perfect).collect();
    [level(view, &levels), manners(view), colour_field(view), career(view)]
}

pub fn colour_field(view: &View) -> Widget {
    let setup = &view.settings.setup;
    let colours = [
        (Colour::Light, Some(Side::Light), "colour-light"),
        (Colour::Dark, Some(Side::Dark), "colour-dark"),
        (Colour::Toss, None, "colour-toss"),
    ]
    .map(|(colour, side, key)| {
        let parts = side.map(|side| swatch(view, side)).into_iter().chain([legend(phrase!(key))]);
        let choose = set_up(view, |setup| setup.colour = colour);
        let choice = control(Look::Plain, choose, row(SNUG, parts).centring());
        choice.chosen_if(colour == setup.colour).padded(TIGHT, 0.0)
    });
    let first = note(describe::with_colour(*view.get(), phrase!("new-light-first"))).centred();
    column(TIGHT, [field(phrase!("new-colour"), fitted_buttons(colours)), first])
}

fn manners(view: &View) -> Widget {
    let setup = &view.settings.setup;
    let is_offered = setup.strength().may_have_a_manner();
    let now = if is_offered { setup.manner } else { Manner::Plain };
    let tiles = Manner::ALL.map(|manner| {
        let choose = is_offered.then(|| set_up(view, |setup| setup.manner = manner));
        let tile =
            tile(Look::Plain, icon(pictures::of_manner(manner)), describe::manner(manner), choose);
        tile.chosen_if(is_offered && manner == now).with(|node| node.row_gap = px(0))
    });
    let line = if is_offered { describe::manner_line(now) } else { phrase!("manner-strongest") };
    column(0.0, [grid(tiles.len(), tiles), remarks(vec![line])]).spoken_as(phrase!("new-manner"))
}

fn handicap(view: &View, mode: Mode) -> Widget {
    let setup = &view.settings.setup;
    let key = match (setup.handicap().signum(), mode) {
        (0, _) => "handicap-none",
        (1, Mode::Computer) => "handicap-you",
        (_, Mode::Computer) => "handicap-computer",
        (1, Mode::Friend) => "handicap-light",
        (_, Mode::Friend) => "handicap-dark",
    };
    let values: Vec<i8> = (-setup.largest_handicap()..=setup.largest_handicap()).collect();
    stepper(
        &values,
        &setup.handicap(),
        phrase!(key, men = setup.handicap().unsigned_abs()),
        |&men| Some(set_up(view, |setup| setup.handicap = men)),
    )
}
