//! Setting up a game: the form, and its lists of variants and openings.

use bevy::prelude::*;

use super::*;
use crate::app::play::{Colour, Company, Opening, Setup, is_fair_start, standing};
use crate::opponent::{Level, Strength};
use crate::rules::{OPENINGS, Preset, Rules, TimeControl};
use crate::solution::Value;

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

fn set_up(model: &Model, change: impl FnOnce(&mut Setup)) -> Action {
    model.prefer(|settings| change(&mut settings.setup))
}

pub(super) fn form(model: &Model) -> Widget {
    let (setup, company) = (&model.settings.setup, model.screens.company);
    let players = match company {
        Company::Computer => opponent(model).to_vec(),
        Company::Friend => players::fields(model),
    };
    let clock = stepper(
        &CLOCKS,
        &setup.clock,
        setup.clock.map_or(phrase!("clock-none"), describe::time_control),
        |&clock| Some(set_up(model, |setup| setup.clock = clock)),
    );
    let house_rules = phrase!("house-rules-count", count = setup.rules.changes().count());
    let opening = if setup.opening_fits(company) {
        opening_name(&setup.opening)
    } else {
        opening_name(&Opening::None)
    };
    let fields = players.into_iter().chain([
        field(
            phrase!("new-variant"),
            button(describe::preset(&setup.rules), Action::Open(Screen::Variants)),
        ),
        field(phrase!("new-house-rules"), button(house_rules, Action::Open(Screen::HouseRules))),
        field(phrase!("new-opening"), button(opening, Action::Open(Screen::Openings))),
        field(phrase!("new-clock"), clock),
        field(phrase!("new-handicap"), handicap(model)),
    ]);
    let title =
        phrase!(if company == Company::Computer { "menu-computer" } else { "menu-two-players" });
    let start = match company == Company::Computer && setup.perfect && !model.tables.is_complete() {
        true => primary(phrase!("solution-open"), Action::Open(Screen::Solution)),
        false => primary(phrase!("new-start"), Action::Start(company)),
    };
    sheet(model, title, fields, [back(), start])
}

pub(super) fn level(model: &Model, levels: &[Level]) -> Widget {
    let perfect = model.kiosk.is_none().then_some(Strength::Perfect);
    let strengths: Vec<Strength> =
        levels.iter().copied().map(Strength::Level).chain(perfect).collect();
    let now = model.settings.setup.strength();
    let shown = match now {
        Strength::Level(level) => phrase!("level-name", level = level.number()),
        Strength::Perfect => phrase!("level-perfect"),
    };
    let steps = stepper(&strengths, &now, shown, |&strength| {
        Some(set_up(model, |setup| setup.set_strength(strength)))
    });
    field(phrase!("new-level"), steps)
}

/// The player's name, and what is known of their play.
fn career(model: &Model) -> Widget {
    let (names, setup) = (&model.settings.names, &model.settings.setup);
    let is_fair =
        is_fair_start(&setup.preview(Company::Computer)) && setup.opening != Opening::Random;
    let known = model.ratings.of(&names[0]).into_iter().flat_map(|career| {
        let [won, drawn, lost] =
            [Value::Win, Value::Draw, Value::Loss].map(|value| career.count(value));
        [standing(career), phrase!("rating-results", won = won, drawn = drawn, lost = lost)]
    });
    let caveat = match (is_fair, model.settings.threats) {
        (false, _) => Some(phrase!("rating-unrated")),
        (true, threats) => threats.then(|| phrase!("rating-threats")),
    };
    let (name, lines) = match names[0].trim() {
        "" => (phrase!("name-title"), vec![phrase!("rating-needs-name")]),
        _ => (describe::entrant(names, 0), known.chain(caveat).collect()),
    };
    let name = field(phrase!("new-name"), button(name, Action::Open(Screen::Name(0))));
    column(TIGHT, [name].into_iter().chain(lines.into_iter().map(|line| note(line).centred())))
}

fn opponent(model: &Model) -> [Widget; 4] {
    let setup = &model.settings.setup;
    let levels: Vec<Level> = (1..=10).filter_map(Level::new).collect();
    let colours = [
        (Colour::Light, "colour-light"),
        (Colour::Dark, "colour-dark"),
        (Colour::Toss, "colour-toss"),
    ]
    .map(|(colour, key)| {
        choice(phrase!(key), colour == setup.colour, set_up(model, |setup| setup.colour = colour))
    });
    let colours = fitted_buttons(colours);
    let first = field(String::new().into(), note(phrase!("new-light-first")).centred())
        .with(|node| node.margin = UiRect::bottom(px(SNUG)));
    [career(model), level(model, &levels), field(phrase!("new-colour"), colours), first]
}

fn handicap(model: &Model) -> Widget {
    let setup = &model.settings.setup;
    let key = match (setup.handicap().signum(), model.screens.company) {
        (0, _) => "handicap-none",
        (1, Company::Computer) => "handicap-you",
        (_, Company::Computer) => "handicap-computer",
        (1, Company::Friend) => "handicap-light",
        (_, Company::Friend) => "handicap-dark",
    };
    let values: Vec<i8> = (-setup.largest_handicap()..=setup.largest_handicap()).collect();
    stepper(
        &values,
        &setup.handicap(),
        phrase!(key, men = setup.handicap().unsigned_abs()),
        |&men| Some(set_up(model, |setup| setup.handicap = men)),
    )
}

pub(super) fn variants(model: &Model) -> Widget {
    let chosen = model.settings.setup.rules;
    let option = |name: Phrase, rules: Rules| {
        let is_chosen = rules.to_string() == chosen.to_string();
        choice(name, is_chosen, set_up(model, |setup| setup.rules = rules))
            .with(|node| node.padding = UiRect::ZERO)
    };
    let presets = Preset::all().chunks(2).map(|pair| {
        shares(pair.iter().map(Rules::of).map(|rules| option(describe::preset(&rules), rules)))
    });
    let own = model.settings.own_rules.map(|rules| option(phrase!("own-rules"), rules));
    let origin = column(
        TIGHT,
        [
            strong(describe::rules_name(&chosen)),
            body(phrase!(format!("origin-{}", chosen.preset.name))).coloured(MUTED),
        ],
    );
    let origin = origin.with(|node| node.margin = UiRect::top(px(SNUG)));
    sheet(
        model,
        phrase!("variants-title"),
        presets.chain(own).chain([origin]),
        [link("play-rules", Screen::Rules), done()],
    )
}

fn opening_name(opening: &Opening) -> Phrase {
    match opening {
        Opening::None => phrase!("opening-none"),
        Opening::Random => phrase!("opening-random"),
        Opening::Named(id) => phrase!(format!("opening-{id}")),
        Opening::Moves(_) | Opening::Record(_) => phrase!("opening-saved"),
    }
}

pub(super) fn openings(model: &Model) -> Widget {
    let (setup, company) = (&model.settings.setup, model.screens.company);
    let in_force = if setup.opening_fits(company) { &setup.opening } else { &Opening::None };
    let option = |opening: Opening, detail: Phrase| {
        let fits = Setup { opening: opening.clone(), ..setup.clone() }.opening_fits(company);
        let pick = fits.then(|| set_up(model, |setup| setup.opening = opening.clone()));
        entry(
            opening_name(&opening),
            if fits { detail } else { phrase!("opening-unfit") },
            opening == *in_force,
            pick,
        )
    };
    let named = OPENINGS.iter().map(|opening| {
        let balance = opening
            .favours
            .map_or(phrase!("opening-even"), |side| phrase!("opening-favours", side = side));
        option(Opening::Named(opening.id.to_owned()), balance)
    });
    let is_saved = matches!(in_force, Opening::Moves(_) | Opening::Record(_));
    let options: Vec<Widget> = [
        option(Opening::None, phrase!("opening-none-detail")),
        option(Opening::Random, phrase!("opening-random-detail")),
    ]
    .into_iter()
    .chain(named)
    .chain([entry(
        phrase!("opening-saved"),
        phrase!("opening-saved-detail"),
        is_saved,
        Some(Action::Open(Screen::Games)),
    )])
    .collect();
    let rows = options.chunks(2).map(|pair| shares(pair.to_vec()));
    sheet(model, phrase!("new-opening"), rows.chain([note(phrase!("openings-credit"))]), [done()])
}
