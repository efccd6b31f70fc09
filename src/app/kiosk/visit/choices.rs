//! The venue's other games and levels, for a visitor who wants to choose.

use merels_engine::opponent::Strength;

use crate::app::hud::game::GameAction;
use crate::app::kiosk::config::Kiosk;
use crate::app::kiosk::own_board::{ChooseOwnBoard, OwnBoard};
use crate::app::pages::forms::level;
use crate::app::pages::pictures;
use crate::app::pages::prelude::*;
use crate::app::play::usual_minutes;
use crate::app::settings::Mode;

pub const PANEL_WIDTH: f32 = 600.0;
/// Of more variants, the pictures would not fit.
const MOST_PICTURES: usize = 5;

pub fn plugin(app: &mut App) {
    app.add_page(page);
}

#[derive(Debug, PartialEq)]
pub struct ChoicesPage;

impl Page for ChoicesPage {
    fn backdrop(&self) -> Backdrop {
        Backdrop { drift: Drift::Sway, ..default() }
    }
}

fn variants(view: &View) -> Widget {
    let (variants, now) = (&view.get::<Kiosk>().venue.variants, view.settings.setup.rules);
    let choose = |&rules: &_| view.prefer(|settings| settings.setup.rules = rules);
    if variants.len() > MOST_PICTURES {
        let steps =
            stepper(variants, &now, describe::rules_name(&now), |rules| Some(choose(rules)));
        return field(phrase!("new-variant"), steps);
    }
    let tiles = variants.iter().map(|rules| {
        let board = column(0.0, [pictures::of_board(view, rules)]).wide(66.0);
        tile(Look::Plain, board, describe::rules_name(rules), choose(rules))
            .chosen_if(*rules == now)
    });
    grid(variants.len(), tiles).spoken_as(phrase!("new-variant"))
}

/// The venue's own, or that of a set.
fn boards(view: &View) -> Option<Widget> {
    let (own, title) =
        (view.get::<OwnBoard>(), &view.get::<Kiosk>().venue.own_board.as_ref()?.title);
    own.for_game(&view.settings.setup.rules)?;
    let both = [(true, view.texts.choose(title)), (false, describe::place(view.settings.set))].map(
        |(is_own, name)| {
            let name = row(0.0, [legend(name).centred().breakable().shrinking()]).centring();
            control(Look::Plain, ChooseOwnBoard(is_own), name).chosen_if(is_own == own.is_chosen)
        },
    );
    Some(shares(both).spoken_as(phrase!("new-place")))
}

fn page(_: &ChoicesPage, view: &View) -> Widget {
    let venue = &view.get::<Kiosk>().venue;
    let mut levels = Vec::from_iter(view.get::<Kiosk>().levels());
    levels.sort_unstable();
    let levels: Vec<Strength> = levels.into_iter().map(Strength::Level).collect();
    let time = note(phrase!("kiosk-minutes", minutes = usual_minutes(&view.settings.setup.rules)));
    let ways = [
        back(),
        button(phrase!("menu-two-players"), GameAction::Start(Mode::Friend)),
        primary(phrase!("kiosk-one-player"), GameAction::Start(Mode::Computer)),
    ];
    let rows = [
        Some(row(SNUG, [heading(phrase!("kiosk-more")).grow(), time])),
        (venue.variants.len() > 1).then(|| variants(view)),
        boards(view),
        (venue.levels.len() > 1).then(|| level(view, &levels)),
        Some(buttons(ways)),
    ];
    beside_table(view, PANEL_WIDTH, column(EASY, rows.into_iter().flatten()))
}
