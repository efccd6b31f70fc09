//! The game's history, on cards.

mod cards;
mod picture;
#[cfg(test)]
mod tests;

pub use cards::{Card, CardInView, Deck, Illustration, Story, under_way};
pub use picture::{PicturePage, illustrated_room};

use crate::app::hud::game;
use crate::app::pages::forms::leaflet;
use crate::app::pages::prelude::*;
use crate::app::play::Chance;
use crate::app::roster::Roster;
use crate::app::settings::{Mode, SetOnShow, Setup};
use crate::app::shell::menu;
use crate::app::stored::Stored;

pub fn plugin(app: &mut App) {
    app.insert_resource(Deck(Card::ours().collect()))
        .add_page(page)
        .init_resource::<CardInView>()
        .add_plugins(picture::plugin)
        .add_to(AROUND_THE_TABLE, 1, |view| {
            let &HistoryPage(number) = view.navigation.shown()?.page.get()?;
            let action = |_| Go::to(PicturePage(number)).into_action();
            illustrated_room(view, number, &[Edge::Near], action)
                .map(|room| room.with(|node| node.margin = UiRect::horizontal(px(SNUG))))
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

fn preview(
    mut navigator: Navigator,
    deck: Res<Deck>,
    (mut on_show, mut in_view): (ResMut<SetOnShow>, ResMut<CardInView>),
) {
    let number = navigator.find().map(|&HistoryPage(number)| number);
    let card = number.and_then(|number| deck.get(number));
    in_view.0 = number.or(in_view.0);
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
    let (title, text, credit) = card.words(view.texts);
    let parts = [heading(title).breakable(), body(text).breakable().announced()];
    column(ROOMY - TIGHT, parts.into_iter().chain(credit.map(note)))
}

fn page(&HistoryPage(number): &HistoryPage, view: &View) -> Widget {
    let deck = view.get::<Deck>();
    let content = deck.get(number).map_or_else(spacer, |card| card_words(view, card));
    let rules = deck.get(number).and_then(|card| card.rules);
    let offer = rules.map(|_| primary(phrase!("history-play"), PlayItsGame(number)));
    leaflet(view, content, offer, (number, deck.len()), HistoryPage)
}
