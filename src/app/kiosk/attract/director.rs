//! Chooses each scene of the attract loop, fades it in and out, and keeps its game going.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use merels_engine::coach::first_mill;
use merels_engine::opponent::{Level, Strength};
use merels_rules::{BySide, Game, Rules};
use rand::RngExt;

use crate::app::kiosk::config::Kiosk;
use crate::app::kiosk::opening::Opening;
use crate::app::kiosk::own_board::OwnBoard;
use crate::app::kiosk::presence::{AttractPage, ClosedPage, is_unattended};
use crate::app::learn::history::{Card, CardInView, Deck};
use crate::app::modes::live::Live;
use crate::app::pages::prelude::*;
use crate::app::platform::Output;
use crate::app::play::{Attention, Chance, Purpose, Seat};
use crate::app::scene::Scenery;
use crate::app::text::{Hues, Language, Translations};

/// Good enough to make sense, and careless enough to allow mills.
const PLAYERS: BySide<u8> = BySide::new(5, 4);
const BETWEEN_MOVES: Duration = Duration::from_millis(900);
const AFTER_A_GAME: Duration = Duration::from_secs(3);
const FADE: Duration = Duration::from_millis(700);
/// One scene in so many shows what a mill is.
const MILL_EVERY: usize = 4;
const MILL_SCENE: Duration = Duration::from_secs(15);
/// Long enough for whoever switched the kiosk on.
const MISTAKE_SHOWN: Duration = Duration::from_secs(600);

pub fn plugin(app: &mut App) {
    let translations = app.world().resource::<Translations>();
    let invite = |&language| {
        let texts = Texts::with(language, Hues::WhiteAndBlack, translations);
        (language, texts.say(&phrase!("kiosk-invitation")))
    };
    let invitations = translations.languages.iter().map(invite).collect();
    app.insert_resource(Attract { invitations, ..default() })
        .add_systems(Startup, |mut navigator: Navigator| navigator.open(AttractPage))
        .add_systems(
            Update,
            (change_scenes, play_on, pose_for_a_screenshot.run_if(resource_equals(Output::Image)))
                .chain()
                .in_set(Step::Preview),
        );
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Stage {
    #[default]
    Off,
    /// Behind the veil, until its set is on the table.
    AwaitingItsSet,
    ShownSince(Duration),
}

#[derive(Resource, Default)]
pub struct Attract {
    pub invitations: Vec<(Language, String)>,
    pub shows_mistake: bool,
    /// How far the card and the table are hidden, from 0 to 1.
    pub veil: f32,
    stage: Stage,
    /// Its place in the deck. `None` in the scene that shows a mill.
    pub card: Option<usize>,
    /// How many scenes of each kind have begun, and how many were free to take any set, and any variant.
    cards_shown: usize,
    mills_shown: usize,
    free_sets: usize,
    free_variants: usize,
}

impl Attract {
    pub fn card<'a>(&self, deck: &'a Deck) -> Option<&'a Card> {
        deck.get(self.card?)
    }

    /// Gives the number of its language. Each card comes in each in time.
    fn choose_the_next_scene(&mut self, cards: usize) -> usize {
        if cards == 0 || (self.cards_shown + self.mills_shown).is_multiple_of(MILL_EVERY) {
            (self.card, self.mills_shown) = (None, self.mills_shown + 1);
            return self.mills_shown - 1;
        }
        let (round, place) = (self.cards_shown / cards, self.cards_shown % cards);
        (self.card, self.cards_shown) = (Some(place), self.cards_shown + 1);
        round + place
    }
}

/// What the card wants, and otherwise the venue's next.
fn wanted_or_next<T: Copy>(wanted: Option<T>, allowed: &[T], turns: &mut usize) -> T {
    wanted.unwrap_or_else(|| {
        *turns += 1;
        allowed[(*turns - 1) % allowed.len()]
    })
}

fn between_computers(rules: Rules, chance: &mut Chance) -> Session {
    let seat =
        |side| Seat::Computer(Strength::Level(Level::new(PLAYERS[side]).unwrap_or(Level::MIN)));
    Session::new(Game::new(rules), BySide::from_fn(seat), chance.random())
}

#[derive(SystemParam)]
struct Director<'w> {
    kiosk: Res<'w, Kiosk>,
    deck: Res<'w, Deck>,
    in_view: ResMut<'w, CardInView>,
    own_board: ResMut<'w, OwnBoard>,
    settings: ResMut<'w, Settings>,
    chance: ResMut<'w, Chance>,
    live: Option<Res<'w, Live>>,
    navigator: Navigator<'w>,
}

impl Director<'_> {
    fn next_scene(&mut self, attract: &mut Attract) {
        let (venue, language) = (&self.kiosk.venue, attract.choose_the_next_scene(self.deck.len()));
        let card = attract.card(&self.deck);
        self.in_view.0 = attract.card;
        self.own_board.is_chosen = card.is_none_or(|card| card.set.is_none());
        self.settings.language = Some(venue.languages[language % venue.languages.len()]);
        self.settings.set =
            wanted_or_next(card.and_then(|card| card.set), &venue.sets, &mut attract.free_sets);
        let rules = wanted_or_next(
            card.and_then(|card| card.rules),
            &venue.variants,
            &mut attract.free_variants,
        );
        let session = match card {
            Some(_) => between_computers(rules, &mut self.chance),
            None => Session::demonstration(first_mill(rules), 0),
        };
        self.navigator.give::<AttractPage>(Some(session));
        (attract.stage, attract.veil) = (Stage::AwaitingItsSet, 1.0);
    }

    fn open_or_close(&mut self, is_open: bool) {
        // A dark screen has no use for the venue's large pictures.
        (self.in_view.0, self.own_board.is_chosen) = (None, false);
        self.navigator.clear();
        let bare = Session::preview(Game::new(self.kiosk.venue.variants[0]));
        match is_open {
            true => self.navigator.open_with(AttractPage, bare),
            false => self.navigator.open_with(ClosedPage, bare),
        }
    }
}

fn change_scenes(
    mut attract: ResMut<Attract>,
    mut director: Director,
    (opening, scenery, output): (Opening, Res<Scenery>, Res<Output>),
    (time, mut was_opening): (Res<Time<Real>>, Local<bool>),
) {
    let now = time.elapsed();
    attract.shows_mistake = now < MISTAKE_SHOWN;
    if !director.navigator.top().is_some_and(is_unattended) {
        return attract.stage = Stage::Off;
    }
    let has_news = attract.shows_mistake && director.kiosk.mistake.is_some();
    let is_open = opening.by_staff().unwrap_or(opening.is_open() || has_news);
    if director.navigator.is_at::<AttractPage>() != is_open {
        attract.stage = Stage::Off;
        director.open_or_close(is_open);
    }
    // The scenery hears of the own board a frame after it has been opened.
    let was_opening = std::mem::replace(&mut *was_opening, director.own_board.is_opening());
    let has_its_set = scenery.is_ready() && !director.own_board.is_opening();
    let since = match attract.stage {
        _ if !is_open => return,
        _ if director.live.as_ref().is_some_and(|live| live.has_standings()) => {
            (director.in_view.0, director.own_board.is_chosen) = (None, false);
            return attract.stage = Stage::Off;
        }
        Stage::Off => return director.next_scene(&mut attract),
        Stage::AwaitingItsSet if was_opening && !director.own_board.is_opening() => {
            return director.navigator.pace().keep_awake();
        }
        Stage::AwaitingItsSet if !has_its_set => return,
        Stage::AwaitingItsSet => now,
        Stage::ShownSince(since) => since,
    };
    attract.stage = Stage::ShownSince(since);
    let card_time = director.kiosk.venue.card_time;
    let end = since + if attract.card.is_some() { card_time } else { MILL_SCENE };
    if now >= end {
        return director.next_scene(&mut attract);
    }
    let clear = (now - since).min(end - now).div_duration_f32(FADE).min(1.0);
    attract.veil = if *output == Output::Image { 0.0 } else { 1.0 - clear };
    if !director.navigator.pace().waits_until(end - FADE, &time) || attract.veil > 0.0 {
        director.navigator.pace().keep_awake();
    }
}

/// Makes the moves that show a mill, and begins again whatever has ended.
fn play_on(
    (attract, attention, time): (Res<Attract>, Res<Attention>, Res<Time<Real>>),
    (mut navigator, mut chance): (Navigator, ResMut<Chance>),
    mut resting_since: Local<Option<Duration>>,
    mut intents: MessageWriter<Intent>,
) {
    let session = navigator.play().session();
    let (ply, rules) = (session.game().ply(), *session.game().rules());
    let is_shown_by_hand = session.purpose() == Purpose::Practice;
    let is_due =
        attention.scene_at_rest && (is_shown_by_hand || session.game().outcome().is_some());
    if !is_due || !matches!(attract.stage, Stage::ShownSince(_)) {
        return *resting_since = None;
    }
    let goes_on = ply < session.length();
    let pause = if goes_on { BETWEEN_MOVES } else { AFTER_A_GAME };
    if navigator.pace().waits_until(*resting_since.get_or_insert(time.elapsed()) + pause, &time) {
        return;
    }
    *resting_since = None;
    match is_shown_by_hand {
        true => {
            _ = intents.write(navigator.play().intent_to_go_to(if goes_on { ply + 1 } else { 0 }))
        }
        false => navigator.give::<AttractPage>(Some(between_computers(rules, &mut chance))),
    }
}

/// A screenshot waits for the table to come to rest, so it gets the first scene's mill at once.
fn pose_for_a_screenshot(mut navigator: Navigator) {
    if navigator.play().session().purpose() == Purpose::Practice {
        let game = first_mill(*navigator.play().game().rules());
        navigator.give::<AttractPage>(Some(Session::preview(game)));
    }
}
