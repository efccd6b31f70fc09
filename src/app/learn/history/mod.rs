//! The game's history, on cards.

mod cards;
#[cfg(test)]
mod tests;

pub use cards::{Card, Deck, Illustration, Story, under_way};

use crate::app::hud::game;
use crate::app::pages::forms::leaflet;
use crate::app::pages::prelude::*;
use crate::app::play::Chance;
use crate::app::roster::Roster;
use crate::app::settings::{Mode, Seating, SetOnShow, Setup};
use crate::app::shell::menu;
use crate::app::stored::Stored;

/// The most that a card's picture takes.
const PICTURE: Vec2 = Vec2::new(420.0, 240.0);

pub fn plugin(app: &mut App) {
    app.insert_resource(Deck(Card::ours().collect()))
        .add_page(page)
        .add_to(ABOVE_THE_TABLE, 1, |view| {
            let &HistoryPage(number) = view.navigation.shown()?.page.get()?;
            let picture = card_picture(view, view.get::<Deck>().get(number)?)?;
            Some(row(0.0, [picture]).padded(SNUG, 0.0))
        })
        .add_observer(play_its_game)
        .add_to(menu::ENTRIES, 5, |_| {
            menu::entry(Icon::Landmark, "menu-history", Go::to(HistoryPage(0)))
        })
        .add_systems(Update, preview.in_set(Step::Preview))
        .bookmark(|| (0..Card::ours().count()).map(HistoryPage));
}

/// Open at this card.
#[derive(Debug, PartialEq)]
pub struct HistoryPage(pub usize);

impl Page for HistoryPage {
    fn backdrop(&self) -> Backdrop {
        Backdrop { drift: Drift::Sway, ..default() }
    }
}

fn preview(mut navigator: Navigator, deck: Res<Deck>, mut on_show: ResMut<SetOnShow>) {
    let card = navigator.find().and_then(|&HistoryPage(number)| deck.get(number));
    on_show.0 = card.and_then(|card| card.set).or(on_show.0);
    navigator.preview::<HistoryPage>(card.map(Card::game));
}

#[derive(Event, Clone, Debug, PartialEq)]
struct PlayItsGame(usize);

impl Action for PlayItsGame {}

/// Against the player's usual opponent. Their own choices for a new game stay as they are.
fn play_its_game(
    asked: On<PlayItsGame>,
    (deck, settings): (Res<Deck>, Res<Settings>),
    mut chance: ResMut<Chance>,
    (roster, mut navigator): (Res<Stored<Roster>>, Navigator),
) {
    let Some(card) = deck.get(asked.0) else { return };
    let Setup { level, manner, .. } = settings.setup;
    let setup = Setup { level, manner, rules: card.rules.unwrap_or_default(), ..default() };
    let session = setup.start(Mode::Computer, [roster.player(), default()], &mut **chance);
    game::begin(&mut navigator, session.on_set(card.set));
}

pub fn card_words(view: &View, card: &Card) -> Widget {
    let (title, text, credit) = card.words(view.texts.language);
    let parts = [heading(title).breakable(), body(text).breakable().announced()];
    column(ROOMY - TIGHT, parts.into_iter().chain(credit.map(note)))
}

/// In a frame, with its credit.
pub fn card_picture(view: &View, shown: &Card) -> Option<Widget> {
    let Illustration { image, size, credit } = shown.illustration.as_ref()?;
    // On a screen that lies flat there are two.
    let share = match (view.is_tall(), view.settings.seating) {
        (true, Seating::SideBySide) => Vec2::new(0.7, 0.16),
        (true, Seating::FaceToFace) => Vec2::new(0.42, 0.16),
        (false, Seating::SideBySide) => Vec2::new(0.3, 0.3),
        (false, Seating::FaceToFace) => Vec2::new(0.135, 0.3),
    };
    let room = PICTURE.min(view.viewport.size * share);
    let size = (size * (room / size).min_element()).round();
    let credit = credit.as_ref().map(|credit| {
        note(credit.said_in(view.texts.language))
            .sized(14.0)
            .breakable()
            .centred()
            .wide(size.x.max(0.8 * room.x))
    });
    let picture = row(0.0, [picture(image.clone()).wide(size.x).high(size.y)]).centring();
    Some(
        card(column(TIGHT, [picture].into_iter().chain(credit)))
            .padded(SNUG, SNUG)
            .role(Role::Clear),
    )
}

fn page(&HistoryPage(number): &HistoryPage, view: &View) -> Widget {
    let deck = view.get::<Deck>();
    let content = deck.get(number).map_or_else(spacer, |card| card_words(view, card));
    let rules = deck.get(number).and_then(|card| card.rules);
    let offer = rules.map(|_| primary(phrase!("history-play"), PlayItsGame(number)));
    leaflet(view, content, offer, (number, deck.len()), HistoryPage)
}
