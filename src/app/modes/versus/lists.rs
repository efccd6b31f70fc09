//! The variants and the openings to choose from.

use merels_rules::{OPENINGS, Preset, Rules};

use super::form::set_up;
use crate::app::hud::rules::RulesPage;
use crate::app::pages::pictures;
use crate::app::pages::prelude::*;
use crate::app::settings::{Opening, Setup};

/// Ways to an opening that is not one of the named ones.
pub const OPENINGS_OF_OWN: Slot = Slot("openings");

#[derive(Debug, PartialEq)]
pub struct VariantsPage;

impl Page for VariantsPage {}

#[derive(Debug, PartialEq)]
pub struct OpeningsPage;

impl Page for OpeningsPage {}

pub fn variants(_: &VariantsPage, view: &View) -> Widget {
    let chosen = view.settings.setup.rules;
    let option = |name: Phrase, rules: Rules| {
        let is_chosen = rules.to_string() == chosen.to_string();
        let choose = set_up(view, |setup| setup.rules = rules);
        tile(Look::Plain, pictures::of_board(view, &rules), name, choose).chosen_if(is_chosen)
    };
    let presets =
        Preset::all().iter().map(Rules::of).map(|rules| option(describe::preset(&rules), rules));
    let own = view.settings.own_rules.map(|rules| option(phrase!("own-rules"), rules));
    let tiles = grid(if view.is_tall() { 3 } else { 4 }, presets.chain(own));
    let origin = column(
        TIGHT,
        [
            strong(describe::rules_name(&chosen)),
            note(phrase!(format!("origin-{}", chosen.preset.name))),
        ],
    );
    // With room for the longest, so that the pictures stay where they are.
    let origin = origin.with(|node| (node.margin.top, node.min_height) = (px(SNUG), px(116)));
    sheet_of_width(
        view,
        BROAD_SHEET_WIDTH,
        phrase!("variants-title"),
        [tiles, origin],
        [link("play-rules", RulesPage), done()],
    )
}

pub fn opening_name(opening: &Opening) -> Phrase {
    match opening {
        Opening::None => phrase!("opening-none"),
        Opening::Random => phrase!("opening-random"),
        Opening::Named(id) => phrase!(format!("opening-{id}")),
        Opening::Moves(_) | Opening::Record(_) => phrase!("opening-saved"),
    }
}

pub fn openings(_: &OpeningsPage, view: &View) -> Widget {
    let (setup, mode) = (&view.settings.setup, super::mode(view.navigation));
    let in_force = if setup.opening_fits(mode) { &setup.opening } else { &Opening::None };
    let option = |opening: Opening, detail: Phrase| {
        let fits = Setup { opening: opening.clone(), ..setup.clone() }.opening_fits(mode);
        let pick = fits.then(|| set_up(view, |setup| setup.opening = opening.clone()));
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

    let options: Vec<Widget> = [
        option(Opening::None, phrase!("opening-none-detail")),
        option(Opening::Random, phrase!("opening-random-detail")),
    ]
    .into_iter()
    .chain(named)
    .chain(view.slot(OPENINGS_OF_OWN))
    .collect();
    let rows = options.chunks(2).map(|pair| shares(pair.to_vec()));
    sheet(view, phrase!("new-opening"), rows.chain([note(phrase!("openings-credit"))]), [done()])
}
